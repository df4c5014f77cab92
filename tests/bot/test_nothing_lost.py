"""No command, button or file destroys what it was not meant to."""

import random

import pytest

from data.servers import leagues

GAMES = b"""Date,Home,Away,Home Score,Away Score
2026-05-01,Sharks,Jets,5,3
2026-05-08,Jets,Owls,2,2
2026-05-15,Owls,Sharks,1,4
"""


@pytest.fixture
def ann(keeper):
    keeper.answer("league import Pub", GAMES)
    return keeper


@pytest.fixture
def bob(ann):
    return ann.friend(2)


def games(fan, league="pub"):
    return fan.answer(f"league games {league}").lines


def exported(fan, league="pub"):
    return next(iter(fan.answer(f"league export {league}").files.values()))


def test_a_bare_undo_takes_only_the_askers_last_change(ann, bob):
    ann.answer("league score Owls 9 Jets 0")
    bob.answer("league new Office")
    bob.answer("league score office " + "; ".join(f"Cy {100 + n} Di 90" for n in range(20)))
    assert "Owls 9" in ann.text("league undo")
    assert len(games(ann)) == 3 and ann.row("xwin Cy")["wins"] == 20
    assert "Owls 9" in ann.text("league redo")
    assert len(games(ann)) == 4


def test_an_undo_asks_before_it_takes_somebody_elses_change(ann, bob):
    ann.answer("league score Owls 9 Jets 0")
    bob.answer("league score Sharks 8 Jets 1")
    for line in ("league undo", "league undo pub"):
        question = ann(line)
        assert not question.ok and "Sharks 8" in question.headline and len(games(ann)) == 5
    assert "Sharks 8" in ann.press(question, "Undo it").headline
    assert not ann.press(question, "Undo it").ok and len(games(ann)) == 4
    assert "already undone" in bob.refusal("league undo")
    assert not bob("league redo").ok
    assert "Sharks 8" in bob.press(bob("league redo pub"), "Redo it").headline


@pytest.mark.parametrize(
    "since",
    [
        [("ann", "league new Third")],
        [("ann", "league delete office confirm")],
        [("ann", "league score office Cy 1 Di 0"), ("bob", "league delete office confirm")],
        [("ann", "league score office Cy 1 Di 0"), *(("bob", f"league length office {n}") for n in range(1, 22))],
        [("ann", "league length office 9"), ("bob", "league undo office confirm"), ("bob", "league length office 5")],
    ],
    ids=["started", "deleted", "deleted by another", "too old", "undone by another"],
)
def test_a_bare_undo_never_skips_to_an_earlier_change(ann, bob, since):
    bob.answer("league new Office")
    ann.answer("league score pub Owls 9 Jets 0")
    for who, line in since:
        {"ann": ann, "bob": bob}[who].answer(line)
    assert "can't take back" in ann.refusal("league undo")
    assert len(games(ann)) == 4
    assert "Owls 9" in ann.text("league undo pub")


def test_a_leagues_renaming_is_undone_unless_its_name_is_taken(ann, bob):
    ann.answer("league rename Pub to Tavern")
    assert ann.answer("league undo").title == "Pub" and len(games(ann)) == 3
    ann.answer("league redo")
    bob.answer("league new Pub")
    assert "already has a league" in ann.refusal("league undo")


def test_a_new_change_ends_the_redo(ann):
    for line in ("score Owls 9 Jets 0", "undo", "score Owls 7 Jets 0"):
        ann.answer(f"league {line}")
    assert not ann("league redo").ok and not ann("league redo pub").ok


def test_a_game_keeps_its_number_for_life(ann):
    ann.answer("league score 2026-04-01: Owls 9 Jets 0")
    assert "Changed Jets 2, Owls 2" in ann.text("league edit 2 Jets 3 Owls 2")
    assert "Removed Sharks 5" in ann.text("league remove 1")
    assert "has been removed" in ann.refusal("league remove 1")
    for line in ("score Owls 1 Jets 0", "undo", "score Owls 2 Jets 0"):
        ann.answer(f"league {line}")
    assert [line.split()[0] for line in games(ann)] == ["#6", "#3", "#2", "#4"]


