"""When each weekly post is due, and how things stood at the last one."""

from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlite_utils import Database


class Digest(NamedTuple):
    server: int
    channel: int
    league: str
    weekday: int  # Monday is 0
    hour: int
    zone: str
    due: int = 0  # Unix time
    standings: str = "{}"  # JSON

    @property
    def key(self) -> tuple[int, int, str]:
        return self.server, self.channel, self.league

    def next_after(self, now: datetime) -> int:
        """By the zone's own clock, so that the hour holds when daylight saving begins or ends."""
        today = now.astimezone(zone := ZoneInfo(self.zone)).date()
        day = today + timedelta(days=(self.weekday - today.weekday()) % 7)
        times = (datetime.combine(day + timedelta(weeks=weeks), time(self.hour), zone).timestamp() for weeks in (0, 1))
        return int(next(moment for moment in times if moment > now.timestamp()))


def of_server(db: Database, server: int) -> list[Digest]:
    return [Digest(*row) for row in db.execute("select * from digests where server = ?", [server])]


def due(db: Database, now: datetime) -> list[Digest]:
    return [Digest(*row) for row in db.execute("select * from digests where due <= ?", [now.timestamp()])]


def save(db: Database, digest: Digest) -> None:
    db.table("digests").insert(digest._asdict(), replace=True)


def claim(db: Database, digest: Digest, now: datetime, standings: str) -> bool:
    """Move a due digest on to next week. Of all who try, in any process, only one succeeds."""
    update = "update digests set due = ?, standings = ? where server = ? and channel = ? and league = ? and due = ?"
    return db.execute(update, [digest.next_after(now), standings, *digest.key, digest.due]).rowcount == 1


def delete(db: Database, digest: Digest) -> None:
    db.table("digests").delete_where("server = ? and channel = ? and league = ?", digest.key)
