"""Which columns hold the teams and the scores of games: by their headings first, then by their contents."""

from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.errors import Refusal
from data.spreadsheets import cells, headings
from data.spreadsheets.headings import AWAY, FIRST, HOME, LOSER, OURS, SECOND, THEIRS, WINNER, Side
from data.spreadsheets.names import is_name
from data.spreadsheets.table import Column, Table, is_figure

Sides = tuple[Side, Side]
HOME_AWAY, EITHER_WAY, TEAM_OPPONENT, WINNER_LOSER = (HOME, AWAY), (FIRST, SECOND), (OURS, THEIRS), (WINNER, LOSER)
ROLES = {
    HOME_AWAY: ("home team", "away team", "home score", "away score"),
    EITHER_WAY: ("first team", "second team", "first score", "second score"),
    TEAM_OPPONENT: ("team", "opponent", "score", "opponent's score"),
    WINNER_LOSER: ("winner", "loser", "winner's score", "loser's score"),
}

VENUE = cells.pattern(r"h|home|a|away|road|@|at|vs?\.?|n|neutral")
_MATCHUP = cells.pattern(r"(.{1,80}?) (vs?\.?|versus|@|at|[-–]) (.+)")


_SCORE_WORDS = f"score|result|final|total|run|{headings.GOALS}|{headings.POINTS}"
_RENAME = "head them Home Score and Away Score, or Score 1 and Score 2."


class Unrecognised(Refusal):
    """A table that holds no games or standings at all, as another sheet of the workbook yet may."""


class Layout(NamedTuple):
    sides: Sides
    first: Column | None  # one team's log needn't name that team
    second: Column
    scores: tuple[Column, ...]  # one for each side, or one for both

    @property
    def teams(self) -> list[Column]:
        return [self.first, self.second] if self.first else [self.second]


def find_layout(table: Table) -> Layout:
    teams = _headed_teams(table) or _matchups(table) or _paired_rows(table) or _likely_teams(table)
    if not teams:
        raise _nothing_found(table)
    scores = _headed_scores(table, teams) or _scoreline(table) or _likely_scores(table, teams)
    if not scores:
        raise _nothing_found(table)
    if teams.sides == TEAM_OPPONENT and not table.find(f"{headings.DATE}|{headings.WEEK}|{headings.RESULT}"):
        tally = table.find(headings.WINS, is_number)
        if tally and set(tally.values) - {"", "0", "1"}:
            raise Unrecognised(f"Those rows add up several games under {tally.label}. Give each game its own row.")
    roles = ROLES[teams.sides]
    found = (teams.first, teams.second, *scores)
    for role, column in zip(roles if len(scores) == 2 else (*roles[:2], "score"), found, strict=True):
        if column:
            table.use(role, column)
    return teams._replace(scores=scores)


def is_number(text: str) -> bool:
    return bool(cells.NUMBER.fullmatch(text))


def _nothing_found(table: Table) -> Unrecognised:
    seen = ", ".join(column.label for column in table.columns[:8] if column.heading)
    scored = table.find(f".*(?:{_SCORE_WORDS}).*|{OURS.score}") if seen else table.unknown(is_figure)
    return Unrecognised(
        (f"I found no {'games or standings' if scored else 'scores'} " + (f"under {seen}. " if seen else "there. "))
        + "Games need headings like Home, Away, Home Score, Away Score; standings, like Team, W, L, Scored, Allowed."
    )


def _overlap(pair: tuple[Column, Column]) -> float:
    first, second = ({value.casefold() for value in column.values if value} for column in pair)
    return len(first & second) / (len(first | second) or 1)


