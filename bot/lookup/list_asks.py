"""A list says which team was the most of something. It answers no further question about that team."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from bot.lookup.doubts import ASKING, REQUESTING
from bot.lookup.unused import OUTCOMES, RESULTS, unused
from bot.parsing.query import NOTHING, SCORING, WHO, Phrase, Query, says
from bot.replies.reply import Button, Question
from bot.replies.wording import quoted

ASKS_WHICH = frozenset({"who", "whos", "which", "what", "whats"})
REQUESTS = frozenset({"how about", "how bout"})
ONE_PLACE = frozenset({"first place", "1st place", "last place", "division winner", "leader"})
OF_A_GAME = frozenset({"beat", "beats", "beating", "play", "lose", "lost"})


def check_asks_only_which(query: Query) -> None:
    phrases = [phrase for phrase in query.phrases if phrase.part not in WHO | {"years"}]
    _check_words(query, phrases)
    at = next((at for at, phrase in enumerate(phrases) if _picks_a_team(phrase)), None)
    if at is None:  # the command's name may have been the superlative
        before_an_ending = list(takewhile(lambda phrase: phrase.part != "ending", phrases))
        if query.endings and _asks_again(before_an_ending):
            raise unused(phrases[len(before_an_ending)])
        return
    before, picking, after = phrases[:at], phrases[at], phrases[at + 1 :]
    if _is_the_subject(before, query) or _asks_again(after):
        raise Question(
            f"I can't answer that about {quoted(picking.text)} in one go. Ask which team that is, then ask about it.",
            [Button("Which team", f"xwin {query.words(WHO | {'years'})} {picking.text}")],
        )


def _picks_a_team(phrase: Phrase) -> bool:
    return phrase.part == "topic" and (phrase.value == "list" or phrase.text in ONE_PLACE)


def _check_words(query: Query, phrases: Sequence[Phrase]) -> None:
    """Winning and losing are used only to say how a season ended, or who won a division."""
    of_merit = bool(query.topics & {"luck", "expected"})
    said = [phrase for phrase in phrases if phrase.value != "good"]  # "lose" is there twice
    for phrase, following in pairwise([*said, NOTHING]):
        names_results = following.part in ("topic", "order") and following.value in RESULTS
        if phrase.text in OF_A_GAME and not (following.part == "ending" or names_results):
            is_an_ending = query.endings and phrase.value == "lost" and following.text == "in"
            if not is_an_ending and (query.endings or query.topics & {"list", "they"}):
                raise unused(phrase)
        if phrase.part == "topic" and phrase.value in OUTCOMES and of_merit and query.group and not query.endings:
            raise unused(phrase)  # "were the AL East winners lucky?"
        if phrase.part == "ending" and following.text in ("result", "results"):
            raise unused(following)
        if phrase.text == "many" and following.part == "unit" and not query.topics & SCORING:
            raise unused(following)
        if phrase.text == "neither" or (phrase.text == "never" and of_merit and not query.teams):
            raise unused(phrase)
        if phrase.text == "total" and query.topics & SCORING and not query.topics & {"list", "who", "standings"}:
            raise unused(phrase)  # a league's total is no team's


def _is_the_subject(before: Sequence[Phrase], query: Query) -> bool:
    """As in "did the best team win?", and not in "who was the best team?" or "do you know the best team?"."""
    asking = next((phrase for phrase in before if phrase.first_word in ASKING), None)
    if asking is None or asking.text in REQUESTS or says(before, *REQUESTING):
        return False
    if asking.first_word in ASKS_WHICH:
        return asking.value == "standings" or says(before, "happened")
    if query.teams and not query.endings:  # "where do the Mets rank among the best?"
        return False
    return asking.first_word != "how" or bool(query.endings or query.unit or "standings" in query.topics)


def _asks_again(after: Sequence[Phrase]) -> bool:
    """As "... and how did it end?" and "..., did they win?" do."""
    return any(
        (one.text == "and" and other.first_word in ASKING - ASKS_WHICH)
        or (one.first_word in ASKING and other.value == "they")
        for one, other in pairwise(after)
    )
