"""Any stretch of games, in every command that takes one."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.world import made_up
from core.split import all_star_break


def figures(row):
    return row["wins"], row["losses"], row["ties"], row["scored"], row["allowed"]


@pytest.mark.parametrize(
    ("question", "expected", "title"),
    [
        ("packers 2025 home", (5, 3, 0, 176, 143), "2025 Green Bay Packers · NFL, at home"),
        ("packers 2025 away", (4, 4, 1), "on the road"),
        ("packers 2025 in the division", (4, 2, 0), "in the division"),
        ("lakers away 2024", (19, 21, 0), "on the road"),
        ("mets 2025 against the braves", (5, 8, 0, 68, 63), "against the Braves"),
        ("mets 2025 vs ATL", (5, 8, 0, 68, 63), "against the Braves"),
        ("packers 2025 last 3 weeks", (0, 3, 0, 43, 79), "last 3 weeks (weeks 16 to 18)"),
        ("dodgers 2025 L10", (8, 2, 0), "last 10 games"),
        ("dodgers 2025 last ten", (8, 2, 0), "last 10 games"),
        ("mets after june 12 2025", (38, 55, 0), "after June 12"),
        ("mets 2025 since june 13", (38, 55, 0), "since June 13"),
        ("mets 2025 before june 13", (45, 24, 0), "before June 13"),
        ("mets through june 12 2025", (45, 24, 0), "through June 12"),
        ("NYY 2013 before the all-star break", (51, 44, 0, 373, 375), "before the All-Star break"),
        ("NYY 2013 second half", (34, 33, 0), "after the All-Star break"),
        ("NYY 2013 in one-run games", (30, 16, 0), "close games"),
    ],
)
def test_a_real_split(historian, question, expected, title):
    reply = historian.answer(f"xwin {question}")
    assert figures(next(iter(reply.rows)))[: len(expected)] == expected
    assert title in reply.title


def test_the_last_30_days_are_no_year(historian):
    reply = historian("xwin dodgers last 30 days")
    assert "only the totals for 2026" in reply.headline
    assert "last 30 days (August 30 to September 28)" in historian.press(reply, "2025").title


def test_after_a_count_still_stops_there(follower):
    assert sum(figures(follower.row("xwin NYY 2025 after 81 games"))[:3]) == 81
    assert sum(figures(follower.row("xwin KC 2024 after week 10"))[:3]) == 10


def test_the_all_star_break_is_found_from_the_games(historian):
    histories = historian.store.public.histories()
    found = [
        all_star_break(histories[key].seasons[year]) for key, year in (("mlb", 1961), ("mlb", 1985), ("nba", 2021))
    ]
    assert found == [date(1961, 7, 9), date(1985, 7, 14), date(2021, 3, 4)]
    for question in ("NYY 2020", "NYY 1927", "spurs 1999", "packers 2020"):
        assert "no All-Star break" in historian.refusal(f"xwin {question} after the all star break")


VENUES = {"": lambda game, home: True, "at home": lambda game, home: home, "away": lambda game, home: not home}
OPPONENTS = {
    "": lambda team: True,
    "against the Red Sox": lambda team: team.club.code == "BOS",
    "in the division": lambda team: (team.club.conference, team.club.division) == ("AL", "East"),
    "vs the NL": lambda team: team.club.conference == "NL",
    "against winning teams": lambda team: team.record.pct > 0.5,
}
DATES = {
    "": lambda day: True,
    "since June": lambda day: day.month >= 6,
    "after June 12": lambda day: day > date(2025, 6, 12),
    "before July 4": lambda day: day < date(2025, 7, 4),
    "in May": lambda day: day.month == 5,
    "between May 10 and August 2": lambda day: date(2025, 5, 10) <= day <= date(2025, 8, 2),
}
COUNTS = {"": slice(None), "last 7 games": slice(-7, None), "first 5 games": slice(5)}


@settings(max_examples=120)
@given(st.tuples(*(st.sampled_from(list(kind)) for kind in (VENUES, OPPONENTS, DATES, COUNTS))), st.randoms())
def test_splits_together_and_in_any_order_count_the_games_that_a_loop_does(follower, chosen, random):
    venue, opponent, days, count = chosen
    season = follower.store.public.histories()["mlb"].seasons[2025]
    kept = [
        game.facing("NYY")
        for game in season.games()
        if "NYY" in game.teams
        and VENUES[venue](game, game.home == "NYY")
        and OPPONENTS[opponent](season.teams[game.facing("NYY").away])
        and DATES[days](game.day)
    ][COUNTS[count]]
    words = " ".join(random.sample(chosen, len(chosen)))
    if not kept:
        assert "no regular-season games" in follower.refusal(f"xwin 2025 NYY {words}")
    elif any(chosen):
        wins = sum(game.result for game in kept)
        totals = sum(game.home_score for game in kept), sum(game.away_score for game in kept)
        assert figures(follower.row(f"xwin 2025 NYY {words}")) == (wins, len(kept) - wins, 0, *totals)


def test_one_filter_serves_every_command(follower):
    commands = ("xwin KC", "standings nfl", "luck nfl", "best nfl", "worst afc", "compare KC vs BUF")
    rows = [
        next(row for row in follower.rows(f"{command} 2024 at home since week 4") if row["team"] == "KC")
        for command in commands
    ]
    assert all(row == rows[0] for row in rows)
    assert figures(rows[0]) != figures(follower.row("xwin chiefs 2024"))


def test_a_range_adds_up_its_seasons(follower):
    each = [follower.row(f"xwin chiefs {year} on the road") for year in (2022, 2023, 2024)]
    reply = follower.answer("xwin chiefs 2022-2024 on the road")
    (together,) = reply.rows
    assert reply.title == "2022-2024 Kansas City Chiefs · NFL, on the road"
    assert together in follower.rows("standings nfl 2022-2024 on the road")
    for key in ("wins", "scored", "expected_wins", "luck"):
        assert together[key] == pytest.approx(sum(row[key] for row in each))


def test_a_range_is_titled_by_the_seasons_that_have_games(follower):
    reply = follower.answer("xwin chiefs 2010-2024 at home")
    assert reply.title.startswith("2021-2024") and "leaves out 2010-2020" in reply.headline


def test_the_last_games_reach_into_earlier_seasons_unless_one_is_named(follower):
    assert sum(figures(follower.row("xwin chiefs last 20 games"))[:3]) == 20
    assert sum(figures(follower.row("xwin chiefs 2025 last 20 games"))[:3]) == 17


def test_buttons_keep_the_split(follower):
    reply = follower.answer("xwin chiefs 2024 at home against winning teams")
    for label in ("< 2023", "Standings"):
        assert follower.press(reply, label).title.endswith("at home against winning teams")
    assert follower.press(follower("standings mlb 2025 last 10"), "Next").title.endswith("last 10 games")


def test_meetings(historian):
    reply = historian.answer("compare packers vs bears 2025")
    assert "1-1 against the Bears in the regular season in 2025, and 0-1 in playoff games" in reply.headline
    reply = historian.answer("compare yankees vs red sox all time")
    ours = historian.row("xwin yankees against the red sox all time")
    assert f"The Yankees went {ours['wins']}-{ours['losses']} against the Red Sox" in reply.headline
    assert ours["wins"] + ours["losses"] > 2300
    assert "no playoff games" in historian.answer("compare yankees vs red sox 2004 playoffs").headline


def test_one_season_is_charted_game_by_game(historian):
    wins, expected = historian.answer("history packers 2025").chart.series
    row = historian.row("xwin packers 2025")
    assert (len(wins.ys), wins.ys[-1]) == (18, 9.5)
    assert expected.ys[-1] == pytest.approx(row["expected_wins"])


FANTASY = b"""Week,Home,Away,Home Score,Away Score
1,Ann,Bob,100,90
1,Cy,Di,120,80
2,Ann,Cy,70,75
2,Bob,Di,110,60
"""


def test_a_fantasy_split_is_weighed_against_the_whole_week(keeper):
    keeper.answer("league import Office fantasy", FANTASY)
    assert keeper.row("xwin Ann against Bob")["expected_wins"] == pytest.approx(2 / 3)
    assert keeper.row("xwin Ann last week")["expected_wins"] == pytest.approx(1 / 3)
    assert keeper.answer("history Ann").chart.series[1].ys == pytest.approx([0, 2 / 3, 1])


def test_typed_scores_have_no_home_side(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score Owls 3 Cats 1")
    assert "can't tell home from away" in keeper.refusal("xwin Owls at home")
    assert "no divisions" in keeper.refusal("xwin Owls in the division")


def test_all_time_meetings_name_the_seasons_that_have_games(keeper):
    public = keeper.store.public
    history = public.histories()["mlb"]
    for year in (2020, 2021, 2023):
        public.replace_season(history.league, year, "test", made_up(history.seasons[2023], year))
    assert "in 2020-2021 and 2023" in keeper.answer("compare NYY vs BOS mlb all time").headline
