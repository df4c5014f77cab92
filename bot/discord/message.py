"""A Reply as a Discord message: inside every limit, and with all of its text kept as text."""

import re
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.engine.worker import CHART
from bot.replies.reply import Button, Reply, clip

Json = dict[str, Any]

CONTENT, DESCRIPTION, TITLE, ALT_TEXT = 2000, 4096, 256, 1024
LABEL, CUSTOM_ID, ROW, ROWS = 80, 100, 5, 5
ACTION_ROW, BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
GREY = discord.ButtonStyle.secondary.value
ANSWER, REFUSAL = 0x56B4E9, 0xF0A830

BREAK = "\u200b"  # a zero-width space, which spoils a mention or a link
MARKUP = re.compile(r"[`\\*_~|<\[@](?:(?<=`)[^`\n]+`)?")  # one character, or a whole code span
LINE_START = re.compile(r"\n(\d+(?=\. )|(?=[#>-]))")  # headings, quotes and lists
LINK = re.compile(r":(?=//)|\.(?=\w+/)")


class Surface(NamedTuple):
    """What a message may use where it is going."""

    asker: int
    prefix: str = "!"
    embeds: bool = True
    files: bool = True
    replies: bool = True


def _neutral(found: re.Match[str]) -> str:
    mark = found[0]
    return mark if len(mark) > 1 else mark + BREAK if mark == "@" else "\\" + mark


def escape(text: str) -> str:
    text = LINE_START.sub(lambda start: start[0] + "\\", "\n" + MARKUP.sub(_neutral, text))[1:]
    return LINK.sub(lambda mark: mark[0] + BREAK, text) if "/" in text else text


def _text(reply: Reply, surface: Surface, limit: int) -> str:
    """The table is kept whole, and the words around it give way."""
    notes = list(reply.notes)
    if reply.files and not surface.files:
        notes.append("I need the Attach Files permission here to send the chart or file.")
    table = "\n".join(reply.table.lines()).replace("`", "'") if reply.table else ""
    table = f"\n```\n{table}\n```\n" if table else "\n\n"
    above, below = (escape("\n".join(lines)) for lines in ([reply.headline, *reply.lines], notes))
    if surface.prefix != "!":
        above, below = (text.replace("`!", f"`{surface.prefix}") for text in (above, below))
    room = limit - len(table)
    below = clip(below, max(room - len(above), room // 3))
    return f"{clip(above, room - len(below))}{table}{below}".rstrip()


def custom_id(asker: int, button: Button) -> str:
    """Whose button it is, and its command line: all that a click needs, even after a restart."""
    return f"{asker:x} {button.command.strip()}"


def parse_custom_id(text: str) -> tuple[int, str]:
    found = re.fullmatch(r"([0-9a-f]+) (.+)", text, re.DOTALL)
    return (int(found[1], 16), found[2]) if found else (0, "")


def _components(reply: Reply, asker: int) -> list[Json]:
    labels = {custom_id(asker, button): clip(button.label, LABEL) for button in reply.buttons}
    buttons = [
        {"type": BUTTON, "style": GREY, "label": label, "custom_id": key}
        for key, label in labels.items()
        if len(key) <= CUSTOM_ID
    ][: ROW * ROWS]
    return [{"type": ACTION_ROW, "components": buttons[at : at + ROW]} for at in range(0, len(buttons), ROW)]


def payload(reply: Reply, surface: Surface) -> Json:
    """The message as Discord takes it, but for any files."""
    title, components = clip(escape(reply.title), TITLE), _components(reply, surface.asker)
    message: Json = {"components": components, "allowed_mentions": {"parse": []}}
    if not surface.embeds:
        heading = f"**{title}**\n" if title else ""
        return message | {"content": heading + _text(reply, surface, CONTENT - len(heading))}
    embed: Json = {"description": _text(reply, surface, DESCRIPTION), "color": ANSWER if reply.ok else REFUSAL}
    if title:
        embed["title"] = title
    if reply.chart and surface.files:
        embed["image"] = {"url": f"attachment://{CHART}"}
    return message | {"embeds": [embed]}


class Drawn(discord.ui.View):
    """Buttons that are sent and forgotten, since a click is read from its id."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self.stop()
        self.components = components

    def to_components(self) -> list[Json]:
        return self.components


def render(reply: Reply, surface: Surface) -> Json:
    """The same with its files, as the arguments of any of discord.py's ways to send."""
    message, alt = payload(reply, surface), {CHART: clip(reply.chart.alt, ALT_TEXT)} if reply.chart else {}
    attached = reply.files.items() if surface.files else ()
    return {
        "content": message.get("content"),
        "embeds": [discord.Embed.from_dict(embed) for embed in message.get("embeds", ())],
        "view": Drawn(message["components"]),
        "files": [discord.File(BytesIO(content), name, description=alt.get(name)) for name, content in attached],
    }


def as_edit(message: Json) -> Json:
    """An edit names its files differently, and they replace the old ones."""
    return {"attachments" if key == "files" else key: value for key, value in message.items()}
