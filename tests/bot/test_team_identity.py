"""A team stays itself, with its history and its fans, whatever it and the others are called."""

import pytest

from data.servers.expiry import KEPT_CHANGES

GAMES = b"Home,Away,Home Score,Away Score\nSharks,Jets,5,3\nOwls,Sharks,1,4\n"


@pytest.fixture
def pub(keeper):
    keeper.answer("league import Pub", GAMES)
    keeper.answer("favorite pub jets")
    return keeper


def scored(fan):
    return {row["name"]: row["scored"] for row in fan.rows("standings pub")}


def test_an_old_file_is_read_by_the_old_names_when_one_has_passed_to_another_team(pub):
    pub.answer("league rename Jets to Rockets")
    pub.answer("league rename Owls to Jets")
    for file in GAMES, GAMES.replace(b"Jets", b"Rockets").replace(b"Owls", b"Jets"):
        pub.answer("league import Pub", file)
        assert scored(pub) == {"Sharks": 9, "Rockets": 3, "Jets": 1}
        assert pub.row("xwin")["name"] == "Rockets"


def test_a_score_under_the_old_name_that_was_undone_does_not_take_that_name_from_the_team(pub):
    for line in ("rename Jets to Rockets", "score Jets 1 Owls 0 anyway", "undo", "import Pub"):
        pub.answer(f"league {line}", GAMES)
    assert pub.row("xwin")["name"] == "Rockets"


@pytest.mark.parametrize("new_name", ["Rockets", "Owls"], ids=["renamed", "merged"])
def test_a_score_under_a_teams_old_name_gets_a_question(pub, new_name):
    pub.answer(f"league rename Jets to {new_name}")
    question = pub("league score Jets 7 Sharks 0")
    assert not question.ok
    assert f"{new_name} 7" in pub.press(question, "correct").headline


def test_a_team_that_was_out_of_the_league_for_long_comes_back_with_its_fans(pub):
    pub.answer("league remove 1")
    for games in range(1, KEPT_CHANGES + 2):
        pub.answer(f"league length {games}")
    pub.answer("league score Jets 2 Owls 0")
    assert pub.row("xwin")["name"] == "Jets"


def test_a_team_whose_name_begins_with_its_leagues_can_be_renamed(pub):
    pub.answer("league score Owls 1 Pub Crawlers 0")
    assert "Renamed Pub Crawlers to Walkers" in pub.text("league rename Pub Crawlers to Walkers")


def test_a_new_name_is_tidied_as_a_typed_one_is(pub):
    pub.answer("league rename Jets to Cafe\u0301\x07")
    assert "New to" not in pub.text("league score Café 7 Sharks 0")


def test_a_log_without_games_keeps_its_teams_name_from_the_opponents(keeper):
    keeper.answer("league import Sharks", b"Date,Opponent,Us,Them\n2026-05-01,Jets,3,1\n")
    keeper.answer("league score Owls 1 Cats 0 anyway")
    keeper.answer("league remove 1")
    keeper("league rename Owls to Sharks")
    assert "my side" not in keeper("league games").headline + keeper("standings l1").headline
