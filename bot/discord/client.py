"""The Discord client: it logs in, and serves each question from the event loop or the worker."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

import aiohttp
import discord

from bot.config import Config
from bot.discord import interactions, prefix, slash
from bot.discord.background import Background
from bot.discord.exchange import Exchange
from bot.engine.command import commands
from bot.engine.context import Request, ServerState, TooSlow
from bot.engine.dispatch import SORRY, answer, refusal
from bot.engine.flood import SLOW_DOWN, Floodgate, Verdict
from bot.engine.worker import Worker, finished_answer
from bot.replies.reply import Reply
from core.errors import Refusal
from data.spreadsheets import MAX_BYTES, TOO_LARGE
from data.store import Store

log = logging.getLogger(__name__)

PATIENCE = 1.0  # seconds before an interaction is deferred; Discord allows three
FAREWELL = 8.0  # seconds for work in hand when told to stop; Docker allows ten
UNREACHABLE = discord.HTTPException, aiohttp.ClientError, OSError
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
        self._serving: set[asyncio.Task[None]] = set()  # those that wait on the worker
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
        if self._serving:  # a change that the worker is making is still owed its confirmation
            await asyncio.wait(self._serving, timeout=FAREWELL)
        self.worker.close()
        await super().close()

    def prefix_in(self, state: ServerState) -> str:
        """What examples should start with there: a slash, wherever the bot does not see messages."""
        heard = state.server is None or (self.wanted.message_content and self.get_guild(state.server))
        return state.settings.prefix or "/" if heard else "/"

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        log.exception("%s failed", event)

    async def on_message(self, message: discord.Message) -> None:
        if message.content and not message.author.bot and (exchange := prefix.exchange(self, message)):
            await self._serve(exchange)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await interactions.autocomplete(self, interaction)
        elif exchange := interactions.exchange(self, interaction):
            await self._serve(exchange)
        else:
            await interaction.response.send_message("That command is gone. /help lists today's.", ephemeral=True)

    async def _serve(self, exchange: Exchange) -> None:
        started, command = time.monotonic(), exchange.request.command
        verdict = self.floodgate.admit(exchange.request.user, started)
        if verdict is Verdict.IGNORE:
            return
        reply = refusal(SLOW_DOWN) if verdict is Verdict.WARN else await self._answer(exchange)
        try:
            await exchange.deliver(reply)
        except UNREACHABLE as error:
            log.warning("%s: Discord did not take the reply: %s", command, getattr(error, "status", type(error)))
        else:
            log.info(
                "%s %s in %.1f ms", command, "answered" if reply.ok else "refused", 1000 * (time.monotonic() - started)
            )

    async def _answer(self, exchange: Exchange) -> Reply:
        """At once where that is quick, and otherwise from the worker, stalling if it takes long."""
        request = exchange.request._replace(file=b"") if exchange.attachment else exchange.request  # fetched if wanted
        with suppress(TooSlow):
            return answer(exchange.state, request)
        if task := asyncio.current_task():
            self._serving.add(task)
            task.add_done_callback(self._serving.discard)
        job = asyncio.create_task(self._in_worker(request, exchange.attachment))
        await asyncio.wait([job], timeout=PATIENCE)
        if not job.done():
            with suppress(*UNREACHABLE):
                await exchange.stall()
        return await job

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
            raise Refusal(TOO_LARGE)
        try:
            return await self.http.get_from_cdn(attachment["url"])
        except UNREACHABLE:
            raise Refusal("Discord would not give me that file. Attach it again.") from None
