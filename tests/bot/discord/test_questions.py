"""The real bot, driven through simcord."""

from contextlib import AsyncExitStack
from datetime import timedelta

import discord
import pytest

from bot.discord import prefix
from bot.discord.connection import PERMISSIONS
from bot.engine import flood, lanes
from bot.engine.command import commands
from bot.engine.scheduler import SLOW_READERS
from core.professional import LEAGUES
from tests.bot.discord.chat import GAMES, say, words

pytestmark = pytest.mark.simcord(shard_count=1, settle_timeout=30)


async def test_prefix_mention_dm_and_slash_give_one_answer(cord):
    mention = f"<@{cord.env.bot.user.id}>"
    answers = [
        await say(cord.bob, cord.channel, f"{start} NYY 2013")
        for start in ("!xwin", "!XWIN", mention, f"{mention} xwin")
    ]
    await cord.bob.send_dm("xwin NYY 2013")
    answers.append(cord.bob.user.dm_channel.last_message)
    answers.append((await cord.bob.slash(cord.channel, "xwin", team="NYY", season="2013")).response)
    assert len(set(map(words, answers))) == 1 and "85-77" in words(answers[0])


async def test_a_mention_of_the_bots_role_counts_and_another_roles_does_not(cord):
    own, other = cord.guild.create_role("xwin"), cord.guild.create_role("fans")
    role = {"id": str(own.id), "name": "xwin", "managed": True, "tags": {"bot_id": str(cord.env.bot.user.id)}}
    cord.env.backend.emit("GUILD_ROLE_UPDATE", {"guild_id": str(cord.guild.id), "role": role})
    assert "85-77" in words(await say(cord.bob, cord.channel, f"{own.mention} NYY 2013"))
    assert not await say(cord.bob, cord.channel, f"{other.mention} NYY 2013")


async def test_a_system_message_is_no_command(cord):
    message = await cord.bob.send(cord.channel, "hello")
    message.content, message.type = "!xwin NYY 2013", discord.MessageType.thread_created
    assert prefix.exchange(cord.env.bot, message) is None
    message.type = discord.MessageType.reply
    assert prefix.exchange(cord.env.bot, message).request.text == "NYY 2013"


async def test_channels_and_roles_are_picked_and_a_voice_channel_is_one_of_them(cord):
    voice, scorers = cord.guild.create_voice_channel("lounge"), cord.guild.create_role("Scorers")
    for command, options, shown in [
        ("settings scorekeeper", {"role": scorers}, "Scorekeeper role: Scorers"),
        ("settings scorekeeper", {"remove": "none"}, "Scorekeeper role: none"),
        ("settings league", {"league": "nba", "channel": voice}, "In #lounge: NBA"),
        ("digest", {"league": "nba", "when": "friday", "channel": voice}, "NBA in #lounge: Fridays"),
        ("settings channels", {"channel": voice, "channels": "here"}, "Answers in: #general, #lounge"),
    ]:
        assert shown in words((await cord.ann.slash(cord.channel, command, **options)).response)
    assert "Celtics" in words(await say(cord.bob, voice, "!xwin boston 2008"))


async def test_it_ignores_bots_chat_and_other_bots_commands(cord):
    robot = cord.guild.add_member(cord.env.create_user("robot", bot=True))
    for member, text in ((cord.bob, "!play despacito"), (cord.bob, "xwin NYY"), (cord.bob, "!"), (robot, "!xwin NYY")):
        await member.send(cord.channel, text)
        assert cord.channel.last_message.content == text


async def test_every_command_is_a_slash_command_that_a_person_can_install(cord):
    assert set(cord.bob.available_commands(cord.channel)) == set(commands())
    registered = await cord.env.bot.http.get_global_commands(cord.env.bot.application_id)
    assert all(each["integration_types"] == [0, 1] and each["contexts"] == [0, 1, 2] for each in registered)
    assert PERMISSIONS.value == 274878024704


