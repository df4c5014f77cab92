"""The seasons that go by a name of their own: "the Moneyball A's", "the Dolphins' perfect season"."""

from functools import cache
from typing import NamedTuple

from bot.parsing.query import Phrase, Words, dated_by
from bot.parsing.values import Mention, Years
from data import bundle
from data.words import CHAT, PHRASES

NOUNS = ("season", "seasons", "year", "years", "era", "days", "team", "teams")
LEAD_INS = ("in", "during", "of")
# Beside any of these, the name doesn't say which seasons are meant: "since the treble", "have they ever gone winless?"
ELSEWHEN = frozenset({
    "since", "before", "after", "pre", "post", "until", "without", "ever", "will", "can", "go", "if", "vs", "v",
    "versus", "against", "than", "this", "last", "next", "now", "is", "are", "still", "trust",
})  # fmt: skip


class Famous(NamedTuple):
    name: list[str]
    league: str
    franchise: str  # none, where the whole league's season has the name
    years: Years

    def fits(self, mention: Mention) -> bool:
        if self.franchise and mention.meaning.teams:
            return (self.league, self.franchise) in mention.meaning.teams
        return self.league in mention.meaning.leagues


@cache
def _by_first_word() -> dict[str, list[Famous]]:
    famous: dict[str, list[Famous]] = {}
    for row in bundle.table("famous_seasons"):
        league, _, franchise = row["team"].partition(":")
        years = Years(int(row["first"]), int(row["last"]))
        for name in map(str.split, row["names"].split("|")):
            famous.setdefault(name[0], []).append(Famous(name, league, franchise, years))
    return famous


def with_famous_season(words: Words) -> Words:
    """Only where its team or its league is named. Beside its own year, the name adds nothing."""
    texts = [word if isinstance(word, str) else word.text.lower() for word in words]
    for start, text in enumerate(texts):
        for famous in _by_first_word().get(text, ()):
            end = start + len(famous.name)
            if texts[start:end] == famous.name and (read := _read(famous, words[:start], words[end:])):
                return read
    return words


def _read(famous: Famous, before: Words, after: Words) -> Words | None:
    has_a_noun = bool(after) and after[0] in NOUNS
    before = before[:-1] if before and before[-1] in LEAD_INS else before
    after = after[1:] if has_a_noun else after
    rest = [word for word in (*before, *after) if isinstance(word, str)]
    names = [word for word in (*before, *after) if isinstance(word, Phrase) and isinstance(word.value, Mention)]
    has_its_team = any(name.part == "team" for name in names) or not famous.franchise
    if not (names and has_its_team and all(famous.fits(name.value) for name in names)):
        return None
    if dates := [word for word in rest if _may_be_a_year(word)]:
        is_its_own = all(date in _ways_to_write(famous.years) for date in dates)
        return [*before, Phrase("sport", famous.league, ""), *after] if is_its_own else None
    text = " ".join(famous.name)
    is_a_plain_word = text in CHAT or text in PHRASES
    is_used_as_a_name = has_a_noun or _starts_with_a_team(after)
    is_in_doubt = not ELSEWHEN.isdisjoint(rest) or (is_a_plain_word and not is_used_as_a_name)
    return None if is_in_doubt else [*before, *dated_by(famous.years, famous.league), *after]


def _starts_with_a_team(words: Words) -> bool:
    return bool(words) and isinstance(words[0], Phrase) and words[0].part == "team"


def _may_be_a_year(word: str) -> bool:
    return word.lstrip("'")[:2].isdecimal()


def _ways_to_write(years: Years) -> set[str]:
    """Any one of its seasons."""
    each = range(years.first, years.last + 1)
    return {*map(str, each), *(f"{year - 1}-{year % 100:02}" for year in each)}


def starts_a_famous_name(word: str) -> bool:
    return word in _by_first_word()
