"""Which command answers a question about the playoff race."""

from itertools import pairwise

from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.goals import says_win
from bot.lookup.matches import leagues_of
from bot.lookup.phrases import values_of
from bot.lookup.routing.under_way import is_under_way
from bot.lookup.unused import OF_NEED
from bot.parsing.final_places import FINISHING, names_a_finish
from bot.parsing.query import RACE, may_be_relegated, parts_of, topics_of
from bot.parsing.scan import Scan
from data.words import PICTURE

TO_COME = ("finishes", "finishing", "getting", "gets")
ONLY_A_PLAY_IN = frozenset({"team", "chat", "topic", "reached"})  # parts and topics
OF_ONE_GAME = ("games", "relative", "upcoming")


def for_the_race(context: Context, cues: Cues) -> str | None:
    """None if it isn't about the race."""
    if cues.has("unknown") or cues.has_totals:
        return None
    if cues.about("root"):
        return "root"
    if cues.about("gap", "rules"):
        return "standings"
    if _asks_for_a_finish(context, cues):
        return "odds"
    if _asks_about_the_next_games(cues) or _asks_if_a_total_is_enough(cues):
        return "need"
    names_a_place = cues.about(*PICTURE) or _names_a_place(context, cues)
    if cues.about(*OF_NEED) or (_asks_what_it_takes(cues) and (_names_a_goal(cues) or names_a_place)):
        return "need"
    if cues.has("scenario"):
        asks_for_wins = cues.about("record") or cues.says("many", "project", "projected", "projection", "finish")
        return "project" if asks_for_wins and not (_names_a_goal(cues) or cues.has("odds", "ending")) else "odds"
    names_a_start = any(one.part == "record" and other.text == "teams" for one, other in pairwise(cues.phrases))
    if cues.has("began") or (names_a_start and not cues.about("list", "luck")):
        return "odds"
    if cues.about("change") or _asks_if_a_record_gets_them_in(cues):
        return "odds"
    if cues.has_target:
        return None
    if cues.about("tiebreak"):
        return "standings"
    looks_ahead = cues.has("odds") or cues.about("future", "able")
    looks_ahead |= cues.has_one_team and cues.has("top") and not cues.seasons and may_be_relegated(cues.phrases)
    looks_ahead |= cues.has_one_team and cues.says("play in") and cues.parts | cues.topics <= ONLY_A_PLAY_IN
    if _are_rivals_for_a_place(cues) and is_under_way(context, cues):
        return "odds"
    if cues.says("did") and _wins_a_division(cues):
        return "standings"
    if _names_a_goal(cues) or (looks_ahead and names_a_place):
        return "odds"
    if cues.about(*PICTURE):
        return "standings"
    return "odds" if cues.has("odds") and not beside_the_odds(cues) else None


def _asks_for_a_finish(context: Context, cues: Cues) -> bool:
    """As "will they finish 2nd?" does, and in a season under way "who finishes higher?"."""
    if cues.about("deserved", "luck", "expected", "past", "need") or cues.has_target or cues.has_range:
        return False
    if not (names_a_finish(Scan(cues.phrases, None)) or (cues.has("top") and cues.says(*FINISHING))):
        return False
    is_of_the_future = cues.about("future", "able") or cues.has("above", "finish") or cues.says(*TO_COME)
    return cues.has("odds", "scenario") or (is_of_the_future and is_under_way(context, cues))


def _asks_about_the_next_games(cues: Cues) -> bool:
    """As "can they clinch on Sunday?" and "what do they need this week?" do."""
    is_soon = cues.has("relative") or (cues.about("today") and cues.about("able", "need"))
    is_soon |= cues.has("point") and cues.about("able") and not cues.seasons and cues.has("proof")
    is_asked = cues.has("proof") or (cues.about("need") and (cues.has_team or _names_a_goal(cues)))
    is_asked |= cues.means("relegated") and cues.about("able")
    return is_soon and is_asked and not (cues.has("scenario") or cues.has_target)


