"""A round robin as somebody asks for it: a list of teams, and perhaps how often they meet and when."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from datetime import date
from typing import NamedTuple

from bot.parsing.dates import WEEKDAY, WEEKDAYS
from bot.parsing.game_lines import undecorated
from bot.parsing.when import DAY, WEEK, day_to_come, next_weekday
from bot.replies.wording import quoted
from core.errors import Refusal
from data.spreadsheets.cells import tidy

LONGEST_INTERVAL = 366  # days
COUNTS = {"once": 1, "single": 1, "twice": 2, "double": 2, "home and away": 2, "thrice": 3, "triple": 3}
COUNTS |= {"one": 1, "two": 2, "other": 2, "three": 3, "four": 4}
INTERVALS = {"daily": 1, "weekly": 7, "fortnightly": 14, "biweekly": 14, "day": 1, "week": 7, "fortnight": 14}
NUMBER = r"\d{1,4}|one|two|three|four"
STARTING = r"(?:from|start(?:s|ing)?|beginning)(?: on| from| in)?"
OPTION = "|".join((
    r"(?P<legs>once|twice|thrice|home and away|single|double|triple)(?: round(?:[- ]robin)?| each| through)?",
    rf"(?P<times>{NUMBER}) ?(?:times|x)(?: round| each)?",
    rf"(?:(?:for|over) )?(?P<weeks>{NUMBER}) (?:weeks|rounds)",
    rf"every (?:(?P<every>{NUMBER}|other) )?(?:(?P<unit>day|week|fortnight)s?|(?P<weekday>{WEEKDAY}))",
    rf"(?:on )?(?P<weekdays>(?={WEEKDAY}\b)\w+days)",
    r"(?P<interval>daily|weekly|fortnightly|biweekly)",
    rf"(?:(?:{STARTING}|on) )?(?:{WEEKDAY},? )?(?P<day>{DAY}|tomorrow)",
    rf"{STARTING} (?:{WEEK}|(?:next |this )?(?P<first_weekday>{WEEKDAY}))",
    r"(?P<replace>replace)",
    r"(?:a )?round[- ]robin(?: of| for)?",
))  # fmt: skip
LAST_OPTION = re.compile(rf"(?:^|(?P<gap>[,;:\n] ?| ))\(?(?P<words>{OPTION})\)?[.,;]?$", re.IGNORECASE)
FIRST_OPTION = re.compile(rf"^(?P<words>{OPTION})(?:(?P<gap>[,;:\n] ?| )|$)", re.IGNORECASE)


class Wish(NamedTuple):
    teams: tuple[str, ...] = ()  # none for the league's own
    legs: int | None = None  # how often each pair meets
    weeks: int | None = None
    first_week: int | None = None
    first_day: date | None = None
    interval: int | None = None  # days from one round to the next
    weekday: str | None = None
    replace: bool = False  # the teams' fixtures make way

    def opening_day(self, today: date) -> date | None:
        """None for a schedule of weeks alone."""
        if self.weekday:
            return next_weekday(self.weekday, self.first_day or today)
        return self.first_day


def read_wish(text: str, teams: Iterable[str], today: date) -> Wish:
    """Each team is spelled as in `teams`, or else as typed."""
    known = {team.casefold(): team for team in teams}
    text = "\n".join(filter(None, map(tidy, text.splitlines())))
    wish = Wish()
    while found := _option(text, known):
        wish = _with(wish, found, today)
        text = (text[: found.start()] + text[found.end() :]).strip(" ,;\n")
    if wish.interval and not wish.opening_day(today):
        raise Refusal("Say when the first games are as well: `!league schedule from May 8 every 2 weeks`.")
    names = [known.get(name.casefold(), name) for name in _names(text, known)]
    for name, count in Counter(map(str.casefold, names)).items():
        if count > 1:
            typed = next(each for each in names if each.casefold() == name)
            raise Refusal(f"{quoted(typed)} is in the list twice. For two meetings of each pair, add `twice`.")
    return wish._replace(teams=tuple(names))


def _option(text: str, known: Container[str]) -> re.Match[str] | None:
    """One at either end of the text, unless it is part of a name such as Think Twice or Double Trouble."""
    items = re.split(r"[,;\n] ?", text.casefold())
    last, first = LAST_OPTION.search(text), FIRST_OPTION.match(text)
    if last and items[-1] not in known:
        is_one_capitalised_word = last["words"].istitle() and last["words"].isalpha()
        if last["gap"] != " " or not is_one_capitalised_word:
            return last
    if first and items[0] not in known:
        rest = text[first.end() :]
        if first["gap"] != " " or FIRST_OPTION.match(rest) or (first["words"][0].islower() and rest[0].isupper()):
            return first
    return None


def _number(text: str) -> int:
    number = COUNTS.get(text.lower()) or int(text)
    if not number:
        raise Refusal("A schedule's numbers start at 1: `twice`, `10 weeks`, `every 3 days`.")
    return number


def _with(wish: Wish, found: re.Match[str], today: date) -> Wish:
    if legs := found["legs"] or found["times"]:
        return wish._replace(legs=_number(legs))
    if found["weeks"]:
        return wish._replace(weeks=_number(found["weeks"]))
    if found["week"]:
        return wish._replace(first_week=_number(found["week"]))
    if day := found["day"] or found["first_weekday"]:
        return wish._replace(first_day=day_to_come(day, today))
    if weekday := found["weekday"] or found["weekdays"]:
        wish = wish._replace(weekday=weekday if weekday.lower() in WEEKDAYS else None)
    if unit := found["unit"] or found["interval"] or (weekday and "week"):
        interval = INTERVALS[unit.lower()] * _number(found["every"] or "1")
        if interval > LONGEST_INTERVAL:
            raise Refusal("Rounds can be a year apart at most.")
        return wish._replace(interval=interval)
    return wish._replace(replace=wish.replace or bool(found["replace"]))


def _names(text: str, known: Container[str]) -> list[str]:
    """Lines, or else commas, part the names. The last two may have an `and` between them."""
    lines = [line.strip(" ,") for line in re.split(r"[;\n]", re.sub(r"(?i)^teams?:\s*", "", text))]
    items = [item.strip() for line in lines for item in ([line] if line.casefold() in known else line.split(","))]
    items = [item if item.casefold() in known else undecorated(item) for item in items]
    if len(lines) == 1 and items[-1].casefold() not in known:
        items[-1:] = re.split(r"(?:^| )and ", items[-1], maxsplit=1)
    return [item for item in items if item and item.lower() != "bye"]
