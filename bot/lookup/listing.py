"""Who is on a list: a league's teams, one franchise's seasons, or franchises over a span."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.endings import (
    CHAMPIONS,
    MISSED,
    NEWCOMERS,
    PLAYOFF_TEAMS,
    RELEGATED,
    SURVIVORS,
    TITLELESS,
    TOP_OF_THE_NHL,
    Filter,
    check_applies,
    check_bars_apply,
    ending_meant,
    filter_meant,
    title_named,
    title_of,
    won_presidents_trophy,
)
from bot.lookup.phrases import superlatives
from bot.lookup.scope import Scope, by_franchise, find_scope, scope_of, some_played
from bot.lookup.seasons import all_time_since, seasons_meant
from bot.lookup.teams import seasons_by_that_name
from bot.parsing.query import MERIT, WHO, Query
from bot.parsing.values import EVER, Recent, is_a_range
from bot.replies import wording
from bot.replies.articles import the
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.history import History
from core.season import Season
from core.team import Club, Team

A_TEAM = ("team", "franchise", "club", "side")


class Listing(NamedTuple):
    scope: Scope
    teams: list[Team]
    title: str
    words: str  # as a button asks for it
    by_season: bool = False  # whether a team's name needs its season
    club: Club | None = None  # whose seasons these are
    marked: str | None = None  # a franchise that was asked about, among the rest of its league
    kept: Filter | None = None
    times: Mapping[str, int] = {}  # on a list of franchises, how many seasons of each passed the filter
    notes: tuple[str, ...] = ()
    others: tuple[Button, ...] = ()

    def label(self, team: Team, name: str) -> str:
        return f"{self.scope.history.seasons[team.season].label} {name}" if self.by_season else name


def find_listing(context: Context, query: Query) -> Listing:
    kept = filter_meant(query)
    if "when" in query.said and not kept:
        raise Refusal(f"I can't answer {wording.quoted(query.said['when'])}, but for titles and the playoffs.")
    if kept and query.last and query.last.unit == "game" and "game" not in query.said["last"]:
        query = _last_champions(query, query.last.number)
    if _sets_a_team_among_the_rest(query) and not kept:
        return _among_franchises(context, query)
    listing = _of_a_team(context, query) if query.teams else _of_a_league(context, query, kept)
    of_franchises = _is_of_franchises(listing, kept, query)
    if kept:
        listing = _filtered(listing, kept, of_franchises=of_franchises)
    return _as_franchises(listing, kept, query) if of_franchises else listing


def _sets_a_team_among_the_rest(query: Query) -> bool:
    """As "were the Yankees the best team of the 90s?" does, and "the best Yankees team of the 90s" does not."""
    if not (query.teams and is_a_range(query.years)) or query.says("which", "what", "whats", "what is"):
        return False
    named_at = next((at for at, each in enumerate(query.phrases) if each.part == "team"), len(query.phrases))
    later = [each for each in query.phrases[named_at:] if each.part not in WHO]
    is_claimed = query.says("is", "are", "was", "were", "be", "been")
    ranks_a_team = any(one.text in superlatives(later) and other.text in A_TEAM for one, other in pairwise(later))
    return is_claimed and ranks_a_team


def _among_franchises(context: Context, query: Query) -> Listing:
    chosen = choose_team(context, query)
    of_all = query._replace(teams=(), league=chosen.match.history.league.key, topics=query.topics | {"franchises"})
    return find_listing(context, of_all)._replace(marked=chosen.match.franchise)


def _is_of_franchises(listing: Listing, kept: Filter | None, query: Query) -> bool:
    # A server's team is the same people every year, so one that "never won" did not in any season.
    never_won = kept is TITLELESS and _says_never(query) and not listing.scope.history.league.professional
    return ("franchises" in query.topics or never_won or _never_got_in(kept, query)) and not query.teams


def _as_franchises(listing: Listing, kept: Filter | None, query: Query) -> Listing:
    if not kept:
        listing = _without_the_short_lived(listing)
    is_counted = kept and not _is_of_every_season(kept, query)
    return listing._replace(
        teams=by_franchise(listing.teams),
        title=f"{listing.title}, franchises",
        words=f"{listing.words} franchises",
        by_season=False,
        times=Counter(team.club.franchise for team in listing.teams) if is_counted else {},
    )


def _says_never(query: Query) -> bool:
    return "never" in query.words({"ending"})


def _never_got_in(kept: Filter | None, query: Query) -> bool:
    return kept is MISSED and _says_never(query)


def _is_of_every_season(kept: Filter, query: Query) -> bool:
    """Whether a franchise is listed only if all of its seasons ended so."""
    return kept is TITLELESS or _never_got_in(kept, query)


def _without_the_short_lived(listing: Listing) -> Listing:
    """A club that folded after two good years is not the best franchise of a century."""
    scope = listing.scope
    played = Counter(team.club.franchise for team in listing.teams)
    brief = {name for name, seasons in played.items() if seasons < len(scope.seasons) / 2}
    gone = brief - scope.seasons[-1].teams.keys()
    if not gone or gone == played.keys():
        return listing
    note = f"This leaves out {wording.count(len(gone), 'club')} that folded with under half of these seasons played."
    teams = [team for team in listing.teams if team.club.franchise not in gone]
    return listing._replace(teams=teams, notes=(*listing.notes, note))


def _last_champions(query: Query, number: int) -> Query:
    """In "the last 5 champions", what is counted is seasons."""
    return query.without("last")._replace(years=query.years or Recent(max(number, 1), 1))


def _of_a_league(context: Context, query: Query, kept: Filter | None) -> Listing:
    scope = find_scope(context, query, ranges=True, seasons_of=lambda history: _seasons_listed(history, query, kept))
    words = scope.words
    notes: tuple[str, ...] = ()
    if kept or "franchises" not in query.topics:
        scope, notes = _finished(scope)
    return Listing(scope, some_played(scope), scope.heading, words, by_season=len(scope.seasons) > 1, notes=notes)


def _seasons_listed(history: History, query: Query, kept: Filter | None) -> list[Season]:
    """With no season named, titles are ranked over all time, and "who won?" is about the last one decided."""
    if query.names_a_season or _is_of_the_latest_season(query, kept):
        return seasons_meant(history, query, ranges=True)
    seasons = seasons_meant(history, query._replace(years=EVER), ranges=True)
    asks_who_won = query.order == "year" or _is_of_the_holder(query)
    if not asks_who_won or query.topics & {"franchises", "titles"} or _never_got_in(kept, query):
        return seasons
    decided = [season for season in seasons if any(team.postseason.champion for team in season.ranked)]
    return (decided or seasons)[-1:]


def _is_of_the_latest_season(query: Query, kept: Filter | None) -> bool:
    if kept is None:
        return True
    if "franchises" in query.topics or _says_never(query):
        return False
    return (kept in (PLAYOFF_TEAMS, MISSED) and not _asks_for_a_feat(query)) or _asks_of_a_standing(query)


def _is_of_the_holder(query: Query) -> bool:
    """As "was the champion lucky?" is."""
    names_the_holder = query.says("how", "did", "was", "is") and query.says("champion", "champ", "winner")
    return names_the_holder and query.topics.isdisjoint({"list", "who"})


def _asks_of_a_standing(query: Query) -> bool:
    """As "which losing team is good?" and "the best team under .500" do, which are about this season."""
    if "newcomer" in query.endings:
        return bool(query.topics & MERIT) and "list" not in query.topics  # "are the promoted clubs overachieving?"
    ranks_a_feat = "list" in query.topics and (query.endings or query.tally)  # "who is the worst team to win 11?"
    is_in_the_present = query.says("is", "are", "whos", "whats", "what is") and not ranks_a_feat
    return bool(query.balances) and (is_in_the_present or query.said["balance"].endswith("500"))


def _asks_for_a_feat(query: Query) -> bool:
    """As "the best team to miss the playoffs" does, which is about all time."""
    said = [each for each in query.phrases if each.part not in WHO and each.value not in ("reached", "own_league")]
    to_an_ending = any(one.text == "to" and other.part == "ending" for one, other in pairwise(said))
    return to_an_ending and query.order != "year" and "now" not in query.topics


def _of_a_team(context: Context, query: Query) -> Listing:
    """Its seasons, or if only one was asked for, its league in that season."""
    chosen = choose_team(context, query.without("tally"))  # which keeps the list to some seasons, and picks no one
    match, others = chosen.match, tuple(chosen.others)
    seasons = seasons_by_that_name(chosen)
    if query.years == EVER or not query.names_a_season:
        first = all_time_since(match.history.league, query)
        seasons = [season for season in seasons if season.year >= first] or seasons
    if not query.names_a_season and (query.point or query.last or "now" in query.topics):
        seasons = [match.season]
    if len(seasons) == 1:
        scope = scope_of(context, match.history, seasons, query, query.group)
        words = f"{match.handle} {scope.words}"
        return Listing(scope, some_played(scope), scope.heading, words, marked=match.franchise, others=others)
    scope = scope_of(context, match.history, seasons, query, only=match.franchise)
    words = f"{match.handle} {scope.words}"
    scope, notes = _finished(scope)
    teams = [season.teams[match.franchise] for season in scope.seasons]
    teams = [team for team in teams if team.record.contested]
    club = match.history.franchises[match.franchise][seasons[-1].year].club
    title = f"{club.name}, {wording.span(scope.seasons)}{scope.stretch.suffix}"
    if not teams:
        raise Refusal(f"I have no games for {the(club, title)}.")
    return Listing(scope, teams, title, words, by_season=True, club=club, notes=notes, others=others)


def _finished(scope: Scope) -> tuple[Scope, tuple[str, ...]]:
    """Part of a season can't be ranked among whole ones."""
    *earlier, latest = scope.seasons
    if earlier and latest.running and not latest.cutoff:
        return scope.over(earlier), (f"{latest.label} is left out until it ends.",)
    return scope, ()


