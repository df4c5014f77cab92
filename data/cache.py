"""The one cache of what is loaded from the stores. It is bounded, and what was used longest ago makes room."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from cachetools import LRUCache

MAX_BYTES = 64 * 2**20


class Held(NamedTuple):
    value: Any
    revision: object  # what the store said of the rows that it was made from
    size: int  # in bytes, roughly


class Cache:
    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._held: LRUCache[Hashable, Held] = LRUCache(max_bytes, getsizeof=lambda held: held.size)

    def get(self, key: Hashable, revision: object) -> Any:
        """None unless what is held is of that revision."""
        held = self._held.get(key)
        return held.value if held and held.revision == revision else None

    def put(self, key: Hashable, revision: object, value: object, size: int) -> None:
        """Hold the value in place of any earlier revision of it."""
        self._held[key] = Held(value, revision, min(size, int(self._held.maxsize)))
