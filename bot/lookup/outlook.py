"""Which season a question about the future means, and from which point in it."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from bot.engine.context import Context
from bot.lookup.choice import choose_team, handle_in
from bot.lookup.matches import Match, candidates
from bot.lookup.moments import check_moment, day_in, first_day_in, not_reached
from bot.lookup.precedence import foremost
from bot.lookup.seasons import resting_on, seasons_meant, years_meant
from bot.lookup.stretch import no_games
from bot.parsing.query import TEAM_SEASON, Query
from bot.parsing.unanswerable import not_both
from bot.parsing.values import NEXT, THIS, Count, Day, Moment, Years
from bot.replies import wording
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.game import game_day
from core.games import Cutoff
from core.history import History
from core.season import Season

DAY = timedelta(days=1)

GoesOn = Callable[[History], bool]  # whether the latest season is still the one that a question without a date means


class TeamAhead(NamedTuple):
    match: Match  # which is of the latest season if the next is meant, since no team has that yet
    season: Season  # whole
    others: list[Button]  # the same question of other teams that the words fit


def has_games_left(history: History) -> bool:
    return history.latest.running or history.may_go_on


def season_ahead(history: History, query: Query, goes_on: GoesOn = has_games_left) -> Season:
    """The season asked for, which between seasons is the next."""
    latest = history.latest
    if _says_when(query):
        is_next = years_meant(history, query, ranges=False).first == latest.year + 1
    else:
        is_next = not goes_on(history)
    return history.upcoming if is_next and latest.ranked else seasons_meant(history, query, ranges=False)[0]


def team_ahead(context: Context, query: Query, asked: str, goes_on: GoesOn = has_games_left) -> TeamAhead:
    """`asked` is what a button for another team repeats, after that team's name."""

    def again(words: str) -> str:
        """A club that has left its league is asked about in its last season."""
        team = handle_in(words)
        league, _, franchise = team.partition(":")
        has_left = league in context.professional and franchise not in context.professional[league].latest.teams
        return f"{context.request.command} {words if has_left and not _says_when(query) else team} {asked}"

    is_next = _asks_for_next(context, query)
    looked_for = query._replace(years=None, point=None, end=None) if is_next else query
    match, others, _ = choose_team(context, looked_for, ranges=False, ahead=True, again=again)
    history = match.history
    if is_next:
        season = history.upcoming
    elif _says_when(query):
        season = match.season
    else:
        season = season_ahead(history, query, goes_on)
    if match.franchise not in season.teams:
        raise Refusal(f"{match.team.club.name} has no games in {season.label}; the last were in {match.season.label}.")
    return TeamAhead(match, season, others)


def _says_when(query: Query) -> bool:
    """Between seasons, "this season" is the one to come, as it is when nothing is said."""
    said = (TEAM_SEASON | {"end"}).intersection(query.said)
    return bool(said - {"years"} if query.years == THIS else said)


def _asks_for_next(context: Context, query: Query) -> bool:
    if not (isinstance(query.years, Years) or query.dates):
        return query.years == NEXT
    keys = [key for key, _ in foremost(context, query, candidates(query.teams))]
    histories = map(context.history, [key for key in keys if key in context.professional] or keys[:1])
    ahead = [years_meant(history, query, ranges=False).first - history.latest.year for history in histories]
    return min(ahead, default=0) == 1


def cutoff_of(context: Context, history: History, season: Season, query: Query, team: str | None) -> Cutoff | None:
    """The same moment for every team: a count of games is the day on which `team` had played so many."""
    said = [query.said[part] for part in ("opening", "point", "end") if part in query.said]
    if len(said) > 1:
        raise not_both(said[0], said[1])
    moment = _last_counted(season, query)
    today = game_day(context.request.now)
    if not said or (not season.ranked and (moment is None or _is_past(season, moment, today))):
        return None
    if season.ranked and not season.read_games:
        raise no_games(context, history, [season], query)
    if moment is None:
        return _before_any_game(season)
    if isinstance(moment, Day) and not _is_past(season, moment, today):
        raise Refusal(
            f"{wording.day(day_in(season, moment))} is still to come. Leave it out for the odds as they stand."
        )
    if season.ranked:
        check_moment(season, moment)
    so_far = not_reached(season, moment, team) if season.ranked else f"the end of {history.latest.label}"
    if so_far:
        message = f"I have results only up to {so_far}, so I can't look ahead from {wording.quoted(said[0])}."
        raise Question(message, [], rests_on=resting_on(history, [season], query))
    if isinstance(moment, Day):
        return Cutoff(day=day_in(season, moment))
    if moment.unit == "week":
        return Cutoff(week=moment.number)
    return Cutoff(day=_day_of(season, team, moment.number))


def _before_any_game(season: Season) -> Cutoff:
    rows = season.games().rows
    if not np.isnat(rows["day"]).all():
        return Cutoff(day=opening_day(season) - DAY)
    if rows["week"].all():
        return Cutoff(week=0)
    raise Refusal("That season's games have no dates or weeks, so I can only give its odds as they stand.")


def opening_day(season: Season) -> date:
    """Games with no date are passed over, here and for the closing day."""
    first: date = np.nanmin(season.games().rows["day"]).item()
    return first


def closing_day(season: Season) -> date:
    """Of the regular season."""
    last: date = np.nanmax(season.games().rows["day"]).item()
    return last


def _last_counted(season: Season, query: Query) -> Moment | None:
    """None is before the first game. "Before week 10" is week 9."""
    if query.end is None:
        return query.point
    moment = query.end.moment
    if isinstance(moment, Count):
        return moment._replace(number=moment.number - 1) if moment.number > 1 else None
    eve = first_day_in(season, moment) - DAY
    return Day(eve.year, eve.month, eve.day)


def _is_past(season: Season, moment: Moment, today: date) -> bool:
    return isinstance(moment, Day) and first_day_in(season, moment) <= today


def _day_of(season: Season, team: str | None, number: int) -> date:
    if team is None:
        raise Refusal("Teams reach a count of games on different days. Give a date or a week, or name one team.")
    games = season.games().involving(team)
    days = games.rows["day"][games.decided(season.league)[:, 0]]
    if number > len(days):
        raise Refusal(f"I have {wording.count(len(days), 'game')} of theirs in {season.label}.")
    day: date = np.datetime64(days[number - 1]).item()
    return day
