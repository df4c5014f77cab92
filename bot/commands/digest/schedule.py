import calendar
import re
from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

from bot.commands.digest import post
from bot.commands.settings import take_channels
from bot.engine.command import LEAGUE, Option, command
from bot.engine.context import Context
from bot.replies import wording
from bot.replies.reply import Reply
from core.errors import Refusal
from data.servers import digests
from data.servers.digests import Digest

MOST_DIGESTS = 25
DAYS = [name.lower() for name in calendar.day_name]
DAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:days?)?\b", re.IGNORECASE)
HOUR = re.compile(r"(?<!\S)(?:(noon)|(midnight)|(\d\d?)(?::(\d\d))? ?([ap]m)?)(?!\S)", re.IGNORECASE)
ZONES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "uk bst",
}


@command(
    "digest",
    "A weekly post of the luckiest, the unluckiest and the movers",
    examples=["digest nfl tuesday 9am eastern", "digest preview nfl", "digest off"],
    options=[
        LEAGUE,
        Option("when", "A day, an hour and a time zone: tuesday 9am eastern. Or off, or preview"),
        Option("channel", "A #channel; leave out for this one"),
    ],
    section="server",
    access="manager",
)
def digest(context: Context) -> Reply:
    """Give a league, a day, an hour, a time zone (`eastern`, `London`, `America/Toronto`) and a #channel if not this
    one. A week without games has no post. Alone, it lists this server's digests."""
    if context.text.strip().lower() in ("", "list", "show"):
        return _listed(context, "")
    context.heavy()
    channels, text = take_channels(context, re.sub(r"(?i)([ap])\.m\.?", r"\1m", context.text))
    channel = channels[0] if channels else context.request.channels[0]
    text, key = _take_league(context, text)
    if re.fullmatch(r"off|stop|none", text, re.IGNORECASE):
        with context.change() as db:
            for each in digests.of_server(db, context.server):
                if key in (None, each.league) and (not channels or each.channel in channels):
                    digests.delete(db, each)
        return _listed(context, "Stopped. ")
    history = context.histories[key or context.default_league or "mlb"]
    if text.lower() == "preview":
        earlier = (
            each
            for each in digests.of_server(context.store.servers.db, context.server)
            if each.league == history.league.key
        )
        before = next((each.standings for each in earlier), "{}")
        if reply := post.compose(history, before) or post.compose(history, "{}"):
            return reply
        raise Refusal(f"{history.league.name} has no games yet.")
    if (
        len(channels) > 1
        or channel not in context.request.rights.channel_names
        or channel in context.request.rights.forums
    ):
        raise Refusal("Name one text channel that I can post in: `!digest nfl tuesday 9am eastern #general`.")
    wanted = Digest(context.server, channel, history.league.key, *_schedule(text))
    with context.change() as db:
        others = [each for each in digests.of_server(db, context.server) if each.key != wanted.key]
        if len(others) >= MOST_DIGESTS:
            raise Refusal(f"A server can have {MOST_DIGESTS} digests. `!digest off` stops them.")
        digests.save(db, wanted._replace(due=wanted.next_after(context.request.now), standings=post.snapshot(history)))
    return _listed(context, "Saved. ")


def _take_league(context: Context, text: str) -> tuple[str, str | None]:
    """A league's name goes first, since it may hold a day: Tuesday Softball."""
    names = {name: key for key, history in context.histories.items() for name in (history.league.name, key)}
    for name in sorted(names, key=len, reverse=True):
        rest, found = re.subn(rf"(?<!\S){re.escape(name)}(?!\S)", "", text, count=1, flags=re.IGNORECASE)
        if found:
            return rest.strip(), names[name]
    return text, None


def _schedule(text: str) -> tuple[int, int, str]:
    """Monday, 9:00 and UTC, where the text doesn't say."""
    day, hour = DAY.search(text), HOUR.search(text)
    rest = HOUR.sub("", DAY.sub("", text, 1), 1)
    place = "_".join(word for word in rest.lower().split() if word not in ("at", "on", "in", "every", "time"))
    zones = {zone.lower().rpartition("/")[2]: zone for zone in sorted(available_timezones(), reverse=True)}
    zones |= {zone.lower(): zone for zone in available_timezones()}
    zones |= {name: zone for zone, names in ZONES.items() for name in names.split()} | {"": "UTC"}
    if place not in zones or (re.search(r"\d", place) and "/" not in place):
        raise Refusal(f"I can't place {wording.quoted(rest)}. Try `!digest nfl tuesday 9am eastern`, or a big city.")
    noon, midnight, number, minutes, half = hour.groups() if hour else (None, None, "9", None, None)
    clock = 12 if noon else 0 if midnight else int(number or 0)
    if int(minutes or 0) or clock > (12 if half else 23):
        raise Refusal("Give a whole hour, such as 9am or 18:00: `!digest nfl tuesday 9am eastern`.")
    weekday = [name[:3] for name in DAYS].index(day[1].lower()) if day else 0
    return weekday, clock % 12 + 12 * (half.lower() == "pm") if half else clock, zones[place]


def _listed(context: Context, done: str) -> Reply:
    lines = []
    for each in digests.of_server(context.store.servers.db, context.server):
        due = datetime.fromtimestamp(each.due, ZoneInfo(each.zone))
        channel = context.request.rights.channel_names.get(each.channel, each.channel)
        when = f"{due:%A}s at {each.hour}:00 {each.zone}, next on {wording.day(due)}"
        lines.append(f"{context.histories[each.league].league.name} in #{channel}: {when}.")
    headline = f"{done}This server has {wording.count(len(lines), 'digest')}."
    return Reply("Weekly digest", headline, lines or ["Start one: `!digest nfl tuesday 9am eastern`"])
