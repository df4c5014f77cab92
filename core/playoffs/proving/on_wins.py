"""Proofs on wins alone, which allow for the games that a team's rivals have left against each other.

A claim fails if enough rivals can cross at once. Each game between two of them goes the wrong way for one, and each
can stand only so much of that. Whether a set of rivals can share out their games is a maximum-flow problem, so sets
are grown a rival at a time, with augmenting paths.
"""

import operator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.playoffs.outcomes import WIN
from core.playoffs.proving.claims import Budget, Claim
from core.playoffs.slate import Indexes

MAX_RIVALS = 32  # that are searched through. With more in doubt, their games against each other are left out.


class Sharing(NamedTuple):
    """A set of rivals that all cross, and one way for their games against each other to allow it."""

    spare: dict[int, int]  # each one's slack that is still unused
    borne: dict[int, dict[int, int]]  # for each, how much goes the wrong way in its games with each of the others

    def joined_by(self, rival: int, slack: int, stakes: list[int]) -> "Sharing | None":
        """`stakes` is what is to be shared out between the newcomer and each of the others."""
        borne = {member: dict(shares) for member, shares in self.borne.items()}
        borne[rival] = {member: stakes[member] for member in self.spare if stakes[member]}
        joined = Sharing(self.spare | {rival: slack - sum(borne[rival].values())}, borne)
        while joined.spare[rival] < 0:
            if not joined._relieve(rival):
                return None
        return joined

    def _relieve(self, rival: int) -> bool:
        """Passes some of a rival's burden down a chain of opponents, to one that has slack to spare."""
        chains: list[list[tuple[int, int]]] = [[(rival, rival)]]
        seen = {rival}
        for chain in chains:
            _, last = chain[-1]
            if self.spare[last] > 0:
                self._pass_along(chain[1:])
                return True
            opponents = [other for other, share in self.borne[last].items() if share and other not in seen]
            seen.update(opponents)
            chains += ([*chain, (last, other)] for other in opponents)
        return False

    def _pass_along(self, chain: list[tuple[int, int]]) -> None:
        first, last = chain[0][0], chain[-1][1]
        amount = min(-self.spare[first], self.spare[last], *(self.borne[giver][taker] for giver, taker in chain))
        for giver, taker in chain:
            self.borne[giver][taker] -= amount
            self.borne[taker][giver] = self.borne[taker].get(giver, 0) + amount
        self.spare[first] += amount
        self.spare[last] -= amount


def may_fail(claim: Claim, budget: Budget, *, level_crosses: bool) -> bool:
    """False only if no ending has enough rivals cross. It is exact, unless the search has to be given up."""
    bounds = claim.bounds
    slack = claim.slack(level_crosses=level_crosses)
    rivals = claim.rivals
    cross_if_games_are_split = rivals[slack[rivals] >= bounds.even_share[rivals]]
    if claim.fails(claim.by_division(cross_if_games_are_split)):
        return True  # most claims are false in so ordinary an ending, and need no search
    able = rivals[slack[rivals] >= 0]
    if not claim.fails(claim.by_division(able)):
        return False
    doubtful = _doubtful(claim, able, slack)
    if len(doubtful) > MAX_RIVALS:
        return True
    sure = list(map(operator.sub, claim.by_division(able), claim.by_division(doubtful)))
    if claim.fails(sure):
        return True
    doubtful = doubtful[np.argsort(-slack[doubtful], kind="stable")]  # the likeliest to cross come first
    search = Search(
        claim,
        budget,
        division=bounds.slate.division[doubtful].tolist(),
        slack=(slack[doubtful] // bounds.step).tolist(),
        stakes=(bounds.meetings[np.ix_(doubtful, doubtful)] * (WIN // bounds.step)).tolist(),
    )
    return search.may_fail(Sharing({}, {}), sure, start=0)


def _doubtful(claim: Claim, able: Indexes, slack: Indexes) -> Indexes:
    """Leaves out the rivals that can let all their games with the rest go the wrong way, and so hinder nobody."""
    bounds = claim.bounds
    doubtful = able[slack[able] < (bounds.most - bounds.least)[able]]
    while 0 < len(doubtful) <= MAX_RIVALS:
        at_stake = WIN * bounds.meetings[np.ix_(doubtful, doubtful)].sum(axis=1)
        pressed = slack[doubtful] < at_stake
        if pressed.all():
            break
        doubtful = doubtful[pressed]
    return doubtful


@dataclass(frozen=True)
class Search:
    """Through the sets of doubtful rivals, who are numbered from 0. Amounts are in the least that a game can add."""

    claim: Claim
    budget: Budget
    division: list[int]
    slack: list[int]
    stakes: list[list[int]]

    def may_fail(self, sharing: Sharing, crossed: list[int], start: int) -> bool:
        """Whether the claim may fail once some of the rivals from `start` on have joined those who cross."""
        if self.claim.fails(crossed):
            return True
        at_most = self._with(crossed, self.division[start:])
        for rival, division in enumerate(self.division[start:], start):
            if not self.claim.fails(at_most):
                return False
            if not self.budget.spend(1 + len(sharing.spare)):
                return True
            joined = sharing.joined_by(rival, self.slack[rival], self.stakes[rival])
            if joined and self.may_fail(joined, self._with(crossed, [division]), rival + 1):
                return True
            at_most[division] -= 1
        return False

    @staticmethod
    def _with(counts: list[int], divisions: list[int]) -> list[int]:
        counts = counts.copy()
        for division in divisions:
            counts[division] += 1
        return counts
