"""Tables that stand side by side. Any one choice of columns would read only a part of them."""

from string import digits

from core.errors import Refusal
from data.spreadsheets import cells, headings
from data.spreadsheets.layout import Attempt
from data.spreadsheets.roles import Role
from data.spreadsheets.table import Column


def check_one_table(attempt: Attempt) -> None:
    sides = attempt.layout.sides
    teams = attempt.columns(sides.first, sides.second) if sides else attempt.columns(Role.TEAM)
    others = attempt.other_columns
    if not teams or sum(column.holds(cells.is_number) for column in others) < 2:
        return
    further = [column for column in others if _names_further_teams(column, teams)]
    repeats_standings = not sides and any(column.heading == teams[0].heading for column in further)
    if len(further) >= 2 or repeats_standings:
        place = f"column {further[0].position}"
        raise Refusal(f"There are more results to the side, from {place} on. Move them under the others.")


def _names_further_teams(column: Column, teams: list[Column]) -> bool:
    """It is headed as a column of teams is, or much so, as Late Home is beside Early Home, and has other names."""
    names = {name for team in teams for name in team.sample}
    same_heading = column.heading and any(column.heading == team.heading for team in teams)
    like_heading = _last_letters(column) in map(_last_letters, teams) and column.holds(names.__contains__)
    if not (same_heading or like_heading) or not column.holds(cells.is_name):
        return False
    return not any(text == team.cells[row] for team in teams for row, text in enumerate(column.cells) if text)


def _last_letters(column: Column) -> str:
    return headings.key(column.heading).rstrip(digits)[-4:]