def _filtered(listing: Listing, kept: Filter, *, of_franchises: bool) -> Listing:
    scope = listing.scope
    history, league = scope.history, scope.history.league
    ending = ending_meant(scope.query)
    check_applies(league, ending)
    check_bars_apply(league, scope.query)
    title = title_named(league, scope.query)

    def passes(team: Team) -> bool | None:
        if not kept.fits(team):
            return False
        if not (fits := _fits_its_neighbours(history, team, ending)):
            return fits
        if title and len(scope.seasons) > 1 and title_of(league, team) != title:
            return kept is TITLELESS and of_franchises  # that season had no such title to win, or to miss
        return kept.passes(history.seasons[team.season].teams[team.club.franchise].postseason)

    verdicts = [(team, passes(team)) for team in listing.teams]
    unknown = sorted({team.season for team, verdict in verdicts if verdict is None})
    teams = [team for team, verdict in verdicts if verdict]
    if unknown and (len(unknown) == len(scope.seasons) or (not teams and len(unknown) > 1)):
        raise _not_yet_known(scope, kept, unknown)
    if of_franchises and _is_of_every_season(kept, scope.query):
        winners = {team.club.franchise for team, verdict in verdicts if verdict is False}
        still_playing = scope.franchises - winners
        teams = [team for team in listing.teams if team.club.franchise in still_playing]
    notes = [f"I don't know how {wording.spans(history.seasons[year] for year in unknown)} ended."] if unknown else []
    asked = kept.words
    if of_franchises and _never_got_in(kept, scope.query):
        asked = "never made the playoffs"
        kept = kept._replace(did=asked)
    return listing._replace(
        teams=teams,
        title=f"{listing.title}, {kept.teams}",
        words=f"{listing.words} {asked} {title or ''}",
        kept=kept,
        notes=(*listing.notes, *notes),
    )


