"""A server's own leagues."""

import re

import pytest

from benchmarks.world import league_file
from bot.replies import charts

GAMES = b"""Date,Home,Away,Home Score,Away Score
2026-05-01,Sharks,Jets,5,3
2026-05-08,Jets,Owls,2,2
2026-05-15,Owls,Sharks,,
"""
FANTASY = b"""Week,Team,Score,Opponent,Opponent Score
1,Ann,120.5,Bob,119.5
1,Cy,80.5,Di,70.5
2,Ann,130.5,Cy,131.5
2,Bob,110.5,Di,60.5
"""


@pytest.fixture
def pub(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score Sharks 12 Jets 7")
    return keeper


def record(keeper, team):
    return tuple(keeper.row(f"xwin pub {team}")[key] for key in ("wins", "losses", "ties", "scored", "allowed"))


@pytest.mark.parametrize(
    ("typed", "team", "expected"),
    [
        ("Owls 3 Cats 1", "Owls", (1, 0, 0, 3, 1)),
        ("Owls 3-1 Cats", "Cats", (0, 1, 0, 1, 3)),
        ("Owls 3, Cats 3", "Owls", (0, 0, 1, 3, 3)),
        ("Owls lost to Cats 5-2", "Owls", (0, 1, 0, 2, 5)),
        ("pub owls vs cats 4:1", "Owls", (1, 0, 0, 4, 1)),
        ("Team 2 101.4 49 Problems 98.2", "49 Problems", (0, 1, 0, 98.2, 101.4)),
        ("Team 1 5 Team 2 3", "Team 2", (0, 1, 0, 3, 5)),
        ("May 12 Cats 7", "Cats", (0, 1, 0, 7, 12)),
        ("week 3\nOwls 3 Cats 1\n\nsharks 2 owls 0", "Owls", (1, 1, 0, 3, 3)),
        ("Dec 3 2026: Owls 3 Cats 1; Owls 1 Cats 0 yesterday", "Owls", (2, 0, 0, 4, 1)),
        ("Owls lost 12-7 to Cats", "Owls", (0, 1, 0, 7, 12)),
        ("The Lost Boys 10 Over Easy 2", "Over Easy", (0, 1, 0, 2, 10)),
        ("pub Pub Crawlers 3 vs Owls 1", "Owls", (0, 1, 0, 1, 3)),
        ("Owls won 3-1 vs Cats.", "Cats", (0, 1, 0, 1, 3)),
        ("Owls 3 Cats 1, Bees 2 Owls 2", "Owls", (1, 0, 1, 5, 3)),
        ("- Owls 3 Cats 1 (OT)\n2. Game 2: 7pm Owls 2 Cats 0", "Owls", (2, 0, 0, 5, 1)),
        ("Owls 7-0 Sharks (forfeit)", "Sharks", (1, 1, 0, 12, 7)),
        ("Owls lost to Sharks by forfeit", "Sharks", (2, 0, 0, 12, 7)),
        ("Sharks beat Owls by forfeit", "Sharks", (2, 0, 0, 12, 7)),
    ],
)
def test_scores_as_people_type_them(pub, typed, team, expected):
    pub.answer(f"league score {typed}")
    assert record(pub, team) == expected


def test_a_team_whose_name_starts_with_the_leagues(pub):
    pub.answer("league score Owls 1 Pub Crawlers 0")
    assert "Entered Pub Crawlers 3" in pub.text("league score Pub Crawlers 3 Owls 2")


def test_a_forfeit_is_no_luck(pub):
    before = pub.row("xwin sharks")["luck"]
    pub.answer("league score Jets forfeit to Sharks")
    assert pub.row("xwin sharks")["luck"] == pytest.approx(before)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Owls 3 Cats 1\nOwls three", "can't read"),
        ("Sharks 3 sharks 1", "itself"),
        ("Owls 2 lost to Cats 1", "disagree"),
        ("Owls 2 Cats 1 2027-06-20", "no date"),
        ("Lions 2 Cats 1; Lionss 3 Owls 0", "meant to be Lions"),
        ("Owls 3 Cats 1 Bees 2 Dogs 0", "two ways"),
        ("Owls -3 Cats 1", "from 0"),
        ("Area 51 9 7 Up 4", "two ways"),
        ("Owls 3 Cats 1 3/4/2026", "two dates"),
        ("Owls 3 Cats 1\nJets 7 Sharks 12", "already in"),
        ("Owls 3 Cats 1\nShraks 3 Owls 1", "meant to be Sharks"),
    ],
)
def test_a_doubtful_line_enters_nothing(pub, typed, says):
    assert says in pub.refusal(f"league score {typed}")
    assert len(pub.rows("standings pub")) == 2


