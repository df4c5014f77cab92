"""One team's card: its record beside what it earned, and what a fan would say next."""

from collections.abc import Mapping

from bot.replies import phrasing, schemes, wording
from bot.replies.articles import capitalised
from bot.replies.endings import ending
from bot.replies.reply import Cells, Reply, Table
from bot.replies.rows import team_rows
from core.article import published_formulas
from core.errors import Refusal
from core.formulas import Floats, line, linear_differential, pythagorean
from core.history import History
from core.league import League
from core.record import Record
from core.season import Season
from core.standings import place, season_table
from core.team import Team

FEWEST_PEERS = 40  # for a percentile to mean something
METHODS = {
    "Pythagenpat": "Luck goes by Pythagenpat: Pythagorean, tuned to how much is scored.",
    "All-play": "Luck goes by all-play: their record had they met every team each week.",
    "Points for": "Luck goes by points for, weighed against the league's average.",
}
NO_ALL_PLAY = "All-play takes a fantasy league with every team's score for each week."


def card(league: League, team: Team, clause: str = "") -> Reply:
    """`clause` says which games these are, if they are not a season's from its start."""
    record = team.record
    pct = team.norms.pct_for(record.scheme.points, record.points_a_game) if record.scheme.by_points else record.pct
    usual = linear_differential(league, pct, record.games)
    totals = phrasing.totals(league, record)
    # The line says nothing sensible of the extremes, nor of points that were not always worth the same.
    if 0 < record.pct < 1 and record.contested >= league.enough and not record.era_points:
        taken = wording.count(record.result_points, record.scheme.noun)
        totals += f" {taken} usually takes {wording.signed(usual, 0)}."
    return Reply(
        "",
        verdict(league, team, clause),
        [totals],
        estimates(league, team),
        notes=explained(league, record),
        figures={"league": league.name, "usual_differential": usual},
        rows=team_rows(league, [team]),
    )


def is_as_earned(league: League, team: Team) -> bool:
    """Whether it has played enough to tell, and its luck is too small to speak of."""
    return team.record.contested >= league.enough and abs(team.luck_in_wins) <= league.tolerance


def verdict(league: League, team: Team, clause: str = "") -> str:
    record, standing = team.record, wording.standing(team.record)
    if record.contested < league.enough and clause:
        return f"{standing}{clause}: too few games to tell luck from skill."
    if record.contested < league.enough:
        return f"{standing} after {wording.count(record.games, 'game')}: too early to tell luck from skill."
    if is_as_earned(league, team):
        return f"{standing}{clause}, about what they earned."
    digits = 1 if league.tolerance < 1 else None  # in a short season, a part of a win tells
    luck = wording.count(round(abs(team.luck), digits), record.scheme.noun)
    kind = "luck" if team.luck > 0 else "bad luck"
    return f"{standing}{clause}, but they played like {earned_record(team)} team: {luck} of {kind}."


def scoring(league: League, record: Record, clause: str, *, by_the_game: bool = False) -> str:
    """For a question about what they scored or allowed."""
    scored, allowed = (
        f"{wording.number(total)} ({total / record.contested:.1f} a game)" for total in (record.scored, record.allowed)
    )
    gap = f"{wording.signed(record.differential, 0)} {league.unit}{phrasing.baseline(league)}"
    if by_the_game:
        gap += f", or {wording.signed(record.differential / record.contested)} a game"
    return f"They scored {scored} and allowed {allowed}{clause}: {gap}."


def by_points_against(league: League, team: Team) -> str:
    """For a fantasy team, whose luck leaves those out."""
    by_both = Team.anybody(league, team.record._replace(par=None, all_play=None), team.norms)
    return f"Beside those points against, it is {earned_record(by_both)} team."


def all_play(record: Record) -> str:
    if record.all_play is None:
        raise Refusal(NO_ALL_PLAY)
    return f"All-play: {wording.pct(record.all_play)}, had they met every team each week."


def rank_by_merit(season: Season, team: Team) -> str:
    rank = 1 + sum(each.earned > team.earned for each in season.ranked)
    return f"By expected W% they were {wording.ordinal(rank)} of {len(season.ranked)}."


def earned_record(team: Team) -> str:
    """With its article: a 79-83, or a 52-point."""
    if team.record.scheme.by_points:
        return wording.article(f"{team.expected_points:.0f}-point")
    return wording.article(wording.rounded_record(team.expected_wins, team.record.games, team.record.ties))


def _method(record: Record) -> str:
    if record.par is None:
        return "Pythagenpat"
    return "Points for" if record.all_play is None else "All-play"


def _by_other_formulas(league: League, record: Record) -> dict[str, float]:
    """The expected W% by each formula that luck doesn't go by."""
    if record.era_points:  # they would count every season's results at today's worth
        return {}
    formulas = published_formulas(league)
    if not record.scored + record.against:
        return dict.fromkeys(formulas, 0.5)
    pcts = {name: formula(record) for name, formula in formulas.items()}
    for exponent in league.other_exponents:
        pcts[f" power {exponent}"] = pythagorean(record.scored, record.against, exponent)
    return pcts


