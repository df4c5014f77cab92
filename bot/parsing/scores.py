"""Scores as a scorekeeper types them, a game to a line."""

import math
import re
from collections.abc import Container, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from bot.parsing.dates import DAY_OF_MONTH, MONTH, WEEKDAY
from bot.parsing.likeliest_score import likeliest
from bot.parsing.scoreline import readings
from bot.replies.wording import quoted
from core.errors import Refusal
from core.games import Game
from data.spreadsheets.cells import parse_day, tidy

MOST_LINES = 100
LONGEST_LINE = 200
TOO_MANY = f"I take up to {MOST_LINES} scores at once, each on a line of up to {LONGEST_LINE} characters."

DAY = (
    rf"\d{{4}}-\d\d?-\d\d?|\d\d?/\d\d?(?:/\d\d\d?\d?)?|\d\d?[.-]\d\d?[.-]\d{{4}}|today|tonight|yesterday"
    rf"|(?:{MONTH}\.? {DAY_OF_MONTH}|{DAY_OF_MONTH} {MONTH})(?:,? \d{{4}})?"
)
WHEN = rf"(?:on )?(?:(?:week|wk|round) ?(?P<week>\d{{1,3}})|(?:{WEEKDAY},? )?(?P<day>{DAY}))"
LEADING = re.compile(rf"{WHEN}(?:[,:]? |[,:]?$)(?P<rest>.*)", re.IGNORECASE)
TRAILING = re.compile(rf"(?P<rest>.*?),? \(?{WHEN}\)?", re.IGNORECASE)
LIST_MARK = rf"^(?:[-*•`]+ ?|\d+[.)] |(?:game|match|field) ?\w:|{WEEKDAY}:|final:)+"
TIME_OF_DAY = r"\b\d\d?(?::\d\d)? ?[ap]m\b:?"
HOW_IT_ENDED = r"(?<=\d) (?:in )?\(?(?:\d?ot|aet|final)\)?$| \((?:\d?ot|aet|final)\)"
DECORATION = re.compile(rf"{LIST_MARK}|{TIME_OF_DAY}|{HOW_IT_ENDED}|[.!*`]+$", re.IGNORECASE)
OVERTIME = re.compile(r"\d (?:in )?(?:\d?ot|aet)\b|\((?:\d?ot|aet)\)", re.IGNORECASE)
FORFEIT = re.compile(r",? (?:by |via )?\(?forfeit\)?$", re.IGNORECASE)
RESULT_FIRST = re.compile(r"^(?:[wltd]|won|lost|tied)(?= \d)", re.IGNORECASE)
VERBS = {"w": "won", "l": "lost", "t": "tied", "d": "tied"}


class When(NamedTuple):
    day: date | None = None
    week: int = 0


def read_scores(text: str, teams: Iterable[str], today: date, captain: str | None = None) -> list[Game]:
    """Each team is spelled as in `teams`, or else as first typed.

    A date or a week that leads a line goes for the games after it.
    """
    lines = [line for part in re.split(r"[\n;]", text) if (line := tidy(part))]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise Refusal(TOO_MANY)
    known = {team.casefold(): team for team in teams}
    games: list[Game] = []
    heading = When()
    for typed in lines:
        line, heading = _take_dates(LEADING, _undecorated(typed), today, heading)
        line, when = _take_dates(TRAILING, line, today, heading)
        on_this_line = _games_in(_as_captain(_undecorated(line), captain))
        overtime = len(on_this_line) == 1 and bool(OVERTIME.search(typed))
        games += [_game(each, known, when)._replace(overtime=overtime) for each in on_this_line]
    if not games:
        raise Refusal("Give me a score: `!league score Sharks 12 Jets 7`.")
    if len(games) > MOST_LINES:
        raise Refusal(TOO_MANY)
    spellings = dict(known)
    return [_respelled(game, spellings) for game in games]


def _undecorated(line: str) -> str:
    return DECORATION.sub("", line).strip()


def _game(text: str, known: Container[str], when: When) -> Game:
    text, forfeit = FORFEIT.subn("", text)
    reading = likeliest(text, known, forfeit=bool(forfeit))
    if forfeit and reading.result == 0.5:
        raise Refusal("A forfeit has a winner: `Sharks beat Jets by forfeit`.")
    scores = reading.scores if reading.scores and not forfeit else (math.nan, math.nan)
    return Game(reading.first, reading.second, *scores, reading.result, when.day, when.week, neutral=True)


def _respelled(game: Game, spellings: dict[str, str]) -> Game:
    home, away = (spellings.setdefault(team.casefold(), team) for team in game.teams)
    if home == away:
        raise Refusal(f"{home} can't play itself. Write `Sharks 12 Jets 7`.")
    return game._replace(home=home, away=away)


def _take_dates(pattern: re.Pattern[str], line: str, today: date, when: When) -> tuple[str, When]:
    """Take a date and a week off one end of the line, unless the score needs them, as in May 12 Jets 7."""
    while found := pattern.fullmatch(line):
        rest = found["rest"]
        if rest and not LEADING.fullmatch(rest) and not any(readings(rest, forfeit=True)):
            break
        line = rest
        when = when._replace(day=_day(found["day"], today)) if found["day"] else when._replace(week=int(found["week"]))
    return line, when


def _day(text: str, today: date) -> date:
    tomorrow, has_year = today + timedelta(1), re.search(r"\d{4}|/.*/", text)
    day = parse_day(text, today)
    if day and day > tomorrow and not has_year:  # it is then the last such day, and not the nearest
        day = parse_day(text, today - timedelta(182))
    if not day or day > tomorrow:
        raise Refusal(f"{quoted(text)} is no date that a game has been played on. Write it like {today}.")
    return day


def _as_captain(line: str, captain: str | None) -> str:
    """In one team's log, W 12-7 Jets and Us 12 Jets 7 are about that team."""
    if not captain:
        return line
    line = RESULT_FIRST.sub(lambda result: f"us {VERBS.get(result[0].lower(), result[0])}", line)
    return re.sub(r"(?<!\S)(?:us|we)(?= |$)", lambda _: captain, line, count=1, flags=re.IGNORECASE)


def _games_in(line: str) -> list[str]:
    """A comma parts two games if there is a whole score on each side of it."""
    parts = re.split(r", | and ", line) if line else []
    return parts if all(any(readings(part)) for part in parts) else [line]
