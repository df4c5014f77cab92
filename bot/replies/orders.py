"""What a list of teams can be put in order of."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from bot.replies import wording
from core.scheme import BY_PCT, Scheme
from core.team import Team


class Order(NamedTuple):
    name: str  # as it is typed after "by"
    merit: Callable[[Team], float]  # higher is better
    column: str
    figure: Callable[[Team], str]
    phrase: str  # the figure in a sentence
    spoken: str = ""  # where a sentence has other words for it than its name

    @property
    def words(self) -> str:
        """What follows "by" in a sentence."""
        return self.spoken or self.name


def _a_game(total: float, team: Team) -> float:
    return total / team.record.contested if team.record.contested else 0


def _pct(team: Team) -> float:
    return team.record.pct if team.record.games else 0


def _regulation_losses(team: Team) -> int:
    return team.record.losses - team.record.overtime_losses


# Where a question's words suggest several, the earliest here is meant.
_ORDERS = (
    Order(
        "luck",
        merit=lambda team: team.luck,
        column="Luck",
        figure=lambda team: wording.signed(team.luck),
        phrase="{} wins of luck",
    ),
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
        spoken="defense",
    ),
    Order(
        "scored",
        merit=lambda team: _a_game(team.record.scored, team),
        column="S/G",
        figure=lambda team: f"{_a_game(team.record.scored, team):.2f}",
        phrase="{} scored a game",
        spoken="scoring",
    ),
    Order(
        "expected",
        merit=lambda team: team.earned,
        column="xW%",
        figure=lambda team: wording.pct(team.earned),
        phrase="an expected W% of {}",
        spoken="expected W%",
    ),
    Order(
        "wins",
        merit=lambda team: team.record.wins,
        column="Wins",
        figure=lambda team: str(team.record.wins),
        phrase="{} wins",
    ),
    Order(
        "losses",
        merit=lambda team: -_regulation_losses(team),
        column="Lost",
        figure=lambda team: str(_regulation_losses(team)),
        phrase="{} losses",
    ),
    Order("record", merit=_pct, column="Win%", figure=lambda team: wording.pct(_pct(team)), phrase="a W% of {}"),
    Order(
        "share",
        merit=lambda team: team.record.share if team.record.games else 0,
        column="Pts%",
        figure=lambda team: wording.pct(team.record.share if team.record.games else 0),
        phrase="{} of the points on offer",
        spoken="points percentage",
    ),
    Order(
        "year",
        merit=lambda team: team.season,
        column="xW%",
        figure=lambda team: wording.pct(team.earned),
        phrase="an expected W% of {}",
    ),
)
ORDERS = {order.name: order for order in _ORDERS}
# A fantasy team's expected W% is that, where its weekly scores are known.
ALL_PLAY = ORDERS["expected"]._replace(column="All", phrase="a W% of {} against everybody", spoken="all-play")


def _expected_a_game(team: Team) -> str:
    return f"{team.expected_points / (team.record.games or 1):.2f}"


# Where a table goes by points, these take the place of their namesakes. The best teams are still those whose scoring
# earned the most, whatever a win was worth in their day.
_EXPECTED_POINTS = ORDERS["expected"]._replace(
    column="xP/G", figure=_expected_a_game, phrase="{} expected points a game", spoken="expected points"
)
POINT_ORDERS = ORDERS | {
    "luck": ORDERS["luck"]._replace(phrase="{} points of luck"),
    "expected": _EXPECTED_POINTS,
    "year": _EXPECTED_POINTS._replace(name="year", merit=ORDERS["year"].merit, spoken=""),
    "record": Order(
        "record",
        merit=lambda team: team.record.points,
        column="Pts",
        figure=lambda team: wording.number(team.record.points),
        phrase="{} points",
        spoken="points",
    ),
}

# What a column's heading stands for, where a fan may not know.
HEADINGS = {
    "GB": "GB is games behind",
    "xW": "xW is expected wins",
    "xW%": "xW% is the winning percentage that scoring earned",
    "All": "All is the all-play W%, had they met every team each week",
    "xPts": "xPts is expected points",
    "xP/G": "xP/G is the points a game that scoring earned",
    "PF": "PF is points for",
    "Luck": "luck is {noun}s beyond those that scoring earned",
    "S/G": "S/G is scored a game",
    "A/G": "A/G is allowed a game",
}


def orders_of(scheme: Scheme) -> Mapping[str, Order]:
    return POINT_ORDERS if scheme.by_points else ORDERS


def order_meant(asked: str | None, topics: Collection[str], usual: str, scheme: Scheme = BY_PCT) -> Order:
    """The one asked for with "by", else one that the question's words suggest, else the command's own."""
    suggested = next((name for name in ORDERS if name in topics), usual)
    return orders_of(scheme)[asked if asked in ORDERS else suggested]


def asks_for_the_bottom(topics: Collection[str]) -> bool:
    return "worst" in topics or "unlucky" in topics


def key_to(header: Collection[str], scheme: Scheme = BY_PCT) -> list[str]:
    meanings = "; ".join(HEADINGS[heading] for heading in header if heading in HEADINGS).format(noun=scheme.noun)
    if meanings.startswith("luck"):  # xW keeps its small letter
        meanings = "L" + meanings[1:]
    return [f"{meanings}."] if meanings else []
