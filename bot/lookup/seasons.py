"""Which league and seasons a question means, and how far into one."""

import calendar
from collections.abc import Iterable
from datetime import date

from bot.parsing.query import EVER, NEXT, THIS, Day, Query, Recent, Years
from bot.replies import wording
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.games import Cutoff
from core.history import History
from core.season import Season


def years_meant(history: History, query: Query, *, ranges: bool, among: Iterable[int] = ()) -> Years:
    """The first and last year asked for. Two digits are the latest such year, if possible `among` those given."""
    league, years, latest = history.league, query.years, history.latest.year
    if query.day and query.day.year:
        year = history.year_of(_date(query.day, query.day.year))
        if years and years_meant(history, Query(years=years), ranges=False, among=among).first != year:
            raise Refusal(f"{wording.quoted(query.said['point'])} is not in that season.")
        return Years(year, year)
    if years is None or years == THIS:
        return Years(latest, latest)
    if isinstance(years, Recent):
        finished = [season.year for season in history.finished]
        if not league.professional and history.latest.read_games and finished[1:] and finished[-1] == latest:
            finished.pop()  # a league's latest season may go on, though it lists no more games
        if years != NEXT and years.last > len(finished):
            raise Refusal(f"{league.name} has no finished season that far back.")
        first, last = (latest + 1 if back < 0 else finished[-min(back, len(finished))] for back in years)
        return Years(first, last)
    first, last = years.first, years.last
    if years.short:
        shift = league.calendar.named_for_end if years.paired else 0
        like = [year - shift for year in among if (year - shift) % 100 == first]
        like = like or [year - shift for year in history.played if (year - shift) % 100 == first]
        first = max(like, default=latest + 1 - (latest + 1 - first) % 100)
        last = first + years.paired
    if (
        years.paired
        and league.calendar.crosses_new_year
        and (league.calendar.named_for_end or query.teams or not ranges)
    ):
        first = last = last if league.calendar.named_for_end else first
    elif first == last and first not in history.seasons:
        first = last = _nearest(history, first)
    return Years(max(first, league.modern_since) if years == EVER else first, last)


def _nearest(history: History, year: int) -> int:
    """The season that fans may mean by a year that is no season's own."""
    league, latest = history.league, history.latest
    if not league.professional:
        like = [(each.label == str(year), each.year) for each in history.seasons.values() if str(year) in each.label]
        return max(like, default=(False, year))[1]
    in_january = (
        league.calendar.crosses_new_year
        and not league.calendar.named_for_end
        and latest.running
        and year == latest.year + 1
    )
    return latest.year if in_january else year


def check_weeks(history: History, query: Query) -> None:
    if query.week and not history.league.calendar.weekly:
        raise Refusal(f"{history.league.name} has no weeks. Give a date or a count of games.")


def seasons_meant(history: History, query: Query, *, ranges: bool) -> list[Season]:
    years = years_meant(history, query, ranges=ranges)
    if years.first != years.last and not ranges:
        raise Refusal(f"That takes one season, and {wording.quoted(query.said.get('season', 'that'))} is several.")
    if seasons := [season for year, season in history.played.items() if years.first <= year <= years.last]:
        return seasons
    raise no_such_season(history, years.first)


def no_such_season(history: History, year: int, buttons: Iterable[Button] = ()) -> Question:
    missing = RestsOn(history, seasons=(), present=year > history.latest.year)
    return Question(_why_no_season(history, year), buttons, missing)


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
    return f"I have no {league.name} season {league.label(year) if year > 999 else year}, only {known}."


def cut(history: History, season: Season, query: Query, only: str | None = None) -> Season:
    """The season as it stood at the point that the question names, if it names one."""
    if not query.day and query.week is None and query.games is None:
        return season
    name = f"{season.label} {season.league.name}"
    if not season.read_games and not season.league.professional:
        raise Refusal(f"{name} has standings only. `!league import` a list of its games to ask about a point in it.")
    if not season.read_games:
        raise Question(
            f"That takes game results, and I have only the totals for {name}. "
            "Whoever runs the bot can fetch the games with `xwin sync`.",
            buttons=(),
            rests_on=RestsOn(history, [season], query.about_the_present),
        )
    if query.week == 0 or query.games == 0:
        raise Refusal("Games and weeks count from 1.")
    if (query.games or 0) > season.length + 3:  # tiebreakers lengthen a season
        raise Refusal(f"{name} has {wording.count(season.length, 'game')} a team.")
    if query.week and query.week > (last := int(season.games().rows["week"].max())):
        raise Refusal(f"{name} has {f'{last} weeks' if last else 'no week numbers; give a date or a count of games'}.")
    if season.running:
        _check_reached(history, season, query, only)
    if query.week and not season.league.professional and not season.games().rows["week"].all():
        raise Refusal(f"Some games in {name} have no week. Give a date or a count of games.")
    if query.day and not season.league.professional and season.games()[-1].day is None:
        raise Refusal(f"Some games in {name} have no date. Give a week or a count of games.")
    return season.as_of(Cutoff(query.day and _day_in(season, query.day), query.week, query.games), only)


def _check_reached(history: History, season: Season, query: Query, only: str | None) -> None:
    teams = [season.teams[only]] if only else season.teams.values()
    games = max(team.record.games for team in teams)
    week = max((game.week for game in season.last_games.values()), default=0) if query.week else 0
    if (query.games or 0) > games or (query.week or 0) > week:
        so_far = f"week {week}" if query.week else wording.count(games, "game")
        rests_on = RestsOn(history, [season], query.about_the_present)
        raise Question(f"I have results only up to {so_far}. `!project` looks ahead.", (), rests_on)


def _day_in(season: Season, day: Day) -> date:
    if day.year:
        return _date(day, day.year)
    if season.opens:  # the first such day since it opened
        return _date(day, season.opens.year + ((day.month, day.day or 31) < (season.opens.month, season.opens.day)))
    years = (season.year + step for step in (0, -1, 1))
    return _date(
        day, next(year for year in years if season.league.calendar.season_of(date(year, day.month, 1)) == season.year)
    )


def _date(day: Day, year: int) -> date:
    try:
        return date(year, day.month, calendar.monthrange(year, day.month)[1] if day.day is None else day.day)
    except ValueError:
        raise Refusal(f"There is no such date as {year}-{day.month:02}-{day.day or 0:02}.") from None
