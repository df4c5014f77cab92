"""One process under 2,500 servers' commands, sent on a schedule whether or not it keeps up."""

import argparse
import asyncio
import gc
import itertools
import os
import random
import tempfile
import time
from pathlib import Path
from statistics import quantiles

import psutil

from benchmarks import world
from benchmarks.cases import TEXT, cases
from benchmarks.fakecord.server import FakeCord
from data.public.store import PublicStore

SERVERS, CHANNELS = 2500, 16
users = itertools.count(1)


async def lookups(cord: FakeCord, lines: list[str], rate: int, seconds: int) -> list[float]:
    """Milliseconds from when each was due to when it was answered."""
    times: list[float] = []
    started, process = time.perf_counter(), psutil.Process(cord.process.pid)

    async def ask(due: float) -> None:
        where = {"guild": random.randrange(1, SERVERS), "channel": random.randrange(CHANNELS), "user": next(users)}
        await cord.say(f"!{random.choice(lines)}", attachments=None, **where)
        times.append(1000 * (time.perf_counter() - due))

    async with asyncio.TaskGroup() as group:  # an unanswered command times out, and fails the run
        for number in range(rate * seconds):
            await asyncio.sleep((due := started + number / rate) - time.perf_counter())
            group.create_task(ask(due))
            if number % 50 == 0:
                cord.forget()
            if (number + 1) % (rate * min(seconds, 60)) == 0:
                print(f"{(number + 1) // rate} s: {process.memory_info().rss >> 20} MiB", flush=True)
    return times


async def heavy_work(cord: FakeCord, file: bytes, done: dict[str, int]) -> None:
    """Imports at the size limit and charts, one after another without a pause."""
    while True:
        await cord.say("!league import Big", attachments={"big.csv": file})
        await cord.say("!standings big")
        done["imports"] += 1
        for year in random.sample(range(1961, 2026), 20):
            done["charts"] += len((await cord.say(f"!fit mlb {year}", user=next(users))).files)


async def flood(cord: FakeCord, rate: int, done: dict[str, int]) -> None:
    """One person's commands, of which few are answered."""
    while True:
        await cord.post("!xwin NYY", channel=1, user=10**9)
        done["flood messages"] += 1
        await asyncio.sleep(1 / rate)


async def run(home: Path, arguments: argparse.Namespace) -> None:
    store = PublicStore(home)
    drawn = cases(store.histories(), seed=random.randrange(2**32))
    quick = [case for case in drawn if case.goal <= TEXT and case.server is None and not case.in_worker]
    lines = [case.line(case.draw()) for case in quick for _ in range(1000)]
    env, file = {"XWIN_HOME": str(home), "XWIN_SYNC": "off"}, world.league_file()
    async with FakeCord([*world.XWIN, "run"], env=env, guilds=SERVERS, channels=CHANNELS, timeout=60) as cord:
        while "Ready in" not in cord.log:
            await asyncio.sleep(0.1)
        gc.disable()  # or the stand-in's own pauses would be timed
        done, others = {"imports": 0, "charts": 0, "flood messages": 0}, []
        if arguments.busy:
            others = [asyncio.create_task(heavy_work(cord, file, done)), asyncio.create_task(flood(cord, 100, done))]
        if arguments.busy and arguments.mirror:
            store.db.executescript(
                "delete from games where season_id in (select id from seasons where year < 2026);"
                "update seasons set source = null, revision = null where year < 2026; delete from visits"
            )
            command = (*world.XWIN, "sync", "--due", "--from", arguments.mirror)
            syncing = await asyncio.create_subprocess_exec(*command, env=os.environ | env)
            others.append(asyncio.create_task(syncing.communicate()))  # type: ignore[arg-type]
        times = await lookups(cord, lines, arguments.rate, arguments.seconds)
        for task in others:
            task.cancel()
    cuts = quantiles(times, n=100)
    print(f"{len(times):,} answered: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(times):.0f} ms")
    print(f"Meanwhile: {done}" if arguments.busy else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", help="real games to load; with --busy, they are synced during the run")
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--rate", type=int, default=500, help="commands a second")
    parser.add_argument("--busy", action="store_true", help="run imports, charts and one person's flood meanwhile")
    with tempfile.TemporaryDirectory() as folder:
        world.fill(Path(folder), (arguments := parser.parse_args()).mirror)
        asyncio.run(run(Path(folder), arguments))


if __name__ == "__main__":
    main()
