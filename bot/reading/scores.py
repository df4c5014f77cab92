"""Scores as a scorekeeper types them, a game to a line."""

import math
import re
from collections.abc import Container, Iterator
from datetime import date
from typing import NamedTuple

from bot.reading.grammar import PARTS
from bot.wording import quoted
from core.errors import Refusal
from core.games import Game
from core.ledger import MAX_NAME, MAX_SCORE
from data.files.cells import parse_day, tidy

MOST_LINES = 100
LONGEST_LINE = 200

SCORE = r"-?\d{1,9}(?:\.\d{1,4}|,\d\d?)?"
PAIR = rf"({SCORE}) ?[-–:] ?({SCORE})"
WON, LOST = r"beats?|def\.?|defeated|over|won against", r"lost to|fell to"
MET = r"vs?\.?|versus|at|@|-|tied|drew(?: with)?"
DAY = (
    rf"\d{{4}}-\d\d?-\d\d?|\d\d?/\d\d?(?:/\d\d\d?\d?)?|\d\d?[.-]\d\d?[.-]\d{{4}}|today|tonight|yesterday"
    rf"|(?:{PARTS['MONTH']}\.? {PARTS['NTH']}|{PARTS['NTH']} {PARTS['MONTH']})(?:,? \d{{4}})?"
)
WHEN = rf"(?:on )?(?:(?:week|wk|round) ?(?P<week>\d{{1,3}})|(?:(?:mon|tue|wed|thu|fri|sat|sun)\w*,? )?(?P<day>{DAY}))"
AT_AN_END = (
    re.compile(rf"{WHEN}(?:[,:]? |[,:]?$)(?P<rest>.*)", re.IGNORECASE),
    re.compile(rf"(?P<rest>.*?),? \(?{WHEN}\)?", re.IGNORECASE),
)


class Reading(NamedTuple):
    first: str
    second: str
    scores: tuple[float, float] | None  # None if the second team forfeited
    marked: bool = False  # a comma or a word says where one team ends


def read_scores(text: str, known: Container[str], today: date) -> list[Game]:
    """`known` holds the league's teams, casefolded. A date or week on a line of its own goes for the lines below."""
    lines = [line for part in re.split(r"[\n;]", text) if (line := tidy(part).strip("`*• "))]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise Refusal(f"I take up to {MOST_LINES} scores at once, each on a line of up to {LONGEST_LINE} characters.")
    games: list[Game] = []
    heading: tuple[date | None, int] = None, 0
    for line in lines:
        rest, (day, week) = _dated(line, today, heading)
        if not rest:
            heading = day, week
            continue
        first, second, scores, _ = _likeliest(rest, known)
        ours, theirs = scores or (math.nan, math.nan)
        result = 1.0 if not scores or ours > theirs else 0.5 if ours == theirs else 0.0
        games.append(Game(first, second, ours, theirs, result, day, week, neutral=True))
    if not games:
        raise Refusal("Give me a score: `!league score Sharks 12 Jets 7`.")
    return games


def _dated(line: str, today: date, when: tuple[date | None, int]) -> tuple[str, tuple[date | None, int]]:
    """Take dates and weeks off the line's ends, unless they are needed for the score: May 12 Jets 7."""
    for pattern in AT_AN_END * 2:
        if (found := pattern.fullmatch(line)) and (not found["rest"] or _sound(found["rest"])):
            day = found["day"] and parse_day(found["day"], today)
            if found["day"] and not day:
                raise Refusal(f"I can't read {quoted(found['day'])} as a date. Write it like {today}.")
            line, when = found["rest"], (day or when[0], int(found["week"] or when[1]))
    return line, when


def _sound(rest: str) -> bool:
    return any(_readings(rest)) or bool(re.fullmatch(WHEN, rest, re.IGNORECASE))


def _readings(line: str) -> Iterator[Reading]:
    def scores(*texts: str) -> tuple[float, float]:
        return float(texts[0].replace(",", ".")), float(texts[1].replace(",", "."))

    def match(pattern: str, text: str = line) -> re.Match[str] | None:
        return re.fullmatch(pattern, text, re.IGNORECASE)

    if found := match(rf"(.+) (?:{WON}) (.+?),? (?:by |via )?\(?forfeit\)?"):
        yield Reading(found[1], found[2], None)
    elif found := match(r"(.+) forfeit(?:ed|s)? (?:to|against|vs?\.?) (.+)"):
        yield Reading(found[2], found[1], None)
    elif found := match(rf"(.+) (?:({WON})|({LOST})|{MET}) (.+?)[,:]? {PAIR}"):
        ours, theirs = scores(found[5], found[6])
        if (found[2] and ours < theirs) or (found[3] and ours > theirs):
            ours, theirs = theirs, ours
        yield Reading(found[1], found[4], (ours, theirs), marked=True)
    for middle in re.finditer(rf"(?<= ){PAIR}(?= )", line):
        yield Reading(line[: middle.start() - 1], line[middle.end() + 1 :], scores(*middle.groups()), marked=True)
    for middle in re.finditer(rf":? ({SCORE})(,(?= )| (?:{WON}|{LOST}|{MET}|to)(?= )|(?= ))", line, re.IGNORECASE):
        if end := match(rf" (.+?):? ({SCORE})", line[middle.end() :]):
            yield Reading(line[: middle.start()], end[1], scores(middle[1], end[2]), marked=bool(middle[2]))


def _likeliest(line: str, known: Container[str]) -> Reading:
    def merit(reading: Reading) -> tuple[int, ...]:
        names = reading.first.casefold(), reading.second.casefold()
        no_scores = not any(re.search(r"\d[.,]\d", name) or not re.search(r"[^\d\s.,:-]", name) for name in names)
        alike = names[0].split()[0] == names[1].split()[0]  # Team 1 and Team 2
        return sum(name in known for name in names), reading.marked, no_scores, alike

    readings = sorted((each for each in _readings(line) if each.first and each.second), key=merit, reverse=True)
    if not readings:
        raise Refusal(f"I can't read {quoted(line)} as a score. Write `Sharks 12 Jets 7` or `Sharks 12-7 Jets`.")
    best = readings[0]
    if len(readings) > 1 and merit(readings[1]) == merit(best):
        raise Refusal(f"{quoted(line)} can be read in two ways. Put a comma after the first score: `Team 2 9, Jets 7`.")
    if max(len(best.first), len(best.second)) > MAX_NAME:
        raise Refusal(f"A team's name has up to {MAX_NAME} characters.")
    if best.scores and not all(0 <= score <= MAX_SCORE for score in best.scores):
        raise Refusal(f"A score is from 0 to {MAX_SCORE:,}, and {quoted(line)} has one that isn't.")
    return best
