"""What the !league commands share: finding the league meant, and changing it."""

import re
from collections.abc import Callable, Collection
from datetime import date

from bot.engine.command import Option
from bot.engine.context import Ask
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.games import game_day
from core.league import LEAGUES
from core.server_league.results import Ledger
from data.names import phrase
from data.servers import leagues as ledgers
from data.servers.leagues import Entry

LONGEST_NAME = 40
WHICH = Option("league", "Which of this server's leagues, if it has several", "own leagues", template="«{}»")


def league_night(ask: Ask) -> date:
    return game_day(ask.request.now)


def entries(ask: Ask) -> list[Entry]:
    return ledgers.entries(ask.store.servers.db, ask.server)


def named(ask: Ask, text: str) -> tuple[Entry | None, str]:
    """The league whose name the text starts with, and the rest of the text. A slash command's field comes «marked»."""
    names = {name: entry for entry in entries(ask) for name in (phrase(entry.name), entry.key)}
    if marked := re.match("«(.*?)»", text):
        if phrase(marked[1]) not in names:
            raise no_such_league(marked[1])
        return names[phrase(marked[1])], text[marked.end() :].lstrip()
    words = re.finditer(r"\S+", text.split("\n")[0][: 2 * LONGEST_NAME])
    for end in reversed([word.end() for word in words if phrase(word[0])]):
        if entry := names.get(phrase(text[:end])):
            return entry, text[end:].lstrip(" :,")
    return None, text.strip()


def called(ask: Ask, name: str) -> Entry | None:
    """The league of just that name."""
    entry, rest = named(ask, name)
    return None if rest else entry


def no_such_league(name: str) -> Refusal:
    return Refusal(f"This server has no league called {wording.quoted(name)}. `!league list` has its leagues.")


def chosen(ask: Ask, command: str, text: str, teams: Collection[str] = ()) -> Entry:
    """With none named: the only league, else the only one that has all these teams, else the default."""
    known = entries(ask)
    if not known:
        raise Refusal("This server has no league yet. Start one with `!league new NAME` or `!league import NAME`.")
    if len(known) == 1:
        return known[0]
    wanted = {team.casefold() for team in teams}
    having = [
        own.history.league.key
        for own in ask.place.leagues
        if wanted and wanted <= {name.casefold() for s in own.history.seasons.values() for name in s.nicknames.values()}
    ]
    key = having[0] if len(having) == 1 else ask.default_league
    if entry := next((each for each in known if each.key == key), None):
        return entry
    buttons = (Button(entry.name, f"{command} {entry.key} {text}") for entry in known)
    raise Question(f"Which league? Put its name first: {wording.joined([e.name for e in known], 'or')}.", buttons)


def target(ask: Ask, text: str | None = None) -> tuple[Entry, str]:
    """The league that the request is about, and what else it says."""
    entry, rest = named(ask, ask.text if text is None else text)
    if entry is None and re.match(r"l\d+\b", rest):
        raise Refusal("That league is no longer here. `!league list` has the ones that are.")
    return entry or chosen(ask, ask.request.command, ask.text), rest


def only_target(ask: Ask) -> Entry:
    entry, rest = target(ask)
    if rest.strip():
        raise no_such_league(ask.text)
    return entry


def new_name(ask: Ask, text: str, *, renaming: Entry | None = None) -> str:
    name = " ".join(filter(str.isprintable, text.replace("`", "'").split())).strip('"“”')
    folded = phrase(name)
    if not 0 < len(name) <= LONGEST_NAME or not re.search(r"[^\d\s.,/+-]", folded):
        raise Refusal(f"A league needs a name of up to {LONGEST_NAME} characters, and not only numbers.")
    if folded in LEAGUES or re.fullmatch(r"l\d+", folded):
        raise Refusal(f"{wording.quoted(name)} is taken. Add a word to it.")
    if any(phrase(entry.name) == folded and entry != renaming for entry in entries(ask)):
        raise Refusal(f"This server already has a league called {name}. `!league list` has them all.")
    return name


def revise(ask: Ask, entry: Entry, edit: Callable[[Ledger], tuple[Ledger, str]], version: int = 0) -> Reply:
    """Apply an edit, which also says what it did, to the league as it is once the write lock is held.

    A button that overrides a question names the version that it was asked of, so that it works only once.
    """
    with ask.change() as db:
        current = next((each for each in entries(ask) if each.id == entry.id), entry)
        if version not in (0, current.version):
            raise Refusal(
                f"{entry.name} has changed since I asked. Look at `!league games`, and send it again if need be."
            )
        ledger, change = edit(ledgers.load(db, current))
        ledgers.save(db, current, ledger, change)
    headline, *lines = change.split("\n")
    return Reply(entry.name, headline, lines, notes=["`!league undo` takes it back."], buttons=tour(entry, ledger))


def tour(entry: Entry, ledger: Ledger) -> list[Button]:
    games = [Button("Games", f"league games {entry.key}")] if ledger.seasons[-1].games else []
    return [Button("Standings", f"standings {entry.key}"), *games] if ledger.games_played else games


def kind_note(ledger: Ledger) -> str:
    if ledger.fantasy:
        return "Taken as a fantasy league, where points against are luck. To switch: `!league kind regular`."
    return f"Taken as a regular league, scored in {ledger.unit}. To switch: `!league kind fantasy`."
