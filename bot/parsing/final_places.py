"""In a question about chances, "2nd" and "last" are places to finish in. Elsewhere they mean other things."""

import re
from itertools import groupby

from bot.parsing import ordinals
from bot.parsing.query import NOTHING, SEASONS, Phrase, parts_of, says, topics_of
from bot.parsing.scan import Scan

FINISHES = frozenset({"finish", "nth", "seed", "above"})  # the parts that ask for one
FINISHING = ("finish", "finishes", "finishing", "end up", "come", "comes", "coming")
AFTER_A_PLACE = SEASONS | {"chat", "scenario", "point", "end", "opening", "odds", "league", "sport", "group"}
IN_LAST_PLACE = ("last place", "in last", "last in", "finish last", "dead last", "last in division")
IN_FIRST_PLACE = ("first place", "1st place", "in first", "top of league", "top of table")
OF_THE_LEAGUE = {"presidents trophy": "best_record", "most wins": "best_record", "fewest wins": "worst_record"}


def with_finishes(scanned: Scan) -> Scan:
    """Each of those words has its part in place of whatever else it meant."""
    phrases = list(scanned.phrases)
    if _asks_how_high_or_low(phrases):
        rest = [each for each in phrases if each.value not in ("best", "worst", "list") and each.part != "term"]
        return scanned._replace(phrases=(*rest, Phrase("finish", "range", "best and worst")))
    read = (_as_a_finish(each, phrases) or each for each in phrases if not _is_the_word_place(each, phrases))
    return scanned._replace(phrases=tuple(phrase for phrase, _ in groupby(read)))


def names_a_finish(scanned: Scan) -> bool:
    return not FINISHES.isdisjoint(parts_of(with_finishes(scanned).phrases))


def _asks_how_high_or_low(phrases: list[Phrase]) -> bool:
    """As "what's the worst seed that they can get?" does."""
    topics = topics_of(phrases)
    is_of_a_place = says(phrases, *FINISHING) or "seeds" in topics
    names_an_end = says(phrases, "best", "worst", "highest", "lowest", "high", "low")
    return is_of_a_place and names_an_end and "able" in topics and "team" in parts_of(phrases)


def _is_the_word_place(phrase: Phrase, phrases: list[Phrase]) -> bool:
    return phrase.text == "place" and any(re.fullmatch(ordinals.ORDINAL, each.text) for each in phrases)


def _as_a_finish(phrase: Phrase, phrases: list[Phrase]) -> Phrase | None:
    text = phrase.text
    is_finishing = says(phrases, *FINISHING)
    if re.fullmatch(ordinals.ORDINAL, text) and phrase.part in ("term", "topic", "nth"):
        following = next((each for each in phrases[phrases.index(phrase) + 1 :] if each.text != text), NOTHING)
        is_a_place = following.part in AFTER_A_PLACE or following.text in ("place", "csv")
        return Phrase("nth", ordinals.place(text), text) if is_a_place else None
    if text in IN_FIRST_PLACE or (text == "top" and is_finishing):
        return Phrase("nth", 1, text)
    if text in IN_LAST_PLACE or (text in ("last", "bottom") and is_finishing):
        return Phrase("finish", "last", text)
    if text in OF_THE_LEAGUE and (text == "presidents trophy" or "odds" in parts_of(phrases)):
        return Phrase("finish", OF_THE_LEAGUE[text], text) if phrase.part != "sport" else None
    if phrase.value == "seeds" and topics_of(phrases).isdisjoint({"top_seed", "wild_card"}):
        return None if "seed" in parts_of(phrases) else Phrase("finish", "seed", text)
    return None
