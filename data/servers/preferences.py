"""A server's settings and a person's favorite team."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import orjson
from sqlite_utils import Database

EVERYWHERE = 0  # in place of a server: a professional favorite follows its fan


class Settings(NamedTuple):
    prefix: str | None = "!"
    league: str | None = None
    channel_leagues: Mapping[str, str] = {}  # by channel id
    channels: Sequence[int] = ()  # where it answers; none means everywhere
    scorekeeper: int | None = None  # a role


DEFAULTS = Settings()


def settings(db: Database, server: int) -> Settings:
    row = db.conn.execute("select choices from settings where server = ?", (server,)).fetchone()
    return Settings(**orjson.loads(row[0])) if row else DEFAULTS


def save_settings(db: Database, server: int, chosen: Settings) -> None:
    db.table("settings").insert({"server": server, "choices": orjson.dumps(chosen._asdict()).decode()}, replace=True)


def favorite(db: Database, user: int, server: int | None) -> tuple[str, str] | None:
    """A league and a franchise. One from this server's own leagues comes first."""
    query = "select league, franchise from favorites where user = ? and server in (?, ?) order by server desc"
    found: tuple[str, str] | None = db.conn.execute(query, (user, server, EVERYWHERE)).fetchone()
    return found


def save_favorite(db: Database, user: int, server: int | None, team: tuple[str, str], own: bool) -> None:
    db.table("favorites").delete_where("user = ? and server = ?", [user, server])
    row = {"user": user, "server": server if own else EVERYWHERE, "league": team[0], "franchise": team[1]}
    db.table("favorites").insert(row, replace=True)


def move_favorites(db: Database, league: str, old: str, new: str) -> None:
    db.execute("update favorites set franchise = ? where league = ? and franchise = ?", [new, league, old])


def forget_favorites(db: Database, user: int) -> None:
    db.table("favorites").delete_where("user = ?", [user])
