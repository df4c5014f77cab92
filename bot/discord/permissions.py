"""What Discord knows of where a question was asked, and by whom."""

from typing import Any

import discord

from bot.discord.connection import Connection
from bot.discord.message import Surface
from bot.engine.command import Command
from bot.engine.request import Rights
from data.servers.preferences import Settings


def lineage(channel: Any) -> tuple[int, ...]:
    """A channel's id and, for a thread, its parent's."""
    return (channel.id, channel.parent_id) if isinstance(channel, discord.Thread) else (channel.id,)


def is_open(settings: Settings, command: Command, channels: tuple[int, ...]) -> bool:
    """Whether the bot answers aloud here. Settings can be reached from anywhere, so that nobody is locked out."""
    return not settings.channels or command.name.startswith("settings") or any(c in settings.channels for c in channels)


def surface(channel: Any, asker: int, prefix: str) -> Surface | None:
    """What the bot may send in a channel; None if nothing."""
    guild = channel.guild
    orphan_thread = isinstance(channel, discord.Thread) and channel.parent is None
    if guild is None or guild.me is None or orphan_thread or isinstance(channel, discord.PartialMessageable):
        # The permissions there can't be worked out, so everything is tried.
        return Surface(asker, prefix)
    may = channel.permissions_for(guild.me)
    if not (may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages):
        return None
    return Surface(asker, prefix, may.embed_links, may.attach_files, may.read_message_history)


def rights(
    bot: Connection, command: Command, user: discord.User | discord.Member, resolved: discord.Permissions | None = None
) -> Rights:
    """`resolved` is what Discord worked out for an interaction, which holds even where the bot is not a member."""
    if not isinstance(user, discord.Member) or not (command.changes_server or command.names_channels):
        return Rights()
    guild = user.guild
    may = user.guild_permissions if resolved is None else resolved
    granted = Rights(
        manager=may.manage_guild or may.administrator,
        roles=[role.id for role in user.roles],
        bot_is_member=bot.get_guild(guild.id) is not None,
        bot_sees_messages=bot.sees_messages,
    )
    if not (command.names_channels and granted.bot_is_member):
        return granted
    threads = [thread for thread in guild.threads if thread.parent]
    rooms: list[Any] = [*guild.text_channels, *guild.voice_channels, *guild.stage_channels, *guild.forums, *threads]
    usable = [room for room in rooms if room.permissions_for(user).view_channel and surface(room, user.id, "")]
    return granted._replace(
        channel_names={room.id: room.name for room in usable},
        forums=[forum.id for forum in guild.forums],
        role_names={role.id: role.name for role in guild.roles},
    )
