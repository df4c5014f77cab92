"""Fresh, or it says so."""

import json
from datetime import UTC, datetime, timedelta

import pandas as pd
import pytest

from bot import terminal
from bot.commands.digest import post
from bot.engine.watch import Watch
from data.servers import digests
from data.sync.run import sync
from data.sync.sources import SOURCES
from tests.data import feeds

JANUARY = datetime(2027, 1, 2, 12, tzinfo=UTC)
WEEK_5 = datetime(2026, 10, 11, 18, tzinfo=UTC)  # its Sunday


def publish(keeper, folder, content, now, source="nflverse", year=2026):
    file = folder / source / SOURCES[source].file.format(year=year)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content)
    return sync(keeper.store.public, now=now, mirror=str(folder), skip=SOURCES.keys() - {source}, patient=False)


def football(played, start="2026-09-13"):
    return feeds.season(feeds.teams("nfl", "nflverse"), start, 17, played, gap=7)


def stale(reply):
    return json.loads(terminal.as_json(reply, []))["stale"]


@pytest.mark.parametrize(
    "question",
    [
        *(
            "xwin chiefs this season",
            "xwin chiefs",
            "xwin chiefs 2026",
            "xwin chiefs after week 3",
            "need 10 wins chiefs",
        ),
        *("standings nfl", "luck nfl", "compare chiefs vs bills", "history chiefs", "digest preview nfl"),
        *("project nfl", "project chiefs this season", "project chiefs 2026"),
    ],
)
def test_a_missing_season_is_said_first(fan, question):
    reply = fan(question, now=JANUARY)
    assert stale(reply) and reply.headline.startswith("Out of date: the 2026 NFL season's results are missing.")
    basis = "seasons up to 2025" if question == "history chiefs" else "2025"
    assert not reply.ok or f"This rests on {basis}." in reply.headline


def test_a_list_of_all_time_is_not_said_to_rest_on_one_season(fan):
    assert "This rests on seasons up to 2025." in fan("luck nfl all", now=JANUARY).headline


def test_a_season_is_not_said_not_to_have_begun(fan):
    reply = fan("project celtics", now=JANUARY)
    assert stale(reply) and "2026-27 NBA season's results are missing" in reply.headline
    assert "not begun" not in terminal.as_text(reply, [])


@pytest.mark.parametrize(
    "question", ["xwin chiefs 2025", "xwin NYY", "xwin expos", "project mlb", "luck nba 2016", "help", "xwin nobody"]
)
def test_an_answer_that_rests_on_nothing_missing_is_not_stale(fan, question):
    reply = fan(question, now=JANUARY)
    assert stale(reply) is False and "Out of date" not in reply.headline


def test_a_season_is_not_missed_before_it_should_have_begun(keeper, tmp_path):
    assert not stale(keeper("xwin chiefs", now=datetime(2026, 9, 1, tzinfo=UTC)))
    publish(keeper, tmp_path, feeds.nflverse(football(0, start="2026-10-18")), WEEK_5)  # it starts late this year
    assert not stale(keeper("xwin chiefs", now=WEEK_5))
    assert "overdue for 16 games" in keeper("xwin chiefs", now=WEEK_5 + timedelta(days=9)).headline


def test_overdue_results_are_said_until_they_come(keeper, tmp_path):
    publish(keeper, tmp_path, feeds.nflverse(football(4)), WEEK_5)
    assert not stale(keeper("standings nfl", now=WEEK_5 + timedelta(days=1)))
    tuesday = WEEK_5 + timedelta(days=2)
    for question in ("xwin chiefs", "xwin chiefs 2026", "xwin chiefs after week 5", "standings nfl", "project nfl"):
        reply = keeper(question, now=tuesday)
        assert stale(reply) and "overdue for 16 games, from October 11, 2026 on" in reply.headline, question
    for question in ("xwin chiefs after week 3", "xwin chiefs after 2 games", "xwin chiefs 2026-10-05", "xwin KC 2025"):
        reply = keeper(question, now=tuesday)
        assert reply.ok and not stale(reply), question
    publish(keeper, tmp_path, feeds.nflverse(football(5)), tuesday)
    assert not stale(keeper("xwin chiefs", now=tuesday))


def test_the_weekly_post_says_so_too(keeper, tmp_path):
    assert keeper("digest nfl wednesday 9am utc", now=WEEK_5).ok
    publish(keeper, tmp_path, feeds.nflverse(football(4)), WEEK_5)
    thursday = WEEK_5 + timedelta(days=4)
    [digest] = digests.due(keeper.store.servers.db, thursday)
    assert post.claim(digest, thursday, keeper.store).headline.startswith("Out of date: 2026 NFL results are overdue")


