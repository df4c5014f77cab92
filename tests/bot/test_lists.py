"""Standings, rankings, comparisons and the article."""

import csv
from io import BytesIO

import pytest
from PIL import Image

from bot.replies import chart_labels, charts


def test_a_division_as_it_was_that_season(fan):
    assert [row["team"] for row in fan.rows("standings AL East 2013")] == ["BOS", "TBR", "BAL", "NYY", "TOR"]
    assert "HOU" in {row["team"] for row in fan.rows("standings nl central 2012")}
    assert len(fan.rows("standings nba eastern conference 2016")) == 15
    assert fan.rows("standings packers 2020") == fan.rows("standings nfc north 2020")
    assert "no such conference or division" in fan.refusal("standings AL Central 1980")


def test_pages_hold_every_team_once_and_keep_their_order(fan):
    first = fan.answer("standings mlb 2013 by luck")
    second = fan.press(first, "Next")
    rows = list(first.rows)
    assert [cells[1] for page in (first, second) for cells in page.table.rows] == [row["team"] for row in rows]
    assert [row["luck"] for row in rows] == sorted((row["luck"] for row in rows), reverse=True)
    assert "2 pages" in fan.refusal("standings mlb 2013 page 3")


@pytest.mark.parametrize(
    ("question", "count", "column"),
    [
        ("standings mlb 2013", 30, "expected_wins"),
        ("fit mlb 2012", 30, "d_squared"),
        ("fit mlb 1998-2012", 15, "sum_d_pct"),
        ("accuracy mlb 2013", 30, "linear_chi_squared"),
    ],
)
def test_csv_on_request(fan, question, count, column):
    (content,) = fan.press(fan(question), "CSV").files.values()
    assert len([float(row[column]) for row in csv.DictReader(content.decode("utf-8-sig").splitlines())]) == count


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("luck mlb 2016", (2016, "Texas Rangers")),
        ("luck nfl 2022", (2022, "Minnesota Vikings")),
        ("best nba all", (1996, "Chicago Bulls")),
        ("worst Mets", (1962, "New York Mets")),
        ("best mlb 1990s", (1998, "New York Yankees")),
    ],
)
def test_rankings(fan, question, first):
    top = fan.rows(question)[0]
    assert (top["season"], top["name"]) == first


def test_all_time_lists_start_in_1901_unless_asked(fan):
    assert min(row["season"] for row in fan.rows("best mlb all")) == 1901
    assert min(row["season"] for row in fan.rows("best mlb since 1871")) == 1871


def test_luck_shows_both_ends(fan):
    names = [cells[1] for cells in fan.answer("luck mlb 2016").table.rows]
    assert (names[0], names[-1]) == ("Rangers", "Rays")


@pytest.mark.parametrize(
    "question", ["NYY 2013 vs BOS 2013", "NYY BOS 2013", "2013 yankees and red sox", "NYY v. BOS '13"]
)
def test_compare(fan, question):
    reply = fan.answer(f"compare {question}")
    ours, theirs = (row["expected_pct"] for row in reply.rows)
    assert reply.figures["game"] == pytest.approx((ours - ours * theirs) / (ours + theirs - 2 * ours * theirs))
    assert "Red Sox would beat the 2013 New York Yankees in 64% of games, and take 78%" in reply.headline


def test_a_team_is_not_compared_with_itself(fan):
    assert [row["season"] for row in fan.rows("compare NYY vs NYY 1998")] == [2026, 1998]


def test_a_strange_word_passes_only_beside_a_league(fan):
    assert 'I skipped "race"' in fan.text("standings nl west 2021 that race was insane")
    assert "don't know" in fan.refusal("luck quokkas 2016")


def test_compare_settles_the_league_from_both_sides(fan):
    assert fan.rows("compare giants 2012 vs patriots 2007")[0]["name"] == "New York Giants"
    assert "different leagues" in fan.refusal("compare yankees vs lakers")


@pytest.mark.parametrize(
    "change", ["+50 scored -20 allowed", "+50 -20", "scored 50 more allowed 20 fewer", "700 scored 651 allowed"]
)
def test_whatif(fan, change):
    assert "78.7 to 86.4 (+7.7)" in fan.answer(f"whatif NYY 2013 {change}").headline


def test_history_follows_a_franchise_and_leaves_a_gap_where_it_did_not_play(fan):
    assert {row["name"] for row in fan.rows("history nats 2003-2006")} == {"Montreal Expos", "Washington Nationals"}
    assert fan.row("history spiders 90")["season"] == 1890
    actual = fan.answer("history browns 1995-1999").chart.series[0]
    assert [pct == pct for pct in actual.ys] == [True, False, False, False, True]


@pytest.mark.parametrize(
    ("years", "slope", "intercept", "r_squared", "least_squares"),
    [
        ("mlb 1998-2012", 1464.41, 32709, 0.9474, 0.000621),
        ("nfl 2002-2012", 650.36, -39803, 0.9148, 0.001720),
        ("nba 2005-2013", 2850.85, -673682, 0.9215, 0.000411),
    ],
)
def test_fit_reproduces_the_articles_regressions(fan, years, slope, intercept, r_squared, least_squares):
    figures = fan.answer(f"fit {years}").figures
    found = round(figures["slope"], 2), round(figures["intercept"]), round(figures["r_squared"], 4)
    assert (*found, round(figures["least_squares"], 6)) == (slope, intercept, r_squared, least_squares)


def test_fit_of_one_season(fan):
    figures = fan.answer("fit mlb 2012").figures
    assert (round(figures["sum_d_pct"], 2), figures["sum_d_squared"], round(figures["slope"], 6)) == (
        203.5,
        293806,
        0.000693,
    )
    assert 0.0005 < fan.answer("fit mlb 2020").figures["scaled_slope"] < 0.0007


