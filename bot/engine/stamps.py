"""A button that would change something is stamped with the revision that it was offered at, and works only there.

So it never acts on what it did not show, and a double click acts once. One that names a league first goes by that
league's revision, and any other by the whole server's.
"""

import re

from bot.engine.command import Command, find
from bot.engine.request import Request
from bot.engine.state import ServerState
from bot.replies.reply import Button, Reply
from core.errors import Refusal

STAMP = re.compile(r"(?:^| )@(?P<revision>[0-9a-f]{11})\s*$")


def stamp_buttons(reply: Reply, state: ServerState) -> None:
    reply.buttons = [stamped(button, state) for button in reply.buttons]
    reply.menus = [menu._replace(choices=[stamped(choice, state) for choice in menu.choices]) for menu in reply.menus]


def without_stamp(command: Command, request: Request, state: ServerState) -> Request:
    """The request as a handler takes it. One from a button that is out of date is refused."""
    if not command.changes_server:
        return request
    text = request.text
    if stamp := STAMP.search(text):
        text = text[: stamp.start()].rstrip()
        current = int(stamp["revision"], 16) == _revision(text, state)
    else:
        current = not request.pressed  # a button without a stamp is from a release that had none
    if not current:
        raise Refusal(
            state.fault
            or "Things have changed since that button was offered, so it did nothing. "
            f"Send `!{command.name}` again if you still want to."
        )
    return request._replace(text=text)


def stamped(button: Button, state: ServerState) -> Button:
    found = find(button.command)
    if found is None or not found.command.changes_server:
        return button
    return button._replace(command=f"{button.command.rstrip()} @{_revision(found.text, state):011x}")


def _revision(text: str, state: ServerState) -> int:
    first_word = next(iter(text.split(maxsplit=1)), "")
    league = state.leagues.get(first_word)
    return league.revision if league else state.revision
