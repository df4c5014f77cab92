"""Joining a server, and being removed from one."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.discord import permissions
from bot.discord.connection import UNREACHABLE, Connection
from bot.discord.message import render
from bot.engine import jobs
from bot.replies.reply import Reply
from data.servers import removal

log = logging.getLogger(__name__)

WELCOME = Reply(
    "xwin",
    "Are they good, or just lucky? I say how many games a team should have won. Try:",
    ["`!xwin NYY 2013`", "`!luck nfl`", "`!league new Tuesday Softball`"],
    notes=["`!help` has the rest."],
)


async def joined(bot: Connection, guild: discord.Guild) -> None:
    await asyncio.gather(_cancel_erasure(bot, guild.id), _welcome(bot, guild))


async def _welcome(bot: Connection, guild: discord.Guild) -> None:
    """It goes to the server's own channel for such news, or else to the first that the bot may use."""
    state = bot.state_of(guild.id)
    allowed = state.settings.channels
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        surface = permissions.surface(channel, 0, bot.prefix_in(state))
        if surface and (not allowed or channel.id in allowed):
            with suppress(*UNREACHABLE):
                await channel.send(**render(WELCOME, surface))
            return


async def removed(bot: Connection, guild: discord.Guild) -> None:
    """discord.py tells of this only on Discord's own notice, and never for an outage."""
    with bot.scheduler.in_hand():
        await bot.scheduler.change(guild.id, partial(jobs.note_removal, guild.id, bot.clock()))


async def erase_those_long_gone(bot: Connection) -> None:
    """Only the process that runs a server's shard can tell that the bot has not come back, so only it may erase."""
    now = bot.clock()
    for server, erase_at in removal.pending(bot.store.servers).items():
        if bot.get_guild(server):  # it was added again while it was offline
            await _cancel_erasure(bot, server)
        elif erase_at <= now and bot.runs_shard_of(server):
            await bot.scheduler.change(server, partial(jobs.erase_if_due, server, now))
            log.info("Erased the data of a server that removed the bot %d days ago.", removal.KEPT_FOR.days)


async def _cancel_erasure(bot: Connection, server: int) -> None:
    await bot.scheduler.change(server, partial(jobs.note_return, server))
