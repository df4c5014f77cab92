"""Which command answers a plain question. `!xwin`, a mention and a DM all come here."""

from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup import schedule
from bot.lookup.cues import Cues, is_season
from bot.lookup.doubts import ASKING, DOUBTS, is_about_one_game, mark_doubts
from bot.lookup.matches import candidates, leagues_today
from bot.lookup.method import asks_about_the_method
from bot.lookup.routing.banter import for_banter
from bot.lookup.routing.no_team import for_no_team
from bot.lookup.routing.race import for_the_race
from bot.lookup.routing.shapes import asks_who_deserved, redirect_by_shape, sets_groups_apart
from bot.lookup.routing.team import for_a_team
from bot.parsing.query import ANYWHERE, MERIT, SPLITS, says
from bot.parsing.scan import Scan
from data.words import BEYOND, PARTICULAR

UNANSWERED = BEYOND | PARTICULAR | DOUBTS | {"upcoming", "absence", "scenario", "condition", "described", "boast"}
UNANSWERED |= {"average_unit"}


def is_a_plain_lookup(scanned: Scan) -> bool:
    """One team and its season. That is the commonest question, and needs no routing."""
    if not all(phrase.part in ("team", "league") or is_season(phrase) for phrase in scanned.phrases):
        return False
    teams = [phrase.value for phrase in scanned.phrases if phrase.part == "team"]
    return bool(teams and candidates(teams))


def route(context: Context, scanned: Scan, cues: Cues) -> Scan:
    """Raise Redirect if another command answers. Otherwise return the question, marked where nothing does."""
    if asks_about_the_method(context.text, cues):
        raise Redirect("about", context.text)
    if asks_who_deserved(cues) or sets_groups_apart(cues):
        raise Redirect("standings", context.text)
    redirect_by_shape(context, cues)
    if command := for_banter(context, cues) or for_the_race(context, cues):
        raise Redirect(command, context.text)
    if (cues.has_one_team and cues.has_change) or cues.about("whatif"):
        raise Redirect("whatif", context.text)
    if _sets_seasons_to_come_apart(cues) or _counts_wins_to_come(context, cues):
        raise Redirect("project", context.text)
    if cues.has("ratings") and not cues.has("unknown"):
        raise Redirect("power", context.text)
    if _is_about_games(cues):
        raise Redirect("games", context.text)
    scanned = mark_doubts(scanned, cues)
    is_a_list = cues.about("list") or (cues.about("who") and cues.about("strong", "bad", "luck"))
    unanswered = UNANSWERED - {"balance"} if is_a_list else UNANSWERED
    if not unanswered.isdisjoint(phrase.part for phrase in scanned.phrases):
        return scanned
    line = for_a_team(cues) if cues.has_team else for_no_team(context, cues)
    if line is None:
        return scanned
    command, _, words = line.partition(" ")
    raise Redirect(command, "" if command == "help" else f"{context.text} {words}".strip())


def _sets_seasons_to_come_apart(cues: Cues) -> bool:
    """As "who wins more next year, the Mets or the Braves?" does, and a question about one game does not."""
    of_a_season = cues.names_next_season or cues.says("more", "better", "projected", "projection", "pace", "end up")
    is_plain = not cues.has("unknown", "ending", *SPLITS, "relative") and not cues.about(*MERIT - {"expected"})
    return cues.has_several_teams and cues.looks_ahead and of_a_season and is_plain and len(cues.seasons) < 2


def _counts_wins_to_come(context: Context, cues: Cues) -> bool:
    """As "how many wins for the Fever in 2027?" does, before that season has begun."""
    if not (cues.has_one_team and len(cues.seasons) == 1 and cues.parts <= {"team", "league", "bare", "chat", "topic"}):
        return False
    year = int(cues.seasons[0].text)
    is_asked = cues.topics <= {"good", "won", "expected", "record", "deserved", "explain"} and bool(cues.topics)
    leagues = leagues_today(cues.teams)
    histories = [history for key, history in context.professional.items() if key in leagues]
    are_next = [each.latest.year + 1 == year and not each.league.calendar.named_for_end for each in histories]
    is_next = bool(are_next) and all(are_next) and len(histories) == len(leagues)
    return is_asked and is_next and year >= context.request.now.year


def _is_about_games(cues: Cues) -> bool:
    """Whether it asks who plays or played, and nothing more than `!games` can use."""
    usable = (schedule.PARTS | ANYWHERE | {"bare", "pair", "label", "versus"}) - {"unknown"}
    if not (cues.parts <= usable and cues.topics <= schedule.TOPICS):
        return False
    if cues.says("better", "worse", "than"):  # "are they better off losing this week?"
        return False
    if cues.has_team and cues.says("schedule") and cues.about("good"):  # "are they good, or is it the schedule?"
        return False
    names_a_day = cues.has("relative") or (cues.about("today") and cues.topics != {"today", "good"})
    asks_who_or_when = cues.says("play", "plays") and cues.says("when", "who", "whos")
    one_game = any(is_about_one_game(phrase, cues) for phrase in cues.phrases)
    asks_who_or_when |= cues.says("when") and cues.has_several_teams and not (cues.seasons or cues.about("past"))
    one_game |= cues.has_one_team and cues.says("how did") and cues.says("last week")
    one_game |= cues.has_team and cues.says("last game") and not cues.topics
    if cues.has("games", "upcoming") or names_a_day or asks_who_or_when or one_game:
        return True
    if cues.has_team:  # "did they win?"
        opens_with_did = says(cues.opening[-1:], "did")
        return opens_with_did and not cues.opens_with(ASKING - {"did"}) and _asks_only_for_a_result(cues)
    of_a_time = cues.has("point", "last") and cues.says("games", "results")
    return of_a_time or (cues.says("scores") and not (cues.seasons or cues.topics))


def _asks_only_for_a_result(cues: Cues) -> bool:
    return cues.about("won", "lost") and cues.parts <= {"team", "league", "sport", "chat", "topic", "last"}
