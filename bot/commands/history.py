from collections.abc import Sequence
from itertools import groupby

from bot.engine.command import TEAM, YEARS, command
from bot.engine.context import Context
from bot.lookup.choice import Chosen, choose_team
from bot.lookup.doubts import HOW_OFTEN
from bot.lookup.matches import Match
from bot.lookup.question import read
from bot.lookup.seasons import resting_on, season_words
from bot.lookup.table_points import check_unit_is_the_tables
from bot.lookup.teams import franchise_seasons, seasons_by_that_name
from bot.parsing.query import SCORING
from bot.replies import card, footnotes, wording
from bot.replies.articles import the
from bot.replies.chart_history import by_game, by_season
from bot.replies.orders import key_to
from bot.replies.pages import PAGE
from bot.replies.reply import Button, Reply, Table
from bot.replies.rows import download, team_rows
from core.course import course
from core.errors import Refusal
from core.league import League
from core.season import Season
from core.team import Team

WITHIN_A_SEASON = ("game by game", "week by week", "through season")

WITHOUT_FAIL = {"each of", "each season", "each year", "every season", "every year"}
EACH_SEASON = WITHOUT_FAIL | {"by year", "by season", "year by year", "season by season", "per year"}
# The column that a headline reads out. Where several topics are named, the earliest here is meant.
SCORING_COLUMNS = {"differential": "Diff", "scored": "For", "allowed": "Against"}
MOST_TOLD = 5  # seasons, one by one in a headline
SHORTER = {"Luckiest": "Lucky", "Unluckiest": "Unlucky"}  # beside a record too wide for a phone


@command(
    "history",
    "A chart of a franchise's record and what it earned",
    examples=["history Cubs", "history Patriots 2000-2019", "history Packers 2025"],
    options=[TEAM, YEARS],
)
def history(context: Context) -> Reply:
    """Actual and expected W% over the years, with the franchise's best, luckiest and unluckiest seasons. With games
    synced, one season is charted game by game."""
    query = read(context, frozenset({"years", "range", "order"}))
    if query.order not in (None, "year"):
        raise Refusal("A chart goes by year. `!best` and `!luck` rank a franchise's seasons.")
    chosen = choose_team(context, query)
    match, seasons = chosen.match, _seasons_charted(chosen)
    league = match.history.league
    if query.topics & SCORING:
        return _scoring_by_season(chosen, seasons)
    check_unit_is_the_tables(league, query)
    teams = [season.teams[match.franchise] for season in seasons]
    is_one_log = len(seasons) == 1 and seasons[0].read_games
    reply = _game_by_game(match, seasons[0], teams[0]) if is_one_log else _over_the_years(match, seasons)
    if "luck" in query.topics and query.says(*HOW_OFTEN, *WITHOUT_FAIL):
        reply.headline = f"{_how_often(seasons, match.franchise, unlucky='unlucky' in query.topics)} {reply.headline}"
    if 1 < len(teams) <= PAGE and query.says(*EACH_SEASON):
        reply.table = _each_season(seasons, teams)
        if len(teams) <= MOST_TOLD:
            told = (f"{wording.pct(each.teams[match.franchise].earned)} in {each.label}" for each in seasons)
            reply.headline += f" Their expected W% was {wording.joined(told)}."
    reply.notes = [*reply.notes, *footnotes.about_league(match.history)]
    reply.buttons = [*reply.buttons, *chosen.others]
    reply.csv = download(query.topics, reply.title, team_rows(league, teams))
    reply.rows = team_rows(league, teams)
    reply.colour = match.colour
    reply.rests_on = resting_on(match.history, seasons, query)
    return reply


def _how_often(seasons: Sequence[Season], franchise: str, *, unlucky: bool) -> str:
    def counts(season: Season) -> bool:
        luck = season.teams[franchise].luck
        return luck < 0 if unlucky else luck > 0

    runs = [list(run) for counted, run in groupby(seasons, key=counts) if counted]
    times = f"{sum(map(len, runs))} of {wording.count(len(seasons), 'season')}"
    sentence = f"They did {'worse' if unlucky else 'better'} than expected in {times}"
    if not runs:
        return f"{sentence}."
    longest = max(reversed(runs), key=len)
    in_a_row = f" Their longest run of those was {len(longest)}, {wording.span(longest)}." if len(longest) > 1 else ""
    return f"{sentence}, most recently in {runs[-1][-1].label}.{in_a_row}"


def _each_season(seasons: Sequence[Season], teams: Sequence[Team]) -> Table:
    return Table.of_columns(
        {
            "": [season.label for season in seasons],
            wording.record_heading(team.record for team in teams): [str(team.record) for team in teams],
            "xPts" if seasons[-1].scheme.by_points else "xW": [f"{team.expected_points:.1f}" for team in teams],
            "Luck": [wording.signed(team.luck) for team in teams],
        }
    )


