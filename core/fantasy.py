"""In fantasy nobody prevents points, so a team is judged against the whole league and not against its opponents.

This is the one place where a fantasy league's records differ from a regular one's.
"""

from collections.abc import Mapping
from datetime import date

import numpy as np
from numpy.typing import NDArray

from core.games import Games, Sides
from core.league import GENERAL_TUNING, League
from core.record import Record

# Fantasy teams are drafted afresh to be even, and their records hold the luck of points against.
TUNING = GENERAL_TUNING._replace(spread=0.1, carry=0.3, record=0.0)
DAYS_IN_A_ROUND = 5  # Thursday to Monday


def tally(league: League, games: Games, counted: Sides) -> dict[str, Record]:
    """The records over the counted sides, with what the league judges them by."""
    records = from_standings(league, games.records(league, counted))
    if not league.fantasy:
        return records
    shares = all_play(games, counted)
    return {team: record._replace(all_play=shares.get(team)) for team, record in records.items()}


def from_standings(league: League, records: Mapping[str, Record]) -> dict[str, Record]:
    """The same where only totals are known. A fantasy team's scoring is then weighed against the league's average."""
    if not league.fantasy:
        return dict(records)
    games = sum(record.contested for record in records.values())
    average = sum(record.scored for record in records.values()) / games if games else 0
    return {team: record._replace(par=average * record.contested) for team, record in records.items()}


def all_play(games: Games, counted: Sides) -> dict[str, float]:
    """Each team's W% had it met every other team each week."""
    has_score = counted & ~np.isnan(games.scored)
    team = games.team[has_score]
    week = np.broadcast_to(weeks(games)[:, None], counted.shape)[has_score]
    _, score_rank = np.unique(games.scored[has_score], return_inverse=True)

    # One number orders the scores by week, and within a week from low to high.
    week_start = week * len(score_rank)
    place = week_start + score_rank
    in_order = np.sort(place)
    in_earlier_weeks = np.searchsorted(in_order, week_start)
    rivals = np.searchsorted(in_order, week_start + len(score_rank)) - in_earlier_weeks - 1
    beaten = np.searchsorted(in_order, place) - in_earlier_weeks
    tied = np.searchsorted(in_order, place, "right") - np.searchsorted(in_order, place) - 1

    shares = np.bincount(team, (beaten + tied / 2) / np.maximum(rivals, 1))
    played = np.bincount(team)
    return {games.teams[index]: float(shares[index] / played[index]) for index in np.flatnonzero(played)}


def weeks(games: Games) -> NDArray[np.int64]:
    """Each game's week. One entered without a week is put in the first that is open to both of its teams."""
    if games.rows["week"].all():
        return games.rows["week"].astype(np.int64)
    found: list[int] = []
    last_outing: dict[str, tuple[int, date | None, float]] = {}  # a team's last week, day and score
    latest_week, first_open_week, round_began = 0, 1, None
    for game in games:
        if game.day and (round_began is None or (game.day - round_began).days >= DAYS_IN_A_ROUND):
            first_open_week, round_began = latest_week + 1, game.day
        sides = (game.home, game.home_score), (game.away, game.away_score)
        week = first_open_week
        for team, score in sides:
            last_week, last_day, last_score = last_outing.get(team, (0, None, 0))
            doubleheader = game.day is not None and (game.day, score) == (last_day, last_score)
            week = max(week, last_week if doubleheader else last_week + 1)
        week = game.week or week
        last_outing |= {team: (week, game.day, score) for team, score in sides}
        latest_week = max(latest_week, week)
        found.append(week)
    return np.array(found, np.int64)
