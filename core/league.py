"""A league is data: every constant in which one sport differs from another."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class League:
    key: str
    name: str
    unit: str  # what is scored: "runs", "points" or "goals"
    length: int  # games a team in a full season today
    slope: float  # Rothman's m: W% for each unit of a season's differential
    slope_length: int  # the season length that m belongs to
    exponent: float  # Pythagorean k
    pythagenpat: float  # z in k = (points a game) ** z
    close: float  # the widest margin of a close game
    blowout: float  # the narrowest margin of a blowout
    other_exponents: tuple[float, ...] = ()
    pythagenpat_scale: float = 1.0  # a factor on that k, for leagues whose exponent is fitted
    enough: int = 1  # games before luck is worth a headline
    weekly: bool = False  # its games are numbered by week
    ties_count: bool = True  # as half a win; otherwise a tie is no decision
    tolerance: float = 1.0  # wins of luck that still count as "about what it earned"
    crosses_new_year: bool = False
    named_for_end: bool = False  # season 2016 is the one printed 2015-16
    modern_since: int = 0  # where all-time lists start unless asked
    playoff_format_since: int = 0
    professional: bool = True  # otherwise one server keeps it
    fantasy: bool = False  # nobody prevents points

    def label(self, season: int) -> str:
        return f"{season - 1}-{season % 100:02}" if self.named_for_end else str(season)

    def split_ties(self, tied: int) -> tuple[int, int]:
        """Games that ended level, as ties and as no-decisions."""
        return (tied, 0) if self.ties_count else (0, tied)

    def season_of(self, day: date) -> int:
        """The season that a date belongs to. One that crosses the new year begins in September."""
        if not self.crosses_new_year:
            return day.year
        return day.year - (day.month < 9) + self.named_for_end


MLB = League(
    key="mlb",
    name="MLB",
    unit="runs",
    length=162,
    slope=0.000683,
    slope_length=162,
    exponent=2,
    other_exponents=(1.83,),
    pythagenpat=0.287,
    enough=10,
    close=1,
    blowout=5,
    ties_count=False,
    modern_since=1901,
    playoff_format_since=2022,
)
NFL = League(
    key="nfl",
    name="NFL",
    unit="points",
    length=17,
    slope=0.001538,
    slope_length=16,
    exponent=2.37,
    pythagenpat=0.251,
    enough=3,
    weekly=True,
    close=8,
    blowout=17,
    tolerance=0.5,
    crosses_new_year=True,
    playoff_format_since=2020,
)
NBA = League(
    key="nba",
    name="NBA",
    unit="points",
    length=82,
    slope=0.000351,
    slope_length=82,
    exponent=13.91,
    pythagenpat=0.49,
    enough=6,
    close=5,
    blowout=15,
    crosses_new_year=True,
    named_for_end=True,
    playoff_format_since=2021,
)

LEAGUES = {league.key: league for league in (MLB, NFL, NBA)}
