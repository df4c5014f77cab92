"""Which team a question means. Two fits in one league get a question back, never a guess."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.leagues import covered, may_have_season, preferred
from bot.lookup.seasons import check_weeks, cut, no_such_season, years_meant
from bot.parsing.query import EVER, Mention, Query, Years
from bot.replies import wording
from bot.replies.reply import Button, Question, RestsOn
from core.errors import Refusal
from core.history import History
from core.season import Season, Team
from data.names import Meaning, Use, Uses, handle

MOST_CHOICES = 10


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

    @property
    def handle(self) -> str:
        return handle(self.history.league.key, self.team.club.franchise)

    @property
    def season(self) -> Season:
        return self.history.seasons[self.team.season]

    @property
    def last_named(self) -> "Match":
        return self._replace(
            team=self.history.franchises[self.team.club.franchise][self.named_last or self.team.season]
        )

    @property
    def label(self) -> str:
        return f"{self.season.label} {self.team.club.name}"

    @property
    def words(self) -> str:
        """This team-season as a button asks for it."""
        return f"{self.handle} {season_words(self.team.season)}"


class Found(NamedTuple):
    match: Match
    season: Season  # cut to the point asked for
    team: Team
    notes: list[str]
    others: list[Button]  # the same question of another team that the words fit
    rests_on: RestsOn

    @property
    def title(self) -> str:
        return f"{self.match.label}, {wording.point(self.season.cutoff)}" if self.season.cutoff else self.match.label


class Unloaded(NamedTuple):
    """A team of a server's league that the words also fit, known from the league's outline alone."""

    label: str
    handle: str
    words: str


Again = Callable[[Match | Unloaded], str]  # the command line that asks the same of one particular fit


def season_words(year: int) -> str:
    return str(year) if year > 999 else f"season {year}"


def point_words(query: Query) -> str:
    return query.said.get("point", "")


def find_team(context: Context, query: Query, again: Again, *, whole: bool = False) -> Found:
    """The team-season meant. With `whole`, the question is about a franchise, over any range of years."""
    mentions = query.teams or _unnamed(context, query)
    matches, unloaded = _matches(context, query, mentions, whole)
    best, *rest = matches
    league = best.history.league

    def offer(offered: Iterable[Match]) -> list[Button]:
        leagues = {match: match.history.league for match in list(offered)[:MOST_CHOICES]}
        tagged = len({league, *leagues.values()}) > 1
        return [
            Button(f"{match.label} ({its.name})" if tagged else match.label, again(match))
            for match, its in leagues.items()
        ]

    if best.naming in (Naming.TODAYS_BUT_ABSENT, Naming.ABSENT):
        raise _absent(best, offer([best, *(match for match in rest if match.naming == Naming.DROPPED)]))
    if best.naming == Naming.DROPPED and (outside := next(filter(None, (m.meaning.outside for m in mentions)), None)):
        name, when = wording.quoted(query.team_words), league.label(best.year)
        buttons = offer(dict.fromkeys([*matches, *(match.last_named for match in matches)]))
        raise Question(f"No team that I cover was called {name} in {when}, and I don't cover {outside}.", buttons)
    equals = [
        match
        for match in matches
        if match.naming == best.naming or (not match.history.league.professional and not match.naming)
    ]
    if any(match.history is best.history for match in equals[1:]):
        more = f" These are the first {MOST_CHOICES}." if len(equals) > MOST_CHOICES else ""
        raise Question(f"More than one team or season fits that. Which do you mean?{more}", offer(equals))
    others, notes = offer(equals[1:4]) if len(equals) > 1 else [], []
    others += [Button(team.label, again(team)) for team in unloaded[:3]]
    if best.named_last and not whole:
        then = best.last_named
        notes.append(f"The franchise was the {then.team.club.name} in {then.season.label}.")
        others += offer([then])
    asked = query.years
    if whole and isinstance(asked, Years) and asked.short and not asked.paired:
        query.years = Years(best.year, best.year)  # the team has settled the century
    if isinstance(asked, Years) and asked.first == asked.last > best.year and not (whole or not league.professional):
        notes.append(f"This is the {best.season.label} season, which runs into {asked.first}.")
    season = best.season if whole else cut(best.history, best.season, query, only=best.team.club.franchise)
    rests_on = RestsOn(best.history, [season], query.about_the_present)
    return Found(best, season, season.teams.get(best.team.club.franchise, best.team), notes, others, rests_on)


def played(found: Found) -> Found:
    """Refuse a team that had no games by the point asked for."""
    if not found.team.record.contested and found.season.cutoff:
        raise Refusal(f"The {found.match.label} had played no games {wording.point(found.season.cutoff)}.")
    return found


def candidates(mentions: Sequence[Mention]) -> Uses:
    """The franchises that every mention fits, with the seasons in which they all did."""
    uses = mentions[0].meaning.teams
    for mention in mentions[1:]:
        also = mention.meaning.teams
        shared = ((team, use, also[team]) for team, use in uses.items() if team in also)
        uses = {team: Use(a.years & b.years, a.today and b.today) for team, a, b in shared}
    return uses


def favorite(context: Context) -> list[Mention]:
    if team := context.favorite():
        for names in context.names:
            if meaning := names.meanings.get(handle(*team).lower()):
                return [Mention("your team", Meaning(meaning.teams))]
    return []


def _unnamed(context: Context, query: Query) -> list[Mention]:
    if query.maybe and not query.unknown:
        return [query.maybe]
    if query.unknown:
        words = wording.quoted(" ".join(query.unknown))
        raise Refusal(f"I don't know a team called {words}. I cover {covered(context)}, and this server's leagues.")
    if mentions := favorite(context):
        return mentions
    raise Refusal("Which team? Name one, as in `!xwin NYY 2013`, or set yours once with `!favorite NYY`.")


def _matches(
    context: Context, query: Query, mentions: Sequence[Mention], whole: bool
) -> tuple[list[Match], list[Unloaded]]:
    """Every franchise that the words fit, best first. A server's league is loaded only if no likelier one fits."""
    uses, refusals = candidates(mentions), []
    matches: list[Match] = []
    unloaded: list[Unloaded] = []
    keys = [key for key in preferred(context, query) if any(league == key for league, _ in uses)]
    for key in keys:
        franchises = {franchise: use for (league, franchise), use in uses.items() if league == key}
        if outline := context.outlines.get(key):
            if not may_have_season(outline, query) and not context.professional.keys().isdisjoint(keys):
                continue
            if any(match.naming == Naming.IN_USE for match in matches):
                for club in outline.clubs:
                    if club.franchise in franchises:
                        name = handle(key, club.franchise)
                        words = f"{name} {query.said.get('season', '')}"
                        unloaded.append(Unloaded(f"{club.name} ({outline.name})", name, words))
                continue
        for franchise, use in franchises.items():
            try:
                matches += _matching_seasons(context.history(key), franchise, use, query, whole)
            except Refusal as refusal:
                refusals.append(refusal)
    if matches:
        return sorted(matches, key=attrgetter("naming")), unloaded
    name = wording.quoted(" ".join(mention.text for mention in mentions))
    if not uses:
        raise Refusal(f"No one team is {name}. For two, try `!compare NYY 2013 vs BOS 2013`.")
    raise refusals[0] if refusals else Refusal(f"{name} is no team in {context.league_names[query.league or '']}.")


