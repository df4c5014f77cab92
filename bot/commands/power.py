from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from bot.engine.command import LEAGUE, SEASON, TEAM, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team
from bot.lookup.leagues import within
from bot.lookup.question import read
from bot.lookup.scope import Scope, find_scope, scope_of, with_own_team
from bot.lookup.seasons import seasons_meant, years_meant
from bot.lookup.unused import POINTING, check_topics
from bot.parsing.query import Query
from bot.replies import footnotes, pages, phrasing, wording
from bot.replies.reply import Button, Reply, Row, Table
from bot.replies.rows import download, team_row
from core.errors import Refusal
from core.forecast.chances import forecast
from core.game import game_day
from core.games import Cutoff
from core.history import History
from core.league import League
from core.season import Season
from core.team import Team

PARTS = frozenset({"years", "point", "page", "ratings"})
# What may be said in a question about ratings without asking for something else.
TOPICS = POINTING | {"who", "today", "best", "worst", "list", "standings", "csv"}


class Rated(NamedTuple):
    rank: int
    team: Team
    rating: float
    change: float | None


@command(
    "power",
    "A league's teams by rating",
    examples=["power nfl", "power nba 2024-02-01", "power packers"],
    options=[LEAGUE, SEASON, TEAM],
    aliases=["ratings", "power rankings"],
)
def power(context: Context) -> Reply:
    """The ratings behind `!games` and `!project`, now or on any date, with the change over the last week. Unlike
    expected wins, they allow for opponents, weigh recent games most and start from last season."""
    query = with_own_team(context, read(context, PARTS, league_first=True))
    check_topics(query, TOPICS)
    scope, franchise = _scope(context, query)
    history, season, league = scope.history, scope.seasons[0], scope.history.league
    if season.cutoff and season.cutoff.day and season.cutoff.day > game_day(context.request.now):
        raise Refusal(f"{wording.day(season.cutoff.day)} is still to come. `!project {league.key}` looks ahead.")
    whole = history.seasons.get(season.year, season)
    earlier = _week_before(whole, season.cutoff)
    teams = _rated(scope, whole, earlier)
    if not teams:
        raise Refusal(f"{scope.title} has no teams yet.")
    worst_first = "worst" in query.topics
    listed = teams[::-1] if worst_first else teams

    theirs = next((each for each in teams if each.team.club.franchise == franchise), None)
    their_page = listed.index(theirs) // pages.PAGE + 1 if theirs else None
    page = pages.page(listed, query.page or their_page, f"power {scope.words}{' worst' if worst_first else ''}")
    heading = scope.heading if season.ranked else scope.title
    headline = _their_place(theirs, teams) if theirs else _leaders(listed, "Lowest" if worst_first else "Highest")
    return Reply(
        f"Power ratings · {heading}",
        headline,
        _movers(teams),
        _table(page.items, teams, with_changes=bool(earlier)),
        notes=[
            *page.notes,
            _key(league, earlier),
            *(footnotes.about_holes(season) if season.ranked else [footnotes.NOT_BEGUN]),
            *footnotes.about_league(history),
        ],
        buttons=[*page.buttons, Button("Standings", f"standings {scope.words}")] if season.ranked else page.buttons,
        csv=download(query.topics, f"power {heading}", (_row(league, each) for each in listed)),
        figures={"league": league.name},
        rows=(_row(league, each) for each in listed),
        rests_on=scope.rests_on,
    )


def _scope(context: Context, query: Query) -> tuple[Scope, str | None]:
    """The league or division named, or the named team's league; and that team."""
    if not query.teams:
        return find_scope(context, query, ranges=False, seasons_of=lambda history: _seasons(history, query)), None
    match = choose_team(context, query, ranges=False, ahead=True).match
    history, season = match.history, match.season
    is_back = match.franchise in history.upcoming.teams and match.franchise not in history.latest.teams
    if is_back and query.about_the_present:
        season = history.upcoming
    return scope_of(context, history, [season], query, query.group), match.franchise