def estimates(league: League, team: Team, *, actual: bool = True) -> Table:
    record = team.record
    estimated = {name: (pct, team.points_at(pct)) for name, pct in _by_other_formulas(league, record).items()}
    estimated[_method(record)] = team.earned, team.expected_points
    by_points, taken = record.scheme.by_points, record.result_points

    def rate(pct: float, points: float) -> str:
        return f"{points / record.games:.2f}" if by_points else wording.pct(pct)

    rows: list[Cells] = [("Actual", rate(record.pct, taken), wording.number(taken), "")] if actual else []
    for name, (pct, points) in estimated.items():
        rows.append((name, rate(pct, points), f"{points:.1f}", wording.signed(taken - points) if actual else ""))
    headings = ("Pts/G", "Pts") if by_points else ("Win%", "Wins")
    return Table(("", *headings, "Luck" if actual else ""), rows)


def explained(league: League, record: Record) -> list[str]:
    notes = [f"The rows estimate {record.scheme.nouns} from scoring alone. {METHODS[_method(record)]}"]
    if record.scheme.by_points:
        extra = " A bonus or a deduction is no luck, so the rows leave it out." if record.extra_points else ""
        notes.append(f"{schemes.key(record)}{extra}")
    raw = line(league, record.differential, record.contested)
    if not 0 <= raw <= 1:
        notes.append(f"The linear formula gives {raw:.3f} here, so it is clamped to {'1.000' if raw > 1 else '.000'}.")
    return notes


def add_rarity(reply: Reply, history: History, team: Team, *, whole: bool) -> None:
    """How unusual that much luck is, in a whole season or by that point in one."""
    league, record = history.league, team.record
    peers = history.lucks if whole else history.lucks_after(record.games)
    if len(peers) < FEWEST_PEERS or record.contested < league.enough:
        return
    among = "seasons" if whole else f"teams after {wording.count(record.games, 'game')}"
    share = _beyond(peers, team.luck_a_game)
    side = "Luckier" if team.luck >= 0 else "Unluckier"
    reply.notes = [f"{side} than {wording.chance(share)} of {league.name} {among}.", *reply.notes]
    reply.figures = {**reply.figures, "luck_percentile": share if team.luck >= 0 else 1 - share}


def _beyond(peers: Floats, luck: float) -> float:
    """The share of peers with less luck than this, or with more if this is bad luck."""
    if luck >= 0:
        return int(peers.searchsorted(luck)) / len(peers)
    return 1 - int(peers.searchsorted(luck, "right")) / len(peers)


def how_it_ended(league: League, team: Team) -> list[str]:
    return [f"{capitalised(words)}." for words in (_how_it_got_in(team), ending(league, team)) if words]


def _how_it_got_in(team: Team) -> str | None:
    finish, club = team.finish, team.club
    if finish is None or not club.group_name:
        return None
    seed = f"{wording.ordinal(finish.seed)} seed" if finish.seed else None
    if finish.division_place == 1:
        return f"won the {club.group_name}, and were the {seed}" if seed else f"won the {club.group_name}"
    return f"{seed} in the {club.conference}" if seed else None


def next_season(history: History, team: Team, length: int) -> list[str]:
    """What became of teams that ended a season of `length` games with as many wins of luck."""
    league = history.league
    if abs(team.luck_in_wins) <= league.tolerance or team.record.contested < league.enough:
        return []
    after = history.next_seasons.after(team.luck_in_wins / length)
    if after is None:
        return []
    kind, share, went = ("luck", after.fell, "worse") if team.luck > 0 else ("bad luck", after.rose, "better")
    return [
        f"Of {after.teams:,} {league.name} teams that ended a season with such {kind}, {share:.0%} did {went} the next "
        f"({wording.signed(after.wins)} {league.scheme.nouns} on average)."
    ]


def margins(season: Season, team: Team) -> list[str]:
    """Where the luck came from. Where a team is judged against the league's average, margins say nothing of that."""
    found = season.margins.get(team.club.franchise) if season.read_games and team.record.par is None else None
    if found is None:
        return []
    close, blowouts = (wording.margin(season.league, kind) for kind in ("close", "blowouts"))
    lacking = season.missing and season.counted is None  # otherwise a footnote says so
    holes = f" The log lacks {season.missing:,} of the league's games." if lacking else ""
    return [f"{found.close} in {close}, {found.blowouts} in {blowouts}.{holes}"]


def form(season: Season, team: Team, placed: Mapping[str, Team] | None) -> list[str]:
    """A team's place, streak and last ten. `placed` has every team with its place, where tiebreakers are known."""
    standing = place(season.league, placed.values() if placed else season_table(season).teams, team)
    sentences = []
    if standing.of > 1:
        rank = f"Tied for {wording.ordinal(standing.rank)}" if standing.shared else wording.ordinal(standing.rank)
        among = f"in the {team.club.group_name}" if team.club.group_name else f"of {standing.of}"
        behind = f", {phrasing.gap(season.scheme, standing.behind)} behind" if standing.behind > 0 else ""
        sentences.append(f"{rank} {among}{behind}.")
    if recent := season.form.get(team.club.franchise):
        did = "Drew" if recent.outcome == "tied" and schemes.has_draws(season.scheme) else recent.outcome.title()
        run = f"{recent.streak} in a row" if recent.streak > 1 else "their last game"
        ten = f", and {recent.last_ten} in the last ten" if team.record.games > recent.last_ten.games >= 10 else ""
        sentences.append(f"{did} {run}{ten}.")
    return [" ".join(sentences)] if sentences else []
