"""The model-labelled sets of questions, on the real games."""

import json
import shutil

import pytest

from benchmarks.game_night import play_until_tonight
from benchmarks.questions import AT_NIGHT, LINKED, SETS, judge, set_up
from data.store import Store


@pytest.mark.parametrize("path", sorted(SETS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_every_answer_is_as_labelled(historian, path, shared, tmp_path):
    store = historian.store
    if path.stem in LINKED:  # on a copy, since other tests share that store
        store.public.db.execute("pragma wal_checkpoint(truncate)")
        shutil.copy(store.public.path, tmp_path)
        store = Store(tmp_path)
        set_up(store, path.stem, str(shared / "sources"))
    if path.stem in AT_NIGHT:
        play_until_tonight(store.public)
    labels = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    verdicts = {label["ask"]: judge(store, label) for label in labels}
    assert {ask: said for ask, (verdict, said) in verdicts.items() if verdict != "right"} == {}
