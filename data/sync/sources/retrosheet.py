"""Retrosheet's MLB game logs, each published once its season is over."""

from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pandas as pd

from core.professional import MLB
from data.sync.sources.source import Source, nobodys_home, unpacked

FIELDS = {
    0: "date",
    3: "away",
    6: "home",
    9: "away_score",
    10: "home_score",
    13: "completion",
    14: "forfeit",
    16: "park",
}
AWARDED = {"H": 1.0, "V": 0.0, "T": 0.5}  # T is no decision, after a protest


def read(content: bytes) -> pd.DataFrame:
    archive = ZipFile(BytesIO(content))
    [log] = (name for name in archive.namelist() if name.lower().startswith("gl"))
    rows = pd.read_csv(unpacked(archive.open(log)), header=None, usecols=list(FIELDS), dtype=str, encoding="latin-1")
    rows = rows.rename(columns=FIELDS)
    home_score, away_score = rows["home_score"].astype(int), rows["away_score"].astype(int)
    scoreless_forfeit = rows["forfeit"].notna() & (home_score + away_score == 0)
    return pd.DataFrame(
        {
            "season": rows["date"].astype(int) // 10_000,
            "regular": True,  # tiebreakers included
            "day": rows["completion"].str[:8].fillna(rows["date"]),  # a suspended game is filed under its start
            "home": rows["home"],
            "away": rows["away"],
            "home_score": home_score.mask(scoreless_forfeit),
            "away_score": away_score.mask(scoreless_forfeit),
            "result": rows["forfeit"].map(AWARDED).fillna((np.sign(home_score - away_score) + 1) / 2),
            "neutral": nobodys_home(rows["park"]),
        }
    )


SOURCE = Source(
    name="retrosheet",
    title="Retrosheet",
    league=MLB,
    address="https://www.retrosheet.org/gamelogs/gl{year}.zip",
    file="gl{year}.zip",
    read=read,
    first=1901,
)
