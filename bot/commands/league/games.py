"""Listing, correcting and removing the games of a league's latest season. A game keeps its number for life."""

import re

import numpy as np

from bot.commands.league import doubts
from bot.commands.league.choosing import WHICH, league_and_rest, no_such_league
from bot.commands.league.scores import games_for, in_place_of, save, split_anyway
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies import pages, wording
from bot.replies.reply import Reply
from core.errors import Refusal
from core.games import Game, Stage, game_day
from data.servers.scorebook import Scorebook

NUMBER = Option("number", "The game's number in /league games", required=True)
NUMBER_FIRST = re.compile(r"(?:game )?#?(?P<number>\d{1,7})[:.]?(?:\s+(?P<rest>.*))?", re.DOTALL | re.IGNORECASE)


@command(
    "league games",
    "The season's games, numbered",
    examples=["league games"],
    options=[WHICH, Option("page", "Which page", template="page {}")],
    section="league",
    quick=True,
)
def games_(context: Context) -> Reply:
    """The latest come first, then any fixtures. The numbers are for `!league edit` and `!league remove`, and a game
    keeps its number for life."""
    league, rest = league_and_rest(context)
    asked = re.fullmatch(r"(?:page (?P<page>\d{1,5}))?", rest.lower())
    if not asked:
        raise no_such_league(context.text)
    season = next(reversed(context.history(league.key).seasons.values()))
    games, title = season.all_games(), f"{season.label} {league.name}"
    if season.ranked and not len(games):
        raise Refusal(f"{title} is kept as standings, so it has no list of games. Try `!standings`.")
    if not len(games):
        raise Refusal(f"{title} has no games listed. Enter one: `!league score Sharks 12 Jets 7`.")

    is_fixture = np.isnan(games.rows["result"])
    played, fixtures = np.flatnonzero(~is_fixture).tolist(), np.flatnonzero(is_fixture).tolist()
    page_number = int(asked["page"]) if asked["page"] else None
    page = pages.page([*reversed(played), *fixtures], page_number, f"league games {league.key}")
    lines = [_line(season.named(games[row])) for row in page.items]
    to_come = f", and {len(fixtures):,} to come" if fixtures else ""
    headline = f"{wording.count(len(played), 'game')} played{to_come}."
    return Reply(title, headline, lines, notes=page.notes, buttons=page.buttons)


def _line(game: Game) -> str:
    stage = "" if game.stage is Stage.REGULAR else f" ({game.stage.name.lower()})"
    return f"#{game.number} {wording.result(game)}{stage}"


@command(
    "league edit",
    "Correct a game",
    examples=["league edit 1 Sharks 12 Jets 8"],
    options=[WHICH, NUMBER, Option("score", "The game as it should be: Sharks 12 Jets 8", required=True)],
    section="league",
    access="scorekeeper",
)
def edit(context: Context) -> Reply:
    """Give its number from `!league games`, then the right score. It keeps its date unless you give another."""
    book, old, rest = _numbered_game(context)
    text, insists = split_anyway(rest)
    typed = games_for(book, text, game_day(context.request.now))
    if len(typed) > 1:
        raise Refusal("Correct one game at a time: `!league edit 1 Sharks 12 Jets 8`.")
    if not insists and (found := list(doubts.about_names(typed, book))):
        raise doubts.ask_about(found, f"league edit {book.league.key} {old.number}", text)
    new = book.write(in_place_of(old, typed[0]))
    return save(context, book, f"Changed {wording.result(old)} to {wording.result(new)}.")


@command(
    "league remove",
    "Remove a game",
    examples=["league remove 2"],
    options=[WHICH, NUMBER],
    section="league",
    access="scorekeeper",
)
def remove(context: Context) -> Reply:
    """Give its number from `!league games`. The other games keep theirs."""
    book, game, rest = _numbered_game(context)
    if rest:
        raise Refusal("Remove one game at a time: `!league remove 2`.")
    book.remove(game)
    return save(context, book, f"Removed {wording.result(game)}.")


def _numbered_game(context: Context) -> tuple[Scorebook, Game, str]:
    """The league's scorebook, the game whose number follows its name, and the rest of the text."""
    league, rest = league_and_rest(context)
    found = NUMBER_FIRST.fullmatch(rest)
    if not found:
        raise Refusal(f"Give the game's number from `!league games`, as in `!{context.request.command} 3`.")
    book, number = Scorebook(context.db, league), int(found["number"])
    game = book.game(number)
    if game is None:
        missing = "has been removed" if 0 < number <= book.season.last_number else "does not exist"
        raise Refusal(f"Game {number} of {book.season.label} {league.name} {missing}. `!league games` has the others.")
    return book, game, found["rest"] or ""
