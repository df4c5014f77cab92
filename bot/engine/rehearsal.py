"""Answering some questions for nobody, so that the first who asks them waits no longer than the next."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from bot.engine import ready
from bot.engine.jobs import Answer
from bot.engine.request import Request
from bot.engine.state import LongJob
from data.store import Store

Question = tuple[str, str]  # a command, and its text

A_LOOKUP = ("xwin", "yankes")  # misspelled, so that the typo finder is loaded
A_CHART = ("history", "cubs")
# Between them, these load what lookups need: the names, the typo finder and each league's tables of luck.
LOOKUPS = [
    A_LOOKUP,
    ("need", "90 wins"),
    ("xwin", "45-37 350 362"),
    ("xwin", "5-3 200 180"),
    ("xwin", "9-9 2000 2000"),
]


def ask(answer: Answer, questions: Sequence[Question], store: Store) -> None:
    for command, text in questions:
        with suppress(LongJob):  # a worker that takes no long jobs has by then done all that it will be asked to
            answer(Request(command, text, datetime.now(UTC), user=0), store)


def go_through_league(answer: Answer, league: str, races: ready.Races, store: Store) -> None:
    """Take the league's race, and work out what its charts, forecasts and records share."""
    history, rows = ready.basis(league, store)
    if races.basis == rows:
        ready.kept[history] = races
    if not history.latest.read_games:  # with no games synced there is nothing slow
        return
    questions = [("trust", league), ("records", league), ("recap", league), ("power", league)]
    if history.latest.running:
        any_team = next(iter(history.latest.teams.values()))
        questions.append(("odds", f"{any_team.club.name} {league} chart"))
    ask(answer, questions, store)
