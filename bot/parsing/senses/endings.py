"""Words for how a season ends, which may be a past fact, the race to come, or what a list keeps to."""

from collections.abc import Sequence

from bot.parsing.query import MERIT, NOTHING, SEASONS, Phrase, may_be_relegated, says
from bot.parsing.senses.word import Word, sense
from bot.parsing.values import THIS, Count
from data.words import PHRASES

UNDER_WAY = frozenset({"winning", "wins", "making", "makes", "missing", "taking", "takes", "getting", "going"})
PRESENT_TENSE = frozenset({"is", "are", "do", "does"})
NEW_TO_THE_LEAGUE = ("expansion team", "expansion teams", "expansion season", "promoted")
FINALS = ("finals", "super bowl", "world series")
BEST_TEAM_WINNING = [text for text in PHRASES if text.startswith("best team") and text.endswith(("win", "won"))]
GOING_DOWN = [text for text in PHRASES if text.endswith(" down") and ("ending", "relegated") in PHRASES[text]]


def as_in_a_list(phrases: Sequence[Phrase], at: int) -> list[Phrase] | None:
    """What a word keeps a list to, where the command's name was the only superlative."""
    word = Word([*phrases, Phrase("topic", "list", "")], at)
    if word.phrase.text in NEW_TO_THE_LEAGUE and word.phrase.part in ("subject", "described"):
        return _new_to_the_league(word)
    return _a_goal_reached(word) if word.phrase.part == "goal" else None


@sense(*GOING_DOWN)
def _going_down(word: Word) -> list[Phrase] | None:
    """Outside England a team "goes down" only as the best ever, or in flames."""
    return None if may_be_relegated(word.phrases) else word.as_a("chat", "")


@sense(parts=["ending"])
def _the_race(word: Word) -> list[Phrase] | None:
    """The playoffs or a title in the future are the race. A final in the past may say which season is meant."""
    if _names_a_final(word):
        return word.as_a("described", "final")
    return word.as_a("race") if _is_about_the_race(word) else None


def _names_a_final(word: Word) -> bool:
    """As "the Bucs' Super Bowl season" does, with nothing else to say which it was."""
    noun = word.next_besides("sport").text
    is_undated = word.parts.isdisjoint({*SEASONS, "record", "wins", "described", "odds"})
    is_past = word.topics.isdisjoint({"list", "all", "future", "able", "now"}) and not says(word.phrases, "is", "are")
    is_a_teams = "team" in word.parts and word.phrase.value == "champion" and noun in ("season", "year")
    return is_a_teams and is_undated and is_past


def _is_about_the_race(word: Word) -> bool:
    """As "will they make it?" is, and with no past season named, "who's winning?" and "are they a playoff team?"."""
    phrases, parts, topics = word.phrases, word.parts, word.topics
    if parts & {"wins", "pct"}:
        return False
    if parts & {"odds", "scenario", "proof"} or topics & {"future", "able"}:
        return True
    dated = any(each.part in SEASONS | {"label", "record", "era"} and each.value != THIS for each in phrases)
    if dated or "when" in parts or topics & {"past", "all", "list", "titles", "need"}:
        return False
    openings = {phrase.first_word for phrase in phrases}
    may_be_to_come = not openings.isdisjoint({"do", "does", "contender", "contenders"})
    are_champions = any(phrase.value == "champion" for phrase in phrases) and not may_be_to_come
    return bool(openings & UNDER_WAY or ("team" in parts and openings & PRESENT_TENSE and not are_champions))


@sense("playoff run")
def _playoff_run(word: Word) -> list[Phrase] | None:
    """Beside only a team and its season, it asks how far they got."""
    parts = word.parts - {"league", "sport", word.phrase.part}
    return word.as_a("ending", "playoffs") if len(parts) == 2 and "team" in parts and parts & SEASONS else None


@sense("won", "win", "winner", "winners")
def _winning_a_league(word: Word) -> list[Phrase] | None:
    """As in "the worst side to win the Prem", and "should they have won it in 2014?"."""
    is_of_a_season = "team" in word.parts and word.parts & SEASONS and word.parts.isdisjoint({"group", "point"})
    if word.after.text == "it" and word.topics & MERIT and is_of_a_season:
        return word.as_a("ending", "champion")
    asks_who = "list" in word.topics or ("deserved" in word.topics and "team" not in word.parts)
    is_a_list = asks_who and word.parts.isdisjoint({"ending", "group"})
    wins_one = word.phrase.value == "won" and word.after.part in ("league", "sport")
    return word.as_a("ending", "champion") if is_a_list and wins_one else None


