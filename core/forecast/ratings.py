"""How strong each team is: least squares on its games, the recent ones weighing most, starting from last season.

A strength is W% above .500 against an average team. The league's slope turns a margin into that unit, so one method
serves every sport. Time is counted in games and told in seasons, so it needs no dates.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.formulas import Floats, line
from core.games import Games, Sides
from core.league import Tuning
from core.season import Season

# If margins are bell-shaped and the slope is right, this is their spread in W%, whatever the sport.
NOISE = 1 / math.sqrt(2 * math.pi)


class Ratings(NamedTuple):
    """What is believed at one or more points of a season: a row for each point, a column for each team."""

    strength: Floats
    variance: Floats
    home: Floats  # one column, as is the clock
    clock: Floats


@dataclass(frozen=True, eq=False)
class Rater:
    """Rates the teams of one season."""

    season: Season
    last: Season | None
    tuning: Tuning

    @cached_property
    def games(self) -> Games:
        return self.season.games()

    @cached_property
    def teams(self) -> dict[str, int]:
        """Each team's column. Those with games come first, so that the games' own indexes hold."""
        return {name: column for column, name in enumerate(dict.fromkeys((*self.games.teams, *self.season.teams)))}

    @cached_property
    def span(self) -> int:
        return max(self.season.league.length, self.season.length, 1)

    def rate(self, counted: Sides) -> Ratings:
        """Ratings now: from the games counted for both sides, or from totals where those say more."""
        if self.season.league.fantasy or not counted.any():
            return self.from_totals()
        # There is one point, number 0. A game that is not counted becomes known only after it.
        return self.from_games(known_from=np.where(counted.all(axis=1), 0, 1), points=1)

    def from_games(self, known_from: NDArray[np.intp], points: int) -> Ratings:
        """Ratings at each of several points, given the first point at which each game is known."""
        games, tuning = self.games, self.tuning
        size = len(self.teams) + 1  # the last unknown is home advantage
        margin = games.margins
        used = np.flatnonzero((known_from < points) & ~np.isnan(margin))
        point, clock = known_from[used], self._clock[used]
        margin = np.clip(margin[used] * self._worth, -tuning.cap, tuning.cap)
        # The cap shrinks a team's average margin. Dividing by the share of margins under the cap undoes that.
        margin /= math.erf(tuning.cap / NOISE / math.sqrt(2))
        seen = self._evidence(margin, games.won[used, 0]) - self._rest[used]

        # A game says: home side - away side + home advantage = what was seen. These are the normal equations.
        column = np.array([games.team[used, 0], games.team[used, 1], np.full(len(used), size - 1)])
        sign = np.array([np.ones(len(used)), -np.ones(len(used)), ~games.rows["neutral"][used]])
        weighted = sign * np.exp(tuning.forgetting * clock) / NOISE**2
        row = point * size + column
        left = _running_sums(row[:, None] * size + column, weighted[:, None] * sign, (points, size, size))
        right = _running_sums(row, weighted * seen, (points, size))

        # Each point's time is that of the latest game known by then. Last season's word is added to the equations.
        now = np.zeros((points, 1))
        np.maximum.at(now[:, 0], point, clock)
        prior = self._prior(np.maximum.accumulate(now))
        precision = 1 / np.hstack([prior.variance, np.full((points, 1), tuning.home_spread**2)])
        aged = np.exp(-tuning.forgetting * prior.clock)
        left *= aged[:, None]
        left[:, range(size), range(size)] += precision
        covariance = np.linalg.inv(left).astype(float, copy=False)
        mean = np.matvec(covariance, right * aged + precision * np.hstack([prior.strength, prior.home]))
        variance = _against_the_rest(covariance[:, :-1, :-1])
        return Ratings(strength=mean[:, :-1], variance=variance, home=mean[:, -1:], clock=prior.clock)

    def from_totals(self) -> Ratings:
        """The same reckoning where every opponent has to be taken as average."""
        games, seen = np.zeros((2, len(self.teams)))
        for team in self.season.ranked:
            record, column = team.record, self.teams[team.club.franchise]
            margin = np.clip(record.differential / record.contested * self._worth, -self.tuning.cap, self.tuning.cap)
            games[column] = record.contested
            seen[column] = self._evidence(margin, (record.won - record.forfeit_wins) / record.contested)
        prior = self._prior(np.array([[games.max(initial=0) / self.span]]))
        rate = self.tuning.forgetting / self.span
        weight = -np.expm1(-rate * games) / rate / NOISE**2
        variance = 1 / (1 / prior.variance + weight)
        return prior._replace(strength=(prior.strength / prior.variance + weight * seen) * variance, variance=variance)

    def chances(self, ratings: Ratings) -> Floats:
        """The home side's chance in every game, as it looks from each point."""
        home, away = self.games.team.T
        gap = ratings.strength[:, home] - ratings.strength[:, away]
        venue = ratings.home * ~self.games.rows["neutral"] + self._rest
        return self.chance(gap, np.maximum(self._clock - ratings.clock, 0), venue)

    def chance(self, gap: Floats, wait: Floats, venue: Floats | float = 0.0) -> Floats:
        """The chance of winning a game that is `wait` seasons off, for a team that is `gap` the stronger today."""
        return 0.5 + np.tanh(2 * self.tuning.gain * (gap * np.exp(-self.tuning.fade * wait) + venue)) / 2

    def _evidence(self, margin: Floats, won: Floats | float) -> Floats:
        return (1 - self.tuning.record) * margin + self.tuning.record * (won - 0.5)

    def _prior(self, clock: Floats) -> Ratings:
        """What last season alone says of each point. The less that it explains, the more is left open."""
        strength, explained, home = self._inheritance
        kept = self.tuning.carry * np.exp(-self.tuning.fade * clock)
        variance = self.tuning.spread**2 - kept**2 * explained
        return Ratings(strength=kept * strength, variance=variance, home=np.full_like(clock, home), clock=clock)

    @cached_property
    def _inheritance(self) -> tuple[Floats, Floats, float]:
        """From last season: each team's strength, how much of its variance the games explained, and home advantage."""
        strength, explained = np.zeros((2, len(self.teams)))
        if self.last is None:
            return strength, explained, self.tuning.home
        rater = Rater(self.last, None, self.tuning._replace(forgetting=self.tuning.hindsight))
        final = rater.from_totals() if self.last.missing else rater.rate(rater.games.played)
        for name in self.teams.keys() & rater.teams.keys():
            strength[self.teams[name]] = final.strength[0, rater.teams[name]]
            explained[self.teams[name]] = max(self.tuning.spread**2 - final.variance[0, rater.teams[name]], 0)
        return strength, explained, final.home.item()

    @cached_property
    def _worth(self) -> float:
        """The W% that a point a game is worth."""
        return line(self.season.league, 1.0, 1.0) - 0.5

    @cached_property
    def _clock(self) -> Floats:
        """How far into the season each game comes. A log may run far past the stated length, and weights must not."""
        number = self.games.running_total(np.ones(self.games.team.shape))
        return np.minimum(np.maximum(number[:, 0], number[:, 1]) / self.span, 2)

    @cached_property
    def _rest(self) -> Floats:
        """What the home side gains or loses by who played the day before."""
        if not self.tuning.tired:
            return np.zeros(len(self.games))
        days = self.games.rows["day"][:, None]
        day_number = np.where(np.isnat(days), 0, days.astype(np.int64))
        outing = day_number * len(self.teams) + self.games.team  # one number for a team and a day
        day_before = outing - len(self.teams)
        tired = np.where(np.isin(day_before, outing), self.tuning.tired, 0.0)
        return tired[:, 1] - tired[:, 0]


def _running_sums(cells: NDArray[np.intp], values: Floats, shape: tuple[int, ...]) -> Floats:
    """Values added into the cells of an array, each point along its first axis including those before."""
    return np.bincount(cells.ravel(), values.ravel(), math.prod(shape)).reshape(shape).cumsum(axis=0, dtype=float)


def _against_the_rest(covariance: Floats) -> Floats:
    """The variance of each strength less the average of the others: games can't tell the level of a whole league."""
    teams = covariance.shape[1]
    shared = covariance.mean(axis=2)
    centred: Floats = covariance.diagonal(axis1=1, axis2=2) - 2 * shared + shared.mean(axis=1, keepdims=True)
    return centred * math.pow(teams / max(teams - 1, 1), 2)
