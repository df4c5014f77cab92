"""The feeds of the NHL, the WNBA and the Premier League, as their fans see them."""

from datetime import UTC, datetime, timedelta

import pytest

from bot import terminal
from bot.commands.digest import news
from bot.engine.watch import Watch
from core.game import Stage
from data.sync.run import sync
from data.sync.schedule import File
from data.sync.sources import SOURCES
from tests.data import feeds

MATCHDAY_4 = datetime(2026, 9, 12, 20, tzinfo=UTC)
OCTOBER = datetime(2026, 10, 7, 23, tzinfo=UTC)  # the fourth day of hockey


def soccer(played=4):
    return feeds.season(feeds.english_clubs(), "2026-08-22", 38, played, gap=7)


def hockey():
    return feeds.season(feeds.teams("nhl", "nhl", 2026), "2026-10-01", 84, 4, gap=2)


def changed(rows, at, **fields):
    rows[at] = rows[at]._replace(**fields)
    return rows


@pytest.fixture
def publish(keeper, tmp_path):
    return lambda source, rows, now: feeds.publish(keeper.store.public, tmp_path, source, 2027, rows, now)


@pytest.mark.parametrize(
    ("source", "end"),
    [
        ("nhl", "/game?cayenneExp=season=20262027&limit=-1"),
        ("openfootball", "/master/2026-27/en.1.json"),
        ("wehoop", "/espn_wnba_schedules/wnba_schedule_2027.csv"),
    ],
)
def test_a_season_is_asked_for_as_its_feed_names_it(source, end):
    assert File(SOURCES[source], 2027).addresses(None)[0].endswith(end)


@pytest.mark.parametrize("score", [[0, 0], {"ft": [0, 0]}])
def test_a_goalless_draw_is_read_either_way(keeper, publish, score):
    assert not publish("openfootball", changed(soccer(), 30, extra={"score": score}), MATCHDAY_4).failed
    reply = keeper("games arsenal last game", now=MATCHDAY_4)
    [row] = reply.rows
    assert (row["home_score"], row["away_score"]) == (0, 0) and reply.headline.startswith("Arsenal drew with")


def test_a_matchweek_is_a_round_in_a_recap_and_a_count_of_games_in_a_table(keeper, publish):
    publish("openfootball", soccer(), MATCHDAY_4)
    assert keeper("recap epl week 2", now=MATCHDAY_4).title.endswith("week 2")
    assert keeper("standings epl gameweek 2", now=MATCHDAY_4).title.endswith("after 2 games")


def test_a_win_a_draw_and_a_loss_are_all_the_chances(keeper, publish):
    publish("openfootball", soccer(), MATCHDAY_4)
    reply = keeper("games epl week 5", now=MATCHDAY_4)
    rows = list(reply.rows)
    assert len(rows) == 10 and terminal.as_text(reply, []).count(" · draw ") == 10
    for row in rows:
        assert row["home_chance"] + row["draw_chance"] + row["away_chance"] == pytest.approx(1)
        assert 0.05 < row["draw_chance"] < 0.32


def test_a_late_feed_says_how_far_it_goes_and_is_overdue_only_past_its_habit(keeper, publish, caplog):
    publish("openfootball", soccer(), MATCHDAY_4)
    assert not keeper("standings epl", now=MATCHDAY_4 + timedelta(days=8)).stale
    later = MATCHDAY_4 + timedelta(days=30)
    for line in ("standings epl", "xwin arsenal", "project epl"):
        reply = keeper(line, now=later)
        said = "The 2026-27 Premier League results go up to September 12, 2026, with 40 games still to be reported."
        assert reply.stale and reply.headline.startswith(said)
    assert not keeper("xwin arsenal after 3 games", now=later).stale
    Watch(keeper.store.public, later, syncing=True).look(later)
    assert not [message for message in caplog.messages if "Premier League" in message]
    headline = keeper("standings epl", now=later + timedelta(days=14)).headline
    assert "overdue for 60 games, from September 19, 2026 on. They go up to September 12, 2026." in headline


@pytest.mark.parametrize(
    ("source", "rows", "mark", "now", "team", "length"),
    [
        ("openfootball", soccer, {"status": "postponed", "score": {}}, MATCHDAY_4, "arsenal", 38),
        ("nhl", hockey, {"gameScheduleStateId": 3}, OCTOBER, "anaheim ducks", 84),
    ],
)
def test_a_postponed_game_is_still_to_come_and_not_overdue(keeper, publish, source, rows, mark, now, team, length):
    assert not publish(source, changed(rows(), 0, home_score=None, away_score=None, extra=mark), now).failed
    reply = keeper(f"project {team}", now=now)
    assert not reply.stale and next(iter(reply.rows))["remaining"] == length - 3
    assert " · postponed" in terminal.as_text(keeper(f"games {team} 2027", now=now), [])


