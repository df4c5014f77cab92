"""Where a name stands among a question's words."""

from typing import NamedTuple

from data.names import Meaning


class Span(NamedTuple):
    """Some words of a question that make a name."""

    start: int
    end: int
    meaning: Meaning
    guessed: bool  # every word of it was corrected

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def text(self, words: list[str]) -> str:
        return " ".join(words[self.start : self.end])
