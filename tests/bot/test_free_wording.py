"""Questions as fans word them: with remarks, slang, and in any order."""

import pytest

from bot.engine.dispatch import SORRY
from data.words import PHRASES, SPELLINGS, stem


@pytest.mark.parametrize(
    ("question", "plain"),
    [
        ("which nfl team got robbed the most in 2022", "unluckiest nfl 2022"),
        ("jammiest side in the prem in 2020", "luck prem 2020"),
        ("least unlucky nba team 2016", "luck nba 2016"),
        ("prem table 2016 if luck didnt exist", "prem table 2016 if everyone got what they deserved"),
        ("best team that missed the mlb playoffs in the last 10 years", "best mlb missed playoffs last 10 years"),
        ("howd west ham's 2016 season look", "west ham 2016"),
        ("vegas first year", "golden knights 2018"),
        ("how lucky were the raptors the year they won the title", "raptors 2019"),
        ("did spurs deserve the title in 2014", "san antonio 2014"),
        ("luckiest nfl team not in the playoffs in 2024", "luckiest nfl team that missed the playoffs in 2024"),
        ("who was the luckiest nfl team in 2022, asking for my barber", "luck nfl 2022"),
        ("kraken 100 point season", "kraken 2023"),
        ("are spurs unlucky in 2025", "san antonio 2025"),
        ("spurs 13/14", "san antonio 2014"),
        ("panthers 2023-24", "carolina panthers 2023"),
        ("rangers 2010-11", "new york rangers 2011"),
        ("how many points should the jets have in 2024", "winnipeg jets 2024"),
        ("are spurs as bad as the table says in 2025", "tottenham 2025"),
        ("whos getting all the puck luck in 2024", "luck nhl 2024"),
        ("were city lucky in 2018", "man city 2018"),
        ("pl table 2016", "epl table 2016"),
        ("prem 2016 after gw10", "prem 2016 after 10 games"),
        ("did the fever get better from 2024 to 2025", "fever 2025 vs 2024"),
        ("did the white sox get worse in 2024", "white sox 2024 vs 2023"),
        ("have the lions ever been better than in 2024", "best lions all"),
        ("96 bulls 17 warriors", "1996 bulls vs 2017 warriors"),
        ("big red machine or the 2018 red sox", "1975 reds vs 2018 red sox"),
        ("luckiest nfl seasons since the merger", "luck nfl since 1970"),
        ("best nba team since the merger", "best nba since 1977"),
        ("best football team during the 2010s", "best nfl 2010s"),
        ("vancouver grizzlies all seasons", "grizzlies 1996-2001 by year"),
        ("2020-21 north division standings", "nhl north 2021"),
        ("2007 mavs how many of the 67 were earned", "mavs 2007"),
        ("best nfl team in the cap era", "best nfl since 1994"),
        ("man city's luck in 2018", "man city 2018"),
        ("who lost more games than they should have in mlb 2023", "unluckiest mlb 2023"),
        ("we are 6-2 with 40 goals for and 31 against are we lucky", "nhl 6-2 40 31"),
        ("245 GF 221 GA 82 GP", "nhl 245 221 82 games"),
        ("scored 34 conceded 19 played 19", "epl 34 19 19 games"),
        ("a wnba team averaging 85 and allowing 80 should win how many of 44", "wnba 3740 3520 44 games"),
        ("mets 2024 since labor day", "mets 2024 since labor day 2024"),
    ],
)
def test_it_is_read_as_the_plain_question(historian, question, plain):
    ours, theirs = historian.answer(f"xwin {question}"), historian.answer(f"xwin {plain}")
    assert list(ours.rows) == list(theirs.rows) != []


@pytest.mark.parametrize(
    ("question", "plain", "remark"),
    [
        ("mets spent 340 million in 2023 how many should they have won", "mets 2023", "spent 340 million"),
        ("derby 07/08 surely deserved more than 11 points", "derby 2008", "more than 11 points"),
        ("half the roster was injured, were the 49ers unlucky in 2024", "49ers 2024", "half roster injured"),
        ("padres 2023 0-12 in extras, what should they have been", "padres 2023", "0-12 extras"),
    ],
)
def test_a_remark_is_passed_over_and_named_back(fan, question, plain, remark):
    headline = fan.answer(f"xwin {question}").headline
    assert headline.startswith(fan.answer(f"xwin {plain}").headline) and f'"{remark}"' in headline


