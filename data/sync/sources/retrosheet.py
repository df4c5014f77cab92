"""Retrosheet's MLB game logs, from the Chadwick Bureau's copy. They hold the regular season, tiebreakers included."""

from io import BytesIO
from zipfile import ZipFile

import pandas as pd

from core.game_rows import BOX_FIELDS, result_of
from core.professional import MLB
from data.sync.sources.source import Source, nobodys_home, unpacked

FIELDS = {
    0: "date",
    1: "number",  # 0 for a single game, or its place in a doubleheader
    3: "away",
    6: "home",
    9: "away_score",
    10: "home_score",
    11: "outs",
    13: "completion",
    14: "forfeit",
    16: "park",
    22: "away_hits",
    25: "away_home_runs",
    30: "away_walks",
    32: "away_strikeouts",
    50: "home_hits",
    53: "home_home_runs",
    58: "home_walks",
    60: "home_strikeouts",
    102: "away_starter",
    104: "home_starter",
}
NUMBERS = {"away_score": int, "home_score": int, "outs": float}
DTYPES = {column: NUMBERS.get(name, str) for column, name in FIELDS.items() if name not in BOX_FIELDS}
OUTS_AN_INNING = 6
NOBODY = ["(none)", "(unknown)"]
AWARDED = {"H": 1.0, "V": 0.0, "T": 0.5}  # T is no decision, after a protest
SEASONS = "https://raw.githubusercontent.com/chadwickbureau/retrosheet/master/seasons"


def read(content: bytes) -> pd.DataFrame:
    rows = pd.read_csv(
        _log(content), header=None, usecols=list(FIELDS), dtype=DTYPES, na_values=NOBODY, encoding="latin-1"
    )
    rows = rows.rename(columns=FIELDS).drop_duplicates(["date", "number", "home", "away", "home_score", "away_score"])
    home_score, away_score = rows["home_score"], rows["away_score"]
    scoreless_forfeit = rows["forfeit"].notna() & (home_score + away_score == 0)
    result_by_score = pd.Series(result_of(home_score - away_score), rows.index)
    return pd.DataFrame(
        {
            "season": rows["date"].astype(int) // 10_000,
            "day": rows["completion"].str[:8].fillna(rows["date"]),  # a suspended game is filed under its start
            "home": rows["home"],
            "away": rows["away"],
            "home_score": home_score.mask(scoreless_forfeit),
            "away_score": away_score.mask(scoreless_forfeit),
            "result": rows["forfeit"].map(AWARDED).fillna(result_by_score),
            "neutral": nobodys_home(rows["park"]),
            "overtime": rows["outs"] > OUTS_AN_INNING * _innings(rows),
            **{field: rows[field] for field in ("home_starter", "away_starter", *BOX_FIELDS)},
        }
    )


def _log(content: bytes) -> BytesIO:
    """A mirror may hold the log zipped, as Retrosheet's own site does."""
    if not content.startswith(b"PK"):
        return BytesIO(content)
    archive = ZipFile(BytesIO(content))
    [log] = (name for name in archive.namelist() if name.lower().startswith("gl"))
    return unpacked(archive.open(log))


def _innings(rows: pd.DataFrame) -> "pd.Series[int]":
    """Doubleheaders were of seven innings from August 2020 to the end of 2021."""
    short = (rows["number"] != "0") & rows["date"].between("20200801", "20211231")
    return short.map({True: 7, False: 9})


SOURCE = Source(
    name="retrosheet",
    title="Retrosheet",
    league=MLB,
    address=SEASONS + "/{year}/GL{year}.TXT",
    other_addresses=(SEASONS + "/{year}/gl{year}.txt",),  # as 2024's is spelled
    file="gl{year}.zip",
    other_files=("GL{year}.TXT", "gl{year}.txt"),
    read=read,
    version=2,
    first=1901,
    live=False,
)
