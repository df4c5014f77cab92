from itertools import pairwise

from bot.commands.records.champions import champions
from bot.commands.records.entries import KINDS
from bot.commands.records.pages import one_record, whole_book
from bot.commands.records.shelf import Shelf
from bot.engine.command import LEAGUE, TEAM, YEARS, Option, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.own_league import with_likeliest_league
from bot.lookup.phrases import values_of
from bot.lookup.question import read
from bot.lookup.scope import find_scope, scope_of, some_played, with_own_team
from bot.lookup.teams import seasons_by_that_name
from bot.lookup.unused import FRAMING, check_topics, unused
from bot.parsing.query import Query
from bot.parsing.values import EVER, THIS, Recent, Years
from bot.replies.reply import Button, Question, Reply
from bot.replies.rows import download
from core.errors import Refusal
from data.colours import colour_of

PARTS = frozenset({"years", "range", "feat", "book", "ending", "streak", "page"})
TOPICS = FRAMING | {"who", "all", "history", "record", "won", "franchises", "csv"}
OF_SEASONS = frozenset({"seasons", "best", "worst", "list", "scored", "luck", "unlucky"})
OF_TITLES = frozenset({"best", "list", "titles", "seasons"})
TITLES = "titles"
RECORDS = ("champions", *(kind.words for kind in KINDS.values()))
IN_FANTASY = {"luckiest_win": "cheapest_win", "unluckiest_loss": "dearest_loss"}


@command(
    "records",
    "The record book: titles, games, streaks and seasons",
    examples=["records nfl", "records Packers", "records nba longest winning streak"],
    options=[
        LEAGUE,
        TEAM,
        YEARS,
        Option("record", "One record's top ten: highest score, longest losing streak, champions", RECORDS),
    ],
    section="banter",
    aliases=["record book", "recordbook"],
)
def records(context: Context) -> Reply:
    """Of a league, a division or one team, over all of its seasons or those named. Everybody who shares a record is
    counted. Name a record, such as `highest score`, `biggest win` or `longest losing streak`, for its top ten, or
    `champions` for each season's."""
    query = with_likeliest_league(context, with_own_team(context, read(context, PARTS, league_first=True)))
    asked = _asked(query)
    shelf, others = _shelf(context, query._replace(years=query.years or _unsaid_years(query)))
    league = shelf.scope.history.league
    if asked in IN_FANTASY:
        if not league.fantasy:
            message = "Outside fantasy I keep no record of one game's luck. `!recap` has each week's."
            raise Question(message, [shelf.book_button])
        asked = IN_FANTASY[asked]

    if asked is None:
        reply = whole_book(shelf)
    elif asked == TITLES:
        reply = champions(shelf)
    else:
        reply = one_record(shelf, asked)
    reply.buttons = [*reply.buttons, *others]
    reply.csv = download(query.topics, reply.title, reply.rows) if reply.rows else None
    reply.figures = {"league": league.name}
    reply.colour = colour_of(league, shelf.franchise) if shelf.franchise else None
    reply.rests_on = shelf.scope.rests_on
    return reply


def _asked(query: Query) -> str | None:
    """The one record that it names, if any."""
    named = values_of(query.phrases, "feat")
    if "streak" in query.said:
        named.append("losing_streak" if "losing" in query.said["streak"] else "win_streak")
    if query.endings - {"champion"}:
        raise unused(query.phrase("ending"))
    if query.endings:
        named.append(TITLES)
    if len(set(named)) > 1:
        raise Refusal("I give one record at a time. With none named, `!records` has them all.")
    for phrase in query.phrases:
        if phrase.value == "now" and phrase.text.startswith(("current", "now", "rn")):  # a streak that is still going
            raise unused(phrase)
    if named:
        check_topics(query, TOPICS | OF_TITLES if query.endings else TOPICS)
        return named[0]
    check_topics(query, TOPICS | OF_SEASONS)
    topics = query.topics
    if "luck" in topics:
        return "unluckiest_season" if "unlucky" in topics else "luckiest_season"
    if "scored" in topics:
        return "fewest_scored" if "worst" in topics else "most_scored"
    if len(topics & {"best", "worst"}) == 1:
        return "best_season" if "best" in topics else "worst_season"
    return None


def _unsaid_years(query: Query) -> Years | Recent:
    """All of them, but for "this NBA season", whose words the league's name keeps apart."""
    texts = [phrase.text for phrase in query.phrases if phrase.part not in ("league", "sport")]
    return THIS if {("this", "season"), ("this", "year")} & set(pairwise(texts)) else EVER


def _shelf(context: Context, query: Query) -> tuple[Shelf, list[Button]]:
    """With buttons for other teams that the words fit."""
    if not query.teams:
        scope = find_scope(context, query, ranges=True)
        some_played(scope)
        return Shelf(scope, None), []
    record = query.words({"feat", "streak", "ending", "topic"})
    chosen = choose_team(context, query, again=lambda team: f"records {team} {record}")
    seasons = seasons_by_that_name(chosen)
    return Shelf(scope_of(context, chosen.match.history, seasons, query), chosen.match.franchise), chosen.others
