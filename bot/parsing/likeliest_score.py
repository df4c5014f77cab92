"""Choosing among the ways to read a typed game."""

import re
from collections.abc import Container
from functools import partial

from bot.parsing.scoreline import Reading, claimed_result, readings
from bot.replies.wording import quoted
from core.errors import Refusal
from core.server_league.limits import MAX_SCORE


def likeliest(line: str, known: Container[str], *, forfeit: bool, shootout: bool) -> Reading:
    """`known` holds the league's teams, casefolded. After a `shootout`, a level score may have a winner."""
    merit = partial(_merit, known=known)
    possible = (each for each in readings(line, forfeit=forfeit) if each.first.strip() and each.second.strip())
    ranked = sorted(possible, key=merit, reverse=True)
    if not ranked:
        raise Refusal(f"I can't read {quoted(line)} as a score. Write `Sharks 12 Jets 7` or `Sharks 12-7 Jets`.")
    if len(ranked) > 1 and not ranked[0].worded and merit(ranked[0]) == merit(ranked[1]):
        raise Refusal(f"{quoted(line)} can be read in two ways. Put a comma after the first score: `Team 2 9, Jets 7`.")
    _check(ranked[0], line, shootout)
    return ranked[0]


def _merit(reading: Reading, known: Container[str]) -> tuple[int, ...]:
    """What speaks for a reading, the weightiest first. Those found by a word may tie, and stay in the order found."""
    first, second = reading.first.casefold(), reading.second.casefold()
    return (
        first != second,
        (first in known) + (second in known),
        reading.marked,
        _is_name_like(first) and _is_name_like(second),
        reading.scores is not None,
        reading.worded,
        not reading.worded and first.split()[0] == second.split()[0],  # as with Team 1 and Team 2
        bool(reading.link),
    )


def _is_name_like(name: str) -> bool:
    """It is more than numbers, and holds none that is written as only a score would be."""
    return bool(re.search(r"[^\d\s.,:-]", name)) and not re.search(r"\d[.,]\d|\d, ", name)


def _check(reading: Reading, line: str, shootout: bool) -> None:
    if not all(0 <= score <= MAX_SCORE for score in reading.scores or ()):
        raise Refusal(f"A score is from 0 to {MAX_SCORE:,}, and {quoted(line)} has one that isn't.")
    words_disagree = claimed_result(reading.link) not in (None, reading.result)
    is_decided_by_a_shootout = shootout and reading.result == 0.5
    if words_disagree and not is_decided_by_a_shootout:
        raise Refusal(f"In {quoted(line)} the words and the score disagree. Write `Sharks 12 Jets 7`.")
