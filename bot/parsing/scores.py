"""Scores as a scorekeeper types them, a game to a line."""

import math
import re
from collections.abc import Container, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from bot.parsing.dates import DAY_OF_MONTH, MONTH, WEEKDAY
from bot.replies.wording import quoted
from core.errors import Refusal
from core.games import Game
from core.server_league.limits import MAX_NAME, MAX_SCORE
from data.spreadsheets.cells import parse_day, tidy

MOST_LINES = 100
LONGEST_LINE = 200

SCORE = r"-?\d{1,9}(?:\.\d{1,4}|,\d\d?)?"
PAIR = rf"({SCORE}) ?[-–:] ?({SCORE})"
VERB = r"beats?|def\.?|defeated|over|won(?: against| vs\.?)?|(?:lost|fell)(?: to)?|tied|drew(?: with)?"
MET = r"vs?\.?|versus|against|at|to|with|@|-"
DAY = (
    rf"\d{{4}}-\d\d?-\d\d?|\d\d?/\d\d?(?:/\d\d\d?\d?)?|\d\d?[.-]\d\d?[.-]\d{{4}}|today|tonight|yesterday"
    rf"|(?:{MONTH}\.? {DAY_OF_MONTH}|{DAY_OF_MONTH} {MONTH})(?:,? \d{{4}})?"
)
WHEN = rf"(?:on )?(?:(?:week|wk|round) ?(?P<week>\d{{1,3}})|(?:{WEEKDAY},? )?(?P<day>{DAY}))"
LEADING = re.compile(rf"{WHEN}(?:[,:]? |[,:]?$)(?P<rest>.*)", re.IGNORECASE)
TRAILING = re.compile(rf"(?P<rest>.*?),? \(?{WHEN}\)?", re.IGNORECASE)
DECORATION = re.compile(
    rf"^(?:[-*•`]+ ?|\d+[.)] |(?:game|match|field) ?\w:|{WEEKDAY}:|final:)+|\b\d\d?(?::\d\d)? ?[ap]m\b:?"
    r"|(?<=\d) (?:in )?\(?(?:\d?ot|aet|final)\)?$| \((?:\d?ot|aet|final)\)|[.!*`]+$",
    re.IGNORECASE,
)
FORFEIT = re.compile(r",? (?:by |via )?\(?forfeit\)?$", re.IGNORECASE)

When = tuple[date | None, int]


class Reading(NamedTuple):
    first: str
    second: str
    scores: tuple[float, float] | None  # None if the second team forfeited
    marked: bool = False  # a comma or a word says where one team ends
    verb: str = ""


def read_scores(text: str, known: Container[str], today: date, captain: str | None = None) -> list[Game]:
    """`known` holds the league's teams, casefolded. A date or week that leads a line goes for the games after it."""
    lines = [line for part in re.split(r"[\n;]", text) if (line := tidy(part))]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise Refusal(f"I take up to {MOST_LINES} scores at once, each on a line of up to {LONGEST_LINE} characters.")
    games: list[Game] = []
    heading: When = None, 0
    for line in lines:
        line, heading = _dated(LEADING, DECORATION.sub("", line).strip(), today, heading)
        line, (day, week) = _dated(TRAILING, line, today, heading)
        for typed in _games_in(_as_captain(DECORATION.sub("", line).strip(), captain)):
            first, second, scores, *_ = _likeliest(FORFEIT.sub("", typed), known, forfeit=bool(FORFEIT.search(typed)))
            result = 1.0 if not scores or scores[0] > scores[1] else 0.5 if scores[0] == scores[1] else 0.0
            ours, theirs = scores if scores and not FORFEIT.search(typed) else (math.nan, math.nan)
            if math.isnan(ours) and result == 0.5:
                raise Refusal("A forfeit has a winner: `Sharks beat Jets by forfeit`.")
            games.append(Game(first, second, ours, theirs, result, day, week, neutral=True))
    if not games:
        raise Refusal("Give me a score: `!league score Sharks 12 Jets 7`.")
    return games


def _dated(pattern: re.Pattern[str], line: str, today: date, when: When) -> tuple[str, When]:
    """Take a date and a week off one end of the line, unless they are needed for the score: May 12 Jets 7."""
    while (found := pattern.fullmatch(line)) and (
        not found["rest"] or LEADING.fullmatch(found["rest"]) or any(_readings(found["rest"], forfeit=True))
    ):
        line, when = (
            found["rest"],
            (_day(found["day"], today) if found["day"] else when[0], int(found["week"] or when[1])),
        )
    return line, when


def _day(text: str, today: date) -> date:
    day = parse_day(text, today)
    if day and day > today + timedelta(1) and not re.search(r"\d{4}|/.*/", text):  # with no year, it is the last such
        day = parse_day(text, today - timedelta(182))
    if not day or day > today + timedelta(1):
        raise Refusal(f"{quoted(text)} is no date that a game has been played on. Write it like {today}.")
    return day


