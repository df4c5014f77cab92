from collections.abc import Sequence
from itertools import pairwise

from bot.commands.rankings import headlines
from bot.commands.rankings.every_league import across_leagues
from bot.commands.rankings.one_of_each import each_asked_for, each_phrase, first_of_each
from bot.commands.rankings.own_orders import own_order
from bot.engine.command import LEAGUE, TEAM, YEARS, command
from bot.engine.context import Context
from bot.lookup.list_asks import check_asks_only_which
from bot.lookup.list_doubts import mark_doubts_in_a_list
from bot.lookup.listing import Listing, find_listing
from bot.lookup.places import placed
from bot.lookup.question import understand
from bot.lookup.scope import with_own_team
from bot.lookup.table_points import topics_in
from bot.lookup.unused import REGRESSION
from bot.parsing.query import EXPECTED_BARS, SPLITS, Query
from bot.parsing.scan import scan
from bot.parsing.values import EVER, NEXT, Years
from bot.replies import footnotes, pages, wording
from bot.replies.orders import ORDERS, Order, key_to, order_meant
from bot.replies.reply import Button, Cells, Reply, Table
from bot.replies.rows import download, team_rows
from core.team import Team

PARTS = SPLITS | EXPECTED_BARS | {"years", "range", "point", "page", "top", "order", "ending", "when"}
PARTS |= {"balance", "tally", "nth", "each"}
ENDS = 7  # of a long list by luck, the first view shows this many from each end
MOST_ENDS = 10
WHAT_LUCK_GOES_BY = ("record", "wins", "expected", "differential")  # as in "the most overrated by record"
OPTIONS = [LEAGUE, TEAM, YEARS]


@command(
    "luck",
    "The luckiest and unluckiest teams",
    examples=["luck mlb 2016", "luck nfl", "luck mlb all", "luck Mets", "luck nba 2000-2010"],
    options=OPTIONS,
    aliases=["luckiest", "lucky"],
    openers=["unluckiest", "unlucky"],
    quick=True,
)
def luck(context: Context) -> Reply:
    """Of a season, a range of years, `all` history or one franchise. Luck is wins beyond what scoring earned, by
    Pythagenpat. The word covers whatever decides close games, a good bullpen and clutch play as well as bounces.
    It leaves out the schedule, since an easy one swells the scoring too."""
    return _ranking(context, "luck")


@command(
    "best",
    "The best teams by expected W%",
    examples=["best mlb", "best nba all", "best Mets", "best nba record all time", "best nfl franchises 2010s"],
    options=OPTIONS,
    quick=True,
)
def best(context: Context) -> Reply:
    """Of a season, a range of years, `all` history or one franchise. Order it by `record`, `differential` or `luck`;
    keep to `champions`, `playoff teams`, those that `missed the playoffs` or `never won a title`; or rank `franchises`
    over the range. MLB's all-time lists start in 1901, unless you ask for more, as with `since 1871`."""
    return _ranking(context, "best")


@command(
    "worst", "The worst teams by expected W%", examples=["worst Mets", "worst nfl all"], options=OPTIONS, quick=True
)
def worst(context: Context) -> Reply:
    """The same lists as `!best`, from the other end."""
    return _ranking(context, "worst")


