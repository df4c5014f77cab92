"""A team-season that a name fits, and how well."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from bot.lookup.seasons import season_words
from bot.parsing.values import Mention
from bot.replies import wording
from bot.replies.articles import the
from core.errors import Refusal
from core.history import History
from core.season import Season
from core.team import Club, Team
from data.colours import colour_of
from data.names import TeamKey, Use, Uses, handle

DIFFERENT_LEAGUES = "Those teams are in different leagues, whose scores don't compare."


class Naming(IntEnum):
    """How well a name fits a franchise in some season; lower is better."""

    IN_USE = 0
    TODAYS = 1  # Nationals, for the 1994 Expos
    TODAYS_BUT_ABSENT = 2  # the Browns of 1997 did not play, and are not the Orioles for that
    DROPPED = 3
    ABSENT = 4


class Match(NamedTuple):
    naming: Naming
    history: History
    team: Team  # if it was absent, its nearest season
    year: int  # the one asked for
    named_last: int | None = None  # the last season under the name, if it is dropped
    outdated: bool = False  # it was asked about over a range of years, by a name that it no longer has

    @property
    def franchise(self) -> str:
        return self.team.club.franchise

    @property
    def key(self) -> TeamKey:
        return self.history.league.key, self.franchise

    @property
    def played(self) -> bool:
        """In the season asked for."""
        return self.naming not in (Naming.TODAYS_BUT_ABSENT, Naming.ABSENT)

    @property
    def handle(self) -> str:
        return handle(*self.key)

    @property
    def colour(self) -> int | None:
        return colour_of(self.history.league, self.franchise)

    @property
    def season(self) -> Season:
        return self.history.seasons[self.team.season]

    @property
    def last_named(self) -> "Match":
        return self._replace(team=self.history.franchises[self.franchise][self.named_last or self.team.season])

    @property
    def label(self) -> str:
        return f"{self.season.label} {self.team.club.name}"

    @property
    def words(self) -> str:
        """This team-season as a button asks for it."""
        return f"{self.handle} {season_words(self.team.season)}"


def candidates(mentions: Sequence[Mention]) -> Uses:
    """The franchises that every mention fits, with the seasons in which they all did."""
    uses = mentions[0].meaning.teams
    for mention in mentions[1:]:
        also = mention.meaning.teams
        uses = {
            team: Use(use.years & also[team].years, use.today and also[team].today)
            for team, use in uses.items()
            if team in also
        }
    if len(mentions) > 1 and _names_two_of_today(mentions):
        return {}
    return uses


def _names_two_of_today(mentions: Sequence[Mention]) -> bool:
    """The Yankees and the Orioles are two teams, though the Yankees were once the Orioles."""
    nicknames = (mention.meaning.teams for mention in mentions if mention.meaning.nickname)
    bearers = [{team for team, use in uses.items() if use.today} for uses in nicknames]
    return any(one.isdisjoint(other) and _share_a_league(one, other) for one, other in combinations(bearers, 2))


def _share_a_league(one: set[TeamKey], other: set[TeamKey]) -> bool:
    return not {league for league, _ in one}.isdisjoint(league for league, _ in other)


def leagues_of(mentions: Sequence[Mention]) -> set[str]:
    """The keys of the leagues that have such a franchise."""
    return {league for league, _ in candidates(mentions)}


def leagues_today(mentions: Sequence[Mention]) -> set[str]:
    """Those in which such a franchise still bears the name."""
    return {league for (league, _), use in candidates(mentions).items() if use.today}


def shared_leagues(teams: Sequence[Sequence[Mention]]) -> set[str]:
    """Those that have all of these teams today, or else at any time."""
    return set.intersection(*map(leagues_today, teams)) or set.intersection(*map(leagues_of, teams))


def match_in(history: History, seasons: dict[int, Team], use: Use, year: int) -> Match:
    if year in seasons and (year in use.years or use.today):
        return Match(Naming.IN_USE if year in use.years else Naming.TODAYS, history, seasons[year], year)
    named = use.years & seasons.keys()
    if year in seasons:
        return Match(Naming.DROPPED, history, seasons[year], year, named_last=max(named, default=None))
    nearest = min(named or seasons, key=lambda each: abs(each - year))
    return Match(Naming.TODAYS_BUT_ABSENT if use.today else Naming.ABSENT, history, seasons[nearest], year)


def opponent_of(history: History, mentions: Sequence[Mention], year: int, besides: str | None) -> Club:
    """The one club of this league, other than the team asked about, that the names best fit in that year."""
    matches = [
        match_in(history, history.franchises[franchise], use, year)
        for (league, franchise), use in candidates(mentions).items()
        if league == history.league.key and franchise != besides and franchise in history.franchises
    ]
    name = wording.quoted(" ".join(mention.text for mention in mentions))
    if not matches:
        raise Refusal(f"{name} is no one opponent in {history.league.name}.")
    best = min(match.naming for match in matches)
    clubs = [match.team.club for match in matches if match.naming == best]
    if len(clubs) > 1:
        raise Refusal(f"{name} may be {wording.joined(map(the, clubs[:5]), 'or')}. Which one?")
    return clubs[0]


def two_teams(names: tuple[Mention, ...]) -> tuple[tuple[Mention, ...], tuple[Mention, ...]] | None:
    """The names cut in two, with the first team's as long as it can be. None if they aren't of two teams."""
    halves = ((names[:cut], names[cut:]) for cut in reversed(range(1, len(names))))
    return next((pair for pair in halves if all(map(candidates, pair))), None)
