"""Kill -9 a process in the middle of its writes, again and again, and see that nothing confirmed is lost."""

import argparse
import itertools
import multiprocessing
import random
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks import world
from bot import terminal
from data.store import Store
from data.sync.run import sync

IMPORTED = 5000  # games in the first import; each later one has one more


def scores(home: Path, confirm: Callable[[int], None], mirror: str | None) -> None:
    store = Store(home)
    terminal.ask(store, "league new Pub")
    for number in itertools.count(1):
        assert terminal.ask(store, "league score Owls 2 Cats 1 anyway").ok
        confirm(number)


def imports(home: Path, confirm: Callable[[int], None], mirror: str | None) -> None:
    store, file = Store(home), world.league_file(teams=100, games=IMPORTED, seasons=1).replace(b",,", b",1,0")
    for number in itertools.count(1):
        file += b"\n2026,2026-09-01,Owls,Cats,2,1"
        assert terminal.ask(store, "league import Pub", file).ok
        confirm(number)


def undos(home: Path, confirm: Callable[[int], None], mirror: str | None) -> None:
    """Between scores, a large import is made, undone, made again by a redo, and undone for good."""
    store, file = Store(home), world.league_file(teams=100, games=IMPORTED, seasons=1)
    for line in ("league new Pub", "league new Other"):
        terminal.ask(store, line)
    for number in itertools.count(1):
        for line in ("import Other", "undo", "redo", "undo", "score Pub Owls 2 Cats 1 anyway"):
            assert terminal.ask(store, f"league {line}", file).ok
        confirm(number)


def syncs(home: Path, confirm: Callable[[int], None], mirror: str | None) -> None:
    if mirror:
        sync(Store(home).public, now=datetime.now(UTC), mirror=mirror)
    world.fill(home, None)


def migrations(home: Path, confirm: Callable[[int], None], mirror: str | None) -> None:
    """First starts: creating both stores, and seeding one."""
    for number in itertools.count():
        store = Store(home / str(number))
        assert terminal.ask(store, "league new Pub").ok


JOBS = {
    scores: 0.5,
    imports: 1.0,
    undos: 1.5,
    syncs: 2.0,
    migrations: 0.6,
}  # and the seconds within which each is killed


def work(job: Callable[..., None], home: Path, pipe: Connection, mirror: str | None) -> None:
    pipe.send(0)
    job(home, pipe.send, mirror)


def survives(job: Callable[..., None], home: Path, delay: float, mirror: str | None) -> bool:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(job, home, theirs, mirror))
    process.start()
    confirmed = ours.recv()
    time.sleep(delay)
    process.kill()
    process.join()
    while ours.poll():
        confirmed = ours.recv()
    return process.exitcode in (0, -9) and all(whole(folder, confirmed) for folder in [home, *home.glob("*/")])


def whole(home: Path, confirmed: int) -> bool:
    """Both stores are sound and take more. The change under way at the kill may or may not be there."""
    store = Store(home)
    checks = [db.execute("pragma integrity_check").fetchone()[0] for db in (store.public.db, store.servers.db)]
    wins = sum(int(str(row["wins"])) for row in terminal.ask(store, "xwin pub owls").rows)
    works = all(terminal.ask(store, line).ok for line in ("xwin NYY 2013", "league new Next"))
    db = store.servers.db
    counts_agree = all(
        league.game_count == db.view("games").count_where("league = ?", [league.id])
        for league in store.server(terminal.HERE).leagues
    )
    sound = checks == ["ok", "ok"] and not store.public.db.memory and counts_agree
    return sound and wins - confirmed in (0, 1) and works


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", help="real games to sync; without it made-up seasons are written")
    parser.add_argument("--kills", type=int, default=100)
    arguments = parser.parse_args()
    outcomes: Counter[tuple[str, bool]] = Counter()
    for job in itertools.islice(itertools.cycle(JOBS), arguments.kills):
        home = Path(tempfile.mkdtemp())
        if job is not migrations:
            Store(home).public.db.close()
        outcomes[job.__name__, survives(job, home, random.uniform(0, JOBS[job]), arguments.mirror)] += 1
        shutil.rmtree(home)
    for job in JOBS:
        print(f"{job.__name__}: {outcomes[job.__name__, True]} whole, {outcomes[job.__name__, False]} not")
    raise SystemExit(any(not ok for _, ok in outcomes))


if __name__ == "__main__":
    main()
