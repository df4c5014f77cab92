"""Questions that one command answers only when they are put in a certain way, with nothing else asked."""

from itertools import pairwise

from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.doubts import DENIALS
from bot.lookup.matches import leagues_of
from bot.lookup.phrases import values_of
from bot.lookup.routing.progress import asks_for_a_trend, seasons_to_compare
from bot.lookup.sides import sides_of
from bot.parsing.query import EXPECTED_BARS, NOTHING, SEASONS, WHO
from data.words import PICTURE

MEETING = ("play", "plays", "played", "met")
BARS = EXPECTED_BARS | {"balance"}
PLAIN = SEASONS | {"league", "sport", "chat", "topic"}
BY_THE_TABLE = frozenset({"playoffs", "missed", "champion", "relegated"})  # the endings that a table can hand out


def redirect_by_shape(context: Context, cues: Cues) -> None:
    if commands := [value for value in values_of(cues.phrases, "setup") if value]:
        raise Redirect("help", commands[0])
    if cues.has("setup") or cues.topics == {"help", "own_league"}:
        raise Redirect("help", "league link" if cues.says("sleeper", "sleeper league") else "league")
    if cues.has("freshness") and not cues.teams:
        raise Redirect("status", "")
    if cues.numbers or (cues.says(*DENIALS) and not cues.says("they")):
        return
    seasons = " ".join(phrase.text for phrase in cues.seasons)
    if _counts_seasons_by_balance(cues):
        raise Redirect("best", f"{context.text} by year {'' if seasons else 'all'}")
    if _lists_teams_by_balance(cues):
        unsaid = "" if seasons or cues.about("all") else _time_left_unsaid(cues)
        raise Redirect("best", f"{context.text} by year {unsaid}")
    team = " ".join([*cues.leagues_and_sports, *(mention.text for mention in cues.teams)])
    if _asks_if_ever_better(cues):
        raise Redirect("best" if cues.says("better") else "worst", f"{team} all")
    if asks_for_a_trend(cues):
        raise Redirect("history", f"{team} {seasons} by year")
    if pair := seasons_to_compare(cues):
        raise Redirect("compare", " vs ".join(f"{team} {season}" for season in pair))
    if cues.says("record for luck") and cues.parts <= PLAIN - SEASONS and cues.topics <= {"luck", "list", "explain"}:
        raise Redirect("luck", f"{team} all")
    if _asks_if_the_champions_earned_their_record(cues):
        whose = " ".join(each.text for each in cues.phrases if each.part in WHO or each.value == "own_league")
        raise Redirect("luck", f"{whose} {seasons} champions")
    if _supposes_a_meeting(cues):
        raise Redirect("compare", " vs ".join(" ".join(each.text for each in side) for side in sides_of(cues)))
    if _asks_who_earned_their_meetings(cues):
        ours, theirs = (" ".join(each.text for each in side if each.part == "team") for side in sides_of(cues))
        raise Redirect("xwin", f"{' '.join(cues.leagues_and_sports)} {ours} against {theirs} {seasons or 'all'}")
    if _asks_who_got_lucky_in_a_week(cues):
        when = dict.fromkeys(each.text for each in cues.phrases if each.part in WHO | SEASONS | {"point"})
        whose = "our league" if cues.about("own_league") else ""
        award = "unluckiest loss" if cues.about("unlucky") else "luckiest win"
        raise Redirect("recap", " ".join([whose, *when, award]))
    _redirect_about_schedules(context, cues, team, seasons)


def _redirect_about_schedules(context: Context, cues: Cues, team: str, seasons: str) -> None:
    if league := _fantasy_league_of_schedules(context, cues):
        if cues.teams:
            raise Redirect("standings", f"{league} {team} {seasons} rank by allowed")
        raise Redirect("best" if cues.means("easiest") else "worst", f"{league} {seasons} by allowed")
    if _asks_who_had_the_hardest_schedule(cues):
        raise Redirect("worst" if cues.means("easiest") else "best", f"{team} {seasons} by schedule")


