from collections.abc import Iterator

from bot.engine.command import SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.teams import Found, find_team, played, point_words, season_words
from bot.lookup.totals import typed_totals
from bot.parsing.parse import TEAM_SEASON, TOTALS, parse
from bot.parsing.query import Query
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Cells, Reply, Table
from bot.replies.rows import team_row, team_rows, unnamed
from core.formulas import Floats, line, linear, linear_differential, pythagorean
from core.history import History
from core.league import League
from core.record import Record
from core.season import Season, Team

FEWEST_PEERS = 40  # for a percentile to mean something


@command(
    "xwin",
    "How many games a team should have won",
    examples=["xwin NYY 2013", "xwin 86 mets", "xwin Patriots 2007", "xwin 45-37 350 362", "xwin nfl 400 310"],
    options=[TEAM, SEASON, Option("numbers", "In place of a team, a record and scored and allowed: 45-37 350 362")],
    aliases=["xwins"],
    quick=True,
)
def xwin(context: Context) -> Reply:
    """Name a team and a season, in any order. With games synced, a date, `after 81 games` or `week 10` stops the
    count there. For any other team, type what it scored and allowed, with its record first if you have it."""
    query = parse(context.text, context.names, TEAM_SEASON + TOTALS)
    if query.scored or query.allowed:
        return _typed(context, query)
    return _team(played(find_team(context, query, lambda match: f"xwin {match.words} {point_words(query)}")))


def _team(found: Found) -> Reply:
    match, season, team = found.match, found.season, found.team
    reply = _judged(match.history, team, whole=not season.running)
    reply.title = f"{match.label} · {season.league.name}{wording.progress(season)}"
    reply.rests_on = found.rests_on
    reply.lines = [*reply.lines, *_margins(season, team.club.franchise)]
    games, league = footnotes.about_games(season, team.club.franchise), footnotes.about_league(match.history)
    reply.notes, reply.buttons = [*reply.notes, *found.notes, *games, *league], [*_buttons(found), *found.others]
    return reply


def _margins(season: Season, franchise: str) -> list[str]:
    """Where the luck came from."""
    league = season.league
    if not season.read_games or league.fantasy or not (margins := season.margins.get(franchise)):
        return []
    close = wording.count(league.close, league.unit) + (" or fewer" if league.close > 1 else "")
    holes = f" The log lacks {wording.count(season.missing, 'game')}." if season.missing and not season.cutoff else ""
    return [f"{margins.close} in close games ({close}), {margins.blowouts} in blowouts ({league.blowout}+).{holes}"]


def _buttons(found: Found) -> Iterator[Button]:
    match, cutoff = found.match, found.season.cutoff
    years = list(match.history.franchises[match.team.club.franchise])
    at, point = years.index(match.team.season), wording.point(cutoff) if cutoff else ""
    for arrow, step in (("< {}", at - 1), ("{} >", at + 1)):
        if 0 <= step < len(years):
            season = match.history.seasons[years[step]]
            same_point = point if cutoff and not cutoff.day and season.read_games else ""
            yield Button(arrow.format(season.label), f"xwin {match.handle} {season_words(season.year)} {same_point}")
    yield Button("Standings", f"standings {match.words} {point}")
    if len(years) > 1:
        yield Button("History", f"history {match.handle}")
    if found.season.running:
        yield Button("Projection", f"project {match.words} {point}")


def _typed(context: Context, query: Query) -> Reply:
    history, record, length, notes = typed_totals(context, query)
    league = history.league
    team = Team.anybody(league, record)
    figures = unnamed(team_row(league, team))
    if query.record:
        reply = _judged(history, team, whole=record.games >= 0.9 * length)
    else:
        games, earned = wording.count(record.games, "game"), wording.article(_earned_record(team))
        reply = Reply("", f"Over {games}, that is {earned} team.", [_totals(league, record)])
        reply.table, reply.notes = _estimates(league, team, actual=False), _clamping(league, record)
        figures = unnamed(figures, "wins", "losses", "ties", "luck")
    reply.title, reply.rows = f"Your numbers · {league.name}", [figures]
    reply.notes, reply.figures = [*notes, *reply.notes], {**reply.figures, "league": league.name}
    return reply


