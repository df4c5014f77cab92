"""Sleeper's seasons as a server's league, and how they compare with Sleeper's own records."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.games import Games
from core.server_league import median
from core.server_league.results import Entry, Results, SeasonResults
from data.sleeper import teams
from data.sleeper.season import Matchup, Season, playoff_rounds

UNPLAYED = math.nan, math.nan


class Difference(NamedTuple):
    """A team whose games don't add up to the record that Sleeper shows."""

    year: int
    team: str
    ours: tuple[int, int, int]  # wins, losses and ties
    sleepers: tuple[int, int, int]


class Reading(NamedTuple):
    results: Results
    managers: Mapping[int, teams.Managers]  # by year
    names: Mapping[str, str]  # by manager
    differences: list[Difference]


def read(seasons: Sequence[Season]) -> Reading:
    managers = teams.managers(seasons, {})
    names = teams.names(seasons, managers, stored={}, taken={})
    all_results, found = [], []
    for season in seasons:
        by_roster = {roster: names[manager] for roster, manager in managers[season.league.year].items()}
        entered = season_results(season, season.matchups, by_roster)
        all_results.append(entered)
        found += differences(season, entered, by_roster)
    return Reading(Results(tuple(all_results), fantasy=True), managers, names, found)


def season_results(season: Season, matchups: Sequence[Matchup], names: Mapping[int, str]) -> SeasonResults:
    """`names` are by roster. Nobody is at home in fantasy."""
    league = season.league
    games = Games.of(
        home=[names[matchup.rosters[0]] for matchup in matchups],
        away=[names[matchup.rosters[1]] for matchup in matchups],
        home_score=[(matchup.points or UNPLAYED)[0] for matchup in matchups],
        away_score=[(matchup.points or UNPLAYED)[1] for matchup in matchups],
        week=[matchup.week for matchup in matchups],
        stage=[matchup.stage for matchup in matchups],
        neutral=True,
    )
    playing = {roster: names[roster] for roster in season.rosters if names[roster] in games.teams}
    return SeasonResults(
        str(league.year),
        games,
        entries={name: Entry(season.division(roster)) for roster, name in playing.items() if season.division(roster)},
        playoff_places=league.playoff_places if playoff_rounds(league) else None,
        median_games=league.median_games,
        champion=playing.get(season.champion or 0),
    )


def differences(season: Season, entered: SeasonResults, names: Mapping[int, str]) -> list[Difference]:
    """Only records are compared: Sleeper's totals of points are often a little off its own games."""
    games = median.added(entered.games) if entered.median_games else entered.games
    regular = games.regular()
    sides = regular.played
    outcomes = Counter(zip(regular.team[sides].tolist(), regular.won[sides].tolist(), strict=True))
    indexes = {name: index for index, name in enumerate(regular.teams)}
    found = []
    for roster in season.rosters.values():
        name = names[roster.id]
        team = indexes.get(name)
        ours = outcomes[team, 1], outcomes[team, 0], outcomes[team, 0.5]
        if ours != roster.record:
            found.append(Difference(season.league.year, name, ours, roster.record))
    return found
