"""Questions that come as messages: after the prefix, after a mention, or in a DM."""

import logging
from functools import partial

import discord

from bot.discord import permissions, private
from bot.discord.connection import Connection
from bot.discord.exchange import Attachment, Exchange
from bot.discord.message import Surface, payload, render
from bot.engine.command import CommandLine, commands, find
from bot.engine.request import Request
from bot.replies.reply import Reply

log = logging.getLogger(__name__)

TYPED = discord.MessageType.default, discord.MessageType.reply  # a system message has text too, such as a thread's name
GREETINGS = ("", "hi", "hello", "hey")


def exchange(bot: Connection, message: discord.Message) -> Exchange | None:
    """None if the message is not for the bot, or it can't answer there."""
    if message.author.bot or message.type not in TYPED or not message.content:
        return None
    state = bot.state_of(message.guild.id if message.guild else None)
    line = _addressed(bot, message, state.settings.prefix)
    channels = permissions.lineage(message.channel)
    if line is None or not permissions.is_open(state.settings, line.command, channels):
        return None
    surface = permissions.surface(message.channel, message.author.id, bot.prefix_in(state))
    if surface is None:
        log.info("%s: no permission to answer in channel %d", line.command.name, message.channel.id)
        return None
    rights = permissions.rights(bot, line.command, message.author)
    request = Request(line.command.name, line.text, bot.clock(), message.author.id, state.server, channels, rights)
    attachment = next((Attachment(each.url, each.size) for each in message.attachments), None)
    return Exchange(state, request, attachment, partial(_deliver, bot, message, surface), message.channel.typing)


async def _deliver(bot: Connection, message: discord.Message, surface: Surface, reply: Reply) -> None:
    reference = message.to_reference(fail_if_not_exists=False) if surface.replies else None
    if reply.files:
        await message.channel.send(**render(reply, surface), reference=reference)  # type: ignore[arg-type]
    else:
        body = payload(reply, surface) | ({"message_reference": reference.to_dict()} if reference else {})
        await private.send_json(bot, message.channel.id, body, nonce=message.id)


def _addressed(bot: Connection, message: discord.Message, prefix: str | None) -> CommandLine | None:
    """After the prefix, only the bot's own commands count. A mention or a DM needs none, and is taken as `xwin`."""
    content = message.content.lstrip()
    if prefix and content[: len(prefix)].lower() == prefix.lower():
        return find(content[len(prefix) :])
    if content.startswith("<@") and content.startswith(_mentions(bot, message.guild)):
        content = content.partition(">")[2].lstrip(" ,:!")
        if prefix and content.startswith(prefix) and (line := find(content.removeprefix(prefix))):
            return line
    elif message.guild:
        return None
    if content.lower().strip("!?. ") in GREETINGS:
        return CommandLine(commands()["help"], "")
    return find(content) or CommandLine(commands()["xwin"], content)


def _mentions(bot: Connection, guild: discord.Guild | None) -> tuple[str, ...]:
    """Discord gives the bot a role of its own name, which people pick by mistake."""
    of_user = (f"<@{bot.user.id}>", f"<@!{bot.user.id}>") if bot.user else ()
    role = guild.self_role if guild else None
    return (*of_user, role.mention) if role else of_user
