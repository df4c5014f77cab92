"""The public store: bundled totals and synced games. All of it can be rebuilt, so a damaged file is replaced."""

import logging
import sqlite3
import time
from collections.abc import Collection, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlite_utils import Database

from core.games import Games
from core.history import History
from core.league import League
from core.professional import LEAGUES
from core.season import Season
from data.cache import Cache
from data.database import NewerStore, connect, damaged, lock, writing
from data.public import games as game_rows
from data.public import seasons, teams
from data.public.history import StoredHistory
from data.public.migrations import migrations
from data.public.seasons import SeasonRow

log = logging.getLogger(__name__)

RETRY_SECONDS = 300


class PublicStore:
    def __init__(self, home: Path, cache: Cache | None = None) -> None:
        self.path = home / "public.db"
        self._cache = cache or Cache()
        self._inode = 0  # of the file that is open
        self._retry_at = 0.0  # when to try again a file that could not be used
        self.open()

    def open(self) -> None:
        """Open and load the store, first rebuilding it if need be."""
        try:
            try:
                self._load(connect(self.path, migrations))
            except (sqlite3.DatabaseError, NewerStore) as error:
                if not (isinstance(error, NewerStore) or damaged(error)):
                    raise
                self._inode = 0
                self.repair()
        except (sqlite3.OperationalError, OSError) as error:
            log.warning("Can't use %s (%s). Answering from the bundled totals, without games.", self.path, error)
            self._retry_at = time.monotonic() + RETRY_SECONDS
            db = Database(memory=True, execute_plugins=False)
            migrations.apply(db)
            self._load(db)

    def repair(self) -> bool:
        """Replace the file if it is damaged. Whether another file is now in use."""
        with lock(self.path.with_suffix(".repair")):
            if not self._sound():
                log.warning("Rebuilding %s from the bundled totals. A sync brings its games back.", self.path)
                for suffix in ("-wal", "-shm", ""):
                    Path(f"{self.path}{suffix}").unlink(missing_ok=True)
            elif self._inode_on_disk() == self._inode:  # otherwise another process has replaced it first
                return False
            self._load(connect(self.path, migrations))
        return True

    def _inode_on_disk(self) -> int:
        try:
            return self.path.stat().st_ino
        except OSError:
            return 0

    def _sound(self) -> bool:
        try:
            with closing(connect(self.path, migrations)) as db:
                return bool(db.execute("pragma quick_check").fetchone()[0] == "ok")
        except NewerStore:
            return False
        except sqlite3.DatabaseError as error:
            return not damaged(error)

    def _load(self, db: Database) -> None:
        self.db = db
        self._inode = 0 if db.memory else self._inode_on_disk()
        db.execute("pragma synchronous = normal")
        db.execute("pragma foreign_keys = on")
        teams.seed(db)
        # Each league's last season with bundled totals. Later ones are added up from their games.
        self.totals_through = {row.league: row.year for row in seasons.season_rows(db) if row.bundled}
        self._rows: dict[str, list[SeasonRow]] = {}  # what each history was made from
        self._seasons: dict[SeasonRow, Season] = {}
        self._histories: dict[str, History] = {}
        self._version = None
        self._refresh()

    def histories(self) -> dict[str, History]:
        """Each league as the store has it now."""
        worth_retrying = self.db.memory and time.monotonic() > self._retry_at
        replaced = not self.db.memory and self._inode_on_disk() != self._inode
        if worth_retrying or replaced:
            self.open()
        self._refresh()
        return self._histories

    def rows_since(self, key: str, year: int) -> list[SeasonRow]:
        """What a league's history was made from, as `histories` last gave it."""
        return [row for row in self._rows[key] if row.year >= year]

    def _refresh(self) -> None:
        version = self.db.conn.execute("pragma data_version").fetchone()
        if version != self._version:
            self._look_again(LEAGUES)
            self._version = version

    def _look_again(self, keys: Collection[str]) -> None:
        """Let go of those leagues' seasons that have changed, and only those."""
        rows = [row for row in seasons.season_rows(self.db, keys) if row.source or row.bundled]
        current = set(rows)
        self._seasons = {row: held for row, held in self._seasons.items() if row.league not in keys or row in current}
        for key in keys:
            its_rows = [row for row in rows if row.league == key]
            if self._rows.get(key) != its_rows:
                self._rows[key] = its_rows
                self._histories[key] = StoredHistory(self.db, LEAGUES[key], its_rows, self._season)

    def _season(self, row: SeasonRow) -> Season:
        """Bundled totals outrank a game log. A season past them is added up from its games."""
        if row not in self._seasons:
            league = LEAGUES[row.league]
            read_games = partial(self._games, row.league, row.year, row.revision)
            if row.bundled:
                self._seasons[row] = seasons.from_totals(self.db, league, row, read_games)
            else:
                with self.db.atomic():  # so that its teams and games are of the same sync
                    self._seasons[row] = seasons.from_games(self.db, league, row, read_games())
        return self._seasons[row]

    def games(self, key: str, year: int) -> Games:
        """A season's games of every stage. There are none if it has not been synced."""
        found = self.db.execute("select revision from seasons where league = ? and year = ?", [key, year]).fetchone()
        return self._games(key, year, found[0] if found else None)

    def _games(self, key: str, year: int, revision: int | None) -> Games:
        cache_key = "public games", key, year
        held: Games | None = self._cache.get(cache_key, revision)
        if held is None:
            held = game_rows.read(self.db, key, year)
            self._cache.put(cache_key, revision, held, held.rows.nbytes)
        return Games(held.teams, held.rows)  # a new one, so that the cache never holds working arrays

    def replace_season(
        self,
        league: League,
        year: int,
        source: str,
        games: Games,
        *,
        names: Mapping[str, str] = {},
        called_off: int = 0,
    ) -> bool:
        """Make these a season's games, writing only what differs. Whether anything did.

        Teams go by franchise. One that the store has never seen is given its name in `names`.
        """
        db = self.db
        with writing(db):
            changes_before = db.conn.total_changes
            season_id = teams.season_id(db, league.key, year)
            teams.enter(db, league.key, year, games.teams, names)
            game_rows.write(db, season_id, games, teams.team_ids(db, season_id))
            teams.drop_idle(db, season_id)
            summary = {"source": source, "results": games.regular().decisions(league), "called_off": called_off}
            stored = db.table("seasons").get(season_id)
            summary_differs = any(stored[column] != value for column, value in summary.items())
            changed: bool = db.conn.total_changes != changes_before or summary_differs
            if changed:
                db.table("seasons").update(season_id, summary | {"revision": time.time_ns()})
        self._look_again([league.key])  # data_version tells only of other connections' writes
        return changed
