"""Entering, listing and correcting a server league's games."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot import listing, wording
from bot.command import Option, command
from bot.keeping import WHICH, chosen, entries, league_night, named, revise, target
from bot.reply import Button, Question, Reply
from bot.request import Ask
from core.errors import Refusal
from core.games import Game, Games
from core.ledger import Ledger
from data.ledgers import Entry
from data.names import phrase

ANYWAY = re.compile(r"\s+anyway\s*$", re.IGNORECASE)
SAME_NIGHT = 3  # days within which the same score between the same teams looks entered twice
LISTED = 12
NUMBER = Option("number", "The game's number in /league games", required=True)


@command(
    "league score",
    "Enter a score, or a whole night's",
    examples=["league score Sharks 12 Jets 7", "league score week 2: Jets 9-4 Owls; Sharks beat Cats 6-5"],
    options=[WHICH, Option("scores", "Sharks 12 Jets 7; several go between semicolons", required=True)],
    section="league",
    access="scorekeeper",
    aliases=["league scores", "league add"],
)
def score(ask: Ask) -> Reply:
    """One game to a line, each with a date or a week if you like. A forfeit is `Sharks beat Jets by forfeit`. A name
    that looks mistyped, or a score entered twice, gets a question; `anyway` at the end takes it all as typed."""
    ask.heavy()
    text, insists = ANYWAY.subn("", ask.text)
    entry, rest = named(ask, text)
    if entry is None or not _is_score(ask, rest):  # a league may share its name with its first team
        teams = [team for game in _typed(ask, text, []) for team in game[:2]] if len(entries(ask)) > 1 else []
        entry, rest = chosen(ask, "league score", text, teams), text

    def edit(ledger: Ledger) -> tuple[Ledger, str]:
        season, known = ledger.seasons[-1], ledger.teams
        if season.standings:
            raise Refusal(f"{season.label} is kept as standings. Import them afresh, or start `!league season`.")
        typed = _typed(ask, rest, known)
        if not insists:
            _check_names(f"league score {entry.key}", rest, typed, known)
        games = season.games
        for game in typed:
            dated = game if game.day or game.week else game._replace(day=league_night(ask))
            if not insists and any(_repeats(dated, games[row]) for row in games.between(*game[:2])):
                raise Question(
                    f"{_described(game)} is already in, so nothing was entered. If it happened twice, add `anyway`.",
                    [Button("Enter it again", f"league score {entry.key} {rest} anyway")],
                )
            games = _entered(games, game, dated)
        lines = [_described(game) for game in typed]
        said = [f"Entered {lines[0]}."] if len(lines) == 1 else [f"Entered {len(lines)} scores.", *lines[:LISTED]]
        said += [f"and {len(lines) - LISTED} more."] * (len(lines) > LISTED)
        if new := [team for team in games.teams if team not in known]:
            said.append(f"New: {wording.listing(new[:LISTED])}." if len(new) <= LISTED else f"{len(new)} new teams.")
        return ledger.with_season(replace(season, games=games)), "\n".join(said)

    return revise(ask, entry, edit)


def _typed(ask: Ask, text: str, known: Sequence[str]) -> list[Game]:
    """The games in the text, with each team under the spelling that it first had."""
    from bot.reading.scores import read_scores

    spellings = {team.casefold(): team for team in known}
    games = []
    for game in read_scores(text, spellings, league_night(ask)):
        home, away = (spellings.setdefault(team.casefold(), team) for team in game[:2])
        if home == away:
            raise Refusal(f"{home} can't play itself. Write `Sharks 12 Jets 7`.")
        games.append(game._replace(home=home, away=away))
    return games


def _is_score(ask: Ask, text: str) -> bool:
    try:
        return not re.match(r"-?[\d.,]+ ", text) or all(game.home[-1:].isalpha() for game in _typed(ask, text, []))
    except Refusal:
        return False


def _check_names(command: str, text: str, games: list[Game], known: Sequence[str]) -> None:
    from rapidfuzz.distance import OSA

    def resembles(typed: str, team: str) -> bool:
        ours, theirs = phrase(typed), phrase(team)
        if re.findall(r"\d+|\b\w\b", ours) != re.findall(r"\d+|\b\w\b", theirs):
            return False  # Team 2 is not Team 3, nor Owls A Owls B
        shorter, longer = sorted((set(ours.split()), set(theirs.split())), key=len)
        return shorter <= longer or OSA.distance(ours, theirs) <= (len(theirs) > 3) + (len(theirs) > 7)

    for typed in dict.fromkeys(team for game in games for team in game[:2] if team not in known):
        rivals = {team for game in games if typed in game[:2] for team in game[:2]}
        if like := [team for team in known if team not in rivals and resembles(typed, team)][:3]:
            raise Question(
                f"Is {wording.quoted(typed)} meant to be {wording.listing(like, 'or')}? Nothing was entered. "
                "Send it again corrected, or with `anyway` at the end for a new team.",
                [
                    *(Button(team, f"{command} {text.replace(typed, team, 1)}") for team in like if typed in text),
                    Button(f"New team: {typed}", f"{command} {text} anyway"),
                ],
            )


def _facing(game: Game, home: str) -> Game:
    """The same game, told from one team's side."""
    if game.home == home:
        return game
    return Game(game.away, game.home, game.away_score, game.home_score, 1 - game.result, *game[5:])


def _repeats(game: Game, earlier: Game) -> bool:
    earlier = _facing(earlier, game.home)
    if earlier.result != game.result or not np.array_equal(game[2:4], earlier[2:4], equal_nan=True):
        return False
    if game.week and earlier.week:
        return game.week == earlier.week
    return not (game.day and earlier.day) or abs((game.day - earlier.day).days) <= SAME_NIGHT


