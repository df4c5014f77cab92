"""The weekly post: the recap of the games since the last one, and how the season's luck stands."""

from collections.abc import Mapping
from datetime import datetime

import numpy as np

from bot.commands.recap import view
from bot.commands.recap.weeks import Weeks
from bot.engine.caveats import add_caveats
from bot.engine.state import ServerState
from bot.lookup.periods import Days, Mask, Period
from bot.replies import footnotes, holders, wording
from bot.replies.reply import Button, Reply, RestsOn
from core.game import Stage
from core.history import History
from core.season import Season
from core.team import Team
from data.servers import digests
from data.servers.digests import Digest, Snapshot, TeamThen
from data.store import Store


def snapshot(history: History) -> Snapshot:
    season = history.latest
    teams = {team.club.franchise: TeamThen(team.record.games, team.earned) for team in season.ranked}
    return Snapshot(season.label, teams, playoff_games=int(_playoffs(Weeks(season)).sum()))


def _playoffs(weeks: Weeks) -> Mask:
    """The results after the regular season."""
    later: Mask = weeks.results & (weeks.games.rows["stage"] != Stage.REGULAR)
    return later


def compose(history: History, before: Snapshot) -> Reply | None:
    """None if no games were played since the snapshot."""
    season, weeks = history.latest, Weeks(history.latest)
    if before.season != season.label:
        before = Snapshot(season.label, playoff_games=0)
    then, playoffs = before.teams, _playoffs(weeks)
    # To a snapshot that never counted the playoffs, none of their games is news.
    posted = len(playoffs) if before.playoff_games is None else before.playoff_games
    new_playoffs = playoffs & (playoffs.cumsum() > posted)
    gained = sum(team.record.games for team in season.ranked) - sum(each.games for each in then.values())
    if gained <= 0 and not new_playoffs.any():
        return None

    luck = _luck(season, then)
    news = new_playoffs | _new_in_the_regular_season(weeks, then)
    if news.any():
        recap = view.Recap(history, weeks, _week_of(weeks, news))
        reply = view.compose(recap)
        reply.title = f"This week · {recap.heading}"
        reply.lines = [*reply.lines, *(luck if recap.table else ())]
        return reply
    return Reply(  # the league is kept as standings
        f"This week · {season.label} {history.league.name}",
        luck[0],
        luck[1:],
        notes=footnotes.about_league(history),
        buttons=[Button("Standings", f"standings {history.league.key}")],
        rests_on=RestsOn(history, [season], present=True),
    )


def _new_in_the_regular_season(weeks: Weeks, then: Mapping[str, TeamThen]) -> Mask:
    """The latest games between teams that have both played since, as many of them as those teams gained."""
    teams, games = weeks.season.teams, weeks.games
    gains = {name: team.record.games - (then[name].games if name in then else 0) for name, team in teams.items()}
    has_played = np.array([gains.get(name, 1) > 0 for name in games.teams], bool)  # a mere opponent may have
    regular = weeks.results & ~_playoffs(weeks)
    possible = regular & has_played[games.team].all(axis=1)

    # A game against the median is in a record too, so a gain is scaled to the games between teams.
    in_records = sum(team.record.games for team in teams.values())
    share = sum(max(gain, 0) for gain in gains.values()) / max(in_records, 1)
    count = np.ceil(round(share * regular.sum(), 6))
    place_from_last = possible[::-1].cumsum()[::-1]
    news: Mask = possible & (place_from_last <= count)
    return news


def _week_of(weeks: Weeks, news: Mask) -> Period:
    """The latest week with news, unless it has little beside the week before, as on a Friday."""
    period = weeks.last_of(news)
    if isinstance(period, Days):  # days that the last post covered are left out
        return period._replace(first=max(period.first, weeks.games.rows["day"][news].min().item()))
    before, _ = period.sides(weeks.games)
    earlier = news & before
    if not earlier.any():
        return period
    previous = weeks.last_of(earlier)
    latest_count, previous_count = ((news & each.holds(weeks.games)).sum() for each in (period, previous))
    return previous if 2 * latest_count < previous_count else period


def _luck(season: Season, then: Mapping[str, TeamThen]) -> list[str]:
    """The season's luckiest and unluckiest, and whose expected W% has moved most since the last post."""
    teams = sorted(season.ranked, key=lambda team: -team.luck)
    if not teams or teams[0].record.games < season.league.enough:
        return [footnotes.TOO_EARLY]

    def name(team: Team) -> str:
        return holders.name(season, team.club.franchise)

    def with_luck(team: Team) -> str:
        return f"{name(team)}, {team.record}, with {holders.luck(team)}"

    lines = [f"Luckiest so far: {with_luck(teams[0])}. Unluckiest: {with_luck(teams[-1])}."]
    if len(teams) == 1:
        lines = [f"{with_luck(teams[0])}."]
    changes = [
        (team.earned - earlier.expected_pct, team)
        for team in teams
        if (earlier := then.get(team.club.franchise)) and team.record.games > earlier.games
    ]
    if changes:
        change, mover = max(changes, key=lambda each: abs(each[0]))
        lines.append(f"Expected W% moved most: {name(mover)}, {wording.signed_pct(change)}.")
    return lines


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
        add_caveats(reply, state, now)
        reply.rests_on, reply.rows = None, ()  # they stay in the worker
    return reply


def stop(digest: Digest, store: Store) -> None:
    with store.servers.transaction() as transaction:
        digests.delete(transaction.db, digest)
