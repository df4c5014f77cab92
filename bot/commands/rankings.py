"""!luck, !best and !worst: the same lists in different orders."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.command import LEAGUE, TEAM, YEARS, command
from bot.engine.context import Context
from bot.lookup.listing import Listing, find_listing
from bot.lookup.question import understand
from bot.lookup.routing import mark_strange_subject
from bot.lookup.scope import with_own_team
from bot.parsing.query import SPLITS
from bot.parsing.scan import scan
from bot.replies import footnotes, pages, wording
from bot.replies.orders import Order, key_to, order_meant
from bot.replies.reply import Button, Cells, Reply, Table
from bot.replies.rows import download, team_rows
from core.season import Team

PARTS = SPLITS | {"years", "range", "point", "page", "top", "order", "ending", "when"}
ENDS = 7  # of a long list by luck, the first view shows this many from each end
OPTIONS = [LEAGUE, TEAM, YEARS]


class Ranking(NamedTuple):
    name: str  # the command's
    order: Order
    listing: Listing
    teams: list[Team]  # in order

    @property
    def by(self) -> str:
        """The order, where it isn't the command's own."""
        return "" if self.order.name == _usual_order(self.name) else f" by {self.order.name}"

    def described(self, team: Team) -> str:
        return self.listing.label(team, team.club.name)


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


def _usual_order(name: str) -> str:
    return "luck" if name == "luck" else "expected"


def _ranking(context: Context, name: str) -> Reply:
    scanned = scan(context.text, context.names, league_first=True)
    query = with_own_team(context, understand(context, mark_strange_subject(scanned), PARTS))
    listing = find_listing(context, query)
    scope = listing.scope
    league = scope.history.league
    order = order_meant(query.order, () if name == "luck" else query.topics, _usual_order(name))
    teams = sorted(listing.teams, key=order.merit, reverse=name != "worst")
    if name == "luck" and query.top and "unlucky" in query.topics:
        teams.reverse()
    ranking = Ranking(name, order, listing, teams)
    teams = teams[: query.top]

    again = f"{name} {listing.words}{ranking.by} {query.words({'top'})}"
    page = pages.page(list(enumerate(teams, 1)), query.page, again)
    shown = [_cells(ranking, place, team) for place, team in page.items]
    if order.name == "luck" and query.page is None and page.buttons:
        last = list(enumerate(teams, 1))[-ENDS:]
        shown = [*shown[:ENDS], ("", "…", "", ""), *(_cells(ranking, place, team) for place, team in last)]
        page = page._replace(notes=[], buttons=[Button("Whole list", f"{again} page 1")])
    table = Table(("#", "", "W-L", order.column), shown, left=2)

    notes = [*page.notes, *key_to(table.header), *listing.notes, *scope.stretch.notes]
    buttons = [*page.buttons, *listing.others]
    if len(scope.seasons) == 1:
        notes += footnotes.about_games(scope.seasons[0], *scope.franchises)
        buttons.append(Button("All time", f"{name} {league.key} all {query.words({'ending'})}{ranking.by}"))
    lines = [
        f"{team.club.name}: {wording.ordinal(place)} of {len(ranking.teams)}, at {team.record}."
        for place, team in enumerate(ranking.teams, 1)
        if team.club.franchise == listing.marked
    ]
    return Reply(
        f"{name.title()}{ranking.by} · {listing.title}",
        _headline(ranking),
        lines,
        table,
        notes=[*notes, *footnotes.about_league(scope.history)],
        buttons=buttons,
        csv=download(query.topics, f"{name} {listing.title}", team_rows(league, teams)),
        figures={"league": league.name, "order": order.name},
        rows=team_rows(league, teams),
        rests_on=scope.rests_on,
    )


def _cells(ranking: Ranking, place: int, team: Team) -> Cells:
    return str(place), ranking.listing.label(team, team.club.nickname), str(team.record), ranking.order.figure(team)


def _headline(ranking: Ranking) -> str:
    name, order, listing, teams = ranking
    scope, first = listing.scope, teams[0]
    among = listing.among + scope.stretch.clause
    judges_luck = order.name in ("luck", "expected")
    if judges_luck and len(scope.seasons) == 1 and _too_few(scope.history.league.enough, teams):
        return "That is too few games to tell luck from skill." if scope.stretch.words else footnotes.TOO_EARLY
    if order.name == "luck":
        if len(teams) == 1:
            return f"There is only one to rank: {ranking.described(first)} ({first.record}, {first.luck:+.1f} wins)."
        ends = [("Luckiest", max(teams, key=order.merit)), ("Unluckiest", min(teams, key=order.merit))]
        if name == "worst" or "unlucky" in scope.query.topics:
            ends.reverse()
        (end, team), (other_end, other) = ends
        return (
            f"{end}{among}: {ranking.described(team)} ({team.record}, {team.luck:+.1f} wins). "
            f"{other_end}: {ranking.described(other)} ({other.record}, {other.luck:+.1f})."
        )
    who = f"{ranking.described(first)} ({first.record})"
    if order.name == "expected":
        return f"{name.title()}{among}: {who}, who played like a {wording.pct(first.earned)} team."
    tied = [ranking.described(team) for team in teams[1:4] if order.merit(team) == order.merit(first)]
    level = f" Level with them: {wording.joined(tied)}." if tied else ""
    return f"{name.title()}{ranking.by}{among}: {who}, with {order.phrase.format(order.figure(first))}.{level}"


def _too_few(enough: int, teams: Sequence[Team]) -> bool:
    return max(team.record.contested for team in teams) < enough
