"""Which command answers a plain question. `!xwin`, a mention and a DM all come here."""

from itertools import takewhile

from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup.matches import candidates
from bot.parsing.query import NEXT, SPLITS, THIS, Phrase, Recent, Years
from bot.parsing.scan import Scan
from data.words import BEYOND

UNANSWERED = BEYOND | {"term", "absence", "scenario", "undated", "strange"}
YES_OR_NO = frozenset({"is", "are", "was", "were", "isnt", "arent", "wasnt", "werent"})
ASKING = YES_OR_NO | {"how", "what", "whats", "which", "who", "why", "where", "did", "does", "do", "has", "have"}
ORDERS = frozenset({"expected", "record", "differential", "scored", "allowed"})
VAGUE = frozenset(
    {"past", "explain", "reached", "lost", "compare", "able", "need", "now", "today"}
)  # no question alone


class Cues:
    """What a question holds, before any command has placed its numbers."""

    def __init__(self, scanned: Scan) -> None:
        self.phrases = phrases = scanned.phrases
        self.parts = {phrase.part for phrase in phrases}
        self.topics = {phrase.value for phrase in phrases if phrase.part == "topic"}
        self.teams = [phrase.value for phrase in phrases if phrase.part == "team"]
        self.seasons = [phrase for phrase in phrases if _is_season(phrase)]
        self.numbers = [phrase.value for phrase in phrases if phrase.part == "bare" and not _is_season(phrase)]

    def has(self, *parts: str) -> bool:
        return not self.parts.isdisjoint(parts)

    def about(self, *topics: str) -> bool:
        return not self.topics.isdisjoint(topics)

    def opens_with(self, words: frozenset[str]) -> bool:
        """Before it names a team, since a greeting may come first."""
        opening = takewhile(lambda phrase: phrase.part != "team", self.phrases)
        return any(phrase.text.partition(" ")[0] in words for phrase in opening)

    def follows(self, *parts: str) -> list[Phrase]:
        """The phrases that come right after "vs", "than" or the like, and fill one of these parts."""
        said = [phrase for phrase in self.phrases if phrase.part != "chat"]
        marks = [at for at, each in enumerate(said[:-1]) if each.part == "versus" or each.value == "compare"]
        return [said[at + 1] for at in marks if said[at + 1].part in parts]

    @property
    def has_team(self) -> bool:
        """Of its own, and not only an opponent."""
        first = next((phrase for phrase in self.phrases if phrase.part in ("team", "versus")), None)
        named = first is not None and (first.part == "team" or len(self.teams) > 1)
        return named or (self.about("me", "we", "they") and not self.about("who"))

    @property
    def has_totals(self) -> bool:
        return self.has("scored", "allowed") or len(self.numbers) > 1

    @property
    def has_range(self) -> bool:
        years = [phrase.value for phrase in self.seasons if isinstance(phrase.value, Years | Recent)]
        return any(each.first != each.last and not getattr(each, "paired", False) for each in years)


def _is_season(phrase: Phrase) -> bool:
    if phrase.part == "bare":
        return phrase.text.isdecimal() and (len(phrase.text) == 2 or phrase.text[:-2] in ("18", "19", "20"))
    return phrase.part in ("years", "pair", "label")


def route(context: Context, scanned: Scan) -> Scan:
    """Raise Redirect if another command answers. Otherwise return the question, marked where nothing does."""
    if all(phrase.part in ("team", "league") or _is_season(phrase) for phrase in scanned.phrases):
        teams = [phrase.value for phrase in scanned.phrases if phrase.part == "team"]
        if teams and candidates(teams):
            return scanned  # the commonest question is spared the rest
    cues = Cues(scanned)
    changes_totals = cues.has_team and cues.teams and _has_change(cues)
    if changes_totals or (cues.about("whatif") and not cues.has("race")):
        raise Redirect("whatif", context.text)
    scanned = scanned._replace(phrases=tuple(_marked(phrase, cues) for phrase in scanned.phrases))
    if UNANSWERED.isdisjoint(phrase.part for phrase in scanned.phrases):
        name = _for_a_team(cues) if cues.has_team else _for_no_team(context, cues)
        if name in ("help", "about"):
            raise Redirect(name, "")
        if name:
            command, _, words = name.partition(" ")
            raise Redirect(command, f"{context.text} {words}".strip())
    return scanned


def mark_strange_subject(scanned: Scan) -> Scan:
    """In "best NBA dunker" or "worst Mets signing", the strange word is what is to be ranked."""
    opening = list(takewhile(lambda phrase: phrase.part in ("league", "sport", "team"), scanned.phrases))
    rest = scanned.phrases[len(opening) :]
    if not (opening and rest and rest[0].part == "unknown"):
        return scanned
    return scanned._replace(phrases=(*opening, rest[0]._replace(part="strange"), *rest[1:]))


def _has_change(cues: Cues) -> bool:
    signed = any(phrase.part in ("scored", "allowed") and phrase.value.signed for phrase in cues.phrases)
    return signed or any(number[0] in "+-" for number in cues.numbers)


