"""Words that leave a plain question in doubt. Each gets a part that no command takes, and so is named back."""

from itertools import pairwise

from bot.lookup.cues import Cues, is_season
from bot.lookup.phrases import superlatives
from bot.parsing.query import MERIT, RACE, SPLITS, WHO, Phrase, says
from bot.parsing.remarks import is_whose_season
from bot.parsing.scan import Scan
from bot.parsing.values import THIS

YES_OR_NO = frozenset({"am", "is", "are", "was", "were", "isnt", "arent", "wasnt", "werent"})
ASKING = YES_OR_NO | {"how", "what", "whats", "which", "who", "why", "where", "did", "does", "do", "has", "have"}
ORDERS = frozenset({"expected", "record", "differential", "scored", "allowed"})
FIGURES = ("scored", "allowed", "record", "wins", "pct", "tally", "length")
STOPS = ("after", "through", "thru", "until", "as of", "first", "at ", "by ")
IN = Phrase("chat", "", "in")
DENIALS = frozenset({"not", "never", "isnt", "arent", "wasnt", "werent", "aint", "dont", "doesnt", "didnt", "shouldnt"})
DENIALS |= {"wont", "cant", "hasnt", "havent"}
GENERAL = frozenset({"do", "does", "is", "are", "why"})
REQUESTING = frozenset({"you", "u", "there", "i", "anyone", "anybody", "any team", "any teams"})  # "do you have ..."
OF_THE_METHOD = ("accuracy", "fit", "trust", "help", "method", "own_league")
QUALITIES = frozenset({"luck", "strong", "bad", "best", "worst"})
NO_QUALITY = ("top", "bottom")  # they say only which end of a list
SAME_SCALE = ({"best", "worst"}, {"best", "strong"}, {"worst", "bad"})
SAME_POINT = ("at this point", "at this stage", "by now")
HOW_OFTEN = ("how often", "how many times", "always", "usually", "consistently")
NOT_COUNTED = frozenset({"fans", "people", "teams", "guys", "clubs", "men"})  # as in "how many teams"

# The parts that a word in doubt is given, besides "when".
DOUBTS = frozenset(
    {"strange", "schedule", "groups", "subject", "term", "undated", "general", "qualities", "postseason"}
)


def mark_doubts(scanned: Scan, cues: Cues) -> Scan:
    phrases = []
    for phrase in scanned.phrases:
        doubt = _doubt(phrase, cues)
        phrases.append(phrase._replace(part=doubt) if doubt else phrase)
    return scanned._replace(phrases=tuple(phrases))


def _doubt(phrase: Phrase, cues: Cues) -> str | None:
    part, _, text = phrase
    if part == "unknown":  # with no command to say what is wanted, it may be the very thing asked about
        is_spare = _is_whole(cues) and not (_qualifies_a_topic(phrase, cues) or cues.has(*RACE))
        return None if is_spare else "strange"
    if text == "if" and not cues.teams and (cues.about("differential") if cues.has_change else cues.has_totals):
        return "chat"  # typed totals are a supposition
    if text == "exactly" and cues.about(*MERIT) and cues.about("who") and not (cues.has_team or cues.about("list")):
        return "term"
    if part == "when" and text in ("when", "how long") and not cues.has_team:
        return "schedule"
    if is_about_one_game(phrase, cues):
        return "schedule"
    if is_a_city(phrase, cues, ranking=cues.about("list")):
        return "subject"
    if denies_a_list(phrase, cues) or (text in SAME_POINT and any(each.value != THIS for each in cues.seasons)):
        return "term"
    if (text == "many" and _counts_something_else(cues)) or (text == "would" and _supposes(cues)):
        return "term"
    if part == "ending" and _counts_in_the_playoffs(phrase, cues):
        return "postseason"
    if text in ("year", "season") and _describes_a_season(phrase, cues):
        return "undated"
    if text in ("that", "those") and _points_to_a_season(phrase, cues):
        return "undated"
    if part in SPLITS and _is_about_the_asker(phrase, cues):
        return "term"
    if text in GENERAL and _is_about_teams_in_general(phrase, cues):
        return "general"
    return _doubt_of_a_topic(phrase, cues) if part == "topic" else None


