"""Standings in the real order: seeds, marks, the playoff picture and what settled a tie."""

import csv
import re
from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from benchmarks.world import made_up
from bot.engine import ready
from bot.engine.command import commands
from bot.engine.state import TooSlow
from bot.replies.reply import WIDTH
from core.game import Stage
from core.games import Cutoff
from core.playoffs import finishes
from core.playoffs.clinching import proofs
from tests.bot.test_event_loop import on_event_loop

FIELD_TIES = [
    ("AL East 2025", "Toronto Blue Jays", "Blue Jays over Yankees on head-to-head, 8-5."),
    ("NFC South 2025", "Carolina Panthers", "Panthers over Buccaneers and Falcons on head-to-head, 3-1 in games among"),
    ("AFC East 2008", "Miami Dolphins", "Dolphins over Patriots on AFC record, .667 to .583."),
]


def codes(reply):
    return [row["team"] for row in reply.rows]


def marks(reply):
    """What stands beside each team's name."""
    return {cells[1]: cells[2] for cells in reply.table.rows if cells[0].isdigit()} if reply.table.left > 2 else {}


@pytest.mark.parametrize(("question", "winner", "reason"), FIELD_TIES)
def test_a_tie_for_a_division_goes_to_its_real_winner(fan, historian, question, winner, reason):
    with_games, without = historian.answer(f"standings {question}"), fan.answer(f"standings {question}")
    assert with_games.headline.startswith(f"The {winner} won the {question[:-5]}")
    assert with_games.lines[0].startswith(reason)
    assert (without.headline, without.table) == (with_games.headline, with_games.table)


@pytest.mark.parametrize(("question", "winner", "_"), FIELD_TIES)
def test_a_fresh_install_knows_who_won_a_tie_but_not_how(fan, question, winner, _):
    reply = fan.answer(f"standings {question}")
    assert next(iter(reply.rows))["name"] == winner
    assert [cells[0] for cells in reply.table.rows[:2]] == ["1", "2"]
    assert reply.lines[0].endswith("on a tiebreaker.")
    assert any("xwin sync" in note for note in reply.notes)


def test_every_real_tie_for_a_division_names_its_winner_and_the_step(historian, shared):
    histories, ties = historian.store.public.histories(), 0
    with (shared / "playoffs/seeds.csv").open() as file:
        winners = [row for row in csv.DictReader(file) if row["division_rank"] == "1"]
    for row in winners:
        season = histories[row["league"]].seasons[int(row["season"])]
        team = season.teams[row["team"]]
        if sum((each.club.group, each.record.pct) == (team.club.group, team.record.pct) for each in season.ranked) > 1:
            reply = historian.answer(f"standings {row['league']} {row['conference']} {row['division']} {season.year}")
            assert reply.headline.startswith(f"The {team.club.name} won the"), row
            assert reply.lines[0].startswith(f"{team.club.nickname} over "), row
            assert "a tiebreaker" not in reply.lines[0] or season.missing or not season.read_games, row
            ties += 1
    assert ties >= 29


@pytest.mark.parametrize("league", ["mlb", "nfl", "nba"])
def test_the_games_give_the_seeds_that_ship(historian, league):
    compared = 0
    for season in historian.store.public.histories()[league].finished:
        if not season.read_games or season.missing or not any(team.finish for team in season.ranked):
            continue
        play_in = season.league.playoff_rules(season.year).play_in
        if season.year < 1998 or (play_in and not (season.all_games().rows["stage"] == Stage.PLAY_IN).any()):
            continue
        if not (play_in and play_in.within):
            seeds = {name: finish.seed for name, finish in finishes.from_games(season).items()}
            assert seeds == {name: team.finish.seed for name, team in season.teams.items()}, season.label
            compared += 1
    assert compared >= 18


def test_a_play_ins_seeds_wait_for_its_results(historian):
    season = historian.store.public.histories()["nba"].seasons[2024]
    before = finishes.from_games(replace(season, read_games=season.games))
    assert [(before[team].place, before[team].seed) for team in ("PHX", "NOP", "LAL")] == [(6, 6), (7, None), (8, None)]


