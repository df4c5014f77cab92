"""What a question about many teams covers: a league's seasons, perhaps one division, perhaps some of their games."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.choice import favorite, own_team_in
from bot.lookup.leagues import group_name, has_conference, may_have_season, preferred, within
from bot.lookup.question import read
from bot.lookup.seasons import LEAST_YEAR, check_weeks, resting_on, season_words, seasons_meant
from bot.lookup.stretch import Stretch, stretch
from bot.parsing.query import Query
from bot.replies import wording
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.history import History
from core.season import Season
from core.team import Club, Team, combined
from data.names import gives_way


class Scope(NamedTuple):
    history: History
    stretch: Stretch
    query: Query
    group: tuple[str, ...] = ()

    @property
    def seasons(self) -> Sequence[Season]:
        return self.stretch.seasons

    @property
    def teams(self) -> list[Team]:
        """Each team-season that has a score to be judged by."""
        teams = [team for season in self.seasons for team in season.ranked]
        return [team for team in teams if within(team.club, self.group)] if self.group else teams

    @property
    def franchises(self) -> set[str]:
        teams = self.seasons[-1].teams
        return {name for name, team in teams.items() if within(team.club, self.group)} if self.group else set(teams)

    @property
    def rests_on(self) -> RestsOn:
        return resting_on(self.history, self.seasons, self.query)

    @property
    def title(self) -> str:
        group = group_name(self.group, self.seasons[-1])
        name = self.history.league.name_over(self.seasons[0].year, self.seasons[-1].year)
        return f"{wording.span(self.seasons)} {name} {group}".rstrip()

    @property
    def heading(self) -> str:
        return self.title + self.stretch.suffix

    @property
    def words(self) -> str:
        """This scope as a button asks for it."""
        first, last = self.seasons[0].year, self.seasons[-1].year
        if self.query.dates:
            when = ""
        elif first == last:
            when = season_words(first)
        else:
            when = f"{first} to {last}" if first >= LEAST_YEAR else self.query.said.get("years", "all")
        games = re.sub(r"\b(vs?|versus)\b", "against", self.query.stretch_words)  # "vs" would compare two divisions
        return " ".join(filter(None, [self.history.league.key, *self.group, when, games]))

    def over(self, seasons: Sequence[Season]) -> "Scope":
        return self._replace(stretch=self.stretch._replace(seasons=seasons))


def scope_of(
    context: Context,
    history: History,
    seasons: Sequence[Season],
    query: Query,
    group: tuple[str, ...] = (),
    only: str | None = None,
) -> Scope:
    return Scope(history, stretch(context, history, seasons, query, only), query, group)


def by_franchise(teams: Sequence[Team]) -> list[Team]:
    """Each franchise's seasons as one. They are given oldest first."""
    seasons: dict[str, list[Team]] = {}
    for team in teams:
        seasons.setdefault(team.club.franchise, []).append(team)
    return [combined(each) for each in seasons.values()]


def group_of(context: Context, club: Club) -> tuple[str, ...]:
    """Its conference and division. Before 1970 one conference had the name of today's whole league."""
    parts = (club.conference.lower(), club.division.lower())
    return tuple(part for part in parts if part and part not in context.professional)


def with_own_team(context: Context, query: Query) -> Query:
    """A question that needs no team, with the asker's if it says "me" or "we".

    A strange word may be a name that I don't know, so it passes only beside a team or a league.
    """
    if "me" in query.topics and query.league in context.outlines and not query.teams:
        return query._replace(teams=own_team_in(context, query.league))
    if query.teams or query.league or query.group:
        return query
    if query.passed_over:
        raise Refusal(f"I don't know a team or league called {wording.quoted(' '.join(query.passed_over))}.")
    if query.topics.isdisjoint({"me", "we"}):
        return query
    teams = favorite(context)
    if "me" in query.topics and not teams:
        raise Refusal("I don't know your team yet. Set it once: `!favorite NYY`.")
    return query._replace(teams=teams)


def find_scope(
    context: Context, query: Query, *, ranges: bool, seasons_of: Callable[[History], list[Season]] | None = None
) -> Scope:
    """The likeliest league that has the seasons and the division asked for."""
    refusals: list[Refusal] = []
    for key in preferred(context, query):
        if key in context.outlines and not server_league_meant(context, query, key):
            continue
        history = context.history(key)
        try:
            check_weeks(history, query)
            seasons = seasons_of(history) if seasons_of else seasons_meant(history, query, ranges=ranges)
        except Refusal as refusal:
            if not history.played:
                raise
            refusals.append(refusal)
            continue
        having = [season for season in seasons if _has_group(season, query.group)]
        if having:
            return scope_of(context, history, having, query, query.group)
        refusals.append(_no_such_group(context, Scope(history, Stretch(seasons), query, query.group)))
        if _keeps_its_conference(context, query, key):
            raise Question(str(refusals[-1]), same_group_elsewhere(context, query, key))
    raise refusals[0] if refusals else Refusal("Which league? Name one, as in `!standings nfl`.")


def _keeps_its_conference(context: Context, query: Query, key: str) -> bool:
    """The East is the NBA's even in a season whose conferences aren't known."""
    is_a_conference = len(query.group) == 1 and has_conference(context, key, query.group[0])
    return is_a_conference and not (query.league or gives_way(key))


def same_group_elsewhere(context: Context, query: Query, taken: str) -> list[Button]:
    """The same question of each league that gave way to the one `taken`, and has a division of that name too."""
    if not query.group or query.league or query.teams or gives_way(taken):
        return []
    meanings = context.store.names(context.professional).meanings
    having = [meanings[word].leagues if word in meanings else set() for word in query.group]
    keys = [key for key in context.professional if gives_way(key) and all(key in leagues for leagues in having)]
    return [Button(context.league_names[key], f"{context.request.command} {key} {context.text}") for key in keys]


def server_league_meant(context: Context, query: Query, key: str) -> bool:
    """It is named, or has the only division of that name, or is the default and has the season."""
    if [each for each in preferred(context, query) if not gives_way(each)] == [key]:
        return True
    return key == context.default_league and may_have_season(context.outlines[key], query)


def _has_group(season: Season, group: Sequence[str]) -> bool:
    return not group or any(within(team.club, group) for team in season.teams.values())


def _no_such_group(context: Context, scope: Scope) -> Question:
    history, latest = scope.history, scope.seasons[-1]
    wider = scope._replace(group=tuple(word for word in scope.group[:-1] if _has_group(latest, [word])))
    buttons = [Button(wider.title, f"{context.request.command} {wider.words}")]
    divided = [each for each in history.played.values() if any(team.club.division for team in each.ranked)]
    if divided and latest.year < divided[0].year:
        name = history.league.name
        return Question(f"I have no {name} divisions for {latest.label}: mine start in {divided[0].label}.", buttons)
    return Question(f"I have no {scope.title}: I know of no such conference or division then.", buttons)


def some_played(scope: Scope) -> list[Team]:
    if teams := scope.teams:
        return teams
    raise Refusal(f"No games had been played in {scope.heading}.")


def league_scope(context: Context) -> Scope:
    """Whole seasons of a whole league, as the article takes them."""
    query = with_own_team(context, read(context, frozenset({"years", "range"}), league_first=True))
    check_is_of_a_league(query)
    return find_scope(context, query, ranges=True)


def check_is_of_a_league(query: Query) -> None:
    if query.teams or query.group:
        raise Refusal("That takes a whole league, not a team or a division.")
