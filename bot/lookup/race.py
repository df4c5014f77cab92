"""What a question about the playoff race is about: a league's season at some point, whose race, and what is supposed.

race = find_race(context, read(context, PARTS))
"""

from datetime import date, timedelta
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.leagues import group_name, with_conference_first, within
from bot.lookup.outlook import GoesOn, closing_day, cutoff_of, has_games_left, opening_day, season_ahead, team_ahead
from bot.lookup.scenario import Supposed, suppose
from bot.lookup.scope import find_scope, group_of, same_group_elsewhere
from bot.lookup.seasons import check_weeks, resting_on, season_words
from bot.lookup.whose_race import with_whose_race
from bot.parsing.query import RACE, Query
from bot.replies import wording
from bot.replies.articles import in_season
from bot.replies.endings import ending
from bot.replies.race import no_playoff_places, rules_known
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.game import game_day
from core.games import Cutoff
from core.history import History
from core.playoffs.finishes import byes
from core.playoffs.scenario import Scenario
from core.rules.formats import Goal, PlayoffFormat
from core.season import Season
from core.team import Club
from data.colours import colour_of
from data.names import handle

POINT_IN_THE_RACE = frozenset({"years", "point", "end", "opening"})
PARTS = POINT_IN_THE_RACE | RACE | {"ending"}

LONGEST_PLAYOFFS = timedelta(days=75)  # from the regular season's last game
PAST_TENSE = frozenset({"did", "won", "made", "missed", "was", "were"})


class Race(NamedTuple):
    history: History
    season: Season  # whole; it may be one that has not begun
    cutoff: Cutoff | None  # by day or week
    club: Club | None  # the team asked about
    group: tuple[str, ...]  # the conference or division named
    query: Query
    supposed: Supposed = Supposed()
    others: tuple[Button, ...] = ()  # the same question of other teams that the words fit
    only: tuple[str, ...] = ()  # the franchises named, where there are several

    @property
    def scenario(self) -> Scenario:
        return self.supposed.scenario

    @property
    def rules(self) -> PlayoffFormat:
        rules = self.history.league.race_rules(self.season.year)
        if rules is None:
            raise UnknownRules(self)
        return rules

    @property
    def has_divisions(self) -> bool:
        return len({team.club.group for team in self.season.teams.values()}) > 1

    @property
    def lines(self) -> dict[Goal, int]:
        """There are none unless the table itself is the race."""
        return self.rules.lines(len(self.season.teams))

    @property
    def byes(self) -> int:
        """In each conference."""
        return byes(self.season, self.rules)

    def standing(self) -> Season:
        """The season as it stood."""
        return self.season.as_of(self.cutoff) if self.cutoff else self.season

    @property
    def franchise(self) -> str:
        """That of the team asked about, for a command that needs one."""
        return self.club.franchise if self.club else ""

    @property
    def franchises(self) -> list[str]:
        """Those named, or those of the group, or else of the whole league."""
        return list(self.only) or [name for name, team in self.season.teams.items() if within(team.club, self.group)]

    @property
    def before_opening_day(self) -> bool:
        if self.cutoff and self.cutoff.week == 0:
            return True
        day = self.cutoff and self.cutoff.day
        return day < opening_day(self.season) if day else not self.season.ranked

    @property
    def title(self) -> str:
        """Who, when and what is supposed: "2023 Green Bay Packers, after week 14, if they win out"."""
        group = group_name(self.group, self.season)
        who = self.club.name if self.club else f"{self.history.league.name} {group}".rstrip()
        point = wording.point(self.cutoff) if self.cutoff else ""
        when = "before opening day" if self.before_opening_day else point
        return ", ".join(filter(None, [f"{self.season.label} {who}", when, self.supposed.words]))

    @property
    def who_words(self) -> str:
        """This and the next two are as a button asks for it."""
        key = self.history.league.key
        return handle(key, self.club.franchise) if self.club else " ".join([key, *self.group])

    @property
    def when_words(self) -> str:
        year = self.season.year
        if self.cutoff is None:
            return str(year) if self.season.ranked else "next season"
        if self.before_opening_day:
            return f"{year} preseason"
        return f"through {self.cutoff.day}" if self.cutoff.day else f"{year} week {self.cutoff.week}"

    @property
    def words(self) -> str:
        return f"{self.who_words} {self.when_words} {self.query.words({'scenario'})}".rstrip()

    @property
    def colour(self) -> int | None:
        return colour_of(self.history.league, self.club.franchise) if self.club else None

    @property
    def rests_on(self) -> RestsOn:
        return resting_on(self.history, [self.standing()], self.query)


