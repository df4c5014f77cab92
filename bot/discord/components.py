"""A reply's buttons and menus. Each carries its command line, so a click needs nothing stored, even after a restart."""

import re
from typing import NamedTuple

import discord

from bot.discord.private import Json
from bot.replies.reply import Button, Menu, Reply, clip

LONGEST_LABEL, LONGEST_ID = 80, 100
BUTTONS_IN_A_ROW, MOST_ROWS, MOST_CHOICES = 5, 5, 25

ROW, BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
SELECT, GREY = discord.ComponentType.select.value, discord.ButtonStyle.secondary.value


class Click(NamedTuple):
    asker: int  # of the question that the message answers
    line: str


def custom_id(asker: int, button: Button) -> str:
    return f"{asker:x} {button.command.strip()}"


def read_click(data: Json) -> Click:
    found = re.fullmatch(r"(?P<asker>[0-9a-f]+) (?P<line>.+)", data["custom_id"], re.DOTALL)
    if not found:
        return Click(0, "")
    chosen = data.get("values") or [found["line"]]
    return Click(int(found["asker"], 16), chosen[0])


def rows(reply: Reply, asker: int) -> list[Json]:
    """Whatever has a command line too long for Discord is left out."""
    menus = [_menu(menu, f"{asker:x} menu {number}") for number, menu in enumerate(reply.menus)]
    labels = {custom_id(asker, button): clip(button.label, LONGEST_LABEL) for button in reply.buttons}
    buttons = [
        {"type": BUTTON, "style": GREY, "label": label, "custom_id": key}
        for key, label in labels.items()
        if len(key) <= LONGEST_ID
    ]
    groups = [[menu] for menu in menus if menu["options"]]
    groups += [buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    return [{"type": ROW, "components": group} for group in groups[:MOST_ROWS]]


def _menu(menu: Menu, key: str) -> Json:
    labels = {choice.command.strip(): clip(choice.label, LONGEST_LABEL) for choice in menu.choices}
    options = [{"label": label, "value": line} for line, label in labels.items() if len(line) <= LONGEST_ID]
    prompt = clip(menu.prompt, LONGEST_LABEL)
    return {"type": SELECT, "custom_id": key, "placeholder": prompt, "options": options[:MOST_CHOICES]}
