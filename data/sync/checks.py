"""Whether a season that a source sent can be believed."""

import numpy as np

from core.games import Games
from core.season import Season

# Days from the start of a season's year to its closing weeks. A short schedule that runs this far is a short season,
# and one that stops earlier is part of a long one.
CLOSING = {"mlb": 263, "nfl": 366, "nba": 95}


def fault(games: Games, year: int, bundled: Season) -> str | None:
    """What is wrong with a season, judged by the bundled totals of its year or else by the latest ones."""
    rows = games.rows
    if unknown := sorted(set(games.teams) - bundled.teams.keys()):
        return f"names a team that xwin doesn't know ({unknown[0]!r:.30})"
    if (rows["home"] == rows["away"]).any():
        return "has a team playing itself"
    if not np.isin(games.scored[~np.isnan(games.scored).all(axis=1)], np.arange(300)).all():
        return "has a score that can't be right"
    days = (rows["day"] - np.datetime64(str(year), "D")) / np.timedelta64(1, "D")  # NaN where there is no date
    if np.isnan(days[games.played[:, 0]]).any() or (abs(days - 180) > 365).any():
        return "has a date that can't be right"
    each, length = np.bincount(games.team.ravel(), minlength=len(bundled.teams)), bundled.league.length
    if each.max() > 1.15 * length:
        return "has more games than a season does"
    if year == bundled.year:  # the totals outrank this log, so it may have holes
        whole = each.mean() >= bundled.length / 2
    else:
        shortened = each.mean() >= length / 3 and (days >= CLOSING[bundled.league.key]).any()
        whole = each.min() >= 0.75 * each.max() and (each.mean() >= 0.95 * length or shortened)
    return None if whole else "is only a part of the season"
