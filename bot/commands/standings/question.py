from itertools import pairwise

from bot.commands.standings import career, headlines, tiebreakers
from bot.commands.standings.deserved import deserved_places
from bot.commands.standings.gap import below_a_place, gap
from bot.commands.standings.groups import groups_side_by_side
from bot.commands.standings.lines import at_the_lines
from bot.commands.standings.ordering import Ordering
from bot.commands.standings.rules import the_rules
from bot.commands.standings.table import table
from bot.commands.standings.wild_card import wild_card
from bot.engine.command import LEAGUE, SEASON, Option, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team, favorite
from bot.lookup.cues import Cues
from bot.lookup.leagues import group_name, with_conference_first, within
from bot.lookup.list_asks import check_asks_only_which
from bot.lookup.matches import DIFFERENT_LEAGUES, candidates, shared_leagues, two_teams
from bot.lookup.places import find_places
from bot.lookup.question import understand
from bot.lookup.routing.shapes import asks_who_deserved, sets_groups_apart
from bot.lookup.scope import Scope, find_scope, group_of, same_group_elsewhere, scope_of, some_played, with_own_team
from bot.lookup.several import several_teams
from bot.lookup.teams import franchise_seasons
from bot.lookup.unused import MEASURES, unused
from bot.parsing.query import SPLITS, WHO, Query
from bot.parsing.scan import Scan, scan
from bot.parsing.values import EVER
from bot.parsing.word_order import BEING
from bot.replies.articles import the
from bot.replies.race import no_playoff_places, rules_known
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from data.words import PICTURE

PARTS = SPLITS | {"years", "range", "point", "page", "order", "goal", "seed", "nth"}


@command(
    "standings",
    "A league or division with its expected wins and luck",
    examples=[
        "standings mlb 2013",
        "standings AL East 2013",
        "standings AL wild card 2025",
        "standings nfl 2022 by luck",
        "standings nba 2016 csv",
    ],
    options=[
        LEAGUE,
        SEASON,
        Option("division", "A conference, a division or a team in one: AL East, NFC wild card, NYY"),
        Option("order", "record, expected, luck or differential; add csv for a file", template="by {}"),
    ],
    aliases=["standing"],
    quick=True,
)
def standings(context: Context) -> Reply:
    """A league, conference or division as it was that season, or over a range; a team's name gives its division.
    Add `wild card` or `seeds` for the playoff picture, or `tiebreaker`, with two teams or none, for what settles ties.
    Add a stretch such as `at home` or `last 10`, `by expected` or `by luck` to sort it, and `csv` for a file.
    `all time` gives the career table, `rules` the playoff format, and `Mets games back` a gap."""
    scanned = scan(context.text, context.names, league_first=True)
    cues = Cues(scanned)
    if sets_groups_apart(cues):
        return groups_side_by_side(context, scanned, cues.groups)
    if asks_who_deserved(cues):
        return deserved_places(context, scanned)
    if cues.about("gap") and _names_two_teams(cues):
        return _gap_between(context, scanned)
    query = with_own_team(context, understand(context, scanned, PARTS))
    if "rules" in query.topics:
        _check_only_rules_are_asked(query)
        return the_rules(_scope(context, query)[0])
    if "gap" in query.topics and query.teams and not (query.topics & PICTURE or query.order):
        scope, franchise = _scope(context, query)
        return gap(context, scope, franchise or "", None)
    if "gap" in query.topics and query.nth and not query.topics & PICTURE:
        return below_a_place(context, _scope(context, query)[0], query.nth)
    check_asks_only_which(query)
    query = _with_goal(query)
    if query.nth and (query.topics & PICTURE or query.years == EVER):
        raise unused(query.phrase("nth"))
    if query.topics & PICTURE:
        return _picture(context, query)
    scope, asked_about = _scope(context, query)
    some_played(scope)
    _check_winner(scope)
    if career.is_asked_for(scope):
        return career.career_table(context, scope, asked_about)
    places = find_places(context, scope.history, scope.stretch)
    reply = table(context, scope, places, asked_about)
    ordering = Ordering(scope, places)
    if ordering.order.name == "expected" and {"worst", "deserved"} <= query.topics and not asked_about:
        reply.headline = f"{headlines.last(scope, ordering.by_record)} {reply.headline}"
    if query.nth:
        reply.lines = [reply.headline, *reply.lines]
        reply.headline = headlines.in_place(ordering.shown, query.nth, ordering.order, scope)
    if asked_about and ordering.order.name == "expected" and ordering.is_a_season:
        reply.headline += headlines.real_rank(ordering.real, asked_about)
    reply.buttons = [*reply.buttons, *same_group_elsewhere(context, query, scope.history.league.key)]
    return reply


