"""Time the real process on the wire, by every interface, turn about with a bot that computes nothing."""

import argparse
import asyncio
import compileall
import itertools
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks import world
from benchmarks.cases import BIG, LOOKUP, SMALL, TEXT, Case, cases
from benchmarks.fakecord.server import FakeCord
from benchmarks.fakecord.wire import USER0, Reply
from bot.discord.components import custom_id
from bot.discord.message import REFUSAL
from bot.engine.stamps import stamped
from bot.engine.state import ServerState
from bot.replies.reply import Button
from core.server_league.limits import MAX_GAMES
from data.public.store import PublicStore
from data.store import Store

SERVERS = 50
users = itertools.count(1)  # each question has an asker of its own, so that no flood limit shapes the result


async def press(cord: FakeCord, message: Reply, button_id: str, user: int) -> Reply:
    """Click as though the message had a button with that id."""
    button = {"type": 2, "style": 2, "label": "Again", "custom_id": button_id}
    cord.forget()
    message.message["components"] = [{"type": 1, "components": [button]}]
    return await cord.click(message, button_id, user=user)


async def race(
    ours: Callable[[], Awaitable[Reply]], floor: Callable[[], Awaitable[Reply]], samples: int
) -> list[float]:
    """Median milliseconds of each, after a few turns that are not counted."""
    turns = [((await floor()).latency, (await ours()).latency) for _ in range(samples + 5)][5:]
    return [1000 * median(times) for times in zip(*turns, strict=True)][::-1]


async def time_case(case: Case, store: Store, bot: FakeCord, yardstick: FakeCord, samples: int) -> list[list[float]]:
    def server() -> int:
        return random.randrange(2, SERVERS) if case.server is None else case.server

    async def ask(interface: str) -> Reply:
        options, user, guild = case.draw(), next(users), server()
        for line in case.first:
            await bot.say(f"!{line}", guild=guild, user=user)
        if interface == "prefix":
            reply = await bot.say(f"!{case.line(options)}", guild=guild, user=user)
        elif interface == "slash":
            reply = await bot.slash(case.command, where={"guild": guild, "user": user}, **options)
        else:
            state = ServerState(store, int(ours.message["guild_id"]))
            reply = await press(
                bot, ours, custom_id(USER0 + user, stamped(Button("", case.line(options)), state)), user
            )
        refused.append(reply.embeds[0]["color"] == REFUSAL)
        return reply

    refused: list[bool] = []
    ours, theirs = await bot.say("!help", guild=server(), user=next(users)), await yardstick.say("!floor")
    floors = {
        "prefix": lambda: yardstick.say("!floor", guild=server(), user=next(users)),
        "slash": lambda: yardstick.slash("floor", where={"guild": server(), "user": next(users)}, team="NYY"),
        "button": lambda: press(yardstick, theirs, "Next", next(users)),
    }
    count = samples if case.goal <= TEXT else max(samples // 8, 5)
    results = [await race(partial(ask, interface), floor, count) for interface, floor in floors.items()]
    if sum(refused) > 0.05 * len(refused):
        print(f"{case.name}: {sum(refused)} of {len(refused)} were refused, so the next row misleads")
    return results


def row(name: str, goal: float, results: list[list[float]]) -> str:
    cells = [f"{ours / floor:.2f}x ({ours:.2f} ms){' **miss**' * (ours / floor > goal)}" for ours, floor in results]
    shown_goal = f"{goal:g}x" if math.isfinite(goal) else "None"
    return f"| {name} | {shown_goal} | {' | '.join(cells)} |"


async def on_the_wire(home: Path, chosen: list[Case], samples: int) -> None:
    env = {"XWIN_HOME": str(home), "XWIN_SYNC": "off"}
    store = Store(home)
    async with (
        FakeCord([sys.executable, "-m", "benchmarks.yardstick"], guilds=SERVERS) as yardstick,
        FakeCord([*world.XWIN, "run"], env=env, guilds=SERVERS, timeout=60) as bot,
    ):
        nearly_full = world.league_file(games=MAX_GAMES - 1000)  # with room for the scores that are timed
        await bot.say(f"!league import {BIG}", guild=0, attachments={"big.csv": nearly_full})
        await bot.say(f"!league import {SMALL}", guild=1, attachments={"small.csv": world.league_file(10, 90, 1)})
        for guild in (0, 1):
            await bot.say("!settings scorekeeper @everyone", guild=guild)
        print("| Question | Goal | Prefix | Slash | Button |\n|---|---|---|---|---|")
        for case in chosen:
            print(row(case.name, case.goal, await time_case(case, store, bot, yardstick, samples)), flush=True)

        names = [team.club for each in store.public.histories().values() for team in each.latest.ranked]
        typing = await race(
            lambda: bot.autocomplete("xwin", "team", random.choice(names).nickname[: random.randrange(6)]),
            lambda: yardstick.autocomplete("floor", "team", "yan"),
            samples,
        )
        print(
            f"\n| Other | Goal | Result |\n|---|---|---|\n{row('Autocomplete, beside 500 own teams', LOOKUP, [typing])}"
        )
        asked = ["NYY", "BOS", "CHC", "DET", "CIN", "STL"]
        obvious, ours = await race(
            lambda: yardstick.say(f"!obvious {random.choice(asked)} {random.randint(1961, 2025)}"),
            lambda: bot.say(f"!xwin {random.choice(asked)} {random.randint(1961, 2025)}", guild=2, user=next(users)),
            samples,
        )
        print(f"| Faster than the obvious pandas bot | 3x | {obvious / ours:.1f}x ({obvious:.2f} ms) |")
        process = psutil.Process(bot.process.pid)
        worker = max(child.memory_info().rss for child in process.children(recursive=True))
        print(f"| The bot's memory | 200 MiB | {process.memory_info().rss >> 20} MiB |")
        print(f"| The largest worker's memory | 400 MiB | {worker >> 20} MiB |")


def in_the_terminal(home: Path, chosen: list[Case], samples: int) -> Iterator[str]:
    def seconds(*command: str) -> float:
        started = time.perf_counter()
        subprocess.run(command, env=os.environ | {"XWIN_HOME": str(home)}, capture_output=True, check=False)
        return time.perf_counter() - started

    for package in ("bot", "core", "data"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)  # as pip does, and did for sqlite_utils
    for case in chosen:
        if case.server is None:
            turns = [
                (
                    seconds(*world.XWIN, "ask", case.line(case.draw())),
                    seconds(sys.executable, "-c", "import sqlite_utils"),
                )
                for _ in range(samples)
            ]
            yield row(case.name, LOOKUP, [[1000 * median(times) for times in zip(*turns, strict=True)]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", help="real games to load; without it they are made up")
    parser.add_argument("--samples", type=int, default=200)
    parser.add_argument("--only", default="", help="time only the questions whose name has this in it")
    parser.add_argument("--terminal", action="store_true", help="time a cold `xwin ask` in place of the bot")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        world.fill(home := Path(folder), arguments.mirror)
        drawn = cases(PublicStore(home).histories(), seed=random.randrange(2**32))
        chosen = [case for case in drawn if arguments.only in case.name]
        if arguments.terminal:
            print("| Cold `xwin ask` | Goal | Beside importing sqlite_utils |\n|---|---|---|")
            for result in in_the_terminal(home, chosen, max(arguments.samples // 40, 3)):
                print(result, flush=True)
        else:
            asyncio.run(on_the_wire(home, chosen, arguments.samples))


main()
