"""Each word of a question is used, is filler, or is named back."""

import re
from datetime import UTC, datetime

import pytest

from bot.engine import dispatch
from bot.engine.command import commands, find
from bot.engine.request import Request
from bot.engine.state import ServerState, TooSlow
from bot.parsing.parse import parse
from bot.parsing.query import TEAM_SEASON
from data.words import CHAT, PHRASES, TERMS

NOW = datetime(2027, 1, 2, tzinfo=UTC)


@pytest.mark.parametrize(
    ("question", "names", "nearest"),
    [
        ("project packers if love is hurt", "if love is hurt", "Projection"),
        ("xwin yankees without judge 2023", "without judge", "2023 New York Yankees"),
        ("xwin yankees 2023 against lefties", "against lefties", "2023 New York Yankees"),
        ("xwin yankees 2023 with judge", "with judge", "2023 New York Yankees"),
        ("xwin packers 2020 at lambeau", "at lambeau", "2020 Green Bay Packers"),
        ("xwin packers 2020 not at home", "not at home", "2020 Green Bay Packers"),
        ("xwin packers 2020 except december", "except december", "2020 Green Bay Packers"),
        ("xwin packers 2020 on sundays", "sundays", "2020 Green Bay Packers"),
        ("xwin how many touchdowns did the packers score in 2020", "touchdowns", "2020 Green Bay Packers"),
        ("xwin how good was the 2020 packers secondary", "secondary", "2020 Green Bay Packers"),
        ("xwin mets 10 games back", "10 games back", "New York Mets"),
        ("xwin eagles super bowl 52", "super bowl 52", "Philadelphia Eagles"),
        ("luck packers playoff odds", "playoff race", "Odds"),
        ("xwin mets best game in 2024", "best game", "New York Mets"),
        ("xwin heat 2016 on short rest", "short rest", "Miami Heat"),
        ("best nba dunker", "dunker", "NBA"),
        ("history cubs at home", "at home", "Chicago Cubs"),
        ("standings nfc central 1985", "no NFL divisions for 1985", "1985 NFL NFC"),
    ],
)
def test_what_cannot_be_done_is_named_and_the_nearest_thing_offered(follower, question, names, nearest):
    reply = follower(question)
    assert not reply.ok and names in reply.headline
    offered = follower(reply.buttons[0].command)
    assert offered.ok and nearest in offered.title


@pytest.mark.parametrize(
    "word", ["home", "last", "since", "against", "playoffs", "champions", "without", "if", "before", "after", "first"]
)
def test_a_word_that_narrows_a_question_is_never_filler(fan, word):
    assert word not in CHAT
    assert fan(f"xwin yankees 2013 {word}").headline != fan("xwin yankees 2013").headline


def test_no_word_is_in_two_tables():
    assert not CHAT & TERMS and not (CHAT | TERMS) & PHRASES.keys()
    assert [text for text in PHRASES if not re.fullmatch(r"[a-z0-9 ]+", text) or " the " in f" {text} "] == []


def test_banter_is_named_back(fan):
    assert 'I skipped "fitzmagic"' in fan.answer("xwin fitzmagic jets 2015").headline


@pytest.mark.parametrize(
    "question",
    [
        *("xwin mets 2013", "xwin mets", "xwin are the mets lucky", "xwin 45-37 350 362", "need 90 wins", "paper"),
        *("luck all csv", "best franchise all", "worst nfl 2020", "standings", "standings AL East 2013", "fit mlb"),
        *("compare NYY 2013 vs BOS 2013", "history cubs", "project NYY", "whatif NYY 2013 +50 scored", "accuracy"),
    ],
)
def test_a_strange_word_is_named_in_the_headline_wherever_it_stands(fan, question):
    words = question.split()
    for at in range(1, len(words) + 1):
        reply = fan(" ".join([*words[:at], "zorp", *words[at:]]))
        assert "zorp" in reply.headline or not reply.ok, at


