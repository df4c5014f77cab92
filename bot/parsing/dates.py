"""How months and weekdays are spelled, in questions, scores and digests alike."""

import calendar

# Each spelling with its month, where January is 1.
MONTHS = {
    spelling: number
    for number, name in enumerate(calendar.month_name[1:], start=1)
    for spelling in (name.lower(), name[:3].lower())
} | {"sept": 9}

# Each spelling with its weekday, where Monday is 0.
WEEKDAYS = {
    spelling: number
    for number, name in enumerate(calendar.day_name)
    for spelling in (f"{name.lower()}s", name.lower(), name[:3].lower())
} | {"tues": 1, "weds": 2, "wednes": 2, "thur": 3, "thurs": 3, "satur": 5}

# The same as patterns, which capture nothing. A longer spelling is tried before one that it starts with.
MONTH = f"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})"
WEEKDAY = f"(?:{'|'.join(sorted(WEEKDAYS, key=len, reverse=True))})"
DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?"
