"""Simulated seasons."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from core.errors import Refusal
from core.forecast.projection import project_cached
from core.games import Cutoff
from core.playoffs.clinching import proofs
from core.playoffs.odds import odds, work_out
from core.playoffs.scenario import Condition

LEAGUES = ["mlb", "nfl", "nba"]


def running(follower, key):
    history = follower.store.public.histories()[key]
    return history, history.latest


def games_left(season, team):
    games = season.all_games()
    return tuple(np.flatnonzero(((games.team == games.teams.index(team)) & ~games.played).any(axis=1)).tolist())


@pytest.mark.parametrize("key", LEAGUES)
def test_the_chances_add_up_to_the_places_and_follow_from_each_other(follower, key):
    history, season = running(follower, key)
    chances = odds(history, season).chances.values()
    divisions = len({(team.club.conference, team.club.division) for team in season.teams.values()})
    places = {"playoffs": history.league.playoff_places(season.year), "division": divisions}
    for goal, count in (places | {"top_seed": 2, "final": 2, "title": 1}).items():
        assert sum(each[goal] for each in chances) == pytest.approx(count)
    assert all(each["title"] <= each["final"] <= each["playoffs"] >= each["top_seed"] for each in chances)


@pytest.mark.parametrize("key", LEAGUES)
def test_simulated_wins_agree_with_the_projection(follower, key):
    history, season = running(follower, key)
    projected = {team: each.wins for team, each in project_cached(history, season, None).items()}
    assert odds(history, season).wins == pytest.approx(projected, abs=season.length / 400 + 0.05)


def test_the_same_data_gives_the_same_odds(follower):
    history, season = running(follower, "nfl")
    assert work_out(history, season, None).chances == work_out(history, replace(season), None).chances


@pytest.mark.parametrize("key", LEAGUES)
def test_a_season_with_no_schedule_is_played_to_its_full_length(fan, key):
    history = fan.store.public.histories()[key]
    ahead = odds(history, history.upcoming)
    assert ahead.phase == "preseason"
    assert sum(ahead.wins.values()) == pytest.approx(ahead.made_up) == history.league.length * len(ahead.wins) / 2


@pytest.mark.parametrize("wins", [0, 3, 8])
def test_a_supposed_record_holds_in_every_season(follower, wins):
    history, season = running(follower, "nfl")
    supposed = odds(history, season, None, (Condition("GB", games_left(season, "GB"), wins),))
    assert [(each.total, each.seasons) for each in supposed.by_total["GB"]] == [
        (season.teams["GB"].record.won + wins, 10_000)
    ]


def test_two_conditions_on_one_game_agree_or_are_refused(follower):
    history, season = running(follower, "nfl")
    ours = games_left(season, "GB")
    [rival] = set(season.all_games()[ours[0]].teams) - {"GB"}
    they_win_out = Condition(rival, games_left(season, rival), wins=8)
    both = odds(history, season, None, (Condition("GB", ours, wins=4), they_win_out))
    assert both.wins["GB"] == season.teams["GB"].record.won + 4
    assert both.wins[rival] == season.teams[rival].record.won + 8
    with pytest.raises(Refusal, match="can't all happen"):
        odds(history, season, None, (Condition("GB", ours, wins=8), they_win_out))


def test_the_bracket_follows_the_playoff_games_to_every_real_champion(historian):
    for key in ("nfl", "nba"):
        history = historian.store.public.histories()[key]
        for season in (
            each for each in history.finished if each.read_games and history.league.playoff_rules(each.year)
        ):
            last_day = Cutoff(day=season.all_games().rows["day"].max().item())
            ended = work_out(history, season, last_day, seasons=200)
            certain = {
                goal: {team for team, each in ended.chances.items() if each[goal]} for goal in ("title", "playoffs")
            }
            assert ended.phase == "over"
            assert certain["title"] == {name for name, team in season.teams.items() if team.postseason.champion}
            assert certain["playoffs"] == {name for name, team in season.teams.items() if team.playoffs}


@pytest.mark.parametrize("week", [4, 11, 14, 16, 17])
def test_a_team_that_was_simulated_both_ways_has_nothing_proved(historian, week):
    history = historian.store.public.histories()["nfl"]
    season, cutoff = history.seasons[2023], Cutoff(week=week)
    maybe_settled = odds(history, season, cutoff).maybe_settled
    assert proofs(season, cutoff, only=maybe_settled) == proofs(season, cutoff)
    assert week > 11 or len(maybe_settled) < len(season.teams)


def test_a_series_goes_on_from_where_it_stood(historian):
    history = historian.store.public.histories()["nba"]
    down_three_one, level = (odds(history, history.seasons[2016], Cutoff(day=date(2016, 6, day))) for day in (10, 16))
    assert 0.03 < down_three_one.chances["CLE"]["title"] < 0.1
    assert 0.25 < level.chances["CLE"]["title"] < 0.45


def test_an_extra_game_that_lies_ahead_is_not_known_of(historian):
    history = historian.store.public.histories()["mlb"]
    eve = odds(history, history.seasons[2009], Cutoff(day=date(2009, 10, 5)))
    assert eve.wins["MIN"] == eve.wins["DET"] == 86
    assert eve.chances["MIN"]["playoffs"] == pytest.approx(0.5, abs=0.02)
