"""Format 1 kept a league as whole copies, one for each change. This replays them into rows, so all stay undoable."""

import hashlib
import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
import orjson
from sqlite_utils import Database

from data.servers.pairing import pair_up

Cells = dict[tuple[str, int, str], object]  # values by table, row and column
ABSENT = {"active": 0, "position": None}  # what a team's or a season's row holds while it is not in the league


class Game(NamedTuple):
    day: str | None
    week: int | None
    home: int
    away: int
    home_score: float | None
    away_score: float | None
    result: float | None
    neutral: bool


@dataclass
class Stored:
    game: Game
    row: int  # in game_versions
    number: int
    position: int


@dataclass
class Season:
    id: int
    games: list[Stored] = field(default_factory=list)
    standings: dict[tuple[Any, ...], int] = field(default_factory=dict)  # the id of each row, by its values
    last_number: int = 0


def move_league(db: Database, league: int) -> None:
    replay = Replay(db, league)
    versions = db.execute("select change, ledger, games from versions where league = ? order by id", [league])
    for step, (summary, document, array) in enumerate(versions.fetchall()):
        replay.take(step, summary, orjson.loads(document), np.load(BytesIO(array)))
    replay.finish()


class Replay:
    def __init__(self, db: Database, league: int) -> None:
        self.db, self.league = db, league
        self.teams: dict[str, int] = {}
        self.seasons: dict[str, Season] = {}
        self.cells: Cells = {}
        self.step = 0
        self.rows_replaced = 0

    def take(self, step: int, summary: str, version: dict[str, Any], games: np.ndarray) -> None:
        self.step, self.rows_replaced = step, 0
        names = {name for season in version["seasons"] for name in (*season["teams"], *season["standings"])}
        self._follow_rename(summary, names)
        self._follow_respellings(names)
        cells: Cells = {key: ABSENT[key[2]] for key in self.cells if key[2] in ABSENT}
        for name in sorted(names):
            cells["teams", self._team(name), "name"] = name
            cells["teams", self._team(name), "active"] = 1

        team_games = 2 * int(np.isfinite(games["result"]).sum())
        start, imported = 0, summary.startswith("Imported")
        for position, entered in enumerate(version["seasons"], 1):
            season, end = self._season(entered["label"]), start + entered["games"]
            cells["seasons", season.id, "position"] = position
            cells["seasons", season.id, "length"] = entered["length"]
            self._set_games(season, list(self._games(entered["teams"], games[start:end])), imported=imported)
            self._set_standings(season, entered["standings"])
            team_games += sum(wins + losses + ties for wins, losses, ties, *_ in entered["standings"].values())
            start = end
        for season in self.seasons.values():
            if cells["seasons", season.id, "position"] is None:
                self._set_games(season, [], imported=True)
                self._set_standings(season, {})

        details = {
            "unit": version["unit"],
            "fantasy": int(version["fantasy"]),
            "kind_chosen": int(bool(names) or summary.startswith("Made it a")),  # format 1 didn't say who chose it
            "captain": version["captain"] and self._team(version["captain"]),
            "game_count": len(games),
            "team_games": team_games,
        }
        cells |= {("leagues", self.league, column): value for column, value in details.items()}
        if step:
            self._record_change(summary, cells)
        self.cells |= cells

    def finish(self) -> None:
        for (table, row, column), value in self.cells.items():
            self.db.execute(f"update {table} set {column} = ? where id = ?", [value, row])
        self.db.execute("update leagues set step = ? where id = ?", [self.step, self.league])
        for season in self.seasons.values():
            self._renumber(season)
        self._set_handles()

    def _set_handles(self) -> None:
        """Favorites, digests and buttons call a team by a hash of its name. Of two with one hash, today's gets it."""
        query = "select id, name from teams where league = ? order by active desc, id desc"
        for team, name in self.db.execute(query, [self.league]).fetchall():
            handle = hashlib.blake2s(name.casefold().encode(), digest_size=5).hexdigest()
            self.db.execute("update or ignore teams set handle = ? where id = ?", [handle, team])

    def _team(self, name: str) -> int:
        if name not in self.teams:
            insert = "insert into teams (league, handle, name) values (?, lower(hex(randomblob(5))), ?) returning id"
            [(self.teams[name],)] = self.db.execute(insert, [self.league, name])
        return self.teams[name]

    def _season(self, label: str) -> Season:
        if label not in self.seasons:
            insert = "insert into seasons (league, label) values (?, ?) returning id"
            [(season,)] = self.db.execute(insert, [self.league, label])
            self.seasons[label] = Season(season)
        return self.seasons[label]

    def _follow_rename(self, summary: str, names: set[str]) -> None:
        """Only the summary of a change tells that a new name is an old team's."""
        for old in list(self.teams):
            new = summary.removeprefix(f"Renamed {old} to ").removesuffix(".")
            if summary == f"Renamed {old} to {new}." and new in names:
                self.teams[new] = self.teams.pop(old)
                return

    def _follow_respellings(self, names: set[str]) -> None:
        """A name that comes back in another letter case is the same team's."""
        absent = {name.casefold(): name for name in self.teams if name not in names}
        for name in sorted(names.difference(self.teams)):
            if old := absent.pop(name.casefold(), None):
                self.teams[name] = self.teams.pop(old)

    def _games(self, names: list[str], rows: np.ndarray) -> Iterator[Game]:
        teams = [self._team(name) for name in names]
        for day, home_score, away_score, result, home, away, week, neutral in rows.tolist():
            figures = (None if math.isnan(figure) else figure for figure in (home_score, away_score, result))
            yield Game._make((day and day.isoformat(), week or None, teams[home], teams[away], *figures, neutral))

    def _set_games(self, season: Season, games: list[Game], *, imported: bool) -> None:
        likenesses: list[Callable[[Game], Hashable]] = [lambda game: game, attrgetter("day", "week", "home", "away")]
        if not imported:  # by hand, a game that goes as another comes is a fixture filled or a game corrected
            likenesses += [lambda game: frozenset((game.home, game.away)), lambda game: None]
        pairs = pair_up([stored.game for stored in season.games], games, likenesses)
        kept = []
        for index, game in enumerate(games):
            old = season.games[pairs[index]] if index in pairs else None
            if old:
                number, position = old.number, old.position
            else:
                season.last_number += 1
                number = position = season.last_number
            if imported:
                position = index + 1
            if old and (old.game, old.position) == (game, position):
                kept.append(old)
            else:
                kept.append(self._add_game(season, game, number, position))
        self._remove("game_versions", {stored.row for stored in season.games} - {stored.row for stored in kept})
        season.games = kept

    def _add_game(self, season: Season, game: Game, number: int, position: int) -> Stored:
        insert = "insert into game_versions values (null, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'regular', 0, ?, null)"
        row = self.db.conn.execute(insert, [season.id, number, position, *game, self.step]).lastrowid
        return Stored(game, row or 0, number, position)

    def _set_standings(self, season: Season, standings: dict[str, list[float]]) -> None:
        insert = "insert into standing_versions values (null, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, null)"
        kept = {}
        for position, (name, record) in enumerate(standings.items(), 1):
            values = position, self._team(name), *record
            row = season.standings.pop(values, None)
            kept[values] = row or self.db.conn.execute(insert, [season.id, *values, self.step]).lastrowid or 0
        self._remove("standing_versions", set(season.standings.values()))
        season.standings = kept

    def _remove(self, table: str, rows: set[int]) -> None:
        self.db.conn.executemany(f"update {table} set removed = ? where id = ?", [(self.step, row) for row in rows])
        self.rows_replaced += len(rows)

    def _record_change(self, summary: str, cells: Cells) -> None:
        insert = "insert into changes (league, step, summary, rows_replaced, made_at) values (?, ?, ?, ?, 0)"
        change = self.db.execute(insert, [self.league, self.step, summary, self.rows_replaced]).lastrowid
        for (table, row, column), value in cells.items():
            old = self.cells.get((table, row, column), ABSENT.get(column, value))
            if old != value:
                self.db.execute("insert into edits values (?, ?, ?, ?, ?, ?)", [change, table, row, column, old, value])

    def _renumber(self, season: Season) -> None:
        """Give today's games the numbers that `!league games` last showed. Games that are gone take the later ones."""
        today = [stored.number for stored in season.games]
        gone = sorted(set(range(1, season.last_number + 1)).difference(today))
        numbers = {old: new for new, old in enumerate([*today, *gone], 1)}
        rows = self.db.execute("select id, number from game_versions where season = ?", [season.id]).fetchall()
        moves = [(numbers[number], row) for row, number in rows if numbers[number] != number]
        self.db.conn.executemany("update game_versions set number = ? where id = ?", moves)
        self.db.execute("update seasons set last_number = ? where id = ?", [season.last_number, season.id])
