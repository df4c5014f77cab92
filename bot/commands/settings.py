"""!settings, which anyone can read, and the subcommands that change them."""

import re
from collections.abc import Callable, Mapping

from bot.engine.command import LEAGUE, Option, command
from bot.engine.context import Context
from bot.parsing.parse import parse
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from data.servers import preferences
from data.servers.preferences import Settings

NONE = ("none", "off", "clear", "reset")
HERE = re.compile(r"\b(?:in |for )?(?:here|this channel)\b", re.IGNORECASE)
LONGEST_PREFIX = 5


@command("settings show", "How the bot is set up here", examples=["settings"], section="server", aliases=["settings"])
def show(context: Context) -> Reply:
    """Anyone can look. Changing them takes Manage Server."""
    if context.text.strip():
        raise Refusal(f"There is no setting {wording.quoted(context.text)}. `!help server` lists them.")
    return _shown(
        context,
        preferences.settings(context.store.servers.db, context.server),
        "`!help server` says how to change them.",
    )


def _shown(context: Context, settings: Settings, headline: str) -> Reply:
    rights = context.request.rights

    def league(key: str | None) -> str:
        return context.histories[key].league.name if key in context.histories and key else "none"

    def channel(number: int) -> str:
        return f"#{rights.channel_names.get(number, number)}"

    role = settings.scorekeeper and rights.role_names.get(settings.scorekeeper, str(settings.scorekeeper))
    lines = [
        f"Default league: {league(settings.league)}",
        *(f"In {channel(int(number))}: {league(key)}" for number, key in settings.channel_leagues.items()),
        f"Prefix: {settings.prefix or 'none; slash commands and mentions only'}",
        f"Answers in: {', '.join(map(channel, settings.channels)) or 'every channel'}",
        f"Scorekeeper role: {role or 'none'}",
    ]
    return Reply("Settings", headline, lines, figures=settings._asdict())


def _change(context: Context, edit: Callable[[Settings], Settings]) -> Reply:
    with context.change() as db:
        settings = edit(preferences.settings(db, context.server))
        preferences.save_settings(db, context.server, settings)
    return _shown(context, settings, "Saved.")


def take_channels(context: Context, text: str) -> tuple[list[int], str]:
    """The channels of this server that the text names, and the rest of the text."""
    text, here = HERE.subn("", text)
    channels = [context.request.channels[0]] if here else []
    for written in re.findall(mention := r"<#\d{1,20}>|#\S+", text):
        channels.append(_identify(written, context.request.rights.channel_names, "channel that I can post in"))
    return list(dict.fromkeys(channels)), re.sub(mention, "", text).strip(" ,")


def _identify(written: str, known: Mapping[int, str], what: str) -> int:
    if not known:
        raise Refusal(
            "I can't see this server's channels or roles. Add me to the server first, then try `!settings` again."
        )
    bare = written.strip("<@&#>,").casefold()
    for number, name in known.items():
        if bare in (str(number), name.casefold().lstrip("@")):
            return number
    raise Refusal(f"This server has no {what} called {wording.quoted(written)}. `!settings` shows what is set.")


@command(
    "settings league",
    "The default league of the server, or of a channel",
    examples=["settings league nfl", "settings league nba here", "settings league none"],
    options=[LEAGUE._replace(required=True), Option("channel", "here, or a #channel; leave out for the whole server")],
    section="server",
    access="manager",
    aliases=["settings default"],
)
def league(context: Context) -> Reply:
    """It settles a question that fits more than one league. A channel's default beats the server's, and its threads
    inherit it."""
    channels, text = take_channels(context, re.sub(r"\bchannel$", "here", context.text.strip()))
    key = None if text.lower() in NONE else parse(text, context.names, (), league_first=True).league
    if key is None and text.lower() not in NONE:
        raise Refusal("Name MLB, NFL, NBA, one of this server's leagues, or none: `!settings league nfl`.")

    def edit(settings: Settings) -> Settings:
        leagues = {**settings.channel_leagues, **dict.fromkeys(map(str, channels), key)}
        chosen = {channel: league for channel, league in leagues.items() if league}
        return settings._replace(channel_leagues=chosen) if channels else settings._replace(league=key)

    return _change(context, edit)


@command(
    "settings prefix",
    "What commands start with, or none",
    examples=["settings prefix ?", "settings prefix none"],
    options=[Option("prefix", "Up to five characters, or none", required=True)],
    section="server",
    access="manager",
)
def prefix(context: Context) -> Reply:
    """Slash commands and mentions work whatever it is."""
    text = context.text.strip()
    if not re.fullmatch(rf"[^\s`/@#<\\][^\s`@<\\]{{0,{LONGEST_PREFIX - 1}}}", text):
        raise Refusal(
            f"A prefix has up to {LONGEST_PREFIX} characters, with no spaces, and doesn't start with / @ or #."
        )
    return _change(context, lambda settings: settings._replace(prefix=None if text.lower() in NONE else text))


@command(
    "settings channels",
    "The channels that the bot answers in",
    examples=["settings channels here", "settings channels all"],
    options=[Option("channels", "#channels, here, or all", required=True)],
    section="server",
    access="manager",
)
def channels(context: Context) -> Reply:
    """Elsewhere it ignores prefix commands, and only the asker sees a slash command's reply. `!settings` itself works
    everywhere, so that nobody is locked out."""
    chosen, rest = take_channels(context, context.text)
    if rest.lower() not in (("", "and") if chosen else ("all", "everywhere", *NONE)):
        raise Refusal("Name them as #channels, or say here or all: `!settings channels here`.")
    return _change(context, lambda settings: settings._replace(channels=chosen))


@command(
    "settings scorekeeper",
    "The role that may change leagues",
    examples=["settings scorekeeper none"],
    options=[Option("role", "A role's name or @mention, or none", required=True)],
    section="server",
    access="manager",
    aliases=["settings role"],
)
def scorekeeper(context: Context) -> Reply:
    """Give a role's name or @mention. People with Manage Server always may."""
    text = context.text.strip()
    role = None if text.lower() in NONE else _identify(text, context.request.rights.role_names, "role")
    return _change(context, lambda settings: settings._replace(scorekeeper=role))


@command(
    "settings erase",
    "Delete all that is stored for this server",
    examples=["settings erase"],
    section="server",
    access="manager",
)
def erase(context: Context) -> Reply:
    """Leagues, settings and digests. It asks first, and can't be undone."""
    if context.text.strip().lower() != "confirm":
        buttons = [Button("Erase it all", "settings erase confirm"), Button("Keep it", "settings show")]
        raise Question("Erase this server's leagues, settings and digests? That can't be undone.", buttons)
    context.heavy()
    context.store.servers.erase(context.server)
    return Reply("Settings", "Everything stored for this server is erased.")
