"""The phrases for a season, or a range of them."""

from collections.abc import Iterator

from bot.parsing import ordinals
from bot.parsing.grammar import Rules, count
from bot.parsing.query import Phrase
from bot.parsing.values import EVER, LAST, NEXT, SINCE_LAST, THIS, Recent, Years

rules = Rules()

DECADES = {"sixties": 1960, "seventies": 1970, "eighties": 1980, "nineties": 1990}


def _from(year: int) -> Years:
    return Years(year, EVER.last)


def _century(two_digits: str) -> str:
    """The 20s are this century's, and the 30s are the last one's."""
    return "20" if int(two_digits) < 30 else "19"


# Each era's seasons in the leagues that had one, the likeliest league first.
ERAS = {
    "super bowl era": {"nfl": _from(1966)},
    "since merger": {"nfl": _from(1970), "nba": _from(1977)},
    "post merger": {"nfl": _from(1970), "nba": _from(1977)},
    "cap era": {"nhl": _from(2006), "nfl": _from(1994), "nba": _from(1985)},
    "since lockout": {"nhl": _from(2006)},
    "dead puck era": {"nhl": Years(1995, 2004)},
    "wild card era": {"mlb": _from(1995)},
    "live ball era": {"mlb": _from(1920)},
    "dead ball era": {"mlb": Years(1901, 1919)},
    "deadball era": {"mlb": Years(1901, 1919)},
    "since integration": {"mlb": _from(1947)},
    "shot clock era": {"nba": _from(1955)},
    "three point era": {"nba": _from(1980)},
    "3 point era": {"nba": _from(1980)},
}
RELATIVE = {"this": THIS, "current": THIS, "next": NEXT, "coming": NEXT, "this coming": NEXT}