def _headed_teams(table: Table) -> Layout | None:
    for sides in ROLES:
        pairs = [(a, b) for a, b in product(*(table.find_all(side.team, _is_team) for side in sides)) if a is not b]
        if pairs:
            # Of Team and Owner, the one meant is the one whose names come up as opponents.
            return Layout(sides, *max(pairs[:100], key=_overlap), ())
    opponent = table.find(THEIRS.team, is_name)
    scoreline = not opponent and table.find(headings.SCORELINE, cells.SCORELINE.fullmatch)
    for sides in ROLES:
        # Teams may go by numbers, where the headings leave no doubt about the scores.
        first, second = (table.find(f"(?!(?:{side.score})$)(?:{side.team})") for side in sides)
        if first and second and (scoreline or all(table.find(side.score) for side in sides)):
            return Layout(sides, first, second, ())
    return Layout(TEAM_OPPONENT, None, opponent, ()) if opponent else None


def _is_team(text: str) -> bool:
    return is_name(text) and text.lower() not in ("home", "away", "true", "false", "yes", "no")


def _matchups(table: Table) -> Layout | None:
    """Both teams in one cell: "Sharks vs Jets", or "Jets @ Sharks"."""
    column = table.find(headings.MATCHUP, _MATCHUP.fullmatch)
    if not column and len(table.unknown(is_name)) == 1:
        column = next(iter(table.unknown(_MATCHUP.fullmatch)), None)
    if not column:
        return None

    left, link, right = (column.extracted(_MATCHUP, group, or_whole=group == 1) for group in (1, 2, 3))
    table.columns += [left, replace(link, heading=""), right]
    table.columns.remove(column)
    if table.find(HOME.score):
        return Layout(HOME_AWAY, *((right, left) if {"@", "at"} & set(link.values) else (left, right)), ())
    return Layout(EITHER_WAY, left, right, ())


def _paired_rows(table: Table) -> Layout | None:
    """A row per team per game that names no opponent, who is in the other row with that game's id or scores."""
    teams, score = table.find_all(headings.TEAM, is_name), table.find(f"{headings.SCORE}|{OURS.score}", is_number)
    keys = table.find_all(f"{headings.GAME}|{headings.DATE}|{headings.WEEK}|{headings.SEASON}|{headings.YEAR}")
    if not (teams and score and keys) or sum(c.heading == teams[0].heading for c in teams) > 1:
        return None
    team = teams[0]
    table.skip_totals([team])
    table.skip(~team.where(bool) & ~score.where(is_number), "no teams to play")
    keys = [key for key in keys if len(key.values) < len(table)]  # not an id of the row itself
    if not keys:
        return None
    shared = [key.codes for key in keys]
    if against := table.find(THEIRS.score):
        shared += list(np.sort([score.map(str), against.map(str)], axis=0))
    game = pd.MultiIndex.from_arrays(shared).factorize()[0]
    odd = np.bincount(game)[game] != 2
    if odd.all():
        raise Unrecognised("Those scores don't say who played whom. Add an Opponent column.")
    table.forbid(odd, team, "has no single opponent. Give each game two rows with one id, or add an Opponent column.")
    order = np.argsort(game, kind="stable")
    other = np.empty_like(order)
    other[order] = order.reshape(-1, 2)[:, ::-1].ravel()
    opponent = replace(team.take(other), heading="Opponent (the game's other row)")
    table.columns.append(opponent)
    if not against:
        table.columns.append(replace(score.take(other), heading="Opponent score (the game's other row)"))
    return Layout(TEAM_OPPONENT, team, opponent, ())


