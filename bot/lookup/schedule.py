"""Whose games a question asks for, and of which season. Unlike a record, a schedule may be of one that hasn't begun."""

from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bot.engine.context import Context
from bot.lookup.choice import choose_team, handle_in
from bot.lookup.leagues import within
from bot.lookup.matches import candidates, opponent_of, two_teams
from bot.lookup.periods import Mask
from bot.lookup.phrases import values_of
from bot.lookup.precedence import foremost, sole_server_team
from bot.lookup.seasons import no_such_season, season_words, years_meant
from bot.lookup.unused import POINTING
from bot.parsing.query import WHO, Phrase, Query
from bot.parsing.values import THIS, Opponent
from bot.replies import phrasing, wording
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.game import Stage
from core.games import Games
from core.history import History
from core.season import Season
from core.team import Club

PERIOD = frozenset({"years", "point", "month", "start", "end", "last", "relative", "upcoming"})
ASKED = PERIOD | {"games", "opponent", "venue", "ending"}  # what a button for another team or page repeats
PARTS = ASKED | {"odds", "when", "page"}

# What may be said in a question about games without asking for something else.
TOPICS = POINTING | {"who", "today", "future", "able", "won", "lost", "compare", "meetings", "csv"}
ASKING_FOR_RESULTS = frozenset({"did", "won", "lost", "was", "were", "scores", "results"})
OF_THE_REST = frozenset({"rest", "strength", "easiest", "hardest"})  # what may be asked of the games that are left
LINGERING = timedelta(days=7)  # for so long after its last game, a season is still the present one


class Whose(NamedTuple):
    history: History
    franchise: str
    others: list[Button]  # the same question of other teams that the words fit


def looks_back(query: Query) -> bool:
    """Whether it asks what happened, and not what is to come."""
    asks_result = "result" in values_of(query.phrases, "games")
    in_the_past = query.says(*ASKING_FOR_RESULTS)
    return asks_result or in_the_past or query.last is not None


def season_asked(history: History, query: Query, today: date) -> Season:
    """One that has games."""
    league = history.league
    if query.dates or query.years not in (None, THIS):
        years = years_meant(history, query, ranges=False)
        if years.first != years.last:
            raise Refusal("I list one season's games at a time.")
        if years.first not in history.seasons:
            raise no_such_season(history, years.first)
        season = history.seasons[years.first]
    else:
        season = _present(history, today, with_results=looks_back(query))
    if season.read_games:
        return season
    logged = [each for each in history.seasons.values() if each.read_games][-1:]
    who = query.words(WHO - {"league", "sport"})
    raise Question(
        f"I have no games of {season.label} {league.name}. {phrasing.how_to_get_games(league)}",
        [Button(each.label, f"games {who} {league.key} {season_words(each.year)}") for each in logged],
        rests_on=RestsOn(history, [season], query.about_the_present),
    )


def _present(history: History, today: date, *, with_results: bool) -> Season:
    """The latest season, or the next if that is over and the next has a schedule."""
    latest = history.latest
    following = history.seasons.get(latest.year + 1)
    if following is None or not following.read_games or (with_results and latest.read_games):
        return latest
    lingers = (latest.all_games().rows["day"] >= np.datetime64(today - LINGERING)).any()
    return latest if lingers else following


def with_opponent(query: Query) -> Query:
    """In "Texans at Packers" or "Texans Packers", the second team is the first's opponent."""
    if query.opponent or len(query.teams) < 2 or candidates(query.teams):
        return query
    teams = two_teams(query.teams)
    if teams is None:
        return query
    first, second = teams
    name = " ".join(mention.text for mention in second)
    added = [Phrase("opponent", Opponent(second, group=()), f"vs {name}")]
    if ("at", second[0].text) in pairwise(phrase.text for phrase in query.phrases):
        added.append(Phrase("venue", "away", "away"))
    fields = {phrase.part: phrase.value for phrase in added}
    return query._replace(teams=first, phrases=(*query.phrases, *added), **fields)


def find_whose(context: Context, query: Query) -> Whose:
    def again(words: str) -> str:
        return f"games {handle_in(words)} {query.words(ASKED)}"

    fitting = foremost(context, query, candidates(query.teams))
    if team := sole_server_team(context, fitting):
        league, franchise = team
        return Whose(context.history(league), franchise, [])
    try:
        match, others, _ = choose_team(context, query, ranges=False, again=again, ahead=True)
    except Refusal:  # perhaps the season has only a schedule, and so no teams to be found by
        undated = query._replace(years=None, point=None, month=None, start=None, end=None)
        match, others, _ = choose_team(context, undated, ranges=False, again=again, ahead=True)
    return Whose(match.history, match.franchise, others)


def opponent_asked(whose: Whose, season: Season, query: Query) -> Club | None:
    if query.opponent is None or not query.opponent.team:
        return None
    named = [franchise for _, franchise in candidates(query.opponent.team) if franchise in season.teams]
    if len(named) == 1:
        return season.teams[named[0]].club
    return opponent_of(whose.history, query.opponent.team, min(season.year, whose.history.latest.year), whose.franchise)


def of_stage(games: Games, query: Query) -> Mask:
    if query.endings - {"playoffs"}:
        words = wording.quoted(query.words({"ending"}))
        raise Refusal(f"I can't single out {words}. `!games nfl 2024 playoffs` lists playoff games.")
    wanted: Mask = games.rows["stage"] == Stage.PLAYOFF if query.endings else ~games.against_median
    return wanted


def in_group(season: Season, games: Games, group: tuple[str, ...]) -> Mask:
    """For each side, whether its team is in that conference or division."""
    members = [team in season.teams and within(season.teams[team].club, group) for team in games.teams]
    return np.array(members, bool)[games.team]
