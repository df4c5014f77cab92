"""Where each team ends the regular season, in each simulated season."""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.forecast.chances import forecast
from core.forecast.replay import inherited
from core.games import Cutoff
from core.history import History
from core.memo import Memo
from core.playoffs.scenario import Scenario
from core.playoffs.simulation import simulate
from core.playoffs.slate import slate_of
from core.season import Season

# A conference's places are its seeds, before any play-in. Where a bracket has no seeds, they go by record.
Among = Literal["division", "conference", "league"]
PlaceMatrix = NDArray[np.int16]  # from 1, with a row for each team and a column for each season


class FinalPlaces(NamedTuple):
    teams: tuple[str, ...]  # franchises
    places: dict[Among, PlaceMatrix]

    @property
    def seasons(self) -> int:
        return int(self.places["league"].shape[1])

    def chances(self, team: str, among: Among) -> dict[int, float]:
        """Of each place that the team ever took, the highest first."""
        places, seasons = np.unique(self._of(team, among), return_counts=True)
        return dict(zip(places.tolist(), (seasons / self.seasons).tolist(), strict=True))

    def chance_of(self, team: str, among: Among, places: range) -> float:
        return float(np.mean(np.isin(self._of(team, among), places)))

    def chance_above(self, team: str, other: str) -> float:
        return float(np.mean(self._of(team, "league") < self._of(other, "league")))

    def _of(self, team: str, among: Among) -> PlaceMatrix:
        places: PlaceMatrix = self.places[among][self.teams.index(team)]
        return places


_kept = Memo[FinalPlaces](most=2, most_sources=4)  # each takes up to 4 MiB


def final_places(history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario = ()) -> FinalPlaces:
    question = inherited(history, season.year), cutoff, scenario
    return _kept.get(season, question, lambda: _work_out(history, season, cutoff, scenario))


def _work_out(history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario) -> FinalPlaces:
    slate = slate_of(season, cutoff)
    tables = simulate(slate, forecast(history, season, cutoff), cutoff, scenario, whole=True).tables
    # No rule parts level teams of two conferences, so those that are also level in their places go by lot.
    lots = np.random.default_rng(0).random(tables.place.shape)
    in_league = _ranks(-tables.merit, tables.place, lots)
    in_conference = tables.place.copy()
    if slate.rules.bracket_by_division:
        for members in slate.conferences:
            in_conference[members] = _ranks(in_league[members])
    from_zero: dict[Among, NDArray[np.intp]] = {
        "division": tables.division_place,
        "conference": in_conference,
        "league": in_league,
    }
    return FinalPlaces(slate.teams, {among: (places + 1).astype(np.int16) for among, places in from_zero.items()})


def _ranks(*keys: NDArray[Any]) -> NDArray[np.intp]:
    """In each column, from 0 for the lowest. Each key settles what those before it leave level."""
    return np.lexsort(keys[::-1], axis=0).argsort(axis=0)
