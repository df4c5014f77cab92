"""What fans ask while a race is on: places, gaps, the cut line, and what the next games can settle."""

import shutil

import pytest

from benchmarks.game_night import play_until_tonight
from benchmarks.questions import ASKED
from bot.engine.dispatch import SORRY
from core.games import Cutoff
from core.playoffs.odds import odds
from core.playoffs.ways import a_way
from tests.conftest import Fan


@pytest.fixture(scope="module")
def tonight(historian, tmp_path_factory):
    """It answers a line on the night of January 2, 2027."""
    home = tmp_path_factory.mktemp("night")
    historian.store.public.db.execute("pragma wal_checkpoint(truncate)")
    shutil.copy(historian.store.public.path, home)
    fan = Fan(home)
    play_until_tonight(fan.store.public)
    return lambda line: fan(line, now=ASKED)


@pytest.mark.parametrize("team", ["packers", "knicks", "leafs", "everton", "mets"])
def test_the_chances_of_a_teams_places_add_up_to_one(follower, team):
    assert sum(row["chance"] for row in follower.rows(f"odds {team} finish 2nd")) == pytest.approx(1)


@pytest.mark.parametrize(
    ("question", "places"),
    [("nfc 5 seed", 1), ("nba west finish last", 1), ("nhl presidents trophy", 1), ("epl europe", 7)],
)
def test_a_place_goes_to_as_many_teams_as_it_holds(follower, question, places):
    assert sum(row["place_chance"] for row in follower.rows(f"odds {question}")) == pytest.approx(places)


def test_the_top_seven_seeds_are_the_playoffs_and_the_top_four_the_division(follower):
    [theirs] = follower.rows("odds packers")
    assert follower.answer("odds packers top 7").figures["chance"] == pytest.approx(theirs["playoff_chance"], abs=0.01)
    hosting = follower.answer("odds packers home playoff game").figures["chance"]
    assert hosting == pytest.approx(theirs["division_chance"], abs=0.01)


def test_one_of_two_teams_finishes_above_the_other(follower):
    lines = "will everton finish above fulham", "can fulham catch everton", "will everton finish below fulham"
    above, caught, below = (follower.answer(f"xwin {line}").figures["chance"] for line in lines)
    assert above + caught == pytest.approx(1)
    assert below == pytest.approx(caught)


def test_several_teams_get_the_chances_that_each_has_alone(follower):
    together = {row["team"]: row["playoff_chance"] for row in follower.rows("xwin pens and caps playoff chances")}
    assert together == {
        row["team"]: row["playoff_chance"] for team in ("pens", "caps") for row in follower.rows(f"odds {team}")
    }


def test_a_higher_total_is_never_less_likely_to_get_in(follower):
    chances = [row["chance"] for row in follower.rows("need cutoff nhl east")]
    assert chances == sorted(chances) and chances[0] < 0.01 and chances[-1] > 0.99


@pytest.mark.parametrize(
    ("question", "headline"),
    [
        ("nfc 2023 bracket", "Cowboys v Packers, Lions v Rams and Buccaneers v Eagles. NFC first-round byes: 49ers."),
        (
            "nhl east 2024 playoff matchups",
            "Rangers v Capitals, Hurricanes v Islanders, Panthers v Lightning and Bruins v",
        ),
        ("al 2023 bracket", "Twins v Blue Jays and Rays v Rangers. AL first-round byes: Orioles and Astros."),
        ("red sox games back 2013", "The Red Sox were 5.5 games ahead of the Rays."),
        ("how far behind city were liverpool 2019", "Liverpool were 1 point behind Manchester City"),
        ("how many games back were the mets in the division 2023", "The Mets were 29 games behind the Braves."),
        ("how far were luton from safety 2024", "Luton Town were 6 points behind Nottingham Forest"),
        ("nba east 2023 bracket", "Bucks v Heat, Celtics v Hawks"),
        ("nfl 2019 rules", "12 of the 32 teams make the playoffs, 6 each from the AFC and the NFC."),
    ],
)
def test_a_past_table_gives_what_really_happened(historian, question, headline):
    assert headline in historian.answer(f"standings {question}").headline


