"""The weekly post: the luckiest, the unluckiest, and who has moved most since the last one."""

from datetime import datetime

import orjson

from bot.replies import footnotes, staleness, wording
from bot.replies.reply import Button, Cells, Reply, RestsOn, Table
from core.history import History
from core.season import Team
from data.servers import digests
from data.servers.digests import Digest
from data.store import Store

SHOWN = 3


def snapshot(history: History) -> str:
    """How things stand, to tell next week whether there were games and who moved."""
    season = history.latest
    teams = {team.club.franchise: (team.record.games, team.earned) for team in season.ranked}
    return orjson.dumps({"season": season.label, "teams": teams}).decode()


def compose(history: History, before: str) -> Reply | None:
    """None if no games were played since the snapshot."""
    season, last = history.latest, orjson.loads(before)
    was = last["teams"] if last.get("season") == season.label else {}
    teams = sorted(season.ranked, key=lambda team: -team.luck)
    if sum(team.record.games for team in teams) <= sum(games for games, _ in was.values()):
        return None
    earlier = ((team, was[team.club.franchise]) for team in teams if team.club.franchise in was)
    moves = {team: team.earned - earned for team, (games, earned) in earlier if team.record.games > games}
    movers = sorted(moves, key=lambda team: -abs(moves[team]))[:SHOWN]

    def block(heading: str, unit: str, figures: dict[Team, str]) -> list[Cells]:
        rows = [(f" {team.club.nickname}", str(team.record), figure) for team, figure in figures.items()]
        return [(heading, "", unit), *rows] if rows else []

    ends = min(SHOWN, len(teams) // 2) or 1
    cells = block("Luckiest", "Wins", {team: wording.signed(team.luck) for team in teams[:ends]})
    cells += block("Unluckiest", "Wins", {team: wording.signed(team.luck) for team in teams[ends:][::-1][:ends]})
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


def claim(store: Store, digest: Digest, now: datetime) -> Reply | None:
    """The post to send. Its week is marked done first, so a crash can lose a post but never send one twice."""
    leagues = store.loaded_leagues(store.server(digest.server)[1])
    own = {each.history.league.key: each.history for each in leagues}
    history = (store.public.histories() | own).get(digest.league)
    with store.servers.change() as db:
        claimed = digests.claim(db, digest, now, snapshot(history) if history else digest.standings)
    reply = compose(history, digest.standings) if claimed and history else None
    if reply:
        staleness.mark(reply, store.public, now)
        reply.rests_on = None  # it stays in the worker
    return reply


def stop(store: Store, digest: Digest) -> None:
    with store.servers.change() as db:
        digests.delete(db, digest)
