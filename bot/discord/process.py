"""Starting and stopping the bot's process."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot import terminal
from bot.config import Config
from bot.discord.client import Bot
from bot.log import start_logging
from core.errors import Refusal
from data.database import NewerStore
from data.servers.store import FAULTS, explain
from data.store import Store

log = logging.getLogger(__name__)

# These load the libraries and tables that the first askers would otherwise wait for.
WARM_UP = (
    "xwin yankes",
    "need 90 wins",
    "xwin 45-37 350 362",
    "xwin 5-3 200 180",
    "xwin 9-9 2000 2000",
)


def serve(config: Config) -> None:
    start_logging()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = Bot(config)
    _prepare(bot.store)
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


def _prepare(store: Store) -> None:
    try:
        store.servers.check()
    except NewerStore:
        raise
    except FAULTS as error:
        log.error("%s", explain(error))
    for line in WARM_UP:
        terminal.ask(store, line)
    for history in store.public.histories().values():
        for season in history.played.values():
            season.margins  # noqa: B018 - worked out once and kept


async def _until_stopped(bot: Bot, token: str) -> None:
    async with bot:
        running = asyncio.create_task(bot.start(token))
        for stop in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        with suppress(asyncio.CancelledError):
            await running
