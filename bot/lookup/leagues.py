"""Which leagues a question may mean. Nothing here loads a server's games."""

import re
from collections.abc import Iterable, Sequence

from bot.engine.context import Context
from bot.parsing.query import Query
from bot.parsing.values import THIS, Recent
from bot.replies import wording
from core.season import Season
from core.server_league.outline import Outline
from core.team import Club
from data.names import gives_way


def preferred(context: Context, query: Query) -> list[str]:
    """Their keys, likeliest first: the one named, else the default, else one in season.

    Those that give way come last, and even as the default they leave a server's teams their names.
    """
    if query.league:
        return [query.league]
    undated = not query.names_a_season or query.years == THIS

    def merit(key: str) -> tuple[bool, bool]:
        history = context.professional[key]
        calendar = history.league.calendar
        is_winter = calendar.crosses_new_year if query.teams else calendar.named_for_end
        return undated and history.latest.running, query.typed_as_winter and is_winter

    keys = list(context.professional)
    if undated or query.typed_as_winter:
        keys.sort(key=merit, reverse=True)
    keys += context.outlines
    default = context.default_league
    keys.sort(key=lambda key: (key != default, gives_way(key)))
    if query.typed_as_winter and query.group and not query.teams:  # the North of 2020-21 is the NHL's
        keys.sort(key=lambda key: key != default and not _is_named_for_end(context, key))
    if query.teams and default and gives_way(default):
        keys.sort(key=lambda key: key not in context.outlines)
    if query.group in (("east",), ("west",)) and not query.teams and "division" not in query.words({"topic", "goal"}):
        # "The West" alone is a conference, before it is two divisions of another league.
        keys.sort(key=lambda key: key != default and not has_conference(context, key, query.group[0]))
    if query.unit:
        keys = _counting(context, keys, query.unit)
    return _having_what_is_named(context, query, keys)


def _having_what_is_named(context: Context, query: Query, keys: list[str]) -> list[str]:
    """The opponent and the groups. One that no league has rules none of them out."""
    for mention in query.opponent.team if query.opponent else ():
        keys = [key for key in keys if any(league == key for league, _ in mention.meaning.teams)] or keys
    for word in query.group + (query.opponent.group if query.opponent else ()):
        keys = [key for key in keys if _has_group(context, key, word)] or keys
    return keys


def with_conference_first(context: Context, query: Query) -> Query:
    """Seeds are a conference's, so "the West" is the NBA's, and no division of another league."""
    if query.league or query.teams or len(query.group) != 1:
        return query
    having = (key for key in preferred(context, query) if has_conference(context, key, query.group[0]))
    return query._replace(league=next(having, None))


def _is_named_for_end(context: Context, key: str) -> bool:
    return key in context.professional and context.professional[key].league.calendar.named_for_end


def has_conference(context: Context, key: str, word: str) -> bool:
    return any(club.conference.lower().removesuffix("ern") == word for club in clubs_of(context, key))


def _counting(context: Context, keys: list[str], unit: str) -> list[str]:
    """The leagues that count this unit come first. "Goals" rules out the rest, since only those that give way do."""
    others = [key for key, history in context.professional.items() if not history.league.counts(unit)]
    likely = [key for key in keys if key not in others]
    if all(key in others or gives_way(key) for key in context.professional):
        return likely
    return likely + [key for key in keys if key in others]


def _has_group(context: Context, key: str, word: str) -> bool:
    if key in context.outlines:
        return word in map(str.lower, context.outlines[key].divisions)
    return any(within(club, [word]) for club in context.professional[key].one_of_each_group)


def clubs_of(context: Context, key: str) -> Iterable[Club]:
    return context.outlines[key].clubs if key in context.outlines else context.professional[key].clubs


def within(club: Club, group: Sequence[str]) -> bool:
    """Fans call an Eastern Conference the East."""
    conference = club.conference.lower()
    return all(word in (conference, conference.removesuffix("ern"), club.division.lower()) for word in group)


def group_name(group: Sequence[str], season: Season | None = None) -> str:
    """With a season, its divisions are spelled as it has them, which for a server's league may be any way."""
    divisions = {team.club.division for team in season.teams.values()} if season and group else ()
    spelled = {division.lower(): division for division in divisions}
    return " ".join(spelled.get(word) or (word.upper() if len(word) < 4 else word.title()) for word in group)


def may_have_season(outline: Outline, query: Query) -> bool:
    """Whether the seasons asked for can be this server league's, going by their labels alone."""
    labelled = {int(year) for label in outline.labels for year in re.findall(r"\d{4}", label)}
    if query.dates:  # a season may cross the new year
        return not labelled or any(abs((day.year or 0) - year) <= 1 for day in query.dates for year in labelled)
    years = query.years
    if years is None or isinstance(years, Recent):
        return True
    known = labelled | outline.seasons.keys()
    if years.short:
        return any(year % 100 in (years.first, years.last) for year in known)
    return any(years.first <= year <= years.last for year in known)


def covered(context: Context) -> str:
    """The professional leagues, as a list in a sentence."""
    return wording.joined(history.league.name for history in context.professional.values())
