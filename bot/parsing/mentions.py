"""Pick the teams, leagues and divisions out of a question's words, forgiving small typos."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.famous_seasons import starts_a_famous_name
from bot.parsing.giving_way import without_stray_names
from bot.parsing.own_divisions import Span, with_own_divisions
from bot.parsing.query import Phrase
from bot.parsing.typos import OFTEN_MISSPELLED, corrected, is_known, plain
from bot.parsing.values import Mention, Years
from bot.replies.wording import joined, quoted
from core.errors import Refusal
from data import words as vocabulary
from data.names import Names, lookup

BEFORE_A_SUBJECT = frozenset({"are", "were", "have", "did", "do", "should", "will", "can", "would"})
BESIDE_A_VERB = frozenset({"what", "who", "which", "my", "our", "i", "it", "that", "this", "there"})
PLAYERS_LEAGUE_YEAR = "1890"  # in any other, the PL is England's
NEGRO_LEAGUES = "the Negro Leagues"


class Named(NamedTuple):
    words: list[str | Phrase]  # in order, with each name as a phrase
    maybe: Mention | None


def take_names(typed: list[str], names: Sequence[Names], *, league_first: bool) -> Named:
    folded = [plain(word, names) for word in typed]
    if (
        "pl" in folded
        and PLAYERS_LEAGUE_YEAR not in typed
        and not any("pl" in each.words for each in names if each.key)
    ):
        folded[folded.index("pl")] = "epl"
    words = [corrected(before, word, names) for before, word in pairwise(["", *folded])]
    distinct: list[Span] = []
    everyday: list[Span] = []
    for span in _spans(typed, folded, words, names):
        (everyday if _is_everyday(span, words) else distinct).append(span)
    distinct = without_stray_names(distinct, words, names)
    kept = [span for span in distinct if not span.guessed]
    if guesses := [span for span in distinct if span.guessed]:
        kept += _believable(guesses, kept)
    kept = with_own_divisions(kept, folded, names)
    maybe = None
    if everyday:
        everyday = [span for span in everyday if _may_be_meant(span, kept, typed)]
        kept += _meant(everyday, kept, typed)
        if doubtful := [span for span in everyday if span not in kept and _may_be_a_team(span, words)]:
            likeliest = max(doubtful, key=lambda span: (span.meaning.gives_way, span.start))  # City, before "was"
            maybe = Mention(words[likeliest.start], likeliest.meaning)

    rest: list[str | Phrase] = [
        word if word in OFTEN_MISSPELLED else original for word, original in zip(words, folded, strict=True)
    ]
    has_nickname = any(span.meaning.nickname for span in kept)
    for span in sorted(kept, key=lambda span: span.start, reverse=True):
        text = " ".join(typed[span.start : span.end])
        phrase = _phrase(Mention(text, span.meaning), names, league_first or len(kept) > 1)
        if phrase.part == "team" and not has_nickname:
            _check_nickname(text, rest[span.end : span.end + 1])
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
        ends_a_phrase = start > 0 and f"{folded[start - 1]} {folded[start]}" in vocabulary.PHRASES  # "devil magic"
        if meaning and not (last_games or (ends_a_phrase and size == 1) or _starts_a_phrase(folded, start, size)):
            guessed = all(folded[at] != words[at] for at in range(start, end))
            yield Span(start, end, meaning, guessed)
        start = end


def _starts_a_phrase(words: list[str], start: int, size: int) -> bool:
    """Whether a name is only the start of a longer fixed phrase, as in "Vegas odds" or "magic number"."""
    if words[start] not in vocabulary.LONGEST_PHRASE:
        return False
    longest = min(vocabulary.LONGEST_PHRASE[words[start]], len(words) - start)
    return any(" ".join(words[start : start + more]) in vocabulary.PHRASES for more in range(size + 1, longest + 1))


def _is_everyday(span: Span, words: list[str]) -> bool:
    if span.meaning.league or span.meaning.group:
        return False
    text = " ".join(words[span.start : span.end])
    return text in vocabulary.EVERYDAY or text == "football team" or not text.strip("0123456789-")


def _may_be_meant(span: Span, kept: list[Span], typed: list[str]) -> bool:
    """In a league that gives way, a code that is also a word needs its capitals: NEW, but not new."""
    meaning = span.meaning
    if any(map(span.overlaps, kept)):
        return False
    if not meaning.gives_way:
        return True
    fits_the_rest = all(meaning.leagues & other.meaning.leagues for other in kept)
    return fits_the_rest and (meaning.nickname or typed[span.start].isupper())


def _may_be_a_team(span: Span, words: list[str]) -> bool:
    """As "was" may be in "was 2019", though not in "what was my record?"."""
    beside = {*words[max(span.start - 1, 0) : span.start], *words[span.end : span.end + 1]}
    return bool(span.meaning.teams) and (span.meaning.gives_way or beside.isdisjoint(BESIDE_A_VERB))


def _believable(guesses: list[Span], exact: list[Span]) -> list[Span]:
    """A corrected word counts unless it is at odds with a team spelled right, or only names another sport."""
    named = [span.meaning.teams.keys() for span in exact if span.meaning.teams]
    known = [span for span in guesses if span.meaning.teams or not span.meaning.outside]
    return [span for span in known if not span.meaning.teams or all(span.meaning.teams.keys() & each for each in named)]


def _meant(everyday: list[Span], kept: list[Span], typed: list[str]) -> list[Span]:
    """Of the names that are also words, those meant as names: Oakland as, NO in capitals, or was with no other chat."""
    teams = {span.end: span.meaning.teams.keys() for span in kept if span.meaning.teams}
    if teams:
        opponents = [span for span in everyday if _is_opponent(span, typed) or _is_a_rival(span, kept)]
        nicknames = [span for span in everyday if span.meaning.nickname]  # "Packers and" is not the Anderson Packers
        return opponents or [span for span in nicknames if span.meaning.teams.keys() & teams.get(span.start, ())]
    stressed = [span for span in everyday if typed[span.start].isupper() or "'" in typed[span.start]]
    all_in_capitals = "".join(typed).isupper()
    if stressed and not (len(everyday) > 1 and all_in_capitals):
        return stressed[-1:]
    if subjects := [span for span in everyday if _is_the_subject(span, typed)]:
        return subjects
    chat = sum(word.lower() in vocabulary.EVERYDAY for word in typed)
    return [span for span in everyday if not typed[span.start][0].isdigit() and chat <= span.end - span.start]


def _is_the_subject(span: Span, typed: list[str]) -> bool:
    """As City is in "are city lucky?", though not in "which city is the luckiest?"."""
    leads = span.start == 0 or typed[span.start - 1].lower() in BEFORE_A_SUBJECT
    return leads and span.meaning.gives_way and span.meaning.nickname


def _is_a_rival(span: Span, kept: list[Span]) -> bool:
    """As City is in "city vs arsenal", though not in "Leeds city"."""
    meaning = span.meaning
    apart = [other for other in kept if other.end != span.start and other.meaning.nickname]
    return meaning.gives_way and any(meaning.leagues <= other.meaning.leagues for other in apart)


def _is_opponent(span: Span, typed: list[str]) -> bool:
    before = [word.lower() for word in typed[: span.start] if word.lower() != "the"]
    return typed[span.start][0].isupper() and before[-1:] in (["vs"], ["against"])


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


def _check_nickname(place: str, following: list[str | Phrase]) -> None:
    """Seattle Sounders are not Seattle: a strange word after a city may be another sport's nickname."""
    for word in following:
        if isinstance(word, str) and word.isalpha() and len(word) > 2 and not is_known(word):
            if starts_a_famous_name(word):
                continue
            raise Refusal(f"I don't know a team called {quoted(f'{place} {word}')}. Try the city or nickname alone.")
