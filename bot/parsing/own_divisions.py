"""Finding a server league's divisions in a question, without ever taking words from a professional one."""

from collections.abc import Sequence

from bot.parsing.spans import Span
from data.names import Meaning, Names, gives_way
from data.words import EVERYDAY


def with_own_divisions(spans: list[Span], words: list[str], names: Sequence[Names]) -> list[Span]:
    """A division counts where its league or one of its teams is named, or else where nothing at all is."""
    divided = [each for each in names if each.divisions]
    if not divided:
        return spans
    loose = [word for at, word in enumerate(words) if not any(span.start <= at < span.end for span in spans)]
    for league in divided:
        own = [span for span in spans if _is_of(league.key, span.meaning)]
        is_named = bool(own) or any(word in league.league_words and word not in EVERYDAY for word in loose)
        divisions = _divisions(league, words)
        if not is_named and any(not span.guessed and not _yields(span, divisions) for span in spans):
            continue
        for found in divisions:
            text = found.text(words)
            follows_league = any(span.meaning.league and span.end == found.start for span in own)
            is_a_word = text in EVERYDAY or text.isdecimal()
            is_taken = any(span.covers(found) for span in own)
            if not is_taken and (follows_league or not is_a_word) and not _cuts_a_name(found, spans):
                spans = [span for span in spans if not span.overlaps(found)] + [found]
    return spans


def _is_of(league: str, meaning: Meaning) -> bool:
    """A team that shares its name with a professional one doesn't say which league is meant."""
    return meaning.league == league or {key for key, _ in meaning.teams if not gives_way(key)} == {league}


def _yields(span: Span, divisions: list[Span]) -> bool:
    """As the Storm do to a division of that name."""
    return span.meaning.gives_way and any(division.covers(span) for division in divisions)


def _divisions(league: Names, words: list[str]) -> list[Span]:
    """The longest come last, so that they take the place of any within them."""
    return [
        Span(start, start + size, Meaning(group=group), guessed=False)
        for size in sorted({text.count(" ") + 1 for text in league.divisions})
        for start in range(len(words) - size + 1)
        if (group := league.divisions.get(" ".join(words[start : start + size])))
    ]


def _cuts_a_name(division: Span, spans: list[Span]) -> bool:
    """As a division called Blue would cut the Blue Jays."""
    return any(span.overlaps(division) and not division.covers(span) for span in spans)
