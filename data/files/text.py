"""A CSV, a TSV or a pasted table, as rows of cells."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, islice, pairwise

from charset_normalizer import from_bytes

from core.errors import Refusal
from data.files.sheet import Sheet

SAMPLE = 50  # lines that decide the separator

Rows = Iterator[tuple[int, list[str]]]  # each with the number of its line
Split = Callable[[list[str]], Rows]


def read_text(content: bytes) -> Sheet:
    decoded = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None:
        raise Refusal("That file isn't text or a workbook. Save it as CSV (UTF-8) or xlsx.")
    lines = _unfenced(str(decoded).replace("\r\n", "\n").replace("\r", "\n")).split("\n")
    sample = [line[:2000] for line in islice(filter(str.strip, lines), SAMPLE)]

    def fit(split: Split) -> tuple[int, int]:
        widths = [len(row) for line in sample for _, row in split([line])]
        return sum(width > 2 for width in widths), sum(width > 1 for width in widths)

    tabs, semicolons, commas = (partial(_delimited, separator) for separator in "\t;,")
    splits: list[Split] = [tabs, semicolons, _piped, commas, _spaced]  # the first wins a tie
    split = max(splits, key=fit)
    if 2 * fit(split)[1] <= len(sample):
        split = _worded
    return Sheet.of("", _lined_up(lines) if split is _spaced else split(lines))


def _unfenced(text: str) -> str:
    """Without the fence of a chat's code block, and with every line where it was."""
    fence = r"```(?:\w+$)?" if text.lstrip().startswith("```") else r"^```\w*$"
    return re.sub(fence, "", text, flags=re.MULTILINE) if "```" in text else text


def _delimited(separator: str, lines: list[str]) -> Rows:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            if reader.line_num > start:
                # Only a strict reading tells a cell with a line break from a stray quote that swallows games.
                list(
                    csv.reader(
                        lines[start - 1 : reader.line_num], delimiter=separator, skipinitialspace=True, strict=True
                    )
                )
            yield start, row
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"Line {start} opens a quotation mark and doesn't close it. Close it or remove it.") from None


def _piped(lines: list[str]) -> Rows:
    """Markdown, a table drawn with box characters, or plain text with | between cells."""
    for number, line in enumerate(lines, 1):
        if not _is_rule(line):
            cells = re.split(r"(?<!\\)[|│┃║]", line)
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
    table = [lines[number - 1] for number, row in rows if len(row) > 1]
    if len({len(row) for _, row in rows if len(row) > 1}) == 1:
        yield from rows
        return
    inked = {place for line in table[:1000] for place, letter in enumerate(line[:500]) if letter != " "}
    starts = {0} | {found.end() for line in table[:1000] for found in re.finditer(r" {2,}", line[:500])}
    blocks = sorted(place for place in inked if place - 1 not in inked)
    # A gap that is one space wide in every line lies inside a name, as in "Team 2".
    edges = [0, *(a for a, b in pairwise([*blocks, 500]) if a > blocks[0] and starts.intersection(range(a, b)))]
    for number, row in rows:
        cells = [lines[number - 1][a:b] for a, b in pairwise([*edges, None])]
        if len(row) > 1 and any("  " in cell.strip() for cell in cells):
            raise Refusal(f"The columns of line {number} don't line up with the others. Put commas between the cells.")
        yield number, cells if len(row) > 1 else row


def _worded(lines: list[str]) -> Rows:
    """Single spaces, as in "Red Sox 12 Jets 7": each figure is a cell, and so are the words between two."""
    for number, line in enumerate(lines, 1):
        runs = [(figures, list(words)) for figures, words in groupby(line.split(), _is_figure)]
        if len(runs) == 1:
            yield number, runs[0][1]
        else:
            yield number, [cell for figures, words in runs for cell in _cells(words, figures)]


def _is_figure(word: str) -> bool:
    return bool(re.fullmatch(r"\d[-–\d.,:/]*", word))


def _cells(words: list[str], figures: bool) -> Iterable[str]:
    return [word.rstrip(",") for word in words] if figures else [" ".join(words)]
