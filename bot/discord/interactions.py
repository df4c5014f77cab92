"""Questions that come as interactions: slash commands, clicks, and typing in a slash command's field."""

from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from bot.discord import permissions, slash
from bot.discord.exchange import Exchange
from bot.discord.message import Surface, as_edit, parse_custom_id, render
from bot.engine.command import find
from bot.engine.context import Context, Request, ServerState, TooSlow
from bot.lookup.suggestions import suggest
from bot.replies.reply import Reply

if TYPE_CHECKING:
    from bot.discord.client import Bot


def exchange(bot: "Bot", interaction: discord.Interaction) -> Exchange | None:
    """None for a command that this release no longer has."""
    data: Any = interaction.data
    clicked, in_place = interaction.type is discord.InteractionType.component, False
    if clicked:
        asker, line = parse_custom_id(data["custom_id"])
        found, in_place = find(line), asker == interaction.user.id
        invocation = slash.Invocation(*found) if found else None
    else:
        invocation = slash.read(data)
    if invocation is None:
        return None
    state, request = _asked(bot, interaction, invocation)
    request = request._replace(rights=permissions.rights(invocation.command, interaction.user, interaction.permissions))
    private = not in_place if clicked else not permissions.is_open(state.settings, invocation.command, request.channels)
    surface = Surface(request.user, "/" if interaction.context.private_channel else bot.prefix_in(state))
    deliver = partial(_deliver, interaction, surface, in_place, private)
    stall = partial(interaction.response.defer, ephemeral=private, thinking=not in_place)
    return Exchange(state, request, invocation.attachment, deliver, stall)


async def _deliver(
    interaction: discord.Interaction, surface: Surface, in_place: bool, private: bool, reply: Reply
) -> None:
    message, response = render(reply, surface), interaction.response
    dead_end = not (reply.ok or reply.buttons)  # only the asker needs to see one, and it must replace no answer
    if response.is_done() and in_place and dead_end:
        await interaction.followup.send(**message, ephemeral=True)
    elif response.is_done():
        await interaction.edit_original_response(**as_edit(message))
    elif in_place and not dead_end:
        await response.edit_message(**as_edit(message))
    else:
        await response.send_message(**message, ephemeral=private or dead_end)


async def autocomplete(bot: "Bot", interaction: discord.Interaction) -> None:
    invocation = slash.read(interaction.data or {})
    if not (invocation and invocation.focused):
        return
    state, request = _asked(bot, interaction, invocation)
    try:
        choices = suggest(Context(state, request), invocation.focused)
    except TooSlow:  # a suggestion can't wait, so it goes without the server's own leagues
        choices = suggest(Context(ServerState(bot.store, None), request), invocation.focused)
    await interaction.response.autocomplete([discord.app_commands.Choice(name=n, value=v) for n, v in choices])


def _asked(bot: "Bot", interaction: discord.Interaction, invocation: slash.Invocation) -> tuple[ServerState, Request]:
    server, channels = interaction.guild_id, permissions.lineage(interaction.channel) if interaction.channel else ()
    request = Request(invocation.command.name, invocation.text, bot.clock(), interaction.user.id, server, channels)
    return ServerState(bot.store, server, on_event_loop=True), request
