"""The tables that ship in the package."""

import csv
import zlib
from pathlib import Path

TABLES = Path(__file__).parent / "tables"
TOTALS = TABLES / "totals.csv"


def checksum(*names: str) -> int:
    """A number that changes when any of the tables does."""
    return zlib.crc32(b"".join((TABLES / f"{name}.csv").read_bytes() for name in names))


def table(name: str) -> list[dict[str, str]]:
    with (TABLES / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
