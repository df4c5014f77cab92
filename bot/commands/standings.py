from collections.abc import Callable, Iterator

from bot.engine.command import LEAGUE, SEASON, Option, command
from bot.engine.context import Context
from bot.lookup.scope import Scope, season_scope, some_played, within
from bot.parsing.parse import parse
from bot.parsing.query import Query
from bot.replies import footnotes, pages, wording
from bot.replies.reply import Button, Reply, Table
from bot.replies.rows import team_rows
from core.season import Team

ORDERS: dict[str, Callable[[Team], tuple[float, ...]]] = {
    "record": lambda team: (
        team.record.games and team.record.pct,
        team.record.wins - team.record.losses,
        team.record.differential,
    ),
    "expected": lambda team: (team.record.wins_at(team.earned),),
    "luck": lambda team: (team.luck,),
}


@command(
    "standings",
    "A league or division with its expected wins and luck",
    examples=["standings mlb 2013", "standings AL East 2013", "standings nfl 2022 by luck", "standings nba 2016 csv"],
    options=[
        LEAGUE,
        SEASON,
        Option("division", "A conference, a division or a team in one: AL East, NFC, NYY"),
        Option("order", "record, expected or luck; add csv for a file", template="by {}"),
    ],
    quick=True,
)
def standings(context: Context) -> Reply:
    """A league, conference or division as it was that season; a team's name gives its division. Add `by expected`
    or `by luck` to sort it, and `csv` for a file. xW is expected wins."""
    query = parse(context.text, context.names, ("season", "point", "page"), league_first=True)
    scope = season_scope(context, query, "standings")
    league, season = scope.history.league, scope.seasons[0]
    order = next((name for name in ("expected", "luck") if name in query.flags), "record")
    best = max(some_played(scope), key=lambda team: team.earned)
    teams = sorted(
        (team for team in season.teams.values() if within(team.club, scope.group)), key=ORDERS[order], reverse=True
    )
    page = pages.page(teams, query.page, f"standings {scope.words} by {order}")
    cells = [
        (
            team.club.code,
            str(team.record),
            wording.signed(team.record.differential, 0),
            f"{team.record.wins_at(team.earned):.1f}",
            wording.signed(team.luck),
        )
        for team in page.items
    ]
    top = max(teams, key=ORDERS["record"])
    headline = f"Best record: {top.club.name}, {top.record}. "
    if top.record.contested < league.enough:
        headline += footnotes.TOO_EARLY
    elif len(teams) > 1:
        headline += "They played the best, too." if best is top else f"Played the best: {best.club.name}."
    return Reply(
        scope.heading,
        headline.strip(),
        table=Table(("", "W-L", "Diff", "xW", "Luck"), cells),
        notes=[*page.notes, *footnotes.about_games(season, *scope.franchises), *footnotes.about_league(scope.history)],
        buttons=[*page.buttons, *_buttons(context, query, scope, order)],
        csv=query.download(scope.heading, team_rows(league, teams)),
        figures={"league": league.name, "order": order},
        rows=team_rows(league, teams),
        rests_on=scope.rests_on(query),
    )


def _buttons(context: Context, query: Query, scope: Scope, order: str) -> Iterator[Button]:
    again = f"standings {scope.words}"
    yield from (Button(f"By {name}", f"{again} by {name}") for name in ORDERS if name != order)
    if scope.group:
        yield Button(f"All {scope.history.league.name}", f"standings {scope._replace(group=()).words}")
    if "csv" not in query.flags:
        yield Button("CSV", f"{again} by {order} csv")
    if not context.text.strip():  # they may have meant one of the server's own
        others = [each for each in context.outlines.values() if each.clubs and each.key != scope.history.league.key]
        yield from (Button(each.name, f"standings {each.key}") for each in others[:5])
