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
    if CHANNEL.search(text):
        require_membership(context, "see its channels")
    named = [_identify(written, known, "channel that I can post in") for written in CHANNEL.findall(text)]
    rest, says_here = HERE.subn("", CHANNEL.sub("", text))
    here = [context.request.channels[0]] if says_here else []
    return list(dict.fromkeys(here + named)), rest.strip(" ,")


def find_role(context: Context, written: str) -> int:
    require_membership(context, "see who has its roles")
    return _identify(written, context.request.rights.role_names, "role")


def require_membership(context: Context, needed: str) -> None:
    """Somebody who has the bot on their own account can use it in a server that it has not joined."""
    if not context.request.rights.bot_is_member:
        raise Refusal(
            f"I am not a member of this server, so I can't {needed}. Nothing was changed. "
            "Add me to the server first; `!settings` shows what is set."
        )


def _identify(written: str, known: Mapping[int, str], what: str) -> int:
    """By its mention, its id or its name."""
    bare = written.strip("<@&#>,").casefold()
    for number, name in known.items():
        if bare in (str(number), name.casefold().lstrip("@")):
            return number
    raise Refusal(f"This server has no {what} called {wording.quoted(written)}. `!settings` shows what is set.")
