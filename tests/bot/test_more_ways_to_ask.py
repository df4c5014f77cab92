"""Tenures, suppositions about close games, bars on luck, and wordings that once had another question's answer."""

import pytest

from data import bundle
from tests.bot.office import OFFICE, as_file


@pytest.mark.parametrize(
    ("question", "plain"),
    [
        ("steelers under mike tomlin", "steelers 2007-2025"),
        ("the moneyball a's", "athletics 2002"),
        ("dolphins perfect season", "dolphins 1972"),
        ("chiefs with mahomes", "chiefs 2018-2025"),
        ("patriots in brady's last season", "patriots 2019"),
        ("nordiques last season in quebec", "nordiques 1995"),
        ("kraken second season", "kraken 2023"),
        ("leicester the season after the title", "leicester 2017"),
        ("76ers 2013-14 to 2016-17", "76ers 2014 to 2017"),
        ("chiefs 2018-19 to 2022-23", "chiefs 2018 to 2022"),
        ("grizzlies 2021-22 and 2022-23 combined", "grizzlies 2022 to 2023"),
        ("dodgers 2020 if it was a full season", "dodgers 2020 over 162"),
        ("brady's bucs", "bucs 2020-2022"),
        ("spurs in the duncan era", "san antonio 1998-2016"),
        ("chiefs since they drafted mahomes", "chiefs since 2017"),
        ("man united since fergie left", "man united since 2014"),
        ("nba team scores 118 and allows 112 a night", "nba 9676 9184"),
        ("90 wins with a +15 run differential", "mlb 90-72 +15 run differential"),
        ("W10 D5 L4 scored 28 conceded 24 in the prem", "epl 10-5-4 28 24"),
        ("most overrated nba team by record in 2016", "luck nba 2016"),
        ("who won the most games above expectation in mlb 2023", "luck mlb 2023"),
        ("who wins if the 2007 patriots play the 1985 bears", "2007 patriots vs 1985 bears"),
        ("yankees and orioles 2024", "NYY 2024 vs BAL 2024"),
        ("yankees vs orioles vs red sox 2024", "NYY vs BAL vs BOS 2024"),
        ("battle of alberta 2022 who is better", "oilers vs flames 2022 who is better"),
        ("pistons 2024 should they have won more than 14", "pistons 2024"),
        ("2020 steelers 11-0 start", "steelers 2020 after 11 games"),
        ("how many super bowls did the patriots win", "how many super bowls have the patriots won"),
        ("who improved most in the nfl from 2023 to 2024", "best nfl 2024 by improvement"),
        ("rank all 32 teams by luck in 2022", "standings nfl 2022 by luck"),
        ("is that the baseball record for luck", "luck mlb all"),
        ("did the 2016 mlb champ deserve their record", "luck mlb 2016 champions"),
        ("rank the nfl by wins above expectation 2022", "standings nfl 2022 by luck"),
        ("knicks or rangers 2024, who was luckier", "knicks or new york rangers 2024, who was luckier"),
        ("okc 24-25 expected wins out of 82", "thunder 2025"),
        ("who had the worst puck luck in 2024", "unluckiest nhl team 2024"),
        ("chicago sky 2021 were they better than 16-16", "sky 2021"),
        ("atlanta dream 2025 over or under their pythag", "dream 2025"),
    ],
)
def test_it_is_read_as_the_plain_question(historian, question, plain):
    ours, theirs = historian.answer(f"xwin {question}"), historian.answer(f"xwin {plain}")
    assert list(ours.rows) == list(theirs.rows) != []


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("2022 vikings if every one score game flipped", "With their 11-0 in close games (8 points or fewer) reversed"),
        ("2022 vikings if every one score game flipped", "they would be 2-15"),
        ("mets before and after june 1 2024", "24-33 before June 1, 2024"),
        ("eagles 2023 first 11 games vs the rest", "10-1 before game 12"),
        ("chiefs second half of 2023", "after game 8"),
        ("has any nfl team been 4 wins below expected", "With 4 or more wins of bad luck: 1981 New England Patriots."),
        ("has any mlb team been 15 wins below expected", "nobody"),
        ("how often have the yankees beaten their pythag from 2010 to 2019", "of 10 seasons"),
        ("which mlb team was closest to its expected record in 2024", "Minnesota Twins"),
        ("best promoted side in premier league history", "1993-94 Newcastle United"),
        ("worst team to stay up in 2023", "Bournemouth"),
        ("how many wins is a +5 point differential in the nba", "53-29"),
        ("which nfl team will improve next year", "biggest gain"),
        ("whats the gap between the dodgers and padres in expected wins 2023", "Dodgers played like a"),
        ("who is closer to their expected record, mets or yankees 2023", "wins of luck"),
        ("how lucky was the nfl champion", "Seattle Seahawks: 14-3"),
        ("can the bruins hit 99", "99 points"),
        ("which wnba team had the most expected wins ever", "2025 Minnesota Lynx (34-10), with 34.8 expected"),
        ("most expected wins per game wnba ever", "1998 Houston Comets"),
        ("patriots 2025 strength of schedule", "Their schedule was the easiest of 32"),
        ("how hard was the 2007 patriots schedule", "Their schedule was the"),
        ("most xpts ever epl", "2017-18 Manchester City (32-4-2), with 96.4 expected"),
        ("most expected wins nhl ever", "1976-77 Montreal Canadiens (60-8-12), with 67.3"),
        ("how many wins should the 1977 canadiens have had", "67 wins"),
    ],
)
def test_the_headline_tells_it(historian, question, told):
    assert told in historian.answer(f"xwin {question}").headline


