from bot.commands.project.headlines import table_headline
from bot.engine.command import LEAGUE, SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.leagues import within
from bot.lookup.outlook import season_ahead, team_ahead
from bot.lookup.question import understand
from bot.lookup.scenario import Supposed, suppose
from bot.lookup.scope import Scope, find_scope, group_of, scope_of, with_own_team
from bot.lookup.sides import one_by_one, sides_of
from bot.lookup.table_points import check_unit_is_the_tables
from bot.lookup.totals import check_games_are_left, typed_totals
from bot.lookup.whose_race import with_whose_race
from bot.parsing.query import TEAM_SEASON, TOTALS, Query
from bot.parsing.scan import Scan, scan
from bot.replies import footnotes, pages, wording
from bot.replies.projected import Projected
from bot.replies.reply import Button, Question, Reply, Table
from bot.replies.rows import download, unnamed
from core.errors import Refusal
from core.forecast.projection import Projection, project_totals
from core.game import game_day
from core.playoffs.supposing import project_given
from core.team import Team
from data.names import handle

COLUMNS = "Proj is projected {}s, and the final total falls in the range 80% of the time."


@command(
    "project",
    "Where a team or a league is heading",
    examples=["project NYY", "project mlb", "project 45-37 350 362"],
    options=[TEAM, LEAGUE, SEASON, Option("numbers", "In place of a team, a record and totals: 45-37 350 362")],
    aliases=["projection", "projections", "projected", "forecast"],
)
def project_wins(context: Context) -> Reply:
    """Final wins or points with an 80% range, and the article's linear formula beside them. It knows results so far,
    recent seasons, each team's usual starters and the schedule. Give a past date, as in `AL East 2013-07-14`, for what
    it would have said then. Between seasons it projects the next one. Add a scenario, such as `if they go 3-1`."""
    scanned = scan(context.text, context.names, league_first=True)
    if (cues := Cues(scanned)).has_several_teams and not cues.has("scenario", "condition"):
        return _several(context, one_by_one(scanned, sides_of(cues)))
    query = understand(context, scanned, TEAM_SEASON | TOTALS | {"page", "scenario"})
    if query.scenario and (query.scored or query.allowed):
        raise Refusal("A scenario takes a team's name: `!project packers if they win out`.")
    if query.scored or query.allowed:
        return _from_totals(context, query)
    query = with_whose_race(context, query) if query.scenario else with_own_team(context, query)
    if query.teams:
        return _team(context, query)
    if query.record or (query.wins is not None and "who" not in query.topics):
        raise Refusal("Add what they scored and allowed: `!project 45-37 350 362`.")
    whole = query.without("wins")  # a pace picks no season
    scope = find_scope(context, query, ranges=False, seasons_of=lambda history: [season_ahead(history, whole)])
    return _table(context, scope)


def _outlooks(context: Context, scope: Scope, team: str | None) -> tuple[dict[str, Projection], Supposed]:
    history, season = scope.history, scope.seasons[0]
    league = history.league
    if season.running:
        whole = history.seasons.get(season.year, season)
        supposed = suppose(history, whole, season.cutoff, scope.query, team, game_day(context.request.now))
        return project_given(history, whole, season.cutoff, supposed.scenario), supposed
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


def _from_totals(context: Context, query: Query) -> Reply:
    history, record, length, notes, norms, _ = typed_totals(context, query)
    league = history.league
    if not query.record:
        raise Refusal("Put the record first, so that I know how many games are left: `!project 45-37 350 362`.")
    check_games_are_left(record, length)
    projected = Projected.of(league, Team.anybody(league, record, norms), project_totals(league, record, length), norms)
    reply = projected.reply()
    reply.title = f"Projection · {league.name}"
    reply.notes = [*notes, "From totals alone, so the range is wider."]
    reply.rows = [unnamed(projected.row())]
    return reply


