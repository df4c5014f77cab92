import re

from bot.commands.league.choosing import entries, named, new_name, revise
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.server_league.limits import MAX_NAME
from core.server_league.results import Results
from data.names import phrase
from data.servers import leagues, preferences
from data.store import club


@command(
    "league rename",
    "Rename a team or a league",
    examples=["league rename Jets to Rockets"],
    options=[
        Option("old", "A team or a league", required=True),
        Option("new", "Its new name", template="to {}", required=True),
    ],
    section="league",
    access="scorekeeper",
)
def rename(context: Context) -> Reply:
    """Giving a team the name of another merges the two, which mends a misspelling."""
    context.heavy()
    text = " ".join(context.text.split())[: 4 * MAX_NAME]
    for mark in re.finditer(" (?:to|as|->|→) ", text, re.IGNORECASE):
        old, new = text[: mark.start()], text[mark.end() :].strip('"“”')
        league, team = named(context, old)
        if team:
            for entry in [league] if league else entries(context):
                for name in leagues.load(context.store.servers.db, entry).teams:
                    if phrase(name) == phrase(team):
                        return _rename_team(context, entry, name, new, sure=bool(league))
        elif league:
            with context.change() as db:
                leagues.rename(db, league, new := new_name(context, new, renaming=league))
            if (
                leagues.load(context.store.servers.db, league).captain == league.name
            ):  # a captain's log goes by its team
                _rename_team(context, league, league.name, new, sure=True)
            return Reply(new, f"{league.name} is now {new}.")
    raise Refusal("Name one of this server's teams or leagues, then its new name: `!league rename Jets to Rockets`.")


def _rename_team(context: Context, entry: leagues.ServerLeague, old: str, new: str, *, sure: bool) -> Reply:
    having = (
        [] if sure else [each for each in entries(context) if old in leagues.load(context.store.servers.db, each).teams]
    )
    if len(having) > 1:
        buttons = (Button(each.name, f"league rename {each.key} {old} to {new}") for each in having)
        raise Question(f"More than one league has a team called {old}. Put the league's name first.", buttons)
    if not phrase(new) or len(new) > MAX_NAME:
        raise Refusal(f"A team's name has from 1 to {MAX_NAME} characters.")

    def edit(results: Results) -> tuple[Results, str]:
        other = next((team for team in results.teams if team != old and team.casefold() == new.casefold()), None)
        for each in results.seasons if other else ():
            if each.games.between(old, other or "") or {old, other} <= each.standings.keys():
                raise Refusal(f"{old} and {other} were rivals in {each.label}, so they can't be one team.")
        return results.renamed(
            old, other or new
        ), f"Merged {old} into {other}." if other else f"Renamed {old} to {new}."

    reply = revise(context, entry, edit)
    with context.change() as db:
        preferences.move_favorites(db, entry.key, club(old).franchise, club(new).franchise)
    return reply