def _not_yet_known(scope: Scope, kept: Filter, years: list[int]) -> Question | Redirect:
    """Where the endings of those years aren't known, the odds may stand in for them."""
    buttons = [Button("Standings", f"standings {scope.words}")]
    if len(years) == 1 and scope.history.league.playoff_rules(years[0]) and not scope.query.has_split:
        asks_only_who = scope.query.order == "year" and kept in (PLAYOFF_TEAMS, MISSED, CHAMPIONS)
        if asks_only_who:
            return Redirect("odds", f"{scope.words} {kept.words}")
        buttons.append(Button("Playoff odds", f"odds {scope.words}"))
    why = f"I don't know how the {scope.title} postseason ended"
    if len(scope.seasons) == 1 and scope.seasons[0].running:
        why = f"the {scope.title} season isn't over"
    message = f"I can't list {kept.teams}: {why}."
    return Question(message, buttons, rests_on=scope.rests_on)


def _fits_its_neighbours(history: History, team: Team, ending: Filter | None) -> bool | None:
    """A newcomer was not in the season before. A survivor is in the next, since a club could once be voted out."""
    if ending is NEWCOMERS:
        earlier = [season for year, season in history.played.items() if year < team.season]
        return bool(earlier) and team.club.franchise not in earlier[-1].teams
    if ending is TOP_OF_THE_NHL:
        return won_presidents_trophy(history, team)
    if ending is SURVIVORS:
        later = [season for year, season in history.played.items() if year > team.season]
        if later:
            return team.club.franchise in later[0].teams
        is_settled = any(RELEGATED.passes(each.postseason) for each in history.played[team.season].ranked)
        return True if is_settled else None
    return True
