"""A file that can't be read as it stands gets a question, and the answer needs no second attachment."""

from datetime import UTC, datetime

import pytest

UNSURE = b"Home,Away,Alpha,Omega\nOwls,Jets,2,1\nJets,Owls,4,9\n"
FINNISH = "Joukkue,Voitot,Tappiot,Tehdyt,Päästetyt\nOwls,3,1,20,10\nJets,1,3,10,20\n".encode()
CLEAR = b"Home,Away,Home Score,Away Score\nOwls,Jets,0,7\n"
DATED = b"Date,Home,Away,Alpha,Omega\n01/02/2026,Owls,Jets,2,1\n"


def choice(question, prompt, label):
    (menu,) = (menu for menu in question.menus if menu.prompt == prompt)
    return next(choice.command for choice in menu.choices if label in choice.label)


def owls(keeper):
    row = keeper.row("xwin Owls")
    return row["wins"], row["losses"], row["scored"], row["allowed"]


def test_the_columns_are_shown_and_chosen_by_menu(keeper):
    question = keeper("league import Pub", UNSURE)
    assert not question.ok and "Which column has the home score and away score?" in question.headline
    assert question.lines[2] == "Column 3 (Alpha): 2, 4"
    question = keeper(choice(question, "Home score", "Alpha"))
    assert [menu.prompt for menu in question.menus] == ["Away score"]
    assert keeper(choice(question, "Away score", "Omega")).title == "Pub"
    assert owls(keeper) == (2, 0, 11, 5)
    assert not any((keeper.home / "uploads").iterdir())


@pytest.mark.parametrize("line", ["Pub homescore=4 awayscore=3", '"Pub" HomeScore = 4, awayscore=3'])
def test_the_columns_are_named_in_the_command(keeper, line):
    assert '`!league import "Pub" homescore=N awayscore=N`' in keeper("league import Pub", UNSURE).notes[0]
    keeper.answer(f"league import {line}")
    assert owls(keeper) == (0, 2, 5, 11)


def test_every_choice_fits_discord_under_the_longest_name(keeper):
    reply = keeper(f"league import {'x' * 40}", FINNISH)
    for prompt, label in {"Wins": "Voitot", "Losses": "Tappiot", "Scored": "Tehdyt", "Allowed": "Päästetyt"}.items():
        if not reply.ok:
            assert max(len(choice.command) for menu in reply.menus for choice in menu.choices) <= 100
            reply = keeper(choice(reply, prompt, label))
    assert owls(keeper) == (3, 1, 20, 10)


def test_a_hint_follows_the_columns_with_no_second_attachment(keeper):
    keeper("league import Pub", DATED)
    question = keeper("league import Pub homescore=4 awayscore=5")
    assert keeper.press(question, "dayfirst").ok
    assert b"2026-02-01" in next(iter(keeper.answer("league export").files.values()))


def test_a_pasted_table_is_kept_too(keeper):
    keeper("league import Pub\nDate,Home,Away,Score\n01/02/2026,Owls,Jets,2-1")
    keeper.answer("league import Pub monthfirst")
    assert owls(keeper) == (1, 0, 2, 1)


def test_an_answer_never_acts_on_another_file(keeper):
    question = keeper("league import Pub", UNSURE)
    command = choice(question, "Home score", "Alpha")
    assert "file is gone" in keeper(command, now=datetime(2027, 1, 3, tzinfo=UTC)).headline
    keeper("league import Pub", UNSURE)
    keeper.refusal("league import Pub", b"")
    assert "Attach a file" in keeper.refusal("league import Pub homescore=3 awayscore=4")


@pytest.mark.parametrize(
    ("words", "message"),
    [("colour=3", "is no role"), ("home=x", "column's number"), ("home=9", "nothing in column 9")],
)
def test_a_bad_answer_can_be_put_right(keeper, words, message):
    keeper("league import Pub", UNSURE)
    assert message in keeper.refusal(f"league import Pub {words}")
    keeper.answer("league import Pub homescore=3 awayscore=4")


def test_the_reply_says_what_was_left_out(keeper):
    content = b"Home,Away,Home Score,Away Score,Type\nOwls,Jets,2,1,Regular\nOwls,Jets,x,1,\nOwls,Jets,0,5,Playoff\n"
    text = keeper.text("league import Pub", content)
    assert "Skipped 1 row (“x” under Home Score isn't a score): line 3" in text
    assert "kept out of the regular-season record: 1." in text
    assert owls(keeper) == (1, 0, 2, 1)
    assert b"playoff" in next(iter(keeper.answer("league export").files.values()))


@pytest.mark.parametrize("words", ["", "homescore=3 awayscore=4", "dayfirst"])
def test_an_abandoned_file_never_goes_to_another_league(keeper, words):
    keeper.answer("league import Pub", CLEAR)
    keeper("league import Office", UNSURE)
    assert "kept for Office only" in keeper.refusal(f"league import Pub {words}")
    assert owls(keeper) == (0, 1, 0, 7)


def test_a_bare_import_only_asks_again(keeper):
    keeper.answer("league import Pub", CLEAR)
    assert "Attach a file" in keeper.refusal("league import Pub")
    keeper(choice(keeper("league import Pub", UNSURE), "Home score", "Alpha"))
    for line in ("league import pub", "league import"):
        assert "Which column has the away score?" in keeper.refusal(line)
    assert "Replace the results of Pub" in keeper.refusal("league import Pub fantasy", UNSURE)
    assert "Attach a file" in keeper.refusal("league import Pub")
    assert owls(keeper) == (0, 1, 0, 7)


def test_both_menus_of_one_question_can_be_used(keeper):
    question = keeper("league import Pub", UNSURE)
    keeper(choice(question, "Home score", "Alpha"))
    keeper.answer(choice(question, "Away score", "Omega"))
    assert not keeper(choice(question, "Away score", "Alpha")).ok
    assert owls(keeper) == (2, 0, 11, 5)


def test_two_people_answer_at_once(keeper):
    friend = keeper.friend(2)
    keeper.answer("league import Pub", CLEAR)
    mine = keeper("league import Pub homescore=3", UNSURE)
    theirs = friend("league import Office homescore=4", UNSURE.replace(b"Owls", b"Elks"))
    assert "someone else's" in friend.refusal(choice(mine, "Away score", "Omega"))
    assert friend.answer(choice(theirs, "Away score", "Alpha")).title == "Office"
    assert keeper.answer(choice(mine, "Away score", "Omega")).title == "Pub"
    assert keeper.row("xwin Pub Owls")["wins"] == 2


def test_a_menu_replaces_no_score_that_was_entered_since(keeper):
    keeper.answer("league import Pub", CLEAR)
    question = keeper("league import Pub homescore=3", UNSURE)
    keeper.friend(2).answer("league score Owls 1 Jets 0")
    assert "did nothing" in keeper.refusal(choice(question, "Away score", "Omega"))
    assert owls(keeper) == (1, 1, 1, 7)
