"""Text to phrases, whatever the command. Every word becomes part of one."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.parsing import figures, seasons, stretches, tallies
from bot.parsing.dates import WEEKDAYS
from bot.parsing.famous_seasons import with_famous_season
from bot.parsing.famous_sides import spelled_out
from bot.parsing.grammar import NAME, Grammar
from bot.parsing.idioms import with_idioms
from bot.parsing.mentions import take_names
from bot.parsing.ordinals import IN_DIGITS
from bot.parsing.query import Phrase, Words
from bot.parsing.remarks import with_remarks
from bot.parsing.scenarios import take_scenario
from bot.parsing.senses import settled
from bot.parsing.tenures import with_tenure
from bot.parsing.values import Count, Mention
from bot.parsing.word_order import with_phrases_whole
from bot.replies.wording import quoted
from core.errors import Refusal
from data.names import Meaning, Names, fold, typed_words
from data.words import CHAT, LONGEST_PHRASE, PHRASES, SPELLINGS, TERMS, stem

MAX_WORDS = 60
WITH_A_WIN = "(?:with a win|if (?:we|they) win)"
WITH_A_LOSS = "(?:(?:with )?a loss|(?:if (?:we|they) )?lose)"
# Each shorthand with the words that it stands for, if any. No pattern may capture, because the number of the group
# that matched says which shorthand it was.
IN_FULL = {
    r"<a?:\w+:\d+>|<[@#][!&]?\d+>": "",  # Discord's markup
    r"(?<=\d) (?=- \d|%)|(?<=\d -) (?=\d)": "",  # a stray space, as in 45 - 37, or 55 %
    r"[$£€]\d+|\b\d+ (?:bucks|quid|dollars)(?= says?\b| that\b| on\b)": "",  # a stake
    r"(?<= )@(?= )": "at",
    r"\bw/o(?:ut)?\b": "without",
    r"\bplay-?\s?offs\b": "playoffs",
    r"\bplay-off\b": "playoff",
    r"(?:(?<=playoff)|(?<=playoffs)|(?<=title)) ?(?:%|percentage\b|pct\b)": " odds",
    rf"\b{WITH_A_WIN} (?:vs|versus|or|and) {WITH_A_LOSS}\b|\bwin or lose\b": "stakes",
    r"(?:(?<=win)|(?<=winning)|(?<=\bw)|(?<=\bxw)) ?%": " pct",
    r"(?:(?<=\d )|(?<=points )|(?<=runs )|(?<=goals ))a (?:game|night|match)\b": "per game",
    r"(?<=\d)\+(?!\d)": " plus",
    r"(?<=\bthe )w(?![-/\w]| l\b| column)|(?<!\d )\bw(?= teams?\b| standings)": "wnba",
    r"(?:(?<= to )|(?<= vs )|(?<= than ))last(?=\W*$)": "last season",
}
SHORTHAND = re.compile("|".join(f"({pattern})" for pattern in IN_FULL), re.IGNORECASE)
SERVER_KEY = re.compile(r"l\d", re.IGNORECASE)
DRAWN_OUT = re.compile(r"(.)\1{2,}")  # as in lmaooo
ARTICLES = frozenset({"the", "a", "an", "their", "its"})
IN_FIRST_OR_LAST = ("in first", "in last")
LONGEST_TITLE = 3  # words


class Scan(NamedTuple):
    phrases: tuple[Phrase, ...]
    maybe: Mention | None


@cache
def _grammar() -> Grammar:
    """Compiled when first needed, since a team and a year need none of it and the terminal should start fast."""
    return Grammar([*stretches.rules, *seasons.rules, *tallies.rules, *figures.rules])


def scan(text: str, names: Sequence[Names], *, league_first: bool = False) -> Scan:
    """`league_first` is for a name that a server gave to both a league and a team."""
    typed = typed_words(SHORTHAND.sub(_in_full, text))
    typed = [piece for word in typed for piece in _split_at_colons(word, names)]
    typed = spelled_out(typed, names)
    if len(typed) > MAX_WORDS:
        raise Refusal(f"That's more than I can read: a question has up to {MAX_WORDS} words.")
    named = take_names(typed, names, league_first=league_first)
    if lookup := _plain_lookup(named.words):
        return Scan(lookup, named.maybe)
    words = [SPELLINGS.get(word, word) if isinstance(word, str) else word for word in named.words]
    words = [word for word in words if not (isinstance(word, str) and word in ARTICLES)]
    words = with_famous_season(words)
    words = with_phrases_whole(words)
    words = take_scenario(words)
    phrases = list(_phrases(words, names))
    phrases = with_tenure(phrases)
    phrases = with_idioms(phrases)
    phrases = settled(phrases)
    phrases = with_remarks(phrases)
    return Scan(tuple(phrases), named.maybe)


def _plain_lookup(words: Words) -> tuple[Phrase, ...]:
    """Names and a year are the commonest question, and are spared the patterns. Anything else gives nothing."""
    others = [word for word in words if isinstance(word, str)]
    is_one_year = len(others) == 1 and len(others[0]) == 4 and others[0].isdecimal()
    if others and not is_one_year:
        return ()
    return tuple(Phrase("bare", word, word) if isinstance(word, str) else word for word in words)


def _in_full(shorthand: re.Match[str]) -> str:
    return list(IN_FULL.values())[(shorthand.lastindex or 0) - 1]


def _split_at_colons(word: str, names: Sequence[Names]) -> list[str]:
    """A word such as team:Yankees is two, but a team's handle such as mlb:NYY is one."""
    if ":" not in word:
        return [word]
    is_a_handle = any(fold(word) in each.meanings for each in names) or SERVER_KEY.match(word)
    return [word] if is_a_handle else word.split(":")


