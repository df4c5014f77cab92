"""What happened when two teams met."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.game import Game, Stage
from core.game_rows import GAME
from core.games import Games
from core.record import NO_GAMES, Record
from core.season import Season


class Meetings(NamedTuple):
    """From the first team's side."""

    regular: Record
    playoffs: Record
    last: Game | None  # with its teams' nicknames
    postseasons: list[Season]  # the seasons whose playoff games are known


def meetings(seasons: Sequence[Season], ours: str, theirs: str) -> Meetings:
    """Over those seasons, each as far as its cutoff. A season that is cut has no playoff games."""
    league = seasons[0].league
    found, postseasons, last = [], [], None
    for season in seasons:
        games = season.all_games()
        if (games.rows["stage"] == Stage.PLAYOFF).any():
            postseasons.append(season)
        if ours not in games.teams or theirs not in games.teams:
            continue
        our_rows = games.rows_of(ours)
        met = our_rows[games.at(our_rows).rows_of(theirs)]
        if season.counted is not None:
            met = met[(season.counted & games.sides_of(ours))[met].any(axis=1)]
        rows = games.at(met[np.isfinite(games.rows["result"][met])]).rows
        we_hosted = rows["home"] == games.teams.index(ours)
        rows["home"], rows["away"] = ~we_hosted, we_hosted  # as indexes into the two teams alone
        if len(rows):
            found.append(rows)
            last = season
    if last is None:
        return Meetings(NO_GAMES, NO_GAMES, None, postseasons)
    games = Games((ours, theirs), np.concatenate(found, dtype=GAME))

    def record(stage: Stage) -> Record:
        return games.records(league, games.played & (games.rows["stage"] == stage)[:, None], seasons[-1].scheme)[ours]

    return Meetings(record(Stage.REGULAR), record(Stage.PLAYOFF), last.named(games[-1]), postseasons)
