"""Erasing a server's data some time after the bot is removed from it, as Discord's terms ask."""

from datetime import UTC, datetime, timedelta

from sqlite_utils import Database

from data.servers import deletion
from data.servers.store import ServerStore

KEPT_FOR = timedelta(days=30)  # so that removing the bot by mistake costs a league nothing


def start_clock(store: ServerStore, server: int, now: datetime) -> None:
    with store.transaction():
        store.db.execute("update servers set removed_at = ? where id = ?", [int(now.timestamp()), server])


def stop_clock(store: ServerStore, server: int) -> None:
    with store.transaction():
        store.db.execute("update servers set removed_at = null where id = ?", [server])


def restart_clock(db: Database, server: int, now: datetime) -> None:
    """People who have the bot on their own accounts can go on keeping a league there, and must not lose it."""
    db.execute("update servers set removed_at = ? where id = ? and removed_at", [int(now.timestamp()), server])


def pending(store: ServerStore) -> dict[int, datetime]:
    """When each server that removed the bot is to be erased."""
    rows = store.db.execute("select id, removed_at from servers where removed_at")
    return {server: datetime.fromtimestamp(removed_at, UTC) + KEPT_FOR for server, removed_at in rows}


def erase_if_due(store: ServerStore, server: int, now: datetime) -> None:
    with store.transaction() as transaction:
        erase_at = pending(store).get(server)
        leagues = deletion.erase_server(store, transaction, server) if erase_at and erase_at <= now else []
    deletion.purge(store, leagues)
