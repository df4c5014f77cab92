"""Run one request, and turn whatever goes wrong into a reply."""

import logging
import sqlite3

from bot.engine.command import Command, commands
from bot.engine.context import Context, Request, ServerState, TooSlow
from bot.log import whereabouts
from bot.replies import staleness, wording
from bot.replies.reply import Question, Reply
from core.errors import Refusal
from data.database import damaged
from data.servers.store import explain
from data.spreadsheets.write import to_csv

log = logging.getLogger(__name__)

SORRY = "Something went wrong on my side, and it has been logged. `!help` has questions that work."


def answer(state: ServerState, request: Request) -> Reply:
    try:
        try:
            return _run(state, request)
        except sqlite3.DatabaseError as error:
            if not damaged(error) or state.fault or not state.store.public.repair():
                raise
            return _run(state, request)
    except TooSlow:
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        log.error("%s: the store is at fault: %s", request.command, error)
        return refusal(explain(error))
    except Exception as error:
        log.error("%s failed: %s", request.command, whereabouts(error))
        return refusal(SORRY)


def refusal(message: str) -> Reply:
    return Reply("", message, ok=False)


def _run(state: ServerState, request: Request) -> Reply:
    command, context = commands()[request.command], Context(state, request)
    try:
        _check_access(command, context)
        if not command.quick:
            context.heavy()
        reply = command.handler(context)
        if reply.chart or reply.csv:
            context.heavy()
        if reply.csv:
            rows = list(reply.csv.rows)
            content = to_csv(list(rows[0]), (row.values() for row in rows))
            reply.files, reply.csv = {wording.file_name(reply.csv.title, "csv"): content}, None
        reply.notes = [*reply.notes, *context.notes]
    except Refusal as refused:
        reply = refusal(str(refused))
        reply.buttons = refused.buttons if isinstance(refused, Question) else []
        reply.rests_on = refused.rests_on if isinstance(refused, Question) else None
        if not reply.buttons and "`" not in reply.headline:
            reply.lines = [f"For example: `!{command.examples[0]}`"]
    staleness.mark(reply, state.store.public, request.now)
    if context.state.fault and context.state.fault != reply.headline:
        reply.notes = [*reply.notes, f"This server's own leagues and settings are out of reach. {context.state.fault}"]
    return reply


def _check_access(command: Command, context: Context) -> None:
    rights = context.request.rights
    if command.access == "anyone" or (context.server and rights.manager):
        return
    if command.access == "manager":
        raise Refusal("Changing that takes the Manage Server permission. Anyone can see the `!settings`.")
    if context.state.settings.scorekeeper not in rights.roles:
        raise Refusal("Changing a league takes Manage Server, or the role named with `!settings scorekeeper`.")
