from bot.engine.command import LEAGUE, SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.leagues import within
from bot.lookup.matches import candidates
from bot.lookup.question import read
from bot.lookup.scope import Scope, find_scope, group_of, scope_of, with_own_team
from bot.lookup.seasons import seasons_meant, years_meant
from bot.lookup.teams import choose_team
from bot.lookup.totals import typed_totals
from bot.parsing.query import NEXT, TEAM_SEASON, THIS, TOTALS, Query, Years
from bot.replies import footnotes, pages, wording
from bot.replies.reply import Button, Cells, Question, Reply, Row, Table
from bot.replies.rows import download, team_row, unnamed
from core.errors import Refusal
from core.forecast.projection import Projection, project_cached, project_totals
from core.formulas import linear
from core.history import History
from core.league import League
from core.record import Record
from core.season import Season, Team

COLUMNS = "Proj is projected wins, and the final total falls in the range 80% of the time."


@command(
    "project",
    "Where a team or a league is heading",
    examples=["project NYY", "project mlb", "project 45-37 350 362"],
    options=[TEAM, LEAGUE, SEASON, Option("numbers", "In place of a team, a record and totals: 45-37 350 362")],
    aliases=["projection", "projections", "projected", "forecast"],
)
def project_wins(context: Context) -> Reply:
    """Final wins with an 80% range, and the article's linear formula beside them. It knows results so far, recent
    seasons, each team's usual starters and the schedule. Give a past date, as in `AL East 2013-07-14`, for what it
    would have said then. Between seasons it projects the next one."""
    query = read(context, TEAM_SEASON | TOTALS | {"page"}, league_first=True)
    if query.scored or query.allowed:
        return _from_totals(context, query)
    query = with_own_team(context, query)
    if query.teams:
        return _team(context, query)
    if query.record or query.wins is not None:
        raise Refusal("Add what they scored and allowed: `!project 45-37 350 362`.")
    return _table(find_scope(context, query, ranges=False, seasons_of=lambda history: [_season(history, query)]))


def _says_when(query: Query) -> bool:
    """Between seasons, "this season" is the one to come, as it is when nothing is said."""
    said = TEAM_SEASON.intersection(query.said)
    return bool(said - {"years"} if query.years == THIS else said)


def _season(history: History, query: Query) -> Season:
    """The season asked for, which between seasons is the next."""
    latest = history.latest
    if not _says_when(query):
        is_next = not (latest.running or history.may_go_on)
    else:
        is_next = years_meant(history, query, ranges=False).first == latest.year + 1
    return history.upcoming if is_next and latest.ranked else seasons_meant(history, query, ranges=False)[0]


def _outlooks(scope: Scope) -> dict[str, Projection]:
    history, season = scope.history, scope.seasons[0]
    league = history.league
    if season.running:
        return project_cached(history, history.seasons.get(season.year, season), season.cutoff)
    if history.may_go_on and season is history.latest:
        raise Question(
            f"I know of no games left in {league.name}. If there are, give the season's length: `!league length 14`.",
            [Button("Next season", f"project {league.key} next season")],
        )
    raise Question(
        f"The {season.label} season is over. Pick a point in it: `!project {league.key} {season.year} after 10 games`.",
        [Button("Next season", f"project {scope.query.team_words or league.key} next season")],
        rests_on=scope.rests_on,
    )


def _by_line(league: League, record: Record, outlook: Projection) -> float | None:
    """Wins so far, and the article's W% over the rest."""
    if not record.contested:
        return None
    return record.won + outlook.remaining * linear(league, record.differential, record.contested)


def _row(league: League, team: Team, outlook: Projection) -> Row:
    figures = {"projected_wins": outlook.wins, "low": outlook.low, "high": outlook.high, "remaining": outlook.remaining}
    return team_row(league, team) | figures | {"linear_wins": _by_line(league, team.record, outlook)}


def _one(league: League, record: Record, outlook: Projection) -> Reply:
    if not outlook.remaining:
        return Reply("", f"They have no games left, and finish {record}.", figures={"league": league.name})
    final = wording.rounded_record(outlook.wins, record.games + outlook.remaining, record.ties)
    spread = f"an 80% range of {outlook.low} to {outlook.high} wins{wording.halves(record)}"
    cells: list[Cells] = [("Projection", f"{outlook.wins:.1f}")]
    if (by_line := _by_line(league, record, outlook)) is not None:
        cells.append(("Linear formula", f"{by_line:.1f}"))
    lines = [f"They are {record} with {wording.count(outlook.remaining, 'game')} left."] if record.games else []
    headline = f"On course for {final}, with {spread}."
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
    reply.title = f"Projection · {league.name}"
    reply.notes = [*notes, "From totals alone, so the range is wider."]
    reply.rows = [unnamed(_row(league, Team.anybody(league, record), outlook))]
    return reply


