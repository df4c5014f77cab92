"""A process that does one job at a time for the bot, with a store of its own.

The event loop talks to it over a socket. A ProcessPoolExecutor would put two threads in between, and on a busy loop
each of those waits its turn for the interpreter.
"""

import asyncio
import atexit
import gc
import logging
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from bot.engine.command import commands
from bot.engine.priority import Priority, collect_seldom, give_way
from bot.log import start_logging
from core.errors import Refusal
from core.history import History
from data.store import Store

if TYPE_CHECKING:
    from multiprocessing.context import ForkServerContext, SpawnContext

log = logging.getLogger(__name__)

LONGEST_JOB = 120  # seconds
CUT_SHORT = "That was cut short on my side. If it was a change, look whether it took before trying again."
PRELOADED = ("bot.without_pandas", "bot.engine.jobs", "bot.replies.charts", "data.spreadsheets.read")
LENGTH = struct.Struct("!I")  # of the pickle that follows

Result = TypeVar("Result")
Job = Callable[[Store], Result]  # it is pickled, so it is a module's function or a partial of one

_processes: "SpawnContext | ForkServerContext" = multiprocessing.get_context("spawn")


class Running(NamedTuple):
    process: BaseProcess
    results: asyncio.StreamReader
    jobs: asyncio.StreamWriter


class Worker:
    """Started on first use, and again if it dies. A job that overruns ends the process, and so only itself."""

    def __init__(self, store: Store, priority: Priority) -> None:
        self._store, self._priority = store, priority
        self._running: Running | None = None
        self._turn = asyncio.Lock()
        self.warm: dict[str, History] = {}  # the professional leagues, as they were when it last got them ready

    @property
    def is_running(self) -> bool:
        return self._running is not None

    async def run(self, job: Job[Result]) -> Result:
        """A job is seen through even if its asker is cancelled, or its result would be taken for the next one's."""
        outcome: Result | Exception = await asyncio.shield(self._see_through(job))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _see_through(self, job: Job[Result]) -> Result | Exception:
        async with self._turn:
            if self._running is None or self._running.results.at_eof():  # if it died while idle, nothing was lost
                self.close()
                self._running = await self._start()
            process, results, jobs = self._running
            jobs.write(_packed(job))
            try:
                async with asyncio.timeout(LONGEST_JOB):
                    [length] = LENGTH.unpack(await results.readexactly(LENGTH.size))
                    pickled = await results.readexactly(length)
            except (EOFError, OSError) as error:
                log.error("A worker %s.", "overran" if isinstance(error, TimeoutError) else "died")
                process.kill()
                self.close()
                return Refusal(CUT_SHORT)
            outcome: Result | Exception = pickle.loads(pickled)
            return outcome

    async def _start(self) -> Running:
        ours, theirs = socket.socketpair()
        setup = theirs, self._store.home, self._store.servers.checked, self._priority
        process = _processes.Process(target=_work, args=setup)
        with theirs:
            process.start()
        # Python would wait at its exit for a worker that is in the middle of a job. What is registered last runs first.
        atexit.unregister(kill_all)
        atexit.register(kill_all)
        return Running(process, *await asyncio.open_connection(sock=ours))

    def close(self) -> None:
        """The process ends when it finds that no more jobs will come."""
        if self._running:
            self._running.jobs.close()
            self._running = None
            self.warm = {}


def _packed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return LENGTH.pack(len(pickled)) + pickled


def kill_all() -> None:
    """End every worker at once. What one had not committed is then not stored."""
    for process in multiprocessing.active_children():
        process.kill()


def use_fork_server() -> None:
    """Fork workers from one process that has the libraries loaded, so they start at once and share its memory."""
    global _processes
    if sys.platform == "win32":
        return
    from multiprocessing import forkserver

    # That process must import what this one does, whatever lies in the working folder, and keep to one core.
    os.environ.update(PYTHONSAFEPATH="1", PYTHONPATH=os.pathsep.join(sys.path), OPENBLAS_NUM_THREADS="1")
    forkserver.set_forkserver_preload([*PRELOADED, *(command.handler.__module__ for command in commands().values())])
    # It inherits this. A SIGTERM to the whole process group then reaches only the bot, which ends the workers in turn.
    handler = signal.signal(signal.SIGTERM, signal.SIG_IGN)
    forkserver.ensure_running()
    signal.signal(signal.SIGTERM, handler)
    _processes = multiprocessing.get_context("forkserver")


# The rest runs in the worker.


def _work(bot: socket.socket, home: Path, store_checked: bool, priority: Priority) -> None:
    _set_up(priority)
    store = Store(home)
    store.servers.checked = store_checked
    with bot, bot.makefile("rb") as jobs, suppress(ConnectionError):
        while header := jobs.read(LENGTH.size):
            [length] = LENGTH.unpack(header)
            bot.sendall(_outcome(jobs.read(length), store))


def _outcome(job: bytes, store: Store) -> bytes:
    try:
        return _packed(pickle.loads(job)(store))
    except Exception as error:
        return _packed(error)


def _set_up(priority: Priority) -> None:
    gc.freeze()  # or the collector would touch, and so copy, the memory that is shared
    collect_seldom()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    give_way(priority)
    start_logging()


def _exit_with_parent() -> None:
    """Or a job would go on after the bot is killed, and store a change that nobody is told of."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
