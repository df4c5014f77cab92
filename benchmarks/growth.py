"""Time and memory at ten times the data, in process."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import world
from bot import terminal
from data.public.store import PublicStore
from data.store import Store

Jobs = dict[str, Callable[[], object]]


def asking(store: Store, line: str, file: bytes | None = None) -> Callable[[], object]:
    def ask() -> None:
        assert terminal.ask(store, line, file).ok, line

    return ask


def server_league(home: Path, scale: int) -> Jobs:
    store, file = Store(home), world.league_file(teams=50 * scale, games=9_900 * scale)
    asking(store, "league import Pub", file)()
    score, projection = asking(store, "league score Babobu 2 Babodu 1 anyway"), asking(store, "project pub")

    def project_afresh() -> None:
        score()  # so that neither the league nor its forecast is in memory
        projection()

    jobs: Jobs = {"league import": asking(store, "league import Pub", file), "league score": score}
    jobs |= {line: asking(store, line) for line in ("league export", "xwin Babobu", "luck pub all")}
    return jobs | {"project pub, after a score": project_afresh}


def public_seasons(home: Path, scale: int) -> Jobs:
    store = Store(home)
    latest = store.public.histories()["mlb"].latest
    for year in range(latest.year + 1, latest.year + 1 + 126 * scale):
        store.public.replace_season(latest.league, year, "made up", world.made_up(latest, year))
    lines = ["xwin NYY 2030", "xwin NYY 2030-07-01", "luck mlb all"]
    return {"opening the store": partial(PublicStore, home)} | {line: asking(store, line) for line in lines}


def cost(job: Callable[[], object]) -> tuple[float, float]:
    """The best of five runs in milliseconds, and the peak of one in MiB."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        job()
        times.append(time.perf_counter() - started)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / 2**20


def main() -> None:
    print("| Job | ms | ms at 10x | MiB | MiB at 10x |\n|---|---|---|---|---|")
    for prepare in (server_league, public_seasons):
        with tempfile.TemporaryDirectory() as folder:
            usual, large = ({n: cost(job) for n, job in prepare(Path(folder, str(s)), s).items()} for s in (1, 10))
        for name, (ms, memory) in usual.items():
            print(f"| `{name}` | {ms:.1f} | {large[name][0]:.1f} | {memory:.1f} | {large[name][1]:.1f} |")


if __name__ == "__main__":
    main()
