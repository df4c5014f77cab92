"""Adding results up to records, for all of a season's teams at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.formulas import Floats
from core.league import League
from core.record import NO_GAMES, Record
from core.scheme import Scheme


class SideResults(NamedTuple):
    """Each array has an entry for each side of a game that counts."""

    team: NDArray[np.intp]  # an index into the teams
    won: Floats  # 1, 0.5 or 0
    scored: Floats  # NaN in a forfeit
    allowed: Floats
    overtime: NDArray[np.bool_]


def records_of(league: League, scheme: Scheme, teams: Sequence[str], sides: SideResults) -> dict[str, Record]:
    size, forfeited = len(teams), np.isnan(sides.scored)
    outcome = (sides.won * 2).astype(np.intp)  # 0 for a loss, 1 for a tie and 2 for a win
    cell = sides.team * 3 + outcome

    def outcomes(among: NDArray[np.bool_]) -> list[list[int]]:
        """Each team's losses, ties and wins."""
        counts: list[list[int]] = np.bincount(cell[among], minlength=size * 3).reshape(size, 3).tolist()
        return counts

    def totals(scores: Floats) -> list[float]:
        sums: list[float] = np.bincount(sides.team, np.where(forfeited, 0, scores), size).round(6).tolist()
        return sums  # rounded, because sums of decimals drift

    contested, forfeits = outcomes(~forfeited), outcomes(forfeited)
    scored, allowed = totals(sides.scored), totals(sides.allowed)
    in_overtime = outcomes(sides.overtime & ~forfeited) if scheme.by_points else []

    def record(at: int) -> Record:
        plain = _record(league, contested[at], forfeits[at], scored[at], allowed[at])
        if not scheme.by_points:
            return plain
        lost, _, won = in_overtime[at]
        return plain._replace(overtime_wins=won, overtime_losses=lost).under(scheme)

    having_games: list[int] = np.bincount(sides.team).nonzero()[0].tolist()
    no_games = NO_GAMES.under(scheme) if scheme.by_points else NO_GAMES
    return dict.fromkeys(teams, no_games) | {teams[at]: record(at) for at in having_games}


def _record(league: League, contested: list[int], forfeited: list[int], scored: float, allowed: float) -> Record:
    """Each list is a team's losses, ties and wins."""
    losses, tied, wins = contested
    forfeit_losses, forfeit_ties, forfeit_wins = forfeited
    ties, no_decisions = league.split_ties(tied + forfeit_ties)
    return Record(
        wins=wins + forfeit_wins,
        losses=losses + forfeit_losses,
        ties=ties,
        scored=scored,
        allowed=allowed,
        no_decisions=no_decisions,
        forfeit_wins=forfeit_wins,
        forfeit_losses=forfeit_losses,
        forfeit_ties=min(forfeit_ties, ties),
    )
