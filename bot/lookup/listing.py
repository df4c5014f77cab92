"""Who is on a list: a league's teams, one franchise's seasons, or franchises over a span."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.scope import Scope, by_franchise, find_scope, scope_of, some_played
from bot.lookup.teams import choose_team, franchise_seasons
from bot.parsing.query import EVER, Query
from bot.replies import wording
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.season import Team


class Listing(NamedTuple):
    scope: Scope
    teams: list[Team]
    title: str
    words: str  # as a button asks for it
    among: str = ""  # the filter, in a sentence
    by_season: bool = False  # whether a team's name needs its season
    marked: str | None = None  # a franchise that was asked about, among the rest of its league
    notes: tuple[str, ...] = ()
    others: tuple[Button, ...] = ()

    def label(self, team: Team, name: str) -> str:
        return f"{self.scope.history.seasons[team.season].label} {name}" if self.by_season else name


def find_listing(context: Context, query: Query) -> Listing:
    if query.endings or "when" in query.said:
        raise Question("I can't list teams by how their seasons ended yet.", [])
    listing = _of_a_team(context, query) if query.teams else _of_a_league(context, query)
    if "franchises" in query.topics and not query.teams:
        return listing._replace(
            teams=by_franchise(listing.teams),
            title=f"{listing.title}, franchises",
            words=f"{listing.words} franchises",
            by_season=False,
        )
    return listing


def _of_a_league(context: Context, query: Query) -> Listing:
    scope = find_scope(context, query, ranges=True)
    words = scope.words
    scope, notes = (scope, ()) if "franchises" in query.topics else _finished(scope)
    return Listing(scope, some_played(scope), scope.heading, words, by_season=len(scope.seasons) > 1, notes=notes)


def _of_a_team(context: Context, query: Query) -> Listing:
    """Its seasons, or if only one was asked for, its league in that season."""
    chosen = choose_team(context, query)
    match, others = chosen.match, tuple(chosen.others)
    seasons = franchise_seasons(chosen)
    if query.years == EVER or not (query.years or query.dates):
        modern = [season for season in seasons if season.year >= match.history.league.modern_since]
        seasons = modern or seasons
    if not (query.years or query.dates) and (query.point or query.last or "now" in query.topics):
        seasons = [match.season]
    if len(seasons) == 1:
        scope = scope_of(context, match.history, seasons, query, query.group)
        words = f"{scope.words} {match.handle}"
        return Listing(scope, some_played(scope), scope.heading, words, marked=match.franchise, others=others)
    scope = scope_of(context, match.history, seasons, query, only=match.franchise)
    words = f"{scope.words} {match.handle}"
    scope, notes = _finished(scope)
    teams = [season.teams[match.franchise] for season in scope.seasons]
    teams = [team for team in teams if team.record.contested]
    title = f"{match.team.club.name}, {wording.span(scope.seasons)}{scope.stretch.suffix}"
    if not teams:
        raise Refusal(f"I have no games for the {title}.")
    return Listing(scope, teams, title, words, by_season=True, notes=notes, others=others)


def _finished(scope: Scope) -> tuple[Scope, tuple[str, ...]]:
    """Part of a season can't be ranked among whole ones."""
    *earlier, latest = scope.seasons
    if earlier and latest.running and not latest.cutoff:
        return scope.over(earlier), (f"{latest.label} is left out until it ends.",)
    return scope, ()
