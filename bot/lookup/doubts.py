"""Words that leave a plain question in doubt. Each gets a part that no command takes, and so is named back."""

from itertools import takewhile

from bot.lookup.cues import Cues
from bot.parsing.query import Phrase
from bot.parsing.scan import Scan

YES_OR_NO = frozenset({"is", "are", "was", "were", "isnt", "arent", "wasnt", "werent"})
ASKING = YES_OR_NO | {"how", "what", "whats", "which", "who", "why", "where", "did", "does", "do", "has", "have"}
ORDERS = frozenset({"expected", "record", "differential", "scored", "allowed"})
STOPS = ("after", "through", "thru", "until", "as of", "first")
IN = Phrase("chat", "", "in")


def mark_doubts(scanned: Scan, cues: Cues) -> Scan:
    phrases = [phrase._replace(part=_doubt(phrase, cues) or phrase.part) for phrase in scanned.phrases]
    return scanned._replace(phrases=tuple(phrases))


def _doubt(phrase: Phrase, cues: Cues) -> str | None:
    part, value, text = phrase
    if part == "unknown":  # with no command to say what is wanted, it may be the very thing asked about
        return None if _is_whole(cues) else "strange"
    if part == "when" and text in ("when", "how long") and not cues.has_team:
        return "schedule"
    if (part == "versus" or text == "or") and cues.after_versus("group") and _names_two_groups(cues):
        return "groups"
    if _is_about_one_game(phrase, cues):
        return "schedule"
    if cues.about("list") and _is_a_city(phrase, cues):
        return "subject"
    if part != "topic":
        return None
    if value == "today" and not cues.about("luck", "list", "standings", *ORDERS):
        return "schedule"
    if text in ("how often", "how many times") and not (cues.has_team and cues.has("ending")):
        return "subject"
    if value == "future" and cues.about("accuracy"):
        return "subject"
    asks_for_somebody = text in ("who", "whos") and cues.has_one_team and len(cues.seasons) < 2
    if asks_for_somebody and not cues.about("list", "standings", "compare", "luck"):
        return "when"
    two_orders = len(cues.topics & (ORDERS - {"expected"})) > 1  # "a winning record, but outscored"
    return "subject" if value in ORDERS and two_orders and not (cues.has_team or cues.has_totals) else None


def _is_about_one_game(phrase: Phrase, cues: Cues) -> bool:
    """As "did the Mets win on July 4?" and "do the Packers play the Bears?" are."""
    if phrase.part == "point" and not phrase.text.startswith(STOPS):
        return cues.about("won", "lost") or cues.says("score", "scores", "play", "beat")
    return phrase.text in ("play", "plays") and len(cues.teams) > 1 and not cues.has_one_team


def _is_a_city(phrase: Phrase, cues: Cues) -> bool:
    """In "the best team in Boston", Boston is not the Red Sox."""
    return phrase.part == "team" and not phrase.value.meaning.nickname and cues.opening[-1:] == [IN]


def _is_whole(cues: Cues) -> bool:
    """Whether the question can do without its strange words."""
    if cues.has_totals:
        return True
    if not cues.teams:
        return not cues.has("topic", "league", "sport", "group", "ending")  # then it is taken for a team's name
    pinned = bool(cues.seasons) or cues.has("point", "record", "wins")
    return cues.about("luck", "expected") or (pinned and not cues.opens_with(ASKING))


def _names_two_groups(cues: Cues) -> bool:
    before = takewhile(lambda phrase: phrase.part != "versus" and phrase.text != "or", cues.phrases)
    return not cues.teams and any(phrase.part == "group" for phrase in before)


def mark_doubts_in_a_list(scanned: Scan) -> Scan:
    """In "best NBA dunker" or "worst Mets signing", the strange word is what is to be ranked."""
    cues = Cues(scanned)
    names = len(list(takewhile(lambda phrase: phrase.part in ("league", "sport", "team"), scanned.phrases)))
    phrases = []
    for at, phrase in enumerate(scanned.phrases):
        if phrase.part == "unknown" and 0 < names == at:
            phrase = phrase._replace(part="strange")
        phrases.append(phrase._replace(part="subject") if _is_a_city(phrase, cues) else phrase)
    return scanned._replace(phrases=tuple(phrases))
