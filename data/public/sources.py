"""What each source last said. It is kept in the store, so that any process can tell it without loading the sync."""

from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database


class LastWord(NamedTuple):
    name: str
    league: str
    title: str
    asked: datetime
    said: str  # reads on from the title
    advice: str | None = None  # what to do, if something is wrong
    failing_since: datetime | None = None


def last_words(db: Database) -> dict[str, LastWord]:
    """By the source's name. One that has never been asked has none."""
    words = {}
    for row in db.query("select * from sources order by league, name"):
        for column in ("asked", "failing_since"):
            row[column] = row[column] and datetime.fromisoformat(row[column])
        words[row["name"]] = LastWord(**row)
    return words


def record(db: Database, word: LastWord) -> None:
    db.table("sources").insert(word._asdict(), replace=True)
