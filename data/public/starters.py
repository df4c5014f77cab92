"""Starting pitchers and quarterbacks. Feeds number them differently, so a starter is known by name."""

from collections.abc import Collection, Sequence

from sqlite_utils import Database

from data.database import writing
from data.names import phrase

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}


def matched_as(name: str) -> str:
    """A name less what feeds differ in: accents, case, punctuation, spaces and "Jr."."""
    return "".join(
        letter for word in phrase(name).split() if word not in SUFFIXES for letter in word if letter.isalnum()
    )


def enter(db: Database, league: str, names: Sequence[str]) -> list[int]:
    """Each starter's id, for which he is added if need be."""
    if not names:
        return []
    keys = [matched_as(name) for name in names]
    known = "select matched_as, id from starters where league = ?"
    with writing(db):
        ids = dict(db.execute(known, [league]).fetchall())
        new = {key: name for key, name in zip(keys, names, strict=True) if key not in ids}
        for key, name in new.items():
            add = "insert into starters (league, name, matched_as) values (?, ?, ?)"
            ids[key] = db.execute(add, [league, name, key]).lastrowid
    return [ids[key] for key in keys]


def names(db: Database, ids: Collection[int]) -> dict[int, str]:
    places = ", ".join("?" for _ in ids)
    return dict(db.execute(f"select id, name from starters where id in ({places})", list(ids)).fetchall())