def test_a_last_meeting_is_only_the_last_known_if_later_seasons_have_no_games(historian):
    assert (
        historian.answer("compare braves vs phillies 2024-2026")
        .lines[0]
        .startswith("Last regular-season meeting that I")
    )
    assert historian.answer("compare braves vs phillies 2023-2025").lines[0].startswith("Last regular-season meeting: ")


def test_a_record_that_is_not_the_final_one_is_offered_as_a_start(historian):
    reply = historian("xwin 11-0 steelers 2020")
    assert reply.headline == "The 2020 Pittsburgh Steelers went 12-4, not 11-0."
    assert historian.press(reply, "After 11 games").headline.startswith("11-0")


def test_a_refusal_is_about_the_team_that_has_the_name_today(historian):
    assert historian("xwin packers 2020 16 wins").headline == "The 2020 Green Bay Packers went 13-3, not 16 wins."


@pytest.mark.parametrize(
    "question",
    [
        "chiefs before the mahomes era",
        "chiefs without mahomes",
        "jets under tomlin",
        "what was my expected record in 2022",
        "i watched like 140 cubs games last year and swear we should have won 10 more",
        "have the jets ever been the luckiest team",
        "have the rockies ever had 90 expected wins",
        "who had more expected wins than the dodgers in 2023",
        "luckiest team not named the chiefs 2024",
        "chiefs 2023 in the second half of games",
        "bruins 2023 if every close game flipped",
        "mets with the dodgers offense",
        "top 3 overachievers in each nfl division 2023",
        "will the jets win more than 7",
    ],
)
def test_it_is_not_taken_for_another_question(historian, question):
    reply = historian(f"xwin {question}")
    assert not reply.ok and "went wrong" not in reply.headline


def test_the_east_is_the_nbas_even_where_its_conferences_are_unknown(historian):
    reply = historian("xwin eastern vs western conference 2003-04")
    assert not reply.ok and "NHL" in historian.press(reply, "NHL").title


@pytest.mark.parametrize("line", ["best epl all stayed up", "best epl all promoted", "worst nhl all expansion teams"])
def test_a_list_keeps_to_the_same_teams_on_its_next_page(historian, line):
    first = historian.answer(line)
    assert historian.press(first, "Next").title == first.title


