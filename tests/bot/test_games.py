"""Points in a season, seasons under way and projections."""

import time

import numpy as np
import pytest

from benchmarks.world import made_up
from core.games import Games


@pytest.mark.parametrize("point", ["2013-07-14", "July 14 2013", "14th of july 2013", "7/14/13", "2013 after 95 games"])
def test_any_date_in_history(historian, point):
    row = historian.row(f"xwin NYY {point}")
    assert (row["wins"], row["losses"], row["scored"], row["allowed"]) == (51, 44, 373, 375)


def test_where_the_luck_came_from(historian):
    assert "30-16 in close games (1 run), 18-20 in blowouts" in historian.text("xwin NYY 2013")
    assert "11-0 in close games (8 points or fewer)" in historian.text("xwin vikings 2022")


def test_a_log_with_holes_spoils_no_totals_and_is_owned_up_to(historian, fan):
    assert historian.rows("standings nba 2025") == fan.rows("standings nba 2025")
    assert "lacks 113 games" in historian.text("xwin lakers 2025 after 60 games")


def test_trust_finds_the_crossing_points(historian):
    assert [historian.answer(f"trust {key}").figures["beats_flat_from"]["linear"] for key in ("nfl", "nba")] == [5, 8]


def test_the_same_point_in_every_command(follower):
    records = [
        next((row["wins"], row["losses"]) for row in follower.rows(f"{question} 2024 week 10") if row["team"] == "KC")
        for question in ("xwin KC", "standings nfl", "luck nfl", "compare KC vs BUF", "project KC", "project afc west")
    ]
    assert len(set(records)) == 1 and sum(records[0]) == 10


def test_a_new_season_needs_no_release(follower):
    text = follower.text("xwin NYY")
    assert "2027 New York Yankees · MLB, so far" in text
    assert "Last game counted:" in text and "June 20, 2027" in text
    assert "MLB teams after 81 games" in text


def test_a_point_still_to_come(follower):
    assert "up to 81 games" in follower.refusal("xwin NYY after 120 games")
    assert "up to week 9" in follower.refusal("standings nfl week 15")


def test_the_hosts_time_zone_changes_nothing(follower, monkeypatch):
    answers = set()
    for zone in ("Europe/London", "America/Los_Angeles"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            answers.add(follower.text("xwin lakers") + follower.text("xwin NYY 2026-06-01"))
    time.tzset()
    assert len(answers) == 1


def test_a_team_yet_to_play(keeper):
    history = keeper.store.public.histories()["mlb"]
    games = made_up(history.latest, 2027)
    games.rows["result"][1:] = games.rows["home_score"][1:] = games.rows["away_score"][1:] = np.nan
    keeper.store.public.replace_season(history.league, 2027, "test", games)
    idle = games[1].home
    assert "no games yet" in keeper.refusal(f"xwin mlb {idle} 2027")
    assert keeper.row(f"xwin mlb {idle}")["season"] == 2026
    assert keeper.row(f"project mlb {idle}")["season"] == 2027
    assert "too early" in keeper.answer(f"xwin mlb {games[0].home}").headline
    assert len(keeper.rows("standings mlb")) == 30


def test_a_schedule_of_80_games_projects_over_82(keeper):
    history = keeper.store.public.histories()["nba"]
    games = made_up(history.latest, 2027, share=0.1)
    keeper.store.public.replace_season(history.league, 2027, "test", Games(games.teams, games.rows[:-30]))
    assert {row["wins"] + row["losses"] + row["remaining"] for row in keeper.rows("project nba")} == {82}


def test_need_in_a_season_under_way(follower):
    wins = follower.row("xwin NYY")["wins"]
    reply = follower.answer(f"need {wins + 45} wins NYY")
    assert "must go 45-36" in reply.headline and 0 < reply.figures["chance"] < 1
    assert reply.figures["differential"] == pytest.approx((45 / 81 - 0.5) / 0.000683 / 2)
    assert "have reached" in follower.answer(f"need {wins} wins NYY").headline
    assert "out of reach" in follower.answer(f"need {wins + 82} wins NYY").headline


def test_a_projection_is_repeatable_and_the_same_alone_as_in_its_league(follower):
    alone = follower.row("project NYY")
    assert alone == follower.row("project NYY") and alone in follower.rows("project mlb")
    assert alone["wins"] < alone["low"] < alone["projected_wins"] < alone["high"]


def test_later_results_change_no_projection(keeper):
    history, answers = keeper.store.public.histories()["mlb"], []
    games = made_up(history.seasons[2024], 2024)
    for _ in range(2):
        keeper.store.public.replace_season(history.league, 2024, "test", games)
        answers.append(keeper.rows("project mlb 2024-06-01"))
        later = games.rows["day"] > np.datetime64("2024-06-01")
        games.rows["home_score"][later], games.rows["away_score"][later], games.rows["result"][later] = 0, 9, 0
    assert answers[0] == answers[1]


def test_between_seasons_it_projects_the_next(fan):
    assert fan.row("project NYY")["season"] == 2027
    assert fan.row("project NYY 2027") == fan.row("project NYY next year") == fan.row("project NYY")
    assert "ignores roster moves" in fan.text("project nfl")
    assert "season is over" in fan.refusal("project NYY 2013")


def test_a_projection_from_totals(fan):
    row = fan.row("project 45-37 350 362")
    assert row["remaining"] == 80 and row["low"] < row["projected_wins"] < row["high"]


def test_trust(follower, fan):
    assert len(follower.answer("trust nfl").chart.series) == 5
    assert set(follower.answer("trust nfl 4").figures["errors"]) == {
        "flat",
        "record",
        "linear",
        "pythagorean",
        "projection",
    }
    assert "xwin sync" in fan.refusal("trust mlb")
