import re
from dataclasses import replace

from bot.engine.command import LEAGUE, SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.scope import Scope, at_point, find_scope, group_of, names_team, within
from bot.lookup.seasons import seasons_meant, years_meant
from bot.lookup.teams import candidates, find_team
from bot.lookup.totals import typed_totals
from bot.parsing.parse import TEAM_SEASON, TOTALS, parse
from bot.parsing.query import NEXT, Query, Years
from bot.replies import footnotes, pages, wording
from bot.replies.reply import Button, Cells, Question, Reply, RestsOn, Row, Table
from bot.replies.rows import team_row, unnamed
from core.errors import Refusal
from core.forecast.projection import Projection, project, project_totals
from core.formulas import linear
from core.history import History
from core.league import League
from core.record import Record
from core.season import Season, Team

NOT_BEGUN = "With no results from this season, this carries over the last one. It ignores roster moves."


@command(
    "project",
    "Where a team or a league is heading",
    examples=["project NYY", "project mlb", "project 45-37 350 362"],
    options=[TEAM, LEAGUE, SEASON, Option("numbers", "In place of a team, a record and totals: 45-37 350 362")],
    aliases=["projection", "forecast"],
)
def project_wins(context: Context) -> Reply:
    """Final wins with an 80% range, and the article's linear formula beside them. It knows results so far, last
    season, home advantage and the schedule. Give a past date, as in `AL East 2013-07-14`, for what it would have
    said then. Between seasons it projects the next one."""
    query = parse(
        re.sub(r"(?i)\bfrom\b", "on", context.text), context.names, (*TEAM_SEASON, *TOTALS, "page"), league_first=True
    )
    if query.scored or query.allowed:
        return _from_totals(context, query)
    if names_team(context, query):
        return _team(context, query)
    if query.record or query.wins is not None:
        raise Refusal("Add what they scored and allowed: `!project 45-37 350 362`.")
    return _table(
        context, query, find_scope(context, query, ranges=False, seasons_of=lambda each: [_season(each, query)])
    )


def _season(history: History, query: Query) -> Season:
    """The season asked for, which between seasons is the next."""
    latest, unsaid = history.latest, not (query.years or query.said.keys() - {"page"})
    if latest.ranked and unsaid and not latest.running and history.league.professional:
        return history.upcoming
    if latest.ranked and not unsaid and years_meant(history, query, ranges=False).first == latest.year + 1:
        return history.upcoming
    return seasons_meant(history, query, ranges=False)[0]


def _outlook(context: Context, history: History, season: Season, query: Query) -> dict[str, Projection]:
    league = history.league
    if not season.running and not league.professional:
        raise Question(
            f"I know of no games left in {league.name}. If there are, give the season's length: `!league length 14`.",
            [Button("Next season", f"project {league.key} next season")],
        )
    if not season.running:
        raise Question(
            f"That season is over. Pick a point in it: `!project {league.key} {season.year} after 10 games`.",
            buttons=(),
            rests_on=RestsOn(history, [season], query.about_the_present),
        )
    return project(history, season)


def _by_line(league: League, record: Record, outlook: Projection) -> float | None:
    """Wins so far, and the article's W% over the rest."""
    if not record.contested:
        return None
    return record.won + outlook.remaining * linear(league, record.differential, record.contested)


def _row(league: League, team: Team, outlook: Projection) -> Row:
    figures = {"projected_wins": outlook.wins, "low": outlook.low, "high": outlook.high, "remaining": outlook.remaining}
    return team_row(league, team) | figures | {"linear_wins": _by_line(league, team.record, outlook)}


def _one(league: League, record: Record, outlook: Projection) -> Reply:
    final = wording.rounded_record(outlook.wins, record.games + outlook.remaining, record.ties)
    headline = (
        f"On course for {final}, with an 80% range of {outlook.low} to {outlook.high} wins{wording.halves(record)}."
    )
    if not outlook.remaining:
        return Reply("", f"They have no games left, and finish {record}.", figures={"league": league.name})
    by_line = _by_line(league, record, outlook)
    cells: list[Cells] = [("Projection", f"{outlook.wins:.1f}")]
    cells += [] if by_line is None else [("Linear formula", f"{by_line:.1f}")]
    lines = [f"They are {record} with {wording.count(outlook.remaining, 'game')} left."] if record.games else []
    return Reply("", headline, lines, Table(("", "Wins"), cells), figures={"league": league.name})


