"""The model-labelled sets of questions, on the real games."""

import json

import pytest

from benchmarks.questions import SETS, judge


@pytest.mark.parametrize("path", sorted(SETS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_every_answer_is_as_labelled(historian, path):
    labels = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    verdicts = {label["ask"]: judge(historian.store, label) for label in labels}
    assert {ask: said for ask, (verdict, said) in verdicts.items() if verdict != "right"} == {}
