import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import betabinom

from core.forecast.projection import Projection, project, project_totals
from core.formulas import linear
from core.games import Cutoff, Games
from core.professional import MLB, NBA, NFL
from core.record import Record
from tests.core.synthetic import FANTASY, OPENING_DAY, OWN, changed, era, history_of, play, season_of, unplayed, without

STRENGTHS = [0.3, 0.1, 0.05, -0.05, -0.1, -0.3]
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def projected(season, *others, cutoff=None):
    return project(history_of(*others, season), season.as_of(cutoff) if cutoff else season)


def running(league, weeks, rounds=None):
    games = play(league, STRENGTHS, rounds or league.length)
    return unplayed(games, games.rows["week"] > weeks)


def lengths(season, **options):
    teams = (season.as_of(options["cutoff"]) if options else season).teams
    return sorted(teams[name].record.games + each.remaining for name, each in projected(season, **options).items())


@pytest.mark.parametrize("league", [MLB, NFL, NBA, OWN, FANTASY], ids=["mlb", "nfl", "nba", "own", "fantasy"])
@pytest.mark.parametrize("cutoff", [Cutoff(day=(OPENING_DAY + 11).item()), Cutoff(week=5), Cutoff(games=5)])
def test_later_results_change_nothing(league, cutoff):
    last, _, later = era(league, [2019, 2020, 2021], teams=6).seasons.values()
    games = without(
        play(league, STRENGTHS, league.length), 0
    )  # so that teams reach their fifth games at different times
    unknown = ~games.counted(league, cutoff).any(axis=1)
    routs = changed(games, unknown, home_score=0, away_score=99, result=0)
    expected = projected(season_of(league, games), last, cutoff=cutoff)
    assert projected(season_of(league, routs), last, later, cutoff=cutoff) == expected


def test_a_past_day_is_projected_as_it_was_on_that_day():
    games = play(NBA, STRENGTHS, 82)
    assert projected(season_of(NBA, games), cutoff=Cutoff(week=30)) == projected(season_of(NBA, running(NBA, 30)))


def test_a_game_counted_for_one_side_is_still_ahead_for_the_other():
    games = Games.of(["A", "A", "B"], ["B", "C", "C"], [2, 2, 2], [1, 1, 1])
    rout = changed(games, 1, home_score=50)
    ours, theirs = (projected(season_of(OWN, each), cutoff=Cutoff(games=1)) for each in (games, rout))
    assert ours == theirs
    assert [(each.won, each.remaining) for each in ours.values()] == [(1, 1), (0, 1), (0, 1)]


def test_wins_add_up_to_the_games_and_follow_strength():
    projections = projected(season_of(NBA, running(NBA, 40)))
    assert sum(each.wins for each in projections.values()) == pytest.approx(6 * 82 / 2)
    order = sorted(projections, key=lambda name: projections[name].pct)
    assert (order[0], order[-1]) == ("T5", "T0")


def test_it_beats_the_formula_and_its_range_holds_four_in_five():
    history, rows = era(OWN, range(40), teams=20), []
    for season in history.finished:
        then = season.as_of(Cutoff(games=4))
        for name, each in project(history, then).items():
            record, final = then.teams[name].record, season.teams[name].record.won
            formula = record.won + 16 * linear(OWN, record.differential, 4)
            rows.append(((each.wins - final) ** 2, (formula - final) ** 2, each.low <= final <= each.high))
    error, formula_error, held = np.mean(rows, axis=0)
    assert error < 0.65 * formula_error
    assert 0.76 < held < 0.86


@pytest.mark.parametrize("last_season", [{}, {"read_games": None}, {"missing": 3}], ids=["games", "totals", "holes"])
def test_a_season_not_begun_starts_from_part_of_the_last(last_season):
    last = season_of(NBA, play(NBA, STRENGTHS, 82), 2019, **last_season)
    scheduled = season_of(NBA, running(NBA, 0))
    for season in (scheduled, replace(scheduled, read_games=None)):
        projections = projected(season, last)
        assert 45 < projections["T0"].wins < last.teams["T0"].record.wins
        assert last.teams["T5"].record.wins < projections["T5"].wins < 37
        assert {each.remaining for each in projections.values()} == {82}