def test_a_season_past_the_totals_gets_its_seeds_from_its_games(keeper):
    history = keeper.store.public.histories()["nfl"]
    keeper.store.public.replace_season(history.league, 2026, "test", made_up(history.latest, 2026))
    rows = keeper.rows("standings nfc 2026")
    assert [row["seed"] for row in rows] == [*range(1, 8), *[None] * 9]
    assert "and were the 1st seed" in keeper.text(f"xwin nfl {rows[0]['team']} 2026")


def test_a_conference_goes_in_seed_order_unless_records_are_asked_for(fan):
    seeded = fan.answer("standings nfc 2025")
    assert codes(seeded)[:7] == ["SEA", "CHI", "PHI", "CAR", "LAR", "SF", "GB"]
    assert codes(fan.press(seeded, "By record"))[:3] == ["SEA", "LAR", "SF"]
    assert marks(fan.answer("standings nfc south 2025")) == {"CAR": "4y", "TB": "", "ATL": "", "NO": ""}


def test_a_play_in_can_change_a_seed(fan):
    rows = fan.rows("standings nba east 2023")[6:9]
    assert [(row["team"], row["seed"]) for row in rows] == [("MIA", 8), ("ATL", 7), ("TOR", None)]
    assert (
        "8th seed after the play-in. They finished 7th" in fan.answer("xwin what seed were the heat in 2023").headline
    )
    assert "Through the play-in: Hawks (7th seed) and Heat (8th seed)" in fan.text("standings nba east 2023 seeds")


def test_playoffs_that_had_no_seeds_show_none(fan, historian):
    assert {row["seed"] for row in fan.rows("standings mlb 1996")} == {None}
    assert {row["seed"] for row in historian.rows("standings mlb 1996 august 1")} == {None}
    assert "had no seeds" in fan.answer("xwin what seed were the 1995 mariners").headline


def test_the_wild_card_view_counts_games_behind_the_last_place(fan):
    reply = fan.press(fan.answer("standings AL East 2024"), "Playoff picture")
    behind = {cells[1]: cells[reply.table.header.index("GB")] for cells in reply.table.rows}
    assert [behind[team] for team in ("NYY", "BAL", "DET", "SEA")] == ["", "+5", "-", "1"]
    assert reply.table.rows[6][0] == "--"
    assert fan.answer("standings AL wild card 2024").headline.startswith("AL wild cards: Orioles, Royals and Tigers.")


def test_a_leagues_picture_has_each_conferences_field_and_its_nearest_chasers(fan):
    seeds = [row["seed"] for row in fan.rows("standings nfl playoff picture 2025")]
    assert seeds == [*range(1, 8), None, None, None] * 2


def test_marks_at_a_past_week_come_from_what_was_then_proved(historian):
    shown = marks(historian.answer("standings nfc playoff picture 2022 week 17"))
    assert [shown[team] for team in ("PHI", "TB", "DAL", "SEA", "GB", "WAS")] == ["*x", "y", "x", "", "", "e"]


def test_a_tie_that_waits_for_an_extra_game_crowns_nobody(historian):
    reply = historian.answer("standings NL Central 2018 september 30")
    assert reply.headline.startswith("Tied for the best record")
    assert "only an extra game would part them" in reply.lines[0]
    assert not any("*" in mark or "y" in mark for mark in marks(reply).values())
    assert "Braves" not in historian.answer("standings NL wild card 2018 september 30").headline
    assert historian.answer("standings NL Central 2018").headline.startswith("The Milwaukee Brewers won")


@pytest.mark.parametrize("rest", ["at home", "last 10", "after 81 games", "to 2025", "by luck"])
def test_other_tables_have_no_marks(historian, rest):
    reply = historian.answer(f"standings AL East 2024 {rest}")
    assert not marks(reply) and " won " not in reply.headline