def _judged(history: History, team: Team, *, whole: bool) -> Reply:
    league, record = history.league, team.record
    usual = linear_differential(league, record.pct, record.games)
    takes = f"{wording.count(record.won, 'win')} usually takes {wording.signed(usual, 0)}."
    reply = Reply("", _verdict(league, team), [f"{_totals(league, record)} {takes}"], _estimates(league, team))
    reply.notes, reply.rows = _clamping(league, record), team_rows(league, [team])
    reply.figures = {"league": league.name, "usual_differential": usual}
    peers = history.lucks if whole else history.lucks_after(record.games)
    if len(peers) >= FEWEST_PEERS and record.contested >= league.enough:
        among = "seasons" if whole else f"teams after {wording.count(record.games, 'game')}"
        share = _beyond(peers, team.luck / record.games)
        how = f"By {_method(record)}, {'luckier' if team.luck >= 0 else 'unluckier'} than"
        reply.notes = [f"{how} {wording.chance(share)} of {league.name} {among}.", *reply.notes]
        reply.figures = {**reply.figures, "luck_percentile": share if team.luck >= 0 else 1 - share}
    return reply


def _verdict(league: League, team: Team) -> str:
    record, earned = team.record, wording.article(_earned_record(team))
    if record.contested < league.enough:
        return f"{record} after {wording.count(record.games, 'game')}: too early to tell luck from skill."
    if abs(team.luck) <= league.tolerance:
        return f"{record}, about what they earned."
    wins = wording.count(abs(team.luck), "win", digits=int(league.tolerance < 1))
    return f"{record}, but they played like {earned} team: {wins} of {'luck' if team.luck > 0 else 'bad luck'}."


def _earned_record(team: Team) -> str:
    return wording.rounded_record(team.record.wins_at(team.earned), team.record.games, team.record.ties)


def _totals(league: League, record: Record) -> str:
    totals = f"{wording.number(record.scored)} scored, {wording.number(record.allowed)} allowed"
    gap = wording.signed(record.differential, 0)
    return f"{totals}: {gap} on the league's average." if league.fantasy else f"{totals} ({gap})."


def _method(record: Record) -> str:
    return "Pythagenpat" if record.par is None else "Points for" if record.all_play is None else "All-play"


def _estimates(league: League, team: Team, *, actual: bool = True) -> Table:
    record, scored, against = team.record, team.record.scored, team.record.against
    estimates = {"Linear": linear(league, record.differential, record.contested)}
    if scored + against and not league.fantasy:
        estimates["Pythagorean"] = pythagorean(scored, against, league.exponent)
        estimates |= {f"  with {k}": pythagorean(scored, against, k) for k in league.other_exponents}
    estimates[_method(record)] = team.earned
    rows: list[Cells] = [("Actual", wording.pct(record.pct), wording.number(record.won), "")] if actual else []
    for name, pct in estimates.items():
        wins = record.wins_at(pct)
        rows.append((name, wording.pct(pct), f"{wins:.1f}", wording.signed(record.won - wins) if actual else ""))
    return Table(("", "Win%", "Wins", "Luck" if actual else ""), rows)


def _clamping(league: League, record: Record) -> list[str]:
    raw = line(league, record.differential, record.contested)
    return [] if 0 <= raw <= 1 else [f"The line gives {raw:.3f} here, so it is clamped to {wording.pct(raw > 1)}."]


def _beyond(peers: Floats, luck: float) -> float:
    """The share of peers with less luck than this, or with more if this is bad luck."""
    return int(peers.searchsorted(luck) if luck >= 0 else len(peers) - peers.searchsorted(luck, "right")) / len(peers)
