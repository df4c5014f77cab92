"""MLB's own schedule, for recent seasons that Retrosheet has yet to publish."""

from math import nan
from typing import Any

import orjson
import pandas as pd

from core.professional import MLB
from data.sync.sources.source import Source, nobodys_home

COLUMNS = ["id", "state", "season", "regular", "day", "home", "away", "home_score", "away_score", "result", "park"]

# Values of codedGameState. The plainer abstractGameState calls all of these "Final".
FINISHED, FORFEITED, POSTPONED, CANCELLED = ("F", "O"), ("Q", "R"), "D", "C"


def read(content: bytes) -> pd.DataFrame:
    listed = [_row(day["date"], game) for day in orjson.loads(content)["dates"] for game in day["games"]]
    rows = pd.DataFrame(listed, columns=COLUMNS)
    # A game is listed again on the day when it is made up or resumed.
    rows = rows[rows["state"] != POSTPONED].drop_duplicates("id", keep="last")
    rows = rows[rows["state"] != CANCELLED]
    return rows.assign(neutral=nobodys_home(rows["park"])).drop(columns=["id", "state", "park"])


def _row(day: str, game: dict[str, Any]) -> dict[str, object]:
    state, home, away = game["status"]["codedGameState"], game["teams"]["home"], game["teams"]["away"]
    home_score = away_score = result = nan  # a game under way has a score too, which must not count
    if state in FINISHED:
        home_score, away_score = home["score"], away["score"]
        result = 0.5 if home_score == away_score else float(home_score > away_score)
    elif state in FORFEITED:
        result = float(home.get("isWinner", False))
    return {
        "id": game["gamePk"],
        "state": state,
        "season": int(game["season"]),
        "regular": game["gameType"] == "R",
        "day": game.get("resumeGameDate", day),  # gameDate is in UTC, and officialDate is when a game began
        "home": str(home["team"]["id"]),
        "away": str(away["team"]["id"]),
        "home_score": home_score,
        "away_score": away_score,
        "result": result,
        "park": game.get("venue", {}).get("id"),
    }


SOURCE = Source(
    name="statsapi",
    title="MLB's Stats API",
    league=MLB,
    address="https://statsapi.mlb.com/api/v1/schedule?sportId=1&season={year}&gameTypes=R",
    file="schedule_{year}.json",
    read=read,
    first=2024,
)
