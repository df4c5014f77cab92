"""The day or the week of coming games that a question about the race asks about."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.choice import favorite
from bot.lookup.periods import Mask, Period, Week, period_asked, this_week
from bot.lookup.race import Race, find_race
from bot.lookup.seasons import season_name
from bot.parsing.query import PRONOUNS, Query
from bot.parsing.values import Count
from core.errors import Refusal
from core.game import game_day
from core.playoffs.slate import MADE_UP, slate_of
from core.season import Season


class Soon(NamedTuple):
    """A race, and the coming day or week that is asked about."""

    race: Race
    period: Period | None  # None if the question names none

    @property
    def rows(self) -> list[int]:
        return self._open(self.period.holds(self.race.season.all_games())) if self.period else []

    @property
    def rows_before(self) -> list[int]:
        return self._open(self.period.sides(self.race.season.all_games())[0]) if self.period else []

    def _open(self, wanted: Mask) -> list[int]:
        """Their rows are those in the season's games of every stage."""
        slate = slate_of(self.race.season, self.race.cutoff)
        wanted = wanted & ~self.race.season.all_games().against_median
        return [row for row in slate.rows[slate.open].tolist() if row != MADE_UP and wanted[row]]


def is_of_a_whole_race(context: Context, query: Query) -> bool:
    """It names no team, and the asker's own can't be meant."""
    is_nobodys = query.topics.isdisjoint(PRONOUNS) and not favorite(context)
    return not query.teams and bool(query.league or query.group or "who" in query.topics or is_nobodys)


def names_a_period(query: Query) -> bool:
    return query.relative is not None or "today" in query.topics or _names_a_week(query)


def _names_a_week(query: Query) -> bool:
    """As "week 17" does. "After week 17" and "2023 week 17" are points to look ahead from."""
    is_a_week = isinstance(query.point, Count) and query.point.unit == "week" and not query.years
    return is_a_week and not query.said["point"].startswith(("after", "through", "thru", "as of"))


def race_and_period(context: Context, query: Query, *, needs_team: bool) -> Soon:
    """A week that is over is no period to come, but the point from which the race is seen."""
    today = game_day(context.request.now)
    if _names_a_week(query) and isinstance(query.point, Count):
        race = find_race(context, query.without("point"), needs_team=needs_team)
        if is_on(race.season) and query.point.number >= this_week(race.season.games(), today).number:
            return Soon(race, _week_of(race, query.point.number))
    race = find_race(context, query, needs_team=needs_team)
    if not (query.relative or ("today" in query.topics and is_on(race.season))):
        return Soon(race, None)
    if race.cutoff or query.relative == "yesterday":
        raise Refusal("I can look ahead to a day or a week from now, or from a past date alone.")
    if not is_on(race.season):
        raise Refusal(f"I know of no games to come in {race.season.label} {race.history.league.name}.")
    if race.history.league.calendar.weekly and query.relative != "next_week":  # fans mean that week's games
        return Soon(race, this_week(race.season.games(), today))
    return Soon(race, period_asked(race.season, race.season.games(), query, today, looks_back=False))


def _week_of(race: Race, number: int) -> Week:
    if not (race.season.games().rows["week"] == number).any():
        raise Refusal(f"I have no games in a week {number} of {season_name(race.season)}.")
    return Week(number)


def is_on(season: Season) -> bool:
    """It is under way, and has games and not totals alone."""
    return season.running and season.read_games is not None
