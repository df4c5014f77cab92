"""What a list of teams can be put in order of."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.replies import wording
from core.season import Team


class Order(NamedTuple):
    name: str  # as it is typed after "by"
    merit: Callable[[Team], float]  # higher is better
    column: str
    figure: Callable[[Team], str]
    phrase: str  # the figure in a sentence

    @property
    def words(self) -> str:
        """What follows "by" in a sentence."""
        return {"expected": "expected W%", "scored": "scoring", "allowed": "defense"}.get(self.name, self.name)


def _a_game(total: float, team: Team) -> float:
    return total / team.record.contested if team.record.contested else 0


def _pct(team: Team) -> float:
    return team.record.pct if team.record.games else 0


# Where a question's words suggest several, the earliest here is meant.
_ORDERS = (
    Order("luck", lambda team: team.luck, "Luck", lambda team: wording.signed(team.luck), "{} wins of luck"),
    Order(
        "differential",
        merit=lambda team: team.record.differential,
        column="Diff",
        figure=lambda team: wording.signed(team.record.differential, 0),
        phrase="a differential of {}",
    ),
    Order(
        "allowed",
        merit=lambda team: -_a_game(team.record.allowed, team),
        column="A/G",
        figure=lambda team: f"{_a_game(team.record.allowed, team):.2f}",
        phrase="{} allowed a game",
    ),
    Order(
        "scored",
        merit=lambda team: _a_game(team.record.scored, team),
        column="S/G",
        figure=lambda team: f"{_a_game(team.record.scored, team):.2f}",
        phrase="{} scored a game",
    ),
    Order("expected", lambda team: team.earned, "xW%", lambda team: wording.pct(team.earned), "an expected W% of {}"),
    Order("wins", lambda team: team.record.wins, "Wins", lambda team: str(team.record.wins), "{} wins"),
    Order("losses", lambda team: -team.record.losses, "Lost", lambda team: str(team.record.losses), "{} losses"),
    Order("record", _pct, "Win%", lambda team: wording.pct(_pct(team)), "a W% of {}"),
    Order("year", lambda team: team.season, "xW%", lambda team: wording.pct(team.earned), "an expected W% of {}"),
)
ORDERS = {order.name: order for order in _ORDERS}

# What a column's heading stands for, where a fan may not know.
HEADINGS = {
    "GB": "GB is games behind",
    "xW": "xW is expected wins",
    "xW%": "xW% is the winning percentage that scoring earned",
    "Luck": "luck is wins beyond those that scoring earned",
    "S/G": "S/G is scored a game",
    "A/G": "A/G is allowed a game",
}


def order_meant(asked: str | None, topics: Collection[str], usual: str) -> Order:
    """The one asked for with "by", else one that the question's words suggest, else the command's own."""
    return ORDERS[asked if asked in ORDERS else next((name for name in ORDERS if name in topics), usual)]


def key_to(header: Collection[str]) -> list[str]:
    meanings = "; ".join(HEADINGS[heading] for heading in header if heading in HEADINGS)
    if meanings.startswith("luck"):  # xW keeps its small letter
        meanings = "L" + meanings[1:]
    return [f"{meanings}."] if meanings else []
