"""ESPN's NBA schedules, as sportsdataverse republishes them."""

from io import BytesIO

import pandas as pd

from core.professional import NBA
from data.sync.sources.source import Source

COLUMNS = [
    *("id", "season", "season_type", "type_abbreviation", "game_date", "neutral_site"),
    *("status_type_name", "status_type_completed"),
    *(f"{side}_{field}" for side in ("home", "away") for field in ("id", "abbreviation", "score")),
]
CALLED_OFF = ["STATUS_POSTPONED", "STATUS_CANCELED"]  # a game that is made up gets a new row


def read(content: bytes) -> pd.DataFrame:
    rows = pd.read_csv(BytesIO(content), usecols=COLUMNS, dtype={"status_type_completed": bool}).drop_duplicates("id")
    placeholder = (rows["home_id"] < 0) | (rows["away_id"] < 0)  # a Cup game whose teams are not yet known
    rows = rows[~placeholder & ~rows["status_type_name"].isin(CALLED_OFF)]
    played = rows["status_type_completed"]  # a game to come has a score of 0-0
    return pd.DataFrame(
        {
            "season": rows["season"],
            "regular": (rows["season_type"] == 2) & (rows["type_abbreviation"] == "STD"),  # not All-Star or Cup final
            "day": rows["game_date"],  # `date` is in UTC
            "home": rows["home_abbreviation"],
            "away": rows["away_abbreviation"],
            "home_score": rows["home_score"].where(played),
            "away_score": rows["away_score"].where(played),
            "neutral": rows["neutral_site"].eq(True),
        }
    )


SOURCE = Source(
    name="sportsdataverse",
    title="sportsdataverse",
    league=NBA,
    address="https://github.com/sportsdataverse/sportsdataverse-data/releases/download/"
    "espn_nba_schedules/nba_schedule_{year}.csv",
    file="nba_schedule_{year}.csv",
    read=read,
    first=2024,
)
