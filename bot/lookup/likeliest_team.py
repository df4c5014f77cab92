"""Every team-season that a question's names fit, likeliest first."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.leagues import may_have_season, preferred, within
from bot.lookup.matches import Match, Naming, candidates
from bot.lookup.precedence import by_claim, heirs_league
from bot.lookup.team_seasons import matching_seasons
from bot.parsing.query import Query
from bot.replies import wording
from core.errors import Refusal
from core.server_league.outline import Outline
from core.team import Club
from data.names import gives_way

MOST_NAMES = 4  # that are quoted back


class Fits(NamedTuple):
    matches: list[Match]  # best first
    unloaded: list[tuple[Outline, Club]]  # teams of server leagues that are less likely, and so were not loaded


def find_matches(context: Context, query: Query, *, ranges: bool) -> Fits:
    """A server's league is loaded only if it has the season asked for and no likelier league has such a team."""
    uses = candidates(query.teams)
    leagues = {league for league, _ in uses}
    if query.opponent and query.opponent.team and not query.league and context.default_league not in leagues:
        query = query._replace(league=heirs_league(query, uses, candidates(query.opponent.team)))
    keys = [key for key in preferred(context, query) if key in leagues]
    may_be_professional = not context.professional.keys().isdisjoint(keys)
    fits = Fits([], [])
    refusals: dict[bool, Refusal] = {}  # the first of a team that has the name today, and of one that doesn't
    for key in keys:
        franchises = {franchise: use for (league, franchise), use in uses.items() if league == key}
        if outline := context.outlines.get(key):
            if may_be_professional and not may_have_season(outline, query):
                continue
            if any(match.naming == Naming.IN_USE for match in fits.matches):
                fits.unloaded.extend((outline, club) for club in outline.clubs if club.franchise in franchises)
                continue
        for franchise, use in franchises.items():
            try:
                fits.matches.extend(matching_seasons(context.history(key), franchise, use, query, ranges=ranges))
            except Refusal as refusal:
                if outline and not fits.matches and all(gives_way(each) for each in keys if each != key):
                    raise
                refusals.setdefault(use.today, refusal)
    if fits.matches:
        fits.matches.sort(key=lambda match: _unlikeliness(match, query))
        return fits._replace(matches=by_claim(context, query, fits.matches, uses))
    if refusals:
        raise refusals.get(True) or refusals[False]
    name = wording.quoted(query.team_words)
    if len(query.teams) > MOST_NAMES:
        raise Refusal("That names several teams, and I can answer it for one at a time.")
    if not uses:
        raise Refusal(f"No one team is {name}. For two, try `!compare NYY 2013 vs BOS 2013`.")
    likely = [context.league_names[key] for key in preferred(context, query)]
    raise Refusal(f"{name} is no team in {wording.joined(likely[:3], 'or')}.")


def _unlikeliness(match: Match, query: Query) -> tuple[Naming, bool, bool, bool]:
    """The Packers "of all time" are not those of 1914, and the Giants who "won it all" are those who did."""
    no_title = "champion" in query.endings and not match.team.postseason.champion
    no_title |= "postseason" in query.said and not match.team.playoffs
    elsewhere = not within(match.team.club, query.group)
    return match.naming, elsewhere, match.outdated, no_title
