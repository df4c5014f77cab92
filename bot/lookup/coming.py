"""The day or the week of coming games that a question about the race asks about."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.periods import Period, Week, period_asked, this_week
from bot.lookup.race import Race, find_race
from bot.parsing.query import Query
from bot.parsing.values import Count
from core.errors import Refusal
from core.game import game_day
from core.playoffs.slate import MADE_UP, slate_of


class Soon(NamedTuple):
    race: Race
    period: Period | None  # None if the question names none
    rows: list[int]  # its games that are still open, in the season's games of every stage


def names_a_time(query: Query) -> bool:
    return query.relative is not None or "today" in query.topics


def is_a_week_alone(query: Query) -> bool:
    """As "week 17" is, and "after week 17" and "2023 week 17" are not."""
    is_a_week = isinstance(query.point, Count) and query.point.unit == "week" and not query.years
    return is_a_week and not query.said["point"].startswith(("after", "through", "thru", "as of"))


def race_and_period(context: Context, query: Query, *, needs_team: bool) -> Soon:
    """With no season named, a week that isn't over is one to come, and not a point to look ahead from."""
    today = game_day(context.request.now)
    if is_a_week_alone(query):
        race = find_race(context, query.without("point"), needs_team=needs_team)
        if race.season.running and race.season.read_games:
            week = this_week(race.season.games(), today)
            if isinstance(query.point, Count) and query.point.number >= week.number:
                asked = Week(query.point.number)
                return Soon(race, asked, _open_games(race, asked))
    race = find_race(context, query, needs_team=needs_team)
    if not (names_a_time(query) and race.season.read_games):
        return Soon(race, None, [])
    if race.cutoff or query.relative == "yesterday":
        raise Refusal("I can look ahead to a day or a week from now, or from a past date alone.")
    period = period_asked(race.season, race.season.games(), query, today, looks_back=False)
    if race.history.league.calendar.weekly and query.relative != "next_week":  # fans mean that week's games
        period = this_week(race.season.games(), today)
    return Soon(race, period, _open_games(race, period) if period else [])


def _open_games(race: Race, period: Period) -> list[int]:
    slate, games = slate_of(race.season, race.cutoff), race.season.all_games()
    rows = slate.rows[slate.open]
    rows = rows[rows != MADE_UP]
    is_wanted = period.holds(games) & ~games.against_median
    return [row for row in rows.tolist() if is_wanted[row]]
