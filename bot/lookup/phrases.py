"""What a question's phrases say, where a Query has no field for it."""

from collections.abc import Iterable

from bot.parsing.query import Phrase


def values_of(phrases: Iterable[Phrase], part: str) -> list[str]:
    """Each once, in the order typed."""
    return list(dict.fromkeys(phrase.value for phrase in phrases if phrase.part == part and phrase.value))


def superlatives(phrases: Iterable[Phrase]) -> set[str]:
    """The words that ask for a list, such as "best" and "luckiest"."""
    return {phrase.text for phrase in phrases if phrase.value == "list"}
