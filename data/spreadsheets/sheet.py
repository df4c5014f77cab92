"""Rows of text, from whichever kind of file, within the limits."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from core.errors import Refusal
from core.server_league.limits import MAX_GAMES

MAX_ROWS = 2 * MAX_GAMES + 10_000  # a row per team per game, and headings between them
MAX_COLUMNS = 1_000
MAX_CELLS = 5_000_000

TOO_MANY_GAMES = f"That is more than {MAX_GAMES:,} games, the most that a league holds. Leave out the oldest seasons."
TOO_MANY_CELLS = (
    f"That sheet spans more than {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells. "
    "Delete whatever lies outside the table, and the columns that aren't needed."
)


class Sheet(NamedTuple):
    name: str
    lines: list[int]
    rows: list[tuple[str, ...]]  # tuples, which the garbage collector needn't go through again and again

    @classmethod
    def of(cls, name: str, numbered: Iterable[tuple[int, list[str]]]) -> Self:
        """The rows that hold something."""
        sheet = cls(name, [], [])
        for line, row in numbered:
            if "".join(row).strip():
                sheet.lines.append(line)
                sheet.rows.append(tuple(row))
                if len(sheet.rows) > MAX_ROWS:
                    raise Refusal(TOO_MANY_GAMES)
        return sheet
