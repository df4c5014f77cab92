"""!odds on the real games, and on seasons under way."""

import csv
import io
import os
import random
from datetime import UTC, datetime

import numpy as np
import pytest

from bot.discord.message import Surface
from bot.engine import ready
from bot.engine.command import commands
from bot.engine.dispatch import SORRY
from bot.engine.state import TooSlow
from core.games import Games
from tests.bot.test_any_input import sendable
from tests.bot.test_event_loop import MOST_CALLS, calls_in, on_event_loop

CHANCES = ("playoff_chance", "division_chance", "top_seed_chance", "title_chance")


@pytest.mark.parametrize(
    ("question", "totals"),
    [("mlb 2011-09-03", (8, 6, 2, 1)), ("nfl 2023 week 14", (14, 8, 2, 1)), ("nba 2024 preseason", (16, 6, 2, 1))],
)
def test_a_leagues_chances_add_up_to_its_places(historian, question, totals):
    rows = historian.rows(f"odds {question}")
    assert [sum(row[key] for row in rows) for key in CHANCES] == pytest.approx(totals)
    assert [row["playoff_chance"] for row in rows] == sorted((row["playoff_chance"] for row in rows), reverse=True)


def test_a_past_date_gives_the_chance_then_and_what_came_of_it(historian):
    reply = historian.answer("odds mariners 2023-09-25")
    [row] = reply.rows
    assert 0.05 < row["playoff_chance"] < 0.5 and (row["wins"], row["losses"], row["seed"]) == (84, 72, None)
    assert reply.headline.startswith("Through September 25, 2023, the Seattle Mariners were ")
    assert "In the end they finished 88-74 and missed the playoffs." in reply.lines


def test_a_simulations_certainty_is_no_proof(historian):
    reply = historian.answer("odds phillies 2011-09-03")
    [row] = reply.rows
    assert row["playoff_chance"] == 1 and not row["clinched"]
    assert ">99%" in reply.headline and "clinched" not in historian.text("odds phillies 2011-09-03")
    assert historian.answer("odds have the phillies clinched 2011-09-03").headline.startswith("Not that I can prove.")


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("odds bucs 2022 week 17", "had clinched a playoff place"),
        ("odds bucs division 2022 week 17", "had clinched the NFC South"),
        ("odds have the bucs clinched 2022 week 16", "No. After week 16"),
        ("odds are the texans eliminated 2022 week 16", "Yes. After week 16"),
        ("odds who has clinched in the nfc 2022 week 14", "in the NFC, the Eagles had clinched a playoff place"),
        ("odds packers miss the playoffs 2023 week 14", "% to miss the playoffs"),
        ("odds packers don't win the division 2023 week 14", "% not to win the NFC North"),
        ("odds lions win the north 2023 week 14", "% to win the NFC North"),
        ("odds lions 1 seed 2023 week 14", "% to get the top seed in the NFC"),
        ("odds lions first round bye 2023 week 14", "% to get a first-round bye"),
        ("odds lions win the nfc 2023 week 14", "% to win the NFC."),
        ("odds lions make the super bowl 2023 week 14", "% to reach the Super Bowl"),
        ("odds lions super bowl 2023 week 14", "% to win the Super Bowl"),
        ("odds packers wild card 2023 week 14", "% to get a wild card"),
        ("odds phillies pennant 2011-09-03", "% to win the pennant"),
        ("odds lakers top 6 2024-03-01", "% to finish in the top 6"),
        ("odds lakers play-in 2024-03-01", "% to land in the play-in"),
        ("odds nfc north 2023 week 14", "the likeliest to win the NFC North were the Lions"),
        ("odds packers 2023", "went 9-8 and lost in the divisional round"),
        ("odds packers division 2023", "did not win the NFC North"),
        ("odds nfl 2023", "the Chiefs won the Super Bowl"),
        ("odds chiefs 2024-01-22", "% to win the Super Bowl"),
        ("odds packers 2024-01-22", "eliminated from the race for the Super Bowl"),
        ("odds cubs 2016", "As the regular season ended in 2016, the Chicago Cubs were"),
        ("xwin who won the nl pennant in 2016", "in the NL, the Cubs won the pennant"),
        ("odds packers going into week 15 2023", "After week 14 of 2023"),
        ("odds red sox after august 31 2011", "Through August 31, 2011"),
        ("odds packers 2023 after 13 games", "Through December 11, 2023"),
        ("odds 2023 packers at 6-7", "Through December 11, 2023"),
        ("odds packers 2023 before opening day", "Before opening day of 2023"),
    ],
)
def test_the_headline_answers_what_was_asked_and_when(historian, question, says):
    assert says in historian.answer(question).headline


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ("odds 1993 giants mlb", "only from 1995"),
        ("odds nfl 2001 week 10", "only from 2002"),
        ("odds mlb 2026-09-01", "only the totals"),
        ("odds nfl 2023 after 10 games", "on different days"),
        ("odds packers play-in 2023 week 3", "no play-in"),
        ("odds lakers first round bye 2015-01-05", "no byes"),
        ("odds packers make the nfc championship 2023 week 3", "not of reaching"),
        ("odds packers afc 2023 week 3", "aren't in the AFC"),
        ("odds packers division super bowl 2023 week 3", "One goal at a time"),
        ("odds packers at home", "at home"),
        ("odds luckiest team", "luckiest"),
        ("odds packers if love is hurt", "if love is hurt"),
        ("odds packers 2023 if they win out", "no games left"),
        ("odds packers next season week 3", "only up to"),
    ],
)
def test_what_cannot_be_worked_out_says_why(historian, question, why):
    assert why in historian.refusal(question)


