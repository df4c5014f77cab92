"""What a question about many teams covers: a league's seasons, perhaps one division, perhaps one franchise."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.leagues import may_have_season, preferred
from bot.lookup.seasons import check_weeks, cut, seasons_meant
from bot.lookup.teams import favorite, find_team, point_words, season_words
from bot.parsing.parse import parse
from bot.parsing.query import Query
from bot.replies import wording
from bot.replies.reply import RestsOn
from core.errors import Refusal
from core.history import History
from core.professional import LEAGUES
from core.season import Club, Season, Team


class Scope(NamedTuple):
    history: History
    seasons: list[Season]
    group: tuple[str, ...] = ()

    @property
    def teams(self) -> list[Team]:
        teams = [team for season in self.seasons for team in season.ranked]
        return [team for team in teams if within(team.club, self.group)] if self.group else teams

    def rests_on(self, query: Query) -> RestsOn:
        return RestsOn(self.history, self.seasons, query.about_the_present)

    @property
    def franchises(self) -> set[str]:
        return {name for name, team in self.seasons[-1].teams.items() if within(team.club, self.group)}

    @property
    def title(self) -> str:
        group = " ".join(word.upper() if len(word) < 4 else word.title() for word in self.group)
        return f"{wording.span(self.seasons)} {self.history.league.name} {group}".rstrip()

    @property
    def heading(self) -> str:
        last = self.seasons[-1]
        return self.title + wording.progress(last)

    @property
    def words(self) -> str:
        """This scope as a button asks for it."""
        first, last = self.seasons[0], self.seasons[-1]
        when = (
            season_words(first.year) if first is last else f"{first.year} to {last.year}" if first.year > 999 else "all"
        )
        cutoff = first.cutoff and (first.cutoff.day.isoformat() if first.cutoff.day else wording.point(first.cutoff))
        return " ".join(filter(None, [self.history.league.key, *self.group, when, cutoff]))


def within(club: Club, group: Sequence[str]) -> bool:
    return not group or all(word in (club.conference.lower(), club.division.lower()) for word in group)


def group_of(club: Club) -> tuple[str, ...]:
    """Its conference and division. Before 1970 one conference had the name of today's whole league."""
    return tuple(part.lower() for part in (club.conference, club.division) if part and part.lower() not in LEAGUES)


def names_team(context: Context, query: Query) -> bool:
    """Whether a question that needs no team has one.

    A strange word may be a name that I don't know, so it passes only beside a league or amid chat, and with a note.
    """
    if query.unknown and not query.teams:
        words = wording.quoted(" ".join(query.unknown))
        if not (query.league or query.group or query.chat > len(query.unknown)):
            raise Refusal(f"I don't know a team or league called {words}.")
        context.notes.append(f"I skipped {words}.")
    if query.flags & {"me", "we"} and not (query.teams or query.league or query.group):
        query.teams = favorite(context)
        if "me" in query.flags and not query.teams:
            raise Refusal("I don't know your team yet. Set it once: `!favorite NYY`.")
    return bool(query.teams)


def find_scope(
    context: Context, query: Query, *, ranges: bool, seasons_of: Callable[[History], list[Season]] | None = None
) -> Scope:
    """The likeliest league that has the seasons and the division asked for."""
    refusals = []
    for key in preferred(context, query):
        if key in context.outlines and not _meant(context, query, key):
            continue
        history = context.history(key)
        league = history.league
        try:
            check_weeks(history, query)
            seasons = seasons_of(history) if seasons_of else seasons_meant(history, query, ranges=ranges)
        except Refusal as refusal:
            if not league.professional and not history.played:
                raise
            refusals.append(refusal)
            continue
        scope = Scope(history, seasons, query.group)
        if not query.group or any(within(team.club, query.group) for s in seasons for team in s.teams.values()):
            return at_point(scope, query)
        absent = Refusal(f"There is no {scope.title}: I have no such conference or division then.")
        exists = any(within(team.club, query.group) for team in history.latest.ranked)
        refusals.insert(0 if exists else len(refusals), absent)
    raise refusals[0]


def _meant(context: Context, query: Query, key: str) -> bool:
    """Whether a question with no team is about this server league: it is named, or it is the default and fits."""
    outline = context.outlines[key]
    fits = may_have_season(outline, query) and (not query.group or any(within(c, query.group) for c in outline.clubs))
    return key == query.league or (key == context.default_league and fits)


def at_point(scope: Scope, query: Query) -> Scope:
    if "point" in query.said and len(scope.seasons) > 1:
        raise Refusal(f"{wording.quoted(query.said['point'])} goes with one season, not with several.")
    return scope._replace(seasons=[cut(scope.history, season, query) for season in scope.seasons])


def season_scope(context: Context, query: Query, command: str) -> Scope:
    """One season of the league or division named, or of the named team's division."""
    if not names_team(context, query):
        return find_scope(context, query, ranges=False)
    match = find_team(context, query, lambda match: f"{command} {match.words} {point_words(query)}").match
    return at_point(Scope(match.history, [match.season], query.group or group_of(match.team.club)), query)


def some_played(scope: Scope) -> list[Team]:
    if teams := scope.teams:
        return teams
    raise Refusal(f"No games had been played in {scope.heading}.")


def league_scope(context: Context) -> tuple[Query, Scope]:
    """Whole seasons of a whole league, as the article takes them."""
    query = parse(context.text, context.names, ("season", "range"), league_first=True)
    if names_team(context, query) or query.group:
        raise Refusal("That takes a whole league, not a team or a division.")
    return query, find_scope(context, query, ranges=True)
