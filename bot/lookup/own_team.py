"""The team that a server makes its own or follows. Unlike a question's, it is the same in every season."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.choice import choose_team, handle_in
from bot.lookup.cues import Cues
from bot.lookup.leagues import clubs_of
from bot.lookup.matches import candidates
from bot.lookup.precedence import foremost, sole_server_team
from bot.lookup.question import understand
from bot.lookup.unused import check_topics
from bot.parsing.query import Query
from bot.parsing.scan import scan
from bot.replies import wording
from bot.replies.articles import the
from bot.replies.reply import Button, Question
from core.errors import Refusal
from data.names import handle
from data.servers import leagues

NONE = ("none", "off", "clear", "reset", "forget", "remove")  # typed in place of a choice, to undo it
OURS = frozenset({"me", "we"})


class OwnTeam(NamedTuple):
    league: str
    franchise: str
    others: list[Button]  # the same command for teams of other leagues that the words fit
    contested: bool = False  # one of those has as good a claim to the name

    @property
    def handle(self) -> str:
        return handle(self.league, self.franchise)


def names_a_team(context: Context, text: str) -> bool:
    scanned = scan(text, context.names)
    cues = Cues(scanned)
    return bool(cues.teams or cues.about(*OURS) or scanned.maybe)


def find_own_team(context: Context, text: str, again: Callable[[str], str]) -> OwnTeam:
    """`again` makes the same command line for another team's handle."""
    query = _read(context, text)
    uses = candidates(query.teams) if query.teams else {}
    fitting = foremost(context, query, uses)
    if team := sole_server_team(context, fitting):
        return OwnTeam(*team, others=[])
    match, others, _ = choose_team(context, query, again=lambda words: again(handle_in(words)), ahead=True)
    league = match.history.league
    if league.professional and not league.relegates and match.franchise not in match.history.latest.teams:
        raise Refusal(
            f"{the(match.team.club, opening=True)} no longer play. `!xwin {match.team.club.name}` has their record."
        )
    return OwnTeam(*match.key, others, contested=bool(others) and sum(uses[each].today for each in fitting) > 1)


def _read(context: Context, text: str) -> Query:
    """A word that is left over may change what is meant, so nothing is stored without it."""
    try:
        query = understand(context, scan(text, context.names), frozenset())
        check_topics(query, OURS | {"own_league"})
    except Question as question:  # its buttons would have only these words, and not the rest of the command
        raise Refusal(f"{question} Give only the team's name.") from None
    if query.unknown:
        raise Refusal(f"I don't understand {wording.quoted(' '.join(query.unknown))}. Give only the team's name.")
    return query


def team_name(context: Context, league: str, franchise: str) -> str:
    """Today's, with its league. A team of a server's league keeps its name while it is out of that league."""
    if kept := context.state.leagues.get(league):
        names = (team.name for team in leagues.teams(context.db, kept) if team.handle == franchise)
    else:
        names = (club.name for club in clubs_of(context, league) if club.franchise == franchise)
    return f"{next(names, franchise)} ({context.league_names[league]})"
