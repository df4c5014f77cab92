"""Seasons as the rest of the bot sees them, made from the store's rows."""

import json
from collections.abc import Callable, Collection
from functools import cache, partial
from statistics import median_high
from typing import NamedTuple

from sqlite_utils import Database

from core.games import Games
from core.league import League
from core.playoffs import endings, finishes
from core.postseason import UNKNOWN, Ending, Postseason
from core.professional import LEAGUES
from core.record import NO_GAMES, Record
from core.season import Season
from core.team import Club, Finish, Team
from data.public import completeness
from data.public.placing import placed


class SeasonRow(NamedTuple):
    id: int
    league: str
    year: int
    source: str | None  # of its regular season's games; None if it has only totals
    results: int  # regular-season games that count in a record
    called_off: int  # games that the source says are cancelled, or postponed to no date yet
    revision: int | None  # changes whenever its games do
    bundled: bool  # it has totals


def season_rows(db: Database, leagues: Collection[str] = LEAGUES) -> list[SeasonRow]:
    """Oldest first."""
    query = """
        select id, league, year, source, results, called_off, revision,
            exists (select 1 from teams where season_id = seasons.id and wins not null)
        from seasons where league in (select value from json_each(?)) order by year
    """
    return list(map(SeasonRow._make, db.execute(query, [json.dumps(list(leagues))])))


def _bundled_teams(db: Database, league: League, row: SeasonRow) -> dict[str, Team]:
    query = f"""
        select wins, losses, ties, scored, allowed, ifnull(overtime_losses, 0), ifnull(deducted, 0),
            playoffs, ending, from_final, division_place, conference_place, seed, {", ".join(Club._fields)}
        from teams where season_id = ? and wins not null order by franchise
    """
    teams = {}
    for wins, losses, tied, scored, allowed, overtime_losses, deducted, *rest in db.execute(query, [row.id]):
        playoffs, ending, from_final, division_place, conference_place, seed, *names = rest
        club = Club(*names)
        ties, no_decisions = league.split_ties(tied)
        record = Record(
            wins, losses, ties, scored, allowed, no_decisions, overtime_losses=overtime_losses, extra_points=-deducted
        )
        postseason = _postseason(playoffs, ending, from_final)
        finish = Finish(division_place, conference_place, seed) if division_place or conference_place else None
        teams[club.franchise] = Team.of(league, row.year, club, record, postseason, finish)
    return teams


@cache
def _postseason(playoffs: int, ending: str | None, from_final: int | None) -> Postseason:
    """Thousands of teams share a handful of these."""
    if not ending:  # the league's totals say only who made the playoffs
        return Postseason(Ending.QUALIFIED if playoffs else Ending.MISSED)
    return Postseason(Ending(ending), from_final)


def from_totals(db: Database, league: League, row: SeasonRow, read_games: Callable[[], Games]) -> Season:
    teams = _bundled_teams(db, league, row)
    games_each = [team.record.games for team in teams.values()]
    return Season(
        league,
        row.year,
        league.label(row.year),
        teams,
        length=median_high(games_each),
        read_games=read_games if row.source else None,
        missing=max(0, sum(games_each) // 2 - row.results) if row.source else 0,
    )


def from_games(db: Database, league: League, row: SeasonRow, all_games: Games) -> Season:
    """It keeps its games. Were they read again after a sync, they would no longer add up to its records."""
    games = all_games.regular()
    records = games.records(league, games.played, league.scheme_in(row.year))
    postseasons = endings.from_games(league, row.year, all_games, records)
    query = f"select {', '.join(Club._fields)} from teams where season_id = ? order by franchise"
    teams = {}
    for club in placed([Club._make(found) for found in db.execute(query, [row.id])], games):
        record = records.get(club.franchise, NO_GAMES)
        postseason = postseasons.get(club.franchise, UNKNOWN)
        teams[club.franchise] = Team.of(league, row.year, club, record, postseason)
    season = Season(
        league,
        row.year,
        league.label(row.year),
        teams,
        length=completeness.full_length(league, games),
        running=not games.played.all(),
        read_games=partial(Games, all_games.teams, all_games.rows),  # a new one each time, with no working arrays
        missing=max(0, completeness.missing(league, games) - row.called_off),
    )
    return finishes.with_finishes(season)
