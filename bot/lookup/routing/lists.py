"""Which list answers a plain question, and in what order."""

from itertools import pairwise

from bot.lookup.cues import Cues
from bot.lookup.phrases import superlatives
from bot.parsing.query import WHO


def for_a_list(cues: Cues) -> str:
    if cues.has("ending") and not cues.has("order"):
        order_of_words = [each.value if each.part == "topic" else each.part for each in cues.phrases]
        before_the_ending = set(order_of_words[: order_of_words.index("ending")])
        asks_who_won = {"who", "won"} <= before_the_ending and before_the_ending.isdisjoint({"list", "luck"})
        ranks_newcomers = cues.about("expected") and cues.means("newcomer")
        if asks_who_won or not (ranks_newcomers or cues.about("list", "luck", "standings")):
            never_won = cues.means("titleless") and not cues.has_team
            return "best franchises by year" if never_won else "best by year"
    command = _command(cues)
    if _adds_seasons_up(cues):
        return f"{command} franchises"
    return f"{command} alltime" if _is_of_all_time(cues) else command


def _command(cues: Cues) -> str:
    if cues.about("luck"):
        return "luck"
    is_worst = cues.about("worst") or (cues.about("bad") and not cues.about("best"))
    return "worst" if is_worst else "best"


def _is_of_all_time(cues: Cues) -> bool:
    """Where it doesn't say so. Otherwise a list is of the latest season."""
    if cues.about("history"):
        return True
    if cues.seasons:
        return False
    if cues.says("seasons", "years") and not cues.teams:  # "the luckiest seasons"
        return True
    if cues.about("now"):
        return False
    of_franchises = cues.says("franchise", "franchises") and not cues.has_team
    has_anyone = cues.says("anyone", "anybody") and cues.says("has", "had")  # "the best season that anyone has had"
    has_any_team = cues.has("least_luck") and cues.says("has")
    return of_franchises or has_anyone or has_any_team or (not cues.teams and _asks_for_the_record(cues))


def _asks_for_the_record(cues: Cues) -> bool:
    """As "the luckiest season", "the record for wins" and "the most points that a team has allowed" do."""
    said = [phrase for phrase in cues.phrases if phrase.part not in WHO and phrase.value != "own_league"]
    texts = list(pairwise(phrase.text for phrase in said))
    of_a_season = any(other == "season" and one in superlatives(said) for one, other in texts)
    of_any_team = ("team", "has") in texts and not cues.about("who")
    return (of_a_season and not cues.says("having", "is")) or of_any_team or ("record", "for") in texts


def _adds_seasons_up(cues: Cues) -> bool:
    """As "who won the most games in the 90s?" and "the best manager ever" do."""
    counts_wins = cues.about("wins", "losses") or cues.says("most expected wins", "most xwins")
    if cues.has_range and counts_wins and not (cues.has_team or cues.about("all")):
        return True
    is_of_a_career = cues.says("goat", "manager", "owner", "gm", "across") and not cues.says("season", "single season")
    return is_of_a_career and cues.about("own_league") and (cues.about("all") or cues.has_range)