def test_without_the_rules_only_the_playoff_field_can_crown_a_team(fan, keeper):
    assert fan.answer("xwin who won the AL East in 1985").headline.startswith("The Toronto Blue Jays won the AL East")
    for division in ("NL West in 1981", "NL East in 1994"):
        assert fan.answer(f"xwin who won the {division}").headline.startswith("I know of no winner")
    assert "can't say who is first" in fan.answer("standings afc 1993").headline
    assert "only from 2002" in fan.refusal("standings nfc 1993 wild card")
    keeper.answer("league import Pub", b"Home,Away,Home Score,Away Score\nOwls,Cats,9,1\nCats,Owls,2,1\n")
    assert [cells[0] for cells in keeper.answer("standings pub").table.rows] == ["1", "2"]
    assert "`!league playoffs 6`" in keeper.refusal("standings pub seeds")


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("who had the tiebreaker in 2025, yankees or blue jays?", "Toronto Blue Jays had the tiebreaker"),
        ("yankees vs blue jays tiebreaker 2025", "on head-to-head, 8-5"),
        ("tiebreaker packers bears 2025 week 14", "Packers would have the tiebreaker, on head-to-head, 1-0"),
        ("did the giants have the tiebreaker over the cowboys in 2020", "New York Giants had the tiebreaker"),
        ("tiebreaker packers chiefs 2024", "different conferences"),
        ("bills tiebreaker 2017", "Bills over Ravens on strength of victory, .396 to .299"),
        ("packers tiebreaker 2024", "No tiebreaker was needed"),
        ("seahawks tiebreaker 2022 week 17", "over Packers, who lose a tie within their division"),
        ("did the cardinals get a first round bye in 2015 nfl", "NFC first-round byes: Panthers and Cardinals."),
        ("who won the AL East in 2025?", "The Toronto Blue Jays won the AL East"),
        ("what seed were the Lakers in 2020?", "were the 1st seed in the West"),
        ("who was the top seed in the west in 2016", "West top seed: Warriors (73-9)"),
        ("where did the yankees finish in 2025", "2nd of 5 in the AL East"),
        ("who won the AL wild card in 2013", "AL wild cards: Indians and Rays"),
    ],
)
def test_a_plain_question(historian, question, says):
    assert says in historian.answer(f"xwin {question}").headline


def test_why_a_team_won_its_division(historian):
    headline = historian.answer("standings why did the Panthers win the division in 2025?").headline
    assert "Panthers won the NFC South" in headline and "over Buccaneers and Falcons on head-to-head" in headline
    headline = historian.answer("standings did the bucs win the division in 2025?").headline
    assert "Buccaneers: 2nd of 4" in headline and "Panthers won the NFC South" in headline
    assert "next best record" in historian.answer("standings why did the Dodgers win the NL West in 2025").headline


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("packers win the conference 2024", "win conference"),
        ("nfc seeds 2020 to 2024", "one season"),
        ("nfc wild card 2024 at home", '"at home"'),
        ("nfc wild card 2024 by luck", "luck"),
        ("AL wild card 2024 after 81 games", "Give a date"),
        ("tiebreaker packers bears lions 2024", "two teams at a time"),
        ("tiebreaker yankees lakers", "different leagues"),
    ],
)
def test_what_has_no_seeds_is_refused(historian, question, says):
    assert says in historian.refusal(f"standings {question}")


def test_the_card_and_the_lists_agree_with_the_table(fan):
    assert "Won the AL East, and were the 1st seed." in fan.text("xwin blue jays 2025")
    assert "4th seed in the AL." in fan.text("xwin yankees 2025")
    assert fan.row("xwin yankees 2025")["seed"] == 4
    table = codes(fan.answer("standings nfc south 2025"))
    assert codes(fan.answer("best nfc south 2025 by record")) == table
    assert codes(fan.answer("worst nfc south 2025 by record")) == table[::-1]


@pytest.mark.parametrize("league", ["mlb", "nfl", "nba"])
def test_in_a_running_season_every_card_has_its_teams_place_and_seed(follower, league):
    teams = sorted(follower.store.public.histories()[league].latest.teams.values(), key=lambda team: team.club.group)
    for group, rivals in groupby(teams, key=lambda team: team.club.group):
        reply = follower.answer(f"standings {league} {' '.join(group)}")
        shown = {row["team"]: (cells[0], row["seed"]) for cells, row in zip(reply.table.rows, reply.rows, strict=True)}
        for team in rivals:
            card = follower.answer(f"xwin {league}:{team.club.franchise}")
            rank, seed = shown[team.club.code]
            assert any(
                line.removeprefix("Tied for ").startswith(rank) and " in the " in line for line in card.lines[1:]
            )
            assert next(iter(card.rows))["seed"] == seed


