"""!luck, !best and !worst: the same lists in three orders."""

from collections.abc import Callable
from operator import attrgetter

from bot.engine.command import LEAGUE, TEAM, YEARS, command
from bot.engine.context import Context
from bot.lookup.scope import Scope, at_point, find_scope, names_team, some_played
from bot.lookup.seasons import seasons_meant
from bot.lookup.teams import Found, find_team, point_words
from bot.parsing.parse import parse
from bot.parsing.query import EVER, Query
from bot.replies import footnotes, pages, wording
from bot.replies.reply import Button, Cells, Reply, Table
from bot.replies.rows import team_rows
from core.season import Team

ENDS = 7  # of a long list by luck, the first view shows this many from each end
OPTIONS = [LEAGUE, TEAM, YEARS]


@command(
    "luck",
    "The luckiest and unluckiest teams",
    examples=["luck mlb 2016", "luck nfl", "luck mlb all", "luck Mets", "luck nba 2000-2010"],
    options=OPTIONS,
    aliases=["luckiest", "unluckiest"],
    quick=True,
)
def luck(context: Context) -> Reply:
    """Of a season, a range of years, `all` history or one franchise. Luck is wins beyond what scoring earned, by
    Pythagenpat. The word covers whatever decides close games, a good bullpen and clutch play as well as bounces.
    It leaves out the schedule, since an easy one swells the scoring too."""
    return _ranking(context, "luck", attrgetter("luck"))


@command(
    "best",
    "The best teams by expected W%",
    examples=["best mlb", "best nba all", "best Mets"],
    options=OPTIONS,
    quick=True,
)
def best(context: Context) -> Reply:
    """Of a season, a range of years, `all` history or one franchise. MLB's all-time lists start in 1901, unless you
    ask for more, as with `since 1871`."""
    return _ranking(context, "best", attrgetter("earned"))


@command(
    "worst", "The worst teams by expected W%", examples=["worst Mets", "worst nfl all"], options=OPTIONS, quick=True
)
def worst(context: Context) -> Reply:
    """The same lists as `!best`, from the other end."""
    return _ranking(context, "worst", lambda team: -team.earned)


def _subject(context: Context, query: Query, name: str) -> tuple[Scope, Found | None]:
    if not names_team(context, query):
        return find_scope(context, query, ranges=True), None
    words = f"{query.said.get('season', '')} {point_words(query)}"
    found = find_team(context, query, lambda match: f"{name} {match.handle} {words}", whole=True)
    if not (query.years or "point" in query.said):
        query.years = EVER if found.team.season >= found.season.league.modern_since else EVER._replace(first=1)
    return at_point(Scope(found.match.history, seasons_meant(found.match.history, query, ranges=True)), query), found


def _ranking(context: Context, name: str, merit: Callable[[Team], float]) -> Reply:
    query = parse(context.text, context.names, ("season", "range", "point", "page"), league_first=True)
    scope, found = _subject(context, query, name)
    history, league, several = scope.history, scope.history.league, len(scope.seasons) > 1
    title, again, notes, buttons = scope.heading, f"{name} {scope.words}", [], list(found.others if found else ())
    teams = some_played(scope)
    if found and several:
        teams = [team for team in teams if team.club.franchise == found.team.club.franchise]
        title = f"{found.team.club.name}, {wording.span([history.seasons[team.season] for team in teams])}"
        again += f" {found.match.handle}"
    if several and scope.seasons[-1].running and teams[0].season != scope.seasons[-1].year:
        teams, title = [team for team in teams if team.season != scope.seasons[-1].year], title.removesuffix(", so far")
        notes.append(f"{scope.seasons[-1].label} is left out until it ends.")
    teams.sort(key=merit, reverse=True)
    if not several:
        notes += footnotes.about_games(scope.seasons[0], *scope.franchises)
        buttons.append(Button("All time", f"{name} {league.key} all"))
        ranks = [at for at, team in enumerate(teams, 1) if found and team.club == found.team.club]
        notes += [f"{teams[at - 1].club.name}: {wording.ordinal(at)} of {len(teams)}." for at in ranks]

    def label(team: Team, called: str) -> str:
        return f"{history.seasons[team.season].label} {called}" if several else called

    def cells(team: Team) -> Cells:
        figure = wording.signed(team.luck) if name == "luck" else wording.pct(team.earned)
        return label(team, team.club.nickname), str(team.record), figure

    page = pages.page(teams, query.page, again)
    shown = list(map(cells, page.items))
    if name == "luck" and query.page is None and page.buttons:
        shown = [*map(cells, teams[:ENDS]), ("…", "", ""), *map(cells, teams[-ENDS:])]
        page = page._replace(notes=[], buttons=[Button("Whole list", f"{again} page 1")])
    first, last = (f"{label(team, team.club.name)} ({team.record}" for team in (teams[0], teams[-1]))
    if teams[0].record.contested < league.enough and not several:
        headline = footnotes.TOO_EARLY
    elif name == "luck" and len(teams) == 1:
        headline = f"There is only one to rank: {first}, {teams[0].luck:+.1f} wins)."
    elif name == "luck":
        headline = f"Luckiest: {first}, {teams[0].luck:+.1f} wins). Unluckiest: {last}, {teams[-1].luck:+.1f})."
    else:
        headline = f"{name.title()}: {first}), who played like a {wording.pct(teams[0].earned)} team."
    return Reply(
        f"{name.title()} · {title}",
        headline,
        table=Table(("", "W-L", "Luck" if name == "luck" else "xW%"), shown),
        notes=[*page.notes, *notes, *footnotes.about_league(history)],
        buttons=[*page.buttons, *buttons],
        csv=query.download(f"{name} {title}", team_rows(league, teams)),
        figures={"league": league.name},
        rows=team_rows(league, teams),
        rests_on=scope.rests_on(query),
    )
