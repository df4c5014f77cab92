"""A question that has arrived, by whatever way, and the way back for its reply."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from bot.engine.context import Request, ServerState
from bot.replies.reply import Reply


class Exchange(NamedTuple):
    state: ServerState
    request: Request
    attachment: Any  # as Discord describes it, not yet fetched
    deliver: Callable[[Reply], Awaitable[None]]
    stall: Callable[[], Awaitable[object]]  # shows that a reply is coming
