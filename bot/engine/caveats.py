"""What any answer or post must say of the data behind it."""

from datetime import datetime

from bot.engine.state import ServerState
from bot.replies import footnotes, link_doubts, staleness
from bot.replies.reply import Reply


def add_caveats(reply: Reply, state: ServerState, now: datetime) -> None:
    if reply.rests_on is None:  # a score rests on nothing, and must not wait for the public store to open
        return
    staleness.mark(reply, state.store.public, now)
    if reply.ok and any(season.median_games for season in reply.rests_on.seasons):
        reply.notes = [*reply.notes, footnotes.MEDIAN_COUNTS]
    if reply.rests_on.history.league.fantasy and reply.table and "Diff" in reply.table.headings:
        reply.notes = [*reply.notes, footnotes.FANTASY_DIFF]
    league = state.leagues.get(reply.rests_on.history.league.key)
    if league and league.linked:
        link_doubts.mark(reply, reply.rests_on, state.store.servers.db, league, now)
