"""A regular season as it stood at some point: who is in which division, what has been played, and what is left."""

import heapq
import random
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.forecast.projection import games_ahead
from core.formulas import Floats
from core.game import Stage
from core.games import Cutoff, Games
from core.record import Record
from core.rules.formats import Goal, PlayoffFormat, byes_among
from core.season import Season

Indexes = NDArray[np.intp]

NOBODY = -1  # a side that is none of the teams
MADE_UP = -1  # the row of a game that stands for one which the schedule or the log lacks


@dataclass(frozen=True, eq=False)
class Slate:
    season: Season
    rules: PlayoffFormat
    teams: tuple[str, ...]  # franchises

    # An entry for each game, in the order played.
    home: Indexes
    away: Indexes
    result: Floats  # the home side's share of the win; NaN while it is open
    rows: Indexes  # in the season's games of every stage

    cutoff: Cutoff | None
    outside_left: Indexes  # each team's games to come against a side that is no team, as a fantasy week's median is

    @cached_property
    def conference(self) -> Indexes:
        """Each team's, numbered from 0."""
        return _numbered([self.season.teams[team].club.conference for team in self.teams])

    @cached_property
    def division(self) -> Indexes:
        """Each team's, numbered from 0 through the whole league."""
        clubs = (self.season.teams[team].club for team in self.teams)
        return _numbered([f"{club.conference}\n{club.division}" for club in clubs])

    @cached_property
    def conferences(self) -> list[Indexes]:
        """The teams of each."""
        return _members(self.conference)

    @cached_property
    def divisions(self) -> list[Indexes]:
        return _members(self.division)

    @property
    def places(self) -> int:
        """In the playoffs, for each conference."""
        return self.rules.places // len(self.conferences)

    @property
    def byes(self) -> int:
        """The best seeds of each conference that rest in the first round."""
        return byes_among(self.places)

    @property
    def lines(self) -> dict[Goal, int]:
        return self.rules.lines(len(self.teams))

    @property
    def contenders(self) -> int:
        """The places in each conference that play on: in the playoffs, the play-in or the league's next season."""
        return self.rules.play_in.entrants if self.rules.play_in else self.lines.get("survival", self.places)

    @property
    def is_one_table(self) -> bool:
        """Whether ranking the divisions and ranking the conferences would come to the same."""
        return len(self.divisions) == 1 and self.rules.division_ties == self.rules.conference_ties

    @cached_property
    def open(self) -> Indexes:
        """The games that have no result yet."""
        return np.flatnonzero(np.isnan(self.result))

    @property
    def is_over(self) -> bool:
        """Once a season has no real game left, the made-up ones stand only for holes in its log."""
        open_rows = self.rows[self.open]
        return not len(open_rows) or (not self.season.running and bool((open_rows == MADE_UP).all()))

    @cached_property
    def games(self) -> Indexes:
        """How many each team has, played or not."""
        return self.games_each(np.arange(len(self.result))) + self.outside_played + self.outside_left

    @cached_property
    def records(self) -> list[Record]:
        """Each team's, so far."""
        then = self.season.as_of(self.cutoff) if self.cutoff else self.season
        return [then.teams[team].record for team in self.teams]

    @cached_property
    def points(self) -> Floats:
        """Each team's in the table, so far."""
        return np.array([record.points for record in self.records])

    @cached_property
    def won(self) -> Floats:
        """Each team's wins so far, a tie as half."""
        if not self.season.league.professional:
            return np.array([record.won for record in self.records])
        shares = np.nan_to_num(np.concatenate([self.result, 1 - self.result]))
        return np.bincount(np.concatenate([self.home, self.away]), shares, len(self.teams)).astype(float)

    @cached_property
    def outside_played(self) -> Indexes:
        """Games in a server league's records that are none of these: against the median, or known only as totals."""
        if self.season.league.professional:  # what its log lacks is made up instead, as its opponents are real
            return np.zeros(len(self.teams), np.intp)
        played: Indexes = np.array([record.games for record in self.records])
        return played - self.games_each(np.flatnonzero(~np.isnan(self.result)))

    def games_each(self, games: Indexes) -> Indexes:
        """How many of those games each team plays in."""
        return np.bincount(np.concatenate([self.home[games], self.away[games]]), minlength=len(self.teams))

    def so_far(self) -> "Slate":
        """As if the season ended here."""
        played = ~np.isnan(self.result)
        return replace(
            self,
            home=self.home[played],
            away=self.away[played],
            result=self.result[played],
            rows=self.rows[played],
            outside_left=np.zeros_like(self.outside_left),
        )


