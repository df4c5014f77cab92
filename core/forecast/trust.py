"""After how many games does an estimate mean anything? Each is tried on the rest of past seasons."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.forecast.ratings import Rater
from core.formulas import Floats, line, pythagorean
from core.games import Sides
from core.history import History
from core.league import Tuning
from core.season import Season

METHODS = ("flat", "record", "linear", "pythagorean", "projection")
SINCE = 1999
MIN_SEASONS = 3
MAX_CELLS = 2_000_000  # a season's every point is held at once, which the largest of servers' leagues can't afford
JUDGED = 0.9  # past this share of a season, so few games remain that any estimate can come out ahead


@dataclass(frozen=True, eq=False)
class Trust:
    seasons: tuple[Season, ...]
    games: NDArray[np.intp]  # 1, 2, 3... to one short of a season
    errors: dict[str, Floats]  # by method: after that many games, the RMSE of its W% for the rest of the season

    def passes(self, method: str, other: str = "flat") -> int | None:
        """The number of games from which one method stays better than another, if it ever does."""
        judged = int(JUDGED * (len(self.games) + 1))
        worse = self.games[:judged][self.errors[method][:judged] >= self.errors[other][:judged]]
        first = int(worse.max(initial=0)) + 1
        return first if first <= judged else None


def trust(history: History) -> Trust | None:
    """None where there are too few logs, and in fantasy, where the formulas don't apply."""
    seasons = tuple(season for season in history.finished if _usable(season))
    if len(seasons) < MIN_SEASONS or history.league.fantasy:
        return None
    missed = np.concatenate([misses(history, season, history.league.tuning) for season in seasons], axis=2)
    missed = missed[:, ~np.isnan(missed[0]).all(axis=1)]
    if not missed.size:
        return None
    errors = np.sqrt(np.nanmean(missed**2, axis=2))
    return Trust(seasons, np.arange(missed.shape[1]) + 1, dict(zip(METHODS, errors, strict=True)))


def _usable(season: Season) -> bool:
    """A short season is left out: it would end, and its errors leap, in the middle of the chart."""
    league = season.league
    if season.missing or season.length < JUDGED * league.length or (season.year < SINCE and league.professional):
        return False
    games = season.games()
    return bool(games.played.any()) and league.length * max(len(games), len(games.teams) ** 2) <= MAX_CELLS


def misses(history: History, season: Season, tuning: Tuning) -> Floats:
    """Predicted less actual W% for the rest of a season, by method, games played and team; NaN if no games are left."""
    rater = Rater(season, history.seasons.get(season.year - 1), tuning)
    league, games = season.league, rater.games
    points, size, decided = max(league.length - 1, 1), len(rater.teams), games.decided(league)
    known_from = (games.running_total(decided) - decided).astype(np.intp)
    cells = (np.minimum(known_from, points) * size + games.team)[games.played]

    def totals(values: Floats | Sides) -> Floats:
        """Each team's running total: a row for each point, and a last one for the whole season."""
        sums = np.bincount(cells, np.nan_to_num(values[games.played]), (points + 1) * size)
        return sums.reshape(-1, size).cumsum(axis=0, dtype=float)

    played, won = totals(decided), totals(decided * games.won)
    contested = totals(decided & np.isfinite(games.scored))[:-1]
    scored, allowed = totals(games.scored)[:-1], totals(games.allowed)[:-1]

    home = rater.chances(rater.from_games(known_from.max(axis=1), points))
    expected = np.zeros((points, size))
    for side, chances in enumerate((home, 1 - home)):
        ahead = decided[:, side] & (known_from[:, side] > np.arange(points)[:, None])
        expected += (chances * ahead) @ np.eye(size)[games.team[:, side]]

    with np.errstate(invalid="ignore", divide="ignore"):  # no games left, or a scoreless start
        remaining = played[-1] - played[:-1]
        predicted = [
            np.full_like(expected, 0.5),
            won[:-1] / played[:-1],
            line(league, scored - allowed, contested).clip(0, 1),
            pythagorean(scored, allowed, league.exponent),
            expected / remaining,
        ]
        missed: Floats = np.nan_to_num(predicted, nan=0.5) - (won[-1] - won[:-1]) / remaining
    return missed[:, :, [rater.teams[name] for name in season.teams]]
