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
    lacking: int  # games in the bundled totals that the log lacks
    new: bool


@dataclass
class Report:
    changes: list[Change] = field(default_factory=list)
    failures: dict[str, list[str]] = field(default_factory=dict)  # what went wrong, by who is to blame
    absent: int = 0  # files that a mirror lacks

    @property
    def failed(self) -> bool:
        return bool(self.failures)

    def fail(self, culprit: str, reason: str) -> None:
        if reason not in (reasons := self.failures.setdefault(culprit, [])):
            reasons.append(reason)

    def lines(self) -> list[str]:
        lines = []
        for key, group in groupby(sorted(self.changes), attrgetter("league")):
            league, changes = LEAGUES[key], list(group)
            if len(changes) > LISTED:
                span = f"{league.label(changes[0].year)} to {league.label(changes[-1].year)}"
                results = _count(sum(change.results for change in changes), "new result")
                lines.append(
                    f"{league.name}: {len({change.year for change in changes})} seasons from {span}, {results}."
                )
                changes = [change for change in changes if change.to_come or change.lacking]
            lines += [f"{league.name} {league.label(change.year)}: {_describe(change)}." for change in changes]
        for culprit, reasons in self.failures.items():
            lines += [f"{culprit} {reason}." for reason in reasons[:LISTED]]
            if len(reasons) > LISTED:
                lines.append(f"{culprit} had {_count(len(reasons) - LISTED, 'more fault')}.")
        if self.failed:
            lines.append("The last good data stays in use.")
        skipped = [f"Skipped {_count(self.absent, 'file')} that the mirror lacks."] if self.absent else []
        return (lines or ["Nothing new."]) + skipped


def _describe(change: Change) -> str:
    parts = []
    if change.results:
        parts.append(_count(change.results, "new result"))
    elif not change.new:
        parts.append("a score or the schedule has changed")
    if change.to_come:
        parts.append(f"{_count(change.to_come, 'game')} to come")
    if change.lacking:
        parts.append(f"but the log lacks {_count(change.lacking, 'game')}, so the bundled totals stand")
    return ", ".join(parts)


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