def _likely_teams(table: Table) -> Layout | None:
    def is_team(text: str) -> bool:
        word = len(text) < 8 and not np.isnan(cells.outcome(text))
        return (
            is_name(text)
            and not word
            and not text.lower().startswith(("week ", "round "))
            and (len(text) == 1 or not VENUE.fullmatch(text))
        )

    headed = table.find_all(f"{headings.CLUB}|player|{HOME.team}|{AWAY.team}", is_name)
    named = sorted([*headed, *table.unknown(is_team)], key=lambda column: column.place)[:12]
    if len(named) == 1 and any(
        c.holds(lambda text: cells.outcome(text) >= 0) for c in table.unknown(cells.SCORELINE.fullmatch)
    ):
        return Layout(TEAM_OPPONENT, None, named[0], ())
    if len(named) < 2:
        return None
    first, second = max(combinations(named, 2), key=_overlap)
    if not _overlap((first, second)) and (len(named) > 2 or len(headed) == 1 or len(table) > len(first.values)):
        return None
    for home, away in ((first, second), (second, first)):
        if headings.fits(home.heading, HOME.team) or headings.fits(away.heading, AWAY.team):
            return Layout(HOME_AWAY, home, away, ())
    if table.find(HOME.score) and table.find(AWAY.score):
        raise Refusal(f"Which of {first.label} and {second.label} is at home? Head them Home and Away.")
    return Layout(EITHER_WAY, first, second, ())


def _headed_scores(table: Table, layout: Layout) -> tuple[Column, ...]:
    def found(side: Side, role: str) -> Column | None:
        def free(columns: list[Column]) -> list[Column]:
            return [column for column in columns if column not in layout.teams]

        headed = free(table.find_all(side.score))
        columns = [c for c in headed if c.holds(is_number)] or [
            c for c in headed if not c.holds(cells.SCORELINE.fullmatch)
        ]
        bare = [c for c in free(table.find_all(side.team, is_number)) if not headings.fits(c.heading, headings.OTHER)]
        return table.only(role, columns or bare)

    ours, theirs = (found(side, role) for side, role in zip(layout.sides, ROLES[layout.sides][2:], strict=True))
    if layout.sides == TEAM_OPPONENT and theirs and not ours:
        # Ours may be plain "Score", or be headed with the team's name.
        beside = [c for c in table.unknown(is_number) if abs(c.place - theirs.place) == 1]
        ours = table.only("score", table.find_all(headings.SCORE, is_number) or beside)
    return (ours, theirs) if ours and theirs and ours is not theirs else ()


def _scoreline(table: Table) -> tuple[Column, ...]:
    def is_pair(text: str) -> bool:
        return bool(cells.SCORELINE.fullmatch(text) or cells.is_day(text))

    columns = table.find_all(headings.SCORELINE, is_pair)
    if not columns and len(table.find_all(headings.SCORE, is_number)) < 2:
        columns = table.unknown(
            lambda text: cells.SCORELINE.fullmatch(text) and not cells.TIME.fullmatch(text) and not cells.is_day(text)
        )
    column = table.only("score", columns)
    return (column,) if column else ()


def _likely_scores(table: Table, layout: Layout) -> tuple[Column, ...]:
    """Two columns of numbers that don't say whose they are go with the teams from left to right."""
    headed = table.find_all(f"{headings.SCORE}|(?:{headings.SCORE})[12ab]", is_number)
    numbers = headed if len(headed) > 1 else sorted(headed + table.unknown(is_number), key=lambda column: column.place)
    if not layout.first and len(headed) < 2:
        return ()
    leading = [column for column in numbers if column.place < min(team.place for team in layout.teams)]
    if len(numbers) - len(leading) >= 2:
        numbers = numbers[len(leading) :]
    elif leading and len(numbers) == 2 and len(leading) == 1 and not headed:
        return ()  # more likely an id and one score
    if len(numbers) > 2:
        labels = ", ".join(column.label for column in numbers[:6])
        raise Refusal(f"Which two of {labels} are the scores? To settle it, {_RENAME}")
    if len(numbers) < 2:
        return ()
    strange = [c for c in numbers if len(c.heading) > 3 and not headings.fits(c.heading, f".*(?:{_SCORE_WORDS}).*")]
    if strange and headings.is_known(layout.second.heading):
        raise Unrecognised(f"I found no scores. If they are under {numbers[0].label} and {numbers[1].label}, {_RENAME}")
    if not layout.first:
        table.note("Took the first score of each row for the team's own.")
        return tuple(numbers)
    return tuple(numbers if layout.first.place <= layout.second.place else reversed(numbers))
