"""How a server's league comes by its points: from a file, from its sport, or from a scorekeeper."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

FILES = Path(__file__).parents[1] / "data/files"
SOCCER = (FILES / "points-table-soccer.csv").read_bytes()
# Otters' five draws are the better W%, and Herons' three wins the more points.
DRAWS = "Home,Away,Home Goals,Away Goals\n" + "\n".join(
    [*["Herons,Newts,1,0"] * 3, *["Herons,Voles,0,1"] * 3, "Otters,Newts,2,0", *["Otters,Coots,1,1"] * 5]
    + ["Newts,Voles,1,0"] * 4
)


def table(text):
    return text.replace(" / ", "\n").encode()


def order(keeper, name, among=("Herons", "Otters")):
    return [row["team"] for row in keeper.rows(f"standings {name}") if row["team"] in among]


def scheme(keeper, name=""):
    return keeper.answer(f"league points {name}").figures["scheme"]


def as_from_the_first_release(keeper):
    with closing(sqlite3.connect(keeper.home / "servers.db")) as db, db:
        db.execute(
            "update leagues set tie_rule = 'as_before', win_points = null, tie_points = null, loss_points = null"
        )
        db.execute("update leagues set revision = revision + 1")
        db.execute("update servers set revision = revision + 1")


def test_a_pts_column_gives_the_scheme_and_the_order(keeper):
    assert "3 points for a win and 1 for a draw, going by the Pts column" in keeper.text("league import Pub", SOCCER)
    rows = keeper.rows("standings pub")
    assert [(row["team"], row["points"]) for row in rows] == [
        ("Herons", 9),
        ("Otters", 8),
        ("Badgers", 8),
        ("Newts", 6),
    ]
    assert "Herons, 3-0-3 (9 points)" in keeper.answer("standings pub").headline


@pytest.mark.parametrize(
    ("content", "expected", "record", "points"),
    [
        ("Team,W,D,L,F,A,Pts / Owls,3,1,0,9,2,7 / Cats,1,1,2,4,6,3 / Bees,1,0,3,3,8,2", "2-1-0", "3-1-0", 7),
        ("Team,W,D,L,F,A,Pts / Owls,3,1,0,9,2,11 / Cats,1,1,2,4,6,7 / Bees,1,0,3,3,8,6", "3-2-1", "3-1-0", 11),
        ("Team,W,L,T,RS,RA,Pts / Owls,3,0,1,39,22,7 / Cats,1,2,1,24,26,3 / Bees,1,3,0,23,38,2", "2-1-0", "3-0-1", 7),
        ("Team,GP,W,L,OTL,PTS,GF,GA / Owls,6,3,1,2,8,20,18 / Cats,6,3,2,1,7,18,20", "2-1-0 otl", "3-1-2", 8),
        ("Team,W,L,OTL,PTS,GF,GA / Owls,3,1,2,8,20,18 / Cats,3,2,1,7,18,20", "2-1-0 otl", "3-1-2", 8),
        ("Team,W,L,OTL,GF,GA / Owls,3,1,2,20,18 / Cats,3,2,1,18,20", "2-1-0 otl", "3-1-2", 8),
        ("Team,W,L,OTL,PTS,GF,GA / Owls,3,3,2,8,20,18 / Cats,3,3,1,7,18,20", "2-1-0 otl", "3-1-2", 8),
        ("Team,W,L,OTL,PTS,GF,GA / Owls,3,1,2,6,20,18 / Cats,3,2,1,6,18,20", "2-1-0", "3-3", 6),
        ("Team,W,L,T,OTL,PTS,GF,GA / Owls,3,1,1,2,9,20,18 / Cats,3,2,1,1,8,18,20", "2-1-0 otl", "3-1-1-2", 9),
        ("Team,W,L,T,PTS,GF,GA / Owls,3,1,2,8,20,18 / Cats,1,3,2,4,18,20", "2-1-0 otl", "3-1-2", 8),
        ("Team,GP,W,L,OTL,SOL,PTS,GF,GA / Owls,6,3,1,1,1,8,20,18 / Cats,6,3,2,0,1,7,18,20", "2-1-0 otl", "3-1-2", 8),
        (
            "Team,GP,W,L,OTL,PTS,SOW,SOL,GF,GA / Owls,6,3,1,2,8,1,1,20,18 / Cats,6,3,2,1,7,1,1,18,20",
            "2-1-0 otl",
            "3-1-2",
            8,
        ),
        ("Team,W,OTW,OTL,L,PTS,GF,GA / Owls,2,1,2,1,10,20,18 / Cats,1,2,1,2,8,18,20", "3-2-1-0", "2-1-2-1", 10),
        ("Team,Record,PTS,GF,GA / Owls,13-1-2,28,50,38 / Cats,3-12-1,7,38,50", "2-1-0 otl", "13-1-2", 28),
        ("Team,W-L-T-OTL,PTS,GF,GA / Owls,3-1-1-2,9,20,18 / Cats,3-2-1-1,8,18,20", "2-1-0 otl", "3-1-1-2", 9),
    ],
)
def test_standings_of_each_kind(keeper, content, expected, record, points):
    assert keeper.answer("league import Pub", table(content)).figures["scheme"] == expected
    assert keeper.answer("xwin owls").headline.startswith(f"{record} ({points} points)")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Pub", "Team,W,L,Pts,PA / Owls,3,1,310,290 / Cats,1,3,290,310"),
        ("Pub", "Team,W,L,PF,PA,Pts / Owls,3,1,310,290,7 / Cats,1,3,290,310,5"),
        ("Pub", "Team,W,L,T,PF,PA,Pts / Owls,3,1,0,410.5,390.2,6 / Cats,1,3,0,390.2,410.5,2"),
        ("Kids Basketball", "Team,W,L,PF,PA,Pts / Owls,3,1,60,50,6 / Cats,1,3,50,60,2"),
        ("Softball", "Home,Away,Home Score,Away Score / Owls,Cats,1,1 / Owls,Cats,2,0"),
        ("Pub", "Home,Away,Home Score,Away Score / Owls,Cats,21,21 / Owls,Cats,28,10"),
        ("Pub", "Team,W,L,RS,RA,Pts / Owls,3,1,31,29,1510 / Cats,1,3,29,31,1490"),
    ],
)
def test_what_is_no_scheme(keeper, name, content):
    assert keeper.answer(f"league import {name}", table(content)).figures["scheme"] is None
    assert "points" not in keeper.row("xwin owls")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("Pub", DRAWS.encode(), "3-1-0"),
        ("Monday Five-a-side", table("Home,Away,Home Score,Away Score / Owls,Cats,9,7"), "3-1-0"),
        ("Pub", table("Indoor Soccer 2026 / Home,Away,Home Score,Away Score / Owls,Cats,9,7"), "3-1-0"),
        ("Pub", table("Team,W,D,L,F,A / Owls,3,0,1,29,22 / Cats,1,0,3,22,29"), "3-1-0"),
        ("Beer Hockey", table("Home,Away,Home Score,Away Score / Owls,Cats,9,7"), "2-1-0 otl"),
        ("Pub", (FILES / "hockey-g-heading.csv").read_bytes(), "2-1-0 otl"),
    ],
)
def test_with_no_pts_column_the_sport_decides(keeper, name, content, expected):
    assert "going by what is usual in" in keeper.text(f"league import {name}", content)
    assert scheme(keeper) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Sunday Soccer", "3-1-0"), ("Beer Hockey", "2-1-0 otl"), ("Fantasy Hockey", None), ("Softball", None)],
)
def test_a_new_league_goes_by_its_name(keeper, name, expected):
    keeper.answer(f"league new {name}")
    assert scheme(keeper) == expected


def test_a_deduction_counts_in_the_table_and_not_in_luck(keeper):
    keeper.answer("league import Plain", SOCCER)
    assert "Herons -3" in keeper.text("league import Docked", SOCCER.replace(b"8,9,9", b"8,9,6*"))
    plain, docked = keeper.row("xwin herons plain"), keeper.row("xwin herons docked")
    assert (docked["points"], docked["extra_points"], docked["luck"]) == (6, -3, plain["luck"])
    assert order(keeper, "docked") == ["Otters", "Herons"]
    assert "(6 points, or 9 before a deduction)" in keeper.answer("xwin herons docked").headline


def test_bonus_points_are_what_is_left_over(keeper):
    rugby = "Team,P,W,D,L,PF,PA,Pts / Owls,6,5,0,1,160,90,23 / Cats,6,3,1,2,120,115,16 / Bees,6,0,1,5,85,160,3"
    assert "Owls +3, Cats +2 and Bees +1" in keeper.text("league import Pub", table(rugby))
    assert [row["points"] for row in keeper.rows("standings pub")] == [23, 16, 3]


def test_a_game_won_in_overtime_makes_two_points_a_hockey_leagues(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score Owls 3 Cats 1")
    assert scheme(keeper, "2-1-0") == "2-1-0"
    keeper.answer("league score Owls 3 Cats 2 OT anyway")
    assert scheme(keeper, "2-1-0") == "2-1-0 otl"


def test_points_are_set_undone_and_kept_through_an_import(keeper):
    keeper.answer("league import Pub", SOCCER)
    keeper.answer("league points 2-1-0")
    assert order(keeper, "pub") == ["Otters", "Herons"]
    assert "as it was" in keeper.text("league import Pub", SOCCER)
    assert scheme(keeper) == "2-1-0"
    keeper.answer("league points off")
    assert keeper.answer("xwin otters").headline.startswith("1-0-5")
    assert "winning percentage" not in keeper.text("standings pub")
    keeper.answer("league undo")
    assert scheme(keeper) == "2-1-0"


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("Pub", "3 1 0", "3-1-0"),
        ("Pub", "Pub 3/1/0", "3-1-0"),
        ("Pub", "1-0.5-0", "1-0.5-0"),
        ("Pub", "2-1-0", "2-1-0"),
        ("Pub", "2-1-0 with overtime losses", "2-1-0 otl"),
        ("Pub", "hockey", "2-1-0 otl"),
        ("Pub", "3-2-1-0", "3-2-1-0"),
        ("Beer Hockey", "2-1-0", "2-1-0 otl"),
        ("Beer Hockey", "2-1-0 no overtime", "2-1-0"),
        ("Beer Hockey", "pct", None),
        ("Beer Hockey", "winning percentage", None),
    ],
)
def test_ways_to_say_it(keeper, name, typed, expected):
    keeper.answer(f"league new {name}")
    keeper.answer(f"league points {typed}")
    assert scheme(keeper) == expected


@pytest.mark.parametrize(
    "typed", ["3", "3-1", "0-1-3", "1-1-1", "3-1-2", "300-1-0", "3-0.3-0", "-3-1-0", "lots", "3-0-2-1"]
)
def test_what_is_no_scheme_changes_nothing(keeper, typed):
    keeper.answer("league new Sunday Soccer")
    keeper.refusal(f"league points {typed}")
    assert scheme(keeper) == "3-1-0"


def test_a_league_from_before_keeps_its_order_until_it_is_given_points(keeper):
    keeper.answer("league import Pub", DRAWS.encode())
    as_from_the_first_release(keeper)
    assert order(keeper, "pub") == ["Otters", "Herons"]
    assert "ranked by winning percentage" in keeper.text("league import Pub", SOCCER)
    assert order(keeper, "pub") == ["Otters", "Herons"]

    standings = keeper.answer("standings pub")
    assert any("ranked by winning percentage" in line for line in standings.lines)
    assert keeper.press(standings, "3-1-0").ok
    assert order(keeper, "pub") == ["Herons", "Otters"]
    assert not keeper.press(standings, "2-1-0").ok  # that button is out of date
    keeper.answer("league undo")
    keeper.answer("league import Pub", SOCCER)
    assert order(keeper, "pub") == ["Otters", "Herons"]


def test_an_export_keeps_the_scheme_the_overtime_losses_and_the_deductions(keeper):
    hockey = "Team,W,L,OTL,PTS,GF,GA / Owls,5,1,2,12,30,18 / Cats,4,3,1,9,22,24 / Bees,3,4,1,3,18,28"
    keeper.answer("league import Pub", table(hockey))
    [content] = keeper.answer("league export").files.values()
    keeper.answer("league import Copy", content)
    assert keeper.rows("standings copy") == keeper.rows("standings pub")
    assert keeper.row("xwin bees copy")["extra_points"] == -4


def test_a_league_made_fantasy_loses_points_that_were_only_guessed(keeper):
    keeper.answer("league import Pub", DRAWS.encode())
    keeper.answer("league kind fantasy")
    assert scheme(keeper) is None
