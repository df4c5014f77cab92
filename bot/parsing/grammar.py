"""Patterns that read a few words of a question, and the pieces that they are made of."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.dates import DAY_OF_MONTH, MONTH
from bot.parsing.query import Phrase

NAME = "|"  # stands for a name in the text that the patterns read

SPELLED = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
    "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100,
}  # fmt: skip

# A pattern may use these by name. None of them captures.
PIECES = {
    "YEAR": r"(?:18[5-9]\d|19\d\d|20\d\d)",
    "COUNT": rf"(?:\d{{1,3}}|{'|'.join(SPELLED)})",
    "NUMBER": r"(?:\d{1,3}(?:,\d{3})+|\d{1,7})(?:\.\d{1,9})?",
    "POWER": r"(?:1?[1-9]|10)(?:\.\d{1,3})?",
    "MONTH": MONTH,
    "NTH": DAY_OF_MONTH,
    "UNITS": r"(?:runs?|points?|pts|goals?)",
    "MORE": r"(?:more|extra|fewer|less)",
    "LENGTH": r"(?:162|82|44|38|17)",  # the games in a full season of each league
    "SEASONS": r"(?:years?|seasons?|yrs?|szn)",
    "UNTIL": r"(?:to|through|thru|until|till)",
    "FOR": r"(?:scored?|scoring|scores|rs|pf|gf|ppg(?: scored(?= \d+ (?:ppg )?allowed))?"
    r"|averag(?:ing|e[sd]?)|put(?:s|ting)? up)",
    "AGAINST": r"(?:allow(?:ed|ing|s)?|against|conced(?:e[sd]?|ing)|(?:gave|gives?|given|giving) up|lets? in"
    r"|prevent(?:ed)?|ra|pa|ga|papg|opp ppg|opp)",
}

# Words that only the patterns know, and that are therefore no typos.
KEYWORDS = frozenset({
    *SPELLED, "century", "extra", "matchday", "onward", "onwards", "victories", "dead", "deadball", "integration",
    "merger", "averaging", "averages", "averaged", "concede", "conceding", "concedes", "putting", "papg", "loses",
    "sweep", "sweeps", "swept", "split", "twice", "drop", "drops", "defeat", "upset", "finishes", "flipped", "reverse",
    "reversed", "evenly", "drawn", "defeats",
})  # fmt: skip

# It is given the words matched and then the pattern's groups. So all of a reader's patterns have as many groups, and
# one with nothing to capture has an empty `()` in that place.
Reader = Callable[..., Iterable[Phrase]]


class Rule(NamedTuple):
    pattern: str
    read: Reader


def expand(pattern: str) -> str:
    return re.sub("[A-Z]{3,}", lambda name: PIECES[name[0]], pattern)


def count(text: str) -> int:
    return SPELLED.get(text) or int(text)


class Rules(list[Rule]):
    def reads(self, *patterns: str) -> Callable[[Reader], Reader]:
        def add(read: Reader) -> Reader:
            self.extend(Rule(expand(pattern), read) for pattern in patterns)
            return read

        return add


class Grammar:
    """Rules as one expression, in which an earlier rule wins. An empty group after each marks which one did."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = {f"rule{number}": rule for number, rule in enumerate(rules)}
        choices = "|".join(f"(?:{rule.pattern})(?P<{name}>)" for name, rule in self._rules.items())
        self._expression = re.compile(f"(?:{choices})(?= |$)")
        # A rule's own groups are those between its mark and the mark before.
        marks = [0, *self._expression.groupindex.values()]
        self._groups = {mark: range(before + 1, mark) for before, mark in pairwise(marks)}

    def match(self, text: str) -> re.Match[str] | None:
        return self._expression.match(text)

    def read(self, match: re.Match[str]) -> Iterable[Phrase]:
        name = str(match.lastgroup)
        mark = self._expression.groupindex[name]
        groups = [match[number] for number in self._groups[mark]]
        return self._rules[name].read(match[0], *groups)
