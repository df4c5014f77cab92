"""The open games of many seasons: who wins, which are level at the end, and what is scored where that matters."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.fantasy import weeks
from core.formulas import Floats
from core.playoffs.outcomes import TIE, WIN, Halves, Scoring, Values
from core.playoffs.slate import MADE_UP, Slate

DRAWS = 2**16  # the values that a game's random number can take
LOGISTIC_SPREAD = 1.702  # log-odds of so many are about one standard deviation of a game's margin


def winners(slate: Slate, log_odds: Floats, form: Values, random: np.random.Generator) -> Halves:
    """Two sides share a game's chances in the ratio of their weights. A team's `form` scales its weight all season."""
    seasons = form.shape[1]
    sides = zip(slate.home[slate.open], slate.away[slate.open], strict=True)
    halves = np.empty((len(slate.open), seasons), np.uint8)
    for game, ((host, visitor), odds) in enumerate(zip(sides, np.exp(log_odds).tolist(), strict=True)):
        weight = odds * form[host]
        halves[game] = _draws(random, seasons) * (weight + form[visitor]) < DRAWS * weight
    halves *= WIN
    return halves


def level_some(slate: Slate, log_odds: Floats, halves: Halves, random: np.random.Generator) -> NDArray[np.bool_]:
    """Turn as many results into ties as the season's norms expect, and return those that were settled in overtime."""
    chances = 1 / (1 + np.exp(-log_odds))
    _, overtime_win, tie, _, _ = slate.season.norms_ahead.chances(chances)
    overtime = np.zeros(halves.shape, bool)
    for game, chance in enumerate(chances.tolist()):
        draws = _draws(random, halves.shape[1])
        home_won = halves[game] == WIN
        if overtime_win[game]:
            overtime[game] = _from_each(draws, home_won, chance, tie[game] / 2 + overtime_win[game])
        if tie[game]:
            np.putmask(halves[game], _from_each(draws, home_won, chance, tie[game] / 2), TIE)
    return overtime


def _from_each(
    draws: NDArray[np.uint16], home_won: NDArray[np.bool_], chance: float, share: float
) -> NDArray[np.bool_]:
    """That share of all the seasons from among the home side's wins, and as many from its losses."""
    of_wins, of_losses = (min(int(DRAWS * share / max(part, 1 / DRAWS)), DRAWS - 1) for part in (chance, 1 - chance))
    return (home_won & (draws < of_wins)) | (~home_won & (draws < of_losses))


def scores(slate: Slate, halves: Halves, log_form: Values, random: np.random.Generator) -> Scoring:
    """Scores that fit the results, drawn about the season's average. In fantasy, stronger sides make a higher total."""
    average, spread, margin = _usual(slate)
    seasons = halves.shape[1]
    shape = len(slate.teams), seasons
    # Each side scores the game's middle score, and the winner's lead more or less.
    middles = average + spread / 2**0.5 * _bell_curve()
    leads = margin / 2 * abs(_bell_curve())
    scored, allowed = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    worth_of_form = spread / 2**0.5 / LOGISTIC_SPREAD if slate.season.league.fantasy else 0
    lift = log_form * np.float32(worth_of_form)
    week_of = weeks(slate.season.all_games()) if slate.outside_left.any() else None
    by_week: dict[int, dict[int, Values]] = defaultdict(dict)
    for game, result in zip(slate.open.tolist(), halves, strict=True):
        host, visitor = int(slate.home[game]), int(slate.away[game])
        middle = _a_run_of(middles, seasons, random) + lift[host] + lift[visitor]
        lead = _a_run_of(leads, seasons, random) * (result.view(np.int8) - TIE)
        for team, other, score in ((host, visitor, middle + lead), (visitor, host, middle - lead)):
            scored[team] += score
            allowed[other] += score
            if week_of is not None and slate.rows[game] != MADE_UP:
                by_week[week_of[slate.rows[game]]][team] = score
    against_median = np.zeros(shape, np.int16)
    for week in by_week.values():
        theirs = np.array(list(week.values()))
        against_median[list(week)] += np.sign(theirs - np.median(theirs, axis=0)).astype(np.int16) + TIE
    return Scoring(scored, allowed, against_median)


def _usual(slate: Slate) -> tuple[float, float, float]:
    """A side's average score and its spread so far, and the root mean square of a winning margin."""
    played = slate.season.all_games().scored[slate.so_far().rows]
    played = played[~np.isnan(played).any(axis=1)]
    margins = played[:, 0] - played[:, 1]
    if not margins.any():  # with nothing to add them to, any scale gives the same order
        return 0.0, 1.0, 2**0.5
    return float(played.mean()), float(played.std()), float(np.sqrt(np.mean(margins[margins != 0] ** 2)))


@cache
def _bell_curve() -> Values:
    """Normal deviates in no order, and many more of them than there are seasons."""
    return np.random.default_rng(0).standard_normal(2 * DRAWS, np.float32)


def _a_run_of(deviates: Values, count: int, random: np.random.Generator) -> Values:
    """That many from a random start, so that each game has its own. It costs far less than drawing them."""
    start = random.integers(len(deviates) - count)
    return deviates[start : start + count]


def _draws(random: np.random.Generator, count: int) -> NDArray[np.uint16]:
    """Four from each of the generator's numbers, which is three times as quick as asking for floats."""
    return random.bit_generator.random_raw(count // 4 + 1).view(np.uint16)[:count]