def slate_of(season: Season, cutoff: Cutoff | None = None) -> Slate:
    """From a whole season whose rules are known. Games that its schedule or its log lacks are made up."""
    listed, short_by = _as_listed(season, cutoff)
    home, away = _made_up(short_by).T
    return replace(
        listed,
        home=np.concatenate([listed.home, home]),
        away=np.concatenate([listed.away, away]),
        result=np.concatenate([listed.result, np.full(len(home), np.nan)]),
        rows=np.concatenate([listed.rows, np.full(len(home), MADE_UP)]),
    )


def slate_so_far(season: Season, cutoff: Cutoff | None = None) -> Slate:
    """As if the season ended at the cutoff. It spares making up games, of which a large league may lack very many."""
    listed, _ = _as_listed(season, cutoff)
    return listed.so_far()


def _as_listed(season: Season, cutoff: Cutoff | None) -> tuple[Slate, list[int]]:
    """The slate of the games that are listed, and by how many games each team is then short of its length."""
    league, teams = season.league, tuple(season.teams)
    rules = league.table_rules(season.year)
    if rules is None:
        raise ValueError(f"The playoff rules of {season.label} {league.name} aren't known")
    games = season.games()
    ahead, lengths = games_ahead(season, games, cutoff)
    known = (games.counted(league, cutoff) & games.decided(league)).all(axis=1)
    extra = _extra_games(season, games) if rules.has_step("extra_game") else np.zeros(len(games), bool)
    kept = known | (ahead.any(axis=1) & ~extra)

    index = {team: at for at, team in enumerate(teams)}
    as_indexes = np.array([index.get(team, NOBODY) for team in games.teams], np.intp)
    sides = as_indexes[games.team]

    def counts(rows: NDArray[np.bool_]) -> Indexes:
        return np.bincount(sides[rows][sides[rows] != NOBODY], minlength=len(teams))

    listed = counts(kept | extra)
    if not (league.professional or len(games)):  # a server entered only its standings
        listed = np.array([team.record.games for team in season.teams.values()])
    short_by = [lengths.get(team, 0) - count for team, count in zip(teams, listed.tolist(), strict=True)]

    outside = (sides == NOBODY).any(axis=1)
    between_teams = kept & ~outside
    slate = Slate(
        season,
        rules,
        teams,
        home=sides[between_teams, 0],
        away=sides[between_teams, 1],
        result=np.where(known, games.won[:, 0], np.nan)[between_teams],
        rows=np.flatnonzero(season.all_games().rows["stage"] == Stage.REGULAR)[between_teams],
        cutoff=cutoff,
        outside_left=counts(kept & outside & ~known),
    )
    return slate, short_by


def _extra_games(season: Season, games: Games) -> NDArray[np.bool_]:
    """Those that broke a tie. They count as regular season, but nobody knew of them until it was over."""
    numbers = games.running_total(games.decided(season.league) | ~games.played)
    return np.asarray((numbers > season.length).all(axis=1))


def _made_up(short_by: list[int]) -> Indexes:
    """Games that bring each team up to its length. The two that are shortest always meet next, so none is left over."""
    draw = random.Random(0)
    waiting = [(-short, draw.random(), team) for team, short in enumerate(short_by) if short > 0]
    heapq.heapify(waiting)
    sides = []
    while len(waiting) > 1:
        pair = heapq.heappop(waiting), heapq.heappop(waiting)
        for minus_short, _, team in pair:
            sides.append(team)
            if minus_short < -1:
                heapq.heappush(waiting, (minus_short + 1, draw.random(), team))
    return np.array(sides, np.intp).reshape(-1, 2)


def _numbered(names: list[str]) -> Indexes:
    return np.unique(names, return_inverse=True)[1]


def _members(group: Indexes) -> list[Indexes]:
    return [np.flatnonzero(group == number) for number in range(group.max() + 1)]
