"""What a sync did, in words."""

from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from core.professional import LEAGUES

LISTED = 3  # more changes in a league, or failures of a source, are summed up


class Change(NamedTuple):
    league: str
    year: int
    results: int  # how many more games are played than were in the store
    to_come: int
    lacking: int  # games of the season that the log lacks
    bundled: bool  # the season has totals, which outrank the log
    new: bool
    new_clubs: tuple[str, ...] = ()


@dataclass
class Report:
    changes: list[Change] = field(default_factory=list)
    failures: dict[str, list[str]] = field(default_factory=dict)  # what went wrong, by who is to blame
    advice: dict[str, str] = field(default_factory=dict)  # what to do about it, likewise
    absent: int = 0  # files that a mirror lacks

    @property
    def failed(self) -> bool:
        return bool(self.failures)

    def fail(self, culprit: str, reason: str, advice: str = "") -> None:
        reasons = self.failures.setdefault(culprit, [])
        if reason not in reasons:
            reasons.append(reason)
        self.advice.setdefault(culprit, advice)

    def lines(self) -> list[str]:
        lines = [*self.news(), *self.warnings()]
        if self.failed:
            lines.append("The last good data stays in use.")
        skipped = [f"Skipped {_count(self.absent, 'file')} that the mirror lacks."] if self.absent else []
        return (lines or ["Nothing new."]) + skipped

    def news(self) -> list[str]:
        lines = []
        for key, group in groupby(sorted(self.changes), attrgetter("league")):
            league, changes = LEAGUES[key], list(group)
            if len(changes) > LISTED:
                seasons = len({change.year for change in changes})
                span = f"{league.label(changes[0].year)} to {league.label(changes[-1].year)}"
                results = _count(sum(change.results for change in changes), "new result")
                lines.append(f"{league.name}: {seasons} seasons from {span}, {results}.")
                changes = [change for change in changes if change.to_come or change.lacking or change.new_clubs]
            lines += [f"{league.name} {league.label(change.year)}: {_describe(change)}." for change in changes]
        return lines

    def warnings(self) -> list[str]:
        """A line for each culprit, with the cause and what to do."""
        lines = []
        for culprit, reasons in self.failures.items():
            told = reasons[:LISTED]
            if len(reasons) > LISTED:
                told.append(f"had {_count(len(reasons) - LISTED, 'more fault')}")
            lines.append(f"{culprit} {'; '.join(told)}. {self.advice[culprit]}".strip())
        return lines


def _describe(change: Change) -> str:
    parts = []
    if change.results > 0:
        parts.append(_count(change.results, "new result"))
    elif change.results < 0:
        parts.append(f"{_count(-change.results, 'result')} withdrawn")
    elif not change.new:
        parts.append("a score or the schedule has changed")
    if change.to_come:
        parts.append(f"{_count(change.to_come, 'game')} to come")
    if change.new_clubs:
        parts.append(f"new to the league: {', '.join(change.new_clubs)}")
    if change.lacking:
        parts.append(f"but the log lacks {_count(change.lacking, 'game')}")
    if change.lacking and change.bundled:
        parts.append("so the bundled totals stand")
    return ", ".join(parts)


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
