"""Words that may ask about one game, and not about a season."""

from bot.parsing.query import MERIT, SCORING, WHO, Phrase, says
from bot.parsing.senses.word import Word, sense
from bot.parsing.stretches import HOLIDAYS

OF_A_RESULT = ("score", "result", "results", "over", "did", "was", "go", "went", "won")
RESULTS = ("score", "scores", "result", "results")
ASKING_FOR_GAMES = (*RESULTS, "games", "fixtures", "won", "win", "play", "played", "plays")
HOLIDAYS_AS_TYPED = {**HOLIDAYS, "christmas day": HOLIDAYS["christmas"], "new years day": HOLIDAYS["new year"]}
NOT_OF_ONE_GAME = frozenset(
    {"years", "pair", "odds", "race", "scenario", "ending", "wins", "tally", "last", "first", "feat"}
)


def _is_plain(word: Word) -> bool:
    """Nothing in it asks about a season."""
    asks_for_more = word.topics & (MERIT | SCORING | {"list", "record", "per_game", "history", "root", "need", "all"})
    return not asks_for_more and word.parts.isdisjoint(NOT_OF_ONE_GAME) and not _names_a_year(word)


def _names_a_year(word: Word) -> bool:
    return any(each.part == "bare" and len(each.text) > 1 for each in word.phrases)


@sense("game", "match", "score", "result", "results")
def _a_teams_game(word: Word) -> list[Phrase] | None:
    """As in "the Caps score" and "is the Bills game over?". What they "score" after "do" is their scoring."""
    is_a_verb = word.phrase.text == "score" and says(word.earlier, "do", "does", "did", "many", "can", "will")
    if word.before.part != "team" or is_a_verb or not _is_plain(word):
        return None
    return word.as_a("games", "result" if says(word.phrases, *OF_A_RESULT) else "")


@sense("over")
def _a_game_over(word: Word) -> list[Phrase] | None:
    return word.as_a("chat", "") if word.before.text in ("game", "match") else None


@sense("get on")
def _how_they_got_on(word: Word) -> list[Phrase] | None:
    """How a club "got on" is its latest result. How it is "getting on" is its season."""
    return word.as_a("games", "result") if says(word.earlier, "how did") and _is_plain(word) else None


@sense("lose by", "win by")
def _the_last_margin(word: Word) -> list[Phrase] | None:
    """As in "how many did the Bucks lose by?"."""
    is_of_one_game = says(word.earlier, "did") and word.at == len(word.phrases) - 1 and _is_plain(word)
    return word.as_a("games", "result") if is_of_one_game and "team" in word.parts else None


@sense(*HOLIDAYS_AS_TYPED)
def _a_holidays_games(word: Word) -> list[Phrase] | None:
    """As in "Boxing Day results". A team's record on such days is another matter."""
    asks_for_games = says(word.phrases, *ASKING_FOR_GAMES) and _is_plain(word) and not says(word.phrases, "many")
    if not asks_for_games:
        return None
    day = Phrase("point", HOLIDAYS_AS_TYPED[word.phrase.text], f"at {word.phrase.text}")
    is_englands = word.phrase.text == "boxing day" and word.parts.isdisjoint(WHO)
    return [day, Phrase("sport", "epl", "")] if is_englands else [day]


@sense("opponent")
def _their_opponent(word: Word) -> list[Phrase] | None:
    """As in "the Patriots' week 18 opponent"."""
    return word.as_a("games", "") if word.parts & {"point", "relative"} and _is_plain(word) else None


@sense("this week", "this weekend")
def _beside_its_day(word: Word) -> list[Phrase] | None:
    """It adds nothing in "the Monday night game this week"."""
    names_a_day = any(each.part == "relative" and each.value.endswith("day") for each in word.phrases)
    return word.as_a("chat", "") if names_a_day else None


@sense("next")
def _the_next_meeting(word: Word) -> list[Phrase] | None:
    """As in "when do the Lakers play the Celtics next?" and "their next home game"."""
    asks_when = says(word.earlier, "when") or word.after.text in ("home game", "away game", "road game")
    return word.as_a("games", "") if asks_when and "team" in word.parts and _is_plain(word) else None
