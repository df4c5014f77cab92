"""The table in a sheet: its headings and columns, apart from the titles and subheadings around them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import zip_longest
from typing import Any, NoReturn, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, DTypeLike, NDArray

from core.errors import Refusal
from data.spreadsheets import cells, headings
from data.spreadsheets.sheet import MAX_CELLS, MAX_COLUMNS, TOO_MANY_CELLS, Sheet

Mask = NDArray[np.bool_]
Test = Callable[[str], object]

TITLE_ROWS = 30  # how far down the header may be
MAX_TEXT = 300  # characters of a cell that are read: more than any name, date or score has
SAMPLE = 200  # distinct values that decide what a column holds

_TOTAL = cells.pattern(
    r"(?:grand |league |season )?(?:totals?|sum|average|avg\.?|mean|overall|record|career|all[- ]time):?"
)
_SUBHEADINGS = {
    "Season": cells.pattern(
        r"(?:season )?((?:(?:spring|summer|fall|autumn|winter) )?(?:19|20)\d\d(?:[-–/](?:\d\d){1,2})?|season \d+)"
        r"(?: season)?(?: results| standings| games)?:?"
    ),
    "Week": cells.pattern(r"((?:week|wk|round|matchday) ?\d+)\b.*"),
}


@dataclass
class Job:
    """One import: what it was told, and what it has to tell."""

    today: date
    hints: Collection[str]
    captain: str
    columns: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, list[int]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Column:
    """Each distinct text is kept once, so that it is parsed once."""

    heading: str
    place: int
    values: list[str]
    codes: NDArray[np.intp]  # for each row, an index into `values`

    @classmethod
    def of(cls, heading: str, place: int, texts: ArrayLike) -> "Column":
        codes, values = pd.factorize(np.asarray(texts, object))
        return cls(heading, place, values.tolist(), codes)

    @property
    def label(self) -> str:
        return self.heading[:40] or f"column {self.place + 1}"

    def __getitem__(self, row: int) -> str:
        return self.values[int(self.codes[row])]

    def map(self, parse: Callable[[str], Any], dtype: DTypeLike = object) -> NDArray[Any]:
        return np.array([parse(value) for value in self.values], dtype)[self.codes]

    def where(self, test: Test) -> Mask:
        return self.map(lambda value: bool(test(value)), bool)

    def rewritten(self, rewrite: Callable[[str], str]) -> "Column":
        merged = Column.of(self.heading, self.place, list(map(rewrite, self.values)))
        return replace(merged, codes=merged.codes[self.codes])

    def extracted(self, form: re.Pattern[str], group: int, *, or_whole: bool = False) -> "Column":
        """One group of each cell that has the form. Other cells become blank, or stay whole."""
        return self.rewritten(lambda text: found[group] if (found := form.fullmatch(text)) else text * or_whole)

    def take(self, rows: NDArray[Any]) -> "Column":
        codes, used = pd.factorize(self.codes[rows])
        return replace(self, values=[self.values[code] for code in used.tolist()], codes=codes)

    def holds(self, test: Test) -> bool:
        """Whether at least half of the cells that say something pass the test."""
        counts = np.bincount(self.codes, minlength=len(self.values))[:SAMPLE].tolist()
        said = [
            (n, value) for n, value in zip(counts, self.values, strict=False) if not cells.UNPLAYED.fullmatch(value)
        ]
        return bool(said) and sum(n if test(value) else -n for n, value in said) >= 0


@dataclass
class Table:
    job: Job
    columns: list[Column]
    lines: NDArray[np.intp]
    sheets: Column  # the sheet of each row, where there are several
    title: str

    @classmethod
    def of(cls, job: Job, sheets: Sequence[Sheet]) -> Self:
        """One table from sheets that have the same header."""
        rows, lines, titles = [], [], []
        names: list[str] = []
        for sheet in sheets:
            start, header = find_header(sheet)
            titles += [sheet.name, *(cell for row in sheet.rows[:start] for cell in row)]
            _check_widths(sheet, start, header)
            # Lone cells above the header, and the sheet's name, may be subheadings: they go through as rows.
            above = [i for i in range(start) if i < start - bool(header) and sum(map(bool, sheet.rows[i])) == 1]
            rows += [(sheet.name,), *(sheet.rows[i] for i in above), *sheet.rows[start:]]
            lines += [0] * (1 + len(above)) + sheet.lines[start:]
            names += [sheet.name if len(sheets) > 1 else ""] * (len(rows) - len(names))
            if start > bool(header):
                job.skipped.setdefault("above the table", []).extend(sheet.lines[: start - bool(header)])
        width = max(map(len, rows))
        if width > MAX_COLUMNS or width * len(rows) > MAX_CELLS:
            raise Refusal(TOO_MANY_CELLS)
        grid = np.array([row if len(row) == width else row + ("",) * (width - len(row)) for row in rows], object)
        columns = [
            Column.of(heading, place, grid[:, place]).rewritten(lambda text: cells.tidy(text[:MAX_TEXT]))
            for place, heading in enumerate((header + [""] * width)[:width])
        ]
        table = cls(job, columns, np.array(lines), Column.of("", 0, names), " ".join(titles))
        table._fold_subheadings()
        repeats = [c.where(cells.pattern(re.escape(c.heading)).fullmatch) for c in columns if c.heading]
        if repeats and not table.exported:
            table.skip(np.mean(repeats, axis=0) > 0.7, "a repeated header")
        return table

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def exported(self) -> bool:
        """An export means just what it says: a team called Total or Bye is a team."""
        return bool(self.find(headings.KIND))

    def find_all(self, heading: str, test: Test | None = None) -> list[Column]:
        return [c for c in self.columns if headings.fits(c.heading, heading) and (not test or c.holds(test))]

    def find(self, heading: str, test: Test | None = None) -> Column | None:
        return next(iter(self.find_all(heading, test)), None)

    def unknown(self, test: Test) -> list[Column]:
        """Columns that only their contents can explain."""
        return [c for c in self.columns if not headings.is_known(c.heading) and c.holds(test)]

    def only(self, role: str, columns: Sequence[Column]) -> Column | None:
        if len(columns) > 1:
            first, second = (f"{cells.quoted(c.label)} (column {c.place + 1})" for c in columns[:2])
            raise Refusal(f"Both {first} and {second} could be the {role}. Rename or delete the one that isn't.")
        return columns[0] if columns else None

    def use(self, role: str, column: Column) -> Column:
        twins = column.heading and sum(c.heading == column.heading for c in self.columns) > 1
        self.job.columns[role] = f"{column.label} (column {column.place + 1})" if twins else column.label
        return column

    def note(self, sentence: str) -> None:
        if sentence not in self.job.notes:
            self.job.notes.append(sentence)

    def refuse(self, row: int, problem: str) -> NoReturn:
        sheet = f" of sheet {cells.quoted(self.sheets[row])}" if self.sheets[row] else ""
        raise Refusal(f"Line {self.lines[row]}{sheet}: {problem}")

    def forbid(self, rows: Mask, column: Column, problem: str) -> None:
        """Refuses the first of these rows, if there is one. The problem is said of its cell in the column."""
        if rows.any():
            row = int(rows.argmax())
            self.refuse(
                row, f"{cells.quoted(column[row]) if column[row] else 'the empty cell'} under {column.label} {problem}"
            )

    def parse(self, column: Column, parse: Callable[[str], Any], dtype: DTypeLike, problem: str) -> NDArray[Any]:
        def checked(value: str) -> Any:
            try:
                return parse(value)
            except ValueError:
                self.forbid(column.codes == column.values.index(value), column, problem)

        return column.map(checked, dtype)

    def part(self, rows: Mask) -> "Table":
        columns = [column.take(rows) for column in self.columns]
        return replace(self, columns=columns, lines=self.lines[rows], sheets=self.sheets.take(rows))

    def skip(self, rows: Mask, reason: str) -> None:
        """Drops rows in place, so that columns already found stay in step."""
        if not rows.any():
            return
        if lines := [line for line in self.lines[rows].tolist() if line]:
            self.job.skipped.setdefault(reason, []).extend(lines)
        self.lines = self.lines[~rows]
        for column in (*self.columns, self.sheets):
            kept = column.take(~rows)
            column.values, column.codes = kept.values, kept.codes

    def skip_totals(self, teams: Sequence[Column]) -> None:
        """A row that says Total is a game all the same if it names another team, as when Total plays the Jets."""
        nameless = np.all([team.where(lambda name: not name or _TOTAL.fullmatch(name)) for team in teams], axis=0)
        if nameless.any():
            says = np.any([c.take(nameless).where(_TOTAL.fullmatch) for c in self.columns], axis=0)
            nameless[nameless] = says
            self.skip(nameless, "totals")

    def _fold_subheadings(self) -> None:
        """A cell alone on its row, such as "Week 3", becomes a column of the rows below it."""
        filled = np.array([column.where(bool) for column in self.columns])
        lone = filled.sum(axis=0) <= 1
        rows = np.flatnonzero(lone)
        texts = [self.columns[place][row] for row, place in zip(rows, filled[:, lone].argmax(axis=0), strict=True)]
        found = {
            heading: {row: match[1] for row, text in zip(rows, texts, strict=True) if (match := form.fullmatch(text))}
            for heading, form in _SUBHEADINGS.items()
        }
        found["Date"] = {row: text for row, text in zip(rows, texts, strict=True) if cells.is_day(text)}
        for heading, marks in found.items():
            own = {"Season": f"{headings.SEASON}|{headings.YEAR}", "Week": headings.WEEK, "Date": headings.DATE}
            given = any(column.where(bool)[~lone].any() for column in self.find_all(own[heading]))
            if marks and not given and (heading != "Date" or self.lines[list(marks)].any()):
                latest = np.searchsorted(list(marks), np.arange(len(self)), side="right")
                self.columns.append(
                    Column(f"{heading} (subheadings)", len(self.columns), ["", *marks.values()], latest)
                )
        self.skip(lone, "a subheading or a remark")


def is_figure(text: str) -> bool:
    return bool(cells.NUMBER.fullmatch(text) or cells.SCORELINE.fullmatch(text) or cells.is_day(text))


def find_header(sheet: Sheet) -> tuple[int, list[str]]:
    """The index of the first row under the header, and the headings, if there are any."""
    rows = [[cells.tidy(cell[:MAX_TEXT]) for cell in row[:MAX_COLUMNS]] for row in sheet.rows[:TITLE_ROWS]]
    best, most = None, 1
    for index, row in enumerate(rows):
        known = [cell for cell in row if cell and headings.is_known(cell)]
        if not any(map(is_figure, row)):
            if len(known) > most:
                best, most = index, len(known)
        elif best is not None:
            break
        elif sum(len(cell) > 2 for cell in known) > 2 and sum(map(cells.is_day, row)) == 0:
            return index + 1, row  # a header with numbers in it, such as innings
    if best is not None:
        return best + 1, _grouped(rows[best - 1] if best else [], rows[best])
    first = next((i for i, row in enumerate(rows) if sum(map(bool, row)) > 1 and any(map(is_figure, row))), 0)
    above = list(filter(None, rows[first - 1])) if first else []
    if len(above) >= sum(map(bool, rows[first])) and not set(above) & {cell for row in rows[first:] for cell in row}:
        return first, rows[first - 1]  # headings, though none that are known
    return 0, []


def _grouped(groups: list[str], header: list[str]) -> list[str]:
    """Headings that occur twice, as "Score" under both "Home" and "Away", take their group's name."""
    if sum(map(bool, groups)) < 2:
        return header
    counts, group, named = Counter(header), "", []
    for above, heading in zip_longest(groups[: len(header)], header, fillvalue=""):
        group = above or group
        named.append(above if not heading else f"{group} {heading}".strip() if counts[heading] > 1 else heading)
    return named


def _check_widths(sheet: Sheet, start: int, header: list[str]) -> None:
    """A number past the last heading means that a cell was split, and that every one after it has moved."""
    width = len(header)
    for line, row in zip(sheet.lines[start:], sheet.rows[start:], strict=True):
        if 0 < width < len(row) and re.fullmatch(r"[\d.]+", row[width].strip()):
            raise Refusal(
                f"Line {line} has more cells than the header has headings. "
                "Give every column a heading, and put quotation marks round a cell that has a comma in it."
            )
