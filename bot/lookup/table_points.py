"""Whether "points" in a question are those of the table, and not what is scored."""

import re

from bot.lookup.unused import unused
from bot.parsing.query import SCORING, Query
from core.league import League

MOST_OR_FEWEST = re.compile("(?:most|fewest) points")
A_TOTAL = re.compile(r"\d{2,3} (?:points|pts)")
EXPECTED_POINTS = re.compile("(?:expected |x ?)(?:points|pts)")


def has_table_points(league: League) -> bool:
    return league.scheme.by_points and not league.fantasy


def asks_for_table_points(league: League, query: Query) -> bool:
    return has_table_points(league) and query.unit == "points" and not query.topics & SCORING


def speaks_of_a_table(query: Query) -> bool:
    """Whether it asks what points were earned, which only a table by points can say."""
    if not (query.topics or query.order) or query.topics & SCORING or query.scored:
        return False
    asks_for_points = query.unit == "points" and query.topics & {"deserved", "future"}
    states_a_total = A_TOTAL.fullmatch(query.said.get("remark", ""))
    return bool(
        query.points or asks_for_points or states_a_total or EXPECTED_POINTS.search(query.words({"topic", "order"}))
    )


def topics_in(league: League, query: Query) -> frozenset[str]:
    """The question's topics, with a table's points taken for its record."""
    if has_table_points(league) and any(MOST_OR_FEWEST.fullmatch(phrase.text) for phrase in query.phrases):
        return query.topics - {"scored"} | {"record"}
    return query.topics | {"record"} if asks_for_table_points(league, query) else query.topics


def check_unit_is_the_tables(league: League, query: Query) -> None:
    """For a command that says nothing of what is scored."""
    if query.unit and not asks_for_table_points(league, query):
        raise unused(query.phrase("unit"))
