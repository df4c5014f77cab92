"""Numbers, dates and lists as fans write them."""

import calendar
import math
import re
from collections.abc import Iterable, Sequence
from datetime import date

from bot.replies.reply import clip
from core.game import Game
from core.games import Cutoff
from core.league import League
from core.record import Record
from core.season import Season

MONTHS = calendar.month_name[1:]
MOST_SPANS = 6


def pct(value: float) -> str:
    """.525, with halves rounded up as standings do."""
    return f"{value + 1e-9:.3f}".removeprefix("0")


def chance(value: float) -> str:
    """A model is never certain."""
    if value < 0.005:
        return "under 1%"
    return "over 99%" if value >= 0.995 else f"{value:.0%}"


def number(value: float) -> str:
    return str(int(value)) if value == int(value) else f"{value:.2f}".rstrip("0").rstrip(".")


def signed(value: float, digits: int = 1) -> str:
    return f"{value:+z.{digits}f}"


def signed_pct(change: float) -> str:
    """+.012, for a change in a winning percentage."""
    return signed(change, 3).replace("0.", ".")


def count(amount: float, noun: str, digits: int | None = None) -> str:
    """1 win, 6 wins, 0.7 wins. `noun` may be given in the plural."""
    if digits is not None:
        text = f"{amount:.{digits}f}"
    else:
        text = f"{amount:,}" if isinstance(amount, int) else number(amount)
    return f"{text} {noun.removesuffix('s')}{'' if text == '1' else 's'}"


def rounded_record(won: float, games: int, ties: int) -> str:
    """The record nearest to that many wins, with as many ties as the team really had."""
    wins = min(max(round(won - ties / 2), 0), games - ties)
    return str(Record(wins, games - ties - wins, ties, scored=0, allowed=0))


def halves(record: Record) -> str:
    return ", counting a tie as half" if record.ties and not record.scheme.by_points else ""


def standing(record: Record) -> str:
    """A record, with its points where the table goes by them: 3-0-3 (9 points)."""
    return f"{record} ({table_points(record)})" if record.scheme.by_points else str(record)


def briefly(record: Record) -> str:
    """What a team is placed by: its points, or else its record."""
    return count(record.points, "point") if record.scheme.by_points else str(record)


def table_points(record: Record) -> str:
    extra = "bonus points" if record.extra_points > 0 else "a deduction"
    before = f", or {number(record.result_points)} before {extra}" if record.extra_points else ""
    return count(record.points, "point") + before


def record_heading(records: Iterable[Record]) -> str:
    """What stands over a column of records. Ties that only some teams have, in a table by W%, go unsaid."""
    return max((record.order if record.scheme.by_points else "W-L" for record in records), key=len, default="W-L")


def article(text: str) -> str:
    """Put a or an before a record: an 85-77."""
    return f"an {text}" if text.startswith(("8", "11-", "18-")) else f"a {text}"


def ordinal(rank: int) -> str:
    if rank % 100 in (11, 12, 13):
        return f"{rank}th"
    return str(rank) + {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")


def joined(items: Iterable[str], last: str = "and") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def quoted(text: str) -> str:
    """Somebody's own words, cut to a length that leaves room for the rest of a message."""
    return '"' + clip(" ".join(text.replace("`", "'").split()), 60) + '"'


def day(when: date) -> str:
    return f"{month_and_day(when)}, {when.year}"


def month_and_day(when: date) -> str:
    return f"{MONTHS[when.month - 1]} {when.day}"


def short_month_and_day(when: date) -> str:
    return f"{when:%b} {when.day}"


def behind(games: float) -> str:
    return f"{games:g}" if games else "-"


def margin(league: League, kind: str) -> str:
    """A kind of game, by how it was decided, with what counts as one."""
    if kind in ("overtime", "regulation"):
        extra = "extra innings" if league.unit == "runs" else "overtime"
        return extra if kind == "overtime" else f"games without {extra}"
    if kind == "shootouts":
        return "shoot-outs"
    if kind == "no_blowouts":
        return f"games decided by under {league.blowout}"
    if kind == "blowouts":
        return f"blowouts ({league.blowout}+)"
    return f"close games ({count(league.close, league.unit)}{' or fewer' if league.close > 1 else ''})"


def when(game: Game) -> str:
    """What follows a game in a sentence: its day or its week, if it has one."""
    if game.day:
        return f" on {day(game.day)}"
    return f" in week {game.week}" if game.week else ""


def result(game: Game) -> str:
    """Sharks 12, Jets 7 on May 1, 2026."""
    if not game.played:
        return f"{game.home} v {game.away}{when(game)}"
    if math.isnan(game.home_score):
        winner, loser = game.teams if game.result else reversed(game.teams)
        return f"{winner} over {loser} by forfeit{when(game)}"
    return f"{game.home} {number(game.home_score)}, {game.away} {number(game.away_score)}{when(game)}"


def point(cutoff: Cutoff) -> str:
    """A point in a season, in words that the bot also reads."""
    if cutoff.day:
        return f"through {day(cutoff.day)}"
    return f"after week {cutoff.week}" if cutoff.week else f"after {count(cutoff.games or 0, 'game')}"


def progress(season: Season) -> str:
    """What follows a season's name while it is not whole."""
    if season.cutoff:
        return f", {point(season.cutoff)}"
    return ", so far" if season.running else ""


def span(seasons: Sequence[Season]) -> str:
    return from_to(seasons[0].label, seasons[-1].label)


def from_to(first: str, last: str) -> str:
    """A run of seasons, from their labels."""
    if first == last:
        return first
    return f"{first}-{last}" if first.isdigit() and last.isdigit() else f"{first} to {last}"


def spans(seasons: Iterable[Season]) -> str:
    """1960-1995 and 1999-2025."""
    runs: list[list[Season]] = []
    for season in seasons:
        if runs and runs[-1][-1].year + 1 == season.year:
            runs[-1].append(season)
        else:
            runs.append([season])
    if len(runs) > MOST_SPANS:
        return f"{sum(map(len, runs))} of the seasons from {runs[0][0].label} to {runs[-1][-1].label}"
    return joined(map(span, runs))


def file_name(title: str, extension: str) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", title.lower())) or "xwin"
    return f"{stem}.{extension}"
