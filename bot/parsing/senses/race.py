"""Words that are about the race only in a season that is still being played."""

from bot.parsing.numbers import is_in_points
from bot.parsing.query import MERIT, SEASONS, Phrase, may_be_relegated, says
from bot.parsing.senses.word import Word, sense
from bot.parsing.values import THIS, Count

RECENT_GAMES = 6  # that make a team's form
GETTING = ("get", "gets", "getting", "earn", "earns", "for")


def _is_of_now(word: Word) -> bool:
    """It names no other season, and is not in the past tense."""
    is_dated = any(each.part in SEASONS and each.value != THIS and not is_in_points(each) for each in word.phrases)
    return not (is_dated or says(word.phrases, "did", "was", "were", "had"))


@sense("safe")
def _safe(word: Word) -> list[Phrase] | None:
    """An English club is safe from relegation, and any other team is safely in the playoffs."""
    if word.after.text == "to":  # "is it safe to say ...?"
        return word.as_a("chat", "")
    if may_be_relegated(word.phrases):
        return [*word.as_a("goal", "survival"), *word.as_a("sport", "epl")]
    return word.as_a("race", "playoffs")


@sense("bye")
def _a_playoff_bye(word: Word) -> list[Phrase] | None:
    """It is otherwise a team's week off."""
    is_a_prize = word.parts & {"odds", "proof"} or (says(word.earlier, *GETTING) and "when" not in word.parts)
    return [Phrase("topic", topic, "bye") for topic in ("seeds", "top_seed", "bye")] if is_a_prize else None


@sense("getting", "hitting", "reaching", "possible")
def _heading_for_a_total(word: Word) -> list[Phrase] | None:
    """As in "are they getting 70 wins?" and "is 60 wins possible?"."""
    has_a_total = "wins" in word.parts or any(map(is_in_points, word.phrases))
    is_a_prize = word.phrase.text == "possible" and word.parts & {"ending", "race", "goal"}
    return (
        word.as_a("topic", "able")
        if "team" in word.parts and (has_a_total or is_a_prize) and _is_of_now(word)
        else None
    )


def as_a_target(word: Word) -> list[Phrase] | None:
    """The chance of "110 or more points" is that of reaching them."""
    looks_ahead = "odds" in word.parts or word.topics & {"future", "able"}
    if not (word.phrase.part == "tally" and looks_ahead and "team" in word.parts and _is_of_now(word)):
        return None
    of, number, _ = word.phrase.value
    targets = {
        "wins": Phrase("wins", number, f"{number} wins"),
        "points": Phrase("bare", str(number), f"{number} points"),
    }
    return [targets[of]] if of in targets else None


@sense("europe", "tank race", "catch", "catches", "catching")
def _only_in_passing(word: Word) -> list[Phrase] | None:
    """As in "did they deserve Europe in 2025?" and "the helmet catch"."""
    lacks_a_rival = word.phrase.part == "above" and word.after.part != "team"
    is_only_said = word.topics & MERIT or word.phrase.text == "tank race"
    is_of_the_past = is_only_said and not _is_of_now(word) and word.parts.isdisjoint({"odds", "point"})
    return word.as_a("unknown", "") if lacks_a_rival or is_of_the_past else None


@sense("blow this", "blow it", "bottle this", "bottle it", "choke this", "choke it")
def _throwing_it_away(word: Word) -> list[Phrase] | None:
    """Whether they will is told by their odds. That they did is only said."""
    return word.as_a("odds", "") if "future" in word.topics else word.as_a("unknown", "")


@sense("done", "finished", "dead")
def _done_for(word: Word) -> list[Phrase] | None:
    """As in "are the Vikings done?"."""
    is_asked = word.before.part == "team" and says(word.earlier, "is", "are", "r") and word.after.part == "chat"
    is_plain = word.parts <= {"team", "league", "sport", "chat", "topic"} and word.topics <= {"now", "we", "they"}
    return word.as_a("proof", "eliminated") if is_asked and is_plain else None


@sense("finish", "end")
def _finishing_with(word: Word) -> list[Phrase] | None:
    """As in "how many wins do they finish with?"."""
    is_to_come = word.after.text in ("with", "on") and says(word.earlier, "do", "does") and _is_of_now(word)
    return word.as_a("topic", "future") if is_to_come else None


@sense("winning")
def _winning_a_division(word: Word) -> list[Phrase] | None:
    """As in "are the Knights winning the Pacific?"."""
    is_asked = word.before.part == "team" and word.after.part == "group" and says(word.earlier, "is", "are", "r")
    return [word.phrase, *word.as_a("topic", "future")] if is_asked else None


@sense("playoff drought")
def _ending_a_drought(word: Word) -> list[Phrase] | None:
    """The chance of "ending the playoff drought" is that of the playoffs."""
    is_to_come = "odds" in word.parts or word.topics & {"future", "able"}
    ends_it = word.before.text in ("end", "ending", "break", "ends")
    return word.as_a("race", "playoffs") if is_to_come and ends_it else None


@sense("draft", "play in")
def _said_already(word: Word) -> list[Phrase] | None:
    """As in "the first pick in the draft", and "in the play-in if the season ended today"."""
    repeated = "first_pick" if word.phrase.text == "draft" else "wild_card"
    is_said = any(each.value == repeated for each in word.phrases)
    return word.as_a("chat", "") if is_said else None


@sense("form")
def _form(word: Word) -> list[Phrase]:
    """It is a team's latest games, unless the question says which."""
    if word.parts & {"last", "start", "month", "venue", "half", "first"} or word.topics & MERIT:
        return word.as_a("chat", "")
    return word.as_a("last", Count(RECENT_GAMES, "game"))


@sense("final")
def _the_final_table(word: Word) -> list[Phrase] | None:
    """As in "the final AL East standings" and "their projected final points"."""
    is_of_a_table = word.after.part in ("group", "league", "sport", *SEASONS) and "standings" in word.topics
    is_of_a_total = "future" in word.topics and word.after.first_word in ("points", "wins", "win")
    return word.as_a("chat", "") if is_of_a_table or is_of_a_total else None


@sense("points for")
def _points_for_a_team(word: Word) -> list[Phrase] | None:
    """The projected "points for the Kraken" are those of the table."""
    return word.as_a("unit", "points") if word.after.part == "team" and "future" in word.topics else None


@sense("favorite", "favourite", "favored", "favorites")
def _a_favorite(word: Word) -> list[Phrase] | None:
    """As in "who is the favorite for the Cup?"."""
    return word.as_a("odds", "") if word.parts & {"ending", "goal"} and "who" in word.topics else None
