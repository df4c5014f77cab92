"""All that a command can look up: the two stores, and the names in them."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from core import own
from core.history import History
from data import ledgers
from data.ledgers import Entry
from data.names import Names
from data.public import PublicStore
from data.servers import ServerStore

LOADED_LEAGUES = 1000


class OwnLeague(NamedTuple):
    history: History
    names: Names


class Store:
    def __init__(self, home: Path) -> None:
        self.public = PublicStore(home)
        self.servers = ServerStore(home)
        self._loaded = lru_cache(LOADED_LEAGUES)(self._load)

    @cached_property
    def names(self) -> Names:
        return Names.professional(self.public.histories().values())

    def own_leagues(self, server: int) -> list[OwnLeague]:
        return [self._loaded(entry) for entry in ledgers.entries(self.servers.db, server)]

    def _load(self, entry: Entry) -> OwnLeague:
        history = own.history(entry.key, entry.name, ledgers.load(self.servers.db, entry))
        return OwnLeague(history, Names.own(history, self.names))
