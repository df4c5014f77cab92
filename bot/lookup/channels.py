"""Which of a server's channels and roles a setting names."""

import re
from collections.abc import Mapping

from bot.engine.context import Context
from bot.replies import wording
from core.errors import Refusal

HERE = re.compile(r"\b(?:in |for )?(?:here|this channel)\b", re.IGNORECASE)
CHANNEL = re.compile(r"<#\d{1,20}>|#\S+")


def take_channels(context: Context, text: str) -> tuple[list[int], str]:
    """The channels that the text names, and the rest of the text."""
    known = context.request.rights.channel_names
    named = [_identify(written, known, "channel that I can post in") for written in CHANNEL.findall(text)]
    rest, says_here = HERE.subn("", CHANNEL.sub("", text))
    here = [context.request.channels[0]] if says_here else []
    return list(dict.fromkeys(here + named)), rest.strip(" ,")


def find_role(context: Context, written: str) -> int:
    return _identify(written, context.request.rights.role_names, "role")


def _identify(written: str, known: Mapping[int, str], what: str) -> int:
    """By its mention, its id or its name."""
    if not known:
        raise Refusal(
            "I can't see this server's channels or roles. Add me to the server first, then try `!settings` again."
        )
    bare = written.strip("<@&#>,").casefold()
    for number, name in known.items():
        if bare in (str(number), name.casefold().lstrip("@")):
            return number
    raise Refusal(f"This server has no {what} called {wording.quoted(written)}. `!settings` shows what is set.")
