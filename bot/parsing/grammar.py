"""Patterns that read a few words of a question, and the pieces that they are made of."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.parsing.dates import DAY_OF_MONTH, MONTH
from bot.parsing.query import Phrase

SPELLED = {
    **dict(zip(("one", "two", "three", "four", "five", "six", "seven", "eight"), range(1, 9), strict=True)),
    **dict(zip(("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen"), range(9, 16), strict=True)),
    **dict(zip(("twenty", "thirty", "forty", "fifty", "sixty", "seventy"), range(20, 80, 10), strict=True)),
    "eighty": 80,
    "ninety": 90,
    "hundred": 100,
}

# A pattern may use these by name. None of them captures.
PIECES = {
    "YEAR": r"(?:18[5-9]\d|19\d\d|20\d\d)",
    "COUNT": rf"(?:\d{{1,3}}|{'|'.join(SPELLED)})",
    "NUMBER": r"(?:\d{1,3}(?:,\d{3})+|\d{1,7})(?:\.\d{1,9})?",
    "MONTH": MONTH,
    "NTH": DAY_OF_MONTH,
    "UNITS": r"(?:runs?|points?|pts|goals?)",
    "MORE": r"(?:more|extra|fewer|less)",
    "SEASONS": r"(?:years?|seasons?|yrs?|szn)",
    "UNTIL": r"(?:to|through|thru|until|till)",
    "FOR": r"(?:scored?|scoring|scores|rs|pf)",
    "AGAINST": r"(?:allow(?:ed|ing|s)?|against|conceded?|(?:gave|gives?|given|giving) up|prevent(?:ed)?|ra|pa)",
}

# Words that only the patterns know, and that are therefore no typos.
KEYWORDS = frozenset({*SPELLED, "century", "extra", "matchday", "onward", "onwards", "victories", "concede"})

# It is given the words matched and then the pattern's groups.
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
        self._groups = {name: len(re.findall(r"\((?!\?)", rule.pattern)) for name, rule in self._rules.items()}
        choices = "|".join(f"(?:{rule.pattern})(?P<{name}>)" for name, rule in self._rules.items())
        self._expression = re.compile(f"(?:{choices})(?= |$)")

    def match(self, text: str, start: int) -> re.Match[str] | None:
        return self._expression.match(text, start)

    def read(self, match: re.Match[str]) -> Iterable[Phrase]:
        name = str(match.lastgroup)
        mark = self._expression.groupindex[name]
        groups = [match[number] for number in range(mark - self._groups[name], mark)]
        return self._rules[name].read(match[0], *groups)