def test_a_scenario_shows_before_and_after(historian):
    plain = historian.row("odds packers 2023 week 14")
    reply = historian.answer("odds packers 2023 week 14 if they win out")
    [row] = reply.rows
    assert row["playoff_chance_before"] == plain["playoff_chance"] < 0.95 < row["playoff_chance"]
    assert reply.table.header == ("", "Before", "After") and "up from" in reply.headline
    assert historian.row("odds packers 2023 week 17 with a win")["clinched"]


def test_a_playoff_game_can_be_supposed(historian):
    assert historian.row("odds lions 2024-01-22 if they beat the 49ers")["final_chance"] == 1
    assert historian.row("odds lions 2024-01-22 with a loss")["title_chance"] == 0


def test_a_scenarios_team_is_the_questions_only_for_want_of_another(historian):
    assert historian.row("odds packers 2023 week 14 if the lions lose out")["team"] == "GB"
    assert historian.row("odds 2023 week 14 if the lions lose out")["team"] == "DET"
    assert len(historian.rows("odds nfc 2023 week 14 if the lions lose out")) == 16


def test_winning_out_with_no_if_is_asked_about(historian):
    assert historian.answer("xwin can the packers win out 2023 week 14").headline.startswith("The chance that they win")


@pytest.mark.parametrize(
    "question",
    [
        *("packers 2023 week 14 if they go 3-1", "packers 2023", "nfl 2023", "nfc north 2023 preseason", "packers"),
        *("mlb division 2011-09-03", "lakers 2024-03-01", "nfl 2023 week 14 if the lions lose", "mets", "cubs 2016"),
    ],
)
def test_every_button_works(historian, question):
    for button in historian.answer(f"odds {question}").buttons:
        assert historian(button.command).ok, button


def test_pages_and_the_file_keep_the_goal(historian):
    first = historian.answer("odds mlb division 2011-09-03")
    codes = [row["team"] for row in first.rows]
    assert [cells[0] for cells in historian.press(first, "Next").table.rows] == codes[16:]
    [file] = historian.press(first, "CSV").files.values()
    assert [row["team"] for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))] == codes


@pytest.mark.parametrize("question", ["odds 0-2 nfl", "need 0-2 nfl playoffs", "xwin how do 0-2 teams do"])
def test_a_start_is_counted_from_the_games(historian, question):
    assert historian.answer(question).headline.startswith("25 of 227 NFL teams that started 0-2 in 1999-2025 made")


def test_a_start_takes_a_range_and_another_ending(historian, fan):
    assert {row["season"] for row in historian.rows("odds 0-2 nfl 2020-2022")} == {2020, 2021, 2022}
    assert historian.answer("odds 0-2 super bowl").headline.startswith("2 of 227")
    assert "1 of" in historian.answer("xwin has a team ever started 0-4 and made the playoffs").headline
    assert "in 2002-2025 won their division" in historian.answer("odds 0-2 nfl division").headline
    assert "takes the games" in fan.refusal("odds 0-2 nfl")


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("xwin will the packers make the playoffs", "Odds · 2026 Green Bay Packers"),
        ("xwin who's winning the super bowl", "Odds · 2026 NFL"),
        ("xwin who makes the playoffs in the east", "Odds · 2026-27 NBA East"),
        ("xwin will the packers win the north", "Odds · 2026 Green Bay Packers"),
        ("playoffs packers", "Odds · 2026 Green Bay Packers"),
        ("project packers playoffs odds", "Odds · 2026 Green Bay Packers"),
        ("what if the packers win out", "Odds · 2026 Green Bay Packers, if they win out"),
        ("xwin what's the packers record if they win out", "Projection · 2026 Green Bay Packers, if they win out"),
        ("xwin packers magic number", "2026 Green Bay Packers · playoffs"),
        ("xwin what do the packers need to win the division", "2026 Green Bay Packers · division"),
        ("xwin what do the packers need to win the north", "2026 Green Bay Packers · division"),
        ("xwin packers magic number to clinch the division", "2026 Green Bay Packers · division"),
        ("xwin who should the packers root for", "Whom to root for · 2026 Green Bay Packers"),
        ("odds packers bears", "2026 Green Bay Packers vs 2026 Chicago Bears"),
        ("odds packers win tonight", "2026 Green Bay Packers games"),
        ("odds yankees win 90", "2027 New York Yankees · 90 wins"),
    ],
)
def test_each_question_reaches_the_command_that_answers_it(follower, question, title):
    assert follower.answer(question).title.startswith(title)