@rules.reads(r"season (\d{1,3})")
def _numbered_season(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("years", Years(int(number), int(number)), text)


@rules.reads(r"(?:from )?(YEAR)[-/](?:YEAR|\d\d) UNTIL (YEAR)[-/](?:YEAR|\d\d)")
@rules.reads(r"between (YEAR)[-/](?:YEAR|\d\d) and (YEAR)[-/](?:YEAR|\d\d)")
@rules.reads(r"(YEAR)[-/]\d\d and (YEAR)[-/]\d\d(?= combined| together)")
def _winter_to_winter(text: str, start: str, end: str) -> Iterator[Phrase]:
    first, last = sorted((int(start), int(end)))
    is_two_seasons = " and " in text and not text.startswith("between")
    if is_two_seasons and last != first + 1:
        yield Phrase("undated", "", text)
    else:
        yield Phrase("years", Years(first + 1, last + 1, winters=True), text)


@rules.reads(r"(YEAR) and (YEAR)(?= combined| together)")
def _two_years_together(text: str, start: str, end: str) -> Iterator[Phrase]:
    first, last = sorted((int(start), int(end)))
    if last == first + 1:
        yield Phrase("years", Years(first, last), f"{first} to {last}")
    else:
        yield Phrase("undated", "", text)


@rules.reads(r"(?:excluding|except|except for|without|not counting|ignoring|other than|apart from|besides) (YEAR)")
def _but_one_year(text: str, year: str) -> Iterator[Phrase]:
    yield Phrase("left_out", int(year), text)


@rules.reads(r"(?:from )?(YEAR)(?:[-/]| UNTIL )(YEAR|'?\d\d)(?! games?| MONTH| weeks)", r"between (YEAR) and (YEAR)")
def _two_years(text: str, start: str, end: str) -> Iterator[Phrase]:
    first = int(start)
    last = int(end.lstrip("'"))
    if len(end) < 4:  # it is the next year that ends in those two digits
        last = first + (last - first) % 100
    paired = last == first + 1 and " " not in text.removeprefix("from ")
    yield Phrase("years", Years(min(first, last), max(first, last), paired=paired), text)


@rules.reads(r"since (YEAR)[-/](?:YEAR|\d\d)(?![-/])")
def _since_a_winter(text: str, year: str) -> Iterator[Phrase]:
    yield Phrase("years", Years(int(year) + 1, EVER.last, winters=True), text)


@rules.reads(r"since '?([0-2]\d|[6-9]\d)(?=$| \|)")
def _since_a_short_year(text: str, year: str) -> Iterator[Phrase]:
    yield Phrase("years", _from(int(_century(year) + year)), text)


@rules.reads(r"since (YEAR)", r"from (YEAR) on(?=$| \|)", r"(?:from )?(YEAR) (?:onwards?|UNTIL (?:now|today|present))")
def _since(text: str, year: str) -> Iterator[Phrase]:
    yield Phrase("years", _from(int(year)), text)


@rules.reads(r"(before|after) (YEAR)")
def _before_or_after(text: str, side: str, year: str) -> Iterator[Phrase]:
    years = Years(EVER.first, int(year) - 1) if side == "before" else _from(int(year) + 1)
    yield Phrase("years", years, text)


@rules.reads(r"(?:year|season) (before|after) (YEAR)")
def _adjacent_year(text: str, side: str, year: str) -> Iterator[Phrase]:
    meant = int(year) - 1 if side == "before" else int(year) + 1
    yield Phrase("years", Years(meant, meant), text)


@rules.reads(r"(?:this|21st) century")
def _this_century(text: str) -> Iterator[Phrase]:
    yield Phrase("years", _from(2000), text)


@rules.reads(rf"(?:in )?({'|'.join(ERAS)})")
def _era(text: str, name: str) -> Iterator[Phrase]:
    yield Phrase("era", tuple(ERAS[name].items()), text)


@rules.reads(r"'?(\d\d)?(\d0)s")
def _decade(text: str, century: str | None, decade: str) -> Iterator[Phrase]:
    century = century or _century(decade)
    first = int(century + decade)
    yield Phrase("years", Years(first, first + 9), text)


@rules.reads("|".join(DECADES))
def _spelled_decade(text: str) -> Iterator[Phrase]:
    yield Phrase("years", Years(DECADES[text], DECADES[text] + 9), text)


@rules.reads(r"'(\d\d)")
def _short_year(text: str, year: str) -> Iterator[Phrase]:
    yield Phrase("years", Years(int(year), int(year), short=True), text)


@rules.reads(r"(?:last|past|previous|for) (COUNT) SEASONS", r"(?:last|past|for) ()decade")
def _recent(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("years", Recent(max(count(number or "10"), 1), 1), text)


@rules.reads(r"(COUNT) SEASONS ago", r"()(?:year|season) ago")
def _years_ago(text: str, number: str) -> Iterator[Phrase]:
    back = count(number or "1")
    yield Phrase("years", Recent(back, back), text)


@rules.reads(r"since last SEASONS")
def _since_last_year(text: str) -> Iterator[Phrase]:
    yield Phrase("years", SINCE_LAST, text)


@rules.reads(
    r"(this past|this coming|this|current|last|past|previous|next|coming) SEASONS", r"(this past|this|last) summer"
)
def _relative_year(text: str, which: str) -> Iterator[Phrase]:
    yield Phrase("years", RELATIVE.get(which, LAST), text)


@rules.reads(r"(?:year|season) (?:they|we) won(?= (?:super bowl|world series|stanley cup|cup|title|championship)\b)")
def _title_season(text: str) -> Iterator[Phrase]:
    yield Phrase("described", "title", text)


@rules.reads(rf"({ordinals.AFTER_THE_FIRST}) (?:season|year)")
def _nth_season(text: str, which: str) -> Iterator[Phrase]:
    yield Phrase("described", ordinals.place(which), text)


@rules.reads(r"year (2|3|4|5|two|three|four|five)(?! games?| wins)", r"()sophomore (?:season|year)")
def _year_so_many(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("described", count(number or "2"), text)


@rules.reads(r"this decade", r"calendar year", r"(?:super bowl|superbowl|sb) (?:[1-6]\d?|[xl][xlvi]*)")
def _unplaced(text: str) -> Iterator[Phrase]:
    yield Phrase("undated", "", text)
