from bot.engine.command import SEASON, TEAM, Option, Redirect, command
from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.question import read
from bot.lookup.routing.banter import asks_for_a_swap
from bot.lookup.teams import find_team
from bot.parsing.query import TEAM_SEASON, TOTALS, WHO, Query
from bot.parsing.scan import scan
from bot.parsing.values import Amount
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Cells, Question, Reply, Table
from bot.replies.rows import team_rows
from core.article import published_formulas
from core.errors import Refusal
from core.formulas import line
from core.record import Record

STORY = frozenset({"condition", "absence", "players"})  # why the totals change is the asker's own affair


@command(
    "whatif",
    "What scoring more or allowing fewer would buy",
    examples=["whatif NYY 2013 +50 scored -20 allowed", "whatif Lions 2008 allowed 100 fewer"],
    options=[
        TEAM,
        SEASON,
        Option("scored", "The change in what they scored: +50", template="{} scored"),
        Option("allowed", "The change in what they allowed: -20", template="{} allowed"),
    ],
    aliases=["what if"],
    quick=True,
)
def whatif(context: Context) -> Reply:
    """Change a team's totals and see its expected wins move. A number with no sign is added, unless it is over half
    of the real total: then it is the new total."""
    _redirect_if_about_games(context)
    query = read(context, TEAM_SEASON | TOTALS | STORY)
    if not (query.scored or query.allowed):
        raise Question(
            "I can't work that out. I can change what a team scored or allowed: `!whatif NYY 2013 +50 scored`.",
            [Button("Their season", f"xwin {query.words(WHO | {'years'})}")] if query.teams else [],
        )
    found = find_team(context, query)
    league, real = found.season.league, found.team.record
    if real.par is not None and query.allowed:
        raise Refusal(
            "In fantasy nobody controls points against. Change the points scored: `!whatif Sharks +50 scored`."
        )
    new = _with_changes(real, query)

    formulas = published_formulas(league).items()
    unit, points_at = real.scheme.nouns, found.team.points_at
    wins = {name: (points_at(formula(real)), points_at(formula(new))) for name, formula in formulas}
    cells: list[Cells] = [
        (name, wording.number(round(was)), wording.number(round(now)), wording.signed(now - was, 0))
        for name, was, now in (("Scored", real.scored, new.scored), ("Allowed", real.allowed, new.allowed))
    ]
    cells += [(name, f"{was:.1f}", f"{now:.1f}", wording.signed(now - was)) for name, (was, now) in wins.items()]
    before, after = wins["Linear"]
    gain = wording.signed(after - before)
    clamped = any(not 0 <= line(league, each.differential, each.contested) <= 1 for each in (real, new))
    return Reply(
        f"What if · {found.title}",
        f"Expected {unit} go from {before:.1f} to {after:.1f} ({gain}) by the linear formula.",
        [f"They really went {wording.standing(real)}."],
        Table(("", "Was", "Now", ""), cells),
        notes=[
            *(["The line runs past .000 or 1.000 here, so it is clamped."] if clamped else []),
            *found.notes,
            *footnotes.about_games(found.season, found.match.franchise),
            *footnotes.about_league(found.match.history),
        ],
        buttons=[Button("Their season", f"xwin {found.match.words} {query.stretch_words}"), *found.others],
        figures={"league": league.name, "scored": new.scored, "allowed": new.allowed}
        | {f"{name.lower()}_{unit}": {"before": was, "after": now} for name, (was, now) in wins.items()},
        rows=team_rows(league, [found.team]),
        colour=found.match.colour,
        rests_on=found.rests_on,
    )


def _redirect_if_about_games(context: Context) -> None:
    """Another's schedule is for `!swap`, and supposed results are for `!odds`."""
    supposing = f"if {context.text}"  # as "!what if they win out" was typed
    cues = Cues(scan(supposing, context.names))
    if asks_for_a_swap(cues):
        raise Redirect("swap", context.text)
    if cues.has("scenario") and not (cues.has_totals or cues.has_change):
        raise Redirect("odds", supposing)


def _with_changes(real: Record, query: Query) -> Record:
    times = real.contested if "per_game" in query.topics else 1
    scored = _changed(real.scored, query.scored, times)
    allowed = _changed(real.allowed, query.allowed, times)
    new = real._replace(scored=scored, allowed=allowed)
    if min(scored, allowed) < 0 or not (new.scored + new.against and real.scored + real.against):
        totals = f"{wording.number(real.scored)} and allowed {wording.number(real.allowed)}"
        raise Refusal(f"They scored {totals}. That change leaves a total below zero, or nothing at all.")
    return new


def _changed(total: float, change: Amount | None, times: int) -> float:
    """`times` is the number of games, if the change is given for each."""
    if change is None:
        return total
    value = change.value * times
    return total + value if change.signed or value <= total / 2 else value
