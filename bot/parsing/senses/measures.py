"""Words for totals, and for what a team deserved."""

import re

from bot.parsing.idioms import HIGHEST, LOWEST
from bot.parsing.numbers import is_in_points
from bot.parsing.query import MERIT, SCORING, SEASONS, Phrase, leagues_of_names, says
from bot.parsing.senses.race import RECENT_GAMES, as_a_target
from bot.parsing.senses.word import Word, sense
from bot.parsing.values import Count, is_a_range
from core.professional import LEAGUES
from data.words import PHRASES

PASSIVE = ("got", "get", "getting", "was", "were", "been", "being", "are", "but", "and", "while", "teams")
GAPS = tuple(f"{word} " for word in ("above", "over", "below", "under", "more", "fewer", "less", "better"))
EARNED_BY = {"winning": "outscoring", "losing": "outscored"}
UNITS_MEASURED = {"pitching": "allowed", "goaltending": "allowed", "hitting": "scored", "batting": "scored"}
MOST_AGAINST = [text for text in PHRASES if re.fullmatch("(most|fewest) .* against", text)]


@sense(*MOST_AGAINST)
def _most_against(word: Word) -> list[Phrase] | None:
    """The most goals "against the Leafs" are not the most that they allowed."""
    return word.as_a("term") if word.after.part in ("team", "group") else None


@sense(parts=["tally", "wins"])
def _a_gap(word: Word) -> list[Phrase] | None:
    """Three wins "below expected" are no total."""
    if word.before.text in ("like", "maybe") and "team" in word.parts and word.parts & SEASONS:
        return word.as_a("remark")  # a guess picks no season
    return word.as_a("subject") if word.after.text.startswith(GAPS) else as_a_target(word)


@sense("wins")
def _the_games_won(word: Word) -> list[Phrase] | None:
    """What they score "in wins" is a stretch of games. To lead "in wins" is not."""
    is_of_scoring = word.topics & SCORING or says(word.earlier, "score", "scored", "allow", "average")
    return [Phrase("split", "", "in wins")] if word.before.text == "in" and is_of_scoring else None


@sense(parts=["ratings"])
def _ratings_by_expected_wins(word: Word) -> list[Phrase] | None:
    return word.as_a("topic", "standings") if any(each.value == "expected" for each in word.phrases) else None


@sense(parts=["outcome"])
def _an_outcome(word: Word) -> list[Phrase]:
    """A team's draws and overtime losses are in its record, and a list goes by how many they are."""
    if "list" in word.topics or says(word.phrases, *HIGHEST, *LOWEST):
        return word.as_a("order")
    return word.as_a("topic", "record") if "team" in word.parts else word.as_a("subject")


@sense(parts=["balance"])
def _a_teams_balance(word: Word) -> list[Phrase] | None:
    """Of many seasons it keeps a list to some. Of one, it is a fact that the team's card tells."""
    is_of_many = word.topics & {"list", "all", "seasons", "titles"} or "when" in word.parts
    if is_of_many:
        return _earned_in_some_season(word)
    return (_a_differential_claimed(word) or _a_record_deserved(word)) if "team" in word.parts else None


def _earned_in_some_season(word: Word) -> list[Phrase] | None:
    """To "deserve a winning record" is to outscore one's opponents."""
    earned_by = EARNED_BY.get(word.phrase.value)
    return word.as_a("balance", earned_by) if earned_by and word.before.value == "deserved" else None


def _a_differential_claimed(word: Word) -> list[Phrase] | None:
    """As in "the 2023 Heat had a negative differential, right?"."""
    is_of_scoring = word.phrase.value in EARNED_BY.values() and word.topics.isdisjoint({"differential", "standings"})
    is_dated = word.parts & SEASONS and not any(is_a_range(each.value) for each in word.phrases)
    return word.as_a("topic", "differential") if is_of_scoring and is_dated else None


