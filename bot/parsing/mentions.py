"""Pick the teams and leagues out of a question's words, forgiving small typos."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.query import Mention, Query, Years
from bot.replies.wording import quoted
from core.errors import Refusal
from data.names import CHAT, Meaning, Names, fold, lookup

NEGRO_LEAGUES = "the Negro Leagues"
MISSPELLED = ("allowed", "scored", "playoffs", "baseball", "football", "basketball", "central", "games", "season")


class Span(NamedTuple):
    start: int
    end: int
    meaning: Meaning
    guessed: bool  # every word of it was corrected


def take_mentions(
    query: Query, typed: list[str], names: Sequence[Names], keywords: Collection[str], league_first: bool
) -> list[str]:
    """Put the names into the query, and return the other words, with | where a name stood."""
    folded = [fold(word) for word in typed]
    words = [_corrected(before, word, names, keywords) for before, word in pairwise(["", *folded])]
    exact: list[Span] = []
    guesses: list[Span] = []
    chatty: list[Span] = []
    for span in _phrases(folded, words, names):
        (chatty if _is_chat(span, words) else guesses if span.guessed else exact).append(span)
    kept = exact + _believable(guesses, exact) if guesses else exact
    if chatty:
        kept += _meant(chatty, kept, typed)
        if doubtful := [each for each in chatty if each not in kept and each.meaning.teams]:
            query.maybe = Mention(words[doubtful[-1].start], doubtful[-1].meaning)

    rest = [word if word in MISSPELLED else original for word, original in zip(words, folded, strict=True)]
    for start, end, meaning, _ in sorted(kept, key=lambda each: each.start):
        _place(query, Mention(" ".join(typed[start:end]), meaning), league_first or len(kept) > 1)
        rest[start:end] = "|" * (end - start)
    if query.teams and not any(mention.meaning.nickname for mention in query.teams):
        for each in kept:
            _check_nickname(query.team_words, rest[each.end : each.end + 1], keywords)
    return rest


def _corrected(before: str, word: str, names: Sequence[Names], keywords: Collection[str]) -> str:
    if len(word) < 4 or not word.isalpha() or _known(word, names, keywords):
        return word
    from rapidfuzz import process  # most questions have no typo, and the terminal should start fast
    from rapidfuzz.distance import OSA

    # People rarely miss a first letter. In a short word, one wrong letter too often makes another word.
    choices = [known for each in names for known in each.by_initial.get(word[0], ())]
    choices += [known for known in MISSPELLED if known[0] == word[0]]
    if len(word) == 4:
        choices = [known for known in choices if len(known) == 5 or sorted(known) == sorted(word)]

    def merit(match: tuple[str, int, int]) -> tuple[int, ...]:
        """Of two as near, the one that makes a name: angles is Angels, but los angles is Los Angeles."""
        known, distance, _ = match
        return -distance, *(any(text in each.meanings for each in names) for text in (f"{before} {known}", known))

    matches = process.extract(word, choices, scorer=OSA.distance, score_cutoff=1 + (len(word) >= 7))
    return max(matches, key=merit)[0] if matches else word


def _known(word: str, names: Sequence[Names], keywords: Collection[str]) -> bool:
    return word in CHAT or word in keywords or any(word in each.words for each in names)


def _phrases(folded: list[str], words: list[str], names: Sequence[Names]) -> Iterator[Span]:
    start = 0
    while start < len(words):
        size, meaning = lookup(names, words, start)
        end = start + size
        if meaning:
            yield Span(start, end, meaning, all(map(str.__ne__, folded[start:end], words[start:end])))
        start = end


def _is_chat(found: Span, words: list[str]) -> bool:
    text = " ".join(words[found.start : found.end])
    return not found.meaning.league and (text in CHAT or text == "football team" or not text.strip("0123456789-"))


def _believable(guesses: list[Span], exact: list[Span]) -> list[Span]:
    """A corrected word counts unless it is at odds with a team that was spelled right."""
    named = [each.meaning.teams.keys() for each in exact if each.meaning.teams]
    return [each for each in guesses if all(teams & each.meaning.teams.keys() for teams in named)]


def _meant(chatty: list[Span], kept: list[Span], typed: list[str]) -> list[Span]:
    """Of the names that are also words, those meant as names: Oakland as, NO in capitals, or was with no other chat."""
    teams = [each for each in kept if each.meaning.teams]
    if teams:
        return [
            each
            for each in chatty
            if any(each.meaning.teams.keys() & team.meaning.teams for team in teams if each.start == team.end)
        ]
    stressed = [each for each in chatty if typed[each.start].isupper() or "'" in typed[each.start]]
    if stressed and not (len(chatty) > 1 and "".join(typed).isupper()):
        return stressed[-1:]
    chat = sum(word.lower() in CHAT for word in typed)
    return [each for each in chatty if not typed[each.start][0].isdigit() and chat <= each.end - each.start]


def _place(query: Query, mention: Mention, league_first: bool) -> None:
    meaning = mention.meaning
    if meaning.season:
        query.league, year = meaning.season
        query.years, query.said["season"] = Years(year, year), mention.text
    elif meaning.league and not query.league and (league_first or not meaning.teams):
        query.league = meaning.league
    elif meaning.teams:
        query.teams.append(mention)
    elif meaning.outside == NEGRO_LEAGUES:
        raise Refusal(
            "I have no estimate for the Negro Leagues. Their surviving runs and records were counted over different "
            "games, so one can't be weighed against the other."
        )
    elif meaning.outside:
        raise Refusal(
            f"I don't know {quoted(mention.text)}: I cover MLB, the NFL and the NBA, not {meaning.outside}. "
            "Any team's totals work, as in `!xwin 45-37 350 362`."
        )


def _check_nickname(place: str, following: list[str], keywords: Collection[str]) -> None:
    """Seattle Sounders are not Seattle: a strange word after a city may be another sport's nickname."""
    for word in following:
        if word.isalpha() and len(word) > 2 and word not in CHAT and word not in keywords:
            raise Refusal(f"I don't know a team called {quoted(f'{place} {word}')}. Try the city or nickname alone.")
