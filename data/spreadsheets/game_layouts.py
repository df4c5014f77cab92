"""The layouts that a table of games might have. Each is only a candidate until the file has been read by it."""

from dataclasses import replace

from core.errors import Refusal
from data.spreadsheets import headings
from data.spreadsheets.finder import Finder, names_first
from data.spreadsheets.layout import Layout
from data.spreadsheets.roles import ALL_SIDES, EITHER_WAY, TEAM_OPPONENT, Role, Sides
from data.spreadsheets.score_columns import score_columns
from data.spreadsheets.table import Column
from data.spreadsheets.team_columns import is_team, team_columns

_DETAILS = (Role.RESULT, Role.VENUE, Role.NEUTRAL, Role.STATUS, Role.FORFEIT, Role.OVERTIME, Role.NOTES)


def game_layouts(finder: Finder) -> list[Layout]:
    when = finder.details(Role.STAGE, Role.CONSOLATION, Role.SEASON, Role.YEAR, Role.DATE, Role.WEEK)
    finder = finder.without(when)
    possible = _possible_sides(finder)
    teams = team_columns(finder, possible)
    if not teams or not teams.sides:
        lone = sum(column.holds(is_team) for column in finder.free) <= 1 and possible == list(ALL_SIDES)
        sides = TEAM_OPPONENT if lone else EITHER_WAY if EITHER_WAY in possible else possible[0]
        roles = sides[1:] if lone else sides
        return [Layout(sides, {}, missing=tuple(role for role in roles if not finder.chosen.get(role)) or sides)]
    sides = teams.sides
    if teams.missing:
        return [teams]
    finder = finder.without(teams.columns)
    layouts = [teams.adding(scores) for scores in score_columns(finder, sides, teams)]
    if not layouts:
        scores = (sides.first_score, sides.second_score)
        return [replace(teams, missing=tuple(role for role in scores if not finder.chosen.get(role)) or scores)]
    if teams.columns.keys() == {Role.TEAM}:
        ids = finder.headed(Role.GAME, bool)[:3]
        shared = [column for column in ids if len(set(column.cells)) < len(column.cells)]  # not an id of the row itself
        layouts = [layout.adding({Role.GAME: column}) for layout in layouts for column in shared] or layouts
    return [layout.adding(when | _details(finder.without(layout.columns), sides)) for layout in layouts[:50]]


def _possible_sides(finder: Finder) -> list[Sides]:
    chosen = {role for role, column in finder.chosen.items() if column and any(role in each for each in ALL_SIDES)}
    possible = [sides for sides in ALL_SIDES if chosen <= set(sides)]
    if not possible:
        sets = "; or ".join(", ".join(f"`{role}`" for role in sides) for sides in ALL_SIDES)
        raise Refusal(f"Those roles don't go together. Choose from {sets}.")
    return possible


def _details(finder: Finder, sides: Sides) -> dict[Role, Column]:
    found = finder.details(*_DETAILS)
    for role, side in zip((Role.OWNER, Role.SECOND_OWNER), headings.SIDE_WORDS[sides], strict=True):
        heading = headings.owner(side) + (f"|{headings.OWNER}" if (sides, role) == (TEAM_OPPONENT, Role.OWNER) else "")
        for column in finder.headed(role) if role in finder.chosen else names_first(finder.under(heading, bool))[:1]:
            found[role] = column
    return found
