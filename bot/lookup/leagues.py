"""Which leagues a question may mean. Nothing here loads a server's games."""

import re

from bot.engine.context import Context
from bot.parsing.query import Query, Recent, Years
from bot.replies import wording
from core.server_league.outline import Outline


def preferred(context: Context, query: Query) -> list[str]:
    """Their keys, likeliest first: the one named, else the default, else one in season."""
    if query.league:
        return [query.league]
    undated = not (query.years or query.day)
    typed_as_winter = isinstance(query.years, Years) and query.years.paired and not query.teams

    def merit(key: str) -> tuple[bool, bool]:
        history = context.professional[key]
        return undated and history.latest.running, typed_as_winter and history.league.calendar.named_for_end

    keys = [*sorted(context.professional, key=merit, reverse=True), *context.outlines]
    default = context.default_league
    return sorted(keys, key=lambda key: key != default)


def may_have_season(outline: Outline, query: Query) -> bool:
    """Whether the seasons asked for can be this server league's, going by their labels alone."""
    years = query.years
    if query.day and query.day.year:
        years = Years(query.day.year - 1, query.day.year + 1)  # a season may cross the new year
    if years is None or isinstance(years, Recent):
        return True
    labelled = {year for label in outline.labels for year in map(int, re.findall(r"\d{4}", label))}
    if query.day and not labelled:
        return True
    known = labelled | outline.seasons.keys()
    if years.short:
        return any(year % 100 in (years.first, years.last) for year in known)
    return any(years.first <= year <= years.last for year in known)


def covered(context: Context) -> str:
    """The professional leagues, as a list in a sentence."""
    return wording.joined(history.league.name for history in context.professional.values())
