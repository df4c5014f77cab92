"""The two stores, through faults and releases."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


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
    monkeypatch.setattr("data.servers.store.WRITE_WAIT", 10)
    keeper.answer("league new Pub")
    keeper.answer("league score Owls 1 Cats 0")
    with closing(sqlite3.connect(keeper.home / "servers.db")) as other:
        other.execute("begin immediate")
        assert "locked" in keeper.refusal("league score Owls 5 Cats 0")
        assert keeper.row("xwin owls")["scored"] == 1
    keeper.answer("league score Owls 5 Cats 0")


def test_a_full_disk(keeper):
    from benchmarks.world import league_file

    keeper.answer("league new Pub")
    keeper.store.servers.db.execute("pragma max_page_count = 1")  # SQLite then fails just as on a full disk
    assert "disk is full" in keeper.refusal("league import Pub", league_file(10, 1000))
    assert "0 games" in keeper.text("league list")


def test_a_folder_that_cannot_be_written(keeper, tmp_path):
    (tmp_path / "file").touch()
    stranded = type(keeper)(tmp_path / "file/home")  # unlike a permission, this stops root too
    assert stranded.row("xwin NYY 2013")["wins"] == 85
    assert "XWIN_HOME" in stranded.refusal("league new Pub")


def test_the_first_format_still_opens_whole(keeper):
    with closing(sqlite3.connect(keeper.home / "servers.db")) as db:
        db.executescript((Path(__file__).parent / "servers-format-1.sql").read_text())
    assert keeper.answer("league games pub").lines == [
        "#2 Owls 2.5, Jets 2.5 in week 2",
        "#1 Sharks over Owls by forfeit on May 8, 2026",
    ]
    assert keeper.row("xwin sharks season 1")["scored"] == 12
    assert keeper.row("project owls")["remaining"] == 8
    assert keeper.row("xwin Ann")["allowed"] == 380 and "fantasy" in keeper.text("league list")
    assert keeper.row("xwin")["name"] == "New York Mets"
    assert keeper.answer("settings").lines[:3] == ["Default league: NFL", "In #terminal: NBA", "Prefix: ?"]
    assert "Pub in #terminal: Tuesdays at 9:00 America/New_York" in keeper.text("digest")
    assert "Entered 2 scores" in keeper.text("league undo pub")
