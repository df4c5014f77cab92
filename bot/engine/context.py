"""Who asked what, and what they can see from there."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from sqlite_utils import Database

from core.errors import Refusal
from core.history import History
from core.server_league.outline import Outline
from data.names import Names
from data.servers import preferences
from data.servers.leagues import ServerLeague
from data.servers.preferences import DEFAULTS
from data.servers.store import FAULTS, explain
from data.store import LoadedLeague, Store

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


class TooSlow(Exception):
    """The answer is too slow for the event loop: ask again in the worker."""


class ServerState:
    """A server's settings and leagues. If their store is at fault, lookups go on without them.

    On the event loop it is `hurried`, and slow work raises Heavy.
    """

    def __init__(self, store: Store, server: int | None, *, on_event_loop: bool = False) -> None:
        self.store, self.server, self.on_event_loop = store, server, on_event_loop
        self.fault: str | None = None
        self.settings = DEFAULTS
        self._entries: list[ServerLeague] = []
        if server is not None:
            try:
                self.settings, self._entries = store.server(server)
            except FAULTS as error:
                self.fault = explain(error)

    @property
    def leagues(self) -> list[LoadedLeague]:
        if not self._entries:
            return []
        if self.on_event_loop and sum(entry.weight for entry in self._entries) > MOST_WEIGHT:
            raise TooSlow
        if self.on_event_loop and sum(entry.weight for entry in self.store.unloaded(self._entries)) > QUICK_WEIGHT:
            self.store.wanted.update(self._entries)  # for next time
            raise TooSlow
        try:
            return self.store.loaded_leagues(self._entries)
        except FAULTS as error:
            self.fault, self._entries = explain(error), []
            return []


class Context:
    """What a handler is given."""

    def __init__(self, state: ServerState, request: Request) -> None:
        self.store, self.state, self.request, self.text = state.store, state, request, request.text
        self.notes: list[str] = []  # on how the question was read, for the foot of any answer

    @cached_property
    def histories(self) -> dict[str, History]:
        """Every league that can be seen from here, by key."""
        public = self.store.public.histories(within=1 if self.state.on_event_loop else 0)
        return public | {own.history.league.key: own.history for own in self.state.leagues}

    @cached_property
    def professional(self) -> dict[str, History]:
        """The professional leagues, by key."""
        return self.store.public.histories(within=1 if self.state.on_event_loop else 0)

    @cached_property
    def outlines(self) -> dict[str, Outline]:
        """This server's leagues, by key. Looking at these loads none of their games."""
        return {each.outline.key: each.outline for each in self.state.leagues}

    @cached_property
    def league_names(self) -> dict[str, str]:
        """The name of every league that can be seen from here, by key."""
        professional = {key: history.league.name for key, history in self.professional.items()}
        return professional | {key: outline.name for key, outline in self.outlines.items()}

    def history(self, key: str) -> History:
        """Any league that can be seen from here. A server's league is loaded for this, so ask only when sure."""
        return self.histories[key]

    def favorite(self) -> tuple[str, str] | None:
        """The league and the franchise of the asker's team."""
        if self.state.fault:
            return None
        return preferences.favorite(self.store.servers.db, self.request.user, self.request.server)

    @cached_property
    def names(self) -> list[Names]:
        return [*(own.names for own in self.state.leagues), self.store.names]

    @property
    def default_league(self) -> str | None:
        settings = self.state.settings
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
        if self.state.on_event_loop:
            raise TooSlow

    @contextmanager
    def change(self) -> Iterator[Database]:
        """Write to the server store. Waiting for the disk is heavy."""
        self.heavy()
        with self.store.servers.change() as db:
            yield db
