"""Columns of numbers and of pairs such as 3-1, whose spelling only the whole column can settle."""

import re
from collections.abc import Sequence
from datetime import date

from data.spreadsheets import cells
from data.spreadsheets.table import Column, Table

_FIGURE = re.compile(r"\d[\d.,]*\d(?:[eE][-+]?\d+)?")
_MONTH_YEAR = cells.pattern(r"([a-z]{3})-(00|3[2-9]|[4-9]\d)")


def decimal_mark(table: Table, columns: Sequence[Column]) -> str:
    if hinted := {"decimalpoint", "decimalcomma"}.intersection(table.job.hints):
        return "," if "decimalcomma" in hinted else "."
    if table.exported and not any("," in value for column in columns for value in column.values):
        return "."
    doubtful = None
    for column in columns:
        for value in column.values:
            for figure in _FIGURE.findall(value):
                if mark := cells.decimal_mark(figure):
                    return mark
                if "." in figure:
                    doubtful = doubtful or (column, value)
    if doubtful:
        column, value = doubtful
        table.forbid(
            column.where(value.__eq__),
            column,
            "may have decimals, or a point between thousands. Add `decimalpoint` or `decimalcomma` to the command.",
        )
    if grouped := next((value for column in columns for value in column.values if re.search(r"\d,\d{3}", value)), None):
        table.note(f"Took the comma in {cells.quoted(grouped)} to mark thousands. If not, add `decimalcomma`.")
    return "."


def undated(table: Table, column: Column, *, ordered: bool = True) -> Column:
    """The column with pairs such as 3-1 put back where Excel turned them into dates.

    `ordered` is false if something else in the row says which number is whose.
    """
    days = {value: written for value in column.values if (written := _as_day(value))}
    if not days:
        return column
    typed_in = {written.year for written in days.values() if written.day > 1}
    dayfirst, pairs = "dayfirst" in table.job.hints, {}
    for value, written in days.items():
        if written.day == 1 and cells.NO_YEAR < written.year <= 2000:  # no month has a day 0 or 45, so it took a year
            pairs[value] = f"{written.month}-{written.year % 100}"
            continue
        matters = ordered and written.day != written.month
        if matters and not dayfirst and "monthfirst" not in table.job.hints:
            table.forbid(
                column.where(value.__eq__),
                column,
                f"looks like a pair that Excel turned into a date. Add `monthfirst` to the command if it was "
                f"{written.month}-{written.day}, or `dayfirst` if it was {written.day}-{written.month}.",
            )
        # Month-first Excel makes 15 March of both 3-15 and 15-3. Day-first Excel makes March 2015 of 3-15.
        if (matters and not dayfirst and written.day > 12) or (
            written.day == 1 and typed_in and written.year not in typed_in
        ):
            problem = (
                "was turned into a date by Excel, and can't be turned back. Format the column as text and retype it."
            )
            table.forbid(column.where(value.__eq__), column, problem)
        pairs[value] = f"{written.day}-{written.month}" if dayfirst else f"{written.month}-{written.day}"
    table.note(f"Excel had turned cells under {column.label} into dates. They were turned back.")
    return column.rewritten(lambda value: pairs.get(value, value))


def _as_day(text: str) -> date | None:
    if found := _MONTH_YEAR.fullmatch(text):
        text = f"1 {found[1]} {2000 if found[2] == '00' else 1900 + int(found[2])}"
    try:
        return cells.day(text, dayfirst=False) if cells.is_day(text) and not cells.NUMERIC_DAY.fullmatch(text) else None
    except ValueError:
        return None
