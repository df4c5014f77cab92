"""`!games`, `!power`, and `!compare` for one game."""

import json
import time
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest

from benchmarks.world import league_file, made_up
from bot import terminal
from bot.discord.message import Surface, payload
from core.games import Games
from data.public import starters
from tests.conftest import Fan

SUNDAY = datetime(2026, 11, 15, 16, tzinfo=UTC)
KICKOFF = int(datetime(2026, 11, 15, 18, tzinfo=UTC).timestamp())
WEEKS = b"""Week,Home,Away,Home Score,Away Score
1,Sharks,Herons,12,7
1,Owls,<t:1:t> *Cats*,3,3
2,Sharks,Owls,4,9
2,Herons,<t:1:t> *Cats*,8,1
3,Owls,Herons,,
3,<t:1:t> *Cats*,Sharks,,
4,Newts,Sharks,,
"""


class SundayFan(Fan):
    def __call__(self, line, file=None, now=SUNDAY):
        return super().__call__(line, file, now)


@pytest.fixture(scope="module")
def sunday(tmp_path_factory):
    """Week 10 of a made-up NFL season is today, and its Packers' game has a start and one starter."""
    fan = SundayFan(tmp_path_factory.mktemp("sunday"))
    public = fan.store.public
    latest = public.histories()["nfl"].latest
    games = made_up(latest, 2026, share=9 / 17)
    rows = games.rows.copy()
    rows["day"] += 3
    packers = (games.team == games.teams.index("GB")) & (rows["week"] == 10)[:, None]
    [love] = starters.enter(public.db, "nfl", ["Jordan Love Jr."])
    rows["home_starter"], rows["away_starter"] = love * packers.T
    rows["start"] = KICKOFF * packers.any(axis=1)
    public.replace_season(latest.league, 2026, "test", Games(games.teams, rows))
    return fan


def chance_of(team, row):
    return row["home_chance"] if row["home"] == team else 1 - row["home_chance"]


def test_a_weekly_league_shows_this_week_until_its_last_game_is_past(sunday):
    rows = sunday.rows("games nfl")
    assert {(row["week"], row["day"], row["home_score"]) for row in rows} == {(10, "2026-11-15", None)}
    assert len(rows) == 16 and all(0 < row["home_chance"] < 1 for row in rows)
    assert "week 11" in sunday("games nfl", now=SUNDAY.replace(day=17)).title
    assert sunday.rows("games") == rows


def test_a_day_without_games_gives_the_next_or_for_results_the_last(sunday):
    assert sunday("games nfl tomorrow").headline.startswith(
        "I have no NFL games on November 16, 2026. Next: 16 games on November 22, 2026."
    )
    assert "Last: 16 games on November 8, 2026." in sunday("xwin who won last night").headline


def test_a_past_week_has_its_scores_and_the_chances_that_it_had(sunday, home):
    after = sunday.rows("games nfl week 9")
    assert all(row["home_score"] is not None for row in after)
    games = sunday.store.public.games("nfl", 2026)
    rows = games.rows.copy()
    for field in ("home_score", "away_score", "result"):
        rows[field][rows["week"] == 9] = np.nan
    rows["home_starter"] = rows["away_starter"] = 0
    earlier = SundayFan(home)
    earlier.store.public.replace_season(
        sunday.store.public.histories()["nfl"].league, 2026, "test", replace(games, rows=rows)
    )
    before = earlier.rows("games nfl week 9")
    assert [row["home_chance"] for row in before] == pytest.approx([row["home_chance"] for row in after])


def test_a_team_has_its_last_results_its_next_games_and_the_rest_of_its_schedule(sunday):
    reply = sunday.answer("games packers")
    assert [row["week"] for row in reply.rows] == list(range(7, 15))
    assert "November 15, 2026" in reply.headline and "have 8 games left" in reply.lines[0]
    assert [row["week"] for row in sunday.rows("games packers last 2")] == [8, 9]
    assert [row["week"] for row in sunday.rows("xwin packers next 2 games")] == [10, 11]
    assert {row["home"] for row in sunday.rows("games packers at home")} == {"GB"}
    assert len(list(sunday.press(reply, "Whole season").rows)) == 17


