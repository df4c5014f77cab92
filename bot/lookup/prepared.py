"""The race of a whole season at some point. What isn't ready is too slow for the event loop, and some is a long job."""

from bot.engine import ready
from bot.engine.context import Context
from bot.engine.ready import Ready
from core.games import Cutoff
from core.history import History
from core.playoffs import clinching, enough, trend
from core.playoffs import final_places as placed
from core.playoffs import odds as simulated
from core.playoffs import picture as ranked
from core.playoffs.clinching import Proofs
from core.playoffs.enough import Needs
from core.playoffs.final_places import FinalPlaces
from core.playoffs.odds import Odds
from core.playoffs.picture import Picture
from core.playoffs.scenario import Scenario
from core.playoffs.trend import Chances
from core.season import Season

FEW_TEAM_GAMES = 500  # a season with no more is simulated in a few hundredths of a second


def picture(context: Context, history: History, season: Season, cutoff: Cutoff | None) -> Picture | None:
    # A finished season has few ties, and a server's league that is on the event loop is a small one.
    if not cutoff and not (season.running and history.league.professional):
        return ranked.picture(season)
    found = _ready(context, history, season, cutoff)
    return found.picture if found else ranked.picture(season, cutoff)


def odds(context: Context, history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario = ()) -> Odds:
    found = _ready(context, history, season, cutoff, scenario)
    if found:
        return found.odds
    _begin_simulating(context, season)
    return simulated.odds(history, season, cutoff, scenario)


def proofs(
    context: Context,
    history: History,
    season: Season,
    cutoff: Cutoff | None,
    scenario: Scenario = (),
    only: frozenset[str] | None = None,
) -> Proofs:
    found = _ready(context, history, season, cutoff, scenario)
    return found.proofs if found else clinching.proofs(season, cutoff, scenario, only)


def needs(
    context: Context, history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario, team: str
) -> Needs:
    found = _ready(context, history, season, cutoff, scenario)
    if found and team in found.needs:
        return found.needs[team]
    context.state.begin_long_job()
    return enough.needs(history, season, cutoff, scenario, team)


def final_places(
    context: Context, history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario
) -> FinalPlaces:
    found = _ready(context, history, season, cutoff, scenario)
    if found and found.final_places:
        return found.final_places
    _begin_simulating(context, season)
    return placed.final_places(history, season, cutoff, scenario)


def chances_at(context: Context, history: History, season: Season, point: Cutoff) -> Chances:
    found = _ready(context, history, season, None)
    if found and point in found.trend:
        return found.trend[point]
    context.state.begin_long_job()
    return trend.chances_at(history, season, point)


def _begin_simulating(context: Context, season: Season) -> None:
    if season.league.professional or len(season.teams) * season.length > FEW_TEAM_GAMES:
        context.state.begin_long_job()


def _ready(
    context: Context, history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario = ()
) -> Ready | None:
    races = ready.kept.get(history)
    found = races.by_year.get(season.year) if races and not (cutoff or scenario) else None
    if found is None:
        context.state.leave_event_loop()
    return found
