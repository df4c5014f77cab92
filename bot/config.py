"""The settings of whoever runs the bot, from the environment or a .env file in the working folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from core.errors import Refusal


@dataclass(frozen=True)
class Config:
    home: Path
    token: str = field(default="", repr=False)
    sync: bool = False
    mirror: str | None = None
    skip_sources: tuple[str, ...] = ()
    shard_count: int | None = None
    shard_ids: tuple[int, ...] = ()

    @classmethod
    def load(cls) -> Self:
        if Path(".env").is_file():  # these imports are slow, beside a whole `xwin ask`
            from dotenv import load_dotenv

            load_dotenv(".env")

        def setting(name: str) -> str:
            return os.environ.get(name, "").strip()

        count, ids = _shards(setting("XWIN_SHARD_COUNT"), setting("XWIN_SHARDS"))
        return cls(
            home=Path(setting("XWIN_HOME") or _data_folder()).expanduser().absolute(),
            token=setting("DISCORD_TOKEN"),
            sync=setting("XWIN_SYNC").lower() not in ("off", "0", "false", "no"),
            mirror=setting("XWIN_MIRROR") or None,
            skip_sources=tuple(setting("XWIN_SKIP_SOURCES").lower().replace(",", " ").split()),
            shard_count=count,
            shard_ids=ids,
        )


def _data_folder() -> str:
    from platformdirs import user_data_dir

    return user_data_dir("xwin", appauthor=False)


def _shards(count: str, shards: str) -> tuple[int | None, tuple[int, ...]]:
    first, _, last = shards.partition("-")
    try:
        total = int(count) if count or shards else None
        ids = range(int(first), int(last or first) + 1) if shards else range(0)
        if total is None or (total > 0 and (not shards or (ids and ids[-1] < total))):
            return total, tuple(ids)
    except ValueError:
        pass
    raise Refusal("XWIN_SHARD_COUNT is a number, such as 4, and XWIN_SHARDS a range below it, such as 0-1.")
