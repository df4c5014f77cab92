from collections.abc import Callable, Iterator, Sequence

from bot.engine.command import LEAGUE, SEASON, Option, command
from bot.engine.context import Context
from bot.lookup.leagues import within
from bot.lookup.list_asks import check_asks_only_which
from bot.lookup.question import read
from bot.lookup.scope import Scope, by_franchise, find_scope, group_of, scope_of, some_played, with_own_team
from bot.lookup.teams import choose_team, franchise_seasons
from bot.parsing.query import SPLITS, Query
from bot.replies import footnotes, pages, wording
from bot.replies.orders import Order, key_to, order_meant
from bot.replies.reply import Button, Question, Reply, Table
from bot.replies.rows import download, team_rows
from core.season import Team
from core.standings import games_behind, level_with, rank, season_table
from data.names import handle

PARTS = SPLITS | {"years", "range", "point", "page", "order"}
MOST_LEAGUES = 5  # of a server's own, offered on buttons
MOST_NAMED = 3  # teams that are level, in a headline


@command(
    "standings",
    "A league or division with its expected wins and luck",
    examples=["standings mlb 2013", "standings AL East 2013", "standings nfl 2022 by luck", "standings nba 2016 csv"],
    options=[
        LEAGUE,
        SEASON,
        Option("division", "A conference, a division or a team in one: AL East, NFC, NYY"),
        Option("order", "record, expected, luck or differential; add csv for a file", template="by {}"),
    ],
    aliases=["standing"],
    quick=True,
)
def standings(context: Context) -> Reply:
    """A league, conference or division as it was that season, or over a range; a team's name gives its division.
    Add a stretch such as `at home` or `last 10`, `by expected` or `by luck` to sort it, and `csv` for a file."""
    query = with_own_team(context, read(context, PARTS, league_first=True))
    check_asks_only_which(query)
    scope, asked_about = _scope(context, query)
    league, season = scope.history.league, scope.seasons[-1]
    played = some_played(scope) if len(scope.seasons) == 1 else by_franchise(some_played(scope))
    by_record = _by_record(scope, played)
    order = order_meant(query.order, query.topics, "record")
    teams = by_record if order.name == "record" else sorted(by_record, key=_merit(order), reverse=True)
    _check_winner(scope, teams)

    def sharing(at: int) -> range:
        """The teams that share a rank with the one at that index."""
        return level_with(league, teams, at) if order.name == "record" else range(at, at + 1)

    page = pages.page(range(len(teams)), query.page, f"standings {scope.words} by {order.name}")
    table = _table([(sharing(at).start + 1, teams[at]) for at in page.items], by_record[0], order)
    leaders = by_record[: level_with(league, by_record, 0).stop]
    by = f"by {order.words}{scope.stretch.clause}"
    if query.topics & {"worst", "unlucky"} and order.name != "record":
        headline = f"Last {by}: {teams[-1].club.name}, with {order.phrase.format(order.figure(teams[-1]))}."
    elif "worst" in query.topics:
        last = teams[sharing(len(teams) - 1).start :]
        headline = f"Last {by}: {_names(last)}, at {_shared_record(last)}."
    elif order.name != "record":
        headline = f"First {by}: {teams[0].club.name}, with {order.phrase.format(order.figure(teams[0]))}."
    else:
        headline = _headline(scope, leaders, played)
    theirs = [
        f"{team.club.name}: {'tied for ' if len(sharing(at)) > 1 else ''}{wording.ordinal(sharing(at).start + 1)} "
        f"of {len(teams)} by {order.words}, at {team.record}{scope.stretch.clause}."
        for at, team in enumerate(teams if asked_about and "standings" in query.topics else ())
        if team.club.franchise == asked_about
    ]
    headline, *lines = [*theirs, headline]
    games = footnotes.about_games(season, *scope.franchises)
    return Reply(
        scope.heading,
        headline,
        lines,
        table,
        notes=[
            *page.notes,
            *key_to(table.header),
            *scope.stretch.notes,
            *games,
            *footnotes.about_league(scope.history),
        ],
        buttons=[*page.buttons, *_buttons(context, scope, order, leaders)],
        csv=download(query.topics, scope.heading, team_rows(league, teams)),
        figures={"league": league.name, "order": order.name},
        rows=team_rows(league, teams),
        rests_on=scope.rests_on,
    )


def _by_record(scope: Scope, played: Sequence[Team]) -> list[Team]:
    """A season's own table also lists the teams that have yet to play."""
    if len(scope.seasons) > 1 or scope.query.has_split:
        return rank(scope.history.league, played)
    whole = season_table(scope.seasons[0])
    return [team for team in whole if within(team.club, scope.group)] if scope.group else whole


def _merit(order: Order) -> Callable[[Team], float]:
    """This table shows expected wins, and not a percentage."""
    return (lambda team: team.expected_wins) if order.name == "expected" else order.merit


