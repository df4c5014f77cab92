"""Carries messages, slash commands and clicks to the commands, and their replies back."""

import asyncio
import gc
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.command import Command, commands, find
from bot.config import Config
from bot.discord import places, slash
from bot.discord.background import Background
from bot.discord.message import Surface, as_edit, parse_custom_id, render
from bot.dispatch import SORRY, answer, refusal
from bot.flood import SLOW_DOWN, Floodgate, Verdict
from bot.reply import Reply
from bot.request import Ask, Heavy, Place, Request
from bot.suggest import suggest
from bot.worker import Worker, finished_answer
from core.errors import Refusal
from data.files import MAX_BYTES
from data.store import Store

log = logging.getLogger(__name__)

PATIENCE = 1.0  # seconds before an interaction is deferred; Discord allows three
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
NO_PREFIX = (
    "The message-content intent is off, so ! commands won't work in servers; slash commands, mentions and DMs will. "
    "To turn ! on, enable Message Content Intent under Bot in the Developer Portal, and restart."
)


class Bot(discord.AutoShardedClient):
    def __init__(self, config: Config, clock: Callable[[], datetime] = discord.utils.utcnow) -> None:
        self.wanted = discord.Intents(guilds=True, messages=True, message_content=True)
        shards: dict[str, Any] = {"shard_count": config.shard_count, "shard_ids": list(config.shard_ids) or None}
        super().__init__(
            intents=self.wanted, allowed_mentions=discord.AllowedMentions.none(), max_messages=None, **shards
        )
        self.config, self.clock = config, clock
        self.store, self.worker, self.floodgate = Store(config.home), Worker(config.home), Floodgate()
        self.background = Background(self)
        self.mentions: tuple[str, ...] = ()

    async def setup_hook(self) -> None:
        assert self.application and self.user  # logging in has fetched them
        self.mentions = f"<@{self.user.id}>", f"<@!{self.user.id}>"
        flags = self.application.flags
        if not (flags.gateway_message_content or flags.gateway_message_content_limited):
            self.wanted.message_content = False  # asking for it without the grant would close the gateway
            log.warning(NO_PREFIX)
        log.info("Invite link: %s", discord.utils.oauth_url(self.application.id, permissions=PERMISSIONS))
        if 0 in (self.shard_ids or [0]):
            await slash.register(self, self.application)
        self.background.start()

    async def on_ready(self) -> None:
        """Every server is now cached. Walking all that would make each full collection a long pause, so it is set
        aside, after freeing whatever an earlier connection left."""
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        log.info("Ready in %d servers.", len(self.guilds))

    async def close(self) -> None:
        self.background.stop()
        self.worker.close()
        await super().close()

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        log.exception("%s failed", event)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or not message.content:
            return
        server = message.guild.id if message.guild else None
        settings = (place := Place(self.store, server, hurried=True)).settings
        found = self._addressed(message.content.lstrip(), settings.prefix, private=server is None)
        if not found or not places.is_open(settings, found[0], channels := places.lineage(message.channel)):
            return
        (command, text), user = found, message.author
        surface = places.surface(message.channel, user.id, settings.prefix or "/")
        if surface is None:
            log.info("%s: no permission to answer in channel %d", command.name, message.channel.id)
            return
        request = Request(
            command.name, text, self.clock(), user.id, server, channels, places.standing(command, user, None)
        )
        attachment = message.attachments[0].to_dict() if message.attachments else None

        async def deliver(reply: Reply) -> None:
            sent = render(reply, surface)
            sent["reference"] = message.to_reference(fail_if_not_exists=False) if surface.replies else None
            await message.channel.send(**sent)

        await self._serve(place, request, attachment, deliver, message.channel.typing)

    def _addressed(self, content: str, prefix: str | None, *, private: bool) -> tuple[Command, str] | None:
        """After a prefix, only the bot's own commands count. A mention or a DM needs none, and is taken as `xwin`."""
        if prefix and content[: len(prefix)].lower() == prefix.lower():
            return find(content[len(prefix) :])
        if content.startswith(self.mentions):
            content = content.partition(">")[2].lstrip(" ,:").removeprefix(prefix or "!").lstrip("!")
        elif not private:
            return None
        greeting = content.lower().strip("!?. ") in ("", "hi", "hello", "hey")
        return find(content) or ((commands()["help"], "") if greeting else (commands()["xwin"], content))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        user, response, mine = interaction.user, interaction.response, False
        if interaction.type is discord.InteractionType.component:
            asker, line = parse_custom_id(data["custom_id"]) or (0, "")
            invocation, mine = (found := find(line)) and slash.Invocation(*found), asker == user.id
        else:
            invocation = slash.read(data)
        if not invocation:
            if interaction.type is not discord.InteractionType.autocomplete:
                await response.send_message("That command is gone. /help lists today's.", ephemeral=True)
            return
        command, channels = invocation.command, places.lineage(interaction.channel) if interaction.channel else ()
        request = Request(command.name, invocation.text, self.clock(), user.id, interaction.guild_id, channels)
        place = Place(self.store, request.server, hurried=True)
        if invocation.focused:
            try:
                choices = suggest(Ask(place, request), invocation.focused)
            except Heavy:  # a suggestion can't wait, so it goes without the server's own leagues
                choices = suggest(Ask(Place(self.store, None), request), invocation.focused)
            await response.autocomplete(
                [discord.app_commands.Choice(name=name, value=value) for name, value in choices]
            )
            return
        request = request._replace(standing=places.standing(command, user, interaction.permissions))
        settings = place.settings
        surface = Surface(user.id, settings.prefix if settings.prefix and self.wanted.message_content else "/")
        private = not mine and (interaction.message is not None or not places.is_open(settings, command, channels))

        async def deliver(reply: Reply) -> None:
            message, aside = render(reply, surface), not (reply.ok or reply.buttons)  # a refusal spoils no answer
            if not response.is_done() and mine and not aside:
                await response.edit_message(**as_edit(message))
            elif not response.is_done():
                await response.send_message(**message, ephemeral=private or aside)
            elif mine and aside:
                await interaction.followup.send(**message, ephemeral=True)
            else:
                await interaction.edit_original_response(**as_edit(message))

        await self._serve(
            place,
            request,
            invocation.attachment,
            deliver,
            partial(response.defer, ephemeral=private, thinking=not mine),
        )

    async def _serve(
        self,
        place: Place,
        request: Request,
        attachment: Any,
        deliver: Callable[[Reply], Awaitable[None]],
        stall: Callable[[], Awaitable[object]],
    ) -> None:
        """Answer at once where that is quick, and otherwise in the worker, stalling if it takes long."""
        started = time.monotonic()
        verdict = self.floodgate.admit(request.user, started)
        if verdict is Verdict.IGNORE:
            return
        try:
            try:
                request = request._replace(file=b"") if attachment else request  # fetched only if it proves wanted
                reply = refusal(SLOW_DOWN) if verdict is Verdict.WARN else answer(place, request)
            except Heavy:
                job = asyncio.create_task(self._in_worker(request, attachment))
                if not (await asyncio.wait([job], timeout=PATIENCE))[0]:
                    await stall()
                reply = await job
            await deliver(reply)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning(
                "%s: Discord did not take the reply: %s",
                request.command,
                getattr(error, "status", type(error).__name__),
            )
        else:
            outcome = "answered" if reply.ok else "refused"
            log.info("%s %s in %.1f ms", request.command, outcome, 1000 * (time.monotonic() - started))

    async def _in_worker(self, request: Request, attachment: Any) -> Reply:
        try:
            with self.worker.place_in_queue(request.user):
                if attachment and any(option.file for option in commands()[request.command].options):
                    request = request._replace(file=await self._download(attachment))
                return await self.worker.run(finished_answer, request)
        except Refusal as refused:
            return refusal(str(refused))
        except Exception:
            log.exception("%s failed in the worker", request.command)
            return refusal(SORRY)

    async def _download(self, attachment: Any) -> bytes:
        if attachment["size"] > MAX_BYTES:
            raise Refusal(f"That file is over {MAX_BYTES >> 20} MB. Delete the columns or seasons that aren't needed.")
        try:
            return await self.http.get_from_cdn(attachment["url"])
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            raise Refusal("Discord would not give me that file. Attach it again.") from None
