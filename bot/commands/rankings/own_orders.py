"""The orders that only a list has: by finish, improvement, schedule, closeness to expected, or a count."""

import re

from bot.lookup.listing import Listing
from bot.lookup.opponents import opponents_strength
from bot.lookup.table_points import topics_in
from bot.parsing.query import WHO
from bot.replies import wording
from bot.replies.orders import Order, orders_of
from core.errors import Refusal
from core.standings import conference_place
from core.team import Team

BASELINE = re.compile(r"\b(from|since last|over|on|than|compared|to)\b")  # the season named is then the earlier one

# These say how much, and not how good, so a list by one is of the most or the fewest.
COUNTS = {
    "draws": Order(
        "draws",
        merit=lambda team: team.record.ties,
        column="Drawn",
        figure=lambda team: str(team.record.ties),
        phrase="{} drawn",
    ),
    "overtime losses": Order(
        "overtime losses",
        merit=lambda team: team.record.overtime_losses,
        column="OTL",
        figure=lambda team: str(team.record.overtime_losses),
        phrase="{} lost in overtime or a shoot-out",
    ),
}
BY_FINISH = Order(
    "finish",
    merit=lambda team: -conference_place(team),
    column="Place",
    figure=lambda team: wording.ordinal(conference_place(team)),
    phrase="a finish of {}",
)
TOTALS = {
    "total scored": Order(
        "total scored",
        merit=lambda team: team.record.scored,
        column="Total",
        figure=lambda team: wording.number(round(team.record.scored)),
        phrase="{} scored",
    ),
    "total allowed": Order(
        "total allowed",
        merit=lambda team: -team.record.allowed,
        column="Total",
        figure=lambda team: wording.number(round(team.record.allowed)),
        phrase="{} allowed",
    ),
    "total expected wins": Order(
        "total expected wins",
        merit=lambda team: team.expected_outright_wins,
        column="xW",
        figure=lambda team: f"{team.expected_outright_wins:.1f}",
        phrase="{} expected",
        spoken="expected wins",
    ),
    "total expected points": Order(
        "total expected points",
        merit=lambda team: team.expected_points,
        column="xPts",
        figure=lambda team: f"{team.expected_points:.1f}",
        phrase="{} expected",
        spoken="expected points",
    ),
}


def own_order(listing: Listing) -> tuple[Order, Listing] | None:
    """The one asked for, if any, with the teams that it can rank."""
    asked = (listing.scope.query.order or "").replace("_", " ")
    if asked in COUNTS:
        if not any(map(COUNTS[asked].merit, listing.teams)):
            raise Refusal(f"I have no {asked} in {listing.title}.")
        return COUNTS[asked], listing
    if asked in ("improvement", "expected improvement"):
        return _by_improvement(listing, asked)
    if asked == "schedule":
        return _by_schedule(listing)
    if asked == "closeness":
        by_luck = orders_of(listing.scope.history.league.scheme)["luck"]
        return by_luck._replace(name=asked, merit=lambda team: -abs(team.luck), spoken="closeness to expected"), listing
    if total := TOTALS.get(asked or _total_asked_for(listing)):
        return total, listing
    if asked == "finish" or (not asked and _ends_with_finish(listing)):
        return _by_finish(listing)
    return None


def _total_asked_for(listing: Listing) -> str:
    """Over seasons of different lengths, "the most goals" are not the most in a game."""
    query, league = listing.scope.query, listing.scope.history.league
    topics = topics_in(league, query)
    if "per_game" in topics or len(listing.scope.seasons) == 1:
        return ""
    for _, topic, text in (each for each in query.phrases if "most" in each.text.split()):
        if topic in topics & {"scored", "allowed"}:
            return f"total {topic}"
        if topic == "expected":
            # How often a game is drawn is known of a season, and not of a franchise's whole history.
            counts_wins = "wins" in text and "franchises" not in topics
            return "total expected wins" if counts_wins or not league.scheme.by_points else "total expected points"
    return ""


def _ends_with_finish(listing: Listing) -> bool:
    """As "their best ever finish" does, and "the best team to finish last" does not."""
    phrases = listing.scope.query.phrases
    said = [each.text for each in phrases if each.part not in WHO | {"years"} and each.value != "all"]
    last = next((text for text in reversed(said) if text != "in"), "")
    return listing.club is not None and last in ("finish", "finishes")


def _by_finish(listing: Listing) -> tuple[Order, Listing]:
    _check_whole_seasons(listing, "finish")
    placed = [team for team in listing.teams if conference_place(team)]
    if listing.scope.history.league.has_playoffs or not placed:
        raise Refusal("I rank finishes only where the table settles the season. Try `by record`, or `champions`.")
    return BY_FINISH, listing._replace(teams=placed)


def _by_schedule(listing: Listing) -> tuple[Order, Listing]:
    _check_whole_seasons(listing, "schedule")
    if len(listing.scope.seasons) > 1:
        raise Refusal("I rank schedules in one season at a time.")
    strength = opponents_strength(listing.scope.seasons[0])
    order = Order(
        "schedule",
        merit=lambda team: strength[team.club.franchise],
        column="Opp",
        figure=lambda team: wording.pct(strength[team.club.franchise]),
        phrase="opponents whose expected W% averaged {}",
    )
    return order, listing._replace(teams=[team for team in listing.teams if team.club.franchise in strength])


def _by_improvement(listing: Listing, name: str) -> tuple[Order, Listing]:
    _check_whole_seasons(listing, "improvement")
    history, query = listing.scope.history, listing.scope.query
    is_a_closed_range = " to " in query.said.get("years", "") and not query.said["years"].startswith("from")
    if BASELINE.search(query.words({"chat"} if is_a_closed_range else {"years", "chat"})):
        raise Refusal("I measure each season from the one before. Name the later one: `!best nba 2024 by improvement`.")

    def before(team: Team) -> Team | None:
        """Points don't compare across a change in what a win is worth."""
        then = history.franchises[team.club.franchise].get(team.season - 1)
        is_alike = then and then.record.games and then.record.scheme.points.win == team.record.scheme.points.win
        return then if is_alike else None

    def a_game(team: Team) -> float:
        return team.record.points_a_game if name == "improvement" else team.expected_points / team.record.games

    gains = {
        (team.season, team.club.franchise): (a_game(team) - a_game(then)) * team.record.games
        for team in listing.teams
        if (then := before(team))
    }
    teams = [team for team in listing.teams if (team.season, team.club.franchise) in gains]
    if not teams:
        raise Refusal(f"I have no season before {listing.title} to measure from.")

    def gain(team: Team) -> float:
        return round(gains[team.season, team.club.franchise], 6)

    phrase = f"{{}} {teams[0].record.scheme.noun}s on their pace of the season before"
    order = Order(name, merit=gain, column="Gain", figure=lambda team: wording.signed(gain(team), 0), phrase=phrase)
    return order, listing._replace(teams=teams)


def _check_whole_seasons(listing: Listing, order: str) -> None:
    query = listing.scope.query
    if query.stretch_words or "franchises" in query.topics:
        raise Refusal(f"I rank by {order} only single seasons, with all of their games.")
