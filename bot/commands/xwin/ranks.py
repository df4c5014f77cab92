"""Where a team stands in its season, its franchise and its league's history."""

from functools import partial

from bot.lookup.endings import ending_meant
from bot.lookup.leagues import group_name, within
from bot.lookup.table_points import topics_in
from bot.lookup.teams import Found
from bot.parsing.query import SCORING, Query
from bot.replies import wording
from bot.replies.orders import ORDERS, Order, order_meant
from core.team import Team, combined


def ranks(found: Found, query: Query) -> str:
    """For "are they the best ever?": where the team stands in its season, and among all of them."""
    history = found.match.history
    asked = "expected" if "deserved" in query.topics else None
    order = order_meant(asked, topics_in(history.league, query), "expected", history.league.scheme)
    of_all_time = {"standings", "all"} <= query.topics and not query.topics & {"now", "list", *SCORING}
    if ("franchises" in query.topics or of_all_time) and not query.names_a_season:
        return _rank_among_franchises(found, order, from_the_bottom=bool(query.topics & {"worst", "unlucky"}))
    from_the_bottom = bool(query.topics & {"worst", "bad"}) or (order.name == "luck" and found.team.luck < 0)
    rank_among = partial(_rank, found.team, order=order, from_the_bottom=from_the_bottom)
    first = min(history.league.modern_since, found.season.year)
    seasons = [each for each in history.played.values() if each.year >= first]
    ever = [team for season in seasons if not season.running or season is found.season for team in season.ranked]
    if (kept := ending_meant(query)) and kept.passes(found.team.postseason):
        alike = [team for team in ever if kept.passes(team.postseason)]
        return f"By {order.words}: {rank_among(alike)} {kept.teams} since {seasons[0].label}."
    own = list(history.franchises[found.match.franchise].values())
    rivals = [team for team in found.season.ranked if within(team.club, query.group)]
    where = f" in the {group_name(query.group)}" if query.group else ""
    told = f"{rank_among(rivals)}{where} that season, {rank_among(own)} for the franchise, and {rank_among(ever)}"
    return f"{_on_the_contrary(found.team, query)}By {order.words}: {told} since {seasons[0].label}."


def on_each_side(found: Found) -> str:
    """Where their offense and their defense stand in that season."""
    offense, defense = (
        _rank(found.team, found.season.ranked, order=ORDERS[name], from_the_bottom=False)
        for name in ("scored", "allowed")
    )
    return f"Their offense ranks {offense}, and their defense {defense}."


def _on_the_contrary(team: Team, query: Query) -> str:
    """A rank by luck counts from the team's own end, which may not be the one asked about."""
    if not query.topics >= {"luck", "list"} or ("unlucky" in query.topics) == (team.luck < 0):
        return ""
    return "They were unlucky, not lucky. " if team.luck < 0 else "They were lucky, not unlucky. "


def _rank(ours: Team, teams: list[Team], *, order: Order, from_the_bottom: bool) -> str:
    own, merits = order.merit(ours), list(map(order.merit, teams))
    ahead = sum(merit < own if from_the_bottom else merit > own for merit in merits)
    tied = "tied for " if merits.count(own) > 1 else ""
    return f"{tied}{wording.ordinal(ahead + 1)}{' from the bottom' if from_the_bottom else ''} of {len(teams):,}"


def _rank_among_franchises(found: Found, order: Order, *, from_the_bottom: bool) -> str:
    history = found.match.history
    wholes = {name: combined(list(seasons.values())) for name, seasons in history.franchises.items()}
    of_today = [team for name, team in wholes.items() if name in history.latest.teams and team.record.contested]
    ours = wholes[found.match.franchise]
    rank = _rank(ours, of_today, order=order, from_the_bottom=from_the_bottom)
    figure = order.phrase.format(order.figure(ours))
    return f"By {order.words} over all their seasons: {rank} franchises, with {figure}."
