"""What a fault in a store means to the person who asked."""

import sqlite3

from core.errors import Refusal
from data.database import damaged

FAULTS = sqlite3.Error, OSError, Refusal
DAMAGED = (
    "The server store is damaged, and has been left as it is. To restore it, whoever runs the bot stops it, "
    "moves the servers.db files aside and copies in the latest file made by `xwin backup`."
)


def explain(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, sqlite3.Error) and damaged(error):
        return DAMAGED
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "The store is locked by another program. Nothing was changed; try again in a moment."
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "The bot's disk is full or failing. Nothing was changed; whoever runs the bot must free some space."
    return "The bot's folder is read-only or out of reach. Nothing was changed; whoever runs it must check XWIN_HOME."
