"""Each source's traps, on made-up files."""

import gzip
from datetime import date

import pytest

from core.game import Stage
from core.professional import MLB
from data.sync.download import MAX_BYTES
from data.sync.schedule import File
from data.sync.sources import SOURCES
from data.sync.sources.source import Unreadable
from tests.data import feeds
from tests.data.feeds import Row


def read(name, *rows, **options):
    """The regular seasons."""
    return {year: games.regular() for year, games in every_stage(name, *rows, **options).items()}


def every_stage(name, *rows, **options):
    editions = SOURCES[name].seasons(getattr(feeds, name)(rows, **options))
    return {year: edition.games for year, edition in editions.items()}


def only(name, *rows, **options):
    [games] = read(name, *rows, **options).values()
    return games


def stages(games):
    return [game.stage for game in games]


def days(games):
    return [str(day) for day in games.rows["day"]]


@pytest.mark.parametrize("member", ["GL2013.TXT", "gl2013.txt"])
def test_retrosheet_reads_either_case_and_names_teams_by_franchise(member):
    games = read("retrosheet", Row("2013-04-01", "NYA", "OAK", 2, 8), member=member)[2013]
    assert games[0][:8] == ("NYY", "ATH", 2, 8, 0, date(2013, 4, 1), 0, False)


def test_retrosheet_keeps_both_games_of_a_doubleheader_in_order():
    games = only(
        "retrosheet", *(Row("2013-05-13", "CLE", "NYA", runs, 4, {1: game}) for game, runs in [(1, 9), (2, 1)])
    )
    assert games.rows["home_score"].tolist() == [9, 1]


@pytest.mark.parametrize(("forfeit", "result"), [("V", 0), ("H", 1), ("T", 0.5)])
def test_retrosheet_lets_a_forfeit_override_the_score(forfeit, result):
    game = only("retrosheet", Row("1971-09-30", "WS2", "NYA", 7, 5, {14: forfeit}))[0]
    assert (game.home_score, game.away_score, game.result) == (7, 5, result)


def test_retrosheet_gives_no_score_to_a_forfeit_that_was_never_played():
    games = only("retrosheet", Row("1979-07-12", "CHA", "DET", 0, 0, {14: "V"}))
    tigers = games.records(MLB, games.played)["DET"]
    assert (tigers.wins, tigers.contested) == (1, 0)


def test_retrosheet_counts_a_suspended_game_from_its_completion():
    suspended = Row("2024-06-26", "BOS", "TOR", 1, 4, {13: "20240826,,0,0,10"})
    assert days(only("retrosheet", suspended, Row("2024-07-01", "BOS", "TOR", 1, 0))) == ["2024-07-01", "2024-08-26"]


def test_retrosheet_counts_a_tiebreaker():
    assert len(only("retrosheet", Row("2018-10-01", "CHN", "MIL", 1, 3, {5: 163, 8: 163}))) == 1


@pytest.mark.parametrize(("name", "abroad"), [("retrosheet", {16: "LON01"}), ("statsapi", {"venue": {"id": 9}})])
def test_a_park_that_is_nobodys_home_is_neutral(name, abroad):
    rows = feeds.season(feeds.teams("mlb", name)[:4], "2024-04-01", 162, 162)
    games = only(name, rows[0]._replace(extra=abroad), *rows[1:])
    assert games.rows["neutral"].nonzero()[0].tolist() == [0]


def test_statsapi_takes_the_local_date_and_only_the_regular_season():
    games = only(
        "statsapi", Row("2026-03-01", "147", "111", 1, 0, {"gameType": "S"}), Row("2026-04-01", "147", "133", 4, 2)
    )
    assert (len(games), games[0][:8]) == (1, ("NYY", "ATH", 4, 2, 1, date(2026, 4, 1), 0, False))


def test_statsapi_drops_postponed_and_cancelled_games_although_they_are_final():
    games = only(
        "statsapi",
        Row("2026-04-01", "147", "111", extra={"state": "D", "gamePk": 70}),
        Row("2026-04-02", "147", "111", 4, 2, {"gamePk": 70}),
        Row("2026-04-03", "147", "111", 6, 2, {"gamePk": 71}),  # moved up a day, ahead of the rain
        Row("2026-04-04", "147", "111", extra={"state": "D", "gamePk": 71}),
        Row("2026-09-27", "147", "111", extra={"state": "C"}),
    )
    assert days(games) == ["2026-04-02", "2026-04-03"]


