"""The files that the sources have, and when each is next worth asking for."""

import math
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from core.games import DAWN, Games, game_day
from core.history import History
from data.sync.download import Version
from data.sync.sources.source import Source

# In seconds.
GAME_DAY = 14 * 60  # just short of the bot's quarter of an hour, so that every one of its runs finds it due
HOUR, DAY, NEVER = 3600, 24 * 3600, math.inf
LONGEST_BACKOFF = 6 * HOUR


class File(NamedTuple):
    source: Source
    year: int | None  # None if it holds all of the source's seasons

    @property
    def years(self) -> range:
        return range(self.year or self.source.first, (self.year or self.source.last) + 1)

    @property
    def name(self) -> str:
        return f"{self.source.name}/{self.source.file.format(year=self.year)}"

    def address(self, mirror: str | None) -> str:
        return f"{mirror.rstrip('/')}/{self.name}" if mirror else self.source.address.format(year=self.year)


class Visit(NamedTuple):
    """What came of last asking for a file."""

    address: str = ""
    due: float = 0
    failures: int = 0  # in a row
    version: Version = Version()


class Pause(NamedTuple):
    """A time in which a whole source is left alone."""

    until: float = 0
    requested: bool = False  # by the source, and so binding on a manual sync too


class Schedule:
    """Kept in the public store, so that it is lost only along with the games that it speaks for."""

    def __init__(self, db: Database, mirror: str | None) -> None:
        self._db, self._mirror = db, mirror or ""
        self._visits = {
            file: Visit(address, due, failures, Version(*version))
            for file, address, due, failures, *version in db.execute(
                "select file, address, due, failures, etag, modified from visits where reader = 1"
            )
        }
        self._pauses = {origin: Pause(*pause) for origin, *pause in db.execute("select * from pauses")}

    def visit(self, file: File) -> Visit:
        return self._visits.get(file.name, Visit())

    def record(self, file: File, visit: Visit) -> None:
        if visit.due == NEVER or self.visit(file).due != NEVER:  # a finished file stays so, whatever a mirror lacks
            self._visits[file.name] = visit
            row = (file.name, visit.address, visit.due, visit.failures, *visit.version)
            self._db.execute("insert or replace into visits values (?, ?, ?, ?, ?, ?, 1, null)", row)

    def pause(self, source: Source) -> Pause:
        return self._pauses.get(f"{self._mirror}/{source.name}", Pause())

    def leave_alone(self, source: Source, pause: Pause) -> None:
        self._pauses[origin := f"{self._mirror}/{source.name}"] = pause
        self._db.execute("insert or replace into pauses values (?, ?, ?)", (origin, *pause))


def files(source: Source, history: History, now: datetime) -> Iterator[File]:
    """Every file that a source may have, up to the season after the last finished one."""
    if "{year}" not in source.file:
        yield File(source, None)
        return
    # The calendar matters only to a release that is years old, which catches up in one sync.
    newest = max(history.finished[-1].year + 1, now.astimezone(UTC).year)
    yield from (File(source, year) for year in range(source.first, newest + 1))


def today(now: datetime) -> np.datetime64:
    """The date as the leagues count it, wherever the host is."""
    return np.datetime64(game_day(now))


def after_failure(failures: int) -> float:
    return min(GAME_DAY * 2.0 ** min(failures - 1, 10), LONGEST_BACKOFF)


def after_missing(file: File, now: datetime) -> float:
    """A recent season may be published any day. An old one that is absent is likely to stay so."""
    return DAY if file.years[-1] >= now.astimezone(UTC).year - 1 else 7 * DAY


def after_reading(file: File, seasons: list[Games], complete: bool, now: datetime) -> float:
    """Seconds until a file may have changed, judged by the latest seasons that the store has from it."""
    if file.source.pinned:
        return NEVER
    if not seasons:  # another source's log is fuller
        return 30 * DAY
    rows, day = np.concatenate([games.rows for games in seasons]), today(now)
    unplayed = rows["day"][np.isnan(rows["result"])]
    if len(to_come := unplayed[unplayed >= day - 1]):  # yesterday's results may be late
        next_game_day = to_come.min().astype("M8[s]").astype(int) + DAWN.total_seconds()
        return float(np.clip(next_game_day - now.timestamp(), GAME_DAY, 12 * HOUR))
    if file.year is None or len(unplayed) or rows["day"].max() > day - 14:  # scores are still being corrected
        return 12 * HOUR
    return NEVER if complete else 30 * DAY
