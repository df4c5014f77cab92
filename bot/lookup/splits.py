"""A question's words for a stretch of games, as a Split of one season and as a title says them."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bot.lookup.leagues import group_name, within
from bot.lookup.matches import opponent_of
from bot.lookup.moments import check_dated, check_moment, day_in, first_day_in
from bot.lookup.seasons import season_name
from bot.parsing.query import Query
from bot.parsing.stretches import HOLIDAYS
from bot.parsing.values import Bound, Count, Day
from bot.replies import wording
from bot.replies.articles import nickname
from core.errors import Refusal
from core.games import MEDIAN
from core.history import History
from core.season import Season
from core.split import Margin, Split, all_star_break
from core.team import Team

DAY = timedelta(days=1)
FAR = 10_000  # past any week or game
RIVALS = {
    "division": "in the division",
    "conference": "in the conference",
    "other_divisions": "outside the division",
    "other_conferences": "outside the conference",
    "winning": "against winning teams",
    "losing": "against losing teams",
}


class NotThatSeason(Refusal):
    """The season has no such games. A range does without it."""


class WordedSplit(NamedTuple):
    split: Split
    words: list[str]
    exactly: str = ""  # the dates or weeks that a length came to in this season

    def plus(self, words: str, **conditions: object) -> "WordedSplit":
        """Spans of days, weeks or games that are given twice leave what they share."""
        for name, span in conditions.items():
            known = getattr(self.split, name)
            if isinstance(known, tuple) and isinstance(span, tuple):
                conditions[name] = max(known[0], span[0]), min(known[1], span[1])
        return self._replace(split=self.split._replace(**conditions), words=[*self.words, words])  # type: ignore[arg-type]


def read_split(history: History, season: Season, query: Query, only: str | None) -> WordedSplit:
    reading = WordedSplit(Split(), [])
    if query.first and query.last:
        raise Refusal("I can take the first games or the last, but not both at once.")
    if length := query.first or query.last:
        reading = _length(reading, season, length, first=bool(query.first))
    if query.venue:
        if season.all_games().rows["neutral"].all():
            raise NotThatSeason(f"I can't tell home from away in {season_name(season)}: its games don't say.")
        reading = reading.plus("at home" if query.venue == "home" else "on the road", venue=query.venue)
    reading = _against(reading, history, season, query, only)
    if query.margin:
        _check_is_marked(season, query.margin)
        reading = reading.plus(f"in {wording.margin(season.league, query.margin)}", margin=query.margin)
    if query.month:
        check_dated(season)
        reading = reading.plus(f"in {wording.MONTHS[query.month.month - 1]}", month=query.month.month)
    if query.half:
        reading = _half(reading, season, query)
    return _bounds(reading, season, query.start, query.end)


def _check_is_marked(season: Season, margin: Margin) -> None:
    """A log in which no game went to overtime is one that doesn't say."""
    mark = {"overtime": "overtime", "regulation": "overtime", "shootouts": "shootout"}.get(margin)
    if mark and not season.all_games().rows[mark].any():
        went = "a shoot-out" if mark == "shootout" else mark
        raise NotThatSeason(f"I have no game marked as going to {went} in {season_name(season)}.")


def _length(reading: WordedSplit, season: Season, length: Count, *, first: bool) -> WordedSplit:
    """Weeks and days count from the league's first or latest day of play."""
    number, unit = length
    if not number:
        raise Refusal("Games, weeks and days count from 1.")
    words = f"{'first' if first else 'last'} {wording.count(number, unit).removeprefix('1 ')}"
    if unit == "game":
        return reading.plus(words, first=number) if first else reading.plus(words, last=number)
    games, counted = season.counted_games()
    rows = games.rows[counted.any(axis=1)]
    if not len(rows):
        raise NotThatSeason(f"No games had been played in {season_name(season)}.")
    if unit == "week" and rows["week"].all():
        latest = int(rows["week"].max())
        weeks = (1, min(number, latest)) if first else (max(latest - number + 1, 1), latest)
        exactly = f"week {weeks[0]}" if weeks[0] == weeks[1] else f"weeks {weeks[0]} to {weeks[1]}"
        return reading.plus(words, weeks=weeks)._replace(exactly=exactly)
    check_dated(season)
    opening, closing = np.min(rows["day"]).item(), np.max(rows["day"]).item()
    day_count = 7 * number if unit == "week" else number
    reach = min((day_count - 1) * DAY, closing - opening)
    days = (opening, opening + reach) if first else (closing - reach, closing)
    return reading.plus(words, days=days)._replace(exactly=" to ".join(map(wording.month_and_day, days)))