def test_a_fresh_file_keeps_the_numbers_and_takes_the_files_order(keeper):
    rows = ["Home,Away,Home Score,Away Score", "Sharks,Jets,5,3", "Jets,Owls,2,2", "Owls,Sharks,1,4"]
    keeper.answer("league import Pub", "\n".join(rows).encode())
    rows[1:3] = ["Cats,Owls,1,0", "Jets,Owls,2,3", "Sharks,Jets,5,3"]
    keeper.answer("league import Pub", "\n".join(rows).encode())
    assert games(keeper) == ["#3 Owls 1, Sharks 4", "#1 Sharks 5, Jets 3", "#2 Jets 2, Owls 3", "#4 Cats 1, Owls 0"]


@pytest.mark.parametrize(
    ("line", "button"),
    [
        ("league edit 2 Jetts 7 Owls 0", "correct"),
        ("league edit 2 Jetts 7 Owls 0", "as typed"),
        ("league score Jetts 7 Owls 0", "correct"),
        ("league delete pub", "Delete"),
        ("settings erase", "Erase"),
    ],
)
def test_a_button_offered_before_a_later_change_does_nothing(ann, bob, line, button):
    question = ann(line)
    bob.answer("league edit 2 Jets 4 Owls 4")
    before = exported(ann)
    assert "did nothing" in ann.press(question, button).headline
    assert exported(ann) == before
    assert ann.press(ann(line), button).ok


def test_an_old_erase_button_spares_a_league_started_after_it_was_used(ann):
    question = ann("settings erase")
    assert ann.press(question, "Erase").ok
    ann.answer("league import Pub", GAMES)
    assert not ann.press(question, "Erase").ok and len(games(ann)) == 3


def test_a_change_to_one_league_leaves_anothers_buttons_working(ann, bob):
    bob.answer("league new Office")
    question = ann("league score pub Jetts 7 Owls 0")
    bob.answer("league score office Cy 1 Di 0")
    assert ann.press(question, "correct").ok


WEEKS = "week 1: Ann 120 Bob 119; Cy 80 Di 70; week 2: Ann 130 Cy 131; Bob 110 Di 60"


def luck(fan, league):
    return {row["name"]: round(row["luck"], 9) for row in fan.rows(f"luck {league}")}


def test_a_score_with_no_week_comes_after_the_weeks_before_it(keeper):
    for name, when in (("Plain", ""), ("Weekly", "week 3: ")):
        keeper.answer(f"league new {name} fantasy")
        keeper.answer(f"league score {name} fantasy {WEEKS}")
        keeper.answer(f"league score {name} fantasy {when}Ann 50 Di 140")
    assert games(keeper, "plain fantasy")[0].startswith("#5 Ann 50")
    assert luck(keeper, "plain fantasy") == luck(keeper, "weekly fantasy")


