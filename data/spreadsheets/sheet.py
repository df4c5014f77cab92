"""Rows of text, from whichever kind of file, within the limits."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from core.errors import Refusal
from core.server_league.limits import MAX_GAMES
from data.spreadsheets.cells import tidy

MAX_ROWS = 2 * MAX_GAMES + 10_000  # a row per team per game, and headings between them
MAX_COLUMNS = 1_000
MAX_CELLS = 5_000_000
MAX_TEXTS = 600_000  # cells that differ from every other
MAX_TEXT = 300  # characters of a cell that are read: more than any name, date or score has

TOO_MANY_GAMES = f"That is more than {MAX_GAMES:,} games, the most that a league holds. Leave out the oldest seasons."
TOO_MANY_CELLS = (
    f"That sheet spans more than {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells, or has over {MAX_TEXTS:,} different "
    "values. Delete whatever lies outside the table, and the columns that aren't needed."
)

Row = tuple[str, ...]


class Sheet(NamedTuple):
    name: str
    lines: list[int]
    rows: list[Row]


class _Texts(dict[str, str]):
    """Each text is tidied once and kept once, however many cells hold it."""

    def __missing__(self, text: str) -> str:
        self[text] = tidy(text[:MAX_TEXT])
        return self[text]


@dataclass
class SheetMaker:
    """Makes the sheets of one file, which share its limits."""

    texts: _Texts = field(default_factory=_Texts)
    height: int = 0

    def sheet(self, name: str, numbered_rows: Iterable[tuple[int, list[str]]]) -> Sheet:
        """The rows that hold something."""
        sheet = Sheet(name, [], [])
        width = 0
        for line, cells in numbered_rows:
            width = max(width, len(cells))
            if width > MAX_COLUMNS or width * len(sheet.rows) > MAX_CELLS or len(self.texts) > MAX_TEXTS:
                raise Refusal(TOO_MANY_CELLS)
            row = tuple(map(self.texts.__getitem__, cells))
            if any(row):
                sheet.lines.append(line)
                sheet.rows.append(row)
                self.height += 1
            if self.height > MAX_ROWS:
                raise Refusal(TOO_MANY_GAMES)
        return sheet