@pytest.mark.parametrize(
    "question",
    [
        "mets were bad without lindor in 2023, what should their record have been",
        "packers 2020 in the snow, how many should they have won",
        "bengals have been good since chase came, are they lucky",
        "knicks melo year how many should they have won",
        "wade heat expected wins",
        "is the kelce era chiefs lucky",
        "busbys last season how lucky were man utd",
        "sky with angel reese 2024 how many should they have won",
        "lolmets 2025 collapse was it bad luck",
        "which nba team is closest to what their record should be",
        "lakers 2020 on christmas",
        "take out the blowouts are the 2024 chiefs still good",
        "that bruins team that choked against florida, how inflated was the record",
        "forest in europe was a laugh but were they punching above their weight",
        "are the habs the real deal or am i getting my heart broken in april",
        "5000 to 1 and all that, where should leicester have ended up",
        "best nba team in the super bowl era",
        "what is the packers record including playoffs 2023",
        "nba bubble season standings",
    ],
)
def test_what_narrows_a_question_is_no_remark(fan, question):
    assert not fan(f"xwin {question}").ok


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("who should have made the nfl playoffs in 2024", "the Cardinals would take the playoff places of the Rams"),
        ("who deserved to get relegated in 2024-25", "Southampton, Leicester City and Ipswich Town. That is how"),
        ("who should be the 1 seed in the afc 2025", "go to the Patriots. In fact it was the Broncos"),
        ("did the best team win the stanley cup in 2019", "go to the Lightning. In fact it was the Blues"),
        ("was leicester's title lucky", "2015-16 Leicester City won the league"),
        ("marlins 2020 over a full season", "Over 162 games, that pace is 84-78, and that play is worth 70-92"),
        ("rays 2023 exponent 2 vs 1.83", "101.4 with an exponent of 2 and 99.7 with an exponent of 1.83"),
        ("what should a +100 run differential get you", "91-71"),
        ("85 bears vs 2000 ravens vs 2013 seahawks", "Bears (.893), then 2000 Baltimore Ravens (.841), then 2013"),
        ("worst nfl team to win 11+ games", "2012 Indianapolis Colts (11-5)"),
        ("afc west vs nfc west 2025", "the NFC West, with an expected W% of .610, to .489"),
        ("why did the blue jays finish above the yankees in 2025", "on head-to-head, 8-5"),
        ("chiefs 2024 since thanksgiving", "5-1 since Thanksgiving"),
        ("who wins more next year phillies or braves", "Heading for the most wins"),
        ("do lucky teams regress the next year", "Luck seldom lasts"),
        ("rockies 2025 at home compared with on the road", "at home, "),
        ("did man utd deserve to finish 15th in 2024-25", "15th of 20 by expected points"),
        ("who is unluckiest, yankees mets or red sox 2013", "from the bottom: 2013 Boston Red Sox"),
        ("who deserved the top 5 nba 2016", "the top 5 would go to the Spurs, Warriors"),
        ("has anyone been luckier than the 2022 vikings", "2nd of 1,901"),
        ("should the bills have won the afc east in 2025", "2nd of 4 by expected W%"),
        ("do playoff games count", "Only regular-season games"),
        ("are shootout goals included for the devils", "one goal for its winner"),
        ("is this based on xg", "I have no xG"),
        ("how many runs is a win worth", "9.0 runs in MLB"),
    ],
)
def test_the_headline_answers_it(historian, question, says):
    assert says in historian.answer(f"xwin {question}").headline


def test_a_holiday_that_moves_falls_on_its_own_day(historian):
    assert historian.rows("xwin bruins 2024 since thanksgiving") == historian.rows("xwin bruins since 2023-11-23")


def test_a_word_is_known_by_its_stem_but_a_short_one_is_not():
    assert [stem(word) for word in ("overachieved", "jammiest", "roasting", "hits")] == [
        "overachieve",
        "jammy",
        "roast",
        None,
    ]


def test_no_spelling_hides_a_phrase():
    assert not SPELLINGS.keys() & PHRASES.keys()


@pytest.mark.parametrize(
    ("question", "other", "offered"),
    [
        ("spurs 13/14", "Tottenham", "2013-14 Tottenham Hotspur"),
        ("panthers 2023-24", "Florida", "2023-24 Florida Panthers"),
        ("rangers 2010-11", "Texas", "Texas Rangers"),
        ("bolts vs panthers last 5 seasons", "Lightning", "Tampa Bay Lightning vs 2021-22 to 2025-26 Florida Panthers"),
    ],
)
def test_the_other_reading_of_a_shared_name_is_offered(historian, question, other, offered):
    [button] = [each for each in historian.answer(f"xwin {question}").buttons if other in each.label]
    assert offered in historian.answer(button.command).title


@pytest.mark.parametrize(
    "line", ["luck packers vs bears", "best mlb 2000s by improvement", "standings nfc north against the afc 2023"]
)
def test_each_button_asks_something_that_is_answered(historian, line):
    assert all(historian(button.command).ok for button in historian.answer(line).buttons)


@pytest.mark.parametrize("line", ["best mlb team to lose vs yankees", "xwin NYY 2013 since 0000-13-01"])
def test_an_odd_question_is_refused_and_breaks_nothing(historian, line):
    reply = historian(line)
    assert not reply.ok and reply.headline != SORRY
