"""What is certain of a slate's final records: the least and the most that each team can win."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal
from core.formulas import Floats
from core.playoffs.outcomes import WIN, Outcomes
from core.playoffs.scenario import IMPOSSIBLE, Scenario
from core.playoffs.seeding import Seeding, seed
from core.playoffs.slate import MADE_UP, Indexes, Slate

MAX_WAYS = 40  # to meet a scenario, that are each tried on their own


class Run(NamedTuple):
    """Open games of the slate, of which a team wins so many and loses the rest."""

    team: int
    games: Indexes
    wins: int


class Reach(NamedTuple):
    """The fewest and the most points with which each team can finish."""

    least: Floats
    most: Floats


@dataclass(frozen=True, eq=False)
class Bounds:
    """Wins are counted in halves throughout."""

    slate: Slate
    result: Floats  # the slate's, and those that a scenario settles
    runs: list[Run] = field(default_factory=list)  # what the scenario says of games that it leaves open

    @property
    def step(self) -> int:
        """The least that a game can add to a team's wins."""
        league = self.slate.season.league
        return 1 if league.ties_count and not league.always_decided else WIN

    @cached_property
    def open(self) -> Indexes:
        return np.flatnonzero(np.isnan(self.result))

    @cached_property
    def unlisted(self) -> Indexes:
        """Games that the slate takes for cancelled, but which may yet be played or be holes in the log.

        In a finished season, that a game was called off counts as known once the team has played all the others.
        """
        slate, season = self.slate, self.slate.season
        may_turn_up = (slate.games_each(slate.open) > 0) | season.running | (season.missing > 0)
        return np.maximum(season.length - slate.games, 0) * may_turn_up

    @cached_property
    def games(self) -> Indexes:
        return self.slate.games + self.unlisted

    @cached_property
    def least(self) -> Indexes:
        slate, size = self.slate, len(self.slate.teams)
        supposed = self.result[slate.open]
        at_home = np.bincount(slate.home[slate.open], np.nan_to_num(supposed), size)
        away = np.bincount(slate.away[slate.open], np.nan_to_num(1 - supposed), size)
        least: Indexes = (WIN * (slate.won + at_home + away)).astype(np.intp)
        for run in self._counted_runs:
            least[run.team] += WIN * run.wins
        return least

    @cached_property
    def most(self) -> Indexes:
        left = self.slate.games_each(self.open) + self.unlisted + self.slate.outside_left
        most: Indexes = self.least + WIN * left
        for run in self._counted_runs:
            most[run.team] -= WIN * len(run.games)
        return most

    @cached_property
    def reach(self) -> Reach:
        """For a table by points. A supposed result may have come in overtime."""
        slate, worth = self.slate, self.slate.season.scheme.points.worths
        teams = np.concatenate([slate.home[slate.open], slate.away[slate.open]])
        supposed = np.concatenate([self.result[slate.open], 1 - self.result[slate.open]])
        elsewhere = self.unlisted + slate.outside_left

        def total(win: float, loss: float, unknown: float) -> Floats:
            by_side = np.select([supposed == 1, supposed == 0, supposed == 0.5], [win, loss, worth.tie], unknown)
            return np.asarray(slate.points + np.bincount(teams, by_side, len(slate.teams)) + unknown * elsewhere)

        wins, losses = (worth.win, worth.overtime_win), (worth.loss, worth.overtime_loss)
        least, most = total(min(wins), min(losses), min(worth)), total(max(wins), max(losses), max(worth))
        # A bonus or a deduction has no date, so at a past point it may be still to come.
        in_the_end = np.array([slate.season.teams[team].record.extra_points for team in slate.teams])
        to_come = in_the_end - [record.extra_points for record in slate.records]
        return Reach(least + to_come.clip(max=0), most + to_come.clip(min=0))

    @cached_property
    def meetings(self) -> NDArray[np.int16]:
        """For each two teams, the open games in which one's gain is sure to be the other's loss."""
        slate, size = self.slate, len(self.slate.teams)
        games = self.open[slate.rows[self.open] != MADE_UP]
        for run in self._counted_runs:
            games = np.setdiff1d(games, run.games)
        hosted = np.zeros((size, size), np.int16)
        np.add.at(hosted, (slate.home[games], slate.away[games]), 1)
        return hosted + hosted.T

    @cached_property
    def even_share(self) -> Indexes:
        """What each team takes from those meetings if every two split theirs, and take turns at the odd game."""
        other = np.arange(len(self.slate.teams))
        team = other[:, None]
        gets_the_odd_game = (team < other) == ((team + other) % 2 == 1)
        share: Indexes = WIN * ((self.meetings + gets_the_odd_game) // 2).sum(axis=1)
        return share

    @cached_property
    def vague(self) -> NDArray[np.bool_]:
        """The teams with a game against nobody knows whom, so that their tiebreakers can't be worked out."""
        made_up = self.slate.games_each(np.flatnonzero(self.slate.rows == MADE_UP))
        return made_up + self.unlisted + self.slate.outside_left > 0

    @cached_property
    def final_table(self) -> Seeding:
        """Once no game is open, this one ranking serves every claim."""
        return seed(Outcomes.so_far(self.slate), np.random.default_rng(0))

    @cached_property
    def ways(self) -> list["Bounds"]:
        """The bounds for each way in which the runs can go, or none if there are too many."""
        if not self.runs:
            return [self]
        run = self.runs[0]
        if comb(len(run.games), run.wins) > MAX_WAYS:
            return []
        ways: list[Bounds] = []
        for won in combinations(run.games, run.wins):
            result = self.result.copy()
            result[run.games] = np.isin(run.games, won) == (self.slate.home[run.games] == run.team)
            if bounds := _narrowed(self.slate, result, self.runs[1:]):
                ways += bounds.ways
                if not bounds.ways or len(ways) > MAX_WAYS:
                    return []
        return ways

    @cached_property
    def _counted_runs(self) -> list[Run]:
        """A run that shares a game with an earlier one of the same team is passed over, which only proves less."""
        counted: list[Run] = []
        for run in self.runs:
            if not any(run.team == other.team and np.isin(run.games, other.games).any() for other in counted):
                counted.append(run)
        return counted


def bounds_of(slate: Slate, scenario: Scenario = ()) -> Bounds:
    """A record over games that aren't all open in the regular season is passed over, which only proves less."""
    runs = []
    result = slate.result.copy()
    for condition in scenario:
        games = slate.open[np.isin(slate.rows[slate.open], condition.rows)]
        if condition.drawn:
            result[games] = 0.5
        elif condition.names_each_result or len(games) == len(condition.rows):
            runs.append(Run(slate.teams.index(condition.team), games, min(condition.wins, len(games))))
    bounds = _narrowed(slate, result, runs)
    if bounds is None:
        raise Refusal(IMPOSSIBLE)
    return bounds


def _narrowed(slate: Slate, result: Floats, runs: list[Run]) -> Bounds | None:
    """Fills in the results that the runs leave no choice about. None if they can't all come true."""
    unsettled: list[Run] = []
    for index, run in enumerate(runs):
        at_home = slate.home[run.games] == run.team
        is_open = np.isnan(result[run.games])
        wins = run.wins - int((result[run.games] == at_home).sum())
        games = run.games[is_open]
        if not 0 <= wins <= len(games):
            return None
        if 0 < wins < len(games):
            unsettled.append(Run(run.team, games, wins))
        elif len(games):
            result[games] = at_home[is_open] == (wins > 0)
            return _narrowed(slate, result, unsettled + runs[index + 1 :])
    return Bounds(slate, result, unsettled)
