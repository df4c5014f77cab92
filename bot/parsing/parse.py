"""Text to a Query. Chat is skipped, but no number is ever dropped in silence."""

import re
from collections.abc import Collection, Sequence

from bot.parsing.grammar import KEYWORDS, amount, say, take_phrases
from bot.parsing.mentions import take_mentions
from bot.parsing.query import EVER, FIRST_YEAR, LAST_YEAR, Amount, Part, Query, Years
from bot.replies.wording import quoted
from core.errors import Refusal
from data.names import CHAT, Names, typed_words

MAX_WORDS = 60
NOISE = re.compile(r"<a?:\w+:\d+>|<[@#][!&]?\d+>|(?<=\d) (?=- \d|%)|(?<=\d -) (?=\d)")  # Discord's markup; 45 - 37

TEAM_SEASON: tuple[Part, ...] = ("season", "point", "record", "wins")
TOTALS: tuple[Part, ...] = ("scored", "allowed")


def parse(text: str, names: Sequence[Names], parts: Collection[Part], *, league_first: bool = False) -> Query:
    """Read a question for a command that can use those parts.

    `league_first` is for a name that a server gave to both a league and a team.
    """
    typed = typed_words(NOISE.sub("", text))
    if len(typed) > MAX_WORDS:
        raise Refusal(f"That's more than I can read: a question has up to {MAX_WORDS} words.")
    query = Query()
    for word in take_phrases(query, take_mentions(query, typed, names, KEYWORDS, league_first)):
        if word in CHAT or word in KEYWORDS:
            query.chat += 1
        elif word.isalpha():
            _place_word(query, word, names)
        elif re.search(r":|^l\d", word):
            raise Refusal("That team or league is no longer here.")
        elif any(map(str.isdigit, word)):
            raise Refusal(f"I can't tell what {quoted(word)} is.")
    if query.numbers:
        _place_numbers(query, parts)
    if query.record and isinstance(query.years, Years) and query.years.short and query.years.paired:
        _settle_pair(query, parts)
    if "all" in query.flags and "range" in parts and not query.years and not query.day:
        query.years = EVER
    for part, words in query.said.items():
        if part not in parts:
            raise Refusal(f"I don't know what to do with {quoted(words)} here.")
    return query


def _place_word(query: Query, word: str, names: Sequence[Names]) -> None:
    """Softball will do for Tuesday Softball, if no other league here has the word."""
    leagues = [each.league_words[word] for each in names if word in each.league_words]
    if len(leagues) == 1 and query.league in (None, *leagues):
        query.league = leagues[0]
    else:
        query.unknown.append(word)


def _place_numbers(query: Query, parts: Collection[Part]) -> None:
    """A bare number is a total, a year or a count of wins, by what else the question holds."""
    numbers, changes = query.numbers, [text for text in query.numbers if text[0] in "+-"]
    years = [text for text in numbers if text.isdigit() and FIRST_YEAR <= int(text) <= LAST_YEAR]
    others = [text for text in numbers if text not in years and text not in changes]
    if "scored" in parts:
        open_totals = [part for part in TOTALS if part not in query.said]
        if not query.teams and len(others) < len(open_totals) <= len(numbers):
            years, others = [], [text for text in numbers if text not in changes]  # 2010 1950 is an NBA month
        totals = changes + (others if len(others) == len(open_totals) else [])
        for part, text in zip(open_totals, totals, strict=False):
            say(query, part, text, **{part: Amount(amount(text), text in changes)})
            (changes if text in changes else others).remove(text)
    for text in years:
        say(query, "season", text, years=Years(int(text), int(text)))
    for text in others:
        _place_small_number(query, text, parts)
    if changes:
        raise Refusal(f"I don't know what to do with {quoted(changes[0])} here.")


def _place_small_number(query: Query, text: str, parts: Collection[Part]) -> None:
    value = amount(text)
    targeted = query.said.keys() & {"wins", "pct", "record"} or "playoffs" in query.flags
    if "number" in parts:
        say(query, "number", text, games=int(value))
    elif "pct" in parts and not targeted and len(text) == 3 and value >= 250:
        say(query, "pct", text, pct=value / 1000)
    elif "pct" in parts and not targeted:
        say(query, "wins", text, wins=value)
    elif len(text) == 2 and "season" not in query.said:
        say(query, "season", text, years=Years(int(value), int(value), short=True))
    elif "wins" in parts and query.teams and not targeted and value <= 125:
        say(query, "wins", text, wins=value)
    else:
        raise Refusal(f"I don't know what to do with {quoted(text)} here.")


def _settle_pair(query: Query, parts: Collection[Part]) -> None:
    """15-16 is a record beside totals, a season where no record is of use, and otherwise up to the league."""
    if query.scored or ("pct" in parts and not query.said.keys() & {"wins", "pct"}):
        query.years = None
    elif "record" not in parts or "pct" in parts:
        query.record, query.said["season"] = None, query.said.pop("record")
