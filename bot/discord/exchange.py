"""A question that has arrived, by whatever way, and the way back for its reply."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.engine.request import Request
from bot.engine.state import ServerState
from bot.replies.reply import Reply


class Attachment(NamedTuple):
    """A file on Discord that has not been fetched."""

    address: str
    size: int


class Exchange(NamedTuple):
    state: ServerState
    request: Request
    attachment: Attachment | None
    deliver: Callable[[Reply], Awaitable[None]]
    stall: Callable[[], Awaitable[object]]  # shows that a reply is coming