def _scope(context: Context, query: Query) -> tuple[Scope, str | None]:
    """The league or division named, or the named team's division; and that team."""
    if not query.teams:
        return find_scope(context, query, ranges=True), None
    chosen = choose_team(context, query)
    match = chosen.match
    seasons = franchise_seasons(chosen) if query.years or query.dates else [match.season]
    group = query.group or (() if _ranks_in_the_league(query) else group_of(context, match.team.club))
    having = [season for season in seasons if any(within(team.club, group) for team in season.ranked)]
    return scope_of(context, match.history, having or seasons, query, group), match.franchise


def _ranks_in_the_league(query: Query) -> bool:
    """As "where do they stand in the NFL?" and "where does their defense rank?" do."""
    words = query.words({"topic"})
    if "standings" not in query.topics or "division" in words:
        return False
    return "league" in query.said or "rank" in words or "league" in query.words({"chat"})


def _check_winner(scope: Scope, teams: Sequence[Team]) -> None:
    """The best record wins a division, but a conference is won in the playoffs."""
    divisions = {team.club.division for team in teams}
    if "won" in scope.query.topics and "who" in scope.query.topics and len(divisions) > 1:
        message = f"I can't say who won the {scope.title} in the playoffs. I have its regular season."
        raise Question(message, [Button("Standings", f"standings {scope.words}")])


def _table(entries: Sequence[tuple[int, Team]], leader: Team, order: Order) -> Table:
    """As many columns as fit a phone without cutting a name short."""
    columns = {
        "#": [str(place) for place, _ in entries],
        "": [team.club.code for _, team in entries],
        "W-L": [str(team.record) for _, team in entries],
        "GB": [wording.behind(games_behind(leader.record, team.record)) for _, team in entries],
        "Diff": [wording.signed(team.record.differential, 0) for _, team in entries],
        "xW": [f"{team.expected_wins:.1f}" for _, team in entries],
        "Luck": [wording.signed(team.luck) for _, team in entries],
    }
    if order.name in ("scored", "allowed"):
        columns[order.column] = [order.figure(team) for _, team in entries]
    spare = [heading for heading in ("Diff", "xW") if heading != order.column]
    while True:
        table = Table(list(columns), list(zip(*columns.values(), strict=True)), left=2)
        if table.fits() or not spare or (spare[0] == "xW" and table.fits(names=5)):
            return table
        del columns[spare.pop(0)]


def _headline(scope: Scope, leaders: Sequence[Team], played: Sequence[Team]) -> str:
    league, top = scope.history.league, leaders[0]
    latest = scope.seasons[-1]
    best_record = f"record{scope.stretch.clause}{' so far' if latest.running and not latest.cutoff else ''}"
    if top.record.contested < league.enough:
        tied = f" and {wording.count(len(leaders) - 1, 'other')}" if leaders[1:] else ""
        too_few = "That is too few games to tell luck from skill." if scope.stretch.words else footnotes.TOO_EARLY
        return f"Best {best_record}: {top.club.name}{tied}, {top.record}. {too_few}"
    if len(leaders) > 1:
        unsettled = "" if scope.stretch.words else " I can't apply tiebreakers yet, so I can't say who is first."
        return f"Tied for the best {best_record}: {_names(leaders)}, at {_shared_record(leaders)}.{unsettled}"
    headline = f"Best {best_record}: {top.club.name}, {top.record}."
    best = max(played, key=lambda team: team.earned)
    if len(played) == 1:
        return headline
    return f"{headline} They played the best, too." if best == top else f"{headline} Played the best: {best.club.name}."


def _names(teams: Sequence[Team]) -> str:
    return wording.joined(team.club.name for team in teams) if len(teams) <= MOST_NAMED else f"{len(teams)} teams"


def _shared_record(teams: Sequence[Team]) -> str:
    """5-7 and 4-6-2 are level, but only their percentage is the same."""
    record = teams[0].record
    return str(record) if all(str(team.record) == str(record) for team in teams) else wording.pct(record.pct)


def _buttons(context: Context, scope: Scope, order: Order, leaders: Sequence[Team]) -> Iterator[Button]:
    league, again = scope.history.league, f"standings {scope.words}"
    if 2 <= len(leaders) <= 3 and len(scope.seasons) == 1:
        first, second = (handle(league.key, team.club.franchise) for team in leaders[:2])
        yield Button(
            f"{leaders[0].club.code} vs {leaders[1].club.code}",
            f"compare {first} vs {second} {scope._replace(group=()).words} meetings",
        )
    for name in ("record", "expected", "luck"):
        if name != order.name:
            yield Button(f"By {name}", f"{again} by {name}")
    if scope.group:
        yield Button(f"All {league.name}", f"standings {scope._replace(group=()).words}")
    if "csv" not in scope.query.topics:
        yield Button("CSV", f"{again} by {order.name} csv")
    if not context.text.strip():  # they may have meant one of the server's own
        others = [each for each in context.outlines.values() if each.clubs and each.key != league.key]
        yield from (Button(each.name, f"standings {each.key}") for each in others[:MOST_LEAGUES])
