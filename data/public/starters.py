"""Starting pitchers and quarterbacks. Feeds number them differently, so a starter is known by name."""

from collections.abc import Collection, Sequence
from functools import cache

from sqlite_utils import Database

from data.database import writing
from data.names import phrase

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}


@cache  # a starter is in many seasons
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
    known = f"select matched_as, id from starters where league = ? and matched_as in ({_places(keys)})"
    with writing(db):
        ids = dict(db.execute(known, [league, *keys]).fetchall())
        new = {key: name for key, name in zip(keys, names, strict=True) if key not in ids}
        for key, name in new.items():
            add = "insert into starters (league, name, matched_as) values (?, ?, ?)"
            ids[key] = db.execute(add, [league, name, key]).lastrowid
    return [ids[key] for key in keys]


def names(db: Database, ids: Collection[int]) -> dict[int, str]:
    return dict(db.execute(f"select id, name from starters where id in ({_places(ids)})", list(ids)).fetchall())


def _places(values: Collection[object]) -> str:
    return ", ".join("?" for _ in values)
