"""A CSV, a TSV or a pasted table, as rows of cells."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

from charset_normalizer import from_bytes

from core.errors import Refusal
from data.spreadsheets.sheet import MAX_COLUMNS, TOO_MANY_GAMES, Sheet, SheetMaker

SAMPLE = 50  # lines that decide the separator
MAX_LINES = 2**20  # blank ones included
# How much of a table set out with spaces is searched for the edges of its columns.
LINES_SEARCHED, WIDTH_SEARCHED = 1000, 500

_FIGURE = re.compile(r"(?:^| )(\d(?:[-–\d.,:/]{0,20}\d)?)(?:,?(?: -| vs?\.?)?(?= )|$)")
_TWO_SCORES = re.compile(r"[^\d,;|\t]+ [\d.]+, [^\d,;|\t]+ [\d.]+\s*")

Rows = Iterator[tuple[int, list[str]]]  # each with the number of its line
Split = Callable[[list[str]], Rows]


class Fit(NamedTuple):
    """How many of the sample's lines a way of splitting cuts into so many cells."""

    three_or_more: int
    two_or_more: int


def read_text(content: bytes) -> Sheet:
    readings = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    # Nearly any bytes are valid Windows-1252, so it comes last: a lone dash in UTF-8 would pass for three letters.
    decoded = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if decoded is None:
        raise Refusal("That file isn't text or a workbook. Save it as CSV (UTF-8) or xlsx.")
    lines = _unfenced(str(decoded).replace("\r\n", "\n").replace("\r", "\n")).split("\n")
    if len(lines) > MAX_LINES:
        raise Refusal(TOO_MANY_GAMES)
    split = _best_split(lines)
    return SheetMaker().sheet("", split(lines))


def _best_split(lines: list[str]) -> Split:
    sample = [line[:2000] for line in islice(filter(str.strip, lines), SAMPLE)]

    def fit(split: Split) -> Fit:
        widths = [len(row) for line in sample for _, row in split([line])]
        return Fit(sum(width > 2 for width in widths), sum(width > 1 for width in widths))

    tabs, semicolons, commas = (partial(_delimited, separator) for separator in "\t;,")
    splits: list[Split] = [tabs, semicolons, _piped, commas, _spaced]  # the first wins a tie
    fits = {split: fit(split) for split in splits}
    best = max(splits, key=fits.__getitem__)
    if 2 * fits[best].two_or_more <= len(sample) or _TWO_SCORES.fullmatch(sample[-1]):
        return _worded
    return _lined_up if best is _spaced else best


def _unfenced(text: str) -> str:
    """Without the fence of a chat's code block, and with every line where it was."""
    fence = r"```(?:\w+$)?" if text.lstrip().startswith("```") else r"^```\w*$"
    return re.sub(fence, "", text, flags=re.MULTILINE) if "```" in text else text


def _delimited(separator: str, lines: list[str]) -> Rows:
    reader_of = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    reader = reader_of(line + "\n" for line in lines)
    start = 1
    try:
        for row in reader:
            if reader.line_num > start:
                # Only a strict reading tells a cell with a line break from a stray quote that swallows games.
                list(reader_of(lines[start - 1 : reader.line_num], strict=True))
            yield start, row
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"Line {start} opens a quotation mark and doesn't close it. Close it or remove it.") from None


def _piped(lines: list[str]) -> Rows:
    """Markdown, a table drawn with box characters, or plain text with | between cells."""
    for number, line in enumerate(lines, 1):
        if not _is_rule(line):
            cells = re.split(r"(?<!\\)[|│┃║]", line, maxsplit=MAX_COLUMNS + 2)
            if len(cells) > 2 and not cells[0].strip() and not cells[-1].strip():
                cells = cells[1:-1]
            yield number, [re.sub(r'^(\*\*|`|")(.*)\1$', r"\2", cell.strip()).replace("\\|", "|") for cell in cells]


def _is_rule(line: str) -> bool:
    return not re.search(r"[^-=+:|\s\u2500-\u257f]", line)


def _spaced(lines: list[str]) -> Rows:
    return ((number, re.split(r"\s{2,}", line.strip())) for number, line in enumerate(lines, 1) if not _is_rule(line))


def _lined_up(lines: list[str]) -> Rows:
    """Cells set apart by wide spaces. Where some are empty or nearly touch, only their positions tell them apart."""
    rows = list(_spaced(lines))
    if len({len(row) for _, row in rows if len(row) > 1}) == 1:
        yield from rows
        return
    edges = _column_edges([lines[number - 1] for number, row in rows if len(row) > 1])
    for number, row in rows:
        cells = [lines[number - 1][start:end] for start, end in pairwise([*edges, None])]
        if len(row) > 1 and any("  " in cell.strip() for cell in cells):
            raise Refusal(f"The columns of line {number} don't line up with the others. Put commas between the cells.")
        yield number, cells if len(row) > 1 else row


def _column_edges(table: list[str]) -> list[int]:
    """Where each column starts: after a gap that runs down through every line."""
    searched = [line[:WIDTH_SEARCHED] for line in table[:LINES_SEARCHED]]
    inked = {place for line in searched for place, letter in enumerate(line) if letter != " "}
    block_starts = sorted(place for place in inked if place - 1 not in inked)
    later_blocks = pairwise([*block_starts[1:], WIDTH_SEARCHED])
    # A gap that is one space wide in every line lies inside a name, as in "Team 2".
    after_wide_gaps = {found.end() for line in searched for found in re.finditer(r" {2,}", line)}
    return [0, *(start for start, end in later_blocks if after_wide_gaps.intersection(range(start, end)))]


def _worded(lines: list[str]) -> Rows:
    """Single spaces, as in "Red Sox 12, Jets 7": each figure is a cell, and so are the words between two."""
    for number, line in enumerate(lines, 1):
        row = [cell for cell in _FIGURE.split(line.strip()) if cell.strip()]
        if len(row) == 1:
            row = line.split()  # a header
        elif len(row) == 2 and row[1].isdigit():
            row = [line]  # a subheading, such as "Week 3"
        yield number, row
