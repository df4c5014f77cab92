"""What `!league link` was given. Of an address only the id is taken, so the address itself is never fetched."""

import re
from typing import NamedTuple

from core.errors import Refusal
from data.sleeper.replies import ID

ADDRESS = re.compile(
    rf"(?:https?://)?(?:\w+\.)?sleeper\.(?:com|app)/(?:v1/)?leagues?/(?P<id>{ID.pattern})(?:[/?#]\S*)?", re.IGNORECASE
)
LONG_ID = re.compile(r"[0-9]{15,24}")  # no name has such a number in it
USER_NAME = re.compile(r"@?(?P<name>\w{1,32})", re.ASCII)
WRAPPING = "<>\"'“”`,."
HOW = (
    "Give the league's address (sleeper.com/leagues/…), its id, or your Sleeper user name: `!league link NAME`. "
    "An invite link has no id in it, and only Sleeper's leagues can be linked."
)


class Target(NamedTuple):
    """A league or a user, and what to call the league here."""

    league_id: str = ""
    user_name: str = ""
    name: str = ""


def read_target(text: str) -> Target:
    words = text.split()
    if len(words) > 1 and words[0].lower() == "sleeper" and words[1].lower() != "as":
        del words[0]
    for index, word in enumerate(each.strip(WRAPPING) for each in words):
        if league_id := _league_id(word, is_first=index == 0):
            return Target(league_id=league_id, name=_name(words[:index] + words[index + 1 :]))
    user = USER_NAME.fullmatch(words[0].strip(WRAPPING)) if words else None
    if user is None or (words[1:] and words[1].lower() != "as"):
        raise Refusal(HOW)
    return Target(user_name=user["name"].lower(), name=_name(words[1:]))


def _league_id(word: str, *, is_first: bool) -> str | None:
    """After the first word, a short number may be part of the league's name."""
    if address := ADDRESS.fullmatch(word):
        return address["id"]
    pattern = ID if is_first else LONG_ID
    return word if pattern.fullmatch(word) else None


def _name(words: list[str]) -> str:
    return " ".join(words[1:] if words and words[0].lower() == "as" else words)
