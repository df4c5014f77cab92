"""A command is declared once. Prefix, slash, terminal, help and the docs check all read that declaration."""

import importlib
import pkgutil
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from bot.engine.context import Context
from bot.replies.reply import Reply
from core.professional import LEAGUES

# A line break after the name is left in the text: it parts a pasted table from the command's own line.
ONE_WORD, TWO_WORDS = re.compile(r"\s*\S+ *"), re.compile(r"\s*\S+\s+\S+ *")

Handler = Callable[[Context], Reply]
Section = Literal["teams", "banter", "league", "server", "article"]
Access = Literal["anyone", "scorekeeper", "manager"]
Suggestions = Literal["teams", "leagues", "server leagues", "commands"] | tuple[str, ...]  # a kind, or the very words


class Option(NamedTuple):
    """A slash command's field. Its value goes into the command line that a prefix user would have typed."""

    name: str
    description: str
    suggests: Suggestions | None = None
    template: str = "{}"
    required: bool = False
    kind: Literal["text", "file", "channel", "role"] = "text"  # all but text are chosen with Discord's own pickers
    starts_like: str = ""  # a pattern, which says in which field an example's text is shown


A_LEAGUE, A_YEAR, NUMBERS = rf"(?:{'|'.join(LEAGUES)})\b", r"\d{4}", r"\d+[- ]\d"
LEAGUE_NAMES = ", ".join(league.name for league in LEAGUES.values())

TEAM = Option("team", "A team's code, city or nickname", "teams", starts_like=f"(?!{A_LEAGUE}|{NUMBERS})")
LEAGUE = Option("league", f"{LEAGUE_NAMES} or one of this server's", "leagues", starts_like=A_LEAGUE)
SEASON = Option(
    "season", "A year, a date or a point in a season: 2013, July 14 2013, 2013 after 81 games", starts_like=A_YEAR
)
YEARS = Option("years", "A season or a range: 2016, 1998-2012, all", starts_like=A_YEAR)
CHANNEL = Option("channel", "A channel", template="<#{}>", kind="channel")


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    handler: Handler
    examples: Sequence[str]
    options: Sequence[Option]
    section: Section
    access: Access
    aliases: Sequence[str]
    openers: Sequence[str]
    quick: bool
    writes: bool

    @property
    def changes_server(self) -> bool:
        """Whether it alters a server's leagues or settings, and not only what is the asker's own."""
        return self.access != "anyone"

    @property
    def takes_file(self) -> bool:
        return any(option.kind == "file" for option in self.options)

    @property
    def names_channels(self) -> bool:
        """Whether it deals in the server's channels and roles, which take a while to list."""
        return self.name.startswith(("settings", "digest"))

    @property
    def details(self) -> str:
        return " ".join((self.handler.__doc__ or "").split())


class CommandLine(NamedTuple):
    command: Command
    text: str  # what follows its name


class Redirect(Exception):
    """Another command answers this. It is one that only reads."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(name)
        self.name, self.text = name, text


_declared: dict[str, Command] = {}
_spellings: dict[str, Command] = {}  # by name, alias and opener


def command(
    name: str,
    summary: str,
    *,
    examples: Sequence[str],
    options: Sequence[Option] = (),
    section: Section = "teams",
    access: Access = "anyone",
    aliases: Sequence[str] = (),
    openers: Sequence[str] = (),
    quick: bool = False,
    writes: bool = False,
) -> Callable[[Handler], Handler]:
    """Declare a handler as a command. Its docstring is the rest of its help.

    `openers` are aliases that are also part of the question, and so stay in its text.

    Only a `quick` command may run on the event loop. It is one that reads, and takes a few milliseconds at most.
    A command that takes a permission writes; any other that does must say so.
    """

    def declare(handler: Handler) -> Handler:
        _declared[name] = Command(
            name=name,
            summary=summary,
            handler=handler,
            examples=examples,
            options=options,
            section=section,
            access=access,
            aliases=aliases,
            openers=openers,
            quick=quick,
            writes=writes or access != "anyone",
        )
        _spellings.update(dict.fromkeys((name, *aliases, *openers), _declared[name]))
        return handler

    return declare


@cache
def commands() -> dict[str, Command]:
    """Every command in bot/commands, by name."""
    for home in _homes():
        _import(home)
    return dict(sorted(_declared.items()))


def named(name: str) -> Command:
    if name not in _declared:
        find(name)  # which imports it
    return _declared[name]


def find(line: str) -> CommandLine | None:
    """The command that a line starts with, in one word or two.

    Most are in a file or folder named for their first word. It is tried first, so that `xwin ask` imports no other.
    """
    start = ONE_WORD.match(line)
    if start and (word := _spelling(start)) in _homes():
        _import(word)
        if found := _among_imported(line):
            return found
    commands()
    return _among_imported(line)


def _among_imported(line: str) -> CommandLine | None:
    for pattern in (TWO_WORDS, ONE_WORD):
        if start := pattern.match(line):
            name = _spelling(start)
            if found := _spellings.get(name):
                return CommandLine(found, line if name in found.openers else line[start.end() :])
    return None


def _spelling(start: re.Match[str]) -> str:
    return " ".join(start[0].lower().split()).rstrip("?!.,:")


@cache
def _homes() -> list[str]:
    """The files and folders of bot/commands."""
    return [module.name for module in pkgutil.iter_modules(importlib.import_module("bot.commands").__path__)]


@cache
def _import(home: str) -> None:
    module = importlib.import_module(f"bot.commands.{home}")
    for inner in pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}."):
        importlib.import_module(inner.name)