def _time_left_unsaid(cues: Cues) -> str:
    """A rare record, such as an unbeaten one, is asked for over all time."""
    is_of_any_year = cues.has("tally", "wins") or cues.means("unbeaten", "winless")
    is_of_now = cues.about("now") or cues.says("is", "are", "still")
    return "all" if is_of_any_year and not is_of_now else "this season"


def asks_who_deserved(cues: Cues) -> bool:
    """As "who should have made the playoffs?" and "the seeds by expected wins" do."""
    if cues.names_next_season:
        return False
    if cues.has("top") and cues.about("deserved") and not (cues.has_range or cues.about("all", "luck", "worst")):
        return not cues.has("ending")
    if cues.has_range or cues.about("list", "luck", "all", "root", "need", "future", "tiebreak") or cues.has("odds"):
        return False
    by_merit = cues.about("deserved") or cues.means("expected")
    if cues.about(*PICTURE) or cues.means("top_four"):
        return by_merit or cues.about("strong") or cues.says("real", "true")
    if cues.teams or cues.about("me", "we"):  # a card tells how a finished season ended
        if _supposes_an_ending_by_merit(cues) or (by_merit and "relegated" in values_of(cues.phrases, "race")):
            return True
        is_asked_of_now = cues.has("race") and cues.says("playoff team", "be")
        return by_merit and cues.says("playoff spot", "playoff team") and is_asked_of_now
    if cues.about("record", "wins") or cues.says("many"):  # "did the champions deserve their record?"
        return by_merit and cues.has("race")
    is_supposed = cues.about("deserved") or (by_merit and cues.says("would"))
    return (is_supposed and cues.has("ending")) or (by_merit and cues.has("race"))


def _asks_if_the_champions_earned_their_record(cues: Cues) -> bool:
    is_plain = cues.parts <= PLAIN | {"ending"} and len(cues.seasons) == 1 and not cues.has_range
    is_plain &= cues.topics <= {"past", "good", "deserved", "record", "wins", "own_league"}
    is_of_champions = values_of(cues.phrases, "ending") == ["champion"]
    return is_plain and is_of_champions and cues.about("deserved") and cues.about("record", "wins")


def _supposes_an_ending_by_merit(cues: Cues) -> bool:
    """As "would they have made the playoffs on expected wins?" does."""
    endings = set(values_of(cues.phrases, "ending"))
    is_of_a_final = "champion" in endings and cues.about("reached", "lost")
    if not (endings and endings <= BY_THE_TABLE) or is_of_a_final or cues.has_several_teams:
        return False
    goes_by_it = any(one.text == "on" and other.value == "expected" for one, other in pairwise(cues.phrases))
    goes_by_it |= any(each.value == "expected" and each.first_word == "by" for each in cues.phrases)
    return goes_by_it or (cues.says("would") and cues.about("expected") and not cues.says("many", "what", "how"))


def sets_groups_apart(cues: Cues) -> bool:
    """As "is the West better than the East?" and "which division is the best?" do."""
    are_of_one_rank = len(cues.groups) > 1 and len(set(map(len, cues.groups))) == 1
    compares = are_of_one_rank and (cues.has("versus") or cues.about("compare")) and not cues.says("against")
    return not cues.teams and (compares or cues.has("groups"))


def _counts_seasons_by_balance(cues: Cues) -> bool:
    """As "when did they last have a winning season?" and "has a team with a losing record made the playoffs?" do."""
    counts_a_total = cues.has("wins", "tally") and cues.has_one_team and not cues.about("deserved")
    is_plain = cues.parts <= PLAIN | WHO | BARS | {"ending", "when", "wins", "tally"}
    if not (is_plain and (cues.has(*BARS) or counts_a_total)):
        return False
    if not cues.topics <= {"past", "who", "all", "reached", "won", "good", "titles", "they", "seasons", "deserved"}:
        return False
    if cues.has_one_team:
        counts = cues.has("when") or cues.says("how many times", "ever", "seasons", "years")
        counts |= cues.has(*BARS) and (cues.has("ending") or cues.says("many"))
        return counts and (cues.has_range or not cues.seasons)
    asks_if_ever = cues.phrases[0].text in ("has", "have") or cues.says("ever")
    return asks_if_ever and cues.has("ending") and not (cues.teams or cues.has("when"))


