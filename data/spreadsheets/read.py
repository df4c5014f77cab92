"""A file of games or standings, kept however its owner likes, as Results."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice

from core.errors import Refusal
from core.server_league.limits import MAX_NAME
from core.server_league.results import Results
from data.garbage import no_garbage_collection
from data.spreadsheets import CHOICES, UNITS, cells, headings, kinds
from data.spreadsheets.body import make_table
from data.spreadsheets.choosing import candidates, read_table
from data.spreadsheets.exports import export_header, read_export
from data.spreadsheets.header import find_header
from data.spreadsheets.layout import Attempt, Layout
from data.spreadsheets.opening import sheets_of
from data.spreadsheets.roles import Choices
from data.spreadsheets.schemes import PointsSource, with_points
from data.spreadsheets.seasons import season_order
from data.spreadsheets.sheet import Sheet
from data.spreadsheets.table import Table

MAX_TABLES = 20  # of a workbook's, those that are looked at


@dataclass(frozen=True)
class Reading:
    results: Results
    columns: Mapping[str, str]  # a role, such as "home score", and where it was read from
    skipped: Mapping[str, Sequence[int]]  # a reason, and the lines left out for it
    notes: Sequence[str]  # what was assumed
    points_source: PointsSource | None = None  # if the results have points


@no_garbage_collection()
def read(
    content: bytes, *, today: date, hints: Collection[str] = (), captain: str = "Us", choices: Choices | None = None
) -> Reading:
    """`hints` are words of HINTS. `captain` is the league's name, which a log that names no team takes for its own.

    WhichHint and WhichColumns are the refusals that more `hints` and `choices` answer.
    """
    _check_hints(hints)
    sheets = [sheet for sheet in sheets_of(content) if sheet.rows]
    if not sheets:
        raise Refusal("That file is empty.")
    if (header := export_header(sheets[0])) is not None:
        attempt, results = read_export(sheets[0], header, today, hints)
    else:
        table, layouts, notes = _best_table(sheets, choices or {})
        sheets.clear()  # the table has all that is needed of them
        attempt, results = read_table(table, layouts, today, hints, captain)
        attempt.notes[:0] = notes
        unit, fantasy = kinds.unit_and_fantasy(attempt, results)
        results = replace(_oldest_first(results), unit=unit, fantasy=fantasy)

    results.check_limits()
    _check_labels(results)
    results = replace(
        results,
        unit=next((unit for unit in UNITS if unit in hints), results.unit),
        fantasy="fantasy" in hints or (results.fantasy and "regular" not in hints),
    )
    if header is None:
        results, points_source = with_points(attempt, results, captain)
    else:
        points_source = PointsSource("the file", stated=True) if results.points else None
    return Reading(results, _sources(attempt), _skipped(attempt), attempt.notes, points_source)


def _check_hints(hints: Collection[str]) -> None:
    for choice in CHOICES:
        clash = [hint for hint in choice if hint in hints]
        if len(clash) > 1:
            raise Refusal(f"Choose one of `{clash[0]}` and `{clash[1]}`.")


def _check_labels(results: Results) -> None:
    for season in results.seasons:
        if len(season.label) > MAX_NAME:
            raise Refusal(f"{cells.quoted(season.label)} is too long for a season's name. Shorten it to {MAX_NAME}.")


def _best_table(sheets: list[Sheet], choices: Choices) -> tuple[Table, list[Layout], list[str]]:
    """The first table of games, or else of standings, with its layouts and notes. Sheets with one header are one."""
    groups = defaultdict(list)
    for sheet in sheets:
        header = tuple(map(headings.key, find_header(sheet).headings))
        groups[header or (sheet.name,)].append(sheet)
    made = ((make_table(group), group) for group in islice(groups.values(), MAX_TABLES))
    tables = [(table, group) for table, group in made if len(table)]
    if not tables:
        raise Refusal("That has no rows of results. Put one game or team on each line, with commas between cells.")

    def demerit(table: Table) -> tuple[bool, bool]:
        """It goes by the file alone, so that a person's choices are of the table that they were shown."""
        layout = candidates(table, {})[0]
        return bool(layout.missing), layout.sides is None and not layout.missing

    table, group = min(tables, key=lambda each: demerit(each[0])) if len(tables) > 1 else tables[0]
    notes = []
    if not find_header(group[0]).headings:
        notes.append("There is no header row, so the columns were told apart by what they hold.")
    if len(sheets) > 1:
        names = ", ".join(cells.quoted(sheet.name) for sheet in group[:5]) + ("…" if len(group) > 5 else "")
        notes.append(f"Read {len(group)} of the workbook's {len(sheets)} sheets: {names}.")
    return table, candidates(table, choices), notes


def _oldest_first(results: Results) -> Results:
    if all(len(season.games) and season.games[0].day for season in results.seasons):
        ordered = sorted(results.seasons, key=lambda season: season.games[0].day or date.min)
    else:
        ordered = sorted(results.seasons, key=lambda season: season_order(season.label))
    return replace(results, seasons=tuple(ordered))


def _skipped(attempt: Attempt) -> dict[str, list[int]]:
    """The lines that were left out of the table, with those that were left out in reading it."""
    skipped = dict(attempt.table.skipped)
    for reason, lines in attempt.skipped.items():
        skipped[reason] = sorted(skipped.get(reason, []) + lines)
    return skipped


def _sources(attempt: Attempt) -> dict[str, str]:
    all_headings = [column.heading for column in attempt.table.columns]
    sources = {}
    for role, column in attempt.layout.columns.items():
        has_twin = column.heading and all_headings.count(column.heading) > 1
        if role not in attempt.unused:
            sources[role.label] = f"{column.label} (column {column.position})" if has_twin else column.label
    return sources