def _a_record_deserved(word: Word) -> list[Phrase] | None:
    """Whether a team "should have a winning record" is told by the one that it earned."""
    is_a_state = word.before.text in ("have", "had") or word.phrase.first_word in ("be", "been")
    is_asked = word.before.value == "deserved" or ("deserved" in word.topics and is_a_state)
    return word.as_a("topic", "record") if is_asked else None


@sense("outscored")
def _outscored_too(word: Word) -> list[Phrase] | None:
    """As in "teams with a winning record that got outscored"."""
    has_a_bar = word.parts & {"balance", "ending", "wins", "tally"} or any(map(is_in_points, word.phrases))
    is_a_second_bar = has_a_bar and "team" not in word.parts
    return word.as_a("balance", "outscored") if is_a_second_bar and word.before.text in PASSIVE else None


@sense("difference")
def _a_typed_difference(word: Word) -> list[Phrase] | None:
    """As in "a +20 goal difference", where the number has taken "goal"."""
    return word.as_a("topic", "differential") if word.before.part in ("scored", "unit") else None


@sense("worth")
def _worth_a_total(word: Word) -> list[Phrase] | None:
    """As in "were they worth 99 points?"."""
    is_judged = "team" in word.parts and word.after.part in ("bare", "wins", "tally")
    return word.as_a("topic", "deserved") if is_judged else None


@sense(parts=["pct"])
def _a_kind_of_team(word: Word) -> list[Phrase] | None:
    """Whether they are "a .500 team" is told by what they earned."""
    if word.before.text in ("were", "was", "went", "finished") and word.topics & MERIT and word.parts & SEASONS:
        return word.as_a("remark") if "team" in word.parts else None  # "they were .500 and won it all"
    is_asked = "team" in word.parts and word.after.text == "team" and not word.topics & {"need", "future", "able"}
    return word.as_a("topic", "deserved") if is_asked and word.parts.isdisjoint({"versus", "odds"}) else None


@sense(parts=["versus"])
def _scoring_against_results(word: Word) -> list[Phrase] | None:
    """As in "goal difference vs points"."""
    beside = [each for each in word.phrases if each.text in (word.before.text, word.after.text)]
    measures = {each.value for each in beside if each.part in ("topic", "unit")}
    is_luck = "differential" in measures and ("record" in measures or word.after.text == "points")
    return word.as_a("topic", "luck") if is_luck and "team" in word.parts else None


@sense("one run", "one score", "close game")
def _a_record_besides(word: Word) -> list[Phrase] | None:
    """In "their differential and one-run record", the first is the whole season's. A card has both."""
    is_a_second_figure = word.before.text == "and" and word.after.text == "record" and "team" in word.parts
    is_after_a_figure = any(each.part == "topic" and each.value in (*SCORING, *MERIT) for each in word.earlier)
    return word.as_a("topic", "record") if is_a_second_figure and is_after_a_figure else None


@sense("turnaround")
def _a_turnaround_judged(word: Word) -> list[Phrase] | None:
    """As in "the Devils' 2023 turnaround, real or luck?"."""
    return word.as_a("chat", "") if "team" in word.parts and word.parts & SEASONS and word.topics & MERIT else None


@sense(parts=["target"])
def _a_target(word: Word) -> list[Phrase]:
    """To "get to 90" is to have that much of what the table counts."""
    total = word.phrase.value
    leagues = [LEAGUES[key] for key in word.leagues]
    if leagues and all(league.scheme.by_points for league in leagues):
        return [Phrase("bare", total, f"{total} points")]
    return [Phrase("wins", int(total), f"{total} wins")]


@sense(parts=["order"])
def _a_cards_measure(word: Word) -> list[Phrase] | None:
    """A card has no order, so in "are they the best ever by expected wins?" that is only what it is judged by."""
    teams = [each for each in word.phrases if each.part == "team"]
    is_yes_or_no = says(word.earlier, "is", "are", "was", "were", "league")  # or only "worst in the league?"
    is_of_one = len(teams) == 1 and is_yes_or_no and not word.topics & {"who", "standings", "seasons", "compare"}
    is_a_card = is_of_one or "contrast" in word.parts
    is_a_measure = word.phrase.value in ("expected", "differential", "luck", "record")
    return word.as_a("topic") if is_a_card and is_a_measure and not says(word.phrases, "what", "when") else None


