"""Which teams a table holds, in what order, and with what marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.commands.standings.marks import Marks, from_endings, from_places
from bot.commands.standings.reasons import level_with
from bot.lookup.leagues import within
from bot.lookup.places import Places
from bot.lookup.scope import Scope, by_franchise, some_played
from bot.lookup.table_points import topics_in
from bot.replies.card import NO_ALL_PLAY
from bot.replies.orders import ALL_PLAY, Order, order_meant
from core.errors import Refusal
from core.scheme import Scheme
from core.standings import Standings, conference_place, places, rank, season_table
from core.team import Team


@dataclass
class Ordering:
    scope: Scope
    places: Places | None

    @cached_property
    def order(self) -> Order:
        query, league = self.scope.query, self.scope.history.league
        order = order_meant(query.order, topics_in(league, query), "record", league.scheme)
        if order.name == "allowed" and league.fantasy:  # where nobody has a defense
            return order._replace(spoken="fewest points against")
        if order.name == "expected" and "all_play" in query.topics:
            return _by_all_play(some_played(self.scope))
        asks_for_a_rate = any(word in query.words({"topic"}) for word in ("pct", "percent"))
        is_of_several = len(self.scope.seasons) > 1
        if order.name != "expected" or (asks_for_a_rate and is_of_several and not league.scheme.by_points):
            return order
        return _in_all(order, league.scheme, of_several_seasons=is_of_several)

    @cached_property
    def is_a_season(self) -> bool:
        return len(self.scope.seasons) == 1 and not self.scope.query.has_split

    @cached_property
    def by_record(self) -> Standings:
        """A season's own table also lists the teams that have yet to play."""
        scope, league = self.scope, self.scope.history.league
        if not self.is_a_season:
            played = some_played(scope)
            return Standings(league, rank(league, played if len(scope.seasons) == 1 else by_franchise(played)))
        whole = self.places.by_record if self.places else season_table(scope.seasons[0])
        if not scope.group:
            return whole
        return Standings(league, [team for team in whole.teams if within(team.club, scope.group)])

    @cached_property
    def is_a_division(self) -> bool:
        top, *others = self.by_record.teams
        return bool(top.club.division) and all(team.club.group == top.club.group for team in others)

    @cached_property
    def is_one_table(self) -> bool:
        """Whether it is of a whole league that has no conferences, and so one order from top to bottom."""
        return bool(self.places) and not (self.scope.group or self.by_record.teams[0].club.conference)

    @property
    def is_tiered(self) -> bool:
        """Whether that order puts division winners above better records."""
        return bool(self.places and self.places.rules.by_division)

    @cached_property
    def real(self) -> Standings:
        """A division goes by its tiebreakers. So does a conference, in seed order, unless records were asked for."""
        league, teams, _ = self.by_record
        query = self.scope.query
        if self.places and self.is_a_division:
            return Standings.of_division(league, teams)
        is_a_conference = self.scope.group == (teams[0].club.conference.lower(),)
        asks_for_records = query.order or query.topics & {"record", "worst"}
        is_seeded = self.places and self.places.has_seeds and (is_a_conference or self.is_one_table)
        if (is_seeded and not asks_for_records) or (self.is_one_table and not self.is_tiered):
            return Standings(league, sorted(teams, key=places), conference_place)  # they are ranked by record already
        return self.by_record

    @property
    def has_a_clear_first(self) -> bool:
        """Whether the team on top has the best record, and has it alone."""
        best, *runner_up = self.by_record.teams[:2]
        return best is self.real.teams[0] and not level_with(best, runner_up)

    @cached_property
    def shown(self) -> Standings:
        if self.order.name == "record":
            return self.real
        teams = sorted(self.by_record.teams, key=self.order.merit, reverse=True)
        ranks = {team.club.franchise: at + 1 for at, team in enumerate(teams)}
        return Standings(self.real.league, teams, place_of=lambda team: ranks[team.club.franchise])

    @property
    def is_seeded(self) -> bool:
        return self.shown.place_of is conference_place and bool(self.places and self.places.has_seeds)

    @cached_property
    def marks(self) -> Marks:
        season = self.scope.seasons[0]
        if self.order.name != "record" or not self.is_a_season:
            return Marks()
        if self.places:
            return from_places(self.places, self.by_record.teams)
        return Marks() if season.running else from_endings(season, season_table(season))


def _by_all_play(teams: Sequence[Team]) -> Order:
    if any(team.record.all_play is None for team in teams):
        raise Refusal(NO_ALL_PLAY)
    return ALL_PLAY


def _in_all(expected: Order, scheme: Scheme, *, of_several_seasons: bool) -> Order:
    """This table goes by expected wins or points. Only within a season does a rate keep to that order."""
    order = expected._replace(merit=lambda team: team.expected_points)
    total = order._replace(figure=lambda team: f"{team.expected_points:.1f}")
    if scheme.by_points:
        return total._replace(column="xPts", phrase="{} expected points")
    return total._replace(column="xW", phrase="{} in all", spoken="expected wins") if of_several_seasons else order
