"""A season as it stood at a point, and whether its games can tell."""

from datetime import date, timedelta

import numpy as np

from bot.lookup.seasons import last_day, season_name
from bot.parsing.values import Count, Day, Moment
from bot.replies import wording
from core.errors import Refusal
from core.games import Cutoff
from core.season import Season

EXTRA_GAMES = 3  # tiebreakers lengthen a season
PRESEASON = timedelta(days=60)  # a date this soon before a season opens is still that year's


def cut(season: Season, point: Moment | None, only: str | None = None) -> Season:
    if point is None:
        return season
    check_moment(season, point)
    if isinstance(point, Day):
        return season.as_of(Cutoff(day=day_in(season, point)), only)
    return season.as_of(Cutoff(week=point.number) if point.unit == "week" else Cutoff(games=point.number), only)


def check_moment(season: Season, moment: Moment) -> None:
    name = season_name(season)
    if isinstance(moment, Day):
        check_dated(season)
    elif moment.number == 0:
        raise Refusal("Games and weeks count from 1.")
    elif moment.unit == "game":
        if moment.number > season.length + EXTRA_GAMES:
            raise Refusal(f"{name} has {wording.count(season.length, 'game')} a team.")
    else:
        weeks = season.games().rows["week"]
        if not weeks.any():
            raise Refusal(f"{name} has no week numbers; give a date or a count of games.")
        if moment.number > weeks.max():
            raise Refusal(f"{name} has {weeks.max()} weeks.")
        if not weeks.all():
            raise Refusal(f"Some games in {name} have no week. Give a date or a count of games.")


def check_dated(season: Season) -> None:
    rows = season.games().rows
    if np.isnat(rows["day"][~np.isnan(rows["result"])]).any():
        raise Refusal(f"Some games in {season_name(season)} have no date. Give a week or a count of games.")


def not_reached(season: Season, point: Moment | None, only: str | None) -> str | None:
    """How far the results go, if a season under way has not come to that week or game."""
    if not (season.running and isinstance(point, Count)):
        return None
    check_moment(season, point)
    if point.unit == "week":
        reached = max((game.week for game in season.last_games.values()), default=0)
        so_far = f"week {reached}"
    else:
        teams = [season.teams[only]] if only else season.teams.values()
        reached = max(team.record.games for team in teams)
        so_far = wording.count(reached, "game")
    return so_far if point.number > reached else None


def first_day_in(season: Season, day: Day) -> date:
    """The date in that season, or the first day of a whole month."""
    return day_in(season, day._replace(day=day.day or 1))


def day_in(season: Season, day: Day) -> date:
    """The date in that season, or the last day of a whole month."""
    if day.year:
        return last_day(day, day.year)
    if season.opens:
        earliest = season.opens - PRESEASON
        passed = (day.month, day.day or 31) < (earliest.month, earliest.day)
        return last_day(day, earliest.year + 1 if passed else earliest.year)
    its_calendar = season.league.calendar
    years = (season.year, season.year - 1, season.year + 1)
    year = next(year for year in years if its_calendar.season_of(date(year, day.month, 1)) == season.year)
    return last_day(day, year)
