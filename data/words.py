"""The words of a question that are not names."""

import re
from collections.abc import Iterator
from itertools import product

from data import bundle


def _words(name: str) -> frozenset[str]:
    return frozenset((bundle.TABLES / f"{name}.txt").read_text(encoding="utf-8").split())


def _spelled_out(pattern: str) -> Iterator[str]:
    """Brackets hold a choice of words, which may be none: "(due/) to regress"."""
    if "(" not in pattern:
        return iter([pattern])
    choices = [piece.split("/") for piece in re.split(r"[()]", pattern)]
    return (" ".join("".join(pieces).split()) for pieces in product(*choices))


def _phrases() -> dict[str, list[tuple[str, str]]]:
    phrases: dict[str, list[tuple[str, str]]] = {}
    for row in bundle.table("phrases"):
        pairs = (pair.partition(":") for pair in row["meaning"].split())
        meaning = [(part, value) for part, _, value in pairs]
        for text in row["phrases"].split("|"):
            phrases |= dict.fromkeys(_spelled_out(text), meaning)
    return phrases


# Filler, which can't change what a question means.
CHAT = _words("chat")

# Words that narrow or change a question. One that is no part of a known phrase is named back, and never skipped.
TERMS = _words("terms")

# Names of teams that are words of everyday English too.
ORDINARY = _words("ordinary")

# Each fixed phrase, with the parts of a question that it fills and their values. "The" and "their" are left out.
PHRASES = _phrases()

# Abbreviations and other spellings, each with the word that it stands for.
SPELLINGS = {other: row["word"] for row in bundle.table("spellings") for other in row["spellings"].split("|")}

# What only one league's fans say, with that league's key. It picks the league where nothing else has.
JARGON = {
    text: row["league"]
    for row in bundle.table("jargon")
    for each in row["phrases"].split("|")
    for text in _spelled_out(each)
}

# A first word, and the most words in a phrase that starts with it. Sorted so, the longest is the one that stays.
LONGEST_PHRASE = {words[0]: len(words) for words in sorted(map(str.split, PHRASES), key=len)}

# The parts that no card answers. A server's team may well be called the Rookies, and then the team is meant.
BEYOND = frozenset({"players", "schedule", "betting", "split", "subject", "balance"})

# The parts that one command alone answers. A team's name comes before these too.
PARTICULAR = frozenset({"games", "relative", "ratings", "race", "goal", "proof", "opening"})
PARTICULAR |= {"recap", "swap", "book", "feat", "hardness", "finish", "above"}

# The topics that ask for a league's table as the playoffs see it. A team may be called the Wild Cards.
PICTURE = frozenset({"wild_card", "seeds", "top_seed", "bye", "tiebreak"})


def _gives_way_to_a_name(meaning: list[tuple[str, str]]) -> bool:
    return any(part in BEYOND | PARTICULAR or value in PICTURE for part, value in meaning)


# Words too common to stand for a team by themselves.
EVERYDAY = CHAT | TERMS | {text for text, meaning in PHRASES.items() if not _gives_way_to_a_name(meaning)}

# Words that are spelled right, and so are no typo for a name.
KNOWN = EVERYDAY | SPELLINGS.keys() | {word for text in PHRASES for word in text.split()}

# The endings that a word may take, each with what it may have replaced.
ENDINGS = {"s": [""], "es": [""], "ies": ["y"], "ed": ["", "e"], "ing": ["", "e"], "in": ["ing"], "ly": [""]}
ENDINGS |= {"ier": ["y"], "iest": ["y"], "iness": ["y"]}
SHORTEST_STEM = 4  # letters


def stem(word: str) -> str | None:
    """The filler or one-word phrase that this is a form of, as "roasted" is of "roast" and "jammiest" of "jammy"."""
    forms = (word[: -len(ending)] + was for ending, olds in ENDINGS.items() if word.endswith(ending) for was in olds)
    return next((form for form in forms if len(form) >= SHORTEST_STEM and (form in CHAT or form in PHRASES)), None)
