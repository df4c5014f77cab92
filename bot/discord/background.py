"""What the bot does unasked: syncs, weekly posts and housekeeping. No fault ends any of them for good."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.ext import tasks

from bot.commands.digest import post
from bot.discord import membership, permissions
from bot.discord.connection import Connection
from bot.discord.message import render
from bot.discord.private import RateLimitSweeper
from bot.engine import jobs
from bot.engine.watch import Watch
from data.servers import deletion, digests
from data.servers.digests import Digest

log = logging.getLogger(__name__)

SYNC_SECONDS = 15 * 60
NO_SERVER = 0  # whose turn housekeeping takes


class Background:
    def __init__(self, bot: Connection) -> None:
        self.bot = bot
        self._rate_limits = RateLimitSweeper(bot)
        self._loops = [
            _repeating(self.post_digests, seconds=60),
            _repeating(self.keep_house, seconds=60),
            _repeating(self.keep_fresh, seconds=SYNC_SECONDS),
        ]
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
        process = await asyncio.create_subprocess_exec(
            *command, env=environment, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE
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

    async def keep_house(self) -> None:
        scheduler, servers = self.bot.scheduler, self.bot.store.servers
        self._rate_limits.sweep()
        scheduler.floodgate.forget(time.monotonic())
        scheduler.shares.forget(time.perf_counter())
        servers.uploads.expire(self.bot.clock())
        if deletion.abandoned(servers) or servers.needs_scrub:
            await scheduler.change(NO_SERVER, jobs.purge_abandoned)  # this ends with a scrub
        await self.bot.wait_until_ready()
        await membership.erase_those_long_gone(self.bot)

    async def post_digests(self) -> None:
        """One at a time, so that a popular hour doesn't fill the workers ahead of people's scores."""
        await self.bot.wait_until_ready()
        for digest in digests.due(self.bot.store.servers.db, self.bot.clock()):
            guild = self.bot.get_guild(digest.server)  # another process's server is not among this one's
            if guild and not guild.unavailable and not self.bot.scheduler.stopping:
                with self.bot.scheduler.in_hand():
                    await _guarded(self._post(guild, digest))

    async def _post(self, guild: discord.Guild, digest: Digest) -> None:
        bot = self.bot
        try:
            channel = guild.get_channel_or_thread(digest.channel) or await guild.fetch_channel(digest.channel)
        except discord.NotFound:
            log.info("Channel %d is gone, so its digest has stopped.", digest.channel)
            await bot.scheduler.change(guild.id, partial(post.stop, digest))
            return
        except discord.Forbidden:
            channel = None
        reply = await bot.scheduler.change(guild.id, partial(post.claim, digest, bot.clock()))
        surface = channel and permissions.surface(channel, 0, bot.prefix_in(bot.state_of(guild.id)))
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
