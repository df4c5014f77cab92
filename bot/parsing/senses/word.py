"""A word in its place in a question, and how a sense of it is declared."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.parsing.query import NOTHING, Phrase, leagues_of_names, parts_of, topics_of
from core.professional import LEAGUES


class Word(NamedTuple):
    """A phrase, in its place in the question."""

    phrases: Sequence[Phrase]
    at: int

    @property
    def phrase(self) -> Phrase:
        return self.phrases[self.at]

    @property
    def before(self) -> Phrase:
        return self.phrases[self.at - 1] if self.at else NOTHING

    @property
    def after(self) -> Phrase:
        return self.next_besides()

    @property
    def after_next(self) -> Phrase:
        return self.phrases[self.at + 2] if self.at + 2 < len(self.phrases) else NOTHING

    @property
    def earlier(self) -> Sequence[Phrase]:
        return self.phrases[: self.at]

    def next_besides(self, *parts: str) -> Phrase:
        return next((each for each in self.phrases[self.at + 1 :] if each.part not in parts), NOTHING)

    @property
    def parts(self) -> set[str]:
        return parts_of(self.phrases)

    @property
    def topics(self) -> set[str]:
        return topics_of(self.phrases)

    @property
    def leagues(self) -> set[str]:
        """The professional ones that fit every name in the question."""
        return set(LEAGUES).intersection(*leagues_of_names(self.phrases))

    @property
    def is_of_a_server_league(self) -> bool:
        return "own_league" in self.topics or ("league" in self.parts and not self.leagues)

    def as_a(self, part: str, value: object = None) -> list[Phrase]:
        """The same words in another part. They keep their value unless given one."""
        return [Phrase(part, self.phrase.value if value is None else value, self.phrase.text)]


Sense = Callable[[Word], list[Phrase] | None]  # None leaves the word as it was
BY_TEXT: dict[str, Sense] = {}
BY_PART: dict[str, Sense] = {}


def sense(*texts: str, parts: Sequence[str] = ()) -> Callable[[Sense], Sense]:
    """A sense is tried only on these words, or on phrases of these parts."""

    def add(read: Sense) -> Sense:
        BY_TEXT.update(dict.fromkeys(texts, read))
        BY_PART.update(dict.fromkeys(parts, read))
        return read

    return add


def settled(phrases: list[Phrase]) -> list[Phrase]:
    """Each sense sees the question as it came, and not what the others made of it."""
    return [each for at in range(len(phrases)) for each in _settled(Word(phrases, at))]


def _settled(word: Word) -> list[Phrase]:
    for read in (BY_TEXT.get(word.phrase.text), BY_PART.get(word.phrase.part)):
        if read and (meant := read(word)):
            return meant
    return [word.phrase]
