"""All that a command can look up: the two stores, and the names in them."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from core.history import History
from core.season import Club
from core.server_league.history import build_history
from core.server_league.outline import Outline
from data.cache import Cache
from data.names import Names
from data.public.store import PublicStore
from data.servers import leagues as ledgers
from data.servers import preferences
from data.servers.leagues import ServerLeague
from data.servers.preferences import Settings
from data.servers.store import ServerStore

HELD_WEIGHT = 1_000_000  # about 60 MiB


def club(name: str) -> Club:
    return Club(hashlib.blake2s(name.casefold().encode(), digest_size=5).hexdigest(), name, "", name)


class LoadedLeague(NamedTuple):
    entry: ServerLeague
    outline: Outline
    history: History
    names: Names


class Store:
    def __init__(self, home: Path) -> None:
        self.cache = Cache()
        self.public = PublicStore(home, self.cache)
        self.servers = ServerStore(home)
        self._loaded: dict[int, LoadedLeague] = {}
        self._weight = 0
        self.wanted: set[ServerLeague] = set()  # too large to load while somebody waits
        self._servers: dict[int, tuple[Settings, list[ServerLeague]]] = {}
        self._version: object = None

    @cached_property
    def names(self) -> Names:
        return Names.professional(self.public.histories().values())

    def server(self, server: int) -> tuple[Settings, list[ServerLeague]]:
        """Its settings and its leagues. Every message needs them, so they are kept until anything is written."""
        db = self.servers.db
        if (version := (db.conn.execute("pragma data_version").fetchone(), db.conn.total_changes)) != self._version:
            self._servers, self._version = {}, version
        if server not in self._servers:
            self._servers[server] = preferences.settings(db, server), ledgers.entries(db, server)
        return self._servers[server]

    def unloaded(self, entries: list[ServerLeague]) -> list[ServerLeague]:
        return [entry for entry in entries if entry.id not in self._loaded or self._loaded[entry.id].entry != entry]

    def load(self, entry: ServerLeague) -> Iterator[None]:
        """In short steps, between which the event loop can answer others. A thread would contend with it for longer."""
        results = ledgers.load(self.servers.db, entry)
        yield
        teams = [name for name in results.teams if results.captain in (None, name)]
        outline = Outline(entry.key, entry.name, tuple(s.label for s in results.seasons), tuple(map(club, teams)))
        history = build_history(outline, results)
        yield
        league, replaced = (
            LoadedLeague(entry, outline, history, Names.of_server_league(outline, self.names)),
            self._loaded.get(entry.id),
        )
        self._weight += entry.weight - (replaced.entry.weight if replaced else 0)
        self._loaded[entry.id] = league

    def loaded_leagues(self, entries: list[ServerLeague]) -> list[LoadedLeague]:
        """Loaded once for each version, and held until those not asked about for longest must make room."""
        for entry in self.unloaded(entries):
            list(self.load(entry))
        leagues = [self._loaded.pop(entry.id) for entry in entries]
        while self._weight > HELD_WEIGHT and self._loaded:
            self._weight -= self._loaded.pop(next(iter(self._loaded))).entry.weight
        self._loaded |= {league.entry.id: league for league in leagues}
        return leagues
