"""`xwin run` as a real process, against a stand-in for Discord on the loopback address."""

import asyncio
import signal
from datetime import UTC, datetime

import psutil
import pytest

from benchmarks.fakecord.server import FakeCord
from benchmarks.fakecord.wire import BOT, guild_id
from benchmarks.world import XWIN
from bot.discord.process import login_wait
from bot.engine.priority import Priority
from bot.engine.scheduler import SLOW_READERS_AT_FIRST
from data.servers import digests
from data.store import Store


def bot(home, env=(), **options):
    return FakeCord(
        [*XWIN, "run"], env={"XWIN_HOME": str(home), "XWIN_SYNC": "off", **dict(env)}, timeout=60, **options
    )


def said(reply):
    return reply.embeds[0]["description"]


async def until(happened):
    async with asyncio.timeout(60):
        while not happened():
            await asyncio.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_it_answers_survives_faults_logs_no_secrets_and_stops_cleanly(home):
    async with bot(home) as cord:
        reply = await cord.say("!xwin NYY 2013 xyzzy")
        assert "85-77" in reply.embeds[0]["description"] and reply.allowed_mentions == {"parse": []}

        await cord.drop_connection()
        assert (await cord.say("!need 90 wins")).embeds and cord.resumes == 1
        cord.faults.extend([429, 502])
        assert (await cord.say("!luck nfl")).embeds

        assert (await cord.slash("history", team="Cubs")).files
        started = psutil.Process(cord.process.pid).children(recursive=True)
        cord.process.send_signal(signal.SIGTERM)
        assert await cord.process.wait() == 0
        await until(lambda: all(map(has_ended, started)))
        assert "permissions=274878024704" in cord.log and not cord.refused
        assert "fake.token" not in cord.log and "xyzzy" not in cord.log
        assert all(line[:4].isdigit() for line in cord.log.splitlines()), cord.log


def workers(cord, priority):
    """Those of the lane that runs at a priority, in the order that they started."""
    bot = psutil.Process(cord.process.pid)
    forked = [worker for child in bot.children() for worker in child.children()]
    niceness = min(bot.nice() + priority, Priority.BEHIND_EVERY_QUESTION)
    return sorted((worker for worker in forked if worker.nice() == niceness), key=lambda worker: worker.pid)


async def sent(cord, text, **where):
    """A message that the bot has taken up, as a task that ends with its reply."""
    reply = asyncio.create_task(cord.say(text, **where))
    await asyncio.sleep(0)
    await cord.say("!help", channel=9, user=99)  # messages are taken up in order
    return reply


async def test_a_job_that_hangs_and_dies_takes_no_other_with_it(home):
    async with bot(home) as cord:
        await cord.ready()
        stuck = workers(cord, Priority.BEHIND_SHORT_JOBS)[guild_id(0) % SLOW_READERS_AT_FIRST]
        stuck.suspend()
        doomed = asyncio.create_task(cord.slash("fit", league="mlb", years="2012"))
        await until(lambda: any(ask.ack for ask in cord._interactions.values()))  # it has been deferred
        queued = await sent(cord, "!history Cubs")
        assert "is ready" in said(await cord.say("!league new Pub", channel=1))
        assert (await cord.say("!history Mets", guild=1)).files
        assert not doomed.done() and not queued.done()

        stuck.kill()
        assert "cut short" in said(await doomed)
        assert (await queued).files


@pytest.mark.parametrize("whole_group", [False, True])
async def test_on_sigterm_every_stored_change_is_confirmed_and_no_new_one_is_taken(home, whole_group):
    async with bot(home) as cord:
        await cord.say("!league new Pub")
        writers = workers(cord, Priority.WITH_THE_BOT)
        for worker in writers:
            worker.suspend()
        under_way = await sent(cord, "!league score Owls 1 Cats 0")
        queued = await sent(cord, "!league score Owls 20 Cats 0", channel=1)

        process = psutil.Process(cord.process.pid)
        for each in [process, *(process.children(recursive=True) if whole_group else [])]:
            each.terminate()
        late = await sent(cord, "!league score Owls 300 Cats 0", channel=2)
        for worker in writers:
            worker.resume()

        assert "Entered Owls 1" in said(await under_way)
        assert all(["nothing was changed" in said(await reply) for reply in (queued, late)])
        assert await cord.process.wait() == 0
    assert Store(home).servers.db.execute("select home_score from games").fetchall() == [(1,)]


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


async def test_it_waits_out_an_outage_at_the_start_and_logs_in_once(home):
    cord = bot(home)
    cord.faults.extend([503])
    async with cord:
        assert "85-77" in said(await cord.say("!xwin NYY 2013"))
        assert "is ready" in said(await cord.say("!league new Pub"))
        assert "Trying again" in cord.log and cord.identifies == 1


@pytest.mark.parametrize("shards", [1, 4, 16])
def test_a_bot_restarted_in_a_loop_never_uses_much_over_half_of_a_days_logins(shards):
    remaining, seconds_left = 1000, 24 * 3600
    while (seconds_left := seconds_left - 1 - login_wait(1000, remaining, seconds_left, shards)) > 0:
        remaining -= shards
    assert 500 <= remaining < 600


async def test_a_send_that_is_retried_posts_once(home):
    async with bot(home) as cord:
        for line in ("!xwin NYY 2013", "!standings nba 2016 csv"):
            cord.lose_next_answer = True
            await cord.say(line)
            await until(lambda: cord.log.count("answered in") == 1 + ("csv" in line))  # noqa: B023
        assert cord.posts.empty()


async def test_unchanged_slash_commands_are_not_sent_again(home):
    async with bot(home) as first:
        assert first.registrations == 1
    second = bot(home)
    second.commands = first.commands
    async with second:
        assert second.registrations == 0


def is_syncing(cord):
    bots = {process.pid for process in cord.running}
    every_process = (process.info for process in psutil.process_iter(["ppid", "cmdline"]))  # skips any that ends
    return any(process["ppid"] in bots and "sync" in (process["cmdline"] or []) for process in every_process)


async def test_two_processes_share_the_servers_with_no_digest_or_sync_twice(home, tmp_path):
    from aiohttp import web
    from aiohttp.test_utils import TestServer

    from benchmarks.fakecord.wire import GUILD0

    store = Store(home)
    for server in (GUILD0, GUILD0 + (1 << 22)):
        with store.servers.server_transaction(server, revision=0, user=1) as transaction:
            digest = digests.Digest(server, server + 1, "mlb", 0, 9, "UTC", due=1)
            digests.save(transaction.db, digest, digests.Snapshot())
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
            await until(lambda: not is_syncing(cord))
            assert cord.posts.qsize() == 2 and cord.registrations == 1
            assert not digests.due(store.servers.db, datetime.now(UTC))
            assert len(asked) == len(set(asked))
