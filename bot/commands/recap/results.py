"""A week's results, as a list and as rows."""

import math
from collections.abc import Iterator

import numpy as np

from bot.commands.games.listed import STAGES, short_day
from bot.replies import holders, wording
from bot.replies.reply import Entry, Row
from core.banter.feats import sides_of
from core.game import Game, Stage
from core.games import Games
from core.season import Season

MOST_LISTED = 16


def entries(season: Season, week: Games) -> list[Entry]:
    """Under a heading for each stage. Of too many to list, only who had the best and the worst of them."""
    if len(week) > MOST_LISTED:
        return [Entry(f"{len(week):,} results", heading=True), *map(Entry, _best_and_worst(season, week))]
    games = list(week)
    has_repeats = len({frozenset(game.teams) for game in games}) < len(games)
    listed = []
    for stage in (Stage.PLAYOFF, Stage.PLAY_IN, Stage.REGULAR, Stage.CONSOLATION):
        if lines := [Entry(line(season, game, dated=has_repeats)) for game in games if game.stage is stage]:
            listed += [Entry(STAGES.get(stage, "results").capitalize(), heading=True), *lines]
    return listed


def line(season: Season, game: Game, *, dated: bool = False) -> str:
    """With the winner first."""
    told = game.facing(game.away) if game.result == 0 else game
    first, second = (holders.name(season, franchise) for franchise in told.teams)
    result = wording.result(told._replace(home=first, away=second, day=None, week=0))
    remarks = ["shoot-out" if game.shootout else "overtime"] if game.overtime else []
    remarks += [short_day(game.day)] if dated and game.day else []
    return " · ".join([result, *remarks])


def _best_and_worst(season: Season, week: Games) -> Iterator[str]:
    """Records are counted only for those who are named, since a week may have hundreds of teams."""
    counted = week.decided(season.league) & sides_of(week, season.teams)
    above_par = week.points(season.scheme)[counted] - season.scheme.points.win / 2
    playing, team = np.unique(week.team[counted], return_inverse=True)
    if not len(playing):
        return
    merits = np.bincount(team, above_par).round(6)
    best, worst = ([week.teams[each] for each in playing[merits == end]] for end in (merits.max(), merits.min()))
    named = sides_of(week, best[: holders.MOST_NAMED] + worst[: holders.MOST_NAMED])
    records = week.records(season.league, week.played & named, season.scheme)

    def with_record(franchise: str) -> str:
        return f"{holders.name(season, franchise)}, {records[franchise]}"

    yield f"Best week: {holders.first_few(best, with_record)}."
    yield f"Worst week: {holders.first_few(worst, with_record)}."


def row(season: Season, game: Game) -> Row:
    def code(franchise: str) -> str:
        return season.teams[franchise].club.code if franchise in season.teams else season.nicknames[franchise]

    forfeit = math.isnan(game.home_score)
    return {
        "day": game.day and game.day.isoformat(),
        "week": game.week or None,
        "home": code(game.home),
        "away": code(game.away),
        "home_score": None if forfeit else game.home_score,
        "away_score": None if forfeit else game.away_score,
        "winner": {1.0: code(game.home), 0.0: code(game.away)}.get(game.result),
        "stage": game.stage.name.lower(),
    }
