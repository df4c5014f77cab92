"""!digest, which starts, stops, lists and previews a server's weekly posts."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.commands.digest import post
from bot.commands.league.choosing import take_league
from bot.engine.command import CHANNEL, LEAGUE, Option, command
from bot.engine.context import Context
from bot.lookup.channels import require_membership, take_channels
from bot.parsing.times import read_weekly_time
from bot.replies import wording
from bot.replies.reply import Reply
from core.errors import Refusal
from core.history import History
from data.servers import digests
from data.servers.digests import Digest, Snapshot

MOST_DIGESTS = 25


@command(
    "digest",
    "A weekly post of the luckiest, the unluckiest and the movers",
    examples=["digest nfl tuesday 9am eastern", "digest preview nfl", "digest off"],
    options=[
        LEAGUE,
        Option("when", "A day, an hour and a time zone: tuesday 9am eastern. Or off, or preview"),
        CHANNEL._replace(description="Leave out for this one"),
    ],
    section="server",
    access="manager",
)
def digest(context: Context) -> Reply:
    """Give a league, a day, an hour, a time zone (`eastern`, `London`, `America/Toronto`) and a #channel if not this
    one. A week without games has no post. Alone, it lists this server's digests."""
    if context.text.strip().lower() in ("", "list", "show"):
        return _listed(context)
    league, text = take_league(context, context.text)  # first, since its name may hold a day: Tuesday Softball
    channels, text = take_channels(context, text)
    if text.lower() in ("off", "stop", "none"):
        return _stop(context, league, channels)
    history = context.history(league or context.default_league or next(iter(context.professional)))
    if text.lower() == "preview":
        return _preview(context, history)
    return _start(context, history, channels or [context.request.channels[0]], text)


def _start(context: Context, history: History, channels: list[int], when: str) -> Reply:
    require_membership(context, "post here")
    rights, channel = context.request.rights, channels[0]
    if len(channels) > 1 or channel not in rights.channel_names or channel in rights.forums:
        raise Refusal("Name one channel that I can post in: `!digest nfl tuesday 9am eastern #general`.")
    clubs = [team.club for team in history.latest.teams.values()]
    sports_words = {word.lower() for club in clubs for word in (club.place, club.division, f"{club.conference}ern")}
    wanted = Digest(context.server, channel, history.league.key, *read_weekly_time(when, sports_words))
    others = [each for each in digests.of_server(context.db, context.server) if each.key != wanted.key]
    if len(others) >= MOST_DIGESTS:
        raise Refusal(f"A server can have {MOST_DIGESTS} digests. `!digest off` stops them.")
    with context.change():
        digests.save(context.db, wanted._replace(due=wanted.next_after(context.request.now)), post.snapshot(history))
    return _listed(context, "Saved. ")


def _stop(context: Context, league: str | None, channels: list[int]) -> Reply:
    with context.change():
        for each in digests.of_server(context.db, context.server):
            if league in (None, each.league) and (not channels or each.channel in channels):
                digests.delete(context.db, each)
    return _listed(context, "Stopped. ")


def _preview(context: Context, history: History) -> Reply:
    """What would be posted now, or if there has been no game since the last post, how the season stands."""
    of_league = [each for each in digests.of_server(context.db, context.server) if each.league == history.league.key]
    before = digests.last_snapshot(context.db, of_league[0]) if of_league else Snapshot()
    if reply := post.compose(history, before) or post.compose(history, Snapshot()):
        return reply
    raise Refusal(f"{history.league.name} has no games yet.")


def _listed(context: Context, done: str = "") -> Reply:
    lines = []
    for each in digests.of_server(context.db, context.server):
        due = datetime.fromtimestamp(each.due, ZoneInfo(each.zone))
        channel = context.request.rights.channel_names.get(each.channel, each.channel)
        when = f"{due:%A}s at {each.hour}:00 {each.zone}, next on {wording.day(due)}"
        lines.append(f"{context.league_names[each.league]} in #{channel}: {when}.")
    headline = f"{done}This server has {wording.count(len(lines), 'digest')}."
    return Reply("Weekly digest", headline, lines or ["Start one: `!digest nfl tuesday 9am eastern`"])
