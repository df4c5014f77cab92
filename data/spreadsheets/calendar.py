"""When each row was played: its season, its week and its day."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal
from core.server_league.limits import MAX_NAME, MAX_SEASONS
from data.spreadsheets import cells, headings
from data.spreadsheets.table import Column, Mask, Table
from data.spreadsheets.write import unescaped

Days = NDArray[np.datetime64]

OFF_SEASON = 150  # days without a game that end a season
SHORT_OFF_SEASON = 45  # enough, where a season would otherwise last over a year

_YEAR = re.compile(r"(?<!\d)(?:18|19|20|21)\d\d(?!\d)")
_WEEK = cells.pattern(
    r"(?:(?:week|wk?|round|rd?|matchday|md|gw|gameweek|spieltag|jornada)\.? ?#?)?(\d{1,4})(?:[.,]0*)?"
)
_TERMS = ("winter", "spring", "summer", "fall|autumn")


class Calendar(NamedTuple):
    seasons: Column
    weeks: NDArray[np.int16]
    days: Days


def read_calendar(table: Table, played: Mask) -> Calendar:
    seasons = _written_seasons(table)
    days = _days(table, seasons, played)
    return Calendar(seasons or _seasons_of(table, days), _weeks(table), days)


def read_seasons(table: Table) -> Column:
    return _written_seasons(table) or _seasons_of(table, np.full(len(table), "NaT", "M8[D]"))


def check_seasons(count: int) -> None:
    if count > MAX_SEASONS:
        raise Refusal(f"That is more than {MAX_SEASONS} seasons, the most that a league holds. Leave out the oldest.")


def season_order(label: str) -> tuple[int, ...]:
    """Sorts "Spring 2026" before "Fall 2026", and "Season 9" before "Season 10"."""
    year = _YEAR.search(label) or re.search(r"\d{1,9}", label)
    term = next((index for index, term in enumerate(_TERMS) if re.search(term, label, re.IGNORECASE)), 0)
    return int(year[0]) if year else 0, len(_TERMS) if re.search(r"\d[-–/]\d", label) else term


def _filled_down(column: Column) -> Column:
    latest = np.maximum.accumulate(np.where(column.where(bool), np.arange(len(column.codes)), 0))
    return column.take(latest)


def _as_meant(table: Table, column: Column) -> Column:
    """A date or a week that is written once, on the first of its games, holds for the blank cells below."""
    written = np.flatnonzero(column.where(bool))
    if table.exported or len(written) < 2 or written[0] or len(written) != len(column.values) - 1:
        return column
    if np.mean(np.diff(written) > 1) < 0.5:
        return column
    table.note(f"Blank cells under {column.label} were taken to repeat the one above.")
    return _filled_down(column)


def _written_seasons(table: Table) -> Column | None:
    season, year = (table.find(heading, bool) for heading in (headings.SEASON, headings.YEAR))
    if table.exported:
        season = table.find(headings.SEASON)
    if not (season or year):
        year = next(iter(table.unknown(_YEAR.fullmatch)), None) if not table.columns[0].heading else None
    if not (column := season or year):
        return None
    column = _filled_down(table.use("season", column)).rewritten(
        lambda label: unescaped(label) if table.exported else re.sub(r"^(\d+)[.,]0+$", r"\1", label)
    )
    table.forbid(~column.where(bool), column, "leaves a row without its season. Fill it in.")
    if season and year and not any(map(_YEAR.search, season.values)):
        column = Column.of(column.heading, column.place, column.map(str) + " " + _filled_down(year).map(str))
    check_seasons(len(column.values))
    table.forbid(
        column.where(lambda label: len(label) > MAX_NAME), column, "is too long for a season's name. Shorten it."
    )
    return column


def _seasons_of(table: Table, days: Days) -> Column:
    dated = ~np.isnat(days)
    if not dated.any():
        table.note(f"No season or date is given, so this is season {table.job.today.year}.")
        return Column("", 0, [str(table.job.today.year)], np.zeros(len(days), np.intp))
    spells = _spells(np.unique(days[dated]))
    labels = [_label(spell) for spell in spells]
    labels = [
        f"{'Spring' if spell[0].item().month < 7 else 'Fall'} {label}" if labels.count(label) > 1 else label
        for label, spell in zip(labels, spells, strict=True)
    ]
    if len(spells) > 1:
        table.note("Seasons were split at the long gaps between dates. A Season column would overrule that.")
    if any(spell[-1] - spell[0] > np.timedelta64(400, "D") for spell in spells):
        table.note("Over a year of games with no clear break counts as one season. A Season column would split it.")
    # A game with no date goes with the one above it.
    days = days[np.maximum.accumulate(np.where(dated, np.arange(len(days)), dated.argmax()))]
    index = np.searchsorted([spell[0] for spell in spells], days, side="right") - 1
    return Column("", 0, labels, index).rewritten(str)


def _spells(days: Days) -> list[Days]:
    """Sorted days, cut at each off-season."""
    gaps = np.diff(days).astype(int)
    pending, spells = [(0, len(gaps))], []
    while pending:
        start, end = pending.pop()
        within = gaps[start:end]
        enough = SHORT_OFF_SEASON if within.sum() > 365 else OFF_SEASON
        if len(within) and within.max() >= max(enough, min(3 * np.median(within), 2 * OFF_SEASON)):
            cut = start + int(within.argmax())
            pending += [(cut + 1, end), (start, cut)]
        else:
            spells.append(days[start : end + 1])
        check_seasons(len(spells) + len(pending))
    return spells


def _label(spell: Days) -> str:
    first, last = spell[0].item().year, spell[-1].item().year
    return str(first) if first == last else f"{first}-{last % 100:02}" if last == first + 1 else f"{first}-{last}"


def _weeks(table: Table) -> NDArray[np.int16]:
    column = table.find(headings.WEEK, lambda text: not cells.is_day(text))
    column = column or next(
        iter(table.unknown(lambda text: text[0].isalpha() and len(text) > 4 and _WEEK.fullmatch(text))), None
    )
    if not column:
        return np.zeros(len(table), np.int16)
    column = _as_meant(table, table.use("week", column))
    weeks = {value: int(found[1]) for value in column.values if (found := _WEEK.fullmatch(value))}
    named = [value for value in column.values if value not in weeks and not cells.UNPLAYED.fullmatch(value)]
    if len(named) > 1000:
        raise Refusal(f"{cells.quoted(column.label)} doesn't hold weeks. Number them, or rename the column.")
    if named:
        table.note(f"Rounds with a name, such as {cells.quoted(named[0])}, count as further weeks.")
    weeks |= {value: week for week, value in enumerate(named, max(weeks.values(), default=0) + 1)}
    return column.map(lambda value: weeks.get(value, 0), np.int16)


def _days(table: Table, seasons: Column | None, played: Mask) -> Days:
    column = (
        table.find(f"{headings.DATE}|{headings.WEEK}|time", cells.is_day)
        or next(
            (c for c in table.find_all(headings.DATE, bool) if re.search("dat|fecha", headings.key(c.heading))), None
        )
        or next(iter(table.unknown(cells.is_day)), None)
    )
    if not column:
        return np.full(len(table), "NaT", "M8[D]")
    column = _as_meant(table, table.use("date", column)).rewritten(cells.bare_day)
    dayfirst = _is_dayfirst(table, column)
    days = table.parse(
        column,
        lambda text: None if cells.UNPLAYED.fullmatch(text) else cells.day(text, dayfirst),
        "M8[D]",
        f"isn't a date that fits the others. Write it like {table.job.today}.",
    )
    yearless = days < np.datetime64("1000-01-01")
    if yearless.any():
        seasons = seasons or replace(column, values=[""], codes=np.zeros(len(days), np.intp))
        for code, label in enumerate(seasons.values):
            if (rows := yearless & (seasons.codes == code)).any():
                days[rows] = _with_years(table, days[rows], played[rows], label)
    return days


def _is_dayfirst(table: Table, column: Column) -> bool:
    if hinted := {"dayfirst", "monthfirst"}.intersection(table.job.hints):
        return "dayfirst" in hinted
    numeric = [found for value in column.values if (found := cells.NUMERIC_DAY.fullmatch(value))]
    if settled := next((found for found in numeric if max(int(found[1]), int(found[3])) > 12), None):
        return int(settled[1]) > 12
    if numeric and all(found[2] == "." for found in numeric):
        table.note("Dates with dots were read with the day first. If not, add `monthfirst` to the command.")
        return True
    if doubtful := next((found for found in numeric if int(found[1]) != int(found[3])), None):
        problem = "could have the day or the month first. Add `dayfirst` or `monthfirst` to the command."
        table.forbid(column.where(doubtful[0].__eq__), column, problem)
    return False


def _with_years(table: Table, days: Days, played: Mask, season: str) -> Days:
    """Dates with no year, placed in their season's, or else in the latest that keeps results out of the future."""
    months = days.astype("M8[M]")
    steps = np.diff(months, prepend=months[0]).astype(int)
    forward = 1 if np.sign(np.diff(days).astype(int)).sum() >= 0 or len(days) < 3 else -1
    new_years = forward * np.cumsum(forward * steps < -5)
    new_years -= new_years.min()

    def starting(year: int) -> Days:
        dated: Days = (months + 12 * (year - cells.NO_YEAR + new_years)).astype("M8[D]") + (days - months)
        return dated

    if found := _YEAR.search(season) or _YEAR.search(table.title):
        year = int(found[0])
    else:
        today = np.datetime64(table.job.today)
        year = table.job.today.year
        while year > 1900 and (starting(year)[played] > today).any():
            year -= 1
    if not _YEAR.search(season):
        table.note(f"The dates have no year, so they were taken to start in {year}.")
    return starting(year)
