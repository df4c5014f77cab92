"""The first team of each professional league's list, side by side."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.listing import Listing, find_listing
from bot.lookup.unused import unused
from bot.parsing.query import Query
from bot.replies import wording
from bot.replies.reply import Button, Reply, RestsOn, Table
from bot.replies.rows import team_row
from core.errors import Refusal
from core.team import Team

PARTS = frozenset({"topic", "chat", "years", "order", "remark"})
# Runs, goals and points don't compare, so only these can rank the leagues' teams together.
MEASURES = frozenset({"luck", "unlucky", "expected", "record"})
TOPICS = MEASURES | {"every_league", "list", "best", "worst", "who", "all", "now", "past", "explain", "good"}


class Measure(NamedTuple):
    merit: Callable[[Team], float]  # higher is better
    words: str  # what follows "by"
    column: str


def across_leagues(context: Context, query: Query, name: str) -> Reply:
    """`name` is the command's: luck, best or worst."""
    _check_is_plain(query)
    context.state.leave_event_loop()
    from_the_bottom = name == "worst" or "unlucky" in query.topics
    merit, by, column = _measure(query, name)
    pick = min if from_the_bottom else max
    listings = _listings(context, query)
    firsts = [(pick(listing.teams, key=merit), listing) for listing in listings]
    firsts.sort(key=lambda first: merit(first[0]), reverse=not from_the_bottom)

    def figure(team: Team) -> str:
        return wording.signed(team.luck) if name == "luck" else wording.pct(merit(team))

    def told(team: Team, listing: Listing) -> str:
        unit = f" {team.record.scheme.nouns}" if name == "luck" else ""
        return f"{listing.scope.history.seasons[team.season].label} {team.club.name} ({figure(team)}{unit})"

    by_luck = "Unluckiest" if from_the_bottom else "Luckiest"
    superlative = by_luck if name == "luck" else name.title()
    leader, *others = (told(*first) for first in firsts)
    rest = f" In the other leagues: {wording.joined(others)}." if others else ""
    cells = [(listing.scope.history.league.key.upper(), team.club.nickname, figure(team)) for team, listing in firsts]
    first_scope = firsts[0][1].scope
    return Reply(
        f"{superlative} in each league",
        f"{superlative} of all, by {by}: {leader}.{rest}",
        table=Table(("", "", column), cells, left=2),
        notes=["A short season has more extremes than a long one."],
        buttons=[Button(each.scope.history.league.name, f"{name} {each.words}") for each in listings],
        rows=[team_row(listing.scope.history.league, team) for team, listing in firsts],
        rests_on=RestsOn(first_scope.history, first_scope.seasons, present=query.about_the_present),
    )


def _check_is_plain(query: Query) -> None:
    for phrase in query.phrases:
        is_a_measure = phrase.part != "order" or phrase.value in MEASURES
        if phrase.part not in PARTS or not is_a_measure or (phrase.part == "topic" and phrase.value not in TOPICS):
            raise unused(phrase)


def _measure(query: Query, name: str) -> Measure:
    if name == "luck":
        return Measure(lambda team: team.luck_a_game, "luck for each game played", "Luck")
    asked = query.topics | {query.order}
    if "luck" in asked:
        raise Refusal("For luck in every league, ask `!luck all sports`.")
    if "record" in asked and "expected" not in asked:
        return Measure(lambda team: team.record.pct, "record", "Win%")
    return Measure(lambda team: team.earned, "expected W%", "xW%")


def _listings(context: Context, query: Query) -> list[Listing]:
    """Of the leagues that have the seasons asked for, and enough of them played to judge by."""
    listings, refusals = [], []
    for key, history in context.professional.items():
        try:
            listing = find_listing(context, query._replace(league=key))
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if teams := [team for team in listing.teams if team.record.contested >= history.league.enough]:
            listings.append(listing._replace(teams=teams))
    if not listings:
        raise refusals[0] if refusals else Refusal("It is too early to tell luck from skill.")
    return listings