def _lists_teams_by_balance(cues: Cues) -> bool:
    """As "which teams have a winning record and a negative differential?" does."""
    is_plain = cues.parts <= PLAIN | BARS | {"group", "ending", "tally", "wins"}
    is_plain &= not cues.says("why") and (cues.says("many") or not cues.says("how"))
    is_plain &= cues.topics <= {"past", "who", "all", "reached", "now", "own_league"}
    of_any_team = cues.says("teams", "anyone", "anybody", "any team") or (cues.says("team") and cues.says("ever"))
    counts_a_total = of_any_team and cues.has("tally", "wins") and not cues.has("ending")
    return is_plain and (cues.has(*BARS) or counts_a_total)


def _asks_if_ever_better(cues: Cues) -> bool:
    """As "have they ever been better than in 2024?" does, which their best season answers."""
    is_plain = cues.parts <= PLAIN | {"team"} and cues.topics <= {"past", "all", "compare", "they", "we"}
    return is_plain and cues.has_one_team and cues.says("better", "worse") and cues.says("ever")


def _supposes_a_meeting(cues: Cues) -> bool:
    """As "who wins if the Rams play the Seahawks?" does."""
    is_plain = cues.parts <= SEASONS | {"team", "chat", "topic", "condition"}
    return is_plain and cues.has_several_teams and cues.says("who wins", "would win") and cues.says(*MEETING)


def _asks_who_earned_their_meetings(cues: Cues) -> bool:
    """As "head to head, who should have won more?" does. One team's card for those games tells it."""
    is_plain = cues.parts <= PLAIN | {"team", "versus"} and len(cues.seasons) < 2
    is_asked = cues.about("meetings") and cues.about("deserved") and not cues.looks_ahead
    return is_plain and is_asked and cues.has_several_teams and len(sides_of(cues)) == 2


def _asks_who_got_lucky_in_a_week(cues: Cues) -> bool:
    """One game is too few for a list by luck, but a week has its luckiest win."""
    if not (cues.has("point") and cues.about("luck") and cues.parts <= PLAIN | {"point"}):
        return False
    if not cues.topics <= {"who", "list", "luck", "unlucky", "past", "during", "own_league"}:
        return False
    before, point = next(pair for pair in pairwise([NOTHING, *cues.phrases]) if pair[1].part == "point")
    is_that_week_alone = cues.about("during") or cues.says("got") or before.text == "of"
    is_a_week = point.text.startswith(("week", "in week", "during week"))
    return is_a_week and is_that_week_alone and cues.about("who", "list")


def _asks_who_had_the_hardest_schedule(cues: Cues) -> bool:
    """Of the games played, and not of those to come."""
    is_plain = (
        cues.parts <= PLAIN | {"hardness"} and cues.topics <= {"who", "past", "now"} and not cues.names_next_season
    )
    is_of_the_past = cues.says("had", "played") or bool(cues.seasons)
    return is_plain and is_of_the_past and cues.has("hardness") and cues.has("league", "sport")


def _fantasy_league_of_schedules(context: Context, cues: Cues) -> str | None:
    """In fantasy, the hardest schedule is the one whose opponents scored the most."""
    asks = cues.has("hardness") or cues.says("strength of schedule", "sos")
    if not (asks and cues.parts <= PLAIN | {"hardness", "games", "team"}) or cues.has_several_teams:
        return None
    if not cues.topics <= {"who", "past", "own_league", "they"} or cues.names_next_season:
        return None
    unnamed = set(context.outlines) if cues.about("own_league") else {context.default_league or ""}
    meant = cues.leagues_and_sports or (leagues_of(cues.teams) if cues.teams else unnamed)
    fantasy = [key for key, league in context.state.leagues.items() if league.fantasy and {key} == meant]
    return next(iter(fantasy), None)
