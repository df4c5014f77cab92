"""What every source has in common: where its files are, and how their rows become seasons of games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from gzip import GzipFile
from io import BufferedIOBase, BytesIO
from typing import IO, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from core.game_rows import BOX_FIELDS, DETAILS
from core.games import Games
from core.league import League
from data import bundle
from data.sync.download import MAX_BYTES

ONGOING = 9999
GAME_COLUMNS = (
    *("home", "away", "home_score", "away_score", "result"),
    *("day", "week", "neutral", "stage", "overtime", "shootout", "postponed"),
)
STARTERS = ["home_starter", "away_starter"]
MOST_IN_A_BOX = 99  # of hits, or of anything else that a box score counts
WIDEST_LINE = 99
NEUTRAL_SHARE = 1 / 300  # of a season's games


class Unreadable(Exception):
    """A file is not laid out as its source's files are."""


class Edition(NamedTuple):
    """One season as one file has it."""

    games: Games  # of every stage
    names: Mapping[str, str] = {}  # what the file calls each franchise, if it says
    called_off: int = 0  # regular-season games that it lists as cancelled or postponed
    starters: tuple[str, ...] = ()  # their names. Its games number them from 1, until the store gives them ids.


class Listing(NamedTuple):
    code: str
    name: str


class Directory(NamedTuple):
    """A file that says who each team is, in a feed whose games only number them."""

    address: str
    file: str
    read: Callable[[bytes], Mapping[str, Listing]]


@dataclass(frozen=True, kw_only=True)
class Source:
    """A feed of games.

    `read` turns one of its files into a row a game, with the columns season, day, home, away, home_score and
    away_score. It may add any of these:

    - stage: a Stage, or NaN for a game that is no part of the season. Without it, every game is a regular one.
    - result, week, neutral, overtime, shootout, postponed, line and the box score's counts, as in core.game_rows.GAME.
    - start: a time with its zone.
    - home_starter and away_starter: their names.
    - called_off: whether the game is cancelled, or postponed and not listed again.
    - home_name and away_name, by which a new club is then known.
    """

    name: str
    publisher: str | None = None  # the source whose host, terms and folder in a mirror it shares
    title: str
    league: League
    address: str  # with {year}, {previous} (the year before) or {label}, if each season has a file of its own
    file: str  # the same file in a mirror
    other_addresses: tuple[str, ...] = ()  # tried in turn if there is no such file
    other_files: tuple[str, ...] = ()
    read: Callable[[bytes], pd.DataFrame]
    directory: Directory | None = None  # asked for only when a team's number is new
    version: int = 1  # of `read`. Raise it when that gains a field, and every file is fetched again.
    first: int
    last: int = ONGOING
    fallback: bool = False  # it gives way to another source that has a season as well as it does
    live: bool = True  # otherwise a season is published some time after it ends

    # In seconds, where it needs more than most do.
    pace: float = 0  # between two requests to its host
    interval: float = 0  # between two requests for one file, on a game day
    slowness: float = 0  # for which it may be silent before it answers

    @property
    def folder(self) -> str:
        return self.publisher or self.name

    @property
    def pinned(self) -> bool:
        """Whether its address names one edition, which never changes."""
        return self.last != ONGOING

    def lacks_names(self, content: bytes) -> bool:
        """Whether a file has a team that only the directory can name."""
        teams = (team for edition in self.seasons(content).values() for team in _regular_teams(edition.games))
        return any(map(is_nameless, teams))

    def games(self, content: bytes, directory: bytes | None = None) -> pd.DataFrame:
        """The rows of the seasons that this source is used for, with teams going by franchise."""
        games = self.read(content)
        games = games[games["season"].between(self.first, self.last)]
        if "stage" in games:
            games = games[games["stage"].notna()]
        games = games.assign(
            day=pd.to_datetime(games["day"], format="ISO8601"),
            home=franchises(self.name, games["home"]),
            away=franchises(self.name, games["away"]),
        )
        return _with_names(games, self.directory.read(directory)) if directory and self.directory else games

    def seasons(self, content: bytes, directory: bytes | None = None) -> dict[int, Edition]:
        """Each season in a file."""
        try:
            games = self.games(content, directory)
            return {int(year): _edition(games[games["season"] == year]) for year in games["season"].unique()}
        except Exception as error:  # the parsers of zip, gzip, JSON and CSV each fail in ways of their own
            raise Unreadable(f"sent a file that can't be read ({error!s:.100})") from error


