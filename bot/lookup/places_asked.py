"""The places in the final table that a question asks the chance of, where they are none of the race's own goals."""

from itertools import pairwise
from typing import NamedTuple

from bot.lookup.doubts import DENIALS
from bot.lookup.goals import is_one_division
from bot.lookup.race import Race
from bot.parsing.query import NOTHING, Query
from bot.replies import phrasing, wording
from core.errors import Refusal
from core.playoffs.final_places import Among
from core.playoffs.finishes import field_size
from core.team import Club

EUROPE = 7  # places
CAVEATS = {
    "europe": f"I take Europe as the top {EUROPE}, though the cups and UEFA's rankings move that line.",
    "first_pick": "That is the worst record. Trades, and any lottery, decide who really picks first.",
}


class PlacesAsked(NamedTuple):
    among: Among
    size: int  # of that table
    places: range  # all of them, if it asks only where
    is_a_seed: bool = False

    @property
    def asks_only_where(self) -> bool:
        return len(self.places) == self.size

    def table(self, race: Race, club: Club | None) -> str:
        """Such as "the AFC East". With no club, it has to fit every team that the race is about."""
        clubs = [club] if club else [race.season.teams[name].club for name in race.franchises]
        names = {each.group_name if self.among == "division" else each.conference for each in clubs}
        if self.among == "league" or not any(names):
            return phrasing.the_league(race.history.league)
        return f"the {min(names)}" if len(names) == 1 else f"their {self.among}"

    def to_do(self, race: Race, club: Club | None) -> str:
        """Such as "to finish in the top 4 of the West"."""
        table, first, count = self.table(race, club), self.places[0], len(self.places)
        if count > 1:
            return f"to finish in the {'top' if first == 1 else 'bottom'} {count} of {table}"
        if self.is_a_seed:
            return f"to get the {wording.ordinal(first)} seed in {table}"
        return f"to finish {'last' if first == self.size else wording.ordinal(first)} in {table}"


def places_asked(race: Race) -> PlacesAsked | None:
    query = race.query
    if not (query.finish or query.nth or query.seed or _names_no_line(race)):
        return None
    _check_nothing_else_is_asked(race)
    among = _among(race)
    size = _size(race, among)
    places = _places(race, size)
    if places[0] < 1 or places[-1] > size or query.top == size:
        raise Refusal(f"That table has only {wording.count(size, 'team')}.")
    has_seeds = bool(race.rules.places) and not race.rules.bracket_by_division
    is_seeded = has_seeds and (query.finish == "seed" or query.seed is not None)
    return PlacesAsked(among, size, places, is_a_seed=is_seeded and (len(places) > 1 or places[0] <= _sure_seeds(race)))


def is_denied(query: Query) -> bool:
    """It asks for the chance that they don't. In "I don't know", the denial is the asker's own."""
    pairs = pairwise((NOTHING, *query.phrases))
    return _misses_the_place(query) or any(word.text in DENIALS and before.text != "i" for before, word in pairs)


def _misses_the_place(query: Query) -> bool:
    """As "miss out on Europe" says. To miss the playoffs is a goal of its own."""
    return "missed" in query.endings and query.said["ending"] == query.said.get("finish")


def _names_no_line(race: Race) -> bool:
    """With no team, "top 5" is how many to list."""
    top, rules = race.query.top, race.rules
    is_of_places = (
        race.club or race.query.says("finish", "finishes", "finishing") or (race.lines and not race.query.endings)
    )
    if top is None or not is_of_places:
        return False
    if "worst" in race.query.topics:
        return top != rules.relegated
    is_above_the_play_in = rules.play_in is not None and top == rules.play_in.direct
    is_a_divisions_line = top > 1 and top == rules.by_division
    return not (top in race.lines.values() or is_above_the_play_in or is_a_divisions_line)


def _sure_seeds(race: Race) -> int:
    """The places of a conference that are seeds with no play-in."""
    rules = race.rules
    return rules.play_in.direct if rules.play_in else field_size(race.season, rules)


def _check_nothing_else_is_asked(race: Race) -> None:
    query = race.query
    named = [query.said[part] for part in ("finish", "nth", "seed", "top", "goal") if part in query.said]
    if query.unknown:
        raise Refusal(f"I can't answer that, since I don't know what {wording.quoted(query.unknown[0])} means here.")
    if query.endings - {"playoffs"} and not _misses_the_place(query):
        named.append(query.said["ending"])
    if len(named) > 1:
        raise Refusal(f"One goal at a time: {wording.quoted(named[0])} or {wording.quoted(named[1])}.")
    if query.proof:
        raise Refusal(f"I can give the chance of {wording.quoted(named[0])}, but I can't prove that it is settled.")
    if query.finish == "europe" and not race.lines:
        raise Refusal(f"{race.history.league.name} sends nobody to Europe.")
    if query.finish == "hosting" and (race.lines or race.rules.hosts_by_record):
        raise Refusal(f"I can't tell who opens the playoffs at home in {race.season.label} {race.history.league.name}.")


def _among(race: Race) -> Among:
    """A seed is a conference's. Any other place is in the table named, or else in the one that fans go by."""
    query = race.query
    if query.finish == "hosting":
        return "division" if race.rules.bracket_by_division else "conference"
    if query.seed or "seed" in query.words({"finish", "topic"}):
        return "conference"
    names_the_league = "league" in query.said or query.says("league", "overall")
    if query.finish in ("best_record", "worst_record", "first_pick") or (names_the_league and not race.group):
        return "league"
    if race.group:
        return "division" if is_one_division(race) else "conference"
    says_division = "division" in query.words({"topic", "finish"})
    goes_by_division = race.rules.by_division > 0 and not query.top and not query.says("conference")
    return "division" if race.has_divisions and (says_division or goes_by_division) else "conference"


def _size(race: Race, among: Among) -> int:
    def table(club: Club) -> object:
        return {"division": club.group, "conference": club.conference, "league": None}[among]

    ours = table(race.club or race.season.teams[race.franchises[0]].club)
    return sum(table(team.club) == ours for team in race.season.teams.values())


def _places(race: Race, size: int) -> range:
    query = race.query
    if place := query.seed or query.nth:
        return range(place, place + 1)
    if query.top:
        return range(size - query.top + 1, size + 1) if "worst" in query.topics else range(1, query.top + 1)
    if query.finish in ("last", "worst_record", "first_pick"):
        return range(size, size + 1)
    lowest = {"best_record": 1, "europe": EUROPE, "hosting": _hosts(race)}.get(query.finish or "", size)
    return range(1, lowest + 1)


def _hosts(race: Race) -> int:
    """Those with a bye, and the better half of the others. A bracket by division has two in each."""
    if race.rules.bracket_by_division:
        return 2
    return (field_size(race.season, race.rules) + race.byes) // 2
