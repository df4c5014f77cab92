"""What every source has in common: where its files are, and how their rows become seasons of games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import pandas as pd

from core.games import Games
from core.league import League
from data import bundle


@cache
def _franchises(source: str) -> dict[str, str]:
    return {row["team"]: row["franchise"] for row in bundle.table("franchises") if row["source"] == source}


def franchises(source: str, teams: "pd.Series[str]") -> list[str]:
    """The franchises that a source's teams belong to. The table lists only those that it calls something else."""
    renamed = _franchises(source)
    return [renamed.get(team, team) for team in teams.tolist()]


@dataclass(frozen=True)
class Source:
    """A feed of games.

    `read` turns one of its files into a row a game, with the columns season, regular (is it a regular-season game?),
    day, home, away, home_score and away_score, and any of result, week and neutral.
    """

    name: str
    title: str
    league: League
    address: str  # with {year}, if each season has a file of its own
    file: str  # the same file in a mirror
    read: Callable[[bytes], pd.DataFrame]
    first: int
    last: int = 9999

    def games(self, content: bytes) -> pd.DataFrame:
        """The rows of the seasons that this source is used for, with teams going by franchise."""
        games = self.read(content)
        games = games[games["season"].between(self.first, self.last)]
        return games.assign(home=franchises(self.name, games["home"]), away=franchises(self.name, games["away"]))

    def seasons(self, content: bytes) -> dict[int, Games]:
        """Each regular season in a file."""
        games = self.games(content)
        columns = {name: games[name].to_numpy() for name in games.columns}
        years, regular = columns.pop("season"), columns.pop("regular")
        seasons = {}
        for year in pd.unique(years[regular]).tolist():
            rows = regular & (years == year)
            seasons[year] = Games.of(**{name: column[rows] for name, column in columns.items()})
        return seasons
