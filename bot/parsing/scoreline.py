"""One game as somebody typed it: every way to read the line, and the likeliest of them."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from bot.replies.wording import quoted
from core.errors import Refusal
from core.server_league.limits import MAX_NAME, MAX_SCORE

SCORE = r"-?\d{1,9}(?:\.\d{1,4}|,\d\d?)?"
PAIR = rf"(?P<left>{SCORE}) ?[-–:] ?(?P<right>{SCORE})"
WON = r"beats?|def\.?|defeated|over|won(?: against| vs\.?)?"
LOST = r"(?:lost|fell)(?: to)?"
VERB = rf"{WON}|{LOST}|tied|drew(?: with)?"
MET = r"vs?\.?|versus|against|at|to|with|@|-"

FORFEITED_TO = re.compile(r"(?P<loser>.+) forfeit(?:ed|s)? (?:to|against|vs?\.?) (?P<winner>.+)", re.IGNORECASE)
VERB_THEN_PAIR = re.compile(
    rf"(?P<first>.+?) (?P<verb>{VERB}) {PAIR} (?:(?:{MET}|over) )?(?P<second>.+)", re.IGNORECASE
)
VERB_THEN_TEAM = re.compile(rf"(?P<first>.+?) (?P<verb>{VERB}) (?P<second>.+?)[,:]? {PAIR}", re.IGNORECASE)
TEAMS_THEN_PAIR = re.compile(rf"(?P<first>.+) (?P<verb>)(?:{MET}) (?P<second>.+?)[,:]? {PAIR}", re.IGNORECASE)
VERB_ALONE = re.compile(rf"(?P<first>.+?) (?P<verb>{WON}|{LOST}) (?P<second>.*\D)", re.IGNORECASE)


class Reading(NamedTuple):
    first: str
    second: str
    scores: tuple[float, float] | None  # None if the second team forfeited
    marked: bool = False  # a comma or a word says where one team ends
    verb: str = ""

    @property
    def result(self) -> float:
        """The first team's share of the win."""
        if self.scores is None:
            return 1.0
        ours, theirs = self.scores
        return 1.0 if ours > theirs else 0.5 if ours == theirs else 0.0


def readings(line: str, *, forfeit: bool = False) -> Iterator[Reading]:
    """With `forfeit`, a verb needs no score beside it."""
    if found := FORFEITED_TO.fullmatch(line):
        yield Reading(found["winner"], found["loser"], None)
    elif found := VERB_THEN_PAIR.fullmatch(line):
        yield _told_with_verb(found)
        return
    elif found := VERB_THEN_TEAM.fullmatch(line) or TEAMS_THEN_PAIR.fullmatch(line):
        yield _told_with_verb(found)
    elif forfeit and (found := VERB_ALONE.fullmatch(line)):
        first, second = found["first"], found["second"]
        yield Reading(first, second, None) if _claimed_result(found["verb"]) else Reading(second, first, None)
    yield from _with_pair_between(line)
    yield from _with_score_after_each(line)


def _told_with_verb(found: re.Match[str]) -> Reading:
    """Beside a verb, the winner has the higher score whichever way round the pair is written."""
    scores = _scores(found["left"], found["right"])
    claimed = _claimed_result(found["verb"])
    if claimed == 1:
        scores = max(scores), min(scores)
    elif claimed == 0:
        scores = min(scores), max(scores)
    return Reading(found["first"], found["second"], scores, marked=True, verb=found["verb"])


def _with_pair_between(line: str) -> Iterator[Reading]:
    """Sharks 12-7 Jets."""
    for pair in re.finditer(rf"(?<= ){PAIR} ", line):
        first, scores = line[: pair.start() - 1], _scores(pair["left"], pair["right"])
        for link, second in _after_link(line[pair.end() :], MET):
            yield Reading(first, second, scores, marked=True, verb=link)


def _with_score_after_each(line: str) -> Iterator[Reading]:
    """Sharks 12 Jets 7."""
    for middle in re.finditer(rf":? (?P<score>{SCORE})(?P<comma>,?)(?= )", line):
        if end := re.fullmatch(rf" (?P<team>.+?):? (?P<score>{SCORE})", line[middle.end() :]):
            first, scores = line[: middle.start()], _scores(middle["score"], end["score"])
            for link, second in _after_link(end["team"], f"{VERB}|{MET}"):
                yield Reading(first, second, scores, marked=bool(middle["comma"] or link), verb=link)


def _after_link(text: str, links: str) -> Iterator[tuple[str, str]]:
    """The second team's name, with and without a word that may join it to the first.

    Only a word in lower case can be a link, so that Over Easy is all name.
    """
    if found := re.fullmatch(rf"(?P<link>{links}|V[Ss]?\.?) (?P<team>.+)", text):
        yield found["link"], found["team"]
    yield "", text


def _scores(ours: str, theirs: str) -> tuple[float, float]:
    return float(ours.replace(",", ".")), float(theirs.replace(",", "."))


def _claimed_result(verb: str) -> float | None:
    """The first team's share of the win, if the word claims one."""
    claims = (WON, 1.0), (LOST, 0.0), (VERB, 0.5)
    return next((result for pattern, result in claims if re.fullmatch(pattern, verb, re.IGNORECASE)), None)


def likeliest(line: str, known: Container[str], *, forfeit: bool) -> Reading:
    """`known` holds the league's teams, casefolded."""

    def merit(reading: Reading) -> tuple[int, ...]:
        names = reading.first.casefold(), reading.second.casefold()
        known_teams = sum(name in known for name in names)
        name_like = all(re.search(r"[^\d\s.,:-]", name) and not re.search(r"\d[.,]\d", name) for name in names)
        same_first_word = names[0].split()[0] == names[1].split()[0]  # as with Team 1 and Team 2
        return known_teams, reading.marked, name_like, same_first_word, bool(reading.verb)

    possible = (each for each in readings(line, forfeit=forfeit) if each.first.strip() and each.second.strip())
    ranked = sorted(possible, key=merit, reverse=True)
    if not ranked:
        raise Refusal(f"I can't read {quoted(line)} as a score. Write `Sharks 12 Jets 7` or `Sharks 12-7 Jets`.")
    if len(ranked) > 1 and merit(ranked[0]) == merit(ranked[1]):
        raise Refusal(f"{quoted(line)} can be read in two ways. Put a comma after the first score: `Team 2 9, Jets 7`.")
    _check(ranked[0], line)
    return ranked[0]


def _check(reading: Reading, line: str) -> None:
    if max(len(reading.first), len(reading.second)) > MAX_NAME:
        raise Refusal(f"A team's name has up to {MAX_NAME} characters.")
    if not all(0 <= score <= MAX_SCORE for score in reading.scores or ()):
        raise Refusal(f"A score is from 0 to {MAX_SCORE:,}, and {quoted(line)} has one that isn't.")
    if _claimed_result(reading.verb) not in (None, reading.result):
        raise Refusal(f"In {quoted(line)} the words and the score disagree. Write `Sharks 12 Jets 7`.")
