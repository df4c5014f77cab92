"""The process that does slow work, so that the event loop never waits for it."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.engine.context import Request, ServerState
from bot.engine.dispatch import answer
from bot.engine.priority import give_way
from bot.log import start_logging
from bot.replies.reply import Reply
from core.errors import Refusal
from data.store import Store

QUEUE = 32
QUEUE_EACH = 3  # so that one person can't fill it
SECONDS = 120
CHART = "chart.png"

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Worker:
    """Started on first use, and again if it dies."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: Counter[int] = Counter()

    @contextmanager
    def place_in_queue(self, user: int) -> Iterator[None]:
        if self._waiting.total() >= QUEUE or self._waiting[user] >= QUEUE_EACH:
            raise Refusal("I'm busy with charts and imports. Try that again in a moment; lookups still work.")
        self._waiting[user] += 1
        try:
            yield
        finally:
            self._waiting -= Counter([user])

    async def run(
        self, job: Callable[Concatenate[Store, Arguments], Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Call the job in the worker, with the worker's own store."""
        for _ in range(2):  # if it died while idle, nothing was lost
            pool = self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), give_way)
            future = None
            try:
                future = pool.submit(partial(_call, self.home, job, *args, **kwargs))
                return await asyncio.wrap_future(future)
            except BrokenProcessPool:
                self._pool = None if self._pool is pool else self._pool
                if future:
                    break
        raise Refusal("That was cut short on my side. If it was a change, look whether it took before trying again.")

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def finished_answer(store: Store, request: Request) -> Reply:
    """The reply with its chart drawn, and without the rows that Discord never shows."""
    reply = answer(ServerState(store, request.server), request)
    reply.rows = ()
    if reply.chart:
        from bot.replies.charts import draw

        reply.files = {CHART: draw(reply.chart), **reply.files}
    return reply


@cache
def _store(home: Path) -> Store:
    """Sets the worker up, on its first job."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()  # a pool's workers outlive a parent that is killed
    start_logging()
    return Store(home)


def _call(home: Path, job: Callable[..., Result], *args: object, **kwargs: object) -> Result:
    faulthandler.dump_traceback_later(SECONDS, exit=True)
    try:
        return job(_store(home), *args, **kwargs)
    finally:
        faulthandler.cancel_dump_traceback_later()