@pytest.mark.parametrize(
    ("typed", "first"), [("yank", "New York Yankees"), ("dubs 2016", "Golden State"), ("expo", "Montreal")]
)
async def test_a_suggestion_can_be_submitted(cord, typed, first):
    choice, *_ = await cord.bob.autocomplete(cord.channel, "xwin", "team", typed)
    assert choice["name"].startswith(first)
    for text in (choice["name"], choice["value"]):
        assert first in words((await cord.bob.slash(cord.channel, "xwin", team=text)).response)
    assert len(await cord.bob.autocomplete(cord.channel, "xwin", "team", "")) == 25


async def test_the_askers_button_edits_and_anyone_elses_is_private_even_after_a_restart(cord, start):
    message = await say(cord.ann, cord.channel, "!xwin NYY 2013")
    await cord.env.restart_bot(start())
    message = cord.channel.last_message
    copy = await cord.bob.click(message, label="< 2012")
    assert copy.ephemeral and "2012 New York" in words(copy.response)
    assert "2013 New York" in words(cord.channel.last_message)
    await cord.ann.click(message, label="2014 >")
    assert cord.channel.last_message.id == message.id and "2014 New York" in words(cord.channel.last_message)


async def test_a_chart_comes_with_alt_text_and_goes_when_a_button_replaces_it(cord):
    message = await say(cord.ann, cord.channel, "!history Cubs")
    assert "Line chart" in message.attachments[0].description
    await cord.ann.click(message, label="Best")
    assert not cord.channel.last_message.attachments


async def test_missing_permissions(cord):
    def without(**denied):
        overwrites = {cord.env.bot.user: discord.PermissionOverwrite(**denied)}
        return cord.guild.create_text_channel("limited", overwrites=overwrites)

    assert not await say(cord.bob, without(send_messages=False), "!xwin NYY 2013")
    plain = await say(cord.bob, without(embed_links=False, read_message_history=False), "!xwin NYY 2013")
    assert not plain.embeds and not plain.reference and "85-77" in plain.content
    chartless = await say(cord.bob, without(attach_files=False), "!history Cubs")
    assert not chartless.attachments and "Attach Files" in words(chartless)


async def test_who_may_change_a_league(cord):
    assert "Manage Server" in words(await say(cord.bob, cord.channel, "!league new Pub"))
    await say(cord.ann, cord.channel, "!league import Pub", attachments=[("games.csv", GAMES)])
    question = await say(cord.ann, cord.channel, "!league delete Pub")
    assert "Manage Server" in words((await cord.bob.click(question, label="Delete it")).response)

    cy = cord.guild.add_member(cord.env.create_user("cy"), roles=[cord.guild.create_role("Scorers")])
    await say(cord.ann, cord.channel, "!settings scorekeeper scorers")
    assert "Entered" in words((await cy.slash(cord.channel, "league score", scores="Owls 2 Sharks 1")).response)
    mistyped = await cy.slash(cord.channel, "league score", league="Pbu", scores="Owls 2 Sharks 0")
    assert "no league called" in words(mistyped.response)
    assert "Manage Server" in words(await say(cy, cord.channel, "!settings prefix ?"))
    assert "1-1" in words(await say(cord.bob, cord.channel, "!xwin sharks"))


async def test_a_league_shows_nowhere_but_its_server(cord):
    await cord.ann.slash(cord.channel, "league import", name="Pub", file=("games.csv", GAMES))
    await say(cord.ann, cord.channel, "!favorite owls")
    assert await cord.ann.autocomplete(cord.channel, "xwin", "team", "owl")
    buttons = (await say(cord.ann, cord.channel, "!xwin owls")).components[0].children

    elsewhere = cord.env.create_guild("Other", owner=cord.ann.user)
    channel, ann = elsewhere.create_text_channel("general"), elsewhere.add_member(cord.ann.user)
    assert not await ann.autocomplete(channel, "xwin", "team", "owl")
    assert len(await ann.autocomplete(channel, "standings", "league", "")) == len(LEAGUES)
    lines = ["xwin", "xwin owls", "standings l1", "league export l1", "league delete l1 confirm", "league list"]
    for line in [*lines, *(button.custom_id.partition(" ")[2] for button in buttons)]:
        assert not {"Pub", "Sharks", "0-1"} & set(words(await say(ann, channel, f"!{line}")).split())
    await cord.ann.send_dm("!xwin owls")
    assert "Pub" not in words(cord.ann.user.dm_channel.last_message)


