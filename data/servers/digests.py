"""When each weekly post is due, and how things stood at the last one."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from data.servers.rows import columns


class Digest(NamedTuple):
    server: int
    channel: int
    league: str
    weekday: int  # Monday is 0
    hour: int
    zone: str
    due: int = 0  # Unix time

    @property
    def key(self) -> tuple[int, int, str]:
        return self.server, self.channel, self.league

    def next_after(self, now: datetime) -> int:
        """By the zone's own clock, so that the hour holds when daylight saving begins or ends."""
        zone = ZoneInfo(self.zone)
        today = now.astimezone(zone).date()
        day = today + timedelta(days=(self.weekday - today.weekday()) % 7)
        moment = datetime.combine(day, time(self.hour), zone)
        return int((moment if moment > now else moment + timedelta(weeks=1)).timestamp())


class TeamThen(NamedTuple):
    games: int
    expected_pct: float


class Snapshot(NamedTuple):
    """How a league stood, to tell next week whether there were games and who moved."""

    season: str | None = None  # its label
    teams: Mapping[str, TeamThen] = {}  # by franchise
    playoff_games: int | None = None  # which records leave out; None if it was saved before they were counted


_PLAYOFFS_ROW = ""  # their count is stored among the teams, under a name that no franchise has
_SELECT = f"select {columns(Digest)} from digests"
_THIS_ONE = "server = ? and channel = ? and league = ?"


def of_server(db: Database, server: int) -> list[Digest]:
    return [Digest(*row) for row in db.execute(f"{_SELECT} where server = ?", [server])]


def due(db: Database, now: datetime) -> list[Digest]:
    return [Digest(*row) for row in db.execute(f"{_SELECT} where due <= ?", [now.timestamp()])]


def last_snapshot(db: Database, digest: Digest) -> Snapshot:
    row = db.execute(f"select id, season from digests where {_THIS_ONE}", digest.key).fetchone()
    if row is None:
        return Snapshot()
    digest_id, season = row
    rows = db.execute("select franchise, games, expected_pct from digest_teams where digest = ?", [digest_id])
    teams = {franchise: TeamThen(games, pct) for franchise, games, pct in rows}
    playoffs = teams.pop(_PLAYOFFS_ROW, None)
    return Snapshot(season, teams, playoffs.games if playoffs else None)


def save(db: Database, digest: Digest, snapshot: Snapshot) -> None:
    upsert = """
        insert into digests values (null, ?, ?, ?, ?, ?, ?, ?, ?) on conflict (server, channel, league) do update
        set (weekday, hour, zone, due, season)
          = (excluded.weekday, excluded.hour, excluded.zone, excluded.due, excluded.season)
        returning id
    """
    [(digest_id,)] = db.execute(upsert, [*digest, snapshot.season])
    db.execute("delete from digest_teams where digest = ?", [digest_id])
    rows = [(digest_id, franchise, *then) for franchise, then in snapshot.teams.items()]
    if snapshot.playoff_games is not None:
        rows.append((digest_id, _PLAYOFFS_ROW, snapshot.playoff_games, 0))
    db.conn.executemany("insert into digest_teams values (?, ?, ?, ?)", rows)


def claim(db: Database, digest: Digest, now: datetime, snapshot: Snapshot) -> bool:
    """Move a due digest on to next week. Of all who try, in any process, only one succeeds."""
    still_due = digest in of_server(db, digest.server)
    if still_due:
        save(db, digest._replace(due=digest.next_after(now)), snapshot)
    return still_due


def delete(db: Database, digest: Digest) -> None:
    db.execute(f"delete from digests where {_THIS_ONE}", digest.key)
