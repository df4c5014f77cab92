"""What a league's name or a file's title says about its sport."""

import re

# What is scored, and the sports that score it.
UNITS = {
    "runs": "softball|baseball|kickball|cricket",
    "goals": "soccer|hockey|futsal|a.side",
    "points": "basketball|fantasy",
}


def unit_of_sport(title: str) -> str | None:
    return next((unit for unit, sports in UNITS.items() if re.search(sports, title, re.IGNORECASE)), None)