async def test_prefix_channels_and_threads(cord):
    other = cord.guild.create_text_channel("other")
    for line in ("!settings league nfl here", "!settings channels here", "!settings prefix ?"):
        assert "Saved" in words(await say(cord.ann, cord.channel, line))
    assert not await say(cord.bob, cord.channel, "!xwin NYY")
    assert "`?xwin NYY 2013`" in words(await say(cord.bob, cord.channel, "?help"))
    assert not await say(cord.bob, other, "?xwin NYY")
    assert (await cord.bob.slash(other, "xwin", team="NYY")).ephemeral
    assert "Prefix: ?" in words(await say(cord.bob, other, "?settings"))
    await cord.env.bot.get_channel(cord.channel.id).create_thread(
        name="game day", type=discord.ChannelType.public_thread
    )
    (thread,) = cord.channel.threads
    assert "New York Giants" in words(await say(cord.bob, thread, "?xwin giants 2012"))


async def test_a_digest_is_posted_once_and_a_deleted_channel_stops_only_its_own(cord, start, clock):
    doomed = cord.guild.create_text_channel("doomed")
    for line in (
        "!league new Pub",
        "!digest pub monday",
        f"!digest pub monday {doomed.mention}",
        "!league score A 1 B 0",
    ):
        await say(cord.ann, cord.channel, line)
    cord.env.backend.delete_channel(doomed.id)
    clock.now += timedelta(days=3)
    await cord.env.advance_time(61)
    await cord.env.restart_bot(start())
    await cord.env.advance_time(61)
    assert sum("This week" in words(message) for message in cord.channel.history() if message.embeds) == 1
    assert "has 1 digest" in words(await say(cord.ann, cord.channel, "!digest"))


async def test_a_flood_gets_one_polite_message_and_slows_nobody_else(cord, monkeypatch):
    monkeypatch.setattr(flood, "BURST", 3)
    monkeypatch.setattr(flood, "SECONDS_EACH", 1000)
    replies = [await say(cord.bob, cord.channel, "!xwin NYY") for _ in range(6)]
    assert [reply and "a lot of questions" in words(reply) for reply in replies] == [False] * 3 + [True, None, None]
    assert "Yankees" in words(await say(cord.ann, cord.channel, "!xwin NYY"))


async def test_a_large_league_gets_the_same_answer_from_a_worker(cord, monkeypatch):
    await say(cord.ann, cord.channel, "!league import Pub", attachments=[("games.csv", GAMES)])
    at_once = words(await say(cord.bob, cord.channel, "!xwin owls"))
    monkeypatch.setattr("bot.engine.state.QUICK_BYTES", 0)
    assert "0-1" in at_once and words(await say(cord.bob, cord.channel, "!xwin owls")) == at_once


async def test_a_servers_full_queue_holds_up_neither_its_scores_nor_another_server(cord, monkeypatch):
    monkeypatch.setattr(lanes, "MOST_EACH_SERVER", 1)
    elsewhere = cord.env.create_guild("Other", owner=cord.ann.user)
    channel, ann = elsewhere.create_text_channel("general"), elsewhere.add_member(cord.ann.user)
    async with cord.env.bot.scheduler.fast_lane.turn(cord.guild.id, user=0):
        assert "busy" in words(await say(cord.bob, cord.channel, "!history Cubs"))
        assert "is ready" in words(await say(cord.ann, cord.channel, "!league new Pub"))
        assert (await say(ann, channel, "!history Cubs")).attachments


async def test_a_bot_that_cannot_keep_up_says_so_and_still_takes_changes_and_lookups(cord, monkeypatch):
    monkeypatch.setattr(lanes, "MOST_IN_ALL", 1)
    scheduler = cord.env.bot.scheduler
    async with scheduler.fast_lane.turn(cord.guild.id, user=0), scheduler.changes.turn(server=7, user=0):
        assert "than I can keep up with" in words(await say(cord.bob, cord.channel, "!history Cubs"))
        assert "is ready" in words(await say(cord.ann, cord.channel, "!league new Pub"))
        assert "85-77" in words(await say(cord.bob, cord.channel, "!xwin NYY 2013"))
    async with scheduler.fast_lane.turn(server=7, user=0):  # another server's job
        assert (await say(cord.bob, cord.channel, "!history Cubs")).attachments


