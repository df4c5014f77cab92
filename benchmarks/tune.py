"""Fit each league's forecast parameters by maximum likelihood, on seasons before those that the backtest scores.

python -m benchmarks.tune MIRROR
"""

import argparse
import math
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.backtest import FITTED_TO, SHARES, after, logged, morning_chances, synced
from core.forecast.projection import project
from core.formulas import Floats
from core.history import History
from core.league import GENERAL_TUNING, Tuning
from core.season import Season

FITTED_FROM = 2000
RANGES = {
    "spread": (0.02, 0.25),
    "carry": (0.0, 0.99),
    "fade": (0.0, 0.5),
    "forgetting": (0.01, 5.0),
    "hindsight": (0.01, 3.0),
    "cap": (0.2, 2.0),
    "record": (0.0, 1.0),
    "gain": (0.5, 2.0),
    "home": (0.0, 0.15),
    "home_spread": (0.005, 0.04),
    "tired": (0.0, 0.1),
    "doubt": (0.1, 2.0),
    "drift": (0.0, 0.02),
}
LOWEST = Tuning(**{name: lowest for name, (lowest, _) in RANGES.items()})
HIGHEST = Tuning(**{name: highest for name, (_, highest) in RANGES.items()})
START = GENERAL_TUNING._replace(doubt=1.0, drift=0.004)


def surprise(history: History, checkpoints: dict[Season, list[Season]], tuning: Tuning) -> float:
    """Minus the log-likelihood of each game as seen that morning, and of final wins as seen from each checkpoint."""
    total = 0.0
    for season, earlier in checkpoints.items():
        chances, won = morning_chances(history, season, tuning), season.games().won[:, 0]
        total -= np.nansum(won * np.log(chances) + (1 - won) * np.log1p(-chances))
        for then in earlier:
            for name, projection in project(history, then, tuning).items():
                total -= math.log(projection.odds[int(season.teams[name].record.won - projection.won)] + 1e-12)
    return total


def fit(history: History, years: range) -> Tuning:
    checkpoints = {season: [after(season, share) for share in (0, *SHARES)] for season in logged(history, years)}
    floor, width = np.array(LOWEST), np.subtract(HIGHEST, LOWEST)

    def tuning(position: Floats) -> Tuning:
        """The search runs from 0 to 1 in every parameter, so that its steps suit them all."""
        return Tuning(*(floor + position * width).tolist())

    found = minimize(
        lambda position: surprise(history, checkpoints, tuning(position)),
        (START - floor) / width,
        bounds=[(0, 1)] * len(floor),
        method="L-BFGS-B",
        options={"ftol": 5e-7, "eps": 1e-5, "maxiter": 50},
    )
    return Tuning(*(float(f"{value:.3g}") for value in tuning(found.x)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mirror", type=Path)
    with synced(parser.parse_args().mirror) as histories:
        for key, history in histories.items():
            print(key, fit(history, range(FITTED_FROM, FITTED_TO + 1)), flush=True)


if __name__ == "__main__":
    main()
