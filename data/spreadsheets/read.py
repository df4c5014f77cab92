"""A file of games or standings, kept however its owner likes, as a Ledger."""

import gzip
import re
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from io import BytesIO

import numpy as np

from core.errors import Refusal
from core.server_league.results import Results, SeasonResults
from data.spreadsheets import CHOICES, MAX_BYTES, TOO_LARGE, cells, headings
from data.spreadsheets.calendar import read_seasons, season_order
from data.spreadsheets.games import read_games
from data.spreadsheets.layout import Layout, Unrecognised, find_layout
from data.spreadsheets.names import check_teams
from data.spreadsheets.sheet import Sheet
from data.spreadsheets.standings import holds_standings, read_standings
from data.spreadsheets.table import Column, Job, Table, find_header
from data.spreadsheets.text import read_text
from data.spreadsheets.workbook import SIGNATURES, read_workbook
from data.spreadsheets.write import unescaped

GZIP = b"\x1f\x8b"
MAX_UNPACKED = 32 * 2**20

# What gives each unit away, in the headings of the scores and in a title.
_UNITS = {
    "goals": (rf".*(?:{headings.GOALS}).*|g[fasc]|(?:ft)?[ha]g|ft|[fa]", "soccer|hockey|futsal|a-side"),
    "runs": (r".*runs?.*|r[fas]?", "softball|baseball|kickball|cricket"),
    "points": (r".*(?:points?|pts).*|p[fas]", "basketball|fantasy"),
}


@dataclass(frozen=True)
class Reading:
    results: Results
    columns: Mapping[str, str]  # a role, such as "home score", and where it was read from
    skipped: Mapping[str, Sequence[int]]  # a reason, and the lines left out for it
    notes: Sequence[str]  # what was assumed


def read(content: bytes, *, today: date, hints: Collection[str] = (), captain: str = "Us") -> Reading:
    """`hints` are words of HINTS. `captain` names the team of a log that doesn't."""
    if len(content) > MAX_BYTES:
        raise Refusal(TOO_LARGE)
    for choice in CHOICES:
        if len(clash := [hint for hint in choice if hint in hints]) > 1:
            raise Refusal(f"Choose one of `{clash[0]}` and `{clash[1]}`.")
    if content.startswith(GZIP):
        content = _unpacked(content)
    sheets = read_workbook(content) if content.startswith(SIGNATURES) else [read_text(content)]
    table, layout = _best_table([sheet for sheet in sheets if sheet.rows], Job(today, hints, captain))
    results = _restored(table) if table.exported else _inferred(table, layout)
    check_teams(len({team for season in results.seasons for team in (*season.games.teams, *season.standings)}))
    results = replace(
        results,
        unit=next((unit for unit in _UNITS if unit in hints), results.unit),
        fantasy="fantasy" in hints or (results.fantasy and "regular" not in hints),
    )
    return Reading(results, table.job.columns, table.job.skipped, table.job.notes)