def _check_only_rules_are_asked(query: Query) -> None:
    """It refuses rules that I don't keep, such as overtime's. A tiebreaker may be guessed at in any words."""
    others = [each for each in query.phrases if each.part not in WHO | {"years", "chat", "topic"}]
    if others and "tiebreak" not in query.topics:
        raise unused(others[0])


def _names_two_teams(cues: Cues) -> bool:
    """In "how far behind City are we?", the asker's own is one."""
    follows_the_gap = any(one.value == "gap" and other.part == "team" for one, other in pairwise(cues.phrases))
    return cues.has_several_teams or (follows_the_gap and cues.about("we", "me"))


def _gap_between(context: Context, scanned: Scan) -> Reply:
    several = several_teams(context, scanned)
    query = understand(context, several.first, frozenset({"years", "point"}))
    scope, first = _scope(context, query)
    franchises = several.franchises(scope.history, scope.seasons[-1], first or "")
    if len(franchises) != 2:
        raise Refusal("A gap is between two teams. `!standings` has a whole table.")
    if _names_the_rival_first(Cues(scanned)):
        franchises.reverse()
    return gap(context, scope, *franchises)


def _names_the_rival_first(cues: Cues) -> bool:
    """As "how far behind City are Liverpool?" does."""
    follows_the_gap = bool(cues.opening) and cues.opening[-1].value == "gap"
    has_a_verb_between = any(one.part == "team" and other.text in BEING for one, other in pairwise(cues.phrases))
    return cues.has_several_teams and follows_the_gap and has_a_verb_between


def _with_goal(query: Query) -> Query:
    """Of all that a team can win, a table tells only of its division."""
    goals = [phrase for phrase in query.phrases if phrase.part == "goal"]
    for phrase in goals:
        if phrase.value != "division" or query.topics & {"need", "able"}:
            raise unused(phrase)
    return query._replace(topics=query.topics | {"won"}) if goals else query


def _picture(context: Context, query: Query) -> Reply:
    """The seeds, the wild cards or the tiebreakers."""
    query, rival = _two_teams(context, query) if "tiebreak" in query.topics else (query, None)
    _check_nothing_else_is_asked(query)
    if rival:
        query = _in_a_shared_league(query, rival)
    scope, asked_about = _scope(context, with_conference_first(context, query))
    some_played(scope)
    places = find_places(context, scope.history, scope.stretch)
    if places is None or not (places.has_a_race or "tiebreak" in query.topics):
        raise _no_places(scope)
    if rival and asked_about:
        other = choose_team(context, rival._replace(league=scope.history.league.key)).match.franchise
        if other == asked_about or other not in places.teams:
            raise Refusal(f"A tiebreaker takes two teams of {scope._replace(group=()).title}.")
        return tiebreakers.between(scope, places, [asked_about, other])
    if "tiebreak" in query.topics:
        return tiebreakers.in_a_season(scope, places, asked_about)
    if places.lines:
        return at_the_lines(scope, places, asked_about)
    return wild_card(scope, places, asked_about)


