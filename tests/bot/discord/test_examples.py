"""Every example that the bot prints works as printed, where the prefix is / too."""

import re
from pathlib import Path

import pytest

from bot.discord import slash
from bot.discord.examples import as_slash
from bot.discord.message import Surface, payload
from bot.engine.command import commands, find

SOURCE = "".join(path.read_text() for path in (Path(__file__).parents[3] / "bot").rglob("*.py"))
IN_MESSAGES = re.findall(r"`!(\w[^`{\n]*)`", SOURCE)
EXAMPLES = sorted({*IN_MESSAGES, *(example for command in commands().values() for example in command.examples)})


def as_discord_sends(typed):
    """Discord takes only a registered command's full name, and then only text that follows a field's name."""
    entry, data = {"options": slash.definitions()}, {}
    node, words = data, typed.split()
    while any(option["type"] == slash.SUBCOMMAND for option in entry["options"]):
        name = words.pop(0)
        entry = next(option for option in entry["options"] if option["name"] == name)
        node["options"] = [{"name": name, "type": slash.SUBCOMMAND}]
        node = node["options"][0]
    text_fields = [option["name"] for option in entry["options"] if option["type"] == 3]
    dropped, *fields = re.split(rf"(?:^| )({'|'.join(text_fields) or '$^'}):", " ".join(words))
    assert not dropped
    node["options"] = [{"name": n, "type": 3, "value": v} for n, v in zip(fields[::2], fields[1::2], strict=True)]
    required = {option["name"] for option in entry["options"] if option["required"] and option["type"] == 3}
    assert not words or required <= set(fields[::2])
    return data["options"][0]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_means_the_same_as_a_slash_command(example):
    by_prefix, by_slash = find(example), slash.read(as_discord_sends(as_slash(example))).line
    assert by_slash.command is by_prefix.command
    assert re.sub("[«»]", "", by_slash.text) in (by_prefix.text, f"{by_prefix.text} games")


def test_help_is_respelled_for_a_slash_and_for_another_prefix(fan):
    def shown(line, prefix):
        return str(payload(fan.answer(line), Surface(1, prefix)))

    assert "`/xwin team:NYY 2013`" in shown("help", "/") and "`?xwin NYY 2013`" in shown("help", "?")
    assert "`/compare first:NYY 2013 second:BOS 2013`" in shown("help compare", "/")
    assert "`/settings show`" in shown("help server", "/")
    assert "`!" not in shown("help", "/")


def test_the_answer_to_a_question_about_a_file_works_as_printed(keeper):
    question = keeper("league import Pub Quiz", b"Sharks,Jets,1,5,3,9\nOwls,Cats,2,4,4,7\n")
    example = re.search(r"`!(league import .*?)`", " ".join(question.notes))[1]
    command, text = slash.read(as_discord_sends(as_slash(example))).line
    assert command.name == "league import" and re.fullmatch(r"«Pub Quiz»( \w+=N)+", text)
