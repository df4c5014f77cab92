"""The races of hockey, the WNBA and England."""

import json
from datetime import date

import numpy as np
import pytest

from benchmarks.world import made_up
from bot import terminal
from core.game import Stage
from core.games import Cutoff
from core.playoffs.knockout import Knockout, results_so_far
from core.playoffs.picture import picture
from core.playoffs.slate import slate_of
from core.playoffs.tables import recorded
from core.postseason import Ending

ENGLISH_QUESTIONS = (
    *("odds epl", "odds arsenal", "odds arsenal chart", "odds epl chart", "odds arsenal if they win out"),
    *("root arsenal", "need arsenal", "need top four arsenal", "need stay up arsenal", "need title arsenal"),
    *("standings epl", "standings epl playoff picture", "standings epl tiebreakers", "odds epl clinched"),
    *("standings tiebreaker arsenal chelsea", "odds epl 2016", "need arsenal 2016", "standings epl 1950"),
)


def season_in(fan, league, year):
    return fan.store.public.histories()[league].seasons[year]


@pytest.mark.parametrize("line", ENGLISH_QUESTIONS)
def test_england_never_hears_of_playoffs(follower, line):
    reply = follower.answer(line)
    said = terminal.as_text(reply, []) + str(list(reply.rows)) + str(reply.figures)
    assert "playoff" not in said.lower().replace("-", "") and "the Arsenal" not in said


@pytest.mark.parametrize(
    ("league", "sums"),
    [
        ("epl", {"title": 1, "top_four": 4, "relegation": 3}),
        ("nhl", {"playoff": 16, "by_division": 12, "division": 4, "top_seed": 2, "final": 2, "title": 1}),
        ("wnba", {"playoff": 8, "top_seed": 1, "final": 2, "title": 1}),
    ],
)
def test_the_chances_add_up_to_the_places(follower, league, sums):
    rows = follower.rows(f"odds {league}")
    chances = [key for key in rows[0] if key.endswith("_chance")]
    assert {key.removesuffix("_chance"): sum(row[key] for row in rows) for key in chances} == pytest.approx(sums)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("will leicester stay up", "% to stay up"),
        ("will leicester go down", "% to go down"),
        ("will chelsea make the champions league", "% to finish in the top four"),
        ("can chelsea finish top 4", "% to finish in the top four"),
        ("will arsenal win the premier league", "% to win the Premier League"),
        ("who will get relegated", "the likeliest to go down were Southampton"),
        ("what do leicester need to stay up", "their chance of staying up is"),
    ],
)
def test_an_english_goal_is_read_as_fans_say_it(historian, question, words):
    reply = historian.answer(f"xwin {question} 2025-03-01")
    assert words in reply.headline
    assert any("as the top four" in note for note in reply.notes) == ("champions league" in question)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds arsenal playoffs", "settled by its table"),
        ("xwin will arsenal win the champions league", "don't cover the Champions League"),
        ("odds bruins 2021", "from 2013-14 to 2018-19 and from 2021-22"),
        ("odds liberty 2019", "only from 2022"),
        ("odds bruins if they tie", "has a winner"),
    ],
)
def test_what_has_no_answer_is_refused(follower, line, words):
    assert words in follower.refusal(line)


def test_england_has_no_odds_before_its_clubs_are_known(fan):
    assert "until I have its fixtures" in fan.refusal("odds arsenal next season")


def test_a_draw_can_be_supposed_and_can_clinch(historian):
    asked = "odds liverpool title 2025-04-26"
    assert not historian.row(asked)["clinched"]
    drawn, lost = (historian.row(f"{asked} if they {result} spurs") for result in ("draw with", "lose to"))
    assert drawn["clinched"] and not lost["clinched"]
    assert drawn["projected_points"] == pytest.approx(lost["projected_points"] + 1)