def test_fit_of_too_few_seasons_says_why(fan):
    assert "least squares alone" in fan.text("fit mlb 2011-12")


def test_accuracy(fan):
    figures = fan.answer("accuracy mlb 2013").figures
    assert [round(figures[name]["chi_squared"], 2) for name in ("linear", "pythagorean")] == [5.71, 5.83]
    assert figures["linear"]["freedom"] == 29 and figures["linear"]["p"] > 0.9
    later = fan.answer("accuracy mlb 2013-2025").figures
    assert [round(later[name]["rmse"], 2) for name in ("linear", "pythagorean", "pythagenpat")] == [4.37, 4.28, 4.04]


def test_paper_differs_only_where_it_says(fan):
    differing = [(published, now) for _, published, now in fan.answer("paper").table.rows if published != now]
    assert differing == [
        ("32710", "32709"),
        ("300", "309"),
        ("208", "315"),
        ("2850.8", "2850.9"),
        ("-673540", "-673682"),
        ("0.9214", "0.9215"),
        ("691", "841"),
        ("81.25", "81.34"),
    ]


def test_paper_is_computed_from_the_store(keeper):
    keeper.store.public.db.execute(
        "update teams set scored = 999 where code = 'NYY' and season_id in (select id from seasons where year = 2012)"
    )
    keeper.store.public.open()
    assert keeper.answer("paper").table.rows[2][2] != "293806"


@pytest.mark.parametrize("question", ["history cubs", "history cubs 2016-2017", "fit nba 2016", "fit mlb all"])
def test_charts_are_dark_and_no_labels_overlap(fan, question, monkeypatch):
    boxes, write = [], chart_labels._write
    monkeypatch.setattr(
        chart_labels, "_write", lambda axes, label, box, **how: (boxes.append(box), write(axes, label, box, **how))
    )
    chart = fan.answer(question).chart
    assert max(Image.open(BytesIO(charts.draw(chart))).getpixel((0, 0))) < 60
    assert boxes and chart.alt and chart.x_axis and chart.y_axis
    for at, (left, bottom, right, top) in enumerate(boxes):
        assert all(right <= box[0] or box[2] <= left or top <= box[1] or box[3] <= bottom for box in boxes[:at])


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("best nba record all time", "2015-16 Golden State Warriors (73-9)"),
        ("best mlb run differential all time", "1939 New York Yankees (106-45), with a differential of +411"),
        ("best nfl franchise of the 2010s", "New England Patriots (125-35)"),
        ("worst mlb 2024 by record", "Chicago White Sox (41-121)"),
        ("best nfl defense 2000", "Baltimore Ravens (12-4), with 10.31 allowed a game"),
        ("unluckiest mlb 2016", "Unluckiest: Tampa Bay Rays"),
    ],
)
def test_a_list_takes_an_order(fan, question, says):
    assert says in fan.answer(question).headline


def test_a_table_shows_rank_and_games_behind(fan):
    table = fan.answer("standings AL East 2013").table
    assert [(cells[0], cells[table.header.index("GB")]) for cells in table.rows] == [
        *(("1", "-"), ("2", "5.5"), ("3", "12"), ("3", "12"), ("5", "23"))
    ]


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("worst mlb champions ever", "1987 Minnesota Twins (85-77)"),
        ("worst nfl playoff teams all time by record", "2010 Seattle Seahawks (7-9)"),
        ("best mlb missed the playoffs 1993 by record", "San Francisco Giants (103-59)"),
        ("best nba never won a title by record", "2015-16 Golden State Warriors (73-9)"),
        ("xwin who won the world series in 2016", "The 2016 Chicago Cubs (103-58) won the World Series."),
        ("xwin who won in 2016", "The 2016 Chicago Cubs (103-58) won the World Series."),
        ("xwin who won the world series in 1994", "nobody won the World Series"),
        ("xwin who lost the 2007 super bowl", "New England Patriots (16-0) lost in the Super Bowl"),
        ("xwin how many super bowls have the packers won", "won the Super Bowl 4 times, most recently in 2010"),
        ("xwin when did the cubs last win the world series", "most recently in 2016"),
        ("xwin have the vikings ever won a super bowl", "no season in which"),
        ("xwin which teams have never won the super bowl", "12 did not win the Super Bowl"),
        ("xwin who has the most nba championships", "Boston Celtics, who won the title in 18"),
        ("xwin who has won the most world series", "New York Yankees, who won the World Series in 27"),
    ],
)
def test_how_seasons_ended(fan, question, says):
    assert says in fan.answer(question).headline


def test_a_filter_keeps_only_its_teams(fan):
    assert {row["champion"] for row in fan.rows("worst mlb champions ever")} == {True}
    made, missed = (fan.rows(f"worst nfl 2024 {words}") for words in ("playoff teams", "missed the playoffs"))
    assert (len(made), len(missed), {row["playoffs"] for row in made}) == (14, 18, {True})


def test_nothing_is_claimed_of_a_season_under_way(follower):
    assert "season isn't over" in follower.refusal("best nfl playoff teams")
    assert "% to make the playoffs" in follower.answer("xwin chiefs playoffs").headline
    assert "playoffs" not in follower.text("xwin chiefs")


def test_a_favorite_does_not_answer_who_won(keeper):
    keeper.answer("favorite Packers")
    assert keeper.row("xwin who won the world series in 2016")["name"] == "Chicago Cubs"


def test_luck_that_rounds_to_nothing_has_no_minus_sign(fan):
    assert "2001 Denver Broncos (8-8, +0.0 wins)" in fan.answer("!luck Broncos 2001 to 2002").headline