def _entered(games: Games, game: Game, dated: Game) -> Games:
    """A score fills the two teams' nearest unplayed fixture, if they have one."""

    def distance(row: int) -> tuple[bool, int]:
        fixture = games[row]
        return fixture.week != game.week, abs((fixture.day - dated.day).days) if fixture.day and dated.day else 0

    if fixtures := [row for row in games.between(*game[:2]) if math.isnan(games[row].result)]:
        fixture = games[row := min(fixtures, key=distance)]
        return games.edited([row], [_in_place_of(fixture, _facing(game, fixture.home))])
    return games.edited(add=[dated])


def _in_place_of(old: Game, new: Game) -> Game:
    return new._replace(day=new.day or old.day, week=new.week or old.week, neutral=old.neutral)


def _described(game: Game) -> str:
    if math.isnan(game.result):
        return f"{game.home} v {game.away}{wording.when(game)}"
    if math.isnan(game.home_score):
        winner, loser = game[:2] if game.result else game[1::-1]
        return f"{winner} over {loser} by forfeit{wording.when(game)}"
    return wording.score((game.home, game.home_score), (game.away, game.away_score)) + wording.when(game)


@command(
    "league games",
    "The season's games, numbered",
    examples=["league games"],
    options=[WHICH, Option("page", "Which page", template="page {}")],
    section="league",
)
def games_(ask: Ask) -> Reply:
    """The latest come first, then any fixtures. The numbers are for `!league edit` and `!league remove`."""
    entry, rest = target(ask)
    asked = re.fullmatch(r"(?:page (\d{1,5}))?", rest.strip().lower())
    if not asked:
        raise Refusal(f"This server has no league called {wording.quoted(ask.text)}. `!league list` has its leagues.")
    season = next(reversed(ask.histories[entry.key].seasons.values()))
    games, names = season.games(), season.nicknames
    if not len(games):
        raise Refusal(f"{season.label} {entry.name} has no games listed. Enter one: `!league score Sharks 12 Jets 7`.")
    unplayed = (~games.played[:, 0]).nonzero()[0]
    order = [*games.played[:, 0].nonzero()[0][::-1].tolist(), *unplayed.tolist()]
    page = listing.page(order, int(asked[1]) if asked[1] else None, f"league games {entry.key}")
    shown = {row + 1: games[row] for row in page.items}
    lines = [f"#{n} {_described(g._replace(home=names[g.home], away=names[g.away]))}" for n, g in shown.items()]
    to_come = f", and {len(unplayed):,} to come" if len(unplayed) else ""
    headline = f"{wording.count(len(games) - len(unplayed), 'game')} played{to_come}."
    return Reply(f"{season.label} {entry.name}", headline, lines, notes=page.notes, buttons=page.buttons)


def _numbered(ask: Ask) -> tuple[Entry, int, str]:
    entry, rest = target(ask)
    found = re.fullmatch(r"(?:game )?#?(\d{1,7})[:.]?(?:\s+(.*))?", rest.strip(), re.DOTALL | re.IGNORECASE)
    if not found:
        raise Refusal(f"Give the game's number from `!league games`, as in `!{ask.request.command} 3`.")
    return entry, int(found[1]) - 1, found[2] or ""


def _game(ledger: Ledger, row: int) -> Game:
    games = ledger.seasons[-1].games
    if not 0 <= row < len(games):
        raise Refusal(f"This season has {wording.count(len(games), 'game')}. `!league games` numbers them.")
    return games[row]


@command(
    "league edit",
    "Correct a game",
    examples=["league edit 1 Sharks 12 Jets 8"],
    options=[WHICH, NUMBER, Option("score", "The game as it should be: Sharks 12 Jets 8", required=True)],
    section="league",
    access="scorekeeper",
)
def edit_(ask: Ask) -> Reply:
    """Give its number from `!league games`, then the right score. It keeps its date unless you give another."""
    entry, row, rest = _numbered(ask)
    text, insists = ANYWAY.subn("", rest)

    def edit(ledger: Ledger) -> tuple[Ledger, str]:
        old, season = _game(ledger, row), ledger.seasons[-1]
        new, *more = _typed(ask, text, ledger.teams)
        if more:
            raise Refusal("Correct one game at a time: `!league edit 1 Sharks 12 Jets 8`.")
        if not insists:
            _check_names(f"league edit {entry.key} {row + 1}", text, [new], ledger.teams)
        new = _in_place_of(old, _facing(new, old.home) if old.home in new[:2] else new)
        games = season.games.edited([row], [new])
        return ledger.with_season(replace(season, games=games)), f"Changed {_described(old)} to {_described(new)}."

    return revise(ask, entry, edit)


@command(
    "league remove",
    "Remove a game",
    examples=["league remove 2"],
    options=[WHICH, NUMBER],
    section="league",
    access="scorekeeper",
)
def remove(ask: Ask) -> Reply:
    """Give its number from `!league games`."""
    entry, row, rest = _numbered(ask)
    if rest:
        raise Refusal("Remove one game at a time: `!league remove 2`.")

    def edit(ledger: Ledger) -> tuple[Ledger, str]:
        gone, season = _game(ledger, row), ledger.seasons[-1]
        said = f"Removed {_described(gone)}." + "\nLater games are now numbered one lower." * (
            row + 1 < len(season.games)
        )
        return ledger.with_season(replace(season, games=season.games.edited([row]))), said

    return revise(ask, entry, edit)