def _phrases(items: Words, names: Sequence[Names]) -> Iterator[Phrase]:
    """At each word, the longer of what a pattern and the table of fixed phrases can read."""
    words = [item if isinstance(item, str) else NAME for item in items]
    has_name = NAME in words
    at = 0
    while at < len(words):
        item = items[at]
        if isinstance(item, Phrase):
            yield item
            at += 1
            continue
        fixed, meaning = _fixed_phrase(words, at, names)
        if fixed in IN_FIRST_OR_LAST and _grammar().match(" ".join(words[at + 1 :])):
            fixed = ""  # nobody is "in last" in "in the last 10 years"
        if fixed.endswith(" last") and words[at + fixed.count(" ") + 1 :][:1] in (["season"], ["year"]):
            fixed = ""  # nor does anybody "finish last" in "where did they finish last season?"
        match = _grammar().match(" ".join(words[at:]))
        if match and len(match[0]) >= len(fixed):
            yield from _grammar().read(match)
            at += match[0].count(" ") + 1
        elif fixed:
            yield from (Phrase(part, value, fixed) for part, value in meaning)
            at += fixed.count(" ") + 1
        else:
            yield from _by_its_stem(_lone_word(item, names, has_name))
            at += 1


def _fixed_phrase(words: list[str], at: int, names: Sequence[Names]) -> tuple[str, list[tuple[str, str]]]:
    """The longest that starts here, with the parts that it fills. A league's title is one too."""
    for size in range(max(LONGEST_PHRASE.get(words[at], 0), LONGEST_TITLE), 0, -1):
        text = " ".join(words[at : at + size])
        if text in PHRASES:
            return text, PHRASES[text]
        for each in names:
            if text in each.titles:
                return text, [("ending", "champion"), ("sport", each.titles[text])]
    return "", []


def _by_its_stem(phrase: Phrase) -> list[Phrase]:
    """A strange word means what its stem does, and with "iest" asks for a list."""
    word = phrase.text
    known = stem(word) if phrase.part == "unknown" else None
    if known is None:
        return [phrase]
    meaning = PHRASES.get(known, [("chat", "")])
    if word.endswith("iest"):
        meaning = [*meaning, ("topic", "list")] if ("topic", "luck") in meaning else [("unknown", "")]
    return [Phrase(part, value, word) for part, value in meaning]


def _lone_word(word: str, names: Sequence[Names], beside_a_name: bool) -> Phrase:
    if word in TERMS:
        return Phrase("term", "", word)
    if word in WEEKDAYS and word.endswith(("day", "days")):
        return Phrase("schedule", "", word) if word.endswith("s") else Phrase("relative", word, word)
    if word in CHAT or DRAWN_OUT.sub(r"\1", word) in CHAT or not any(map(str.isalnum, word)):
        return Phrase("chat", "", word)
    if re.fullmatch(r"l\d{1,3}", word) and beside_a_name:
        return Phrase("last", Count(int(word[1:]), "game"), word.upper())
    if SERVER_KEY.match(word):
        raise Refusal("That team or league is no longer here.")
    if re.fullmatch(IN_DIGITS, word):
        return Phrase("term", "", word)
    if not word.isalpha():
        raise Refusal(f"I can't tell what {quoted(word)} is.")
    leagues = [each.league_words[word] for each in names if each.key and word in each.league_words]
    if len(leagues) == 1:  # Softball will do for Tuesday Softball, if no other league here has the word
        return Phrase("sport", Mention(word, Meaning(league=leagues[0])), word)
    return Phrase("unknown", "", word)