def _ranking(context: Context, name: str) -> Reply:
    query = _read(context, name)
    if "every_league" in query.topics:
        return across_leagues(context, query, name)
    if query.order == "schedule":
        context.state.leave_event_loop()
    listing = find_listing(context, query)
    order, listing = own_order(listing) or (_order(name, listing), listing)
    scope, league = listing.scope, listing.scope.history.league
    teams = _in_order(context, listing, order, name)
    lines = [
        f"{team.club.name}: {wording.ordinal(place)} of {len(teams)}, at {wording.standing(team.record)}."
        for place, team in enumerate(teams, 1)
        if team.club.franchise == listing.marked
    ]
    lines += headlines.about_champions(listing, context.professional.values())
    reply = Reply(_title(listing, teams, order, name), _headline(listing, teams, order, name), lines)

    sorting = "" if _goes_unsaid(order, name) else f" by {order.name}"
    if _starts_with_the_unluckiest(name, order, query):
        sorting += " unluckiest"
    both_ends = _asks_for_both_ends(name, query)
    teams = teams if both_ends else teams[: query.top]
    if teams:
        ends = min(query.top or ENDS, MOST_ENDS) if both_ends or order.name == "luck" else None
        again = f"{name} {listing.words}{sorting} {'' if both_ends else query.words({'top'})}"
        if each_asked_for(listing):
            ends = None
            again += query.words({"topic", "each"})
        _add_table(reply, listing, teams, order, ends, again)
        reply.csv = download(query.topics, f"{name} {listing.title}", team_rows(league, teams))

    games = footnotes.about_games(scope.seasons[0], *scope.franchises) if len(scope.seasons) == 1 else []
    games += footnotes.about_worths(scope.seasons)
    reply.notes = [*reply.notes, *listing.notes, *scope.stretch.notes, *games, *footnotes.about_league(scope.history)]
    reply.buttons = [*reply.buttons, *listing.others]
    if len(scope.seasons) == 1 and order.name != "schedule":
        kept = listing.kept.words if listing.kept else ""
        reply.buttons.append(Button("All time", f"{name} {league.key} all {kept}{sorting}"))
    reply.figures = {"league": league.name, "order": order.name}
    reply.rows = team_rows(league, teams)
    reply.rests_on = scope.rests_on
    return reply


def _read(context: Context, name: str) -> Query:
    scanned = scan(context.text, context.names, league_first=True)
    parts = PARTS | {"least_luck"} if name == "luck" else PARTS
    query = with_own_team(context, understand(context, mark_doubts_in_a_list(scanned, name), parts))
    check_asks_only_which(query)
    years = query.years
    is_to_come = years == NEXT or (isinstance(years, Years) and years.first >= context.request.now.year)
    if name == "luck" and is_to_come and REGRESSION.search(query.words({"topic"})):
        return query._replace(years=None)  # it is this season's luck that won't last
    each = each_phrase(query)
    if each and each.value == "season" and not (query.teams or query.names_a_season):
        return query._replace(years=EVER)
    return query


def _in_order(context: Context, listing: Listing, order: Order, name: str) -> list[Team]:
    scope, query = listing.scope, listing.scope.query
    each = each_asked_for(listing)
    from_the_bottom = name == "worst" or _starts_with_the_unluckiest(name, order, query)
    teams = listing.teams
    if order.name == "record" and len(scope.seasons) == 1:
        # The sort below is stable, so level teams keep the order of their tiebreakers.
        teams = placed(context, scope.history, scope.stretch, teams)
        if from_the_bottom:
            teams = teams[::-1]
    teams = sorted(teams, key=order.merit, reverse=not from_the_bottom)
    return first_of_each(teams, each) if each else teams


def _starts_with_the_unluckiest(name: str, order: Order, query: Query) -> bool:
    return order.name == "luck" and "unlucky" in query.topics and not _asks_for_both_ends(name, query)


def _goes_unsaid(order: Order, name: str) -> bool:
    return order.name in ("count", _usual_order(name))


def _title(listing: Listing, teams: Sequence[Team], order: Order, name: str) -> str:
    if listing.kept and (order.name == "year" or not teams):
        return listing.title
    heading = name.title() if _goes_unsaid(order, name) else f"{name.title()} by {order.words}"
    each = each_asked_for(listing)
    return f"{heading} · {listing.title}{f', one a {each}' if each else ''}"


