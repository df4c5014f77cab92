"""The article's regressions and its χ² test, by its own conventions: W% as printed, D unscaled."""

import math
from collections.abc import Callable, Sequence
from statistics import StatisticsError, correlation, linear_regression
from typing import NamedTuple, Self

from core.formulas import linear, pythagenpat, pythagorean
from core.league import League
from core.memo import Memo
from core.record import Record
from core.season import Season
from core.team import Team

FEWEST_SEASONS = 5  # for a regression across seasons to mean anything


def printed_pct(record: Record) -> float:
    """W% as standings print it: three places, with .5625 rounded up."""
    half_wins = 2 * record.wins + record.ties
    thousandths = (1000 * half_wins + record.games) // (2 * record.games)  # in whole numbers, so that a half is exact
    return thousandths / 1000


class Line(NamedTuple):
    slope: float
    intercept: float
    r_squared: float

    def at(self, x: float) -> float:
        return self.intercept + self.slope * x

    @classmethod
    def through(cls, xs: Sequence[float], ys: Sequence[float]) -> Self | None:
        try:
            return cls(*linear_regression(xs, ys), correlation(xs, ys) ** 2)
        except StatisticsError:  # fewer than two points, or no spread
            return None


class Sums(NamedTuple):
    """Within a season ΣD = 0 and mean W% = 0.5, so least squares comes down to these two."""

    d_pct: float  # Σ(D·W%)
    d_squared: float  # ΣD²

    @staticmethod
    def of(season: Season) -> "Sums":
        def work_out() -> Sums:
            points = [(team.record.differential, printed_pct(team.record)) for team in season.ranked]
            return Sums(d_pct=sum(d * pct for d, pct in points), d_squared=sum(d**2 for d, _ in points))

        return _sums.get(season, None, work_out)

    @property
    def slope(self) -> float:
        return self.d_pct / self.d_squared


_sums = Memo[Sums]()


def across_seasons(sums: Sequence[Sums]) -> Line | None:
    """ΣD² regressed on Σ(D·W%). The article drops the intercept, and takes m as one over the slope."""
    return Line.through([each.d_pct for each in sums], [each.d_squared for each in sums])


def least_squares(league: League, *seasons: Season) -> float:
    """The plain slope of W% on D, with each D scaled to the season length that the league's m belongs to."""
    records = [team.record for season in seasons for team in season.ranked]
    scaled = [(r.differential * league.slope_length / r.contested, r.pct - 0.5) for r in records]
    return sum(d * pct for d, pct in scaled) / sum(d * d for d, _ in scaled)


def estimators(league: League) -> dict[str, Callable[[Record], float]]:
    """The three estimates of W% that answers set side by side."""
    return {
        "Linear": lambda r: linear(league, r.differential, r.contested),
        "Pythagorean": lambda r: pythagorean(r.scored, r.against, league.exponent),
        "Pythagenpat": lambda r: pythagenpat(league, r.scored, r.against, r.contested),
    }


def published_formulas(league: League) -> dict[str, Callable[[Record], float]]:
    """The two that the article compares. Pythagorean weighs a defence, which a fantasy team doesn't have."""
    formulas = estimators(league)
    return {name: formulas[name] for name in (("Linear",) if league.fantasy else ("Linear", "Pythagorean"))}


def expected_points(teams: Sequence[Team], estimate: Callable[[Record], float]) -> list[float]:
    """What each team's table would have given it by that estimate of W%: wins, where it goes by W%."""
    return [team.points_at(estimate(team.record)) for team in teams]


_estimates = Memo[dict[str, list[float]]]()


def estimates(season: Season) -> dict[str, list[float]]:
    """By each estimator, the expected points of the season's ranked teams, in their order."""

    def work_out() -> dict[str, list[float]]:
        return {name: expected_points(season.ranked, each) for name, each in estimators(season.league).items()}

    return _estimates.get(season, None, work_out)


def chi_squared_term(wins: float, expected: float) -> float:
    """(W - E)² / E. It has no value where no wins are expected, and such a team is left out of the sum."""
    return (wins - expected) ** 2 / expected if expected else 0.0


def chi_squared_tail(value: float, freedom: int) -> float:
    """The chance of a χ² this large, by its finite series. SciPy would cost the bot 13 MiB for this one number."""
    half = value / 2
    if not half:
        return 1.0
    powers = (freedom / 2 - step for step in range(1, freedom // 2 + 1))
    terms = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    odd_term = math.erfc(math.sqrt(half)) if freedom % 2 else 0
    return min(terms + odd_term, 1.0)


class Accuracy(NamedTuple):
    chi_squared: float
    freedom: int
    p: float
    rmse: float  # in wins, or in points

    @classmethod
    def of(cls, wins: Sequence[float], expected: Sequence[float]) -> Self:
        total = sum(map(chi_squared_term, wins, expected))
        teams_counted = sum(1 for each in expected if each)
        freedom = max(1, teams_counted - 1)
        rmse = math.dist(wins, expected) / math.sqrt(len(wins))
        return cls(chi_squared=total, freedom=freedom, p=chi_squared_tail(total, freedom), rmse=rmse)
