"""How far a team is from another, from the top, or from a line of the table."""

from bot.commands.standings.table import table
from bot.commands.standings.view import is_past
from bot.engine.context import Context
from bot.lookup.places import Places, find_places
from bot.lookup.scope import Scope, group_of
from bot.replies import gaps, wording
from bot.replies.articles import nickname
from bot.replies.reply import Reply
from core.errors import Refusal
from core.standings import Standings
from core.team import Team


def gap(context: Context, scope: Scope, franchise: str, other: str | None) -> Reply:
    """Over the table that both teams are in."""
    places = find_places(context, scope.history, scope.stretch)
    scope = scope._replace(group=_table_meant(context, scope, places, franchise, other))
    teams = _in_order(scope, places)
    by_franchise = {team.club.franchise: team for team in teams}
    if franchise not in by_franchise or other not in (None, *by_franchise) or len(teams) < max(scope.query.nth or 0, 2):
        raise Refusal(f"I have no such gap in {scope.heading}.")
    team = by_franchise[franchise]
    rival = by_franchise[other] if other else _rival(scope, places, teams, team)
    return _reply(context, scope, places, teams, team, rival)


def below_a_place(context: Context, scope: Scope, place: int) -> Reply:
    """The gap between one place of a table and the next."""
    places = find_places(context, scope.history, scope.stretch)
    teams = _in_order(scope, places)
    if place >= len(teams):
        raise Refusal(f"{scope.title} has only {wording.count(len(teams), 'team')}.")
    return _reply(context, scope, places, teams, teams[place - 1], teams[place])


def _table_meant(
    context: Context, scope: Scope, places: Places | None, franchise: str, other: str | None
) -> tuple[str, ...]:
    """Where divisions count for nothing, fans go by the conference."""
    season = scope.seasons[0]
    if other:
        ours, theirs = (group_of(context, season.club(each)) for each in (franchise, other))
        return ours if ours == theirs else ours[:1] if ours[:1] == theirs[:1] else ()
    says_which = scope.query.group or "division" in scope.query.words({"topic"})
    is_beyond_a_division = (scope.query.nth or 0) > len(scope.teams)
    by_conference = scope.query.says("in conference") or (places and not (places.rules.by_division or says_which))
    return scope.group[:1] if by_conference or is_beyond_a_division else scope.group


def _rival(scope: Scope, places: Places | None, teams: list[Team], team: Team) -> Team:
    """The nearest team across the line asked about, which is the top unless another is named."""
    goal = scope.query.goal
    if goal in ("survival", "top_four") and not (places and goal in places.lines):
        raise Refusal(f"I know of no such line in {scope.heading}.")
    if place := scope.query.nth:
        if teams[place - 1] != team:
            return teams[place - 1]
        return teams[place] if place < len(teams) else teams[-2]
    line = places.lines.get(goal, 1) if places and goal else 1
    return teams[line] if teams.index(team) < line else teams[line - 1]


def _in_order(scope: Scope, places: Places | None) -> list[Team]:
    if len(scope.seasons) > 1:
        raise Refusal("A gap belongs to one season's table. Name the season.")
    teams = [places.teams[team.club.franchise] if places else team for team in scope.teams]
    return Standings.by_record(scope.history.league, teams).teams


def _reply(context: Context, scope: Scope, places: Places | None, teams: list[Team], team: Team, rival: Team) -> Reply:
    was = is_past(places) if places else not scope.seasons[0].running
    theirs, rivals = (wording.ordinal(teams.index(each) + 1) for each in (team, rival))
    ranks = f"They {'were' if was else 'are'} {theirs} in this table, and {nickname(rival.club)} {rivals}."
    reply = table(context, scope, places, None)
    reply.lines = [reply.headline, *reply.lines]
    reply.headline = f"{gaps.between(team, rival, is_past=was)} {ranks}"
    return reply
