"""Entering scores."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from bot.commands.league import doubts, telling
from bot.commands.league.champion import crown, with_final_settled
from bot.commands.league.choosing import WHICH, all_leagues, is_set_apart, named_first, unnamed
from bot.commands.league.entering import check_kept_as_games, games_for, save, split_anyway
from bot.commands.league.filling import as_stored, open_fixtures
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.parsing.marks import Final, Typed
from bot.parsing.scores import read_scores
from bot.replies import wording
from bot.replies.reply import Reply
from core.errors import Refusal
from core.game import Game, Stage, game_day
from data.servers.rows import ServerLeague
from data.servers.scorebook import Scorebook

MOST_REMARKS = 3
NO_TEAM_FIRST = re.compile(r"-?[\d.,:-]+ |(?:beat|def|won|lost|tied|drew|vs?|forfeit)\w*\b", re.IGNORECASE)


@command(
    "league score",
    "Enter a score, or a whole night's",
    examples=["league score Sharks 12 Jets 7", "league score week 2: Jets 9-4 Owls; Sharks beat Cats 6-5"],
    options=[WHICH, Option("scores", "Sharks 12 Jets 7; several go between semicolons", required=True)],
    section="league",
    access="scorekeeper",
    aliases=["league scores", "league add"],
)
def score(context: Context) -> Reply:
    """One game to a line, each with a date or a week if you like. `Jets 7 at Sharks 12` names the home side. Add
    `playoff`, `the final`, `OT` or `SO` where they apply. A forfeit is `Sharks beat Jets by forfeit`. A name that looks
    mistyped, or a score entered twice, gets a question; `anyway` at the end takes it all as typed."""
    text, insists = split_anyway(context.text)
    book, text = _book_and_scores(context, text)
    league, today = book.league, game_day(context.request.now)
    check_kept_as_games(book)
    all_typed = games_for(book, text, today)
    games = [typed.game for typed in all_typed]
    if not insists:
        found = [*doubts.about_names(games, book), *doubts.about_repeats(games, book, today)]
        if found:
            raise doubts.ask_about(found, f"league score {league.key}", text)

    entered, finals = [], []
    remarks: list[str] = []
    for as_typed in all_typed:
        typed = with_final_settled(book, as_typed)
        stored = as_stored(book, typed, today)
        game = book.write(stored)
        entered.append(telling.in_full(game, typed.game.home, ground=typed.host is not None))
        if typed.marks.final is Final.YES:
            finals.append(game)
        remarks += _remarks(book, typed, game, filled=bool(stored.number))
    lines = [*telling.listed("Entered", "score", entered), *telling.newcomers(book.newcomers), *crown(book, finals)]
    return save(context, book, lines, notes=list(dict.fromkeys(remarks))[:MOST_REMARKS])


def _remarks(book: Scorebook, typed: Typed, game: Game, *, filled: bool) -> Iterator[str]:
    """Where a score may not have done what was meant."""
    if game.stage:
        yield "Playoff and consolation games stay out of the table."
    is_last_fixture = game.stage is Stage.PLAYOFF and filled and all(each.played for each in book.playoff_games())
    if typed.marks.final is Final.PERHAPS or (is_last_fixture and typed.marks.final is Final.NO):
        yield f"If that was the season's final: `!league edit {game.number} the final`."
    fixture = next((each for each in open_fixtures(book, typed) if each.stage == game.stage), None)
    if fixture and not filled:
        yield f"{wording.result(fixture)} is still to come. If this was it: `!league remove {fixture.number}`."


def _book_and_scores(context: Context, text: str) -> tuple[Scorebook, str]:
    """The league meant, and the text less its name. That name may also be the first team's, or begin it."""
    today = game_day(context.request.now)
    league, rest = named_first(context, text)
    if league and is_set_apart(league, text):
        return Scorebook(context.db, league), rest
    if league is None or not _is_whole_score(rest, today):
        several = len(all_leagues(context)) > 1
        teams = [team for each in read_scores(text, (), today) for team in each.game.teams] if several else []
        return Scorebook(context.db, unnamed(context, teams)), text
    book = Scorebook(context.db, league)
    if _starts_with_longer_team(text, league, book.teams):
        return book, text
    return book, rest


def _is_whole_score(text: str, today: date) -> bool:
    """Whether it still has its first team. A name can begin with a number, as in `49 Problems 9 Jets 7`."""
    if not NO_TEAM_FIRST.match(text):
        return True
    try:
        return any(map(str.isalpha, read_scores(text, (), today)[0].game.home))
    except Refusal:
        return False


def _starts_with_longer_team(text: str, league: ServerLeague, teams: Sequence[str]) -> bool:
    """In a league called Sunday, `Sunday Funday 3 Jets 1` starts with a team."""
    return text.casefold().startswith(tuple(team.casefold() for team in teams if len(team) > len(league.name)))
