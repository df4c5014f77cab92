"""Which column has which role, and one attempt to read a table that way."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from core.errors import Refusal
from data.spreadsheets.roles import Role, Sides
from data.spreadsheets.table import Column, Table

ODD_SHARE = 0.1  # of the rows: with more odd ones than this, the layout is wrong
NAMED_PROBLEMS = 5


@dataclass(frozen=True)
class Layout:
    sides: Sides | None  # None for standings
    columns: Mapping[Role, Column]
    missing: tuple[Role, ...] = ()  # the roles without which it can't be read
    guessed: bool = False  # whether no heading vouches for the totals of standings

    def get(self, role: Role) -> Column | None:
        return self.columns.get(role)

    def adding(self, columns: Mapping[Role, Column]) -> "Layout":
        return replace(self, columns={**self.columns, **columns})


class Misfit(Refusal):
    """The file contradicts the layout."""

    def __init__(self, problem: str, *suspects: Role) -> None:
        super().__init__(problem)
        self.suspects = suspects


class Odd(ValueError):
    """A row that should be a result, and can't be read as one."""


@dataclass
class Attempt:
    """What a reading was told, and what it has to tell."""

    table: Table
    layout: Layout
    today: date
    hints: Collection[str]
    captain: str
    skipped: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    odd: dict[int, str] = field(default_factory=dict)  # the problem of each odd row
    notes: list[str] = field(default_factory=list)
    suspects: tuple[Role, ...] = ()  # the roles to ask about if too many rows are odd
    unused: set[Role] = field(default_factory=set)  # details that turned out not to fit
    listed_points: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))  # by season and team

    def column(self, role: Role) -> Column:
        """Blank, if the layout has no such column."""
        return self.layout.get(role) or self._blank

    @cached_property
    def _blank(self) -> Column:
        """There is only one, since it is as long as the table and may be asked for at every row."""
        return Column(0, "", [""] * len(self.table))

    def columns(self, *roles: Role) -> list[Column]:
        """Those that the layout has."""
        return [column for role in roles if (column := self.layout.get(role))]

    @property
    def other_columns(self) -> list[Column]:
        """Those that have no role."""
        return [column for column in self.table.columns if column not in self.layout.columns.values()]

    def check_width(self, row: int) -> None:
        """A number past the last heading means that a cell was split, and that every one after it has moved."""
        if row in self.table.overlong:
            raise Odd("a row has more cells than the header has headings")

    def skip(self, row: int, reason: str) -> None:
        self.skipped[reason].append(self.table.lines[row])

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def settle_odd_rows(self, good_rows: int) -> None:
        """A few odd rows are named and skipped. More than a few mean that the columns are not what they seemed."""
        rows = sorted(self.odd)
        if len(rows) > max(min(2, good_rows), ODD_SHARE * (good_rows + len(rows))):
            others = f" {len(rows) - 1:,} more rows don't fit either." if len(rows) > 2 else ""
            raise Misfit(f"{self.table.place(rows[0])}: {self.odd[rows[0]]}.{others}", *self.suspects)
        named = list(dict.fromkeys(self.odd[row] for row in rows))[:NAMED_PROBLEMS]
        for row in rows:
            self.skip(row, self.odd[row] if self.odd[row] in named else "other problems")
