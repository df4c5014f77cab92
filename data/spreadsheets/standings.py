"""A table of standings, as each season's Records."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal
from core.formulas import Floats
from core.record import Record
from core.server_league.limits import MAX_SCORE
from data.spreadsheets import cells, figures, headings
from data.spreadsheets.calendar import read_seasons
from data.spreadsheets.headings import AWAY, OURS, SECOND, THEIRS
from data.spreadsheets.layout import Unrecognised, is_number
from data.spreadsheets.names import is_name, read_names
from data.spreadsheets.table import Column, Table

Counts = NDArray[np.int64]

_MARKED = cells.pattern(r"^(?:\d{1,3}[.)] |[xyzew*] ?- ?(?=[A-Z]\w))|[*+]$")  # a rank, or a mark for having clinched


class Totals(NamedTuple):
    seasons: dict[str, dict[str, Record]]
    scores: list[Column]


def holds_standings(table: Table) -> bool:
    counted = (table.find(headings.WINS, is_number) and table.find(headings.LOSSES, is_number)) or _record(table)
    return bool(counted) and not table.find(f"{THEIRS.team}|{AWAY.team}|{SECOND.team}|loser", is_name)


def read_standings(table: Table) -> Totals:
    team = (
        table.find(headings.CLUB, is_name)
        or table.find(headings.PERSON, is_name)
        or max(table.unknown(is_name), key=lambda column: len(column.values), default=None)
        or table.find(headings.TEAM)
    )
    if not team:
        raise Unrecognised("Those standings name no teams. Add a column headed Team.")
    if not table.exported:
        for column in (team, *table.find_all(f"{headings.SEASON}|{headings.YEAR}")):
            table.skip_totals([column])
        table.skip(~team.where(bool), "no team")
        team = team.rewritten(lambda name: _MARKED.sub("", name) or name)
    table.forbid(~team.where(bool), team, "leaves a record with no team. Fill it in.")
    if not len(table):
        raise Refusal("Those standings have no teams in them. Put one on each row, under the headings.")
    (team,) = read_names(table, [table.use("team", team)])
    wins, losses, ties = _results(table)
    scored, allowed, columns = _points(table, wins + losses + ties)
    seasons = read_seasons(table)
    standings: dict[str, dict[str, Record]] = {}
    for row, record in enumerate(zip(*(part.tolist() for part in (wins, losses, ties, scored, allowed)), strict=True)):
        season = standings.setdefault(seasons[row], {})
        if team[row] in season:
            problem = "is in one season twice. Keep one row a team, or tell the seasons apart with a Season column."
            table.refuse(row, f"{cells.quoted(team[row])} {problem}")
        season[team[row]] = Record(*record)
    return Totals(standings, columns)


def _record(table: Table) -> Column | None:
    return table.find(headings.RECORD, lambda text: cells.RECORD.fullmatch(text) or cells.is_day(text))


def _counts(table: Table, role: str, column: Column | None, *, optional: bool = False) -> Counts:
    if not column:
        return np.zeros(len(table), np.int64)

    def count(text: str) -> int:
        return 0 if optional and text in ("", "-") else cells.count(text)

    return table.parse(table.use(role, column), count, np.int64, "isn't a number of games. Write a whole number.")


def _results(table: Table) -> tuple[Counts, Counts, Counts]:
    won, lost, tied = (
        table.only(role, table.find_all(heading, is_number))
        for role, heading in (("wins", headings.WINS), ("losses", headings.LOSSES), ("ties", headings.TIES))
    )
    if record := None if won and lost else _record(table):
        wins, losses, ties = _records(table, table.use("record", record))
    else:
        wins, losses = _counts(table, "wins", won), _counts(table, "losses", lost)
        ties = _counts(table, "ties", tied, optional=True)
    played = table.find(headings.PLAYED, is_number)
    games = _counts(table, "games", played)
    if not (played and (games == wins + losses + ties).all()):  # unless they are among the losses already
        for column in table.find_all(headings.OVERTIME_LOSSES, is_number):
            losses = losses + _counts(table, "overtime losses", column, optional=True)
            table.note("Overtime losses count as losses.")
    if played:
        problem = "isn't the sum of the wins, losses and ties. Correct it, or head those columns W, L and T."
        table.forbid(games != wins + losses + ties, played, problem)
    return wins, losses, ties


def _records(table: Table, column: Column) -> tuple[Counts, Counts, Counts]:
    def parts(text: str) -> list[int]:
        if not (found := cells.RECORD.fullmatch(text)):
            raise ValueError(text)
        return [int(part or -1) for part in found.groups()]

    wins, second, third = table.parse(
        figures.undated(table, column), parts, np.int64, "isn't a record. Write it like 9-7-1."
    ).T
    short, third = third < 0, third.clip(0)
    order = headings.key(column.heading)
    ties_between = order.endswith(("wdl", "wtl"))
    if third.any() and not order.endswith(("wlt", "wld", "wdl", "wtl")) and not short.any():
        # Across a league, wins equal losses.
        ties_between = wins.sum() == third.sum()
        if ties_between == (wins.sum() == second.sum()):
            table.forbid(third > 0, column, "could have the ties second or last. Head the column W-L-T or W-D-L.")
    swap = ~short & ties_between
    second[swap], third[swap] = third[swap], second[swap]
    return wins, second, third


def _points(table: Table, games: Counts) -> tuple[Floats, Floats, list[Column]]:
    allowed = table.only(
        "total allowed", table.find_all(THEIRS.score, is_number) or table.find_all(THEIRS.team, is_number)
    )
    candidates = table.find_all(OURS.score, is_number)
    if allowed and not candidates:
        # In soccer and hockey, Pts is what the wins earned. It was scored only if points were allowed too.
        in_points = headings.fits(allowed.heading, "pa|.*(?:points|pts).*")
        candidates = [
            c
            for c in table.find_all(headings.SCORE, is_number)
            if in_points or not headings.fits(c.heading, headings.POINTS)
        ]
    scored = table.only("total scored", candidates)
    scale: Counts | int = 1
    if not (scored and allowed):
        if pair := table.find(headings.SCORELINE, cells.SCORELINE.fullmatch):
            scored, allowed = pair.extracted(cells.SCORELINE, 1), pair.extracted(cells.SCORELINE, 2)
        else:
            scored, allowed, scale = table.find(headings.SCORED_A_GAME), table.find(headings.ALLOWED_A_GAME), games
    if not (scored and allowed):
        raise Unrecognised("Those standings have no scores. They need each team's totals, headed Scored and Allowed.")
    if scale is games:
        table.note("Totals were worked out from the averages a game.")
    columns = [table.use("scored", scored), table.use("allowed", allowed)]
    mark = figures.decimal_mark(table, columns)
    ours, theirs = (
        (table.parse(column, lambda text: cells.number(text, mark), float, "isn't a total. Write a number.") * scale)
        for column in columns
    )
    for total, column in zip((ours, theirs), columns, strict=True):
        table.forbid(
            ~(total <= MAX_SCORE * games.clip(1)), column, f"is too high. A game's score is {MAX_SCORE:,} at most."
        )
    if scale is not games and not table.exported and ours.sum() < 15 * games.sum():
        # Only fantasy scores have tenths, and those are far higher.
        problem = "looks like an average a game. If it is, head the two columns PPG and Opp PPG."
        table.forbid(ours % 0.5 > 0, scored, problem)
    return ours.round(6), theirs.round(6), columns
