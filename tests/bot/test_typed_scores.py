"""Scores typed as sentences: each is read rightly or questioned, and nothing but a name becomes a team."""

import pytest


@pytest.fixture
def pub(keeper):
    keeper.answer("league new Pub")
    return keeper


def entered(fan, typed):
    return fan.answer(f"league score {typed}").headline.removeprefix("Entered ").rpartition(" on ")[0]


@pytest.mark.parametrize(
    "typed",
    [
        "United win 5-3 over City",
        "United wins 5-3 vs City",
        "United won over City 5-3",
        "United won at City 3-5",
        "City lose 3-5 to United",
        "City lose to United 5-3",
        "City lost against United 3-5",
        "City beaten 3-5 by United",
        "City were beaten by United 3-5",
        "City got beat by United 3-5",
    ],
)
def test_a_verb_and_its_small_words_are_no_part_of_a_name(pub, typed):
    assert set(entered(pub, typed).split(", ")) == {"United 5", "City 3"}


@pytest.mark.parametrize("verb", ["tied", "tied with", "drew with", "drew against"])
def test_a_draw_in_words(pub, verb):
    assert entered(pub, f"United {verb} City 3-3") == "United 3, City 3"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Game Over 3-5 Jets", "Game Over 3, Jets 5"),
        ("Game Over beat Jets 5-3", "Game Over 5, Jets 3"),
        ("The Lost Boys beat Jets 5-3", "The Lost Boys 5, Jets 3"),
        ("The Lost Boys vs Jets 5-3", "The Lost Boys 5, Jets 3"),
        ("The Lost Boys at Back to Back 5-3", "The Lost Boys 5, Back to Back 3"),
        ("Game Over Vs Jets 3-5", "Game Over 3, Jets 5"),
        ("Nancy Drew lost to Jets 3-5", "Nancy Drew 3, Jets 5"),
        ("Big Wins 3-5 Jets", "Big Wins 3, Jets 5"),
        ("Jets beat The Lost Boys 5-3", "Jets 5, The Lost Boys 3"),
        ("Jets beat At Bats 5-3", "Jets 5, At Bats 3"),
        ("Jets Beat Owls 3-5", "Jets 5, Owls 3"),
        ("Back to Back beat Jets 5-3", "Back to Back 5, Jets 3"),
        ("Jets vs Back to Back 5-3", "Jets 5, Back to Back 3"),
        ("Jets Beat Born to Run 5-3", "Jets 5, Born to Run 3"),
        ("Jets 3-5 over easy", "Jets 3, over easy 5"),
        ("Team 1 beat Team 2 by forfeit", "Team 1 over Team 2 by forfeit"),
        ("sun 80 sky 70", "sun 80, sky 70"),
        ("wednesday 3 Jets 1", "wednesday 3, Jets 1"),
        ("banana split 3 Jets 1", "banana split 3, Jets 1"),
        ("Green machine 3 jets 1", "Green machine 3, jets 1"),
    ],
)
def test_a_name_may_hold_a_word_that_could_be_a_verb(pub, typed, expected):
    assert entered(pub, typed) == expected


def test_a_known_name_is_never_cut_at_a_verb(pub):
    pub.answer("league score Paradise Lost 1 Owls 0")
    assert entered(pub, "Paradise Lost 5-3 Jets") == "Paradise Lost 5, Jets 3"
    pub.answer("league score 7-11 Crew 1, With Love 0 anyway")
    assert entered(pub, "Owls beat 7-11 Crew 5-3") == "Owls 5, 7-11 Crew 3"
    assert entered(pub, "Owls won 5-3 With Love") == "Owls 5, With Love 3"
    assert entered(pub, "paradise lost beat Cats by forfeit").startswith("Paradise Lost over Cats")


@pytest.mark.parametrize(
    "name", ["we are family", "so fresh", "nancy drew", "fit to be tied", "Class of 98-99", "24-7"]
)
def test_a_name_that_could_be_a_sentence_is_taken_once_confirmed(pub, name):
    assert entered(pub, f"{name} 3, Jets 1 anyway") == f"{name} 3, Jets 1"
    assert entered(pub, f"{name} 4, Jets 1") == f"{name} 4, Jets 1"


@pytest.mark.parametrize(
    "typed",
    [
        "United won 5-3 against City last night",
        "United won 5-3 against City at home",
        "United 5-3 City in extra innings",
        "United 5-3 City (pens)",
        "Last night United beat City 5-3",
        "Final score: United 5 City 3",
        "I think United beat City 5-3",
        "United just beat City 5-3",
        "United finally won 5-3 against City",
        "United 5-3 over City",
        "United 5 and City 3",
        "United scored 5, City scored 3",
    ],
)
def test_words_around_a_new_name_get_a_question_that_offers_the_name_alone(pub, typed):
    question = pub(f"league score {typed}")
    assert not question.ok
    assert "United 5, City 3" in pub.press(question, "correct").headline


@pytest.mark.parametrize(
    "typed",
    [
        "United won 5-3 in the final",
        "United won 5-3 at home",
        "United won 5-3 on Tuesday",
        "United lost 3-5 lol",
        "United won 5-3 thanks everyone",
        "United thrashed City 5 - 0",
        "united swept city 10-2 and 7-6",
        "united beat city 5-3 lol",
        "<@123456789012345678> 5 Jets 3",
        "!!! 5 ??? 3",
    ],
)
def test_what_names_no_team_is_not_entered(pub, typed):
    assert not pub(f"league score {typed}").ok


@pytest.mark.parametrize("league", ["Pub", "«Pub»", "l1"])
@pytest.mark.parametrize("typed", ["Vikings 2 5, Jets 3", "2026-05-01 Vikings 2 5, Jets 3"])
def test_a_leagues_name_never_joins_the_first_teams(pub, league, typed):
    assert entered(pub, f"{league} {typed}") == "Vikings 2 5, Jets 3"


@pytest.mark.parametrize("league", ["«Sharks»", "l1", "Sharks"])
def test_a_log_takes_its_own_teams_result_however_the_league_is_named(keeper, league):
    keeper.answer("league import Sharks", b"Date,Opponent,Us,Them\n2026-05-01,Jets,3,1\n")
    assert entered(keeper, f"{league} won 5-3 against Owls") == "Sharks 5, Owls 3"
