"""Many ways in which one slate ends, side by side. The real table is the case of a single one with no game open."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from core.playoffs.slate import NOBODY, Indexes, Slate
from core.scheme import Points

Halves = NDArray[np.uint8]  # of a win: 0 for a loss, 1 for a tie and 2 for a win
Values = NDArray[Any]  # that teams are ranked by; more is better

TIE, WIN = 1, 2


class Scoring(NamedTuple):
    """What the open games add up to. Each has a row for each team, and a column for each season."""

    scored: Values
    allowed: Values
    against_median: Values  # in halves


class Schedules(NamedTuple):
    """Each array has a column for each team, and a row for each of its games in the order played.

    A schedule that is shorter than the longest is padded with losses to nobody.
    """

    opponent: NDArray[np.int16]
    side: Indexes  # twice the game's index in the slate, and one more for the visitors

    @classmethod
    def of(cls, slate: Slate) -> Self:
        sides = np.column_stack([slate.home, slate.away])
        by_team = np.argsort(sides.ravel(), kind="stable")
        team = sides.ravel()[by_team]
        number = np.arange(len(team)) - np.searchsorted(team, team)

        def laid_out(values: NDArray[Any], padding: int) -> NDArray[Any]:
            table = np.full((number.max(initial=0) + 1, len(slate.teams)), padding, values.dtype)
            table[number, team] = values
            return table

        opponent = sides[:, ::-1].ravel()[by_team].astype(np.int16)
        return cls(laid_out(opponent, NOBODY), laid_out(by_team, sides.size))


def share(halves: Values, games: Values) -> Values:
    """A winning percentage, which is .500 over no games."""
    pct = np.full(halves.shape, 0.5, np.float32)
    np.divide(halves, WIN * games, out=pct, where=games > 0, dtype=np.float32)
    return pct


@dataclass(frozen=True, eq=False)
class Outcomes:
    slate: Slate
    halves: Halves  # the home side's: a row for each of the slate's open games, and a column for each season
    overtime: NDArray[np.bool_] | None = None  # likewise, where the table goes by points
    scoring: Scoring | None = None  # where ties are broken by it

    @classmethod
    def so_far(cls, slate: Slate) -> Self:
        return cls(slate.so_far(), np.empty((0, 1), np.uint8))

    @property
    def seasons(self) -> int:
        return int(self.halves.shape[1])

    def only(self, seasons: NDArray[np.bool_]) -> Self:
        overtime = None if self.overtime is None else self.overtime[:, seasons]
        scoring = self.scoring and Scoring(*(each[:, seasons] for each in self.scoring))
        return type(self)(self.slate, self.halves.compress(seasons, axis=1), overtime, scoring)

    @cached_property
    def won(self) -> NDArray[np.int16]:
        """In halves: a row for each team, and a column for each season."""
        slate = self.slate
        won = (WIN * slate.won).astype(np.int16)[:, None] + self._summed(lambda halves, _: halves)
        return won + self.scoring.against_median if self.scoring else won

    def _summed(self, figure: Callable[[Halves, int], Values]) -> NDArray[np.int16]:
        """A whole number for each side of each open game, from the side's halves and the game, added up by team."""
        slate = self.slate
        sums = np.zeros((len(slate.teams), self.seasons), np.int16)
        sides = zip(slate.home[slate.open].tolist(), slate.away[slate.open].tolist(), strict=True)
        for game, ((home, away), halves) in enumerate(zip(sides, self.halves, strict=True)):
            sums[home] += figure(halves, game)
            sums[away] += figure(WIN - halves, game)
        return sums

    @cached_property
    def totals(self) -> Values:
        """What the table counts: points, or else wins with a tie as half."""
        slate, scheme = self.slate, self.slate.season.scheme
        if not scheme.by_points:
            return self.won / np.float32(WIN)
        worth, overtime = scheme.points.worths, self.overtime
        left = slate.games - slate.so_far().games
        gained = self.won / WIN - slate.won[:, None]
        points = (slate.points + worth.loss * left)[:, None] + scheme.points.swing * gained
        # That takes a tie as half a win, and overtime as nothing special. Most schemes differ in just one of those.
        if for_a_tie := worth.tie - (worth.win + worth.loss) / 2:
            points += for_a_tie * self._summed(lambda halves, _: halves == TIE)
        for result, extra in ((WIN, worth.overtime_win - worth.win), (0, worth.overtime_loss - worth.loss)):
            if extra and overtime is not None:
                points += extra * self._in_overtime(result, overtime)
        return np.asarray(points.round(6))  # sums of decimals drift

    def _in_overtime(self, result: int, overtime: NDArray[np.bool_]) -> NDArray[np.int16]:
        return self._summed(lambda halves, game: (halves == result) & overtime[game])

    @property
    def merit(self) -> Values:
        """What teams are ranked by, before any tiebreak."""
        return self.totals if self.slate.season.scheme.by_points else self.pct

    @cached_property
    def pct(self) -> Values:
        return share(self.won, self.slate.games[:, None].astype(np.float32))

    @cached_property
    def schedules(self) -> Schedules:
        return Schedules.of(self.slate)

    def halves_in(self, sides: Indexes, seasons: Indexes) -> NDArray[np.int8]:
        """What each of those sides won, each in its own season."""
        fixed, sign, row = self._by_side
        if not len(self.halves):
            return fixed.take(sides)
        drawn = self.halves.take(row.take(sides) + seasons).view(np.int8)
        return fixed.take(sides) + sign.take(sides) * drawn

    def known(self, flag: str) -> NDArray[np.bool_]:
        """A field such as "overtime", for each of the slate's games and the padding. It is false for open games."""
        slate = self.slate
        known = np.zeros(len(slate.result) + 1, bool)
        played = np.flatnonzero(~np.isnan(slate.result))
        known[played] = slate.season.all_games().rows[flag][slate.rows[played]]
        return known

    def in_overtime(self, sides: Indexes, seasons: Indexes) -> NDArray[np.bool_]:
        """Whether each of those sides' games went to overtime, each in its own season."""
        known = self.known("overtime")
        if self.overtime is None or not len(self.overtime):
            return known.take(sides // 2)
        _, sign, row = self._by_side
        return np.where(sign.take(sides), self.overtime.take(row.take(sides) + seasons), known.take(sides // 2))

    def points_in(self, sides: Indexes, seasons: Indexes) -> Values:
        """The points that each of those sides took, each in its own season."""
        points, outcome = self.slate.season.scheme.points, self.halves_in(sides, seasons)
        if points.has_overtime:
            outcome += (WIN + 1) * self.in_overtime(sides, seasons).view(np.int8)
        return _worths(points).take(outcome)

    @cached_property
    def _by_side(self) -> tuple[NDArray[np.int8], NDArray[np.int8], Indexes]:
        """A side wins a fixed amount, plus or minus the home side's halves in the row of an open game."""
        slate = self.slate
        shape = len(slate.result) + 1, 2  # the last game is the padding's
        fixed, sign, row = np.zeros(shape, np.int8), np.zeros(shape, np.int8), np.zeros(shape, np.intp)
        fixed[:-1, 0] = np.nan_to_num(WIN * slate.result)
        fixed[:-1, 1] = WIN - fixed[:-1, 0]
        sign[slate.open] = 1, -1
        row[slate.open] = np.arange(len(slate.open))[:, None] * self.seasons
        return fixed.ravel(), sign.ravel(), row.ravel()


def _worths(points: Points) -> Values:
    """By a side's halves: a row for regulation time, and one for overtime."""
    worth = points.worths
    return np.array([[worth.loss, worth.tie, worth.win], [worth.overtime_loss, worth.tie, worth.overtime_win]])
