"""Refreshing a linked league."""

import multiprocessing
import os
import signal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.commands.digest import post
from bot.engine.dispatch import SORRY
from bot.replies.footnotes import MEDIAN_COUNTS
from data.servers import digests
from tests.conftest import NOW
from tests.data.sleeper_mirror import POINTS, TEAMS, league_id

ID, PATH = league_id(2026), f"league/{league_id(2026)}"
SHARING_A_STORE = [HealthCheck.function_scoped_fixture]


@pytest.fixture
def linked(keeper, sleeper):
    sleeper.season(2026)
    keeper.answer(f"league link {ID}")
    return keeper


def table(keeper, league="attic league"):
    return {row["name"]: (row["wins"], row["scored"]) for row in keeper.rows(f"standings {league}")}


def dump(keeper):
    return list(keeper.store.servers.db.conn.iterdump())


def test_a_week_counts_only_once_it_is_final(linked, sleeper):
    before, revision = table(linked), linked.store.server(1).leagues[0].revision
    with sleeper.editing(f"{PATH}/matchups/3") as week:
        week[0]["points"] = week[3]["points"] = 31.5
    assert linked.answer("league refresh").headline == "Attic League is up to date."
    assert (table(linked), linked.store.server(1).leagues[0].revision) == (before, revision)
    sleeper.season(2026, scored=3)
    assert linked.answer("league refresh").headline == "Refreshed Attic League, with 2 new results."
    assert table(linked)["Ants"] == (2, 360)


def test_a_correction_is_taken_and_the_game_keeps_its_number(linked, sleeper):
    sleeper.season(2026, points=[(109.5, 110, 90, 80), *POINTS[1:]])
    reply = linked.answer("league refresh")
    assert "Corrected in week 1 of 2026: Ants against Bees, 109.5 to 110 (it was 120 to 110)." in reply.lines
    assert table(linked)["Bees"] == (2, 240)
    assert any(line.startswith("#1 Ants 109.5, Bees 110") for line in linked.answer("league games").lines)


def blank(week):
    week[0]["points"] = 0


def unpair(week):
    week[0]["matchup_id"] = None


def pair_anew(week):
    week[1]["matchup_id"], week[2]["matchup_id"] = 2, 1


@pytest.mark.parametrize("spoil", [blank, unpair, pair_anew, list.clear, list.pop])
def test_a_finished_game_is_never_blanked_or_removed(linked, sleeper, spoil):
    sleeper.season(2026, scored=3)
    with sleeper.editing(f"{PATH}/matchups/1") as week:
        spoil(week)
    reply = linked.answer("league refresh")
    assert "2 new results" in reply.headline and "which I kept" in reply.headline
    assert table(linked) == {"Ants": (2, 360), "Bees": (1, 335), "Cats": (2, 290), "Dogs": (0, 210)}
    assert "no longer has" in linked.text("standings attic")


def test_a_reply_from_an_old_cache_loses_nothing(linked, sleeper):
    sleeper.season(2026, scored=4)
    assert "Bees won the 2026 title." in linked.answer("league refresh").lines
    before = linked.rows("standings attic")
    sleeper.season(2026, scored=1)
    assert "6 finished games" in linked.answer("league refresh").headline
    assert linked.rows("standings attic") == before


def test_an_empty_week_keeps_its_fixtures(linked, sleeper):
    sleeper.write(f"{PATH}/matchups/3", [])
    assert linked.answer("league refresh").headline == "Attic League is up to date."


def test_it_follows_the_league_into_its_next_season(linked, sleeper):
    sleeper.season(2026, scored=4)
    path = sleeper.season(2027, scored=0, renewed=True)
    for week in 1, 2, 3:
        sleeper.write(f"{path}/matchups/{week}", [])
    sleeper.write("user/11/leagues/nfl/2027", [])
    assert "with the 2027 season and 4 new results" in linked.answer("league refresh").headline
    assert linked.answer("standings attic").title.startswith("2026")
    sleeper.season(2027, scored=1, renewed=True, teams={"11": "Ants", "12": "Bees", "13": "Cats", "15": "Eels"})
    linked.answer("league refresh")
    assert table(linked)["Eels"] == (0, 80) and table(linked, "attic 2026")["Dogs"] == (0, 210)


