"""Asking about a file that can't be read as it stands. The answer needs no second attachment."""

from collections.abc import Sequence

from bot.commands.league.import_request import ImportRequest
from bot.replies import wording
from bot.replies.reply import Button, Menu, Reply, clip
from data.spreadsheets.doubts import Preview, WhichColumns, WhichHint
from data.spreadsheets.roles import ALL_SIDES, Role

MOST_COLUMNS = 24  # a menu has 25 choices, and one may be "None"
MOST_MENUS = 5
NO_NEED_TO_ATTACH = "Nothing was imported yet. For half an hour, there is no need to attach the file again."

_NAMES = {*(role for sides in ALL_SIDES for role in (sides.first, sides.second)), Role.SEASON}
_OPTIONAL = (Role.OPPONENT, Role.TIES, Role.OVERTIME_LOSSES, Role.GAMES_PLAYED, Role.WEEK)


def ask_for_hint(request: ImportRequest, doubt: WhichHint) -> Reply:
    buttons = [Button(hint, request.answer(hint)) for hint in doubt.hints]
    notes = [f"Choose below, or send one such as `!league import {request.line} {doubt.hints[0]}`.", NO_NEED_TO_ATTACH]
    return Reply(request.name, str(doubt), notes=notes, buttons=buttons, ok=False)


def ask_for_columns(request: ImportRequest, doubt: WhichColumns) -> Reply:
    needed = doubt.needed[:MOST_MENUS]
    shown = _likeliest(doubt.columns, needed[0])
    lines = [_described(column) for column in shown]
    if len(doubt.columns) > len(shown):
        lines.append(f"And {wording.count(len(doubt.columns) - len(shown), 'other column')}, counted from the left.")
    blanks = " ".join(f"{role}=N" for role in needed)
    return Reply(
        request.name,
        f"{doubt} Which column has the {wording.joined([role.label for role in needed])}?",
        lines,
        notes=[
            f"Choose below, or send `!league import {request.line} {blanks}` with a column's number for each N. "
            "`!help league import` has the other roles.",
            NO_NEED_TO_ATTACH,
        ],
        menus=[_menu(request, role, doubt.columns) for role in needed],
        figures={"columns": [column._asdict() for column in doubt.columns], "needed": list(map(str, doubt.needed))},
        ok=False,
    )


def _menu(request: ImportRequest, role: Role, columns: Sequence[Preview]) -> Menu:
    command = request.answer(role)
    choices = [Button(_described(column), f"{command}={column.position}") for column in _likeliest(columns, role)]
    if role in _OPTIONAL:
        choices.append(Button("None", f"{command}=none"))
    return Menu(role.label.capitalize(), choices)


def _likeliest(columns: Sequence[Preview], role: Role) -> list[Preview]:
    """Where there is no room for all, a team is sought among the words and anything else among the numbers."""

    def is_unlikely(column: Preview) -> bool:
        return not column.samples or column.samples[0][0].isdigit() == (role in _NAMES)

    return sorted(sorted(columns, key=is_unlikely)[:MOST_COLUMNS])


def _described(column: Preview) -> str:
    heading = f" ({clip(column.heading, 24)})" if column.heading else ""
    samples = ", ".join(clip(sample, 14) for sample in column.samples) or "empty"
    return f"Column {column.position}{heading}: {samples}".replace("`", "'")
