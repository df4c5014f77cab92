"""The seasons that go by a coach's or a star's name: "under Tomlin", "the Mahomes era", "Brady's Patriots"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.query import SEASONS, Phrase, dated_by, says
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
# These are strange words, since only the patterns above know them, but they are nobody's name.
VERBS = frozenset({"hired", "hiring", "drafting", "arrived", "joined", "retired", "charge"})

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
        arrived = int(row["arrived"] or years.first)
        tenures.append(Tenure(frozenset(row["names"].split()), league, franchise, arrived, years))
    return tenures


def with_tenure(phrases: list[Phrase]) -> list[Phrase]:
    """Only where the team is named, and nothing else says when."""
    strange = [phrase for phrase in phrases if phrase.part == "unknown"]
    fitting = _fitting(phrases, strange)
    if len(fitting) != 1:
        return phrases
    [tenure] = fitting
    name = [phrase for phrase in strange if tenure.is_called(phrase.text)]
    if _is_beside_another_name(phrases, name):
        return phrases
    said = [phrase for phrase in phrases if phrase not in name[1:]]
    text = " ".join(_as_one_word(phrase, name[0]) for phrase in said)
    is_possessive = name[-1].text not in tenure.names
    for pattern, years in _readings(tenure, said, is_possessive=is_possessive):
        if found := pattern.search(text):
            earlier = said[: text.count(" ", 0, found.start())]
            later = said[text.count(" ", 0, found.end()) + 1 :]
            if not any(map(_says_when, (*earlier, *later))):
                return [*earlier, *dated_by(years, tenure.league), *later]
    is_dated = any(phrase.part in SEASONS for phrase in phrases)
    # Beside a year, the name still tells the league: Gretzky's 1984 Oilers are Edmonton.
    return [*phrases, Phrase("sport", tenure.league, "")] if is_dated else phrases


def _readings(tenure: Tenure, said: list[Phrase], *, is_possessive: bool) -> Iterator[tuple[re.Pattern[str], Years]]:
    """The patterns to try, in order, each with the seasons that it would mean."""
    last = tenure.years.last
    has_left = last < LAST_KNOWN or says(said, "left", "retired")
    if has_left:
        yield SINCE_LEAVING, Years(last + 1, EVER.last)
    yield SINCE_ARRIVING, Years(tenure.arrived, EVER.last)
    yield DURING, tenure.years
    yield FIRST_SEASON, Years(tenure.arrived, tenure.arrived)
    if not has_left:  # of somebody who is still there, "since Burrow" is since he came
        yield SINCE, Years(tenure.arrived, EVER.last)
    if is_possessive and says(said, *LAST_OF_SEVERAL):  # as in "Brady's last season"
        yield LAST_SEASON, Years(last, last)
    if not says(said, *OF_TODAY):
        yield BEFORE_THE_TEAM, tenure.years


def _says_when(phrase: Phrase) -> bool:
    return phrase.part in OTHER_PARTS or phrase.text in OTHER_WORDS or phrase.value in OTHER_TOPICS


def _fitting(phrases: Sequence[Phrase], strange: Sequence[Phrase]) -> list[Tenure]:
    """Those of the team named that go by one of the strange words."""
    teams = [each.value.meaning.teams for each in phrases if each.part == "team"]
    if not (strange and teams):
        return []
    theirs = (tenure for tenure in _tenures() if all((tenure.league, tenure.franchise) in each for each in teams))
    return [tenure for tenure in theirs if any(tenure.is_called(each.text) for each in strange)]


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