def _doubt_of_a_topic(phrase: Phrase, cues: Cues) -> str | None:
    _, value, text = phrase
    if value == "deserved" and cues.has("ending") and not cues.has_team:  # "who should have won the title?"
        return "term"
    if text == "presidents trophy" and cues.about("list", "luck", "all"):  # as in "their best Presidents' Trophy"
        return "subject"
    if text == "ever" and cues.has_team and _asks_if_ever_at_a_mark(cues):
        return "term"
    if value in QUALITIES and names_two_qualities(cues):
        return "qualities"
    if value == "today" and not cues.about("luck", "list", "standings", *ORDERS):
        return "schedule"
    can_be_counted = (cues.has_team and cues.has("ending")) or counts_lucky_seasons(cues)
    if text in ("how often", "how many times") and not can_be_counted:
        return "subject"
    if text.startswith("where") and cues.says("play") and not cues.has("games", "relative"):
        return "subject"  # "where do they play?" asks for no place in a table
    if value == "future" and cues.about("accuracy"):
        return "subject"
    if value == "who" and cues.has_one_team and len(cues.seasons) < 2 and _is_set_against_the_team(cues):
        return "term"  # "who won more than the Mets?" asks for other teams
    asks_for_somebody = text in ("who", "whos") and cues.has_one_team and len(cues.seasons) < 2
    if asks_for_somebody and not cues.about("list", "standings", "compare", "luck"):
        return "when"
    asks_for_others = text in ("teams", "which", "what teams", "any team", "any teams") and cues.has_one_team
    if asks_for_others and not (cues.about("list", "standings", "compare", "seasons") or cues.has("ending")):
        return "term"  # "Philly teams", or "which teams are like the 2022 Vikings?"
    two_orders = len(cues.topics & (ORDERS - {"expected"})) > 1  # "a winning record, but outscored"
    return "subject" if value in ORDERS and two_orders and not (cues.has_team or cues.has_totals) else None


def counts_lucky_seasons(cues: Cues) -> bool:
    """As "how often do the Yankees beat their Pythagorean record?" does."""
    is_plain = cues.parts <= {"team", "league", "sport", "years", "chat", "topic"} and not cues.about("list")
    is_plain &= not cues.says("than", "better", "worse", "compare", "compared")
    is_over_years = cues.has_range or not cues.seasons
    return is_plain and is_over_years and cues.has_one_team and cues.about("luck") and cues.says(*HOW_OFTEN)


def _is_set_against_the_team(cues: Cues) -> bool:
    return says([each for each in cues.opening if not is_season(each)][-1:], "than")


def _asks_if_ever_at_a_mark(cues: Cues) -> bool:
    """Their best season doesn't say if they have "ever been the best team", or "ever had 90 expected wins"."""
    has_a_count = any(phrase.part == "bare" and len(phrase.text) < 4 for phrase in cues.phrases)
    were_first = cues.about("list") and cues.says("been") and cues.opens_with(frozenset({"has", "have"}))
    return were_first or (has_a_count and cues.about("expected"))


def is_about_one_game(phrase: Phrase, cues: Cues) -> bool:
    """As "did the Mets win on July 4?" and "do the Packers play the Bears?" are."""
    if phrase.part == "point" and not (phrase.text.startswith(STOPS) or cues.has_totals):
        return cues.about("won", "lost") or cues.says("score", "scores", "play", "beat", "who wins")
    if phrase.text in ("score", "playing") and cues.has_one_team and not cues.seasons:
        ends_there = all(each.value == "now" for each in cues.phrases[cues.phrases.index(phrase) + 1 :])
        return ends_there and cues.opens_with(frozenset({"what", "whats", "is", "are"})) and not cues.says("did", "how")
    return phrase.text in ("play", "plays") and len(cues.teams) > 1 and not cues.has_one_team


def denies_a_list(phrase: Phrase, cues: Cues) -> bool:
    """A team's card answers "are they good?" and "aren't they?" alike, but "who isn't good?" turns a list around."""
    return phrase.text in DENIALS and not cues.has_team and not cues.has_totals and not cues.about("luck")


def _counts_something_else(cues: Cues) -> bool:
    """As "how many fans do they have?" and "how many games are in an NFL season?" do."""
    counted = next((after.text for before, after in pairwise(cues.phrases) if before.text == "many"), "")
    asks_something = cues.teams or cues.numbers or cues.topics - {"past", "explain", "all"} or cues.has(*FIGURES)
    return counted in NOT_COUNTED or not asks_something


def _counts_in_the_playoffs(ending: Phrase, cues: Cues) -> bool:
    """As "how many runs did they score in the playoffs?" does. Only how far a team got is known."""
    said = [phrase for phrase in cues.phrases if not (is_season(phrase) or phrase.part in WHO)]
    counts = cues.about("luck", *ORDERS) or cues.has("unit") or (cues.says("many") and cues.says("games", "wins"))
    is_within = any(one.text in ("in", "play in", "played in") and other is ending for one, other in pairwise(said))
    is_a_label = ending.text in ("playoff", "playoffs", "postseason") and not cues.about("reached", "deserved")
    is_within |= is_a_label and any(one is ending and other.value in ORDERS for one, other in pairwise(said))
    is_of_getting_there = cues.says("be", "being")  # "lucky to be in the playoffs"
    return cues.has_one_team and counts and is_within and not (is_of_getting_there or cues.about("lost", "need"))


