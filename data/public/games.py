"""A season's games, from rows to arrays and back."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray
from sqlite_utils import Database

from core.game_rows import BOX_FIELDS, DETAILS, GAME
from core.games import Games
from data.servers.pairing import pair_up


class Row(NamedTuple):
    """A game as the table has it, less its own id and its season's."""

    stage_id: int
    day: str | None
    turn: int  # 2 for the second game of a doubleheader
    week: int | None
    home_id: int
    away_id: int
    home_score: float | None
    away_score: float | None
    result: float | None
    neutral: int
    overtime: int
    shootout: int
    postponed: int
    start: str | None
    home_starter_id: int | None
    away_starter_id: int | None
    line: float | None
    home_hits: int | None
    away_hits: int | None
    home_walks: int | None
    away_walks: int | None
    home_strikeouts: int | None
    away_strikeouts: int | None
    home_home_runs: int | None
    away_home_runs: int | None


COLUMNS = ", ".join(Row._fields)
PLACES = ", ".join("?" for _ in Row._fields)
ROWS_A_STATEMENT = 20  # each statement also updates the count of ids, and a longer one is slow to prepare

# Ways in which a game of a new edition can be one that is stored already, surest first.
LIKENESSES: tuple[Callable[[Row], Hashable], ...] = (
    lambda row: row,
    lambda row: (row.stage_id, row.home_id, row.away_id, row.day, row.result is None),
    lambda row: (row.stage_id, row.home_id, row.away_id, row.day),  # it has been played
    lambda row: (row.stage_id, row.home_id, row.away_id),  # it has moved to another day
    lambda row: (row.stage_id, frozenset((row.home_id, row.away_id))),  # or to the other team's ground
    lambda row: (row.home_id, row.away_id, row.day),  # its stage has been corrected
)

# Each column is read as one JSON list, in half the time that rows take. numpy reads a null in it as NaN or NaT.
DTYPES = {
    "day": "M8[D]",
    "turn": "i2",
    "week": "f4",
    "home_id": "i8",
    "away_id": "i8",
    "home_score": "f8",
    "away_score": "f8",
    "result": "f4",
    "neutral": "?",
    "stage_id": "i1",
    "overtime": "?",
    "shootout": "?",
}
# How each of a game's details is selected. Its nulls are replaced here, since an array of integers has no NaN.
SELECTED = {
    "start": "coalesce(0 + strftime('%s', start), 0)",
    "home_starter": "coalesce(home_starter_id, 0)",
    "away_starter": "coalesce(away_starter_id, 0)",
    "line": "line",
    "postponed": "postponed",
} | {field: f"coalesce({field}, {DETAILS[field]})" for field in BOX_FIELDS}
AS_LISTS = ", ".join(f"json_group_array({SELECTED.get(name, name)}) as {name}" for name in (*DTYPES, *SELECTED))


def read(db: Database, league: str, year: int) -> Games:
    """The season's games of every stage, in the order played."""
    in_season = "season_id = (select id from seasons where league = ? and year = ?)"
    with db.atomic():  # so that a sync can't come between the two queries
        [lists] = db.query(f"select {AS_LISTS} from games where {in_season}", [league, year])
        franchises = dict(db.execute(f"select id, franchise from teams where {in_season}", [league, year]).fetchall())
    columns = {name: np.array(orjson.loads(lists[name]), dtype) for name, dtype in DTYPES.items()}
    team_ids, sides = np.unique([columns["home_id"], columns["away_id"]], return_inverse=True)
    teams, indexes = np.unique([franchises[team_id] for team_id in team_ids.tolist()], return_inverse=True)
    rows = np.zeros(len(columns["day"]), GAME)
    rows["home"], rows["away"] = indexes[sides]
    rows["week"] = np.nan_to_num(columns["week"])
    rows["stage"] = columns["stage_id"]
    for field in ("day", "home_score", "away_score", "result", "neutral", "overtime", "shootout"):
        rows[field] = columns[field]
    for field in SELECTED:
        rows[field] = np.array(orjson.loads(lists[field]), GAME[field])
    rows = rows.take(np.lexsort((columns["turn"], rows["week"], columns["day"])))
    rows.flags.writeable = False  # every answer shares them
    return Games(tuple(teams.tolist()), rows)


class Days(NamedTuple):
    """Those on which some seasons have games. A game with no date is on NaT."""

    all: NDArray[np.datetime64]
    unplayed: NDArray[np.datetime64]


