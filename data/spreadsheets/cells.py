"""What the text of one cell says. Text that a parser can't read is a ValueError."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from core.errors import Refusal
from core.server_league.limits import MAX_SCORE

NO_YEAR = 4  # stands in for a year that isn't written; a leap year, so that 29 February fits
EXCEL_EPOCH = date(1899, 12, 30)


def pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE)


_OUTCOMES = {
    **dict.fromkeys(("w", "win", "won", "otw", "sow"), 1.0),
    **dict.fromkeys(("l", "loss", "lost", "lose", "otl", "sol"), 0.0),
    **dict.fromkeys(("t", "d", "tie", "tied", "draw", "drew", "drawn"), 0.5),
}
_FLAGS = {
    **dict.fromkeys(("y", "yes", "true", "t", "x", "1", "1.0"), True),
    **dict.fromkeys(("", "-", "n", "no", "false", "f", "0", "0.0"), False),
}
_OUTCOME = "|".join(_OUTCOMES)
_CONTROL = pattern(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")
_FULL_WIDTH_NUMBER = pattern(r"[\uff0c-\uff1a]+")
_DASH = "[-–—−:x]"
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_EXTRA_TIME = r"\(?(?:f/)?(?:\d?ot|so|a\.?e\.?t\.?|et|ft|pens?\.?|f/\d+)\)?|\([^()]*\)|\*+"
_CLOCK = pattern(r"(?:T|,? (?:at |@ ?|- )?)\d\d?(?::\d\d| ?[ap]\.?m?\b).*|\(\d\)$|" + _WEEKDAY + r"\.?,?")

NUMBER = pattern(r"[-+]?(?:\d[\d.,' ]*|[.,]\d+)(?:e[-+]?\d+)?")
SCORELINE = pattern(
    rf"(?:(?:{_OUTCOME}|\(\d+\))[ ,:]*)?\(?(\d[\d.,]{{0,20}}) ?(?:{_DASH}|to) ?(\d(?:[\d.,]{{0,20}}\d)?)\)?"
    rf"(?:,? ?(?:{_OUTCOME}|{_EXTRA_TIME})){{0,3}}"
)
RECORD = pattern(r"\(?(\d{1,5}) ?[-–—−/] ?(\d{1,5})(?: ?[-–—−/] ?(\d{1,5}))?\)?")
TIME = pattern(r"\d\d?:[0-5]\d(?::\d\d)? ?(?:[ap]\.?m?\.?)?|\d\d? ?[ap]m")
CALLED_OFF = pattern(r"cancell?ed|canc\.?|abandoned|void|rain ?(?:ed )?out")
UNPLAYED = pattern(
    rf"|[-–—?: ]+|n/?a|nan|null|none|tb[acd]|vs?\.?|@|p ?- ?p|ppd\.?|pp?|postponed|scheduled|upcoming|not played|bye|"
    rf"{CALLED_OFF.pattern}"
)
FORFEIT = pattern(r"\bforfeit\w*|\bff?\b|\bfft\b|\bw/o\b|\bwalkover|\bdefault\w*")
MATCH = pattern(r"(.{1,80}?) (vs?\.?|versus|@|at|[-–]) (.+)")
TOTAL = pattern(r"(?:grand |league |season )?(?:totals?|sum|average|avg\.?|mean|overall|record|career|all[- ]time):?")
YEAR = pattern(r"(?<!\d)(?:18|19|20|21)\d\d(?!\d)")
WEEK = pattern(r"(?:(?:week|wk?|round|rd?|matchday|md|gw|gameweek|spieltag|jornada)\.?[ _]?#?)?(\d{1,9})(?:[.,]0*)?")
NUMERIC_DAY = pattern(r"(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d)?)?")
_EXCEL_DAY = pattern(r"[2-6]\d{4}(?:[.,]\d+)?")
_YEAR_FIRST = pattern(rf"(?P<year>\d{{4}})([-/. ]?)(?P<month>\d\d?|{_MONTH})\2(?P<day>\d\d?)")
_NTH, _THEN_YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?:[-/., ']+(?P<year>\d{4}|\d\d))?"
_SPELLED_DAYS = (
    pattern(rf"{_NTH}(?:[-/. ]| of ){{0,2}}(?P<month>{_MONTH})\.?{_THEN_YEAR}"),
    pattern(rf"(?P<month>{_MONTH})[-/. ]{{0,2}}{_NTH}{_THEN_YEAR}"),
)


def tidy(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = _CONTROL.sub("", " ".join(text.split()))
        text = unicodedata.normalize("NFKC" if _FULL_WIDTH_NUMBER.fullmatch(text) else "NFC", text)
    return " ".join(text.split())


def quoted(text: str) -> str:
    text = text.replace("`", "'")  # in a reply, backticks mark a command
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def flag(text: str) -> bool | None:
    """Yes or no; None for anything else."""
    return _FLAGS.get(text.lower())


def is_number(text: str) -> bool:
    return bool(NUMBER.fullmatch(text))


def is_figure(text: str) -> bool:
    return bool(NUMBER.fullmatch(text) or SCORELINE.fullmatch(text) or is_day(text))


def is_name(text: str) -> bool:
    return not (is_figure(text) or RECORD.fullmatch(text) or TIME.fullmatch(text))


def decimal_mark(text: str) -> str | None:
    """The decimal mark of whoever wrote this number, if it shows: 1.234 and 1,234 don't."""
    if not (found := re.search(r"([.,])(\d*)(?:e[-+]?\d+)?$", text, re.IGNORECASE)):
        return None
    mark, other = found[1], "," if found[1] == "." else "."
    if text.count(mark) > 1:
        return other
    return None if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text) else mark


