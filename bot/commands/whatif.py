from bot.engine.command import SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.teams import find_team, played, point_words
from bot.parsing.parse import TEAM_SEASON, TOTALS, parse
from bot.parsing.query import Amount
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Cells, Reply, Table
from bot.replies.rows import team_rows
from core.article import estimators
from core.errors import Refusal
from core.formulas import line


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
    quick=True,
)
def whatif(context: Context) -> Reply:
    """Change a team's totals and see its expected wins move. A number with no sign is added, unless it is over half
    of the real total: then it is the new total."""
    query = parse(context.text, context.names, TEAM_SEASON + TOTALS)
    if not (query.scored or query.allowed):
        raise Refusal("Give me a change: `!whatif NYY 2013 +50 scored -20 allowed`.")
    changes = (("scored", query.scored), ("allowed", query.allowed))
    change = " ".join(f"{total.value:{'+' if total.signed else ''}.2f} {part}" for part, total in changes if total)
    found = played(find_team(context, query, lambda match: f"whatif {match.words} {point_words(query)} {change}"))
    league, real = found.season.league, found.team.record
    if league.fantasy and query.allowed:
        raise Refusal(
            "In fantasy nobody controls points against. Change the points scored: `!whatif Sharks +50 scored`."
        )
    new = real._replace(scored=_changed(real.scored, query.scored), allowed=_changed(real.allowed, query.allowed))
    if min(new.scored, new.allowed) < 0 or not (new.scored + new.against and real.scored + real.against):
        totals = f"{wording.number(real.scored)} and allowed {wording.number(real.allowed)}"
        raise Refusal(f"They scored {totals}. That change leaves a total below zero, or nothing at all.")
    estimates = list(estimators(league).items())[: 1 if league.fantasy else 2]
    wins = {name: (real.wins_at(estimate(real)), new.wins_at(estimate(new))) for name, estimate in estimates}
    before, after = wins["Linear"]
    totals_rows: list[Cells] = [
        (name, wording.number(round(was)), wording.number(round(now)), wording.signed(now - was, 0))
        for name, was, now in (("Scored", real.scored, new.scored), ("Allowed", real.allowed, new.allowed))
    ]
    wins_rows = [(name, f"{was:.1f}", f"{now:.1f}", wording.signed(now - was)) for name, (was, now) in wins.items()]
    clamped = any(not 0 <= line(league, each.differential, each.contested) <= 1 for each in (real, new))
    return Reply(
        f"What if · {found.title}",
        f"Expected wins go from {before:.1f} to {after:.1f} ({wording.signed(after - before)}) by the linear formula.",
        [f"They really went {real}."],
        Table(("", "Was", "Now", ""), [*totals_rows, *wins_rows]),
        notes=[
            *(["The line runs past .000 or 1.000 here, so it is clamped."] if clamped else []),
            *found.notes,
            *footnotes.about_games(found.season, found.team.club.franchise),
            *footnotes.about_league(found.match.history),
        ],
        buttons=[Button("Their season", f"xwin {found.match.words} {point_words(query)}"), *found.others],
        figures={"league": league.name, "scored": new.scored, "allowed": new.allowed}
        | {f"{name.lower()}_wins": {"before": was, "after": now} for name, (was, now) in wins.items()},
        rows=team_rows(league, [found.team]),
        rests_on=found.rests_on,
    )


def _changed(total: float, change: Amount | None) -> float:
    if change is None:
        return total
    return total + change.value if change.signed or change.value <= total / 2 else change.value