def test_the_hardest_schedule_is_against_the_best_rated(keeper):
    keeper.answer(
        "league import Pub", b"Week,Home,Away,Home Score,Away Score\n1,Ace,Dud,9,0\n2,Ace,Owl,,\n2,Dud,Elk,,\n"
    )
    owl, elk = (keeper.answer(f"games {team}").figures for team in ("owl", "elk"))
    assert owl["average_team_pct"] < 0.5 < elk["average_team_pct"]
    assert (owl["hardest_rank"], elk["hardest_rank"]) == (1, 4)


@pytest.mark.parametrize(("zone", "start"), [("CST6", "Sun 12:00 CST"), ("JST-9", "Mon 03:00 JST")])
def test_a_start_is_a_timestamp_on_discord_and_a_local_time_in_the_terminal(sunday, monkeypatch, zone, start):
    reply = sunday.answer("games packers today")
    assert payload(reply, Surface(asker=1))["embeds"][0]["description"].endswith(f"Love v TBD · <t:{KICKOFF}:t>")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        text = terminal.as_text(reply, [])
    time.tzset()
    assert f"Love v TBD · {start}" in text
    [row] = json.loads(terminal.as_json(reply, []))["rows"]
    assert (row["start"], row["home_starter"] or row["away_starter"]) == (
        "2026-11-15T18:00:00+00:00",
        "Jordan Love Jr.",
    )


def test_a_teams_name_stays_text(keeper):
    keeper.answer("league import Pub", WEEKS)
    assert "\\<t:1:t> \\*Cats\\* (" in payload(keeper.answer("games pub"), Surface(asker=1))["embeds"][0]["description"]


def test_compare_gives_the_chance_that_games_does(sunday):
    for row in sunday.rows("games nfl"):
        home, away = f"nfl:{row['home']}", f"nfl:{row['away']}"
        for line in (f"compare {away} at {home}", f"compare {away} vs {home}"):
            reply = sunday.answer(line)
            assert reply.figures["game"] == pytest.approx(1 - row["home_chance"])
            assert "November 15" in reply.headline and "best_of_seven" not in reply.figures


@pytest.mark.parametrize(
    ("one", "other"), [("texans", "packers"), ("96 bulls", "2017 warriors"), ("NYY 2013", "BOS 2013")]
)
def test_the_venue_counts(sunday, one, other):
    away, home = sunday.answer(f"compare {one} at {other}"), sunday.answer(f"compare {other} @ {one}")
    assert away.figures["game"] < away.figures["neutral"] < 1 - home.figures["game"]
    assert " at " in away.title


@pytest.mark.parametrize(
    ("question", "command"),
    [
        ("who plays tonight", "games nfl today"),
        ("who wins tonight", "games nfl today"),
        ("any games on sunday?", "games nfl 2026-11-15"),
        ("nfl scores last week", "games nfl week 9"),
        ("nfl games next week", "games nfl week 11"),
        ("who do the packers play next week", "games packers week 11"),
        ("did the packers win last week", "games packers week 9"),
        ("did the packers win on november 8", "games packers week 9"),
        ("when do the packers play", "games packers"),
        ("packers strength of schedule", "games packers"),
        ("nfl power rankings pls", "power nfl"),
    ],
)
def test_a_plain_question_reaches_them(sunday, question, command):
    assert sunday.rows(f"xwin {question}") == sunday.rows(command) != []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("xwin is mahomes playing tonight", "mahomes"),
        ("xwin packers spread tonight", "spread"),
        ("standings nfl tomorrow", "tomorrow"),
        ("games nfl luckiest", "luckiest"),
        ("games nfl at home", "at home"),
        ("games packers in blowouts", "blowouts"),
        ("games packers last 30 days", "last 30 days"),
        ("games nfl week 3 tomorrow", "one day"),
        ("games packers last 2 in october", "not both"),
        ("games mlb", "xwin sync"),
        ("power nfl at home", "at home"),
        ("power nfl offense", "offense"),
        ("power nfl 2026-12-25", "still to come"),
    ],
)
def test_what_they_cannot_use_is_named(sunday, line, named):
    assert named in sunday.refusal(line)


def test_a_phrase_that_begins_with_games_is_still_read_whole(sunday):
    assert sunday.answer("games behind packers").title == sunday.answer("xwin packers games behind").title


@pytest.mark.parametrize(
    "line", ["games nfl", "games nfc north", "games nfl sunday", "games nfl in october", "power nfl"]
)
def test_every_button_works(sunday, line):
    buttons = sunday.answer(line).buttons
    assert buttons and all(sunday(button.command).ok for button in buttons)