def test_the_servers_choices_outlast_a_refresh_which_takes_no_undo_step(linked, sleeper):
    linked.answer("league rename Attic League to Loft")
    linked.answer("league rename Ants to Aunts")
    sleeper.season(2026, scored=3, teams=TEAMS | {"11": "Termites", "12": "Aunts", "13": "Lions"})
    assert "Cats is now Lions." in linked.answer("league refresh").lines
    assert table(linked, "loft").keys() == {"Aunts", "Aunts (user12)", "Lions", "Dogs"}
    assert "Renamed Ants to Aunts" in linked.text("league undo")
    assert table(linked, "loft")["Termites"] == (2, 360)
    linked.answer("league refresh")
    assert "Renamed Ants to Aunts" in linked.text("league redo")
    assert table(linked, "loft")["Aunts"] == (2, 360)


def test_the_servers_rules_outlast_a_refresh(linked, sleeper):
    linked.answer("league playoffs 3")
    linked.answer("league ties head-to-head")
    sleeper.season(2026, scored=3)
    linked.answer("league refresh")
    rules = linked.store.server(1).leagues[0].rules
    assert (rules.playoff_places, rules.tie_rule) == (3, "head_to_head")


def test_a_team_that_leads_a_season_under_way_has_won_nothing_yet(linked):
    assert not any(line.startswith("Won the ") for line in linked.answer("xwin cats").lines)


def test_two_teams_cannot_be_merged(keeper, sleeper):
    sleeper.season(2025, scored=4)
    sleeper.season(2026, renewed=True, teams={"11": "Ants", "12": "Bees", "13": "Cats", "15": "Eels"})
    keeper.answer(f"league link {ID}")
    assert "is linked to Sleeper" in keeper.refusal("league rename Dogs to Eels")


NAMES = st.sampled_from(["Ants", "Bees", "Cats", "Dogs", "Eels"])
STEPS = st.one_of(
    st.sampled_from(["league undo", "league redo", "league kind runs"]),
    st.builds("league rename {} to {}".format, NAMES, NAMES),
    st.tuples(st.permutations(["11", "12", "13", "14", "15"]), st.lists(NAMES, min_size=5, max_size=5), st.booleans()),
)


@settings(max_examples=25, suppress_health_check=SHARING_A_STORE)
@given(steps=st.lists(STEPS, max_size=8))
def test_after_any_mix_of_refreshes_renames_and_undos_the_games_are_sleepers(keeper, sleeper, steps):
    keeper.answer("settings erase confirm")
    sleeper.season(2026, scored=1)
    keeper.answer(f"league link {ID}")
    scored = 1
    for step in steps:
        if isinstance(step, str):
            assert keeper(step).headline != SORRY
        else:
            managers, names, plays_on = step
            scored = min(scored + plays_on, 4)
            sleeper.season(2026, scored=scored, teams=dict(zip(managers[:4], names, strict=False)))
            assert "Every record matches Sleeper's own." in keeper.answer("league refresh").lines
        expected = sorted(map(sum, zip(*POINTS[:scored], strict=True)))
        assert sorted(points for _, points in table(keeper).values()) == expected
    assert keeper.store.server(1).leagues[0].games_played == 2 * min(scored, 3)
    assert keeper.store.servers.db.execute("pragma foreign_key_check").fetchall() == []


JUNK = st.sampled_from([None, True, -1, 0, 1, 2.5, 10**30, 1e308, "", "x", "../1", [], [[]], {}, {"a": 1}, [None]])


@settings(max_examples=150, suppress_health_check=SHARING_A_STORE)
@given(
    part=st.sampled_from(["", "/users", "/rosters", "/matchups/1", "/matchups/4", "/winners_bracket"]), data=st.data()
)
def test_a_spoilt_reply_is_refused_whole_or_loses_no_game(keeper, sleeper, part, data):
    sleeper.season(2026, scored=4)
    if not keeper("league refresh").ok:
        keeper.answer(f"league link {ID}")
    holder = root = [sleeper.read(PATH + part)]
    key = 0
    while isinstance(inner := holder[key], dict | list) and data.draw(st.integers(0, 5)):
        holder, key = inner, data.draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
    holder[key] = data.draw(JUNK)
    sleeper.write(PATH + part, root[0])
    before, reply = dump(keeper), keeper("league refresh")
    assert reply.ok or ("Nothing was changed" in reply.headline and dump(keeper) == before)
    assert keeper.store.servers.db.execute("select count(result) from games").fetchone() == (8,)


