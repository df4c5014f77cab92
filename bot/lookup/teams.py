"""The team that a question means, over the seasons and games that it means."""

from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.choice import Again, Chosen, choose_team, same_question
from bot.lookup.matches import Match, candidates
from bot.lookup.seasons import all_time_since, resting_on, seasons_meant, years_meant
from bot.lookup.stretch import Stretch, latest_games, stretch
from bot.lookup.team_seasons import picks_by_record
from bot.parsing.query import Query
from bot.parsing.values import EVER, Years
from bot.replies import wording
from bot.replies.articles import the
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.season import Season
from core.team import Team, combined

ALL_YEARS = EVER._replace(first=1)  # a franchise's own history doesn't start where all-time lists do


class Found(NamedTuple):
    match: Match
    stretch: Stretch
    team: Team  # over that stretch
    notes: list[str]
    others: list[Button]
    rests_on: RestsOn

    @property
    def season(self) -> Season:
        """The latest, as far as the question counts it."""
        return self.stretch.seasons[-1]

    @property
    def label(self) -> str:
        return f"{wording.span(self.stretch.seasons)} {self.team.club.name}"

    @property
    def league_name(self) -> str:
        """As it was then."""
        return self.season.league.name_over(self.stretch.seasons[0].year, self.season.year)

    @property
    def title(self) -> str:
        return f"{self.label}, {wording.point(self.season.cutoff)}" if self.season.cutoff else self.label

    @property
    def is_one_season(self) -> bool:
        """Whether it counts from the opening day of a single season."""
        return len(self.stretch.seasons) == 1 and not self.stretch.words


def find_team(context: Context, query: Query, *, ranges: bool = False, again: Again | None = None) -> Found:
    """The team meant, over the games meant. With `ranges`, those may be of several seasons."""
    chosen = choose_team(context, query, ranges=ranges, again=again)
    match, others, query = chosen
    history, franchise = match.history, match.franchise
    seasons = [match.season]
    if ranges and _names_a_range(chosen):
        seasons = seasons_by_that_name(chosen)
    if query.left_out:
        seasons = _but_one(chosen, seasons if query.names_a_season else seasons_by_that_name(chosen))
    says_when = query.years or query.moments or query.record or query.half
    if query.last and query.last.unit == "game" and not says_when:
        counted = latest_games(context, history, query, franchise, query.last.number)
    else:
        counted = stretch(context, history, seasons, query, only=franchise)
    if query.left_out:
        without = f"without {history.league.label(query.left_out)}"
        counted = counted._replace(words=f"{counted.words} {without}".lstrip())
    team = combined([season.teams[franchise] for season in counted.seasons])
    rests_on = resting_on(history, counted.seasons, query)
    if not team.record.contested:
        label = f"{wording.span(counted.seasons)} {team.club.name}"
        when = counted.suffix.removeprefix(",").removesuffix(", so far")
        buttons = [Button("Their season", f"xwin {match.words}")]
        raise Question(f"I have no regular-season games of {the(team.club, label)}{when}.", buttons, rests_on=rests_on)

    notes = list(counted.notes)
    if match.named_last and len(seasons) == 1:
        then = match.last_named
        notes.append(f"The franchise was {the(then.team.club)} in {then.season.label}.")
        ask = again or same_question(context, query)
        others = [*others, Button(then.label, ask(then.words))]
    if history.league.relegates and query.about_the_present and franchise not in history.latest.teams:
        away = f"They have not been in the top flight since {match.season.label}"
        if "now" in query.topics:
            raise Question(f"{away}, as far as I know.", [Button("That season", f"xwin {match.words}")])
        notes.append(f"{away}.")
    asked = query.years
    if isinstance(asked, Years) and asked.first == asked.last > match.year and history.league.professional:
        notes.append(f"This is the {match.season.label} season, which runs into {asked.first}.")
    return Found(match, counted, team, notes, others, rests_on)


def _but_one(chosen: Chosen, seasons: list[Season]) -> list[Season]:
    kept = [season for season in seasons if season.year != chosen.query.left_out]
    if len(kept) in (0, len(seasons)):
        raise Refusal(f"I can't answer {wording.quoted(chosen.query.said['left_out'])} of {wording.span(seasons)}.")
    return kept


def franchise_seasons(chosen: Chosen) -> list[Season]:
    """The seasons asked for in which the franchise played. If none was named, all of them."""
    match, _, query = chosen
    if query.years == EVER or not query.names_a_season:
        query = query._replace(years=ALL_YEARS)
    played = match.history.franchises[match.franchise]
    return [season for season in seasons_meant(match.history, query, ranges=True) if season.year in played]


def seasons_by_that_name(chosen: Chosen) -> list[Season]:
    """The Sonics' best season is none of the Thunder's. Today's name stands for the whole franchise.

    Nor is a season in the First Division one of a club's seasons "in the Premier League".
    """
    match, _, query = chosen
    league, seasons = match.history.league, franchise_seasons(chosen)
    if league.former_names and (query.years == EVER or not query.names_a_season):
        seasons = [season for season in seasons if season.year >= all_time_since(league, query)] or seasons
    use = candidates(query.teams)[match.key]
    return seasons if use.today else [season for season in seasons if season.year in use.years] or seasons


def _names_a_range(chosen: Chosen) -> bool:
    match, _, query = chosen
    if picks_by_record(match.history, query, match.history.franchises[match.franchise]):
        return False
    years = years_meant(match.history, query, ranges=True)
    return years.first != years.last