def test_power_is_in_order_and_its_change_is_since_a_week_before(sunday):
    now, before = sunday.rows("power nfl"), {row["team"]: row["rating"] for row in sunday.rows("power nfl week 8")}
    assert [row["rank"] for row in now] == list(range(1, 33))
    assert [row["rating"] for row in now] == sorted((row["rating"] for row in now), reverse=True)
    assert [row["change"] for row in now] == pytest.approx([row["rating"] - before[row["team"]] for row in now])
    assert sunday.rows("power nfl 2026-11-01") == sunday.rows("power nfl week 8")
    assert sunday.answer(f"power nfl:{now[-1]['team']}").headline.startswith(f"{now[-1]['name']}: 32nd of 32")


def test_power_works_from_totals_alone(fan):
    best, *_, worst = fan.rows("power nba 1996")
    assert (best["team"], best["change"], worst["rating"] < 0.25) == ("CHI", None, True)


def test_a_servers_league_by_weeks(keeper):
    keeper.answer("league import Pub", WEEKS)
    assert [(row["away"], row["week"]) for row in keeper.rows("games pub")] == [("Herons", 3), ("Sharks", 3)]
    assert [row["home_chance"] for row in keeper.rows("games pub week 1")] == [0.5, 0.5]
    assert "Biggest upset: Owls" in keeper.answer("games pub last week").headline
    assert keeper.row("games newts")["week"] == 4
    assert "no dates" in keeper.refusal("games pub tomorrow")
    assert keeper.rows("power pub")[0]["team"] == "Owls"
    assert keeper.answer("compare owls vs herons").figures["game"] == chance_of("Owls", keeper.rows("games owls")[-1])


def test_a_servers_league_with_neither_dates_nor_weeks(keeper):
    keeper.answer("league import Pub", b"Home,Away,Home Score,Away Score\nAnts,Bees,5,1\nAnts,Bees,4,2\nBees,Ants,,\n")
    first, second, third = (chance_of("Ants", row) for row in keeper.rows("games pub"))
    assert 0.5 == first < second < third
    assert [(row["team"], row["change"]) for row in keeper.rows("power pub")] == [("Ants", None), ("Bees", None)]


def test_a_later_score_changes_no_earlier_chance_in_a_servers_league(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score 2026-05-01: Ants 5 Bees 1; 2026-05-08: Ants 2 Bees 3")
    before = keeper.rows("games ants")
    keeper.answer("league score 2026-05-15: Ants 30 Crows 0")
    assert keeper.rows("games ants")[:2] == before


def test_a_large_league_comes_a_page_at_a_time(keeper):
    keeper.answer("league import Big", league_file(teams=200, games=20_000, seasons=2))
    for line in ("games big 2026-05-01", "power big"):
        reply = keeper.answer(line)
        assert reply.notes[0].startswith("Page 1 of") and keeper.press(reply, "Next >").ok


def test_real_games(historian):
    rows = historian.rows("games mlb 2013-07-14")
    [game] = (row for row in rows if row["home"] == "NYY")
    assert (len(rows), game["away"], game["home_score"], game["away_score"]) == (15, "MIN", 4, 10)
    assert (game["home_starter"], game["away_starter"]) == ("CC Sabathia", "Kyle Gibson") and game["home_chance"] > 0.55
    assert "Next: 3 games on February 18, 2016." in historian.answer("games nba 2016-02-14").headline
    assert historian.rows("games nfl 2024 playoffs")[-1]["start"] == "2025-02-09T23:30:00+00:00"
    assert [row["team"] for row in historian.rows("power nba 2016-02-01")[:2]] in (["GSW", "SAS"], ["SAS", "GSW"])


def test_the_next_page_keeps_to_the_same_games(historian):
    reply = historian.answer("games yankees red sox 2013")
    assert len(list(reply.rows)) == 19 and len(historian.press(reply, "Next >").timetable) == 3
    assert {row["home"] for row in historian.rows("games yankees at red sox 2013")} == {"BOS"}


def test_a_season_that_has_only_a_schedule(historian):
    reply = historian("games packers", now=datetime(2026, 8, 1, tzinfo=UTC))
    assert reply.title == "2026 Green Bay Packers games" and [row["week"] for row in reply.rows] == [1, 2, 3, 4, 5]
    assert len(historian.rows("games packers 2026")) == 17