def _marked(phrase: Phrase, cues: Cues) -> Phrase:
    """With no command to say what is wanted, a strange word may be the very thing asked about."""
    if phrase.part == "unknown" and not _is_banter(cues):
        return phrase._replace(part="strange")
    if phrase.part != "topic":
        return phrase
    if phrase.value == "today" and not cues.about("luck", "list", "standings", *ORDERS):
        return phrase._replace(part="schedule")
    one_team = cues.has_team and cues.teams and candidates(cues.teams) and len(cues.seasons) < 2
    if phrase.text in ("who", "whos") and one_team and not cues.about("list", "standings", "compare", "luck"):
        return phrase._replace(part="when")
    return phrase


def _is_banter(cues: Cues) -> bool:
    """Whether the rest of the question is whole without its strange words."""
    if cues.has_totals:
        return True
    if not cues.teams:
        return not cues.has("topic", "league", "sport", "group", "ending")  # then it is taken for a team's name
    pinned = bool(cues.seasons) or cues.has("point", "record", "wins")
    return cues.about("luck", "expected") or (pinned and not cues.opens_with(ASKING))


def _for_a_team(cues: Cues) -> str | None:
    """None is the team's own card."""
    if cues.has("wins", "pct") and (cues.about("need", "future", "able") or cues.has("odds")):
        return "need"
    if cues.has("ending") and cues.about("need"):
        return "need"
    if cues.has_totals:
        return "project" if cues.about("future") else None
    if _is_a_pair(cues):
        return "compare"
    over_years = cues.has_range or (cues.about("all", "seasons") and not cues.seasons)
    if cues.has("ending") and (over_years or (not cues.seasons and (cues.has("when") or cues.about("titles")))):
        return _list(cues)
    if cues.about("future") or any(phrase.value == NEXT for phrase in cues.seasons):
        return None if cues.about("luck") else "project"
    if cues.about("standings") and not cues.about("all"):
        return "standings"
    if cues.about("history"):
        return "history"
    if cues.about("list"):
        about_one_season = cues.opens_with(YES_OR_NO) or (bool(cues.seasons) and not cues.has_range)
        return None if about_one_season or cues.about("now") else _list(cues)
    if over_years and not cues.has_range and cues.about("good", "seasons") and not cues.about(*ORDERS):
        return "history"
    return None


def _is_a_pair(cues: Cues) -> bool:
    """Two teams side by side, or two seasons of one. A team's record against another is not that."""
    if len(cues.seasons) > 1 and cues.has("versus") | cues.about("compare"):
        return True
    if any(_is_season(phrase) and phrase.value != THIS for phrase in cues.follows("years", "bare", "pair")):
        return True
    opponents = cues.follows("team")
    if not opponents:
        return len(cues.teams) > 1 and not candidates(cues.teams)
    if cues.about("compare", "who", "future", "meetings") or cues.has("odds", "ending"):
        return True
    said_against = any(phrase.text == "against" for phrase in cues.phrases)
    return not (said_against or cues.seasons or cues.has(*SPLITS) or cues.about("record"))


def _for_no_team(context: Context, cues: Cues) -> str | None:
    names_a_league = cues.has("league", "sport", "group", "label")
    of_many = cues.about("who", "list", "standings", "franchises")
    if cues.has("wins", "pct") and not of_many:
        return "need" if cues.about("need") or not cues.has_totals else None
    if cues.has_totals:
        return "project" if cues.about("future") else None
    if cues.has("unknown"):
        return None
    if cues.has("ending") and (cues.about("need") or cues.has("record")):
        return "need"
    for name in ("accuracy", "fit", "trust", "help"):
        if cues.about(name):
            return name
    asks_what = cues.about("explain") and cues.about("luck", "expected", "differential")
    if cues.about("method") or (asks_what and not (of_many or names_a_league or cues.seasons)):
        return "about"
    if cues.about("who") and cues.about("won") and not (cues.has("group", "ending") or cues.about("list", "luck")):
        return "best champions by year"
    if cues.about("future") and not cues.about("luck"):
        return "project"
    if cues.about("standings"):
        return "standings"
    if not (of_many or names_a_league or cues.about("own_league")):
        if cues.has("ending") and not context.favorite():
            return _list(cues)
        asks_something = cues.parts - {"chat", "topic"} or cues.topics - VAGUE or not cues.phrases
        return None if asks_something else "help"
    if cues.has("ending") or cues.about("list", "luck", "franchises"):
        return _list(cues)
    if cues.about("who") and cues.about("good") and not cues.about("won"):
        return _list(cues)
    return "standings" if names_a_league or cues.about("own_league", *ORDERS) else "help"


def _list(cues: Cues) -> str:
    """The command, and any words that it needs besides the question's."""
    if cues.has("ending") and not cues.about("list", "luck") and not cues.has("order"):
        never_won = any(phrase.value == "titleless" for phrase in cues.phrases) and not cues.has_team
        return "best franchises by year" if never_won else "best by year"
    if cues.about("luck"):
        return "luck"
    return "worst" if cues.about("worst") or (cues.about("bad") and not cues.about("best")) else "best"
