"""Made-up games, written in each source's own layout."""

import gzip
import io
import json
import zipfile
from datetime import date, timedelta
from typing import NamedTuple

import pandas as pd

from data import bundle
from data.sync.run import sync
from data.sync.schedule import File
from data.sync.sources import SOURCES


class Row(NamedTuple):
    day: str
    home: str
    away: str
    home_score: int | None = None
    away_score: int | None = None
    extra: dict | None = None  # fields of the source's own

    @property
    def played(self):
        return self.home_score is not None


def teams(league, source, year=2025):
    """Today's teams as a source names them."""
    names = {row["franchise"]: row["team"] for row in bundle.table("franchises") if row["source"] == source}
    rows = (row for row in bundle.table("totals") if (row["league"], row["season"]) == (league, str(year)))
    return [names.get(row["franchise"], row["franchise"]) for row in rows]


def english_clubs(year=2026):
    rows = (row for row in bundle.table("totals") if (row["league"], row["season"]) == ("epl", str(year)))
    return [f"{row['nickname']} FC" for row in rows]


def season(names, start, rounds, played, gap=1):
    """A round robin, with every team playing on each day. The home side wins 5-3."""
    rows = []
    for number in range(rounds):
        turn = number % (len(names) - 1)
        circle = [names[0], *names[1:][turn:], *names[1:][:turn]]
        day = (date.fromisoformat(start) + timedelta(number * gap)).isoformat()
        score = (5, 3) if number < played else ()
        rows += [Row(day, circle[seat], circle[-1 - seat], *score) for seat in range(len(names) // 2)]
    return rows


def _csv(rows, fields):
    records = [fields(number, row) | (row.extra or {}) for number, row in enumerate(rows)]
    return pd.DataFrame(records, dtype=object).to_csv(index=False).encode()


def retrosheet(rows, member="gl.txt"):
    lines = []
    for row in rows:
        fields = {0: row.day.replace("-", ""), 1: 0, 3: row.away, 6: row.home, 9: row.away_score, 10: row.home_score}
        fields |= {11: 54, 16: f"{row.home}01"} | (row.extra or {})
        lines.append(",".join(f'"{fields.get(column, "")}"' for column in range(161)))
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, "\r\n".join(lines))
    return packed.getvalue()


def statsapi(rows):
    dates = {}
    for number, row in enumerate(rows):
        extra = dict(row.extra or {})
        state = extra.pop("state", "F" if row.played else "S")
        game = {
            "gamePk": number,
            "gameType": "R",
            "season": row.day[:4],
            "gameDate": f"{date.fromisoformat(row.day) + timedelta(1)}T02:10:00Z",
            "status": {"abstractGameState": "Preview" if state == "S" else "Final", "codedGameState": state},
            "teams": {
                side: {"team": {"id": int(team)}} | ({"score": ours, "isWinner": ours > theirs} if row.played else {})
                for side, team, ours, theirs in (
                    ("home", row.home, row.home_score, row.away_score),
                    ("away", row.away, row.away_score, row.home_score),
                )
            },
            "venue": {"id": int(row.home)},
        }
        dates.setdefault(row.day, []).append(game | extra)
    return json.dumps({"dates": [{"date": day, "games": games} for day, games in dates.items()]}).encode()


def _nfl_year(day):
    return (date.fromisoformat(day) - timedelta(90)).year


def fivethirtyeight(rows):
    return _csv(
        rows,
        lambda _, row: (
            {"date": row.day, "season": _nfl_year(row.day), "neutral": 0, "playoff": 0}
            | {"team1": row.home, "team2": row.away, "score1": row.home_score, "score2": row.away_score}
        ),
    )


def nflverse(rows):
    return _csv(
        rows,
        lambda number, row: (
            {"season": _nfl_year(row.day), "game_type": "REG", "week": number // 16 + 1, "gameday": row.day}
            | {"away_team": row.away, "away_score": row.away_score, "home_team": row.home}
            | {"home_score": row.home_score, "location": "Home"}
        ),
    )


def _nba_year(day):
    return (date.fromisoformat(day) + timedelta(100)).year


def above500(rows):
    content = _csv(
        rows,
        lambda _, row: (
            {"season": _nba_year(row.day), "date": row.day, "playoffs": 0, "league": "NBA", "neutral": 0}
            | {"home": row.home, "away": row.away, "home_pts": row.home_score, "away_pts": row.away_score}
        ),
    )
    return gzip.compress(content)


def sportsdataverse(rows):
    return _csv(
        rows,
        lambda number, row: {
            "id": number,
            "date": f"{date.fromisoformat(row.day) + timedelta(1)}T00:30Z",
            "neutral_site": "false",
            "type_abbreviation": "STD",
            "status_type_name": "STATUS_FINAL" if row.played else "STATUS_SCHEDULED",
            "status_type_completed": "true" if row.played else "false",
            "home_id": 1,
            "home_abbreviation": row.home,
            "home_score": row.home_score or 0,
            "home_linescores": "[{'period': 1.0}\n {'period': 2.0}]",
            "away_id": 2,
            "away_abbreviation": row.away,
            "away_score": row.away_score or 0,
            "season": _nba_year(row.day),
            "season_type": 2,
            "game_date": row.day,
        },
    )


def wehoop(rows):
    return sportsdataverse([row._replace(extra={"season": int(row.day[:4])} | (row.extra or {})) for row in rows])


def nhl(rows):
    def game(number, row):
        year = _nba_year(row.day)
        return {
            "id": number,
            "season": int(f"{year - 1}{year}"),
            "gameType": 2,
            "gameDate": row.day,
            "easternStartTime": f"{row.day}T19:00:00",
            "gameStateId": 7 if row.played else 1,
            "gameScheduleStateId": 1,
            "period": 3 if row.played else None,
            "homeTeamId": int(row.home),
            "visitingTeamId": int(row.away),
            "homeScore": row.home_score or 0,
            "visitingScore": row.away_score or 0,
        } | (row.extra or {})

    return json.dumps({"data": [game(*each) for each in enumerate(rows)], "total": len(rows)}).encode()


def openfootball(rows):
    a_round = len({row.home for row in rows} | {row.away for row in rows}) // 2
    matches = [
        {"round": f"Matchday {number // a_round + 1}", "date": row.day, "time": "15:00"}
        | {"team1": row.home, "team2": row.away}
        | ({"score": {"ft": [row.home_score, row.away_score]}} if row.played else {})
        | (row.extra or {})
        for number, row in enumerate(rows)
    ]
    return json.dumps({"name": "English Premier League", "matches": matches}).encode()


def put(folder, source, year, rows):
    """Into a mirror."""
    file = folder / File(SOURCES[source], year).name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(globals()[source](rows))


def publish(store, folder, source, year, rows, now):
    put(folder, source, year, rows)
    return sync(store, now=now, mirror=str(folder), skip=SOURCES.keys() - {source, SOURCES[source].folder})
