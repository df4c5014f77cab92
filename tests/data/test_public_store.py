"""The public store, through syncs, faults and releases."""

import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlite_utils import Database

from benchmarks.world import XWIN, made_up
from core.game import Stage
from core.games import Games
from core.professional import MLB, NFL
from data import bundle
from data.cache import Cache
from data.public.migrations import FIRST_GAME, migrations
from data.public.store import PublicStore
from data.store import Store


def reopened(keeper):
    return type(keeper)(keeper.home)


def close(keeper):
    keeper.store.public.db.close()


def scribble(path, start):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * (path.stat().st_size - start))


def test_first_starts_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XWIN_HOME", str(tmp_path))
    starts = [
        subprocess.Popen([*XWIN, "ask", "xwin NYY 2013"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        for _ in range(4)
    ]
    outputs = {start.communicate()[0] for start in starts}
    assert len(outputs) == 1 and outputs.pop().startswith(b"2013 New York Yankees")
    assert Store(tmp_path).public.db.journal_mode == "wal"


def test_a_release_with_newer_totals_refreshes_the_store_and_keeps_its_games(keeper, tmp_path, monkeypatch):
    history = keeper.store.public.histories()["nfl"]
    keeper.store.public.replace_season(history.league, 2025, "test", made_up(history.latest, 2025))
    ids = keeper.store.public.db.execute("select id, season_id, franchise from teams order by id").fetchall()
    shutil.copytree(bundle.TABLES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "totals.csv").write_text(bundle.TOTALS.read_text().replace(",85,77,0,650,671,", ",85,77,0,651,671,"))
    monkeypatch.setattr(bundle, "TABLES", tmp_path)
    histories = Store(keeper.home).public.histories()
    assert histories["mlb"].seasons[2013].teams["NYY"].record.scored == 651
    assert len(histories["nfl"].latest.games())
    assert keeper.store.public.db.execute("select id, season_id, franchise from teams order by id").fetchall() == ids


def test_another_processs_sync_shows_at_once(keeper):
    history = keeper.store.public.histories()["nfl"]
    Store(keeper.home).public.replace_season(history.league, 2026, "test", made_up(history.latest, 2026, share=0.5))
    assert keeper.row("xwin chiefs")["season"] == 2026


@pytest.mark.parametrize("start", [0, 50_000])
def test_a_damaged_public_store_is_rebuilt(keeper, start):
    close(keeper)
    scribble(keeper.home / "public.db", start)
    assert reopened(keeper).row("xwin NYY 2013")["wins"] == 85


def test_damage_found_while_running_is_mended_too(keeper):
    history, size = keeper.store.public.histories()["mlb"], (keeper.home / "public.db").stat().st_size
    keeper.store.public.replace_season(history.league, 2013, "test", made_up(history.seasons[2013], 2013))
    close(keeper)
    running = reopened(keeper)
    running.store.public.db.execute("pragma shrink_memory")
    subprocess.run(
        [
            sys.executable,
            "-c",
            f"f = open({str(keeper.home / 'public.db')!r}, 'r+b'); f.seek({size}); f.write(b'\\xff' * 90_000)",
        ],
        check=True,
    )
    assert running.row("xwin NYY 2013")["wins"] == 85
    assert "no games synced" in running.text("about")


@pytest.fixture
def store(home):
    return PublicStore(home)


def listed(games):
    return sorted(map(repr, games))


def rows_by_id(store):
    return {row["id"]: row for row in store.db["games"].rows}


def test_only_what_changed_is_written_and_a_game_keeps_its_id(store):
    games = made_up(store.histories()["mlb"].latest, 2027, share=0.5)
    store.replace_season(MLB, 2027, "test", games)
    before, written = rows_by_id(store), store.db.conn.total_changes
    assert not store.replace_season(MLB, 2027, "test", games)
    assert store.db.conn.total_changes == written

    rows = games.rows.copy()
    rows["home_score"][0] += 10  # corrected
    rows["day"][1500] += 100  # postponed
    rows[["home_score", "away_score", "result"]][1300] = (3, 2, 1)  # played
    assert store.replace_season(MLB, 2027, "test", Games(games.teams, rows[:-1]))  # and the last one cancelled
    after = rows_by_id(store)
    assert store.db.conn.total_changes == written + 5  # four games and their season
    assert after.keys() == before.keys() - {max(before)}
    changed = [key for key in after if after[key] != before[key]]
    assert [key - min(before) for key in changed] == [0, 1300, 1500]
    assert all(after[key]["home_id"] == before[key]["home_id"] for key in changed)


def test_a_game_made_up_in_a_doubleheader_is_read_in_its_turn(store):
    teams = (["NYY", "NYY"], ["BOS", "BOS"])
    store.replace_season(
        MLB, 2025, "test", Games.of(*teams, [np.nan, 5], [np.nan, 1], day=["2025-05-01", "2025-06-01"])
    )
    first, second = rows_by_id(store)
    store.replace_season(MLB, 2025, "test", Games.of(*teams, [5, 2], [1, 7], day="2025-06-01"))
    assert [game.home_score for game in store.games("mlb", 2025)] == [5, 2]
    assert {key: row["turn"] for key, row in rows_by_id(store).items()} == {first: 2, second: 1}


GAMES = st.lists(
    st.tuples(
        st.permutations(["KC", "DEN", "NEW"]),
        st.sampled_from([(np.nan, np.nan), (3, 0), (7, 7), (0, 3)]),
        st.sampled_from(["2026-10-01", "2026-10-02"]),
        st.sampled_from(Stage),
        st.booleans(),
    ),
    min_size=1,
    max_size=8,
)


@pytest.fixture(scope="module")
def reused(tmp_path_factory):
    return PublicStore(tmp_path_factory.mktemp("reused"))


@settings(max_examples=40)
@given(GAMES)
def test_whatever_was_stored_before_the_games_come_back_as_given(reused, drawn):
    teams, scores, day, stage, overtime = zip(*drawn, strict=True)
    games = Games.of(*np.array(teams).T[:2], *np.array(scores).T, day=day, stage=stage, overtime=overtime)
    reused.replace_season(NFL, 2026, "test", games)
    assert listed(reused.games("nfl", 2026)) == listed(games)
    assert reused.db["teams"].count_where("wins is null") == len(games.teams)


def test_playoff_games_are_kept_but_count_in_no_record(store):
    games = made_up(store.histories()["nfl"].latest, 2026)
    games.rows["stage"][-16:] = Stage.PLAYOFF
    store.replace_season(NFL, 2026, "test", games)
    season = store.histories()["nfl"].seasons[2026]
    assert (len(season.read_games()), len(season.games()), season.teams["KC"].record.games) == (272, 256, 16)


def test_a_season_in_use_keeps_the_games_of_its_records_through_a_sync(store, home):
    """The event loop goes on answering from it, until the race of its successor is ready."""
    last = store.histories()["nfl"].latest
    store.replace_season(NFL, 2026, "test", made_up(last, 2026, share=0.3))
    in_use = store.histories()["nfl"].latest
    PublicStore(home).replace_season(NFL, 2026, "test", made_up(last, 2026, share=0.6))
    successor = store.histories()["nfl"].latest
    for season in (in_use, successor):
        assert 2 * season.games().played_count == sum(team.record.games for team in season.ranked)


def test_games_are_held_in_the_cache_that_it_is_given_and_no_more_than_fit(store, home):
    for year in (2024, 2025):
        store.replace_season(NFL, year, "test", made_up(store.histories()["nfl"].latest, year))
    small = PublicStore(home, Cache(max_bytes=store.games("nfl", 2025).rows.nbytes))
    for year in (2024, 2025):
        small.games("nfl", year)
    store.db.execute("delete from games")
    assert (len(small.games("nfl", 2025)), len(small.games("nfl", 2024))) == (272, 0)


def test_the_documented_schema_is_the_real_one_and_its_queries_run(follower):
    page, db = (Path(__file__).parents[2] / "docs/public-store.md").read_text(), follower.store.public.db
    for table in db.tables:
        if "sqlite_" not in table.name:
            assert f"`{table.name}`" in page
            assert "BLOB" not in table.schema.upper()
    for table in ("seasons", "teams", "games", "sources"):
        assert not [column.name for column in db[table].columns if f"`{column.name}`" not in page]
    best, home_record, close = (db.execute(query).fetchall() for query in re.findall(r"```sql(.*?)```", page, re.S))
    assert best[0] == (1939, "New York", "Yankees", 106, 45, 411)
    games = follower.store.public.games("nfl", 2025)
    assert home_record == [(game.week, str(game.day), *game[:4]) for game in games.involving("GB")]
    season = follower.store.public.histories()["mlb"].seasons[2025]
    assert {row[0]: row[1:] for row in close} == {team: each.close[:2] for team, each in season.margins.items()}
    assert db.execute("pragma foreign_key_check").fetchall() == []


@pytest.fixture
def first_release(fan, tmp_path):
    """The games in a store of the first format: a season within the totals, and one past them."""
    seasons = {
        ("mlb", 2013): made_up(fan.store.public.histories()["mlb"].seasons[2013], 2013),
        ("nfl", 2026): made_up(fan.store.public.histories()["nfl"].latest, 2026, share=0.5),
    }
    with closing(Database(tmp_path / "public.db")) as db:
        db.enable_wal()
        migrations.apply(db, stop_before="a_row_a_game")
        for (league, year), games in seasons.items():
            packed = games.rows[list(FIRST_GAME.names)].astype(FIRST_GAME).tobytes()
            assert len(packed) == 40 * len(games)
            row = [league, year, games.played_count, " ".join(games.teams), packed]
            db.execute("insert into logs values (?, ?, 1, 'test', ?, ?, ?)", row)
    return seasons


def assert_upgraded(home, seasons):
    store = PublicStore(home)
    for (league, year), games in seasons.items():
        assert listed(store.games(league, year)) == listed(games)
    assert store.histories()["nfl"].seasons[2026].teams["KC"].club[2:] == ("Kansas City", "Chiefs", "AFC", "West")
    assert store.histories()["mlb"].seasons[2013].teams["NYY"].record.wins == 85
    assert store.db.execute("pragma foreign_key_check").fetchall() == []
    assert "logs" not in store.db.table_names()
    assert store.db.execute("pragma freelist_count").fetchone() == (0,)


def test_the_first_format_upgrades_with_all_its_games(first_release, tmp_path):
    assert_upgraded(tmp_path, first_release)


DIES_AT = """
import os, pathlib, sqlite3, sys
from data.public import store

def connect(*arguments, real=sqlite3.connect, **options):
    connection = real(*arguments, **options)
    if arguments[0] != ":memory:":
        connection.set_trace_callback(lambda sql: sys.argv[2] in sql.lower() and os._exit(9))
    return connection

import sqlite_utils.db
sqlite_utils.db.sqlite3.connect = connect
store.PublicStore(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("statement", ["'2026-10-", "drop table totals", "add column problem", "vacuum", "'yankees'"])
def test_the_upgrade_can_be_killed_at_any_point(first_release, tmp_path, statement):
    killed = subprocess.run([sys.executable, "-c", DIES_AT, tmp_path, statement], cwd=Path(__file__).parents[2])
    assert killed.returncode == 9
    assert_upgraded(tmp_path, first_release)
