"""Run one request, and turn whatever goes wrong into a reply."""

import logging
import sqlite3

from bot.engine.caveats import add_caveats
from bot.engine.command import Command, Redirect, named
from bot.engine.context import Context
from bot.engine.errands import Errand
from bot.engine.request import Request
from bot.engine.stamps import stamp_buttons, without_stamp
from bot.engine.state import ServerState, TooSlow
from bot.log import whereabouts
from bot.replies import wording
from bot.replies.reply import Csv, Question, Reply
from core.errors import Refusal
from data.database import damaged
from data.servers.faults import explain
from data.servers.transaction import Changed
from data.spreadsheets.write import to_csv

log = logging.getLogger(__name__)

SORRY = "Something went wrong on my side, and it has been logged. `!help` has questions that work."
ATTEMPTS = 20  # when other programs keep changing the same server


def answer(state: ServerState, request: Request) -> Reply:
    """Raises TooSlow for work that takes too long for where it is run. It may raise an Errand."""
    try:
        try:
            return _with_fresh_state(state, request)
        except sqlite3.DatabaseError as error:
            if not damaged(error) or state.fault or not state.store.public.repair():
                raise
            return _with_fresh_state(state, request)
    except (TooSlow, Errand):
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        log.error("%s: the store is at fault: %s", request.command, error)
        return refusal(explain(error))
    except Exception as error:
        log.error("%s failed: %s", request.command, whereabouts(error))
        return refusal(SORRY)


def refusal(message: str) -> Reply:
    return Reply("", message, ok=False)


def _with_fresh_state(state: ServerState, request: Request) -> Reply:
    for _ in range(ATTEMPTS):
        try:
            return _run(state, request)
        except Changed:
            state.refresh()
    return refusal("Another program keeps changing this server's leagues. Nothing was changed; try again in a moment.")


def _run(state: ServerState, request: Request) -> Reply:
    command = named(request.command)
    try:
        reply = _handle(command, Context(state, without_stamp(command, request, state)))
    except Redirect as redirect:
        if named(redirect.name).writes:
            raise  # no question may change anything
        return _run(state, request._replace(command=redirect.name, text=redirect.text))
    except Refusal as refused:
        reply = _refused(command, refused)
    add_caveats(reply, state, request.now)
    if state.fault and state.fault != reply.headline:
        reply.notes = [*reply.notes, f"This server's own leagues and settings are out of reach. {state.fault}"]
    if not command.quick:  # a lookup offers nothing that writes
        stamp_buttons(reply, state)
    return reply


def _handle(command: Command, context: Context) -> Reply:
    _check_access(command, context)
    if not command.quick:
        context.state.leave_event_loop()
    reply = command.handler(context)
    if reply.chart or reply.csv:
        context.state.begin_long_job()
    if reply.csv:
        reply.files = _as_file(reply.csv)
        reply.csv = None
    if context.skipped:
        reply.headline += f" I skipped {wording.quoted(' '.join(context.skipped))}."
    return reply


def _refused(command: Command, refused: Refusal) -> Reply:
    reply = refusal(str(refused))
    if isinstance(refused, Question):
        reply.buttons, reply.menus, reply.rests_on = refused.buttons, refused.menus, refused.rests_on
    if not (reply.buttons or reply.menus or "`" in reply.headline):
        reply.lines = [f"For example: `!{command.examples[0]}`"]
    return reply


def _as_file(csv: Csv) -> dict[str, bytes]:
    rows = list(csv.rows)
    return {wording.file_name(csv.title, "csv"): to_csv(list(rows[0]), (row.values() for row in rows))}


def _check_access(command: Command, context: Context) -> None:
    rights = context.request.rights
    if command.access == "anyone":
        return
    context.require_server()
    if rights.manager:
        return
    if command.access == "manager":
        raise Refusal("Changing that takes the Manage Server permission. Anyone can see the `!settings`.")
    if context.state.settings.scorekeeper not in rights.roles:
        raise Refusal("Changing a league takes Manage Server, or the role named with `!settings scorekeeper`.")
