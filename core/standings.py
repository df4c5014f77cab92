"""The order of a table."""

from collections.abc import Callable, Iterable

from core.league import Criterion, League
from core.record import Record
from core.season import Team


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


def rank(league: League, teams: Iterable[Team]) -> list[Team]:
    """Best first, by the league's own rule. Teams that it can't part stay in the order given."""
    measures = [MEASURES[criterion] for criterion in league.ranking]
    return sorted(teams, key=lambda team: [measure(league, team.record) for measure in measures], reverse=True)