def test_each_tenure_is_of_seasons_that_its_team_played():
    played = {(f"{row['league']}:{row['franchise']}", row["season"]) for row in bundle.table("totals")}
    for row in (*bundle.table("tenures"), *bundle.table("famous_seasons")):
        if ":" in row["team"]:
            assert {(row["team"], row["first"]), (row["team"], row["last"])} <= played


def test_a_fantasy_score_is_set_against_the_weeks_median_and_its_top(keeper):
    keeper.answer("league import Office fantasy", as_file({2026: OFFICE}))

    def times(question):
        headlines = (keeper.answer(f"xwin {name} {question}").headline for name in ("Ann", "Bob", "Cy", "Dee"))
        return sum(int(headline.split(" in ")[1].split()[0]) for headline in headlines)

    assert times("against the median") == 2 * times("top scorer of the week") > 0


def test_a_second_question_is_asked_of_the_team_that_the_first_found(fan):
    both = fan.answer("xwin who won the 2019 world series and were they lucky").headline
    assert fan.answer("xwin who won the 2019 world series").headline in both
    assert fan.answer("xwin nationals 2019").headline in both


def test_a_season_left_out_is_taken_from_the_total(fan):
    whole, one, rest = (fan.row(f"xwin yankees {when}") for when in ("2018-2022", "2020", "2018-2022 without 2020"))
    assert rest["wins"] == whole["wins"] - one["wins"]


def test_overtime_and_regulation_make_up_a_season(historian):
    late, usual = (historian.row(f"xwin padres 2023 in {games}") for games in ("extra innings", "regulation"))
    assert (late["wins"], late["losses"]) == (2, 12)
    assert (late["wins"] + usual["wins"], late["losses"] + usual["losses"]) == (82, 80)


def test_a_playoff_run_is_counted_apart(historian):
    row = historian.row("xwin 2007 giants playoff record")
    assert (row["name"], row["wins"], row["losses"], row["scored"], row["allowed"]) == ("New York Giants", 4, 0, 85, 65)


@pytest.mark.parametrize(
    "question",
    [
        "xwin luckiest team in all sports 2023",
        "xwin all the chicago teams 2016",
        "xwin luckiest nfl team of each season since 2000",
        "xwin most goals scored in an nhl season ever",
        "xwin nfl teams that never made the playoffs since 2015",
        "xwin luckiest presidents trophy winner",
        "xwin league average runs per game 2023",
    ],
)
def test_the_buttons_of_a_list_can_be_pressed(fan, question):
    for button in fan.answer(question).buttons:
        assert fan.press(fan(question), button.label).ok, button


def test_no_formula_counts_two_point_wins_as_three(fan):
    reply = fan.answer("xwin stoke city all time")
    assert [name for name, *_ in reply.table.rows] == ["Actual", "Pythagenpat"]
    assert "usually takes" not in reply.lines[0]


def test_a_list_has_both_ends_with_a_number_before_each(fan):
    places = [place for place, *_ in fan.answer("xwin 3 luckiest and 3 unluckiest nfl teams 2023").table.rows]
    assert places == ["1", "2", "3", "", "30", "31", "32"]


def test_a_citys_teams_include_those_named_for_its_region(fan):
    assert "New England Patriots" in fan.answer("xwin boston teams 2018").headline


@pytest.mark.parametrize("league", ["nhl", "epl"])
def test_expected_wins_and_draws_add_up_to_the_expected_points(historian, league):
    for season in historian.store.public.histories()[league].played.values():
        worth = season.scheme.points.worths
        worths = worth.win, worth.overtime_win, worth.tie, worth.overtime_loss, worth.loss
        for team in season.ranked:
            a_game = sum(share * each for share, each in zip(team.expected_results, worths, strict=True))
            points = a_game * team.record.contested + team.record.unscored_points
            assert points == pytest.approx(team.expected_points, abs=0.05)
