"""The record book: the games, streaks and seasons that stand out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from core.banter.feats import Feat, merit
from core.formulas import Floats
from core.game import Game, Stage
from core.history import History
from core.season import Season
from core.team import Team

KEPT = 10  # marks for each record
STREAKS = {"win_streak": 1.0, "losing_streak": 0.0}  # each with the share of a win that keeps it going


def _share_of_the_points(team: Team) -> float:
    """In a table by winning percentage, that is its W%."""
    return team.record.points_a_game / (team.record.scheme.points.win or 1)


def _scored_a_game(team: Team) -> float:
    record = team.record
    return record.scored / (record.contested + record.no_decisions) if record.contested else np.nan


def _luck(team: Team) -> float:
    return team.luck if team.record.contested else np.nan


# NaN is out of the running, as a season of nothing but forfeits is wherever scores count.
SEASONS: dict[str, Callable[[Team], float]] = {
    "best_season": _share_of_the_points,
    "worst_season": lambda team: -_share_of_the_points(team),
    "most_scored": _scored_a_game,
    "fewest_scored": lambda team: -_scored_a_game(team),
    "luckiest_season": _luck,
    "unluckiest_season": lambda team: -_luck(team),
}


class Mark(NamedTuple):
    """One entry in the book."""

    merit: float  # higher is more remarkable
    team: Team  # in the season in which it was set
    game: Game | None = None  # told from that team's side; of a streak, the last
    since: int | None = None  # the season in which a streak began
    going_on: bool = False  # a streak that no game has ended yet


class Ranking(NamedTuple):
    marks: list[Mark]  # the best first, and of those that are level the oldest
    holders: int  # how many share the record, which may be more than are kept

    @property
    def best(self) -> list[Mark]:
        return self.marks[: self.holders]


Book = dict[str, Ranking]  # by the record's name; one that nobody holds is left out


class _Log(NamedTuple):
    """An entry for each side of each game played, in the order played."""

    franchise: NDArray[np.int32]  # an index into the franchises asked about
    season: NDArray[np.int32]  # an index into the seasons asked about
    row: NDArray[np.int32]  # in all of that season's games
    regular: NDArray[np.bool_]
    scored: Floats
    allowed: Floats
    won: Floats


def record_book(history: History, seasons: Sequence[Season], teams: Sequence[Team]) -> Book:
    """Of those team-seasons. A game of any stage can set a record, but streaks are the regular season's."""
    book = _of_seasons(history, teams)
    if any(season.read_games for season in seasons):
        book |= _of_games(history, seasons, teams)
    return {name: ranking for name, ranking in book.items() if ranking.marks}


def _ranking(merits: Floats, mark: Callable[[int], Mark]) -> Ranking:
    """Only the few that are kept are sorted and made into marks."""
    contenders = np.flatnonzero(~np.isnan(merits))
    if len(contenders) > KEPT:
        least_kept = np.partition(merits[contenders], -KEPT)[-KEPT]
        contenders = contenders[merits[contenders] >= least_kept]
    best = contenders[np.argsort(-merits[contenders], kind="stable")]
    holders = int((merits[best] == merits[best[:1]]).sum())
    return Ranking([mark(at) for at in best[:KEPT].tolist()], holders)


def is_whole(history: History, season: Season) -> bool:
    """A server need not say that a season is over, so its latest must be as long as the one before, or have ended."""
    if season.running:
        return False
    if not (history.may_go_on and season is history.latest):
        return True
    before = history.played.get(season.year - 1)
    has_playoffs = (season.all_games().rows["stage"] != Stage.REGULAR).any()
    has_ended = has_playoffs or any(team.postseason.champion for team in season.ranked)
    return bool(has_ended) or (before is not None and season.length >= before.length)


