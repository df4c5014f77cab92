import numpy as np

from bot.commands.recap.view import Recap, compose
from bot.commands.recap.weeks import Weeks, seven_days_to
from bot.engine.command import LEAGUE, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.moments import check_dated, day_in
from bot.lookup.own_league import with_likeliest_league
from bot.lookup.periods import Period
from bot.lookup.phrases import values_of
from bot.lookup.question import read
from bot.lookup.scope import find_scope, with_own_team
from bot.lookup.seasons import check_weeks, season_name, season_words, seasons_meant
from bot.lookup.stretch import no_games
from bot.lookup.unused import FRAMING, check_topics, unused
from bot.parsing.query import Query
from bot.parsing.values import Count, Day
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from bot.replies.rows import download
from core.banter.feats import sides_of
from core.errors import Refusal
from core.history import History
from core.season import Season

PARTS = frozenset({"years", "point", "last", "relative", "recap", "feat"})
TOPICS = FRAMING | {"who", "won", "lost", "csv"}
LAST_WEEK = Count(1, "week")

# The award that each feat in a question asks for.
AWARDS = {
    "top_score": "top_score",
    "low_score": "low_score",
    "narrowest_win": "narrowest_win",
    "widest_win": "worst_beating",
    "widest_loss": "worst_beating",
    "luckiest_win": "luckiest_win",
    "dearest_loss": "unluckiest_loss",
    "unluckiest_loss": "unluckiest_loss",
}


@command(
    "recap",
    "A week's results and awards, and who rose and fell",
    examples=["recap nfl", "recap nfl 2024 week 5", "recap mlb 2025-07-06"],
    options=[
        LEAGUE,
        Option("when", "A week or a date: week 5, 2023 week 5, July 14 2013", starts_like=r"\d|week"),
        TEAM,
    ],
    section="banter",
    aliases=["awards"],
)
def recap(context: Context) -> Reply:
    """The top score, the narrowest win, the worst beating, the luckiest win and the unluckiest loss of the latest week,
    or of the one named. Where games have no week numbers, a week is the seven days up to the last result or to the
    date given. Name a division to keep to it, or a team to lead with its week."""
    query = read(context, PARTS | {"round"}, league_first=True)
    query = with_likeliest_league(context, with_own_team(context, query))
    _check(query)
    history, season, franchise, others = _whose(context, query)
    if not season.read_games:
        raise no_games(context, history, [season], query)
    weeks = Weeks(season)
    period = _period(weeks, query, franchise)
    week = Recap(history, weeks, period, query.group, franchise)
    if not len(week.played) or not (franchise or len(week.listed)):
        latest = Button("The latest week", f"recap {history.league.key} {season_words(season.year)}")
        raise Question(f"I have no results of {week.heading}.", [latest])

    awards = [AWARDS[feat] for feat in values_of(query.phrases, "feat")]
    asked = [*awards, *values_of(query.phrases, "recap")]
    reply = compose(week, asked, present=query.about_the_present and not query.point)
    reply.buttons = [*reply.buttons, *others]
    if len(week.listed) and "csv" in query.topics:
        reply.rows = list(reply.rows)  # both the file and --json read them
        reply.csv = download(query.topics, reply.title, reply.rows)
    return reply


def _check(query: Query) -> None:
    check_topics(query, TOPICS)
    for phrase in query.phrases:
        if phrase.part == "feat" and (phrase.value not in AWARDS or query.teams):
            raise unused(phrase)
    times = [phrase for phrase in query.phrases if phrase.part in ("point", "last", "relative")]
    for phrase in times:
        is_a_week = phrase.value in (LAST_WEEK, "this_week") or (phrase.part == "point" and _is_in_a_week(query))
        if not is_a_week or phrase.text != times[0].text:
            words = wording.quoted(phrase.text)
            raise Refusal(f"I can't keep to {words} here: a recap is of one week. `!games` lists any day's results.")


def _is_in_a_week(query: Query) -> bool:
    """A week's number, or a date. A month is neither, nor are the first five weeks."""
    point = query.point
    if isinstance(point, Count):
        return point.unit == "week" and point.number > 0 and "weeks" not in query.said["point"]
    return point is not None and point.day is not None


def _whose(context: Context, query: Query) -> tuple[History, Season, str | None, list[Button]]:
    """The league, the season, any team, and buttons for other teams that the words fit."""
    # A league with no week numbers has a fifth week too, so the number has no say once the league is known.
    unnumbered = query._replace(point=query.point if isinstance(query.point, Day) else None, last=None, said={})
    if query.teams:
        week = query.words({"point", "last", "relative"})
        match, others, _ = choose_team(context, unnumbered, ranges=False, again=lambda team: f"recap {team} {week}")
        return match.history, match.season, match.franchise, others

    def seasons(history: History) -> list[Season]:
        if history.league.key not in (query.league, context.default_league) and not query.group:
            check_weeks(history, query)
        return seasons_meant(history, query, ranges=False)

    scope = find_scope(context, unnumbered._replace(point=None), ranges=False, seasons_of=seasons)
    return scope.history, scope.seasons[0], None, []


def _period(weeks: Weeks, query: Query, franchise: str | None) -> Period:
    season = weeks.season
    if not weeks.results.any():
        raise Refusal(f"I have no results of {season_name(season)}.")
    if isinstance(query.point, Count):
        return weeks.numbered(query.point.number)
    if isinstance(query.point, Day):
        check_dated(season)
        days = seven_days_to(day_in(season, query.point))
        by_then = weeks.results & days.holds(weeks.games)
        return weeks.last_of(by_then) if weeks.are_numbered and by_then.any() else days
    if franchise and not (query.relative or query.last):
        theirs = weeks.results & sides_of(weeks.games, [franchise]).any(axis=1)
        return weeks.last_of(theirs if theirs.any() else weeks.results)
    newest = weeks.last_of(weeks.results)
    if query.relative:
        return newest
    is_unfinished = np.any(newest.holds(weeks.games) & weeks.matchups & ~weeks.results)
    if query.last and is_unfinished:  # "last week" is not the one under way
        return weeks.before(newest) or weeks.latest()
    return weeks.latest()