def _asks_if_a_total_is_enough(cues: Cues) -> bool:
    """As "would 9-8 get a wild card?" and "how many points to stay up?" do, with no team."""
    if cues.teams or cues.seasons[1:] or cues.has("began", "scenario") or cues.about("who", "past"):
        return False
    if cues.about("list") and not cues.has("top"):
        return False
    names_a_goal = _names_a_goal(cues) or cues.has("ending") or cues.about("wild_card")
    if cues.has("record") or cues.has_target:
        return (names_a_goal and cues.says("would", "will", "gonna", "get", "gets")) or cues.says("enough")
    return _names_a_goal(cues) and cues.says("many") and (cues.has("unit") or cues.says("wins"))


def _asks_if_a_record_gets_them_in(cues: Cues) -> bool:
    """As "do the Steelers get in at 10-7?" does."""
    is_of_now = cues.says("do", "does", "would") and not (cues.seasons or cues.about("past", "deserved", "expected"))
    return is_of_now and cues.has_one_team and cues.has("record") and cues.has("ending") and cues.says("get in")


def _are_rivals_for_a_place(cues: Cues) -> bool:
    """As in "Stars vs Avs for the Central"."""
    prizes = [other for one, other in pairwise(cues.phrases) if one.text == "for"]
    names_a_prize = "group" in parts_of(prizes) or topics_of(prizes) & PICTURE
    return cues.has_several_teams and bool(names_a_prize or (cues.says("who wins") and cues.says("division")))


def _wins_a_division(cues: Cues) -> bool:
    """As "win the division" and "win the NFC South" say, and "win against the NFC South" does not."""
    groups = values_of(cues.phrases, "group")
    before_a_name = (one for one, other in pairwise(cues.phrases) if other.part in ("group", "league"))
    by_name = len(groups) > 1 and cues.has_team and says_win(before_a_name) and not cues.has("ending")
    return by_name or "division" in values_of(cues.phrases, "goal")


def _asks_what_it_takes(cues: Cues) -> bool:
    """Which "what chance do they have to win?" does not."""
    return cues.about("need") and not (cues.has("odds") and cues.says("have to"))


def _names_a_goal(cues: Cues) -> bool:
    return cues.has(*RACE - {"odds", "scenario"})


def _names_a_place(context: Context, cues: Cues) -> bool:
    """As "will they win the East?" and "can they finish top 6?" do. A server's league has only its projection."""
    if cues.has_target:
        return False
    if cues.has_team and (cues.has("top") or cues.says("play in")) and not cues.has("ending"):
        return True
    leagues = cues.leagues_and_sports | (leagues_of(cues.teams) if cues.teams else set())
    tables = (history.league for key, history in context.professional.items() if key in leagues)
    if cues.has("league", "sport") and says_win(cues.phrases) and any(not league.has_playoffs for league in tables):
        return True
    is_professional = not (leagues or {context.default_league or ""}) <= context.outlines.keys()
    return is_professional and cues.has("group") and says_win(cues.phrases)


def beside_the_odds(cues: Cues) -> str | None:
    """The command for a chance that is no part of the race: that of one game, or of a win total."""
    if cues.about("root"):
        return "root"
    of_a_start = cues.has("record") and not cues.teams
    if names_a_finish(Scan(cues.phrases, None)) or cues.about("change"):
        return None
    if cues.has_target or ((cues.about(*OF_NEED) or _asks_what_it_takes(cues)) and not of_a_start):
        return "need"
    if _asks_about_the_next_games(cues):
        return "need"
    if (
        _names_a_goal(cues)
        or cues.has("ending", "scenario", "group", "top")
        or cues.says("division")
        or cues.about(*PICTURE)
    ):
        return None
    of_today = cues.about("today") and cues.says("win", "lose", "beat", "game", "games")
    if cues.has(*OF_ONE_GAME) or of_today:
        return "games"
    is_of_a_game = cues.says("beat", "beats", "win", "wins", "who wins") or not cues.says("and", "or", "side by side")
    if not (cues.has_several_teams and is_of_a_game):
        return None
    return "games" if cues.has("point") else "compare"
