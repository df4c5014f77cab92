"""Questions that come as messages: after the prefix, after a mention, or in a DM."""

import logging
from typing import TYPE_CHECKING

import discord
from discord.http import MultipartParameters

from bot.discord import permissions
from bot.discord.exchange import Exchange
from bot.discord.message import payload, render
from bot.engine.command import Command, commands, find
from bot.engine.context import Request, ServerState
from bot.replies.reply import Reply

if TYPE_CHECKING:
    from bot.discord.client import Bot

log = logging.getLogger(__name__)


def exchange(bot: "Bot", message: discord.Message) -> Exchange | None:
    """None if the message is not for the bot, or it can't answer there."""
    user, channels = message.author, permissions.lineage(message.channel)
    state = ServerState(bot.store, message.guild.id if message.guild else None, on_event_loop=True)
    found = _addressed(message.content.lstrip(), state, bot.mentions)
    if not found or not permissions.is_open(state.settings, found[0], channels):
        return None
    command, text = found
    surface = permissions.surface(message.channel, user.id, bot.prefix_in(state))
    if surface is None:
        log.info("%s: no permission to answer in channel %d", command.name, message.channel.id)
        return None

    async def deliver(reply: Reply) -> None:
        reference = message.to_reference(fail_if_not_exists=False) if surface.replies else None
        if reply.files:
            await message.channel.send(**render(reply, surface), reference=reference)  # type: ignore[arg-type]
        else:  # sent as it is: making discord.py's objects of it, and of Discord's echo, takes as long as a lookup
            body = payload(reply, surface) | ({"message_reference": reference.to_dict()} if reference else {})
            await bot.http.send_message(message.channel.id, params=MultipartParameters(body, None, None))

    request = Request(
        command.name, text, bot.clock(), user.id, state.server, channels, permissions.rights(command, user)
    )
    attachment = message.attachments[0].to_dict() if message.attachments else None
    return Exchange(state, request, attachment, deliver, message.channel.typing)


def _addressed(content: str, state: ServerState, mentions: tuple[str, ...]) -> tuple[Command, str] | None:
    """After the prefix, only the bot's own commands count. A mention or a DM needs none, and is taken as `xwin`."""
    prefix = state.settings.prefix
    if prefix and content[: len(prefix)].lower() == prefix.lower():
        return find(content[len(prefix) :])
    if content.startswith(mentions):
        content = content.partition(">")[2].lstrip(" ,:").removeprefix(prefix or "!").lstrip("!")
    elif state.server is not None:
        return None
    if content.lower().strip("!?. ") in ("", "hi", "hello", "hey"):
        return commands()["help"], ""
    return find(content) or (commands()["xwin"], content)
