"""After how many games does an estimate mean anything? Each is tried on the rest of past seasons."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.forecast import circumstances
from core.forecast.chances import chance, faded, span
from core.forecast.ratings import HOME
from core.forecast.replay import by_number, inherited, replay
from core.formulas import Floats, line, pythagorean
from core.games import Games, Sides
from core.history import History
from core.memo import Memo
from core.season import Season

METHODS = ("flat", "record", "linear", "pythagorean", "projection")
SINCE = 1999
MIN_SEASONS = 3
# Every point of a season is rated at once, which the largest of servers' leagues can't afford.
MAX_CELLS = 2_000_000  # of one season
CELLS_A_GAME = 400  # so that the work grows no faster than the games; MLB takes 162
MAX_TOTAL_CELLS = 20_000_000  # of all seasons; the oldest give way
JUDGED = 0.9  # past this share of a season, so few games remain that any estimate can come out ahead

_sums = Memo[Floats](most=1)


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
    seasons = judged_seasons(history)
    if len(seasons) < MIN_SEASONS or history.league.fantasy:
        return None
    squared, teams = np.sum([_squared_misses(history, season) for season in seasons], axis=0)
    some_have_games_left = teams[0] > 0
    if not some_have_games_left.any():
        return None
    errors = np.sqrt(squared[:, some_have_games_left] / teams[:, some_have_games_left])
    return Trust(seasons, np.arange(errors.shape[1]) + 1, dict(zip(METHODS, errors, strict=True)))


def _squared_misses(history: History, season: Season) -> Floats:
    """Their sum by method and games played, and the number of teams in each sum. It is kept through a sync."""

    def add_up() -> Floats:
        missed = misses(history, season)
        return np.array([np.nansum(missed**2, axis=2), np.sum(~np.isnan(missed), axis=2)])

    return _sums.get(season, inherited(history, season.year), add_up)


def judged_seasons(history: History) -> tuple[Season, ...]:
    """The latest seasons that can be judged and afforded, oldest first."""
    seasons: list[Season] = []
    total = 0
    for season in filter(_whole, reversed(history.finished)):
        games = season.games()
        cells = season.league.length * max(len(games), len(games.teams) ** 2)
        affordable = min(MAX_CELLS, MAX_TOTAL_CELLS - total, CELLS_A_GAME * games.played_count)
        if games.played_count and cells <= affordable:
            seasons.insert(0, season)
            total += cells
    return tuple(seasons)


def _whole(season: Season) -> bool:
    """A short season is left out: it would end, and its errors leap, in the middle of the chart."""
    league = season.league
    if season.missing or (season.year < SINCE and league.professional):
        return False
    games_played = sum(team.record.games for team in season.ranked)
    mostly_played = games_played >= season.length * len(season.teams) / 2
    return mostly_played and season.length >= JUDGED * league.length


def misses(history: History, season: Season) -> Floats:
    """Predicted less actual W% for the rest of a season, by method, games played and team; NaN if no games are left."""
    league, games = season.league, season.games()
    points, size = max(league.length - 1, 1), len(games.teams)
    decided = games.decided(league)
    known_from = games.count_before(decided).astype(np.intp)  # a team's nth game is known from point n - 1
    cells = (np.minimum(known_from, points) * size + games.team)[games.played]

    def totals(values: Floats | Sides) -> Floats:
        """Each team's running total: a row for each point, and a last one for the whole season."""
        sums = np.bincount(cells, np.nan_to_num(values[games.played]), (points + 1) * size)
        return sums.reshape(-1, size).cumsum(axis=0, dtype=float)

    played, won = totals(decided), totals(decided * games.won)
    contested = totals(decided & np.isfinite(games.scored))[:-1]
    scored, allowed = totals(games.scored)[:-1], totals(games.allowed)[:-1]

    home = _chances(history, season, games, points)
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
    return missed[:, :, [index for index, name in enumerate(games.teams) if name in season.teams]]


def _chances(history: History, season: Season, games: Games, points: int) -> Floats:
    """The home side's chance in every game, as seen from each point, with usual starters and nothing at stake."""
    tuning, steps = season.league.tuning, by_number(season.league, games)
    learned = replay(season, games, inherited(history, season.year), games.played[:, 0], steps)
    means = learned.trail[np.minimum(np.arange(points), len(learned.trail) - 1)]
    strength = means[:, learned.ratings.team_slots] + means[:, learned.ratings.usual_slots]
    home, away = games.team.T
    number = games.running_total(games.decided(season.league)).mean(axis=1)
    games_between = np.maximum(number - np.arange(2, points + 2)[:, None], 0)
    gap = faded(tuning, strength[:, home] - strength[:, away], games_between / span(season))
    venue = means[:, [HOME]] * ~games.rows["neutral"] + circumstances.from_schedule(tuning, games)
    return chance(tuning, gap + venue)
