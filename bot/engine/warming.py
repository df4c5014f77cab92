"""Keeping the event loop's copy of the professional leagues fresh, without making anybody wait for it.

A league whose games have changed is worked over in short steps, and its race in a worker. Until then, questions are
answered from the league as it was a moment ago.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator

from bot.engine import ready
from bot.engine.ready import Races
from core.forecast.chances import forecast
from core.history import History
from core.professional import LEAGUES
from data.store import Store

STEP = 0.002  # seconds of work, after which the loop is given as long for its questions


def begin(store: Store) -> None:
    """Before the bot connects, nobody is waiting. The races follow once it has."""
    for league, history in store.public.histories().items():
        list(_tables(history))
        store.warm[league] = history


async def bring_up_to_date(store: Store, work_out: Callable[[str], Awaitable[Races]]) -> None:
    for league in LEAGUES:
        history, rows = ready.basis(league, store)
        last = store.warm.get(league, history)
        races = ready.kept.get(last)
        if history is last and races is not None:
            continue
        await _in_steps(_tables(history))
        try:
            if races is None or races.basis != rows:
                races = await work_out(league)
        finally:  # without its race the league is slower to answer, but it is never left behind
            if races is None or races.basis != rows:  # the worker failed, or saw the games of a later sync
                races = Races(by_year={}, basis=[])
            ready.kept[history] = races
            store.warm[league] = history


def _tables(history: History) -> Iterator[object]:
    """Each is worked out when first used, and then kept."""
    for season in history.seasons.values():
        yield season.margins if season.read_games else season.lucks
    yield from (season.running_luck for season in history.luck_peers)
    yield history.franchises
    yield history.clubs
    yield history.pct_range
    yield history.playoff_bar
    yield history.next_seasons
    yield history.lucks
    yield history.lucks_after(games=1)
    yield forecast(history, history.latest if history.latest.running else history.upcoming)


async def _in_steps(work: Iterator[object]) -> None:
    began = time.perf_counter()
    for _ in work:
        if time.perf_counter() - began > STEP:
            await asyncio.sleep(STEP)
            began = time.perf_counter()
