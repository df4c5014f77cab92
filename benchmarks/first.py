"""The first chart or simulation once a start has warmed up, beside the later ones, in each of its workers."""

import argparse
import asyncio
import random
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from statistics import median

from benchmarks import servers, timing, world
from benchmarks.cases import professional
from benchmarks.cases.case import CHART, SIMULATION, Case
from benchmarks.cases.draws import Draws
from benchmarks.timing import Turn
from bot.engine import jobs
from bot.engine.request import Request
from bot.engine.scheduler import SLOW_READERS_AT_FIRST, Scheduler
from bot.engine.worker import Worker, use_fork_server
from data.store import Store

GOAL = 2
LATER = 5


async def seconds(worker: Worker, case: Case) -> float:
    text = case.line(case.draw()).removeprefix(case.command).strip()
    request = Request(case.command, text, datetime.now(UTC), user=1)
    started = time.perf_counter()
    await worker.run(partial(jobs.finished_answer, request))
    return time.perf_counter() - started


async def after_a_start(store: Store, case: Case) -> list[Turn]:
    """For each worker, its first time and the median of its later ones."""
    scheduler = Scheduler(store)
    results = []
    async with AsyncExitStack() as stack:
        stack.callback(scheduler.close)
        await scheduler.start()
        await scheduler.warm_up()
        for server in range(SLOW_READERS_AT_FIRST):
            worker = await stack.enter_async_context(scheduler.slow_lane.worker(server))  # held, so the next is another
            first, *later = [await seconds(worker, case) for _ in range(1 + LATER)]
            results.append(Turn(ours=first, floor=median(later)))
    return results


async def measure(store: Store, league: str, only: str) -> None:
    workers = (f"Worker {number + 1}" for number in range(SLOW_READERS_AT_FIRST))
    print(timing.header(f"The first ({league})", "Goal", *workers))
    for case in professional.cases(Draws(store.public.histories(), [league])):
        if case.goal in (CHART, SIMULATION) and only in case.name:
            print(timing.against_goal(case.name, GOAL, await after_a_start(Store(store.home), case)), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", help="real games to load; without it they are made up")
    parser.add_argument("--league", help="one for every question that can be of any, so that like meets like")
    parser.add_argument("--only", default="", help="time only the questions whose name has this in it")
    arguments = parser.parse_args()
    with servers.empty_home() as home:
        use_fork_server()
        world.fill(home, arguments.mirror)
        store = Store(home)
        league = arguments.league or random.choice(list(store.public.histories()))
        asyncio.run(measure(store, league, arguments.only))


if __name__ == "__main__":
    main()