@pytest.mark.parametrize(
    "content", [b"", b"null", b"[]", b"{", b"<html>", b"\xff", b"[" * 9999, b" " * 5_000_000], ids=len
)
def test_an_empty_or_broken_reply_changes_nothing(linked, sleeper, content):
    before = dump(linked)
    for part in "", "/users", "/rosters":
        sleeper.season(2026, scored=3)
        sleeper.file(PATH + part).write_bytes(content)
        assert "Nothing was changed" in linked.refusal("league refresh")
    assert dump(linked) == before


def refresh_and_die(keeper, statements):
    def count(_):
        nonlocal statements
        statements -= 1
        if not statements:
            os.kill(os.getpid(), signal.SIGKILL)

    keeper.store.servers.db.conn.set_trace_callback(count)
    keeper("league refresh")


def test_a_kill_at_any_point_leaves_the_league_as_it_was_or_as_it_will_be(linked, sleeper):
    sleeper.season(2026, scored=4, teams=TEAMS | {"11": "Termites"})
    sleeper.season(2027, renewed=True)
    before, states = dump(linked), []
    for point in range(1, 999, 5):
        linked.store.servers.db.close()  # a connection must not cross a fork
        process = multiprocessing.get_context("fork").Process(
            target=refresh_and_die, args=(type(linked)(linked.home), point)
        )
        process.start()
        process.join()
        linked = type(linked)(linked.home)
        states.append(dump(linked))
        if states[-1] != before:
            break
    assert len(states) > 10
    assert linked.answer("league refresh").headline == "Attic League is up to date."


def test_a_digest_has_the_caveats_that_an_answer_has(linked, sleeper):
    linked.answer("digest Attic League tuesday 9am eastern")
    sleeper.season(2026, scored=3, median=True)
    linked.answer("league refresh")
    (digest,) = digests.of_server(linked.store.servers.db, 1)
    reply = post.claim(digest, NOW.replace(day=20), linked.store)
    assert reply.headline.startswith("Out of date: Attic League was last read from Sleeper")
    assert MEDIAN_COUNTS in reply.notes


def test_answers_say_when_a_season_under_way_has_gone_unrefreshed(linked):
    late = NOW.replace(day=20)
    assert not linked("standings attic").stale
    reply = linked("standings attic", now=late)
    assert reply.stale and reply.headline.startswith("Out of date: Attic League was last read from Sleeper on")
    linked("league refresh", now=late)
    assert not linked("standings attic", now=late).stale


@pytest.mark.parametrize(
    ("league", "mirrors"),
    [
        ("8764667810183104422", ["recordings/sleeper-2025-10-28", "recordings/sleeper-2025-11-25", "sources"]),
        ("8308503192716535657", ["recordings/sleeper-2025-11-13", "recordings/sleeper-2025-12-16", "sources"]),
        ("8085364672497226700", ["recordings/sleeper-2025-09-21", "recordings/sleeper-2025-09-23"]),
    ],
)
def test_a_real_season_refreshed_as_it_went_is_as_if_linked_at_its_end(keeper, shared, monkeypatch, league, mirrors):
    for line, mirror in zip(
        [f"league link {league} as Early", "league refresh", "league refresh"], mirrors, strict=False
    ):
        monkeypatch.setenv("XWIN_MIRROR", str(shared / mirror))
        assert "which I kept" not in keeper.answer(line).headline
    keeper.answer(f"league link {league} as Late")
    assert table(keeper, "l1 2025") == table(keeper, "l2 2025")


def test_answers_about_the_present_say_when_the_league_has_no_new_season(linked):
    next_fall = NOW.replace(month=10)
    linked("league refresh", now=next_fall)
    assert "no season" not in linked("standings attic").headline
    assert "I have no season of Attic League after 2026." in linked("standings attic", now=next_fall).headline
    assert "no season" not in linked("standings attic 2026", now=next_fall).headline
