"""Questions about how the numbers are made, and which part of the method each asks about."""

import re

from bot.lookup.cues import Cues
from bot.parsing.values import NEXT

# Where a question has the words of several, the earliest here is meant.
FACETS = {
    "simulations": r"(?:how many|number of) sim\w+|how do you \w+ (?:out )?(?:the |your )?(?:playoff )?odds",
    "others": r"espn|fangraphs|bbref|(?:baseball|basketball|football|hockey) reference|other sites",
    "xg": r"xg|expected goals|shots|dvoa|epa|baseruns|net rating",
    "exponent": r"exponents?|same formula|different formula|formula differ\w*|13\.91|2\.37|1\.83",
    "shootout": r"shoot ?-?outs?",
    "overtime": r"overtime|otl?s?|loser points?|extra innings|points or wins|wins or points",
    "ties": r"ties?|tied games|draws?",
    "playoffs": r"playoffs?|post ?-?season|pre ?-?season|play-in|cup games",
    "schedule": r"schedules?|sos|opponents?|home field|home court|home ice",
    "margins": r"blowouts?|garbage time|empty net(?:ters?)?",
    "players": r"injur\w+|players?|rosters?|trades?|coach\w*|qbs?|turnovers?|bullpens?|goalies?|goaltending",
    "deductions": r"deductions?",
    "fantasy": r"fantasy",
}
COUNTING = re.compile(
    r"\b(?:do|does|dont|doesnt|is|are|how|what|whats|which|why)\b.*"
    r"\b(?:count(?:s|ed)?|includ\w+|factor\w*|account\w*|handl\w+|treat\w*|deal with|consider\w*|adjust\w*"
    r"|us(?:e|es|ed|ing)|model(?:led|ed)?|(?:this|it|that|these|numbers) based on"
    r"|same as|works?|affect\w*|skew\w*|mess\w*|fits?|calculat\w+)\b"
)
SUPPOSING = re.compile(r"\b(?:if|without|not counting)\b")
HOW_MUCH_IS_A_LOT = re.compile(
    r"\b(?:a lot|significant|a big deal|standard deviation|normal amount|typical amount|counts as (?:un)?luck)"
)
LASTING = re.compile(
    r"\b(?:regress\w*|carr(?:y|ies) over|even(?:s)? out|repeat\w*|predict\w*|correlat\w*|sustainable|persist\w*"
    r"|luck (?:is |even )*real|bounce back|(?:get|do) (?:worse|better)|stay lucky)\b"
)
WITHIN_A_SEASON = re.compile(r"\b\d+ games\b")
PREDICTING = re.compile(
    r"\bpredict.*\b(?:than|or)\b|\b(?:than|or)\b.*\bpredict|\bpredict.*\bnext\b|correlation.*\bwins\b.*\bnext\b"
)
WHICH_LEAGUE = re.compile(r"\b(?:which|what) (?:sport|league)\b.*\b(?:(?:most|least|more) (?:luck|random)|luckiest$)")
GENERAL_MATTERS = {
    "own_seasons": re.compile(r"(far back|seasons|years) .*\b(our|my) (league|server)"),
    "coverage": re.compile(
        r"far back|(leagues|sports|seasons|years) (do|does|are|can)|wh\w+ (leagues|sports)|works? for|\bcover"
    ),
    "predicting": PREDICTING,
    "by_league": WHICH_LEAGUE,
    "a_lot": HOW_MUCH_IS_A_LOT,
    "lasting": LASTING,
    "sources": re.compile(r"\b(data|sources?|you get|comes? from)\b"),
    "points": re.compile(r"\b(xpts|xpoints|expected points)\b"),
    "origin": re.compile(r"invent|came up with|bill james|rothman"),
    "price": re.compile(r"wins? worth|per win|(runs|points|goals) \w+ (one|1|a) win"),
}
# The words of the race, which a newcomer may ask the meaning of.
TERMS = {
    "clinch": r"clinch(?:ed|ing)?|eliminated|elimination",
    "games_behind": r"games (?:back|behind)|gb",
    "magic_number": r"magic number",
    "in_hand": r"games? in hand",
    "wild_card": r"wild ?cards?",
    "bye": r"bye",
    "tiebreaker": r"tie ?breaker",
}
DEFINING = (
    r"what (?:does|do) (?:the |an? )?\W?(?:{0})\W? (?:even )?(?:mean|stand for)"
    r"|what(?:s| is) an? (?:{0})\W*$|mean by \W?(?:{0})"
)
TWO_EXPONENTS = re.compile(r"\d\.\d+ or \d+\.\d|\d\.\d+ or \d\b|\b\d or \d\.\d")