def days(db: Database, league: str, years: Collection[int]) -> Days:
    """It takes a fraction of the time that reading the games does."""
    query = """
        select day, max(result is null) from games join seasons on seasons.id = season_id
        where league = ? and year in (select value from json_each(?)) group by day
    """
    found = db.execute(query, [league, orjson.dumps(list(years)).decode()]).fetchall()
    return Days(
        all=np.array([day for day, _ in found], "M8[D]"),
        unplayed=np.array([day for day, has_unplayed in found if has_unplayed], "M8[D]"),
    )


def write(db: Database, season_id: int, games: Games, team_ids: Mapping[str, int]) -> None:
    """Make the season's rows equal to the games, touching only those that differ. A game keeps its id."""
    found = db.execute(f"select id, {COLUMNS} from games where season_id = ? order by day, turn, id", [season_id])
    stored = {game_id: Row(*columns) for game_id, *columns in found}
    columns = _columns(games, team_ids)
    if not stored:
        _insert(db, season_id, columns)
        return
    ids = list(stored)
    new = list(map(Row._make, zip(*columns, strict=True)))
    pairs = pair_up(list(stored.values()), new, LIKENESSES)
    kept = {ids[old]: new[index] for index, old in pairs.items()}
    gone = [(game_id,) for game_id in stored if game_id not in kept]
    changed = [(*row, game_id) for game_id, row in kept.items() if row != stored[game_id]]
    # A full sync writes 300,000 games, which takes insert_all several times as long.
    db.conn.executemany("delete from games where id = ?", gone)
    db.conn.executemany(f"update games set ({COLUMNS}) = ({PLACES}) where id = ?", changed)
    added = [row for index, row in enumerate(new) if index not in pairs]
    if added:
        _insert(db, season_id, list(zip(*added, strict=True)))


def _insert(db: Database, season_id: int, columns: Sequence[Sequence[Any]]) -> None:
    """Columns that are null in every row are left out, since sqlite3 is slow to bind a None."""
    filled = {name: cells for name, cells in zip(Row._fields, columns, strict=True) if cells.count(None) < len(cells)}
    insert = f"insert into games (season_id, {', '.join(filled)}) values "
    places = f"({season_id}, {', '.join('?' for _ in filled)})"
    rows = zip(*filled.values(), strict=True)
    while batch := list(islice(rows, ROWS_A_STATEMENT)):
        db.conn.execute(insert + ", ".join([places] * len(batch)), list(chain.from_iterable(batch)))


def _columns(games: Games, team_ids: Mapping[str, int]) -> list[list[Any]]:
    """In the order of a row's fields."""
    rows = games.rows
    ids = np.array([team_ids[team] for team in games.teams], int)
    starts = np.datetime_as_string(rows["start"].astype("M8[s]"), timezone="UTC")
    columns = {
        "stage_id": rows["stage"].tolist(),
        "day": _null_where(np.isnat(rows["day"]), np.datetime_as_string(rows["day"])),
        "turn": list(_turns(games)),
        "week": _null_where(rows["week"] == 0, rows["week"]),
        "home_id": ids[rows["home"]].tolist(),
        "away_id": ids[rows["away"]].tolist(),
        "start": _null_where(rows["start"] == DETAILS["start"], starts),
    }
    for field in ("neutral", "overtime", "shootout", "postponed"):
        columns[field] = rows[field].astype(int).tolist()
    for field in ("home_score", "away_score", "result", "line"):
        columns[field] = _null_where(np.isnan(rows[field]), rows[field])
    for field in ("home_starter", "away_starter"):
        columns[f"{field}_id"] = _null_where(rows[field] == DETAILS[field], rows[field])
    for field in BOX_FIELDS:
        columns[field] = _null_where(rows[field] == DETAILS[field], rows[field])
    return [columns[name] for name in Row._fields]


def _turns(games: Games) -> Iterator[int]:
    """Each game's place in its day: one after the last game that either of its teams had that day."""
    _, day = np.unique(games.rows["day"], return_inverse=True)
    team_days = day[:, None] * len(games.teams) + games.team  # a number for each team on each day
    turns = [0] * (team_days.max(initial=0) + 1)
    for home, away in team_days.tolist():
        turns[home] = turns[away] = 1 + max(turns[home], turns[away])
        yield turns[home]


def _null_where(unknown: NDArray[np.bool_], values: NDArray[Any]) -> list[Any]:
    cells = values.astype(object)
    cells[unknown] = None
    return list(cells.tolist())
