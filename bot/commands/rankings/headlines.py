"""The headline of a list of teams."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from bot.commands.rankings.own_orders import COUNTS
from bot.lookup.endings import CHAMPIONS, TOP_OF_THE_NHL, Filter, title_named, title_of
from bot.lookup.listing import Listing
from bot.lookup.scope import by_franchise
from bot.lookup.seasons import ends_the_next_year
from bot.parsing.values import EVER
from bot.replies import card, footnotes, wording
from bot.replies.articles import in_season, several, the
from bot.replies.endings import ending
from bot.replies.orders import Order
from core.errors import Refusal
from core.history import History
from core.team import Team

MOST_NAMED = 16  # teams in a headline
MOST_OF_EACH = 8
MOST_LEVEL = 3
MOST_LUCKY = 6  # teams named for having so much luck


def _named(listing: Listing, team: Team) -> str:
    return listing.label(team, team.club.name)


def _among(listing: Listing) -> str:
    """What follows a superlative: "of the champions at home"."""
    teams = f" of the {listing.kept.teams}" if listing.kept else ""
    return teams + listing.scope.stretch.clause


def ranked(listing: Listing, teams: Sequence[Team], order: Order, end: str) -> str:
    """`end` is the end of the order that the list starts from: best or worst."""
    scope, first = listing.scope, teams[0]
    among = _among(listing)
    most_played = max(team.record.contested for team in teams)
    if order.name in ("luck", "expected") and len(scope.seasons) == 1 and most_played < scope.history.league.enough:
        return footnotes.too_few_games(in_a_stretch=bool(scope.stretch.words))
    if order.name == "luck":
        unluckiest_first = end == "worst" or "unlucky" in scope.query.topics
        headline = _by_luck(listing, teams, among, unluckiest_first=unluckiest_first)
        return headline + _luck_in_all(listing, unluckiest=unluckiest_first)
    who = f"{_named(listing, first)} ({first.record})"
    level = _level_with_the_first(listing, teams, order)
    if order.name == "expected":
        in_full = first.record.scheme.by_points or "wins" in scope.query.words({"topic", "order"})
        like = card.earned_record(first) if in_full else f"a {wording.pct(first.earned)}"
        return f"{end.title()}{among}: {who}, who played like {like} team.{level}"
    figure = order.phrase.format(order.figure(first))
    if order.name in ("scored", "allowed"):
        in_all = first.record.scored if order.name == "scored" else first.record.allowed
        figure += f" ({wording.number(in_all)} in all)"
    if order.name == "count":
        return f"{'Most' if end == 'best' else 'Fewest'}: {first.club.name}, who {figure}.{level}"
    if heading := _own_heading(listing, order, is_best=end == "best"):
        return f"{heading}{among}: {who}, with {figure}.{level}"
    return f"{end.title()}{among} by {order.words}: {who}, with {figure}.{level}{_added_up(listing, order, end)}"


def _level_with_the_first(listing: Listing, teams: Sequence[Team], order: Order) -> str:
    first = order.merit(teams[0])
    level = takewhile(lambda team: math.isclose(order.merit(team), first), teams[1:])
    names = [_named(listing, team) for team in level]
    if len(names) > MOST_LEVEL:
        names = [f"{len(names)} others"]
    return f" Level with them: {wording.joined(names)}." if names else ""


def _own_heading(listing: Listing, order: Order, *, is_best: bool) -> str | None:
    """For an order whose ends are not the best and the worst."""
    if order.name == "schedule":
        return "Hardest schedule" if is_best else "Easiest schedule"
    if order.name in COUNTS:
        return f"Most {order.name}" if is_best else f"Fewest {order.name}"
    if order.name == "allowed" and listing.scope.history.league.fantasy:  # where nobody has a defense
        return "Fewest points against" if is_best else "Most points against"
    return None


def _added_up(listing: Listing, order: Order, end: str) -> str:
    """The most wins "of all time" may be one season's, or those of a franchise over all of its seasons."""
    query, league = listing.scope.query, listing.scope.history.league
    is_of_one_season = query.says("season", "seasons", "year", "in season", "single season", "in single season")
    if not listing.by_season or listing.club or listing.kept or is_of_one_season or query.stretch_words:
        return ""
    is_the_most = (order.name, end) in (("wins", "best"), ("losses", "worst"), ("total scored", "best"))
    if not (is_the_most or (order.name == "record" and not league.professional)):
        return ""
    team = (max if end == "best" else min)(by_franchise(listing.teams), key=order.merit)
    return f" Over all those seasons: {team.club.name}, with {order.phrase.format(order.figure(team))}."


