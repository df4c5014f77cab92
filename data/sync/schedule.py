"""The files that the sources have, and when each is next worth asking for."""

import math
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np
from sqlite_utils import Database

from core.game import DAWN, game_day
from core.history import History
from data.public.games import Days
from data.sync.download import Version
from data.sync.sources.source import Source

# In seconds.
GAME_DAY = 14 * 60  # just short of the bot's quarter of an hour, so that every one of its runs finds it due
HOUR = 3600
DAY = 24 * HOUR
NEVER = math.inf
LONGEST_BACKOFF = 6 * HOUR


class File(NamedTuple):
    source: Source
    year: int | None  # None if it holds all of the source's seasons

    @property
    def years(self) -> range:
        return range(self.year or self.source.first, (self.year or self.source.last) + 1)

    @property
    def name(self) -> str:
        return f"{self.source.folder}/{self._filled(self.source.file)}"

    def _filled(self, pattern: str) -> str:
        if self.year is None:
            return pattern
        return pattern.format(year=self.year, previous=self.year - 1, label=self.source.league.label(self.year))

    def addresses(self, mirror: str | None) -> list[str]:
        """Where it may be, in the order to try."""
        source = self.source
        if mirror is None:
            return [self._filled(address) for address in (source.address, *source.other_addresses)]
        return [in_mirror(mirror, source, self._filled(name)) for name in (source.file, *source.other_files)]

    def expected(self, now: datetime) -> bool:
        """Whether it should have been published by now."""
        if self.year is None:
            return True
        begun = self.source.league.calendar.last_begun(game_day(now)) or now.year - 1
        return self.year <= begun if self.source.live else self.year < begun - 1


def in_mirror(mirror: str, source: Source, file: str) -> str:
    return f"{mirror.rstrip('/')}/{source.folder}/{file}"


class Visit(NamedTuple):
    """What came of last asking for a file."""

    address: str = ""
    due: float = 0
    failures: int = 0  # in a row
    version: Version = Version()
    problem: str | None = None


class Pause(NamedTuple):
    """A time in which a whole source is left alone."""

    until: float = 0
    requested: bool = False  # by the source, and so binding on a manual sync too


class Schedule:
    """Kept in the public store, so that it is lost only along with the games that it speaks for."""

    def __init__(self, db: Database, mirror: str | None) -> None:
        self._db = db
        self._mirror = mirror or ""
        self._visits = {(row["file"], row["reader"]): _visit(row) for row in db.table("visits").rows}
        self._pauses = {row["origin"]: Pause(row["until"], bool(row["requested"])) for row in db.table("pauses").rows}

    def visit(self, file: File) -> Visit:
        """A file that only another version of its reader has read counts as never visited, so it is fetched again."""
        return self._visits.get((file.name, file.source.version), Visit())

    def record(self, file: File, visit: Visit) -> None:
        if self.visit(file).due == NEVER and visit.due != NEVER:
            return  # a finished file stays so, whatever a mirror lacks
        self._visits[file.name, file.source.version] = visit
        row = {"file": file.name, "reader": file.source.version} | visit._asdict() | visit.version._asdict()
        del row["version"]
        self._db.table("visits").insert(row, replace=True)

    def pause(self, source: Source) -> Pause:
        return self._pauses.get(self._origin(source), Pause())

    def leave_alone(self, source: Source, pause: Pause) -> None:
        self._pauses[self._origin(source)] = pause
        self._db.table("pauses").insert({"origin": self._origin(source)} | pause._asdict(), replace=True)

    def _origin(self, source: Source) -> str:
        return f"{self._mirror}/{source.folder}"


def _visit(row: dict[str, Any]) -> Visit:
    return Visit(row["address"], row["due"], row["failures"], Version(row["etag"], row["modified"]), row["problem"])


def files(source: Source, history: History, now: datetime) -> Iterator[File]:
    """Every file that a source may have, up to the season after the last finished one."""
    if "{" not in source.file:
        yield File(source, None)
        return
    # The calendar matters only to a release that is years old, which catches up in one sync.
    newest = max(history.finished[-1].year + 1, now.astimezone(UTC).year)
    yield from (File(source, year) for year in range(source.first, newest + 1))


def after_failure(failures: int) -> float:
    return min(GAME_DAY * 2.0 ** min(failures - 1, 10), LONGEST_BACKOFF)


def after_missing(file: File, now: datetime) -> float:
    """A recent season may be published any day. An old one that is absent is likely to stay so."""
    return DAY if file.years[-1] >= now.astimezone(UTC).year - 1 else 7 * DAY


def after_reading(file: File, days: Days, complete: bool, now: datetime) -> float:
    """Seconds until a file may have changed, judged by the latest seasons that the store has from it."""
    if file.source.pinned:
        return NEVER
    if not len(days.all):  # another source's log is fuller
        return 30 * DAY
    day = np.datetime64(game_day(now))
    to_come = days.unplayed[days.unplayed >= day - 1]  # yesterday's results may be late
    if len(to_come):
        next_game_day = to_come.min().astype("M8[s]").astype(int) + DAWN.total_seconds()
        return float(np.clip(next_game_day - now.timestamp(), max(GAME_DAY, file.source.interval), 12 * HOUR))
    if file.year is None or len(days.unplayed) or days.all.max() > day - 14:  # scores are still being corrected
        return 12 * HOUR
    return NEVER if complete else 30 * DAY
