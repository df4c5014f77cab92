"""The tables that ship in the package."""

import csv
from pathlib import Path

TABLES = Path(__file__).parent / "tables"
TOTALS = TABLES / "totals.csv"


def table(name: str) -> list[dict[str, str]]:
    with (TABLES / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
