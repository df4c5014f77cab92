import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.engine.command import commands
from bot.engine.worker import PRELOADED


@pytest.fixture
def xwin(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XWIN_HOME", str(home))
    return lambda *arguments, **more: CliRunner().invoke(main, arguments, catch_exceptions=False, **more)


def test_ask_exits_0_for_an_answer_and_1_for_a_refusal_or_a_question(xwin):
    questions = ("!xwin NYY 2013", "xwin NYY 2013", "xwin NYY 2031", "xwin sox", "nonsense")
    assert [xwin("ask", question).exit_code for question in questions] == [0, 0, 1, 1, 1]
    assert "(+7.7)" in xwin("ask", "whatif", "NYY", "2013", "+50", "-20").output


def test_json_lists_every_team_unrounded(xwin):
    rows = json.loads(xwin("ask", "--json", "standings mlb 2013").output)["rows"]
    yankees = next(row for row in rows if row["team"] == "NYY")
    assert len(rows) == 30 and yankees["pythagorean_pct"] == pytest.approx(650**2 / (650**2 + 671**2), abs=1e-12)
    assert yankees.keys() >= {"name", "season", "wins", "losses", "ties", "scored", "allowed", "linear_pct"}


def test_files_in_and_out(xwin, tmp_path):
    (tmp_path / "in.csv").write_text("Home,Away,Home Score,Away Score\nOwls,Cats,5,3\n")
    assert xwin("ask", "!league import Pub", "--file", "in.csv").exit_code == 0
    (tmp_path / "pub.csv").write_text("mine")
    for question in ("league export", "history Owls"):
        xwin("ask", question, "--out", ".")
    assert (tmp_path / "pub.csv").read_text() == "mine"
    assert "Owls" in (tmp_path / "pub-2.csv").read_text() and list(tmp_path.glob("owls*.png"))


def test_chat_suggests_presses_buttons_and_ends_quietly(xwin):
    result = xwin("chat", input="!xwin NYY 2013\n\n2\n86 mets\n")
    assert result.exit_code == 0
    assert all(text in result.output for text in ("!need 90 wins", "2014 New York Yankees", "1986 New York Mets"))


def test_run_without_a_token(xwin):
    result = xwin("run")
    assert result.exit_code == 1 and len(result.output.splitlines()) == 1 and "DISCORD_TOKEN" in result.output
    assert "85-77" in xwin("run", "--or-chat", input="xwin NYY 2013\n").output


def test_dotenv_is_read(xwin, tmp_path, monkeypatch):
    monkeypatch.delenv("XWIN_HOME")
    (tmp_path / ".env").write_text("XWIN_HOME=elsewhere\n")
    xwin("ask", "about")
    assert (tmp_path / "elsewhere/public.db").exists()


@pytest.mark.parametrize(("count", "shards"), [("", "0"), ("2", "1-2"), ("two", ""), ("4", "3-1")])
def test_bad_shard_settings(xwin, count, shards):
    assert "XWIN_SHARD_COUNT" in xwin("run", env={"XWIN_SHARD_COUNT": count, "XWIN_SHARDS": shards}).output


def test_a_backup_restores(xwin, home, tmp_path):
    for line in ("league new Pub", "league score Owls 5 Cats 3"):
        xwin("ask", line)
    (tmp_path / "new").mkdir()
    assert xwin("backup", "new/servers.db").exit_code == 0
    assert xwin("backup", "new/servers.db").exit_code == 1
    assert "1-0" in xwin("ask", "xwin owls", env={"XWIN_HOME": "new"}).output


def test_sync_from_a_mirror(xwin, tmp_path):
    assert xwin("sync", "--from", str(tmp_path)).exit_code == 0
    assert "neither a folder" in xwin("sync", "--from", "nowhere").output


def test_a_lookup_imports_nothing_slow(home):
    script = "import atexit, sys; from bot import cli; atexit.register(lambda: print(*sys.modules)); cli.main()"
    command = [sys.executable, "-c", script, "ask", "xwin NYY 2013"]
    environment = os.environ | {"XWIN_HOME": str(home)}
    loaded = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.split()
    slow = {"discord", "matplotlib", "aiohttp", "scipy", "rapidfuzz", "pandas", "bot.commands.fit"}
    assert "bot.commands.xwin" in loaded and not slow & set(loaded)


def test_the_bot_and_its_workers_do_without_pandas():
    modules = ", ".join([*PRELOADED, "bot.discord.process"])
    script = f"import sys, {modules}; bot.engine.command.commands(); sys.exit('pandas' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_second_word_is_never_missed_for_want_of_an_import():
    """If a command's first word names a file, and is a command too, the search may end before all are imported."""
    homes = {
        spelling: each.handler.__module__.split(".")[2]
        for each in commands().values()
        for spelling in (each.name, *each.aliases, *each.openers)
    }
    for spelling, home in homes.items():
        first = spelling.split()[0]
        if first in homes and first in homes.values():
            assert home in (first, homes[first]), spelling


@pytest.mark.parametrize("content", ["XWIN_SYNC=off\n".encode("utf-16"), b"XWIN_EXTRA=\xff\n", b"XWIN_EXTRA=a\x00b\n"])
def test_an_env_file_that_cannot_be_read_gets_one_line(xwin, tmp_path, content):
    (tmp_path / ".env").write_bytes(content)
    result = xwin("ask", "xwin NYY 2013")
    assert result.exit_code == 1
    assert result.output == "Error: .env can't be read as text. Save it as UTF-8, with a NAME=value on each line.\n"
