"""How a regular season ends in each simulated season: as ranked there, or as it is on record."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core import standings
from core.playoffs.outcomes import Outcomes, Values
from core.playoffs.seeding import seed
from core.playoffs.slate import Indexes, Slate
from core.team import Team


class Tables(NamedTuple):
    """Each has a row for each team, and a column for each season. Places count from 0."""

    merit: Values  # W%, or points
    division_place: Indexes
    place: Indexes  # in the conference, before any play-in

    def best(self, members: Indexes, count: int) -> Indexes:
        """A conference's best teams, with a row for each place."""
        table = np.empty((len(members), self.place.shape[1]), np.intp)
        np.put_along_axis(table, self.place[members], members[:, None], axis=0)
        return table[:count]


def is_on_record(slate: Slate) -> bool:
    """Whether the regular season is over, any extra games included, and its places are known."""
    teams = slate.season.teams.values()
    every_game = 2 * len(slate.rows) >= sum(team.record.games for team in teams)
    return slate.is_over and every_game and all(team.finish for team in teams)


def ranked(outcomes: Outcomes, random: np.random.Generator, *, whole: bool) -> Tables:
    seeding = seed(outcomes, random, whole=whole)
    return Tables(outcomes.merit, seeding.division_place, seeding.place)


def recorded(slate: Slate, seasons: int) -> Tables:
    """This needs no games, and so a hole in the log can't change it."""
    teams = [slate.season.teams[team] for team in slate.teams]
    merit = np.array([team.record.merit for team in teams])
    division_place = np.array([standings.division_place(team) or len(teams) for team in teams]) - 1
    place = np.empty(len(teams), np.intp)
    for members in slate.conferences:
        place[sorted(members, key=lambda member: _as_it_ended(teams[member]))] = np.arange(len(members))
    return Tables(*(in_every_season(column, seasons) for column in (merit, division_place, place)))


def recorded_fields(slate: Slate, seasons: int) -> list[Indexes] | None:
    """Each conference's seeds after any play-in, where they are on record."""
    finishes = (slate.season.teams[team].finish for team in slate.teams)
    seeds = np.array([(finish and finish.seed) or 0 for finish in finishes])
    fields = [members[np.argsort(seeds[members])[-slate.places :]] for members in slate.conferences]
    return [in_every_season(each, seasons) for each in fields] if all(seeds[each].all() for each in fields) else None


def in_every_season(column: NDArray[Any], seasons: int) -> NDArray[Any]:
    return np.repeat(column[:, None], seasons, axis=1)


def _as_it_ended(team: Team) -> tuple[float, ...]:
    """Some fields had no seeds. There the division winners come first, by record."""
    division_place, place, _ = team.finish or (None, None, None)
    return place or math.inf, not team.playoffs, division_place != 1, -team.record.merit
