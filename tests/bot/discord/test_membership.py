"""Joining a server, being removed from one, and being used in one without joining it."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot import terminal
from bot.engine.command import find
from bot.engine.dispatch import answer
from bot.engine.request import Request, Rights
from bot.engine.state import ServerState
from tests.bot.discord.chat import GAMES, say, words
from tests.conftest import NOW

simcord = pytest.mark.simcord(shard_count=1, settle_timeout=30)


def leagues(cord):
    return [league.name for league in cord.env.bot.store.server(cord.guild.id).leagues]


async def gateway_says(cord, event, data):
    cord.env.backend.emit(event, data)
    await cord.env.settle()


async def after(cord, clock, **time):
    clock.now += timedelta(**time)
    await cord.env.advance_time(61)


@pytest.fixture
async def pub(cord):
    await say(cord.ann, cord.channel, "!league import Pub", attachments=[("games.csv", GAMES)])
    return cord


@simcord
async def test_it_posts_one_welcome_with_three_things_that_work(cord):
    cord.guild.create_text_channel("second")
    await cord.env.settle()
    cord.env.bot.dispatch("guild_join", cord.env.bot.get_guild(cord.guild.id))
    await cord.env.settle()
    (welcome,) = [message for channel in cord.guild.channels.values() for message in channel.history()]
    examples = re.findall("`(.*)`", welcome.embeds[0].description)
    assert len(examples) == 3
    for example in examples:
        assert (await say(cord.ann, cord.channel, example)).embeds[0].title


@simcord
async def test_a_servers_data_is_erased_thirty_days_after_removal(pub, clock, home):
    await gateway_says(pub, "GUILD_DELETE", {"id": str(pub.guild.id)})
    await after(pub, clock, days=29, hours=23)
    assert leagues(pub) == ["Pub"]
    await after(pub, clock, hours=1)
    assert leagues(pub) == []
    assert not any(b"Sharks" in path.read_bytes() for path in home.glob("servers.db*"))


@simcord
async def test_an_outage_starts_no_clock(pub, clock):
    await gateway_says(pub, "GUILD_DELETE", {"id": str(pub.guild.id), "unavailable": True})
    await after(pub, clock, days=90)
    assert leagues(pub) == ["Pub"]


@simcord
async def test_absence_from_the_list_of_servers_starts_no_clock(cord, clock):
    store = cord.env.bot.store
    assert terminal.ask(store, "league new Pub").ok  # the terminal's server is one that Discord never lists
    for _ in range(2):
        await after(cord, clock, days=90)
    assert len(store.server(terminal.HERE).leagues) == 1


@simcord
async def test_coming_back_cancels_it_even_while_the_bot_was_offline(pub, clock, start):
    await gateway_says(pub, "GUILD_DELETE", {"id": str(pub.guild.id)})
    clock.now += timedelta(days=40)
    await pub.env.restart_bot(start())
    await after(pub, clock, days=1)
    assert leagues(pub) == ["Pub"]
    assert pub.env.bot.store.servers.db.execute("select removed_at from servers").fetchall() == [(None,)]


@simcord
async def test_a_league_that_is_still_kept_through_somebodys_own_install_is_not_erased(pub, clock):
    await gateway_says(pub, "GUILD_DELETE", {"id": str(pub.guild.id)})
    await after(pub, clock, days=20)
    assert "Entered" in words((await pub.ann.slash(pub.channel, "league score", scores="Owls 2 Sharks 1")).response)
    assert "not a member" in words((await pub.ann.slash(pub.channel, "settings prefix", prefix="?")).response)
    await after(pub, clock, days=20)
    assert leagues(pub) == ["Pub"]
    await after(pub, clock, days=10)
    assert leagues(pub) == []


@pytest.mark.parametrize(
    "line", ["settings prefix ?", "settings scorekeeper <@&5>", "settings channels <#5>", "digest nfl"]
)
def test_a_setting_that_takes_membership_says_so(keeper, line):
    command, text = find(line)
    request = Request(command.name, text, NOW, 1, 1, (1,), Rights(manager=True, bot_is_member=False))
    assert "not a member" in answer(ServerState(keeper.store, 1), request).headline
    assert keeper.store.server(1).revision == 0


@simcord
async def test_what_was_deleted_while_somebody_was_reading_leaves_the_files_within_a_minute(pub, clock, home):
    with closing(sqlite3.connect(home / "servers.db")) as reader:
        reader.execute("begin")
        reader.execute("select * from teams").fetchall()
        assert "Deleted" in words(await say(pub.ann, pub.channel, "!league delete Pub confirm"))
    await after(pub, clock, minutes=1)
    assert not any(b"Sharks" in path.read_bytes() for path in home.glob("servers.db*"))
