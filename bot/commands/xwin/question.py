from bot.commands.xwin.both_answers import answer_both
from bot.commands.xwin.both_sides import both_sides
from bot.commands.xwin.buttons import their_season
from bot.commands.xwin.league_average import league_average
from bot.commands.xwin.namesakes import across_leagues, namesakes_asked_for, of_two_leagues, side_by_side
from bot.commands.xwin.postseason import in_the_playoffs
from bot.commands.xwin.team_card import team_card
from bot.commands.xwin.totals import from_totals
from bot.engine.command import SEASON, TEAM, Option, Redirect, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.cues import Cues
from bot.lookup.described import with_described_season
from bot.lookup.leagues import group_name, within
from bot.lookup.question import understand
from bot.lookup.routing.route import is_a_plain_lookup, route
from bot.lookup.seasons import season_words
from bot.lookup.teams import find_team
from bot.lookup.two_asks import two_asks
from bot.parsing.query import SPLITS, TEAM_SEASON, TOTALS, Query
from bot.parsing.scan import Scan, scan
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.reply import Question, Reply

PARTS = TEAM_SEASON | SPLITS | {"ending", "streak", "contrast", "described", "length", "exponents", "close_games"}
PARTS |= {"left_out", "postseason", "average_unit"}
PARTS_AND_TOTALS = PARTS | TOTALS
OF_A_STRETCH = SPLITS | {"versus", "contrast"}


@command(
    "xwin",
    "How many games a team should have won",
    examples=["xwin NYY 2013", "xwin 86 mets", "xwin Patriots 2007", "xwin 45-37 350 362", "xwin nfl 400 310"],
    options=[TEAM, SEASON, Option("numbers", "In place of a team, a record and scored and allowed: 45-37 350 362")],
    aliases=["xwins"],
    openers=["playoffs", "playoff", "champions"],
    quick=True,
)
def xwin(context: Context) -> Reply:
    """Name a team and a season, in any order, or ask a plain question. With games synced, add a stretch such as
    `at home`, `against the Braves`, `last 10` or `since June`, or stop the count with a date, `after 81 games` or
    `week 10`. For any other team, type what it scored and allowed, with its record first if you have it."""
    if asks := two_asks(context.text, context.names):
        return answer_both(context, asks, _one_question)
    return _one_question(context)


def _one_question(context: Context) -> Reply:
    scanned = scan(context.text, context.names)
    if not is_a_plain_lookup(scanned):
        cues = Cues(scanned)
        if teams := namesakes_asked_for(cues):
            return side_by_side(context, scanned, teams)
        if sides := of_two_leagues(cues):
            return across_leagues(context, scanned, sides)
        if cues.has("average") and not cues.has("team", "unknown", "remark"):
            return league_average(context, scanned)
        scanned = route(context, scanned, cues)
    query = understand(context, scanned, _parts_taken(scanned))
    query = with_described_season(context, query)
    if "postseason" in query.said:
        return in_the_playoffs(context, query)
    if query.scored or query.allowed:
        return from_totals(context, query)
    if query.venue and "compare" in query.topics and not query.contrast:  # "are they better at home?"
        query = query._replace(contrast="venue", venue=None)
    if query.contrast:
        return both_sides(context, query)
    if query.has_split and query.years:  # a record typed beside a split is the split's, and picks no season
        query = query._replace(record=None, wins=None)
    if _is_only_versus(query) and _have_met_too_seldom(context, query):
        raise Redirect("compare", context.text)
    found = find_team(context, query, ranges=True)
    if query.group and not within(found.team.club, query.group):
        raise Question(
            f"I don't have {the(found.team.club, found.label)} in the {group_name(query.group)}.", [their_season(found)]
        )
    is_open = found.season.running or ending(found.season.league, found.team) is None
    if query.endings and found.is_one_season and is_open:
        year = "" if query.years or query.dates else season_words(found.season.year)
        raise Redirect("odds", f"{context.text} {year}")
    return team_card(context, found, query)


def _parts_taken(scanned: Scan) -> frozenset[str]:
    """Beside a stretch, numbers are no totals. Beside a rank, "ever" is no range of years."""
    said = {phrase.part for phrase in scanned.phrases}
    parts = PARTS_AND_TOTALS if said.isdisjoint(OF_A_STRETCH) else PARTS
    asks_for_a_rank = "topic" in said and any(phrase.value in ("list", "standings") for phrase in scanned.phrases)
    return parts | {"top" if asks_for_a_rank else "range"}


def _is_only_versus(query: Query) -> bool:
    """Where their meetings are too few to judge by, "Knicks vs Celtics" can still be the two side by side."""
    if not (query.teams and query.opponent and query.opponent.team) or "record" in query.topics:
        return False
    return query.stretch_words.startswith("v") and query.stretch_words == query.said["opponent"]


def _have_met_too_seldom(context: Context, query: Query) -> bool:
    if not choose_team(context, query).match.season.read_games:
        return True
    try:
        found = find_team(context, query, ranges=True)
    except Question:  # they did not meet
        return True
    return found.team.record.contested < found.season.league.enough
