"""Every team's place in its division and its conference. The real table and 10,000 simulated ones are ranked here."""

from typing import NamedTuple

import numpy as np

from core.playoffs.outcomes import Outcomes
from core.playoffs.ranking import Parting, Ranking
from core.playoffs.slate import Indexes, Slate
from core.playoffs.ties import Ties


class Seeding(NamedTuple):
    """Places count from 0. Each array has a row for each team, and a column for each season."""

    division_place: Indexes
    place: Indexes  # in the conference, before any play-in
    partings: list[Parting]  # in the order applied


def seed(outcomes: Outcomes, random: np.random.Generator, *, whole: bool = False) -> Seeding:
    """Teams that are level share a place that leads to nothing, unless the `whole` order is wanted."""
    slate, rules, merit = outcomes.slate, outcomes.slate.rules, outcomes.merit
    a_tier = np.ptp(merit) + 1  # more than any record can make up
    everyone, seasons = len(slate.teams), np.arange(outcomes.seasons)

    def as_ties(groups: list[Indexes], division_place: Indexes | None = None) -> list[Ties]:
        """Before their records are looked at, all the teams of a group are level."""
        columns = (np.broadcast_to(members[:, None], (len(members), len(seasons))) for members in groups)
        return [Ties(outcomes, random, teams, seasons, np.zeros_like(seasons), division_place) for teams in columns]

    conference_depth = everyone if whole else slate.contenders
    conferences = Ranking(rules.conference_ties, conference_depth, np.empty(merit.shape, np.intp))
    if slate.is_one_table:
        conferences.rank(as_ties(slate.conferences), merit)
        return Seeding(conferences.place, conferences.place, conferences.partings)

    division_depth = everyone if whole or rules.has_step("division_order") else max(rules.by_division, 1)
    divisions = Ranking(rules.division_ties, division_depth, np.empty(merit.shape, np.intp))
    divisions.rank(as_ties(slate.divisions), merit)

    groups = as_ties(slate.conferences, divisions.place)
    tier = (rules.by_division - divisions.place).clip(min=0).astype(np.float32)
    conferences.rank(groups, merit + a_tier * tier)
    if rules.top_seeds:  # now that it is known who joins the division winners, those few are ranked among themselves
        conferences.partings = [each for each in conferences.partings if _fills_a_top_seed(each, rules.top_seeds)]
        conferences.rank(groups, merit + a_tier * (conferences.place < rules.top_seeds))
    place = _by_division(slate, divisions.place, conferences.place) if rules.bracket_by_division else conferences.place
    return Seeding(divisions.place, place, divisions.partings + conferences.partings)


def _by_division(slate: Slate, division_place: Indexes, place: Indexes) -> Indexes:
    """The places of the best team's division come first, then the other division's, and then the wild cards."""
    each = slate.rules.by_division
    has_the_best = np.array([(place[members] == 0).any(axis=0) for members in slate.divisions])[slate.division]
    return np.where(division_place < each, division_place + each * ~has_the_best, place)


def _fills_a_top_seed(parting: Parting, top_seeds: int) -> bool:
    return bool((parting.ties.place == top_seeds - 1).any())
