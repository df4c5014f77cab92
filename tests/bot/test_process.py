"""`xwin run` as a real process, against a stand-in for Discord on the loopback address."""

import asyncio
import signal
from datetime import UTC, datetime

import psutil
import pytest

from benchmarks.fakecord.server import FakeCord
from benchmarks.fakecord.wire import BOT
from benchmarks.world import XWIN
from data.servers import digests
from data.store import Store


def bot(home, env=(), **options):
    return FakeCord(
        [*XWIN, "run"], env={"XWIN_HOME": str(home), "XWIN_SYNC": "off", **dict(env)}, timeout=60, **options
    )


async def until(happened):
    async with asyncio.timeout(60):
        while not happened():
            await asyncio.sleep(0.05)


async def test_it_answers_survives_faults_logs_no_secrets_and_stops_cleanly(home):
    async with bot(home) as cord:
        reply = await cord.say("!xwin NYY 2013 xyzzy")
        assert "85-77" in reply.embeds[0]["description"] and reply.allowed_mentions == {"parse": []}

        await cord.drop_connection()
        assert (await cord.say("!need 90 wins")).embeds and cord.resumes == 1
        cord.faults.extend([429, 502])
        assert (await cord.say("!luck nfl")).embeds

        assert (await cord.slash("history", team="Cubs")).files
        children = psutil.Process(cord.process.pid).children()
        worker = max(children, key=lambda child: child.memory_info().rss)
        worker.suspend()
        slow = asyncio.create_task(cord.slash("fit", league="mlb", years="2012"))
        await until(lambda: all(ask.ack for ask in cord._interactions.values()) and len(cord._interactions) == 2)
        assert not slow.done() and (await cord.say("!xwin NYY")).embeds  # deferred, and lookups go on
        worker.resume()
        assert (await slow).files

        worker.kill()
        await cord.say("!history Mets")
        assert (await cord.say("!history Mets")).files

        children = psutil.Process(cord.process.pid).children()
        last = asyncio.create_task(cord.say("!fit mlb all"))
        await asyncio.sleep(0)
        await cord.say("!help", channel=1)  # so the chart is under way
        cord.process.send_signal(signal.SIGTERM)
        assert (await last).files
        assert await cord.process.wait() == 0
        await until(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))
        assert "permissions=274878024704" in cord.log and not cord.refused
        assert "fake.token" not in cord.log and "xyzzy" not in cord.log
        assert all(line[:4].isdigit() for line in cord.log.splitlines()), cord.log


async def test_without_the_content_intent_it_serves_the_rest_and_says_how_to_turn_it_on(home):
    async with bot(home, privileged=False) as cord:
        for reply in (
            cord.say(f"<@{BOT}> NYY 2013"),
            cord.say("!xwin NYY 2013", guild=None),
            cord.slash("xwin", team="NYY 2013"),
        ):
            assert "85-77" in (await reply).embeds[0]["description"]
        assert "Message Content Intent" in cord.log


async def test_a_refused_token_is_one_line_and_no_retry(home):
    cord = bot(home)
    cord.faults.extend([401, 401])
    with pytest.raises(RuntimeError) as failure:
        await cord.__aenter__()
    assert str(failure.value).splitlines()[1:] == [
        "Error: Discord refused DISCORD_TOKEN. Reset it under Bot in the Developer Portal, and copy it anew."
    ]
    assert cord.process.returncode == 1 and len(cord.faults) == 1


async def test_unchanged_slash_commands_are_not_sent_again(home):
    async with bot(home) as first:
        assert first.registrations == 1
    second = bot(home)
    second.commands = first.commands
    async with second:
        assert second.registrations == 0


async def test_two_processes_share_the_servers_with_no_digest_or_sync_twice(home, tmp_path):
    from aiohttp import web
    from aiohttp.test_utils import TestServer

    from benchmarks.fakecord.wire import GUILD0

    store = Store(home)
    with store.servers.change() as db:
        for server in (GUILD0, GUILD0 + (1 << 22)):
            digests.save(db, digests.Digest(server, server + 1, "mlb", 0, 9, "UTC", due=1))
    asked = []

    async def mirror(request):
        asked.append(request.path)
        raise web.HTTPNotFound

    app = web.Application()
    app.router.add_get("/{path:.*}", mirror)
    async with TestServer(app, host="127.0.0.1") as server:
        env = {"XWIN_SYNC": "on", "XWIN_MIRROR": str(server.make_url("/")), "XWIN_SHARD_COUNT": "2"}
        shards = [{"XWIN_SHARDS": "0"}, {"XWIN_SHARDS": "1"}]
        async with bot(home, env, shards=2, guilds=4, processes=shards, allow_ports=[server.port]) as cord:
            for guild in range(4):
                assert "Yankees" in (await cord.say("!xwin NYY", guild=guild)).embeds[0]["title"]
            await cord.say("!favorite mets", guild=0)
            assert "Mets" in (await cord.say("!xwin", guild=1)).embeds[0]["title"]
            await until(lambda: cord.log.count("Posted the digest") == 2 and asked)
            syncing = lambda: any("sync" in c.cmdline() for p in cord.running for c in psutil.Process(p.pid).children())  # noqa: E731
            await until(lambda: not syncing())
            assert cord.posts.qsize() == 2 and cord.registrations == 1
            assert not digests.due(store.servers.db, datetime.now(UTC))
            assert len(asked) == len(set(asked))
