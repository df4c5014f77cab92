"""The terminal front end: a private server of its own, whose one member has every permission."""

from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain, count
from pathlib import Path

import click
import orjson

from bot.config import Config
from bot.engine.command import commands, find
from bot.engine.dispatch import answer, refusal
from bot.engine.errands import Errand
from bot.engine.request import Request, Rights
from bot.engine.state import ServerState
from bot.replies import wording
from bot.replies.reply import Button, Reply
from core.errors import Refusal
from data.store import Store

HERE = 1  # the terminal's server, channel and user; no Discord id is this small
TRY = ("xwin NYY 2013", "need 90 wins", "luck nfl 2022", "compare 96 bulls vs 2017 warriors", "help")


def ask(store: Store, line: str, file: bytes | None = None, now: datetime | None = None) -> Reply:
    line = line.strip().lstrip("!/").lstrip()
    if found := find(line):
        rights = Rights(manager=True, channel_names={HERE: "terminal"})
        request = Request(
            found.command.name,
            found.text,
            now or datetime.now(UTC),
            user=HERE,
            server=HERE,
            channels=(HERE,),
            rights=rights,
            file=file,
        )
        return answer_fully(store, request)
    word = wording.quoted(line.split()[0] if line else "")
    return refusal(f"I have no command called {word}. Try `!{commands()['xwin'].examples[0]}`, or `!help`.")


def answer_fully(store: Store, request: Request) -> Reply:
    """With its errand run, if it has one."""
    try:
        return answer(ServerState(store, request.server), request)
    except Errand as errand:
        import asyncio  # it is slow to import, beside a whole `xwin ask`

        from bot.engine.runner import Runner

        try:
            return answer_fully(store, asyncio.run(Runner(Config.load()).run(errand)))
        except Refusal as refused:
            return refusal(str(refused))


def save(reply: Reply, folder: Path | None) -> list[Path]:
    """Write the reply's chart and files into the folder, beside any of the same name."""
    if folder is None:
        return []
    files = dict(reply.files)
    if reply.chart:
        from bot.replies.charts import draw

        files[wording.file_name(reply.chart.title, "png")] = draw(reply.chart)
    paths = []
    for name, content in files.items():
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / name
        numbered = chain([path], (path.with_stem(f"{path.stem}-{n}") for n in count(2)))
        paths.append(next(each for each in numbered if not each.exists() or each.read_bytes() == content))
        paths[-1].write_bytes(content)
    return paths


def _choices(reply: Reply) -> list[Button]:
    """The terminal has no menus, so each of their choices is one more button."""
    in_menus = (
        choice._replace(label=f"{menu.prompt}: {choice.label}") for menu in reply.menus for choice in menu.choices
    )
    return [*reply.buttons, *in_menus]


def _timetable(reply: Reply) -> list[str]:
    return [f"{entry.text} · {_local(entry.time)}" if entry.time else entry.text for entry in reply.timetable]


def _local(timestamp: int) -> str:
    """With its weekday, since in this machine's zone a Monday night game may start on Tuesday."""
    return f"{datetime.fromtimestamp(timestamp, UTC).astimezone():%a %H:%M %Z}"


def as_json(reply: Reply, saved: list[Path]) -> str:
    document = {
        "ok": reply.ok,
        "stale": reply.stale,
        "title": reply.title,
        "headline": reply.headline,
        "lines": [*reply.lines, *_timetable(reply)],
        "table": reply.table.lines() if reply.table else [],
        "notes": reply.notes,
        "figures": reply.figures,
        "rows": list(reply.rows),
        "buttons": [button._asdict() for button in _choices(reply)],
        "files": list(map(str, saved)),
    }
    return orjson.dumps(document, option=orjson.OPT_INDENT_2 | orjson.OPT_SERIALIZE_NUMPY).decode()


def as_text(reply: Reply, saved: list[Path], *, numbered: bool = False) -> str:
    top = [click.style(reply.headline, bold=True) if reply.ok else reply.headline, *reply.lines]
    if reply.title:
        top.insert(0, click.style(reply.title, bold=True))
    notes = [*reply.notes, *(f"Saved {path}" for path in saved)]
    if (reply.chart or reply.files) and not saved:
        notes.append(f"Add --out DIR to save the {'chart' if reply.chart else 'file'}.")
    if numbered:
        buttons = ["  ".join(f"[{number}] {button.label}" for number, button in enumerate(_choices(reply), 1))]
    else:
        buttons = [f"[{button.label}] !{button.command.strip()}" for button in _choices(reply)]
    table = reply.table.lines() if reply.table else []
    blocks = top, _timetable(reply), table, notes, [click.style(b, dim=True) for b in buttons if b]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def chat(store: Store, folder: Path | None) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() its history and editing

    click.echo("xwin: are they good, or just lucky? Try:\n" + "".join(f"\n  !{line}" for line in TRY))
    click.echo("\nA number presses that button. Ctrl-D leaves.")
    reply = refusal("")
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("\n> ").strip()).lstrip("!").lower() not in ("exit", "quit"):
            if line:
                pressed = {str(number): button.command for number, button in enumerate(_choices(reply), 1)}
                line = pressed.get(line, line)
                reply = ask(store, line if line[0] in "!/" or find(line) else f"xwin {line}")
                click.echo(as_text(reply, save(reply, folder), numbered=True))
    click.echo()