def test_a_new_franchise_is_average_and_less_certain():
    last = season_of(NBA, play(NBA, [0, 0, 0, 0], 82), 2019)
    projections = projected(season_of(NBA, running(NBA, 0), read_games=None), last)
    assert projections["T5"].wins == 41
    assert projections["T5"].correlation > projections["T0"].correlation


def test_the_remaining_schedule_counts():
    last = season_of(NBA, play(NBA, STRENGTHS, 82), 2019)

    def chance(home, away, **columns):
        games = Games.of(home, away, np.nan, np.nan, **columns)
        return projected(season_of(NBA, games, length=1), last)["T2"].pct

    assert chance(["T2"], ["T5"]) > chance(["T2"], ["T0"])
    assert chance(["T2"], ["T3"]) > chance(["T2"], ["T3"], neutral=True) > chance(["T3"], ["T2"])
    tired, rested = (chance(["T3", "T2"], ["T4", "T3"], day=OPENING_DAY + np.array([0, gap])) for gap in (1, 2))
    assert tired > rested


def test_beating_good_teams_counts_for_more():
    last = season_of(OWN, play(OWN, STRENGTHS, 20), 2019)
    projections = projected(season_of(OWN, Games.of(["A", "B"], ["T0", "T5"], 12, 8), running=True), last)
    assert projections["A"].wins > projections["B"].wins


def test_home_advantage_is_learned():
    games = play(OWN, [0] * 40, 20, home=0.2)
    fixture = Games.of(["New"], ["Newer"], np.nan, np.nan)
    assert projected(season_of(OWN, fixture, length=1), season_of(OWN, games, 2019))["New"].pct > 0.6


def test_an_incomplete_schedule_is_filled():
    assert lengths(season_of(NBA, running(NBA, 10, rounds=80))) == [82] * 6
    assert lengths(season_of(NBA, without(running(NBA, 25), -1))) == [82] * 6
    assert lengths(season_of(OWN, without(play(OWN, STRENGTHS, 20), -1), running=True)) == [20] * 6


def test_holes_in_a_log_are_filled():
    games = play(NBA, STRENGTHS, 82)
    holed = without(games, [3, 50, 200, 201])
    assert lengths(season_of(NBA, games, read_games=lambda: holed, missing=4), cutoff=Cutoff(week=30)) == [82] * 6


def test_a_cancelled_game_is_not_made_up():
    short = [16, 16, 17, 17, 17, 17]
    assert lengths(season_of(NFL, without(running(NFL, 15), -1))) == short
    assert lengths(season_of(NFL, without(play(NFL, STRENGTHS, 17), -1)), cutoff=Cutoff(week=2)) == short


@pytest.mark.parametrize("week", [0, 10, 100])
def test_a_baseball_tie_is_no_decision(week):
    games = play(MLB, STRENGTHS, 162)
    replayed = Games(games.teams, np.insert(games.rows, 60, games.rows[60]))
    season = season_of(MLB, changed(replayed, 60, home_score=3, away_score=3, result=0.5))
    assert lengths(season, cutoff=Cutoff(week=week)) == [162] * 6


def test_a_finished_season_is_certain():
    season = season_of(NFL, play(NFL, STRENGTHS, 17))
    for name, each in projected(season).items():
        wins = season.teams[name].record.wins
        assert (each.wins, each.low, each.high, each.chance(wins), each.chance(wins + 1)) == (wins, wins, wins, 1, 0)


def test_a_forfeit_is_a_win_that_says_nothing_of_strength():
    games = Games.of(["A"], ["B"], np.nan, np.nan, result=1)
    projections = projected(season_of(OWN, games, running=True))
    assert (projections["A"].wins, projections["B"].wins) == (10.5, 9.5)
    assert project_totals(OWN, Record(1, 0, 0, 0, 0, forfeit_wins=1), 20).wins == 10.5


def test_a_mistyped_score_is_only_a_blowout():
    rout, typo = (season_of(OWN, Games.of(["A"], ["B"], score, 5), running=True) for score in (50, 5000))
    assert projected(rout) == projected(typo)


