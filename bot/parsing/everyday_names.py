"""Names that are also everyday words, such as WAS, NO and City. The rest of the question says which is meant."""

from bot.parsing.spans import Span
from bot.parsing.values import Mention
from data.words import EVERYDAY

BEFORE_A_SUBJECT = frozenset({"are", "were", "have", "did", "do", "should", "will", "can", "would"})
BESIDE_A_VERB = frozenset({"what", "who", "which", "my", "our", "i", "it", "that", "this", "there"})


def is_everyday(span: Span, words: list[str]) -> bool:
    if span.meaning.league or span.meaning.group:
        return False
    text = span.text(words)
    return text in EVERYDAY or text == "football team" or not text.strip("0123456789-")


def sort_out(
    everyday: list[Span], kept: list[Span], typed: list[str], words: list[str]
) -> tuple[list[Span], Mention | None]:
    """Those that are meant as names beside the `kept` ones, and another that would do if a team is needed."""
    possible = [span for span in everyday if _may_be_meant(span, kept, typed)]
    meant = _meant(possible, kept, typed)
    doubtful = [span for span in possible if span not in meant and _may_be_a_team(span, words)]
    if not doubtful:
        return meant, None
    likeliest = max(doubtful, key=lambda span: (span.meaning.gives_way, span.start))  # City is likelier than "was"
    return meant, Mention(words[likeliest.start], likeliest.meaning)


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


def _meant(everyday: list[Span], kept: list[Span], typed: list[str]) -> list[Span]:
    """Of the names that are also words, those meant as names: Oakland as, NO in capitals, or was with no other chat."""
    teams_ending_at = {span.end: span.meaning.teams.keys() for span in kept if span.meaning.teams}
    if teams_ending_at:
        opponents = [span for span in everyday if _is_opponent(span, typed) or _is_a_rival(span, kept)]
        nicknames = [span for span in everyday if span.meaning.nickname]  # "Packers and" is not the Anderson Packers
        after_a_city = [span for span in nicknames if span.meaning.teams.keys() & teams_ending_at.get(span.start, ())]
        return opponents or after_a_city
    stressed = [span for span in everyday if typed[span.start].isupper() or "'" in typed[span.start]]
    all_in_capitals = "".join(typed).isupper()
    if stressed and not (len(everyday) > 1 and all_in_capitals):
        return stressed[-1:]
    if subjects := [span for span in everyday if _is_the_subject(span, typed)]:
        return subjects
    chat = sum(word.lower() in EVERYDAY for word in typed)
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