def _headline(listing: Listing, teams: Sequence[Team], order: Order, name: str) -> str:
    query = listing.scope.query
    if listing.kept and (order.name == "year" or not teams):
        return headlines.by_ending(listing, listing.kept, teams)
    if each := each_asked_for(listing):
        return headlines.first_of_each(listing, teams, order, name, each)
    if query.nth:
        return headlines.nth(listing, teams, order, name)
    end, other_end = ("worst", "best") if name == "worst" else ("best", "worst")
    headline = headlines.ranked(listing, teams, order, end)
    if _asks_for_both_ends(name, query) and order.name != "luck":  # a headline on luck has both already
        headline += " " + headlines.ranked(listing, teams[::-1], order, other_end)
    if query.least_luck:
        return f"{headlines.with_so_much_luck(listing, teams, query.least_luck)} {headline}"
    if order.name == "luck" and query.says("many") and not listing.club:
        return f"{headlines.how_many_were_lucky(listing, teams)} {headline}"
    return headline


def _asks_for_both_ends(name: str, query: Query) -> bool:
    """As "best and worst" does. The first of the two may have been the command's name."""
    if name == "luck":
        said = [phrase for phrase in query.phrases if phrase.part != "top" and phrase.value != "list"]
        return any(one.text == "and" and other.value == "luck" for one, other in pairwise(said))
    if query.top and {"top", "bottom"} <= {phrase.first_word for phrase in query.phrases if phrase.part == "topic"}:
        return True
    return {"best", "worst"} <= {name, *(phrase.text for phrase in query.phrases)}


def _usual_order(name: str) -> str:
    return "luck" if name == "luck" else "expected"


def _order(name: str, listing: Listing) -> Order:
    query, times = listing.scope.query, listing.times
    if listing.kept and times and query.order in (None, "year", "titles"):
        did, span = headlines.deed(listing, listing.kept), wording.span(listing.scope.seasons)
        return Order(
            "count",
            merit=lambda team: times[team.club.franchise],
            column="Times",
            figure=lambda team: str(times[team.club.franchise]),
            phrase=f"{did} in {{}} of the seasons from {span}",
        )
    league = listing.scope.history.league
    if name == "luck" and "luck" in query.topics and query.order in WHAT_LUCK_GOES_BY:
        return order_meant("luck", (), "luck", league.scheme)
    topics = () if name == "luck" else topics_in(league, query)
    order = order_meant(query.order, topics, _usual_order(name), league.scheme)
    return _over_several_seasons(order, listing) if order.name == "expected" and league.scheme.by_points else order


def _over_several_seasons(expected: Order, listing: Listing) -> Order:
    """A list goes by the figure that it shows. Points a game compare only while a result is worth the same."""
    if len({season.scheme.points for season in listing.scope.seasons}) == 1:
        return expected._replace(merit=lambda team: team.expected_points / team.record.games)
    return ORDERS["expected"]


def _add_table(
    reply: Reply, listing: Listing, teams: Sequence[Team], order: Order, ends: int | None, again: str
) -> None:
    """With `ends`, the first view of a long list shows that many from each end."""
    # Beside a season, there is no room to tell Manchester City from Manchester United.
    by_code = listing.by_season and not listing.scope.history.league.has_nicknames

    def cells(place: int, team: Team) -> Cells:
        return (
            str(place),
            listing.label(team, team.club.code if by_code else team.club.nickname),
            str(team.record),
            order.figure(team),
        )

    asked = listing.scope.query.page
    places = list(enumerate(teams, 1))
    page = pages.page(places, asked, again)
    shown = [cells(*each) for each in page.items]
    if ends and asked is None and page.buttons and len(places) > 2 * ends:
        shown = [*shown[:ends], ("", "…", "", ""), *(cells(*each) for each in places[-ends:])]
        page = page._replace(notes=[], buttons=[Button("Whole list", f"{again} page 1")])
    reply.table = Table(("#", "", wording.record_heading(team.record for team in teams), order.column), shown, left=2)
    reply.notes = [*page.notes, *key_to(reply.table.header, teams[0].record.scheme)]
    reply.buttons = page.buttons
