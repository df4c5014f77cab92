"""Taking the seasons in a file into the store, each only if it is sound and no worse than what is there."""

from collections.abc import Collection
from datetime import datetime

import numpy as np

from core.game import game_day
from core.games import Games
from core.league import League
from core.professional import LEAGUES
from core.season import Season
from data.public import starters
from data.public.seasons import SeasonRow, season_rows
from data.public.store import PublicStore
from data.sync import checks, mending
from data.sync.download import Missing
from data.sync.report import Change
from data.sync.schedule import File
from data.sync.sources import SOURCES
from data.sync.sources.source import STARTERS, Edition, Source


class Refused(Exception):
    """An edition is not taken. The message reads on from "a season that"."""


class Intake:
    def __init__(self, store: PublicStore, now: datetime, changes: list[Change]) -> None:
        self._store = store
        self._today = game_day(now)
        self._changes = changes
        self._synced: dict[tuple[str, int], SeasonRow] = {}
        self._read_synced(LEAGUES)

    def _read_synced(self, leagues: Collection[str]) -> None:
        self._synced |= {(row.league, row.year): row for row in season_rows(self._store.db, leagues) if row.source}

    def _row(self, league: League, year: int) -> SeasonRow | None:
        return self._synced.get((league.key, year))

    def _known(self, league: League, year: int) -> Season:
        """The bundled season of that year, or else the last before it."""
        seasons = self._store.histories()[league.key].seasons
        bundled = [each for each in seasons if each <= self._store.totals_through[league.key]]
        return seasons[max((each for each in bundled if each <= year), default=bundled[0])]

    def held(self, file: File) -> list[SeasonRow]:
        """The seasons that the store has from a file, oldest first."""
        rows = (row for row in self._synced.values() if row.source == file.source.name)
        return sorted((row for row in rows if row.year in file.years), key=lambda row: row.year)

    def outranked(self, file: File) -> bool:
        """Whether the store has a file's one season from a source that it prefers."""
        row = self._row(file.source.league, file.year or 0)
        return row is not None and file.source.fallback and not _is_fallback(row.source)

    def latest(self, file: File) -> list[Season]:
        """The last two seasons held from a file: any that is running is one of them."""
        seasons = self._store.histories()[file.source.league.key].seasons
        return [seasons[row.year] for row in self.held(file)[-2:]]

    def take(self, file: File, content: bytes | None, directory: bytes | None) -> list[str]:
        """Store what is good in a file, and say what is wrong with the rest."""
        held = self.held(file)
        if content is None:  # the file is as it was, but time alone can end a season
            held = held[-2:]
            editions = {row.year: Edition(self._store.games(row.league, row.year), {}, row.called_off) for row in held}
        else:
            editions = file.source.seasons(content, directory)
            if not editions and not held:
                raise Missing("it lists no games")  # the Stats API answers for any year, with an empty list
        label = file.source.league.label
        faults = [f"sent no games for {label(row.year)}" for row in held if row.year not in editions]
        for year in sorted(editions, reverse=True):
            try:
                if year not in file.years:
                    raise Refused("was not asked for")
                self._take_season(file.source, year, editions[year])
            except Refused as refused:
                faults.append(f"sent a {label(year)} season that {refused}")
        self._read_synced([file.source.league.key])
        return faults

    def _take_season(self, source: Source, year: int, edition: Edition) -> None:
        league, today = source.league, self._today
        known = self._known(league, year)
        edition = self._with_starter_ids(league, edition)
        regular, postseason = mending.by_stage(mending.under_known_codes(edition, known))
        old_regular, old_postseason = mending.by_stage(self._store.games(league.key, year))

        regular = self._sound(regular, year, known)
        if not self._replaces(source, year, regular, edition.called_off, old_regular):
            return

        # A postseason is judged apart: a fault in it holds up no regular season, and a log without one keeps the last.
        postseason = mending.among(mending.without_repeats(postseason, league), regular.teams)
        fault = checks.game_fault(postseason, year, known, today)
        old_is_sound = not checks.game_fault(old_postseason, year, known, today)
        if fault or (old_is_sound and checks.cut_short(postseason, old_postseason)):
            postseason = old_postseason
        games = mending.joined(regular, mending.without_unneeded(postseason, today))
        self._write(source, year, edition._replace(games=games))
        if fault:
            raise Refused(f"{fault} in its postseason")

    def _with_starter_ids(self, league: League, edition: Edition) -> Edition:
        if not edition.starters:
            return edition
        ids = np.array([0, *starters.enter(self._store.db, league.key, edition.starters)])
        rows = edition.games.rows.copy()
        for field in STARTERS:
            rows[field] = ids[rows[field]]
        return edition._replace(games=Games(edition.games.teams, rows), starters=())

    def _sound(self, regular: Games, year: int, known: Season) -> Games:
        """The regular season, mended."""
        if len(regular):
            regular = mending.without_exhibitions(regular, known, year)
        if not len(regular):
            raise Refused("has no regular-season games")
        regular = mending.without_repeats(regular, known.league)
        if not regular.played.all():
            regular = mending.without_twins(regular, known.league)
        if fault := checks.fault(regular, year, known, self._today):
            raise Refused(fault)
        return mending.without_abandoned(regular, self._today)

    def _replaces(self, source: Source, year: int, new: Games, called_off: int, old: Games) -> bool:
        """Whether a sound edition takes the place of what is stored. One that is unsound itself has no say."""
        known, today = self._known(source.league, year), self._today
        row = self._row(source.league, year)
        if row is None or checks.fault(old, year, known, today):
            return True
        if row.source != source.name:
            ours = checks.flaws(new, year, known, today), source.fallback
            theirs = checks.flaws(old, year, known, today), _is_fallback(row.source)
            return ours <= theirs
        if setback := checks.setback(new, called_off, old, year, known, today):
            raise Refused(setback)
        return True

    def _write(self, source: Source, year: int, edition: Edition) -> None:
        store, league, games = self._store, source.league, edition.games
        before = store.games(league.key, year)
        clubs = {team for season in store.histories()[league.key].seasons.values() for team in season.teams}
        changed = store.replace_season(
            league, year, source.name, games, names=edition.names, called_off=edition.called_off
        )
        if not changed:
            return
        season = store.histories()[league.key].seasons[year]
        bundled = year <= store.totals_through[league.key]
        change = Change(
            league=league.key,
            year=year,
            results=games.decisions(league) - before.decisions(league),
            to_come=0 if bundled else len(games) - games.played_count,
            lacking=season.missing,
            bundled=bundled,
            new=not len(before),
            new_clubs=tuple(team.club.name for franchise, team in season.teams.items() if franchise not in clubs),
        )
        self._changes.append(change)


def _is_fallback(name: str | None) -> bool:
    return name not in SOURCES or SOURCES[name].fallback