@pytest.mark.parametrize("league", ["mlb", "nfl", "nba"])
def test_every_real_table_fits_a_phone_whole_and_lists_its_rows_as_shown(fan, league):
    for season in fan.store.public.histories()[league].finished[-22:]:
        for view in ("", "playoff picture", *{team.club.conference for team in season.ranked}):
            reply = fan.answer(f"standings {league} {season.year} {view}")
            assert reply.table.fits() and max(map(len, reply.table.lines())) <= WIDTH
            shown = [cells for cells in reply.table.rows if cells[0].isdigit()]
            assert [cells[1] for cells in shown] == codes(reply)[: len(shown)]
            assert view == "playoff picture" or all(int(a[0]) <= int(b[0]) for a, b in pairwise(shown))


def test_a_season_as_it_stands_is_answered_on_the_event_loop_once_it_is_ready(follower):
    standings, history = commands()["standings"], follower.store.public.histories()["nfl"]
    assert on_event_loop(follower, standings, "nfc wild card 2024").ok
    with pytest.raises(TooSlow):
        on_event_loop(follower, standings, "nfc wild card week 3")
    ready.kept[history] = ready.work_out("nfl", follower.store)
    try:
        assert on_event_loop(follower, standings, "nfc wild card").table == follower("standings nfc wild card").table
    finally:
        del ready.kept[history]


@pytest.mark.parametrize("year", [2007, 2011, 2020, 2024])
def test_a_table_marks_all_that_is_proved_and_no_more(historian, year):
    season = historian.store.public.histories()["nfl"].seasons[year]
    for week in range(6, 18):
        shown = marks(historian.answer(f"standings afc {year} week {week}"))
        for franchise, proved in proofs(season, Cutoff(week=week)).items():
            club = season.teams[franchise].club
            if club.conference == "AFC":
                letter = shown[club.code].removeprefix("*")
                is_in = proved.get("division") or proved.get("playoffs")
                assert {"": None, "e": False}.get(letter, True) == is_in, (week, franchise)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("standings giants seed east 2023", "13th in the NFC"),
        ("xwin who is the 7th seed in the nfc 2023", "NFC 7th seed: Packers (9-8)."),
        ("standings nba 2024 8 seed", "East 8th seed: Heat (46-36). West 8th seed: Pelicans (49-33)."),
        ("standings nfc 2023 8th seed", "8th in the NFC, outside the playoffs: Seahawks (9-8)."),
        ("xwin why did the Panthers win the division in 2025?", "on head-to-head, 3-1"),
        ("xwin why did the Panthers win the NFC South in 2025?", "on head-to-head, 3-1"),
        ("xwin who wins the tiebreaker, packers or lions? 2025", "Packers would have had the tiebreaker"),
        ("xwin tiebreaker between packers and lions 2025", "Packers would have had the tiebreaker"),
        ("xwin do the packers have the tiebreaker over the lions 2025", "Packers would have had the tiebreaker"),
    ],
)
def test_plain_questions_on_seeds_and_tiebreakers(historian, line, answer):
    assert answer in historian.answer(line).headline


def test_a_seed_that_cant_be_given_is_refused(fan):
    assert "15 teams" in fan.refusal("standings al 2023 16th seed")


@pytest.mark.parametrize("day", ["2023-09-20", "2023-09-30"])
def test_a_division_has_the_marks_that_it_has_in_the_whole_league(historian, day):
    def marks(line):
        rows = historian.answer(line).table.rows
        return {"".join(re.findall(r"[A-Z*zyxpe]", "".join(row))) for row in rows}

    assert marks(f"standings AL West {day}") < marks(f"standings AL {day}")


@pytest.mark.parametrize(
    "line",
    ["standings AL East 2025", "standings tiebreaker yankees blue jays 2025", "need playoffs packers next season"],
)
def test_no_button_needs_games_that_the_store_lacks(fan, line):
    for button in fan.answer(line).buttons:
        fan.answer(button.command)


def test_we_and_they_are_the_servers_team(follower, keeper):
    follower.store.public.db.conn.backup(keeper.store.public.db.conn)
    keeper.store.public.open()
    keeper.answer("settings team packers")
    title = keeper.answer("xwin do we have the tiebreaker over the lions").title
    assert "Packers" in title and "Lions" in title
    assert "Packers" in keeper.answer("xwin what do they need for a wild card").title


def test_winning_against_a_division_is_not_winning_it(historian):
    assert "Green Bay Packers" in historian.answer("xwin did the packers win against the nfc north 2021").title
