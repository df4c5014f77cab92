"""Tell what a fan asks from the facts, boasts and slang around it. A remark is passed over, and named back.

A word that may narrow the question is never a remark.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.parsing.numbers import is_in_points
from bot.parsing.ordinals import IN_DIGITS
from bot.parsing.query import MERIT, NOTHING, PRONOUNS, SCORING, SEASONS, TOTALS, Phrase, parts_of, says, topics_of
from bot.parsing.values import Recent, is_a_range

QUESTION_WORDS = frozenset({"how", "what", "whats", "where", "which", "who", "whos"})
AUXILIARIES = frozenset({"am", "is", "are", "was", "were", "did", "have", "should"})
SUBJECTS = frozenset({"i", "we", "they", "it", "that", "this"})
ASKED_TOPICS = MERIT | {"list", "good", "future"}
TOPICS_BEYOND_A_CARD = frozenset({"need", "whatif", "list"})

VERBS = frozenset({
    "is", "are", "was", "were", "has", "have", "had", "keep", "keeps", "kept", "got", "went", "finished", "won", "win",
    "lost", "lose", "spent", "blew", "blow", "look", "looks", "cant", "im", "another", "just",
})  # fmt: skip
NARROWING = frozenset({
    "since", "before", "after", "during", "under", "without", "when", "if", "until", "except", "against", "vs",
    "excluding", "ignoring", "minus", "era", "only",
})  # fmt: skip
STATED = frozenset({"split", "term", "players", "subject", "goal", "streak", "balance", "betting"})

DEGREES = re.compile(f"above|below|more|less|fewer|few|almost|high|low|hot|ahead|both|possible|matter|{IN_DIGITS}")
A_PLACE_IN_THE_TABLE = re.compile(r"(first |1st |last )?place|in (first|last)|finished last|dead last|.*seed")
SEASON_PARTS = SEASONS | {"label", "record", "wins", "described"}
SEASON_NOUNS = frozenset({"year", "years", "season", "seasons", "era", "days", "team", "teams", "run", "squad", "side"})
MEASURES = SCORING | {"expected", "deserved", "record", "standings", "history"}


def with_remarks(phrases: list[Phrase]) -> list[Phrase]:
    sentence = _Sentence(phrases)
    return [each._replace(part="remark") if sentence.is_a_remark(at) else each for at, each in enumerate(phrases)]


class _Sentence:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self.phrases = phrases
        self.parts = parts = parts_of(phrases)
        self.topics = topics = topics_of(phrases)
        # A pronoun stands for a team too.
        self.has_team = "team" in parts or bool(topics & PRONOUNS and "who" not in topics)
        # Only a team's own card is sure not to need what is passed over.
        self.is_of_a_team = self.has_team and not (topics & TOPICS_BEYOND_A_CARD or parts & {"condition", "odds"})
        # It asks whether that team is good, bad or lucky.
        self.judges_a_team = self.is_of_a_team and bool(topics & (MERIT | {"strong", "bad"}))
        seasons = [phrase for phrase in phrases if phrase.part in SEASON_PARTS and not is_in_points(phrase)]
        # A year, a record or a description says which season.
        self.is_dated = bool(seasons)
        self.is_of_one_season = self.is_dated and not any(is_a_range(season.value) for season in seasons)
        self.ask_starts_at = _start_of_the_ask(phrases)
        # In an undated question about the past, what comes before the ask may be what tells the season.
        self.is_of_some_past = self.has_team and not self.is_dated and _asks_of_the_past(phrases[self.ask_starts_at :])
        self.opens_with_a_statement = _is_a_statement(phrases[: self.ask_starts_at])

    def is_a_remark(self, at: int) -> bool:
        phrase = self.phrases[at]
        is_before_the_ask = at < self.ask_starts_at
        if is_before_the_ask and self.is_of_some_past and phrase.part == "unknown":
            return False
        if is_before_the_ask and self.opens_with_a_statement and self.judges_a_team and self._is_only_said(at):
            return True
        if self.is_of_a_team and _is_signed(phrase):
            return self._is_a_differential_stated(phrase)
        if phrase.part == "unknown":
            return self._is_an_aside(at)
        if phrase.part == "bare" and self.parts >= TOTALS:  # "is 40 points right, with 40 scored and 60 conceded?"
            return is_in_points(phrase) and not self.topics & {"need", "future"} and "record" not in self.parts
        if phrase.part == "record" and self._is_what_they_should_be(at):  # "they should be 13-3" picks no season
            return self.is_of_a_team and not self.parts & {"years", "bare", *TOTALS}
        if phrase.part == "point" and phrase.first_word == "many":  # "how many of the 67 were earned?" counts wins
            return "team" in self.parts
        if phrase.value == "named":  # "the 1982 strike season"
            return bool(self.parts & SEASONS) and not self.has_team
        if phrase.text == "era":  # beside its years, it is only their name
            return self.has_team and any(is_a_range(each.value) for each in self.phrases)
        if self.is_of_a_team and self.is_of_one_season and phrase.part == "balance":
            return True
        return self.judges_a_team and self._is_a_fact(at)

    def _is_only_said(self, at: int) -> bool:
        """Of a statement, all is a remark but who it is about, and which of their games."""
        part, value, text = self.phrases[at]
        before, after = self._neighbours(at)
        if part == "bare":
            may_be_a_year = len(text) == 4 or (len(text) == 2 and "team" in (before.part, after.part))
            return "team" in self.parts and not (may_be_a_year or "bare" in (before.part, after.part))
        if part == "record":  # "0-12 in extra innings"
            return any(each.part == "split" or each.value == "overtime" for each in self.phrases[at + 1 : at + 3])
        if part == "margin":
            is_after_a_record = any(each.part == "record" for each in self.phrases[max(at - 2, 0) : at])
            return before.text != "in" or (value == "overtime" and is_after_a_record)
        if part == "unknown":
            return after.text not in SEASON_NOUNS and after.part != "team"
        return part in STATED or (part == "topic" and value == "standings")

    def _is_a_differential_stated(self, signed: Phrase) -> bool:
        """As in "they made it at -37", which supposes no change."""
        are_typed_totals = "team" not in self.parts and "record" in self.parts
        is_supposed = says(self.phrases, "would", "add", "give") or self.parts >= TOTALS
        if are_typed_totals or is_supposed:
            return False
        tells_how_it_went = bool(self.topics & MERIT or self.parts & {"wins", "record", "ending"})
        return tells_how_it_went and (signed.part == "bare" or "differential" in self.topics)

    def _is_what_they_should_be(self, at: int) -> bool:
        return "deserved" in self.topics and says(self.phrases[max(at - 2, 0) : at], "be", "been")

    def _is_an_aside(self, at: int) -> bool:
        """A strange word that stands before the ask, or in one about a team's merit where it qualifies nothing."""
        word = self.phrases[at].text
        before, after = self._neighbours(at)
        if after.text in SEASON_NOUNS and not (self.has_team and self.is_dated):  # "their Linsanity year"
            return False
        if word.endswith("ly") and not _is_led_in(before):  # an adverb
            return True
        is_in_the_present = says(self.phrases[:at], "is", "are")
        is_of_today = is_in_the_present or (at < self.ask_starts_at and bool(self.topics & {"we", "now"}))
        if not (self.is_dated or is_of_today) and "team" in (before.part, after.part):  # "Brady's Patriots"
            return False
        if _is_led_in(before) or is_whose_season(word, after):
            return False
        return (
            at < self.ask_starts_at
            or self._is_about_the_asker(at)
            or (self.judges_a_team and not _may_qualify(before, after))
        )

    def _is_about_the_asker(self, at: int) -> bool:
        """As in "who is the luckiest? I need to show my barber"."""
        earlier = self.phrases[:at]
        since_the_ask = takewhile(lambda each: each.part in ("chat", "unknown"), reversed(earlier))
        has_asked = any(each.part == "topic" and each.value in ASKED_TOPICS for each in earlier)
        return has_asked and says(since_the_ask, "my", "i", "im")

    def _is_a_fact(self, at: int) -> bool:
        """What may be said of a season without picking out any of its games."""
        phrase = self.phrases[at]
        part, value, text = phrase
        before, after = self._neighbours(at)
        if part in ("players", "subject"):
            may_narrow = before.text in ("with", "in", "at", "on")
            return at < self.ask_starts_at and bool(self.topics & MERIT) and not may_narrow
        if part == "term":
            return DEGREES.fullmatch(text) is not None and after.part not in ("unit", "pct", "term")
        if part in ("topic", "seed") and A_PLACE_IN_THE_TABLE.fullmatch(text):
            # As in "they are in first, but are they good?".
            return "deserved" not in self.topics and "expected" not in self.topics and before.text != "what"
        if part in ("topic", "unit"):
            return (value in SCORING or part == "unit") and at < self.ask_starts_at and "standings" in self.topics
        if part in TOTALS:
            return not (value.signed or self.parts >= TOTALS) and self.is_of_one_season
        if part == "boast":
            return self.is_dated or after.text not in SEASON_NOUNS
        is_a_start = part == "began" or (part == "record" and before.part == "began")
        is_of_the_season = is_a_start or part in ("streak", "tally") or is_in_points(phrase)
        return is_of_the_season and self.is_of_one_season and (not is_a_start or "bare" in self.parts)

    def _neighbours(self, at: int) -> tuple[Phrase, Phrase]:
        """The nearest phrase on each side that is no strange word."""
        earlier = filter(_is_a_neighbour, reversed(self.phrases[:at]))
        later = filter(_is_a_neighbour, self.phrases[at + 1 :])
        return next(earlier, NOTHING), next(later, NOTHING)


