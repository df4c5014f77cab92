"""Bringing the store's games up to date from the sources."""

import asyncio
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from math import ceil
from pathlib import Path

from aiohttp import ClientSession
from filelock import Timeout

from core.errors import Refusal
from data.database import damaged, lock
from data.public.store import PublicStore
from data.sync import download, schedule
from data.sync.download import Missing, Unavailable, on_web
from data.sync.intake import RANK, Intake
from data.sync.report import Report
from data.sync.schedule import NEVER, File, Pause, Schedule, Visit
from data.sync.sources import SOURCES
from data.sync.sources.source import Source, Unreadable

__all__ = ["SOURCES", "Report", "sync"]

STRIKES = 3  # a source that fails this often in a row is down, and its other files are not tried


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
        if not mirror or not (folder := Path(mirror).expanduser()).is_dir():
            raise Refusal(f"The mirror '{mirror}' is neither a folder nor an http(s) address.")
        mirror = str(folder.resolve())
    report = Report()
    if store.db.memory:
        report.fail("The store", f"at {store.path} can't be opened for writing")
        return report
    sources = [source for name, source in SOURCES.items() if name not in skip]
    try:
        with lock(store.path.with_suffix(".sync"), timeout=0 if patient else -1):
            asyncio.run(_Run(store, now, mirror, patient, report).over(sources, progress or (lambda *_: None)))
    except Timeout:
        pass
    except (sqlite3.DatabaseError, OSError) as error:
        report.fail("The store", f"at {store.path} can't be written ({error})")
        if isinstance(error, sqlite3.DatabaseError) and damaged(error):
            store.repair()
    return report


class _Run:
    def __init__(self, store: PublicStore, now: datetime, mirror: str | None, patient: bool, report: Report) -> None:
        self.store, self.now, self.mirror, self.patient, self.report = store, now, mirror, patient, report
        self.schedule, self.intake = Schedule(store.db, mirror), Intake(store, now, report.changes)
        self.started = time.monotonic()
        self.strikes = Counter[str]()

    async def over(self, sources: list[Source], progress: Callable[[int, int], None]) -> None:
        done: set[str] = set()
        async with download.client() as session:
            # A season that this sync finishes makes the next one worth asking for, hence the second look.
            while files := [file for file in self.plan(sources) if file.name not in done]:
                total = len(done) + len(files)
                for file in files:
                    progress(len(done), total)
                    if self.may_ask(file):
                        await self.visit(session, file)
                    done.add(file.name)
                progress(total, total)

    def plan(self, sources: list[Source]) -> list[File]:
        """The files that are due: those with a running season, then the newest."""
        histories = self.store.histories()
        running = {key: [s.year for s in h.seasons.values() if s.running] for key, h in histories.items()}

        def order(file: File) -> tuple[bool, bool, int, int]:
            is_running = any(year in file.years for year in running[file.source.league.key])
            return not is_running, file.source.pinned, -file.years[-1], RANK[file.source.name]

        known = (schedule.files(source, histories[source.league.key], self.now) for source in sources)
        return sorted((file for files in known for file in files if self.due(file)), key=order)

    def due(self, file: File) -> bool:
        last, address = self.schedule.visit(file), file.address(self.mirror)
        if last.due == NEVER:  # a finished file is fetched once, but a folder or a new mirror may hold a correction
            return not self.patient and bool(self.mirror) and (last.address != address or not on_web(address))
        return not self.patient or last.due <= self.now.timestamp() or last.address != address

    def may_ask(self, file: File) -> bool:
        source, pause = file.source, self.schedule.pause(file.source)
        if self.strikes[source.name] >= STRIKES or self.intake.outranked(file):
            return False
        left = pause.until - self.now.timestamp()
        if left > 0 and pause.requested and not self.patient:
            self.report.fail(self.culprit(source), f"has asked to be left alone for another {ceil(left / 60)} min")
        return left <= 0 or not (self.patient or pause.requested)

    def culprit(self, source: Source) -> str:
        return f"The mirror of {source.title}" if self.mirror else source.title

    async def visit(self, session: ClientSession, file: File) -> None:
        address, last = file.address(self.mirror), self.schedule.visit(file)
        if last.address != address:
            last = Visit(address)
        strikes = self.strikes.pop(file.source.name, 0)
        try:
            content, version = await download.fetch(session, address, last.version, self.now)
            if content is None and last.due == NEVER:
                return
            if not (faults := self.intake.take(file, content)):
                self.schedule.record(file, Visit(address, self.after(self.wait(file)), 0, version))
                return
        except Missing:
            if self.mirror or (file.year and not self.intake.held(file)):
                self.report.absent += bool(self.mirror)
                self.schedule.record(file, Visit(address, self.after(schedule.after_missing(file, self.now))))
                return
            faults = ["has taken down a file"]
        except Unavailable as error:
            faults = [str(error)]
            self.strike(file.source, strikes + 1, last.failures + 1, error.wait)
        except Unreadable as error:
            faults = [str(error)]
        for fault in faults:
            self.report.fail(self.culprit(file.source), fault)
        wait = schedule.after_failure(last.failures + 1)
        self.schedule.record(file, last._replace(due=self.after(wait), failures=last.failures + 1))

    def wait(self, file: File) -> float:
        seasons = self.intake.latest(file)
        complete = not any(self.intake.lacking(file.source.league, year) for year in seasons)
        return schedule.after_reading(file, list(seasons.values()), complete, self.now)

    def strike(self, source: Source, strikes: int, failures: int, requested: timedelta | None) -> None:
        self.strikes[source.name] = strikes if requested is None else STRIKES
        if requested is not None:  # counted from the reply, which came some time into this sync
            wait = time.monotonic() - self.started + requested.total_seconds()
            self.schedule.leave_alone(source, Pause(self.after(wait), requested=True))
        elif strikes == STRIKES:
            self.schedule.leave_alone(source, Pause(self.after(schedule.after_failure(failures + STRIKES - 1))))

    def after(self, seconds: float) -> float:
        return self.now.timestamp() + seconds