def test_the_questions_buttons_settle_it(pub):
    assert pub.press(pub("league score Shraks 3 Jets 1"), "correct").ok
    question = pub("league score Sharks 12 Jets 7")
    assert [pub.press(question, "as typed").ok for _ in range(2)] == [True, False]  # a double click enters one
    assert record(pub, "Sharks") == (3, 0, 0, 27, 15)


def test_a_leading_week_or_date_goes_for_the_games_after_it(pub):
    pub.answer("league score June 20: Owls 1 Cats 0; Bees 2 Dogs 1")
    assert "Bees 2, Dogs 1 on June 20, 2026" in pub.text("league games")
    assert "Bees 3, Cats 1 in week 2" in pub.text("league score week 2: Owls 1 Dogs 0; Bees 3 Cats 1")
    assert "league edit" in pub.refusal("league score Bees 4 Cats 1 week 2")
    assert "no week" in pub.refusal("standings pub week 2")


def test_undo_is_of_the_askers_last_change_and_not_of_the_default_league(pub):
    for line in ("settings league pub", "league new Office", "league score office Ann 101 Bob 99"):
        pub.answer(line)
    assert "Ann 101" in pub.text("league undo")


def test_a_fresh_file_keeps_what_was_set_and_a_far_fixture_is_not_filled(keeper):
    for line in ("import Pub", "length 12", "kind runs", "import Pub"):
        keeper.answer(f"league {line}", GAMES.replace(b"2026-05-15", b"2027-03-01").replace(b"2026-05", b"2026-12"))
    assert keeper.row("project sharks")["remaining"] == 11 and "runs" in keeper.text("need 8 wins sharks")
    assert "January 2, 2027" in keeper.text("league score Sharks 9 Owls 1")


def test_every_button_leads_to_an_answer(keeper):
    keeper.answer("league import Tuesday Softball", league_file(teams=20, games=600, seasons=3))
    lines = ["league list", "standings softball", "xwin Babobu", "luck softball", "fit softball", "project Babobu"]
    lines += ["league games", "digest preview tuesday softball", "xwin NYY 2013", "luck Mets", "project NYY", "help"]
    for line in lines:
        for button in keeper.answer(line).buttons:
            assert keeper.answer(button.command).title


def test_edit_remove_and_undo(pub):
    pub.answer("league score Jets 1 Sharks 0")
    assert "#2 Jets 1, Sharks 0" in pub.text("league games")
    pub.answer("league edit 1 Sharks 12 Jets 8")
    pub.answer("league remove 2")
    assert record(pub, "Jets") == (0, 1, 0, 8, 12)
    assert "Removed Jets 1" in pub.text("league undo")
    pub.answer("league undo")
    assert record(pub, "Jets") == (1, 1, 0, 8, 12)
    assert "does not exist" in pub.refusal("league remove 9")


def test_rename_a_team_merge_two_and_rename_the_league(pub):
    pub.answer("league score Jetz 3 Sharks 1 anyway")
    assert "Merged" in pub.text("league rename Jetz to jets")
    assert "rivals" in pub.refusal("league rename Jets to Sharks")
    pub.answer("league rename Jets to Rockets")
    assert record(pub, "Rockets") == (1, 1, 0, 10, 13)
    pub.answer("league rename Pub to Tavern")
    assert pub.answer("standings tavern").title.endswith("Tavern")