class UnknownRules(Question):
    """The season's playoff rules aren't known. Its `race` still says whose season it is."""

    def __init__(self, race: Race) -> None:
        league = race.history.league
        if league.tiebreaks:
            message = no_playoff_places(league)
        elif league.playoff_formats:
            message = f"I know the {league.name} {rules_known(league)}, so I can't work out that race."
        else:
            message = f"I don't know the playoff rules of {league.name}, so I can't work out its race."
        team = race.season.teams[race.club.franchise] if race.club else None
        if team and (how := ending(league, team)):
            message += f" {in_season(team.club, race.season.label, opening=True)} {how}, at {team.record}."
        if race.season.running:
            button = Button(f"Projected {race.season.scheme.nouns}", f"project {race.who_words}")
        else:
            button = Button("Standings", f"standings {race.who_words} {season_words(race.season.year)}")
        super().__init__(message, [button, *race.others])
        self.race = race


def find_race(context: Context, query: Query, *, needs_team: bool = False) -> Race:
    """With no team named, it is the asker's own, unless the question names a league or asks "who?"."""
    today = game_day(context.request.now)

    def goes_on(history: History) -> bool:
        return is_in_the_past_tense(query) or has_games_left(history) or _playoffs_may_be_on(history.latest, today)

    as_named = with_whose_race(context, query, needs_team=needs_team)
    query = with_conference_first(context, as_named)
    race = _of_a_team(context, query, goes_on) if query.teams else _of_many(context, query, as_named, goes_on)
    _check_can_be_worked_out(race)
    history, season = race.history, race.season
    team = race.club.franchise if race.club else None
    if query.scenario:
        context.state.leave_event_loop()
    try:
        cutoff = cutoff_of(context, history, season, query, team)
    except Question as question:
        question.buttons += race.others  # another league that fits may have the games
        raise
    race = race._replace(cutoff=cutoff, supposed=suppose(history, season, cutoff, query, team, today))
    return race._replace(group=_division_of_the_scenario(context, race) or race.group)


def _division_of_the_scenario(context: Context, race: Race) -> tuple[str, ...]:
    """In "if Dallas wins out, who wins the East?", it is the East that Dallas is in."""
    club = race.season.club(race.scenario[0].team) if race.scenario else None
    return group_of(context, club) if club and not race.club and race.group == (club.division.lower(),) else ()


def _of_a_team(context: Context, query: Query, goes_on: GoesOn) -> Race:
    asked = " ".join(dict.fromkeys(each.text for each in query.phrases if each.part not in ("team", "chat")))
    match, season, others = team_ahead(context, query, asked, goes_on)
    club = season.teams[match.franchise].club
    if not within(club, query.group):
        raise Refusal(f"{in_season(club, season.label, opening=True)} aren't in the {group_name(query.group, season)}.")
    return Race(match.history, season, cutoff=None, club=club, group=query.group, query=query, others=tuple(others))


def _of_many(context: Context, query: Query, as_named: Query, goes_on: GoesOn) -> Race:
    """`as_named` is the question before its conference picked a league."""

    def seasons_of(history: History) -> list[Season]:
        check_weeks(history, query)
        return [season_ahead(history, query, goes_on)]

    whole = Query(league=query.league, unit=query.unit, group=query.group, years=query.years, endings=query.endings)
    scope = find_scope(context, whole, ranges=False, seasons_of=seasons_of)
    others = tuple(same_group_elsewhere(context, as_named, scope.history.league.key))
    return Race(scope.history, scope.seasons[0], cutoff=None, club=None, group=query.group, query=query, others=others)


def _check_can_be_worked_out(race: Race) -> None:
    history, season = race.history, race.season
    if history.league.race_rules(season.year) is None:
        raise UnknownRules(race)
    if race.rules.relegated and not (season.ranked or season.read_games):
        message = f"I don't know which clubs are in the {season.label} {history.league.name} until I have its fixtures."
        last = Button(history.latest.label, f"odds {race.who_words} {history.latest.year}")
        raise Question(message, [last], rests_on=race.rests_on)
    if season.open_ended:
        message = f"I know of no games left in {history.league.name}. Give the season's length: `!league length 14`."
        raise Question(message, [Button("Playoff picture", f"standings {history.league.key} playoff picture")])


def is_in_the_past_tense(query: Query) -> bool:
    return any(phrase.first_word in PAST_TENSE for phrase in query.phrases)


def _playoffs_may_be_on(season: Season, today: date) -> bool:
    """A feed need not have playoff games, so their absence doesn't show that there are none to come."""
    if not (season.read_games and season.league.has_playoffs):
        return False
    if any(team.postseason.champion for team in season.ranked):
        return False
    return season.league.professional and today <= closing_day(season) + LONGEST_PLAYOFFS
