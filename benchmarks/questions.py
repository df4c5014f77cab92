"""Score the bot on questions as fans type them. All are model-written and model-labelled.

`first` to `third`, `race` and `leagues` ask what the commands were made for. The others were written by models that
knew only that this is a sports bot for expected wins, and their labels are replies that a model judged right or an
honest "can't". From `eighth` on they are asked on a server that has linked a Sleeper league, which takes a mirror.
The `night` sets are asked there too, with made-up seasons under way.
Every set has been used for fixes, so they guard against a relapse and say nothing of a new question.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks import game_night, world
from bot import terminal
from bot.engine.dispatch import SORRY
from bot.replies import wording
from bot.replies.reply import Reply
from data.store import Store

SETS = Path(__file__).parent / "questions"
ASKED = datetime(2027, 1, 2, 12, tzinfo=UTC)
# The Sleeper league of each set whose server has one.
WITH_A_LINK = ("eighth", "ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth")
AT_NIGHT = tuple(path.stem for path in SETS.glob("night_*.jsonl"))
LINKED = dict.fromkeys(WITH_A_LINK + AT_NIGHT, "8308503192716535657")


def set_up(store: Store, name: str, mirror: str) -> None:
    """Link the set's league, from the mirror alone."""
    with patch.dict(os.environ, XWIN_MIRROR=mirror, XWIN_SYNC="off"):
        reply = terminal.ask(store, f"!league link {LINKED[name]}", now=ASKED)
    if not reply.ok:
        raise RuntimeError(reply.headline)


def observed(reply: Reply) -> dict[str, Any]:
    """The reply, in the terms that the labels use."""
    rows: list[dict[str, Any]] = list(reply.rows)
    figures: dict[str, Any] = dict(reply.figures)
    first = rows[0] if rows else {}
    seen = {
        "league": figures.get("league"),
        "count": len(rows),
        "wins": figures.get("wins"),
        "title": reply.title,
        "says": reply.headline,
        "point": " ".join([reply.title, *reply.notes]),
    }
    if isinstance(figures.get("wins"), int | float) and (rows or "games" in figures):
        games = figures.get("games") or _games_played(first) + figures.get("remaining", 0)
        seen["pct"] = round(figures["wins"] / games, 3)
    if "name" in first:
        seasons = [row["season"] for row in rows]
        seen["teams"] = sorted(f"{row['season']} {row['name']}" for row in rows)
        seen["seasons"] = [min(seasons), max(seasons)]
        seen["franchise"] = reply.title
    elif "scored" in first:
        seen["totals"] = [first["scored"], first["allowed"]]
        seen["record"] = [first.get("wins"), first.get("losses")]
    if "scored" in figures:
        seen["change"] = [figures["scored"] - first["scored"], figures["allowed"] - first["allowed"]]
    return seen


def _games_played(row: dict[str, Any]) -> int:
    return int(row["wins"] + row["losses"] + row["ties"])


def agrees(key: str, wanted: Any, seen: Any) -> bool:
    if key == "point":
        return (wording.day(date.fromisoformat(wanted)) if "-" in wanted else wanted) in seen
    if key in ("franchise", "says"):
        return wanted in (seen or "")
    return bool(seen == (sorted(wanted) if key == "teams" else wanted))


def judge(store: Store, label: dict[str, Any]) -> tuple[str, str]:
    """Right, missed (refused where an answer was due) or wrong (answered amiss); and what the bot said."""
    reply = terminal.ask(store, label["ask"], now=ASKED)
    said = f"{reply.title} {reply.headline}"
    if reply.headline == SORRY:  # a crash is no honest refusal
        return "wrong", said
    if not label["ok"]:
        return "wrong" if reply.ok else "right", said
    if not reply.ok:
        return "missed", said
    seen = observed(reply)
    amiss = [key for key in label.keys() - {"ask", "ok"} if not agrees(key, label[key], seen.get(key))]
    return "wrong" if amiss else "right", f"{said} {[(key, label[key], seen.get(key)) for key in amiss]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mirror", help="real games to load; without it they are made up")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        world.fill(Path(folder), arguments.mirror, under_way=False)
        store = Store(Path(folder))
        linked: set[str] = set()
        # A linked league and seasons under way change what some questions mean, so their sets come last.
        for path in sorted(
            SETS.glob("*.jsonl"), key=lambda path: (path.stem in AT_NIGHT, path.stem in LINKED, path.stem)
        ):
            if path.stem in LINKED and not arguments.mirror:
                print(f"{path.stem}: skipped, since it takes --mirror")
                continue
            if path.stem in LINKED and LINKED[path.stem] not in linked:
                set_up(store, path.stem, arguments.mirror)
                linked.add(LINKED[path.stem])
            if path.stem in AT_NIGHT:
                game_night.play_until_tonight(store.public)
            tally: Counter[str] = Counter()
            for label in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
                verdict, said = judge(store, label)
                tally[verdict] += 1
                if verdict != "right":
                    print(f"{verdict}: {label['ask']}\n    {said[:300]}")
            print(f"{path.stem}: {tally['right']} right, {tally['missed']} missed, {tally['wrong']} wrong\n")


if __name__ == "__main__":
    main()
