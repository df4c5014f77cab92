"""What every source has in common: where its files are, and how their rows become seasons of games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from io import BufferedIOBase, BytesIO
from typing import IO

import pandas as pd

from core.games import Games
from core.league import League
from data import bundle

MAX_BYTES = 16 * 2**20  # packed or unpacked; the largest real file is a quarter of this
ONGOING = 9999


class Unreadable(Exception):
    """A file is not laid out as its source's files are."""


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
    last: int = ONGOING

    @property
    def pinned(self) -> bool:
        """Whether its address names one edition, which never changes."""
        return self.last != ONGOING

    def games(self, content: bytes) -> pd.DataFrame:
        """The rows of the seasons that this source is used for, with teams going by franchise."""
        games = self.read(content)
        games = games[games["season"].between(self.first, self.last)]
        return games.assign(
            day=pd.to_datetime(games["day"], format="ISO8601"),
            home=franchises(self.name, games["home"]),
            away=franchises(self.name, games["away"]),
        )

    def seasons(self, content: bytes) -> dict[int, Games]:
        """Each regular season in a file."""
        try:
            columns = {str(name): column.to_numpy() for name, column in self.games(content).items()}
            years, regular = columns.pop("season"), columns.pop("regular").astype(bool)
            seasons = {}
            for year in pd.unique(years[regular]):
                rows = regular & (years == year)
                seasons[int(year)] = Games.of(**{name: column[rows] for name, column in columns.items()})
        except Exception as error:  # the parsers of zip, gzip, JSON and CSV each fail in ways of their own
            raise Unreadable(f"sent a file that can't be read ({error!s:.100})") from error
        return seasons


@cache
def _franchises(source: str) -> dict[str, str]:
    return {row["team"]: row["franchise"] for row in bundle.table("franchises") if row["source"] == source}


def franchises(source: str, teams: "pd.Series[str]") -> list[str]:
    """The franchises that a source's teams belong to. The table lists only those that it calls something else."""
    renamed = _franchises(source)
    return [renamed.get(team, team) for team in teams.tolist()]


def unpacked(packed: IO[bytes] | BufferedIOBase) -> BytesIO:
    with packed:
        content = packed.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"it unpacks to more than {MAX_BYTES >> 20} MiB")
    return BytesIO(content)


def nobodys_home(parks: "pd.Series[str]") -> "pd.Series[bool]":
    """Baseball's feeds mark no game as neutral, but a park that hosts only a handful in a season is no team's own."""
    return parks.map(parks.value_counts(normalize=True)) < 1 / 300
