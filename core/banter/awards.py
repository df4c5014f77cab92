"""A week's awards."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from core.banter.feats import Feat, merit
from core.formulas import Floats
from core.game import Game
from core.games import Games, Sides

Award = Literal["top_score", "low_score", "narrowest_win", "worst_beating", "luckiest_win", "unluckiest_loss"]

# The lowest score that won is also the winner that beat the smallest share of the week's scores.
FEATS: dict[Award, Feat] = {
    "top_score": "top_score",
    "low_score": "low_score",
    "narrowest_win": "narrowest_win",
    "worst_beating": "widest_loss",
    "luckiest_win": "cheapest_win",
    "unluckiest_loss": "dearest_loss",
}
UNDERDOG = 0.495  # any better chance reads as an even one


class Holder(NamedTuple):
    game: Game  # told from the holder's side
    beat: int  # of the week's other scores
    others: int
    chance: float | None  # of winning, before the game


def awards(week: Games, eligible: Sides, home_chances: Floats | None) -> dict[Award, list[Holder]]:
    """Each award's holders among the eligible sides of a week's results. A forfeit has no score, and gets none.

    Where a side can defend, a low score that wins is no luck. There, given each game's chance, the luckiest win is
    the least likely one.
    """
    merits = {award: merit(feat, week.scored, week.allowed, week.won) for award, feat in FEATS.items()}
    has_score = ~np.isnan(week.scored)
    chances = None if home_chances is None else np.column_stack([home_chances, 1 - home_chances])
    if chances is not None:
        merits["luckiest_win"] = np.where((week.won == 1) & (chances < UNDERDOG), -chances.round(6), np.nan)
    scores = np.sort(week.scored[has_score])

    def holders(sides: Sides) -> Iterator[Holder]:
        games = week.at(np.nonzero(sides)[0])
        teams = week.team[sides].tolist()
        beaten = scores.searchsorted(week.scored[sides]).tolist()
        their_chances = [None] * len(games) if chances is None else chances[sides].tolist()
        for game, team, beat, chance in zip(games, teams, beaten, their_chances, strict=True):
            yield Holder(game.facing(week.teams[team]), beat, len(scores) - 1, chance)

    found = {}
    for award, values in merits.items():
        contenders = eligible & has_score & ~np.isnan(values)
        best = contenders & (values == values[contenders].max(initial=-np.inf))
        found[award] = list(holders(best))
    return found
