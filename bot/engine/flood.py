"""A limit on how fast one person may ask."""

from enum import Enum, auto

BURST = 40
SECONDS_EACH = 1.0  # how fast the allowance comes back
SLOW_DOWN = "That's a lot of questions at once. Give me a minute, and I'll pick up again."


class Verdict(Enum):
    ANSWER = auto()
    WARN = auto()  # once in a flood
    IGNORE = auto()


class Floodgate:
    def __init__(self) -> None:
        self._people: dict[int, tuple[float, bool]] = {}  # when their allowance is whole again; whether warned

    def admit(self, user: int, now: float) -> Verdict:
        whole_at, warned = self._people.get(user, (now, False))
        if whole_at <= now:
            whole_at, warned = now, False
        if whole_at - now <= (BURST - 1) * SECONDS_EACH:
            verdict, self._people[user] = Verdict.ANSWER, (whole_at + SECONDS_EACH, warned)
        else:
            verdict, self._people[user] = Verdict.IGNORE if warned else Verdict.WARN, (whole_at, True)
        return verdict

    def forget(self, now: float) -> None:
        """Drop those who have gone quiet."""
        self._people = {user: state for user, state in self._people.items() if state[0] > now}
