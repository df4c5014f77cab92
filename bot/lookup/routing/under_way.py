"""Whether a question may be about a season that is still being played."""

from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.matches import leagues_of
from bot.parsing.values import THIS


def is_under_way(context: Context, cues: Cues) -> bool:
    if any(season.value != THIS for season in cues.seasons):
        return False
    keys = cues.leagues_and_sports or {key for team in cues.teams for key in leagues_of([team])}
    if not keys and cues.about("own_league"):
        keys = set(context.outlines)
    return any(context.history(key).latest.running for key in keys or context.professional)
