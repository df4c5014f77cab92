"""A week's results and awards, asked for and posted."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.commands.digest import post
from bot.discord.message import Surface, payload
from data.servers import digests
from tests.bot.office import OFFICE, as_file, drawn, sides
from tests.data.sleeper_mirror import Mirror, league_id


@pytest.fixture
def office(keeper):
    keeper.answer("league import Office fantasy", as_file({2025: OFFICE, 2026: OFFICE}))
    return keeper


def winners(reply):
    return {award: [each["name"] for each in held] for award, held in reply.figures["awards"].items()}


def test_a_fantasy_weeks_awards_and_moves(office):
    reply = office.answer("recap 2025 week 2")
    assert reply.headline == "Top score in week 2 of 2025: Bob, 130.1."
    assert "Narrowest win: Bob, 130.1-130 over Dee, by 0.1." in reply.lines
    assert "Worst beating: Ann, 90.5-100 to Cy, by 9.5." in reply.lines
    assert "Luckiest win: Cy, 100-90.5 over Ann, with a score that beat 1 of the other 3." in reply.lines
    assert "Unluckiest loss: Dee, 130-130.1 to Bob, with a score that beat 2 of the other 3." in reply.lines
    assert "On top: Cy, 2-0." in reply.lines
    assert [(row["winner"], row["week"]) for row in reply.rows] == [("Cy", 2), ("Bob", 2)]
    assert {"Rose: Cy, 2nd to 1st; Bob, 3rd to 2nd.", "Fell: Ann, 1st to 3rd."} <= set(reply.lines)


@pytest.mark.parametrize("seed", range(4))
def test_the_awards_are_those_of_a_plain_count(keeper, seed):
    weeks = drawn(["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida"], 5, seed)
    keeper.answer("league import Office fantasy", as_file({2026: weeks}))
    for number, week in enumerate(weeks, 1):
        everyone = [(name, ours, ours - theirs) for name, ours, _, theirs in sides(week)]
        merits = {
            "top_score": {name: score for name, score, _ in everyone},
            "low_score": {name: -score for name, score, _ in everyone},
            "narrowest_win": {name: -margin for name, _, margin in everyone if margin > 0},
            "worst_beating": {name: -margin for name, _, margin in everyone if margin < 0},
            "luckiest_win": {name: -score for name, score, margin in everyone if margin > 0},
            "unluckiest_loss": {name: score for name, score, margin in everyone if margin < 0},
        }
        wanted = {award: {name for name in its if its[name] == max(its.values())} for award, its in merits.items()}
        assert {award: set(names) for award, names in winners(keeper.answer(f"recap week {number}")).items()} == wanted


def test_a_shared_award_names_both(office):
    assert "Narrowest win (shared): Ann, 120-110 over Bob, by 10; Cy, 80-70" in office.text("recap week 1")


@pytest.mark.parametrize(
    ("question", "headline"),
    [
        ("recap", "Top score in week 3 of 2026: Ann, 100."),
        ("xwin recap week 1", "Top score in week 1 of 2026: Ann, 120."),
        ("xwin who had the lowest score last week", "Lowest score in week 3 of 2026: Dee, 60."),
        ("xwin luckiest win in week 2 of 2025", "Luckiest win in week 2 of 2025: Cy, "),
        ("xwin who rose and fell in our league", "Moves in week 3 of 2026. "),
        ("recap dee week 2", "Dee in week 2 of 2026: Bob 130.1, Dee 130."),
    ],
)
def test_the_headline_answers_the_question(office, question, headline):
    assert office.answer(question).headline.startswith(headline)


@pytest.mark.parametrize(
    "words",
    ["week 9", "week 0", "2019", "2025-2026", "at home", "in may", "last 3 weeks", "tomorrow", "longest win streak"],
)
def test_what_is_no_week_is_refused(office, words):
    assert "went wrong" not in office.refusal(f"recap office {words}")


def test_an_unfinished_week_says_so_and_one_barely_begun_waits(keeper):
    weeks = drawn(["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"], 2, seed=1)
    weeks[1][1:] = [(home, "", away, "") for home, _, away, _ in weeks[1][1:]]
    keeper.answer("league import Office fantasy", as_file({2026: weeks}))
    assert keeper.answer("recap").figures["week"] == 1
    reply = keeper.answer("recap this week")
    assert "week 2 of 2026, so far" in reply.headline and reply.lines[0] == "2 of the week's 3 games had no result yet."


def test_without_week_numbers_a_week_is_seven_days_and_a_forfeit_wins_nothing(keeper):
    keeper.answer("league new Pub")
    keeper.answer("league score 2026-05-05: Owls 9 Cats 0; Bees 2 Elks 1")
    keeper.answer("league score 2026-05-12: Owls beat Bees by forfeit; Cats 4 Elks 3")
    latest = keeper.answer("recap")
    assert latest.figures["days"] == ["2026-05-06", "2026-05-12"] and "Owls over Bees by forfeit" in keeper.text(
        "recap"
    )
    assert {name for names in winners(latest).values() for name in names} == {"Cats", "Elks"}
    for earlier in (keeper.press(latest, "Week before"), keeper.answer("recap week 1"), keeper.answer("recap May 7")):
        assert winners(earlier)["top_score"] == ["Owls"]


def test_real_weeks(historian):
    week = historian.answer("recap nfl 2023 week 3")
    assert winners(week)["top_score"] == ["Dolphins"] and winners(week)["luckiest_win"] == ["Cardinals"]
    final = historian.answer("recap nfl 2024-02-11")
    assert final.headline == "2023 champions: Kansas City Chiefs." and final.figures["table"] == []
    assert historian.answer("recap packers 2024").figures["week"] == 19
    busy = historian.answer("recap mlb 2025-07-06")
    assert len(list(busy.rows)) == 93 and "Best week: Blue Jays, 7-0." in [entry.text for entry in busy.timetable]
    assert len(payload(busy, Surface(1))["embeds"][0]["description"]) < 1000


def test_every_button_leads_to_an_answer(office, follower):
    for fan, line in ((office, "recap week 2"), (follower, "recap mlb"), (follower, "recap packers week 3")):
        for button in fan.answer(line).buttons:
            assert fan.answer(button.command).title


def next_post(keeper):
    [digest] = digests.of_server(keeper.store.servers.db, 1)
    return post.claim(digest, datetime.fromtimestamp(digest.due, UTC) + timedelta(minutes=1), keeper.store)


def test_the_digest_is_the_recap_of_what_is_new(office):
    office.answer("digest office tuesday")
    assert next_post(office) is None
    office.answer("league score week 5: Ann 101 Bob 99; Cy 120 Dee 80")
    posted = next_post(office)
    assert posted.title == "This week · 2026 Office, week 5" and posted.headline == office.answer("recap").headline
    assert next_post(office) is None

    office.answer("league score week 4: Ann 70 Cy 75")  # a late entry
    assert next_post(office).figures["week"] == 4
    office.answer("league score week 6: Ann 70 Dee 75; Bob 90 Cy 91")
    assert any(line.startswith("Luckiest so far: Cy") for line in next_post(office).lines)


def test_the_digest_goes_on_into_the_playoffs_and_then_stops(keeper):
    games = "Week,Home,Away,Home Score,Away Score,Stage\n1,Ann,Bob,100,90,regular\n1,Cy,Dee,80,70,regular\n"
    keeper.answer("league import Office fantasy", games.encode())
    keeper.answer("digest office")
    keeper.answer("league import Office", f"{games}2,Ann,Cy,88,99,playoff\n".encode())
    assert [entry.text for entry in next_post(keeper).timetable] == ["Playoffs", "Cy 99, Ann 88"]
    assert next_post(keeper) is None


def test_a_digest_from_before_the_playoffs_were_counted_does_not_post_old_ones(historian):
    history = historian.store.public.histories()["nfl"]
    now = post.snapshot(history)
    older = now._replace(playoff_games=None)
    assert post.compose(history, older) is None


def test_games_against_the_median_are_in_the_table_and_nowhere_else(keeper, tmp_path, monkeypatch):
    monkeypatch.setenv("XWIN_MIRROR", str(tmp_path))
    mirror = Mirror(tmp_path)
    mirror.season(2026, scored=1, median=True)
    keeper.answer(f"league link {league_id(2026)}")
    keeper.answer("digest attic league")
    mirror.season(2026, scored=2, median=True)
    keeper.answer("league refresh")

    posted = next_post(keeper)
    assert [entry.text for entry in posted.timetable] == ["Results", "Cats 105, Ants 100", "Bees 130, Dogs 70"]
    assert "On top: Bees, 3-1." in posted.lines and posted.figures["unplayed"] == 0
    assert keeper.row("records cats longest win streak")["value"] == 2
    assert "would still be 1-1" in keeper.answer("swap ants bees").headline
