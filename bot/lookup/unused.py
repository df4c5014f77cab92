"""A word may be known and still go unused. Each command has its topics here, and any other is named back."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.lookup.phrases import superlatives
from bot.parsing.query import RACE, SCORING, WEEKLY, Phrase, Query
from bot.replies.reply import Button, Question
from bot.replies.wording import quoted
from data.words import PICTURE

# Topics that only say whose question it is, or put it as one.
POINTING = frozenset({"me", "we", "they", "own_league", "now", "during", "past", "explain", "good"})
# With these, the topics that only frame a question about a season.
FRAMING = POINTING | {"able", "need", "strong", "bad", "deserved"}
RESULTS = frozenset({"luck", "unlucky", "expected", "record", "wins", "losses", "all_play"})  # told together
MEASURES = RESULTS | SCORING | {"per_game"}
RANKS = frozenset({"list", "best", "worst", "standings"})
SPANS = frozenset({"all", "seasons", "history"})
OUTCOMES = frozenset({"won", "lost", "reached"})
CHARTS = ("chart", "graph", "plot", "trend", "trends", "timeline", "over time", "through season", "game by game")
TABLES = ("table", "standings")
REGRESSION = re.compile("regress|bounce ?back|rebound|to earth|fall(s|ing)? off|^due ")
ONE_GAME = frozenset({"game", "win", "loss"})
WHAT_I_CAN_ANSWER = Button("What I can answer", "help")

_LISTS = MEASURES | RANKS | SPANS | OUTCOMES | {"who", "compare", "franchises", "titles", "csv"}
GOALS = frozenset({"seeds", "top_seed", "bye", "standings", "wild_card"})  # as "the 1 seed" and "the division" are
_RACES = GOALS | {"who", "future", "won", "reached"}
_LINES = frozenset({"list", "worst"})  # as "the top four" and "the bottom three" are
OF_NEED = frozenset({"magic", "cutoff", "stakes", "destiny", "under"})  # no other command answers these
ANSWERED = {
    "odds": _RACES | {"list", "best", "worst", "compare", "history", "all", "titles", "change", "csv"},
    "root": _RACES | {"root", "help"} | _LINES,
    "xwin": (_LISTS - {"csv"}) | WEEKLY | {"meetings", "future", "opponents"},
    "need": MEASURES | OUTCOMES | GOALS | _LINES | OF_NEED | {"who", "all", "seasons", "compare", "future", "help"},
    "luck": _LISTS | {"future", "managers", "every_league"},  # as in "who will regress?"
    "best": _LISTS | {"every_league"},
    "worst": _LISTS | {"every_league"},
    "standings": MEASURES | RANKS | SPANS | PICTURE | {"who", "won", "compare", "franchises", "csv", "gap", "rules"},
    "history": (_LISTS - {"per_game", "standings", "who"}) | {"future"},
    "project": RESULTS | RANKS | OUTCOMES | {"who", "all", "compare", "future", "csv"},
    "compare": MEASURES | SPANS | OUTCOMES | {"who", "compare", "franchises", "meetings", "future", "neutral"},
}
# The orders that no table has.
ONLY_IN_LISTS = frozenset({"finish", "improvement", "expected_improvement", "closeness", "draws", "overtime_losses"})
ONLY_IN_LISTS |= {"total_scored", "total_allowed", "total_expected_wins", "total_expected_points", "schedule"}
BY_ONE_MEASURE = frozenset({"luck", "best", "worst", "standings", "compare"})


def check_topics(query: Query, answered: frozenset[str]) -> None:
    for phrase in query.phrases:
        if phrase.part == "topic" and phrase.value not in answered:
            raise unused(phrase)


def check_topics_used(command: str, query: Query) -> None:
    if command not in ANSWERED:
        return
    if query.order in ONLY_IN_LISTS and command not in ("best", "worst"):
        raise unused(query.phrase("order"))
    topics = [phrase for phrase in query.phrases if phrase.part == "topic"]
    has_totals = query.scored or query.allowed
    check_topics(query, FRAMING | ANSWERED[command] | {"today"})
    for phrase in topics:
        if _is_beyond(command, phrase, query):
            raise unused(phrase)
        if has_totals and phrase.text == "teams":  # "teams that scored 400" are no one team's totals
            raise unused(phrase)
    for word, noun in pairwise(query.phrases):
        if noun.text in ONE_GAME and word.text in superlatives(topics):  # "their unluckiest loss"
            raise unused(noun)
    is_of_results = command == "project" or (command == "history" and not query.topics & SCORING)
    if is_of_results and query.unit not in (None, "points") and not has_totals:
        raise unused(query.phrase("unit"))
    if command == "luck" and not query.order:  # the command's name is then the measure
        check_one_measure([Phrase("topic", "luck", "luck"), *query.phrases])
    elif command in BY_ONE_MEASURE or (command == "xwin" and query.topics & {"list", "standings"}):
        check_one_measure(query.phrases)


def _is_beyond(command: str, phrase: Phrase, query: Query) -> bool:
    """A topic that the command answers only in some of its senses."""
    if command in ("need", "root") and phrase.value in _LINES:
        return query.top is None
    if command == "need" and phrase.value in GOALS:
        has_a_total = query.wins is not None or query.pct is not None or query.points is not None
        is_of_their_own = query.topics & {"me", "we", "they", "magic", "wild_card"} or phrase.text == "division"
        is_of_a_team = query.teams or is_of_their_own
        is_of_the_race = phrase.value == "wild_card" or query.proof or query.topics & {"cutoff", "stakes"}
        if is_of_the_race and not query.teams and phrase.text not in TABLES:
            return False
        return has_a_total or not is_of_a_team or phrase.text in TABLES or _is_beyond_the_race(phrase, query)
    if command in ("need", "project"):  # they allow for regression, but judge nobody's luck
        return phrase.text in ("lucky", "unlucky", "luckier", "unluckier", "luckiest", "unluckiest")
    if command in ("odds", "root"):
        return _is_beyond_the_race(phrase, query)
    if command == "standings":  # it has the seeds as they are or should be, and not as they could be
        return phrase.value in PICTURE and not query.topics.isdisjoint({"need", "able"})
    if command == "luck":
        is_of_each_year = phrase.value == "history" and not query.teams and phrase.first_word in ("every", "each")
        is_of_each_year &= "list" not in query.topics  # "who is lucky every year?" asks for no season's luckiest
        is_of_what_is_left = phrase.value == "luck" and query.half and REGRESSION.search(phrase.text)
        return bool(is_of_each_year or is_of_what_is_left) or (phrase.value == "future" and "list" in query.topics)
    if command == "history":  # it counts lucky seasons, and no titles
        is_charted = phrase.value in SCORING and query.says(*CHARTS)  # only its table has the scoring
        return is_charted or (phrase.value == "titles" and "luck" not in query.topics)
    if command == "compare":  # it foretells a game, and no season
        return phrase.value == "future" and phrase.text.startswith(("project", "pace", "on track", "end up"))
    return command == "xwin" and _is_beyond_a_card(phrase, query)


def _is_beyond_the_race(phrase: Phrase, query: Query) -> bool:
    _, topic, text = phrase
    if topic in ("list", "best", "worst"):  # "the best odds", and not "the best team"
        following = next((after.part for one, after in pairwise(query.phrases) if one.text == text != after.text), "")
        ranks_teams = query.says("team") and "odds" not in query.said
        ranks_chances = following in RACE | {"ending", "league", "sport"} and not ranks_teams
        ranks_chances = ranks_chances or text == query.said.get("odds")
        return not (ranks_chances or query.top)
    if topic == "standings":
        return text not in ("division", "won division", *TABLES)
    if topic == "wild_card":  # whom a team would meet is told only as it stands
        return any(word in text for word in ("round", "matchup", "bracket"))
    if topic == "history":  # a chart is of one season
        return text not in CHARTS and not (text == "history" and query.record)
    if topic == "seeds":
        return not ("top_seed" in query.topics or query.seed or query.finish)
    if topic == "deserved":  # "who should they root for?"
        return "root" not in query.topics
    if topic in ("strong", "bad"):  # "who has a good chance?" picks some out
        return not query.teams
    if topic in ("all", "titles"):  # "how often have 0-2 teams ever made it?"
        return query.record is None
    return topic == "compare" and text not in ("who wins", "would win")


def _is_beyond_a_card(phrase: Phrase, query: Query) -> bool:
    if phrase.text in ("better", "worse", "improve", "improved"):
        # A card sets a team only against its own record, or home against away.
        compares = query.topics & (SCORING | {"luck", "expected", "deserved"}) or query.venue or query.contrast
        return not (compares or _says_than_their_record(query))
    if phrase.text == "play in":  # with no season or games to play in, it is the tournament
        return not (query.years or query.point or query.has_split or query.endings)
    return phrase.value == "meetings" and not (query.opponent or query.endings)


def _says_than_their_record(query: Query) -> bool:
    """As "than this" and "than 16-16" do."""
    marks = (other for one, other in pairwise(query.phrases) if one.text == "than")
    return any(mark.part == "record" or mark.text in ("this", "that") for mark in marks)


def check_one_measure(phrases: Sequence[Phrase]) -> None:
    """A ranking goes by one thing, so "most wins with the fewest points" has no answer."""
    named: dict[str, str] = {}
    for part, value, text in phrases:
        if part in ("topic", "order") and value in SCORING | ONLY_IN_LISTS:
            named.setdefault(value, text)
        elif part in ("topic", "order") and (value in RESULTS or value == "year"):
            named.setdefault("results", text)
    units = [phrase.text for phrase in phrases if phrase.part == "unit" and phrase.value != "points"]
    if units and named.keys() == {"results"}:  # "the luckiest team's runs"; points may be those of a table
        named["unit"] = units[0]
    if len(named) > 1:
        first, second, *_ = map(quoted, named.values())
        raise Question(f"I can't answer {first} and {second} at once. Ask for one at a time.", [WHAT_I_CAN_ANSWER])


def unused(phrase: Phrase) -> Question:
    return Question(f"I can't answer {quoted(phrase.text)} together with the rest of that.", [WHAT_I_CAN_ANSWER])
