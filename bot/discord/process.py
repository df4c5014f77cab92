"""Starting and stopping the bot's process."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.config import Config
from bot.discord import private
from bot.discord.client import Bot
from bot.engine.worker import use_fork_server
from bot.log import start_logging
from core.errors import Refusal
from data.database import NewerStore
from data.servers.faults import FAULTS, explain
from data.store import Store

log = logging.getLogger(__name__)


def serve(config: Config) -> None:
    start_logging()
    private.silence_voice_warnings()
    use_fork_server()
    bot = Bot(config)
    _check(bot.store)
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    try:
        run(_until_stopped(bot, config.token))
    except discord.LoginFailure:
        raise Refusal(
            "Discord refused DISCORD_TOKEN. Reset it under Bot in the Developer Portal, and copy it anew."
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal(
            "Discord refused the message-content intent. Check it in the Developer Portal, and restart."
        ) from None
    except discord.ConnectionClosed as error:
        raise Refusal(
            f"Discord closed the gateway with code {error.code}. Check the token and the shard settings."
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise Refusal(f"Discord can't be reached ({type(error).__name__}). Try again when it can.") from None
    log.info("Stopped.")


def _check(store: Store) -> None:
    try:
        store.servers.check()
    except NewerStore:
        raise
    except FAULTS as error:
        log.error("%s", explain(error))


async def _until_stopped(bot: Bot, token: str) -> None:
    async with bot:
        await bot.scheduler.start()
        running = asyncio.create_task(bot.start(token))

        def stop() -> None:
            bot.scheduler.stopping = True  # at once, so that no change is taken after the signal
            running.cancel()

        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(stop_signal, stop)
        with suppress(asyncio.CancelledError):
            await running