def _team(context: Context, query: Query) -> Reply:
    match, ahead, others = team_ahead(context, query, query.words(TEAM_SEASON | {"scenario"}))
    history, league = match.history, match.history.league
    club = match.team.club
    conference_only = query.group == (club.conference.lower(),)
    scope = scope_of(context, history, [ahead], query, query.group if conference_only else group_of(context, club))
    asks_for_the_table = query.scenario and "table" in query.words({"topic"})
    if query.group or asks_for_the_table:  # "will they win the East?" is about their rivals too
        return _table(context, scope, match.franchise)
    season = scope.seasons[0]
    outlooks, supposed = _outlooks(context, scope, match.franchise)
    team = season.teams[match.franchise]
    projected = Projected.of(league, team, outlooks[match.franchise], season.norms_ahead)
    check_unit_is_the_tables(league, query)
    reply = projected.reply()
    point = f", {wording.point(season.cutoff)}" if season.cutoff else ""
    reply.title = f"Projection · {season.label} {team.club.name}{point}{supposed.suffix}"
    reply.headline = supposed.then(reply.headline)
    if season.cutoff and not match.season.running:
        reply.lines = [*reply.lines, f"They went on to finish {wording.standing(match.team.record)}."]
    reply.notes = _notes(scope, match.franchise)
    reply.buttons = [Button("Their rivals", _again(scope, match.franchise)), *others]
    reply.rows = [projected.row()]
    reply.colour = match.colour
    reply.rests_on = scope.rests_on
    return reply


def _several(context: Context, scans: list[Scan]) -> Reply:
    queries = [understand(context, each, frozenset({"years", "point"})) for each in scans]
    context.skipped = queries[0].passed_over
    match, season, _ = team_ahead(context, queries[0], "")
    found = [team_ahead(context, query._replace(league=season.league.key), "") for query in queries]
    if any(each.year != season.year for _, each, _ in found):
        raise Refusal("I project several teams only in one season.")
    scope = scope_of(context, match.history, [season], queries[0])
    return _table(context, scope, only={each.franchise for each, _, _ in found})


def _again(scope: Scope, team: str | None) -> str:
    """The command line for a table. A scenario needs its team, since it may say "they"."""
    if not scope.query.scenario:
        return f"project {scope.words}"
    whose = f"{handle(scope.history.league.key, team)} table" if team else ""
    return f"project {scope.words} {whose} {scope.query.words({'scenario'})}"


def _table(context: Context, scope: Scope, asked_about: str | None = None, only: set[str] | None = None) -> Reply:
    season, league = scope.seasons[0], scope.history.league
    check_unit_is_the_tables(league, scope.query)
    outlooks, supposed = _outlooks(context, scope, asked_about)
    fewest_first = not scope.query.topics.isdisjoint({"worst", "bad"})
    teams = {name: team for name, team in season.teams.items() if within(team.club, scope.group)}
    teams = {name: team for name, team in teams.items() if only is None or name in only}
    entries = [Projected.of(league, team, outlooks[name], season.norms_ahead) for name, team in teams.items()]
    if not entries:
        raise Refusal(f"{scope.title} has no teams yet.")
    entries.sort(key=lambda entry: entry.outlook.total, reverse=not fewest_first)
    page = pages.page(entries, scope.query.page, _again(scope, asked_about) + (" worst" if fewest_first else ""))
    cells = [entry.cells() for entry in page.items]
    noun = season.scheme.noun
    begun = bool(season.ranked)
    headline = table_headline(scope, entries, fewest_first=fewest_first, names_all=bool(only))
    return Reply(
        f"Projection · {scope.heading if begun else scope.title}{supposed.suffix}",
        supposed.then(headline),
        table=Table(("", "Pts" if season.scheme.by_points else "W-L", "Proj", "80%", "Lin" if begun else ""), cells),
        notes=[
            *page.notes,
            COLUMNS.format(noun) + (" Lin is the article's linear formula." if begun else ""),
            *_notes(scope, *scope.franchises),
        ],
        buttons=page.buttons,
        csv=download(scope.query.topics, f"projection {scope.heading}", (entry.row() for entry in entries)),
        figures={"league": league.name},
        rows=(entry.row() for entry in entries),
        rests_on=scope.rests_on,
    )


def _notes(scope: Scope, *franchises: str) -> list[str]:
    season = scope.seasons[0]
    games = footnotes.about_games(season, *franchises) if season.ranked else [footnotes.NOT_BEGUN]
    if not season.ranked and season.league.tuning.newcomer and set(franchises) - scope.history.latest.teams.keys():
        games.append("A club that is new to the league starts where such clubs usually have.")
    if season.league.relegates and season.year not in scope.history.seasons:
        games.append("That season's clubs aren't known yet, so these are the last one's, with those that went down.")
    return [*games, *footnotes.about_league(scope.history)]
