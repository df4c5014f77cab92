"""The team-seasons, the sets of clubs and the days that have a name of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.parsing.typos import is_in_a_servers_name
from data.names import Names, fold


class Side(NamedTuple):
    season: str
    club: str
    owners: set[str]  # the club's own words, which may stand before the name


SIDES = {
    ("invincibles",): Side("2003-04", "Arsenal", owners={"arsenal", "arsenals"}),
    ("centurions",): Side("2017-18", "epl:MCI", owners={"city", "citys"}),
    ("big", "red", "machine"): Side("1975", "mlb:CIN", owners={"reds"}),
    ("murderers", "row"): Side("1927", "Yankees", owners={"yankees"}),
}
BIG_SIX = ["Arsenal", "Chelsea", "Liverpool", "epl:MCI", "epl:MUN", "Tottenham"]
ORIGINAL_SIX = ["Bruins", "Blackhawks", "Red", "Wings", "Canadiens", "nhl:NYR", "Leafs"]
CANADIAN = ["Canadiens", "Canucks", "nhl:CGY", "nhl:EDM", "nhl:OTT", "nhl:WPG", "Leafs"]
SETS: dict[tuple[str, ...], list[str]] = {
    **{("big", six): BIG_SIX for six in ("six", "6")},
    **{("original", six): ORIGINAL_SIX for six in ("six", "6")},
    **{("canadian", noun): CANADIAN for noun in ("team", "teams", "nhl", "hockey")},
    ("north", "london", "derby"): ["Arsenal", "vs", "Tottenham"],
    ("north", "london"): ["Arsenal", "vs", "Tottenham"],
    ("merseyside", "derby"): ["Liverpool", "vs", "Everton"],
    ("manchester", "derby"): ["epl:MCI", "vs", "epl:MUN"],
    ("wubble",): ["wnba", "2020"],
    ("luka", "trade"): ["2025-02-02"],
    ("doncic", "trade"): ["2025-02-02"],
    ("battle", "of", "alberta"): ["Oilers", "nhl", "vs", "Flames"],
}
FIRST_WORDS = frozenset(name[0] for name in (*SIDES, *SETS))
LEADING = frozenset({"", "the", "vs", "v", "versus", "or", "and", "than"})


def spelled_out(typed: list[str], names: Sequence[Names]) -> list[str]:
    """A server's team keeps such a name, and Preston's Invincibles are not taken for Arsenal's."""
    folded = list(map(fold, typed))
    if FIRST_WORDS.isdisjoint(folded):
        return typed
    for name in (*SIDES, *SETS):
        at = next((at for at in range(len(folded)) if tuple(folded[at : at + len(name)]) == name), None)
        if at is None or is_in_a_servers_name(name[-1], names):
            continue
        end = at + len(name)
        before = folded[at - 1] if at else ""
        after = folded[end] if end < len(folded) else ""
        if words := _in_full(name, before=before, after=after):
            typed = [*typed[:at], *words, *typed[end:]]
            folded = list(map(fold, typed))
    return typed


def _in_full(name: tuple[str, ...], *, before: str, after: str) -> list[str]:
    """Nothing, where the words beside the name say that another side or an era is meant."""
    if name in SETS:
        return [] if after == "era" else SETS[name]
    season, club, owners = SIDES[name]
    return [season, club] if before in LEADING | owners and not after[:1].isdigit() else []
