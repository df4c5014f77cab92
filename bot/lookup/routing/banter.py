"""Which command answers a plain question about a week's awards, a swap of schedules or the record book."""

from itertools import takewhile

from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.phrases import values_of

OF_TITLES = frozenset({"ending", "league", "topic", "chat", "bare", "years"})
ABOUT_TITLES = frozenset({"who", "won", "good", "past", "all", "titles", "best", "list", "franchises", "own_league"})
SUPPOSING = ("if", "suppose", "with", "w", "would")


def asks_for_a_swap(cues: Cues) -> bool:
    """As "with Bob's schedule" does, and "the schedule with the Bears" does not."""
    before = takewhile(lambda phrase: phrase.text != "schedule", cues.phrases)
    supposes = any(phrase.value == "whatif" or phrase.text in SUPPOSING for phrase in before)
    return cues.has("swap") or (cues.says("schedule") and supposes and not cues.has("odds", "race", "scenario"))


def for_banter(context: Context, cues: Cues) -> str | None:
    """None if it is about none of them."""
    if asks_for_a_swap(cues):
        return "swap"
    if cues.has("unknown"):  # it may be the very thing asked about
        return None
    if cues.has("recap"):
        return "recap"
    if cues.has("feat"):
        return "recap" if cues.has("point", "last", "relative") else "records"
    return "records" if cues.has("book") or _asks_for_own_champions(context, cues) else None


def _asks_for_own_champions(context: Context, cues: Cues) -> bool:
    """A list of champions needs to know how every team's season ended. A server's league may know only who won."""
    if values_of(cues.phrases, "ending") != ["champion"] or not (
        cues.parts <= OF_TITLES and cues.topics <= ABOUT_TITLES
    ):
        return False
    if cues.about("list") and not cues.about("titles"):  # "the best champions"
        return False
    return cues.about("own_league") or (cues.leagues or {context.default_league}) <= context.outlines.keys()