def test_seasons(pub):
    assert "length" in pub.refusal("project pub")
    pub.answer("league season Fall 2027 10 games")
    pub.answer("league score Jets 4 Sharks 1")
    assert record(pub, "Sharks") == record(pub, "Sharks fall 2027") == (0, 1, 0, 1, 4)
    assert record(pub, "Sharks season 1") == (1, 0, 0, 12, 7)
    assert pub.row("project sharks")["remaining"] == 9
    assert pub.press(pub("xwin sharks"), "<").title.startswith("2027 Sharks")


def test_delete_asks_first_and_an_old_button_spares_a_new_league(pub):
    question = pub("league delete pub")
    assert not question.ok and pub("standings pub").ok
    assert pub.press(question, "Delete").ok and not pub("standings pub").ok
    pub.answer("league new Pub")
    assert not pub.press(question, "Delete").ok


def test_a_professional_team_wins_a_clash_unless_the_league_is_named_or_the_default(pub):
    reply = pub.answer("xwin jets")
    assert "NFL" in reply.title and "Pub" in pub.press(reply, "Pub").title
    assert "Pub" in pub.answer("xwin jets pub").title
    pub.answer("league score New York Jets 1 Owls 0 anyway")
    assert "NFL" in pub.answer("xwin new york jets").title
    pub.answer("settings league pub")
    assert "Pub" in pub.answer("xwin new york jets").title
    assert "NFL" in pub.answer("xwin jets 1968").title


def test_few_games_are_too_early(pub):
    assert "too early" in pub.answer("xwin sharks").headline


def test_import_says_how_it_read_and_a_score_fills_a_fixture(keeper):
    text = keeper.text("league import Pub", GAMES)
    assert "1 season, 3 teams and 2 games" in text and "home score from Home Score" in text
    keeper.answer("league score Sharks 9 Owls 1")
    assert "#3 Owls 1, Sharks 9 on May 15, 2026" in keeper.text("league games")


def test_a_pasted_table(keeper):
    keeper.answer("league import Pub ```\n" + GAMES.decode() + "```")
    assert record(keeper, "Jets") == (0, 1, 1, 5, 7)


def test_an_import_that_replaces_can_be_undone_and_a_refused_one_changes_nothing(pub):
    assert "no scores" in pub.refusal("league import pub", b"Team,Rank\nA,1\nB,2\n")
    assert "5 MB" in pub.refusal("league import pub", b"x" * (5 * 2**20 + 1))
    assert record(pub, "Sharks") == (1, 0, 0, 12, 7)
    assert "replaces 1 game" in pub.text("league import pub", GAMES)
    pub.answer("league undo")
    assert record(pub, "Sharks") == (1, 0, 0, 12, 7)


def test_an_export_imports_again_unchanged_and_holds_no_formula(pub):
    pub.answer("league score =SUM(A1) 3.5 @home 1 week 2; Jets forfeit to Sharks")
    pub.answer("league season 8 games")
    (content,) = pub.answer("league export").files.values()
    assert b",=" not in content and b",@" not in content
    pub.answer("league import Copy", content)
    assert pub.answer("league export copy").files == {"copy.csv": content}


def test_an_export_too_large_to_import_comes_compressed(keeper, monkeypatch):
    monkeypatch.setattr("bot.commands.league.files.MAX_BYTES", 2**20)
    keeper.answer("league import Big", league_file())
    ((name, content),) = keeper.answer("league export").files.items()
    assert name == "big.csv.gz"
    keeper.answer("league import Copy", content)
    assert keeper.rows("standings copy") == keeper.rows("standings big")
    assert "100,000 games" in keeper.refusal("league score big Newcomers 1 Strangers 0")


