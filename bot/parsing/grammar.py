"""The phrases of a question other than names: seasons, dates, records, targets and the like."""

import re
from collections.abc import Callable

from bot.parsing.query import EVER, NEXT, THIS, Amount, Day, Part, Query, Recent, Years
from bot.replies import wording
from bot.replies.wording import quoted
from core.errors import Refusal
from core.professional import LEAGUES

MONTHS = [month.lower() for month in wording.MONTHS]
SPORTS = {"baseball": "mlb", "football": "nfl", "basketball": "nba", "hoops": "nba", "baa": "nba"}
CONFERENCES = {
    "american league": "al",
    "national league": "nl",
    "federal league": "fl",
    "players league": "pl",
    "american association": "aa",
    "union association": "ua",
    "national association": "na",
}
SPELLED = {"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15}
SPELLED |= {"forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100}
ORDERS = {"luck": "luck", "record": "record", "wins": "record"}
PARTS = {
    "YEAR": r"(?:18[5-9]\d|19\d\d|20\d\d)",
    "INT": r"\d{1,4}",
    "NUMBER": r"(?:\d{1,3}(?:,\d{3})+|\d{1,7})(?:\.\d{1,9})?",
    "MONTH": "(?:sept|" + "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS) + ")",
    "NTH": r"\d\d?(?:st|nd|rd|th)?",
    "UNITS": r"(?:runs?|points?|pts|goals?)",
    "MORE": r"(?:more|extra|fewer|less)",
    "SEASONS": r"(?:years?|seasons?|yrs?|szn)",
    "FOR": r"(?:scored?|scoring|scores|rs|pf)",
    "AGAINST": r"(?:allow(?:ed|ing|s)?|against|conceded?|(?:gave|give|given|giving) up|prevent(?:ed)?|ra|pa)",
}

Action = Callable[..., None]
_rules: dict[str, tuple[Action, int]] = {}
_patterns: list[str] = []


def rule(pattern: str) -> Callable[[Action], Action]:
    """Call the action with the query, the words matched and the pattern's groups. Earlier rules win."""
    pattern = re.sub("|".join(sorted(PARTS, key=len, reverse=True)), lambda part: PARTS[part[0]], pattern)

    def add(action: Action) -> Action:
        name = f"rule{len(_rules)}"
        _rules[name] = action, len(re.findall(r"\((?!\?)", pattern))
        _patterns.append(f"(?P<{name}>{pattern})")
        return action

    return add


def say(query: Query, part: Part, text: str, **values: object) -> None:
    """Fill in one part of the query, which can't be said twice."""
    if query.said.setdefault(part, text) != text:
        hint = " A range has a dash, and `!compare` takes two seasons." if part == "season" else ""
        raise Refusal(f"I can use {quoted(query.said[part])} or {quoted(text)}, but not both.{hint}")
    for name, value in values.items():
        setattr(query, name, value)


def amount(text: str) -> float:
    return float(text.replace(",", ""))


def _month(name: str) -> int:
    return next(number for number, month in enumerate(MONTHS, 1) if month.startswith(name))


def _full_year(text: str | None) -> int | None:
    """In a date, two digits are 1950 to 2049."""
    return None if text is None else int(text) if len(text) == 4 else (int(text.lstrip("'")) + 50) % 100 + 1950


@rule(r"YEAR(?= \||$)")
def _bare_year(query: Query, text: str) -> None:
    """The last rule for numbers would take it too, but this spares most questions all the rules between."""
    query.numbers.append(text)


@rule("|".join([*LEAGUES, *SPORTS]))
def _league(query: Query, text: str) -> None:
    league = SPORTS.get(text, text)
    if query.league not in (None, league) and text not in SPORTS:
        raise Refusal("I take one league at a time, since their runs and points don't compare.")
    query.league = query.league or league


@rule(r"(?:last|past|final|previous) INT games|(?:first|1st|second|2nd) half|all star break|at home|on the road")
@rule(r"(?:home|road|away) (?:games|record)|(?:since|before|from) (?:MONTH(?: NTH)?|week INT)|in MONTH(?! NTH(?: |$))")
def _part_of_a_season(query: Query, text: str) -> None:
    raise Refusal(
        f"I count from opening day, so I can't single out {quoted(text)}. "
        "I can stop at a point: `!xwin NYY July 14 2013`, or `!xwin NYY 2013 after 81 games`."
    )


@rule(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
def _iso_date(query: Query, text: str, year: str, month: str, day: str) -> None:
    say(query, "point", text, day=Day(int(year), int(month), int(day)))


@rule(r"(\d\d?)/(\d\d?)/(\d\d|\d{4})")
@rule(r"(\d\d?)[-.](\d\d?)[-.](\d{4})")
def _numeric_date(query: Query, text: str, month: str, day: str, year: str) -> None:
    """Month first, as these leagues write it, unless that can't be."""
    if int(month) > 12:
        month, day = day, month
    say(query, "point", text, day=Day(_full_year(year), int(month), int(day)))


@rule(r"(MONTH) (?:the )?(NTH)(?: (YEAR|'\d\d))?")
def _month_and_day(query: Query, text: str, month: str, day: str | None, year: str | None) -> None:
    say(query, "point", text, day=Day(_full_year(year), _month(month), int(day.rstrip("stndrh")) if day else None))


@rule(r"(NTH) (?:of )?(MONTH)(?: (YEAR|'\d\d))?")
def _day_and_month(query: Query, text: str, day: str, month: str, year: str | None) -> None:
    _month_and_day(query, text, month, day, year)


@rule(r"(?:through|thru|after|end of|until) (MONTH)(?! NTH(?: |$))(?: (YEAR))?")
@rule(r"(?!may(?! YEAR))(MONTH)(?: (YEAR))?")
def _end_of_month(query: Query, text: str, month: str, year: str | None) -> None:
    _month_and_day(query, text, month, None, year)


@rule(r"(?:week|wk|round|matchday) (INT)")
@rule(r"(INT) weeks")
def _week(query: Query, text: str, week: str) -> None:
    say(query, "point", text, week=int(week))


@rule(r"(?!YEAR)(INT) (?:games?|gms?)")
@rule(r"(?:game|first|after|through|thru) (\d{1,3})(?! games?| weeks| MONTH)")
def _games(query: Query, text: str, games: str) -> None:
    say(query, "point", text, games=int(games))


@rule(r"(?:page|pg) (INT)")
def _page(query: Query, text: str, page: str) -> None:
    say(query, "page", text, page=int(page))


@rule(r"season (\d{1,3})")
def _numbered_season(query: Query, text: str, number: str) -> None:
    say(query, "season", text, years=Years(int(number), int(number)))


@rule(r"(YEAR)(?:[-/]| (?:to|through|thru|until) )(YEAR|'?\d\d)(?! games?| MONTH| weeks)")
@rule(r"between (YEAR) and (YEAR)")
def _two_years(query: Query, text: str, start: str, end: str) -> None:
    first = int(start)
    last = int(end) if len(end) == 4 else first + (int(end.lstrip("'")) - first) % 100
    paired = last == first + 1 and " " not in text
    say(query, "season", text, years=Years(min(first, last), max(first, last), paired=paired))


@rule(r"(?:since|from) (YEAR)(?! (?:to|through|thru|until) \d)(?: on(?:wards?)?)?")
def _since(query: Query, text: str, year: str) -> None:
    """From 2013 alone is that season, as in "the Yankees from 2013"."""
    open_ended = text.startswith("since") or not text.endswith(year)
    say(query, "season", text, years=Years(int(year), EVER.last if open_ended else int(year)))


@rule(r"'?(\d\d)?(\d0)s")
def _decade(query: Query, text: str, century: str | None, decade: str) -> None:
    first = int((century or ("20" if decade < "30" else "19")) + decade)
    say(query, "season", text, years=Years(first, first + 9))


@rule(r"'(\d\d)")
def _short_year(query: Query, text: str, year: str) -> None:
    say(query, "season", text, years=Years(int(year), int(year), short=True))


@rule(r"(?:last|past) (INT) SEASONS")
def _recent(query: Query, text: str, count: str) -> None:
    say(query, "season", text, years=Recent(max(int(count), 1), 1))


@rule(r"(INT|two|three) SEASONS ago")
def _years_ago(query: Query, text: str, count: str) -> None:
    back = {"two": 2, "three": 3}.get(count) or int(count)
    say(query, "season", text, years=Recent(back, back))


@rule(r"(this|current|last|previous|next) (?:SEASONS)")
def _relative_year(query: Query, text: str, which: str) -> None:
    say(query, "season", text, years={"this": THIS, "current": THIS, "next": NEXT}.get(which, Recent(1, 1)))


@rule(r"all|alltime|ever|history")
def _ever(query: Query, text: str) -> None:
    query.flags.add("all")


@rule(r"'?(\d{1,5})([-/])'?(\d{1,5})(?:-(\d{1,3}))?")
def _record(query: Query, text: str, wins: str, mark: str, losses: str, ties: str | None) -> None:
    """45-37 is a record, and 650-671 is scored and allowed. 15-16 may be a record or a season, so it is both."""
    first, second = int(wins), int(losses)
    consecutive = not ties and len(wins) == len(losses) == 2 and (first + 1) % 100 == second
    if first + second > 250 and not ties:
        query.numbers += wins, losses
    elif mark == "/" and not consecutive:
        raise Refusal(f"I can't tell what {quoted(text)} is. A date has three parts, and a record has a dash.")
    elif consecutive and "season" not in query.said:
        query.years = Years(first, second, short=True, paired=True)
        say(query, "record", text, record=(first, second))
    else:
        say(query, "record", text, record=(first, second, *([int(ties)] if ties else [])))


@rule(r"(NUMBER)(?:%| percent| pct)")
@rule(r"(0?\.\d{1,9}|1\.000?)")
def _pct(query: Query, text: str, value: str) -> None:
    say(query, "pct", text, pct=amount(value) / (1 if text == value else 100))


@rule(r"(?!YEAR)(NUMBER) (?:wins?|w|ws|victories)")
@rule(r"(?:win|won|winning) (?!YEAR)(NUMBER)(?! percent| pct)(?: games)?")
def _wins(query: Query, text: str, wins: str) -> None:
    say(query, "wins", text, wins=amount(wins))


@rule(rf"({'|'.join(SPELLED)}) wins")
def _spelled_wins(query: Query, text: str, wins: str) -> None:
    say(query, "wins", text, wins=SPELLED[wins])


@rule(r"(?!YEAR )([-+]?NUMBER)(?: MORE)?(?: UNITS)?(?: MORE)? (?:FOR|AGAINST)")
@rule(r"(?:FOR|AGAINST)(?: UNITS)? (?!YEAR(?: |$))([-+]?NUMBER)(?: MORE)?(?: UNITS(?: MORE)?)?")
@rule(r"([-+]NUMBER|NUMBER(?= MORE))(?: MORE)? UNITS(?: for)?")
@rule(r"(?!YEAR )(NUMBER) (?:UNITS )?for(?= NUMBER)")
def _total(query: Query, text: str, value: str) -> None:
    fewer = bool(re.search("fewer|less|prevent", text))
    total = Amount(-abs(amount(value)) if fewer else amount(value), fewer or bool(re.search("[-+]|more|extra", text)))
    part: Part = "allowed" if re.search(rf"\b{PARTS['AGAINST']}\b", text) else "scored"
    say(query, part, text, **{part: total})


@rule(r"(\d{3,5}),(\d{3,5})")
def _two_numbers(query: Query, text: str, scored: str, allowed: str) -> None:
    query.numbers += scored, allowed


@rule(r"[-+]?NUMBER")
def _number(query: Query, text: str) -> None:
    query.numbers.append(text)


@rule("|".join([*CONFERENCES, "al|nl|afc|nfc|afl|central|atlantic|pacific"]))
@rule("(?:north|south)(?: ?(?:east|west))?|(?:east|west)(?:ern)?")
def _group(query: Query, text: str) -> None:
    query.group += (CONFERENCES.get(text) or text.replace(" ", "").removesuffix("ern"),)


@rule(r"(?:by )?(luck|expected|xwins?|xw|pythag)|by (record|wins)")
def _order(query: Query, text: str, *order: str | None) -> None:
    query.flags.add(ORDERS.get(order[0] or order[1] or "", "expected"))


@rule(r"playoffs?|postseason|post season|wild ?card")
def _playoffs(query: Query, text: str) -> None:
    query.flags.add("playoffs")


@rule(r"csv|spreadsheet|download|export")
def _csv(query: Query, text: str) -> None:
    query.flags.add("csv")


@rule(r"(?:show|tell|give|get|gimme|help|let|trust) (?:me|us)")
def _chat(query: Query, text: str) -> None:
    query.chat += 2


@rule(r"me|my team|we|us|now")
def _whose(query: Query, text: str) -> None:
    query.flags.add({"my team": "me", "us": "we"}.get(text, text))


_GRAMMAR = re.compile(rf"(?=[^ |])(?:(?:{'|'.join(_patterns)})(?= |$)|\S+)")
KEYWORDS = frozenset([*re.findall(r"[a-z]{2,}", _GRAMMAR.pattern), *MONTHS])


def take_phrases(query: Query, words: list[str]) -> list[str]:
    """Put what the rules match into the query, and return the other words."""
    others = []
    for match in _GRAMMAR.finditer(" ".join(words)):
        if match.lastgroup and match.lastindex:
            action, groups = _rules[match.lastgroup]
            action(query, match[0], *map(match.group, range(match.lastindex + 1, match.lastindex + 1 + groups)))
        else:
            others.append(match[0])
    return others