def test_one_teams_log_projects_that_team_alone():
    season = season_of(OWN, Games.of(["Us"] * 3, ["A", "B", "C"], [9.5, 12, 4], [3, 2.25, 4]), running=True)
    projections = projected(replace(season, teams={"Us": season.teams["Us"]}))
    assert list(projections) == ["Us"]
    assert (projections["Us"].won, projections["Us"].remaining) == (2.5, 17)
    assert projections["Us"].pct > 0.55


def test_standings_without_games_use_totals_and_last_season():
    season = season_of(OWN, running(OWN, 5), read_games=None)
    alone = projected(season)["T0"]
    assert alone.wins == pytest.approx(project_totals(OWN, season.teams["T0"].record, 20).wins)
    bad_year = season_of(OWN, play(OWN, STRENGTHS[::-1], 20), 2019, read_games=None)
    assert projected(season, bad_year)["T0"].wins < alone.wins


def test_points_against_say_nothing_in_fantasy():
    games = Games.of(["A", "B"], ["C", "D"], [100, 100], [60, 140])
    projections = projected(season_of(FANTASY, games, running=True))
    assert projections["A"].pct == projections["B"].pct == 0.5
    assert projections["D"].pct > 0.5 > projections["C"].pct


def test_totals_alone_give_a_wider_range():
    history = era(NBA, [2019, 2020], teams=30)
    then = history.latest.as_of(Cutoff(games=8))
    known = project(history, then).values()
    alone = [project_totals(NBA, team.record, 82) for team in then.teams.values()]
    assert sum(each.high - each.low for each in alone) > sum(each.high - each.low for each in known)


@pytest.mark.parametrize(("teams", "rounds", "length"), [(500, 400, 400), (2, 100_000, 10)])
def test_the_largest_leagues_fit_in_memory(teams, rounds, length):
    games = play(OWN, np.linspace(0.2, -0.2, teams), 400)
    rows = np.resize(games.rows, teams * rounds // 2)
    season = season_of(OWN, unplayed(Games(games.teams, rows), slice(50_000, None)), length=length)
    tracemalloc.start()
    best = projected(season)["T0"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6
    assert best.remaining == rounds // 2
    assert best.pct > 0.6
    assert best.low < best.wins < best.high


@pytest.mark.parametrize(("remaining", "ends"), [(0, (12.5, 12.5)), (1, (12.5, 13.5)), (2, (13.5, 14.5))])
def test_the_range_has_only_possible_totals_after_a_tie(remaining, ends):
    each = Projection(12.5, remaining, 0.9, 0.05)
    assert (each.low, each.high) == ends


def test_odds_are_beta_binomial():
    assert Projection(10, 30, 0.6, 1 / 21).odds == pytest.approx(betabinom.pmf(range(31), 30, 12, 8))


@seeded
@given(
    league=st.sampled_from([MLB, NFL, NBA, OWN, FANTASY]),
    results=st.tuples(st.integers(0, 90), st.integers(0, 90), st.integers(0, 3)),
    points=st.tuples(st.floats(0, 1e7), st.floats(0, 1e7)),
    length=st.integers(0, 200),
)
def test_any_record_gets_a_possible_range(league, results, points, length):
    record = Record(*results, *points)
    each = project_totals(league, record, length)
    most = record.won + each.remaining
    assert each.remaining == max(length - record.games, 0)
    assert record.won <= each.low <= each.wins <= each.high <= most
    chances = [each.chance(wins) for wins in np.arange(record.won, most + 2)]
    assert (chances[0], chances[-1]) == (1, 0)
    assert (np.diff(chances) <= 1e-12).all()
    assert record.won + sum(chances[1:]) == pytest.approx(each.wins)


@seeded
@given(st.floats(0.01, 1000))
def test_the_unit_of_scoring_makes_no_difference(scale):
    games = running(OWN, 8)
    scaled = changed(games, ..., **{column: games.rows[column] * scale for column in ("home_score", "away_score")})
    ours, theirs = season_of(OWN, games), season_of(replace(OWN, slope=OWN.slope / scale, pythagenpat=0), scaled)
    assert projected(theirs)["T0"].wins == pytest.approx(projected(ours)["T0"].wins)
