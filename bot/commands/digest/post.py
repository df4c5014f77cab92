"""The weekly post: the luckiest, the unluckiest, and who has moved most since the last one."""

from datetime import datetime

from bot.engine.state import ServerState
from bot.replies import footnotes, staleness, wording
from bot.replies.reply import Button, Cells, Reply, RestsOn, Table
from core.history import History
from core.season import Team
from data.servers import digests
from data.servers.digests import Digest, Snapshot, TeamThen
from data.store import Store

SHOWN = 3


def snapshot(history: History) -> Snapshot:
    season = history.latest
    teams = {team.club.franchise: TeamThen(team.record.games, team.earned) for team in season.ranked}
    return Snapshot(season.label, teams)


def compose(history: History, before: Snapshot) -> Reply | None:
    """None if no games were played since the snapshot."""
    season = history.latest
    then = before.teams if before.season == season.label else {}
    teams = sorted(season.ranked, key=lambda team: -team.luck)
    if sum(team.record.games for team in teams) <= sum(each.games for each in then.values()):
        return None
    moves = {
        team: team.earned - earlier.expected_pct
        for team in teams
        if (earlier := then.get(team.club.franchise)) and team.record.games > earlier.games
    }
    movers = sorted(moves, key=lambda team: -abs(moves[team]))[:SHOWN]

    def block(heading: str, unit: str, figures: dict[Team, str]) -> list[Cells]:
        rows = [(f" {team.club.nickname}", str(team.record), figure) for team, figure in figures.items()]
        return [(heading, "", unit), *rows] if rows else []

    each_end = min(SHOWN, len(teams) // 2) or 1  # so that no team is in both lists
    luckiest = teams[:each_end]
    unluckiest = list(reversed(teams[each_end:]))[:each_end]
    cells = block("Luckiest", "Wins", {team: wording.signed(team.luck) for team in luckiest})
    cells += block("Unluckiest", "Wins", {team: wording.signed(team.luck) for team in unluckiest})
    cells += block(
        "Biggest movers", "xW%", {team: wording.signed(moves[team], 3).replace("0.", ".") for team in movers}
    )
    headline = f"Luckiest so far: {teams[0].club.name}. Unluckiest: {teams[-1].club.name}."
    if len(teams) == 1:
        headline = f"{teams[0].club.name}: {teams[0].record}, with {wording.signed(teams[0].luck)} wins of luck."
    return Reply(
        f"This week · {season.label} {history.league.name}",
        footnotes.TOO_EARLY if teams[0].record.games < history.league.enough else headline,
        table=Table((), cells),
        notes=footnotes.about_games(season, *season.teams),
        buttons=[Button("Standings", f"standings {history.league.key}")],
        rests_on=RestsOn(history, [season], present=True),
    )


def claim(digest: Digest, now: datetime, store: Store) -> Reply | None:
    """The post to send. Its week is marked done first, so a crash can lose a post but never send one twice."""
    state = ServerState(store, digest.server)
    league = state.leagues.get(digest.league)
    history = state.history(league) if league else store.public.histories()[digest.league]
    with store.servers.transaction() as transaction:
        before = digests.last_snapshot(transaction.db, digest)
        claimed = digests.claim(transaction.db, digest, now, snapshot(history))
    reply = compose(history, before) if claimed else None
    if reply:
        staleness.mark(reply, store.public, now)
        reply.rests_on = None  # it stays in the worker
    return reply


def stop(digest: Digest, store: Store) -> None:
    with store.servers.transaction() as transaction:
        digests.delete(transaction.db, digest)
