"""What the bot does unasked: syncs, weekly posts and loading. No fault ends any of them for good."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord
from discord.ext import tasks

from bot.commands.digest import post
from bot.discord import permissions
from bot.discord.message import render
from bot.engine.context import ServerState
from bot.engine.watch import Watch
from core.errors import Refusal
from data.servers import digests
from data.servers.digests import Digest

if TYPE_CHECKING:
    from bot.discord.client import Bot

log = logging.getLogger(__name__)

SYNC_SECONDS = 15 * 60


class Background:
    def __init__(self, bot: "Bot") -> None:
        self.bot = bot
        # discord.py looks through every channel's rate limit whenever a new channel is written to, which with
        # thousands of channels takes most of the event loop. Once a minute is enough.
        self._sweep_rate_limits = getattr(bot.http, "_try_clear_expired_ratelimits", lambda: None)
        bot.http._try_clear_expired_ratelimits = lambda: None  # type: ignore[method-assign]
        self._loops = [_repeating(self.each_minute, 60), _repeating(self.load_leagues, 0.5)]
        self._loops.append(_repeating(self.keep_fresh, SYNC_SECONDS))
        self._watch = Watch(bot.store.public, bot.clock(), syncing=bot.config.sync)

    def start(self) -> None:
        for loop in self._loops:
            loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def keep_fresh(self) -> None:
        if self.bot.config.sync:
            await self.sync()
        self._watch.look(self.bot.clock())

    async def sync(self) -> None:
        """In a process of its own, which gives its memory back and holds up no chart."""
        environment = os.environ | {"DISCORD_TOKEN": "", "XWIN_HOME": str(self.bot.config.home)}
        command = sys.executable, "-P", "-m", "bot", "sync", "--due"
        output = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *command, env=environment, stdout=output, stderr=asyncio.subprocess.PIPE
        )
        try:
            async with asyncio.timeout(4 * SYNC_SECONDS):
                news, warnings = await process.communicate()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        for level, text in ((logging.INFO, news), (logging.WARNING, warnings)):
            for line in text.decode(errors="replace").splitlines():
                log.log(level, "Sync: %s", line)

    async def load_leagues(self) -> None:
        """Until a large league is loaded here, the worker answers for it."""
        store = self.bot.store
        while store.wanted:
            for entry in store.unloaded([store.wanted.pop()]):
                with suppress(Refusal):  # it has changed again
                    for _ in store.load(entry):
                        await asyncio.sleep(0.005)

    async def each_minute(self) -> None:
        await self.bot.wait_until_ready()
        self._sweep_rate_limits()
        self.bot.floodgate.forget(time.monotonic())
        for digest in digests.due(self.bot.store.servers.db, self.bot.clock()):
            guild = self.bot.get_guild(digest.server)  # another process's server is not among this one's
            if guild and not guild.unavailable:
                await _guarded(self._post(guild, digest))

    async def _post(self, guild: discord.Guild, digest: Digest) -> None:
        bot = self.bot
        try:
            channel = guild.get_channel_or_thread(digest.channel) or await guild.fetch_channel(digest.channel)
        except discord.NotFound:
            log.info("Channel %d is gone, so its digest has stopped.", digest.channel)
            await bot.worker.run(post.stop, digest)
            return
        except discord.Forbidden:
            channel = None
        reply = await bot.worker.run(post.claim, digest, bot.clock())
        surface = channel and permissions.surface(channel, 0, bot.prefix_in(ServerState(bot.store, guild.id)))
        if reply and surface and isinstance(channel, discord.abc.Messageable):
            await channel.send(**render(reply, surface))
            log.info("Posted the digest in channel %d.", digest.channel)
        elif reply:
            log.warning("No permission to post the digest in channel %d.", digest.channel)


def _repeating(job: Callable[[], Awaitable[None]], seconds: float) -> "tasks.Loop[Any]":
    @tasks.loop(seconds=seconds)
    async def guarded() -> None:  # an exception would end the loop for good
        await _guarded(job())

    return guarded


async def _guarded(job: Awaitable[None]) -> None:
    try:
        await job
    except Exception:
        log.exception("A background task failed, and will run again")