def _from_totals(context: Context, query: Query) -> Reply:
    history, record, length, notes = typed_totals(context, query)
    league = history.league
    if not query.record:
        raise Refusal("Put the record first, so that I know how many games are left: `!project 45-37 350 362`.")
    if record.games >= length:
        raise Refusal(f"No games are left in a season of {length}. For a longer one, add `{record.games + 10} games`.")
    outlook = project_totals(league, record, length)
    reply = _one(league, record, outlook)
    reply.title, reply.notes = f"Projection · {league.name}", [*notes, "From totals alone, so the range is wider."]
    reply.rows = [unnamed(_row(league, Team.anybody(league, record), outlook))]
    return reply


def _asks_for_next(context: Context, query: Query) -> bool:
    """No team has the next season yet, so it can't be looked for there."""
    if not (isinstance(query.years, Years) or query.years == NEXT):
        return False
    keys = [key for key, _ in candidates(query.teams) if query.league in (None, key)]
    histories = [context.history(key) for key in [key for key in keys if key in context.professional] or keys[:1]]
    return min((years_meant(each, query, ranges=False).first - each.latest.year for each in histories), default=0) == 1


def _team(context: Context, query: Query) -> Reply:
    ahead = _asks_for_next(context, query)
    words = " ".join(query.said.values())
    found = find_team(
        context, replace(query, years=None) if ahead else query, lambda match: f"project {match.handle} {words}"
    )
    history, franchise = found.match.history, found.team.club.franchise
    season = history.upcoming if ahead else found.match.season if query.said else _season(history, query)
    if franchise not in season.teams:
        raise Refusal(
            f"{found.team.club.name} has no games in {season.label}; the last were in {found.match.season.label}."
        )
    scope = at_point(Scope(history, [season], group_of(found.team.club)), query)
    (season,), league = scope.seasons, history.league
    team, outlook = season.teams[franchise], _outlook(context, history, season, query)[franchise]
    reply = _one(league, team.record, outlook)
    when = f", {wording.point(season.cutoff)}" if season.cutoff else ""
    reply.title = f"Projection · {season.label} {team.club.name}{when}"
    if season.cutoff and not found.match.season.running:
        reply.lines = [*reply.lines, f"They went on to finish {found.match.team.record}."]
    reply.notes = [*_notes(scope, franchise), *found.notes]
    reply.buttons = [Button("Their rivals", f"project {scope.words}"), *found.others]
    reply.rows, reply.rests_on = [_row(league, team, outlook)], scope.rests_on(query)
    return reply


def _table(context: Context, query: Query, scope: Scope) -> Reply:
    (season,), league = scope.seasons, scope.history.league
    outlooks = _outlook(context, scope.history, season, query)
    teams = [(team, outlooks[name]) for name, team in season.teams.items() if within(team.club, scope.group)]
    teams.sort(key=lambda entry: -entry[1].wins)
    page = pages.page(teams, query.page, f"project {scope.words}")
    cells = []
    for team, outlook in page.items:
        by_line = _by_line(league, team.record, outlook)
        linear_wins = "" if by_line is None else f"{by_line:.0f}"
        cells.append(
            (team.club.code, str(team.record), f"{outlook.wins:.1f}", f"{outlook.low}-{outlook.high}", linear_wins)
        )
    leader, outlook = teams[0]
    begun = bool(season.ranked)
    rows = (_row(league, team, outlook) for team, outlook in teams)
    return Reply(
        f"Projection · {scope.heading if begun else scope.title}",
        f"Heading for the most wins: {leader.club.name}, with {outlook.wins:.0f} ({outlook.low} to {outlook.high}).",
        table=Table(("", "W-L", "Proj", "80%", "Lin" if begun else ""), cells),
        notes=[
            *page.notes,
            *(["Lin is the article's linear formula."] if begun else []),
            *_notes(scope, *scope.franchises),
        ],
        buttons=page.buttons,
        csv=query.download(f"projection {scope.heading}", (_row(league, *entry) for entry in teams)),
        figures={"league": league.name},
        rows=rows,
        rests_on=scope.rests_on(query),
    )


def _notes(scope: Scope, *franchises: str) -> list[str]:
    season = scope.seasons[0]
    games = footnotes.about_games(season, *franchises) if season.ranked else [NOT_BEGUN]
    return [*games, *footnotes.about_league(scope.history)]
