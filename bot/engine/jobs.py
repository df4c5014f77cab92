"""What the engine has its workers do."""

import gc
from datetime import UTC, datetime

from bot.engine.dispatch import answer
from bot.engine.request import Request
from bot.engine.state import ServerState
from bot.replies.reply import CHART_FILE, Reply
from data.servers import deletion, removal
from data.store import Store


def finished_answer(request: Request, store: Store) -> Reply:
    """The reply with its chart drawn, and without the data behind it, which Discord never shows."""
    reply = answer(ServerState(store, request.server), request)
    reply.rows, reply.figures, reply.rests_on = (), {}, None
    if reply.chart:
        from bot.replies.charts import draw  # the event loop imports this module, and must not load matplotlib

        reply.files = {CHART_FILE: draw(reply.chart), **reply.files}
    return reply


def purge_abandoned(store: Store) -> None:
    deletion.purge(store.servers, deletion.abandoned(store.servers))


def note_removal(server: int, now: datetime, store: Store) -> None:
    removal.start_clock(store.servers, server, now)


def note_return(server: int, store: Store) -> None:
    removal.stop_clock(store.servers, server)


def erase_if_due(server: int, now: datetime, store: Store) -> None:
    removal.erase_if_due(store.servers, server, now)


def warm_up(questions: list[tuple[str, str]], store: Store) -> None:
    """Answer some commands for nobody, to load the libraries and tables that the first askers would wait for."""
    for command, text in questions:
        finished_answer(Request(command, text, datetime.now(UTC), user=0), store)


def warm_up_league(league: str, store: Store) -> None:
    """Work out what a league's charts, simulations and records share. With no games synced there is nothing slow."""
    latest = store.public.histories()[league].latest
    if not latest.read_games:
        return
    questions = [("trust", league), ("records", league), ("recap", league)]
    if latest.running:
        any_team = next(iter(latest.teams.values()))
        questions.append(("odds", f"{any_team.club.name} {league} chart"))
    warm_up(questions, store)
    gc.collect()
    gc.freeze()  # or each full collection would go through it all again, and take as long as three charts
