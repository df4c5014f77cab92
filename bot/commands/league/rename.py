import re

from bot.commands.league.choosing import entries, named, new_name, revise
from bot.engine.command import Option, command
from bot.engine.context import Ask
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.server_league import history as own
from core.server_league.results import MAX_NAME, Ledger
from data.names import phrase
from data.servers import leagues as ledgers
from data.servers import preferences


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
def rename(ask: Ask) -> Reply:
    """Giving a team the name of another merges the two, which mends a misspelling."""
    ask.heavy()
    text = " ".join(ask.text.split())[: 4 * MAX_NAME]
    for mark in re.finditer(" (?:to|as|->|→) ", text, re.IGNORECASE):
        old, new = text[: mark.start()], text[mark.end() :].strip('"“”')
        league, team = named(ask, old)
        if team:
            for entry in [league] if league else entries(ask):
                for name in ledgers.load(ask.store.servers.db, entry).teams:
                    if phrase(name) == phrase(team):
                        return _rename_team(ask, entry, name, new, sure=bool(league))
        elif league:
            with ask.change() as db:
                ledgers.rename(db, league, new := new_name(ask, new, renaming=league))
            if ledgers.load(ask.store.servers.db, league).captain == league.name:  # a captain's log goes by its team
                _rename_team(ask, league, league.name, new, sure=True)
            return Reply(new, f"{league.name} is now {new}.")
    raise Refusal("Name one of this server's teams or leagues, then its new name: `!league rename Jets to Rockets`.")


def _rename_team(ask: Ask, entry: ledgers.Entry, old: str, new: str, *, sure: bool) -> Reply:
    having = [] if sure else [each for each in entries(ask) if old in ledgers.load(ask.store.servers.db, each).teams]
    if len(having) > 1:
        buttons = (Button(each.name, f"league rename {each.key} {old} to {new}") for each in having)
        raise Question(f"More than one league has a team called {old}. Put the league's name first.", buttons)
    if not phrase(new) or len(new) > MAX_NAME:
        raise Refusal(f"A team's name has from 1 to {MAX_NAME} characters.")

    def edit(ledger: Ledger) -> tuple[Ledger, str]:
        other = next((team for team in ledger.teams if team != old and team.casefold() == new.casefold()), None)
        for each in ledger.seasons if other else ():
            if each.games.between(old, other or "") or {old, other} <= each.standings.keys():
                raise Refusal(f"{old} and {other} were rivals in {each.label}, so they can't be one team.")
        return ledger.renamed(old, other or new), f"Merged {old} into {other}." if other else f"Renamed {old} to {new}."

    reply = revise(ask, entry, edit)
    with ask.change() as db:
        preferences.move_favorites(db, entry.key, own.club(old).franchise, own.club(new).franchise)
    return reply
