"""The two teams of each row of games, and which was at home."""

import re

from data.spreadsheets import cells, headings, names, remarks
from data.spreadsheets.layout import Attempt
from data.spreadsheets.roles import HOME_AWAY, TEAM_OPPONENT, Role, Sides
from data.spreadsheets.table import Column


def teams_and_grounds(attempt: Attempt, sides: Sides) -> tuple[list[Column], list[bool | None]]:
    """The columns that name teams, and whether the first team was at home: None on neutral ground."""
    teams = attempt.columns(sides.first, sides.second)
    venue = attempt.column(Role.VENUE)
    if match := attempt.layout.get(Role.MATCH):
        left, venue, right = (match.part(cells.MATCH, group) for group in (1, 2, 3))
        teams = [right, left] if sides == HOME_AWAY and {"@", "at"} & set(venue.cells) else [left, right]
    elif sides == TEAM_OPPONENT and (attempt.layout.get(Role.OPPONENT) or not teams):
        opponent = attempt.layout.get(Role.OPPONENT) or Column(0, "", ["Opponents"] * len(attempt.table))
        team = attempt.layout.get(Role.TEAM) or Column(0, "", [_own_name(attempt)] * len(attempt.table))
        teams = [team, opponent.rewritten(remarks.opponent)]
        venue = attempt.layout.get(Role.VENUE) or opponent.rewritten(remarks.visit)
    at_home = [True] * len(attempt.table) if sides == HOME_AWAY else remarks.at_home(venue)
    neutral = attempt.column(Role.NEUTRAL).map(lambda text: cells.flag(text) is not False)
    grounds = [None if is_neutral else home for home, is_neutral in zip(at_home, neutral, strict=True)]
    return names.same_spelling(attempt, teams), grounds


def _own_name(attempt: Attempt) -> str:
    """The team of a log may head its scores, as in "Herons" or "Herons Runs"."""
    heading = attempt.column(Role.SCORED).heading
    words = [word for word in re.split(r"[ _]", heading) if not headings.fits(word, f"{headings.SCORE}|for|scored")]
    name = " ".join(words)
    return attempt.captain if len(name) < 3 or headings.is_known(heading) or headings.is_known(name) else name
