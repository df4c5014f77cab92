import json
import re

import pytest

from bot.discord.message import Surface, payload


def test_the_whole_answer(fan):
    reply = fan.answer("!xwin NYY 2013")
    assert reply.title == "2013 New York Yankees · MLB"
    assert reply.headline == "85-77, but they played like a 79-83 team: 6 wins of luck."
    assert reply.lines == [
        "650 scored, 671 allowed (-21). 85 wins usually takes +36.",
        "Missed the playoffs.",
        "Of 166 MLB teams that ended a season with such luck, 64% did worse the next (-5.3 wins on average).",
    ]
    assert reply.table.lines() == [
        "             Win%  Wins  Luck",
        "Actual       .525    85",
        "Linear       .486  78.7  +6.3",
        "Pythagorean  .484  78.4  +6.6",
        " power 1.83  .485  78.6  +6.4",
        "Pythagenpat  .485  78.6  +6.4",
    ]
    assert 0.9 < reply.figures["luck_percentile"] < 0.97
    assert [fan.press(reply, label).title[:4] for label in ("< 2012", "2014 >")] == ["2012", "2014"]


@pytest.mark.parametrize(
    ("question", "linear"),
    [
        ("Patriots 2007", 0.984),
        ("Bulls 1996", 0.852),
        ("WSN 1994", 0.627),
        ("Dodgers 2020", 0.751),
        ("45-37 350 362", 0.484),
    ],
)
def test_the_line_scales_to_the_games_played(fan, question, linear):
    assert round(fan.row(f"xwin {question}")["linear_pct"], 3) == linear


def test_ties(fan):
    assert "9-7-1" in (text := fan.text("xwin Steelers 2021")) and ".559" in text
    assert fan.answer("xwin Cubs 2016").headline.startswith("103-58,")


def test_a_season_with_a_cancelled_game_is_finished(fan):
    assert fan.answer("xwin Bills 2022").title == "2022 Buffalo Bills · NFL"


def test_within_a_win_is_about_what_they_earned(fan):
    assert fan.answer("xwin A's 2013").headline == "96-66, about what they earned."


@pytest.mark.parametrize(
    ("numbers", "league"),
    [("650 671", "MLB"), ("650-671", "MLB"), ("400 310", "NFL"), ("8,108 7,955", "NBA"), ("12-6 2010 1950", "NBA")],
)
def test_typed_numbers_name_the_league_assumed(fan, numbers, league):
    assert f"Taken as {league}" in fan.text(f"xwin {numbers}")


def test_labelled_totals_go_in_any_order(fan):
    assert fan.row("xwin allowed 671 scored 650") == fan.row("xwin 650 671")


def test_a_clamped_line_says_so(fan):
    assert fan.row("xwin nfl 700 100")["linear_pct"] == 1
    assert "clamped" in fan.text("xwin nfl 700 100")


def test_agrees_with_mlbs_own_expected_records(fan, shared):
    standings = json.loads((shared / "recordings/statsapi_standings_2024.json").read_text())
    teams = [team for division in standings["records"] for team in division["teamRecords"]]
    assert len(teams) == 30
    for team in teams:
        theirs = next(each for each in team["records"]["expectedRecords"] if each["type"] == "xWinLoss")
        reply = fan.answer(f"xwin mlb {team['team']['name']} 2024")
        ours = next(float(row[2]) for row in reply.table.rows if "1.83" in row[0])
        assert abs(ours - theirs["wins"]) <= 0.5, reply.title


@pytest.mark.parametrize(
    ("target", "league", "differential"),
    [
        ("90 wins", "MLB", 81.3),
        ("90", "MLB", 81.3),
        ("11 wins nfl", "NFL", 101.6),
        ("11 wins", "NFL", 101.6),
        ("11-6", "NFL", 101.6),
        ("50 wins nba", "NBA", 312.7),
        (".600", "MLB", 146.4),
        ("55%", "MLB", 73.2),
        ("40 wins 2020 mlb", "MLB", 90.4),
    ],
)
def test_need(fan, target, league, differential):
    reply = fan.answer(f"need {target}")
    assert (reply.figures["league"], round(reply.figures["differential"], 1)) == (league, differential)
    assert "even chance" in reply.headline