def nth(listing: Listing, teams: Sequence[Team], order: Order, name: str) -> str:
    """For "the second best". `name` is the command's, and `teams` are in the list's order."""
    query = listing.scope.query
    place = query.nth or 1
    if place > len(teams):
        raise Refusal(f"That list has only {wording.count(len(teams), 'team')}.")
    team = teams[place - 1]
    end = _superlative(listing, order, name)
    who = f"{_named(listing, team)} ({team.record}), with {order.phrase.format(order.figure(team))}"
    return f"{wording.ordinal(place)} {end}{_among(listing)}: {who}. First: {_named(listing, teams[0])}."


def first_of_each(listing: Listing, teams: Sequence[Team], order: Order, name: str, each: str) -> str:
    """`each` is season, division or conference."""
    told = "; ".join(f"{_named(listing, team)} ({order.figure(team)})" for team in teams[:MOST_OF_EACH])
    more = "; and so on below" if len(teams) > MOST_OF_EACH else ""
    return f"The {_superlative(listing, order, name)} of each {each}: {told}{more}."


def _superlative(listing: Listing, order: Order, name: str) -> str:
    if order.name != "luck":
        return f"{name} by {order.words}"
    return "unluckiest" if name == "worst" or "unlucky" in listing.scope.query.topics else "luckiest"


def _by_luck(listing: Listing, teams: Sequence[Team], among: str, *, unluckiest_first: bool) -> str:
    def told(team: Team, unit: str) -> str:
        return f"{_named(listing, team)} ({team.record}, {wording.signed(team.luck)}{unit})."

    unit = f" {teams[0].record.scheme.noun}s"
    if len(teams) == 1:
        verdict = card.verdict(listing.scope.history.league, teams[0], listing.scope.stretch.clause)
        return f"{_named(listing, teams[0])}: {verdict}"
    luckiest, unluckiest = max(teams, key=lambda team: team.luck), min(teams, key=lambda team: team.luck)
    if unluckiest_first:
        return f"Unluckiest{among}: {told(unluckiest, unit)} Luckiest: {told(luckiest, '')}"
    return f"Luckiest{among}: {told(luckiest, unit)} Unluckiest: {told(unluckiest, '')}"


def with_so_much_luck(listing: Listing, teams: Sequence[Team], least: int) -> str:
    kind, sign = ("bad luck", -1) if "unlucky" in listing.scope.query.topics else ("luck", 1)
    in_wins = "wins" in listing.scope.query.said["least_luck"]  # though the table may go by points
    named = [_named(listing, team) for team in teams if sign * (team.luck_in_wins if in_wins else team.luck) >= least]
    who = wording.count(len(named), "team") if len(named) > MOST_LUCKY else wording.joined(named or ["nobody"])
    nouns = "wins" if in_wins else teams[0].record.scheme.nouns
    return f"With {least} or more {nouns} of {kind}: {who}."


def how_many_were_lucky(listing: Listing, teams: Sequence[Team]) -> str:
    sign, did = (-1, "worse") if "unlucky" in listing.scope.query.topics else (1, "better")
    return f"{sum(sign * team.luck > 0 for team in teams):,} of {len(teams):,} did {did} than expected."


