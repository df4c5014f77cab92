"""A list that keeps only the first team of each season, division or conference."""

from collections.abc import Sequence

from bot.lookup.listing import Listing
from bot.lookup.phrases import superlatives
from bot.lookup.unused import unused
from bot.parsing.query import Phrase, Query
from core.errors import Refusal
from core.team import Team


def each_phrase(query: Query) -> Phrase | None:
    for phrase in query.phrases:
        if phrase.part == "each":
            return phrase
        if phrase.value == "history" and phrase.first_word in ("each", "every"):
            return phrase._replace(value="season")
    return None


def each_asked_for(listing: Listing) -> str | None:
    """Season, division or conference."""
    query = listing.scope.query
    phrase = each_phrase(query)
    if phrase is None:
        return None
    is_by_year = query.order == "year"
    if phrase.value == "season" and (not listing.by_season or listing.club or is_by_year):
        return None
    picks_otherwise = query.top or query.nth or query.least_luck or query.teams
    if picks_otherwise or is_by_year or len(superlatives(query.phrases)) > 1:
        raise unused(phrase)
    return str(phrase.value)


def first_of_each(teams: Sequence[Team], each: str) -> list[Team]:
    """Of teams that are in order. Seasons are then given latest first."""
    if each == "season":
        by_year = {team.season: team for team in reversed(teams)}
        return [by_year[year] for year in sorted(by_year, reverse=True)]
    firsts: dict[tuple[str, ...], Team] = {}
    for team in teams:
        group = team.club.group if each == "division" else (team.club.conference,)
        if not group[-1]:
            raise Refusal(f"I have no {each}s for that.")
        firsts.setdefault(group, team)
    return list(firsts.values())