def test_a_result_that_comes_weeks_late_still_gets_its_post(keeper, publish):
    publish("openfootball", soccer(3), MATCHDAY_4)
    assert keeper("digest arsenal", now=MATCHDAY_4).ok
    later = MATCHDAY_4 + timedelta(days=20)
    publish("openfootball", soccer(4), later)
    [post] = news.ready_posts("epl", [terminal.HERE], later, keeper.store)
    assert len(post.games) == 1 and "5-3 on September 12, 2026" in post.reply.headline


def test_an_idle_league_is_not_stale(fan):
    assert not any(fan(line).stale for line in ("standings wnba", "xwin lynx", "project wnba"))
    assert fan("standings wnba", now=datetime(2027, 7, 1, tzinfo=UTC)).stale


def test_overtime_and_a_shootout_earn_a_point_and_are_marked(keeper, publish):
    rows = changed(hockey(), 0, home_score=2, away_score=3, extra={"period": 4})
    rows = changed(rows, 16, home_score=2, away_score=3, extra={"period": 5})
    rows = changed(rows, 64, extra={"gameStateId": 3, "homeScore": 1, "period": 2})  # under way
    publish("nhl", rows, OCTOBER)
    [row] = keeper("xwin anaheim ducks", now=OCTOBER).rows
    assert (row["wins"], row["losses"], row["overtime_losses"], row["points"]) == (2, 0, 2, 6)
    text = terminal.as_text(keeper("games anaheim ducks last 4 games", now=OCTOBER), [])
    assert text.count(" · OT") == text.count(" · SO") == 1 and "draw" not in text


def test_only_a_regular_season_has_shootouts_and_exhibitions_are_left_out(keeper, publish):
    others = [feeds.Row("2026-10-06", "1", "2", 2, 1, {"gameType": kind, "period": 5}) for kind in (1, 3, 4)]
    publish("nhl", hockey() + others, OCTOBER)
    games = keeper.store.public.games("nhl", 2027)
    [playoff] = [game for game in games if game.stage is not Stage.REGULAR]
    assert (len(games), playoff.overtime, playoff.shootout) == (1345, True, False)


@pytest.mark.parametrize(
    ("source", "rows", "spoil", "said"),
    [
        ("nhl", hockey, lambda rows: changed(rows, 0, home_score=3), "a score that can't be right"),
        ("nhl", hockey, lambda rows: changed(rows, 0, extra={"period": None}), "which games went to overtime"),
        ("nhl", hockey, lambda rows: rows[:100], "only a part of the season"),
        ("nhl", hockey, lambda rows: changed(rows, 0, home="99"), "a team that xwin doesn't know"),
        ("openfootball", soccer, lambda _: soccer(3), "30 results where the store has 40"),
        ("openfootball", soccer, lambda _: soccer(20), "results for games that are still to come"),
        ("openfootball", soccer, lambda rows: changed(rows, 0, home="Arsneal FC"), "a team that xwin doesn't know"),
        ("openfootball", soccer, lambda rows: changed(rows, 0, extra={"score": [1]}), "can't be read"),
    ],
)
def test_a_bad_edition_leaves_the_last_good_one(keeper, publish, source, rows, spoil, said):
    publish(source, rows(), OCTOBER)
    key = SOURCES[source].league.key
    before = keeper.store.public.games(key, 2027).rows.tobytes()
    assert said in publish(source, spoil(rows()), OCTOBER).lines()[0]
    assert keeper.store.public.games(key, 2027).rows.tobytes() == before


@pytest.mark.parametrize(
    ("source", "key"), [("nhl", "nhl"), ("openfootball", "epl"), ("wehoop", "wnba"), ("sportsdataverse", "wnba")]
)
def test_each_can_be_switched_off(keeper, tmp_path, source, key):
    womens = feeds.season(feeds.teams("wnba", "wehoop", 2026)[1:], "2027-05-10", 44, 0, gap=3)
    for name, rows in (("nhl", hockey()), ("openfootball", soccer()), ("wehoop", womens)):
        feeds.put(tmp_path, name, 2027, rows)
    sync(keeper.store.public, now=OCTOBER, mirror=str(tmp_path), skip=[source])
    synced = {each for each, history in keeper.store.public.histories().items() if 2027 in history.seasons}
    assert synced == {"nhl", "epl", "wnba"} - {key}


@pytest.mark.parametrize(
    ("line", "stale"),
    [("xwin lynx", False), ("xwin lynx 2026-07-01", False), ("xwin lynx at home", True), ("games lynx", True)],
)
def test_a_log_that_stops_early_says_where(keeper, shared, line, stale):
    others = SOURCES.keys() - {"wehoop", "sportsdataverse"}
    sync(keeper.store.public, now=OCTOBER, mirror=str(shared / "sources"), skip=others)
    reply = keeper.answer(line)
    assert reply.stale == ("They go up to August 20, 2026." in reply.headline) == stale
