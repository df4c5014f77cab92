"""The manual says what the bot does."""

import re
from pathlib import Path

import pytest

from bot.engine import command
from bot.engine.command import commands, find

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", commands())
def test_every_command_is_in_the_manual_and_in_help(fan, name):
    declared = commands()[name]
    assert f"`!{declared.examples[0]}`" in page("docs/commands.md") and declared.summary in page("docs/commands.md")
    assert f"`!{declared.examples[0]}`" in fan.text(f"help {declared.section}")
    assert declared.details and declared.details in fan.text(f"help {name}")


def test_every_example_works(follower, keeper, sleeper):
    sleeper.season(2026)
    follower.store.public.db.conn.backup(keeper.store.public.db.conn)
    keeper.store.public.open()
    for declared in commands().values():
        for example in declared.examples:
            keeper.answer("settings erase confirm")
            if declared.section == "league" and declared.name != "league new":
                keeper.answer("league new Tuesday Softball")
                keeper.answer("league score 2026-05-01: Sharks 1 Jets 0; Jets 2 Owls 1")
            if declared.name == "swap":
                keeper.answer("league import Office fantasy", b"Home,Away,Home Score,Away Score\nAnn,Bob,99.5,80\n")
            if declared.name in ("league refresh", "league unlink"):
                keeper.answer(commands()["league link"].examples[0])
            if declared.name == "league redo":
                keeper.answer("league undo")
            reply = keeper(example, b"Home,Away,Home Score,Away Score\nA,B,1,0\n")
            assert reply.ok or "can't be undone" in reply.headline, (example, reply.headline)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_pages_name_real_commands_and_link_to_real_files(path):
    text = path.read_text(encoding="utf-8")
    assert [line for line in re.findall(r"`!(\w[^`]*)`", text) if not find(line)] == []
    assert [link for link in re.findall(r"\]\((?!http)([^)#]+)", text) if not (path.parent / link).exists()] == []


def test_the_readmes_answers_are_real(historian):
    shown = re.findall(r"^\| `!([^`]+)` \| (.+\.) \|$", page("README.md"), re.MULTILINE)
    assert len(shown) == 4
    assert shown == [(question, historian.answer(question).headline) for question, _ in shown]


def test_the_method_shows_what_paper_prints(fan):
    reply = fan.answer("paper")
    assert all(text in page("docs/method.md") for text in ("\n".join(reply.table.lines()), *reply.notes))


def test_the_example_of_a_new_command_works(fan, monkeypatch):
    monkeypatch.setattr(command, "_declared", commands().copy())
    monkeypatch.setattr(command, "_spellings", command._spellings.copy())
    exec(re.search(r"```python\n(.*?)```", page("docs/code.md"), re.DOTALL)[1], {})
    assert fan.answer("margin yanks 2013").headline == "-0.13 a game."
