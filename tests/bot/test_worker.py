"""A worker as a real process."""

import asyncio
import os
import threading
from functools import partial

import pytest

from bot.engine.priority import Priority
from bot.engine.worker import Worker
from core.errors import Refusal
from data.store import Store


@pytest.fixture
async def worker(home):
    worker = Worker(Store(home), Priority.WITH_THE_BOT)
    yield worker
    worker.close()


def echo(value, store):
    return value


def refuse(store):
    raise Refusal("No.")


def unsendable(store):
    return threading.Lock()


def die(store):
    os._exit(1)


def hang(store):
    threading.Event().wait()


async def test_each_asker_gets_the_result_of_their_own_job_though_others_give_up(worker):
    files = [bytes([number]) * 3_000_000 for number in range(6)]
    asked = [asyncio.create_task(worker.run(partial(echo, file))) for file in files]
    await asked[0]
    asked[1].cancel()
    asked[3].cancel()
    assert [await asked[number] for number in (2, 4, 5)] == [files[2], files[4], files[5]]


async def test_a_jobs_fault_reaches_its_asker_and_the_worker_goes_on(worker):
    with pytest.raises(Refusal, match="No"):
        await worker.run(refuse)
    with pytest.raises(TypeError):
        await worker.run(unsendable)
    with pytest.raises(Refusal, match="cut short"):
        await worker.run(die)
    assert await worker.run(partial(echo, 7)) == 7


async def test_a_job_that_overruns_is_cut_short_and_the_next_is_done(worker, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="cut short"):
        patch.setattr("bot.engine.worker.LONGEST_JOB", 0)
        await worker.run(hang)
    assert await worker.run(partial(echo, 7)) == 7
