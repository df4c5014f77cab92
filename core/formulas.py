"""Expected winning percentage from what a team scored and allowed, and the way back.

The linear formula is Stanley Rothman's: "A New Formula to Predict a Team's Winning Percentage",
SABR Baseball Research Journal, Fall 2014.
"""

import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from core.league import League
from core.record import Record

Floats = NDArray[np.float64]
Number = TypeVar("Number", float, Floats)  # each formula serves one team or a whole array of them


def line(league: League, differential: Number, games: Number) -> Number:
    """W% = 0.5 + m·D, with D scaled to the length of season that m belongs to."""
    return 0.5 + league.slope * differential * league.slope_length / games


def linear(league: League, differential: float, games: float) -> float:
    """The line, held to the 0..1 that it leaves at extreme differentials."""
    return min(max(line(league, differential, games), 0.0), 1.0)


def linear_differential(league: League, pct: float, games: float) -> float:
    """The differential at which the line gives `pct`."""
    return (pct - 0.5) / league.slope * games / league.slope_length


def pythagorean(scored: Number, allowed: Number, exponent: Number | float) -> Number:
    """W% = S^k / (S^k + A^k), taken on shares of the mean so that no power overflows."""
    mean = (scored + allowed) / 2
    ours: Number = (scored / mean) ** exponent
    theirs: Number = (allowed / mean) ** exponent
    return ours / (ours + theirs)


def pythagorean_differential(pct: float, total: float, exponent: float) -> float:
    """The differential at which Pythagorean gives `pct`, when scored and allowed add up to `total`."""
    ours, theirs = math.pow(pct, 1 / exponent), math.pow(1 - pct, 1 / exponent)
    return total * (ours - theirs) / (ours + theirs)


def pythagenpat(league: League, scored: Number, allowed: Number, games: Number) -> Number:
    """Pythagorean with an exponent that follows the scoring level: k = ((S + A) / G)^z."""
    exponent: Number = league.pythagenpat_scale * ((scored + allowed) / games) ** league.pythagenpat
    return pythagorean(scored, allowed, exponent)


def earned_pct(league: League, record: Record) -> float:
    """The estimate that headlines and luck rankings use."""
    if record.all_play is not None:
        return record.all_play
    if not (record.contested and record.scored + record.against):
        return 0.5
    return pythagenpat(league, record.scored, record.against, record.contested)


def log5(ours: float, theirs: float) -> float:
    """The chance that a team of one W% beats a team of another."""
    win, loss = ours * (1 - theirs), theirs * (1 - ours)
    return win / (win + loss) if win + loss else 0.5


def best_of(games: int, chance: float) -> float:
    """The chance of taking a series, from the chance of taking one game."""
    majorities = range(games // 2 + 1, games + 1)
    return sum(math.comb(games, wins) * chance**wins * (1 - chance) ** (games - wins) for wins in majorities)
