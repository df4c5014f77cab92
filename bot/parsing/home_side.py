"""Which team of a typed game was at home."""

import re
from collections.abc import Collection
from typing import NamedTuple

from bot.parsing.marks import Marks, in_a_name, starts_with_team
from bot.replies.wording import quoted
from core.errors import Refusal

SIDE = re.compile(r" ?\((?P<side>(?i:home|away)|[hHaA])\)")


class Side(NamedTuple):
    """A `(home)` or an `(away)`."""

    at: int  # where it stood in the text that is left
    home: bool


def take_sides(text: str, known: Collection[str]) -> tuple[str, list[Side]]:
    """The text without them. `(A)` counts only along with `(H)`, since it may be part of a name: Owls (A)."""
    # In "Jets @Sharks" the sign means "at", though before any other word it may be part of a name.
    text = re.sub(r" @(?=(\S.*))", lambda at: " @ " if starts_with_team(f"{at[1]} ", known) else at[0], text)
    marked = [found for found in SIDE.finditer(text) if not in_a_name(text, found.end() - 1, known)]
    if all(found["side"] == "A" for found in marked):
        return text, []
    sides = []
    left, end = "", 0
    for found in marked:
        left += text[end : found.start()]
        sides.append(Side(at=len(left), home=found["side"][0].lower() == "h"))
        end = found.end()
    return (left + text[end:]).strip(), sides


def host(text: str, second: str, sides: list[Side], marks: Marks) -> int | None:
    """Which team of the text is said to be at home, if either is: 0 for the first, or 1 for the second."""
    hosts = set()
    for side in sides:
        marked = 1 if side.at > text.rfind(second) else 0
        hosts.add(marked if side.home else 1 - marked)
    if re.search(rf" (?:at|@) {re.escape(second)}", text):
        hosts.add(1)
    if marks.first_at_home:
        hosts.add(0)
    if len(hosts) > 1:
        raise Refusal(f"{quoted(text)} has both teams at home, or both away. Write `Jets 7 at Sharks 12`.")
    return hosts.pop() if hosts and not marks.neutral else None