@sense(*BEST_TEAM_WINNING)
def _best_team_winning(word: Word) -> list[Phrase] | None:
    wins_a_league = word.after.part == "league" or word.after.value == "own_league"
    return [word.phrase, *word.as_a("ending", "champion")] if wins_a_league else None


@sense("playoff spot")
def _holding_a_spot(word: Word) -> list[Phrase] | None:
    """It is how a season ended, where it picks teams out or was deserved in a season that is named."""
    picks_teams = "balance" in word.parts and word.before.text == "in"
    was_deserved = "team" in word.parts and word.parts & SEASONS and word.before.text in ("deserve", "deserved")
    is_held_now = word.before.text == "in" and "team" in word.parts and says(word.earlier, "is", "are")
    if is_held_now and word.parts.isdisjoint({"scenario", "odds"}) and word.topics.isdisjoint(MERIT):
        return word.as_a("topic", "wild_card")
    return word.as_a("ending") if picks_teams or was_deserved else None


@sense(parts=["goal"])
def _a_goal_reached(word: Word) -> list[Phrase] | None:
    """As in "the worst team to stay up", "lucky to stay up in 2018?" and "did they deserve to win the division?"."""
    is_a_list = "list" in word.topics and "odds" not in word.parts and not word.topics & {"future", "able", "need"}
    is_judged = "team" in word.parts and word.parts & SEASONS and word.topics & MERIT and "odds" not in word.parts
    if word.phrase.value == "division" and "team" in word.parts and "deserved" in word.topics:
        return [*word.as_a("topic", "standings"), *word.as_a("topic", "won")]
    return word.as_a("ending") if word.phrase.value == "survival" and (is_a_list or is_judged) else None


@sense(*NEW_TO_THE_LEAGUE)
def _new_to_the_league(word: Word) -> list[Phrase] | None:
    """A list can keep to such teams. In "Tempo or Fire, which expansion team was better?" they are named already."""
    if "team" in word.parts:
        return word.as_a("chat", "") if says(word.earlier, "which") else None
    if word.parts & {"ending", "goal", "odds", "race"} or "future" in word.topics or not word.topics & {"list", *MERIT}:
        return None
    meant = word.as_a("ending", "newcomer")
    is_of_england = word.phrase.text == "promoted" and word.parts.isdisjoint({"league", "sport"})
    return meant + word.as_a("sport", "epl") if is_of_england else meant


@sense("last", "latest")
def _the_latest_title(word: Word) -> list[Phrase] | None:
    if word.phrase.text == "last" and word.after.part == "team" and word.phrases[-1].text in ("game", "match"):
        return [Phrase("last", Count(1, "game"), "last game")]  # "the last Steelers and Ravens game"
    if word.phrase.text == "last" and word.before.part == "team" and word.after is NOTHING and word.at > 1:
        return [*word.as_a("topic", "standings"), *word.as_a("topic", "worst")]  # "are the Blackhawks last?"
    return word.as_a("when") if word.next_besides("league").part in ("ending", "balance") else None


@sense("most", "won most", "lost most")
def _most_titles(word: Word) -> list[Phrase] | None:
    """As in "the most NBA titles"."""
    value = word.phrase.value
    if word.next_besides("league").part != "ending" or value in ("best", "list"):
        return None
    return word.as_a("topic", "lost" if value == "losses" else "franchises")


@sense("presidents trophy")
def _presidents_trophy(word: Word) -> list[Phrase] | None:
    """It says which of a team's seasons is judged, or keeps a list to its winners. Otherwise a table has it."""
    if word.phrase.part != "topic":
        return None
    if "team" in word.parts:
        is_judged = word.topics & {"luck", "expected"} and "list" not in word.topics
        return word.as_a("described", "most_points") if is_judged else None
    is_of_its_winners = word.topics & {"list", "luck", "all", "won"} and _is_of_the_past(word)
    return word.as_a("ending", "presidents_trophy") if is_of_its_winners else None


def _is_of_the_past(word: Word) -> bool:
    return not (word.topics & {"deserved", "future", "able"} or "odds" in word.parts or says(word.phrases, "win"))


@sense("better")
def _the_better_finalist(word: Word) -> list[Phrase] | None:
    """As in "the 2016 NBA Finals, who was the better team?"."""
    names_a_final = any(each.part == "ending" and each.text.endswith(FINALS) for each in word.phrases)
    if not (names_a_final and word.parts & SEASONS and "team" not in word.parts and "won" not in word.topics):
        return None
    return [Phrase("topic", topic, "best to reach") for topic in ("best", "list", "reached")]