@pytest.mark.parametrize(
    "question",
    [
        *(
            "luck arc all csv",
            "best arc franchise all",
            "best small market team nba",
            "best losing team in nba history",
        ),
        *(
            "xwin angels wasted trout how many wins under expected",
            "xwin rams in st louis",
            "xwin philly teams defense",
        ),
        *("xwin which nfl teams aren't good", "xwin which teams are like the 2022 vikings", "xwin who is mid in mlb"),
        *("xwin do good teams get worse", "xwin which good teams have bad records", "unluckiest good team nba"),
        *("xwin how would the 2007 patriots do now", "xwin yankees record in the nl west", "luckiest bad team ever"),
        *("xwin what was the lakers score", "xwin mets title season", "xwin where do the yankees play"),
        *("xwin who will go one and done in the playoffs", "xwin nfl teams that won by 20 or more"),
        *("xwin how many fans do the mets have", "xwin how many games in an nfl season", "xwin lions two seasons"),
        *(
            "xwin cavs vs last year at this point",
            "xwin packers in big games 2024",
            "xwin why are the mets getting better",
        ),
    ],
)
def test_a_word_that_turns_the_question_is_not_answered_past(fan, question):
    assert not fan(question).ok


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("xwin do the guardians always outperform", "in 71 of 126 seasons"),
        ("xwin have the jets been lucky for a decade", "over 10 seasons"),
        ("xwin vikings the year after 2022", "7-10"),
        ("best team to miss the playoffs nfl", "1967 Baltimore Colts"),
        ("best team in nba history", "1995-96 Chicago Bulls"),
        ("luck packers all time", "Green Bay"),
        ("xwin baltimore orioles all time", "over 126 seasons"),
        ("compare NYY vs BOS all time who is better", "Boston Red Sox"),
        ("best and worst nfl teams 2024", "Worst: Cleveland Browns"),
        ("best mlb franchises all", "Yankees"),
        ("xwin who finished last in the al east 2024", "Last by record: Toronto Blue Jays"),
        ("xwin where did the ravens offense rank in 2023", "4th of 32"),
        ("xwin who should have won the al east in 2025", "First by expected W%: New York Yankees"),
        ("compare thunder vs the 96 bulls", "2025-26 Oklahoma City Thunder"),
        ("compare 96 bulls vs thunder", "2025-26 Oklahoma City Thunder"),
        ("compare 2013 yankees vs red sox", "2013 Boston Red Sox"),
        ("xwin were the 2011 giants lucky to win the super bowl", "Super Bowl. In the regular season: 9-7"),
        ("xwin real nba standings", "First by expected W%"),
        ("xwin if a team scores 800 runs and gives up 700", "91-71"),
    ],
)
def test_the_headline_answers_what_was_asked(fan, question, says):
    assert says in fan.answer(question).headline


def test_both_ends_of_a_list_are_shown_when_asked_for(fan):
    places = [cells[0] for cells in fan.answer("xwin top 3 luckiest and unluckiest nfl 2022").table.rows]
    assert places == ["1", "2", "3", "", "30", "31", "32"]


@pytest.mark.parametrize(
    ("both", "sides"),
    [("home vs away", ["home", "away"]), ("first half vs second half", ["first half", "second half"])],
)
def test_both_sides_of_a_split_are_each_sides_own_answer(historian, both, sides):
    assert historian.rows(f"xwin mets 2024 {both}") == [historian.row(f"xwin mets 2024 {side}") for side in sides]
    assert not historian(f"standings mlb 2024 {both}").ok


def test_a_range_that_runs_into_a_missing_season_is_stale(fan):
    assert all(fan(f"luck nfl {years}").stale for years in ("2020-2026", "since 2020", "all"))
    assert fan("xwin packers 2020-2026").stale and fan("history packers 2020-2026").stale
    assert not fan("luck nfl 2020-2025").stale


def test_a_query_cannot_be_changed(fan):
    query = parse("yankees 2013", [fan.store.names(fan.store.public.histories())], TEAM_SEASON)
    with pytest.raises(AttributeError):
        query.years = None
    with pytest.raises(TypeError):
        query.said["years"] = ""


@pytest.mark.parametrize(
    ("plain", "command"),
    [
        ("who are the luckiest teams", "luck"),
        ("which nfl teams overachieved in 2022", "luck nfl 2022"),
        ("who had the best record in the nba in 2016", "best nba 2016 by record"),
        ("whats the worst mets team ever", "worst mets"),
        ("who wins, the 96 bulls or the 2017 warriors", "compare 96 bulls vs 2017 warriors"),
        ("were the lions better in 2023 than 2024", "compare lions 2023 vs 2024"),
        ("how many games will the yankees win", "project yankees"),
        ("what do the 2013 yankees need for 90 wins", "need 90 wins NYY 2013"),
        ("what run differential does it take to win 95 games", "need 95 wins"),
        ("what if the 2013 yankees scored 50 more runs", "whatif NYY 2013 +50 scored"),
        ("show me the al east in 2013", "standings AL East 2013"),
        ("chart the cubs over the years", "history cubs"),
        ("how are expected wins calculated", "about"),
        ("who had the best point diff in nfl history", "best nfl all by differential"),
        ("who won the most games in the 90s nba", "best nba 1990s franchises by wins"),
        ("how many wins to make the nba playoffs", "need playoffs nba"),
        ("what can you do", "help"),
    ],
)
def test_a_plain_question_gets_the_answer_of_the_command_for_it(follower, plain, command):
    ours, theirs = follower.answer(f"xwin {plain}"), follower.answer(command)
    assert (ours.title, ours.headline) == (theirs.title, theirs.headline)


def test_a_routed_question_runs_where_its_command_does(fan):
    state = ServerState(fan.store, None, on_event_loop=True)
    assert dispatch.answer(state, Request("xwin", "who was luckiest in 2016", NOW, 1)).ok
    with pytest.raises(TooSlow):
        dispatch.answer(state, Request("xwin", "how many will the yankees win", NOW, 1))


def test_near_spellings_work_and_other_bots_commands_do_not():
    assert [find(line).command.name for line in ("standing nfl", "playoffs", "unluckiest")] == [
        "standings",
        "xwin",
        "luck",
    ]
    assert [line for line in ("play", "rank", "stats", "top", "protect", "ban") if find(line)] == []
    assert not any(each.writes and each.openers for each in commands().values())


