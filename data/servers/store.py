"""The server store: what servers and people chose or entered. It can't be rebuilt, so it is never replaced."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database, Migrations

from core.errors import Refusal
from data.database import connect, damaged, writing

FAULTS = sqlite3.Error, OSError, Refusal
RETRY_SECONDS = 30
READ_WAIT, WRITE_WAIT = 50, 5000  # milliseconds to wait for a lock; a lookup runs on the event loop
DAMAGED = (
    "The server store is damaged, and has been left as it is. To restore it, whoever runs the bot stops it, "
    "moves the servers.db files aside and copies in the latest file made by `xwin backup`."
)

migrations = Migrations("servers")


@migrations()
def create_tables(db: Database) -> None:
    db.executescript("""
        create table settings (server integer primary key, choices text not null);
        create table favorites (
            user integer, server integer, league text not null, franchise text not null, primary key (user, server)
        );
        create table leagues (id integer primary key autoincrement, server integer not null, name text not null);
        create index leagues_by_server on leagues (server);
        create table versions (
            id integer primary key autoincrement, league integer not null references leagues on delete cascade,
            weight integer not null, change text not null, ledger text not null, games blob not null
        );
        create index versions_by_league on versions (league);
        create table digests (
            server integer, channel integer, league text, weekday integer not null, hour integer not null,
            zone text not null, due integer not null, standings text not null, primary key (server, channel, league)
        );
    """)


def explain(error: Exception) -> str:
    """What a store's fault means to the person who asked."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, sqlite3.Error) and damaged(error):
        return DAMAGED
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "The store is locked by another program. Nothing was changed; try again in a moment."
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "The bot's disk is full or failing. Nothing was changed; whoever runs the bot must free some space."
    return "The bot's folder is read-only or out of reach. Nothing was changed; whoever runs it must check XWIN_HOME."


class ServerStore:
    def __init__(self, home: Path) -> None:
        self.path = home / "servers.db"
        self._db: Database | None = None
        self._fault: tuple[float, Exception] | None = None
        self._checked = False

    @property
    def db(self) -> Database:
        if self._db is None:
            if self._fault and time.monotonic() < self._fault[0]:  # opening can wait seconds on a lock
                raise self._fault[1].with_traceback(None)
            try:
                self._db = connect(self.path, migrations)
            except FAULTS as error:
                self._fault = time.monotonic() + RETRY_SECONDS, error
                raise
            for pragma in (
                "synchronous = full",
                "foreign_keys = on",
                "secure_delete = on",
                f"busy_timeout = {READ_WAIT}",
            ):
                self._db.execute(f"pragma {pragma}")
        return self._db

    def check(self) -> None:
        if self.db.execute("pragma quick_check").fetchone()[0] != "ok":
            raise Refusal(DAMAGED)

    @contextmanager
    def change(self) -> Iterator[Database]:
        """One transaction, on disk when the block ends."""
        if not self._checked:
            self.check()
            self._checked = True
        self.db.execute(f"pragma busy_timeout = {WRITE_WAIT}")
        try:
            with writing(self.db):
                yield self.db
        finally:
            self.db.execute(f"pragma busy_timeout = {READ_WAIT}")

    def erase(self, server: int) -> None:
        with self.change() as db:
            for table in ("settings", "favorites", "leagues", "digests"):
                db.table(table).delete_where("server = ?", [server])
        self.scrub()

    def scrub(self) -> None:
        """Deleted rows are overwritten in the file, but linger in its log until that is emptied."""
        self.db.execute("pragma wal_checkpoint(truncate)")

    def backup(self, target: Path) -> None:
        """Copy the store as of one moment, while others go on using it."""
        self.check()
        unfinished = target.with_name(f"{target.name}.part")
        unfinished.unlink(missing_ok=True)
        with closing(sqlite3.connect(unfinished)) as copy:
            self.db.conn.backup(copy)
        unfinished.replace(target)
