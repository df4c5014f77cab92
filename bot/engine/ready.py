"""Each league's race as it stands. One worker works it out when the data changes, and every process keeps a copy."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from core.forecast.replay import MEMORY
from core.games import Cutoff
from core.history import History
from core.playoffs.clinching import Proofs, proofs
from core.playoffs.enough import Needs, needs
from core.playoffs.final_places import FinalPlaces, final_places
from core.playoffs.odds import Odds, odds
from core.playoffs.picture import Picture, picture
from core.playoffs.trend import Chances, chances_at, points_before
from core.season import Season
from data.public.seasons import SeasonRow
from data.store import Store


class Ready(NamedTuple):
    picture: Picture | None
    proofs: Proofs
    odds: Odds
    # The rest are empty unless the season is under way.
    needs: dict[str, Needs]  # by franchise
    trend: dict[Cutoff, Chances]  # at the earlier points of its chart
    final_places: FinalPlaces | None


class Races(NamedTuple):
    by_year: dict[int, Ready]
    basis: list[SeasonRow]  # by which another process can tell that it has the same games


kept: WeakKeyDictionary[History, Races] = WeakKeyDictionary()


def work_out(league: str, store: Store) -> Races:
    """For the latest season, and between seasons for the next as well."""
    history, rows = basis(league, store)
    seasons = [history.latest] if history.latest.running else [history.latest, history.upcoming]
    with_rules = [season for season in seasons if history.league.race_rules(season.year)]
    return Races({season.year: _ready(history, season) for season in with_rules}, rows)


def basis(league: str, store: Store) -> tuple[History, list[SeasonRow]]:
    """The league as it is now, and those of its seasons that the race depends on."""
    history = store.public.histories()[league]
    return history, store.public.rows_since(league, history.latest.year - MEMORY)


def _ready(history: History, season: Season) -> Ready:
    is_under_way = season.running and season.ranked
    teams = season.teams if is_under_way else ()
    points = points_before(season, None)[:-1] if is_under_way and season.read_games else []
    return Ready(
        picture=picture(season),
        proofs=proofs(season),
        odds=odds(history, season),
        needs={team: needs(history, season, None, (), team) for team in teams},
        trend={point: chances_at(history, season, point) for point in points},
        final_places=final_places(history, season, None) if is_under_way else None,
    )
