"""Posts after a team's games, as Discord sees them."""

import asyncio
import sys
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock

import numpy as np
import pytest

from benchmarks.fakecord.wire import GUILD0
from bot.commands.digest import news
from bot.discord import posting
from bot.discord.posting import Poster
from bot.engine import ready
from data.servers import team_digests
from data.servers.team_digests import TeamDigest
from data.store import Store
from tests.bot.discord.chat import say, words
from tests.bot.discord.test_process import bot, until
from tests.bot.packers import after_week, football, publish

pytestmark = pytest.mark.simcord(shard_count=1, settle_timeout=30)


def posted(channel):
    return [words(message) for message in channel.history() if message.embeds and "After the game" in words(message)]


async def test_a_game_is_posted_once_and_a_deleted_channel_stops_only_its_own(cord, start, clock, home):
    store, doomed = Store(home), cord.guild.create_text_channel("doomed")
    publish(store, football(store, 3))
    assert "Manage Server" in words(await say(cord.bob, cord.channel, "!digest packers"))
    await say(cord.ann, cord.channel, "!digest packers")
    await cord.ann.slash(cord.channel, "digest", team="Green Bay Packers nfl", channel=doomed)
    assert "has 2 digests" in words(await say(cord.ann, cord.channel, "!digest"))
    cord.env.backend.delete_channel(doomed.id)

    clock.now = after_week(4)
    publish(store, football(store, 4))
    await cord.env.advance_time(61)
    assert len(posted(cord.channel)) == 1
    await cord.env.restart_bot(start())
    await cord.env.advance_time(61)
    [post] = posted(cord.channel)
    assert "Green Bay Packers" in post and "October 1, 2026" in post
    assert "has 1 digest" in words(await say(cord.ann, cord.channel, "!digest"))


async def test_a_server_leagues_team_gets_its_post_and_a_manager_sets_the_servers_team(cord):
    for line in ("!league new Pub", "!league score Owls 1 Cats 0", "!digest owls"):
        await say(cord.ann, cord.channel, line)
    await cord.env.advance_time(61)
    await say(cord.ann, cord.channel, "!league score Owls 5 Bees 2")
    await cord.env.advance_time(61)
    assert ["Owls beat Bees 5-2" in post for post in posted(cord.channel)] == [True]

    assert "Manage Server" in words(await say(cord.bob, cord.channel, "!settings team owls"))
    [choice] = await cord.ann.autocomplete(cord.channel, "settings team", "team", "owl")
    await cord.ann.slash(cord.channel, "settings team", team=choice["value"])
    assert "Owls" in words(await say(cord.bob, cord.channel, "!xwin"))


async def test_posts_keep_to_half_of_discords_limit_on_requests(cord, monkeypatch):
    for line in ("!league new Pub", "!league score Owls 1 Cats 0", "!digest owls", "!digest cats"):
        await say(cord.ann, cord.channel, line)
    await say(cord.ann, cord.channel, "!league score Owls 5 Cats 2")
    pauses = AsyncMock()
    monkeypatch.setattr(posting, "asyncio", SimpleNamespace(Lock=asyncio.Lock, sleep=pauses))
    await Poster(cord.env.bot).post_after_games()
    assert len(posted(cord.channel)) == 2
    assert sum(call.args[0] for call in pauses.await_args_list) >= 2 / 25


async def test_with_nothing_new_the_check_asks_no_worker_and_does_little(cord, home):
    store, running = Store(home), cord.env.bot
    with store.servers.transaction() as transaction:
        for server in range(1, 2501):
            transaction.db.execute("insert into servers (id) values (?)", [server])
            team_digests.start(transaction.db, TeamDigest(server, server, "nfl", "GB"), [])
    await say(cord.ann, cord.channel, "!digest packers")
    poster = Poster(running)
    await poster.post_after_games()

    calls = []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        await poster.post_after_games()
    finally:
        sys.setprofile(None)
    assert "change" not in calls and len(calls) < 4 * 2500


def test_servers_that_follow_one_team_share_one_post(home):
    store = Store(home)
    publish(store, football(store, 4))
    with store.servers.transaction() as transaction:
        for server in range(1, 101):
            transaction.db.execute("insert into servers (id) values (?)", [server])
            team_digests.start(transaction.db, TeamDigest(server, server, "nfl", "GB" if server % 2 else "CHI"), [])
    made = news.ready_posts("nfl", range(1, 100), after_week(4), store)
    assert len(made) == 99 and len({id(post.reply) for post in made}) == 2


async def test_two_processes_send_each_servers_post_once(home):
    store, servers = Store(home), (GUILD0, GUILD0 + (1 << 22))
    games = football(store, 4)
    games.rows["day"] += np.timedelta64(datetime.now(UTC) - timedelta(days=1) - after_week(4, days=0), "D")
    publish(store, games)
    for server in servers:
        with store.servers.server_transaction(server, revision=0, user=1) as transaction:
            team_digests.start(transaction.db, TeamDigest(server, server + 1, "nfl", "GB"), [])
    shards = [{"XWIN_SHARDS": "0"}, {"XWIN_SHARDS": "1"}]
    async with bot(home, {"XWIN_SHARD_COUNT": "2"}, shards=2, guilds=2, processes=shards) as cord:
        await until(lambda: cord.log.count("Posted the digest") == 2)
        assert cord.posts.qsize() == 2
    assert not news.ready_posts("nfl", servers, datetime.now(UTC), store)


async def test_the_race_is_got_ready_again_after_any_sync(cord, home):
    store = Store(home)
    publish(store, football(store, 4))
    await cord.env.bot.scheduler.keep_warm()
    assert 2026 in ready.kept[cord.env.bot.store.warm["nfl"]].by_year
