"""Two questions in one message: "who won in 2019, and were they lucky?"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.lookup.cues import Cues, is_season
from bot.parsing.query import WHO
from bot.parsing.scan import scan
from bot.parsing.values import NEXT
from data.names import Names

OPENERS = r"(?:who|which|what|where|how|did|do|does|is|are|was|were|will|should|have|has)(?:'?s)?"
BETWEEN = re.compile(rf"(?:,? and |\? +(?:and )?)(?={OPENERS} \S)", re.IGNORECASE)
POINTS_BACK = re.compile(r"\b(?:they|their|them|it)\b", re.IGNORECASE)
SEASON_AFTER = re.compile(r"\b(?:the (?:next|following) (?:year|season)|the (?:year|season) after)\b", re.IGNORECASE)
# These make the second question depend on more of the first than its team and season.
LEANING = re.compile(r"\b(?:that|those|then|else|other|so|why|if|too|instead|one|ones)\b", re.IGNORECASE)
BY_PLACE = re.compile(
    r"(?P<verb>is|are|was|were|did|does) (?:the )?(?P<place>(?:first|1st|last)[ -]place)(?: team| side| club)?"
    r"(?P<where>.*?) (?P<judged>(?:really|actually|just|a fraud|legit|lucky|unlucky|for real|any good|deserve)\b.*)",
    re.IGNORECASE,
)


class Subject(NamedTuple):
    """The team that the first answer was about."""

    name: str
    league: str
    year: int


class TwoAsks(NamedTuple):
    first: str
    second: str
    first_cues: Cues
    second_cues: Cues

    @property
    def are_apart(self) -> bool:
        """Whether the first asks for a team, and the second about that team or for another. No one reply has both."""
        asks_again = self._points_back or self.second_cues.about("who")
        return asks_again and not (self.first_cues.teams or self.second_cues.teams)

    @property
    def _points_back(self) -> bool:
        return not self.second_cues.teams and POINTS_BACK.search(self.second) is not None

    def second_in_full(self, subject: Subject | None) -> str | None:
        """As it would be asked by itself. None where that can't be told."""
        first, second = self.first_cues, self.second_cues
        if not self._points_back:
            return None if first.teams and not second.teams else self._with_what_it_lacks()
        if subject is None:
            return None
        team = f"{subject.name} {subject.league}"
        if SEASON_AFTER.search(self.second) and second.says("did", "how did", "were", "was"):
            return f"{team} {subject.year + 1} {SEASON_AFTER.sub('', self.second)}"
        looks_ahead = second.looks_ahead or second.has("race", "odds")
        if looks_ahead and any(season.value != NEXT for season in first.seasons):
            return None
        return f"{team} {'' if second.seasons or looks_ahead else subject.year} {self.second}"

    def _with_what_it_lacks(self) -> str:
        """A question of its own takes the first's league and seasons, unless it names others."""
        first, second = self.first_cues, self.second_cues
        names_whose = second.has(*WHO) or second.about("own_league")
        names_when = second.seasons or second.about("all", "now")
        whose = [each for each in first.phrases if each.part in WHO or each.value == "own_league"]
        when = [each for each in first.phrases if is_season(each) or each.value == "all"]
        taken = [*([] if names_whose else whose), *([] if names_when else when)]
        words = (each.value if each.part == "sport" and isinstance(each.value, str) else each.text for each in taken)
        return " ".join([self.second, *dict.fromkeys(words)])


def two_asks(text: str, names: Sequence[Names]) -> TwoAsks | None:
    """Only where the first is of whole seasons, since its stretch of games or its scenario may bind the second."""
    halves = _with_its_subject_apart(text, names) or BETWEEN.split(text)
    if len(halves) != 2 or LEANING.search(halves[1]):
        return None
    first, second = (Cues(scan(half, names)) for half in halves)
    is_plain = first.parts <= WHO | {"topic", "chat", "years", "bare", "pair", "ending", "race", "order", "unit"}
    both_ask = all(cues.topics - {"past", "they"} or cues.has("ending", "race", "odds") for cues in (first, second))
    return TwoAsks(halves[0], halves[1], first, second) if is_plain and both_ask and not first.numbers else None


def _with_its_subject_apart(text: str, names: Sequence[Names]) -> list[str] | None:
    """To ask "is the last place team unlucky?" is to ask who that is, and then about them."""
    found = BY_PLACE.match(text)
    if found is None:
        return None
    judged = Cues(scan(found["judged"], names))
    if not judged.parts <= {"topic", "chat"} or judged.about("own_league", "all"):  # it says which table is meant
        return None
    return [f"who is in {found['place']} {found['where']}", f"{found['verb']} they {found['judged']}"]
