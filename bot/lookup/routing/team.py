"""Which command answers a plain question that names a team."""

from bot.lookup.cues import Cues, is_season
from bot.lookup.doubts import ORDERS, YES_OR_NO, counts_lucky_seasons
from bot.lookup.phrases import values_of
from bot.lookup.routing.lists import for_a_list
from bot.parsing.query import PRONOUNS, SPLITS, WHO
from bot.parsing.values import THIS

OWN_SEASONS = ("season", "year", "finish", "those")


def for_a_team(cues: Cues) -> str | None:
    """The command, with any words that it needs besides the question's. None is the team's own card."""
    if cues.has_target and (cues.about("need", "future", "able") or cues.has("odds")):
        return "need"
    asks_only_that = cues.parts <= WHO | {"chat", "topic"} and cues.topics <= PRONOUNS | {"need", "explain", "now"}
    if cues.about("need") and (cues.has("ending") or (asks_only_that and cues.says("what", "whats"))):
        return "need"
    if cues.has_totals:
        return "project" if cues.about("future") else None
    if cues.names_next_season and cues.has_one_team and len(cues.seasons) == 1:
        return "project"
    if _is_a_pair(cues):
        return "compare"
    over_years = cues.has_range or (cues.about("all", "seasons") and not cues.seasons)
    how_often = not cues.seasons and (cues.has("when") or cues.about("titles"))
    ranks_one_season = cues.about("list") and not _ranks_its_own_seasons(cues)
    if cues.has("ending") and (over_years or how_often) and not ranks_one_season:
        return for_a_list(cues)
    by_year = "year" in values_of(cues.phrases, "order")
    if (cues.about("history") or by_year or counts_lucky_seasons(cues)) and not cues.about("list"):
        is_of_a_run = cues.says("keep", "keeps") and not (cues.seasons or cues.about("all"))  # "they keep winning"
        return "history last 10 years" if is_of_a_run else "history"
    if cues.looks_ahead:
        return None if cues.about("luck") else "project"
    if (cues.about("standings") and cues.says("seasons", "years")) or (cues.about("luck") and _asks_if_ever(cues)):
        return for_a_list(cues)
    if cues.about("standings") and not (cues.about("all") or (cues.has("ending") and cues.says("among"))):
        asks_where_by_merit = cues.about("deserved") and not (cues.has("order") or cues.says("division"))
        return "standings by expected" if asks_where_by_merit else "standings"
    if cues.about("deserved") and cues.about("won") and cues.has("group") and not cues.has("ending", "versus"):
        return "standings by expected"  # "should they have won the AFC East?"
    if cues.about("list"):
        return for_a_list(cues) if _ranks_its_own_seasons(cues) else None
    whole_history = over_years and not cues.has_range and not cues.has("wins", "record")
    return "history" if whole_history and cues.about("good", "seasons") and not cues.about(*ORDERS) else None


def _asks_if_ever(cues: Cues) -> bool:
    return cues.says("ever") and (cues.has_range or not cues.seasons) and not cues.about("list")


def _ranks_its_own_seasons(cues: Cues) -> bool:
    """As "the best Mets team" and "the Mets' best season" do. "The Mets are the best team" ranks them in the league."""
    if cues.has_range:
        return True
    if cues.opens_with(YES_OR_NO) and not cues.opens_with(frozenset({"what", "which", "when"})):
        return False
    if cues.seasons or cues.about("now"):
        return False
    leads_with_it = any(phrase.value == "list" or phrase.text == "which" for phrase in cues.opening)
    is_bare = not cues.has("chat") and cues.topics <= {"list", "best", "worst"} | ORDERS  # "Yankees best record"
    return leads_with_it or is_bare or cues.about("seasons", "history", "all") or cues.says(*OWN_SEASONS)


def _is_a_pair(cues: Cues) -> bool:
    """Two teams side by side, or two seasons of one. A team's record against another is not that."""
    if len(cues.seasons) > 2 and cues.has_one_team:
        return True
    if len(cues.seasons) > 1 and (cues.has("versus") or cues.about("compare") or cues.joins_two_seasons):
        return True
    if any(is_season(phrase) and phrase.value != THIS for phrase in cues.after_versus("years", "bare", "pair")):
        return True
    if not cues.after_versus("team") or (cues.has_one_team and len(cues.seasons) < 2 and not cues.has("versus")):
        return cues.has_several_teams
    asks_for_a_winner = cues.about("compare", "who", "future", "meetings") or cues.has("odds", "ending")
    if asks_for_a_winner or len(cues.after_versus("team")) > 1:
        return True
    if cues.about("expected", "luck") and not cues.says("against"):
        return True
    return not (cues.says("against") or cues.seasons or cues.has(*SPLITS) or cues.about("record"))