def test_statsapi_counts_a_resumed_game_once_on_the_day_it_ended():
    first = Row("2026-06-26", "111", "141", 1, 4, {"gamePk": 70, "resumeGameDate": "2026-08-26"})
    second = Row("2026-08-26", "111", "141", 1, 4, {"gamePk": 70, "officialDate": "2026-06-26"})
    assert days(only("statsapi", first, second)) == days(only("statsapi", first)) == ["2026-08-26"]


@pytest.mark.parametrize(("state", "played"), [("F", True), ("O", True), ("R", True), ("I", False), ("U", False)])
def test_statsapi_counts_only_games_that_are_over(state, played):
    assert only("statsapi", Row("2026-04-01", "147", "111", 4, 2, {"state": state})).played.all() == played


def test_fivethirtyeight_gives_regular_seasons_up_to_nflverses_first():
    seasons = read(
        "fivethirtyeight",
        Row("1959-10-01", "CHI", "GB", 7, 3),
        Row("1983-01-02", "OAK", "WSH", 20, 20, {"neutral": 1}),
        Row("1983-01-08", "OAK", "CLE", 27, 10, {"playoff": 1}),
        Row("1999-10-01", "CHI", "GB", 7, 3),
    )
    assert {year: len(games) for year, games in seasons.items()} == {1982: 1}
    assert seasons[1982][0][:5] == ("LV", "WAS", 20, 20, 0.5)
    assert seasons[1982].rows["neutral"].all()


@pytest.mark.parametrize(
    ("code", "franchise"), [("STL", "LAR"), ("LA", "LAR"), ("SD", "LAC"), ("OAK", "LV"), ("LV", "LV")]
)
def test_nflverse_follows_a_franchise_through_its_moves(code, franchise):
    assert only("nflverse", Row("2015-10-01", code, "WAS", 7, 3))[0][:2] == (franchise, "WAS")


def test_nflverse_has_weeks_and_a_schedule_and_keeps_january_in_the_year_before():
    games = read(
        "nflverse",
        Row("2026-10-04", "JAX", "BUF", 20, 17, {"week": 4, "location": "Neutral"}),
        Row("2027-01-10", "KC", "DEN", extra={"week": 18}),
        Row("2027-01-17", "KC", "BUF", extra={"week": 19, "game_type": "WC"}),
    )[2026]
    assert games.rows[["week", "neutral"]].tolist() == [(4, True), (18, False)]
    assert games.played[:, 0].tolist() == [True, False]


def test_above500_gives_the_first_hornets_to_charlotte():
    seasons = read(
        "above500",
        Row("2002-01-05", "Pelicans", "Thunder", 90, 80),
        Row("2002-01-06", "Sixers", "Pelicans", 90, 80),
        Row("2003-01-05", "Pelicans", "Thunder", 90, 80),
    )
    assert (seasons[2002].teams, seasons[2003].teams) == (("CHA", "OKC", "PHI"), ("NOP", "OKC"))


def test_above500_marks_the_playoffs_and_the_play_in_and_leaves_out_the_aba_and_the_cup_final():
    seasons = every_stage(
        "above500",
        Row("1975-01-05", "Nets", "Spurs", 90, 80, {"league": "ABA"}),
        Row("2020-08-15", "Trailblazers", "Grizzlies", 90, 80),
        Row("2023-12-09", "Lakers", "Pacers", 90, 80),
        Row("2024-04-14", "Pelicans", "Lakers", 80, 90),
        Row("2024-04-16", "Pelicans", "Lakers", 80, 90),
        Row("2024-04-20", "Nuggets", "Lakers", 90, 80, {"playoffs": 1}),
    )
    assert {year: stages(games) for year, games in seasons.items()} == {
        2020: [Stage.PLAY_IN],
        2024: [Stage.REGULAR, Stage.PLAY_IN, Stage.PLAYOFF],
    }


def test_above500_keeps_two_games_between_the_same_teams_on_one_day():
    assert len(only("above500", *(Row("1954-03-08", "Hawks", "Baltimore", score, 50) for score in (60, 70)))) == 2


