"""Slow work never runs on the event loop."""

import sys
from contextlib import suppress

import pytest

from benchmarks.world import league_file
from bot import terminal
from bot.engine import jobs
from bot.engine.command import commands
from bot.engine.dispatch import answer
from bot.engine.flood import LoopShares
from bot.engine.request import Request, Rights
from bot.engine.state import LongJob, ServerState, TooSlow
from tests.conftest import NOW

MOST_CALLS = 60_000  # of functions; about ten milliseconds' worth
WIDEST = [
    "epl all",
    "nhl all",
    "mlb all",
    "mlb all csv",
    "big",
    "big all",
    "Babobu",
    "Babobu vs Babodu",
    "90 wins NYY 2025-07-01",
]


def on_event_loop(keeper, command, text):
    request = Request(command.name, text, NOW, 1, terminal.HERE, (1,), Rights(manager=True))
    return answer(ServerState(keeper.store, terminal.HERE, on_event_loop=True), request)


def calls_in(job):
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        job()
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("name", [name for name, command in commands().items() if not command.quick])
def test_a_command_runs_in_a_worker_unless_it_is_declared_quick(fan, name):
    with pytest.raises(TooSlow):
        on_event_loop(fan, commands()[name], "")


def test_a_quick_command_does_little_work_and_writes_nothing(follower, keeper):
    follower.store.public.db.conn.backup(keeper.store.public.db.conn)
    keeper.store.public.open()
    keeper.answer("league import Big", league_file(teams=100, games=10_000))
    written, too_slow = keeper.store.servers.db.conn.total_changes, {}
    for command in (each for each in commands().values() if each.quick):
        assert not command.writes
        for text in [*(example.removeprefix(command.name) for example in command.examples), *WIDEST]:

            def ask(command=command, text=text):
                with suppress(TooSlow):
                    reply = on_event_loop(keeper, command, text)
                    assert not (reply.chart or reply.files)

            ask()  # the bot has loaded the professional leagues' tables before anybody asks
            if (calls := calls_in(ask)) > MOST_CALLS:
                too_slow[f"{command.name} {text}"] = calls
    assert too_slow == {}
    assert keeper.store.servers.db.conn.total_changes == written
    assert keeper.store.cache.get(("history", "l1"), keeper.store.server(1).leagues[0].revision) is None


@pytest.mark.parametrize(
    "line", ["history packers", "standings nfl csv", "odds packers week 3", "odds packers if they win out"]
)
def test_a_long_job_leaves_the_fast_lane(follower, line):
    command, _, text = line.partition(" ")
    request = Request(command, text, NOW, user=1)
    assert jobs.finished_answer(request, follower.store).ok
    with pytest.raises(LongJob):
        jobs.short_answer(request, follower.store)


def test_a_server_that_takes_much_of_the_loop_goes_to_a_worker_for_a_while_and_no_other_does():
    shares, now = LoopShares(), 0.0
    for _ in range(1000):
        shares.charge(server=1, started=now, ended=(now := now + 0.0005))
    for _ in range(10):
        shares.charge(server=2, started=now, ended=(now := now + 0.005))
    assert [shares.used_up(server, now) for server in (1, 2)] == [False, True]
    assert not shares.used_up(2, now + 1)
