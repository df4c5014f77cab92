"""Columns of team names."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

import numpy as np

from core.errors import Refusal
from core.server_league.limits import MAX_NAME, MAX_TEAMS
from data.spreadsheets import cells
from data.spreadsheets.table import Column, Table, is_figure
from data.spreadsheets.write import unescaped

_WITH_RECORD = cells.pattern(r"(.+) \(\d+-\d+(?:-\d+)?\)")


def is_name(text: str) -> bool:
    return not (is_figure(text) or cells.RECORD.fullmatch(text) or cells.TIME.fullmatch(text))


def check_teams(count: int) -> None:
    if count > MAX_TEAMS:
        raise Refusal(
            f"That is {count:,} teams, and a league holds {MAX_TEAMS} at most. Split it into smaller leagues."
        )


def read_names(table: Table, columns: Sequence[Column]) -> list[Column]:
    """The columns with each team under one name: the commonest of the spellings that differ by case or the like."""
    columns = [column.rewritten(unescaped) for column in columns]
    if not table.exported:
        columns = [column.extracted(_WITH_RECORD, 1, or_whole=True) for column in columns]
    spellings: Counter[str] = Counter()
    for column in columns:
        too_long = column.where(lambda name: len(name) > MAX_NAME)
        table.forbid(too_long, column, f"is too long for a team's name. Shorten it to {MAX_NAME} characters.")
        spellings.update(dict(zip(column.values, np.bincount(column.codes).tolist(), strict=True)))
    if table.exported:
        return columns
    ranked = sorted(spellings, key=lambda name: (spellings[name], not name.islower(), not name.isupper()))
    usual = {_identity(name): name for name in ranked}
    if variant := next((name for name in ranked if usual[_identity(name)] != name), None):
        table.note(
            f"Spellings such as {cells.quoted(variant)} and {cells.quoted(usual[_identity(variant)])} are one team."
        )
    check_teams(len(usual))
    return [column.rewritten(lambda name: usual[_identity(name)]) for column in columns]


def _identity(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").removesuffix(".")
