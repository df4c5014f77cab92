"""Which of a franchise's seasons a question means: by its years, by a record, or else the latest."""

from bot.lookup.matches import Match, Naming, match_in
from bot.lookup.seasons import check_weeks, season_words, years_meant
from bot.parsing.query import Query
from bot.parsing.values import EVER, Years
from bot.replies import wording
from bot.replies.articles import in_season, the
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.history import History
from core.team import Team
from data.names import Use, handle


def matching_seasons(history: History, franchise: str, use: Use, query: Query, *, ranges: bool) -> list[Match]:
    seasons = history.franchises.get(franchise) or _first_to_come(history, franchise)
    if not seasons:
        raise Refusal(
            f"{wording.quoted(query.team_words)} has no scores yet. `!league score Sharks 12 Jets 7` enters one."
        )
    check_weeks(history, query)
    if picks_by_record(history, query, seasons):
        return [match_in(history, seasons, use, year) for year in _years_with_record(history, seasons, query)]
    if query.names_a_season:
        return [_in_the_years_named(history, franchise, seasons, use, query, ranges=ranges)]
    return [_latest(history, seasons, use)]


def _in_the_years_named(
    history: History, franchise: str, seasons: dict[int, Team], use: Use, query: Query, *, ranges: bool
) -> Match:
    """Of a range, the latest season under that name."""
    named = (year for year in seasons if year in use.years or not use.years)
    first, last, *_ = years_meant(history, query, ranges=ranges, among=named)
    is_a_range = first != last
    if is_a_range and not ranges:
        line = f"history {handle(history.league.key, franchise)} {query.said.get('years', '')}"
        raise Question("That is more than one season. Give one, or see them charted.", [Button("History", line)])
    played = [year for year in seasons if first <= year <= last] if is_a_range else []
    if not played:
        played = list(seasons) if query.years == EVER else [first]
    under_that_name = use.years.intersection(played)
    match = match_in(history, seasons, use, max(under_that_name or played))
    is_borrowed = not query.teams[0].meaning.nickname and len(under_that_name) < len(played) / 4
    return match._replace(outdated=is_a_range and (is_borrowed or not use.today))


def _latest(history: History, seasons: dict[int, Team], use: Use) -> Match:
    """A club that has folded ranks as a dropped name does."""
    latest = max(seasons)
    has_folded = history.league.professional and not use.today and latest < history.latest.year - 1
    if not has_folded:
        return match_in(history, seasons, use, latest)
    last_named = max(use.years & seasons.keys(), default=latest)
    return Match(Naming.DROPPED, history, seasons[last_named], latest)


def _first_to_come(history: History, franchise: str) -> dict[int, Team]:
    """The season of a promoted club or an expansion team that has only fixtures so far."""
    seasons = history.seasons.values() if history.league.professional else ()
    return {season.year: season.teams[franchise] for season in seasons if franchise in season.teams}


def picks_by_record(history: History, query: Query, seasons: dict[int, Team]) -> bool:
    """Whether a record or a win total says which season. 15-16 is a season only where seasons are written so."""
    if query.record and _typed_as_pair(query) and history.league.calendar.crosses_new_year:
        return years_meant(history, query, ranges=False).first not in seasons
    return bool(query.record or query.tally) or query.wins is not None


def _typed_as_pair(query: Query) -> bool:
    return isinstance(query.years, Years) and query.said.get("years") == query.said.get("record")


def _years_with_record(history: History, seasons: dict[int, Team], query: Query) -> list[int]:
    """Latest first."""

    def fits(team: Team) -> bool:
        if query.tally and not query.record:
            return query.tally.fits(team.record)
        return query.record.is_that_of(team.record) if query.record else team.record.wins == query.wins

    dated = query.years and not _typed_as_pair(query)
    first, last, *_ = years_meant(history, query, ranges=True) if dated else EVER
    years = [year for year in reversed(seasons) if first <= year <= last and fits(seasons[year])]
    if years:
        return years
    typed = query.said.get("record") or query.said.get("tally") or query.said["wins"]
    if first == last and first in seasons:
        raise _not_their_record(history, seasons[first], query, typed)
    raise Refusal(
        f"{the(seasons[max(seasons)].club, opening=True)} have no season with exactly {wording.quoted(typed)}."
    )


def _not_their_record(history: History, team: Team, query: Query, typed: str) -> Question:
    """A record of fewer games may be how they started."""
    season = history.seasons[team.season]
    card = f"xwin {handle(history.league.key, team.club.franchise)} {season_words(season.year)}"
    buttons = [Button("Their season", card)]
    if query.record and query.record.games < team.record.games and season.read_games:
        buttons.append(Button(f"After {query.record.games} games", f"{card} after {query.record.games} games"))
    return Question(f"{in_season(team.club, season.label, opening=True)} went {team.record}, not {typed}.", buttons)
