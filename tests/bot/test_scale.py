"""What a question loads and holds grows with the games, and only with the league that it is about."""

import tracemalloc
from unittest.mock import patch

import numpy as np
import pytest

from benchmarks.world import club
from data.spreadsheets.table import Column
from data.store import Store

YANKEES = b"Date,Home,Away,Home Score,Away Score\n2026-05-01,Yankees,Owls,5,3\n"


@pytest.mark.parametrize("default", ["none", "pub"])
def test_a_question_about_mlb_loads_no_servers_games(keeper, monkeypatch, default):
    keeper.answer("league import Pub", YANKEES)
    keeper.answer(f"settings league {default}")
    monkeypatch.setattr(Store, "history", lambda *_: pytest.fail("a server's league was loaded"))
    questions = ("xwin yankees 2013", "xwin mlb yankees", "standings AL East", "luck 2016", "need 90 wins yankees 2013")
    for question in (*questions, "compare yankees vs red sox", "history yankees 1990s", "project NYY", "paper"):
        keeper.answer(question)


def test_a_servers_team_is_offered_without_being_loaded(keeper, monkeypatch):
    keeper.answer("league import Pub", YANKEES)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "history", lambda *_: pytest.fail("a server's league was loaded"))
        reply = keeper.answer("xwin yankees")
    assert keeper.press(reply, "Pub").title == "2026 Yankees · Pub"


def test_many_teams_and_a_long_season_take_no_more_than_their_games(keeper):
    lines = ["Season,Home,Away,Home Score,Away Score"]
    for year in range(2000, 2027):
        lines += [f"{year},{club(number)},{club(number + 250)},{3 + number % 5},2" for number in range(250)]
    keeper.answer("league import Big", "\n".join(lines).encode())
    keeper.answer("league length 1000")
    keeper.answer("xwin NYY 2013")
    tracemalloc.start()
    for question in (f"xwin {club(0)}", f"need 600 wins {club(0)}", "project big", f"history {club(0)}"):
        keeper.answer(question)
    assert "finished seasons" in keeper.refusal("trust big")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20 * 2**20  # making up the unplayed games would take 40 MiB, and tables of teams by games over 100


def test_a_column_that_standings_lack_is_not_made_up_for_each_row(keeper):
    lines = [f"{club(number)},7,7,100,100" for number in range(400)]
    with patch("data.spreadsheets.layout.Column", wraps=Column) as made:
        keeper.answer("league import Big", "\n".join(["Team,W,L,Scored,Allowed", *lines]).encode())
    assert 0 < made.call_count < 10


def test_a_season_keeps_no_working_arrays(follower):
    for question in ("xwin NYY", "xwin NYY at home", "need 90 wins NYY", "standings mlb last 10"):
        follower.answer(question)
    season = follower.store.public.histories()["mlb"].latest
    assert not any(isinstance(value, np.ndarray) and value.ndim > 1 for value in vars(season).values())
    assert vars(season.all_games()).keys() == {"teams", "rows"}
