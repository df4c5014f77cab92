"""Telling which rows of a new list are rows of an old one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Row = TypeVar("Row")


def pair_up(old: Sequence[Row], new: Sequence[Row], likenesses: Iterable[Callable[[Row], Hashable]]) -> dict[int, int]:
    """The index in `old` of each row of `new` that has a counterpart there.

    Each likeness in turn pairs off the rows that are still left and agree in it, so the strictest goes first.
    """
    pairs: dict[int, int] = {}
    for likeness in likenesses:
        if len(pairs) in (len(old), len(new)):
            break
        taken = set(pairs.values())
        waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
        for index in reversed(range(len(old))):
            if index not in taken:
                waiting[likeness(old[index])].append(index)
        for index, row in enumerate(new):
            if index not in pairs and (alike := waiting.get(likeness(row))):
                pairs[index] = alike.pop()
    return pairs
