"""A server's league to and from a file."""

import gzip
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.commands.league.choosing import WHICH, called, kind_note, league_night, new_name, only_target, tour
from bot.commands.league.doubts import resembles
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies import wording
from bot.replies.reply import Reply, clip
from core.errors import Refusal
from core.server_league.results import Results
from data.servers import leagues
from data.spreadsheets import HINTS, MAX_BYTES


@command(
    "league import",
    "Load games or standings from a CSV, TSV or xlsx file",
    examples=["league import Sunday Soccer"],
    options=[
        Option("name", "A new league's name, or one to replace", "own leagues", required=True),
        Option("file", "Games or standings, as CSV, TSV or xlsx", required=True, file=True),
        Option("hints", "Only if asked for: dayfirst, monthfirst, fantasy, regular..."),
    ],
    section="league",
    access="scorekeeper",
)
def import_(context: Context) -> Reply:
    """Attach the file, or paste a table under the command. Columns are found by their headings and contents. An
    import under an existing name replaces that league, and `!league undo` brings it back."""
    first_line, _, pasted = context.text.replace("```", "\n```", 1).partition("\n")
    content = context.request.file if context.request.file is not None else pasted.strip("\n").encode()
    if context.request.file is None and not pasted.strip():
        raise Refusal("Attach a file, or paste a table under the command. `!league template` shows one that works.")
    context.heavy()
    from data.spreadsheets.read import read

    name, hints = _name_and_hints(context, first_line)
    name = entry.name if (entry := called(context, name)) else new_name(context, name)
    reading = read(content, today=league_night(context), hints=hints, captain=name)
    results, replaced = reading.results, []
    with context.change() as db:
        if entry := called(context, name):  # looked up again, now that the write lock is held
            old = leagues.load(db, entry)
            results = _set_like(old, results, hints)
            replaced = [f"It replaces {wording.count(old.games_played, 'game')}. `!league undo` brings those back."]
            leagues.save(db, entry, results, "Imported a file.")
        else:
            results = replace(
                results, fantasy=results.fantasy or ("fantasy" in name.lower() and "regular" not in hints)
            )
            entry = leagues.create(db, context.server, name, results, "Imported a file.")

    labels = [season.label for season in results.seasons]
    counts = {"season": len(labels), "team": len(results.teams), "game": results.games_played}
    what = "standings" if results.seasons[-1].standings else "games"
    lines = [
        "Columns: " + "; ".join(f"{role} from {clip(column, 40)}" for role, column in reading.columns.items()) + ".",
        f"Seasons: {wording.joined(labels) if len(labels) < 5 else f'{labels[0]} to {labels[-1]}'}.",
        *(_skipped(reason, rows) for reason, rows in reading.skipped.items()),
        *reading.notes,
        *_lookalikes(results),
    ]
    return Reply(
        name,
        f"Read as {what}: {wording.joined(wording.count(number, noun) for noun, number in counts.items())}.",
        lines,
        notes=[kind_note(results), *replaced],
        buttons=tour(entry, results),
        figures={f"{noun}s": number for noun, number in counts.items()}
        | {"columns": reading.columns, "skipped": reading.skipped, "fantasy": results.fantasy},
    )


def _set_like(old: Results, new: Results, hints: Sequence[str]) -> Results:
    """What the league's keepers have set outlasts a fresh file of its results."""
    lengths = {season.label: season.length for season in old.seasons}
    return replace(
        new,
        seasons=tuple(replace(season, length=season.length or lengths.get(season.label)) for season in new.seasons),
        unit=new.unit if new.unit in hints else old.unit,
        fantasy=new.fantasy or (old.fantasy and "regular" not in hints),
    )


def _lookalikes(results: Results) -> list[str]:
    """A name in a single game that is all but another's is likely a typo."""
    games = results.seasons[-1].games
    counts = dict(zip(games.teams, np.bincount(games.team.ravel()).tolist(), strict=True))
    rare, usual = [team for team in counts if counts[team] == 1][:20], [team for team in counts if counts[team] > 1]
    pairs = [(typo, team) for typo in rare for team in usual if resembles(typo, team) and not games.between(typo, team)]
    return [f"{typo} and {team} are taken as two teams. `!league rename` merges them." for typo, team in pairs[:3]]


def _skipped(reason: str, rows: Sequence[int]) -> str:
    lines = ", ".join(map(str, rows[:5])) + ("…" if len(rows) > 5 else "")
    return f"Skipped {wording.count(len(rows), 'row')} ({reason}): line {lines}"


def _name_and_hints(context: Context, line: str) -> tuple[str, list[str]]:
    """Hints follow the name. A capital letter, or a league that has it already, keeps Office Fantasy whole."""
    words, hints = line.split(), list[str]()
    while len(words) > 1 and (words[-1] in HINTS or (words[-1].lower() in HINTS and len(words[-1]) > 7)):
        if called(context, " ".join(words)):
            break
        hints.append(words.pop().lower())
    return " ".join(words), hints


@command(
    "league export", "The whole league as a CSV file", examples=["league export"], options=[WHICH], section="league"
)
def export(context: Context) -> Reply:
    """It imports again unchanged, here or on another server. One over 5 MB comes compressed."""
    entry = only_target(context)
    context.heavy()
    from data.spreadsheets.write import export

    results = leagues.load(context.store.servers.db, entry)
    content, extension = export(results), "csv"
    if len(content) > MAX_BYTES:
        content, extension = gzip.compress(content, compresslevel=3, mtime=0), "csv.gz"
    files = {wording.file_name(entry.name, extension): content}
    return Reply(
        entry.name, f"{wording.count(results.games_played, 'game')}, as a file that imports again.", files=files
    )


@command("league template", "A file to fill in and import", examples=["league template"], section="league")
def template(context: Context) -> Reply:
    """Most files that people already keep import as they are, so try yours first."""
    from data.spreadsheets.write import template

    headline = "Put your games in place of these, then attach the file to `!league import NAME`."
    return Reply("League template", headline, files={"league-template.csv": template()})
