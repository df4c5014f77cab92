"""The record book and the career table."""

from itertools import groupby

import pytest

from bot.discord.message import Surface, payload
from tests.bot.office import OFFICE, as_file, drawn, sides


@pytest.fixture
def office(keeper):
    keeper.answer("league import Office fantasy", as_file({2025: OFFICE, 2026: OFFICE[:1]}))
    return keeper


@pytest.mark.parametrize(
    ("question", "headline"),
    [
        (
            "xwin highest score ever in our league",
            "Highest score, 2025-2026 Office: 130.1 (Bob, against Dee, 2025 week 2).",
        ),
        (
            "xwin longest losing streak",
            "Longest losing streak, 2025-2026 Office: 4 games (Dee, since 2025, and still going).",
        ),
        (
            "xwin longest win streak in 2025",
            "Longest winning streak, 2025 Office: 2 games, shared (Cy, 2025; Bob, 2025).",
        ),
        ("xwin ann biggest win", "Biggest win, 2025-2026 Ann: by 40 (100-60 over Dee, 2025 week 3)."),
        ("records worst season", "Worst season, 2025-2026 Office: 0-3 (Dee, 2025)."),  # and not this season's 0-1
    ],
)
def test_one_record(office, question, headline):
    assert office.answer(question).headline == headline


@pytest.mark.parametrize("seed", range(4))
def test_streaks_and_scores_are_those_of_a_plain_count(keeper, seed):
    teams = ["Ann", "Bob", "Cy", "Dee", "Eve"]
    seasons = {year: drawn(teams, 9, seed * 10 + year) for year in (2024, 2025, 2026)}
    keeper.answer("league import Office fantasy", as_file(seasons))
    played = [side for weeks in seasons.values() for week in weeks for side in sides(week)]
    results = ([ours > theirs for name, ours, _, theirs in played if name == team] for team in teams)
    streaks = [len(list(run)) for each in results for won, run in groupby(each) if won]
    assert [row["value"] for row in keeper.rows("records longest winning streak")] == sorted(streaks)[::-1][:10]
    top = max(score for _, score, _, _ in played)
    holders = sum(score == top for _, score, _, _ in played)
    assert f"{top}, {holders} times" in keeper.answer("records highest score").headline


def test_a_season_sat_out_ends_a_streak(keeper):
    ann, others = [[("Ann", 100, "Bob", 90)]] * 2, [[("Cy", 90, "Bob", 90)]]
    keeper.answer("league import Office fantasy", as_file({2024: ann, 2025: others, 2026: ann}))
    for line in ("records ann longest win streak", "records longest win streak"):
        assert [row["value"] for row in keeper.rows(line)] == [2, 2]


@pytest.mark.parametrize(
    "words", ["at home", "highest score and longest win streak", "current longest win streak", "playoffs", "champions"]
)
def test_what_the_book_lacks_is_refused(office, words):
    assert "went wrong" not in office.refusal(f"records office {words}")


def test_every_button_and_choice_leads_to_its_answer(office, follower):
    for fan, line in (
        (office, "records"),
        (office, "records ann"),
        (follower, "records nfl"),
        (follower, "records mets"),
    ):
        reply = fan.answer(line)
        for choice in reply.menus[0].choices:
            assert fan.answer(choice.command).title.startswith(choice.label)
        for button in reply.buttons:
            assert fan.answer(button.command).title


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("records nba longest winning streak", "33 games (Lakers, 1971-72)"),
        ("records mlb longest winning streak", "26 games (Giants, 1916)"),  # it had a tie in it
        ("records nfl longest losing streak", "26 games (Buccaneers, 1976-1977)"),
        ("records mlb highest score", "30 (Rangers, against Orioles, August 22, 2007)"),
        ("records nfl best season", "14-0 (Dolphins, 1972); 16-0 (Patriots, 2007)"),
        ("records mlb 1901-2020", "Most titles, 1901-2020 MLB: 27 (Yankees)."),
        ("records epl unluckiest season", "-13.4 points of luck (Tottenham Hotspur, 2024-25)"),
        ("records mets 1962-2020", "2 titles (1969 and 1986)"),
    ],
)
def test_real_records(historian, question, said):
    reply = historian.answer(question)
    assert said in reply.headline
    assert "…" not in payload(reply, Surface(1, embeds=False))["content"]


def test_the_career_table(office, fan):
    reply = office.answer("standings office all time")
    assert reply.table.rows[0][:4] == ("Ann", "2", "3-1", "430")
    assert [(row["seasons"], row["titles"]) for row in reply.rows] == [(2, None)] * 4
    baseball = fan.answer("standings mlb all time")
    assert "Most titles: 27 (New York Yankees)." in baseball.lines and baseball.rows[0]["titles"] == 27
    assert max(map(len, baseball.table.lines())) <= 32
    for button in baseball.buttons:
        assert fan.answer(button.command).title


def test_a_history_kept_as_standings(keeper, shared):
    keeper.answer("league import Office", (shared / "leagues/fantasy_league_history.csv").read_bytes())
    assert {row["name"]: row["seasons"] for row in keeper.rows("standings office all time")}["AK"] == 13
    assert sum(row["titles"] for row in keeper.rows("standings office all time")) == 13
    assert keeper.answer("records GW").headline.endswith("GW: 1 title (2013).")
    assert keeper.answer("xwin who won the title in our league").headline == "Latest champions: MS, 2025."
    assert keeper.answer("xwin who won the office title in 2013").headline == "2013 Office champions: GW."
    assert keeper.answer("xwin who has the most titles in office").headline.startswith(
        "Most titles, 2013-2025 Office: 2"
    )
    assert keeper.answer("records champions").table.rows[-1] == ("2013", "GW", "9-4")
    assert "only totals" in keeper.text("records") and "only totals" in keeper.refusal("records highest score")


def test_a_season_of_nothing_but_forfeits_counts_wherever_scores_do_not(keeper):
    games = ["Season,Week,Home,Away,Home Score,Away Score"]
    for year in (2024, 2025, 2026):
        for week in (1, 2):
            games += [f"{year},{week},Owls,Cats,{'3,2' if week == 1 else '2,3'}"]
            games += [f"{year},{week},Bees,Jets,{'W,forfeit' if year == 2025 else '5,1'}"]
    keeper.answer("league import Pub", "\n".join(games).encode())

    def holders(record):
        return {(row["name"], row["season"]) for row in keeper.answer(f"records pub {record}").rows}

    assert "6 games (Jets, since 2024" in keeper.answer("records pub longest losing streak").headline
    assert "6 games" in keeper.answer("records pub jets longest losing streak").headline
    assert ("Jets", 2025) in holders("worst season")
    for record in ("lowest scoring season", "luckiest season", "lowest score"):
        assert ("Jets", 2025) not in holders(record)
