"""The part that a phrase fills may depend on the command: "July" is a stretch for one, and a point for another."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.parsing.numbers import place_numbers
from bot.parsing.query import SPLITS, Phrase, leagues_of_names, parts_of, says, topics_of
from bot.parsing.values import Bound, Count, Moment, Opponent, Tally

BY_COMMAND = frozenset({"wins", "tally", "length"})  # the parts that commands take in different ways
POINTS_OR_SPLITS = SPLITS | {"point"}
MAY_BE_A_WEEK = frozenset({"point", "start", "end"})
JUDGING = ("lucky", "unlucky", "luckiest", "unluckiest", "best", "worst")


def placed(scanned: Sequence[Phrase], parts: frozenset[str]) -> list[Phrase]:
    """Each phrase with the part that it has for this command."""
    phrases = _with_leagues(scanned)
    present = parts_of(phrases)
    if "versus" in present:
        phrases = list(_with_opponents(phrases))
    if present & MAY_BE_A_WEEK and "round" not in parts and {"epl"} in leagues_of_names(scanned):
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
    follows_a_verb = not text[0].isdigit()  # a team that "won 95" may have won more
    tally = value if part == "tally" else Tally("wins", int(value), or_more=follows_a_verb)
    is_round = tally.number % 10 == 0  # a 100-loss team may have lost more
    return Phrase("tally", tally._replace(or_more=tally.or_more or is_round), text)


def _as_a_point(length: Phrase) -> Phrase:
    """Only a team's own season is scaled to a full one. Elsewhere "over 82 games" says how many count."""
    _, games, text = length
    return Phrase("point", Count(games, "game"), text) if games else Phrase("chat", "", text)


def _with_leagues(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Give each league by its key. A name that is both a league's and a team's is the team's the second time."""
    keyed: list[Phrase] = []
    for phrase in phrases:
        part, value, text = phrase
        if part == "label":
            league, years = value
            keyed += [Phrase("league", league, ""), Phrase("years", years, text)]
        elif part in ("league", "sport") and not isinstance(value, str):
            is_team = value.meaning.teams and any(each.part == "league" for each in keyed)
            keyed.append(Phrase("team", value, text) if is_team else Phrase(part, value.meaning.league, text))
        else:
            keyed.append(phrase)
    return keyed


def _with_opponents(phrases: list[Phrase]) -> Iterator[Phrase]:
    """The team or the division after "against" is the opponent."""
    at = 0
    while at < len(phrases):
        phrase = phrases[at]
        names = _names_at_the_start(phrases[at + 1 :]) if phrase.part == "versus" else []
        at += 1 + len(names)
        if not names:
            yield phrase
            continue
        values = tuple(name.value for name in names)
        is_a_team = names[0].part == "team"
        opponent = Opponent(team=values, group=()) if is_a_team else Opponent(team=(), group=values)
        yield Phrase("opponent", opponent, " ".join(each.text for each in (phrase, *names)))
        if is_a_team and phrase.first_word == "against" and (more := _further_teams(phrases[at:])):
            teams = tuple(each.value for each in more if each.part == "team")
            yield Phrase("second_opponent", teams, " ".join(each.text for each in more))
            at += len(more)


def _names_at_the_start(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Those of a team, or else those of a division."""
    teams = list(takewhile(lambda each: each.part == "team", phrases))
    return teams or list(takewhile(lambda each: each.part == "group", phrases))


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
    """A team "in week 5", or who was lucky or best then, is about that week's game. A table is as it then stood."""
    topics = topics_of(phrases)
    judges_teams = says(phrases, *JUDGING) and topics.isdisjoint({"record", "standings"})
    return "during" in topics and ("team" in parts_of(phrases) or judges_teams)
