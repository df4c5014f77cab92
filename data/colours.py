"""Each present franchise's colour, lightened or darkened where the real one would be lost on a dark or light theme."""

from functools import cache

from core.league import League
from data import bundle


def colour_of(league: League, franchise: str) -> int | None:
    """As 0xRRGGBB. A defunct franchise, a new one and a server league's team have none."""
    return _colours().get((league.key, franchise)) if league.professional else None


@cache
def _colours() -> dict[tuple[str, str], int]:
    rows = bundle.table("colours")
    return {(row["league"], row["franchise"]): int(row["colour"].removeprefix("#"), 16) for row in rows}
