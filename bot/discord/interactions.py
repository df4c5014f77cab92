"""Questions that come as interactions: slash commands, clicks, and typing in a slash command's field."""

from functools import partial
from typing import Any

import discord

from bot.discord import components, permissions, slash
from bot.discord.connection import Connection
from bot.discord.exchange import Attachment, Exchange
from bot.discord.message import Surface, as_edit, render
from bot.engine.command import CommandLine, find
from bot.engine.context import Context
from bot.engine.request import Request
from bot.engine.state import TooSlow
from bot.lookup.suggestions import suggest
from bot.replies.reply import Reply


def exchange(bot: Connection, interaction: discord.Interaction) -> Exchange | None:
    """None for a command that this release no longer has."""
    data: Any = interaction.data
    if interaction.type is discord.InteractionType.component:
        click = components.read_click(data)
        line = find(click.line)
        return line and _exchange(bot, interaction, line, own_message=click.asker == interaction.user.id)
    invocation = slash.read(data)
    return invocation and _exchange(bot, interaction, invocation.line, attachment=invocation.attachment)


def _exchange(
    bot: Connection,
    interaction: discord.Interaction,
    line: CommandLine,
    *,
    own_message: bool = False,
    attachment: Attachment | None = None,
) -> Exchange:
    """A click on the answer to one's own question changes it in place. A click on another's gets a private copy."""
    state = bot.state_of(interaction.guild_id)
    pressed = interaction.type is discord.InteractionType.component
    rights = permissions.rights(bot, line.command, interaction.user, interaction.permissions)
    request = _request(bot, interaction, line)._replace(rights=rights, pressed=pressed)
    public = own_message if pressed else permissions.is_open(state.settings, line.command, request.channels)
    surface = Surface(request.user, "/" if interaction.context.private_channel else bot.prefix_in(state))
    deliver = partial(_deliver, interaction, surface, in_place=own_message, public=public)
    stall = partial(interaction.response.defer, ephemeral=not public, thinking=not own_message)
    return Exchange(state, request, attachment, deliver, stall)


async def _deliver(
    interaction: discord.Interaction, surface: Surface, reply: Reply, *, in_place: bool, public: bool
) -> None:
    message, response = render(reply, surface), interaction.response
    dead_end = not (reply.ok or reply.buttons or reply.menus)  # it replaces no answer, and only the asker sees it
    if response.is_done() and in_place and dead_end:
        await interaction.followup.send(**message, ephemeral=True)
    elif response.is_done():
        await interaction.edit_original_response(**as_edit(message))
    elif in_place and not dead_end:
        await response.edit_message(**as_edit(message))
    else:
        await response.send_message(**message, ephemeral=dead_end or not public)


async def autocomplete(bot: Connection, interaction: discord.Interaction) -> None:
    invocation = slash.read(interaction.data or {})
    if not (invocation and invocation.focused):
        return
    request = _request(bot, interaction, invocation.line)
    try:
        with bot.scheduler.on_event_loop(request):
            choices = suggest(Context(bot.state_of(request.server), request), invocation.focused)
    except TooSlow:  # a suggestion can't wait for a worker, so it goes without the server's leagues
        choices = suggest(Context(bot.state_of(None), request), invocation.focused)
    await interaction.response.autocomplete(
        [discord.app_commands.Choice(name=choice.name, value=choice.value) for choice in choices]
    )


def _request(bot: Connection, interaction: discord.Interaction, line: CommandLine) -> Request:
    channels = permissions.lineage(interaction.channel) if interaction.channel else ()
    return Request(line.command.name, line.text, bot.clock(), interaction.user.id, interaction.guild_id, channels)
