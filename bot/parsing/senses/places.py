"""Words for a place in a table or on a list."""

import re

from bot.parsing import ordinals
from bot.parsing.query import MERIT, Phrase, says
from bot.parsing.senses.word import Word, sense

PLACING = ("be", "been", "finish", "finished", "come", "came", "deserve", "deserved")


@sense(parts=["term"])
def _a_place(word: Word) -> list[Phrase] | None:
    """It is asked about in "who came 2nd?" and "should they be first?", and only stated in "lucky to finish 8th?"."""
    if not re.fullmatch(ordinals.ORDINAL, word.phrase.text):
        return None
    if "gap" in word.topics:  # "how far are they from 6th?"
        return word.as_a("nth", ordinals.place(word.phrase.text))
    follows_a_verb = word.before.text in PLACING
    if follows_a_verb and "list" in word.topics and says(word.earlier, "to"):
        return None  # no list keeps to one place, as "the best team to finish second" would
    if "team" in word.parts and word.after.text == "in" and word.after_next.part == "group":
        return word.as_a("topic", "standings") if word.topics.isdisjoint(MERIT) else None
    if "team" in word.parts:
        is_stated = "luck" in word.topics or says(word.phrases, "how did")
        if is_stated and (follows_a_verb or word.after.text == "place"):
            return word.as_a("remark")
    elif "who" in word.topics:
        is_placed = word.before.text in ("is", "was", "whos") and word.after.text in ("in", "place")
        place = ordinals.place(word.phrase.text)
        if follows_a_verb or is_placed:
            meant = word.as_a("topic", "standings")
            return meant + word.as_a("nth", place) if place > 1 else meant
    return word.as_a("topic", "standings") if follows_a_verb else None


@sense(parts=["nth"])
def _a_rank_claimed(word: Word) -> list[Phrase] | None:
    """Whether they were "really the 17th best team" is told by their rank."""
    is_of_one_season = "team" in word.parts and word.phrases[0].text in ("is", "are", "was", "were")
    is_of_one_league = len(word.leagues) <= 1
    return word.as_a("topic", "list") if is_of_one_season and is_of_one_league else None


@sense("in division", "in conference")
def _the_table_of_a_gap(word: Word) -> list[Phrase] | None:
    """To be two games back "in the division" is not to count only its games."""
    return word.as_a("topic", "standings") if "gap" in word.topics else None


@sense("fair")
def _a_fair_place(word: Word) -> list[Phrase] | None:
    """As in "is their league position fair?"."""
    return word.as_a("topic", "deserved") if "team" in word.parts and "standings" in word.topics else None


@sense("where")
def _where_by_merit(word: Word) -> list[Phrase] | None:
    """As in "where would they finish on expected points?"."""
    is_placed = says(word.phrases[word.at :], "finish", "finished", "be") and "expected" in word.topics
    return word.as_a("topic", "standings") if is_placed and "future" not in word.topics else None
