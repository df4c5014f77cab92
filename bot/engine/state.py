"""A server's settings and leagues, as they stood when a request came."""

from core.history import History
from core.server_league.outline import Outline
from data.names import Names
from data.servers.faults import FAULTS, explain
from data.servers.leagues import Server
from data.servers.rows import ServerLeague
from data.store import Store

# What the event loop has time to load for one request: a few milliseconds of each.
QUICK_BYTES = 200_000  # of a league's history
QUICK_NAMES = 200

LARGE_GAMES = 5000  # in a league whose every question may be a long job


class TooSlow(Exception):
    """The work would hold up the event loop. The engine asks again in a worker."""


class LongJob(TooSlow):
    """The work would hold up the fast lane too. The engine asks again in the slow one."""


class ServerState:
    """If the server store is at fault, this is empty and says why, and lookups go on without it."""

    def __init__(
        self, store: Store, server: int | None, *, on_event_loop: bool = False, in_fast_lane: bool = False
    ) -> None:
        self.store, self.server = store, server
        self.on_event_loop, self.in_fast_lane = on_event_loop, in_fast_lane
        self.fault: str | None = None
        self.refresh()

    def refresh(self) -> None:
        stored = Server()
        if self.server is not None:
            try:
                stored = self.store.server(self.server)
            except FAULTS as error:
                self.fault = explain(error)
        self.revision, self.settings = stored.revision, stored.settings
        self.leagues = {league.key: league for league in stored.leagues}

    def leave_event_loop(self) -> None:
        if self.on_event_loop:
            raise TooSlow

    def begin_long_job(self) -> None:
        if self.on_event_loop or self.in_fast_lane:
            raise LongJob

    @property
    def has_a_large_league(self) -> bool:
        return any(league.game_count > LARGE_GAMES for league in self.leagues.values())

    def outlines(self) -> dict[str, Outline]:
        try:
            return {key: self.store.outline(league) for key, league in self.leagues.items()}
        except FAULTS as error:
            self.fault = explain(error)
            self.leagues = {}
            return {}

    def names(self, outlines: list[Outline]) -> list[Names]:
        """The event loop loads a few for each request, so that after some requests it has them all."""
        vocabularies = []
        loaded_now = 0
        for outline in outlines:
            names = self.store.loaded_names(outline)
            if names is None:
                if loaded_now > QUICK_NAMES:
                    self.leave_event_loop()
                names = self.store.load_names(outline)
                loaded_now += len(outline.clubs) + len(outline.labels)
            vocabularies.append(names)
        return vocabularies

    def history(self, league: ServerLeague) -> History:
        if self.store.size(league) > QUICK_BYTES:
            self.leave_event_loop()
        return self.store.history(league)
