"""CSV files to download, in which no cell is a formula."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, TextIOWrapper
from itertools import chain
from math import isnan
from typing import TYPE_CHECKING

from core.server_league.points_text import written
from core.winning import share_of_win

if TYPE_CHECKING:
    from core.server_league.results import Results, SeasonResults

# A spreadsheet shows such text as it is once an apostrophe leads it. Apostrophes already there get one more, so
# that taking one away always gives back the text.
_FORMULA = re.compile(r"'*(?:\s*[-=+@＝＋－＠]|[\t\r])")  # noqa: RUF001

_COLUMNS = (
    *("Season", "Date", "Week", "Home", "Away", "Home Score", "Away Score", "Result", "Neutral"),
    *("Stage", "Overtime"),
    *("Team", "Division", "W", "L", "T", "OTW", "OTL", "Forfeit W", "Forfeit L", "Scored", "Allowed", "Extra Points"),
    *("Season Length", "Season Playoff Places", "Median Games", "Champion"),
    *("League Kind", "League Unit", "League Captain", "League Points", "League Ties", "League Playoff Places"),
)
ASSUMED = " (assumed)"  # follows points that nobody chose
RESULTS = {1.0: "Home win", 0.5: "Draw", 0.0: "Away win"}


def to_csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Numbers stay numbers, None and NaN are blank, and all else is text."""
    content = BytesIO()
    # Without the mark that this encoding starts with, Excel garbles accents.
    with TextIOWrapper(content, "utf-8-sig", "replace", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(map(_cell, header))
        writer.writerows(map(_cell, row) for row in rows)
        text.flush()
        return content.getvalue()


def unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _cell(value: object) -> object:
    if isinstance(value, float):
        if isnan(value):
            return None
        return int(value) if value.is_integer() else value
    if isinstance(value, str) and _FORMULA.match(value) and not re.fullmatch(r"-\d+(?:\.\d+)?", value):
        return f"'{value}"
    return value


def export(results: "Results") -> bytes:
    """The whole league, in the columns that it needs."""
    # The rows are made twice, since keeping those of the largest league would take 50 MiB.
    used = {heading for row in _all_rows(results) for heading, value in row.items() if value is not None}
    header = [heading for heading in _COLUMNS if heading in used]
    return to_csv(header, (map(row.get, header) for row in _all_rows(results)))


def _all_rows(results: "Results") -> Iterator[dict[str, object]]:
    """A season's first row also has what is known of the season and the league."""
    for season in results.seasons:
        rows = chain(_game_rows(season), _team_rows(season))
        first: dict[str, object] = next(rows, {"Season": season.label})
        yield first | {
            "Season Length": season.length,
            "Season Playoff Places": season.playoff_places,
            "Median Games": "y" if season.median_games else None,
            "Champion": season.champion,
            "League Kind": "fantasy" if results.fantasy else "regular",
            "League Unit": results.unit,
            "League Captain": results.captain,
            "League Points": _points(results),
            "League Ties": results.rules.tie_rule and results.rules.tie_rule.replace("_", " "),
            "League Playoff Places": results.rules.playoff_places,
        }
        yield from rows


def _points(results: "Results") -> str | None:
    """The word keeps a spreadsheet from taking 3-1-0 for a date."""
    if results.points:
        text = f"{written(results.points)} points"
        return text if results.rules.points_chosen else text + ASSUMED
    return "off" if results.rules.points_chosen else None


def _game_rows(season: "SeasonResults") -> Iterator[dict[str, object]]:
    for game in season.games:
        follows_from_score = game.result == share_of_win(game.home_score, game.away_score)
        yield {
            "Season": season.label,
            "Date": game.day,
            "Week": game.week or None,
            "Home": game.home,
            "Away": game.away,
            "Home Score": game.home_score,
            "Away Score": game.away_score,
            "Result": RESULTS[game.result] if game.played and not follows_from_score else None,
            "Neutral": "y" if game.neutral else None,
            "Stage": game.stage.name.lower() if game.stage else None,
            "Overtime": "y" if game.overtime else None,
        }


def _team_rows(season: "SeasonResults") -> Iterator[dict[str, object]]:
    for team in dict.fromkeys([*season.standings, *sorted(season.entries)]):
        row: dict[str, object] = {"Season": season.label, "Team": team}
        if entry := season.entries.get(team):
            row |= {"Division": entry.division or None, "Extra Points": entry.extra_points or None}
        if record := season.standings.get(team):
            row |= {
                "W": record.wins,
                "L": record.losses,
                "T": record.ties,
                "OTW": record.overtime_wins or None,
                "OTL": record.overtime_losses or None,
                "Forfeit W": record.forfeit_wins or None,
                "Forfeit L": record.forfeit_losses or None,
                "Scored": record.scored,
                "Allowed": record.allowed,
            }
        yield row


def template() -> bytes:
    return to_csv(
        ("Date", "Home", "Away", "Home Score", "Away Score"),
        (
            ("2026-04-07", "Sharks", "Jets", 12, 7),
            ("2026-04-07", "Owls", "Comets", 5, 5),
            ("2026-04-14", "Jets", "Owls", 9, 4),
            ("2026-04-14", "Comets", "Sharks", "forfeit", "W"),
            ("2026-04-21", "Sharks", "Owls", None, None),
            ("2026-04-21", "Comets", "Jets", None, None),
        ),
    )
