"""Servers' own leagues in the store. Each change saves the whole ledger as a new version, so undoing is deleting."""

from io import BytesIO
from typing import NamedTuple

import numpy as np
import orjson
from numpy.lib.recfunctions import require_fields
from sqlite_utils import Database

from core.errors import Refusal
from core.games import GAME, Games
from core.record import Record
from core.server_league.limits import MAX_GAMES, MAX_SEASONS, MAX_TEAMS
from core.server_league.results import Results, SeasonResults

MAX_LEAGUES = 25
KEPT_VERSIONS = 20
KEPT_BYTES = 8_000_000  # a large league keeps fewer versions, though always two
STANDING = ("wins", "losses", "ties", "scored", "allowed", "forfeit_wins", "forfeit_losses")


class ServerLeague(NamedTuple):
    """One league of a server, at its present version."""

    id: int
    name: str
    version: int = 0
    weight: int = 0  # what it costs to load and hold, in games; a team-season counts as twenty

    @property
    def key(self) -> str:
        return f"l{self.id}"


def entries(db: Database, server: int) -> list[ServerLeague]:
    query = """
        select leagues.id, name, versions.id, weight from leagues, versions
        where server = ? and versions.id = (select max(id) from versions where league = leagues.id)
    """
    return [ServerLeague(*row) for row in db.conn.execute(query, (server,))]


def load(db: Database, entry: ServerLeague) -> Results:
    row = db.execute("select ledger, games from versions where id = ?", [entry.version]).fetchone()
    if row is None:
        raise Refusal(f"{entry.name} changed just now. Ask again.")
    return _decoded(*row)


def create(db: Database, server: int, name: str, results: Results, change: str) -> ServerLeague:
    if len(entries(db, server)) >= MAX_LEAGUES:
        raise Refusal(f"A server can keep {MAX_LEAGUES} leagues. `!league delete NAME` makes room.")
    row = db.execute("insert into leagues (server, name) values (?, ?)", [server, name]).lastrowid
    return save(db, ServerLeague(row or 0, name), results, change)


def save(db: Database, entry: ServerLeague, results: Results, change: str) -> ServerLeague:
    games = sum(len(season.games) for season in results.seasons)
    for what, count, limit in (
        ("games", games, MAX_GAMES),
        ("teams", len(results.teams), MAX_TEAMS),
        ("seasons", len(results.seasons), MAX_SEASONS),
    ):
        if count > limit:
            raise Refusal(f"A league can hold {limit:,} {what}, and that would make {count:,}. Nothing was changed.")
    document, array = _encoded(results)
    weight = games + 20 * sum(len(season.standings or season.games.teams) + 10 for season in results.seasons)
    row = {"league": entry.id, "weight": weight, "change": change, "ledger": document, "games": array}
    version = db.execute(
        "insert into versions values (null, :league, :weight, :change, :ledger, :games)", row
    ).lastrowid
    kept = min(KEPT_VERSIONS, max(2, KEPT_BYTES // (len(document) + len(array))))
    latest = "select id from versions where league = :id order by id desc limit :kept"
    db.execute(f"delete from versions where league = :id and id not in ({latest})", {"id": entry.id, "kept": kept})
    return entry._replace(version=version or 0, weight=weight)


def undo(db: Database, entry: ServerLeague) -> str:
    """Go back one version, and say what the dropped one had changed."""
    if db.table("versions").count_where("league = ?", [entry.id]) < 2:
        raise Refusal(f"There is nothing left to undo in {entry.name}.")
    (change,) = db.execute("select change from versions where id = ?", [entry.version]).fetchone()
    db.table("versions").delete(entry.version)
    return str(change)


def rename(db: Database, entry: ServerLeague, name: str) -> None:
    db.table("leagues").update(entry.id, {"name": name})


def delete(db: Database, entry: ServerLeague) -> None:
    db.table("leagues").delete(entry.id)
    for table in ("favorites", "digests"):
        db.table(table).delete_where("league = ?", [entry.key])


def _encoded(results: Results) -> tuple[str, bytes]:
    """JSON, and every season's games end to end as one .npy file, which names its columns and loads at once."""
    seasons = [
        {
            "label": season.label,
            "length": season.length,
            "teams": season.games.teams,
            "games": len(season.games),
            "standings": {team: [getattr(r, field) for field in STANDING] for team, r in season.standings.items()},
        }
        for season in results.seasons
    ]
    np.save(array := BytesIO(), np.concatenate([season.games.rows for season in results.seasons]))
    document = orjson.dumps(vars(results) | {"seasons": seasons}, option=orjson.OPT_SERIALIZE_NUMPY)
    return document.decode(), array.getvalue()


def _decoded(document: str, array: bytes) -> Results:
    stored, rows, seasons = orjson.loads(document), require_fields(np.load(BytesIO(array)), GAME), []
    for season in stored["seasons"]:
        games, rows = Games(tuple(season["teams"]), rows[: season["games"]]), rows[season["games"] :]
        standings = {team: Record(**dict(zip(STANDING, row, strict=True))) for team, row in season["standings"].items()}
        seasons.append(SeasonResults(season["label"], games, standings, season["length"]))
    return Results(**stored | {"seasons": tuple(seasons)})