@sense(
    "schedule", "strength of schedule", "sos", *(text for text in PHRASES if ("hardness", "judged") in PHRASES[text])
)
def _a_schedule_judged(word: Word) -> list[Phrase] | None:
    """Whether a team is good "or just had an easy schedule" is told by its opponents, or in fantasy by all-play."""
    how_it_was = says(word.phrases, "was", "were") and says(word.phrases, "hard", "tough", "easy", "difficult", "soft")
    is_weighed = how_it_was or word.phrase.part == "hardness" or word.after.text == "explain"
    is_judged = is_weighed or word.topics & {"luck", "strong", "bad"}
    if not is_judged or "team" not in word.parts or says(word.phrases, "with", "if", "would", "left", "remaining"):
        return None
    if "future" in word.topics:
        return None
    is_a_servers = all(LEAGUES.keys().isdisjoint(leagues) for leagues in leagues_of_names(word.phrases))
    return word.as_a("topic", "all_play" if is_a_servers else "opponents")


@sense(*UNITS_MEASURED)
def _a_unit_with_its_measure(word: Word) -> list[Phrase] | None:
    """The best pitching "by runs allowed" takes no players' figures."""
    is_measured = any(each.value == UNITS_MEASURED[word.phrase.text] for each in word.phrases)
    return word.as_a("chat", "") if is_measured else None


@sense("by schedule")
def _luck_by_schedule(word: Word) -> list[Phrase] | None:
    """In fantasy, all luck is the schedule's."""
    return word.as_a("topic", "all_play") if "luck" in word.topics and word.is_of_a_server_league else None


@sense(parts=["average"])
def _a_teams_average(word: Word) -> list[Phrase] | None:
    is_a_teams = ("team" in word.parts or word.topics & {"list", "who"}) and word.phrase.first_word != "league"
    return [*word.as_a("topic", "scored"), *word.as_a("topic", "per_game")] if is_a_teams else None


@sense("get better", "get worse", "got better", "got worse", "getting better", "getting worse")
def _between_two_seasons(word: Word) -> list[Phrase] | None:
    """As in "2023 vs 2024, did they get worse?"."""
    seasons = [each for each in word.phrases if each.part in SEASONS]
    is_the_later_side = len(seasons) == 1 and "team" not in word.parts and word.before.text == "they"
    is_of_both = len(seasons) > 2 or (len(seasons) == 2 and "versus" in word.parts)
    return word.as_a("chat", "") if is_of_both or (is_the_later_side and word.phrases[0] is seasons[0]) else None


@sense("ws")
def _wins_for_short(word: Word) -> list[Phrase] | None:
    """It is the World Series only in baseball, and not in "how many W's should they have?"."""
    is_of_one_season = word.parts & SEASONS and not any(is_a_range(each.value) for each in word.phrases)
    are_wins = (word.topics & MERIT or is_of_one_season) and says(word.earlier, "many", "expected")
    if are_wins or "mlb" not in word.leagues:
        return [Phrase("topic", "good", "wins")]
    return [word.phrase, *word.as_a("topic", "titles")] if says(word.earlier, "many") else None


@sense("hottest", "coldest", "got hot", "went cold", "in form")
def _form_of_late(word: Word) -> list[Phrase] | None:
    """Over some recent games, it is the best or the worst record. They are the last ten, unless it says."""
    says_when = word.parts & {"last", "start", "month", "half"}
    if word.phrase.text == "in form" and "team" in word.parts:
        return word.as_a("chat", "") if says_when else [Phrase("last", Count(RECENT_GAMES, "game"), "form")]
    if "team" in word.parts or (not says_when and (word.parts & SEASONS or word.topics & {"all", "past"})):
        return None
    end = "worst" if "cold" in word.phrase.text else "best"
    recent = [] if says_when else [Phrase("last", Count(10, "game"), "last 10")]
    return [*(Phrase("topic", topic, word.phrase.text) for topic in (end, "list", "record")), *recent]
