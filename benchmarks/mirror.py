"""The real games that forecasts are scored on, and the arguments that say where they are."""

import argparse
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.logs import add_logs
from core.history import History
from core.professional import LEAGUES
from data.public.store import PublicStore
from data.sync.run import sync
from data.sync.sources import SOURCES


def mirror_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mirror", type=Path, help="a folder that `xwin sync --from` reads")
    return parser


def logs_parser(description: str | None) -> argparse.ArgumentParser:
    parser = mirror_parser(description)
    parser.add_argument("--logs", type=Path, help="a folder of longer game logs; docs/forecast.md has their layout")
    return parser


def leagues_parser(description: str | None, usual: Sequence[str] = ()) -> argparse.ArgumentParser:
    """For all that `synced` takes."""
    parser = logs_parser(description)
    parser.add_argument("--leagues", nargs="+", choices=LEAGUES, default=usual, help="only these")
    return parser


@contextmanager
def synced(mirror: Path, logs: Path | None = None, leagues: Collection[str] = ()) -> Iterator[dict[str, History]]:
    """Those leagues, or else all, by their keys. Their games can be read until the block ends."""
    with TemporaryDirectory() as home:
        store = PublicStore(Path(home))
        keys = leagues or list(LEAGUES)
        needed = {name for each in SOURCES.values() if each.league.key in keys for name in (each.name, each.folder)}
        sync(store, now=datetime.now(UTC), mirror=str(mirror), skip=SOURCES.keys() - needed)
        if logs:
            for key in keys:
                add_logs(store, store.histories()[key], logs)
        yield {key: store.histories()[key] for key in keys}