async def test_a_slow_lane_that_is_full_holds_up_no_text_answer(cord):
    await say(cord.ann, cord.channel, "!league import Pub", attachments=[("games.csv", GAMES)])
    async with AsyncExitStack() as others:
        for server in range(SLOW_READERS):
            await others.enter_async_context(cord.env.bot.scheduler.slow_lane.worker(server))
        assert "Owls" in words(await say(cord.bob, cord.channel, "!recap pub"))


async def test_a_button_from_the_first_release_changes_nothing(cord):
    await say(cord.ann, cord.channel, "!league import Pub", attachments=[("games.csv", GAMES)])
    old = discord.ui.View()
    old.add_item(discord.ui.Button(label="Erase it all", custom_id=f"{cord.ann.id:x} settings erase confirm"))
    await cord.env.bot.get_channel(cord.channel.id).send("Erase?", view=old)
    assert "did nothing" in words((await cord.ann.click(cord.channel.last_message, label="Erase it all")).response)
    assert "0-1" in words(await say(cord.bob, cord.channel, "!xwin owls"))


async def test_a_slash_imports_hint_is_never_part_of_the_name(cord):
    for hints in ("runs", "fantasy"):
        await cord.ann.slash(cord.channel, "league import", name="Office", file=("games.csv", GAMES), hints=hints)
    assert "has 1 league.\nOffice: 2027, fantasy" in words(await say(cord.ann, cord.channel, "!league list"))


async def test_an_import_is_settled_by_menu_or_by_a_slash_command_with_no_file(cord):
    unsure = ("games.csv", b"Home,Away,Alpha,Omega\nOwls,Jets,2,1\n")
    question = await say(cord.ann, cord.channel, "!league import Pub", attachments=[unsure])
    for column in (2, 3):
        menu = question.components[0].children[0]
        await cord.ann.select(question, [menu.options[column].value], custom_id=menu.custom_id)
        question = cord.channel.last_message
    assert "1-0" in words(await say(cord.bob, cord.channel, "!xwin owls"))
    await cord.ann.slash(cord.channel, "league import", name="Pub", file=unsure)
    await cord.ann.slash(cord.channel, "league import", name="Pub", hints="homescore=4 awayscore=3")
    assert "0-1" in words(await say(cord.bob, cord.channel, "!xwin owls"))


async def test_an_imports_menu_outlasts_another_persons_question_but_not_its_file(cord):
    cy = cord.guild.add_member(cord.env.create_user("cy"), roles=[cord.guild.create_role("Scorers")])
    await say(cord.ann, cord.channel, "!settings scorekeeper scorers")
    unsure = ("games.csv", b"Home,Away,Alpha,Omega\nOwls,Jets,2,1\n")
    question = await say(cord.ann, cord.channel, "!league import Pub homescore=3", attachments=[unsure])
    await say(cy, cord.channel, "!league import Office", attachments=[unsure])
    menu = question.components[0].children[0]
    meddling = await cy.select(question, [menu.options[3].value], custom_id=menu.custom_id)
    assert "someone else's" in words(meddling.response)
    await cord.ann.select(question, [menu.options[3].value], custom_id=menu.custom_id)
    assert "kept for Office only" in words(await say(cy, cord.channel, "!league import Pub homescore=4 awayscore=3"))
    assert "Attach a file" in words(await say(cord.ann, cord.channel, "!league import Pub"))
    assert "1-0" in words(await say(cord.bob, cord.channel, "!xwin owls"))


async def test_an_error_from_discord_stops_nothing(cord):
    cord.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert not await say(cord.bob, cord.channel, "!xwin NYY")
    assert await say(cord.bob, cord.channel, "!xwin NYY")


async def test_after_a_mention_a_prefix_of_letters_takes_none_from_the_question(cord):
    await say(cord.ann, cord.channel, "!settings prefix n")
    for question in ("nyy 2013", "nxwin NYY 2013", "!xwin NYY 2013"):
        assert "85-77" in words(await say(cord.bob, cord.channel, f"<@{cord.env.bot.user.id}> {question}"))
