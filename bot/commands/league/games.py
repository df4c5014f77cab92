"""Listing, correcting and removing the games of a league's latest season. A game keeps its number for life."""

import re
from datetime import date

import numpy as np

from bot.commands.league import doubts, telling
from bot.commands.league.champion import crown, is_the_final, uncrown, with_final_settled
from bot.commands.league.choosing import WHICH, league_and_rest, named_first, no_such_league, unnamed
from bot.commands.league.entering import check_new_names, games_for, save, split_anyway
from bot.commands.league.filling import in_place_of
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.parsing.amendment import read_amendment
from bot.parsing.fixtures import has_fixture, read_fixtures
from bot.parsing.marks import Final, Typed
from bot.replies import pages, wording
from bot.replies.reply import Button, Reply
from core.errors import Refusal
from core.game import Game, Stage, game_day
from core.server_league import median
from data.servers.scorebook import Scorebook

NUMBER = Option("number", "The game's number in /league games", required=True)
LIST_ASKED = re.compile(r"(?P<fixtures>fixtures ?)?(?:page (?P<page>\d{1,5}))?")
ALL_FIXTURES = re.compile(r"(?:all )?(?:the )?(?:fixtures|schedule)", re.IGNORECASE)
OPENER = re.compile(r"^\s*league\s+fixtures\S*\s*", re.IGNORECASE)
NUMBER_FIRST = re.compile(r"(?:game )?#?(?P<number>\d{1,7})[:.]?(?:\s+(?P<rest>.*))?", re.DOTALL | re.IGNORECASE)


@command(
    "league games",
    "The season's games, numbered",
    examples=["league games"],
    options=[WHICH, Option("page", "Which page", template="page {}")],
    section="league",
    quick=True,
    openers=["league fixtures"],
)
def games_(context: Context) -> Reply:
    """The latest come first, then any fixtures; `fixtures` lists those alone. The numbers are for `!league edit` and
    `!league remove`, and a game keeps its number for life."""
    text, opened = OPENER.subn("", context.text)
    league, rest = named_first(context, text)
    asked = LIST_ASKED.fullmatch(rest.strip().lower())
    if not asked and has_fixture(rest):
        raise Refusal("That lists the games. To add one: `!league schedule Sharks v Jets May 8`.")
    if not asked:
        raise no_such_league(text)
    league = league or unnamed(context)
    only_fixtures = opened or asked["fixtures"]
    season = next(reversed(context.history(league.key).seasons.values()))
    games = median.left_out(season.all_games())
    title = f"{season.label} {league.name}"
    if season.ranked and not len(games):
        raise Refusal(f"{title} is kept as standings, so it has no list of games. Try `!standings`.")
    if not len(games):
        raise Refusal(f"{title} has no games listed. Enter one: `!league score Sharks 12 Jets 7`.")

    is_fixture = np.isnan(games.rows["result"])
    played, fixtures = np.flatnonzero(~is_fixture).tolist(), np.flatnonzero(is_fixture).tolist()
    page_number = int(asked["page"]) if asked["page"] else None
    rows = fixtures if only_fixtures else [*reversed(played), *fixtures]
    list_fixtures = f"league games {league.key} fixtures"
    page = pages.page(rows, page_number, list_fixtures if only_fixtures else f"league games {league.key}")
    shown = [season.named(games[row]) for row in page.items]
    lines = [f"#{game.number} {telling.in_full(game, ground=False)}" for game in shown]
    grounds = ["The home side comes first."] if shown and not any(game.neutral for game in shown) else []
    buttons = [Button("Fixtures", list_fixtures)] if played and fixtures and not only_fixtures else []
    to_come = f", and {len(fixtures):,} to come" if fixtures else ""
    headline = f"{wording.count(len(played), 'game')} played{to_come}."
    return Reply(title, headline, lines, notes=[*grounds, *page.notes], buttons=[*page.buttons, *buttons])


@command(
    "league edit",
    "Correct or move a game",
    examples=["league edit 1 Sharks 12 Jets 8"],
    aliases=["league move"],
    options=[WHICH, NUMBER, Option("score", "The game as it should be: Sharks 12 Jets 8", required=True)],
    section="league",
    access="scorekeeper",
)
def edit(context: Context) -> Reply:
    """Give its number from `!league games`, then the right score or fixture. It keeps its date, its ground and its
    stage unless you give others. Those can come alone too: `May 15`, `week 4`, `playoff`, `regular`, `at Jets`."""
    book, old, rest = _numbered_game(context)
    text, insists = split_anyway(rest)
    typed = with_final_settled(book, _correction(book, old, text, game_day(context.request.now)), besides=old.number)
    if not insists and (found := list(doubts.about_names([typed.game], book))):
        raise doubts.ask_about(found, f"league edit {book.league.key} {old.number}", text)
    was_the_final = is_the_final(book, old)
    new = book.write(in_place_of(old, typed))
    ground = typed.host is not None or typed.marks.neutral
    lines = [f"Changed {telling.in_full(old, ground=ground)} to {telling.in_full(new, ground=ground)}."]
    if new.day and new.week != old.week:
        lines.append(f"It is now in week {new.week}.")
    if was_the_final and (new.stage is not Stage.PLAYOFF or new.winner != book.champion):
        lines += uncrown(book)
    final_has_a_new_winner = was_the_final and not book.champion and new.stage is Stage.PLAYOFF
    is_final = typed.marks.final is Final.YES or final_has_a_new_winner
    lines += crown(book, [new] if is_final and new.played else [])
    return save(context, book, lines)


def _correction(book: Scorebook, old: Game, text: str, today: date) -> Typed:
    """A result is never turned back into a fixture, which would lose its score."""
    if amended := read_amendment(text, old, today):
        return amended
    try:
        games = games_for(book, text, today)
    except Refusal:
        if old.played or not has_fixture(text):
            raise
        games = read_fixtures(text, book.teams, today, book.captain)
        check_new_names(book, games[0].game.teams)
    if len(games) > 1:
        raise Refusal("Correct one game at a time: `!league edit 1 Sharks 12 Jets 8`.")
    return games[0]


@command(
    "league remove",
    "Remove a game",
    examples=["league remove 2"],
    options=[WHICH, NUMBER],
    section="league",
    access="scorekeeper",
)
def remove(context: Context) -> Reply:
    """Give its number from `!league games`. The other games keep theirs. `fixtures` removes all that are unplayed."""
    league, rest = league_and_rest(context)
    if ALL_FIXTURES.fullmatch(rest):
        return _remove_fixtures(context, Scorebook(context.db, league))
    book, game, rest = _numbered_game(context)
    if rest:
        raise Refusal("Remove one game at a time: `!league remove 2`.")
    about_the_title = uncrown(book) if is_the_final(book, game) else []
    book.remove(game)
    return save(context, book, [f"Removed {wording.result(game)}.", *about_the_title])


def _remove_fixtures(context: Context, book: Scorebook) -> Reply:
    fixtures = [game for game in book.games() if not game.played]
    if not fixtures:
        raise Refusal(f"{book.season.label} {book.league.name} has no fixtures.")
    for game in fixtures:
        book.remove(game)
    return save(context, book, [f"Removed {wording.count(len(fixtures), 'fixture')}. No result was touched."])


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
