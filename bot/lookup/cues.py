"""What a plain question holds, before any command has placed its numbers."""

from itertools import groupby, pairwise, takewhile

from bot.lookup.matches import candidates
from bot.parsing.numbers import is_in_points
from bot.parsing.query import Phrase, parts_of, says, topics_of
from bot.parsing.scan import Scan
from bot.parsing.values import NEXT, is_a_range


def is_season(phrase: Phrase) -> bool:
    if phrase.part == "bare":
        return phrase.text.isdecimal() and (len(phrase.text) == 2 or phrase.text[:-2] in ("18", "19", "20"))
    return phrase.part in ("years", "pair", "label")


class Cues:
    def __init__(self, scanned: Scan) -> None:
        self.phrases = phrases = scanned.phrases
        self.parts = parts_of(phrases)
        self.topics = topics_of(phrases)
        self.teams = [phrase.value for phrase in phrases if phrase.part == "team"]
        self.seasons = [phrase for phrase in phrases if is_season(phrase)]
        self.numbers = [phrase.value for phrase in phrases if phrase.part == "bare" and not is_season(phrase)]

    def has(self, *parts: str) -> bool:
        return not self.parts.isdisjoint(parts)

    def about(self, *topics: str) -> bool:
        return not self.topics.isdisjoint(topics)

    def means(self, *values: str) -> bool:
        """Whether a phrase of any part has one of these values."""
        return any(phrase.value in values for phrase in self.phrases)

    def says(self, *texts: str) -> bool:
        return says(self.phrases, *texts)

    @property
    def opening(self) -> list[Phrase]:
        """What comes before it names a team."""
        return list(takewhile(lambda phrase: phrase.part != "team", self.phrases))

    def opens_with(self, words: frozenset[str]) -> bool:
        return any(phrase.first_word in words for phrase in self.opening)

    def after_versus(self, *parts: str) -> list[Phrase]:
        """The phrases that come right after "vs", "than" or the like, and fill one of these parts."""
        said = [phrase for phrase in self.phrases if phrase.part != "chat" and phrase.value != "they"]
        marks = [at for at, each in enumerate(said[:-1]) if each.part == "versus" or each.value == "compare"]
        return [said[at + 1] for at in marks if said[at + 1].part in parts]

    @property
    def has_team(self) -> bool:
        """Of its own, and not only an opponent."""
        first = next((phrase for phrase in self.phrases if phrase.part in ("team", "versus")), None)
        named = first is not None and (first.part == "team" or len(self.teams) > 1)
        return named or (self.about("me", "we", "they") and not self.about("who"))

    @property
    def has_one_team(self) -> bool:
        return self.has_team and bool(self.teams and candidates(self.teams))

    @property
    def has_several_teams(self) -> bool:
        """A city and its nickname are two names, but one team."""
        return len(self.teams) > 1 and not candidates(self.teams)

    @property
    def leagues(self) -> set[str | None]:
        """The keys of those that are named outright."""
        return {phrase.value.meaning.league for phrase in self.phrases if phrase.part == "league"}

    @property
    def leagues_and_sports(self) -> set[str]:
        named = [phrase.value for phrase in self.phrases if phrase.part in ("league", "sport")]
        return {each if isinstance(each, str) else each.meaning.league for each in named}

    @property
    def groups(self) -> list[tuple[str, ...]]:
        """The conferences and divisions named. "AFC West" is one."""
        runs = groupby(self.phrases, key=lambda phrase: phrase.part == "group")
        return list(dict.fromkeys(tuple(each.value for each in run) for is_group, run in runs if is_group))

    @property
    def looks_ahead(self) -> bool:
        return self.about("future") or self.names_next_season

    @property
    def names_next_season(self) -> bool:
        return any(phrase.value == NEXT for phrase in self.seasons)

    @property
    def joins_two_seasons(self) -> bool:
        between = self.phrases[self.phrases.index(self.seasons[0]) + 1 : self.phrases.index(self.seasons[-1])]
        return [phrase.text for phrase in between] == ["and"]

    @property
    def has_totals(self) -> bool:
        is_a_differential = not self.teams and self.about("differential") and self.has_change
        return self.has("scored", "allowed") or is_a_differential or len(self.numbers) > 1 or self._has_small_totals

    @property
    def _has_small_totals(self) -> bool:
        """A season's goals, as in "88 43", would each pass for a year."""
        return not (self.teams or self.about("list", "who", "standings", "history")) and any(
            one.part == other.part == "bare" and len(one.text) < 4 and len(other.text) < 4
            for one, other in pairwise(self.phrases)
        )

    @property
    def has_target(self) -> bool:
        """So many wins or points, or a percentage."""
        return self.has("wins", "pct") or (not self.has_totals and any(map(is_in_points, self.phrases)))

    @property
    def has_change(self) -> bool:
        signed = any(phrase.part in ("scored", "allowed") and phrase.value.signed for phrase in self.phrases)
        return signed or any(number[0] in "+-" for number in self.numbers)

    @property
    def has_range(self) -> bool:
        return any(is_a_range(phrase.value) for phrase in self.seasons)