def _unpacked(content: bytes) -> bytes:
    """An export too large to be read as it is comes compressed."""
    try:
        with gzip.open(BytesIO(content)) as file:
            content = file.read(MAX_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("That compressed file is damaged. Export or save it again.") from None
    if len(content) > MAX_UNPACKED:
        raise Refusal(f"That file unpacks to more than {MAX_UNPACKED >> 20} MB.")
    return content


def _best_table(sheets: list[Sheet], job: Job) -> tuple[Table, Layout | None]:
    """The first table of games, or else of standings. Sheets with one header make one table."""
    groups: dict[tuple[str, ...], list[Sheet]] = {}
    for sheet in sheets:
        groups.setdefault(tuple(map(headings.key, find_header(sheet)[1])) or (sheet.name,), []).append(sheet)
    found: list[tuple[list[Sheet], Table, Layout | None]] = []
    failures: list[Refusal] = []
    for group in groups.values():
        table = Table.of(replace(job, columns={}, skipped={}, notes=[]), group)
        try:
            if not len(table):
                raise Unrecognised(
                    "That has no rows of results. Put one game or team on each line, with commas between cells."
                )
            found.append((group, table, None if table.exported or holds_standings(table) else find_layout(table)))
        except Unrecognised as failure:
            failures.append(failure)
    if not found:
        raise failures[0] if failures else Refusal("That file is empty.")
    group, table, layout = min(found, key=lambda each: each[2] is None)
    if not any(column.heading for column in table.columns):
        table.note("There is no header row, so the columns were told apart by what they hold.")
    if len(sheets) > 1:
        names = ", ".join(cells.quoted(sheet.name) for sheet in group[:5]) + "…" * (len(group) > 5)
        table.note(f"Read {len(group)} of the workbook's {len(sheets)} sheets: {names}.")
    return table, layout


def _inferred(table: Table, layout: Layout | None) -> Results:
    captain = None
    if layout:
        games, captain = read_games(table, layout)
        seasons = [SeasonResults(label, season) for label, season in games.items()]
        scores, columns = np.concatenate([season.scored.ravel() for season in games.values()]), list(layout.scores)
        scores = totals = scores[~np.isnan(scores)]
    else:
        standings, columns = read_standings(table)
        seasons = [SeasonResults(label, standings=season) for label, season in standings.items()]
        records = [record for season in standings.values() for record in season.values() if record.games]
        totals = np.array(
            [record.scored for record in records if not headings.fits(columns[0].heading, headings.SCORED_A_GAME)]
        )
        scores = np.array([record.scored / record.games for record in records])
    if all(len(season.games) and not np.isnat(season.games.rows["day"][0]) for season in seasons):
        seasons.sort(key=lambda season: season.games.rows["day"][0])
    else:
        seasons.sort(key=lambda season: season_order(season.label))
    unit = _unit(table, columns, float(scores.mean()) if len(scores) else None)
    words = " ".join([table.title, *(column.heading for column in table.columns)])
    fantasy = unit == "points" and bool((totals % 1).any() or re.search("fantasy|fpts|owner|manager", words, re.I))
    return Results(tuple(seasons), unit, fantasy, captain)


def _unit(table: Table, columns: list[Column], average: float | None) -> str:
    for unit, (_, sports) in _UNITS.items():
        if re.search(sports, table.title, re.IGNORECASE):
            return unit
    for unit, (heading, _) in _UNITS.items():
        if any(headings.fits(column.heading, heading) for column in columns):
            return unit
    unit = "goals" if average is not None and average < 3.5 else "points"
    if not _UNITS.keys() & set(table.job.hints):
        table.note(f"Scores are called {unit}. To change that, add `goals`, `runs` or `points` to the command.")
    return unit


def _restored(table: Table) -> Results:
    """An export, where games and standings share a table and the first row of a season holds its settings."""

    def filled(heading: str) -> Column:
        return table.find(heading) or Column("", 0, [""], np.zeros(len(table), np.intp))

    def setting(heading: str) -> str:
        return unescaped(next(filter(None, filled(heading).values), ""))

    labels = read_seasons(table)
    in_games, in_standings = filled("home").where(bool) | filled("away").where(bool), filled("team").where(bool)
    game_rows = table.part(in_games)
    games = read_games(game_rows, find_layout(game_rows)).seasons if in_games.any() else {}
    standings = read_standings(table.part(in_standings)).seasons if in_standings.any() else {}
    lengths = table.parse(
        filled(headings.LENGTH), lambda text: cells.count(text or "0"), int, "isn't a number of games."
    )
    seasons = []
    for code, label in enumerate(labels.values):
        season = SeasonResults(
            label, standings=standings.get(label, {}), length=int(lengths[labels.codes == code].max()) or None
        )
        seasons.append(replace(season, games=games[label]) if label in games else season)
    unit = setting(headings.UNIT).lower()
    fantasy = setting(headings.KIND).lower() == "fantasy"
    return Results(tuple(seasons), unit if unit in _UNITS else "points", fantasy, setting(headings.CAPTAIN) or None)
