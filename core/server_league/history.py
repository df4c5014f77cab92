"""A server's ledger as a History like any other, with a slope and an exponent fitted to its results."""

import hashlib
import math
import re
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from core.fantasy import against_average, tally
from core.formulas import Floats, pythagorean
from core.games import Games
from core.history import Basis, History
from core.league import MLB, League
from core.record import Record
from core.season import Club, Season, Team
from core.server_league.results import MAX_TEAMS, Results, SeasonResults

NOISE = 0.1  # the variance of W% about its expectation, times games played; near this in all three big leagues
PRIOR_GAMES = 5  # how many games of margins the scoring level's guess at their spread is worth
FITTED_TEAMS = 500  # the latest team-seasons: more would cost time and change nothing
UNFITTED = replace(
    MLB, other_exponents=(), ties_count=True, modern_since=0, tolerance=0.5, enough=5, weekly=True, professional=False
)
YEARS = re.compile(r"(\d{4})([-/](?:\d\d){1,2})?")


@lru_cache(maxsize=2 * MAX_TEAMS)
def club(name: str) -> Club:
    """Its franchise is a short id that fits in a button, and survives an import of the same names."""
    return Club(hashlib.blake2s(name.casefold().encode(), digest_size=5).hexdigest(), name, "", name)


def history(key: str, name: str, results: Results) -> Generator[None, None, History]:
    """It pauses after each season's work, so that a large league can be built between other jobs."""
    league = replace(UNFITTED, key=key, name=name, unit=results.unit, fantasy=results.fantasy)
    records = []
    for kept in results.seasons:
        records.append(_records(league, kept, results.captain))
        yield
    lengths = [_length(season, teams) for season, teams in zip(results.seasons, records, strict=True)]
    years, spans = _years([season.label for season in results.seasons])
    league = replace(league, length=lengths[-1], slope_length=lengths[-1], named_for_end=spans, crosses_new_year=spans)
    league, basis = _fitted(league, results, [record for teams in records for record in teams.values()])
    seasons = {}
    for year, kept, teams, length in zip(years, results.seasons, records, lengths, strict=True):
        unfinished = kept.games.played_count < len(kept.games) or any(
            record.games < (kept.length or 0) for record in teams.values()
        )
        seasons[year] = _season(league, year, kept, teams, length, unfinished and year == years[-1])
        yield
    return History(league, seasons, basis)


def _season(
    league: League, year: int, kept: SeasonResults, records: dict[str, Record], length: int, running: bool
) -> Season:
    clubs = {name: club(name) for name in (*kept.games.teams, *records)}
    teams = {clubs[name].franchise: Team.of(league, year, clubs[name], record) for name, record in records.items()}
    games = Games(tuple(clubs[name].franchise for name in kept.games.teams), kept.games.rows)
    read_games = (lambda: Games(games.teams, games.rows)) if len(games) else None  # a copy keeps no working arrays
    opponents = {each.franchise: name for name, each in clubs.items() if name not in records}
    opens = games[0].day if len(games) else None
    return Season(league, year, kept.label, teams, length, running, read_games, opens=opens, opponents=opponents)


def _records(league: League, season: SeasonResults, captain: str | None) -> dict[str, Record]:
    if season.standings:
        return against_average(dict(season.standings)) if league.fantasy else dict(season.standings)
    games = Games(season.games.teams, season.games.rows)
    records = tally(league, games, games.played)
    return {name: record for name, record in records.items() if captain in (None, name)}


def _length(season: SeasonResults, records: dict[str, Record]) -> int:
    rows = season.games.rows
    scheduled = int(np.bincount(np.concatenate([rows["home"], rows["away"]]), minlength=1).max())
    return max(1, season.length or scheduled, *(record.games for record in records.values()))


def _years(labels: Sequence[str]) -> tuple[list[int], bool]:
    """The year that each season ends, where the labels tell them apart, else 1, 2, 3...; and whether they span two."""
    found = [match for label in labels if (match := YEARS.search(label))]
    years = [int(match[1]) + bool(match[2]) for match in found]
    if len(years) == len(labels) and years == sorted(set(years)):
        return years, all(match[2] for match in found)
    return list(range(1, len(labels) + 1)), False


def _fitted(league: League, results: Results, records: list[Record]) -> tuple[League, Basis]:
    """Start from what the scoring level and the margins suggest, and move as far as the records warrant."""
    records = [record for record in records if record.contested and record.scored + record.against][-FITTED_TEAMS:]
    games = np.array([record.contested for record in records], float)
    pct = np.array([record.won - record.forfeit_wins for record in records]) / games
    scored, against = np.array([(record.scored, record.against) for record in records], float).reshape(-1, 2).T
    total = float((scored + against).sum() / games.sum()) if records else 2.0
    margins = np.concatenate([s.games.rows["home_score"] - s.games.rows["away_score"] for s in results.seasons])
    margins = margins[~np.isnan(margins)]

    # A point a game is worth k / 2T of W% by Pythagenpat, and 1 / (σ√2π) if margins are normal with spread σ.
    guess = 2 * total / total**league.pythagenpat / math.sqrt(math.tau)
    spread = math.sqrt((PRIOR_GAMES * guess**2 + (margins**2).sum()) / (PRIOR_GAMES + len(margins)))
    slope = 1 / (spread * math.sqrt(math.tau))
    exponent, doubt, weight = 2 * total * slope, 0.25 if len(margins) else 0.6, 0.0

    def steadied(prior: float, predict: Callable[[Floats], Floats]) -> float:
        steps = np.linspace(-2, 2, 201)[:, None]
        misfit = ((pct - predict(prior * np.exp(steps))) ** 2 * games / NOISE).sum(axis=1) + (steps[:, 0] / doubt) ** 2
        return prior * math.exp(steps[misfit.argmin(), 0])

    if records and not results.captain:
        margin = (scored - against) / games
        evidence = float(((slope * margin) ** 2 * games / NOISE).sum())
        weight = evidence / (evidence + doubt**-2)
        slope = steadied(slope, lambda m: 0.5 + m * margin)
        exponent = steadied(exponent, lambda k: pythagorean(scored, against, k))
    exponent = min(exponent, 50)  # past this, powers underflow
    fitted = replace(
        league,
        slope=slope / league.slope_length,
        exponent=round(exponent, 2) or 0.01,
        pythagenpat_scale=exponent / total**league.pythagenpat,
        close=max(1, round(spread * 0.35)),
        blowout=max(3, round(spread * 1.2)),
    )
    return fitted, Basis(results.games_played, weight)