def _asks_for_next(context: Context, query: Query) -> bool:
    """No team has the next season yet, so it can't be looked for there."""
    if not isinstance(query.years, Years):
        return query.years == NEXT
    keys = [key for key, _ in candidates(query.teams) if query.league in (None, key)]
    histories = map(context.history, [key for key in keys if key in context.professional] or keys[:1])
    ahead = [years_meant(history, query, ranges=False).first - history.latest.year for history in histories]
    return min(ahead, default=0) == 1


def _team(context: Context, query: Query) -> Reply:
    ahead = _asks_for_next(context, query)
    when = query.words(TEAM_SEASON)
    match, others, _ = choose_team(
        context,
        query._replace(years=None) if ahead else query,
        ranges=False,
        again=lambda team: f"project {team.split()[0]} {when}",
    )
    history, league = match.history, match.history.league
    season = history.upcoming if ahead else match.season if _says_when(query) else _season(history, query)
    if match.franchise not in season.teams:
        raise Refusal(f"{match.team.club.name} has no games in {season.label}; the last were in {match.season.label}.")
    club = match.team.club
    conference_only = query.group == (club.conference.lower(),)
    scope = scope_of(context, history, [season], query, query.group if conference_only else group_of(context, club))
    if query.group:  # "will they win the East?" is about their rivals too
        return _table(scope)
    season = scope.seasons[0]
    team, outlook = season.teams[match.franchise], _outlooks(scope)[match.franchise]
    reply = _one(league, team.record, outlook)
    point = f", {wording.point(season.cutoff)}" if season.cutoff else ""
    reply.title = f"Projection · {season.label} {team.club.name}{point}"
    if season.cutoff and not match.season.running:
        reply.lines = [*reply.lines, f"They went on to finish {match.team.record}."]
    reply.notes = _notes(scope, match.franchise)
    reply.buttons = [Button("Their rivals", f"project {scope.words}"), *others]
    reply.rows = [_row(league, team, outlook)]
    reply.colour = match.colour
    reply.rests_on = scope.rests_on
    return reply


def _table(scope: Scope) -> Reply:
    season, league = scope.seasons[0], scope.history.league
    outlooks = _outlooks(scope)
    fewest_first = not scope.query.topics.isdisjoint({"worst", "bad"})
    entries = [(team, outlooks[name]) for name, team in season.teams.items() if within(team.club, scope.group)]
    entries.sort(key=lambda entry: entry[1].wins, reverse=not fewest_first)
    page = pages.page(entries, scope.query.page, f"project {scope.words}{' worst' if fewest_first else ''}")
    cells = []
    for team, outlook in page.items:
        by_line = _by_line(league, team.record, outlook)
        spread = f"{outlook.low}-{outlook.high}"
        cells.append(
            (
                team.club.code,
                str(team.record),
                f"{outlook.wins:.1f}",
                spread,
                "" if by_line is None else f"{by_line:.0f}",
            )
        )
    leader, outlook = entries[0]
    begun = bool(season.ranked)
    end = "fewest" if fewest_first else "most"
    return Reply(
        f"Projection · {scope.heading if begun else scope.title}",
        f"Heading for the {end} wins: {leader.club.name}, with {outlook.wins:.0f} ({outlook.low} to {outlook.high}).",
        table=Table(("", "W-L", "Proj", "80%", "Lin" if begun else ""), cells),
        notes=[
            *page.notes,
            COLUMNS + (" Lin is the article's linear formula." if begun else ""),
            *_notes(scope, *scope.franchises),
        ],
        buttons=page.buttons,
        csv=download(scope.query.topics, f"projection {scope.heading}", (_row(league, *entry) for entry in entries)),
        figures={"league": league.name},
        rows=(_row(league, *entry) for entry in entries),
        rests_on=scope.rests_on,
    )


def _notes(scope: Scope, *franchises: str) -> list[str]:
    season = scope.seasons[0]
    games = footnotes.about_games(season, *franchises) if season.ranked else [footnotes.NOT_BEGUN]
    return [*games, *footnotes.about_league(scope.history)]
