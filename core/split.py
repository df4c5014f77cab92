"""Any stretch of a season's games: at home, against the division, since June, the last ten."""

from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fantasy import tally
from core.games import Games, Sides
from core.league import League
from core.record import NO_GAMES
from core.season import Season
from core.team import Club, Team

Venue = Literal["home", "away"]
Rivals = Literal["division", "conference", "other_divisions", "other_conferences", "winning", "losing", "playoff"]
Margin = Literal["close", "blowouts", "no_blowouts", "overtime", "shootouts", "regulation"]
Half = Literal["first", "second"]

SHORTEST_BREAK = 2  # days on which nobody plays


class Split(NamedTuple):
    """A game counts if it meets every condition. `first` and `last` then count among those that do."""

    venue: Venue | None = None  # a game on neutral ground is neither
    opponents: frozenset[str] | None = None  # franchises
    rivals: Rivals | None = None  # never "playoff": those teams are given as `opponents`
    margin: Margin | None = None
    days: tuple[date, date] | None = None  # both ends included, as in the next two
    weeks: tuple[int, int] | None = None
    numbers: tuple[int, int] | None = None  # a team's first game is 1
    month: int | None = None
    first: int | None = None
    last: int | None = None


def narrow(season: Season, split: Split, only: str | None = None) -> Season:
    """The season with records, expected wins and luck worked out on the split's games: every team's, or only one's."""
    league = season.league
    if only and not league.fantasy:  # a fantasy team is judged against all the others
        games, so_far = _one_teams_games(season, only)
    else:
        games, so_far = season.counted_games()
    counted = so_far & _meets(season, games, split)
    if split.first or split.last:
        decided = counted & games.decided(league)
        earlier = games.count_before(decided)
        if split.first:
            counted &= earlier < split.first
        if split.last:
            total = np.bincount(games.team[decided], minlength=len(games.teams))
            counted &= earlier >= total[games.team] - split.last
    records = tally(league, games, counted, among=so_far, scheme=season.scheme)
    names = [only] if only else season.teams
    teams = {name: season.teams[name].with_record(league, records.get(name, NO_GAMES)) for name in names}
    return replace(season, teams=teams, read_games=lambda: games, counted=counted, opponents=season.nicknames)


def _one_teams_games(season: Season, team: str) -> tuple[Games, Sides]:
    """A team's games, and those of its own sides that the season counts."""
    every = season.games()
    rows = every.rows_of(team)
    games = every.at(rows)
    so_far = games.played if season.counted is None else season.counted[rows]
    return games, so_far & games.sides_of(team)


def _meets(season: Season, games: Games, split: Split) -> Sides:
    rows, league = games.rows, season.league
    sides = np.ones(games.team.shape, bool)
    opponent = games.team[:, ::-1]
    if split != Split(weeks=split.weeks):  # a result against the median belongs to a week, but is no game
        sides[games.against_median] = False
    if split.venue:
        ours, theirs = (0, 1) if split.venue == "home" else (1, 0)  # the home side is in the first column
        sides[:, ours] &= ~rows["neutral"]
        sides[:, theirs] = False
    if split.opponents is not None:
        sides &= np.array([name in split.opponents for name in games.teams], bool)[opponent]
    if split.rivals:
        sides &= _rivals([season.teams.get(name) for name in games.teams], games.team, split.rivals)
    if split.margin:
        sides &= _decided_so(league, games, split.margin)[:, None]
    if split.days:
        start, end = map(np.datetime64, split.days)
        sides &= ((start <= rows["day"]) & (rows["day"] <= end))[:, None]
    if split.weeks:
        sides &= ((split.weeks[0] <= rows["week"]) & (rows["week"] <= split.weeks[1]))[:, None]
    if split.numbers:
        number = games.running_total(games.decided(league))
        sides &= (split.numbers[0] <= number) & (number <= split.numbers[1])
    if split.month:
        months_since_1970 = rows["day"].astype("datetime64[M]").astype(np.int64)
        sides &= (months_since_1970 % 12 + 1 == split.month)[:, None]
    return sides


def _decided_so(league: League, games: Games, kind: Margin) -> NDArray[np.bool_]:
    margin = np.abs(games.margins)
    kinds: dict[Margin, NDArray[np.bool_]] = {
        "close": margin <= league.close,
        "blowouts": margin >= league.blowout,
        "no_blowouts": margin < league.blowout,
        "overtime": games.rows["overtime"],
        "shootouts": games.rows["shootout"],
        "regulation": ~games.rows["overtime"],
    }
    return kinds[kind]


def _rivals(teams: list[Team | None], team: NDArray[np.intp], rivals: Rivals) -> Sides:
    """The sides whose opponent is of that kind. `team` gives each side as an index into `teams`."""
    opponent = team[:, ::-1]
    if rivals in ("winning", "losing"):
        return np.array([each is not None and _has_such_a_record(each, rivals) for each in teams], bool)[opponent]
    by_division = rivals in ("division", "other_divisions")
    names = [_group_key(each.club, by_division) if each else "" for each in teams]
    _, group = np.unique(names, return_inverse=True)
    same: Sides = group[team] == group[opponent]
    return same if rivals in ("division", "conference") else ~same


def _group_key(club: Club, by_division: bool) -> str:
    return f"{club.conference}/{club.division}" if by_division else f"{club.conference}/"


def _has_such_a_record(team: Team, kind: Rivals) -> bool:
    return team.record.wins > team.record.losses if kind == "winning" else team.record.wins < team.record.losses


def all_star_break(season: Season) -> date | None:
    """The last day of play before the league's longest pause in the break's usual weeks, if it had one."""
    usual = season.league.calendar.all_star
    if usual is None or season.year < usual.since:
        return None
    scheduled = season.games().rows["day"]
    days: list[date] = np.unique(scheduled[~np.isnat(scheduled)]).tolist()
    idle = {
        before: (after - before).days - 1
        for before, after in pairwise(days)
        if usual.earliest <= (after.month, after.day) <= usual.latest
    }
    longest = max(idle, key=idle.__getitem__, default=None)
    return longest if longest and idle[longest] >= SHORTEST_BREAK else None
