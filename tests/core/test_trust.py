from dataclasses import replace

import numpy as np
import pytest

from core.forecast.projection import project
from core.forecast.trust import METHODS, Trust, trust
from core.formulas import linear, pythagorean
from core.games import Cutoff
from core.professional import MLB, NBA, NFL
from tests.core.synthetic import OWN, changed, era, history_of, play, season_of, without


def errors_after(history, games):
    """The slow way: one team at a time, as each command would work it out."""
    league, misses = history.league, []
    for season in history.finished:
        then = season.as_of(Cutoff(games=games))
        for name, projection in project(history, then).items():
            so_far, final = then.teams[name].record, season.teams[name].record
            predicted = (
                0.5,
                so_far.pct,
                linear(league, so_far.differential, so_far.contested),
                pythagorean(so_far.scored, so_far.allowed, league.exponent),
                projection.pct,
            )
            if final.games > games:
                misses.append(np.subtract(predicted, (final.won - so_far.won) / (final.games - games)))
    return np.sqrt(np.mean(np.square(misses), axis=0))


@pytest.mark.parametrize("league", [MLB, NFL, NBA, OWN], ids=lambda league: league.key)
def test_errors_are_those_of_the_answers_given(league):
    league = replace(league, tuning=league.tuning._replace(stakes=None))
    games = without(play(league, [0.1, 0.05, 0, 0, -0.05, -0.1], league.length), 1)
    games = changed(games, [7, 30], home_score=4, away_score=4, result=0.5)
    games = changed(games, 12, home_score=np.nan, away_score=np.nan)
    history = history_of(*era(league, [2018, 2019], teams=6).finished, season_of(league, games))
    found = trust(history)
    assert found.games.tolist() == list(range(1, league.length))
    for played in (1, 6, league.length - 1):
        *formulas, projection = errors_after(history, played)
        assert [found.errors[method][played - 1] for method in METHODS[:-1]] == pytest.approx(formulas)
        # It counts the wait for a game a little more roughly.
        assert found.errors["projection"][played - 1] == pytest.approx(projection, rel=0.001)


def test_formulas_need_games_that_the_projection_does_not():
    found = trust(era(NBA, range(2000, 2010), teams=30))
    assert found.passes("projection") == found.passes("linear", "record") == 1
    assert 3 < found.passes("linear") < found.passes("record") < 30


def test_nothing_beats_500_where_teams_are_equal():
    found = trust(era(NBA, range(2000, 2010), teams=30, spread=0))
    assert [found.passes(method) for method in METHODS] == [None] * 5


@pytest.mark.parametrize(
    ("errors", "passes"),
    [("---------", 1), ("+-+------", 4), ("++++++++-", 9), ("--------+", None), ("++-----------------+", 3)],
)
def test_a_method_passes_once_it_stays_better(errors, passes):
    linear = np.array([2.0 if sign == "+" else 0.5 for sign in errors])
    found = Trust((), np.arange(len(errors)) + 1, {"flat": np.ones(len(errors)), "linear": linear})
    assert found.passes("linear") == passes


def test_only_whole_finished_seasons_since_1999_count():
    seasons = era(NFL, range(1998, 2006)).seasons
    flaws = {2000: {"missing": 1}, 2001: {"read_games": None}, 2002: {"length": 9}, 2005: {"running": True}}
    history = history_of(*(replace(season, **flaws.get(year, {})) for year, season in seasons.items()))
    assert [season.year for season in trust(history).seasons] == [1999, 2003, 2004]


def test_a_servers_seasons_may_be_numbered_from_one():
    assert len(trust(era(OWN, [1, 2, 3])).seasons) == 3


@pytest.mark.parametrize(
    ("league", "seasons", "teams"),
    [(NFL, 2, 12), (replace(OWN, fantasy=True), 3, 12), (OWN, 3, 500), (replace(OWN, length=1), 3, 12)],
    ids=["too few", "fantasy", "too large", "one game"],
)
def test_some_leagues_have_no_answer(league, seasons, teams):
    assert trust(era(league, range(2000, 2000 + seasons), teams)) is None
