"""The days or the week whose games a question asks for."""

from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.lookup.moments import check_dated, day_in, first_day_in
from bot.lookup.seasons import season_name
from bot.parsing.dates import WEEKDAYS
from bot.parsing.query import Query
from bot.parsing.values import Count, Day
from bot.replies import wording
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.games import Games
from core.season import Season

Mask = NDArray[np.bool_]

DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
WEEKS_FROM_NOW = {"last_week": -1, "this_week": 0, "next_week": 1}


class Week(NamedTuple):
    number: int

    def __str__(self) -> str:
        return f"in week {self.number}"

    @property
    def words(self) -> str:
        return f"week {self.number}"

    def sides(self, games: Games) -> tuple[Mask, Mask]:
        """The games before it, and those after."""
        weeks = games.rows["week"]
        return (weeks > 0) & (weeks < self.number), weeks > self.number

    def holds(self, games: Games) -> Mask:
        held: Mask = games.rows["week"] == self.number
        return held


class Days(NamedTuple):
    first: date
    last: date

    def __str__(self) -> str:
        if self.first == self.last:
            return f"on {wording.day(self.first)}"
        return f"from {wording.month_and_day(self.first)} to {wording.day(self.last)}"

    @property
    def words(self) -> str:
        return str(self.first) if self.first == self.last else f"between {self.first} and {self.last}"

    def sides(self, games: Games) -> tuple[Mask, Mask]:
        days = games.rows["day"]
        return days < np.datetime64(self.first), days > np.datetime64(self.last)

    def holds(self, games: Games) -> Mask:
        days = games.rows["day"]
        return (days >= np.datetime64(self.first)) & (days <= np.datetime64(self.last))


Period = Week | Days


def goes_by_weeks(games: Games) -> bool:
    return bool(games.rows["week"].all())


def period_of(games: Games, row: int, like: Period | None = None) -> Period:
    """A game's week or its day: the kind of period given, or else the kind that its league goes by."""
    game = games[row]
    by_week = isinstance(like, Week) if like else goes_by_weeks(games)
    if game.day is None or by_week:
        return Week(game.week)
    return Days(game.day, game.day)


def to_come(games: Games, today: date) -> Mask:
    """The games that are unplayed, and neither past their day nor put off."""
    rows = games.rows
    coming: Mask = np.isnan(rows["result"]) & ~(rows["day"] < np.datetime64(today)) & ~rows["postponed"]
    return coming


def this_week(games: Games, today: date) -> Week:
    """That of today's games or the next ones, or else the last. A game that was put off doesn't hold the week back."""
    weeks, played = games.rows["week"], ~np.isnan(games.rows["result"])
    from_today = games.rows["day"] >= np.datetime64(today)
    open_weeks = weeks[from_today | (to_come(games, today) & (weeks >= weeks[played].max(initial=0)))]
    return Week(int(open_weeks[0] if len(open_weeks) else weeks.max()))


def period_asked(season: Season, games: Games, query: Query, today: date, *, looks_back: bool) -> Period | None:
    """With `looks_back`, Sunday is the last one and not the next."""
    relative = "last_week" if query.last == Count(1, "week") else query.relative
    relative = relative or ("today" if "today" in query.topics else None)
    if sum(map(bool, (relative, query.point, query.month, query.start or query.end))) > 1:
        raise Refusal("Give me one day, week or month at a time.")
    if relative in WEEKS_FROM_NOW and goes_by_weeks(games):
        return _week_from_now(games, today, WEEKS_FROM_NOW[relative])
    if isinstance(query.point, Count):
        return _numbered(season, games, query.point)
    if not (relative or query.moments):
        return None
    if np.isnat(games.rows["day"]).all():
        message = f"The games of {season_name(season)} have no dates."
        raise Question(message, [Button("Its games", f"games {season.league.key}")])
    check_dated(season)
    return _near_today(relative, today, looks_back=looks_back) if relative else _dated(season, query)


def _week_from_now(games: Games, today: date, weeks: int) -> Week:
    """Once every game has been played, last week is the last that had any."""
    number = this_week(games, today).number
    is_over = not to_come(games, today).any() and not (games.rows["day"] >= np.datetime64(today)).any()
    current = number + 1 if is_over else number
    return Week(max(1, current + weeks))


def _numbered(season: Season, games: Games, point: Count) -> Week:
    if point.unit != "week":
        raise Refusal("I list games by date or by week, and not by their number.")
    if not games.rows["week"].any():
        raise Refusal(f"{season_name(season)} has no week numbers. Give a date.")
    return Week(point.number)


def _near_today(relative: str, today: date, *, looks_back: bool) -> Days:
    monday = today - timedelta(days=today.weekday())
    if relative in WEEKS_FROM_NOW:
        first = monday + timedelta(weeks=WEEKS_FROM_NOW[relative])
        return Days(first, first + timedelta(days=6))
    if relative == "weekend":
        saturday = monday + timedelta(days=WEEKDAYS["saturday"])
        if looks_back and saturday > today:
            saturday -= timedelta(weeks=1)
        return Days(saturday, saturday + timedelta(days=1))
    if relative in DAYS_FROM_TODAY:
        day = today + timedelta(days=DAYS_FROM_TODAY[relative])
    else:
        ahead = (WEEKDAYS[relative] - today.weekday()) % 7
        day = today + timedelta(days=ahead - 7 if looks_back and ahead else ahead)
    return Days(day, day)


def _dated(season: Season, query: Query) -> Days:
    """A date, a month, or from one to another."""
    moments = [moment for moment in query.moments if isinstance(moment, Day)]
    if len(moments) != (2 if query.start or query.end else 1):
        raise Refusal("Give me a date, a week or a month, or two dates: `between June 1 and July 4`.")
    return Days(first_day_in(season, moments[0]), day_in(season, moments[-1]))