def test_sportsdataverse_takes_the_local_date_and_reads_past_line_breaks():
    games = only("sportsdataverse", Row("2026-10-20", "GS", "UTAH", 110, 99, {"neutral_site": "true"}))
    assert games[0][:8] == ("GSW", "UTA", 110, 99, 1, date(2026, 10, 20), 0, True)


def test_sportsdataverse_does_not_take_a_game_to_come_for_a_scoreless_tie():
    assert not only("sportsdataverse", Row("2026-10-20", "NY", "BOS")).played.any()


@pytest.mark.parametrize(
    "extra",
    [
        {"type_abbreviation": "CC"},
        {"type_abbreviation": "ALLSTAR"},
        {"season_type": 5},
        {"status_type_name": "STATUS_POSTPONED"},
        {"status_type_name": "STATUS_CANCELED"},
        {"home_id": -1, "home_abbreviation": "TBD"},
        {"id": 0},
    ],
)
def test_sportsdataverse_leaves_out_what_is_no_regular_game(extra):
    games = only("sportsdataverse", Row("2026-10-20", "NY", "BOS", 99, 90), Row("2026-12-15", "NY", "SA", extra=extra))
    assert days(games) == ["2026-10-20"]


@pytest.mark.parametrize("content", [b"", b"<html></html>", b"a,b\n1,2\n", b'{"dates": 7}', b"\x1f\x8b\x08"])
@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_any_other_file_is_unreadable(source, content):
    with pytest.raises(Unreadable):
        source.seasons(content)


@pytest.mark.parametrize(
    ("name", "teams", "extra", "stage"),
    [
        *(("statsapi", ("147", "111"), {"gameType": kind}, Stage.PLAYOFF) for kind in "FDLW"),
        *(("nflverse", ("KC", "BUF"), {"game_type": kind}, Stage.PLAYOFF) for kind in ("WC", "DIV", "CON", "SB")),
        ("sportsdataverse", ("NY", "BOS"), {"season_type": 3, "type_abbreviation": "RD16"}, Stage.PLAYOFF),
        ("sportsdataverse", ("NY", "BOS"), {"season_type": 5}, Stage.PLAY_IN),
    ],
)
def test_a_postseason_game_is_marked(name, teams, extra, stage):
    [games] = every_stage(name, Row("2026-10-10", *teams, 4, 2, extra)).values()
    assert stages(games) == [stage]


@pytest.mark.parametrize(
    ("name", "row", "overtime"),
    [
        ("retrosheet", Row("2013-04-01", "NYA", "BOS", 3, 2, {11: 54}), False),
        ("retrosheet", Row("2013-04-01", "NYA", "BOS", 3, 2, {11: 57}), True),
        ("retrosheet", Row("2021-05-01", "NYA", "BOS", 3, 2, {1: 2, 11: 48}), True),  # of seven innings
        ("nflverse", Row("2025-10-05", "KC", "BUF", 23, 20, {"overtime": 1}), True),
        ("nflverse", Row("2025-10-05", "KC", "BUF", 23, 20), False),  # a mirror without the column
        ("sportsdataverse", Row("2026-10-20", "NY", "BOS", 99, 90, {"status_period": 4}), False),
        ("sportsdataverse", Row("2026-10-20", "NY", "BOS", 99, 90, {"status_period": 5}), True),
    ],
)
def test_overtime_is_marked(name, row, overtime):
    assert only(name, row)[0].overtime == overtime


def test_the_addresses_are_those_that_the_sources_publish_at():
    assert File(SOURCES["nflverse"], None).addresses(None)[0].endswith("/download/schedules/games.csv.gz")
    assert File(SOURCES["statsapi"], 2026).addresses(None)[0].endswith("gameTypes=R,F,D,L,W&hydrate=probablePitcher")
    folder = "https://raw.githubusercontent.com/chadwickbureau/retrosheet/master/seasons/2024"
    assert File(SOURCES["retrosheet"], 2024).addresses(None) == [f"{folder}/GL2024.TXT", f"{folder}/gl2024.txt"]


def test_an_archive_is_not_unpacked_without_limit():
    wide = Row("2013-04-01", "NYA", "BOS", 2, 8, {19: "x" * MAX_BYTES})
    for name, content in [
        ("above500", gzip.compress(bytes(MAX_BYTES + 1), 1)),
        ("retrosheet", feeds.retrosheet([wide])),
    ]:
        with pytest.raises(Unreadable, match="unpacks to more than"):
            SOURCES[name].seasons(content)
