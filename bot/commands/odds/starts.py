"""How teams with some start have fared."""

import math
from collections.abc import Sequence

from bot.engine.context import Context
from bot.lookup.doubts import DENIALS
from bot.lookup.endings import PLAYOFF_TEAMS, Filter, filter_meant
from bot.lookup.leagues import group_name, within
from bot.lookup.likeliest_league import likeliest, taken_as
from bot.lookup.matches import candidates
from bot.lookup.seasons import seasons_meant
from bot.lookup.unused import CHARTS
from bot.parsing.query import Query
from bot.parsing.values import THIS, Result
from bot.replies import phrasing, wording
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.reply import Reply, RestsOn, Table
from bot.replies.rows import download, team_rows
from core.errors import Refusal
from core.history import History
from core.playoffs.starts import started
from core.season import Season
from core.team import Team

SINCE = 1999  # unless a range is asked for. Smaller leagues with smaller playoffs say little about today's.
EXAMPLES = 5
UNUSED = ("point", "end", "opening", "scenario", "proof", "top", "page")


def answer(context: Context, query: Query, start: Result) -> Reply:
    context.state.leave_event_loop()
    _check(query, start)
    if "division" in query.words({"topic"}).split():
        query = query._replace(goal="division")
    history = _league_of(context, query, start)
    if not history.league.has_playoffs:
        raise Refusal(f"I can't say how a start has fared in the {history.league.name}. Name a club for its odds.")
    league, typed = history.league, start.under(history.league.scheme)
    seasons, left_out = _counted_and_left_out(history, query)
    teams = [
        team
        for season in seasons
        for team in started(season, typed.wins, typed.losses, typed.ties)
        if within(team.club, query.group)
    ]
    kept, span = filter_meant(query) or PLAYOFF_TEAMS, wording.spans(seasons)
    who = group_name(query.group) or league.name
    deed = "won their division" if query.goal else kept.did.format(league.title)
    passed = [team for team in teams if _passes(team, query, kept)]
    if teams:
        headline = (
            f"{len(passed):,} of {len(teams):,} {who} teams that started {typed} in {span} {deed} "
            f"({len(passed) / len(teams):.0%})."
        )
    else:
        headline = f"No {who} team started {typed} in {span}."
    notes = [f"The table has the latest that {deed}."] if passed else []
    if left_out:
        notes.append(f"This leaves out {wording.spans(left_out)}: I lack games, or there were no playoffs.")
    return Reply(
        f"{who} teams that started {typed} · {span}",
        headline,
        _more(history, query, teams, passed) if teams else [],
        _latest(history, passed) if passed else None,
        notes=[*notes, *([] if query.league or query.teams else [taken_as(history)])],
        csv=download(query.topics, f"{who} {typed} starts", team_rows(league, teams)) if teams else None,
        figures={"league": league.name, "starts": len(teams), "reached": len(passed)},
        rows=team_rows(league, teams),
        rests_on=RestsOn(history, seasons, present=False),
    )


def _check(query: Query, start: Result) -> None:
    unused = [query.said[part] for part in UNUSED if part in query.said]
    unused += [query.said["goal"]] if query.goal not in (None, "division") else []
    unused += [
        phrase.text
        for phrase in query.phrases
        if phrase.value in ("seeds", "wild_card", "magic") or phrase.text in CHARTS
    ]
    unused += [phrase.text for phrase in query.phrases if phrase.text in DENIALS or phrase.text == "play in"]
    if unused:
        raise Refusal(f"I can't answer {wording.quoted(unused[0])} for every team with that start.")
    if not start.games:
        raise Refusal("Every team starts 0-0. For the odds before opening day, ask `!odds nfl preseason`.")


def _league_of(context: Context, query: Query, start: Result) -> History:
    """A start says most where the season is shortest."""
    history = likeliest(
        context, query, lambda each: each.league.length if start.games < each.league.length else math.inf
    )
    if not history.league.professional:
        raise Refusal(f"I don't know who made the playoffs in {history.league.name}.")
    return history


def _counted_and_left_out(history: History, query: Query) -> tuple[list[Season], list[Season]]:
    """Of the seasons asked about, those whose games and playoffs are known, and the rest."""
    league, asked = history.league, _seasons(history, query)
    counted = [each for each in asked if each.read_games and not each.missing and _held_playoffs(each)]
    if not counted:
        raise Refusal(f"That takes the games of finished seasons with playoffs. {phrasing.how_to_get_games(league)}")
    if query.goal:
        counted = [season for season in counted if league.playoff_rules(season.year)]
        asked = [season for season in asked if league.playoff_rules(season.year)]
        if not counted:
            raise Refusal("I don't know who won each division then. Leave out the years for those that I do know.")
    return counted, [season for season in asked if season not in counted]


def _seasons(history: History, query: Query) -> list[Season]:
    if query.years in (None, THIS):
        return [season for season in history.finished if season.year >= SINCE]
    return [season for season in seasons_meant(history, query, ranges=True) if not season.running]


def _held_playoffs(season: Season) -> bool:
    is_known = all(team.postseason.missed_playoffs is not None for team in season.ranked)
    return is_known and any(team.playoffs for team in season.ranked)


def _passes(team: Team, query: Query, kept: Filter) -> bool:
    return bool(team.finish and team.finish.division_place == 1 if query.goal else kept.passes(team.postseason))


def _latest(history: History, passed: Sequence[Team]) -> Table:
    latest = reversed(passed[-EXAMPLES:])
    cells = [(history.seasons[team.season].label, team.club.code, str(team.record)) for team in latest]
    return Table(("", "", "Final"), cells, left=2)


def _more(history: History, query: Query, teams: Sequence[Team], passed: Sequence[Team]) -> list[str]:
    league = history.league
    pct = sum(team.record.pct for team in teams) / len(teams)
    titles = sum(bool(team.postseason.champion) for team in teams)
    are_known = all(team.postseason.champion is not None for team in teams)
    won = f", and won {wording.count(titles, 'title')} between them" if are_known else ""
    lines = [f"They finished at {wording.pct(pct)} on average{won}."]
    since = league.playoff_formats[-1].since
    if teams[0].season < since <= teams[-1].season:
        passed_since = sum(team.season >= since for team in passed)
        started_since = sum(team.season >= since for team in teams)
        lines.append(f"Under today's format, since {league.label(since)}: {passed_since} of {started_since}.")
    named = {franchise for key, franchise in candidates(query.teams) if key == league.key} if query.teams else set()
    for club in (team.club for name, team in history.latest.teams.items() if name in named):
        theirs = [team for team in teams if team.club.franchise == club.franchise]
        line = f"{the(club, opening=True)}: {sum(team in passed for team in theirs)} of {len(theirs)}."
        if theirs:
            line += f" In {league.label(theirs[-1].season)}, the last time, they {ending(league, theirs[-1])}."
        lines.append(line)
    return lines