def _matching_seasons(history: History, franchise: str, use: Use, query: Query, whole: bool) -> list[Match]:
    league, seasons = history.league, history.franchises.get(franchise)
    if not seasons:
        team = next(season.teams[franchise] for season in history.seasons.values() if franchise in season.teams)
        raise Refusal(f"{team.club.name} has no scores yet. `!league score Sharks 12 Jets 7` enters one.")
    check_weeks(history, query)
    as_season = (
        isinstance(query.years, Years) and query.years.paired and query.years.short and league.calendar.crosses_new_year
    )
    if query.record and as_season and years_meant(history, query, ranges=False).first not in seasons:
        as_season = False
    if (query.record and not as_season) or query.wins is not None:
        years = _years_with_record(history, seasons, use, query)
    elif query.years or (query.day and query.day.year):
        named = (year for year in seasons if year in use.years or not use.years)
        first, last, *_ = years_meant(history, query, ranges=whole, among=named)
        if first != last and not whole:
            line = f"history {handle(league.key, franchise)} {query.said.get('season', '')}"
            raise Question("That is more than one season. Give one, or see them charted.", [Button("History", line)])
        within = [year for year in seasons if first <= year <= last] if first != last else []
        years = [max(use.years.intersection(within) or within or [first])]
    else:
        years = [next(reversed(seasons))]
        if years[0] < history.latest.year - 1 and league.professional:  # long gone, so it ranks with dropped names
            return [Match(Naming.DROPPED, history, seasons[max(use.years & seasons.keys() or years)], years[0])]
    return [_match(history, seasons, use, year) for year in years]


def _match(history: History, seasons: dict[int, Team], use: Use, year: int) -> Match:
    if year not in seasons:
        nearest = min(use.years & seasons.keys() or seasons, key=lambda each: abs(each - year))
        return Match(Naming.TODAYS_BUT_ABSENT if use.today else Naming.ABSENT, history, seasons[nearest], year)
    if year in use.years or use.today:
        return Match(Naming.IN_USE if year in use.years else Naming.TODAYS, history, seasons[year], year)
    return Match(Naming.DROPPED, history, seasons[year], year, max(use.years & seasons.keys(), default=None))


def _years_with_record(history: History, seasons: dict[int, Team], use: Use, query: Query) -> list[int]:
    wanted = query.record or (query.wins,)
    first, last, *_ = years_meant(history, query, ranges=True) if "season" in query.said else EVER
    years = [year for year, team in seasons.items() if team.record[: len(wanted)] == wanted and first <= year <= last]
    if not years:
        team, what = seasons.get(first) or seasons[max(seasons)], query.said.get("record") or query.said["wins"]
        if first == last and first in seasons:
            raise Refusal(f"The {history.seasons[first].label} {team.club.name} went {team.record}, not {what}.")
        raise Refusal(f"The {team.club.name} have no season with {what}.")
    return years[::-1]


def _absent(match: Match, buttons: list[Button]) -> Refusal:
    history, club = match.history, match.team.club
    if match.year not in history.played:
        return no_such_season(history, match.year, buttons[:1])
    seasons = wording.spans(history.seasons[year] for year in history.franchises[club.franchise])
    tense = "have no games yet" if club.franchise in history.seasons[match.year].teams else "did not play"
    return Question(f"The {club.name} {tense} in {history.seasons[match.year].label}. I have {seasons}.", buttons)
