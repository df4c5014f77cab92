"""Bringing the store's games up to date from the sources."""

import asyncio
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from datetime import datetime, timedelta
from math import ceil
from pathlib import Path

from aiohttp import ClientSession
from filelock import Timeout

from core.errors import Refusal
from data.database import damaged, lock
from data.public import games
from data.public.store import PublicStore
from data.sync import download, schedule
from data.sync.download import Download, Missing, Unavailable, Version, on_web
from data.sync.intake import Intake
from data.sync.outcomes import Outcomes
from data.sync.report import Report
from data.sync.schedule import NEVER, File, Pause, Schedule, Visit
from data.sync.sources import SOURCES
from data.sync.sources.source import Source, Unreadable

STRIKES = 3  # a source that fails this often in a row is down, and its other files are not tried
CHECK_HOME = "Check that XWIN_HOME can be written to, and that its disk has room."


def sync(
    store: PublicStore,
    *,
    now: datetime,
    mirror: str | None = None,
    skip: Collection[str] = (),
    patient: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Update the games from the sources not named in `skip`, or from a folder or address that mirrors them.

    A patient sync asks only for what is due, and leaves the work to any other sync that is under way.
    `progress` is told how many files are done, and of how many.
    """
    if unknown := sorted(set(skip) - SOURCES.keys()):
        raise Refusal(f"There is no source called {unknown[0]}. The sources are {', '.join(SOURCES)}.")
    if mirror is not None and not on_web(mirror):
        folder = Path(mirror).expanduser()
        if not mirror or not folder.is_dir():
            raise Refusal(f"The mirror '{mirror}' is neither a folder nor an http(s) address.")
        mirror = str(folder.resolve())
    report = Report()
    if store.db.memory:
        report.fail("The store", f"at {store.path} can't be opened for writing", CHECK_HOME)
        return report
    sources = [source for source in SOURCES.values() if {source.name, source.folder}.isdisjoint(skip)]
    try:
        with lock(store.path.with_suffix(".sync"), timeout=0 if patient else -1):
            asyncio.run(_Run(store, now, mirror, patient, report).over(sources, progress or (lambda *_: None)))
    except Timeout:  # another sync is under way
        pass
    except (sqlite3.DatabaseError, OSError) as error:
        report.fail("The store", f"at {store.path} can't be written ({error})", CHECK_HOME)
        if isinstance(error, sqlite3.DatabaseError) and damaged(error):
            store.repair()
    return report


class _Run:
    def __init__(self, store: PublicStore, now: datetime, mirror: str | None, patient: bool, report: Report) -> None:
        self.store = store
        self.now = now
        self.mirror = mirror
        self.patient = patient
        self.schedule = Schedule(store.db, mirror)
        self.intake = Intake(store, now, report.changes)
        self.outcomes = Outcomes(store.db, report, now, mirror=bool(mirror), only_news=patient)
        self.started = time.monotonic()
        self.strikes = Counter[str]()

    async def over(self, sources: list[Source], progress: Callable[[int, int], None]) -> None:
        done: set[str] = set()
        paces = {source.address: source.pace for source in sources}
        async with download.client(mirror=bool(self.mirror), paces=paces) as session:
            # A season that this sync finishes makes the next one worth asking for, hence the second look.
            while files := [file for file in self.plan(sources) if file.name not in done]:
                total = len(done) + len(files)
                for file in files:
                    progress(len(done), total)
                    if self.may_ask(file):
                        await self.visit(session, file)
                    done.add(file.name)
                progress(total, total)
        for source in sources:
            wanted = [file for file in self.files(source) if not self.intake.outranked(file)]
            self.outcomes.remember(source, [self.schedule.visit(file) for file in reversed(wanted)])

    def files(self, source: Source) -> Iterator[File]:
        return schedule.files(source, self.store.histories()[source.league.key], self.now)

    def plan(self, sources: list[Source]) -> list[File]:
        """The files that are due: those with a running season, then the newest."""
        running = {
            key: [season.year for season in history.seasons.values() if season.running]
            for key, history in self.store.histories().items()
        }

        def order(file: File) -> tuple[bool, bool, int, bool]:
            is_running = any(year in file.years for year in running[file.source.league.key])
            return not is_running, file.source.pinned, -file.years[-1], file.source.fallback

        return sorted((file for source in sources for file in self.files(source) if self.due(file)), key=order)

    def due(self, file: File) -> bool:
        last = self.schedule.visit(file)
        moved = last.address not in file.addresses(self.mirror)
        if last.due == NEVER:  # a finished file is fetched once, but a folder or a new mirror may hold a correction
            return not self.patient and self.mirror is not None and (moved or not on_web(self.mirror))
        return not self.patient or moved or last.due <= self.now.timestamp()

    def may_ask(self, file: File) -> bool:
        source = file.source
        if self.strikes[source.name] >= STRIKES or self.intake.outranked(file):
            return False
        pause = self.schedule.pause(source)
        left = pause.until - self.now.timestamp()
        if left <= 0:
            return True
        if self.patient:
            return False
        if pause.requested:  # a sync run by hand heeds only a pause that the source asked for
            self.outcomes.paused(source, minutes=ceil(left / 60))
        return not pause.requested

    async def visit(self, session: ClientSession, file: File) -> None:
        source, addresses = file.source, file.addresses(self.mirror)
        last = self.schedule.visit(file)
        if last.address not in addresses:
            last = Visit(addresses[0])
        strikes = self.strikes.pop(source.name, 0)
        try:
            address, (content, version) = await self.fetch(session, source, addresses, last)
            self.outcomes.answered(source)
            if content is None and last.due == NEVER:
                return
            directory = await self.directory(session, source, content)
            if faults := self.intake.take(file, content, directory):
                self.fail(file, last, faults)
            else:
                self.schedule.record(
                    file, Visit(address, due=self.after(self.seconds_until_due(file)), version=version)
                )
        except Missing as error:
            expected = file.expected(self.now) or bool(self.intake.held(file))
            if expected and not self.mirror:
                self.strike(source, strikes + 1, last.failures + 1, requested=None)
                self.fail(file, last, [f"lacks a file that it should have ({error})"], error)
                return
            self.outcomes.absent(source)
            due = self.after(schedule.after_missing(file, self.now))
            problem = f"lacks {file.name} ({error})" if expected else None
            self.schedule.record(file, Visit(last.address, due, problem=problem))
        except Unavailable as error:
            self.strike(source, strikes + 1, last.failures + 1, error.wait)
            self.fail(file, last, [str(error)], error)
        except Unreadable as error:
            self.fail(file, last, [str(error)], error)

    async def fetch(
        self, session: ClientSession, source: Source, addresses: list[str], last: Visit
    ) -> tuple[str, Download]:
        """From the first of a file's addresses that has it."""
        address, *others = addresses
        known = last.version if address == last.address else Version()
        try:
            return address, await download.fetch(session, address, known, self.now, slowness=source.slowness)
        except Missing:
            if not others:
                raise
        return await self.fetch(session, source, others, last)

    async def directory(self, session: ClientSession, source: Source, content: bytes | None) -> bytes | None:
        """The source's list of teams, if these games need it and there is one."""
        if not (source.directory and content and source.lacks_names(content)):
            return None
        address = source.directory.address
        if self.mirror:
            address = schedule.in_mirror(self.mirror, source, source.directory.file)
        try:
            return (await download.fetch(session, address, Version(), self.now, slowness=source.slowness)).content
        except Missing:
            return None

    def fail(self, file: File, last: Visit, faults: list[str], error: Exception | None = None) -> None:
        self.outcomes.failed(file.source, faults, error)
        due = self.after(schedule.after_failure(last.failures + 1))
        self.schedule.record(file, last._replace(due=due, failures=last.failures + 1, problem=faults[0]))

    def seconds_until_due(self, file: File) -> float:
        seasons = self.intake.latest(file)
        complete = not any(season.missing for season in seasons)
        days = games.days(self.store.db, file.source.league.key, [season.year for season in seasons])
        return schedule.after_reading(file, days, complete, self.now)

    def strike(self, source: Source, strikes: int, failures: int, requested: timedelta | None) -> None:
        self.strikes[source.name] = strikes if requested is None else STRIKES
        if requested is not None:  # counted from the reply, which came some time into this sync
            wait = time.monotonic() - self.started + requested.total_seconds()
            self.schedule.leave_alone(source, Pause(self.after(wait), requested=True))
        elif strikes == STRIKES:
            self.schedule.leave_alone(source, Pause(self.after(schedule.after_failure(failures + STRIKES - 1))))

    def after(self, seconds: float) -> float:
        return self.now.timestamp() + seconds