def _scoring_by_season(chosen: Chosen, seasons: Sequence[Season]) -> Reply:
    match, others, query = chosen
    league, shown = match.history.league, seasons[-PAGE:]
    teams = [season.teams[match.franchise] for season in shown]
    columns = {
        "": [season.label for season in shown],
        "For": [f"{team.record.scored:.0f}" for team in teams],
        "Against": [f"{team.record.allowed:.0f}" for team in teams],
        "Diff": [wording.signed(team.record.differential, 0) for team in teams],
    }
    topic = next(topic for topic in SCORING_COLUMNS if topic in query.topics)
    heading = SCORING_COLUMNS[topic]
    told = wording.joined(f"{figure} in {label}" for label, figure in zip(columns[""], columns[heading], strict=True))
    which = f", in the last {PAGE} of those seasons" if len(seasons) > PAGE else ""
    return Reply(
        f"{match.team.club.name}, {wording.span(shown)} · {league.name}",
        f"{topic.title()}{which}: {told}.",
        table=Table.of_columns(columns),
        notes=footnotes.about_league(match.history),
        buttons=[Button("All seasons", f"history {match.handle}"), *others],
        csv=download(query.topics, f"{match.team.club.name} scoring", team_rows(league, teams)),
        rows=team_rows(league, teams),
        colour=match.colour,
        rests_on=resting_on(match.history, shown, query),
    )


def _seasons_charted(chosen: Chosen) -> list[Season]:
    """A franchise's history goes on under other names, but "all the Expos' seasons" end in Montreal."""
    match, _, query = chosen
    if not query.names_a_season and query.says(*WITHIN_A_SEASON):
        return [match.season]
    return seasons_by_that_name(chosen) if query.topics & {"all", "seasons"} else franchise_seasons(chosen)


def _game_by_game(match: Match, season: Season, team: Team) -> Reply:
    league, unit = season.league, season.scheme.nouns
    went = course(season, match.franchise)
    wins, expected = went
    games = range(len(wins))
    luck = [won - earned for won, earned in zip(wins, expected, strict=True)]
    widest = max(games, key=lambda game: abs(luck[game]))
    title = f"{team.club.name}, {season.label}, game by game"
    headline = card.verdict(league, team)
    alt = f"Line chart of {unit} and expected {unit} after each game for {the(team.club, title)}. {headline}"
    lines = [f"The gap was widest after game {widest}: {wording.signed(luck[widest])} {unit}."]
    lacking = team.record.games - games[-1]
    notes = ["A tie counts as half a win."] if wording.halves(team.record) else []
    if lacking > 0:
        notes.append(f"The chart lacks {wording.count(lacking, 'game')} that the log doesn't have.")
    return Reply(
        f"{title} · {league.name}",
        headline,
        lines,
        notes=notes,
        buttons=[Button("Their season", f"xwin {match.words}"), Button("All seasons", f"history {match.handle}")],
        chart=by_game(title, alt, season.scheme, went, widest),
        figures={"league": league.name, "luck": team.luck, unit: wins[1:], f"expected_{unit}": expected[1:]},
    )


def _over_the_years(match: Match, seasons: Sequence[Season]) -> Reply:
    league = match.history.league
    teams = {season.year: season.teams[match.franchise] for season in seasons}
    labels = {season.year: season.label for season in seasons}
    finished = [teams[season.year] for season in seasons if not season.running] or list(teams.values())
    picks = {
        "Best": max(finished, key=lambda team: (team.record.share, team.earned)),
        "Luckiest": max(finished, key=lambda team: team.luck),
        "Unluckiest": min(finished, key=lambda team: team.luck),
    }
    luck = sum(team.luck for team in teams.values())
    title = f"{match.team.club.name}, {wording.span(seasons)}"
    took, noun = ("took", "point") if league.scheme.by_points else ("won", "game")
    gap = f"{wording.count(abs(luck), noun, digits=0)} {'more' if luck > 0 else 'fewer'} than"
    headline = f"In {wording.count(len(teams), 'season')} they {took} {gap if round(luck) else 'what'} they earned."
    if len(teams) > 1:
        best = picks["Best"]
        headline += f" Their best record was {wording.standing(best.record)}, in {labels[best.season]}."
    cells = [(name, labels[team.season], str(team.record), wording.signed(team.luck)) for name, team in picks.items()]
    table = Table(("", "", wording.record_heading(team.record for team in picks.values()), "Luck"), cells, left=2)
    if not table.fits():
        table = table._replace(rows=[(SHORTER.get(name, name), *rest) for name, *rest in cells])
    return Reply(
        f"{title} · {league.name_over(seasons[0].year, seasons[-1].year)}",
        headline,
        table=table,
        notes=[*key_to(["Luck"], league.scheme), *_about_gaps(league, seasons), *footnotes.about_worths(seasons)],
        buttons=[Button(name, f"xwin {match.handle} {season_words(team.season)}") for name, team in picks.items()],
        chart=by_season(title, headline, seasons, teams, picks if len(finished) > 1 else {}),
        figures={"league": league.name, "luck": luck} | {name.lower(): team.season for name, team in picks.items()},
    )


def _about_gaps(league: League, seasons: Sequence[Season]) -> list[str]:
    has_gaps = seasons[-1].year - seasons[0].year >= len(seasons)
    note = "A gap is a season that they spent in a lower division, or one that was not played."
    return [note] if has_gaps and league.relegates else []