def test_the_marks_of_a_table_are_proved(historian):
    marks = {cells[1]: cells[2] for cells in historian.answer("standings epl 2025-05-01").table.rows}
    assert (marks["LIV"], marks["WHU"], marks["IPS"], len(marks)) == ("c", "s", "r", 20)


@pytest.mark.parametrize(
    ("line", "tie"),
    [
        ("standings epl 2012", "Manchester City over Manchester United on goal difference, +64 to +56."),
        ("standings nhl east playoff picture 2024", "Capitals over Red Wings on regulation wins, 32 to 27."),
    ],
)
def test_a_tie_is_explained(historian, line, tie):
    assert tie in historian.answer(line).lines


@pytest.mark.parametrize(("day", "cutoff"), [("2023-04-14", None), ("2023-11-09", date(2023, 11, 9))])
def test_the_order_is_the_nhls_own(historian, shared, day, cutoff):
    listed = json.loads((shared / "recordings" / f"nhl_standings_{day}.json").read_text())["standings"]
    spots = picture(season_in(historian, "nhl", 2024 if cutoff else 2023), cutoff and Cutoff(day=cutoff)).spots
    for row in listed:
        spot = spots[row["teamAbbrev"]["default"]]
        assert (spot.division_place, max(spot.place - 6, 0)) == (row["divisionSequence"], row["wildcardSequence"])


@pytest.mark.parametrize("league", ["nhl", "epl"])
def test_the_games_give_every_real_field_and_table(historian, league):
    history = historian.store.public.histories()[league]
    known = [each for each in history.finished if each.read_games and not each.missing]
    known = [each for each in known if history.league.race_rules(each.year)]
    assert len(known) >= 8
    for season in known:
        for name, spot in picture(season).spots.items():
            team = season.teams[name]
            assert spot.place == team.finish.place
            assert league == "epl" or (spot.place <= 8) == team.playoffs


def test_the_bracket_has_room_for_every_series_that_was_played(fan):
    slate = slate_of(season_in(fan, "nhl", 2024))
    results, table = results_so_far(slate, None), recorded(slate, seasons=1)
    series = ["NYR WSH", "CAR NYI", "FLA TBL", "BOS TOR", "NYR CAR", "FLA BOS", "FLA NYR"]
    for pair in series:
        results[Stage.PLAYOFF][tuple(map(slate.teams.index, pair.split()))] = 4
    level = np.zeros(len(slate.teams))
    knockout = Knockout(slate, results, table.merit, level[:, None], level, np.random.default_rng(0))
    [[winner]] = knockout.survivors(table.best(slate.conferences[0], 8), ["HHAAHAH"] * 3, 1, by_record=False)
    assert (slate.teams[winner], knockout.real_games) == ("FLA", 4 * len(series))


def test_a_season_known_only_by_its_games_has_champions_and_relegation(keeper):
    history = keeper.store.public.histories()["epl"]
    year = history.latest.year + 1
    keeper.store.public.replace_season(history.league, year, "test", made_up(history.latest, year))
    teams = sorted(season_in(keeper, "epl", year).teams.values(), key=lambda team: team.finish.place)
    assert [team.postseason.ending for team in teams] == [
        Ending.WON_LEAGUE,
        *[Ending.PLACED] * 16,
        *[Ending.RELEGATED] * 3,
    ]


@pytest.mark.parametrize(
    ("team", "starts"),
    [("arsenal", ("Title odds", "Top-four odds", "Odds of staying up")), ("bruins", "Playoff"), ("lynx", "Playoff")],
)
def test_a_digest_has_the_odds_of_its_own_race(follower, team, starts):
    lines = follower.answer(f"digest preview {team}").lines
    assert lines[1].startswith(starts)
    assert any(line.startswith("Division odds") for line in lines) == (team == "bruins")


def test_a_league_with_no_divisions_roots_for_none(historian):
    assert historian.answer("root aces 2026-08-10").figures["goal"] in ("top_seed", "title")