def test_a_week_that_the_feed_skips_is_no_shorter_season(keeper, tmp_path):
    rows = [row._replace(extra={"week": number // 16 + 1}) for number, row in enumerate(football(4))]
    publish(keeper, tmp_path, feeds.nflverse(rows[:16] + rows[32:]), WEEK_5)
    assert "missing 16 games" in keeper("xwin chiefs", now=WEEK_5).headline


def test_a_game_too_many_is_said(keeper, tmp_path):
    rows = football(4)
    publish(keeper, tmp_path, feeds.nflverse([*rows, rows[0]._replace(day="2026-09-24", extra={"week": 3})]), WEEK_5)
    assert "1 game too many" in keeper("standings nfl", now=WEEK_5).headline


def redated(shared, year):
    """A real NBA season, as if it were 2026-27."""
    rows = pd.read_csv(shared / f"sources/sportsdataverse/nba_schedule_{year}.csv")
    days = pd.to_datetime(rows["game_date"]) + pd.Timedelta(weeks=52 * (2027 - year))
    return rows.assign(season=2027, game_date=days.dt.strftime("%Y-%m-%d"))


@pytest.mark.parametrize(
    ("year", "days_lost", "said"),
    [
        (2025, [], "missing 113 games"),
        (2024, ["2027-01-05", "2027-01-06", "2027-01-07"], "missing 20 games"),
        (2024, [], None),
    ],
)
def test_a_hole_does_not_pass_for_a_record(keeper, shared, tmp_path, year, days_lost, said):
    rows, july = redated(shared, year), datetime(2027, 7, 1, tzinfo=UTC)
    content = rows[~rows["game_date"].isin(days_lost)].to_csv(index=False).encode()
    assert not publish(keeper, tmp_path, content, july, "sportsdataverse", 2027).failed
    for question in ("xwin thunder", "xwin thunder 2027", "standings nba 2027"):
        reply = keeper(question, now=july)
        assert stale(reply) == bool(said)
        assert not said or reply.headline.startswith(f"Incomplete: the 2026-27 NBA results are {said}")


def test_a_log_with_holes_makes_only_a_point_in_its_season_stale(historian):
    assert not stale(historian("xwin thunder 2025"))
    assert "missing 113 games" in historian("xwin thunder 2025-04-01").headline


def test_status_shows_the_latest_results_and_what_each_source_said(keeper, tmp_path):
    assert "No source has been asked yet." in keeper.answer("status").lines
    publish(keeper, tmp_path, feeds.nflverse(football(4)), WEEK_5)
    soccer = feeds.season(feeds.english_clubs(), "2026-10-17", 38, 0, gap=5)
    feeds.publish(keeper.store.public, tmp_path, "openfootball", 2027, soccer, WEEK_5)
    reply = keeper("status", now=WEEK_5)
    assert (reply.headline, stale(reply)) == ("No results are overdue.", False)
    assert [line for line in reply.lines if line.startswith("NFL, latest: ") and "October 4, 2026" in line]
    assert "The mirror of nflverse answered as it should, as of October 11, 2026, 18:00 UTC." in reply.lines

    publish(keeper, tmp_path, feeds.nflverse(football(3)), JANUARY)
    reply = keeper("status", now=JANUARY)
    assert (reply.headline, stale(reply)) == (
        "Results are missing or in doubt: NFL, NBA, NHL and Premier League.",
        True,
    )
    assert "48 results where the store has 64" in "".join(reply.lines)


def test_the_log_warns_once_with_the_cause_and_what_to_do(keeper, tmp_path, caplog):
    def warnings(now):
        caplog.clear()
        watch.look(now)
        return [message for message in caplog.messages if "NFL" in message]

    watch = Watch(keeper.store.public, WEEK_5, syncing=True)
    sync(keeper.store.public, now=WEEK_5, mirror=str(tmp_path))
    [warning] = warnings(WEEK_5)
    assert "results are missing" in warning and "lacks nflverse/games.csv" in warning and "Put the file" in warning
    assert warnings(WEEK_5) == []
    publish(keeper, tmp_path, feeds.nflverse(football(4)), WEEK_5)
    assert warnings(WEEK_5) == []
    assert len(warnings(JANUARY)) == 1


def test_the_log_says_when_the_sync_is_off(fan, caplog):
    Watch(fan.store.public, JANUARY, syncing=False).look(JANUARY)
    assert len(caplog.messages) == 4 and all("XWIN_SYNC" in message for message in caplog.messages)