def number(text: str, mark: str = ".") -> float:
    """A score or a total of scores."""
    whole, _, fraction = text.partition(mark)
    if not whole.isdigit() and re.fullmatch(r"\d{1,3}(?:[.,' ]\d{3})+", whole):
        whole = re.sub(r"\D", "", whole)
    value = float(f"{whole}.{fraction}" if fraction else whole)
    if not NUMBER.fullmatch(text) or not value >= 0:
        raise ValueError(text)
    return round(value, 6)  # spreadsheets leave 1405.6399999999999


def count(text: str) -> int:
    """A number of games."""
    value = number(text, decimal_mark(text) or ("," if "." in text else "."))
    if value > MAX_SCORE or value % 1:
        raise ValueError(text)
    return int(value)


def outcome(text: str) -> float | None:
    """The share of the win that a cell such as "W", "L 7-12" or "Won by forfeit" claims, if any."""
    words = re.findall(r"[a-z/]+", text.lower())
    return next((_OUTCOMES[word] for word in words[:3] if word in _OUTCOMES), None)


def bare_day(text: str) -> str:
    """A date without its weekday, its time, and the (2) of a doubleheader."""
    return _CLOCK.sub("", text).strip(' ,()"')


def is_day(text: str) -> bool:
    """Whether the text could only be a date: 3-1 might be a score, and 20240131 an id."""
    text = bare_day(text)
    if numeric := NUMERIC_DAY.fullmatch(text):
        return bool(numeric[4]) or numeric[2] == "/"
    return bool(_plain_day(text)) and not text.isdigit()


def is_full_day(text: str) -> bool:
    """Whether the text is a date even in a column that no heading explains."""
    return is_day(text) or bool(re.fullmatch(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d", text))


def may_be_day(text: str) -> bool:
    text = bare_day(text)
    return bool(_plain_day(text) or NUMERIC_DAY.fullmatch(text) or _EXCEL_DAY.fullmatch(text))


def in_year(day: date, year: int) -> date:
    """Where the year has no 29 February, that becomes 1 March."""
    return date(year, day.month, 1) + timedelta(day.day - 1)


def _plain_day(text: str) -> re.Match[str] | None:
    """A date whose parts can't be taken for one another."""
    if len(text) >= 8 and (found := _YEAR_FIRST.fullmatch(text)):
        return found
    return _SPELLED_DAYS[0].fullmatch(text) or _SPELLED_DAYS[1].fullmatch(text)


def day(text: str, dayfirst: bool) -> date:
    """The date in a `bare_day`, in the year NO_YEAR if it names none."""
    if found := _plain_day(text):
        of_month, month, year = found.group("day", "month", "year")
    elif found := NUMERIC_DAY.fullmatch(text):
        of_month, month, year = found.group(1, 3, 4) if dayfirst else found.group(3, 1, 4)
    elif _EXCEL_DAY.fullmatch(text):
        return EXCEL_EPOCH + timedelta(int(text[:5]))
    else:
        raise ValueError(text)
    form = f"%d {'%m' if month.isdigit() else '%b'} {'%y' if year and len(year) == 2 else '%Y'}"
    written = datetime.strptime(f"{of_month} {month[:3]} {year or f'{NO_YEAR:04}'}", form).date()
    if year and not 1800 <= written.year < 2200:
        raise ValueError(text)
    return written


def parse_day(text: str, today: date) -> date | None:
    """One typed date, or None if the text isn't one. With no year, it is the one nearest to today."""
    text = tidy(text).lower()
    if text in ("today", "tonight", "yesterday"):
        return today - timedelta(days=1) if text == "yesterday" else today
    if not is_day(text):
        return None
    readings = set()
    for dayfirst in (True, False):
        try:
            written = day(bare_day(text), dayfirst)
        except ValueError:
            continue
        if written.year == NO_YEAR:
            near = (in_year(written, today.year + step) for step in (-1, 0, 1))
            written = min(near, key=lambda candidate: abs(candidate - today))
        readings.add(written)
    if len(readings) > 1:
        first, second = sorted(readings)
        raise Refusal(f"{quoted(text)} could be two dates. Write {first} or {second}.")
    if not readings:
        raise Refusal(f"{quoted(text)} isn't on the calendar. Write a date like {today}.")
    return readings.pop()
