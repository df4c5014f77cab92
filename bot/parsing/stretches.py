"""The phrases for a point in a season, or a stretch of its games."""

import calendar
import re
from collections.abc import Iterator

from bot.parsing.dates import MONTHS
from bot.parsing.grammar import Rules, count, expand
from bot.parsing.query import Phrase
from bot.parsing.values import Bound, Count, Day, Moment

rules = Rules()

ISO_DATE = r"[12]\d{3}[-/.]\d\d?[-/.]\d\d?"
NUMERIC_DATE = r"\d\d?/\d\d?/(?:\d{4}|\d\d)|\d\d?[-.]\d\d?[-.]\d{4}"
NAMED_DATE = r"(?:MONTH NTH(?= |$)|NTH (?:of )?MONTH)(?: (?:of )?(?:YEAR|'\d\d))?"
DATE = f"(?:{ISO_DATE}|{NUMERIC_DATE}|{NAMED_DATE})"
WHOLE_MONTH = r"MONTH(?: (?:of )?(?:YEAR|'\d\d))?"
NUMBERED = r"(?:week|wk|round|matchday|game) COUNT"
HOLIDAYS = {
    "christmas eve": Day(None, 12, 24),
    "christmas": Day(None, 12, 25),
    "xmas": Day(None, 12, 25),
    "boxing day": Day(None, 12, 26),
    "new years eve": Day(None, 12, 31),
    "new year": Day(None, 1, 1),
    "turn of year": Day(None, 1, 1),
    "valentines": Day(None, 2, 14),
    "memorial day": Day(None, 5, 25, calendar.MONDAY),
    "labor day": Day(None, 9, 1, calendar.MONDAY),
    "halloween": Day(None, 10, 31),
    "thanksgiving": Day(None, 11, 22, calendar.THURSDAY),
    "american thanksgiving": Day(None, 11, 22, calendar.THURSDAY),
}
HOLIDAY = f"(?:{'|'.join(HOLIDAYS)})s?(?: day)?(?: YEAR(?![-/]))?"
MOMENT = f"(?:{DATE}|{HOLIDAY}|{NUMBERED}|{WHOLE_MONTH})"
SCALED = "(?:scaled|prorated|extrapolated|stretched|extended|adjusted)"
IF_IT_HAD_BEEN = "if (?:it|that|season|they|we) (?:was|were|had been|went|had gone|played|had played|had)"
FULL_SEASON = r"(?:full|whole|normal) (?:(\d\d\d?)(?: games?)?(?: season)?|season)"
TIME_UNIT = "(?:games?|gms?|weeks?|wks|days?|months?)"
DAYS_IN_A_MONTH = 30


def _moment(text: str) -> Moment:
    """What a match of MOMENT stands for."""
    words = text.split()
    if re.fullmatch(expand(NUMBERED), text):
        return Count(count(words[1]), "game" if words[0] == "game" else "week")
    numbers = re.findall(r"'?\d+", text)
    if holiday := next((day for name, day in HOLIDAYS.items() if text.startswith(name)), None):
        return holiday._replace(year=int(numbers[0]) if numbers else None)
    if re.fullmatch(ISO_DATE, text):
        return Day(*map(int, numbers))
    if re.fullmatch(NUMERIC_DATE, text):
        month, day = int(numbers[0]), int(numbers[1])
        if month > 12:  # the month comes first, as these leagues write it, unless that can't be
            month, day = day, month
        return Day(_full_year(numbers[2]), month, day)
    years = [_full_year(number) for number in numbers if len(number) > 2]
    days = [int(number) for number in numbers if len(number) <= 2]
    month = next(MONTHS[word] for word in words if word in MONTHS)
    return Day(years[0] if years else None, month, days[0] if days else None)


def _full_year(text: str) -> int:
    """In a date, two digits are 1950 to 2049."""
    year = int(text.lstrip("'"))
    if len(text) == 4:
        return year
    return 1900 + year if year >= 50 else 2000 + year


def _count(number: int, unit: str) -> Count:
    if unit.startswith("month"):
        return Count(number * DAYS_IN_A_MONTH, "day")
    if unit.startswith("d"):
        return Count(number, "day")
    return Count(number, "week" if unit.startswith("w") else "game")


@rules.reads(r"(?:between )?(week|wk|game)s? (COUNT)(?:-| UNTIL )(COUNT)", r"between (week|game)s (COUNT) and (COUNT)")
def _numbered_range(text: str, unit: str, first: str, last: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(_count(count(first), unit)), text)
    yield Phrase("end", Bound(_count(count(last), unit)), text)


@rules.reads(rf"between ({MOMENT}) and ({MOMENT})", rf"(?:from )?({MOMENT})(?: UNTIL)? ({MOMENT})")
def _between(text: str, first: str, last: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(_moment(first)), text)
    yield Phrase("end", Bound(_moment(last)), text)


@rules.reads(r"(?:in |for )?calendar (?:year )?(?:of )?(YEAR)", r"(?:in |for )?(YEAR) calendar year")
def _calendar_year(text: str, year: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(Day(int(year), 1, 1)), text)
    yield Phrase("end", Bound(Day(int(year), 12, 31)), text)


@rules.reads(r"(?:from )?(MONTH) (\d\d?)-(\d\d?)(?: (YEAR))?")
def _days_of_a_month(text: str, month: str, first: str, last: str, year: str | None) -> Iterator[Phrase]:
    for part, day in (("start", first), ("end", last)):
        yield Phrase(part, Bound(Day(int(year) if year else None, MONTHS[month], int(day))), text)


@rules.reads(rf"(?:since|from|starting)(?: start of| beginning of)? ({MOMENT})(?: on(?:wards?)?)?")
def _since(text: str, start: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(_moment(start)), text)


