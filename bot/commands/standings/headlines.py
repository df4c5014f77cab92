"""The headline of a table."""

from collections.abc import Sequence

from bot.commands.standings.marks import Marks
from bot.commands.standings.reasons import MOST_NAMED, are_level, level_with
from bot.lookup.places import Places
from bot.lookup.scope import Scope
from bot.replies import footnotes, wording
from bot.replies.articles import the
from bot.replies.orders import Order
from core.errors import Refusal
from core.season import Season
from core.standings import Standings
from core.team import Team


def by_order(scope: Scope, teams: Sequence[Team], order: Order) -> str:
    """For any order but the record's."""
    end, team = ("Last", teams[-1]) if scope.query.topics & {"worst", "unlucky"} else ("First", teams[0])
    figure = order.phrase.format(order.figure(team))
    return f"{end} by {order.words}{scope.stretch.clause}: {team.club.name}, with {figure}."


def last(scope: Scope, table: Standings) -> str:
    teams = table.level_with(len(table.teams) - 1)
    by = "points" if teams[0].record.scheme.by_points else "record"
    return f"Last by {by}{scope.stretch.clause}: {_names(teams)}, at {_shared_record(teams)}."


def best_record(scope: Scope, by_record: Standings, places: Places | None) -> str:
    leaders = by_record.level_with(0)
    top, latest = leaders[0], scope.seasons[-1]
    standing = wording.standing(top.record)
    best = "Most points" if top.record.scheme.by_points else "Best record"
    which = f"{scope.stretch.clause}{' so far' if latest.running and not latest.cutoff else ''}"
    if top.record.contested < scope.history.league.enough:
        tied = f" and {wording.count(len(leaders) - 1, 'other')}" if leaders[1:] else ""
        too_few = footnotes.too_few_games(in_a_stretch=bool(scope.stretch.words))
        return f"{best}{which}: {top.club.name}{tied}, {standing}. {too_few}"
    if len(leaders) == 1:
        return f"{best}{which}: {top.club.name}, {standing}.{played_best(by_record.teams, top)}"
    headline = f"Tied for the {best.lower()}{which}: {_names(leaders)}, at {_shared_record(leaders)}."
    is_a_race = len(scope.seasons) == 1 and not (scope.stretch.words or scope.query.games)
    if places or not is_a_race:
        return headline
    return f"{headline} I don't know the tiebreakers that apply, so I can't say who is first."


def division_leader(table: Standings, marks: Marks, season: Season) -> str | None:
    """Who won or leads a division, where that is known."""
    top = next((team for team in table.teams if marks.won_division(team)), None)
    if top is None and not (table.place_of and len(table.sharing(0)) == 1):
        return None
    clinched, lead = ("had clinched", "led") if season.cutoff else ("have clinched", "lead")
    so_far = clinched if top else lead
    did = so_far if season.running else "won"
    top = top or table.teams[0]
    is_level = any(are_level(top, other) for other in table.teams if other is not top)
    how = ", on a tiebreaker" if is_level and table.place_of else ""
    return f"{the(top.club, opening=True)} {did} the {top.club.group_name}, at {wording.standing(top.record)}{how}."


def first_on_a_tiebreaker(table: Standings) -> str | None:
    top, *others = table.teams
    level = level_with(top, others)
    if not level or len(table.sharing(0)) > 1:
        return None
    return f"First: {top.club.name}, at {top.record}, on a tiebreaker over {_names(level)}."


def their_rank(table: Standings, franchise: str | None, by: str, clause: str = "") -> list[str]:
    """Where that team is in the table, if it is there."""
    for at, team in enumerate(table.teams):
        if team.club.franchise == franchise:
            tied = "tied for " if len(table.sharing(at)) > 1 else ""
            rank = f"{tied}{wording.ordinal(table.rank_at(at))} of {len(table.teams)}"
            return [f"{team.club.name}: {rank} {by}, at {wording.standing(team.record)}{clause}."]
    return []


def in_place(table: Standings, place: int, order: Order, scope: Scope) -> str:
    if place > len(table.teams):
        raise Refusal(f"{scope.title} has only {wording.count(len(table.teams), 'team')}.")
    teams = [table.teams[at] for at in range(len(table.teams)) if table.rank_at(at) == table.rank_at(place - 1)]
    by = "" if order.name == "record" else f" by {order.words}"
    return f"{wording.ordinal(place)}{by}{scope.stretch.clause}: {_names(teams)}, at {_shared_record(teams)}."


def real_rank(table: Standings, franchise: str) -> str:
    """What follows a sentence about where a team should be."""
    for at, team in enumerate(table.teams):
        if team.club.franchise == franchise:
            return f" The real table has {the(team.club)} {wording.ordinal(table.rank_at(at))}."
    return ""


def played_best(teams: Sequence[Team], top: Team) -> str:
    """What follows a sentence about the team on top."""
    played = [team for team in teams if team.record.contested]
    if len(played) < 2:
        return ""
    best = max(played, key=lambda team: team.earned)
    return " They played the best, too." if best == top else f" Played the best: {best.club.name}."


def _names(teams: Sequence[Team]) -> str:
    return wording.joined(team.club.name for team in teams) if len(teams) <= MOST_NAMED else f"{len(teams)} teams"


def _shared_record(teams: Sequence[Team]) -> str:
    """5-7 and 4-6-2 are level, but only their percentage is the same."""
    record = teams[0].record
    if all(wording.standing(team.record) == wording.standing(record) for team in teams):
        return wording.standing(record)
    return wording.count(record.points, "point") if record.scheme.by_points else wording.pct(record.pct)
