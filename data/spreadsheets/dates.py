"""The ways in which people and spreadsheets write a date."""

import re
from datetime import date, timedelta

NO_YEAR = 4  # stands in for a year that isn't written; a leap year, so that 29 February fits
EXCEL_EPOCH = date(1899, 12, 30)

_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_NTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_THEN_YEAR = r"(?:[-/., ']+(?P<year>\d{4}|\d\d))?"

_BESIDE_THE_DATE = re.compile(rf"(?i)(?:T|,? (?:at |@ ?|- )?)\d\d?(?::\d\d| ?[ap]\.?m?\b).*|\(\d\)$|{_WEEKDAY}\.?,?")
_EXCEL_DAY = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_YEAR_FIRST = re.compile(rf"(?i)(?P<year>\d{{4}})([-/. ]?)(?P<month>\d\d?|{_MONTH})\2(?P<day>\d\d?)")
_DAY_THEN_MONTH = re.compile(rf"(?i){_NTH}(?:[-/. ]| of ){{0,2}}(?P<month>{_MONTH})\.?{_THEN_YEAR}")
_MONTH_THEN_DAY = re.compile(rf"(?i)(?P<month>{_MONTH})[-/. ]{{0,2}}{_NTH}{_THEN_YEAR}")
NUMERIC_DAY = re.compile(r"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?:(?P=mark) ?(?P<year>\d{4}|\d\d)?)?")


def bare_day(text: str) -> str:
    """A date without its weekday, its time, and the (2) of a doubleheader."""
    return _BESIDE_THE_DATE.sub("", text).strip(' ,()"')


def is_day(text: str) -> bool:
    """Whether the text could only be a date: 3-1 might be a score, and 20240131 an id."""
    text = bare_day(text)
    if numeric := NUMERIC_DAY.fullmatch(text):
        return bool(numeric["year"]) or numeric["mark"] == "/"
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
    return _DAY_THEN_MONTH.fullmatch(text) or _MONTH_THEN_DAY.fullmatch(text)


def read_day(text: str, dayfirst: bool) -> date:
    """The date in a `bare_day`, in the year NO_YEAR if it names none."""
    if found := _plain_day(text):
        of_month, month, year = found.group("day", "month", "year")
    elif found := NUMERIC_DAY.fullmatch(text):
        first, second, year = found.group("first", "second", "year")
        of_month, month = (first, second) if dayfirst else (second, first)
    elif _EXCEL_DAY.fullmatch(text):
        return EXCEL_EPOCH + timedelta(int(text[:5]))
    else:
        raise ValueError(text)
    month_number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    written = date(_in_full(year) if year else NO_YEAR, month_number, int(of_month))
    if year and not 1800 <= written.year < 2200:
        raise ValueError(text)
    return written


def _in_full(year: str) -> int:
    """Two digits are a year from 1969 to 2068."""
    number = int(year)
    if len(year) > 2:
        return number
    return number + (1900 if number >= 69 else 2000)
