"""The seasons that go by a coach's or a star's name: "under Tomlin", "the Mahomes era", "Brady's Patriots"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.query import SEASONS, Phrase, says
from bot.parsing.values import EVER, Years
from data import bundle

# In these, NAME stands for the name and TEAM for a team's.
DURING = re.compile(r"(?:under|with|w) NAME\b|(?:(?:in|during|of) )?NAME (?:era|years|days)\b")
FIRST_SEASON = re.compile(r"(?:(?:in|during) )?NAME (?:rookie|first|debut)_(?:year|season)\b")
LAST_SEASON = re.compile(r"(?:(?:in|during) )?NAME (?:last|final)_(?:year|season)\b")
BEFORE_THE_TEAM = re.compile(r"NAME(?= (?:(?:best|worst|luckiest|unluckiest) )?TEAM)")
SINCE_ARRIVING = re.compile(
    r"since (?:(?:they|we) )?(?:drafted|drafting|got|getting|signed|signing|hired|hiring) NAME"
    r"|since NAME (?:(?:was|got) (?:drafted|hired|there|here)|took over|took charge|arrived|came|joined)\b"
)
SINCE = re.compile(r"since NAME$")
SINCE_LEAVING = re.compile(
    r"(?:since|after) NAME (?:left|retired)\b|(?:after|post) NAME(?: era\b)?(?! (?:was|got|came|arrived|joined|took))"
)
VERBS = frozenset(
    {"hired", "hiring", "drafting", "arrived", "joined", "retired", "charge"}
)  # which no other question has

# Beside any of these, the name alone doesn't say which seasons are meant.
OTHER_PARTS = frozenset({"years", "pair", "label", "bare", "record", "era", "described"})
OTHER_PARTS |= {"players", "absence", "condition", "versus", "when", "odds"}
OTHER_WORDS = frozenset({"since", "before", "after", "pre", "post", "until", "last", "first", "final"})
LAST_KNOWN = 2025  # a tenure that ends then or later may still be running
LAST_OF_SEVERAL = ("last season", "last year", "final season", "final year")
OTHER_TOPICS = ("now", "future")
OF_TODAY = ("is", "are", "does", "stats")  # as in "are LeBron's Lakers good?"


class Tenure(NamedTuple):
    names: frozenset[str]
    league: str
    franchise: str
    arrived: int  # which may be before they were in charge, or a regular
    years: Years

    def is_called(self, word: str) -> bool:
        return word in self.names or word.removesuffix("s") in self.names


@cache
def _tenures() -> list[Tenure]:
    tenures = []
    for row in bundle.table("tenures"):
        league, franchise = row["team"].split(":")
        years = Years(int(row["first"]), int(row["last"]))
        tenures.append(
            Tenure(frozenset(row["names"].split()), league, franchise, int(row["arrived"] or years.first), years)
        )
    return tenures


def with_tenure(phrases: list[Phrase]) -> list[Phrase]:
    """Only where the team is named, and nothing else says when."""
    strange = [phrase for phrase in phrases if phrase.part == "unknown"]
    fitting = list(_fitting(phrases, strange)) if strange else []
    if len(fitting) != 1:
        return phrases
    [tenure] = fitting
    name = [phrase for phrase in strange if tenure.is_called(phrase.text)]
    if _is_beside_another_name(phrases, name):
        return phrases
    said = [phrase for phrase in phrases if phrase not in name[1:]]
    text = " ".join(_as_one_word(phrase, name[0]) for phrase in said)
    readings = {
        SINCE_ARRIVING: Years(tenure.arrived, EVER.last),
        DURING: tenure.years,
        FIRST_SEASON: Years(tenure.arrived, tenure.arrived),
    }
    if tenure.years.last < LAST_KNOWN or says(said, "left", "retired"):
        readings = {SINCE_LEAVING: Years(tenure.years.last + 1, EVER.last), **readings}
    else:  # of somebody who is still there, "since Burrow" is since he came
        readings[SINCE] = Years(tenure.arrived, EVER.last)
    if says(phrases, *LAST_OF_SEVERAL) and name[-1].text not in tenure.names:  # "Brady's last season"
        readings[LAST_SEASON] = Years(tenure.years.last, tenure.years.last)
    if not says(said, *OF_TODAY):
        readings[BEFORE_THE_TEAM] = tenure.years
    for pattern, years in readings.items():
        if found := pattern.search(text):
            earlier = said[: text.count(" ", 0, found.start())]
            later = said[text.count(" ", 0, found.end()) + 1 :]
            if not any(map(_says_when, (*earlier, *later))):
                return [*earlier, *_as_typed(years, tenure.league), *later]
    is_dated = any(phrase.part in SEASONS for phrase in phrases)
    # Beside a year, the name still tells the league: Gretzky's 1984 Oilers are Edmonton.
    return [*phrases, Phrase("sport", tenure.league, "")] if is_dated else phrases


def _says_when(phrase: Phrase) -> bool:
    return phrase.part in OTHER_PARTS or phrase.text in OTHER_WORDS or phrase.value in OTHER_TOPICS


def _fitting(phrases: Sequence[Phrase], strange: Sequence[Phrase]) -> Iterator[Tenure]:
    teams = [each.value.meaning.teams for each in phrases if each.part == "team"]
    for tenure in _tenures() if teams else ():
        is_theirs = all((tenure.league, tenure.franchise) in each for each in teams)
        if is_theirs and any(tenure.is_called(each.text) for each in strange):
            yield tenure


def _is_beside_another_name(phrases: Sequence[Phrase], name: Sequence[Phrase]) -> bool:
    """As Allen is in "Marcus Allen", and Kobe in "Shaq and Kobe"."""
    said = [phrase for phrase in phrases if phrase.text != "and" and phrase.text not in VERBS]
    return any(
        one.part == other.part == "unknown" and (one in name) != (other in name) for one, other in pairwise(said)
    )


def _as_one_word(phrase: Phrase, name: Phrase) -> str:
    if phrase == name:
        return "NAME"
    return "TEAM" if phrase.part == "team" else phrase.text.replace(" ", "_")


def _as_typed(years: Years, league: str) -> list[Phrase]:
    """In words that a button can ask again."""
    text = f"since {years.first}" if years.last == EVER.last else f"{years.first} to {years.last}"
    text = str(years.first) if years.first == years.last else text
    return [Phrase("years", years, text), Phrase("sport", league, "")]
