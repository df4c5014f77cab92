"""Each edition of a file is judged on its own, so that none can block a later, right one."""

import os
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from core.game import Stage
from core.professional import NFL
from data.public.store import PublicStore
from data.sync.run import sync
from data.sync.sources import SOURCES
from tests.data import feeds
from tests.data.feeds import Row

TEAMS = feeds.teams("nfl", "nflverse")
MONDAY = datetime(2026, 10, 12, 18, tzinfo=UTC)  # after week 5
FEBRUARY = datetime(2027, 2, 20, tzinfo=UTC)


def football(played, teams=TEAMS, rounds=17):
    rows = feeds.season(teams, "2026-09-13", rounds, played, gap=7)
    return [row._replace(extra={"week": number // (len(teams) // 2) + 1}) for number, row in enumerate(rows)]


RIGHT = football(5)
PLAYOFFS = [Row(f"2027-01-{day}", "KC", "BUF", 20, 17, {"game_type": "WC", "week": day}) for day in (19, 20)]


@pytest.fixture
def store(home):
    return PublicStore(home)


@pytest.fixture
def publish(store, tmp_path):
    editions = count()

    def publish(rows, now=MONDAY, source="nflverse", year=2026):
        file = tmp_path / source / SOURCES[source].file.format(year=year)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(getattr(feeds, source)(rows))
        os.utime(file, (0, next(editions)))
        return sync(store, now=now, mirror=str(tmp_path), skip=SOURCES.keys() - {source})

    return publish


def season(store):
    return store.histories()["nfl"].seasons[2026]


def assert_right(store):
    assert {team.record.games for team in season(store).teams.values()} == {5}
    assert (len(season(store).games()), season(store).length, season(store).missing) == (272, 17, 0)


def scored(rows, *score):
    return [row if row.played else row._replace(home_score=score[0], away_score=score[1]) for row in rows]


WRONG = {
    "future games scored 0-0": scored(RIGHT, 0, 0),
    "future games scored": scored(RIGHT, 7, 3),
    "a game of today scored 0-0": [*RIGHT[:79], RIGHT[79]._replace(home_score=0, away_score=0), *RIGHT[80:]],
    "a wild score": [RIGHT[0]._replace(home_score=210), *RIGHT[1:]],
    "a row twice": [*RIGHT, RIGHT[0]],
    "a game twice, with two scores": [*RIGHT, RIGHT[0]._replace(home_score=9)],
    "a game twice, in two weeks": [*RIGHT, RIGHT[0]._replace(day="2026-09-24", extra={"week": 3})],
    "a preseason week": [*(row._replace(day="2026-09-01", extra={"week": 22}) for row in football(1)[:16]), *RIGHT],
}


@pytest.mark.parametrize("wrong", WRONG.values(), ids=WRONG)
@pytest.mark.parametrize("checked", [True, False], ids=["synced", "stored by a release that did not check"])
def test_a_bad_edition_does_not_block_its_correction(store, publish, wrong, checked):
    if checked:
        publish(wrong)
    else:
        store.replace_season(NFL, 2026, "nflverse", SOURCES["nflverse"].seasons(feeds.nflverse(wrong))[2026].games)
    assert not publish(RIGHT).failed
    assert_right(store)


@pytest.mark.parametrize("kind", list(WRONG)[:6])
def test_and_spoils_nothing_meanwhile(store, publish, kind):
    publish(RIGHT)
    assert publish(WRONG[kind]).failed == (kind != "a row twice")
    assert_right(store)


def test_a_score_given_to_a_game_under_way_can_be_withdrawn(store, publish):
    publish(RIGHT)
    report = publish([*RIGHT[:79], football(0)[79], *RIGHT[80:]])
    assert report.lines() == ["NFL 2026: 1 result withdrawn, 193 games to come."]


@pytest.mark.parametrize(("old_row", "week"), [(football(0)[0], 9), (football(0)[0], 1), (RIGHT[100], 12)])
def test_a_moved_games_unplayed_twin_is_no_game(store, publish, old_row, week):
    twin = old_row._replace(day=str(datetime(2026, 9, 7).date() + timedelta(weeks=week)), extra={"week": week})
    assert not publish([*RIGHT, twin]).failed
    assert_right(store)
    assert twin.day not in {str(game.day) for game in season(store).games()}


@pytest.mark.parametrize("lost", [1, 5, 16, 100])
def test_a_truncated_file_never_replaces_a_finished_season(store, publish, lost):
    whole = football(18, rounds=18)  # so that a round less is a season of the usual length
    publish(whole, FEBRUARY)
    assert publish(whole[:-lost], FEBRUARY).failed
    assert (len(season(store).games()), season(store).length) == (288, 18)


def test_nor_a_whole_schedule_although_it_has_new_results(store, publish):
    publish(football(4))
    assert "264 games where the store has 272" in publish(RIGHT[:-8]).lines()[0]


def test_a_cancelled_game_holds_nothing_up(store, publish):
    publish(football(4))
    assert not publish(RIGHT[:-1]).failed


def stages(store, key="nfl"):
    games = store.games(key, 2026)
    return sum(game.stage == Stage.REGULAR for game in games), sum(game.stage == Stage.PLAYOFF for game in games)


@pytest.mark.parametrize("later", [[], PLAYOFFS[:1], [PLAYOFFS[0]._replace(home_score=-1), PLAYOFFS[1]]])
def test_a_new_regular_season_keeps_a_postseason_that_it_lacks_or_has_wrong(store, publish, later):
    first, *rest = football(17)
    publish([first, *rest, *PLAYOFFS], FEBRUARY)
    publish([first._replace(away_score=6), *rest, *later], FEBRUARY)
    assert stages(store) == (272, 2)
    assert (str(season(store).teams["ARI"].record), season(store).teams["KC"].record.games) == ("16-1", 17)


def test_retrosheet_takes_over_a_season_and_the_stats_apis_postseason_stays(store, publish):
    logs = {name: feeds.season(feeds.teams("mlb", name), "2026-04-15", 162, 162) for name in ("statsapi", "retrosheet")}
    series = Row("2026-10-25", "158", "139", 4, 1, {"gameType": "W"})
    placeholder = Row("2026-10-26", "158", "4944", extra={"gameType": "W"})
    publish([*logs["statsapi"], series, placeholder], datetime(2026, 10, 26, tzinfo=UTC), "statsapi")
    ids = store.db.execute("select id from games").fetchall()
    assert not store.histories()["mlb"].seasons[2026].running
    assert not publish(logs["retrosheet"], FEBRUARY, "retrosheet").failed
    assert store.db.execute("select source from seasons where source not null").fetchall() == [("retrosheet",)]
    assert stages(store, "mlb") == (2430, 1) and store.db.execute("select id from games").fetchall() == ids


def test_a_season_is_over_while_its_playoffs_are_to_come(store, publish):
    to_come = PLAYOFFS[0]._replace(home_score=None, away_score=None)
    publish([*football(17), to_come], datetime(2027, 1, 12, tzinfo=UTC))
    assert stages(store) == (272, 1) and not season(store).running


def test_all_star_sides_become_no_clubs(store, publish):
    assert not publish([*RIGHT, Row("2026-10-01", "AFC", "NFC", 40, 35)]).failed
    assert_right(store)
    assert publish([*RIGHT, Row("2026-10-01", "AFC", "KC", 40, 35)]).failed
    assert len(season(store).teams) == 32


def test_new_clubs_and_a_new_length_need_no_release(store, publish):
    report = publish(football(5, [*TEAMS, "LON", "MEX"], rounds=20))
    assert "new to the league: LON, MEX" in report.lines()[0]
    assert (len(season(store).teams), season(store).length, season(store).missing) == (34, 20, 0)


def test_a_club_is_named_by_its_feed_and_known_by_its_name_under_a_new_code(store, publish):
    names = {"SEA": "Seattle SuperSonics", "LV": "Las Vegas Neon", "CELT": "Boston Celtics"}
    teams = [*({*feeds.teams("nba", "sportsdataverse")} - {"BOS"}), *names]
    rows = feeds.season(sorted(teams), "2026-10-01", 82, 5, gap=2)
    named = [row._replace(extra={"home_display_name": names.get(row.home)}) for row in rows]
    publish(named, source="sportsdataverse", year=2027)
    clubs = {franchise: team.club for franchise, team in store.histories()["nba"].latest.teams.items()}
    assert (len(clubs), clubs["LV"].place, clubs["LV"].nickname) == (32, "Las Vegas", "Neon")
    assert clubs["BOS"].division == "Atlantic"


def test_games_that_the_feed_calls_off_are_no_hole(store, publish):
    rows = feeds.season(feeds.teams("mlb", "statsapi"), "2027-04-15", 162, 162)
    rows[-1] = rows[-1]._replace(home_score=None, away_score=None, extra={"state": "C"})
    publish(rows, datetime(2027, 10, 1, tzinfo=UTC), "statsapi", 2027)
    finished = store.histories()["mlb"].seasons[2027]
    assert (finished.running, finished.missing, finished.length) == (False, 0, 162)