def _two_teams(context: Context, query: Query) -> tuple[Query, Query | None]:
    """The question as asked of the first team named, and of the second if there is one."""
    if query.teams and query.opponent and query.opponent.team:
        first, second = query.teams, query.opponent.team
        query = query.without("opponent")
        return query._replace(teams=first), query._replace(teams=second)
    if query.topics & {"me", "we"} and (own := favorite(context)):  # "do we have it over the Lions?"
        theirs = candidates(query.teams).keys() if query.teams else set()
        if theirs and theirs.isdisjoint(candidates(own)):
            return query._replace(teams=own), query
    if len(query.teams) < 2 or candidates(query.teams):
        return query, None
    if teams := two_teams(query.teams):
        first, second = teams
        return query._replace(teams=first), query._replace(teams=second)
    raise Refusal("I take two teams at a time. `!standings nfc tiebreakers` has all of a conference's ties.")


def _in_a_shared_league(query: Query, rival: Query) -> Query:
    """The Giants are New York's beside the Cowboys, and San Francisco's beside the Dodgers."""
    shared = shared_leagues([query.teams, rival.teams])
    if not shared:
        raise Refusal(DIFFERENT_LEAGUES)
    return query._replace(league=min(shared)) if len(shared) == 1 and not query.league else query


def _check_nothing_else_is_asked(query: Query) -> None:
    """Seeds go by a whole season's record, and by nothing else."""
    for phrase in query.phrases:
        is_another_order = phrase.part in ("order", "topic") and phrase.value in MEASURES - {"record"}
        is_a_second_question = phrase.part == "seed" and query.topics & {"tiebreak", "top_seed"}
        ranks_the_seeds = phrase.text in ("best", "worst", "weakest") and (query.seed or "top_seed" in query.topics)
        if phrase.part in SPLITS | {"page"} or ranks_the_seeds or is_another_order or is_a_second_question:
            raise unused(phrase)


def _no_places(scope: Scope) -> Question:
    league = scope.history.league
    if len(scope.seasons) > 1:
        message = "Seeds and tiebreakers belong to one season. Name it."
    elif scope.query.games:
        message = "Teams reach a count of games on different days, so that has no seeds. Give a date or a week."
    elif league.tiebreaks and scope.seasons[0].read_games:
        message = no_playoff_places(league)
    else:
        unknown = "the playoff rules or the tiebreakers" if league.has_playoffs else "the race"
        message = f"I don't know {unknown} of {scope._replace(group=()).title}."
        if league.playoff_formats and not league.race_rules(scope.seasons[0].year):
            message += f" I have its {rules_known(league)}."
    return Question(message, [Button("Standings", f"standings {scope.words}")], scope.rests_on)


def _scope(context: Context, query: Query) -> tuple[Scope, str | None]:
    """The league or division named, or the named team's division; and that team."""
    if not query.teams:
        return find_scope(context, query, ranges=True), None
    chosen = choose_team(context, query)
    match = chosen.match
    if query.group and query.topics & PICTURE and not within(match.team.club, query.group):
        raise Refusal(f"I don't have {the(match.team.club, match.label)} in the {group_name(query.group)}.")
    seasons = franchise_seasons(chosen) if query.years or query.dates else [match.season]
    group = query.group or (() if _ranks_in_the_league(query) else group_of(context, match.team.club))
    having = [season for season in seasons if any(within(team.club, group) for team in season.ranked)]
    return scope_of(context, match.history, having or seasons, query, group), match.franchise


def _ranks_in_the_league(query: Query) -> bool:
    """As "where do they stand in the NFL?" and "where does their defense rank?" do."""
    words = query.words({"topic"})
    if "standings" not in query.topics or "division" in words or query.topics & PICTURE:
        return False
    names_the_league = "league" in query.said or "league" in query.words({"chat", "topic"})
    return names_the_league or "rank" in words or "deserved" in query.topics


def _check_winner(scope: Scope) -> None:
    """The best record wins a division, but a conference is won in the playoffs."""
    if not {"who", "won"} <= scope.query.topics or "deserved" in scope.query.topics:
        return
    teams = [team for team in scope.seasons[-1].ranked if within(team.club, scope.group)]
    divisions = {team.club.division for team in teams}
    if len(divisions) > 1 or (divisions == {""} and sum(bool(team.playoffs) for team in teams) > 1):
        message = f"I can't say who won the {scope.title} in the playoffs. I have its regular season."
        raise Question(message, [Button("Standings", f"standings {scope.words}")])
