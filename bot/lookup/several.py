"""A question about one table or race that names several of its teams."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.choice import favorite
from bot.lookup.cues import Cues
from bot.lookup.matches import DIFFERENT_LEAGUES, opponent_of, shared_leagues
from bot.lookup.sides import MOST_SIDES, sides_of
from bot.parsing.query import Phrase
from bot.parsing.scan import Scan
from bot.parsing.values import Mention
from core.errors import Refusal
from core.history import History
from core.season import Season

TeamName = tuple[Mention, ...]  # by its city, its nickname or both


class Several(NamedTuple):
    first: Scan  # the question, as asked of the first team alone
    others: list[TeamName]

    def franchises(self, history: History, season: Season, first: str) -> list[str]:
        """All of them, in the order named."""
        year = min(season.year, history.latest.year)
        clubs = [opponent_of(history, team, year, besides=first) for team in self.others]
        if absent := [club for club in clubs if club.franchise not in season.teams]:
            raise Refusal(f"{absent[0].name} has no games in {season.label}.")
        return list(dict.fromkeys([first, *(club.franchise for club in clubs)]))


def several_teams(context: Context, scanned: Scan) -> Several:
    """Beside one name, "we" are the asker's own team."""
    cues = Cues(scanned)
    if cues.has_several_teams:
        teams = [tuple(each.value for each in side if each.part == "team") for side in sides_of(cues)]
    else:
        teams = [favorite(context), tuple(cues.teams)]
    if len(teams) < 2 or not all(teams):
        raise Refusal("Which two teams? Name both, or set yours once with `!favorite NYY`.")
    if len(teams) > MOST_SIDES:
        raise Refusal(f"I take up to {MOST_SIDES} teams at a time. Name a division or a league for more.")
    shared = shared_leagues(teams)
    if not shared:
        raise Refusal(DIFFERENT_LEAGUES)
    first, *others = teams
    names = [Phrase("team", mention, mention.text) for mention in first]
    league = [Phrase("sport", min(shared), "")] if len(shared) == 1 else []
    rest = [each for each in scanned.phrases if each.part not in ("team", "versus") and each.value != "compare"]
    return Several(Scan((*names, *rest, *league), None), others)
