"""Each team's places and seed, from the games: as they stand, or as the regular season and its play-in left them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from core.game import Game, Stage
from core.playoffs.picture import Picture, picture
from core.postseason import Ending, Postseason
from core.rules.formats import Goal, PlayoffFormat, byes_among
from core.season import Season
from core.team import Finish


def rules_of(season: Season) -> PlayoffFormat | None:
    """They can't place a new club that has no division yet, nor therefore anybody else."""
    rules = season.league.table_rules(season.year)
    some_lack_one = len({bool(team.club.division) for team in season.teams.values()}) > 1
    return None if some_lack_one and season.league.professional else rules


def byes(season: Season, rules: PlayoffFormat) -> int:
    """A conference's teams that skip the first round."""
    return byes_among(field_size(season, rules))


def field_size(season: Season, rules: PlayoffFormat) -> int:
    """In each conference."""
    return rules.places // len({team.club.conference for team in season.teams.values()})


def as_they_stand(season: Season, table: Picture, seeds: int) -> dict[str, Finish]:
    """So many places of each conference are seeds. Teams that share a place have none, until something parts them."""
    holders = Counter((season.teams[team].club.conference, spot.place) for team, spot in table.spots.items())
    finishes = {}
    for team, (division_place, place) in table.spots.items():
        is_seeded = place <= seeds and holders[season.teams[team].club.conference, place] == 1
        finishes[team] = Finish(division_place, place, seed=place if is_seeded else None)
    return finishes


def from_games(season: Season) -> dict[str, Finish]:
    """There are none until the regular season is over, and a play-in's seeds wait for its results."""
    rules = rules_of(season)
    table = picture(season) if rules and not season.running else None
    if rules is None or table is None:
        return {}
    if rules.play_in is None:
        return as_they_stand(season, table, 0 if rules.bracket_by_division else field_size(season, rules))
    finishes = as_they_stand(season, table, rules.play_in.direct)
    games = season.all_games()
    play_in = games.where(games.rows["stage"] == Stage.PLAY_IN)
    for team, seed in _play_in_seeds(play_in, finishes, rules.play_in.direct).items():
        finishes[team] = finishes[team]._replace(seed=seed)
    return finishes


def with_finishes(season: Season) -> Season:
    """Where the table itself is the race, a team's place also says how its season ended."""
    final, rules = from_games(season), rules_of(season)
    lines = rules.lines(len(season.teams)) if rules and not season.missing else {}
    teams = {name: team._replace(finish=final.get(name)) for name, team in season.teams.items()}
    places = {name: finish.place for name, finish in final.items() if finish.place and lines}
    holders = Counter(places.values())
    for name, place in places.items():
        # Teams that share a place across a line have a match still to play.
        endings = {_ending(each, lines) for each in range(place, place + holders[place])}
        if len(endings) == 1:
            teams[name] = teams[name]._replace(postseason=Postseason(endings.pop()))
    return replace(season, teams=teams)


def _ending(place: int, lines: Mapping[Goal, int]) -> Ending:
    if place == 1:
        return Ending.WON_LEAGUE
    return Ending.RELEGATED if place > lines["survival"] else Ending.PLACED


def _play_in_seeds(games: Iterable[Game], finishes: Mapping[str, Finish], direct: int) -> dict[str, int]:
    """The best two entrants play for the first seed left, and the loser then plays for the other."""
    seeds, beaten = {}, set()
    for game in (game for game in games if game.played):
        winner, loser = game.teams if game.result == 1 else reversed(game.teams)
        if {finishes[team].place for team in game.teams} == {direct + 1, direct + 2}:
            seeds[winner] = direct + 1
            beaten.add(loser)
        elif beaten.intersection(game.teams):
            seeds[winner] = direct + 2
    return seeds
