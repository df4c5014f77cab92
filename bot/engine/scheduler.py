"""Where a request runs: on the event loop, in the lane for changes, or in the fast or the slow lane for reading."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import product

from bot.config import Config
from bot.engine import jobs, ready, rehearsal, warming
from bot.engine.command import commands
from bot.engine.dispatch import SORRY, answer, refusal
from bot.engine.errands import Errand
from bot.engine.flood import Floodgate, LoopShares
from bot.engine.lanes import Lane
from bot.engine.priority import Priority
from bot.engine.request import Request
from bot.engine.runner import Runner
from bot.engine.state import LongJob, ServerState, TooSlow
from bot.engine.worker import Job, Result, Worker, kill_all
from bot.replies.reply import Reply
from core.errors import Refusal
from data.store import Store

log = logging.getLogger(__name__)

# When told to stop, in seconds. Docker allows ten in all.
TIME_TO_FINISH, TIME_TO_CONFIRM = 6.0, 2.0
STOPPING = "I'm shutting down, so nothing was changed. Send that again when I'm back."

# A warm worker takes about 100 MiB, so those that a small bot may never need start when they are first wanted.
FAST_READERS = 3
SLOW_READERS, SLOW_READERS_AT_FIRST = 3, 2
WRITERS, WRITERS_AT_FIRST = 4, 2
NO_SERVER = 0  # whose turn the bot's own jobs take

FetchFile = Callable[[], Awaitable[bytes]]


class Scheduler:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.changes = Lane(store, WRITERS, Priority.WITH_THE_BOT)
        self.fast_lane = Lane(store, FAST_READERS, Priority.BEHIND_THE_BOT)
        self.slow_lane = Lane(store, SLOW_READERS, Priority.BEHIND_SHORT_JOBS)
        self.runner = Runner(Config(store.home))  # it fetches nothing; a bot puts one with its own settings here
        self.floodgate = Floodgate()
        self.shares = LoopShares()
        self.stopping = False
        self._in_hand = 0
        self._warming = asyncio.Lock()

    async def start(self) -> None:
        """Get ready for lookups and scores. What slower answers share waits for `warm_up`, so as to connect soon."""
        look_up = partial(rehearsal.ask, jobs.finished_answer, [rehearsal.A_LOOKUP])
        draw = partial(rehearsal.ask, jobs.finished_answer, [rehearsal.A_LOOKUP, rehearsal.A_CHART])
        workers = asyncio.gather(
            self.changes.start(WRITERS_AT_FIRST, look_up),
            self.fast_lane.start(FAST_READERS, look_up),
            self.slow_lane.start(SLOW_READERS_AT_FIRST, draw),
        )
        await asyncio.sleep(0)  # the workers start now, and get ready meanwhile
        warming.begin(self.store)
        rehearsal.ask(jobs.finished_answer, rehearsal.LOOKUPS, self.store)
        await workers

    async def warm_up(self) -> None:
        await self.keep_warm()
        log.info("Warmed up.")

    async def keep_warm(self) -> None:
        """Work out the race of each league that has changed, and then get the readers ready for it."""
        async with self._warming:
            with suppress(Refusal):  # it is stopping, or the worker died; the askers' own workers take over
                with closing(Worker(self.store, Priority.BEHIND_EVERY_QUESTION)) as forecaster:
                    await warming.bring_up_to_date(self.store, partial(self._races, forecaster))
                await self._warm_up_lane(self.fast_lane, jobs.short_answer)
                await self._warm_up_lane(self.slow_lane, jobs.finished_answer)

    async def _races(self, forecaster: Worker, league: str) -> ready.Races:
        if self.stopping:
            raise Refusal(STOPPING)
        return await forecaster.run(partial(ready.work_out, league))

    async def _warm_up_lane(self, lane: Lane, answer: jobs.Answer) -> None:
        """A league to a job, so that each worker is soon free again."""
        for (league, history), worker in product(list(self.store.warm.items()), lane.running):
            if worker.warm.get(league) is not history and not self.stopping:
                await lane.run_on(worker, partial(rehearsal.go_through_league, answer, league, ready.kept[history]))
                worker.warm[league] = history

    @contextmanager
    def on_event_loop(self, request: Request) -> Iterator[None]:
        """Raises TooSlow if the server has had its share of the event loop for now."""
        started = time.perf_counter()
        if self.shares.used_up(request.queue, started):
            raise TooSlow
        try:
            yield
        finally:
            self.shares.charge(request.queue, started, time.perf_counter())

    def answer_at_once(self, state: ServerState, request: Request) -> Reply | None:
        """None if it takes a worker."""
        with suppress(TooSlow), self.on_event_loop(request):
            return answer(state, request)
        return None

    async def answer_in_worker(self, request: Request, fetch_file: FetchFile | None = None) -> Reply:
        try:
            try:
                return await self._answer_in_turn(request, fetch_file)
            except Errand as errand:
                return await self._answer_in_turn(await self._run_errand(errand))
        except Refusal as refused:
            return refusal(str(refused))
        except Exception:
            log.exception("%s failed in a worker", request.command)
            return refusal(SORRY)

    async def _answer_in_turn(self, request: Request, fetch_file: FetchFile | None = None) -> Reply:
        if commands()[request.command].writes:
            return await self._answer_in(self.changes, jobs.finished_answer, request, fetch_file)
        if not ServerState(self.store, request.server).has_a_large_league:
            with suppress(LongJob):
                return await self._answer_in(self.fast_lane, jobs.short_answer, request)
        return await self._answer_in(self.slow_lane, jobs.finished_answer, request)

    async def _answer_in(
        self, lane: Lane, answer: jobs.Answer, request: Request, fetch_file: FetchFile | None = None
    ) -> Reply:
        """An attachment is fetched only when its turn has come, so that a queue of them takes no memory."""
        if lane is not self.changes:  # a score is never turned away for what other servers ask
            lane.check_room(request.queue)
        async with lane.turn(request.queue, request.user):
            if fetch_file:
                request = request._replace(file=await fetch_file())
            return await self._run(lane, request.queue, partial(answer, request))

    async def _run_errand(self, errand: Errand) -> Request:
        """Stopping doesn't wait for the network."""
        running = asyncio.create_task(self.runner.run(errand))
        try:
            while not (running.done() or self.stopping):
                await asyncio.wait([running], timeout=0.25)
            if not running.done():
                raise Refusal(STOPPING)
            return running.result()
        finally:
            running.cancel()

    async def read(self, job: Job[Result]) -> Result:
        """Run one of the bot's own jobs that only reads."""
        return await self._run(self.slow_lane, NO_SERVER, job)

    async def change(self, server: int, job: Job[Result]) -> Result:
        """Run a job that writes, in line with the server's commands."""
        async with self.changes.turn(server, user=0):
            return await self._run(self.changes, server, job)

    async def _run(self, lane: Lane, server: int, job: Job[Result]) -> Result:
        async with lane.worker(server) as worker:
            if self.stopping:
                raise Refusal(STOPPING)
            return await worker.run(job)

    @contextmanager
    def in_hand(self) -> Iterator[None]:
        """Stopping waits for the block, in which work is done and then confirmed."""
        self._in_hand += 1
        try:
            yield
        finally:
            self._in_hand -= 1

    async def stop(self) -> None:
        """Start no more jobs, and let those that are running finish and be confirmed."""
        self.stopping = True
        await self._wait_for_work(TIME_TO_FINISH)
        if self._in_hand:
            kill_all()  # a change that was stored any later could not be confirmed
            await self._wait_for_work(TIME_TO_CONFIRM)

    async def _wait_for_work(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._in_hand and time.monotonic() < deadline:
            await asyncio.sleep(0.01)

    def close(self) -> None:
        self.changes.close()
        self.fast_lane.close()
        self.slow_lane.close()
