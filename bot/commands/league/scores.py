"""Entering scores."""

import re
from collections.abc import Sequence
from datetime import date

from bot.commands.league import doubts
from bot.commands.league.changing import changing, confirmation
from bot.commands.league.choosing import WHICH, all_leagues, is_set_apart, named_first, unnamed
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.parsing.scores import read_scores
from bot.parsing.team_names import check_name_in_score
from bot.replies import wording
from bot.replies.reply import Reply
from core.errors import Refusal
from core.games import Game, game_day
from data.servers.rows import ServerLeague
from data.servers.scorebook import Scorebook

ANYWAY = re.compile(r"\sanyway\s*$", re.IGNORECASE)
NO_TEAM_FIRST = re.compile(r"-?[\d.,:-]+ |(?:beat|def|won|lost|tied|drew|vs?|forfeit)\w*\b", re.IGNORECASE)
LISTED = 12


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
    """One game to a line, each with a date or a week if you like. A forfeit is `Sharks beat Jets by forfeit`. A name
    that looks mistyped, or a score entered twice, gets a question; `anyway` at the end takes it all as typed."""
    text, insists = split_anyway(context.text)
    book, text = _book_and_scores(context, text)
    league, today = book.league, game_day(context.request.now)
    if book.has_standings:
        raise Refusal(f"{book.season.label} is kept as standings. Import them afresh, or start `!league season`.")
    games = games_for(book, text, today)
    if not insists:
        found = [*doubts.about_names(games, book), *doubts.about_repeats(games, book, today)]
        if found:
            raise doubts.ask_about(found, f"league score {league.key}", text)

    entered = [book.write(_as_stored(book, game, today)).facing(game.home) for game in games]
    return save(context, book, _summary(entered, book.newcomers))


def split_anyway(text: str) -> tuple[str, bool]:
    """The text less a closing `anyway`, and whether it had one."""
    found = ANYWAY.search(text)
    return (text[: found.start()].rstrip(), True) if found else (text, False)


def games_for(book: Scorebook, text: str, today: date) -> list[Game]:
    """The games in the text, each between two teams that are in the league or could be."""
    games = read_scores(text, book.teams, today, book.captain)
    for name in dict.fromkeys(name for game in games for name in game.teams if name not in book.teams):
        if name != book.captain:
            check_name_in_score(name)
    return games


def save(context: Context, book: Scorebook, summary: str) -> Reply:
    book.check_limits()
    with changing(context, book.league, summary) as change:
        book.save(change)
    return confirmation(context, book.league, summary)


def in_place_of(old: Game, new: Game) -> Game:
    """A typed score as the new version of a stored game, which keeps whatever was not typed."""
    if old.home in new.teams:
        new = new.facing(old.home)
    day, week = new.day or old.day, new.week or old.week
    return new._replace(number=old.number, day=day, week=week, neutral=old.neutral, stage=old.stage)


def _book_and_scores(context: Context, text: str) -> tuple[Scorebook, str]:
    """The league meant, and the text less its name. That name may also be the first team's, or begin it."""
    today = game_day(context.request.now)
    league, rest = named_first(context, text)
    if league and is_set_apart(league, text):
        return Scorebook(context.db, league), rest
    if league is None or not _is_whole_score(rest, today):
        several = len(all_leagues(context)) > 1
        teams = [team for game in read_scores(text, (), today) for team in game.teams] if several else []
        return Scorebook(context.db, unnamed(context, teams)), text
    book = Scorebook(context.db, league)
    return book, text if _starts_with_longer_team(text, league, book.teams) else rest


def _is_whole_score(text: str, today: date) -> bool:
    """Whether it still has its first team. A name can begin with a number, as in `49 Problems 9 Jets 7`."""
    if not NO_TEAM_FIRST.match(text):
        return True
    try:
        return any(map(str.isalpha, read_scores(text, (), today)[0].home))
    except Refusal:
        return False


def _starts_with_longer_team(text: str, league: ServerLeague, teams: Sequence[str]) -> bool:
    """In a league called Sunday, `Sunday Funday 3 Jets 1` starts with a team."""
    return text.casefold().startswith(tuple(team.casefold() for team in teams if len(team) > len(league.name)))


def _as_stored(book: Scorebook, game: Game, today: date) -> Game:
    """A score fills its teams' fixture: the one in its week, else the latest that is due, else one with no date."""
    day = game.day or today
    fixtures = [each for each in book.meetings(*game.teams) if not each.played]
    in_its_week = [each for each in fixtures if game.week and each.week == game.week]
    due = [each for each in fixtures if each.day and (each.day - day).days <= doubts.SAME_NIGHT]
    undated = [each for each in fixtures if not each.day and not (game.week and each.week)]
    if in_its_week:
        return in_place_of(in_its_week[0], game)
    if due:
        return in_place_of(max(reversed(due), key=lambda each: each.day or day), game)
    if undated:
        return in_place_of(min(undated, key=lambda each: each.week), game)
    return game if game.week else game._replace(day=day)


def _summary(entered: Sequence[Game], newcomers: Sequence[str]) -> str:
    results = [wording.result(game) for game in entered]
    lines = [f"Entered {results[0]}."] if len(results) == 1 else [f"Entered {len(results)} scores.", *results[:LISTED]]
    if len(results) > LISTED:
        lines.append(f"and {len(results) - LISTED} more.")
    if len(newcomers) > LISTED:
        lines.append(f"{len(newcomers)} new teams.")
    elif newcomers:
        lines.append(f"New to the league: {wording.joined(map(wording.quoted, newcomers))}.")
    return "\n".join(lines)
