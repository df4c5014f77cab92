"""Which command answers a plain question that names no team."""

from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.doubts import ORDERS
from bot.lookup.routing.lists import for_a_list
from bot.lookup.unused import WHAT_I_CAN_ANSWER
from bot.parsing.query import may_be_relegated
from bot.replies.reply import Question

# Topics that ask nothing by themselves.
VAGUE = frozenset({"past", "explain", "reached", "lost", "compare", "able", "need", "now", "today"})

LONGEST_GREETING = 3  # words


def for_no_team(context: Context, cues: Cues) -> str | None:
    of_many = cues.about("who", "list", "standings", "franchises")
    if cues.has_totals and cues.about("need"):
        return "need"
    if cues.has_totals:
        return "project" if cues.about("future") and not cues.says("expect from", "expect out of") else None
    if cues.has_target and not of_many:
        is_a_target = cues.about("need", "differential") or cues.has("ending") or not cues.has("topic", "odds")
        asks_if_it_happened = cues.says("ever", "can anyone") and not cues.about("need")
        return "need" if is_a_target and not asks_if_it_happened else _unclear(cues)
    if cues.has("unknown"):
        return None
    if cues.has("ending") and (cues.about("need") or cues.has("record")):
        return "need"
    if cues.has("record") and cues.about("differential", "need") and not of_many:
        return "need"
    names_a_league = cues.has("league", "sport", "group", "label")
    for name in ("accuracy", "fit", "trust", "help"):
        if cues.about(name):
            return name
    if cues.about("method") or (not of_many and _asks_what_a_measure_is(cues, names_a_league=names_a_league)):
        return "about"
    if of_many or names_a_league or cues.about("own_league"):
        return _for_a_league(cues, named=names_a_league)
    if cues.about("future") and not cues.about("luck"):
        return "project"
    if cues.has("ending") and not context.favorite():
        return for_a_list(cues)
    asks_something = cues.parts - {"chat", "topic"} or cues.topics - VAGUE or not cues.phrases
    return None if asks_something else _unclear(cues)


def _asks_what_a_measure_is(cues: Cues, *, names_a_league: bool) -> bool:
    """As "what is luck?" does, and "what is a good differential?" does not."""
    asks_what = cues.about("explain") and cues.about("luck", "expected", "differential")
    if not asks_what or cues.seasons or cues.about("strong", "bad"):
        return False
    return not names_a_league or cues.says("mean", "means", "explain", "define", "definition", "meaning")


def _for_a_league(cues: Cues, *, named: bool) -> str:
    who_won = cues.about("who") and cues.about("won")
    if _asks_for_a_fair_table(cues):
        return "standings by expected"
    if who_won and not (cues.has("group", "ending") or cues.about("list", "luck")):
        return "best champions by year"
    if cues.looks_ahead and not cues.about("luck"):
        return "project"
    if cues.about("standings"):
        return for_a_list(cues) if cues.has("ending") and cues.says("rank", "ranked") else "standings"
    asks_for_the_top = cues.has("top") and cues.topics <= {"list", "who"}
    if asks_for_the_top and cues.has("league", "sport") and may_be_relegated(cues.phrases):
        # In England the top four are the table's.
        return for_a_list(cues) if cues.has("ending", "order") else "best by record"
    names_the_bottom = cues.has("top") and any(each.first_word == "bottom" for each in cues.phrases)
    is_plain = cues.topics <= {"list", "who", "worst", "now"} and not cues.has("ending", "order")
    if names_the_bottom and is_plain and may_be_relegated(cues.phrases):
        return "worst by record"
    if cues.says("top", "bottom") and cues.has("point") and cues.topics <= {"list", "who", "best", "worst"}:
        return "standings"
    if cues.has("ending") or cues.about("list", "luck", "franchises"):
        return for_a_list(cues)
    if cues.about("who") and cues.about("strong", "bad") and not who_won:
        return for_a_list(cues)
    asks_which = cues.says("who", "whos", "which", "what team", "what teams")
    picks_some_out = asks_which and not (who_won or cues.says("winning"))
    if cues.about("own_league", *ORDERS) or (named and not picks_some_out):
        return "standings"
    return _unclear(cues)


def _asks_for_a_fair_table(cues: Cues) -> bool:
    """As "who should have won the division?" and "the real standings" do."""
    if cues.has("order", "top") or cues.about("luck") or cues.has_range or cues.about("all"):
        return False
    if cues.about("deserved"):
        is_of_a_group = cues.has("group") and (cues.says("deserve", "deserved", "deserves") or not cues.about("who"))
        return cues.about("won", "wins", "standings") or is_of_a_group
    by_merit = cues.about("strong") or (cues.says("real", "true", "fair") and not cues.says("actual"))
    return cues.about("standings") and by_merit


def _unclear(cues: Cues) -> str:
    """A greeting gets the help. Anything longer was a question, and is told that it has no answer."""
    if len(cues.phrases) <= LONGEST_GREETING and not cues.has("wins", "pct"):
        return "help"
    raise Question(
        "I can't answer that. I know teams' records, what they scored and allowed, and their luck.",
        [WHAT_I_CAN_ANSWER],
    )
