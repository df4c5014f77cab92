"""The gateway and the REST API, with the bot run as a process against them."""

import asyncio
import contextlib
import itertools
import json
import mimetypes
import os
import re
import tempfile
import time
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from aiohttp import WSMsgType, web

from benchmarks.fakecord.limits import Json, Refused, require, validate, walk
from benchmarks.fakecord.wire import (
    ACK_SECONDS,
    BOT,
    EVERYONE,
    GUILD0,
    MAX_FILE,
    MAX_REQUEST,
    OWNER,
    TOKEN_SECONDS,
    USER0,
    Ask,
    Files,
    Reply,
    Session,
    channel_json,
    guild_of,
    member_json,
    user_json,
)


@dataclass
class FakeCord:
    """Async context manager: serves Discord, starts `command`, and returns once every shard has identified."""

    command: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict)
    token_var: str = "DISCORD_TOKEN"  # always overwritten with a fake token
    guilds: int = 2
    channels: int = 16
    shards: int = 1  # what /gateway/bot recommends
    privileged: bool = True  # False: asking for a privileged intent closes the gateway with 4014
    allow_ports: Sequence[int] = ()  # other 127.0.0.1 ports the bot may reach, such as a mock data source
    timeout: float = 10.0
    processes: Sequence[Mapping[str, str]] = ({},)  # a bot is started for each, with these further variables

    def __post_init__(self) -> None:
        if any(re.fullmatch(r"-[A-Za-z]*[IES][A-Za-z]*", arg) for arg in self.command):
            raise ValueError("python -I, -E and -S skip sitecustomize, so the bot would not be redirected")
        self.commands: dict[str, list[Json]] = {}  # "global" or a guild id -> registered commands
        self.refused: list[Refused] = []
        self.posts: asyncio.Queue[Reply] = asyncio.Queue()  # sends and edits nobody was waiting for
        self.faults: deque[int] = deque()  # statuses for the next requests to fail with
        self.lose_next_answer = False  # post the next message, but answer its sender with a 502
        self.resumes = self.identifies = self.registrations = 0
        self.running: list[asyncio.subprocess.Process] = []
        self._sessions: dict[int, Session] = {}
        self._messages: dict[str, Json] = {}
        self._by_nonce: dict[str, Json] = {}
        self._blobs: dict[str, bytes] = {}
        self._said: list[Ask] = []
        self._interactions: dict[str, Ask] = {}
        self._ids, self._synced = itertools.count(), asyncio.Event()

    async def __aenter__(self) -> Self:
        async with contextlib.AsyncExitStack() as stack:
            app = web.Application(client_max_size=MAX_REQUEST)
            app.add_routes([web.get("/ws", self._gateway), web.route("*", "/{path:.*}", self._rest)])
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            port, folder = runner.addresses[0][1], Path(stack.enter_context(tempfile.TemporaryDirectory()))
            self.url, self._log = f"http://127.0.0.1:{port}", folder / "bot.log"
            (folder / "sitecustomize.py").write_text(Path(__file__).with_name("sitecustomize.py.txt").read_text())
            env = {k: v for k, v in {**os.environ, **self.env}.items() if not k.lower().endswith("_proxy")}
            env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(folder), env.get("PYTHONPATH")]))
            env["FAKECORD_PORTS"] = " ".join(map(str, [port, *self.allow_ports]))
            env |= {"FAKECORD_URL": self.url, self.token_var: "fake.token", "PYTHONUNBUFFERED": "1"}
            log, start = stack.enter_context(self._log.open("ab")), time.perf_counter()
            for more in self.processes:
                self.process = await asyncio.create_subprocess_exec(
                    *self.command, env={**env, **more}, stdout=log, stderr=log
                )
                self.running.append(self.process)
                stack.push_async_callback(self._stop, self.process)
            while len(self._sessions) < self.shards:  # discord.py waits 5 s between shards
                if self.process.returncode is not None or time.perf_counter() - start > 30 + 5 * self.shards:
                    raise RuntimeError(f"the bot did not connect:\n{self.log}")
                await asyncio.sleep(0.005)
            self.startup, self._stack = time.perf_counter() - start, stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _stop(self, process: asyncio.subprocess.Process) -> None:
        for end in (process.terminate, process.kill):
            with contextlib.suppress(ProcessLookupError, TimeoutError):
                end()
                await asyncio.wait_for(process.wait(), 5)

    @property
    def log(self) -> str:
        """The bot's stdout and stderr so far."""
        return self._log.read_text(errors="replace")

    async def say(
        self, text: str, *, guild: int | None = 0, channel: int = 0, user: int = 0, attachments: Files | None = None
    ) -> Reply:
        """Send a message and return the bot's first reply; TimeoutError if there is none."""
        message = self._message(channel_json(guild, channel, user)["id"], USER0 + user)
        message |= {"content": text, "attachments": self._store(attachments or {})}
        message["mentions"] = [user_json(int(mention)) for mention in re.findall(r"<@!?(\d+)>", text)]
        if guild is not None and f"<@{BOT}>" not in text and not self._session(message).intents & 1 << 15:
            message |= {"content": "", "attachments": []}  # no message-content intent
        self._said.append(ask := Ask(message["id"], message["channel_id"]))
        try:
            return await self._ask(ask, "MESSAGE_CREATE", message)
        finally:
            self._said.remove(ask)

    async def post(self, text: str, *, guild: int = 0, channel: int = 0, user: int = 0) -> None:
        """Send a message and wait for nothing."""
        message = self._message(channel_json(guild, channel, user)["id"], USER0 + user) | {"content": text}
        await self._session(message).send("MESSAGE_CREATE", message)

    async def slash(self, name: str, /, *, where: Json | None = None, **options: Any) -> Reply:
        """Run a registered command ("group sub" works). `where` holds guild/channel/user; a file is (name, bytes)."""
        return await self._interact(2, await self._invocation(name, options), **where or {})

    async def autocomplete(self, name: str, option: str, value: str, /, **filled: Any) -> Reply:
        """Type `value` into an option; the suggestions are in `.choices`."""
        return await self._interact(4, await self._invocation(name, {**filled, option: value}, focused=option))

    async def click(self, message: Reply, custom_id: str, *, values: Sequence[str] = (), user: int = 0) -> Reply:
        """Press a button, or pick `values` in a string select."""
        target = self._messages.setdefault(message.message["id"], message.message)
        live = [c for _, c in walk(target["components"]) if isinstance(c, dict) and not c.get("disabled")]
        if not (kinds := [part["type"] for part in live if part.get("custom_id") == custom_id]):
            raise LookupError(f"no enabled component {custom_id!r} on that message")
        guild, channel = divmod(int(target["channel_id"]) - GUILD0 - 1, 1 << 22)
        data = {"custom_id": custom_id, "component_type": kinds[0], "values": list(values)}
        return await self._interact(3, data, guild if guild >= 0 else None, channel, user, target)

    async def drop_connection(self, shard: int = 0) -> None:
        """Cut the TCP connection without a close frame. Events sent meanwhile are replayed on RESUME."""
        if transport := self._sessions[shard].request.transport:
            transport.abort()

    def forget(self) -> None:
        """Drop the messages so far, which a long run can't afford to keep."""
        self._messages.clear()
        self._blobs.clear()
        self._by_nonce.clear()

    def _id(self) -> str:
        return str((int(time.time() * 1000) - 1420070400000) << 22 | next(self._ids) % (1 << 22))

    def _session(self, event: Json) -> Session:
        return self._sessions[(int(event.get("guild_id", 0)) >> 22) % self.shards]

    def _message(self, channel_id: str, author: int) -> Json:
        message = {"id": self._id(), "channel_id": channel_id, "author": user_json(author), "type": 0, "content": ""}
        message |= {"timestamp": datetime.now(UTC).isoformat(), "edited_timestamp": None, "flags": 0}
        message |= {key: [] for key in ("embeds", "components", "attachments", "mentions", "mention_roles")}
        message |= {"tts": False, "pinned": False, "mention_everyone": False} | guild_of(channel_id)
        return message | ({"member": member_json(author)} if "guild_id" in message else {})

    def _store(self, files: Files) -> list[Json]:
        stored = []
        for name, data in files.items():
            self._blobs[key := self._id()] = data
            url, kind = f"{self.url}/cdn/attachments/{key}", mimetypes.guess_type(name)[0]
            stored.append(
                {"id": key, "filename": name, "size": len(data), "url": url, "proxy_url": url, "content_type": kind}
            )
        return stored

    async def _invocation(self, name: str, options: Json, focused: str | None = None) -> Json:
        await asyncio.wait_for(self._synced.wait(), self.timeout)  # some bots only sync in on_ready
        root, *subcommands = name.split()
        spec = {command["name"]: command for scope in self.commands.values() for command in scope}[root]
        data: Json = {key: spec[key] for key in ("id", "name", "type", "guild_id") if key in spec} | {"options": []}
        node = data
        for subcommand in subcommands:
            spec = {option["name"]: option for option in spec["options"]}[subcommand]
            node["options"].append({"name": subcommand, "type": spec["type"], "options": []})
            node = node["options"][0]
        for key, value in options.items():
            kind = {option["name"]: option["type"] for option in spec["options"]}[key]
            if kind == 11:
                [file] = self._store(dict([value]))
                data.setdefault("resolved", {"attachments": {}})["attachments"][value := file["id"]] = file
            node["options"].append({"name": key, "type": kind, "value": value, "focused": key == focused})
        return data

    async def _interact(
        self, kind: int, data: Json, guild: int | None = 0, channel: int = 0, user: int = 0, message: Json | None = None
    ) -> Reply:
        place = channel_json(guild, channel, user)
        ask = Ask(self._id(), place["id"], message)
        self._interactions[ask.id] = ask
        event = {
            "id": ask.id,
            "token": ask.id,
            "type": kind,
            "data": data,
            "channel": place,
            "version": 1,
            "application_id": str(BOT),
        }
        event |= {"app_permissions": EVERYONE, "attachment_size_limit": MAX_FILE, "context": int(guild is None)}
        member = member_json(USER0 + user) | {"permissions": EVERYONE if user else OWNER}
        event |= {"user": member["user"]} if guild is None else {"member": member, "guild_id": place["guild_id"]}
        return await self._ask(ask, "INTERACTION_CREATE", event | ({"message": message} if message else {}))

    async def _ask(self, ask: Ask, event: str, data: Json) -> Reply:
        await self._session(data).send(event, data)
        try:
            return await asyncio.wait_for(ask.answer, self.timeout)
        except TimeoutError:
            raise TimeoutError(f"no reply; refused: {self.refused[-3:]}; bot log:\n{self.log[-2000:]}") from None

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        ws = web.WebSocketResponse(compress=False)
        await ws.prepare(request)
        await ws.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            match frame.json() if frame.type is WSMsgType.TEXT else None:
                case {"op": 1}:
                    await ws.send_json({"op": 11})
                case {"op": 2, "d": {"intents": intents}} if not self.privileged and intents & (2 | 256 | 1 << 15):
                    await ws.close(code=4014)
                case {"op": 2, "d": data}:
                    await self._identify(Session(ws, request, data["intents"]), *data.get("shard", (0, 1)))
                case {"op": 6, "d": {"session_id": shard, "seq": seq}}:
                    session, self.resumes = self._sessions[int(shard)], self.resumes + 1
                    while missed := [entry for entry in session.backlog if entry[0] > seq]:
                        for seq, text in missed:  # noqa: B007 - seq feeds the next pass
                            await ws.send_str(text)
                    session.ws, session.request = ws, request
                    await session.send("RESUMED", {})
                case {"op": 8, "d": {"guild_id": guild_id} as data}:
                    chunk = {"members": [member_json(BOT)], "chunk_index": 0, "chunk_count": 1}
                    await self._session(data).send("GUILD_MEMBERS_CHUNK", data | chunk | {"guild_id": str(guild_id)})
        return ws

    async def _identify(self, session: Session, shard: int, count: int) -> None:
        ids = {g: str(GUILD0 + (g << 22)) for g in range(self.guilds) if ((GUILD0 >> 22) + g) % count == shard}
        ready: Json = {"user": user_json(BOT), "session_id": str(shard), "resume_gateway_url": f"ws{self.url[4:]}/ws"}
        ready |= {"shard": [shard, count], "application": {"id": str(BOT), "flags": 0}}
        await session.send("READY", ready | {"guilds": [{"id": gid, "unavailable": True} for gid in ids.values()]})
        for g, gid in ids.items():
            guild: Json = {"id": gid, "name": f"guild{g}", "owner_id": str(USER0), "unavailable": False}
            guild |= {"roles": [{"id": gid, "name": "@everyone", "permissions": EVERYONE}], "member_count": 1}
            guild |= {"members": [member_json(BOT)], "channels": [channel_json(g, c) for c in range(self.channels)]}
            await session.send("GUILD_CREATE", guild)
        self._sessions[shard], self.shards, self.identifies = session, count, self.identifies + 1

    async def _rest(self, request: web.Request) -> web.Response:
        if self.faults:
            fault = json.dumps({"code": 0, "message": "fault", "retry_after": 0.05}).encode()
            return web.Response(
                status=self.faults.popleft(), body=fault, content_type="application/json", headers={"Via": "1.1"}
            )
        try:
            try:
                form = await request.post() if request.content_type == "multipart/form-data" else {}
                body = json.loads(str(form["payload_json"]) if form else await request.read() or "{}")
                files = {f.filename: f.file.read() for f in form.values() if isinstance(f, web.FileField)}
                if any(len(data) > MAX_FILE for data in files.values()):
                    raise web.HTTPRequestEntityTooLarge(MAX_FILE, 0)
            except web.HTTPRequestEntityTooLarge:
                raise Refused(413, 40005, "Request entity too large") from None
            path = request.path.removeprefix("/api/v10").strip("/").split("/")
            status, result = 200, await self._route(request.method, path, body, files)
        except Refused as refusal:
            self.refused.append(refusal)
            status, result = refusal.status, refusal.body
        if result is None or isinstance(result, bytes):
            return web.Response(status=204 if result is None else 200, body=result)
        # discord.py wants this exact content type, without a charset
        return web.Response(status=status, body=json.dumps(result).encode(), content_type="application/json")

    async def _route(self, method: str, path: list[str], body: Any, files: Files) -> Any:
        match method, *path:
            case "GET", "users", "@me":
                return user_json(BOT)
            case "GET", "oauth2", "applications", "@me":
                app = {
                    "id": str(BOT),
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "verify_key": "",
                    "owner": user_json(USER0),
                }
                return app | {"bot_public": True, "bot_require_code_grant": False, "flags": self.privileged << 19}
            case "GET", "gateway", "bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": f"ws{self.url[4:]}/ws", "shards": self.shards, "session_start_limit": limit}
            case "GET", "cdn", "attachments", key if key in self._blobs:
                return self._blobs[key]
            case "GET" | "PUT", "applications", _, *scope, "commands":
                if method == "PUT":
                    validate({"commands": body})
                    require(sum(c["type"] == 1 for c in body) <= 100, "commands", "Must be 100 or fewer in length.")
                    extra = {"application_id": str(BOT), "description": ""} | ({"guild_id": scope[1]} if scope else {})
                    self.commands[scope[1] if scope else "global"] = [extra | c | {"id": self._id()} for c in body]
                    self.registrations += 1
                    self._synced.set()
                return self.commands.get(scope[1] if scope else "global", [])
            case "POST", "users", "@me", "channels":
                return channel_json(None, 0, int(body["recipient_id"]) - USER0)
            case ("POST", "channels", _, "typing") | ("DELETE", "channels" | "webhooks", *_, "messages", _):
                return None
            case "POST", "channels", channel, "messages":
                return await self._post(channel, body, files)
            case "GET" | "PATCH", "channels", _, "messages", key if key in self._messages:
                target = self._messages[key]
                return target if method == "GET" else await self._write(None, target, body, files)
            case "POST", "interactions", _, token, "callback":
                return await self._callback(self._interactions.get(token), body["type"], body.get("data") or {}, files)
            case _, "webhooks", _, token, *rest:
                ask = self._interactions.get(token)
                if not ask or ask.ack is None or time.perf_counter() - ask.start > TOKEN_SECONDS:
                    raise Refused(404, 10015, "Unknown Webhook")
                loading = ask.original if ask.original and ask.original["flags"] & 128 else None
                if method == "POST":  # the first follow-up after a defer fills in the "thinking" message
                    return await self._write(ask, loading or self._message(ask.channel, BOT), body, files)
                if found := ask.original if rest[-1:] == ["@original"] else self._messages.get("".join(rest[-1:])):
                    return found if method == "GET" else await self._write(ask, found, body, files)
        raise Refused(404, 0, f"fakecord has no {method} /{'/'.join(path)}")

    async def _post(self, channel: str, body: Json, files: Files) -> Json:
        """A new message answers the one that it replies to, or else the oldest that is waiting."""
        if body.get("enforce_nonce") and body["nonce"] in self._by_nonce:
            return self._by_nonce[body["nonce"]]
        wanted = str(body.get("message_reference", {}).get("message_id", ""))
        asks = (a for a in self._said if a.channel == channel and wanted in ("", a.id) and not a.answer.done())
        message = await self._write(next(asks, None), self._message(channel, BOT), body, files)
        self._by_nonce[body.get("nonce", "")] = message
        if self.lose_next_answer:
            self.lose_next_answer = False
            raise Refused(502, 0, "Bad gateway")
        return message

    async def _callback(self, ask: Ask | None, kind: int, data: Json, files: Files) -> Json:
        if ask and ask.ack is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if not ask or (elapsed := time.perf_counter() - ask.start) > ACK_SECONDS:
            raise Refused(404, 10062, "Unknown interaction")
        validate(data)
        if kind in (4, 5):
            ask.original = self._message(ask.channel, BOT) | {"flags": data.get("flags", 0) | (128 if kind == 5 else 0)}
        if kind in (4, 7) and ask.original:
            await self._write(ask, ask.original, data, files, elapsed)
        elif kind == 8 and not ask.answer.done():
            ask.answer.set_result(Reply("", [], [], {}, None, {}, elapsed, elapsed, data["choices"]))
        ask.ack, message = elapsed, ask.original or {}
        info = {"id": ask.id, "response_message_id": message.get("id"), "response_message_loading": kind == 5}
        return {"interaction": info, "resource": {"type": kind, "message": ask.original}}

    async def _write(self, ask: Ask | None, message: Json, body: Json, files: Files, ack: float | None = None) -> Json:
        """Create or edit one of the bot's messages, and hand the result to whoever is waiting for it."""
        now, is_new = time.perf_counter(), message["id"] not in self._messages
        validate(body)
        merged: Json = message | {key: body[key] or [] for key in ("embeds", "components") if key in body}
        merged["content"] = body.get("content", message["content"]) or ""
        merged["flags"] = (message["flags"] | body.get("flags", 0)) & ~128
        if "attachments" in body:
            kept = {str(attachment["id"]) for attachment in body["attachments"]}
            merged["attachments"] = [a for a in message["attachments"] if a["id"] in kept] + self._store(files)
        if not any([merged["content"].strip(), merged["embeds"], merged["components"], merged["attachments"]]):
            raise Refused(400, 50006, "Cannot send an empty message")
        message.update(merged)
        self._messages[message["id"]] = message
        mentions = body.get("allowed_mentions")
        reply = Reply(merged["content"], merged["embeds"], merged["components"], files, mentions, merged)
        if ask and not ask.answer.done():
            reply.latency, reply.ack = now - ask.start, ack or ask.ack
            ask.answer.set_result(reply)
        else:
            self.posts.put_nowait(reply)
        if is_new and self._sessions and not merged["flags"] & 64:  # Discord echoes a bot's own public messages
            await self._session(message).send("MESSAGE_CREATE", message)
        return message
