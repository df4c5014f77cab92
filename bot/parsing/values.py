"""What a question's phrases can stand for: seasons, days, records, names and the like."""

from typing import Literal, NamedTuple

from core.errors import Refusal
from core.record import Record
from core.scheme import Scheme
from data.names import Meaning


class Years(NamedTuple):
    first: int
    last: int
    short: bool = False  # typed as two digits, so the century is open
    paired: bool = False  # typed like 2015-16, which may be one season
    winters: bool = False  # typed like 2013-14 to 2016-17, and given by the years in which those end


class Recent(NamedTuple):
    """Seasons counted back from the latest finished one, which is 1. 0 is this season, and -1 the next."""

    first: int
    last: int


EVER = Years(0, 9999)
LAST = Recent(1, 1)
THIS = Recent(0, 0)
NEXT = Recent(-1, -1)
SINCE_LAST = Recent(1, 0)


def is_a_range(value: object) -> bool:
    """Of seasons, which 2015-16 need not be."""
    is_paired = isinstance(value, Years) and value.paired
    return isinstance(value, Years | Recent) and value.first != value.last and not is_paired


class Day(NamedTuple):
    year: int | None
    month: int
    day: int | None  # None is the whole month
    weekday: int | None = None  # if given, it is the first such from that day on, as Thanksgiving is


class Count(NamedTuple):
    """Week 10 or game 81 of a season, or a length such as 30 days."""

    number: int
    unit: Literal["game", "week", "day"]


Moment = Day | Count


class Bound(NamedTuple):
    """One end of a stretch of games."""

    moment: Moment
    included: bool = True


class Result(NamedTuple):
    """A record as typed. What its numbers are depends on the league: 3-1-2 is W-L-T, W-D-L or W-L-OTL."""

    numbers: tuple[int, ...]

    @property
    def games(self) -> int:
        return sum(self.numbers)

    def fits(self, scheme: Scheme) -> bool:
        return scheme.order_of(len(self.numbers)) is not None

    def under(self, scheme: Scheme) -> Record:
        """With no scores."""
        if record := Record.written(scheme, self.numbers):
            return record
        raise Refusal(f"A record there is {scheme.order_with(ties=True)}, so I can't read {self}.")

    def is_that_of(self, record: Record) -> bool:
        """Ties may be left out, or given as none."""
        wins, losses, *others = self.numbers
        is_plain = not others or (others == [0] and not record.scheme.by_points)
        return str(self) == str(record) or (is_plain and (record.wins, record.losses) == (wins, losses))

    def __str__(self) -> str:
        return "-".join(map(str, self.numbers))


class Amount(NamedTuple):
    value: float
    signed: bool = False  # a change, and not a total


Tallied = Literal["wins", "losses", "points"]


class Tally(NamedTuple):
    """A total that picks seasons out, as in "a 100-loss team" or "to win 11+ games"."""

    of: Tallied
    number: int
    or_more: bool = False

    def fits(self, record: Record) -> bool:
        totals = {"wins": record.wins, "losses": record.losses - record.overtime_losses, "points": record.points}
        return totals[self.of] >= self.number if self.or_more else totals[self.of] == self.number

    def __str__(self) -> str:
        return f"{self.number}{' or more' if self.or_more else ''} {self.of}"


class Mention(NamedTuple):
    text: str
    meaning: Meaning


class Opponent(NamedTuple):
    """A team, or else a conference or division."""

    team: tuple[Mention, ...]
    group: tuple[str, ...]


class Supposition(NamedTuple):
    """One part of a scenario: a team's results in some of its games. With "season", they are its final record."""

    games: Literal["next", "last", "rest", "series", "season"]
    wins: int | None  # None is all those that aren't losses, and the other way about. With neither, it is half.
    losses: int | None
    ties: int | None = None
    team: tuple[Mention, ...] = ()  # none is the team that the question is about
    opponent: tuple[Mention, ...] = ()
    when: str | Count | None = None  # a week, or such as tomorrow
    supposed: bool = True  # "can they win out?" has no "if", and asks how likely that is
    drawn: bool = False  # it is of one game, which ends level