def test_a_league_with_one_table_gives_its_byes(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score Ants 6 Bees 1; Cats 5 Dogs 2; Eels 4 Foxes 3")
    keeper.answer("league score Ants 3 Cats 1; Ants 2 Eels 1; Cats 2 Eels 0")
    keeper.answer("league playoffs 6")
    assert keeper.answer("standings pub bracket").headline.endswith("byes: Ants and Cats.")


@pytest.mark.parametrize(("team", "goal", "opponent"), [("GB", "playoffs", "CHI"), ("TB", "division", "CAR")])
def test_a_win_in_the_last_week_of_2023_was_enough(historian, team, goal, opponent):
    history, cutoff = historian.store.public.histories()["nfl"], Cutoff(week=17)
    season = history.seasons[2023]
    games = season.all_games()
    rows = [row for row, game in enumerate(games) if game.week == 18]
    [result] = a_way(season, cutoff, odds(history, season, cutoff), rows, team, goal, clinching=True)
    assert (result.team, result.wins, set(games[result.rows[0]].teams)) == (team, 1, {team, opponent})


def test_every_way_to_clinch_does_so_as_a_scenario(tonight):
    ways = {}
    for row in tonight("xwin who can clinch this weekend in the nfl").rows:
        ways.setdefault(row["team"], []).append(f"nfl:{row['winner']} beat nfl:{row['loser']}")
    assert len(ways) > 1
    for team, results in ways.items():
        assert not next(iter(tonight(f"odds nfl:{team}").rows))["clinched"]
        assert next(iter(tonight(f"odds nfl:{team} if {' and '.join(results)}").rows))["clinched"]


def test_the_race_of_a_shared_name_is_that_of_the_team_in_season(tonight):
    reply = tonight("odds rangers")
    assert "New York Rangers" in reply.title
    assert any("Texas" in button.label for button in reply.buttons)
    assert "Texas Rangers" in tonight("odds rangers mlb").title
    assert "Texas Rangers" in tonight("xwin rangers").title


def test_we_are_never_the_other_team_of_a_scenario(tonight):
    assert not tonight("xwin what happens if we lose sunday and dallas wins").ok


def test_a_score_that_is_not_in_yet_is_never_passed_off_as_the_last_one(tonight):
    assert tonight("xwin caps score").headline.startswith("I have no score yet for today's game")


@pytest.mark.parametrize(
    ("question", "opposite"),
    [
        ("odds everton top 6", "odds everton dont finish top 6"),
        ("odds everton europe", "odds everton miss europe"),
        ("odds everton finish above fulham", "odds everton wont finish above fulham"),
    ],
)
def test_a_denial_gets_the_other_chance(follower, question, opposite):
    assert sum(follower.answer(line).figures["chance"] for line in (question, opposite)) == pytest.approx(1)


def test_last_place_is_that_of_each_teams_own_division(historian):
    rows = historian.rows("odds orioles or astros finish last 2011-08-15")
    assert all(row["place_chance"] > 0.9 for row in rows) and len(rows) == 2


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("red sox to finish above rays 2011", "the Boston Red Sox finished below the Tampa Bay Rays"),
        ("red sox finish 2nd 2011", "finished 3rd in the AL East"),
        ("mlb 2011 finish last", "the Astros"),
    ],
)
def test_the_places_of_a_finished_season_are_told_as_they_were(historian, question, told):
    assert told in historian.answer(f"odds {question}").headline


@pytest.mark.parametrize(
    "question",
    [
        "xwin who controls their destiny mlb",
        "xwin who controls their destiny in the afc if the bills lose",
        "root bills week 18",
        "odds browns top 5 pick",
        "odds bills to finish above patriots and win the super bowl",
        "xwin what are the nfl overtime rules",
        "xwin odds of a bills lions super bowl",
        "xwin will the jets miss the playoffs and get the first pick",
        "need clinch packers week 40",
        "root bruins week 30",
        "xwin who controls their destiny for the super bowl",
        "xwin who controls their destiny in the afc next week",
        "xwin how many points do the chiefs score in wins",
    ],
)
def test_what_cannot_be_worked_out_is_refused(tonight, question):
    reply = tonight(question)
    assert not reply.ok and reply.headline != SORRY


def test_a_total_that_is_out_of_reach_has_no_chance_put_on_it(tonight):
    assert tonight("xwin is 17 wins enough for the jets").headline.startswith("17 wins is out of reach")


def test_a_change_goes_by_weeks_where_the_games_have_no_dates(keeper):
    keeper.answer("league new Pub")
    for week in (1, 2, 3):
        keeper.answer(f"league score week {week}: Ants 6 Bees 1; Cats 5 Dogs 2")
    keeper.answer("league length 6")
    keeper.answer("league playoffs 2")
    [then] = keeper.rows("odds ants week 2")
    assert (
        f"After week 2, their chance was {then['playoff_chance']:.0%}" in keeper.answer("odds ants last week").headline
    )


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("how many games did the guardians finish behind the twins in 2023", "were 11 games behind the Twins"),
        ("by how much did city finish ahead of liverpool in 2019", "were 1 point ahead of Liverpool"),
        ("how many games did the dodgers win the division by in 2022", "were 22 games ahead of the Padres"),
        ("how many points did city win the league by in 2018", "were 19 points ahead of Manchester United"),
        ("how did the jays finish above the yankees in 2025", "had the tiebreaker"),
        ("how far were luton from 20th in 2024", "ahead of Sheffield United"),
        ("games back mets braves 2023", "The Mets were 29 games behind"),
        ("how many ties did the bruins have in 1972", "54 wins, 11 ties and 13 losses"),
        ("how many draws did arsenal have in 2004", "26 wins, 12 draws and 0 losses"),
        ("how many ot losses did the bruins have in 2023", "65 wins, 12 losses and 5 more in overtime"),
    ],
)
def test_a_question_of_how_many_gets_the_number(historian, question, told):
    assert told in historian.answer(f"xwin {question}").headline


def test_a_sigh_after_a_question_changes_nothing(tonight):
    plain = tonight("xwin can the bears make the playoffs")
    assert tonight("xwin can the bears make the playoffs or should i give up").rows == plain.rows


def test_the_askers_own_doubt_denies_nothing(tonight):
    plain = tonight("xwin will everton finish top 6")
    assert tonight("xwin i dont know, will everton finish top 6").headline == plain.headline


@pytest.mark.parametrize(("since", "then"), [("yesterday", "December 31"), ("the last 10 days", "December 22")])
def test_a_change_is_counted_from_the_time_named(tonight, since, then):
    assert f"Through {then}, 2026, their chance was" in tonight(f"xwin bruins odds since {since}").headline
