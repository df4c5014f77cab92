"""What the !league commands share: finding the league meant, and changing it."""

import re
from collections.abc import Callable, Collection
from datetime import date

from bot.engine.command import Option
from bot.engine.context import Context
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.games import game_day
from core.professional import LEAGUES
from core.server_league.results import Results
from data.names import phrase
from data.servers import leagues
from data.servers.leagues import ServerLeague

LONGEST_NAME = 40
WHICH = Option("league", "Which of this server's leagues, if it has several", "own leagues", template="«{}»")


def league_night(context: Context) -> date:
    return game_day(context.request.now)


def entries(context: Context) -> list[ServerLeague]:
    return leagues.entries(context.store.servers.db, context.server)


def named(context: Context, text: str) -> tuple[ServerLeague | None, str]:
    """The league whose name the text starts with, and the rest of the text. A slash command's field comes «marked»."""
    names = {name: entry for entry in entries(context) for name in (phrase(entry.name), entry.key)}
    if marked := re.match("«(.*?)»", text):
        if phrase(marked[1]) not in names:
            raise no_such_league(marked[1])
        return names[phrase(marked[1])], text[marked.end() :].lstrip()
    words = re.finditer(r"\S+", text.split("\n")[0][: 2 * LONGEST_NAME])
    for end in reversed([word.end() for word in words if phrase(word[0])]):
        if entry := names.get(phrase(text[:end])):
            return entry, text[end:].lstrip(" :,")
    return None, text.strip()


def called(context: Context, name: str) -> ServerLeague | None:
    """The league of just that name."""
    entry, rest = named(context, name)
    return None if rest else entry


def no_such_league(name: str) -> Refusal:
    return Refusal(f"This server has no league called {wording.quoted(name)}. `!league list` has its leagues.")


def chosen(context: Context, command: str, text: str, teams: Collection[str] = ()) -> ServerLeague:
    """With none named: the only league, else the only one that has all these teams, else the default."""
    known = entries(context)
    if not known:
        raise Refusal("This server has no league yet. Start one with `!league new NAME` or `!league import NAME`.")
    if len(known) == 1:
        return known[0]
    wanted = {team.casefold() for team in teams}
    having = [
        own.history.league.key
        for own in context.state.leagues
        if wanted and wanted <= {name.casefold() for s in own.history.seasons.values() for name in s.nicknames.values()}
    ]
    key = having[0] if len(having) == 1 else context.default_league
    if entry := next((each for each in known if each.key == key), None):
        return entry
    buttons = (Button(entry.name, f"{command} {entry.key} {text}") for entry in known)
    raise Question(f"Which league? Put its name first: {wording.joined([e.name for e in known], 'or')}.", buttons)


def target(context: Context, text: str | None = None) -> tuple[ServerLeague, str]:
    """The league that the request is about, and what else it says."""
    entry, rest = named(context, context.text if text is None else text)
    if entry is None and re.match(r"l\d+\b", rest):
        raise Refusal("That league is no longer here. `!league list` has the ones that are.")
    return entry or chosen(context, context.request.command, context.text), rest


def only_target(context: Context) -> ServerLeague:
    entry, rest = target(context)
    if rest.strip():
        raise no_such_league(context.text)
    return entry


def new_name(context: Context, text: str, *, renaming: ServerLeague | None = None) -> str:
    name = " ".join(filter(str.isprintable, text.replace("`", "'").split())).strip('"“”')
    folded = phrase(name)
    if not 0 < len(name) <= LONGEST_NAME or not re.search(r"[^\d\s.,/+-]", folded):
        raise Refusal(f"A league needs a name of up to {LONGEST_NAME} characters, and not only numbers.")
    if folded in LEAGUES or re.fullmatch(r"l\d+", folded):
        raise Refusal(f"{wording.quoted(name)} is taken. Add a word to it.")
    if any(phrase(entry.name) == folded and entry != renaming for entry in entries(context)):
        raise Refusal(f"This server already has a league called {name}. `!league list` has them all.")
    return name


def revise(
    context: Context, entry: ServerLeague, edit: Callable[[Results], tuple[Results, str]], version: int = 0
) -> Reply:
    """Apply an edit, which also says what it did, to the league as it is once the write lock is held.

    A button that overrides a question names the version that it was asked of, so that it works only once.
    """
    with context.change() as db:
        current = next((each for each in entries(context) if each.id == entry.id), entry)
        if version not in (0, current.version):
            raise Refusal(
                f"{entry.name} has changed since I asked. Look at `!league games`, and send it again if need be."
            )
        results, change = edit(leagues.load(db, current))
        leagues.save(db, current, results, change)
    headline, *lines = change.split("\n")
    return Reply(entry.name, headline, lines, notes=["`!league undo` takes it back."], buttons=tour(entry, results))


def tour(entry: ServerLeague, results: Results) -> list[Button]:
    games = [Button("Games", f"league games {entry.key}")] if results.seasons[-1].games else []
    return [Button("Standings", f"standings {entry.key}"), *games] if results.games_played else games


def kind_note(results: Results) -> str:
    if results.fantasy:
        return "Taken as a fantasy league, where points against are luck. To switch: `!league kind regular`."
    return f"Taken as a regular league, scored in {results.unit}. To switch: `!league kind fantasy`."
