"""Proofs for a claim that only a tie can break: every ending with such a tie is ranked by the league's own steps.

The early steps look only at the level teams' own games, so they give one answer however the free games go. An ending
that comes down to a later step counts against the claim, unless that step too can be shown to give one answer.
"""

from dataclasses import replace

import numpy as np

from core.playoffs.outcomes import WIN, Halves, Outcomes
from core.playoffs.proving.claims import Budget, Claim
from core.playoffs.proving.close_endings import FREE, MAX_ENDINGS, close_endings
from core.playoffs.ranking import Parting
from core.playoffs.seeding import Seeding, seed
from core.playoffs.slate import Slate
from core.playoffs.tiebreaks import STEPS
from core.playoffs.ties import Mask, Ties
from core.rules.formats import BY_CHANCE, Step

SAMPLE = 32  # endings that are ranked first, since a false claim usually fails in one of them
OVERHEAD = 300  # ranking costs this many endings' worth before it begins
LISTING = 4000  # what listing a claim's endings costs, for each team
ROUNDING = 1e-5  # more than can build up in a sum of single-precision percentages

# The steps that depend on nothing but the level teams' own results, and on who finishes ahead of them.
OWN_RESULTS: tuple[Step, ...] = (
    *("head_to_head", "sweep", "division_order", "division_winner"),
    *("division_record", "shared_division_record", "conference_record", "common_games", "four_common_games"),
    *("late_conference_games", "late_division_games", "games_over_500", "points_among_them"),
)
# Those that depend on other teams' results too. The rest need scores, or go by chance.
ALL_RESULTS: tuple[Step, ...] = (
    *("strength_of_victory", "strength_of_schedule"),
    *("own_contenders", "other_contenders", "winning_teams"),
)


def holds_when_level(claim: Claim, budget: Budget) -> bool:
    """For a claim that holds unless rivals finish level with its team."""
    bounds, slate = claim.bounds, claim.bounds.slate
    if bounds.runs or bounds.vague[claim.team]:
        return False
    if not len(slate.open):
        only_ending = close_endings(claim)
        return only_ending is not None and _holds_in(claim, only_ending, bounds.final_table, budget)
    if budget.left < _cost(slate, SAMPLE) or not budget.spend(LISTING * len(slate.teams)):
        return False
    endings = close_endings(claim)
    if endings is None:
        return False
    count = endings.shape[1]
    if not count:
        return True
    batches = [endings[:, :: count // SAMPLE], endings] if count > OVERHEAD else [endings]
    return all(
        budget.spend(_cost(slate, batch.shape[1])) and _holds_in(claim, batch, _ranked(slate, batch), budget)
        for batch in batches
    )


def _cost(slate: Slate, endings: int) -> int:
    """Ranking compares each team with each other of its conference."""
    return (endings + OVERHEAD) * sum(len(members) ** 2 for members in slate.conferences)


def _ranked(slate: Slate, endings: Halves) -> Seeding:
    """With every free game going to the visitors."""
    return seed(Outcomes(slate, np.where(endings == FREE, 0, endings).astype(np.uint8)), np.random.default_rng(0))


def _holds_in(claim: Claim, endings: Halves, seeding: Seeding, budget: Budget) -> bool:
    """Whether the claim holds in each ending, by steps that no free game, score or coin could turn."""
    if claim.fails_in(seeding):
        return False
    partings = (_bearing_on(claim, each, seeding) for each in seeding.partings if each.step not in OWN_RESULTS)
    return all(_is_certain(claim, parting, endings == FREE, budget) for parting in partings if len(parting.ties))


def _bearing_on(claim: Claim, parting: Parting, seeding: Seeding) -> Parting:
    """Only the ties that are at the team's own record, and which could move it.

    Once its division has given it a place, only that division's own ties can.
    """
    step, ties, values = parting
    slate, pct, team = claim.bounds.slate, ties.outcomes.pct, claim.team
    first = ties.teams[0]
    same_record = pct[first, ties.season] == pct[team, ties.season]
    level = same_record & (slate.conference[first] == slate.conference[team])
    bears = (seeding.division_place[team, ties.season] >= claim.quota.by_division) & (claim.quota.wild > 0)
    is_by_place_alone = slate.is_one_table and not claim.quota.by_division
    if ties.division_place is None and not is_by_place_alone:
        bears |= slate.division[first] == slate.division[team]
    else:
        bears &= _may_move(claim, ties)
    kept = np.flatnonzero(level & bears)
    return Parting(step, ties.only(kept), values[:, kept])


def _may_move(claim: Claim, ties: Ties) -> Mask:
    """Whether each tie in the conference, at the team's record, could carry it over the quota's line."""
    rules, places = claim.bounds.slate.rules, claim.quota.places
    if rules.top_seeds:  # who takes one of those changes who is left in every other tie
        return np.ones(len(ties), bool)
    is_in_it: Mask = np.asarray((ties.teams == claim.team).any(axis=0))
    if rules.conference_ties.one_at_a_time:  # a team that is left out of it comes after its winner
        return ties.place + ~is_in_it < places
    return is_in_it & (ties.place < places) & (ties.place + ties.size > places)


def _is_certain(claim: Claim, parting: Parting, free: Mask, budget: Budget) -> bool:
    bounds = claim.bounds
    if parting.step in BY_CHANCE or bounds.vague.any():
        return False
    if parting.step not in ALL_RESULTS:
        return not len(bounds.slate.open)
    free = free[:, parting.ties.season]
    if not free.any():
        return True
    return (
        parting.step == "strength_of_victory"
        and free.sum() <= MAX_ENDINGS
        and budget.spend(_cost(bounds.slate, int(free.sum())))
        and _order_is_fixed(parting, free)
    )


def _order_is_fixed(parting: Parting, free: Mask) -> bool:
    """Whether no free games can change the order by a step to which each of them adds its own amount."""
    step, ties, values = parting
    game, tie = np.nonzero(free)
    columns = np.arange(len(tie))
    flipped = ties.outcomes.halves[:, ties.season[tie]]
    flipped[game, columns] = WIN
    trials = replace(ties.only(tie), outcomes=Outcomes(ties.outcomes.slate, flipped), season=columns)
    changes = STEPS[step](trials) - values[:, tie]
    by_game = np.zeros((ties.size, *free.shape), np.float32)
    by_game[:, game, tie] = changes
    least_lead = values[:, None] - values + np.minimum(by_game[:, None] - by_game, 0).sum(axis=2)
    stays_ahead = least_lead > ROUNDING
    settled = stays_ahead | stays_ahead.transpose(1, 0, 2)
    return bool(settled[~np.eye(ties.size, dtype=bool)].all())
