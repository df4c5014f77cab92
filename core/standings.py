"""The order of a table."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.league import Criterion, League
from core.record import Record
from core.season import Season, Team


def points(league: League, record: Record) -> float:
    worth = league.points
    return record.wins * worth.win + record.ties * worth.tie + record.losses * worth.loss


MEASURES: dict[Criterion, Callable[[League, Record], float]] = {
    "pct": lambda _, record: record.pct if record.games else 0,
    "points": points,
    "games_over_500": lambda _, record: record.wins - record.losses,
    "differential": lambda _, record: record.differential,
    "scored": lambda _, record: record.scored,
}
BY_SCORES = ("differential", "scored")


def rank(league: League, teams: Iterable[Team]) -> list[Team]:
    """Best first, by the league's own rule. Teams that it can't part stay in the order given."""
    measures = [MEASURES[criterion] for criterion in league.ranking]
    return sorted(teams, key=lambda team: [measure(league, team.record) for measure in measures], reverse=True)


_tables: WeakKeyDictionary[Season, list[Team]] = WeakKeyDictionary()


def season_table(season: Season) -> list[Team]:
    """All of a season's teams, ranked once for as long as the season is kept."""
    if season not in _tables:
        _tables[season] = rank(season.league, season.teams.values())
    return _tables[season]


def level(league: League, team: Team, other: Team) -> bool:
    """Whether their results alone can't part them."""
    measures = [MEASURES[criterion] for criterion in league.ranking if criterion not in BY_SCORES]
    return all(measure(league, team.record) == measure(league, other.record) for measure in measures)


def level_with(league: League, ordered: Sequence[Team], at: int) -> range:
    """Where the teams stand that are level with the one at that index. They share the rank of the first."""
    team = ordered[at]
    start = bisect_left(ordered, True, hi=at, key=lambda other: level(league, team, other))
    stop = bisect_left(ordered, True, lo=at, key=lambda other: not level(league, team, other))
    return range(start, stop)


def games_behind(leader: Record, record: Record) -> float:
    return ((leader.wins - record.wins) + (record.losses - leader.losses)) / 2


class Place(NamedTuple):
    rank: int
    of: int
    shared: bool
    behind: float  # in games


def place(season: Season, team: Team) -> Place:
    """In its division, or else in its conference or league."""
    group = team.club.conference, team.club.division
    rivals = [each for each in season_table(season) if (each.club.conference, each.club.division) == group]
    tied = level_with(season.league, rivals, rivals.index(team))
    behind = games_behind(rivals[0].record, team.record)
    return Place(rank=tied.start + 1, of=len(rivals), shared=len(tied) > 1, behind=behind)
