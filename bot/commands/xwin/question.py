from bot.commands.xwin import further, headlines
from bot.commands.xwin.both_answers import answer_both
from bot.commands.xwin.both_sides import both_sides
from bot.commands.xwin.buttons import beside_a_card, their_season
from bot.commands.xwin.league_average import league_average
from bot.commands.xwin.namesakes import namesakes_asked_for, side_by_side
from bot.commands.xwin.postseason import in_the_playoffs
from bot.commands.xwin.totals import from_totals
from bot.engine.command import SEASON, TEAM, Option, Redirect, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.cues import Cues
from bot.lookup.described import with_described_season
from bot.lookup.leagues import group_name, within
from bot.lookup.places import find_places
from bot.lookup.question import understand
from bot.lookup.routing import route
from bot.lookup.seasons import season_words
from bot.lookup.table_points import asks_for_table_points, topics_in
from bot.lookup.teams import Found, find_team
from bot.lookup.two_asks import two_asks
from bot.lookup.unused import SCORING
from bot.parsing.query import SPLITS, TEAM_SEASON, TOTALS, WEEKLY, Query, says
from bot.parsing.scan import Scan, scan
from bot.replies import card, footnotes, wording
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.reply import Question, Reply

PARTS = TEAM_SEASON | SPLITS | {"ending", "streak", "contrast", "described", "length", "exponents", "close_games"}
PARTS |= {"left_out", "postseason", "average_unit"}

# Scoring says nothing of luck in games that are picked by whether they were level.
BY_HOW_LONG = ("overtime", "shootouts", "regulation")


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
    if says(scanned.phrases, "which", "both", "teams") and (teams := namesakes_asked_for(Cues(scanned))):
        return side_by_side(context, scanned, teams)
    if any(phrase.part == "average" for phrase in scanned.phrases) and _is_only_of_a_league(scanned):
        return league_average(context, scanned)
    scanned = route(context, scanned)
    about_a_stretch = any(phrase.part in SPLITS or phrase.part in ("versus", "contrast") for phrase in scanned.phrases)
    asks_for_a_rank = any(phrase.value in ("list", "standings") for phrase in scanned.phrases if phrase.part == "topic")
    parts = PARTS if about_a_stretch else PARTS | TOTALS
    query = understand(context, scanned, parts | {"top" if asks_for_a_rank else "range"})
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
    if _is_only_versus(query) and not choose_team(context, query).match.season.read_games:
        raise Redirect("compare", context.text)
    found = find_team(context, query, ranges=True)
    if _is_only_versus(query) and found.team.record.contested < found.season.league.enough:
        raise Redirect("compare", context.text)
    if query.group and not within(found.team.club, query.group):
        raise Question(
            f"I don't have {the(found.team.club, found.label)} in the {group_name(query.group)}.", [their_season(found)]
        )
    is_open = found.season.running or ending(found.season.league, found.team) is None
    if query.endings and found.is_one_season and is_open:
        year = "" if query.years or query.dates else season_words(found.season.year)
        raise Redirect("odds", f"{context.text} {year}")
    return _team(context, found, query)


def _is_only_of_a_league(scanned: Scan) -> bool:
    return not Cues(scanned).has("team", "unknown", "remark")


def _is_only_versus(query: Query) -> bool:
    """Where their meetings are too few to judge by, "Knicks vs Celtics" can still be the two side by side."""
    if not (query.teams and query.opponent and query.opponent.team) or "record" in query.topics:
        return False
    return query.stretch_words.startswith("v") and query.stretch_words == query.said["opponent"]


def _team(context: Context, found: Found, query: Query) -> Reply:
    history, season, team = found.match.history, found.season, found.team
    league, seasons = history.league, found.stretch.seasons
    is_of_whole_years = len(seasons) > 1 and not (query.last or query.dates)
    span = f" over {wording.count(len(seasons), 'season')}" if is_of_whole_years else ""
    clause = found.stretch.clause + span
    under_way = found.is_one_season and season.running and not season.cutoff
    places = find_places(context, history, found.stretch) if under_way else None
    placed = places.teams if places else None
    if placed:
        team = placed[team.club.franchise]
    reply = card.card(league, team, clause)
    if found.is_one_season:
        card.add_rarity(reply, history, team, whole=not season.running)
    if "streak" in query.said and not under_way:
        raise Question("I can give a streak only as it stands in a season under way.", [their_season(found)])
    if asks_for_table_points(league, query):  # the verdict has them
        if "per_game" in query.topics:
            reply.headline += " " + headlines.points_a_game(team)
        query = query._replace(unit=None, topics=topics_in(league, query) - {"per_game"})

    if query.margin in BY_HOW_LONG:
        reply.headline = f"{wording.standing(team.record)}{clause}."
        reply.table, reply.notes = None, []
    verdict, totals = reply.headline, list(reply.lines)
    margins = card.margins(season, team) if len(seasons) == 1 and not query.margin else []
    form = card.form(season, team, placed) if under_way else []
    if "streak" in query.said:
        headline, lines = " ".join(form), [verdict, *totals, *margins]
    elif query.topics & {"list", "standings"} and found.is_one_season and not season.cutoff:
        headline, lines = headlines.ranks(found, query), [verdict, *totals, *margins, *form]
    elif query.topics & (SCORING | {"per_game"}) or query.unit:
        is_a_margin = "differential" in query.topics and "per_game" in query.topics
        scoring = card.scoring(league, team.record, clause, by_the_game=is_a_margin or query.says("margin of victory"))
        headline = headlines.with_scoring(verdict, scoring, query)
        lines = [*margins, *form]
    else:
        headline, lines = verdict, [*totals, *margins, *form]
    if query.topics & (WEEKLY | {"opponents"}):
        context.state.leave_event_loop()
    reply.headline = headlines.with_what_was_added(headline, found, query)
    beside = [
        further.that_weeks_game(found, query),
        further.whole_season(found, query),
        further.every_meeting(context, found, query),
        further.up_to_now(context, found, query),
        found.stretch.left_out,
    ]
    reply.headline = " ".join(filter(None, [reply.headline, *beside]))
    if found.is_one_season and not season.cutoff:
        if not query.endings:  # otherwise the headline says it
            lines += card.how_it_ended(league, found.team)
        lines += card.next_season(history, team, season.length if season.running else team.record.games)

    reply.title = f"{found.label} · {found.league_name}{found.stretch.suffix}"
    reply.lines = lines
    holes = [note for earlier in seasons[:-1] for note in footnotes.about_holes(earlier)][-2:]
    games = footnotes.about_games(season, team.club.franchise)
    notes = [note for note in found.notes if note != found.stretch.left_out]
    reply.notes = [*reply.notes, *notes, *holes, *games, *footnotes.about_league(history)]
    reply.buttons = [*beside_a_card(found, query), *found.others]
    reply.colour = found.match.colour
    reply.rests_on = found.rests_on
    return reply
