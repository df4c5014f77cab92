"""A way in which some coming games clinch a goal for a team, or put it out of reach."""

from collections.abc import Sequence
from typing import NamedTuple

from core.game import Game
from core.games import Cutoff
from core.playoffs.clinching import proofs
from core.playoffs.odds import Odds
from core.playoffs.scenario import Condition, Scenario
from core.rules.formats import Goal
from core.season import Season


class Threat(NamedTuple):
    """Compared field by field: a team gains most when the greater threat loses."""

    is_another_team: bool
    is_a_rival: bool  # for the same places
    doubt: float  # about that side's own fate


def a_way(
    season: Season, cutoff: Cutoff | None, odds: Odds, rows: Sequence[int], team: str, goal: Goal, *, clinching: bool
) -> Scenario | None:
    """Results that are proved to settle it, none of which can be spared. The team's own come first.

    Only the likeliest set of results is tried, so there may be other ways, even where this finds none.
    """

    def settles(results: Sequence[Condition]) -> bool:
        return proofs(season, cutoff, tuple(results), frozenset({team}))[team].get(goal) is clinching

    def threat(side: str) -> Threat:
        ours, theirs = season.teams[team].club, season.teams[side].club
        is_a_rival = theirs.group == ours.group if goal == "division" else theirs.conference == ours.conference
        chance = odds.chances[side][goal]
        return Threat(is_another_team=side != team, is_a_rival=is_a_rival, doubt=chance * (1 - chance))

    def result(row: int, game: Game) -> Condition:
        helpful, harmful = sorted(game.teams, key=threat)
        if helpful == team:
            return Condition(team, (row,), wins=int(clinching))
        return Condition(harmful, (row,), wins=int(not clinching))

    games = season.all_games()
    needed = [result(row, games[row]) for row in rows]
    if not settles(needed):
        return None
    own = [each for each in needed if each.team == team]
    if settles(own):
        needed = own
    for each in sorted(needed, key=lambda each: (each.team == team, threat(each.team))):
        without = [other for other in needed if other != each]
        needed = without if settles(without) else needed
    return tuple(sorted(needed, key=lambda each: each.team != team))