def test_overdue_results_are_said_first(follower):
    reply = follower.answer("odds packers")
    assert reply.stale and reply.headline.startswith("Out of date")


def test_a_favorite_stands_in_only_for_a_missing_team(keeper):
    keeper.answer("favorite Mets")
    assert keeper.row("odds")["team"] == keeper.row("xwin will we make it")["team"] == "NYM"
    assert len(keeper.rows("odds mlb")) == len(keeper.rows("xwin who will win the world series")) == 30


def test_a_servers_league_needs_its_number_of_places(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score Owls 2 Sharks 1")
    assert "make the playoffs in Pub" in keeper.refusal("odds owls")


def test_an_undated_question_is_about_the_playoffs_while_they_may_be_on(historian, keeper):
    history = historian.store.public.histories()["nfl"]
    games = history.seasons[2025].games()
    rows = games.rows.copy()
    rows["day"] += np.timedelta64(364, "D")
    rows["home_starter"] = rows["away_starter"] = 0
    keeper.store.public.replace_season(history.league, 2026, "test", Games(games.teams, rows))
    january, june = (keeper("odds seahawks", now=datetime(2027, month, 12, tzinfo=UTC)) for month in (1, 6))
    assert january.headline.startswith("As the regular season ended in 2026") and "Super Bowl" in january.headline
    assert june.headline.startswith("Before opening day of 2027")


RACE_WORDS = """
    packers|lions|mariners|lakers|giants|nfl|mlb|nba|nfc|north|east|2023|2011|2020|1995|2026|next season|week 14|week 18
    |2023-09-25|2024-01-16|preseason|after 10 games|before week 1|division|pennant|title|1 seed|wild card|play-in|top 6
    |top 0|miss the playoffs|not|clinched|eliminated|alive|who|least likely|if they win out|if they go 2-1|with a loss
    |and the bears lose|if they sweep the astros|if they finish 9-8|if they win 0 more|if they win tomorrow|0-2|15-16
    |table|csv|page 2|did|win|win out|all
"""


def test_any_mix_of_the_races_words_gets_a_reply_that_fits(historian):
    rng, words = random.Random(0), [word.strip() for word in RACE_WORDS.split("|")]
    for _ in range(int(os.environ.get("XWIN_FUZZ", 3000)) // 20):
        line = " ".join([rng.choice(["odds", "odds", "xwin", "project"]), *rng.sample(words, rng.randint(1, 4))])
        reply = historian(line)
        assert reply.headline != SORRY, line
        sendable(reply, Surface(2**63, embeds=True))


@pytest.mark.parametrize("text", ["packers", "nfc north", "nba", "mets", "who has clinched in the afc"])
def test_the_race_as_it_stands_is_answered_on_the_event_loop(follower, monkeypatch, text):
    histories = follower.store.public.histories()
    monkeypatch.setattr(ready, "kept", {each: ready.work_out(key, follower.store) for key, each in histories.items()})
    assert on_event_loop(follower, commands()["odds"], text).ok
    assert calls_in(lambda: on_event_loop(follower, commands()["odds"], text)) < MOST_CALLS / 5
    with pytest.raises(TooSlow):
        on_event_loop(follower, commands()["odds"], f"{text} preseason")


@pytest.mark.parametrize(
    "text", ["packers 2 seed", "packers top 3", "packers finish above the lions", "nfl last place"]
)
def test_the_chance_of_a_place_is_ready_with_the_race(follower, monkeypatch, text):
    simulated_now = follower.answer(f"odds {text}")
    history = follower.store.public.histories()["nfl"]
    monkeypatch.setattr(ready, "kept", {history: ready.work_out("nfl", follower.store)})
    at_once = on_event_loop(follower, commands()["odds"], text)
    assert (at_once.headline, at_once.table) == (simulated_now.headline, simulated_now.table)
    assert calls_in(lambda: on_event_loop(follower, commands()["odds"], text)) < MOST_CALLS / 5
    with pytest.raises(TooSlow):
        on_event_loop(follower, commands()["odds"], f"{text} week 3")


@pytest.mark.parametrize("who", ["packers", "nfc north"])
def test_a_button_charts_the_odds_up_to_the_same_point(historian, who):
    odds = historian.answer(f"odds {who} 2023 week 6")
    charted = historian.press(odds, "Through the season")
    ends = {series.ys[-1] for series in charted.chart.series}
    assert {row["playoff_chance"] for row in odds.rows} <= ends


def test_a_chart_ends_in_what_was_proved(historian):
    assert historian.answer("odds packers 2023 chart").headline.endswith("was certain in the end.")
    assert historian.answer("odds bears 2023 chart").headline.endswith("was gone in the end.")
    assert historian.answer("odds tottenham 2026-03-01 chart").figures["goal"] == "survival"
    assert historian.answer("odds nfc north 2023").headline == "In 2023, the Lions won the NFC North."
