"""One season of a league: its teams, and its games where they are known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.fantasy import tally
from core.form import Form, RunningLuck, forms, running_luck
from core.formulas import Floats
from core.game import Game
from core.games import MEDIAN, Cutoff, Games, Sides
from core.league import League
from core.norms import Norms
from core.record import NO_GAMES, Record
from core.scheme import Scheme
from core.team import NO_NORMS, Club, Team


class Margins(NamedTuple):
    """A team's record in its closest and its most lopsided games."""

    close: Record
    blowouts: Record


@dataclass(frozen=True, eq=False)
class Season:
    """What it caches is never larger than its games, and it keeps none of their working arrays."""

    league: League
    year: int
    label: str
    teams: dict[str, Team]  # by franchise
    length: int  # games a team
    running: bool = False  # some games are still to come
    read_games: Callable[[], Games] | None = None
    missing: int = 0  # games in the totals that the game log lacks
    cutoff: Cutoff | None = None
    counted: Sides | None = None  # the sides of its games that a cutoff or a split keeps
    opens: date | None = None  # its first day, in a league whose seasons follow no calendar
    opponents: Mapping[str, str] = field(default_factory=dict)  # names of those it knows only as opponents
    open_ended: bool = False  # it lists no more games, but nobody has said that it is over
    norms: Norms = NO_NORMS  # worked out from its teams, unless they are only a part of a season that has its own

    def __post_init__(self) -> None:
        """In a table by points a team's luck depends on the whole season, so its teams are judged here."""
        if self.scheme.by_points and self.norms is NO_NORMS:
            teams = self.teams.values()
            norms = Norms.of([team.record.under(self.scheme) for team in teams], [team.earned for team in teams])
            judged = {franchise: team.judged(self.scheme, norms) for franchise, team in self.teams.items()}
            object.__setattr__(self, "teams", judged)
            object.__setattr__(self, "norms", norms)

    @property
    def scheme(self) -> Scheme:
        return self.league.scheme_in(self.year)

    @cached_property
    def norms_ahead(self) -> Norms:
        """For its games to come."""
        return self.norms.ahead(self.league, self.scheme, sum(team.record.contested for team in self.ranked) // 2)

    @cached_property
    def ranked(self) -> list[Team]:
        """The teams that have a score to be judged by."""
        return [team for team in self.teams.values() if team.record.contested]

    @cached_property
    def scoring(self) -> float:
        """What an average team scored in a game."""
        games = sum(team.record.contested for team in self.ranked)
        return sum(team.record.scored + team.record.against for team in self.ranked) / (2 * games or 1)

    @cached_property
    def lucks(self) -> Floats:
        """Each team's luck in W%, which compares across seasons of any length."""
        return np.array([team.luck_a_game for team in self.ranked])

    @cached_property
    def nicknames(self) -> dict[str, str]:
        """Of every side in its games."""
        return {**self.opponents, **{franchise: team.club.nickname for franchise, team in self.teams.items()}}

    @property
    def median_games(self) -> bool:
        """Whether each week also has a result against the league's median score."""
        return MEDIAN in self.opponents

    def club(self, franchise: str) -> Club:
        """Of any side in its games. One that is known only as an opponent has nothing but a name."""
        if franchise in self.teams:
            return self.teams[franchise].club
        name = self.opponents.get(franchise, franchise)
        return Club(franchise, code=name, place="", nickname=name)

    def named(self, game: Game) -> Game:
        return game._replace(home=self.nicknames[game.home], away=self.nicknames[game.away])

    def games(self) -> Games:
        """The regular season's games and fixtures."""
        return self.all_games().regular()

    def all_games(self) -> Games:
        """Those of every stage."""
        return self.read_games() if self.read_games else Games.of([], [], [], [])

    def as_of(self, cutoff: Cutoff, only: str | None = None) -> "Season":
        """The season as it stood at the cutoff, for every team or, much quicker, for only one."""
        # A fantasy team is judged against all the others, and a team's points against the season's norms.
        alone = None if self.league.fantasy or self.scheme.by_points else only
        games = self.games().involving(alone) if alone else self.games()
        counted = games.counted(self.league, cutoff)
        if alone:
            counted = counted & games.sides_of(alone)
        records = tally(self.league, games, counted, scheme=self.scheme)
        wanted = [only] if only and not self.scheme.by_points else list(self.teams)
        teams = {franchise: self._team_then(franchise, records.get(franchise, NO_GAMES)) for franchise in wanted}
        return replace(
            self,
            teams=teams,
            running=True,
            read_games=lambda: games,
            cutoff=cutoff,
            counted=counted,
            opponents=self.nicknames,
            norms=NO_NORMS,
        )

    def _team_then(self, franchise: str, record: Record) -> Team:
        """A bonus or a deduction has no date, so it counts from the team's latest game."""
        team = self.teams[franchise]
        if team.record.extra_points and record.games == team.record.games:
            record = record._replace(extra_points=team.record.extra_points)
        return Team.of(self.league, self.year, team.club, record)

    def counted_games(self) -> tuple[Games, Sides]:
        """Its games, and the sides of them that its teams' records come from."""
        games = self.games()
        return games, games.played if self.counted is None else self.counted

    @cached_property
    def margins(self) -> dict[str, Margins]:
        league = self.league
        games, counted = self.counted_games()
        margin = np.abs(games.margins)[:, None]
        close = games.records(league, counted & (margin <= league.close), self.scheme)
        blowouts = games.records(league, counted & (margin >= league.blowout), self.scheme)
        return {name: Margins(close[name], blowouts[name]) for name in self.teams if name in close}

    @cached_property
    def last_games(self) -> dict[str, Game]:
        """Each team's last game counted, in the order played."""
        games, counted = self.counted_games()
        counted = counted & ~games.against_median[:, None]
        rows, _ = np.nonzero(counted)
        last_row = np.full(len(games.teams), -1)
        np.maximum.at(last_row, games.team[counted], rows)
        found = sorted((row, name) for name, row in zip(games.teams, last_row.tolist(), strict=True) if row >= 0)
        return {name: games[row] for row, name in found}

    @cached_property
    def form(self) -> dict[str, Form]:
        return forms(self.league, self.scheme, *self.counted_games())

    @cached_property
    def running_luck(self) -> RunningLuck:
        return running_luck(self.league, self.scheme, self.norms, self.games())
