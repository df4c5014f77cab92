"""Every season of one league, and what takes all of them to know."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.form import RunningLuck
from core.formulas import Floats
from core.league import League
from core.next_season import NextSeasons
from core.playoff_bar import PlayoffBar
from core.record import NO_GAMES
from core.season import Season
from core.team import Club, Team

PEERS = 300  # recent teams that a part of a season is ranked among; more would take more games to be read


class Basis(NamedTuple):
    """How much a server league's own constants rest on."""

    games: int
    weight: float  # the share that comes from its results; the rest is the prior


NEXT_LABEL = "Next season's"  # of a server league's season that has not been started


@dataclass(frozen=True, eq=False)
class History:
    league: League
    seasons: dict[int, Season]  # oldest first; the last may not have begun
    basis: Basis | None = None  # only where the constants are fitted
    may_want_points: bool = False  # it has goals and draws, and nobody has said how it is ranked

    @cached_property
    def played(self) -> dict[int, Season]:
        return {year: season for year, season in self.seasons.items() if season.ranked}

    @cached_property
    def finished(self) -> list[Season]:
        return [season for season in self.played.values() if not season.running]

    @property
    def last_year(self) -> int:
        """Of the last season that is known, begun or not."""
        return next(reversed(self.seasons))

    @cached_property
    def latest(self) -> Season:
        """The latest season with games played, or the first to come."""
        return next(reversed((self.played or self.seasons).values()))

    @property
    def may_go_on(self) -> bool:
        """Whether the latest season lists no more games, but may get some: a server need not enter its schedule."""
        latest = self.latest
        if self.league.professional or latest.running or latest.read_games is None:
            return False
        return latest.year + 1 not in self.seasons and not any(team.postseason.champion for team in latest.ranked)

    @cached_property
    def upcoming(self) -> Season:
        """The season after the latest: as scheduled, or else the same clubs with no games."""
        latest, league = self.latest, self.league
        year = latest.year + 1
        teams = {franchise: Team.of(league, year, team.club, NO_GAMES) for franchise, team in latest.teams.items()}
        label = league.label(year) if league.professional else NEXT_LABEL
        return self.seasons.get(year) or Season(league, year, label, teams, league.length, running=True)

    def year_of(self, day: date) -> int:
        """The season that a day belongs to. A server's seasons may follow no calendar."""
        by_calendar = self.league.calendar.season_of(day)
        if self.league.professional:
            return by_calendar
        begun = [season.year for season in self.seasons.values() if season.opens and season.opens <= day]
        return begun[-1] if begun else by_calendar

    @cached_property
    def franchises(self) -> dict[str, dict[int, Team]]:
        """Each franchise's seasons with games played, oldest first."""
        franchises: dict[str, dict[int, Team]] = {}
        for year, season in self.played.items():
            for team in season.ranked:
                franchises.setdefault(team.club.franchise, {})[year] = team
        return franchises

    @cached_property
    def clubs(self) -> dict[Club, list[int]]:
        """Each club's years, latest first."""
        clubs: dict[Club, list[int]] = {}
        for year, season in reversed(self.seasons.items()):
            for team in season.teams.values():
                clubs.setdefault(team.club, []).append(year)
        return clubs

    @cached_property
    def one_of_each_group(self) -> list[Club]:
        """A club from every conference and division that the league has had."""
        return list({(club.conference, club.division): club for club in self.clubs}.values())

    @cached_property
    def pct_range(self) -> tuple[float, float]:
        """The worst and the best W% of modern times."""
        if not self.league.professional:
            return 0, 1
        modern = (season for season in self.finished if season.year >= self.league.modern_since)
        pcts = [team.record.pct for season in modern for team in season.ranked]
        return min(pcts), max(pcts)

    @cached_property
    def playoff_bar(self) -> PlayoffBar | None:
        """How often each W% has been enough under today's format."""
        today = self.league.playoff_format
        recent = (season for season in self.finished if today and season.year >= today.since)
        settled = (season for season in recent if all(team.playoffs is not None for team in season.ranked))
        return PlayoffBar.fit([team for season in settled for team in season.ranked])

    @cached_property
    def next_seasons(self) -> NextSeasons:
        return NextSeasons(self.league, self.finished)

    @cached_property
    def lucks(self) -> Floats:
        """The luck of every finished team-season, in W%, in order."""
        return np.sort(np.concatenate([[], *(season.lucks for season in self.finished)]))

    def lucks_after(self, games: int) -> Floats:
        """The same for recent teams at the point when they had played that many games."""
        peers = self._running_luck
        start, end = peers.games.searchsorted([games, games + 1])
        return peers.luck[start:end]

    @property
    def luck_peers(self) -> list[Season]:
        """The latest seasons with games, among whose teams a part of a season is ranked."""
        recent, teams = [], 0
        for season in reversed(self.played.values()):
            if season.read_games and teams < PEERS:
                recent.append(season)
                teams += 0 if season.running else len(season.ranked)
        return recent

    @cached_property
    def _running_luck(self) -> RunningLuck:
        """In order of games played, and then of luck."""
        recent = [season.running_luck for season in self.luck_peers]
        games = np.concatenate([np.empty(0, np.intp), *(each.games for each in recent)])
        luck = np.concatenate([np.empty(0), *(each.luck for each in recent)])
        order = np.lexsort((luck, games))
        return RunningLuck(games[order], luck[order])
