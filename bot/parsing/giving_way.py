"""A league that gives way takes no word from a question about another, as in "are the Mets on fire?"."""

from collections.abc import Sequence

from bot.parsing.dates import WEEKDAYS
from bot.parsing.spans import Span
from data.names import Names
from data.words import LONGEST_PHRASE, ORDINARY, PHRASES

LONGEST_CODE = 3  # letters
JOINING = frozenset({"and", "or", "than", "vs", "v", "versus", "against"})
FURTHEST_BACK = 2  # words from the start of a fixed phrase to a name within it


def without_stray_names(spans: list[Span], words: list[str], names: Sequence[Names]) -> list[Span]:
    """Drop each name from such a league that is only a word here."""
    if "magic" in words:
        spans = [span for span in spans if not _is_mere_magic(span, spans, words)]
    yielding = [span for span in spans if span.meaning.gives_way]
    if not yielding:
        return spans
    spoken_for = [span for span in yielding if _is_spoken_for(span, words, names)]
    spans = [span for span in spans if span not in spoken_for]
    weak = [span for span in yielding if span not in spoken_for and _is_weak(span, words)]
    firm = [span.meaning.leagues for span in spans if span not in weak and span.meaning.leagues and not span.guessed]
    if firm:
        stray = [span for span in weak if all(span.meaning.leagues.isdisjoint(leagues) for leagues in firm)]
    else:  # with no other name to go by, "the Wednesday" is a day and not the club
        stray = [span for span in weak if words[span.start] == "the" and words[span.end - 1] in WEEKDAYS]
    return [span for span in spans if span not in stray]


def _is_mere_magic(span: Span, spans: list[Span], words: list[str]) -> bool:
    """It is not Orlando after a team of another league, unless a word joins the two."""
    earlier = [other.meaning for other in spans if other.end <= span.start and other.meaning.teams]
    is_apart = bool(earlier) and all(other.leagues.isdisjoint(span.meaning.leagues) for other in earlier)
    is_joined = not JOINING.isdisjoint(words[: span.start][-3:])
    return span.text(words) == "magic" and is_apart and not is_joined


def _is_weak(span: Span, words: list[str]) -> bool:
    """A word of everyday English, a code, a division such as Patrick, or a guess at a typo."""
    meaning = span.meaning
    text = span.text(words)
    if words[span.end : span.end + 1] == ["vs"] and span.meaning.nickname:  # "the 2023 Aces vs the 1996 Bulls"
        return span.guessed
    is_slight = len(text) <= LONGEST_CODE or not meaning.teams
    return span.guessed or text.removeprefix("the ") in ORDINARY or (is_slight and not meaning.league)


def _is_spoken_for(span: Span, words: list[str], names: Sequence[Names]) -> bool:
    """It ends a fixed phrase, as in "all stars", or is a word of the name of one of the server's leagues."""
    for start in range(max(span.start - FURTHEST_BACK, 0), span.start):
        ends = range(span.end, start + LONGEST_PHRASE.get(words[start], 0) + 1)
        if any(" ".join(words[start:end]) in PHRASES for end in ends):
            return True
    text = span.text(words)
    return not span.meaning.league and any(text in each.league_words for each in names if each.key)
