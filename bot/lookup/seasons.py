"""Which seasons of a league a question means."""

import calendar
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from bot.parsing.query import Query
from bot.parsing.values import EVER, NEXT, THIS, Count, Day, Recent, Years
from bot.replies import wording
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.history import History
from core.league import League
from core.season import Season

LEAST_YEAR = 1000  # a server may number its seasons from 1, and those numbers are no years


def years_meant(history: History, query: Query, *, ranges: bool, among: Iterable[int] = ()) -> Years:
    """The first and last year asked for. Two digits are the latest such year, if possible `among` those given."""
    years = query.years
    if query.dates:
        dated = [history.year_of(last_day(day, day.year or 0)) for day in query.dates]
        span = Years(min(dated), max(dated))
        if years and years_meant(history, Query(years=years), ranges=False, among=among).first != span.first:
            raise Refusal(f"{wording.quoted(query.stretch_words)} is not in that season.")
        return span
    if years is None or years == THIS:
        return Years(history.latest.year, history.latest.year)
    if isinstance(years, Recent):
        return _recent(history, years)
    if years == EVER:
        return EVER._replace(first=all_time_since(history.league, query))
    if years.short:
        years = _with_century(history, years, among)
    its_calendar = history.league.calendar
    if years.winters and not its_calendar.named_for_end:
        return Years(years.first - 1, years.last - 1 if its_calendar.crosses_new_year else years.last)
    if years.paired and its_calendar.named_for_end:
        return Years(years.last, years.last)
    if years.paired and its_calendar.crosses_new_year and (query.teams or not ranges):
        return Years(years.first, years.first)
    if years.first == years.last and years.first not in history.seasons:
        nearest = _nearest(history, years.first)
        return Years(nearest, nearest)
    return Years(years.first, years.last)


def all_time_since(league: League, query: Query) -> int:
    """Where "ever" starts. The Premier League's records, asked for by that name, leave out the First Division's."""
    typed = query.words({"league", "sport"}).lower()
    if league.former_names and any(name.lower() in typed for name in (league.name, *league.spoken_name)):
        return league.former_names[-1].until + 1
    return league.modern_since


def _recent(history: History, years: Recent) -> Years:
    latest = history.latest
    if years == NEXT:
        return Years(latest.year + 1, latest.year + 1)
    finished = [season.year for season in history.finished]
    if history.may_go_on and len(finished) > 1:
        finished.pop()
    if not finished or years.last > len(finished):
        raise Refusal(f"{history.league.name} has no finished season that far back.")
    first = finished[-min(years.first, len(finished))]
    return Years(first, finished[-years.last] if years.last else latest.year)


def _with_century(history: History, years: Years, among: Iterable[int]) -> Years:
    """The latest year that ends in the two digits typed first."""
    ends_a_pair = years.paired and history.league.calendar.named_for_end
    if ends_a_pair and years.first == history.latest.year % 100:  # the season to come, and not a century ago
        return Years(history.latest.year, history.latest.year + 1, paired=True)
    for known in (among, history.played):
        begun = (year - 1 if ends_a_pair else year for year in known)
        if like := [year for year in begun if year % 100 == years.first]:
            first = max(like)
            break
    else:
        next_year = history.latest.year + 1
        first = next_year - (next_year - years.first) % 100
    return Years(first, first + 1 if years.paired else first, paired=years.paired)


def _nearest(history: History, year: int) -> int:
    """The season that fans may mean by a year that is no season's own."""
    if not history.league.professional:
        like = [season for season in history.seasons.values() if str(year) in season.label]
        exact = [season for season in like if season.label == str(year)]
        return (exact or like)[-1].year if like else year
    latest = history.latest
    runs_into_that_year = ends_the_next_year(history.league) and latest.running and year == latest.year + 1
    return latest.year if runs_into_that_year else year


def ends_the_next_year(league: League) -> bool:
    """As the NFL's season of 2023 did, whose Super Bowl was in 2024."""
    return league.calendar.crosses_new_year and not league.calendar.named_for_end


def last_day(day: Day, year: int) -> date:
    """The day in that year, or the last day of a whole month."""
    try:
        found = date(year, day.month, calendar.monthrange(year, day.month)[1] if day.day is None else day.day)
    except ValueError:
        raise Refusal(f"There is no such date as {year}-{day.month:02}-{day.day or 0:02}.") from None
    return found if day.weekday is None else found + timedelta((day.weekday - found.weekday()) % 7)


def check_weeks(history: History, query: Query) -> None:
    numbered = any(isinstance(moment, Count) and moment.unit == "week" for moment in query.moments)
    if numbered and not history.league.calendar.weekly:
        raise Refusal(f"{history.league.name} has no weeks. Give a date or a count of games.")


def seasons_meant(history: History, query: Query, *, ranges: bool) -> list[Season]:
    years = years_meant(history, query, ranges=ranges)
    if years.first == years.last and years.first in history.played:
        return [history.played[years.first]]
    if years.first != years.last and not ranges:
        raise Refusal(f"That takes one season, and {wording.quoted(query.said.get('years', 'that'))} is several.")
    if seasons := [season for year, season in history.played.items() if years.first <= year <= years.last]:
        return seasons
    raise no_such_season(history, years.first or years.last)


def resting_on(history: History, seasons: Sequence[Season], query: Query) -> RestsOn:
    return RestsOn(history, seasons, present=query.about_the_present or _runs_on(history, query.years))


def _runs_on(history: History, years: Years | Recent | None) -> bool:
    """A range that runs on past the latest season with results is about the present too."""
    if isinstance(years, Recent):
        return years.last == 0
    return years is not None and years.last > history.latest.year


def season_name(season: Season) -> str:
    """Such as "2013 MLB"."""
    return f"{season.label} {season.league.name}"


def season_words(year: int) -> str:
    """A season as a button asks for it."""
    return str(year) if year >= LEAST_YEAR else f"season {year}"


def no_such_season(history: History, year: int, buttons: Iterable[Button] = ()) -> Question:
    missing = RestsOn(history, seasons=(), present=year > history.latest.year)
    return Question(_why_no_season(history, year), buttons, rests_on=missing)


def _why_no_season(history: History, year: int) -> str:
    league = history.league
    if not history.played:
        return f"{league.name} has no games yet. Enter one like this: `!league score Sharks 12 Jets 7`."
    known = wording.span(list(history.played.values()))
    if year == history.latest.year + 1 and league.professional:
        return (
            f"I have no {league.name} games from {league.label(year)} yet, only {known}. "
            f"`!project {league.key}` looks ahead."
        )
    label = league.label(year) if year >= LEAST_YEAR else year
    return f"I have no {league.name} season {label}, only {known}."
