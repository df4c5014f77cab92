"""Playing out the rest of a season many times. Each time draws its own strengths, and ranks by the real tiebreakers."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.forecast import circumstances
from core.forecast.chances import Forecast, faded, span
from core.forecast.ratings import HOME
from core.formulas import Floats
from core.games import Cutoff
from core.playoffs import play, tables
from core.playoffs.knockout import Knockout, results_so_far
from core.playoffs.outcomes import Outcomes, Values
from core.playoffs.scenario import Scenario, impose
from core.playoffs.slate import MADE_UP, Indexes, Slate
from core.playoffs.tables import Tables
from core.rules.formats import Goal

SEASONS = 10_000
GREATEST_LIFT = 0.6  # in W%
MOST_RESULTS = 40_000_000  # of games, in all the seasons together
FEWEST_SEASONS = 400

Reached = dict[Goal, NDArray[np.bool_]]  # a row for each team, and a column for each season


class Simulation(NamedTuple):
    outcomes: Outcomes
    reached: Reached
    tables: Tables


def simulate(
    slate: Slate,
    forecast: Forecast,
    cutoff: Cutoff | None = None,
    scenario: Scenario = (),
    *,
    seasons: int = SEASONS,
    lifted: str | None = None,
    whole: bool = False,
) -> Simulation:
    """The random numbers are always the same, and so is the answer to the same question on the same data.

    A team that is `lifted` is made stronger by a little more in each season, so that it reaches every win total.
    Ties are broken only where a goal hangs on them, unless the `whole` order is wanted.
    """
    random = np.random.default_rng(0)
    on_record = tables.is_on_record(slate)
    slate = slate.so_far() if on_record else slate
    seasons = min(seasons, _affordable(slate))
    tuning = forecast.tuning
    rated = [forecast.ratings.teams.index(team) for team in slate.teams]
    wait = 2 * len(slate.open) / len(slate.teams) / span(slate.season)  # in seasons, until the playoffs
    strength = forecast.ratings.strength[rated]
    doubt = forecast.uncertainty(np.full(len(forecast.ratings.teams), wait))[rated]
    error = random.standard_normal((len(rated), seasons), np.float32) * doubt[:, None].astype(np.float32)
    if lifted:
        error[slate.teams.index(lifted)] += np.linspace(0, GREATEST_LIFT, seasons)
    home_advantage = forecast.ratings.mean[HOME] + circumstances.altitude(tuning, slate.teams)

    home, away, rows = slate.home[slate.open], slate.away[slate.open], slate.rows[slate.open]
    edges = faded(tuning, strength[home] - strength[away], np.array(wait / 2))  # a made-up game has no venue
    edges[rows != MADE_UP] = forecast.edges[rows[rows != MADE_UP]]
    # The errors blur each game towards a coin flip. Stretching its edge first keeps its chance as forecast.
    slope = 4 * tuning.gain
    log_odds = slope * edges * np.sqrt(1 + math.pi / 8 * slope**2 * (doubt[home] ** 2 + doubt[away] ** 2))
    outcomes = _played(slate, log_odds, np.float32(slope) * error, scenario, random)

    in_playoffs = faded(tuning, strength, np.array(wait))[:, None].astype(np.float32) + error[:, : outcomes.seasons]
    results = results_so_far(slate, cutoff, scenario)
    ended = tables.recorded(slate, outcomes.seasons) if on_record else tables.ranked(outcomes, random, whole=whole)
    knockout = Knockout(slate, results, ended.merit, in_playoffs, home_advantage.astype(np.float32), random)
    reached = _reached(ended, knockout, cutoff)
    # A coin, or a hole in the log, may have seeded some seasons so that the playoff games already played can't occur.
    as_it_went = knockout.real_games == knockout.real_games.max()
    if not as_it_went.all():
        outcomes = outcomes.only(as_it_went)
        reached = {goal: teams[:, as_it_went] for goal, teams in reached.items()}
        ended = Tables(*(each[:, as_it_went] for each in ended))
    return Simulation(outcomes, reached, ended)


def _affordable(slate: Slate) -> int:
    """How many seasons fit in a worker's time and memory. Only a very large server league gets fewer than usual."""
    return max(MOST_RESULTS // max(len(slate.open), len(slate.teams) ** 2 // 8, 1), FEWEST_SEASONS)


def _played(
    slate: Slate, log_odds: Floats, log_form: Values, scenario: Scenario, random: np.random.Generator
) -> Outcomes:
    halves = play.winners(slate, log_odds, np.exp(log_form), random)
    overtime = play.level_some(slate, log_odds, halves, random) if slate.season.scheme.by_points else None
    halves = impose(scenario, slate, log_odds, halves, random)
    kept = halves.shape[1]  # a scenario may have dropped some seasons
    scoring = None
    if slate.outside_left.any() or slate.rules.turns_on_scores:
        scoring = play.scores(slate, halves, log_form[:, :kept], random)
    return Outcomes(slate, halves, None if overtime is None else np.ascontiguousarray(overtime[:, :kept]), scoring)


def _reached(ended: Tables, knockout: Knockout, cutoff: Cutoff | None) -> Reached:
    slate = knockout.slate
    division_place, place = ended.division_place, ended.place
    season, rules = slate.season, slate.rules
    if slate.lines:
        return {goal: place < line for goal, line in slate.lines.items()}
    fields = None if cutoff else tables.recorded_fields(slate, seasons=place.shape[1])
    fields = fields or [knockout.play_in(ended.best(members, slate.contenders)) for members in slate.conferences]

    venues = [each.venues for each in reversed(season.league.rounds(season.year))]
    apiece = 2 // len(fields)  # of the finalists. A league with no conferences sends both.
    finalists = [knockout.survivors(seeds, venues[:-1], apiece, by_record=rules.hosts_by_record) for seeds in fields]
    champion = knockout.survivors(np.vstack(finalists), venues[-1:], 1, by_record=True)

    def among(teams: list[Indexes]) -> NDArray[np.bool_]:
        there = np.zeros(place.shape, bool)
        np.put_along_axis(there, np.vstack(teams), values=True, axis=0)
        return there

    reached: Reached = {"playoffs": among(fields), "division": division_place < 1, "top_seed": place < 1}
    reached |= {"final": among(finalists), "title": among([champion])}
    if rules.by_division > 1:
        reached["by_division"] = division_place < rules.by_division
    if slate.byes:
        reached["bye"] = place < slate.byes
    if rules.play_in:
        reached |= {"direct": place < rules.play_in.direct, "play_in": place < rules.play_in.entrants}
    return reached
