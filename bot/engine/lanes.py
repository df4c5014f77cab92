"""Sharing workers fairly between servers."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from bot.engine.priority import Priority
from bot.engine.worker import Job, Result, Worker
from core.errors import Refusal
from data.store import Store

MOST_EACH_SERVER = 100  # jobs waiting in one lane
MOST_EACH_PERSON = 20  # so that one person can't use up a server's places
MOST_IN_ALL = 500  # jobs waiting to read, past which a server is held to one; a longer line takes minutes to clear


@dataclass
class Queue:
    """One server's jobs."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: list[int] = field(default_factory=list)  # one entry for each job


class Lane:
    """A server has one job running in a lane at a time, in the order asked, and then goes to the back of the line."""

    def __init__(self, store: Store, workers: int, priority: Priority) -> None:
        self._workers = [Worker(store, priority) for _ in range(workers)]
        self._taken: list[Worker] = []
        self._vacancies = asyncio.Semaphore(workers)
        self._queues: dict[int, Queue] = {}
        self._waiting = 0  # jobs, in all of the queues

    def check_room(self, server: int) -> None:
        """A server's first job always has a place, so none is turned away only for what others ask."""
        if self._waiting >= MOST_IN_ALL and server in self._queues:
            raise Refusal("More is being asked of me than I can keep up with. Try that again in a moment.")

    @asynccontextmanager
    async def turn(self, server: int, user: int) -> AsyncIterator[None]:
        """Wait behind the server's earlier jobs."""
        queue = self._queues.setdefault(server, Queue())
        if len(queue.users) >= MOST_EACH_SERVER or queue.users.count(user) >= MOST_EACH_PERSON:
            raise Refusal("I'm still busy with what was asked here before. Try that again in a moment.")
        queue.users.append(user)
        self._waiting += 1
        try:
            async with queue.turn:
                yield
        finally:
            self._waiting -= 1
            queue.users.remove(user)
            if not queue.users:
                del self._queues[server]

    @asynccontextmanager
    async def worker(self, server: int) -> AsyncIterator[Worker]:
        """Wait behind other servers for a worker."""
        async with self._vacancies:
            worker = self._best_for(server)
            with self._taking(worker):
                yield worker

    def _best_for(self, server: int) -> Worker:
        """Each server has a usual worker, which is likeliest to hold its leagues. Any other will do if that is busy."""
        running = self.running or self._workers[:1]
        usual = running[server % len(running)]
        return next(worker for worker in (usual, *self._workers) if worker not in self._taken)

    async def run_on(self, worker: Worker, job: Job[Result]) -> Result:
        """Run a job on that very worker. Meanwhile the servers' jobs go to the other workers."""
        async with self._vacancies:
            with self._taking(worker):
                return await worker.run(job)

    @contextmanager
    def _taking(self, worker: Worker) -> Iterator[None]:
        self._taken.append(worker)
        try:
            yield
        finally:
            self._taken.remove(worker)

    async def start(self, count: int, warm_up: Job[Result]) -> None:
        """The other workers start when they are first needed."""
        await asyncio.gather(*(self.run_on(worker, warm_up) for worker in self._workers[:count]))

    @property
    def running(self) -> list[Worker]:
        return [worker for worker in self._workers if worker.is_running]

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
