"""A Reply as a Discord message: inside every limit, and with all of its text kept as text."""

import re
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.reply import Button, Reply, clip
from bot.worker import CHART

CONTENT, DESCRIPTION, TITLE, ALT_TEXT = 2000, 4096, 256, 1024
LABEL, CUSTOM_ID, ROW, ROWS = 80, 100, 5, 5
ACTION_ROW, BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
GREY = discord.ButtonStyle.secondary.value
ANSWER, REFUSAL = 0x56B4E9, 0xF0A830

# Code spans pass whole. Markdown is escaped, and a zero-width space breaks what would be a mention or a link.
MARKUP = re.compile(r"(`[^`\n]+`)|([\\*_~|`<\[]|^[#>-]|^\d+\.(?= ))|(@|:(?=//)|\.(?=\w+/))", re.MULTILINE)


class Surface(NamedTuple):
    """What a message may use where it is going."""

    asker: int
    prefix: str = "!"
    embeds: bool = True
    files: bool = True
    replies: bool = True


def _neutral(found: re.Match[str]) -> str:
    code, markdown, link = found.groups()
    return code or (f"{markdown[:-1]}\\{markdown[-1]}" if markdown else f"{link}\u200b")


def escape(text: str) -> str:
    return MARKUP.sub(_neutral, text)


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


class Buttons(discord.ui.View):
    """Drawn and then forgotten, since clicks are read from their ids. That spares building an Item for each."""

    def __init__(self, reply: Reply, asker: int) -> None:
        super().__init__(timeout=None)
        self.stop()
        labels = {custom_id(asker, button): clip(button.label, LABEL) for button in reply.buttons}
        self.buttons = [
            {"type": BUTTON, "style": GREY, "label": label, "custom_id": key}
            for key, label in labels.items()
            if len(key) <= CUSTOM_ID
        ][: ROW * ROWS]

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": ACTION_ROW, "components": self.buttons[at : at + ROW]} for at in range(0, len(self.buttons), ROW)
        ]


def render(reply: Reply, surface: Surface) -> dict[str, Any]:
    """The arguments of any of discord.py's ways to send."""
    alt = {CHART: clip(reply.chart.alt, ALT_TEXT)} if reply.chart else {}
    attached = reply.files.items() if surface.files else ()
    files = [discord.File(BytesIO(content), name, description=alt.get(name)) for name, content in attached]
    title, content, embeds = clip(escape(reply.title), TITLE), None, []
    if surface.embeds:
        text = _text(reply, surface, DESCRIPTION)
        embeds.append(discord.Embed(title=title or None, description=text, colour=ANSWER if reply.ok else REFUSAL))
        if alt and files:
            embeds[0].set_image(url=f"attachment://{CHART}")
    else:
        heading = f"**{title}**\n" if title else ""
        content = heading + _text(reply, surface, CONTENT - len(heading))
    return {"content": content, "embeds": embeds, "view": Buttons(reply, surface.asker), "files": files}


def as_edit(message: dict[str, Any]) -> dict[str, Any]:
    """An edit names its files differently, and they replace the old ones."""
    return {"attachments" if key == "files" else key: value for key, value in message.items()}