def is_nameless(team: str) -> bool:
    """Whether it still goes by a feed's number."""
    return team.isdecimal()


def _regular_teams(games: Games) -> list[str]:
    return [games.teams[index] for index in np.unique(games.regular().team).tolist()]


def _with_names(games: pd.DataFrame, listings: Mapping[str, Listing]) -> pd.DataFrame:
    for side in ("home", "away"):
        games[f"{side}_name"] = [listings[team].name if team in listings else None for team in games[side]]
        games[side] = [listings[team].code if team in listings else team for team in games[side]]
    return games


def _edition(rows: pd.DataFrame) -> Edition:
    called_off = 0
    if "called_off" in rows:
        called_off = int(rows["called_off"].sum())
        rows = rows[~rows["called_off"]]
    names: dict[str, str] = {}
    for side in ("home", "away"):
        if f"{side}_name" in rows:
            named = rows[rows[f"{side}_name"].notna()]
            names.update(zip(named[side], named[f"{side}_name"].astype(str), strict=True))
    fields: dict[str, ArrayLike] = {column: rows[column].to_numpy() for column in GAME_COLUMNS if column in rows}
    starter_indexes, starters = pd.factorize(rows.reindex(columns=STARTERS).to_numpy().T.ravel())  # -1 for a blank
    fields |= dict(zip(STARTERS, starter_indexes.reshape(2, -1) + 1, strict=True))
    return Edition(Games.of(**fields, **_figures(rows)), names, called_off, tuple(map(str, starters)))


def _figures(rows: pd.DataFrame) -> dict[str, ArrayLike]:
    """The details that are numbers. One that can't be right is unknown, and holds up no result."""
    figures: dict[str, ArrayLike] = {}
    if "start" in rows:
        seconds = (rows["start"] - pd.Timestamp(0, tz="UTC")).dt.total_seconds()
        figures["start"] = seconds.where(seconds.between(0, 2**32 - 1), DETAILS["start"]).to_numpy()
    if "line" in rows:
        line = pd.to_numeric(rows["line"], errors="coerce")
        figures["line"] = line.where(line.abs() <= WIDEST_LINE).to_numpy()
    for field in rows.columns.intersection(list(BOX_FIELDS)):
        counts = pd.to_numeric(rows[field], errors="coerce").to_numpy()
        figures[field] = np.where((counts >= 0) & (counts <= MOST_IN_A_BOX), counts, DETAILS[field])
    return figures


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


def gunzipped(content: bytes) -> BytesIO:
    """A mirror may hold the same file packed or plain."""
    return unpacked(GzipFile(fileobj=BytesIO(content))) if content.startswith(b"\x1f\x8b") else BytesIO(content)


def columns(content: BytesIO, required: list[str], optional: list[str]) -> pd.DataFrame:
    """Some columns of a CSV file. An optional one that it lacks is blank, so that an older mirror still serves."""
    rows = pd.read_csv(content, usecols=lambda name: name in required or name in optional)
    if lacking := [name for name in required if name not in rows]:
        raise ValueError(f"it has no column {lacking[0]}")
    return rows.reindex(columns=[*required, *optional])


def times(texts: "pd.Series[str]", zone: str = "UTC") -> "pd.Series[pd.Timestamp]":
    """Times in ISO form, as the clocks of that zone show them. One that can't be read is blank."""
    shown = pd.to_datetime(texts, format="ISO8601", errors="coerce", utc=True).dt.tz_localize(None)
    return shown.dt.tz_localize(zone, ambiguous="NaT", nonexistent="NaT")


def nobodys_home(parks: "pd.Series[str]") -> "pd.Series[bool]":
    """Baseball's feeds mark no game as neutral, but a park that hosts only a handful in a season is no team's own."""
    return parks.map(parks.value_counts(normalize=True)) < NEUTRAL_SHARE
