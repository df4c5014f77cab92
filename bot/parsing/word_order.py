"""A name may stand inside a fixed phrase, as in "missed the MLB playoffs". It is moved out of the way."""

from itertools import dropwhile, pairwise, takewhile

from bot.parsing.grammar import NAME, SPELLED
from bot.parsing.query import Phrase, Words
from data.words import PHRASES

REACH = 2  # words of the phrase on each side of the name
SEASON_AFTER = ("in", "one", "single", "last", "next")
# These go with the name: "in the NBA last year" is nobody "in last".
PREPOSITIONS = frozenset({"in", "of", "for", "vs", "against", "to", "by", "at", "on", "or", "than"})


MEASURES, BEING = ("far", "points", "games"), ("is", "are", "was", "were")
APART = ("from", "off", "behind", "ahead", "above", "clear", "back", "out", "away")


def with_phrases_whole(words: Words) -> Words:
    words = _with_a_gap_whole(words)
    for at, name in enumerate(words[1:-1], 1):
        if not (isinstance(name, Phrase) and isinstance(words[at - 1], str)):
            continue
        after = list(dropwhile(lambda each: isinstance(each, Phrase), words[at:]))
        if after and (size := _rest_of_phrase(name, words[:at], after)):
            names = words[at : -len(after)]
            return [*words[:at], *after[:size], *names, *after[size:]]
    return words


def _with_a_gap_whole(words: Words) -> Words:
    """ "How far are Leeds from safety" is "Leeds are how far from safety"."""
    for at, (measure, verb) in enumerate(pairwise(words)):
        if measure in MEASURES and verb in BEING:
            asking, after = words[: at + 1], words[at + 2 :]
            team = list(takewhile(lambda each: isinstance(each, Phrase), after))
            rest = after[len(team) :]
            if team and rest and rest[0] in APART:
                return [*team, verb, *asking, *rest]
    return words


def _rest_of_phrase(name: Phrase, before: Words, after: Words) -> int:
    """How many words after the name end a phrase that began before it."""
    opener, closer = before[-1], after[0]
    if not (isinstance(opener, str) and isinstance(closer, str)):
        return 0
    if name.part == "team":
        is_a_feat = any(part == "feat" for part, _ in PHRASES.get(f"{opener} {closer}", ()))
        return 1 if is_a_feat or (opener, closer) == ("last", "game") else 0
    if name.part not in ("league", "sport"):
        return 0
    if closer == "season" and opener in SEASON_AFTER:
        return 1
    if closer in ("games", "seasons", "years") and _is_a_count(opener):
        return 1
    if opener in PREPOSITIONS:
        return 0
    starts = [before[-size:] for size in range(1, REACH + 1)]
    sizes = range(min(REACH, len(after)), 0, -1)
    return next((size for size in sizes for start in starts if _is_a_phrase(start + after[:size])), 0)


def _is_a_count(word: str) -> bool:
    return word in SPELLED or (word.isdecimal() and len(word) < 4)


def _is_a_phrase(words: Words) -> bool:
    return " ".join(word if isinstance(word, str) else NAME for word in words) in PHRASES
