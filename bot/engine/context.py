"""Who asked what, and what they can see from there."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from sqlite_utils import Database

from core.errors import Refusal
from core.history import History
from data.names import Names
from data.servers.leagues import Entry
from data.servers.preferences import DEFAULTS
from data.servers.store import FAULTS, explain
from data.store import OwnLeague, Store

# The weight of one server's leagues that the event loop has time to load, and that it has room to hold.
QUICK_WEIGHT, MOST_WEIGHT = 20_000, 250_000


class Rights(NamedTuple):
    """The asker's rights in a server, and what they may point the bot at."""

    manager: bool = False
    roles: Collection[int] = ()
    channel_names: Mapping[int, str] = {}
    forums: Collection[int] = ()  # channels that take only threads
    role_names: Mapping[int, str] = {}


class Request(NamedTuple):
    command: str
    text: str
    now: datetime
    user: int
    server: int | None = None  # None in a DM
    channels: tuple[int, ...] = ()  # this one, then a thread's parent
    rights: Rights = Rights()  # filled in only for commands that ask for it
    file: bytes | None = None


class Heavy(Exception):
    """The answer is too slow for the event loop: ask again in the worker."""


class Place:
    """A server's settings and leagues. If their store is at fault, lookups go on without them.

    On the event loop it is `hurried`, and slow work raises Heavy.
    """

    def __init__(self, store: Store, server: int | None, *, hurried: bool = False) -> None:
        self.store, self.server, self.hurried = store, server, hurried
        self.fault: str | None = None
        self.settings = DEFAULTS
        self._entries: list[Entry] = []
        if server is not None:
            try:
                self.settings, self._entries = store.server(server)
            except FAULTS as error:
                self.fault = explain(error)

    @property
    def leagues(self) -> list[OwnLeague]:
        if not self._entries:
            return []
        if self.hurried and sum(entry.weight for entry in self._entries) > MOST_WEIGHT:
            raise Heavy
        if self.hurried and sum(entry.weight for entry in self.store.unloaded(self._entries)) > QUICK_WEIGHT:
            self.store.wanted.update(self._entries)  # for next time
            raise Heavy
        try:
            return self.store.own_leagues(self._entries)
        except FAULTS as error:
            self.fault, self._entries = explain(error), []
            return []


class Ask:
    """What a handler is given."""

    def __init__(self, place: Place, request: Request) -> None:
        self.store, self.place, self.request, self.text = place.store, place, request, request.text
        self.notes: list[str] = []  # on how the question was read, for the foot of any answer

    @cached_property
    def histories(self) -> dict[str, History]:
        """Every league that can be seen from here, by key."""
        public = self.store.public.histories(within=1 if self.place.hurried else 0)
        return public | {own.history.league.key: own.history for own in self.place.leagues}

    @cached_property
    def names(self) -> list[Names]:
        return [*(own.names for own in self.place.leagues), self.store.names]

    @property
    def default_league(self) -> str | None:
        settings = self.place.settings
        if not (settings.league or settings.channel_leagues):
            return None
        chosen = [settings.channel_leagues.get(str(channel)) for channel in self.request.channels]
        return next((key for key in (*chosen, settings.league) if key and key in self.histories), None)

    @property
    def server(self) -> int:
        if self.request.server is None:
            raise Refusal("That belongs to a server, so it works only in one. Try `!xwin NYY 2013` here.")
        return self.request.server

    def heavy(self) -> None:
        """Call before anything slower than lookups and arithmetic."""
        if self.place.hurried:
            raise Heavy

    @contextmanager
    def change(self) -> Iterator[Database]:
        """Write to the server store. Waiting for the disk is heavy."""
        self.heavy()
        with self.store.servers.change() as db:
            yield db
