"""Phrases to a Query, for a command that can use certain parts. No word that matters is dropped in silence."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import groupby, takewhile
from types import MappingProxyType
from typing import Any

from bot.parsing.numbers import place_numbers
from bot.parsing.query import SPLITS, Phrase, Query
from bot.parsing.scan import Scan, scan
from bot.parsing.senses.word import leagues_of_names
from bot.parsing.unanswerable import check, not_both
from bot.parsing.values import EVER, Bound, Count, Moment, Opponent, Tally
from core.errors import Refusal
from data.names import Names

# The parts that may be said many times.
GATHERED = frozenset({"team", "group", "unknown", "topic", "ending", "scenario", "balance"})
BY_COMMAND = frozenset({"wins", "tally", "length"})  # which commands take in different ways
POINTS_OR_SPLITS = SPLITS | {"point"}
COUNTED = frozenset({"point", "start", "end"})  # which may be a week
ONCE = frozenset(Query._fields) - {"league", "unit", *GATHERED}


def parse(
    text: str, names: Sequence[Names], parts: Sequence[str] | AbstractSet[str], *, league_first: bool = False
) -> Query:
    return build(scan(text, names, league_first=league_first), frozenset(parts))


def build(scanned: Scan, parts: frozenset[str]) -> Query:
    """Besides the parts of a Query, `parts` may hold "range", which makes "all time" a range of years, and "round",
    which keeps an English matchweek a round of fixtures.
    """
    phrases = check(_placed(scanned.phrases, parts), parts)

    fields: dict[str, Any] = {}
    said: dict[str, str] = {}
    gathered: dict[str, list[Any]] = {part: [] for part in GATHERED}
    for part, value, text in phrases:
        if part in GATHERED:
            gathered[part].append(text if part == "unknown" else value)
        elif part in ONCE and fields.setdefault(part, value) != value:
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


def _placed(scanned: Sequence[Phrase], parts: frozenset[str]) -> list[Phrase]:
    """Each phrase with the part that it has for this command."""
    phrases = _with_leagues(scanned)
    present = {phrase.part for phrase in phrases}
    if "versus" in present:
        phrases = list(_with_opponents(phrases))
    if present & COUNTED and "round" not in parts and {"epl"} in leagues_of_names(scanned):
        phrases = [phrase._replace(value=_weeks_as_games(phrase)) for phrase in phrases]
    if "race" in present and "race" in parts:
        phrases = [phrase._replace(part="ending") if phrase.part == "race" else phrase for phrase in phrases]
    if present & BY_COMMAND:
        phrases = [_as_taken(each, phrases, parts) if each.part in BY_COMMAND else each for each in phrases]
    phrases = place_numbers(phrases, parts)
    return list(_as_points(phrases, parts)) if present & POINTS_OR_SPLITS else phrases


def _weeks_as_games(phrase: Phrase) -> object:
    """In an English table, week 10 is each club's tenth game."""
    part, value, _ = phrase
    if part == "point" and isinstance(value, Count):
        return Count(value.number, "game")
    if isinstance(value, Bound) and isinstance(value.moment, Count):
        return value._replace(moment=Count(value.moment.number, "game"))
    return value


def _as_taken(phrase: Phrase, phrases: Sequence[Phrase], parts: frozenset[str]) -> Phrase:
    if phrase.part == "length":
        is_scaled = "length" in parts and any(each.part == "team" for each in phrases)
        return phrase if is_scaled else _as_a_point(phrase)
    return _as_a_tally(phrase) if "tally" in parts and "wins" not in parts else phrase


def _as_a_tally(phrase: Phrase) -> Phrase:
    """A list keeps to the teams with so many wins."""
    part, value, text = phrase
    tally = value if part == "tally" else Tally("wins", int(value), or_more=not text[0].isdigit())
    is_round = tally.number % 10 == 0  # a 100-loss team may have lost more
    return Phrase("tally", tally._replace(or_more=tally.or_more or is_round), text)


def _as_a_point(length: Phrase) -> Phrase:
    """Only a team's own season is scaled to a full one. Elsewhere "over 82 games" says how many count."""
    _, games, text = length
    return Phrase("point", Count(games, "game"), text) if games else Phrase("chat", "", text)


