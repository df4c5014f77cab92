"""A fantasy team is its owner's: it has one history, under the latest of its names."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from data.spreadsheets import cells, headings, names, pairing
from data.spreadsheets.layout import Attempt
from data.spreadsheets.roles import TEAM_OPPONENT, Role
from data.spreadsheets.seasons import Slot, season_order
from data.spreadsheets.table import Column


class Owner(NamedTuple):
    name: str = ""
    mark: str = ""  # what tells apart two people of that name: an id, or else a team


class Appearance(NamedTuple):
    slot: Slot
    team: str
    owner: Owner


def by_owner(attempt: Attempt, teams: list[Column], slots: Sequence[Slot]) -> list[Sequence[str]]:
    """The names in each column of teams, as they are to be kept."""
    if Role.OWNER in attempt.unused:
        return [team.cells for team in teams]
    columns = names.same_spelling(attempt, [attempt.column(Role.OWNER), attempt.column(Role.SECOND_OWNER)])
    owners = [list(map(Owner, column.cells, _ids(attempt, column))) for column in columns]
    if attempt.layout.sides == TEAM_OPPONENT and not attempt.layout.get(Role.SECOND_OWNER):
        owners[1] = [owners[0][row] if row is not None else Owner() for row in pairing.opponents_rows(teams, slots)]
    appearances = [
        Appearance(slot, team, owner if team else Owner())
        for column, side in zip(teams, owners, strict=False)
        for slot, team, owner in zip(slots, column.cells, side, strict=True)
    ]
    latest = _latest_names(attempt, _told_apart(attempt, _with_blanks_filled(appearances)))
    return [latest[start : start + len(slots)] for start in range(0, len(latest), len(slots))]


def _ids(attempt: Attempt, owners: Column) -> Sequence[str]:
    """What stands under "Owner ID", beside "Owner" or "Owner name"."""
    heading = re.sub("names?$", "", headings.key(owners.heading)) + "ids?"
    found = (column for column in attempt.table.columns if owners.heading and headings.fits(column.heading, heading))
    return next((column.cells for column in found), [""] * len(attempt.table))


def _with_blanks_filled(appearances: list[Appearance]) -> list[Appearance]:
    owners = {(slot.season, team): owner for slot, team, owner in appearances if owner.name}
    return [
        Appearance(slot, team, owner if owner.name else owners.get((slot.season, team), Owner()))
        for slot, team, owner in appearances
    ]


def _told_apart(attempt: Attempt, appearances: list[Appearance]) -> list[Appearance]:
    """Owners keep a mark only where it is needed: a name with two teams at once is two people's."""
    first_teams: dict[tuple[Slot, str], str] = {}
    shared_seasons = defaultdict(set)
    for slot, team, owner in appearances:
        if owner.name and first_teams.setdefault((slot, owner.name), team) != team:
            shared_seasons[owner.name].add(slot.season)
    theirs = defaultdict(list)
    for each in appearances:
        if each.owner.name in shared_seasons:
            theirs[each.owner.name].append(each)

    marks: dict[Appearance, str] = {}
    without_ids = []
    for name, own in theirs.items():
        ids = {(each.slot, each.owner.mark) for each in own if each.owner.mark}
        if len(ids) == len({(each.slot, each.team) for each in own}):
            marks |= {each: each.owner.mark for each in own}
        else:
            marks |= _marks_by_team(own, shared_seasons[name])
            without_ids.append(name)
    for name in without_ids[:3]:
        attempt.note(
            f"Two teams at once have an owner called {cells.quoted(name)}, so only their team names tell them apart. "
            "If that splits a history, `!league rename` joins it."
        )
    return [
        each._replace(owner=Owner(each.owner.name, marks.get(each, "") if each.owner.name else each.team))
        for each in appearances
    ]


def _marks_by_team(appearances: list[Appearance], shared_seasons: set[str]) -> dict[Appearance, str]:
    """The seasons that have only one owner of the name are one person's, unless they have both people's teams."""
    together = {each.team for each in appearances if each.slot.season in shared_seasons}
    alone = {each.team for each in appearances if each.slot.season not in shared_seasons}
    one_persons = alone if len(alone & together) < 2 else set()
    return {each: "" if each.team in one_persons else each.team for each in appearances}


def _latest_names(attempt: Attempt, appearances: list[Appearance]) -> list[str]:
    """Teams that would share a name get their owners' too."""
    order = {season: season_order(season) for season in {each.slot.season for each in appearances}}
    by_time = sorted(appearances, key=lambda each: (order[each.slot.season], each.slot.week, each.slot.day or date.min))
    latest = {each.owner: each.team for each in by_time}
    uses = Counter(latest.values())
    for owner, team in latest.items():
        if owner.name and uses[team] > 1:
            latest[owner] = names.qualified(team, owner.name)
    if renamed := next((each for each in appearances if each.team != latest[each.owner]), None):
        old, new = cells.quoted(renamed.team), cells.quoted(latest[renamed.owner])
        attempt.note(f"Teams go by their owners, so {old} is {new}.")
    return [latest[each.owner] for each in appearances]
