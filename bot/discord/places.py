"""What Discord knows of where a question was asked, and by whom."""

from typing import Any

import discord

from bot.command import Command
from bot.discord.message import Surface
from bot.request import Standing
from data.preferences import Settings


def lineage(channel: Any) -> tuple[int, ...]:
    """A channel's id and, for a thread, its parent's."""
    return (channel.id, channel.parent_id) if isinstance(channel, discord.Thread) else (channel.id,)


def is_open(settings: Settings, command: Command, channels: tuple[int, ...]) -> bool:
    """Whether the bot answers aloud here. Settings can be reached from anywhere, so that nobody is locked out."""
    return not settings.channels or command.name.startswith("settings") or any(c in settings.channels for c in channels)


def surface(channel: Any, asker: int, prefix: str) -> Surface | None:
    """What the bot may send in a channel; None if nothing."""
    guild = channel.guild
    if guild is None or guild.me is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return Surface(asker, prefix)
    may = channel.permissions_for(guild.me)
    if not (may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages):
        return None
    return Surface(asker, prefix, may.embed_links, may.attach_files, may.read_message_history)


def standing(command: Command, user: discord.User | discord.Member, resolved: discord.Permissions | None) -> Standing:
    """`resolved` is what Discord worked out for an interaction, which holds even where the bot is not a member."""
    if command.section not in ("league", "server") or not isinstance(user, discord.Member):
        return Standing()
    may, guild = user.guild_permissions if resolved is None else resolved, user.guild
    rights = Standing(may.manage_guild or may.administrator, [role.id for role in user.roles])
    if command.section != "server":
        return rights
    rooms: list[Any] = [*guild.text_channels, *guild.forums, *(thread for thread in guild.threads if thread.parent)]
    channels = {
        channel.id: channel.name
        for channel in rooms
        if channel.permissions_for(user).view_channel and surface(channel, user.id, "")
    }
    return rights._replace(channel_names=channels, role_names={role.id: role.name for role in guild.roles})
