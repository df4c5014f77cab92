"""Who would hold the places at stake if the table went by expected wins, beside who does."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.commands.standings import headlines
from bot.commands.standings.ordering import Ordering
from bot.commands.standings.table import table
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.leagues import with_conference_first
from bot.lookup.places import Places, find_places
from bot.lookup.question import understand
from bot.lookup.scope import Scope, find_scope, scope_of, some_played, with_own_team
from bot.lookup.unused import OUTCOMES
from bot.parsing.query import Phrase, Query
from bot.parsing.scan import Scan
from bot.replies import wording
from bot.replies.articles import several
from bot.replies.reply import Reply
from core.errors import Refusal
from core.postseason import Ending
from core.rules.formats import TOP_FOUR
from core.standings import conference_place
from core.team import Team

PARTS = frozenset({"years", "point", "order", "ending", "race", "page", "top", "goal"})
MOST_NAMED = 10  # teams
PLAYOFF_PLACES = "the playoff places"
GOING_DOWN = ("relegat", "drop zone")


class Prize(NamedTuple):
    words: str
    deserving: list[Team]  # the most deserving first
    holders: list[Team]  # none where that is not known


def deserved_places(context: Context, scanned: Scan) -> Reply:
    phrases = [phrase for phrase in scanned.phrases if not (phrase.part == "topic" and phrase.value in OUTCOMES)]
    if _is_about_going_down(phrases) and not context.default_league:
        phrases += [Phrase("sport", key, "") for key, each in context.professional.items() if each.league.relegates]
    query = with_own_team(context, understand(context, scanned._replace(phrases=tuple(phrases)), PARTS))
    scope, asked_about = _scope(context, query._replace(order="expected"))
    places = find_places(context, scope.history, scope.stretch)
    prize = _prize(scope, places)
    reply = table(context, scope, places, None)
    ordering = Ordering(scope, places)
    their_rank = headlines.their_rank(ordering.shown, asked_about, f"by {ordering.order.words}")
    their_share = _their_share(prize, ordering.shown.teams, asked_about)
    reply.lines = [reply.headline, *reply.lines]
    reply.headline = " ".join([*their_rank, *their_share, _verdict(scope, prize)])
    return reply


def _their_share(prize: Prize, ranked: Sequence[Team], asked_about: str | None) -> list[str]:
    """Where several places are at stake, the verdict may not name the team that was asked about."""
    if asked_about is None or len(prize.deserving) == 1:
        return []
    if any(team.club.franchise == asked_about for team in prize.deserving):
        return [f"They would be in {prize.words}."]
    first_few = [team.club.franchise for team in ranked[: len(prize.deserving)]]
    gives_way = prize.words == PLAYOFF_PLACES and asked_about in first_few
    return [f"They would be outside {prize.words}{', since each division keeps its own' if gives_way else ''}."]


def _is_about_going_down(phrases: Sequence[Phrase]) -> bool:
    return any(each.value == "relegated" or each.text.startswith(GOING_DOWN) for each in phrases)


def _scope(context: Context, query: Query) -> tuple[Scope, str | None]:
    """A team's places are those of its conference, but the title is the whole league's."""
    if not query.teams:
        return find_scope(context, with_conference_first(context, query), ranges=False), None
    match = choose_team(context, query).match
    name = match.team.club.conference.lower()
    conference = (name,) if name and "champion" not in query.endings else ()
    return scope_of(context, match.history, [match.season], query, conference), match.franchise


def _prize(scope: Scope, places: Places | None) -> Prize:
    query = scope.query
    teams = sorted(some_played(scope), key=lambda team: team.expected_points, reverse=True)
    by_record = list(Ordering(scope, places).real.teams)
    if top := query.top or (TOP_FOUR if query.goal == "top_four" else None):
        return Prize(f"the top {min(top, len(teams))}", teams[:top], by_record[:top])
    if query.goal:
        raise Refusal(f"I can't say who deserved {wording.quoted(query.said['goal'])}.")
    if _is_about_going_down(query.phrases):
        return _relegation(scope, places, teams, by_record)
    if query.endings & {"champion", "titleless"} or not scope.history.league.has_playoffs:
        return Prize("the title", teams[:1], [team for team in teams if team.postseason.champion])
    conferences = _by_conference(scope, teams)
    if "top_seed" in query.topics:
        return Prize("the top seed", [each[0] for each in conferences], _placed_within(1, teams, places))
    return _playoff_places(scope, places, teams, conferences)


def _relegation(scope: Scope, places: Places | None, teams: list[Team], by_record: list[Team]) -> Prize:
    gone = [team for team in teams if team.postseason.ending is Ending.RELEGATED and not scope.seasons[0].cutoff]
    size = len(gone) or (places.rules.relegated if places else 0)
    if not size:
        raise Refusal(f"I know of no relegation in {scope.title}.")
    return Prize("the relegation places", teams[::-1][:size], gone or by_record[-size:])


def _by_conference(scope: Scope, teams: list[Team]) -> list[list[Team]]:
    conference = teams[0].club.conference
    is_part_of_one = len(teams) < sum(team.club.conference == conference for team in scope.seasons[0].ranked)
    if is_part_of_one:
        raise Refusal("Playoff places belong to a conference or a league. Name one.")
    names = sorted({team.club.conference for team in teams})
    return [[team for team in teams if team.club.conference == name] for name in names]


def _placed_within(last: int, teams: list[Team], places: Places | None) -> list[Team]:
    return [team for team in teams if places and conference_place(places.teams[team.club.franchise]) <= last]


def _playoff_places(scope: Scope, places: Places | None, teams: list[Team], conferences: list[list[Team]]) -> Prize:
    field = [team for team in teams if team.playoffs and not scope.seasons[0].cutoff]
    field = field or _placed_within(places.field if places else 0, teams, places)
    if not field:
        raise Refusal(f"I don't know the playoff places of {scope.title}.")
    by_division = places.rules.by_division if places else 0
    deserving = []
    for conference in conferences:
        size = sum(team in field for team in conference)
        deserving += _field(conference, size, by_division)
    return Prize(PLAYOFF_PLACES, deserving, field)


def _field(teams: list[Team], size: int, by_division: int) -> list[Team]:
    """Of a conference, best first. Each division keeps the places that the rules give it."""
    divisions = {team.club.division for team in teams} - {""}
    sure = []
    for name in divisions:
        sure += [team for team in teams if team.club.division == name][:by_division]
    return sorted(teams, key=lambda team: team not in sure)[:size]


def _verdict(scope: Scope, prize: Prize) -> str:
    by = f"By expected {scope.history.league.scheme.nouns}"
    held = {team.club.franchise for team in prize.holders}
    earned = {team.club.franchise for team in prize.deserving}
    robbed = [team for team in prize.deserving if team.club.franchise not in held]
    spared = [team for team in prize.holders if team.club.franchise not in earned]
    asks_for_seeds = scope.query.topics & {"seeds", "wild_card"} and scope.group
    if len(prize.deserving) > (MOST_NAMED if scope.query.top else TOP_FOUR) and not asks_for_seeds:
        if not robbed:
            return f"{by}, the same {wording.count(len(held), 'team')} would take {prize.words}."
        return f"{by}, {_names(robbed)} would take {prize.words} of {_names(spared)}."
    verdict = f"{by}, {prize.words} would go to {_names(prize.deserving)}."
    if not prize.holders:
        return verdict
    tense, stands = ("is", "stands") if scope.seasons[0].running else ("was", "ended")
    if not robbed:
        return f"{verdict} That is how it {stands}."
    if len(robbed) == len(spared) == 1 and round(robbed[0].expected_points - spared[0].expected_points, 1) == 0:
        level = f"{_names([*robbed, *spared])} are level"
        return f"{by}, {level} for {prize.words}. In fact it {tense} {_names(spared)}."
    displaced = "" if len(robbed) == len(prize.deserving) else f", in place of {_names(robbed)}"
    return f"{verdict} In fact it {tense} {_names(spared)}{displaced}."


def _names(teams: Sequence[Team]) -> str:
    return several([team.club for team in teams])
