"""Who keeps a name that teams of several leagues share, where one of those leagues gives way."""

from bot.engine.context import Context
from bot.lookup.matches import Match, Naming
from bot.parsing.query import LAST_YEAR, RACE, Query
from bot.parsing.values import THIS, Years
from data.names import TeamKey, Uses, gives_way


def has_first_claim(context: Context, query: Query, team: TeamKey) -> bool:
    """Whether the team need not give way. A word of one sport, such as "points", takes that from the others' teams."""
    key, _ = team
    if key not in context.professional:
        return True
    if query.unit and not context.professional[key].league.counts(query.unit):
        return False
    return not gives_way(key) or key == context.default_league or team == context.state.settings.team


def foremost(context: Context, query: Query, uses: Uses) -> list[TeamKey]:
    """The teams that a name may mean today, less those that give way to another of them."""
    teams = [team for team in uses if query.league in (None, team[0])]
    claiming = [team for team in teams if uses[team].today and has_first_claim(context, query, team)]
    has_server_team = any(key in context.outlines for key, _ in claiming)
    chosen = [team for team in claiming if gives_way(team[0])]
    if has_server_team or (claiming and not chosen):
        return [team for team in teams if not gives_way(team[0])]
    return chosen or [team for team in teams if uses[team].today] or teams


def sole_server_team(context: Context, teams: list[TeamKey]) -> TeamKey | None:
    """The only one, if it is of a server's league. It may have fixtures and no score yet, and so no season to match."""
    if len(teams) != 1:
        return None
    league, _ = teams[0]
    return teams[0] if league in context.outlines else None


def heirs_league(query: Query, ours: Uses, theirs: Uses) -> str | None:
    """The league in which two teams both still bear their names, if it gives way and in no other they do.

    The Jets against the Oilers are Winnipeg and Edmonton, but in a year before those two played.
    """
    years = query.years
    year = years.last if isinstance(years, Years) and not years.short else LAST_YEAR

    def bearing(uses: Uses) -> set[str]:
        firsts = [(key, min(use.years, default=0)) for (key, _), use in uses.items() if use.today]
        return {key for key, first in firsts if first <= year or not gives_way(key)}

    shared = bearing(ours) & bearing(theirs)
    return min(shared) if len(shared) == 1 and gives_way(min(shared)) else None


def by_claim(context: Context, query: Query, matches: list[Match], uses: Uses) -> list[Match]:
    """A team of a league that gives way comes first only if no other played, or the others have dropped its name."""
    if len(matches) == 1 or not any(gives_way(match.history.league.key) for match in matches):
        return matches
    first = [match for match in matches if has_first_claim(context, query, match.key)]
    if _is_out_of_season(context, query, first):
        return sorted(matches, key=lambda match: not (match.played and match.history.league.calendar.crosses_new_year))
    if _has_no_race_on(context, query, first) and (racing := _racing(matches, uses)):
        return racing + [match for match in matches if match not in racing]
    if not (first and first[0].played):
        return matches
    yielding = [match for match in matches if not has_first_claim(context, query, match.key)]
    first = _servers_own_first(context, first)
    best = first[0]
    place = best.team.club.place.lower()
    is_a_place = all(not mention.meaning.nickname or mention.text.lower() == place for mention in query.teams)
    was_its_place = is_a_place and best.naming == Naming.IN_USE and not best.outdated  # as MON was in 1994
    is_still_borne = any(match.played and uses[match.key].today for match in first)
    if best.history.league.gives_way or was_its_place or is_still_borne:
        return first + yielding
    heirs = [match for match in yielding if match.played and uses[match.key].today]
    return heirs + first + [match for match in yielding if match not in heirs]


def _is_out_of_season(context: Context, query: Query, claiming: list[Match]) -> bool:
    """No baseball season is written across two years, so the Rangers of 2010-11 are New York's."""
    if not query.typed_as_winter:
        return False
    leagues = [match.history.league for match in claiming]
    are_of_summer = all(league.professional and not league.calendar.crosses_new_year for league in leagues)
    return are_of_summer and not _is_chosen(context, claiming)


def _has_no_race_on(context: Context, query: Query, claiming: list[Match]) -> bool:
    """In January, the Rangers whose playoff odds are asked for are New York's."""
    is_of_the_race = context.request.command in ("odds", "root") or not RACE.isdisjoint(query.said)
    is_of_the_race |= context.request.command == "need" and query.relative is not None
    is_of_now = query.years == THIS or not query.names_a_season
    are_idle = all(match.history.league.professional and not match.history.latest.running for match in claiming)
    return is_of_the_race and is_of_now and are_idle and not _is_chosen(context, claiming)


def _racing(matches: list[Match], uses: Uses) -> list[Match]:
    return [match for match in matches if match.played and match.season.running and uses[match.key].today]


def _is_chosen(context: Context, matches: list[Match]) -> bool:
    """By the server, as its team or its default league."""
    ours = context.state.settings.team
    return any(match.key == ours or match.history.league.key == context.default_league for match in matches)


def _servers_own_first(context: Context, matches: list[Match]) -> list[Match]:
    """A server league's teams go before one that gives way, and otherwise the server's own team may lead."""
    leader_gives_way = gives_way(matches[0].history.league.key)
    of_the_server = [match for match in matches if match.played and match.history.league.key in context.outlines]
    if of_the_server and leader_gives_way:
        return sorted(matches, key=lambda match: match not in of_the_server)
    ours = context.state.settings.team
    if ours and gives_way(ours[0]) != leader_gives_way:
        return sorted(matches, key=lambda match: not (match.played and match.key == ours))
    return matches
