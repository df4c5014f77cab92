"""Pick the teams, leagues and divisions out of a question's words, forgiving small typos."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.everyday_names import is_everyday, sort_out
from bot.parsing.famous_seasons import starts_a_famous_name
from bot.parsing.giving_way import without_stray_names
from bot.parsing.own_divisions import with_own_divisions
from bot.parsing.query import Phrase, Words
from bot.parsing.spans import Span
from bot.parsing.typos import OFTEN_MISSPELLED, corrected, is_in_a_servers_name, is_known, plain
from bot.parsing.values import Mention, Years
from bot.replies.wording import joined, quoted
from core.errors import Refusal
from data import words as vocabulary
from data.names import Names, lookup

PLAYERS_LEAGUE_YEAR = "1890"  # in any other, the PL is England's
NEGRO_LEAGUES = "the Negro Leagues"


class Named(NamedTuple):
    words: Words  # in order, with each name as a phrase
    maybe: Mention | None


def take_names(typed: list[str], names: Sequence[Names], *, league_first: bool) -> Named:
    # Each word has three forms: as typed, folded to lower case, and corrected.
    folded = [plain(word, names) for word in typed]
    if "pl" in folded and PLAYERS_LEAGUE_YEAR not in typed and not is_in_a_servers_name("pl", names):
        folded[folded.index("pl")] = "epl"
    words = [corrected(before, word, names) for before, word in pairwise(["", *folded])]

    distinct: list[Span] = []
    everyday: list[Span] = []
    for span in _spans(typed, folded, words, names):
        (everyday if is_everyday(span, words) else distinct).append(span)
    distinct = without_stray_names(distinct, words, names)
    kept = [span for span in distinct if not span.guessed]
    if guesses := [span for span in distinct if span.guessed]:
        kept += _believable(guesses, kept)
    kept = with_own_divisions(kept, folded, names)
    maybe = None
    if everyday:
        meant, maybe = sort_out(everyday, kept, typed, words)
        kept += meant
        kept += _sport_of_a_team(everyday, kept, words, names)

    # A correction that made no name is undone, unless it made one of the words that are often misspelled.
    rest: Words = [word if word in OFTEN_MISSPELLED else original for word, original in zip(words, folded, strict=True)]
    has_nickname = any(span.meaning.nickname for span in kept)
    for span in sorted(kept, key=lambda span: span.start, reverse=True):
        text = span.text(typed)
        phrase = _phrase(Mention(text, span.meaning), names, league_first or len(kept) > 1)
        following = rest[span.end] if span.end < len(rest) else None
        if phrase.part == "team" and not has_nickname and isinstance(following, str):
            _check_nickname(text, following)
        rest[span.start : span.end] = [phrase]
    return Named(rest, maybe)


def _spans(typed: list[str], folded: list[str], words: list[str], names: Sequence[Names]) -> Iterator[Span]:
    start = 0
    while start < len(words):
        size, meaning = lookup(names, words, start)
        if words[start : start + 2] == ["football", "team"] and start and words[start - 1].endswith(("st", "which")):
            size, meaning = lookup(names, words[: start + 1], start)  # "the best football team" is not Washington's
        end = start + size
        # L10 is the last ten games, though l10 may be a league's key.
        last_games = typed[start][0] == "L" and typed[start][1:].isdigit()
        if meaning and not (last_games or _ends_a_phrase(folded, start, size) or _starts_a_phrase(folded, start, size)):
            guessed = all(folded[at] != words[at] for at in range(start, end))
            yield Span(start, end, meaning, guessed)
        start = end


def _sport_of_a_team(everyday: list[Span], kept: list[Span], words: list[str], names: Sequence[Names]) -> list[Span]:
    """Pittsburgh's "football team" is not Washington's, and its first word still names the sport."""
    starts = [span.start for span in everyday if span not in kept and span.text(words) == "football team"]
    _, football = lookup(names, ["football"], 0)
    if not (football and any(span.meaning.teams for span in kept)):
        return []
    return [Span(start, start + 1, football, guessed=False) for start in starts]


def _ends_a_phrase(words: list[str], start: int, size: int) -> bool:
    """Whether a name of one word is only the end of a fixed phrase, as in "devil magic"."""
    return size == 1 and start > 0 and f"{words[start - 1]} {words[start]}" in vocabulary.PHRASES


def _starts_a_phrase(words: list[str], start: int, size: int) -> bool:
    """Whether a name is only the start of a longer fixed phrase, as in "Vegas odds" or "magic number"."""
    if words[start] not in vocabulary.LONGEST_PHRASE:
        return False
    longest = min(vocabulary.LONGEST_PHRASE[words[start]], len(words) - start)
    return any(" ".join(words[start : start + more]) in vocabulary.PHRASES for more in range(size + 1, longest + 1))


def _believable(guesses: list[Span], exact: list[Span]) -> list[Span]:
    """A corrected word counts unless it is at odds with a team spelled right, or only names another sport."""
    named = [span.meaning.teams.keys() for span in exact if span.meaning.teams]
    known = [span for span in guesses if span.meaning.teams or not span.meaning.outside]
    return [span for span in known if not span.meaning.teams or all(span.meaning.teams.keys() & each for each in named)]


def _phrase(mention: Mention, names: Sequence[Names], league_first: bool) -> Phrase:
    text, meaning = mention
    if meaning.season:
        league, year = meaning.season
        return Phrase("label", (league, Years(year, year)), text)
    if meaning.league and (league_first or not meaning.teams):
        return Phrase("sport" if meaning.spoken else "league", mention, text)
    if meaning.teams:
        return Phrase("team", mention, text)
    if meaning.group:
        return Phrase("group", meaning.group, text)
    if meaning.outside == NEGRO_LEAGUES:
        raise Refusal(
            "I have no estimate for the Negro Leagues. Their surviving runs and records were counted over different "
            "games, so one can't be weighed against the other."
        )
    covered = joined(league for each in names for league in each.covered)
    raise Refusal(
        f"I don't know {quoted(text)}: I cover {covered}, not {meaning.outside}. "
        "Any team's totals work, as in `!xwin 45-37 350 362`."
    )


def _check_nickname(place: str, word: str) -> None:
    """Seattle Sounders are not Seattle: a strange word after a city may be another sport's nickname."""
    is_strange = word.isalpha() and len(word) > 2 and not is_known(word)
    if is_strange and not starts_a_famous_name(word):
        raise Refusal(f"I don't know a team called {quoted(f'{place} {word}')}. Try the city or nickname alone.")
