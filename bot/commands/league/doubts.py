"""What makes a typed score worth a question before it is entered."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from bot.replies import wording
from core.games import Game, Games
from data.names import phrase

SAME_NIGHT = 3  # days within which the same score between the same teams looks entered twice
STRAY = re.compile(r"\S [\d.:-]+,? \S|:|\b(?:won|lost|beat|vs|forfeit)\b")


class Doubt(NamedTuple):
    question: str
    correction: tuple[str, str] | None = None  # what was typed, and what was likely meant


def resembles(typed: str, name: str) -> bool:
    from rapidfuzz.distance import OSA

    ours, theirs = phrase(typed), phrase(name)
    if re.findall(r"\d+|\b\w\b", ours) != re.findall(r"\d+|\b\w\b", theirs):
        return False  # Team 2 is not Team 3, nor Owls A Owls B
    shorter, longer = sorted((set(ours.split()), set(theirs.split())), key=len)
    return shorter <= longer or OSA.distance(ours, theirs) <= (len(theirs) > 3) + (len(theirs) > 7)


def about_names(games: Sequence[Game], known: Iterable[str], captain: str | None) -> Iterator[Doubt]:
    seen = list(known)
    for typed in dict.fromkeys(team for game in games for team in game.teams if team not in seen):
        rivals = {team for game in games if typed in game.teams for team in game.teams}
        if like := [team for team in seen if team not in rivals and resembles(typed, team)][:3]:
            question = f"Is {wording.quoted(typed)} meant to be {wording.joined(like, 'or')}?"
            yield Doubt(question, (typed, like[0]) if len(like) == 1 else None)
        elif STRAY.search(typed):
            yield Doubt(f"Is {wording.quoted(typed)} really one team's name?")
        seen.append(typed)
    for game in games:
        if captain and captain not in game.teams:
            yield Doubt(f"This log is of {captain}'s games, and {game.home} v {game.away} is not one.")


def about_repeats(games: Sequence[Game], stored: Games, today: date) -> Iterator[Doubt]:
    for at, game in enumerate(games):
        earlier = [*(stored[row] for row in stored.between(*game.teams)), *games[:at]]
        meetings = [each.facing(game.home) for each in earlier if {*each.teams} == {*game.teams} and each.played]
        if game.day or game.week:
            recent = [each for each in meetings if _same_time(game, each)]
        else:  # their last meeting counts whenever it was, since that score may have filled an old fixture
            recent = [each for each in meetings if _same_time(game._replace(day=today), each)] + meetings[-1:]
        if any(np.array_equal(game[2:5], each[2:5], equal_nan=True) for each in recent):
            yield Doubt(f"{wording.result(game)} is already in. Did it happen twice?")
        elif rematch := next(
            (each for each in meetings if game.week and each.week == game.week and each not in games), None
        ):
            yield Doubt(f"{wording.result(rematch)} is in. To correct it use `!league edit`; or did they meet twice?")


def _same_time(game: Game, other: Game) -> bool:
    if game.week and other.week:
        return game.week == other.week
    return not (game.day and other.day) or abs((game.day - other.day).days) <= SAME_NIGHT
