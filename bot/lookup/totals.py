"""Typed totals, as a record in some league."""

import math
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.likeliest_league import likeliest, taken_as
from bot.lookup.moments import EXTRA_GAMES
from bot.lookup.seasons import seasons_meant
from bot.parsing.query import Query
from bot.parsing.values import Count, Result
from bot.replies import wording
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.history import History
from core.norms import Norms
from core.record import Record
from core.season import Season
from core.server_league.limits import checked_length

USUAL_RATIO = 1.7  # scoring this many times a league's average, or this fraction of it, is not that league
UNUSUAL = math.log(USUAL_RATIO)
MOST_A_WEEK = 50  # points, that any but a fantasy team averages
BASKETBALL_SCORING = 50  # points a game, at the least
WIDEST_MARGIN = 0.15  # of a basketball team over a season, as a share of what a side scores in a game


class TypedTotals(NamedTuple):
    history: History
    record: Record  # if none was typed, all its games stand as losses
    length: int
    notes: list[str]
    norms: Norms
    likelier: list[History]  # leagues in which the numbers are more usual, but which gave way


def season_and_length(history: History, query: Query) -> tuple[Season, int]:
    """The season that sets the scoring level, and how many games the question is over."""
    season = seasons_meant(history, query, ranges=False)[0]
    if query.games is not None:
        return season, checked_length(query.games)
    if query.point:
        raise Refusal(f"{wording.quoted(query.said['point'])} goes with a team's name.")
    return season, season.length if query.years else history.league.length


def check_games_are_left(record: Record, length: int) -> None:
    if record.games >= length:
        raise Refusal(f"No games are left in a season of {length}. For a longer one, add `{record.games + 10} games`.")


def typed_totals(context: Context, query: Query) -> TypedTotals:
    query = _with_weeks_as_games(context, query)
    typed = query.record or Result((0, 0))

    def oddness(history: History) -> float:
        league, level = history.league, history.latest.scoring
        games = typed.games or query.games or league.length
        too_long = league.professional and games > league.length + EXTRA_GAMES
        if not level:
            return math.inf
        a_side_each_game = sum(_totals(query, games, level)) / (2 * games)
        distance = abs(math.log(a_side_each_game / level))
        return math.inf if too_long or not typed.fits(league.scheme) or distance >= UNUSUAL else distance

    history = likeliest(context, query, oddness) if query.allowed else _of_a_differential(context, query)
    league = history.league
    season, length = season_and_length(history, query)
    if not (query.record or query.allowed or season.scheme.by_points):
        query = _with_the_rest_as_losses(query, length)
    scored, allowed = _totals(query, typed.games or length, season.scoring)
    record = _record(season, query.record or Result((0, length)), scored, allowed)
    notes = [] if query.league else [taken_as(history)]
    if not query.allowed:
        notes.append("That differential is set around the league's average scoring.")
    if oddness(history) == math.inf:
        if query.unknown:  # the strange words may have said what these numbers are
            raise Refusal(f"I can't tell what those numbers are, beside {wording.quoted(' '.join(query.unknown))}.")
        each = f"{(scored + allowed) / (2 * record.games):.1f} {league.unit} a side each game"
        hint = "" if query.record else " For part of a season, put the record first: `!xwin 45-37 350 362`."
        notes.append(f"That is {each} over {wording.count(record.games, 'game')}, unusual for {league.name}.{hint}")
    rivals = () if query.league or not query.allowed else context.professional.values()
    likelier = [each for each in rivals if each.league.gives_way and oddness(each) < oddness(history)]
    return TypedTotals(history, record, length, notes, season.norms_ahead, likelier)


def _record(season: Season, typed: Result, scored: float, allowed: float) -> Record:
    record = typed.under(season.scheme)._replace(scored=scored, allowed=allowed)
    if record.wins + record.losses:
        ties, no_decisions = season.league.split_ties(record.ties)
        record = record._replace(ties=ties, no_decisions=no_decisions)
    return record._replace(par=season.scoring * record.games) if season.league.fantasy else record


def _with_the_rest_as_losses(query: Query, length: int) -> Query:
    """As in "90 wins with a +15 run differential"."""
    if query.wins is None or query.wins > length:
        return query
    wins = int(query.wins)
    return query._replace(record=Result((wins, length - wins)), wins=None)


def _with_weeks_as_games(context: Context, query: Query) -> Query:
    """Totals over so many weeks are of a league that plays once in each: a fantasy league, or else the NFL."""
    if not (isinstance(query.point, Count) and query.point.unit == "week"):
        return query
    if query.scored and query.scored.value > MOST_A_WEEK * query.point.number:
        weekly = [key for key, league in context.state.leagues.items() if league.fantasy]
    else:
        weekly = [key for key, history in context.professional.items() if history.league.calendar.weekly]
    key = query.league or next(iter(weekly), None)
    if key is None or not context.history(key).league.calendar.weekly:
        return query
    return query._replace(league=key, point=Count(query.point.number, "game"))


def _of_a_differential(context: Context, query: Query) -> History:
    """Unlike totals, it doesn't show its league. Its unit or the count of games may."""
    if key := query.league or context.default_league:
        return context.history(key)
    games = query.record.games if query.record else query.games
    unit = next((each.value for each in query.phrases if each.part == "unit"), "points")
    fitting = [each for each in context.professional.values() if each.league.unit == unit]
    fitting = [each for each in fitting if each.league.length == games] or fitting
    if len(fitting) > 1 and "differential" in query.topics:
        line = f"{context.request.command} {context.text}"
        raise Question("Which league?", [Button(each.league.name, f"{line} {each.league.key}") for each in fitting])
    return fitting[0]


def _totals(query: Query, games: int, level: float) -> tuple[float, float]:
    """Over so many games, in a league whose teams score `level` in one. Averages or a differential may be typed."""
    times = games if "per_game" in query.topics or _look_like_averages(query, level) else 1
    if query.scored and query.scored.signed and not query.allowed and "differential" in query.topics:
        half, usual = query.scored.value * times / 2, level * games
        if abs(half) < usual and query.wins is None:
            return usual + half, usual - half
    if not (query.scored and query.allowed):
        raise Refusal("I need both totals, scored and then allowed: `!xwin 650 671`, or `!xwin 45-37 350 362`.")
    scored, allowed = query.scored.value, query.allowed.value
    if min(scored, allowed) < 0 or not scored + allowed:
        raise Refusal("Scored and allowed can't be negative or both be 0. `!xwin 650 671` works.")
    if query.wins is not None:
        raise Refusal("Give the losses too, as in `!xwin 45-37 350 362`.")
    if query.record and not query.record.games:
        raise Refusal("A 0-0 team has nothing to judge yet. `!xwin 45-37 350 362` works.")
    return scored * times, allowed * times


def _look_like_averages(query: Query, level: float) -> bool:
    """As 86.5 and 80.1 do in basketball. Whole numbers do only once the league is named."""
    typed = [each.value for each in (query.scored, query.allowed) if each]
    has_decimals = any(value % 1 for value in typed)
    if len(typed) == 1:  # basketball's fans give a differential by the game
        return has_decimals or (level > BASKETBALL_SCORING and abs(typed[0]) < level * WIDEST_MARGIN)
    may_be_averages = has_decimals or query.league is not None
    return may_be_averages and all(level / USUAL_RATIO < value < level * USUAL_RATIO for value in typed)