def test_a_favorite_stands_in_for_a_team_and_never_for_a_question(keeper):
    keeper.answer("favorite Packers")
    for question in ("", "2016", "are we lucky"):
        assert "Packers" in keeper.answer(f"xwin {question}").title
    for question in ("who was luckiest in 2016", "thanks bro", "best team ever"):
        assert "Packers" not in keeper(f"xwin {question}").title
    assert not keeper("xwin tell me a joke").ok


def test_a_word_of_one_sport_picks_the_league(fan):
    assert fan.row("xwin 2007 giants super bowl")["name"] == "New York Giants"
    assert fan.row("xwin giants 2007 points")["name"] == "New York Giants"
    assert fan.row("xwin rangers 2016 goals")["name"] == "New York Rangers"
    assert fan.row("xwin rangers 1994 hockey")["name"] == "New York Rangers"


def test_an_outsider_gets_the_true_reason(fan):
    assert "college sports" in fan.refusal("xwin oklahoma sooners")


def test_a_finished_season_is_not_judged_by_a_fixed_bar(fan):
    assert fan.answer("need 1993 giants playoffs").headline.startswith("They missed the playoffs, at 103-59.")


def test_nothing_nonsensical_is_said(fan, keeper):
    assert "best-of" not in fan.text("compare 85 bears vs 2007 patriots")
    assert "usually takes" not in fan.text("xwin lions 2008")
    keeper.answer("league import Pub", b"Season,Team,W,L,PF,PA\n2025,Owls,5,9,300,280\n2025,Cats,9,5,280,300\n"
                  b"2026,Owls,7,7,280,300\n2026,Cats,7,7,300,280\n")  # fmt: skip
    assert "best record was 7-7" in keeper.answer("history Owls").headline
    assert "best-of" not in keeper.text("compare Owls vs Cats")


def test_a_server_league_is_asked_about_as_people_speak(keeper):
    keeper.answer("league import Pub", b"Team,W,L,T,PF,PA\nThe Other Guys,8,2,2,9,7\nOwls,5,7,0,7,8\nCats,4,6,2,7,8\n")
    keeper.answer("league import Office fantasy", b"Team,W,L,PF,PA\nAlice,6,4,1100,1000\nBob,4,6,1000,1100\n")
    assert keeper.row("xwin other guys")["name"] == "The Other Guys"
    assert "Office" in keeper.answer("xwin who is the luckiest in fantasy").title
    assert keeper.answer("xwin who is last in pub").headline.endswith("at .417.")


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("how did the luckiest team do in the playoffs", "luckiest"),
        ("did the best team lose the world series in 2016", "best"),
        ("is the first place team in the al east lucky 2024", "first place"),
        ("what year were the mets the luckiest and how did it end", "luckiest"),
        ("did the mets make the playoffs in their unluckiest year", "unluckiest"),
        ("how many runs did the luckiest mlb team score in 2016", "runs"),
        ("who did the best nfl team lose to in 2007", "lose"),
        ("were the 2021 al east winners lucky", "winners"),
        ("most wins with the fewest points nfl", "fewest points"),
        ("vikings 2022 rank in offense and defense", "defense"),
        ("best team with the worst luck", "one thing"),
        ("were the 2022 vikings the luckiest team with the worst defense", "one thing"),
        ("how many runs will the dodgers score next year", "runs"),
        ("will the mets be lucky next year", "lucky"),
        ("chart the packers defense over the years", "defense"),
        ("packers vs bears best season", "best"),
        ("total runs scored in mlb 2023", "total"),
        ("mets unluckiest game", "game"),
        ("why did the white sox get worse in 2024", "get worse"),
        ("how much did the chiefs win by in 2023", "win by"),
        ("nfl teams that scored 400 points 2023", "teams"),
        ("how many games did the cubs win in the 2016 playoffs", "no playoff games"),
    ],
)
def test_a_known_word_that_the_answer_would_not_use_is_named_back(fan, question, names):
    assert names in fan.refusal(f"xwin {question}")


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("best team to lose the super bowl", "Best of the runners-up"),
        ("nfl 2023 standings unluckiest", "Last by luck: Los Angeles Chargers"),
        ("2022 vikings luck and points allowed", "wins of luck. They scored 424"),
        ("yankees best record", "1927 New York Yankees"),
    ],
)
def test_the_headline_has_what_was_asked(fan, question, says):
    assert says in fan.answer(f"xwin {question}").headline


@pytest.mark.parametrize("line", ["best division in baseball 2024", "worst loss nfl 2023", "luckiest win of 2023 nfl"])
def test_a_list_ranks_nothing_but_teams(fan, line):
    assert line.split()[1] in fan.refusal(line)


@pytest.mark.parametrize(
    "line",
    [
        "luckiest team points scored nfl 2023",
        "unluckiest team how did they do in the playoffs",
        "luckiest team in 2016 mlb playoff result",
        "best team 2016 mlb who beat them",
        "best nba team how many points per game",
    ],
)
def test_a_list_named_by_its_command_says_only_which_team(fan, line):
    assert fan.refusal(line).startswith("I can't answer")
