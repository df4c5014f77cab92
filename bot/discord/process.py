"""Starting and stopping the bot's process."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import discord

from bot.config import Config
from bot.discord import private
from bot.discord.client import Bot
from bot.discord.connection import UNREACHABLE
from bot.engine.priority import collect_seldom
from bot.engine.scheduler import Scheduler
from bot.engine.worker import use_fork_server
from bot.log import start_logging
from core.errors import Refusal
from data.database import NewerStore
from data.servers.faults import FAULTS, explain
from data.store import Store

log = logging.getLogger(__name__)

OUTAGES = *UNREACHABLE, discord.GatewayNotFound
FIRST_WAIT, LONGEST_WAIT = 2, 300  # seconds between tries to reach Discord
BAD_TOKEN = "Discord refused DISCORD_TOKEN. Reset it under Bot in the Developer Portal, and copy it anew."
NO_INTENT = "Discord refused the message-content intent. Check it in the Developer Portal, and restart."


def serve(config: Config) -> None:
    start_logging()
    private.silence_voice_warnings()
    use_fork_server()
    collect_seldom()
    store = Store(config.home)
    _check(store)
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    try:
        run(_until_stopped(config, Scheduler(store)))
    except discord.LoginFailure:
        raise Refusal(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal(NO_INTENT) from None
    except discord.ConnectionClosed as error:
        advice = "Check the token and the shard settings."
        raise Refusal(f"Discord closed the gateway with code {error.code}. {advice}") from None
    log.info("Stopped.")


def _check(store: Store) -> None:
    """Lookups go on with a damaged server store, but a newer release's means that the wrong release was started."""
    try:
        store.servers.check()
    except NewerStore:
        raise
    except FAULTS as error:
        log.error("%s", explain(error))


async def _until_stopped(config: Config, scheduler: Scheduler) -> None:
    await scheduler.start()
    running = asyncio.create_task(_stay_connected(config, scheduler))

    def stop() -> None:
        scheduler.stopping = True  # at once, so that no change is taken after the signal
        if not running.cancelling():  # a second signal must not cut short the work in hand
            running.cancel()

    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop)
    try:
        with suppress(asyncio.CancelledError):
            await running
    finally:
        scheduler.close()


async def _stay_connected(config: Config, scheduler: Scheduler) -> None:
    """Wait out an outage at the start. Once connected, discord.py reconnects by itself."""
    wait = FIRST_WAIT
    while True:
        scheduler.stopping = False
        try:
            async with Bot(config, scheduler=scheduler) as bot:  # a client that has been closed can't be used again
                await bot.login(config.token)
                await _spare_logins(bot)
                return await bot.connect()
        except OUTAGES as error:
            log.warning("Discord can't be reached (%s). Trying again in %d s.", type(error).__name__, wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, LONGEST_WAIT)


async def _spare_logins(bot: Bot) -> None:
    """Discord resets a token that uses up a day's logins, as a bot that is restarted in a loop would."""
    limits = await bot.fetch_session_start_limits()
    logins = len(bot.shard_ids or ()) or bot.shard_count or 1  # one for each shard
    wait = login_wait(limits.total, limits.remaining, limits.reset_after / 1000, logins)
    if wait:
        log.warning("Only %d of today's %d logins are left. Waiting %d s.", limits.remaining, limits.total, wait)
        await asyncio.sleep(wait)


def login_wait(total: int, remaining: int, seconds_to_reset: float, logins: int) -> float:
    """The first tenth of the day's logins is free. After that they are spread out, so that half are never used."""
    if remaining > 0.9 * total:
        return 0
    starts_left = (remaining - total / 2) / logins
    return seconds_to_reset / max(starts_left, 1)
