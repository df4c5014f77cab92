"""All that a command can look up: the two stores, and the names in them."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from core import own
from core.history import History
from data import ledgers, preferences
from data.ledgers import Entry
from data.names import Names
from data.preferences import Settings
from data.public import PublicStore
from data.servers import ServerStore

HELD_WEIGHT = 1_000_000  # about 60 MiB


class OwnLeague(NamedTuple):
    history: History
    names: Names


class Store:
    def __init__(self, home: Path) -> None:
        self.public = PublicStore(home)
        self.servers = ServerStore(home)
        self._loaded: dict[int, tuple[Entry, OwnLeague]] = {}
        self._weight = 0
        self._servers: dict[int, tuple[Settings, list[Entry]]] = {}
        self._version: object = None

    @cached_property
    def names(self) -> Names:
        return Names.professional(self.public.histories().values())

    def server(self, server: int) -> tuple[Settings, list[Entry]]:
        """Its settings and its leagues. Every message needs them, so they are kept until anything is written."""
        db = self.servers.db
        if (version := (db.conn.execute("pragma data_version").fetchone(), db.conn.total_changes)) != self._version:
            self._servers, self._version = {}, version
        if server not in self._servers:
            self._servers[server] = preferences.settings(db, server), ledgers.entries(db, server)
        return self._servers[server]

    def own_leagues(self, entries: list[Entry]) -> list[OwnLeague]:
        """Loaded once for each version, and kept until those not asked about for longest must make room."""
        for entry in entries:
            held = self._loaded.pop(entry.id, None)
            if held is None or held[0] != entry:
                self._weight -= held[0].weight if held else 0
                history = own.history(entry.key, entry.name, ledgers.load(self.servers.db, entry))
                held = entry, OwnLeague(history, Names.own(history, self.names))
                self._weight += entry.weight
            self._loaded[entry.id] = held
        while self._weight > HELD_WEIGHT and len(self._loaded) > len(entries):
            self._weight -= self._loaded.pop(next(iter(self._loaded)))[0].weight
        return [self._loaded[entry.id][1] for entry in entries]
