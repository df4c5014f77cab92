"""A question as read: what it says, before any of it is looked up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.replies.reply import Csv, Row
from data.names import Meaning

# The parts of a question that hold numbers. A command names those it can use, and any other is refused.
Part = Literal["season", "range", "point", "record", "wins", "pct", "scored", "allowed", "page", "number"]

FIRST_YEAR, LAST_YEAR = 1850, 2100


class Years(NamedTuple):
    first: int
    last: int
    short: bool = False  # typed as two digits, so the century is open
    paired: bool = False  # typed like 2015-16, which may be one season


class Recent(NamedTuple):
    """Seasons counted back from the latest finished one, which is 1. 0 is this season, and -1 the next."""

    first: int
    last: int


EVER = Years(0, 9999)
THIS, NEXT = Recent(0, 0), Recent(-1, -1)


class Day(NamedTuple):
    year: int | None
    month: int
    day: int | None  # None is the end of the month


class Amount(NamedTuple):
    value: float
    signed: bool = False  # a change, and not a total


class Mention(NamedTuple):
    text: str
    meaning: Meaning


@dataclass(slots=True)
class Query:
    league: str | None = None
    teams: list[Mention] = field(default_factory=list)  # a city and a nickname are two mentions of one team
    maybe: Mention | None = None  # a word such as "was" or "no": a team only where one is needed
    group: tuple[str, ...] = ()  # a conference, a division or both
    years: Years | Recent | None = None
    day: Day | None = None
    week: int | None = None
    games: int | None = None
    record: tuple[int, ...] | None = None
    wins: float | None = None
    pct: float | None = None
    scored: Amount | None = None
    allowed: Amount | None = None
    page: int | None = None
    flags: set[str] = field(default_factory=set)  # csv, playoffs, me, we, now, all, and the order of a table
    numbers: list[str] = field(default_factory=list)  # bare, and not yet placed
    unknown: list[str] = field(default_factory=list)
    chat: int = 0  # how many everyday words were skipped
    said: dict[Part, str] = field(default_factory=dict)  # the words that each part came from

    @property
    def about_the_present(self) -> bool:
        """Whether it names no season, or says "this season" or "now"."""
        picks_a_season = self.record or self.wins is not None or (self.day and self.day.year)
        return self.years == THIS or not (self.years or (picks_a_season and self.teams))

    def download(self, title: str, rows: Iterable[Row]) -> Csv | None:
        """The rows as a file, if the question asks for one."""
        return Csv(title, rows) if "csv" in self.flags else None

    @property
    def team_words(self) -> str:
        return " ".join(mention.text for mention in self.teams)
