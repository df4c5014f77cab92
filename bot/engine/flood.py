"""Limits on how fast one person may ask, and on how much of the event loop one server may take."""

from enum import Enum, auto

BURST = 40  # questions at once
SECONDS_EACH = 1.0  # how fast that allowance comes back
SLOW_DOWN = "That's a lot of questions at once. Give me a minute, and I'll pick up again."

FREE_SECONDS = 0.001  # of each request; a plain lookup takes less
LOOP_SHARE = 0.1  # of the event loop's time, for what a server's requests take beyond that
LOOP_BURST = 0.02  # seconds of it at once


class Verdict(Enum):
    ANSWER = auto()
    WARN = auto()  # once in a flood
    IGNORE = auto()


class Floodgate:
    def __init__(self) -> None:
        self._whole_at: dict[int, float] = {}  # when each person's allowance is whole again
        self._warned: set[int] = set()

    def admit(self, user: int, now: float) -> Verdict:
        whole_at = max(self._whole_at.get(user, now), now)
        if whole_at == now:
            self._warned.discard(user)
        if whole_at - now <= (BURST - 1) * SECONDS_EACH:
            self._whole_at[user] = whole_at + SECONDS_EACH
            return Verdict.ANSWER
        if user in self._warned:
            return Verdict.IGNORE
        self._warned.add(user)
        return Verdict.WARN

    def forget(self, now: float) -> None:
        """Drop those who have gone quiet."""
        self._whole_at = {user: moment for user, moment in self._whole_at.items() if moment > now}
        self._warned.intersection_update(self._whole_at)


class LoopShares:
    """A server that is past its share is still answered, by a worker."""

    def __init__(self) -> None:
        self._repaid_at: dict[int, float] = {}

    def used_up(self, server: int, now: float) -> bool:
        return self._repaid_at.get(server, now) - now > LOOP_BURST / LOOP_SHARE

    def charge(self, server: int, started: float, ended: float) -> None:
        owed = ended - started - FREE_SECONDS
        if owed > 0:
            self._repaid_at[server] = max(self._repaid_at.get(server, ended), ended) + owed / LOOP_SHARE

    def forget(self, now: float) -> None:
        self._repaid_at = {server: moment for server, moment in self._repaid_at.items() if moment > now}
