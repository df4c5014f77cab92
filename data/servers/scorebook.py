"""Entering, correcting and removing single games of a league's latest season, without reading the rest of it."""

from collections.abc import Iterable, Mapping

from sqlite_utils import Database

from core.games import Game
from core.server_league.limits import MAX_GAMES, MAX_TEAMS, check_count
from data.servers import leagues, teams
from data.servers.changes import Change
from data.servers.rows import GameRow, ServerLeague


class Scorebook:
    """Games go by their number, and teams by name. Nothing is stored until `save`."""

    def __init__(self, db: Database, league: ServerLeague) -> None:
        self._db, self.league = db, league
        with leagues.reading(db, league):
            rows = leagues.teams(db, league)
            self.season = leagues.seasons(db, league)[-1]
            self.has_standings = leagues.has_standings(db, self.season)
        self._names = {team.id: team.name for team in rows}
        self._ids = {team.name: team.id for team in rows if team.active}
        self._former = {team.name.casefold(): team.id for team in rows if not (team.active or team.merged_into)}
        self.teams = sorted(self._ids)
        self.renamed = {old_name: team.name for old_name, team in teams.by_old_name(rows).items()}
        self.captain = None
        if league.captain:
            self.captain = self._names[league.captain]
            self._former[self.captain.casefold()] = league.captain  # and not some other team that once had its name

        self._last_number = self.season.last_number
        self._stored: dict[int, tuple[int, GameRow]] = {}  # the id and the row of each game that has been read
        self._meetings: dict[frozenset[str], dict[int, Game]] = {}
        self._written: dict[int, Game | None] = {}  # None where a game is removed

    def game(self, number: int) -> Game | None:
        with leagues.reading(self._db, self.league):
            found = self._take(leagues.games(self._db, "season = ? and number = ?", self.season.id, number))
        return found.get(number)

    def meetings(self, one: str, other: str) -> list[Game]:
        """Two teams' fixtures and their latest results, in the order entered."""
        return list(self._meetings_by_number(one, other).values())

    def write(self, game: Game) -> Game:
        """Put a game in place of the one with its number. With no number, it gets the next."""
        if not game.number:
            self._last_number += 1
            game = game._replace(number=self._last_number)
        self._written[game.number] = game
        self._meetings_by_number(*game.teams)[game.number] = game  # so that a later score can't fill the same fixture
        return game

    def remove(self, game: Game) -> None:
        self._written[game.number] = None

    @property
    def newcomers(self) -> list[str]:
        names = {name for game in self._written.values() if game for name in game.teams}
        return sorted(names.difference(self.teams))

    def check_limits(self) -> None:
        added = self._last_number - self.season.last_number
        check_count("games", self.league.game_count + added, MAX_GAMES)
        check_count("teams", len(self.teams) + len(self.newcomers), MAX_TEAMS)

    def save(self, change: Change) -> None:
        ids = self._ids | {name: self._admit(change, name) for name in self.newcomers}
        old = dict(self._stored[number] for number in self._written if number in self._stored)
        positions = {row.number: row.position for row in old.values()}
        new = [
            GameRow.of(game, self.season.id, positions.get(number, number), ids)
            for number, game in self._written.items()
            if game
        ]
        change.use_numbers(self.season, self._last_number)
        change.replace_games(old, new)
        for team in _teams_in(old.values()) - _teams_in(new):
            if not self._appears_elsewhere(team, old):
                change.edit("teams", team, active=False)

    def _meetings_by_number(self, one: str, other: str) -> dict[int, Game]:
        pair = frozenset((one, other))
        if pair not in self._meetings:
            self._meetings[pair] = {}
            if one in self._ids and other in self._ids:
                with leagues.reading(self._db, self.league):
                    rows = leagues.meetings(self._db, self.season, self._ids[one], self._ids[other])
                self._meetings[pair] = self._take(rows)
        return self._meetings[pair]

    def _take(self, rows: Mapping[int, GameRow]) -> dict[int, Game]:
        self._stored |= {row.number: (row_id, row) for row_id, row in rows.items()}
        return {row.number: row.game(self._names) for row in sorted(rows.values())}

    def _admit(self, change: Change, name: str) -> int:
        """A team that was in the league before comes back as itself, with its fans."""
        if name.casefold() not in self._former:
            return change.add_team(name)
        team = self._former[name.casefold()]
        change.edit("teams", team, active=True, name=name)
        return team

    def _appears_elsewhere(self, team: int, gone: Mapping[int, GameRow]) -> bool:
        games = leagues.games(self._db, "home = ? or away = ? limit ?", team, team, len(gone) + 1)
        return bool(games.keys() - gone.keys() or leagues.standings(self._db, "team = ? limit 1", team))


def _teams_in(rows: Iterable[GameRow]) -> set[int]:
    return {team for row in rows for team in (row.home, row.away)}
