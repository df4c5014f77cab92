"""The store on the night that the questions are asked: real schedules, with made-up scores for the games so far."""

from datetime import date

import numpy as np

from benchmarks.world import MADE_UP
from core.games import Games
from core.history import History
from data.public.store import PublicStore

TONIGHT = date(2027, 1, 2)
# For each league: the season under way, the season whose schedule it takes, and by how many days that is moved.
SCHEDULES = {"nfl": (2026, 2026, 0), "nhl": (2027, 2027, 0), "nba": (2027, 2023, 1463), "epl": (2027, 2026, 364)}
SPREADS = {"nfl": 9, "nba": 11}  # of a side's score. The other leagues' scores are counts of rare events.
CARRIED_OVER = 0.35  # of last season's margin a game
HOME_EDGE = 0.02  # of a side's usual score
PROMOTED = -0.8  # the margin of a club that had no last season


def play_until_tonight(store: PublicStore) -> None:
    """It takes a store that has synced the mirror."""
    random, histories = np.random.default_rng(3), store.histories()
    for key, (year, like, days) in SCHEDULES.items():
        history = histories[key]
        store.replace_season(
            history.league, year, MADE_UP, _played(history, history.seasons[like].games(), days, random)
        )


def _played(history: History, schedule: Games, days_later: int, random: np.random.Generator) -> Games:
    league, last = history.league, history.finished[-1]
    margins = {name: team.record.differential / team.record.games for name, team in last.teams.items()}
    home, away = np.array([margins.get(team, PROMOTED) for team in schedule.teams])[schedule.team].T
    edge = CARRIED_OVER * (home - away) + HOME_EDGE * last.scoring
    usual = np.column_stack([last.scoring + edge, last.scoring - edge]).clip(0.3)
    spread = SPREADS.get(league.key)
    scores = (random.normal(usual, spread).round().clip(3) if spread else random.poisson(usual)).astype(float)

    settled_late = (scores[:, 0] == scores[:, 1]) & league.has_playoffs
    winners = random.integers(2, size=len(scores))
    scores[settled_late, winners[settled_late]] += 3 if spread else 1
    day = schedule.rows["day"] + days_later
    is_to_come = day >= np.datetime64(TONIGHT)
    scores[is_to_come] = np.nan
    teams = np.array(schedule.teams)[schedule.team]
    return Games.of(*teams.T, *scores.T, day=day, week=schedule.rows["week"], overtime=settled_late & ~is_to_come)
