"""Which team and league a question about the race means, where it may name them only in its scenario."""

from bot.engine.context import Context
from bot.lookup.choice import favorite
from bot.lookup.matches import leagues_of, leagues_today
from bot.lookup.scope import with_own_team
from bot.parsing.query import Query
from core.errors import Refusal


def with_whose_race(context: Context, query: Query, *, needs_team: bool = False) -> Query:
    """A scenario's teams say which league is meant. Its first is the question's own only if there is no other."""
    query = with_own_team(context, query)
    named = [each.team or each.opponent for each in query.scenario if each.team or each.opponent]
    leagues = set.intersection(*map(leagues_of, named)) if named else set()
    if any(each.games == "rest" for each in query.scenario) and context.default_league not in leagues:
        leagues = _nearest_its_end(context, leagues)
    is_of_many = query.league or query.group or "who" in query.topics
    says_they = any(not each.team for each in query.scenario) or "they" in query.topics
    if not query.teams and (needs_team or says_they or not is_of_many):
        first = query.scenario[0].team if query.scenario else ()
        own = favorite(context)
        own_leagues = leagues_of(own) if own else set()
        in_the_league = all(query.league in (None, key) for key in own_leagues)
        fits = own and in_the_league and (own_leagues <= leagues or not named)
        is_the_first = first and says_they and "we" not in query.topics
        query = query._replace(teams=own if fits and not is_the_first else first)
    if needs_team and not query.teams:
        raise Refusal("Which team? Name one, or set yours once with `!favorite NYY`.")
    if len(leagues) == 1 and not query.league and (not query.teams or _plays_in(query, leagues)):
        return query._replace(league=min(leagues))
    return query


def _nearest_its_end(context: Context, leagues: set[str]) -> set[str]:
    """Fans speak of winning out where few games are left."""
    seasons = [history.latest for key, history in context.professional.items() if key in leagues]
    running = [season for season in seasons if season.running and season.ranked]
    if len(running) < 2 or not leagues.isdisjoint(context.outlines):
        return leagues
    return {min(running, key=lambda season: season.length - season.ranked[0].record.games).league.key}


def _plays_in(query: Query, leagues: set[str]) -> bool:
    return not leagues.isdisjoint(leagues_today(query.teams))
