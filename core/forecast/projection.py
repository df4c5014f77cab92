"""Where a season is heading: final wins, their range, and the chance of any total."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.forecast.ratings import Rater
from core.formulas import Floats
from core.games import Sides
from core.history import History
from core.league import League, Tuning
from core.record import Record
from core.season import Season, Team

COVERAGE = 0.8


@dataclass(frozen=True)
class Projection:
    won: float  # so far, a tie as half
    remaining: int
    pct: float  # expected over the remaining games
    correlation: float  # between those games: they all turn on one strength, which is not known exactly

    @property
    def wins(self) -> float:
        return self.won + self.remaining * self.pct

    @property
    def low(self) -> int:
        return math.floor(self.won) + self._likeliest[0]

    @property
    def high(self) -> int:
        return math.ceil(self.won) + self._likeliest[1]

    def chance(self, wins: float) -> float:
        """The chance of finishing with at least that many wins."""
        return 1.0 if wins <= self.won else min(float(self.odds[math.ceil(wins - self.won) :].sum()), 1.0)

    @cached_property
    def odds(self) -> Floats:
        """The chance of 0, 1, 2... more wins: a beta-binomial, built up from the ratio of each term to the last."""
        games, won, weight = self.remaining, np.arange(self.remaining), 1 / self.correlation - 1
        ratios = (games - won) / (won + 1) * (won + weight * self.pct) / (games - won - 1 + weight * (1 - self.pct))
        logs = np.concatenate(([0.0], np.log(ratios).cumsum()))
        odds: Floats = np.exp(logs - logs.max())
        return odds / float(odds.sum())

    @cached_property
    def _likeliest(self) -> tuple[int, int]:
        """The fewest and most further wins in the range, grown from the expected ones towards the likelier side.

        It stops where it is nearest to 80%. Percentiles rounded outwards would hold far more in a short season.
        """
        odds = [*self.odds.tolist(), 0.0]  # the last stands for the impossible total at either end
        low, high = math.floor(self.remaining * self.pct), math.ceil(self.remaining * self.pct)
        held = sum(odds[low : high + 1])
        while held + (step := max(odds[low - 1], odds[high + 1])) / 2 < COVERAGE:
            held += step
            low, high = (low, high + 1) if step == odds[high + 1] else (low - 1, high)
        return low, high


def project(history: History, season: Season, tuning: Tuning | None = None) -> dict[str, Projection]:
    """Every team's projection, from what was known at the season's cutoff."""
    rater = Rater(season, history.seasons.get(season.year - 1), tuning or season.league.tuning)
    games, whole = rater.games, history.seasons.get(season.year, season)
    counted = games.counted(season.league, season.cutoff)
    ahead = games.decided(season.league) & ~counted  # a game that ended in no decision is as good as cancelled
    if whole.ranked and not whole.running:
        lengths = {name: team.record.games for name, team in whole.teams.items()}
    else:
        ahead |= ~games.played
        lengths = {} if _settled(rater, counted) else dict.fromkeys(season.teams, season.length)
    return _project(rater, counted, ahead, lengths)


def project_totals(league: League, record: Record, length: int) -> Projection:
    """A projection for a team of which nothing else is known."""
    team = Team.anybody(league, record)
    season = Season(league, 0, "", {"": team}, length, running=True)
    return project(History(league, {}), season)[""]


def _settled(rater: Rater, counted: Sides) -> bool:
    """Whether a team that is short of fixtures has lost them for good.

    So it has if most teams have all of theirs, and the season is too far gone for more to be arranged.
    """
    games, season = rater.games, rater.season
    if games.played.all() or counted.mean() < 0.5:
        return False
    listed = np.bincount(games.team.ravel(), minlength=len(rater.teams))
    return 2 * sum(int(listed[rater.teams[name]]) >= season.length for name in season.teams) > len(season.teams)


def _project(rater: Rater, counted: Sides, ahead: Sides, lengths: dict[str, int]) -> dict[str, Projection]:
    """Play out the sides ahead, then average opponents until each team has its length of season."""
    ratings, tuning, size = rater.rate(counted), rater.tuning, len(rater.teams)
    home, team = rater.chances(ratings)[0], rater.games.team[ahead]
    fixtures = np.bincount(team, minlength=size)
    scheduled = np.bincount(team, np.column_stack([home, 1 - home])[ahead], size)

    unplayed = np.zeros(size, int)
    for name, entry in rater.season.teams.items():
        unplayed[rater.teams[name]] = lengths.get(name, 0) - entry.record.games
    remaining = np.maximum(fixtures, unplayed)
    wait = remaining / rater.span
    expected = scheduled + (remaining - fixtures) * rater.chance(ratings.strength[0], wait / 2)
    pct = np.clip(expected / np.maximum(remaining, 1), 0.001, 0.999)

    # W% moves with strength at 4·gain·p(1 - p), and the correlation is W%'s variance over p(1 - p).
    variance = tuning.doubt * ratings.variance[0] + tuning.drift * wait
    correlation = np.clip((4 * tuning.gain) ** 2 * pct * (1 - pct) * variance, 1e-6, 0.3)
    columns = list(zip(remaining.tolist(), pct.tolist(), correlation.tolist(), strict=True))
    return {name: Projection(team.record.won, *columns[rater.teams[name]]) for name, team in rater.season.teams.items()}