def test_the_template_imports(keeper):
    assert keeper.answer("league import Pub", *keeper.answer("league template").files.values()).figures["games"]


def test_25_leagues_a_server(keeper):
    for number in range(25):
        keeper.answer(f"league new Pub {number}")
    assert "25 leagues" in keeper.refusal("league new One More")
    assert "Which league?" in keeper.refusal("league score Owls 1 Cats 0")


def test_every_command_works_on_it_with_constants_of_its_own(keeper):
    keeper.answer("league import Pub", league_file(teams=10, games=900, seasons=5))
    for question in ("luck pub all", "best pub", "need 20 wins pub", "need 20 wins Babobu", "compare Babobu vs Babodu"):
        assert keeper.answer(question).figures["league"] == "Pub"
    for question in ("whatif Babobu +9", "project pub", "project Babobu", "history Babobu", "fit pub", "trust pub"):
        assert keeper.answer(question).headline
    league = keeper.store.history(*keeper.store.server(1).leagues).league
    fitted = keeper.answer("fit pub 2022-2025").figures["scaled_slope"]
    assert league.slope == pytest.approx(fitted, rel=0.15)
    assert "on this league's" in keeper.text("fit pub") and "exponent" not in keeper.text("xwin Babobu")


def test_fantasy_luck_is_wins_less_all_play_wins(keeper):
    assert "Taken as a fantasy league" in keeper.text("league import Office", FANTASY)
    luck = {row["team"]: row["luck"] for row in keeper.rows("luck office")}
    assert luck == pytest.approx({"Ann": 1 - 5 / 3, "Bob": 0, "Cy": 2 - 4 / 3, "Di": 0})
    assert "prevent" not in keeper.answer("need 2 wins Di").headline
    assert "nobody controls" in keeper.refusal("whatif Ann -20 allowed")
    keeper.answer("league kind regular")
    assert "Pythagorean" in keeper.text("xwin Ann")


def test_a_captains_log_ranks_no_opponents(keeper):
    keeper.answer("league import Sharks", b"Date,Opponent,Us,Them\n2026-05-01,Owls,5,3\n2026-05-08,Cats,2,3\n")
    keeper.answer("league score Sharks 4 Cats 2")
    assert [(row["name"], row["wins"]) for row in keeper.rows("standings sharks")] == [("Sharks", 2)]
    assert "not one" in keeper.refusal("league score Owls 1 Cats 0")
    for line in (
        "favorite sharks",
        "league score W 12-7 Owls; L 3-1 vs Cats; us 2 Bees 2",
        "league rename Sharks to Orcas",
    ):
        keeper.answer(line)
    assert "{name} {wins}-{losses}-{ties} {allowed}".format(**keeper.row("xwin")) == "Orcas 3-2-1 20"


def test_a_name_is_no_markup_in_a_chart(keeper):
    keeper.answer(r"league new $\bad{$")
    keeper.answer(r"league score $x_{$ 3 $\frac$ 1; Owls 5 $x_{$ 0")
    assert charts.draw(keeper.answer("fit bad").chart).startswith(b"\x89PNG")


def test_real_files(keeper, shared):
    keeper.answer("league import Pub", (shared / "leagues/footballdata_E0.csv").read_bytes())
    assert record(keeper, "Liverpool") == (29, 1, 7, 87, 22)
    keeper.answer("league import Office", (shared / "leagues/fantasy_league_history.csv").read_bytes())
    rows = keeper.rows("standings office 2013")
    assert sorted(rows, key=lambda row: row["scored"] / (row["wins"] + row["losses"] + row["ties"])) == sorted(
        rows, key=lambda row: row["expected_pct"]
    )


def test_a_league_of_one_season_is_not_told_as_a_range(keeper):
    keeper.answer("!league create Rec")
    assert re.fullmatch(r"I have Rec for \d{4}\.", keeper.answer("!about how far back does our league go").headline)
