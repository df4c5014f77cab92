"""Starting, listing, undoing and deleting a server's own leagues."""

import re
from dataclasses import replace

from bot.commands.league.choosing import WHICH, entries, kind_note, league_night, new_name, only_target, revise, target
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.server_league.results import Results, SeasonResults
from data.servers import leagues

KINDS = ("fantasy", "regular", "runs", "goals", "points")


@command(
    "league new",
    "Start a league, to enter scores by hand",
    examples=["league new Tuesday Softball"],
    options=[Option("name", "What to call it", required=True)],
    section="league",
    access="scorekeeper",
    aliases=["league create"],
)
def new(context: Context) -> Reply:
    """Teams join it as they first appear in a score. A league with "fantasy" in its name is taken for one."""
    with context.change() as db:
        name = new_name(context, context.text)
        units = {"runs": "softball|baseball|kickball", "goals": "soccer|hockey|futsal|a.side"}
        unit = next((unit for unit, sports in units.items() if re.search(sports, name.lower())), "points")
        results = Results((SeasonResults(str(league_night(context).year)),), unit, fantasy="fantasy" in name.lower())
        leagues.create(db, context.server, name, results, "Started.")
    lines = ["Enter a score: `!league score Sharks 12 Jets 7`", "For projections, give its length: `!league length 14`"]
    return Reply(name, f"{name} is ready.", lines, notes=[kind_note(results)])


@command("league list", "This server's leagues", examples=["league list"], section="league", aliases=["leagues"])
def list_(context: Context) -> Reply:
    """Each with its seasons, teams and games."""
    if not entries(context):
        return Reply("Leagues", "This server has no league yet.", ["`!league new NAME` or `!league import NAME`"])
    histories = [each.history for each in context.state.leagues]
    lines = []
    for each in histories:
        teams, games = wording.count(len(each.franchises), "team"), each.basis.games if each.basis else 0
        seasons = wording.span(list(each.seasons.values())) + (", fantasy" if each.league.fantasy else "")
        lines.append(f"{each.league.name}: {seasons}, {teams}, {wording.count(games, 'game')}")
    buttons = [Button(each.league.name, f"standings {each.league.key}") for each in histories if each.played]
    return Reply("Leagues", f"This server has {wording.count(len(lines), 'league')}.", lines, buttons=buttons)


@command(
    "league kind",
    "Make it fantasy or regular, or name what is scored",
    examples=["league kind regular", "league kind runs"],
    options=[WHICH, Option("kind", wording.joined(KINDS, "or"), required=True)],
    section="league",
    access="scorekeeper",
)
def kind(context: Context) -> Reply:
    """In a fantasy league, luck is wins minus all-play wins: those a team would have had meeting everyone each week."""
    alone = context.text.strip().lower() in KINDS  # and so not the name of a league called Fantasy
    entry, rest = target(context, "" if alone else context.text)
    word = (context.text if alone else rest).strip().lower()
    if word not in KINDS:
        raise Refusal(f"Say {wording.joined(KINDS, 'or')}: `!league kind fantasy`.")
    if word in KINDS[:2]:
        return revise(
            context, entry, lambda results: (replace(results, fantasy=word == "fantasy"), f"Made it a {word} league.")
        )
    return revise(context, entry, lambda results: (replace(results, unit=word), f"It is now scored in {word}."))


@command(
    "league undo",
    "Take back the last change",
    examples=["league undo"],
    options=[WHICH],
    section="league",
    access="scorekeeper",
)
def undo(context: Context) -> Reply:
    """With no name, it is of the league changed last. Scores, edits, imports and new seasons can all be undone, up
    to 19 in a row; fewer in a very large league."""
    with context.change() as db:
        latest = max(entries(context), key=lambda entry: entry.version, default=None)
        entry = latest if latest and not context.text.strip() else only_target(context)
        headline, *lines = leagues.undo(db, entry).split("\n")
    return Reply(entry.name, f"Undone: {headline}", lines)


@command(
    "league delete",
    "Delete a league for good",
    examples=["league delete Tuesday Softball"],
    options=[WHICH._replace(required=True)],
    section="league",
    access="scorekeeper",
)
def delete(context: Context) -> Reply:
    """It asks first, and can't be undone. `!league export` keeps a copy."""
    entry, rest = target(context)
    if rest.lower() != "confirm" or context.text.strip().lower() == "confirm":
        only_target(context)
        raise Question(
            f"Delete {entry.name} and all its games? That can't be undone.",
            [Button("Delete it", f"league delete {entry.key} confirm"), Button("Keep it", "league list")],
        )
    with context.change() as db:
        leagues.delete(db, entry)
    context.store.servers.scrub()
    return Reply(entry.name, f"Deleted {entry.name}.")