def _against(reading: WordedSplit, history: History, season: Season, query: Query, only: str | None) -> WordedSplit:
    teams = history.seasons[season.year].teams
    if query.opponent and query.rivals == "playoff":
        raise Refusal("I can take one opponent, or the playoff teams, but not both at once.")
    if query.opponent and query.opponent.team:
        named = filter(None, (query.opponent.team, query.second_opponent))
        clubs = [opponent_of(history, names, season.year, besides=only) for names in named]
        words = f"against {wording.joined(map(nickname, clubs))}"
        reading = reading.plus(words, opponents=frozenset(club.franchise for club in clubs))
    elif query.opponent:
        name = group_name(query.opponent.group, season)
        members = frozenset(key for key, team in teams.items() if within(team.club, query.opponent.group))
        if not members:
            raise NotThatSeason(f"I have no {name} in {season_name(season)}.")
        reading = reading.plus(f"against the {name}", opponents=members)
    if query.rivals == "playoff":
        if any(team.playoffs is None for team in teams.values()):
            raise NotThatSeason(f"I don't know who made the playoffs in {season_name(season)}.")
        return reading.plus("against playoff teams", opponents=frozenset(key for key in teams if teams[key].playoffs))
    if query.rivals in ("winning", "losing") and _has_outside_opponents(season, teams):
        raise NotThatSeason(f"I don't know the opponents' records in {season_name(season)}.")
    for kind in ("division", "conference"):
        if kind in (query.rivals or "") and not all(getattr(team.club, kind) for team in teams.values()):
            raise NotThatSeason(f"I have no {kind}s for {season_name(season)}.")
    return reading.plus(RIVALS[query.rivals], rivals=query.rivals) if query.rivals else reading


def _has_outside_opponents(season: Season, teams: Mapping[str, Team]) -> bool:
    """As one team's log has, whose opponents have a name and no record."""
    return bool(season.nicknames.keys() - teams.keys() - {MEDIAN})


def _half(reading: WordedSplit, season: Season, query: Query) -> WordedSplit:
    half, pause = query.half, all_star_break(season)
    if pause is None and _is_half_of_a_season(season, query):
        middle = season.length // 2
        if half == "first":
            return reading.plus(f"in games 1 to {middle}", numbers=(1, middle))
        return reading.plus(f"after game {middle}", numbers=(middle + 1, FAR))
    if pause is None:
        raise NotThatSeason(
            f"I find no All-Star break in {season_name(season)}. Give a date, a week or a count of games."
        )
    if half == "first":
        return reading.plus("before the All-Star break", days=(date.min, pause))
    return reading.plus("after the All-Star break", days=(pause + DAY, date.max))


def _is_half_of_a_season(season: Season, query: Query) -> bool:
    """And not of each game, as "their goals in the second half" may be."""
    after_of = [other for one, other in pairwise(query.phrases) if one.text == "of"]
    names_the_season = any(each.part == "years" or each.text in ("season", "year") for each in after_of)
    return "half" in query.words({"half", "contrast"}) and (season.league.fantasy or names_the_season)


def _bounds(reading: WordedSplit, season: Season, start: Bound | None, end: Bound | None) -> WordedSplit:
    if start and start == end:
        start_words, end_words = f"in {_moment(start)}", ""
    elif start and end and start.included and end.included:
        start_words, end_words = f"from {_moment(start)}", f"to {_moment(end)}"
    else:
        start_words = f"{'since' if start.included else 'after'} {_moment(start)}" if start else ""
        end_words = f"{'through' if end.included else 'before'} {_moment(end)}" if end else ""
    if start:
        reading = _from(reading, season, start, start_words)
    return _until(reading, season, end, end_words) if end else reading


def _from(reading: WordedSplit, season: Season, start: Bound, words: str) -> WordedSplit:
    moment = start.moment
    check_moment(season, moment)
    if isinstance(moment, Day):
        first = first_day_in(season, moment) if start.included else day_in(season, moment) + DAY
        return reading.plus(words, days=(first, date.max))
    span = (moment.number if start.included else moment.number + 1, FAR)
    return reading.plus(words, weeks=span) if moment.unit == "week" else reading.plus(words, numbers=span)


def _until(reading: WordedSplit, season: Season, end: Bound, words: str) -> WordedSplit:
    moment = end.moment
    check_moment(season, moment)
    if isinstance(moment, Day):
        last = day_in(season, moment) if end.included else first_day_in(season, moment) - DAY
        return reading.plus(words, days=(date.min, last))
    span = (1, moment.number if end.included else moment.number - 1)
    return reading.plus(words, weeks=span) if moment.unit == "week" else reading.plus(words, numbers=span)


def _moment(bound: Bound) -> str:
    moment = bound.moment
    if isinstance(moment, Count):
        return f"{moment.unit} {moment.number}"
    month = wording.MONTHS[moment.month - 1]
    if moment.weekday is not None:  # its date is not the same each year
        return next(name for name, day in HOLIDAYS.items() if day == moment._replace(year=None)).title()
    if not moment.day:
        return f"{month} {moment.year}" if moment.year else month
    return f"{month} {moment.day}, {moment.year}" if moment.year else f"{month} {moment.day}"