def _with_leagues(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Give each league by its key. A name that is both a league's and a team's is the team's the second time."""
    placed: list[Phrase] = []
    for phrase in phrases:
        part, value, text = phrase
        if part == "label":
            league, years = value
            placed += [Phrase("league", league, ""), Phrase("years", years, text)]
        elif part in ("league", "sport") and not isinstance(value, str):
            is_team = value.meaning.teams and any(each.part == "league" for each in placed)
            placed.append(Phrase("team", value, text) if is_team else Phrase(part, value.meaning.league, text))
        else:
            placed.append(phrase)
    return placed


def _league(phrases: list[Phrase]) -> str | None:
    """The league named, or else the one whose sport is."""
    named = {phrase.value for phrase in phrases if phrase.part == "league"}
    leagues = named or {phrase.value for phrase in phrases if phrase.part == "sport"}
    if len(leagues) > 1:
        raise Refusal("I take one league at a time, since their runs and points don't compare.")
    return next(iter(leagues), None)


def _with_opponents(phrases: list[Phrase]) -> Iterator[Phrase]:
    """The team or the division after "against" is the opponent."""
    at = 0
    while at < len(phrases):
        phrase = phrases[at]
        at += 1
        if phrase.part == "versus" and at < len(phrases) and phrases[at].part in ("team", "group"):
            part, run = next(groupby(phrases[at:], key=lambda each: each.part))
            names = list(run)
            values = tuple(name.value for name in names)
            opponent = Opponent(team=values, group=()) if part == "team" else Opponent(team=(), group=values)
            phrase = Phrase("opponent", opponent, " ".join(each.text for each in (phrase, *names)))
            at += len(names)
            if part == "team" and phrase.first_word == "against" and (more := _further_teams(phrases[at:])):
                yield phrase
                teams = tuple(each.value for each in more if each.part == "team")
                phrase = Phrase("second_opponent", teams, " ".join(each.text for each in more))
                at += len(more)
        yield phrase


def _further_teams(phrases: Sequence[Phrase]) -> list[Phrase]:
    """The "and the Bears" of "against the Packers and the Bears", or nothing."""
    names = list(takewhile(lambda each: each.part == "team", phrases[1:]))
    return [phrases[0], *names] if names and phrases[0].text == "and" else []


def _as_points(phrases: list[Phrase], parts: frozenset[str]) -> Iterator[Phrase]:
    """Settle the phrases that may be either a point at which the count stops, or a stretch of games."""
    alone = sum(phrase.part in SPLITS for phrase in phrases) == 1
    takes_splits = "start" in parts
    for phrase in phrases:
        if alone and (point := _point(phrase, takes_splits=takes_splits, looks_ahead="scenario" in parts)):
            yield Phrase("point", point, phrase.text)
        elif phrase.part == "point" and takes_splits and "round" not in parts and _about_one_game(phrases):
            yield Phrase("start", Bound(phrase.value), phrase.text)
            yield Phrase("end", Bound(phrase.value), phrase.text)
        else:
            yield phrase


def _point(phrase: Phrase, *, takes_splits: bool, looks_ahead: bool) -> Moment | None:
    """The first 40 games are a point. So are July, and "from June 1", for a command that only takes points.

    For one that looks ahead, so is "after June 1": it is the games after that day that are foretold.
    """
    part, value, text = phrase
    if part == "first" and value.unit == "game":
        return Count(value.number, "game")
    if takes_splits:
        return None
    if part == "start" and (text.startswith("from ") or (text.startswith("after ") and looks_ahead)):
        bound: Bound = value
        return bound.moment
    first_weeks = part == "first" and value.unit == "week"
    bare_month = part == "month" and not text.startswith(("in ", "during "))
    moment: Moment = value
    return moment if first_weeks or bare_month else None


def _about_one_game(phrases: list[Phrase]) -> bool:
    """A team "in week 5", or who got lucky then, is about that week's game. A table is as it then stood."""
    during = any(phrase.part == "topic" and phrase.value == "during" for phrase in phrases)
    return during and any(phrase.part == "team" or phrase.text in ("lucky", "unlucky") for phrase in phrases)
