"""Reading a server's leagues."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from core.games import Games
from core.server_league.outline import Outline
from core.server_league.results import Results, SeasonResults
from core.team import Club
from data.servers import entries, preferences
from data.servers.preferences import Settings
from data.servers.rows import STAGES, GameRow, SeasonRow, ServerLeague, StandingRow, TeamRow, columns
from data.servers.transaction import Changed

RECENT_MEETINGS = 100  # at each team's ground; a score is checked against no more, so that its cost has a bound


class Server(NamedTuple):
    """All that every message from a server needs."""

    revision: int = 0
    settings: Settings = Settings()
    leagues: tuple[ServerLeague, ...] = ()


def server(db: Database, server_id: int) -> Server:
    with db.atomic():
        row = db.execute("select revision from servers where id = ?", [server_id]).fetchone()
        if row is None:
            return Server()
        leagues = db.execute(f"select {columns(ServerLeague)} from leagues where server = ? order by id", [server_id])
        return Server(row[0], preferences.settings(db, server_id), tuple(map(ServerLeague._make, leagues)))


@contextmanager
def reading(db: Database, league: ServerLeague) -> Iterator[None]:
    """All that is read in the block is of that revision of the league. If it has a later one, Changed is raised."""
    with db.atomic():
        query = "select revision from leagues where id = ? and server is not null"
        if db.execute(query, [league.id]).fetchone() != (league.revision,):
            raise Changed
        yield


def teams(db: Database, league: ServerLeague) -> list[TeamRow]:
    """Every team that is in the league, or was within reach of an undo."""
    return list(map(TeamRow._make, db.execute(f"select {columns(TeamRow)} from teams where league = ?", [league.id])))


def seasons(db: Database, league: ServerLeague) -> list[SeasonRow]:
    """Oldest first."""
    query = f"select {columns(SeasonRow)} from seasons where league = ? and position is not null order by position"
    return list(map(SeasonRow._make, db.execute(query, [league.id])))


def games(db: Database, condition: str, *parameters: object) -> dict[int, GameRow]:
    """The games in force that meet a condition, by id."""
    rows = db.execute(f"select id, {columns(GameRow)} from games where {condition}", parameters)
    return {row_id: GameRow._make(row) for row_id, *row in rows}


def games_as_entered(db: Database, season: int) -> dict[int, GameRow]:
    return games(db, "season = ? order by position, number", season)


def standings(db: Database, condition: str, *parameters: object) -> dict[int, StandingRow]:
    rows = db.execute(f"select id, {columns(StandingRow)} from standings where {condition}", parameters)
    return {row_id: StandingRow._make(row) for row_id, *row in rows}


def meetings(db: Database, season: SeasonRow, one: int, other: int) -> dict[int, GameRow]:
    """Two teams' fixtures in a season, and their latest results."""
    # SQLite uses the index on `result is null` only where a query spells it the same way.
    fixtures = "home = ? and away = ? and season = ? and (result is null) = 1"
    latest_results = "home = ? and away = ? and season = ? and (result is null) = 0 order by id desc limit ?"
    found: dict[int, GameRow] = {}
    for home, away in (one, other), (other, one):
        found |= games(db, fixtures, home, away, season.id)
        found |= games(db, latest_results, home, away, season.id, RECENT_MEETINGS)
    return found


def is_empty(db: Database, season: SeasonRow) -> bool:
    return not (games(db, "season = ? limit 1", season.id) or has_standings(db, season))


def has_standings(db: Database, season: SeasonRow) -> bool:
    return bool(standings(db, "season = ? limit 1", season.id))


def outline(db: Database, league: ServerLeague) -> Outline:
    with reading(db, league):
        ranked = [team for team in teams(db, league) if team.active and league.captain in (None, team.id)]
        labels = tuple(season.label for season in seasons(db, league))
        query = """
            select distinct division from entries join seasons on seasons.id = season
            where league = ? and position is not null and division is not null order by division
        """
        divisions = tuple(division for (division,) in db.execute(query, [league.id]))
    clubs = (Club(franchise=team.handle, code=team.name, place="", nickname=team.name) for team in ranked)
    return Outline(league.key, league.name, labels, tuple(clubs), divisions)


def results(db: Database, league: ServerLeague, *, overtime_only: bool = False) -> Results:
    """The whole league. `overtime_only` leaves out every other game, and so spares most of the reading."""
    with reading(db, league):
        names = {team.id: team.name for team in teams(db, league)}
        entered = tuple(_season_results(db, season, names, overtime_only) for season in seasons(db, league))
    captain = names[league.captain] if league.captain else None
    return Results(entered, league.unit, bool(league.fantasy), captain, league.rules)


def _season_results(db: Database, season: SeasonRow, names: Mapping[int, str], overtime_only: bool) -> SeasonResults:
    table = standings(db, "season = ? order by position", season.id).values()
    records = {names[row.team]: row.record for row in table}
    return SeasonResults(
        season.label,
        _season_games(db, season, names, overtime_only),
        records,
        season.length,
        {names[team]: entry for team, entry in entries.of_season(db, season.id).items()},
        playoff_places=season.playoff_places,
        median_games=bool(season.median_games),
        champion=names[season.champion] if season.champion else None,
    )


def _season_games(db: Database, season: SeasonRow, names: Mapping[int, str], overtime_only: bool) -> Games:
    """Read a column at a time, since a season can have 100,000 rows."""
    condition = "season = ? and overtime" if overtime_only else "season = ?"
    query = f"select {columns(GameRow)} from games where {condition} order by position, number"
    rows = db.execute(query, [season.id]).fetchall()
    if not rows:
        return Games.of([], [], [], [])
    # Zipping the rows would make an iterator of each, and so set off the garbage collector again and again.
    column = dict(zip(GameRow._fields, np.array(rows, object).T.tolist(), strict=True))
    return Games.of(
        home=[names[team] for team in column["home"]],
        away=[names[team] for team in column["away"]],
        home_score=np.array(column["home_score"], float),
        away_score=np.array(column["away_score"], float),
        result=np.array(column["result"], float),
        day=np.array(column["day"], "M8[D]"),
        week=[week or 0 for week in column["week"]],
        neutral=column["neutral"],
        stage=[STAGES[stage].value for stage in column["stage"]],
        overtime=column["overtime"],
        number=column["number"],
    )