def test_the_playoff_bar_is_where_the_fit_crosses_half(fan):
    bar = fan.answer("need playoffs")
    assert "not this season's race" in bar.notes[0]
    assert fan.answer(f"need {bar.figures['wins']:.6f} wins").figures["playoff_chance"] == pytest.approx(0.5)
    assert (
        fan.answer("need 95 wins").figures["playoff_chance"]
        > 0.99
        > 0.05
        > fan.answer("need 78 wins").figures["playoff_chance"]
    )


def test_need_from_a_teams_season(fan):
    text = fan.text("need 90 wins NYY 2013")
    assert "102.3 runs better than their -21, to add or to prevent" in text
    assert "78.7 wins; they really won 85" in text
    assert fan.answer("need 80 wins NYY 2013").headline.startswith("They got there")


@pytest.mark.parametrize(
    ("target", "says"),
    [
        ("200 wins", "162 games"),
        ("18 wins nfl", "17 games"),
        ("120%", "1.000"),
        ("", "target"),
        ("90 wins .600", "One target"),
    ],
)
def test_need_refuses(fan, target, says):
    assert says in fan.refusal(f"need {target}")


@pytest.mark.parametrize("totals", ["", "350 362"])
def test_need_from_a_typed_record(fan, totals):
    reply = fan.answer(f"need 90 wins 45-37 {totals}")
    assert "must go 45-35" in reply.headline and "45 of the last 80" in reply.lines[0]
    assert reply.figures["differential"] == pytest.approx((45 / 80 - 0.5) / 0.000683 * 80 / 162)
    assert ("chance" in reply.figures) == bool(totals)


def test_between_seasons_a_question_about_the_future_is_about_the_next(fan):
    reply = fan.answer("xwin can the yankees win 95 games")
    assert reply.title.startswith("2027") and 0 < reply.figures["chance"] < 0.5


def test_a_range_of_seasons_is_one_record(fan):
    assert fan.answer("xwin patriots 2010s").headline.startswith("125-35 over 10 seasons")


def test_a_card_under_way_has_the_place_the_streak_and_the_last_ten(follower):
    season = follower.store.public.histories()["mlb"].latest
    results = [game.facing("NYY").result for game in season.games() if "NYY" in game.teams and game.played]
    streak = next(at for at, result in enumerate(reversed(results)) if result != results[-1])
    rank = next(cells[0] for cells in follower.answer("standings NYY").table.rows if cells[1] == "NYY")
    line = follower.answer("xwin NYY").lines[2]
    assert re.match(rf"(Tied for )?{rank}\w\w in the AL East", line)
    assert f"{'Won' if results[-1] else 'Lost'} {f'{streak} in a row' if streak > 1 else 'their last game'}" in line
    assert f"{sum(results[-10:]):.0f}-{10 - sum(results[-10:]):.0f} in the last ten" in line


def test_asked_for_a_rank_the_card_leads_with_it(fan):
    assert (
        "1st of 29 that season, 1st of 60 for the franchise, and 1st of"
        in fan.answer("xwin were the 96 bulls the best team ever").headline
    )


def test_the_card_says_how_it_ended(fan):
    headline = fan.answer("xwin dodgers 2025 playoffs").headline
    assert headline.startswith("The 2025 Los Angeles Dodgers won the World Series. In the regular season: 93-69")
    assert "Lost in the wild-card round." in fan.answer("xwin vikings 2022").lines


def test_only_a_lucky_or_unlucky_team_hears_of_the_next_season(fan):
    assert "did worse the next" in fan.text("xwin vikings 2022") and "did better the next" in fan.text(
        "xwin padres 2023"
    )
    assert "the next" not in fan.text("xwin A's 2013")


def test_the_card_on_discord(fan):
    reply = fan.answer("xwin NYY 2013")
    (embed,) = payload(reply, Surface(asker=1))["embeds"]
    assert embed["color"] == reply.colour != fan.answer("xwin BOS 2013").colour
    assert embed["description"].startswith(f"**{reply.headline}**\n")
    assert embed["footer"]["text"] == "\n".join(reply.notes) and "Luckier" not in embed["description"]


def test_asked_for_scoring_the_card_leads_with_it(fan):
    headline = fan.answer("xwin how many points did the 2013 broncos score").headline
    assert headline.startswith("They scored 606 (37.9 a game) and allowed 399 (24.9 a game): +207 points. 13-3")


def test_luck_that_rounds_to_one_win_is_in_the_singular(fan):
    assert re.search(r": 1 win of (bad )?luck\.$", fan.answer("!xwin Bengals 2023").headline)
