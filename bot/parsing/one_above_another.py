"""That one team stands above another raises two questions: how far, which is a gap, and why, which is a tiebreaker."""

from itertools import pairwise

from bot.parsing.query import MERIT, Phrase, may_be_relegated, parts_of, says, topics_of

AHEAD_OF = ("ahead", "above", "below", "behind", "over")
HOW_FAR = {("how", "many"), ("how", "much"), ("how", "far")}


def with_how_far_or_why(phrases: list[Phrase]) -> list[Phrase]:
    topics = topics_of(phrases)
    if "gap" in topics or topics & MERIT:
        return phrases
    asks_how_far = not HOW_FAR.isdisjoint(pairwise(each.text for each in phrases))
    ahead = _between_two_teams(phrases)
    if asks_how_far and (relation := ahead or _a_table_won_by(phrases)):
        return _as_topics([each for each in phrases if each.part != "unit"], relation, "standings", "gap")
    return _as_topics(phrases, ahead, "tiebreak") if ahead else phrases


def _between_two_teams(phrases: list[Phrase]) -> Phrase | None:
    """The words that put one of them ahead, in a question of why or how."""
    teams = [at for at, phrase in enumerate(phrases) if phrase.part == "team"]
    if len(teams) < 2 or not says(phrases[: teams[0]], "why", "how", "how did"):
        return None
    is_past = says(phrases, "did", "how did")
    between = phrases[teams[0] : teams[-1]]
    return next((each for each in between if each.text in AHEAD_OF or (each.part == "above" and is_past)), None)


def _a_table_won_by(phrases: list[Phrase]) -> Phrase | None:
    """As in "how many games did they win the division by?"."""
    if not (says(phrases, "did") and says(phrases, "by") and "team" in parts_of(phrases)):
        return None
    tables = ("win division", "win league") if may_be_relegated(phrases) else ("win division",)
    return next((each for each in phrases if each.text in tables), None)


def _as_topics(phrases: list[Phrase], relation: Phrase, *topics: str) -> list[Phrase]:
    at = phrases.index(relation)
    return [*phrases[:at], *(Phrase("topic", topic, relation.text) for topic in topics), *phrases[at + 1 :]]
