"""Who each team is: one name for all of its spellings, and for all that one owner has called it."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.errors import Refusal
from core.server_league.limits import MAX_NAME, MAX_TEAMS
from data.spreadsheets import cells
from data.spreadsheets.layout import Attempt, Odd
from data.spreadsheets.seasons import season_order
from data.spreadsheets.table import Column
from data.spreadsheets.write import unescaped

_WITH_RECORD = cells.pattern(r"(.+) \(\d+-\d+(?:-\d+)?\)")


class Appearance(NamedTuple):
    season: str
    week: int
    team: str
    owner: str


def check_teams(count: int) -> None:
    if count > MAX_TEAMS:
        raise Refusal(
            f"That is {count:,} teams, and a league holds {MAX_TEAMS} at most. Split it into smaller leagues."
        )


def check_name(name: str) -> None:
    if not name:
        raise Odd("a team's name is missing")
    if len(name) > MAX_NAME:
        raise Refusal(f"{cells.quoted(name)} is too long for a team's name. Shorten it to {MAX_NAME} characters.")


def same_spelling(attempt: Attempt, columns: Sequence[Column]) -> list[Column]:
    """The columns with each name in the commonest of its spellings that differ only by case or the like."""
    columns = [column.rewritten(_bare) for column in columns]
    counts: Counter[str] = Counter()
    for column in columns:
        counts.update(column.cells)
    ranked = sorted(counts, key=lambda name: (counts[name], not name.islower(), not name.isupper()))
    usual = {_identity(name): name for name in ranked}
    for name in ranked:
        if usual[_identity(name)] != name:
            attempt.note(f"Spellings such as {cells.quoted(name)} and {cells.quoted(usual[_identity(name)])} are one.")
            break
    return [column.rewritten(lambda name: usual[_identity(name)]) for column in columns]


def _bare(text: str) -> str:
    return unescaped(found[1] if (found := _WITH_RECORD.fullmatch(text)) else text)


def _identity(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").removesuffix(".")


def names_by_owner(attempt: Attempt, appearances: Sequence[Appearance]) -> list[str]:
    """For each appearance, the latest name of its owner's team. Teams that would share a name get their owners' too."""
    owners = {(each.season, each.team): each.owner for each in appearances if each.owner}
    owned = [
        each if each.owner else each._replace(owner=owners.get((each.season, each.team), "")) for each in appearances
    ]
    # An owner with two teams at once is two people of one name, and that season only their teams tell them apart.
    first_teams: dict[tuple[str, int, str], str] = {}
    shared = set()
    for each in owned:
        if first_teams.setdefault((each.season, each.week, each.owner), each.team) != each.team or not each.owner:
            shared.add((each.season, each.owner))

    def who(each: Appearance) -> tuple[str, str]:
        return ("", each.team) if (each.season, each.owner) in shared else (each.owner, "")

    order = {season: season_order(season) for season in {each.season for each in owned}}
    by_week = sorted(owned, key=lambda each: each.week)
    latest = {who(each): each.team for each in sorted(by_week, key=lambda each: order[each.season])}
    uses = Counter(latest.values())
    for (owner, team), name in latest.items():
        if owner and uses[name] > 1:
            suffix = f" ({owner[:30]})"
            latest[owner, team] = name[: MAX_NAME - len(suffix)] + suffix
    names = [latest[who(each)] for each in owned]
    for each, name in zip(owned, names, strict=True):
        if each.team != name:
            attempt.note(f"Teams go by their owners, so {cells.quoted(each.team)} is {cells.quoted(name)}.")
            break
    return names