@pytest.mark.parametrize("teams", [4, 5, 7])
def test_fantasy_luck_is_the_same_by_dates_as_by_weeks(keeper, teams):
    rng, names = random.Random(teams), ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"][:teams]
    files = {"Week": [], "Date": []}
    for week in range(1, 5):
        playing = rng.sample(names, 2 if week == 2 else teams // 2 * 2)
        for home, away in zip(playing[::2], playing[1::2], strict=True):
            game = f"{home},{away},{rng.uniform(60, 140):.1f},{rng.uniform(60, 140):.1f}"
            files["Week"].append(f"{week},{game}")
            files["Date"].append(f"2026-10-{7 * week - 3 + rng.randrange(2):02},{game}")
    for heading, rows in files.items():
        content = "\n".join([f"{heading},Home,Away,Home Score,Away Score", *rows])
        keeper.answer(f"league import By{heading} fantasy", content.encode())
    assert luck(keeper, "bydate") == luck(keeper, "byweek")


def test_an_import_replaces_a_league_only_on_its_exact_name(keeper):
    other = GAMES.replace(b"Sharks", b"Bees")
    keeper.answer("league import Coed C", GAMES)
    before = exported(keeper, "coed c")
    assert keeper.answer("league import Coed C+", other).title == "Coed C+"
    assert "tell them apart" in keeper.refusal("league import Coed C!", other)
    assert exported(keeper, "coed c") == before
    assert {row["name"] for row in keeper.rows("standings coed c+")} == {"Bees", "Jets", "Owls"}


@pytest.mark.parametrize(("button", "count"), [("Start", 2), ("Replace", 1)])
def test_a_last_word_that_may_be_a_hint_or_part_of_the_name_gets_a_question(keeper, button, count):
    keeper.answer("league import Office", GAMES)
    question = keeper("league import Office fantasy", GAMES.replace(b"Sharks", b"Bees"))
    assert not question.ok and b"Sharks" in exported(keeper, "office")
    assert keeper.press(question, button).ok
    assert len(keeper.answer("league list").lines) == count
    assert (b"Sharks" in exported(keeper, "office")) == (button == "Start")
    assert not any((keeper.home / "uploads").iterdir())


def test_a_chosen_kind_outlasts_an_import(keeper):
    decimals = b"Week,Team,Score,Opponent,Opponent Score\n1,Ann,120.5,Bob,119.5\n"
    for line in ("import Office", "kind regular", "import Office"):
        keeper.answer(f"league {line}", decimals)
    assert "fantasy" not in keeper.answer("league list").lines[0]


def test_a_favorite_follows_its_team_through_renames_merges_imports_and_their_undoing(ann):
    ann.answer("league score Owlz 3 Sharks 1 anyway")
    ann.answer("favorite owlz")
    for line, name in [
        ("rename Owlz to Hoots", "Hoots"),
        ("undo", "Owlz"),
        ("rename Owlz to Owls", "Owls"),
        ("rename Owls to Hawks", "Hawks"),
        ("import Pub", "Hawks"),  # the file still says Owls
        ("undo", "Hawks"),
        ("undo", "Owls"),
        ("undo", "Owlz"),
    ]:
        ann.answer(f"league {line}", GAMES)
        assert ann.row("xwin")["name"] == name, line


@pytest.mark.parametrize(
    "typed",
    [
        "Sharks swept Jets 10-2 and 7-6",
        "Sharks 10-2 Jets and 7-6",
        "Sharks beat Jets 10-2, 7-6",
        "we won 5-3 against United",
        "Sharks 4 them 2",
        "Sharks beat Jets 5-3 last night",
        "Sharks won 5-3 again",
    ],
)
def test_a_piece_of_a_sentence_never_becomes_a_team(ann, typed):
    for line in (typed, f"{typed} anyway"):
        reply = ann(f"league score {line}")
        assert not reply.ok and not reply.buttons
    assert len(games(ann)) == 3


@pytest.mark.parametrize("name", ["The Lost Boys", "And One", "We Are Family", "7-11 Crew", "Last Night", "game over"])
def test_an_odd_name_can_still_be_a_team(ann, name):
    assert f'"{name}"' in ann.text(f"league score Sharks 3, {name} 1 anyway")


def test_a_seasons_length_has_its_limit_in_a_file_too(ann):
    ann.answer("league length 777")
    too_long = exported(ann).replace(b"777", b"100000")
    assert "1,000" in ann.text("league import Long", too_long)
    assert b"100000" not in exported(ann, "long")


def test_a_question_about_mlb_loads_no_game_of_the_servers(keeper):
    keeper.answer("league import Pub", GAMES.replace(b"Sharks", b"Yankees"))
    keeper.answer("settings league pub")
    statements = []
    keeper.store.servers.db.conn.set_trace_callback(statements.append)
    for line in ("xwin NYY 2013", "xwin yankees 2013", "standings AL East 2013", "need 90 wins mlb", "league list"):
        keeper.answer(line)
    assert statements and not [each for each in statements if "from games" in each]


def random_change(rng):
    one, other = rng.sample(["Sharks", "Jets", "Owls", "Cats", "Bees", "Moles"], 2)
    score = f"{one} {rng.randrange(9)} {other} {rng.randrange(9)}{rng.choice(['', ' week 2', ' 2026-05-03'])} anyway"
    header, *rows = GAMES.splitlines()
    file = b"\n".join([header, *rng.sample(rows, rng.randint(1, 3))]).replace(b"2026", rng.choice([b"2025", b"2026"]))
    if rng.random() < 0.3:
        file = f"Team,W,L,PF,PA\n{one},3,1,40,38\n{other},1,3,38,40\n".encode()
    number = rng.randint(1, 6)
    lines = [f"score {score}"] * 4 + [f"edit {number} {score}", f"remove {number}", f"rename {one} to {other}"]
    lines += ["season", f"length {number}", f"kind {rng.choice(['fantasy', 'regular', 'runs'])}", "import Pub"]
    return f"league {rng.choice(lines)}", file


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_restore_exactly_what_was_there(ann, seed):
    rng, db = random.Random(seed), ann.store.servers.db
    done, undone = [exported(ann)], []
    for _ in range(120):
        roll = rng.random()
        if roll < 0.25 and ann("league undo").ok:
            undone.append(done.pop())
        elif 0.25 <= roll < 0.35 and ann("league redo").ok:
            done.append(undone.pop())
        elif roll >= 0.35:
            reply = ann(*random_change(rng))
            assert "on my side" not in reply.headline and "Nothing was changed" not in reply.headline
            if reply.ok:
                done, undone = [*done, exported(ann)], []
        assert exported(ann) == done[-1]

        (league,) = ann.store.server(1).leagues
        results = leagues.results(db, league)
        assert league.games_played == results.games_played
        assert league.game_count == sum(len(season.games) for season in results.seasons)
        assert sorted(club.name for club in ann.store.outline(league).clubs) == results.teams
    assert len(done) > 21 and db.table("changes").count <= 20


@pytest.mark.parametrize("line", ["league undo confirm", "league delete confirm", "league delete Nowhere"])
def test_which_league_never_stands_in_for_a_confirmation(ann, bob, line):
    bob.answer("league new Office")
    bob.answer("league score pub Owls 9 Jets 0")
    reply = ann(line)
    assert "no league called" in reply.headline and not reply.buttons


@pytest.mark.parametrize("line", ["league remove 1", "league length 9", "league rename Jets to Rockets"])
def test_a_button_that_picks_a_league_does_nothing_once_that_league_has_changed(ann, bob, line):
    bob.answer("league import Office", GAMES)
    question = ann(line)
    bob.answer("league edit pub 1 Jets 4 Owls 4")
    assert "did nothing" in ann.press(question, "Pub").headline
    assert ann.press(question, "Office").ok


@pytest.mark.parametrize("line", ["league delete pub confirm", "settings erase confirm"])
def test_deleting_leaves_no_name_or_user_id_in_any_file(ann, line):
    user = 0x1122334455667788
    bob = ann.friend(user)
    for change in ("favorite pub owls", "league rename Owls to Hoots", "league score Hoots 9 Jets 0", "league undo"):
        bob.answer(change)
    if "erase" in line:
        assert bob("league import Pub", b"Sharks,Jets\nOwls,Hoots\n").menus  # the file is kept for the question
    ann.answer(line)
    files = [path for path in ann.home.rglob("*") if path.is_file() and not path.name.startswith("public")]
    stored = b"".join(path.read_bytes() + path.name.encode() for path in files)
    traces = [b"Pub", b"Sharks", b"Owls", b"Hoots", user.to_bytes(8), str(user).encode()]
    assert [trace for trace in traces if trace in stored] == []
