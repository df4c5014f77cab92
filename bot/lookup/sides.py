"""The teams of a question that names several."""

from bot.lookup.cues import Cues
from bot.lookup.matches import DIFFERENT_LEAGUES, candidates, leagues_of
from bot.parsing.query import Phrase
from bot.parsing.scan import Scan
from core.errors import Refusal
from data.names import TeamKey

Side = list[Phrase]
MOST_SIDES = 8


def sides_of(cues: Cues) -> list[Side]:
    """Each team's names, with its season. Teams and seasons go together in the order typed."""
    teams: list[Side] = []
    for before, phrase in zip([None, *cues.phrases], cues.phrases, strict=False):
        if phrase.part != "team":
            continue
        if teams and teams[-1][-1] is before and candidates([each.value for each in (*teams[-1], phrase)]):
            teams[-1].append(phrase)
        else:
            teams.append([phrase])
    if len(teams) == 1:
        return [[*teams[0], season] for season in cues.seasons]
    if len(teams) == len(cues.seasons):
        return [[*team, season] for team, season in zip(teams, cues.seasons, strict=True)]
    different = {_bearers(team): team for team in teams}
    # In "which Sox, Red or White?", the first name is no team of its own.
    return [[*team, *cues.seasons] for fits, team in different.items() if not any(other < fits for other in different)]


def _bearers(team: Side) -> frozenset[TeamKey]:
    """Of the name today, or else ever."""
    uses = candidates([each.value for each in team])
    return frozenset(key for key, use in uses.items() if use.today) or frozenset(uses)


def leagues_of_side(side: Side) -> set[str]:
    return leagues_of([each.value for each in side if each.part == "team"])


def one_by_one(scanned: Scan, sides: list[Side]) -> list[Scan]:
    """The question as asked of each side alone, less the words that only set them against each other."""
    if len(sides) > MOST_SIDES:
        raise Refusal(f"I compare up to {MOST_SIDES} teams. `!standings` has a division or a league side by side.")
    shared = set.intersection(*map(leagues_of_side, sides))
    if not shared:
        raise Refusal(DIFFERENT_LEAGUES)
    taken = [phrase for side in sides for phrase in side]
    rest = [each for each in scanned.phrases if not (each in taken or _only_sets_apart(each))]
    league = [Phrase("sport", min(shared), "")] if len(shared) == 1 else []
    return [Scan((*side, *rest, *league), None) for side in sides]


def _only_sets_apart(phrase: Phrase) -> bool:
    return phrase.part in ("versus", "team") or phrase.value in ("list", "best", "standings") or phrase.text == "more"
