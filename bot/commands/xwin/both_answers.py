"""One reply to two questions, each of which the bot would answer by itself."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine.command import Redirect, commands
from bot.engine.context import Context
from bot.lookup.two_asks import Subject, TwoAsks
from bot.replies.reply import Reply, Row
from core.errors import Refusal

Handler = Callable[[Context], Reply]
MOST_BUTTONS = 5  # of each answer


def answer_both(context: Context, asks: TwoAsks, answer_one: Handler) -> Reply:
    """The question is first tried whole, unless its halves are sure to need a reply each."""
    context.state.leave_event_loop()
    if asks.are_apart and (reply := _in_turn(context, asks, answer_one)):
        return reply
    try:
        whole, context.skipped = _ask(context, context.text, answer_one)
    except Refusal:
        if not asks.are_apart and (reply := _in_turn(context, asks, answer_one)):
            return reply
        raise
    return whole


def _in_turn(context: Context, asks: TwoAsks, answer_one: Handler) -> Reply | None:
    """None unless both have an answer, with no word skipped."""
    try:
        first, skipped = _ask(context, asks.first, answer_one)
        first.rows = list(first.rows)  # they are read here, and again by whoever gets the reply
        text = asks.second_in_full(_subject(first, asks))
        if text is None:
            return None
        second, also_skipped = _ask(context, text, answer_one)
    except Refusal:
        return None
    if skipped or also_skipped:
        return None
    if second.headline in first.headline:
        return first
    return replace(
        first,
        headline=f"{first.headline} {second.title}: {second.headline}",
        rests_on=first.rests_on or second.rests_on,
        notes=[*dict.fromkeys([*first.notes, *second.notes])],
        buttons=[*dict.fromkeys([*first.buttons[:MOST_BUTTONS], *second.buttons[:MOST_BUTTONS]])],
    )


def _ask(context: Context, text: str, handler: Handler) -> tuple[Reply, list[str]]:
    """The reply of whichever command answers, and the words that it skipped."""
    request = context.request._replace(text=text)
    while True:
        asked = Context(context.state, request)
        try:
            return handler(asked), asked.skipped
        except Redirect as redirect:
            command = commands()[redirect.name]
            if command.writes:
                raise
            request, handler = request._replace(command=command.name, text=redirect.text), command.handler


def _subject(reply: Reply, asks: TwoAsks) -> Subject | None:
    """The only team of a card, or the one that a list's headline names in its first sentence."""
    if reply.rests_on is None or asks.first_cues.has("top") or asks.first_cues.says("teams"):
        return None
    rows = [row for row in reply.rows if "name" in row and "season" in row]
    if asks.first_cues.teams and (len(rows) != 1 or len(reply.rests_on.seasons) != 1):
        return None
    if len(rows) > 1:
        opening = _without_a_stop_in_st(reply.headline).partition(". ")[0]
        rows = [row for row in rows if _as_told(row, reply) in opening]
    if len(rows) != 1:
        return None
    return Subject(str(rows[0]["name"]), reply.rests_on.history.league.key, int(str(rows[0]["season"])))


def _without_a_stop_in_st(text: str) -> str:
    """The full stop in "St. Louis" would pass for the end of a sentence."""
    return text.replace("St. ", "St ")


def _as_told(row: Row, reply: Reply) -> str:
    """With its season, where the list has several."""
    name = _without_a_stop_in_st(str(row["name"]))
    if reply.rests_on is None or len(reply.rests_on.seasons) == 1:
        return name
    return f"{reply.rests_on.history.seasons[int(str(row['season']))].label} {name}"
