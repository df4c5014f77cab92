"""What the simulated seasons add up to. It is small, so that it can be kept, and sent from a worker."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from core.forecast.chances import forecast
from core.forecast.replay import inherited
from core.formulas import Floats
from core.games import Cutoff
from core.history import History
from core.memo import Memo
from core.playoffs.knockout import results_so_far
from core.playoffs.outcomes import WIN
from core.playoffs.scenario import Scenario
from core.playoffs.simulation import SEASONS, Simulation, simulate
from core.playoffs.slate import MADE_UP, Indexes, Slate, slate_of
from core.playoffs.tables import is_on_record
from core.rules.formats import Goal
from core.season import Season

# "ended" is the regular season's end, with no later game known.
Phase = Literal["preseason", "regular", "ended", "playoffs", "over"]

MANY_TEAMS = 64
COMING = 1 / 50  # of a season: the NFL's next week, or baseball's next series
NOISE = 3  # standard errors. A team is asked about some dozens of games at once, so two would let too many by.


class Tally(NamedTuple):
    """The simulated seasons in which a team finished with one total."""

    total: float  # wins, with a tie as half; or points, where the table goes by them
    seasons: int
    reached: dict[Goal, int]  # in how many of them it reached each of the format's targets


class Swing(NamedTuple):
    """A team's chance after each result of a coming game."""

    row: int  # in the season's games of every stage
    if_home_wins: float
    if_away_wins: float
    otherwise: float  # if the better of those two doesn't happen, which takes in a draw

    @property
    def size(self) -> float:
        return abs(self.if_home_wins - self.if_away_wins)


class Coming(NamedTuple):
    """The next games, in how many seasons each side won, and in how many of those each team reached a goal."""

    rows: Indexes
    wins: Floats  # the home sides' row, and the visitors'
    reached: dict[Goal, Floats]  # the same for each team


@dataclass(frozen=True)
class Odds:
    seasons: int
    phase: Phase
    made_up: int  # games that the schedule or the log lacks
    chances: dict[str, dict[Goal, float]]  # by franchise
    games: dict[str, int]  # that each will have played in the end
    wins: dict[str, float]  # on average, a tie as half
    totals: dict[str, float]  # the same in what the table counts, which may be points
    by_total: dict[str, list[Tally]]  # fewest first
    coming: Coming

    @property
    def maybe_settled(self) -> frozenset[str]:
        """The teams that always or never reached some goal. Any other was seen to go both ways, so has no proof."""
        return frozenset(team for team, chances in self.chances.items() if not {0, 1}.isdisjoint(chances.values()))

    def swings(self, franchise: str, goal: Goal, *, noise: float = NOISE) -> list[Swing]:
        """The coming games that move a team's chance by more than so many standard errors, the most first."""
        chance, wins = self.chances[franchise][goal], self.coming.wins
        reached = self.coming.reached[goal][list(self.chances).index(franchise)]
        with np.errstate(divide="ignore", invalid="ignore"):  # a scenario may have settled a game
            if_home, if_away = reached / wins
            unless_home, unless_away = (round(chance * self.seasons) - reached) / (self.seasons - wins)
            error = np.sqrt(chance * (1 - chance) * (1 / wins).sum(axis=0))
            clear = abs(if_home - if_away) > noise * error
        otherwise = np.where(if_home > if_away, unless_home, unless_away)
        columns = (each[clear].tolist() for each in (self.coming.rows, if_home, if_away, otherwise))
        swings = map(Swing, *columns)
        return sorted(swings, key=lambda swing: -swing.size)


_as_they_stand = Memo[Odds](most=1)
_dated_or_supposed = Memo[Odds](most_sources=6)  # each takes up to half a mebibyte
_of_many_teams = Memo[Odds](most=2, most_sources=2)  # the same, where each takes up to 4 MiB


def odds(history: History, season: Season, cutoff: Cutoff | None = None, scenario: Scenario = ()) -> Odds:
    """From what was known of a whole season at the cutoff."""
    question = inherited(history, season.year), cutoff, scenario
    if not (cutoff or scenario):
        kept = _as_they_stand
    elif len(season.teams) > MANY_TEAMS:
        kept = _of_many_teams
    else:
        kept = _dated_or_supposed
    return kept.get(season, question, lambda: work_out(history, season, cutoff, scenario))


def work_out(
    history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario = (), seasons: int = SEASONS
) -> Odds:
    slate = slate_of(season, cutoff)
    simulation = simulate(slate, forecast(history, season, cutoff), cutoff, scenario, seasons=seasons)
    outcomes, reached, _ = simulation
    shares = {goal: (np.count_nonzero(teams, axis=1) / outcomes.seasons).tolist() for goal, teams in reached.items()}
    wins = dict(zip(slate.teams, (outcomes.won.mean(axis=1) / WIN).tolist(), strict=True))
    averages = dict(zip(slate.teams, outcomes.totals.mean(axis=1, dtype=float).tolist(), strict=True))
    if is_on_record(slate):  # its games may have holes, or be absent
        wins = {name: team.record.won for name, team in season.teams.items()}
    return Odds(
        seasons=outcomes.seasons,
        phase=_phase(slate, cutoff),
        made_up=0 if slate.is_over else int((slate.rows == MADE_UP).sum()),
        chances={team: {goal: shares[goal][at] for goal in shares} for at, team in enumerate(slate.teams)},
        games=dict(zip(slate.teams, slate.games.tolist(), strict=True)),
        wins=wins,
        totals=averages if season.scheme.by_points else wins,
        by_total={team: tallies(simulation, at) for at, team in enumerate(slate.teams)},
        coming=_coming(simulation),
    )


def _phase(slate: Slate, cutoff: Cutoff | None) -> Phase:
    if not slate.is_over:
        return "preseason" if len(slate.open) == len(slate.result) else "regular"
    if slate.lines:
        return "over"
    results = results_so_far(slate, cutoff)
    if not any(each.any() for each in results.values()):
        return "ended"
    season = slate.season
    games = season.all_games()
    every_game_known = games.counted(season.league, cutoff).sum() == games.played.sum()
    has_champion = any(team.postseason.champion for team in season.teams.values())
    return "over" if every_game_known and has_champion else "playoffs"


def tallies(simulation: Simulation, team: int) -> list[Tally]:
    reached, finals = simulation.reached, simulation.outcomes.totals[team]
    distinct, seasons = np.unique(finals, return_counts=True)

    def with_each_total(goal: Goal) -> list[int]:
        in_order = np.sort(finals.compress(reached[goal][team]))
        counts: list[int] = (in_order.searchsorted(distinct, "right") - in_order.searchsorted(distinct)).tolist()
        return counts

    targets = simulation.outcomes.slate.rules.targets
    counts = {goal: with_each_total(goal) for goal in targets}
    return [
        Tally(total, count, {goal: counts[goal][at] for goal in targets})
        for at, (total, count) in enumerate(zip(distinct.tolist(), seasons.tolist(), strict=True))
    ]


def _coming(simulation: Simulation) -> Coming:
    outcomes, reached, _ = simulation
    slate = outcomes.slate
    rows = slate.rows[slate.open]
    listed = np.flatnonzero(rows != MADE_UP)
    ahead = slate.season.all_games().at(rows[listed])
    soon = listed[ahead.numbers() <= max(1, round(COMING * slate.season.length))]
    won = np.array([outcomes.halves[soon] == WIN, outcomes.halves[soon] == 0], np.float32)
    together = {goal: np.inner(teams.astype(np.float32), won).astype(float) for goal, teams in reached.items()}
    return Coming(rows[soon], won.sum(axis=2, dtype=float), together)