def _is_a_neighbour(phrase: Phrase) -> bool:
    return phrase.part != "unknown" and phrase.text != "and"


def is_whose_season(word: str, after: Phrase) -> bool:
    """In "Fergie's last season", that is not last season."""
    return word.endswith("s") and isinstance(after.value, Recent) and after.first_word == "last"


def _start_of_the_ask(phrases: Sequence[Phrase]) -> int:
    """Where the clause begins that asks something: at "how many" or "are we". Otherwise 0."""
    asked = [at for at, each in enumerate(phrases) if each.part == "topic" and each.value in ASKED_TOPICS]
    if not asked:
        return 0
    for at in range(asked[-1] + 1):
        words = " ".join(each.text for each in phrases[at : at + 2])
        first, _, rest = words.partition(" ")
        second = rest.partition(" ")[0]
        has_a_subject = second in SUBJECTS or any(each.part == "team" for each in phrases[at + 1 : at + 2])
        if first in QUESTION_WORDS or (first in AUXILIARIES and has_a_subject):
            return at
    return 0


def _asks_of_the_past(ask: Sequence[Phrase]) -> bool:
    return any(phrase.first_word in ("was", "were", "did") for phrase in ask[:3])


def _is_a_statement(phrases: Sequence[Phrase]) -> bool:
    """As "we lost nine close games" is. "In close games" and "without their star" only narrow what follows."""
    words = {word for phrase in phrases for word in phrase.text.split()}
    has_a_verb = bool(words & VERBS) or any(phrase.part == "record" for phrase in phrases)
    return has_a_verb and not words & NARROWING


def _is_signed(phrase: Phrase) -> bool:
    return phrase.part in ("bare", "scored") and phrase.text[0] in "+-"


def _is_led_in(before: Phrase) -> bool:
    """As the words after "since", "without" and "against" are."""
    return before.part in ("term", "absence", "versus", "condition", "when") or before.text in ("for", "from")


def _may_qualify(before: Phrase, after: Phrase) -> bool:
    """As in "the Packers' secondary", "how many sacks", "expected saves" and "kicker luck"."""
    names_a_measure = after.text == "luck" or (after.part == "topic" and after.value in MEASURES)
    return before.part == "team" or before.text in ("many", "expected", "of") or names_a_measure
