"""Taking the seasons in a file into the store, each only if it is sound and no worse than what is there."""

from datetime import datetime
from typing import NamedTuple

from core.games import Games
from core.league import League
from data.public.store import PublicStore
from data.sync.checks import fault
from data.sync.download import Missing
from data.sync.report import Change
from data.sync.schedule import File, today
from data.sync.sources import SOURCES
from data.sync.sources.source import Source

RANK = {name: rank for rank, name in enumerate(SOURCES)}


class Log(NamedTuple):
    source: str
    played: int


class Intake:
    def __init__(self, store: PublicStore, now: datetime, changes: list[Change]) -> None:
        self._store, self._now, self._changes = store, now, changes
        newest = store.totals_through
        self._bundled = {
            key: {year: season for year, season in history.seasons.items() if year <= newest[key]}
            for key, history in store.histories().items()
        }
        self._logs: dict[str, dict[int, Log]] = {key: {} for key in newest}
        for key, year, *log in store.db.execute(
            "select league, year, source, results from seasons where source not null"
        ):
            self._logs[key][year] = Log(*log)

    def held(self, file: File) -> list[int]:
        """The seasons that the store has from a file."""
        logs = self._logs[file.source.league.key]
        return sorted(year for year, log in logs.items() if year in file.years and log.source == file.source.name)

    def outranked(self, file: File) -> bool:
        """Whether the store has a file's one season from a source that it prefers."""
        log = self._logs[file.source.league.key].get(file.year or 0)
        return log is not None and RANK.get(log.source, len(RANK)) < RANK[file.source.name]

    def latest(self, file: File) -> dict[int, Games]:
        """The last two seasons held from a file: any that is running is one of them."""
        return {year: self._store.games(file.source.league.key, year) for year in self.held(file)[-2:]}

    def lacking(self, league: League, year: int) -> int:
        """How many results short of a whole season the store is."""
        bundled = self._bundled[league.key]
        if year in bundled:
            whole = sum(team.record.games for team in bundled[year].teams.values()) // 2
        else:  # with no totals to go by, allow for a few cancellations
            whole = int(0.99 * league.length * len(bundled[max(bundled)].teams) / 2)
        return max(0, whole - self._logs[league.key][year].played)

    def take(self, file: File, content: bytes | None) -> list[str]:
        """Store what is good in a file, and say what is wrong with the rest."""
        if content is None:  # the file is as it was, but time alone can end a season
            seasons, gone = self.latest(file), []
        else:
            seasons = file.source.seasons(content)
            gone = [year for year in self.held(file) if year not in seasons]
            if not seasons and not gone:
                raise Missing  # the Stats API answers for any year, with an empty list
        label = file.source.league.label
        faults = [f"sent no games for {label(year)}" for year in gone]
        for year in sorted(seasons, reverse=True):
            found = self._season(file.source, year, seasons[year]) if year in file.years else "was not asked for"
            if found:
                faults.append(f"sent a {label(year)} season that {found}")
        return faults

    def _season(self, source: Source, year: int, games: Games) -> str | None:
        league, bundled, logs = source.league, self._bundled[source.league.key], self._logs[source.league.key]
        if found := fault(games, year, bundled[min(year, max(bundled))]):
            return found
        games = without_abandoned(games, self._now)
        played, old = games.decisions(league), logs.get(year)
        if old and old.source != source.name:
            if (played, -RANK[source.name]) < (old.played, -RANK.get(old.source, len(RANK))):
                return None
        elif old and played < old.played:
            return f"has {played:,} results where the store has {old.played:,}"
        elif old and _same(games, self._store.games(league.key, year)):
            return None
        self._store.replace_season(league, year, source.name, games)
        logs[year] = Log(source.name, played)
        lacking, to_come = (self.lacking(league, year), 0) if year in bundled else (0, int((~games.played).sum()) // 2)
        self._changes.append(Change(league.key, year, played - (old.played if old else 0), to_come, lacking, not old))
        return None


def without_abandoned(games: Games, now: datetime) -> Games:
    """Let a season end although its feed still lists a game or two that nobody is going to play.

    A feed that has merely stopped leaves many more, or leaves them on days after its last result.
    """
    days, played = games.rows["day"], games.played[:, 0]
    if not 0 < (~played).sum() <= len(games) / 100:
        return games
    last = days[played].max()
    over = last < today(now) - 7 and not (days[~played] > last).any()
    return Games(games.teams, games.rows[played]) if over else games


def _same(one: Games, other: Games) -> bool:
    return sorted(map(repr, one)) == sorted(map(repr, other))
