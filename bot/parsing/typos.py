"""A word as it was meant: with no possessive, and with a small typo put right."""

from collections.abc import Sequence

from bot.parsing import dates, grammar, seasons
from data import words as vocabulary
from data.names import Names, fold

KNOWN = vocabulary.KNOWN.union(grammar.KEYWORDS, dates.MONTHS, dates.WEEKDAYS, seasons.DECADES)

# The words other than names whose typos are corrected.
OFTEN_MISSPELLED = frozenset({
    "against", "allowed", "championship", "champions", "compare", "conference", "differential", "division", "expected",
    "games", "history", "luckiest", "playoffs", "projected", "pythagorean", "record", "scored", "season", "standings",
    "unluckiest", "unlucky", "without", "should", "deserve", "deserved", "overperforming", "underperforming",
    "overachieving", "underachieving", "actually", "fantasy", "relegated", "regression", "exponent",
    "playoff", "clinch", "clinched", "eliminated", "tiebreaker", "relegation", "chances", "wildcard", "schedule",
})  # fmt: skip


def is_known(word: str) -> bool:
    """By itself or by its stem, so that bullpens are not the Bullets."""
    return word in KNOWN or vocabulary.stem(word) is not None


def is_in_a_name(word: str, names: Sequence[Names]) -> bool:
    return any(word in each.words for each in names)


def is_in_a_servers_name(word: str, names: Sequence[Names]) -> bool:
    """Only a server league's names have a key."""
    return any(word in each.words for each in names if each.key)


def plain(word: str, names: Sequence[Names]) -> str:
    """West Ham's are West Ham, but the A's are the A's."""
    whole = fold(word)
    if word.lower() == "city's" and not is_in_a_servers_name(whole, names):
        return "city"  # and not the Forest Citys of 1871
    if not word.endswith("'s") or whole in KNOWN or is_in_a_name(whole, names):
        return whole
    if any(whole in division.split() for each in names for division in each.divisions):
        return whole
    return whole[:-1] if is_in_a_name(whole[:-1], names) else whole


def corrected(before: str, word: str, names: Sequence[Names]) -> str:
    if len(word) < 4 or not word.isalpha() or is_in_a_name(word, names) or is_known(word):
        return word
    from rapidfuzz import process  # most questions have no typo, and the terminal should start fast
    from rapidfuzz.distance import OSA

    # People rarely miss a first letter. In a short word, one wrong letter too often makes another word.
    choices = [known for each in names for known in each.by_initial.get(word[0], ())]
    choices += sorted(known for known in OFTEN_MISSPELLED if known[0] == word[0])
    if len(word) == 4:
        choices = [known for known in choices if len(known) == 5 or sorted(known) == sorted(word)]

    def is_name(text: str) -> bool:
        return any(text in each.meanings for each in names)

    def merit(match: tuple[str, int, int]) -> tuple[int, bool, bool, bool]:
        """Of two as near, the one that makes a name: angles is Angels, but los angles is Los Angeles."""
        known, distance, _ = match
        is_first = known in OFTEN_MISSPELLED or any(known in each.first_words for each in names)
        return -distance, is_name(f"{before} {known}"), is_first, is_name(known)

    most_edits = 2 if len(word) >= 7 else 1
    matches = process.extract(word, choices, scorer=OSA.distance, score_cutoff=most_edits)
    return max(matches, key=merit)[0] if matches else word
