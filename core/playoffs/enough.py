"""How many wins are enough: by simulation in a season under way, and from the records in one that is over."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.forecast.chances import forecast
from core.games import Cutoff
from core.history import History
from core.playoffs.clinching import magic_number
from core.playoffs.odds import Odds, Tally, odds, tallies
from core.playoffs.scenario import Scenario
from core.playoffs.simulation import simulate
from core.playoffs.slate import slate_of
from core.rules.formats import Goal
from core.season import Season
from core.team import Team

FEWEST_SEASONS = 40  # that end on a total, for its chance to be given
FURTHER_SEASONS = 4000
SURE = 0.95


class Rung(NamedTuple):
    """A final total of wins or points, and the chances that go with it."""

    total: float
    chances: dict[Goal, float]


class Needs(NamedTuple):
    rungs: list[Rung]  # the lowest total first
    magic_numbers: dict[Goal, int | None]  # there are none in a scenario


def needs(history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario, team: str) -> Needs:
    rungs = _by_total(history, season, cutoff, scenario, team)
    targets = odds(history, season, cutoff, scenario).by_total[team][0].reached
    magic_numbers = {each: None if scenario else magic_number(season, cutoff, team, each) for each in targets}
    return Needs(rungs, magic_numbers)


def pooled(odds: Odds, teams: Iterable[str]) -> list[Rung]:
    """What each total is worth to whichever of those teams ends on it."""
    return _rungs(tally for team in teams for tally in odds.by_total[team])


def rung_at(rungs: Sequence[Rung], total: float) -> Rung:
    """The highest that the total reaches, or else the lowest."""
    return next((rung for rung in reversed(rungs) if rung.total <= total), rungs[0])


def _by_total(history: History, season: Season, cutoff: Cutoff | None, scenario: Scenario, team: str) -> list[Rung]:
    """A weak team seldom gets to the totals that matter, so it is then simulated as a better one."""
    found = odds(history, season, cutoff, scenario).by_total[team]
    rungs = _rungs(found)
    if rungs and min(rungs[-1].chances.values()) >= SURE:
        return rungs
    slate, seen = slate_of(season, cutoff), forecast(history, season, cutoff)
    lifted = simulate(slate, seen, cutoff, scenario, seasons=FURTHER_SEASONS, lifted=team)
    return _rungs([*found, *tallies(lifted, slate.teams.index(team))])


def _rungs(found: Iterable[Tally]) -> list[Rung]:
    """One more win never hurts, so a dip that noise has made is levelled."""
    by_total: dict[float, list[Tally]] = defaultdict(list)
    for tally in found:
        by_total[tally.total].append(tally)
    rungs: list[Rung] = []
    for total, alike in sorted(by_total.items()):
        seasons = sum(tally.seasons for tally in alike)
        if seasons >= FEWEST_SEASONS:
            chances = {goal: sum(tally.reached[goal] for tally in alike) / seasons for goal in alike[0].reached}
            below = rungs[-1].chances if rungs else chances
            rungs.append(Rung(total, {goal: max(chance, below[goal]) for goal, chance in chances.items()}))
    return rungs


def team_to_pass(season: Season, team: Team, target: Goal, places: int | None = None) -> Team | None:
    """The rival whose record a team had to better, every other record staying as it was. None if the rules don't say.

    `places` are its conference's, if not all those of the playoffs are meant.
    """
    rules = season.league.race_rules(season.year)
    rivals = [each for each in season.ranked if each.club.conference == team.club.conference and each is not team]
    if not season.league.has_playoffs:
        line = rules.lines(len(season.teams)).get(target) if rules else None
        return sorted(rivals, key=_merit, reverse=True)[line - 1] if line else None
    divisions: dict[str, list[Team]] = defaultdict(list)
    for rival in sorted(rivals, key=_merit, reverse=True):
        divisions[rival.club.division].append(rival)
    own = divisions[team.club.division]
    if target == "division":
        return own[0] if own and team.club.division else None
    if rules is None and _only_leaders_qualified(season):
        return own[0] if own else None
    if rules is None:
        return None
    places = places or rules.places // len({each.club.conference for each in season.ranked})
    wild_cards = places - rules.by_division * len(divisions)
    others = sorted((each for table in divisions.values() for each in table[rules.by_division :]), key=_merit)
    wild_card_holders = others[-wild_cards:] if wild_cards > 0 else []
    division_holders = own[: rules.by_division]
    # Passing the weakest holder of either kind of place is enough.
    return min(division_holders[-1:] + wild_card_holders[:1], key=_merit, default=None)


def total_to_pass(team: Team, rival: Team) -> float:
    """Points; or wins, with as many games and ties as it really had and a tie as half."""
    if team.record.scheme.by_points:
        return math.floor(rival.record.points) + 1
    half_wins = team.record.ties / 2
    return math.floor(rival.record.pct * team.record.games - half_wins + 1e-9) + 1 + half_wins


def _only_leaders_qualified(season: Season) -> bool:
    """As in baseball before wild cards, when a division, or else a league, sent its best team and no other."""
    qualified = [team for team in season.ranked if team.playoffs]
    groups = {team.club.group for team in qualified}
    return bool(qualified) and len(groups) == len(qualified)


def _merit(team: Team) -> float:
    return team.record.merit
