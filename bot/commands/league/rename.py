"""Renaming a team or a league, and merging two teams."""

import re
from collections.abc import Iterator

from bot.commands.league.changing import changing, confirmation
from bot.commands.league.choosing import all_leagues, free_name, named_first
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.parsing.team_names import check_name
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.server_league.limits import MAX_NAME
from data.names import phrase
from data.servers import leagues, teams
from data.servers.rows import ServerLeague, TeamRow
from data.spreadsheets.cells import tidy

TO = re.compile(" (?:to|as|->|→) ", re.IGNORECASE)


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
    for old, new in _splits(context.text):
        league, team_name = named_first(context, old)
        if league and not team_name:
            return _rename_league(context, league, free_name(context, new, renaming=league))
        found = _teams_called(context, [league], team_name) if league else []
        found = found or _teams_called(context, all_leagues(context), old)  # Sunday Funday, in a league called Sunday
        if len(found) > 1:
            buttons = (Button(each.name, f"league rename {each.key} {team.name} to {new}") for each, team in found)
            raise Question(f"More than one league has a team called {old}. Put the league's name first.", buttons)
        if found:
            return _rename_team(context, *found[0], new)
    raise Refusal("Name one of this server's teams or leagues, then its new name: `!league rename Jets to Rockets`.")


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text into an old name and a new one, since a name may hold a "to" of its own."""
    text = tidy(text)[: 4 * MAX_NAME]
    for mark in list(TO.finditer(text))[:4]:
        yield text[: mark.start()], text[mark.end() :].strip('"“”')


def _in_league(context: Context, league: ServerLeague) -> list[TeamRow]:
    """A log's own team is in it even without a game."""
    return [team for team in leagues.teams(context.db, league) if team.active or team.id == league.captain]


def _teams_called(context: Context, searched: list[ServerLeague], name: str) -> list[tuple[ServerLeague, TeamRow]]:
    return [(league, team) for league in searched if (team := _team_called(context, league, name))]


def _team_called(context: Context, league: ServerLeague, name: str) -> TeamRow | None:
    """The team of just that name, or else one that differs only in punctuation or accents."""
    candidates = _in_league(context, league)
    exact = (team for team in candidates if team.name.casefold() == name.casefold())
    as_asked = phrase(name)
    return next(exact, None) or next((team for team in candidates if phrase(team.name) == as_asked), None)


def _namesake(context: Context, league: ServerLeague, team: TeamRow, name: str) -> TeamRow | None:
    others = (other for other in _in_league(context, league) if other.id != team.id)
    return next((other for other in others if other.name.casefold() == name.casefold()), None)


def _rename_league(context: Context, league: ServerLeague, name: str) -> Reply:
    """One team's log goes by that team's name, so the team is renamed with it."""
    captain = next((team for team in leagues.teams(context.db, league) if team.id == league.captain), None)
    if captain and captain.name == league.name and _namesake(context, league, captain, name):
        raise Refusal(f"{name} is one of the opponents in {league.name}. Choose another name.")
    summary = f"{league.name} is now {name}."
    with changing(context, league, summary) as change:
        change.edit_league(name=name)
        if captain and captain.name == league.name:
            teams.rename(change, captain, name)
    return confirmation(context, league, summary)


def _rename_team(context: Context, league: ServerLeague, team: TeamRow, name: str) -> Reply:
    check_name(name)
    other = _namesake(context, league, team, name)
    if other and (label := teams.season_as_rivals(context.db, team, other)):
        raise Refusal(f"{team.name} and {other.name} were rivals in {label}, so they can't be one team.")
    summary = f"Merged {team.name} into {other.name}." if other else f"Renamed {team.name} to {name}."
    with changing(context, league, summary) as change:
        if other:
            teams.merge(change, team, into=other)
        else:
            teams.rename(change, team, name)
    return confirmation(context, league, summary)
