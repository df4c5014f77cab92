"""Questions that lie close to another, whose answer would be true and beside the point."""

import pytest

from tests.bot.office import OFFICE, as_file


@pytest.mark.parametrize(
    ("question", "plain"),
    [
        ("who is the best mlb team with a losing record", "best mlb team with a losing record this season"),
        ("who was the best nfl team with a losing record", "best nfl team with a losing record ever"),
        ("has an nfl team ever won 11 games while being outscored", "nfl teams with 11+ wins and a negative diff"),
        ("who was the luckiest in week 7 nfl 2024", "who got lucky in week 7 nfl 2024"),
        ("was pittsburgh's football team lucky in 2024", "steelers 2024"),
        ("liverpool's football team 2020", "liverpool 2020"),
        ("washington football team 2020", "commanders 2020"),
        ("brighton scored 72 conceded 53 in 38", "epl scored 72 conceded 53 in 38 games"),
        ("nhl 150 gf 120 ga over 41", "nhl 150 gf 120 ga 41 gp"),
        ("rockets 2024 should have how many w's", "rockets 2024"),
        ("how many ws do the yankees have", "how many titles have the yankees won"),
        ("raiders 2024 w/o the blowouts", "raiders 2024 without blowouts"),
        ("rockies at home or on the road in 2023 by expected wins", "rockies 2023 home vs away"),
        ("hottest nfl team over the last 5 games of 2024", "best nfl record last 5 games 2024"),
        ("which nba team fell off the most in 2024", "worst nba 2024 by improvement"),
        ("wings 2024-25", "red wings 2025"),
        ("wings 2025 goals", "red wings 2025"),
        ("wings 2002", "red wings 2002"),
        ("everton have scored naff all, how lucky were they in 2024", "everton 2024"),
        ("best pitching in the nl by runs allowed in 2024", "best nl 2024 by allowed"),
        ("were spurs unlucky in 2024 or just spursy", "tottenham 2024"),
        ("were the yankees the best team of the 90s", "best mlb franchise of the 90s"),
        ("the chargers were the unluckiest team from 2010 to 2019", "unluckiest nfl franchise 2010 to 2019"),
        ("did the best team actually win the nba title in 2016", "did the best team win the nba title in 2016"),
    ],
)
def test_it_is_read_as_the_plain_question(historian, question, plain):
    ours, theirs = historian.answer(f"xwin {question}"), historian.answer(f"xwin {plain}")
    assert list(ours.rows) == list(theirs.rows) != []


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("have the steelers outperformed every year under tomlin", "better than expected in 12 of 19 seasons"),
        ("would the reds have made the playoffs in 2024 on expected wins", "would be outside the playoff places."),
        ("were the 2023 padres a playoff team by expected wins", "would be in the playoff places."),
        ("would the 2024 bengals have made the playoffs by pythag", "since each division keeps its own"),
        ("would the 2023 rangers have won the world series on expected wins", "the title would go to the Braves"),
        ("bruins 2022-23 how many of the 65 were earned", "62 wins"),
        ("bruins 2023 expected W", "62 wins"),
        ("bruins 2023 xW", "62 wins"),
        ("mavs since february 2 2025", "I lack 8 of their games of 2024-25"),
        ("bucs 2020 including playoffs", "In the regular season: 11-5"),
        ("bucs 2020 including playoffs", "4-0 in the playoffs"),
        ("does strength of schedule explain the patriots' 2024 record", "Their schedule was the"),
        ("wizards 2024 worst in the league by xwins", "from the bottom of 30"),
        ("what leagues and seasons do you cover", "MLB from 1871"),
        ("do you cover the nhl", "NHL from 1917-18"),
        ("best yankees team of the 90s", "1998 New York Yankees"),
        ("did the 2023 ravens win with offense or defense", "offense ranks 4th of 32, and their defense 1st of 32"),
        ("mavs before and after february 2 2025", "I lack 8 of their games of 2024-25"),
        ("was the last place team in the al east in 2024 unlucky", "2024 Toronto Blue Jays · MLB: 74-88"),
        ("are the knicks a title contender", "to win the NBA Finals"),
        ("is 44 games enough for luck to even out in mlb", "By then the linear formula"),
    ],
)
def test_the_headline_tells_it(historian, question, told):
    assert told in historian.answer(f"xwin {question}").headline


def test_slang_that_is_anothers_nickname_gets_a_question_back(fan):
    reply = fan("xwin wings 2025")
    assert not reply.ok
    assert [button.label for button in reply.buttons] == ["2025 Dallas Wings (WNBA)", "2024-25 Detroit Red Wings (NHL)"]


def test_the_way_on_from_games_left_out_is_not_those_games(fan):
    assert [button.command for button in fan("xwin canes without shootouts").buttons] == ["xwin canes"]


def test_a_table_of_several_seasons_shows_the_figure_that_it_goes_by(fan):
    reply = fan.answer("standings nfl all time by expected")
    figures = [float(row[reply.table.header.index("xW")]) for row in reply.table.rows]
    assert figures == sorted(figures, reverse=True)
    assert "First by expected wins" in reply.headline


def test_a_fantasy_differential_is_said_to_be_against_the_average(keeper):
    keeper.answer("league import Office fantasy", as_file({2026: OFFICE}))
    assert "Diff is points scored beyond the league's average" in keeper.text("compare Ann vs Bob")


def test_names_that_begin_alike_are_told_apart_in_a_table(keeper):
    keeper.answer("league create Darts")
    keeper.answer("league add Darts Extraordinarily Remarkable Cobras 5 Extraordinarily Remarkable Voles 3")
    lines = keeper.answer("standings Darts").table.lines()
    assert "E.R.C" in lines[1] and "E.R.V" in lines[2]


@pytest.mark.parametrize(
    "question",
    [
        "top 20 unluckiest mlb teams of 2024",
        "unluckiest nfl teams ever",
        "most expected wins ever mlb",
        "most expected points ever nhl",
        "all time premier league table by expected points",
        "best run differential of the 2010s and how many wins was it worth",
    ],
)
def test_the_next_page_is_of_the_same_list(fan, question):
    first = fan.answer(f"xwin {question}")
    rows = list(first.rows)
    label = next(button.label for button in first.buttons if button.label in ("Next >", "Whole list"))
    second = fan.press(first, label)
    assert rows and (second.title, list(second.rows)) == (first.title, rows)


def test_a_fantasy_table_shows_the_figure_that_it_goes_by(keeper):
    keeper.answer("league import Office fantasy", as_file({2026: OFFICE}))
    table = keeper.answer("xwin all play records for our league").table
    shares = {row[1]: row[table.header.index("All")] for row in table.rows}
    assert shares == {"Bob": ".778", "Ann": ".667", "Cy": ".333", "Dee": ".222"}
    assert "xW" in keeper.answer("standings office by expected").table.header


def test_my_fantasy_record_is_my_teams(keeper):
    keeper.answer("league import Office fantasy", as_file({2026: OFFICE}))
    assert "Which team" in keeper.refusal("xwin what should my fantasy record be")
    keeper.answer("favorite Cy")
    assert keeper.answer("xwin what should my fantasy record be").title == "2026 Cy · Office"


@pytest.mark.parametrize(("question", "score"), [("lowest score to get a win", "80"), ("top score that lost", "130")])
def test_a_score_goes_with_its_result(keeper, question, score):
    keeper.answer("league import Office fantasy", as_file({2026: OFFICE}))
    assert f": {score} (" in keeper.answer(f"xwin {question} in our league").headline
