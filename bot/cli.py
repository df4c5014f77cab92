"""The `xwin` command. Each subcommand imports only what it needs, so that `xwin ask` starts fast."""

import gc
import logging
import sqlite3
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

import click

from bot.config import Config
from bot.engine.priority import Priority, give_way
from core.errors import Refusal

OUT = click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Save charts and files here.")


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (Refusal, OSError) as error:
            raise click.ClickException(str(error)) from None
        except sqlite3.Error as error:
            from data.servers.faults import explain

            raise click.ClickException(explain(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="xwin")
@click.pass_context
def main(ctx: click.Context) -> None:
    """How many games should a team have won? Try: xwin ask '!xwin NYY 2013'"""
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    ctx.obj = Config.load()


@main.command()
@click.option("--or-chat", is_flag=True, help="Without a DISCORD_TOKEN, chat in the terminal.")
@click.pass_context
def run(ctx: click.Context, or_chat: bool) -> None:
    """Run the Discord bot."""
    if not ctx.obj.token and or_chat:
        ctx.invoke(chat)
    elif not ctx.obj.token:
        raise Refusal("DISCORD_TOKEN is not set. Put the bot's token in .env, or try it without Discord: xwin chat")
    else:
        import bot.without_pandas  # noqa: F401
        from bot.discord.process import serve

        serve(ctx.obj)


@main.command()
@OUT
@click.pass_obj
def chat(config: Config, out: Path | None) -> None:
    """Type the bot's commands at a prompt."""
    from bot import terminal
    from data.store import Store

    terminal.chat(Store(config.home), out or config.home / "saved")


@main.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("question", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one object, with the figures unrounded.")
@click.option("--file", type=click.File("rb"), help="Attach a file.")
@OUT
@click.pass_obj
def ask(config: Config, question: tuple[str, ...], as_json: bool, file: BinaryIO | None, out: Path | None) -> None:
    """Print one answer: xwin ask '!xwin NYY 2013'

    Exits with 0 for an answer, and 1 for a refusal or a question back.
    """
    gc.disable()  # in a process this short, looking for garbage is a fifth of the work
    import bot.without_pandas  # noqa: F401
    from bot import terminal
    from data.spreadsheets import MAX_BYTES
    from data.store import Store

    if stray := [word for word in question if word.startswith("--")]:
        raise click.NoSuchOption(stray[0])
    reply = terminal.ask(Store(config.home), " ".join(question), file.read(MAX_BYTES + 1) if file else None)
    saved = terminal.save(reply, out)
    click.echo(terminal.as_json(reply, saved) if as_json else terminal.as_text(reply, saved))
    gc.freeze()  # so that the exit does not look for it either
    gc.enable()
    sys.exit(0 if reply.ok else 1)


@main.command()
@click.option("--from", "mirror", metavar="DIR_OR_URL", help="Read a mirror in place of the sources.")
@click.option("--due", is_flag=True, help="Fetch only what is due, and print only news, as the running bot does.")
@click.pass_obj
def sync(config: Config, mirror: str | None, due: bool) -> None:
    """Update game results and schedules."""
    if due:
        give_way(Priority.BEHIND_EVERY_QUESTION)
    from data.public.store import PublicStore
    from data.sync.run import sync

    with click.progressbar(length=100, label="Syncing", file=sys.stderr, hidden=due) as bar:
        report = sync(
            PublicStore(config.home),
            now=datetime.now(UTC),
            mirror=config.mirror if mirror is None else mirror,
            skip=config.skip_sources,
            patient=due,
            progress=lambda done, total: bar.update(100 * done // max(total, 1) - bar.pos),
        )
    for line in report.news() if due else report.lines():
        click.echo(line)
    if due:
        for line in report.warnings():
            click.echo(line, err=True)
    sys.exit(1 if report.failed else 0)


@main.command()
@click.argument("target", type=click.Path(path_type=Path), default=".")
@click.pass_obj
def backup(config: Config, target: Path) -> None:
    """Copy servers' leagues and settings to a file or folder, even while the bot runs."""
    from data.servers.store import ServerStore

    store = ServerStore(config.home)
    if not store.path.exists():
        raise Refusal(f"There is nothing to back up: {store.path} does not exist. Is XWIN_HOME right?")
    if target.is_dir() or not target.suffix:
        target /= f"servers-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if target.exists():
        raise Refusal(f"{target} exists already. Name a new file, or a folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    store.backup(target)
    click.echo(f"Saved {target}")
