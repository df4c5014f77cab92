"""What a line of the table has taken in past seasons, for no club in particular."""

from statistics import median_high
from typing import NamedTuple

from bot.commands.need import cut_line
from bot.commands.need.race import goal_of_a_total
from bot.lookup.unused import check_topics
from bot.parsing.query import PRONOUNS, Query
from bot.replies import wording
from bot.replies.reply import Reply, Table
from core.history import History
from core.postseason import Ending
from core.rules.formats import TOP_FOUR, Goal
from core.season import Season

SEASONS = 10


class Words(NamedTuple):
    title: str
    beaten: str  # whom a club must finish above
    example: str  # of a question about one club


WORDS: dict[Goal, Words] = {
    "survival": Words("Staying up", "every relegated club", "stay up Everton"),
    "top_four": Words("The top four", "the club in 5th", "top four Chelsea"),
    "title": Words("The title", "the runners-up", "title Arsenal"),
}


def goal_asked(query: Query) -> Goal | None:
    """Where the question asks only for the total that a line takes."""
    goal = goal_of_a_total(query)
    asks_for_a_total = query.unit == "points" or "cutoff" in query.topics or cut_line.asks_what_is_usual(query)
    is_plain = query.said.keys() <= {"goal", "ending", "top", "league", "sport", "chat", "topic", "unit"}
    if not (goal in WORDS and asks_for_a_total and is_plain and query.topics.isdisjoint(PRONOUNS)):
        return None
    check_topics(query, cut_line.TOPICS | {"all"})
    return goal


def answer(history: History, goal: Goal) -> Reply:
    """A point more than the best of those that fell short is enough, whatever the goal difference."""
    seasons = [season for season in history.finished if _points_that_fell_short(season, goal)][-SEASONS:]
    bars = [1 + max(_points_that_fell_short(season, goal)) for season in seasons]
    title, beaten, example = WORDS[goal]
    return Reply(
        f"{title} · {history.league.name}",
        f"In {wording.span(seasons)}, {wording.count(median_high(bars), 'point')} beat {beaten} in at "
        f"least half of the seasons, and {wording.number(max(bars))} did in all of them.",
        [f"For one club's chances, name it: `!need {example}`."],
        Table(
            ("Season", "Enough"), [(each.label, wording.number(bar)) for each, bar in zip(seasons, bars, strict=True)]
        ),
        figures={"league": history.league.name},
    )


def _points_that_fell_short(season: Season, goal: Goal) -> list[float]:
    if goal == "survival":
        return [team.record.points for team in season.ranked if team.postseason.ending is Ending.RELEGATED]
    points = sorted((team.record.points for team in season.ranked), reverse=True)
    return points[TOP_FOUR if goal == "top_four" else 1 :]
