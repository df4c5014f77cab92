"""Phrases to a Query, for a command that can use certain parts. No word that matters is dropped in silence."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from types import MappingProxyType
from typing import Any

from bot.parsing.placing import placed
from bot.parsing.query import Phrase, Query
from bot.parsing.scan import Scan, scan
from bot.parsing.unanswerable import check, not_both
from bot.parsing.values import EVER
from core.errors import Refusal
from data.names import Names

# The parts that may be said many times.
GATHERED = frozenset({"team", "group", "unknown", "topic", "ending", "scenario", "balance"})
ONCE = frozenset(Query._fields) - {"league", "unit", *GATHERED}


def parse(
    text: str, names: Sequence[Names], parts: Sequence[str] | AbstractSet[str], *, league_first: bool = False
) -> Query:
    return build(scan(text, names, league_first=league_first), frozenset(parts))


def build(scanned: Scan, parts: frozenset[str]) -> Query:
    """Besides the parts of a Query, `parts` may hold "range", which makes "all time" a range of years, and "round",
    which keeps an English matchweek a round of fixtures.
    """
    phrases = check(placed(scanned.phrases, parts), parts)

    fields: dict[str, Any] = {}
    said: dict[str, str] = {}
    gathered: dict[str, list[Any]] = {part: [] for part in GATHERED}
    for part, value, text in phrases:
        if part in GATHERED:
            gathered[part].append(text if part == "unknown" else value)
        elif part in ONCE:
            earlier = fields.setdefault(part, value)
            if earlier != value:
                hint = " A range has a dash, and `!compare` takes two seasons." if part == "years" else ""
                raise not_both(said[part], text, hint)
        elif part == "unit" and (value != "points" or "unit" not in fields):  # beside goals, points are a table's
            fields["unit"] = value
        said.setdefault(part, text)
    query = Query(
        league=_league(phrases),
        teams=tuple(gathered["team"]),
        maybe=scanned.maybe,
        group=tuple(dict.fromkeys(gathered["group"])),
        topics=frozenset(gathered["topic"]),
        endings=frozenset(gathered["ending"]),
        balances=tuple(dict.fromkeys(gathered["balance"])),
        scenario=tuple(supposition for clause in gathered["scenario"] for supposition in clause),
        unknown=tuple(gathered["unknown"]),
        phrases=tuple(phrases),
        said=MappingProxyType(said),
        **fields,
    )
    if query.names_a_season or "range" not in parts:
        return query
    says_ever = "all" in query.topics or query.says("history")
    return query._replace(years=EVER) if says_ever else query


def _league(phrases: list[Phrase]) -> str | None:
    """The league named, or else the one whose sport is."""
    named = {phrase.value for phrase in phrases if phrase.part == "league"}
    leagues = named or {phrase.value for phrase in phrases if phrase.part == "sport"}
    if len(leagues) > 1:
        raise Refusal("I take one league at a time, since their runs and points don't compare.")
    return next(iter(leagues), None)
