"""Scores as a scorekeeper types them, a game to a line."""

import math
import re
from collections.abc import Collection, Iterable
from datetime import date
from functools import partial

from bot.parsing.game_lines import dated_lines, respelled
from bot.parsing.home_side import host, take_sides
from bot.parsing.likeliest_score import likeliest
from bot.parsing.marks import Marks, Typed, take_marks
from bot.parsing.scoreline import Reading, claimed_result, readings
from bot.parsing.when import PLAYED, Dating, When, day_played
from core.errors import Refusal
from core.game import Game, Stage

FORFEIT = re.compile(r",? (?:by |via )?\(?forfeit\)?$", re.IGNORECASE)
RESULT_FIRST = re.compile(r"^(?:[wltd]|won|lost|tied)(?= \d)", re.IGNORECASE)
VERBS = {"w": "won", "l": "lost", "t": "tied", "d": "tied"}


def read_scores(text: str, teams: Iterable[str], today: date, captain: str | None = None) -> list[Typed]:
    """Each team is spelled as in `teams`, or else as first typed."""
    known = {team.casefold(): team for team in teams}

    def is_score(rest: str) -> bool:
        bare = _teams_and_score(rest, known)
        return not bare or any(readings(bare, forfeit=True))

    games = []
    dating = Dating(PLAYED, partial(day_played, today=today), is_whole=is_score)
    for line, when, marks in dated_lines(text, known, dating):
        *others, last = _games_in(_as_captain(line, captain), known)
        shared = Marks(stage=marks.stage)  # how a game ended is said of the last alone
        games += [_game(each, known, when, shared) for each in others]
        games.append(_game(last, known, when, marks))
    if not games:
        raise Refusal("Give me a score: `!league score Sharks 12 Jets 7`.")
    return respelled(games, known)


def _game(text: str, known: Collection[str], when: When, marks: Marks) -> Typed:
    text, sides = take_sides(text, known)
    text, marks = take_marks(text, known, marks)
    text, forfeit = FORFEIT.subn("", text)
    reading = likeliest(text, known, forfeit=bool(forfeit), shootout=marks.shootout)
    if forfeit and reading.result == 0.5:
        raise Refusal("A forfeit has a winner: `Sharks beat Jets by forfeit`.")
    scores = reading.scores if reading.scores and not forfeit else (math.nan, math.nan)
    result = _after_shootout(reading, marks) if marks.shootout and reading.result == 0.5 else reading.result
    game = Game(
        reading.first,
        reading.second,
        *scores,
        result=result,
        day=when.day,
        week=when.week,
        neutral=True,
        stage=marks.stage or Stage.REGULAR,
        overtime=marks.overtime,
    )
    if not text.startswith(f"{reading.first} ") and reading.scores is None:  # a forfeit is read with its winner first
        at_home = host(text, reading.first, sides, marks)
        return Typed(game, None if at_home is None else 1 - at_home, marks)
    return Typed(game, host(text, reading.second, sides, marks), marks)


def _after_shootout(reading: Reading, marks: Marks) -> float:
    """The first team's share of a level game, by the verb or else by the shoot-out's own score."""
    claimed = claimed_result(reading.link)
    if claimed in (0, 1):
        return claimed
    if marks.tally and marks.tally[0] != marks.tally[1]:
        return float(marks.tally[0] > marks.tally[1])
    raise Refusal("Who won the shoot-out? Write `Sharks 3 Jets 2 SO`, or `Sharks 2 Jets 2 (4-3 pens)`.")


def _as_captain(line: str, captain: str | None) -> str:
    """In one team's log, W 12-7 Jets and Us 12 Jets 7 are about that team."""
    if not captain:
        return line
    line = RESULT_FIRST.sub(lambda result: f"us {VERBS.get(result[0].lower(), result[0])}", line)
    return re.sub(r"(?<!\S)(?:us|we)(?= |$)", lambda _: captain, line, count=1, flags=re.IGNORECASE)


def _games_in(line: str, known: Collection[str]) -> list[str]:
    """A comma parts two games if there is a whole score on each side of it."""
    parts = re.split(r", | and ", line)
    are_whole = all(any(readings(_teams_and_score(part, known))) for part in parts)
    return parts if are_whole else [line]


def _teams_and_score(text: str, known: Collection[str]) -> str:
    """Without what is said beside them."""
    text, _ = take_sides(text, known)
    text, _ = take_marks(text, known, Marks())
    return text
