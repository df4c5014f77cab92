"""Read a command's text. What the command can't use gets a plain "can't", and a button for the nearest thing."""

from bot.engine.context import Context
from bot.parsing.parse import build
from bot.parsing.query import WHO, Query
from bot.parsing.scan import Scan, scan
from bot.parsing.unanswerable import Unanswerable
from bot.replies import wording
from bot.replies.reply import Button, Question
from data.names import phrase


def read(context: Context, parts: frozenset[str], *, league_first: bool = False) -> Query:
    """`parts` are those of a question that the command can use, besides who it is about."""
    return understand(context, scan(context.text, context.names, league_first=league_first), parts)


def understand(context: Context, scanned: Scan, parts: frozenset[str]) -> Query:
    try:
        query = build(scanned, parts)
    except Unanswerable as refusal:
        raise Question(str(refusal), [nearest(context, refusal)]) from None
    name_back(context, query)
    if "own_league" in query.topics and query.league not in context.outlines:
        return query._replace(league=_own_league(context, query))
    return query


def name_back(context: Context, query: Query) -> None:
    if query.unknown:
        context.notes.append(f"I skipped {wording.quoted(' '.join(query.unknown))}.")


def nearest(context: Context, refusal: Unanswerable) -> Button:
    words = " ".join(dict.fromkeys(each.text for each in refusal.rest))
    parts = {each.part for each in refusal.rest}
    command = context.request.command
    if refusal.part in ("race", "odds"):
        who = " ".join(each.text for each in refusal.rest if each.part in WHO)
        if parts.isdisjoint({"years", "point"}):
            return Button("Projected wins", f"project {who}")
        return Button("Standings", f"standings {words}")
    if not words and command == "xwin":
        return Button("What I can answer", "help")
    return Button("Without that", f"{command} {words}")


def _own_league(context: Context, query: Query) -> str:
    """The server league that "our league" or "fantasy" means."""
    outlines = [
        outline
        for key, outline in context.outlines.items()
        if all(any(league == key for league, _ in mention.meaning.teams) for mention in query.teams)
    ]
    typed = {each.text for each in query.phrases}
    named = [outline for outline in outlines if not typed.isdisjoint(phrase(outline.name).split())]
    default = [outline for outline in outlines if outline.key == context.default_league]
    outlines = named or default or outlines
    if len(outlines) == 1:
        return outlines[0].key
    if outlines:
        line = f"{context.request.command} {context.text}"
        raise Question("Which league?", [Button(outline.name, f"{line} {outline.key}") for outline in outlines])
    raise Question(
        "I can't answer that for a league that this server doesn't keep. Enter or import its scores, and I can.",
        [Button("Your own league", "help league")],
    )
