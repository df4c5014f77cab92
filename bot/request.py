"""Who asked what, and what they can see from there."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from core.errors import Refusal
from data import preferences
from data.preferences import Settings
from data.servers import explain
from data.store import OwnLeague, Store


class Standing(NamedTuple):
    """The asker's rights in a server, and what they may point the bot at."""

    manager: bool = False
    roles: Collection[int] = ()
    channel_names: Mapping[int, str] = {}
    role_names: Mapping[int, str] = {}


class Request(NamedTuple):
    command: str
    text: str
    now: datetime
    user: int
    server: int | None = None  # None in a DM
    channels: tuple[int, ...] = ()  # this one, then a thread's parent
    standing: Standing = Standing()  # filled in only for commands that ask for it
    file: bytes | None = None


class Heavy(Exception):
    """The answer is too slow for the event loop: ask again in the worker."""


class Place:
    """A server's settings and leagues. If their store is at fault, lookups go on without them."""

    __slots__ = ("fault", "leagues", "settings")

    def __init__(self, store: Store, server: int | None, *, leagues: bool = True) -> None:
        self.settings: Settings = preferences.DEFAULTS
        self.leagues: list[OwnLeague] = []
        self.fault: str | None = None
        try:
            if server is not None:
                self.settings = preferences.settings(store.servers.db, server)
                self.leagues = store.own_leagues(server) if leagues else []
        except (sqlite3.Error, OSError) as error:
            self.fault = explain(error)
        except Refusal as refusal:
            self.fault = str(refusal)


class Ask:
    """What a handler is given."""

    def __init__(self, store: Store, request: Request, *, hurried: bool) -> None:
        self.store, self.request, self.text, self.hurried = store, request, request.text, hurried
        self.place = place = Place(store, request.server)
        self.histories = store.public.histories() | {own.history.league.key: own.history for own in place.leagues}
        self.names = [*(own.names for own in place.leagues), store.names]
        chosen = [place.settings.channel_leagues.get(str(channel)) for channel in request.channels]
        self.default_league = next((key for key in (*chosen, place.settings.league) if key in self.histories), None)

    @property
    def server(self) -> int:
        if self.request.server is None:
            raise Refusal("That belongs to a server, so it works only in one. Try `!xwin NYY 2013` here.")
        return self.request.server

    def heavy(self) -> None:
        """Call before anything slower than lookups and arithmetic."""
        if self.hurried:
            raise Heavy

    @contextmanager
    def change(self) -> Iterator[Database]:
        """Write to the server store. Waiting for the disk is heavy."""
        self.heavy()
        with self.store.servers.change() as db:
            yield db
