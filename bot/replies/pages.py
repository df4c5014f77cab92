"""Lists of teams: as rows for JSON and CSV, and as pages."""

import math
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.parsing.query import Query
from bot.replies import wording
from bot.replies.reply import Button, Csv, Row
from core.errors import Refusal
from core.formulas import linear, pythagorean
from core.league import League
from core.season import Team

PAGE = 16
Item = TypeVar("Item")


def row(league: League, team: Team) -> Row:
    record = team.record
    scoreless = not (record.contested and record.scored + record.against)
    return {
        "team": team.club.code,
        "name": team.club.name,
        "season": team.season,
        "wins": record.wins,
        "losses": record.losses,
        "ties": record.ties + record.no_decisions,
        "scored": _plain(record.scored),
        "allowed": _plain(record.allowed),
        "linear_pct": 0.5 if scoreless else linear(league, record.differential, record.contested),
        "pythagorean_pct": 0.5 if scoreless else pythagorean(record.scored, record.against, league.exponent),
        "expected_pct": team.earned,
        "expected_wins": record.wins_at(team.earned),
        "luck": team.luck,
    }


def rows(league: League, teams: Iterable[Team]) -> Iterable[Row]:
    return (row(league, team) for team in teams)


def unnamed(full: Row, *also: str) -> Row:
    return {key: value for key, value in full.items() if key not in ("team", "name", "season", *also)}


def _plain(total: float) -> float:
    return int(total) if total == int(total) else total


def download(query: Query, title: str, table: Iterable[Row]) -> Csv | None:
    """The rows as a file, if the question asks for one."""
    return Csv(title, table) if "csv" in query.flags else None


class Page(NamedTuple, Generic[Item]):
    items: Sequence[Item]
    notes: list[str]
    buttons: list[Button]


def page(items: Sequence[Item], number: int | None, command: str) -> Page[Item]:
    pages, number = max(1, math.ceil(len(items) / PAGE)), 1 if number is None else number
    if not 1 <= number <= pages:
        raise Refusal(f"That list has {wording.count(pages, 'page')}.")
    turns = (("< Previous", number - 1), ("Next >", number + 1))
    buttons = [Button(label, f"{command} page {to}") for label, to in turns if 1 <= to <= pages]
    return Page(
        items[(number - 1) * PAGE : number * PAGE], [f"Page {number} of {pages}."] if pages > 1 else [], buttons
    )
