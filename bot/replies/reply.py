"""A reply is data. Front ends draw it; all of its text is plain, but for commands in `backticks`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from bot.replies.widths import padded, text_width, told_apart
from core.errors import Refusal
from core.history import History
from core.season import Season

WIDTH = 32  # the characters in a table's line that fit a phone
CHART_FILE = "chart.png"  # what a drawn chart is called among a reply's files
SHORTEST_NAME = 2

Cells = Sequence[str]
Row = dict[str, object]


class Button(NamedTuple):
    label: str
    command: str  # a command line, so that a button needs nothing stored


class Menu(NamedTuple):
    """A list to pick one thing from. Each choice is a command line, as a button is."""

    prompt: str
    choices: Sequence[Button]


class Table(NamedTuple):
    header: Cells
    rows: Sequence[Cells]
    left: int = 1  # how many columns hold names; those are set left, and cut short if the table is too wide

    @classmethod
    def of_columns(cls, columns: Mapping[str, Cells]) -> Self:
        """From each heading and the cells under it."""
        return cls(tuple(columns), list(zip(*columns.values(), strict=True)))

    @property
    def headings(self) -> list[str]:
        """Of its columns, and of its rows."""
        return [*self.header, *(row[0] for row in self.rows)]

    def fits(self, names: int = WIDTH) -> bool:
        """Whether it is narrow enough as it is, or with names cut to that many characters."""
        widths = self._widths()
        return _width([min(width, names) for width in widths[: self.left]] + widths[self.left :], gap=1) <= WIDTH

    def lines(self) -> list[str]:
        widths = self._widths()
        gap = "  " if _width(widths, gap=2) <= WIDTH else " "
        while _width(widths, gap=1) > WIDTH and max(widths[: self.left]) > SHORTEST_NAME:
            widths[widths.index(max(widths[: self.left]))] -= 1
        columns: list[Cells] = list(zip(*self._all_rows(), strict=True))
        columns[: self.left] = map(told_apart, columns[: self.left], widths)
        return [
            gap.join(padded(cell, widths[at], left=at < self.left) for at, cell in enumerate(row)).rstrip()
            for row in zip(*columns, strict=True)
        ]

    def _all_rows(self) -> Sequence[Cells]:
        return [self.header, *self.rows] if self.header else self.rows

    def _widths(self) -> list[int]:
        return [max(map(text_width, column)) for column in zip(*self._all_rows(), strict=True)]


def _width(columns: Sequence[int], gap: int) -> int:
    return sum(columns) + gap * (len(columns) - 1)


def clip(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


class Entry(NamedTuple):
    """A line that may end in a time, which each front end shows in its reader's own zone."""

    text: str
    time: int | None = None  # in Unix time
    heading: bool = False


class Series(NamedTuple):
    name: str
    xs: Sequence[float]
    ys: Sequence[float]  # NaN leaves a gap
    dots: bool = False
    dashed: bool = False


class Label(NamedTuple):
    text: str
    x: float
    y: float


class Chart(NamedTuple):
    title: str
    x_axis: str
    y_axis: str
    alt: str
    series: Sequence[Series]
    labels: Sequence[Label] = ()  # most wanted first: one that finds no room is left out
    pct: bool = True  # whether y is a winning percentage
    between: bool = False  # shade the gap between the first two series
    top: float | None = None  # where to cut the y axis
    chance: bool = False  # whether y is a chance, shown from 0% to 100%
    ticks: Mapping[float, str] = {}  # names for places on the x axis, in place of its numbers


class Grid(NamedTuple):
    """A chart of each team against each. A cell is coloured by how far it is from its row's own, on the diagonal."""

    title: str
    key: str  # how to read it
    alt: str
    names: Sequence[str]
    values: Sequence[Sequence[float]]  # a row for each name, and in it a figure for each name


class Csv(NamedTuple):
    """A file that the engine writes, since a long one is too slow for the event loop."""

    title: str
    rows: Iterable[Row]


class RestsOn(NamedTuple):
    """The data behind an answer, so that the engine can say when it is stale."""

    history: History
    seasons: Sequence[Season]  # none, where the season asked for is missing
    present: bool  # the question named no season, or said "this season" or "now"


@dataclass(slots=True)
class Reply:
    title: str
    headline: str
    lines: Sequence[str] = ()
    table: Table | None = None
    notes: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    menus: Sequence[Menu] = ()
    timetable: Sequence[Entry] = ()  # shown after the lines
    chart: Chart | Grid | None = None
    csv: Csv | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    figures: Mapping[str, object] = field(default_factory=dict)  # unrounded, for --json
    rows: Iterable[Row] = ()  # every team, for --json; lazy, since Discord never asks
    colour: int | None = None  # of the team that it is about, as 0xRRGGBB
    rests_on: RestsOn | None = None
    stale: bool = False  # results that it should rest on are missing or overdue
    ok: bool = True  # False for a refusal or a question back


class Question(Refusal):
    """A refusal that offers ways on."""

    def __init__(
        self, message: str, buttons: Iterable[Button], rests_on: RestsOn | None = None, *, menus: Iterable[Menu] = ()
    ) -> None:
        super().__init__(message)
        self.buttons = list(buttons)
        self.menus = list(menus)
        self.rests_on = rests_on