def _seasons(history: History, query: Query) -> list[Season]:
    """Ratings have something to say of a season that hasn't begun."""
    is_next = history.played and years_meant(history, query, ranges=False).first == history.latest.year + 1
    return [history.upcoming] if is_next else seasons_meant(history, query, ranges=False)


def _week_before(season: Season, cutoff: Cutoff | None) -> Cutoff | None:
    """A week before the cutoff, or before the last game played. There is none where games have no dates or weeks."""
    if cutoff and cutoff.day:
        return Cutoff(day=cutoff.day - timedelta(weeks=1))
    rows = season.all_games().rows
    played = ~np.isnan(rows["result"])
    days, weeks = rows["day"][played], rows["week"][played]
    if not played.any() or (cutoff and cutoff.games):
        return None
    if cutoff is None and not np.isnat(days).any():
        last: date = days.max().item()
        return Cutoff(day=last - timedelta(weeks=1))
    week = (cutoff and cutoff.week) or int(weeks.max())
    return Cutoff(week=week - 1) if weeks.all() and week > 1 else None


def _rated(scope: Scope, whole: Season, earlier: Cutoff | None) -> list[Rated]:
    """Best first. Teams whose ratings are the same share a rank."""
    season = scope.seasons[0]
    now = forecast(scope.history, whole, season.cutoff).pcts
    before = forecast(scope.history, whole, earlier).pcts if earlier else None
    names = [name for name, team in season.teams.items() if within(team.club, scope.group)]
    rated: list[Rated] = []
    for place, name in enumerate(sorted(names, key=lambda name: now[name], reverse=True), 1):
        rank = rated[-1].rank if rated and rated[-1].rating - now[name] < 1e-9 else place
        rated.append(Rated(rank, season.teams[name], now[name], now[name] - before[name] if before else None))
    return rated


def _table(shown: Sequence[Rated], teams: list[Rated], *, with_changes: bool) -> Table:
    header = ("#", "", wording.record_heading(each.team.record for each in teams), "Rating")
    cells = [(str(each.rank), each.team.club.code, str(each.team.record), wording.pct(each.rating)) for each in shown]
    if not with_changes:
        return Table(header, cells, left=2)
    changes = [(*row, wording.signed_pct(each.change or 0)) for row, each in zip(cells, shown, strict=True)]
    return Table((*header, "Week"), changes, left=2)


def _key(league: League, earlier: Cutoff | None) -> str:
    key = f"A rating is the chance of beating an average team on neutral ground{phrasing.draws_as_half(league)}."
    return f"{key} Week is its change from what it was {wording.point(earlier)}." if earlier else key


def _their_place(theirs: Rated, teams: list[Rated]) -> str:
    place = f"{wording.ordinal(theirs.rank)} of {len(teams)}"
    return f"{theirs.team.club.name}: {place} by rating, at {wording.pct(theirs.rating)}."


def _leaders(listed: list[Rated], end: str) -> str:
    first, level = listed[0], sum(each.rank == listed[0].rank for each in listed)
    others = f" and {wording.count(level - 1, 'other')}" if level > 1 else ""
    return f"{end} rated: {first.team.club.name}{others}, at {wording.pct(first.rating)}."


def _movers(teams: list[Rated]) -> list[str]:
    changes = {each.team.club.nickname: each.change for each in teams if each.change and abs(each.change) >= 0.0005}
    if not changes:
        return []
    riser = max(changes, key=lambda name: changes[name])
    faller = min(changes, key=lambda name: changes[name])
    sentences = [f"Up most: {riser} ({wording.signed_pct(changes[riser])})."] if changes[riser] > 0 else []
    sentences += [f"Down most: {faller} ({wording.signed_pct(changes[faller])})."] if changes[faller] < 0 else []
    return [" ".join(sentences)]


def _row(league: League, rated: Rated) -> Row:
    return team_row(league, rated.team) | {"rank": rated.rank, "rating": rated.rating, "change": rated.change}
