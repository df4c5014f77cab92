import re
from collections.abc import Iterator
from dataclasses import replace

from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.lookup.teams import Found, candidates, favorite, find_team, played, point_words
from bot.parsing.parse import MAX_WORDS, TEAM_SEASON, parse
from bot.parsing.query import Query
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Question, Reply, Table, clip
from bot.replies.rows import team_rows
from core.errors import Refusal
from core.formulas import best_of, log5

VERSUS = re.compile(r"\s(?:vs?\.?|versus)\s|,\s(?!\d{4})|\s(?:and|or|against|with|to|than|beat)\s", re.IGNORECASE)


@command(
    "compare",
    "Two teams side by side, and who would win",
    examples=["compare NYY 2013 vs BOS 2013", "compare 96 bulls vs 2017 warriors", "compare Mets 1969 vs 1986"],
    options=[
        Option("first", "A team and its season", "teams", required=True),
        Option("second", "Another of the same league", "teams", "vs {}", required=True),
    ],
    quick=True,
)
def compare(context: Context) -> Reply:
    """Any two team-seasons of one league. The chances come from expected W% by log5, on neutral ground, and take
    each team as good as it was against its own era."""
    ours, theirs = _both(context, *_sides(context))
    league, pair = ours.season.league, (ours, theirs)
    game = log5(ours.team.earned, theirs.team.earned)
    favored, odds = (ours, game) if game >= 0.5 else (theirs, 1 - game)
    other = theirs if favored is ours else ours
    headline = (
        f"The {favored.match.label} would beat the {other.match.label} in {wording.chance(odds)} of games, "
        f"and take {wording.chance(best_of(7, odds))} of best-of-sevens."
    )
    if min(found.team.record.contested for found in pair) < league.enough:
        headline = "It is too early to say who is better."
    teams = [found.team for found in pair]
    figures = {
        "Season": [clip(found.season.label, 10) for found in pair],
        "Record": [str(team.record) for team in teams],
        "Scored": [wording.number(team.record.scored) for team in teams],
        "Allowed": [wording.number(team.record.allowed) for team in teams],
        "Diff": [wording.signed(team.record.differential, 0) for team in teams],
        "xW%": [wording.pct(team.earned) for team in teams],
        "Luck": [wording.signed(team.luck) for team in teams],
    }
    header = ["", *(clip(team.club.code, 11) for team in teams)]
    points = dict.fromkeys(wording.point(found.season.cutoff) for found in pair if found.season.cutoff)
    games = dict.fromkeys(
        note for found in pair for note in footnotes.about_games(found.season, found.team.club.franchise)
    )
    return Reply(
        ", ".join([f"{ours.match.label} vs {theirs.match.label}", *points]),
        headline,
        table=Table(header, [(name, *values) for name, values in figures.items()]),
        notes=[*games, *ours.notes, *theirs.notes, *footnotes.about_league(ours.match.history)],
        buttons=[*(Button(found.match.label, f"xwin {found.match.words}") for found in pair), *ours.others],
        figures={"league": league.name, "game": game, "best_of_seven": best_of(7, game)},
        rows=team_rows(league, teams),
        rests_on=ours.rests_on._replace(
            seasons=[ours.season, theirs.season], present=ours.rests_on.present or theirs.rests_on.present
        ),
    )


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Ways to cut the text in two, likeliest first."""
    marks = sorted(VERSUS.finditer(text), key=lambda mark: not mark[0].strip().lower().startswith("v"))
    if marks and marks[0][0].strip().lower().startswith("v"):
        marks = [mark for mark in marks if mark[0].strip().lower().startswith("v")]
    else:
        marks += reversed(list(re.finditer(r"\s+", text)))
    return ((text[: mark.start()], text[mark.end() :]) for mark in marks)


def _sides(context: Context) -> tuple[Query, Query]:
    """The first cut that leaves one team or season on each side. A side takes what it lacks from the other."""
    if len(context.text.split()) > MAX_WORDS // 2:
        raise Refusal(f"That's more than I can read: a comparison has up to {MAX_WORDS // 2} words.")
    refusals = []
    for halves in _splits(context.text):
        try:
            left, right = sides = [parse(half, context.names, TEAM_SEASON) for half in halves]
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        for side in sides:
            side.teams = side.teams or (favorite(context) if side.flags & {"me", "we"} else [])
        named = [bool(side.teams and candidates(side.teams)) for side in sides]
        dated = [not side.teams and bool(side.years or side.day) and not side.unknown for side in sides]
        if all(named) or (any(named) and any(dated) and all(side.said for side in sides)):
            return _completed(left, right), _completed(right, left)
        if strange := [word for side in sides if not side.teams for word in side.unknown]:
            refusals.append(Refusal(f"I don't know a team called {wording.quoted(' '.join(strange))}."))
    raise refusals[0] if refusals else Refusal("Name two teams: `!compare NYY 2013 vs BOS 2013`.")


def _completed(side: Query, other: Query) -> Query:
    side = replace(side, teams=side.teams or other.teams, league=side.league or other.league, said=dict(side.said))
    dated = side.said.keys() & {"season", "record", "wins"} or (side.day and side.day.year)
    itself = candidates(side.teams).keys() == candidates(other.teams or side.teams).keys()
    if not (dated or itself or "now" in side.flags) and "season" in other.said:
        side.years, side.said["season"] = other.years, other.said["season"]
    if "point" not in side.said and "point" in other.said and not (dated and other.day and other.day.year):
        side.day, side.week, side.games, side.said["point"] = other.day, other.week, other.games, other.said["point"]
    return side


def _both(context: Context, left: Query, right: Query) -> tuple[Found, Found]:
    """Look for each side only in the leagues that both can be in."""
    ours, theirs = ({league for league, _ in candidates(side.teams)} for side in (left, right))
    if not ours & theirs or left.league != right.league:
        raise Refusal("Those teams are in different leagues, whose scores don't compare.")
    if len(ours & theirs) == 1:
        left.league = right.league = left.league or min(ours & theirs)

    def words(side: Query) -> str:
        return " ".join([side.team_words, *side.said.values()])

    first = played(
        find_team(context, left, lambda match: f"compare {match.words} {point_words(left)} vs {words(right)}")
    )
    right.league, chosen = first.season.league.key, f"{first.match.words} {point_words(left)}"
    try:
        return first, played(
            find_team(context, right, lambda match: f"compare {chosen} vs {match.words} {point_words(right)}")
        )
    except Refusal as refusal:
        raise Question(str(refusal), [*getattr(refusal, "buttons", []), *first.others]) from None