def facet_of(text: str) -> str | None:
    return next((name for name, words in FACETS.items() if re.search(rf"\b(?:{words})\b", text.lower())), None)


def term_of(text: str) -> str | None:
    """The word whose meaning is asked."""
    asked = text.lower().replace("'", "")
    return next((name for name, words in TERMS.items() if re.search(DEFINING.format(words), asked)), None)


def general_matter_of(text: str) -> str | None:
    """What a question asks where it names no facet."""
    return next((name for name, pattern in GENERAL_MATTERS.items() if pattern.search(text.lower())), None)


def _asks_if_luck_lasts(text: str, cues: Cues) -> bool:
    """As "do lucky teams regress?" does, and "which teams will regress?" does not."""
    is_general = cues.phrases[0].text in ("do", "does", "is", "correlation") if cues.phrases else False
    is_of_some = cues.has_team or cues.teams or cues.says("who", "which", "anyone", "anybody") or cues.has_totals
    is_of_a_time = any(each.value != NEXT for each in cues.seasons)
    is_of_luck = cues.about("luck", "expected") and not cues.has("ending", "odds", "players", "betting", "split")
    if is_of_some or is_of_a_time or WITHIN_A_SEASON.search(text):
        return False
    return is_general and is_of_luck and LASTING.search(text) is not None


def _names_what_was_earned(cues: Cues) -> bool:
    return cues.about("expected", "differential") and not cues.says("linear", "pythagenpat")


def asks_about_the_method(text: str, cues: Cues) -> bool:
    """As "do ties count?" and "is this based on xG?" do, and "their record if ties didn't count" does not."""
    asked = text.lower().replace("'", "")
    if cues.has("exponents") and (cues.teams or cues.seasons or cues.has_totals):
        return False
    if cues.about("rules"):
        return False
    if cues.says("mean", "stand", "what is", "whats") and (term_of(asked) or "you mean by" in asked):
        return True
    if _asks_if_luck_lasts(asked, cues) or (not cues.teams and facet_of(asked) == "simulations"):
        return True
    is_general = not cues.teams and all(season.value == NEXT for season in cues.seasons)
    if is_general and (WHICH_LEAGUE.search(asked) or (PREDICTING.search(asked) and _names_what_was_earned(cues))):
        return facet_of(asked) is None and not cues.says("team", "which team", "what team", "who")
    asks_why = cues.says("why") and facet_of(asked) in ("others", "exponent")
    if TWO_EXPONENTS.search(asked) or cues.has("exponents") or asks_why:
        return True
    if HOW_MUCH_IS_A_LOT.search(asked) and cues.about("luck") and not (cues.teams or cues.about("who", "list")):
        return True
    if SUPPOSING.search(asked) or cues.about("list", "accuracy") or cues.has_totals or not COUNTING.search(asked):
        return False
    if cues.has_change or (cues.about("standings", "seeds", "wild_card") and cues.says("would", "should")):
        return False  # it wants figures worked out
    wants_a_figure = cues.teams and cues.says("many", "much", "what is", "whats", "what")
    return facet_of(asked) is not None and not wants_a_figure
