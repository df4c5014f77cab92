"""An import at the limit, beside pandas reading the same file: `python -m benchmarks.imports`."""

import random
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from io import BytesIO
from statistics import median
from timeit import repeat

import pandas as pd

from benchmarks import timing
from benchmarks.xlsx import workbook
from core.server_league.limits import MAX_GAMES, MAX_TEAMS
from data.spreadsheets.read import read
from data.spreadsheets.write import to_csv

TODAY = date(2026, 12, 1)


def games(score: Callable[[], float]) -> list[tuple[date, str, str, float, float]]:
    """Twenty summers of games."""
    teams = [f"{random.choice(('North', 'South'))} Club {n}" for n in range(MAX_TEAMS)]
    days = sorted(date(random.randint(2007, 2026), 4, 1) + timedelta(random.randrange(180)) for _ in range(MAX_GAMES))
    pairs = (random.sample(teams, 2) for _ in days)
    return [(day, home, away, score(), score()) for day, (home, away) in zip(days, pairs, strict=True)]


def seconds(reader: Callable[[bytes], object], content: bytes) -> float:
    return median(repeat(partial(reader, content), setup="import gc; gc.enable()", number=1, repeat=5))


def read_csv(content: bytes) -> object:
    return pd.read_csv(BytesIO(content))


def read_excel(content: bytes) -> object:
    return pd.read_excel(BytesIO(content), engine="calamine")


def main() -> None:
    random.seed(0)
    header = ("Date", "Home", "Away", "Home Score", "Away Score")
    plain = games(lambda: random.randrange(15))
    decimal = games(lambda: random.randrange(600, 1600) / 10)
    spelled = [(f"{day:%d %b %Y}", home, away, f"{ours}-{theirs}") for day, home, away, ours, theirs in plain]
    files: dict[str, tuple[bytes, Callable[[bytes], object]]] = {
        "CSV": (to_csv(header, plain), read_csv),
        "CSV, decimal scores": (to_csv(header, decimal), read_csv),
        "CSV, 3 Apr 2026 and 3-1": (to_csv((*header[:3], "Score"), spelled), read_csv),
        "xlsx": (workbook({"Games": [header, *plain]}), read_excel),
    }
    print(timing.header("File", "MiB", "pandas", "An import"))
    for name, (content, load) in files.items():
        assert sum(len(season.games) for season in read(content, today=TODAY).results.seasons) == MAX_GAMES
        theirs = seconds(load, content)
        ours = seconds(partial(read, today=TODAY), content)
        print(timing.row(name, f"{len(content) / 2**20:.1f}", f"{theirs:.2f} s", f"{ours:.2f} s"))


if __name__ == "__main__":
    main()
