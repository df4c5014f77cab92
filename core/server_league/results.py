"""A server's league, as it was entered or imported."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from core.games import Games
from core.record import Record


@dataclass(frozen=True, eq=False)
class SeasonResults:
    """A season is kept as games, or as standings where that is all there is. Teams go by name."""

    label: str  # "2026", "2018-19" or "Fall 2026"
    games: Games = field(default_factory=lambda: Games.of([], [], [], []))
    standings: Mapping[str, Record] = field(default_factory=dict)
    length: int | None = None  # games a team, where somebody said


@dataclass(frozen=True)
class Results:
    seasons: tuple[SeasonResults, ...]  # oldest first
    unit: str = "points"
    fantasy: bool = False
    captain: str | None = None  # the only team whose games are kept, if it is one team's log

    def with_season(self, season: SeasonResults, index: int = -1) -> Self:
        seasons = list(self.seasons)
        seasons[index] = season
        return replace(self, seasons=tuple(seasons))

    def renamed(self, old: str, new: str) -> Self:
        seasons = (
            replace(
                season,
                games=season.games.edited(names={old: new}),
                standings={new if team == old else team: record for team, record in season.standings.items()},
            )
            for season in self.seasons
        )
        return replace(self, seasons=tuple(seasons), captain=new if self.captain == old else self.captain)

    @property
    def games_played(self) -> int:
        logged = sum(season.games.played_count for season in self.seasons)
        listed = sum(record.games for season in self.seasons for record in season.standings.values())
        return logged + listed // 2

    @property
    def teams(self) -> list[str]:
        return sorted({team for season in self.seasons for team in (*season.games.teams, *season.standings)})
