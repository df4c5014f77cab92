"""What the engine has its workers do."""

from collections.abc import Callable
from datetime import datetime

from bot.engine.dispatch import answer
from bot.engine.request import Request
from bot.engine.state import ServerState
from bot.replies.reply import CHART_FILE, Reply
from data.servers import deletion, removal
from data.store import Store

Answer = Callable[[Request, Store], Reply]


def short_answer(request: Request, store: Store) -> Reply:
    """Raises LongJob for a chart, a file or a large simulation."""
    return _to_send(answer(ServerState(store, request.server, in_fast_lane=True), request))


def finished_answer(request: Request, store: Store) -> Reply:
    """The reply with its chart drawn."""
    reply = _to_send(answer(ServerState(store, request.server), request))
    if reply.chart:
        from bot.replies.charts import draw  # the event loop imports this module, and must not load matplotlib

        reply.files = {CHART_FILE: draw(reply.chart), **reply.files}
    return reply


def _to_send(reply: Reply) -> Reply:
    """Without the data behind it, which Discord never shows."""
    reply.rows, reply.figures, reply.rests_on = (), {}, None
    return reply


def purge_abandoned(store: Store) -> None:
    deletion.purge(store.servers, deletion.abandoned(store.servers))


def note_removal(server: int, now: datetime, store: Store) -> None:
    removal.start_clock(store.servers, server, now)


def note_return(server: int, store: Store) -> None:
    removal.stop_clock(store.servers, server)


def erase_if_due(server: int, now: datetime, store: Store) -> None:
    removal.erase_if_due(store.servers, server, now)
