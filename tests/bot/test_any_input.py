"""Whatever is typed gets a reply that Discord would take. XWIN_FUZZ sets how many inputs are tried."""

import logging
import os
import random
import re

import pytest

from benchmarks.fakecord.limits import validate
from benchmarks.world import league_file
from bot import terminal
from bot.discord import slash
from bot.discord.message import Surface, payload
from bot.engine.command import commands
from bot.engine.dispatch import SORRY
from bot.log import OneLine
from bot.replies.reply import WIDTH

WORDS = """
    NYY yankees sox giants NY was no as ten browns senators oilers spiders lakers chiefs Babobu Babodu Owls Ann
    Zero Pub Office Tiny Empty mlb nfl nba AL east nfc west l1 l2 mlb:NYY l1:abc me all vs and to since last
    this next year season games wins week page after through scored allowed more fewer csv playoffs by luck
    expected July may dec anyway confirm here none off preview forfeit beat monday 9am eastern fantasy runs
    @everyone <@1> <#1> ` ``` ** || $ \\ % ' ; , 🦈 İ ß ½ ٣ ² \u202e \0 0 1 2 5 17 81 90 162 999 1871 1899 1994
    2013 2024 2025 2026 2027 9999 99999999999 '13 90s .600 1.000 0% 55% 0.0 +50 -20 -0 1e9 0-0 1-0 45-37 9-7-1
    0-0-1 15-16 15/16 2015-16 1998-2012 2026-06-01 2024-02-30 0000-01-01 9999-12-31 7/14/13 650 671 0 0 8,108
    101.4
""".split()  # noqa: SIM905


def sendable(reply, surface):
    validate(message := payload(reply, surface))
    assert reply.table is None or max(map(len, reply.table.lines())) <= WIDTH
    return message.get("content") or "{title}\n{description}".format_map({"title": ""} | message["embeds"][0])


def generated(rng):
    command = rng.choice(list(commands().values()))
    words = rng.choice(command.examples).split()[command.name.count(" ") + 1 :] if rng.random() < 0.6 else []
    for _ in range(rng.choice([1, 1, 2, 2, 3, 5, 9])):
        at = rng.randint(0, len(words))
        odd = "".join(chr(rng.randrange(1, rng.choice([128, 0x3000]))) for _ in range(rng.choice([1, 5, 300])))
        words[at : at + rng.randint(0, 1)] = [odd if rng.random() < 0.05 else rng.choice(WORDS)]
    return f"{command.name} {rng.choice([' ', ' ', ' ', ' ', chr(10), '']).join(words)}"


def test_generated_questions(follower, keeper, caplog):
    follower.store.public.db.conn.backup(keeper.store.public.db.conn)
    keeper.store.public.open()
    rng, answered, crashed = random.Random(1), 0, []
    for number in range(count := int(os.environ.get("XWIN_FUZZ", 3000))):
        if number % 300 == 0:
            keeper.answer("settings erase confirm")
            keeper.answer("league import Pub", league_file(teams=6, games=120, seasons=4, seed=number))
            keeper.answer("league import Office fantasy", b"Team,W,L,PF,PA\nAnn,3,1,400.5,380\nOwls,1,3,380,400.5\n")
            for line in ("new Tiny", "score tiny Zero 0 Nil 0; Nil forfeit to Byes", "new Empty"):
                keeper.answer(f"league {line}")
        reply = keeper(line := generated(rng))
        for each in (
            reply,
            *(keeper(button.command) for button in rng.sample(reply.buttons, min(1, len(reply.buttons)))),
        ):
            crashed += [line] if each.headline == SORRY else []
            sendable(each, Surface(2**63, embeds=number % 2))
            terminal.as_json(each, [])
        answered += reply.ok
    assert crashed == [], caplog.text
    assert answered > count / 10


@pytest.mark.parametrize("embeds", [True, False])
def test_names_stay_text(keeper, embeds):
    names = ["@everyone", "<@123> <#5>", "**a** ||b|| `c", "[x](https://evil.test)", "discord.gg/abc", "```", "# big"]
    keeper.answer("league new Pub")
    for name in names:
        replies = [
            keeper.answer(f"league score Owls 1 x {name} x 0 anyway"),
            keeper.answer("standings pub"),
            keeper(f"xwin q{name}"),
        ]
        for text in (sendable(reply, Surface(1, embeds=embeds)) for reply in replies):
            assert text.count("```") in (0, 2)
            outside = re.sub(r"(?s)\\.|```.*?```|`[^`\n]+`", "", text)
            outside = re.sub(r"(?m)^\*\*(.*)\*\*$", r"\1", outside)  # the title and the headline are bold
            assert not re.search(r"@\w|[<*|`\[]|://|\.gg/", outside), text


def test_the_slash_commands_fit_discords_rules():
    validate({"commands": slash.definitions()})
    for command in commands().values():
        assert all(
            re.fullmatch(r"[a-z]{1,32}", option.name) and len(option.description) <= 100 for option in command.options
        )


def test_a_log_line_holds_no_token_and_no_exceptions_words():
    try:
        raise ValueError("what somebody typed")
    except ValueError as error:
        record = logging.makeLogRecord({"msg": "bad\nse.cret", "exc_info": (ValueError, error, error.__traceback__)})
    line = OneLine("se.cret").format(record)
    assert "ValueError" in line and not re.search(r"\n|se\.cret|somebody", line)