@rules.reads(rf"after ({DATE}|{HOLIDAY}|{WHOLE_MONTH})")
def _after_a_date(text: str, start: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(_moment(start), included=False), text)


@rules.reads(rf"(?:before|pre) (?:and|vs|versus|or) (?:after|since|post) ({MOMENT})")
def _either_side(text: str, start: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(_moment(start)), text)
    yield Phrase("contrast", "start", text)


@rules.reads(rf"(?:before|prior to|entering|(?:going |heading |coming )?into) ({MOMENT})")
def _before(text: str, end: str) -> Iterator[Phrase]:
    yield Phrase("end", Bound(_moment(end), included=False), text)


@rules.reads(r"(?:scored (most|fewest|least)(?: points)?|(most|fewest|least) points) in (week COUNT)")
def _a_weeks_top_score(text: str, verb_end: str | None, noun_end: str | None, week: str) -> Iterator[Phrase]:
    if "most" in (verb_end, noun_end):
        yield Phrase("feat", "top_score", "highest score")
    else:
        yield Phrase("feat", "low_score", "lowest score")
    yield Phrase("point", _moment(week), week)


@rules.reads(rf"(?:in|during) ({NUMBERED})(?! UNTIL)")
def _during(text: str, point: str) -> Iterator[Phrase]:
    yield Phrase("point", _moment(point), text)
    yield Phrase("topic", "during", text)


@rules.reads(rf"(?:through|thru|until|till|up to|as of|(?:through |thru )?end of) ({MOMENT})")
@rules.reads(rf"(?:after )?({NUMBERED})", rf"({DATE})", rf"(?:at|by) ({HOLIDAY})")
def _point(text: str, point: str) -> Iterator[Phrase]:
    yield Phrase("point", _moment(point), text)


# "May" is a month only beside a year, or after "in" or "of".
@rules.reads(rf"(?:in|during|month of|for) ({WHOLE_MONTH})(?! NTH(?: |$)| UNTIL MONTH| MONTH| \d\d?-)")
@rules.reads(rf"(?!may(?! YEAR))({WHOLE_MONTH})")
def _month(text: str, month: str) -> Iterator[Phrase]:
    yield Phrase("month", _moment(month), text)


@rules.reads(rf"(?:last|past|final|previous) (COUNT)(?! SEASONS| decades)(?: ({TIME_UNIT}))?")
@rules.reads(r"(?:last|past|final|previous) ()(game|week|month)")
def _last(text: str, number: str, unit: str | None) -> Iterator[Phrase]:
    yield Phrase("last", _count(count(number or "1"), unit or "game"), text)


@rules.reads(r"first (COUNT)(?: games)? (?:vs|versus|and) (?:rest(?: of season)?|since$|after$)")
def _start_and_rest(text: str, games: str) -> Iterator[Phrase]:
    yield Phrase("start", Bound(Count(count(games) + 1, "game")), text)
    yield Phrase("contrast", "start", text)


@rules.reads(rf"(?:(?:after|through|thru) )?first (COUNT)(?! SEASONS)(?: ({TIME_UNIT}))?")
@rules.reads(r"first ()(game|week|month)")
def _first(text: str, number: str, unit: str | None) -> Iterator[Phrase]:
    yield Phrase("first", _count(count(number or "1"), unit or "game"), text)


@rules.reads(r"COUNT game series", r"best of COUNT(?: series)?")
def _a_series(text: str) -> Iterator[Phrase]:
    is_usual = re.search(r"\b(7|seven)\b", text)
    yield Phrase("topic", "compare", text) if is_usual else Phrase("subject", "", text)


@rules.reads(r"COUNT games? (?:back|behind|left|remaining|over|under|above|below|out|ahead|to go|in row|straight)")
def _not_a_point(text: str) -> Iterator[Phrase]:
    yield Phrase("subject", "", text)


@rules.reads(r"next COUNT (?:weeks|days)", r"this month")
def _days_ahead(text: str) -> Iterator[Phrase]:
    yield Phrase("schedule", "", text)


@rules.reads(r"next (COUNT)(?! SEASONS)(?: games?)?")
def _upcoming(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("upcoming", count(number), text)


@rules.reads(rf"(?:over|in|across|for|to) {FULL_SEASON}")
@rules.reads(rf"(?:over|per|out of|{SCALED} to) (LENGTH)(?: game season| games)?(?! wins| UNITS)")
@rules.reads(r"in (LENGTH) game season", r"(?:full season|(162|82) game) (?:pace|equivalent)")
@rules.reads(rf"{IF_IT_HAD_BEEN} {FULL_SEASON}")
@rules.reads(rf"{IF_IT_HAD_BEEN} (LENGTH)(?: games?)?(?: season)?")
@rules.reads(r"full ()season projection")
def _full_length(text: str, games: str | None) -> Iterator[Phrase]:
    yield Phrase("length", int(games or 0), text)


@rules.reads(r"(?:games )?played (\d{1,3})(?: games)?", r"(\d{1,3}) (?:games )?played(?! \d)")
@rules.reads(
    r"many (?:games |wins )?(?:out )?of (\d{1,3})(?: games)?(?! wins| UNITS| losses)",
    r"(\d{1,3}) fantasy (?:games|weeks|matchups)",
)
def _games_played(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("point", Count(int(number), "game"), text)
    if "fantasy" in text:
        yield Phrase("topic", "own_league", "fantasy")


@rules.reads(r"(?:after|through|thru) (\d{1,3})()")
@rules.reads(r"(?:(?:after|through|thru) )?(COUNT) (games?|gms?|g|weeks)(?!(?: \w+)? streak)")
def _so_many(text: str, number: str, unit: str) -> Iterator[Phrase]:
    yield Phrase("point", _count(count(number), unit or "game"), text)
