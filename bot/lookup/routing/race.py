"""Which command answers a question about the playoff race."""

from itertools import pairwise

from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.goals import says_win
from bot.lookup.matches import leagues_of
from bot.lookup.phrases import values_of
from bot.parsing.query import RACE
from bot.parsing.senses.endings import may_be_relegated
from bot.replies.reply import Button, Question
from data.words import PICTURE

MOST_TEAMS = 5  # offered on buttons
OF_ONE_GAME = ("games", "relative", "upcoming")


def for_the_race(context: Context, cues: Cues) -> str | None:
    """None if it isn't about the race."""
    if cues.has("unknown") or cues.has_totals:
        return None
    if cues.about("root"):
        return "root"
    names_a_place = cues.about(*PICTURE) or _names_a_place(context, cues)
    if cues.about("magic") or (_asks_what_it_takes(cues) and (_names_a_goal(cues) or names_a_place)):
        return "need"
    if cues.has("scenario"):
        asks_for_wins = cues.about("record") or cues.says("many", "project", "projected", "projection", "finish")
        return "project" if asks_for_wins and not (_names_a_goal(cues) or cues.has("odds", "ending")) else "odds"
    names_a_start = any(one.part == "record" and other.text == "teams" for one, other in pairwise(cues.phrases))
    if cues.has("began") or (names_a_start and not cues.about("list", "luck")):
        return "odds"
    if cues.has_target:
        return None
    if cues.about("tiebreak"):
        return "standings"
    looks_ahead = cues.has("odds") or cues.about("future", "able")
    looks_ahead |= cues.has_one_team and cues.has("top") and not cues.seasons and may_be_relegated(cues.phrases)
    if cues.says("did") and _wins_a_division(cues):
        return "standings"
    if _names_a_goal(cues) or (looks_ahead and names_a_place):
        return "odds"
    if cues.about(*PICTURE):
        return "standings"
    return "odds" if cues.has("odds") and not beside_the_odds(cues) else None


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
    if cues.has_target or ((cues.about("magic") or _asks_what_it_takes(cues)) and not of_a_start):
        return "need"
    if _names_a_goal(cues) or cues.has("ending", "scenario") or cues.about(*PICTURE):
        return None
    of_today = cues.about("today") and cues.says("win", "lose", "beat", "game", "games")
    if cues.has(*OF_ONE_GAME) or of_today or (cues.has_several_teams and cues.has("point")):
        return "games"
    return "compare" if cues.has_several_teams else None


def check_one_team(cues: Cues) -> None:
    if cues.has_several_teams:
        repeated = RACE | {"ending", "bare", "point"}
        rest = " ".join(dict.fromkeys(each.text for each in cues.phrases if each.part in repeated))
        buttons = [Button(team.text.title(), f"odds {team.text} {rest}") for team in cues.teams[:MOST_TEAMS]]
        raise Question("I give the odds of one team at a time, or of a division, a conference or a league.", buttons)
