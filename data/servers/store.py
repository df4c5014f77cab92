"""Opening, checking and copying the server store. It can't be rebuilt, so it is never replaced."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from core.errors import Refusal
from data.database import connect
from data.servers.faults import DAMAGED, FAULTS
from data.servers.migrations import migrations
from data.servers.transaction import READ_WAIT_MS, ServerTransaction, Transaction
from data.servers.uploads import Uploads

RETRY_SECONDS = 30  # opening can wait seconds on a lock, so after a fault it is not tried for every question
PRAGMAS = (
    "synchronous = full",
    "foreign_keys = on",
    "secure_delete = on",
    "journal_size_limit = 4194304",
    f"busy_timeout = {READ_WAIT_MS}",
)


class ServerStore:
    def __init__(self, home: Path) -> None:
        self.path = home / "servers.db"
        self.uploads = Uploads(home / "uploads")
        self.checked = False  # whether the file has been found sound since the program started
        self._db: Database | None = None
        self._fault: Exception | None = None
        self._retry_at = 0.0

    @property
    def db(self) -> Database:
        if self._db is None:
            if self._fault and time.monotonic() < self._retry_at:
                raise self._fault.with_traceback(None)
            try:
                self._db = connect(self.path, migrations)
            except FAULTS as error:
                self._fault, self._retry_at = error, time.monotonic() + RETRY_SECONDS
                raise
            for pragma in PRAGMAS:
                self._db.execute(f"pragma {pragma}")
        return self._db

    def check(self) -> None:
        if self.db.execute("pragma quick_check").fetchone()[0] != "ok":
            raise Refusal(DAMAGED)
        self.checked = True

    def transaction(self) -> Transaction:
        return Transaction(self._sound_db())

    def server_transaction(self, server: int, revision: int, user: int) -> ServerTransaction:
        return ServerTransaction(self._sound_db(), server, revision, user)

    def _sound_db(self) -> Database:
        """Writing to a damaged file could spoil what can still be saved from it."""
        if not self.checked:
            self.check()
        return self.db

    @property
    def needs_scrub(self) -> bool:
        log = self.path.with_name(f"{self.path.name}-wal")
        return log.exists() and log.stat().st_size > 0

    def scrub(self) -> None:
        """Deleted rows are overwritten in the file, but linger in its log until that is emptied.

        It can't be while somebody is reading, so the bot's housekeeping tries again.
        """
        self.db.execute("pragma wal_checkpoint(truncate)")

    def backup(self, target: Path) -> None:
        """Copy the store as of one moment, while others go on using it."""
        self.check()
        unfinished = target.with_name(f"{target.name}.part")
        unfinished.unlink(missing_ok=True)
        with closing(sqlite3.connect(unfinished)) as copy:
            self.db.conn.backup(copy)
        unfinished.replace(target)
