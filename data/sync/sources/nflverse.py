"""nflverse's NFL results and schedules. Games to come have blank scores, and a cancelled game has no row."""

from io import BytesIO

import pandas as pd

from core.professional import NFL
from data.sync.sources.source import Source

COLUMNS = ["season", "game_type", "gameday", "home_team", "away_team", "home_score", "away_score", "week", "location"]


def read(content: bytes) -> pd.DataFrame:
    rows = pd.read_csv(BytesIO(content), usecols=COLUMNS)
    return pd.DataFrame(
        {
            "season": rows["season"],
            "regular": rows["game_type"] == "REG",
            "day": rows["gameday"],
            "home": rows["home_team"],
            "away": rows["away_team"],
            "home_score": rows["home_score"],
            "away_score": rows["away_score"],
            "week": rows["week"],
            "neutral": rows["location"] == "Neutral",
        }
    )


SOURCE = Source(
    name="nflverse",
    title="nflverse",
    league=NFL,
    address="https://github.com/nflverse/nflverse-data/releases/download/schedules/games.csv",
    file="games.csv",
    read=read,
    first=1999,
)
