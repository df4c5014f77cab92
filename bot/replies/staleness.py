"""Saying, ahead of an answer's own headline, that results which it rests on are missing."""

from collections.abc import Iterable
from datetime import datetime

from bot.replies import wording
from bot.replies.reply import Reply
from core.game import game_day
from core.league import League
from data.public import freshness
from data.public.freshness import Lapse
from data.public.store import PublicStore

MOST_LAPSES = 2  # lapses in a headline; `!status` has them all
SEE_STATUS = "`!status` shows how fresh the results are, and why."


def mark(reply: Reply, public: PublicStore, now: datetime) -> None:
    """A server's own league has no feed. `link_doubts` speaks for one that is linked."""
    if reply.rests_on is None or not reply.rests_on.history.league.professional:
        return
    history, seasons, present = reply.rests_on
    league = history.league
    lapses = freshness.of_answer(history, seasons, public.totals_through[league.key], game_day(now), present=present)
    if not lapses:
        return
    warnings = [describe(league, lapse) for lapse in lapses[:MOST_LAPSES]]
    if reply.ok and any(lapse.year > history.latest.year for lapse in lapses):
        are_several = len({season.year for season in seasons}) > 1
        warnings.append(f"This rests on {'seasons up to ' if are_several else ''}{history.latest.label}.")
    reply.stale = True
    reply.headline = " ".join([*warnings, reply.headline])
    reply.notes = [*reply.notes, *usual_lag(league, lapses), SEE_STATUS]


def usual_lag(league: League, lapses: Iterable[Lapse]) -> list[str]:
    if not any(lapse.kind == "lagging" for lapse in lapses):
        return []
    return [f"This league's feed can run up to {wording.count(league.calendar.results_lag, 'day')} late."]


def describe(league: League, lapse: Lapse) -> str:
    season = f"{league.label(lapse.year)} {league.name}"
    games = wording.count(lapse.games, "game")
    if lapse.kind == "absent":
        return f"Out of date: the {season} season's results are missing."
    extent = f" They go up to {wording.day(lapse.through)}." if lapse.through else ""
    if lapse.kind == "lagging":
        so_far = f"go up to {wording.day(lapse.through)}" if lapse.through else "have not begun to come in"
        return f"The {season} results {so_far}, with {games} still to be reported."
    if lapse.since:
        return f"Out of date: {season} results are overdue for {games}, from {wording.day(lapse.since)} on.{extent}"
    if lapse.kind == "holes":
        return f"Incomplete: the {season} results are missing {games}, so records may be short.{extent}"
    return f"In doubt: the {season} results have {games} too many."