def _describes_a_season(phrase: Phrase, cues: Cues) -> bool:
    """As "that year" and "their title season" do, with nothing to say which it was."""
    if not cues.has_team or cues.seasons or cues.has("point", "when", "described", *FIGURES):
        return False
    if cues.about("list", "all", "seasons", "history", "future", "need", "now"):
        return False
    before = next((one for one, other in pairwise(cues.phrases) if other is phrase), phrase)
    judges_it = before.part == "topic" and before.value in ("good", "strong", "bad", "luck", "unlucky", "we")
    judges_it |= before.value == "compare" and cues.has_several_teams  # "who had the better season?"
    return not (before.part in WHO or judges_it or before.text in ("on", "for", "of", "in", "whole", "full", "entire"))


def _points_to_a_season(pointer: Phrase, cues: Cues) -> bool:
    """As "that Bruins team" and "those years" do, with nothing to say which."""
    if cues.seasons or cues.has("described", "point", *FIGURES):
        return False
    at = next(at for at, phrase in enumerate(cues.phrases) if phrase is pointer)
    following = cues.phrases[at + 1 : at + 4]
    noun = next((phrase.text for phrase in following if phrase.part != "team"), "")
    names_a_side = noun in ("team", "side", "squad") and following[0].part == "team"
    return names_a_side or (pointer.text == "those" and noun in ("years", "seasons"))


def _is_about_the_asker(stretch: Phrase, cues: Cues) -> bool:
    """As April is in "or will I get my heart broken in April?"."""
    *earlier, last = [IN, *cues.phrases[: cues.phrases.index(stretch)]]
    return last.part in ("unknown", "remark") and says(earlier[-2:], "my")


def _supposes(cues: Cues) -> bool:
    """As "how would the 2007 Patriots do now?" does."""
    is_plain = cues.about(*MERIT, "compare", "need", "list") or cues.says("you", "i") or cues.has("versus")
    return cues.has_one_team and not (is_plain or cues.has_totals or cues.has(*FIGURES))


def _is_about_teams_in_general(opener: Phrase, cues: Cues) -> bool:
    """As "do lucky teams get worse?" is, which no list of lucky teams answers."""
    if cues.has_team or cues.teams or cues.has_totals or cues.has("group", *FIGURES) or cues.about(*OF_THE_METHOD):
        return False
    if cues.has("games", "relative"):  # "is he playing tonight?" is about one game
        return False
    before = cues.phrases[: cues.phrases.index(opener)]
    after = cues.phrases[len(before) + 1 :]
    is_a_request = bool(after) and (after[0].text in REQUESTING or after[0].part in ("league", "sport"))
    leads = all(phrase.part == "chat" and phrase.text not in ASKING for phrase in before)
    return leads and not is_a_request and not cues.says("who", "whos", "which")


def names_two_qualities(cues: Cues, command: str | None = None) -> bool:
    """As "the unluckiest good team" does. A list goes by one, or by the two ends of one."""
    said = {each.value for each in cues.phrases if each.part == "topic" and not each.text.startswith(NO_QUALITY)}
    named = {command, *said} & QUALITIES
    if cues.teams or cues.has_team:  # a card ranks its team by one superlative
        ranking_words = superlatives(cues.phrases)
        named &= {each.value for each in cues.phrases if each.text in ranking_words}
    return len(named) > 1 and named not in SAME_SCALE


def is_a_city(phrase: Phrase, cues: Cues, *, ranking: bool) -> bool:
    """In "the best team in Boston", Boston is not the Red Sox. "The Rams in St. Louis" are no one season."""
    if phrase.part != "team" or (IN, phrase) not in pairwise(cues.phrases):
        return False
    follows_the_name = cues.has_one_team and phrase.value is not cues.teams[0] and not cues.seasons
    follows_the_name &= not cues.has("described")
    return follows_the_name or (ranking and not phrase.value.meaning.nickname)


def _qualifies_a_topic(strange: Phrase, cues: Cues) -> bool:
    """As in "blown leads" or "shootout record", where the known word no longer means what it does alone."""
    following = next((after for before, after in pairwise(cues.phrases) if before is strange), strange)
    if is_whose_season(strange.text, following):
        return True
    return following.part == "topic" and following.value in (ORDERS - {"expected"}) | {"standings", "history"}


def _is_whole(cues: Cues) -> bool:
    """Whether the question can do without its strange words."""
    if cues.has_totals:
        return True
    if not cues.teams:
        return not cues.has("topic", "league", "sport", "group", "ending")  # then it is taken for a team's name
    asks_about_luck = cues.about(*MERIT)
    if cues.seasons or cues.has("point", "record", "wins", "tally"):
        return asks_about_luck or not (cues.opens_with(ASKING) or cues.says("how", "what", "whats", "which", "why"))
    # With no season named, they may be what says when, as in "Brady's Patriots". Not so in "are the Jets ...".
    return asks_about_luck and says(cues.opening[-1:], "is", "are")
