"""What stands beside a team's name: its seed, and what it leads, has clinched or has lost."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.lookup.places import Places
from core.postseason import Ending
from core.rules.formats import Goal
from core.season import Season
from core.standings import Standings, conference_place, division_place
from core.team import Team

LEADS, OUT = "*", "e"
TOP_SEED, DIVISION, PLAYOFFS, PLAY_IN = "z", "y", "x", "p"

# The best comes first, since it implies the rest.
CLINCHES: dict[Goal, str] = {"top_seed": TOP_SEED, "division": DIVISION, "playoffs": PLAYOFFS, "play_in": PLAY_IN}

SO_FAR = {
    LEADS: "leads its division",
    TOP_SEED: "clinched the top seed",
    DIVISION: "clinched its division",
    PLAYOFFS: "clinched the playoffs",
    PLAY_IN: "clinched at least the play-in",
    OUT: "eliminated",
}
FINAL = {DIVISION: "won its division", PLAYOFFS: "made the playoffs", PLAY_IN: "reached the play-in"}

# Where the table itself is the race.
CHAMPIONS, TOP_FOUR, SAFE, RELEGATED = "c", "t", "s", "r"
ABOVE_THE_LINES: dict[Goal, str] = {"title": CHAMPIONS, "top_four": TOP_FOUR, "survival": SAFE}
OF_A_TABLE = {
    CHAMPIONS: "champions",
    TOP_FOUR: "clinched the top four",
    SAFE: "safe from relegation",
    RELEGATED: "relegated",
}


class Marks(NamedTuple):
    letters: Mapping[str, str] = {}  # by franchise
    meanings: Mapping[str, str] = {}  # by letter

    def of(self, team: Team) -> str:
        return self.letters.get(team.club.franchise, "")

    def key(self, shown: Iterable[Team]) -> list[str]:
        used = set("".join(map(self.of, shown)))
        meanings = "; ".join(f"{letter} {meaning}" for letter, meaning in self.meanings.items() if letter in used)
        return [f"Key: {meanings}."] if meanings else []

    def won_division(self, team: Team) -> bool:
        return any(letter in self.of(team) for letter in (TOP_SEED, DIVISION, CHAMPIONS))


def from_places(places: Places, shown: Iterable[Team]) -> Marks:
    if places.final and not places.season.league.has_playoffs:
        return _by_place(places) if places.lines else from_endings(places.season, places.by_record)
    is_worth_a_search = places.has_a_race and not (places.final or places.season.open_ended or _is_wide_open(places))
    proofs = places.read_proofs(frozenset(team.club.franchise for team in shown)) if is_worth_a_search else {}
    if not places.season.league.has_playoffs:
        return Marks({name: _at_the_lines(proofs.get(name, {})) for name in places.teams}, OF_A_TABLE)
    firsts = [team for team in places.teams.values() if team.club.division and division_place(team) == 1]
    sharing = Counter(team.club.group for team in firsts)
    leaders = {team.club.franchise for team in firsts if sharing[team.club.group] == 1}
    if places.final:
        return Marks({name: _final(places, team, name in leaders) for name, team in places.teams.items()}, FINAL)
    marked = leaders | {name for name, proved in proofs.items() if proved}
    letters = {name: _so_far(proofs.get(name, {}), name in leaders) if name in marked else "" for name in places.teams}
    return Marks(letters, SO_FAR)


def _at_the_lines(proved: Mapping[Goal, bool]) -> str:
    if proved.get("survival") is False:
        return RELEGATED
    return next((letter for goal, letter in ABOVE_THE_LINES.items() if proved.get(goal)), "")


def _by_place(places: Places) -> Marks:
    """Of a final table, where it goes without saying who is safe."""
    safe = places.lines["survival"]
    letters = {name: RELEGATED for name, team in places.teams.items() if conference_place(team) > safe}
    letters |= {name: CHAMPIONS for name, team in places.teams.items() if conference_place(team) == 1}
    return Marks(letters, OF_A_TABLE)


def _is_wide_open(places: Places) -> bool:
    """While any team could still pass any other, the search for proofs is a waste of the asker's time."""
    records = [team.record for team in places.teams.values()]
    a_win = places.whole.scheme.points.win
    points = [record.points for record in records]
    games_left = [places.whole.length - record.games for record in records]
    least_in_reach = min(held + a_win * left for held, left in zip(points, games_left, strict=True))
    return least_in_reach > max(points)


def _final(places: Places, team: Team, won_division: bool) -> str:
    if won_division:
        return DIVISION
    if team.playoffs or (team.playoffs is None and team.finish and team.finish.seed):
        return PLAYOFFS
    return PLAY_IN if places.rules.play_in and conference_place(team) <= places.contenders else ""


def _so_far(proved: Mapping[Goal, bool], leads: bool) -> str:
    clinched = next((letter for goal, letter in CLINCHES.items() if proved.get(goal)), "")
    still_to_win = leads and clinched not in (TOP_SEED, DIVISION)
    if proved.get("playoffs") is False:  # in the NBA even a division's winner can be
        clinched = (DIVISION if clinched == DIVISION else "") + OUT
    return (LEADS if still_to_win else "") + clinched


def from_endings(season: Season, by_record: Standings) -> Marks:
    """Where the rules aren't known, only who made the playoffs tells who won a division."""
    if not season.league.has_playoffs:
        by_ending = {Ending.WON_LEAGUE: CHAMPIONS, Ending.RELEGATED: RELEGATED}
        letters = {name: by_ending.get(team.postseason.ending, "") for name, team in season.teams.items()}
        return Marks(letters, OF_A_TABLE)
    field = [team for team in season.teams.values() if team.playoffs]
    letters = {team.club.franchise: PLAYOFFS for team in field}
    for team in field:
        rivals = [each for each in by_record.teams if each.club.group == team.club.group]
        if team.club.division and _is_clear_winner(team, Standings(season.league, rivals).level_with(0), rivals):
            letters[team.club.franchise] = DIVISION
    return Marks(letters, FINAL)


def _is_clear_winner(team: Team, best_records: Sequence[Team], rivals: Sequence[Team]) -> bool:
    return team in best_records and [each for each in rivals if each.playoffs] == [team]
