"""The card of a team that was named, led by whatever the question asks of it."""

from bot.commands.xwin import further, headlines
from bot.commands.xwin.buttons import beside_a_card, their_season
from bot.commands.xwin.ranks import on_each_side, ranks
from bot.engine.context import Context
from bot.lookup.places import find_places
from bot.lookup.table_points import asks_for_table_points, topics_in
from bot.lookup.teams import Found
from bot.parsing.query import SCORING, WEEKLY, Query
from bot.replies import card, footnotes, wording
from bot.replies.reply import Question, Reply
from core.team import Team

ONLY_NAMING = frozenset({"team", "league", "years"})  # the parts of the commonest question
# Scoring says nothing of luck in games that are picked by whether they were level.
BY_HOW_LONG = ("overtime", "shootouts", "regulation")


def team_card(context: Context, found: Found, query: Query) -> Reply:
    history, season = found.match.history, found.season
    under_way = found.is_one_season and season.running and not season.cutoff
    if "streak" in query.said and not under_way:
        raise Question("I can give a streak only as it stands in a season under way.", [their_season(found)])
    if query.topics & WEEKLY or "opponents" in query.topics:
        context.state.leave_event_loop()
    places = find_places(context, history, found.stretch) if under_way else None
    team = places.teams[found.team.club.franchise] if places else found.team
    reply = _plain_card(found, team, query)
    if asks_for_table_points(history.league, query):  # the verdict has them
        query = query._replace(unit=None, topics=topics_in(history.league, query) - {"per_game"})

    form = card.form(season, team, places.teams if places else None) if under_way else []
    headline, lines = _what_was_asked_first(reply, found, query, form)
    says_only_who = query.said.keys() <= ONLY_NAMING and not found.match.named_last
    reply.title = f"{found.label} · {found.league_name}{found.stretch.suffix}"
    reply.headline = headline if says_only_who else _with_the_rest(context, headline, found, query)
    reply.lines = [*lines, *_afterwards(found, query)]
    reply.notes = [*reply.notes, *_notes(found)]
    reply.buttons = [*beside_a_card(found, query), *found.others]
    reply.colour = found.match.colour
    reply.rests_on = found.rests_on
    return reply


def _with_the_rest(context: Context, headline: str, found: Found, query: Query) -> str:
    sentences = [
        headlines.with_what_was_added(headline, found, query),
        further.that_weeks_game(found, query),
        further.under_that_name(found, query),
        further.whole_season(found, query),
        further.every_meeting(context, found, query),
        further.up_to_now(context, found, query),
        further.unlogged(found, query),
        found.stretch.left_out,
    ]
    return " ".join(filter(None, sentences))


def _plain_card(found: Found, team: Team, query: Query) -> Reply:
    history, clause = found.match.history, _which_games(found, query)
    reply = card.card(history.league, team, clause)
    if found.is_one_season:
        card.add_rarity(reply, history, team, whole=not found.season.running)
    if query.margin in BY_HOW_LONG:
        reply.headline = f"{wording.standing(team.record)}{clause}."
        reply.table = None
        reply.notes = []
    elif "per_game" in query.topics and asks_for_table_points(history.league, query):
        reply.headline += " " + headlines.points_a_game(team)
    return reply


def _which_games(found: Found, query: Query) -> str:
    """What follows their record in a sentence."""
    seasons = len(found.stretch.seasons)
    if seasons == 1 or query.last or query.dates:
        return found.stretch.clause
    return f"{found.stretch.clause} over {wording.count(seasons, 'season')}"


def _what_was_asked_first(plain: Reply, found: Found, query: Query, form: list[str]) -> tuple[str, list[str]]:
    """The headline, and the lines under it."""
    season, team = found.season, found.team
    verdict, totals = plain.headline, plain.lines
    margins = card.margins(season, team) if len(found.stretch.seasons) == 1 and not query.margin else []
    if "streak" in query.said:
        return " ".join(form), [verdict, *totals, *margins]
    if query.topics & {"list", "standings"} and found.is_one_season and not season.cutoff:
        return ranks(found, query), [verdict, *totals, *margins, *form]
    if query.topics & SCORING or "per_game" in query.topics or query.unit:
        by_the_game = {"differential", "per_game"} <= query.topics or query.says("margin of victory")
        scoring = card.scoring(season.league, team.record, _which_games(found, query), by_the_game=by_the_game)
        if _judges_a_side(found, query):
            scoring += " " + on_each_side(found)
        headline = headlines.with_scoring(verdict, scoring, query)
        if season.league.fantasy and "differential" in query.topics and query.topics & {"deserved", "expected"}:
            headline += " " + card.by_points_against(season.league, team)
        return headline, [*margins, *form]
    return verdict, [*totals, *margins, *form]


def _judges_a_side(found: Found, query: Query) -> bool:
    """As "is it the offense or the defense?" and "is their defense good?" do, which no total answers alone."""
    is_ranked = found.is_one_season and not (found.season.cutoff or found.season.league.fantasy)
    return is_ranked and query.says("offense", "offence", "attack", "defense", "defence")


def _afterwards(found: Found, query: Query) -> list[str]:
    """How the season ended, unless the headline says it, and what became of teams with such luck."""
    history, season, team = found.match.history, found.season, found.team
    if not found.is_one_season or season.cutoff:
        return []
    ended = [] if query.endings else card.how_it_ended(history.league, team)
    return [*ended, *card.next_season(history, team, season.length if season.running else team.record.games)]


def _notes(found: Found) -> list[str]:
    own = [note for note in found.notes if note != found.stretch.left_out]
    holes = [note for earlier in found.stretch.seasons[:-1] for note in footnotes.about_holes(earlier)][-2:]
    games = footnotes.about_games(found.season, found.team.club.franchise)
    return [
        *own,
        *holes,
        *games,
        *footnotes.about_worths(found.stretch.seasons),
        *footnotes.about_league(found.match.history),
    ]
