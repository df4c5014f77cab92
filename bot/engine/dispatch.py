"""Run one request, and turn whatever goes wrong into a reply."""

import logging
import sqlite3

from bot.engine.command import Command, commands
from bot.engine.context import Ask, Heavy, Place, Request
from bot.log import whereabouts
from bot.replies.reply import Question, Reply
from core.errors import Refusal
from data.database import damaged
from data.servers.store import explain

log = logging.getLogger(__name__)

SORRY = "Something went wrong on my side, and it has been logged. `!help` has questions that work."


def answer(place: Place, request: Request) -> Reply:
    try:
        try:
            return _run(place, request)
        except sqlite3.DatabaseError as error:
            if not damaged(error) or place.fault or not place.store.public.repair():
                raise
            return _run(place, request)
    except Heavy:
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        log.error("%s: the store is at fault: %s", request.command, error)
        return refusal(explain(error))
    except Exception as error:
        log.error("%s failed: %s", request.command, whereabouts(error))
        return refusal(SORRY)


def refusal(message: str) -> Reply:
    return Reply("", message, ok=False)


def _run(place: Place, request: Request) -> Reply:
    command, ask = commands()[request.command], Ask(place, request)
    try:
        _check_access(command, ask)
        reply = command.handler(ask)
        reply.notes = [*reply.notes, *ask.notes]
    except Refusal as refused:
        reply = refusal(str(refused))
        reply.buttons = refused.buttons if isinstance(refused, Question) else []
        if not reply.buttons and "`" not in reply.headline:
            reply.lines = [f"For example: `!{command.examples[0]}`"]
    if ask.place.fault and ask.place.fault != reply.headline:
        reply.notes = [*reply.notes, f"This server's own leagues and settings are out of reach. {ask.place.fault}"]
    return reply


def _check_access(command: Command, ask: Ask) -> None:
    rights = ask.request.rights
    if command.access == "anyone" or (ask.server and rights.manager):
        return
    if command.access == "manager":
        raise Refusal("Changing that takes the Manage Server permission. Anyone can see the `!settings`.")
    if ask.place.settings.scorekeeper not in rights.roles:
        raise Refusal("Changing a league takes Manage Server, or the role named with `!settings scorekeeper`.")