def _luck_in_all(listing: Listing, *, unluckiest: bool) -> str:
    """The luckiest team of a span of years may be one season's, or the franchise whose seasons add up to the most."""
    is_of_all_time = listing.scope.query.years in (None, EVER) and listing.scope.history.league.professional
    if not listing.by_season or listing.club or listing.kept or is_of_all_time:
        return ""
    luck: dict[str, float] = defaultdict(float)
    for team in listing.teams:
        luck[team.club.franchise] += team.luck
    franchise = (min if unluckiest else max)(luck, key=luck.__getitem__)
    club = next(team.club for team in reversed(listing.teams) if team.club.franchise == franchise)
    superlative = "Unluckiest" if unluckiest else "Luckiest"
    return f" {superlative} over all those seasons: {club.name} ({wording.signed(luck[franchise])})."


def deed(listing: Listing, kept: Filter) -> str:
    """What the teams on the list did, such as "won the Super Bowl"."""
    scope = listing.scope
    return kept.did.format(title_named(scope.history.league, scope.query) or "title")


def by_ending(listing: Listing, kept: Filter, teams: Sequence[Team]) -> str:
    """For a list that is asked for, and not ranked: who won, or how often. It starts with the latest."""
    scope, did = listing.scope, deed(listing, kept)
    history, span = scope.history, wording.span(scope.seasons)
    if listing.club and not teams:
        return f"In {span} there is no season in which {the(listing.club)} {did}."
    if listing.club:
        latest = history.seasons[teams[0].season].label
        return f"In {span} {the(listing.club)} {did} {wording.count(len(teams), 'time')}, most recently in {latest}."
    if not teams:
        if did.startswith("never "):
            return f"In {scope.title}, every team {did.removeprefix('never ')} at least once."
        return f"In {scope.title}, nobody {did.replace('were ', 'was ')}."
    if kept is TOP_OF_THE_NHL and len(scope.seasons) == 1:
        return f"{in_season(teams[0].club, span, opening=True)} {did}, at {wording.standing(teams[0].record)}."
    if len(teams) == len(scope.seasons) == 1 and scope.query.topics & {"strong", "deserved", "expected"}:
        verdict, rank = card.verdict(history.league, teams[0]), card.rank_by_merit(scope.seasons[0], teams[0])
        return f"{_ended(history, teams[0])} In the regular season: {verdict} {rank}"
    if len(scope.seasons) == 1 and len(teams) <= 2 and not scope.query.balances:
        return " ".join(_ended(history, team) for team in teams)
    if not listing.by_season and len(teams) <= MOST_NAMED:
        return f"In {scope.title}, {len(teams)} {did}: {several([team.club for team in teams])}."
    latest = f" The latest: {_named(listing, teams[0])}." if listing.by_season else ""
    return f"In {scope.title}, {wording.count(len(teams), 'team')} {did}.{latest}"


def _ended(history: History, team: Team) -> str:
    season = history.seasons[team.season]
    whole = season.teams[team.club.franchise]
    return f"{in_season(team.club, season.label, opening=True)} ({whole.record}) {ending(history.league, whole)}."


def about_champions(listing: Listing, histories: Iterable[History]) -> list[str]:
    """How good the champion was, and who else "who won in 2016?" may mean, in another league or early in that year."""
    scope, query = listing.scope, listing.scope.query
    if listing.kept is not CHAMPIONS or len(scope.seasons) > 1 or query.group:
        return []
    season, league = scope.seasons[0], scope.history.league
    year = season.year
    lines = [card.rank_by_merit(season, listing.teams[0])] if len(listing.teams) == 1 else []
    if query.years and not query.league:
        others = [history for history in histories if history is not scope.history]
        lines += [_ended(history, team) for history in others for team in _champions(history, year)]
    if ends_the_next_year(league) and str(year) in query.said.get("years", ""):
        lines += [
            f"The {league.title} played early in {year} went to {in_season(team.club, str(year - 1))}."
            for team in _champions(scope.history, year - 1)
            if title_of(league, team) == league.title
        ]
    return lines


def _champions(history: History, year: int) -> list[Team]:
    return [team for team in history.played[year].ranked if team.postseason.champion] if year in history.played else []
