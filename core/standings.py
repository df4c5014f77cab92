"""The order of a table."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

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


def level(league: League, team: Team, other: Team) -> bool:
    """Whether their results alone can't part them."""
    measures = [MEASURES[criterion] for criterion in league.ranking if criterion not in BY_SCORES]
    return all(measure(league, team.record) == measure(league, other.record) for measure in measures)


def ranks(league: League, ordered: Sequence[Team]) -> list[int]:
    """Each team's rank in a table. Those that are level share one: 1, 2, 2, 4."""
    found: list[int] = []
    for at, team in enumerate(ordered):
        found.append(found[-1] if at and level(league, team, ordered[at - 1]) else at + 1)
    return found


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
    rivals = rank(
        season.league, (each for each in season.ranked if (each.club.conference, each.club.division) == group)
    )
    tied = [at for at, rival in enumerate(rivals, 1) if level(season.league, rival, team)]
    return Place(rank=tied[0], of=len(rivals), shared=len(tied) > 1, behind=games_behind(rivals[0].record, team.record))