def _as_captain(line: str, captain: str | None) -> str:
    """In one team's log, W 12-7 Jets and Us 12 Jets 7 are about that team."""
    if not captain:
        return line
    verbs = {"w": "won", "l": "lost", "t": "tied", "d": "tied"}
    line = re.sub(
        r"(?i)^(?:([wltd])|won|lost|tied)(?= \d)", lambda it: f"us {verbs.get((it[1] or '').lower(), it[0])}", line
    )
    return re.sub(r"(?i)(?<!\S)(?:us|we)(?= |$)", lambda _: captain, line, count=1)


def _games_in(line: str) -> list[str]:
    """A comma parts two games if there is a whole score on each side of it."""
    parts = re.split(r", | and ", line) if line else []
    return parts if all(any(_readings(part)) for part in parts) else [line]


def _readings(line: str, *, forfeit: bool = False) -> Iterator[Reading]:
    def scores(*texts: str) -> tuple[float, float]:
        return float(texts[0].replace(",", ".")), float(texts[1].replace(",", "."))

    def match(pattern: str, text: str = line) -> re.Match[str] | None:
        return re.fullmatch(pattern, text, re.IGNORECASE)

    def told(first: str, verb: str | None, second: str, *pair: str) -> Reading:
        """Beside a verb, 12-7 is the winner's score first, whichever team that was."""
        low, high = sorted(ours := scores(*pair))
        return Reading(first, second, {1: (high, low), -1: (low, high)}.get(_sense(verb or ""), ours), True, verb or "")

    if found := match(r"(.+) forfeit(?:ed|s)? (?:to|against|vs?\.?) (.+)"):
        yield Reading(found[2], found[1], None)
    elif found := match(rf"(.+?) ({VERB}) {PAIR} (?:(?:{MET}|over) )?(.+)"):
        yield told(found[1], found[2], found[5], found[3], found[4])
        return
    elif found := match(rf"(.+?) ({VERB}) (.+?)[,:]? {PAIR}") or match(rf"(.+) ()(?:{MET}) (.+?)[,:]? {PAIR}"):
        yield told(found[1], found[2], found[3], found[4], found[5])
    elif forfeit and (found := match(rf"(.+?) ({VERB}) (.*\D)")) and (sense := _sense(found[2])):
        yield Reading(found[2 - sense], found[2 + sense], None)
    for middle in re.finditer(rf"(?<= ){PAIR} ", line):
        for link, second in _after_link(line[middle.end() :], MET):
            yield Reading(line[: middle.start() - 1], second, scores(*middle.groups()), True, link)
    for middle in re.finditer(rf":? ({SCORE})(,?)(?= )", line):
        if end := match(rf" (.+?):? ({SCORE})", line[middle.end() :]):
            for link, second in _after_link(end[1], f"{VERB}|{MET}"):
                yield Reading(line[: middle.start()], second, scores(middle[1], end[2]), bool(middle[2] or link), link)


def _after_link(text: str, links: str) -> Iterator[tuple[str, str]]:
    """The second team's name, with and without a word that may join it to the first. Over Easy is all name."""
    if found := re.fullmatch(rf"({links}|V[Ss]?\.?) (.+)", text):
        yield found[1], found[2]
    yield "", text


def _sense(verb: str) -> int:
    """1 if the verb says that the first team won, -1 that it lost, and otherwise 0."""
    return bool(re.match("(?i)beat|def|over|won", verb)) - bool(re.match("(?i)lost|fell", verb))


def _likeliest(line: str, known: Container[str], *, forfeit: bool) -> Reading:
    def merit(reading: Reading) -> tuple[int, ...]:
        names = reading.first.casefold(), reading.second.casefold()
        no_scores = not any(re.search(r"\d[.,]\d", name) or not re.search(r"[^\d\s.,:-]", name) for name in names)
        alike = names[0].split()[0] == names[1].split()[0]  # Team 1 and Team 2
        return sum(name in known for name in names), reading.marked, no_scores, alike, bool(reading.verb)

    found = (each for each in _readings(line, forfeit=forfeit) if each.first.strip() and each.second.strip())
    readings = sorted(found, key=merit, reverse=True)
    if not readings:
        raise Refusal(f"I can't read {quoted(line)} as a score. Write `Sharks 12 Jets 7` or `Sharks 12-7 Jets`.")
    best = readings[0]
    if len(readings) > 1 and merit(readings[1]) == merit(best):
        raise Refusal(f"{quoted(line)} can be read in two ways. Put a comma after the first score: `Team 2 9, Jets 7`.")
    if max(len(best.first), len(best.second)) > MAX_NAME:
        raise Refusal(f"A team's name has up to {MAX_NAME} characters.")
    if best.scores and not all(0 <= score <= MAX_SCORE for score in best.scores):
        raise Refusal(f"A score is from 0 to {MAX_SCORE:,}, and {quoted(line)} has one that isn't.")
    if best.scores and re.fullmatch(VERB, best.verb, re.IGNORECASE):
        ours, theirs = best.scores
        if _sense(best.verb) != (ours > theirs) - (ours < theirs):
            raise Refusal(f"In {quoted(line)} the words and the score disagree. Write `Sharks 12 Jets 7`.")
    return best
