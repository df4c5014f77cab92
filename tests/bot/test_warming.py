"""The readers are kept ready for the questions whose first answer is slow."""

from contextlib import closing
from datetime import UTC, datetime
from unittest.mock import patch

from bot.engine import jobs
from bot.engine.request import Request
from bot.engine.scheduler import SLOW_READERS_AT_FIRST, Scheduler
from core.playoffs import trend
from data.store import Store
from tests.bot.packers import football, publish


def simulations_for_a_chart(store):
    with patch.object(trend, "work_out", wraps=trend.work_out) as simulated:
        reply = jobs.finished_answer(Request("odds", "packers chart", datetime.now(UTC), user=1), store)
    assert reply.files, reply.headline
    return simulated.call_count


async def test_every_reader_has_a_chart_ready_again_after_new_results(home):
    store = Store(home)
    publish(store, football(store, 4))
    with closing(Scheduler(Store(home))) as scheduler:
        await scheduler.start()
        await scheduler.warm_up()
        publish(store, football(store, 5))
        await scheduler.keep_warm()
        readers = scheduler.slow_lane.running
        assert [await reader.run(simulations_for_a_chart) for reader in readers] == [0] * SLOW_READERS_AT_FIRST
        publish(store, football(store, 6))
        assert await readers[0].run(simulations_for_a_chart) > 0
