"""Starting a server league's next season, and saying how long one is."""

import re
from dataclasses import replace

from bot.commands.league.choosing import WHICH, entries, league_night, revise, target
from bot.commands.league.doubts import resembles
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies import wording
from bot.replies.reply import Reply
from core.errors import Refusal
from core.server_league.limits import checked_length
from core.server_league.results import Results, SeasonResults

LONGEST_LABEL = 20


@command(
    "league season",
    "Start the next season",
    examples=["league season 14 games", "league season Fall 2027 10 games"],
    options=[WHICH, Option("name", "Its name: Fall 2027"), Option("games", "Games a team", template="{} games")],
    section="league",
    access="scorekeeper",
)
def season(context: Context) -> Reply:
    """Scores go to the new season from then on. Its name and its length are optional."""
    entry, rest = target(context)
    label, length = _split_length(rest)
    if like := [each.name for each in entries(context) if len(label) > 4 and resembles(label, each.name)]:
        raise Refusal(f"Is {wording.quoted(label)} meant to be {like[0]}? Spell it so: `!league season NAME`.")
    if len(label) > LONGEST_LABEL:
        raise Refusal(f"A season's name has up to {LONGEST_LABEL} characters.")

    def edit(results: Results) -> tuple[Results, str]:
        last = results.seasons[-1]
        earlier = (
            results.seasons if len(last.games) or last.standings else results.seasons[:-1]
        )  # an empty one gives way
        taken = [each.label.casefold() for each in earlier]
        name = label or (
            _next_label(taken, league_night(context).year) if len(earlier) == len(results.seasons) else last.label
        )
        if name.casefold() in taken:
            raise Refusal(f"{entry.name} already has a season called {name}.")
        begun = SeasonResults(name, length=length or last.length)
        games = f", of {wording.count(begun.length, 'game')} a team" if begun.length else ""
        return replace(results, seasons=(*earlier, begun)), f"Started season {name}{games}."

    return revise(context, entry, edit)


def _next_label(taken: list[str], year: int) -> str:
    if span := re.fullmatch(r"(\d{4})[-/]\d+", taken[-1]):
        first = max(int(span[1]) + 1, year - 1)
        return f"{first}-{(first + 1) % 100:02}"
    labels = (f"{year} ({number})" if number > 1 else str(year) for number in range(1, len(taken) + 2))
    return next(label for label in labels if label not in taken)


def _split_length(text: str) -> tuple[str, int | None]:
    text = " ".join(text.replace("`", "'").split())
    found = re.search(
        r"(?:^|,? )(\d{1,9})(?: games?| weeks?)+\b|^(\d{1,3})$|(?<=\d{4}) (\d{1,3})$", text, re.IGNORECASE
    )
    if not found:
        return text, None
    length = checked_length(int(found[found.lastindex or 0]))
    return (text[: found.start()] + text[found.end() :]).strip(), length


@command(
    "league length",
    "Say how long this season is",
    examples=["league length 14"],
    options=[WHICH, Option("games", "Games a team", template="{} games", required=True)],
    section="league",
    access="scorekeeper",
)
def length(context: Context) -> Reply:
    """`!project` and `!need` count the games left from it."""
    entry, rest = target(context)
    extra, games = _split_length(rest)
    if extra or not games:
        raise Refusal("Give the number of games that each team plays: `!league length 14`.")
    done = f"Set the season to {wording.count(games, 'game')} a team."
    return revise(
        context, entry, lambda results: (results.with_season(replace(results.seasons[-1], length=games)), done)
    )
