"""The public store: bundled totals and synced games. All of it can be rebuilt, so a damaged file is replaced."""

import logging
import sqlite3
import time
import zlib
from contextlib import closing
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from statistics import median_high
from typing import Any

import numpy as np
from sqlite_utils import Database, Migrations

from core.games import GAME, Games
from core.history import History
from core.league import League
from core.professional import LEAGUES
from core.record import Record
from core.season import Club, Season, Team
from data import bundle
from data.database import NewerStore, connect, damaged, lock, writing

log = logging.getLogger(__name__)
migrations = Migrations("public")

RETRY_SECONDS = 300


@migrations()
def create_tables(db: Database) -> None:
    # A season's games are one row, holding an array of core.games.GAME. Reading 2,430 games as rows of their own
    # would take several times as long as a whole answer does, and one row is replaced whole or not at all.
    db.executescript("""
        create table bundle (checksum integer not null);
        create table totals (
            league text, season integer, franchise text, code text, place text, nickname text, conference text,
            division text, wins integer, losses integer, ties integer, scored integer, allowed integer,
            playoffs integer, primary key (league, season, franchise)
        ) without rowid;
        create table logs (
            league text, season integer, revision integer, source text, played integer, teams text, games blob,
            primary key (league, season)
        );
    """)


class PublicStore:
    def __init__(self, home: Path) -> None:
        self.path = home / "public.db"
        self._inode, self._retry_at, self._looked_at = 0, 0.0, 0.0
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
            migrations.apply(db := Database(memory=True, execute_plugins=False))
            self._load(db)

    def repair(self) -> bool:
        """Replace the file if it is damaged. Whether another file is now in use."""
        with lock(self.path.with_suffix(".repair")):
            if not self._sound():
                log.warning("Rebuilding %s from the bundled totals. A sync brings its games back.", self.path)
                for suffix in ("-wal", "-shm", ""):
                    Path(f"{self.path}{suffix}").unlink(missing_ok=True)
            elif self._file() == self._inode:  # otherwise another process has replaced it first
                return False
            self._load(connect(self.path, migrations))
        return True

    def _file(self) -> int:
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
        self.db, self._inode = db, 0 if db.memory else self._file()
        db.execute("pragma synchronous = normal")
        self._seed()
        self._totals: dict[tuple[str, int], dict[str, Team]] = {}
        for (key, year), rows in groupby(db.execute("select * from totals"), itemgetter(0, 1)):
            self._totals[key, year] = {row[2]: _team(LEAGUES[key], row) for row in rows}
        self._built: dict[tuple[str, int, int | None], Season] = {}
        self._histories: dict[str, History] = {}
        self._version = None
        self.histories()

    def _seed(self) -> None:
        checksum = zlib.crc32(bundle.TOTALS.read_bytes())
        if self.db.execute("select checksum from bundle").fetchone() != (checksum,):
            with writing(self.db):
                self.db.execute("delete from totals")
                self.db.execute("delete from bundle")
                self.db.table("totals").insert_all(bundle.table("totals"))
                self.db.table("bundle").insert({"checksum": checksum})

    def histories(self, *, within: float = 0) -> dict[str, History]:
        """Each league as the store has it, or had it `within` so many seconds. Only changed seasons are read again."""
        if (now := time.monotonic()) < self._looked_at + within:
            return self._histories
        self._looked_at = now
        # Another process may have rebuilt the file, or one that could not be used may now do.
        if now > self._retry_at if self.db.memory else self._file() != self._inode:
            self.open()
        version = self.db.conn.execute("pragma data_version").fetchone()
        if version != self._version:
            logs = {row[:2]: row[2:] for row in self.db.execute("select league, season, revision, played from logs")}
            built, seasons = {}, {key: dict[int, Season]() for key in LEAGUES}
            for key, year in sorted(self._totals.keys() | logs.keys()):
                revision, played = logs.get((key, year), (None, None))
                season = self._built.get((key, year, revision)) or self._season(key, year, played, seasons[key])
                built[key, year, revision] = seasons[key][year] = season
            for key, league in LEAGUES.items():
                if key not in self._histories or self._histories[key].seasons != seasons[key]:
                    self._histories[key] = History(league, seasons[key])
            self._built, self._version = built, version
        return self._histories

    def _season(self, key: str, year: int, played: int | None, earlier: dict[int, Season]) -> Season:
        """Bundled totals outrank a game log. A season past them is added up from its games."""
        league, read_games = LEAGUES[key], None if played is None else partial(self.games, key, year)
        if teams := self._totals.get((key, year)):
            games_each = [team.record.games for team in teams.values()]
            missing = 0 if played is None else max(0, sum(games_each) // 2 - played)
            return Season(league, year, league.label(year), teams, median_high(games_each), False, read_games, missing)
        games, last = self.games(key, year), earlier[max(earlier)]
        records = games.records(league, games.played)
        teams = {name: Team.of(league, year, last.teams[name].club, record) for name, record in records.items()}
        length, running = median_high(np.bincount(games.team.ravel()).tolist()), not games.played.all()
        if running and length >= 0.95 * league.length:  # the NBA leaves two games a team unscheduled until December
            length = max(length, league.length)
        return Season(league, year, league.label(year), teams, length, running, read_games)

    def games(self, key: str, year: int) -> Games:
        query = "select teams, games from logs where league = ? and season = ?"
        teams, rows = self.db.conn.execute(query, (key, year)).fetchone()
        return Games(tuple(teams.split()), np.frombuffer(rows, GAME))

    def replace_season(self, league: League, year: int, source: str, games: Games) -> None:
        """Store a season's games, whose teams go by franchise, in place of any it had."""
        played = games.decisions(league)
        row = (league.key, year, time.time_ns(), source, played, " ".join(games.teams), games.rows.tobytes())
        self.db.execute("insert or replace into logs values (?, ?, ?, ?, ?, ?, ?)", row)
        self._version = None  # data_version tells only of other connections' writes


def _team(league: League, row: tuple[Any, ...]) -> Team:
    wins, losses, ties, scored, allowed, playoffs = row[8:]
    counted, no_decisions = league.split_ties(ties)
    record = Record(wins, losses, counted, scored, allowed, no_decisions)
    return Team.of(league, row[1], Club(*row[2:8]), record, bool(playoffs))
