"""The server store through faults, and what it costs to write to."""

import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.world import league_file
from bot.engine.jobs import purge_abandoned
from data.servers import deletion
from data.servers.changes import Change


def reopened(keeper):
    return type(keeper)(keeper.home)


def close(keeper):
    keeper.store.servers.db.close()
    keeper.store.public.db.close()


def scribble(path, start):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * (path.stat().st_size - start))


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_server_store_is_left_alone_and_lookups_go_on(keeper, start):
    keeper.answer("league new Pub")
    close(keeper)
    scribble(path := keeper.home / "servers.db", start)
    before, keeper = path.read_bytes(), reopened(keeper)
    assert "85-77" in (text := keeper.text("xwin NYY 2013")) and "xwin backup" in text
    assert "xwin backup" in keeper.refusal("league new Other")
    assert path.read_bytes() == before


def test_a_store_from_a_newer_release_is_refused_untouched(keeper):
    keeper.answer("league new Pub")
    keeper.store.servers.db.table("_sqlite_migrations").insert(
        {"migration_set": "servers", "name": "later", "applied_at": ""}
    )
    close(keeper)
    before = (path := keeper.home / "servers.db").read_bytes()
    assert "newer xwin" in reopened(keeper).refusal("league new Other")
    assert path.read_bytes() == before


def test_a_locked_store(keeper, monkeypatch):
    monkeypatch.setattr("data.servers.transaction.WRITE_WAIT", 0.01)
    keeper.answer("league new Pub")
    keeper.answer("league score Owls 1 Cats 0")
    with closing(sqlite3.connect(keeper.home / "servers.db")) as other:
        other.execute("begin immediate")
        assert "locked" in keeper.refusal("league score Owls 5 Cats 0")
        assert keeper.row("xwin owls")["scored"] == 1
    keeper.answer("league score Owls 5 Cats 0")


def test_a_full_disk(keeper):
    keeper.answer("league new Pub")
    keeper.store.servers.db.execute("pragma max_page_count = 1")  # SQLite then fails just as on a full disk
    assert "disk is full" in keeper.refusal("league import Pub", league_file(10, 1000))
    assert "0 games" in keeper.text("league list")


def test_a_folder_that_cannot_be_written(keeper, tmp_path):
    (tmp_path / "file").touch()
    stranded = type(keeper)(tmp_path / "file/home")  # unlike a permission, this stops root too
    assert stranded.row("xwin NYY 2013")["wins"] == 85
    assert "XWIN_HOME" in stranded.refusal("league new Pub")


def size_on_disk(keeper):
    return sum(path.stat().st_size for path in keeper.home.glob("servers.db*"))


@pytest.mark.parametrize("deletion", ["league delete big confirm", "settings erase confirm"])
def test_deleting_gives_the_disk_back(keeper, deletion):
    keeper.answer("league new Pub")
    before = size_on_disk(keeper)
    keeper.answer("league import Big", league_file(50, 20_000))
    keeper.answer("league edit big 1 Babobu 1 Babodu 0")
    assert size_on_disk(keeper) > before + 2**20
    keeper.answer(deletion)
    assert size_on_disk(keeper) <= before


def work_of(keeper, line, file=None):
    """The rows that a command writes, and the thousands of instructions that SQLite runs for it."""
    connection, thousands = keeper.store.servers.db.conn, []
    rows_before = connection.total_changes
    connection.set_progress_handler(lambda: thousands.append(1), 1000)
    keeper.answer(line, file)
    return connection.total_changes - rows_before, len(thousands)


@pytest.mark.parametrize("command", ["score {} Babobu 77 Babodu 1", "edit {} 1 Babobu 77 Babodu 1", "remove {} 1"])
def test_a_change_costs_the_same_in_a_league_of_any_size(keeper, command):
    for name, games in (("Small", 1_000), ("Large", 30_000)):
        keeper.answer(f"league import {name}", league_file(2, games, seasons=1).replace(b",,", b",1,0"))
    (small_rows, small_work), (large_rows, large_work) = (
        work_of(keeper, f"league {command.format(name)}") for name in ("Small", "Large")
    )
    assert large_rows == small_rows < 20
    assert large_work <= small_work + 2


def test_a_fresh_file_writes_only_the_games_that_differ(keeper):
    header, first, *rest = league_file(10, 2000, seasons=1).splitlines()
    keeper.answer("league import Pub", b"\n".join([header, *rest]))
    rows, _ = work_of(keeper, "league import Pub", b"\n".join([header, first, *rest]))
    assert rows < 20


@pytest.mark.parametrize("name", ["Pub", "New"])
def test_an_import_that_breaks_off_shows_nothing_and_leaves_nothing(keeper, monkeypatch, name):
    keeper.answer("league import Pub", league_file(6, 50, seasons=1))
    before = keeper.answer("league export").files
    with monkeypatch.context() as patch:
        patch.setattr(Change, "finish", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            keeper(f"league import {name}", league_file(12, 5000, seed=1))
    db = keeper.store.servers.db
    assert db.table("game_versions").count > 1000
    assert keeper.answer("league export").files == before

    keeper.answer("league length 40")
    monkeypatch.setattr(deletion, "ABANDONED_AFTER_MS", -60_000)
    purge_abandoned(keeper.store)
    assert [db.table(table).count for table in ("game_versions", "teams", "seasons", "leagues")] == [50, 6, 1, 1]


def test_programs_that_write_at_once_lose_no_score_and_remove_a_game_once(keeper):
    keeper.answer("league import Pub", league_file(6, 50, seasons=1))
    lines = [f"league score Owls {runs} Cats 0" for runs in range(1, 9)] + ["league remove 1"] * 2
    with ThreadPoolExecutor(len(lines)) as pool:
        done = list(pool.map(lambda line: reopened(keeper)(line).ok, lines))
    assert sorted(done) == [False] + [True] * 9
    assert keeper.row("xwin owls")["scored"] == 36
    assert keeper.store.servers.db.view("games").count == 50 + 8 - 1


def test_the_manuals_queries_work_and_its_schema_is_whole(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score 2026-05-01: Sharks 12 Jets 7; Jets 2 Owls 1")
    keeper.answer("league edit 2 Jets 2 Owls 3")
    page, db = (Path(__file__).parents[2] / "docs/server-store.md").read_text(), keeper.store.servers.db
    results, table, history = (db.execute(query).fetchall() for query in re.findall(r"(?s)```sql\n(.*?)```", page))
    assert results == [
        ("2027", 1, "2026-05-01", "Sharks", 12, "Jets", 7),
        ("2027", 2, "2026-05-01", "Jets", 2, "Owls", 3),
    ]
    assert table == [("Owls", 1, 3, 2), ("Sharks", 1, 12, 7), ("Jets", 0, 9, 15)]
    assert [summary.split()[0] for *_, summary in history] == ["Changed", "Entered"]
    for each in db.tables:
        if "sqlite" not in each.name:
            row = next(line for line in page.splitlines() if line.startswith(f"| `{each.name}`"))
            assert [column for column in each.columns_dict if f"`{column}`" not in row] == [], each.name
