"""What makes a typed score worth a question before it is entered."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from bot.replies import wording
from bot.replies.reply import Button, Question
from core.games import Game
from data.names import phrase
from data.servers.scorebook import Scorebook

SAME_NIGHT = 3  # days within which the same score between the same teams looks entered twice
MOST_ASKED = 12
ODD_NAME = re.compile(r"\S [\d.:-]+,? \S|:|\d-\d|\b(?:won|lost|beat|vs|forfeit)\b")  # it may be part of a score


class Doubt(NamedTuple):
    question: str
    typed: str | None = None
    meant: str | None = None  # the likely correction of what was typed


class Spelling(NamedTuple):
    text: str
    words: frozenset[str]
    labels: list[str]  # numbers and single letters, which tell Team 2 from Team 3 and Owls A from Owls B


@lru_cache(maxsize=2048)
def _spelling(name: str) -> Spelling:
    text = phrase(name)
    return Spelling(text, frozenset(text.split()), re.findall(r"\d+|\b\w\b[-+]?", text))


def resembles(typed: str, name: str) -> bool:
    """Whether one has all the words of the other, or they are a typo apart."""
    from rapidfuzz.distance import OSA  # slow to import, and most commands never need it

    ours, theirs = _spelling(typed), _spelling(name)
    if ours.labels != theirs.labels:
        return False
    typos_allowed = 0 if len(theirs.text) <= 3 else 1 if len(theirs.text) <= 7 else 2
    one_within_other = ours.words <= theirs.words or theirs.words <= ours.words
    return one_within_other or OSA.distance(ours.text, theirs.text) <= typos_allowed


def about_names(games: Sequence[Game], known: Iterable[str], captain: str | None) -> Iterator[Doubt]:
    seen = list(known)
    for typed in dict.fromkeys(team for game in games for team in game.teams if team not in seen):
        rivals = {team for game in games if typed in game.teams for team in game.teams}
        alike = [team for team in seen if team not in rivals and resembles(typed, team)][:3]
        if alike:
            question = f"Is {wording.quoted(typed)} meant to be {wording.joined(alike, 'or')}?"
            yield Doubt(question, typed, alike[0]) if len(alike) == 1 else Doubt(question)
        elif ODD_NAME.search(typed):
            yield Doubt(f"Is {wording.quoted(typed)} really one team's name?")
        seen.append(typed)
    for game in games:
        if captain and captain not in game.teams:
            yield Doubt(f"This log is of {captain}'s games, and {game.home} v {game.away} is not one.")


def about_repeats(games: Sequence[Game], book: Scorebook, today: date) -> Iterator[Doubt]:
    for index, game in enumerate(games):
        stored = [each.facing(game.home) for each in book.meetings(*game.teams) if each.played]
        typed_before = [each.facing(game.home) for each in games[:index] if set(each.teams) == set(game.teams)]
        meetings = stored + typed_before
        if game.day or game.week:
            recent = [each for each in meetings if _same_time(game, each)]
        else:  # their last meeting counts whenever it was, since that score may have filled an old fixture
            recent = [each for each in meetings if _same_time(game._replace(day=today), each)] + meetings[-1:]
        same_week = [each for each in stored if game.week and each.week == game.week]
        if any(_outcome(each) == _outcome(game) for each in recent):
            yield Doubt(f"{wording.result(game)} is already in. Did it happen twice?")
        elif same_week:
            earlier = wording.result(same_week[0])
            yield Doubt(f"{earlier} is in. To correct it use `!league edit`; or did they meet twice?")


def _outcome(game: Game) -> tuple[float, ...]:
    return (game.result,) if math.isnan(game.home_score) else (game.result, game.home_score, game.away_score)


def _same_time(game: Game, other: Game) -> bool:
    if game.week and other.week:
        return game.week == other.week
    return not (game.day and other.day) or abs((game.day - other.day).days) <= SAME_NIGHT


def ask_about(doubts: Sequence[Doubt], command: str, text: str) -> Question:
    """One question for every doubt, since `anyway` waives them all. `command` is what comes before the text."""
    corrected = text
    for doubt in doubts:
        if doubt.typed and doubt.meant:
            whole_name = rf"(?<!\w){re.escape(doubt.typed)}(?!\w)"
            corrected = re.sub(whole_name, doubt.meant.replace("\\", r"\\"), corrected, flags=re.IGNORECASE)
    buttons = [Button("Yes, correct it", f"{command} {corrected}")] if corrected != text else []
    buttons.append(Button("Enter it as typed", f"{command} {text} anyway"))
    questions = [doubt.question for doubt in doubts[:MOST_ASKED]]
    advice = "Nothing was entered. Send it again corrected, or with `anyway` at the end to enter it as typed."
    return Question("\n".join([*questions, advice]), buttons)
