"""Making one undoable change to a league, and confirming it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.context import Context
from bot.replies.reply import Button, Reply
from data.servers.changes import Change
from data.servers.rows import ServerLeague


@contextmanager
def changing(context: Context, league: ServerLeague, summary: str) -> Iterator[Change]:
    """The summary's first line says what was done, and any others give details."""
    with context.change() as transaction:
        change = Change(transaction, league)
        yield change
        change.finish(summary)


def confirmation(context: Context, league: ServerLeague, summary: str) -> Reply:
    headline, *lines = summary.split("\n")
    league = context.state.leagues.get(league.key, league)  # as the change left it
    return Reply(league.name, headline, lines, notes=["`!league undo` takes it back."], buttons=next_steps(league))


def next_steps(league: ServerLeague) -> list[Button]:
    buttons = [Button("Standings", f"standings {league.key}")] if league.games_played else []
    return buttons + ([Button("Games", f"league games {league.key}")] if league.game_count else [])