def _of_seasons(history: History, teams: Sequence[Team]) -> Book:
    """A team that played under half of a season, such as one that folded, sets no record for it."""
    seasons = {history.seasons[team.season] for team in teams}
    lengths = {season.year: season.length for season in seasons if is_whole(history, season)}
    full = [team for team in teams if team.season in lengths and 2 * team.record.games >= lengths[team.season]]

    def ranking(measure: Callable[[Team], float]) -> Ranking:
        merits = np.array([measure(team) for team in full]).round(9)
        return _ranking(merits, lambda at: Mark(float(merits[at]), full[at]))

    return {name: ranking(measure) for name, measure in SEASONS.items()}


def _log(seasons: Sequence[Season], teams: Sequence[Team], franchises: Sequence[str]) -> _Log:
    numbers = {franchise: number for number, franchise in enumerate(franchises)}
    wanted = {(team.season, team.club.franchise) for team in teams}
    parts = []
    for index, season in enumerate(seasons):
        games = season.all_games()
        theirs = [numbers[name] if (season.year, name) in wanted else -1 for name in games.teams]
        franchise = np.array(theirs, np.int32)[games.team]
        sides = games.decided(season.league) & (franchise >= 0) & ~games.against_median[:, None]
        rows = np.nonzero(sides)[0].astype(np.int32)
        parts.append(
            _Log(
                franchise=franchise[sides],
                season=np.full(len(rows), index, np.int32),
                row=rows,
                regular=games.rows["stage"][rows] == Stage.REGULAR,
                scored=games.scored[sides],
                allowed=games.allowed[sides],
                won=games.won[sides],
            )
        )
    return _Log(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _of_games(history: History, seasons: Sequence[Season], teams: Sequence[Team]) -> Book:
    franchises = list(dict.fromkeys(team.club.franchise for team in teams))
    log = _log(seasons, teams, franchises)
    games_of = cache(Season.all_games)

    def mark(at: int, value: float) -> Mark:
        season, franchise = seasons[log.season[at]], franchises[log.franchise[at]]
        return Mark(float(value), season.teams[franchise], games_of(season)[log.row[at]].facing(franchise))

    def of_feat(feat: Feat) -> Ranking:
        merits = merit(feat, log.scored, log.allowed, log.won)
        return _ranking(merits, lambda at: mark(at, merits[at]))

    runs = _runs(log)
    is_present = seasons[-1] is history.latest

    def streak(run: int) -> Mark:
        ended = mark(runs.last[run], runs.length[run])
        going_on = is_present and bool(runs.unbroken[run]) and ended.team.season == history.latest.year
        return ended._replace(since=seasons[log.season[runs.first[run]]].year, going_on=going_on)

    book: Book = {feat: of_feat(feat) for feat in get_args(Feat)}
    for name, share in STREAKS.items():
        book[name] = _ranking(np.where(log.won[runs.last] == share, runs.length, np.nan), streak)
    return book


class _Runs(NamedTuple):
    """An entry for each run of like results, in the order in which they ended. Games are indexes into the log."""

    first: NDArray[np.intp]
    last: NDArray[np.intp]
    length: NDArray[np.intp]
    unbroken: NDArray[np.bool_]  # its team has played no game since


def _runs(log: _Log) -> _Runs:
    """A run goes on into the next season, but not across one of which the team has no games."""
    regular = np.flatnonzero(log.regular)
    order = regular[np.argsort(log.franchise[regular], kind="stable")]
    new_team = np.diff(log.franchise[order], prepend=-1) != 0
    after_a_gap = np.diff(log.season[order], prepend=0) > 1
    new_result = np.diff(log.won[order], prepend=-1) != 0
    begins = new_team | after_a_gap | new_result
    starts, ends = np.flatnonzero(begins), np.flatnonzero(np.roll(begins, -1))
    by_age = np.argsort(order[ends])
    starts, ends = starts[by_age], ends[by_age]
    is_teams_last = np.roll(new_team, -1)
    return _Runs(first=order[starts], last=order[ends], length=ends - starts + 1, unbroken=is_teams_last[ends])
