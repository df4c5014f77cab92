"""A weekly time as people type it: tuesday 9am eastern."""

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from bot.parsing.dates import WEEKDAY, WEEKDAYS
from bot.replies.wording import quoted
from core.errors import Refusal

EXAMPLE = "`!digest nfl tuesday 9am eastern`"
KINDS = f"A digest covers a whole league, as in {EXAMPLE}, or one team: `!digest packers`."
DAY = re.compile(rf"\b{WEEKDAY}\b", re.IGNORECASE)
HOUR = re.compile(
    r"(?<!\S)(?:(?P<word>noon|midnight)|(?P<hour>\d\d?)(?::(?P<minutes>\d\d))? ?(?:(?P<half>[ap])\.?m\.?)?)(?!\S)",
    re.IGNORECASE,
)
FILLER = ("at", "on", "in", "every", "time")
SPOKEN_ZONES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "uk bst",
}
# Each of these ends some zone's name, as in Australia/North, but is no place that anybody would mean by it.
NOT_PLACES = {
    *("north", "south", "east", "west", "center", "continental", "general", "act"),
    *("christmas", "easter", "factory", "localtime", "midway", "reunion", "resolute", "troll", "wake"),
}


class WeeklyTime(NamedTuple):
    weekday: int = 0  # Monday
    hour: int = 9
    zone: str = "UTC"


def read_weekly_time(text: str, sports_words: Container[str]) -> WeeklyTime:
    """`sports_words` are the names of divisions and of teams' cities, which may be meant as that and not as a zone."""
    text = text.replace(",", " ").strip()
    day, hour = DAY.search(text), HOUR.search(text)
    rest = HOUR.sub("", DAY.sub("", text, count=1), count=1).lower().split()
    place = " ".join(word for word in rest if word not in FILLER)
    usual = WeeklyTime()
    zone = _zones().get(place.replace(" ", "_")) if place else usual.zone
    if zone is None:
        raise Refusal(f"I can't place {quoted(place)} as a time zone or a team. {KINDS}")
    comes_first = (day or hour) and text.lower().startswith(place) and "time" not in rest
    if place and comes_first and place in sports_words:
        raise Refusal(f"Is {quoted(place)} a time zone? If so, put it last. {KINDS}")
    return WeeklyTime(
        weekday=WEEKDAYS[day[0].casefold()] if day else usual.weekday,
        hour=_hour(hour) if hour else usual.hour,
        zone=zone,
    )


def _hour(found: re.Match[str]) -> int:
    if found["word"]:
        return 12 if found["word"].lower() == "noon" else 0
    hour, half = int(found["hour"]), (found["half"] or "").lower()
    if int(found["minutes"] or 0) or hour > (12 if half else 23):
        raise Refusal(f"Give a whole hour, such as 9am or 18:00: {EXAMPLE}.")
    if not half:
        return hour
    return hour % 12 + (12 if half == "p" else 0)


@cache
def _zones() -> dict[str, str]:
    """Each zone by its full name, by its city, and by what people call it."""
    names = sorted(available_timezones(), reverse=True)
    by_city = {name.lower().rpartition("/")[2]: name for name in names}
    spoken = {word: name for name, words in SPOKEN_ZONES.items() for word in words.split()}
    zones = by_city | {name.lower(): name for name in names} | spoken
    # GMT+5 is left out because the database counts it westward, which is the opposite of what people mean.
    return {
        typed: name
        for typed, name in zones.items()
        if typed not in NOT_PLACES and ("/" in typed or not re.search(r"\d", typed))
    }
