"""What Discord knows of where a question was asked, and by whom."""

from typing import Any

import discord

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
    uncached = isinstance(channel, discord.PartialMessageable) or getattr(channel, "parent", channel) is None
    if guild is None or guild.me is None or uncached:
        return Surface(asker, prefix)
    may = channel.permissions_for(guild.me)
    if not (may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages):
        return None
    return Surface(asker, prefix, may.embed_links, may.attach_files, may.read_message_history)


def rights(
    command: Command, user: discord.User | discord.Member, resolved: discord.Permissions | None = None
) -> Rights:
    """`resolved` is what Discord worked out for an interaction, which holds even where the bot is not a member."""
    if not isinstance(user, discord.Member) or (command.access == "anyone" and not command.names_channels):
        return Rights()
    may, guild = user.guild_permissions if resolved is None else resolved, user.guild
    granted = Rights(may.manage_guild or may.administrator, [role.id for role in user.roles])
    if not command.names_channels:
        return granted
    rooms: list[Any] = [*guild.text_channels, *guild.forums, *(thread for thread in guild.threads if thread.parent)]
    return granted._replace(
        channel_names={r.id: r.name for r in rooms if r.permissions_for(user).view_channel and surface(r, user.id, "")},
        forums=[forum.id for forum in guild.forums],
        role_names={role.id: role.name for role in guild.roles},
    )
