"""The table of many teams' chances, and its key."""

from collections.abc import Sequence

from bot.commands.odds.aims import (
    BYE,
    DIRECT,
    DIVISION,
    OF_A_TABLE,
    PLAY_IN,
    PLAYOFFS,
    TITLE,
    TOP_SEED,
    Aim,
    to_do,
    words_for,
)
from bot.commands.odds.view import View
from bot.lookup.goals import is_one_division
from bot.replies import wording
from bot.replies.reply import Table


def _columns(view: View, asked: Aim) -> list[Aim]:
    race = view.race
    if race.lines:
        return list(OF_A_TABLE)
    if not race.has_divisions:  # one fewer leaves room for a server's longer names
        between = [BYE if race.byes > 1 else TOP_SEED]
    elif race.rules.play_in:
        between = [DIRECT, DIVISION if is_one_division(race) else PLAY_IN]
    else:
        between = [DIVISION, TOP_SEED]
    if asked.reaching not in (PLAYOFFS, *between, TITLE):
        between[-1] = asked.reaching
    return [PLAYOFFS, *between, TITLE]


def with_records(view: View, teams: Sequence[str]) -> dict[str, list[str]]:
    """The first columns of any table of teams."""
    columns = {"": [view.teams[team].club.code for team in teams]}
    if view.standing.ranked and view.race.season.scheme.by_points:
        columns["Pts"] = [wording.number(view.teams[team].record.points) for team in teams]
    elif view.standing.ranked:
        columns["W-L"] = [str(view.teams[team].record) for team in teams]
    return columns


def table_of(view: View, asked: Aim, teams: Sequence[str]) -> Table:
    columns = with_records(view, teams)
    if view.race.scenario:
        for heading, side in (("Before", view.before), ("After", view.now)):
            columns[heading] = [side.cell(team, asked) for team in teams]
    else:
        for aim in _columns(view, asked):
            columns[words_for(aim, view.race).heading] = [view.now.cell(team, aim) for team in teams]
    return Table.of_columns(columns)


def key_to(view: View, asked: Aim) -> str:
    if view.race.scenario:
        return f"Each chance is {to_do(asked, words_for(asked, view.race))}."
    named = (words_for(aim, view.race) for aim in _columns(view, asked) if aim not in (TITLE, BYE))
    return "; ".join(f"{words.heading}: {words.label.lower()}" for words in named) + "."
