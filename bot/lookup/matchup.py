"""The chance that one of two teams beats the other."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.pair import Pair
from bot.lookup.periods import to_come
from bot.lookup.teams import Found
from core.forecast.chances import forecast
from core.formulas import log5
from core.game import Game, game_day


class Matchup(NamedTuple):
    """Chances are the first team's."""

    neutral: float
    in_the_game: float  # at the venue asked for, or in the fixture, or else the same
    rated: bool = False  # they come from ratings, and not from expected W%
    fixture: Game | None = None  # their next meeting


def matchup(context: Context, pair: Pair, ours: Found, theirs: Found) -> Matchup:
    """Two teams of a running season go by their ratings, and any others by expected W%."""
    history, season = theirs.match.history, theirs.season
    us, them = ours.match.franchise, theirs.match.franchise
    as_they_stand = all(found.is_one_season and found.season.cutoff is None for found in (ours, theirs))
    rivals = as_they_stand and season.running and ours.season.year == season.year and us != them
    rated = rivals and "expected" not in pair.topics
    by_formula = log5(ours.team.earned, theirs.team.earned)
    if not (rated or pair.visiting):
        return Matchup(by_formula, by_formula)

    if not (rated and history.league.professional):  # no forecast of it is kept ready
        context.state.leave_event_loop()
    whole = history.seasons[season.year]
    seen = forecast(history, whole)
    if not rated:
        return Matchup(by_formula, 1 - seen.at_home(them, 1 - by_formula))
    neutral = seen.matchup(us, them, neutral=True)

    games = whole.all_games()
    coming = to_come(games, game_day(context.request.now))
    for row in (row for row in games.between(us, them) if coming[row]):
        game, home_chance = games[row], float(seen.chances[row])
        if not pair.visiting or (game.home == them and not game.neutral):
            return Matchup(neutral, home_chance if game.home == us else 1 - home_chance, rated=True, fixture=game)
    in_the_game = 1 - seen.matchup(them, us, neutral=False) if pair.visiting else neutral
    return Matchup(neutral, in_the_game, rated=True)
