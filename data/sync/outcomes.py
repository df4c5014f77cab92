"""What came of asking each source: told in the report, with what to do, and remembered for `!status`."""

from datetime import datetime
from http import HTTPStatus

from sqlite_utils import Database

from data.public import sources
from data.public.sources import LastWord
from data.sync.download import Missing, Unavailable
from data.sync.report import Report
from data.sync.schedule import Visit
from data.sync.sources.source import Source

REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_ACCEPTABLE)


class Outcomes:
    """With `only_news`, a source that goes on failing as it did before is left out of the report."""

    def __init__(self, db: Database, report: Report, now: datetime, *, mirror: bool, only_news: bool) -> None:
        self._db = db
        self._report = report
        self._now = now
        self._mirror = mirror
        self._only_news = only_news
        self._before = sources.last_words(db)
        self._said: dict[str, str] = {}  # by each source that this sync has asked, were nothing wrong
        self._advice = {name: word.advice for name, word in self._before.items()}

    def _title(self, source: Source) -> str:
        return f"The mirror of {source.title.replace('The ', 'the ')}" if self._mirror else source.title

    def answered(self, source: Source) -> None:
        self._said[source.name] = "answered as it should"

    def absent(self, source: Source) -> None:
        self._said.setdefault(source.name, "has nothing newer yet")
        if self._mirror:
            self._report.absent += 1

    def paused(self, source: Source, minutes: int) -> None:
        self._report.fail(self._title(source), f"has asked to be left alone for another {minutes} min")

    def failed(self, source: Source, faults: list[str], error: Exception | None) -> None:
        self._said.setdefault(source.name, faults[0])
        what_to_do = self._advice[source.name] = advice(source, error, mirror=self._mirror)
        before = self._before.get(source.name)
        told = before is not None and before.failing_since is not None and before.advice == what_to_do
        if not (told and self._only_news):
            for fault in faults:
                self._report.fail(self._title(source), fault, what_to_do)

    def remember(self, source: Source, visits: list[Visit]) -> None:
        """`visits` are to all the source's files, newest first. A problem stands until its own file is read well."""
        if source.name not in self._said:
            return
        word = LastWord(source.name, source.league.key, self._title(source), self._now, self._said[source.name])
        if failure := next((visit.problem for visit in visits if visit.failures), None):
            before = self._before.get(source.name)
            since = (before and before.failing_since) or self._now
            word = word._replace(said=failure, advice=self._advice.get(source.name), failing_since=since)
        elif lack := next((visit.problem for visit in visits if visit.problem), None):
            word = word._replace(said=lack, advice=advice(source, Missing(), mirror=True))
        sources.record(self._db, word)


def advice(source: Source, error: Exception | None, *, mirror: bool) -> str:
    """`error` is None where the file came, but a season in it was refused."""
    if mirror and isinstance(error, Missing):
        return "Put the file in the mirror, or sync from the sources."
    if mirror:
        return "Check the mirror's address and its copy, or sync from the sources."
    if isinstance(error, Missing):
        return "Its address may have changed: upgrade xwin, or set XWIN_MIRROR to a copy of its files."
    if isinstance(error, Unavailable) and error.status in REFUSALS:
        return (
            "It turns this host away, as some sources do cloud hosts, and xwin won't work round that. "
            f"Run the bot elsewhere, or stop asking with XWIN_SKIP_SOURCES={source.name}."
        )
    if isinstance(error, Unavailable):
        return "xwin will ask again. If this lasts, check the host's network."
    return "xwin will take its next good edition. If none comes, its layout may have changed: upgrade xwin."
