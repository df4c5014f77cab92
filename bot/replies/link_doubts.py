"""Saying in an answer what the last refresh of a linked league left in doubt, since nobody may have seen it."""

from datetime import UTC, date, datetime, timedelta

from sqlite_utils import Database

from bot.replies import wording
from bot.replies.reply import Reply, RestsOn
from data.servers import links
from data.servers.rows import ServerLeague

OVERDUE = timedelta(days=8)  # in a season under way, a week has surely ended in that time
NEXT_SEASON_UNDER_WAY = 9, 20  # by this month and day, the NFL has finished a week


def mark(reply: Reply, rests_on: RestsOn, db: Database, league: ServerLeague, now: datetime) -> None:
    linked = links.seasons(db, league)
    seasons = [linked[season.year] for season in rests_on.seasons if season.year in linked]
    notes = []
    if any(season.records_differing for season in seasons):
        notes.append("Some of the league's records, added up from its games, differ from Sleeper's own.")
    if kept := sum(season.games_kept for season in seasons):
        notes.append(f"This counts {wording.count(kept, 'finished game')} that Sleeper no longer has.")
    refreshed = datetime.fromtimestamp(league.refreshed_at or 0, UTC)
    if now - refreshed > OVERDUE and any(season.scored_weeks and not season.completed_at for season in seasons):
        when = wording.day(refreshed.date())
        reply.stale = True
        reply.headline = f"Out of date: {league.name} was last read from Sleeper on {when}. {reply.headline}"
    latest = max(linked, default=now.year)
    is_of_now = rests_on.present and [season.year for season in rests_on.seasons] == [latest]
    is_behind = is_of_now and now.date() >= date(latest + 1, *NEXT_SEASON_UNDER_WAY)
    if is_behind:  # the league may have ended, or have been renewed where no refresh has found it
        reply.headline = f"I have no season of {league.name} after {latest}. {reply.headline}"
    if notes or reply.stale or is_behind:
        reply.notes = [*reply.notes, " ".join([*notes, "`!league refresh` asks Sleeper again."])]
