"""Servers' own leagues in the store. Each change saves the whole ledger as a new version, so undoing is deleting."""

from typing import Any, NamedTuple

import numpy as np
import orjson
from sqlite_utils import Database

from core.errors import Refusal
from core.games import GAME, Games
from core.ledger import MAX_GAMES, MAX_SEASONS, MAX_TEAMS, Ledger, LedgerSeason
from core.record import Record

MAX_LEAGUES = 25
KEPT_VERSIONS = 20
KEPT_BYTES = 8_000_000  # a large league keeps fewer versions, though always two
COLUMNS = ("home", "away", "home_score", "away_score", "result", "week", "neutral")
STANDING = ("wins", "losses", "ties", "scored", "allowed", "forfeit_wins", "forfeit_losses")


class Entry(NamedTuple):
    """One league of a server, at its present version."""

    id: int
    name: str
    version: int

    @property
    def key(self) -> str:
        return f"l{self.id}"


def entries(db: Database, server: int) -> list[Entry]:
    query = "select id, name, (select max(id) from versions where league = leagues.id) from leagues where server = ?"
    return [Entry(*row) for row in db.conn.execute(query, (server,))]


def load(db: Database, entry: Entry) -> Ledger:
    row = db.execute("select ledger from versions where id = ?", [entry.version]).fetchone()
    if row is None:
        raise Refusal(f"{entry.name} changed just now. Ask again.")
    stored = orjson.loads(row[0])
    return Ledger(**stored | {"seasons": tuple(map(_season, stored["seasons"]))})


def create(db: Database, server: int, name: str, ledger: Ledger, change: str) -> Entry:
    if len(entries(db, server)) >= MAX_LEAGUES:
        raise Refusal(f"A server can keep {MAX_LEAGUES} leagues. `!league delete NAME` makes room.")
    row = db.execute("insert into leagues (server, name) values (?, ?)", [server, name]).lastrowid
    return save(db, Entry(row or 0, name, 0), ledger, change)


def save(db: Database, entry: Entry, ledger: Ledger, change: str) -> Entry:
    games = sum(len(season.games) for season in ledger.seasons)
    for what, count, limit in (
        ("games", games, MAX_GAMES),
        ("teams", len(ledger.teams), MAX_TEAMS),
        ("seasons", len(ledger.seasons), MAX_SEASONS),
    ):
        if count > limit:
            raise Refusal(f"A league can hold {limit:,} {what}, and that would make {count:,}. Nothing was changed.")
    stored = vars(ledger) | {"seasons": [_stored(season) for season in ledger.seasons]}
    document = orjson.dumps(stored, option=orjson.OPT_SERIALIZE_NUMPY)
    version = db.execute("insert into versions values (null, ?, ?, ?)", [entry.id, change, document]).lastrowid
    kept = min(KEPT_VERSIONS, max(2, KEPT_BYTES // len(document)))
    latest = "select id from versions where league = :id order by id desc limit :kept"
    db.execute(f"delete from versions where league = :id and id not in ({latest})", {"id": entry.id, "kept": kept})
    return entry._replace(version=version or 0)


def undo(db: Database, entry: Entry) -> str:
    """Go back one version, and say what the dropped one had changed."""
    if db.table("versions").count_where("league = ?", [entry.id]) < 2:
        raise Refusal(f"There is nothing left to undo in {entry.name}.")
    (change,) = db.execute("select change from versions where id = ?", [entry.version]).fetchone()
    db.table("versions").delete(entry.version)
    return str(change)


def rename(db: Database, entry: Entry, name: str) -> None:
    db.table("leagues").update(entry.id, {"name": name})


def delete(db: Database, entry: Entry) -> None:
    db.table("leagues").delete(entry.id)
    for table in ("favorites", "digests"):
        db.table(table).delete_where("league = ?", [entry.key])


def _stored(season: LedgerSeason) -> dict[str, Any]:
    """Games are kept by column, with null for a missing score, and days counted from 1970."""
    rows = season.games.rows
    games = {column: np.ascontiguousarray(rows[column]) for column in COLUMNS}
    games["day"] = np.where(np.isnat(rows["day"]), np.nan, rows["day"].astype(np.int64))
    standings = {team: {key: getattr(record, key) for key in STANDING} for team, record in season.standings.items()}
    return vars(season) | {"teams": season.games.teams, "games": games, "standings": standings}


def _season(stored: dict[str, Any]) -> LedgerSeason:
    rows = np.zeros(len(stored["games"]["home"]), GAME)
    for column, values in stored["games"].items():
        rows[column] = np.array(values, float)
    standings = {team: Record(**record) for team, record in stored["standings"].items()}
    return LedgerSeason(stored["label"], Games(tuple(stored["teams"]), rows), standings, stored["length"])
