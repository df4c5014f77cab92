"""Entering, listing and correcting a server league's games."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.commands.league import doubts
from bot.commands.league.choosing import WHICH, chosen, entries, league_night, named, no_such_league, revise, target
from bot.commands.league.doubts import Doubt
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies import pages, wording
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.games import Game, Games
from core.server_league.results import Results
from data.servers.leagues import ServerLeague

ANYWAY = re.compile(r"\s+anyway(?: #(\d{1,9}))?\s*$", re.IGNORECASE)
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
def score(context: Context) -> Reply:
    """One game to a line, each with a date or a week if you like. A forfeit is `Sharks beat Jets by forfeit`. A name
    that looks mistyped, or a score entered twice, gets a question; `anyway` at the end takes it all as typed."""
    context.heavy()
    text, insists, version = _insisting(context.text)
    entry, rest = named(context, text)
    if entry is None or not _is_score(context, rest):  # a league may share its name with its first team
        teams = [team for game in _typed(context, text) for team in game.teams] if len(entries(context)) > 1 else []
        entry, rest = chosen(context, "league score", text, teams), text

    def edit(results: Results) -> tuple[Results, str]:
        season, known = results.seasons[-1], results.teams
        if season.standings:
            raise Refusal(f"{season.label} is kept as standings. Import them afresh, or start `!league season`.")
        longer = (team.casefold() for team in known if len(team) > len(entry.name))  # Sunday Funday, in league Sunday
        scores = text if text.casefold().startswith(tuple(longer)) else rest
        typed, games, lines = _typed(context, scores, known, results.captain), season.games, []
        if not insists:
            found = [
                *doubts.about_names(typed, known, results.captain),
                *doubts.about_repeats(typed, games, league_night(context)),
            ]
            _settle(found, f"league score {entry.key}", scores, entry)
        for game in typed:
            fixture, stored = _placed(games, game, league_night(context))
            games = games.edited(fixture, [stored])
            lines.append(wording.result(stored.facing(game.home)))
        said = [f"Entered {lines[0]}."] if len(lines) == 1 else [f"Entered {len(lines)} scores.", *lines[:LISTED]]
        if len(lines) > LISTED:
            said.append(f"and {len(lines) - LISTED} more.")
        if new := [team for team in games.teams if team not in known]:
            names = wording.joined(map(wording.quoted, new))
            said.append(f"New to the league: {names}." if len(new) <= LISTED else f"{len(new)} new teams.")
        return results.with_season(replace(season, games=games)), "\n".join(said)

    return revise(context, entry, edit, version)


def _insisting(text: str) -> tuple[str, bool, int]:
    """The text less a closing `anyway`, whether it had one, and the version that a button's one names."""
    found = ANYWAY.search(text)
    return (text[: found.start()], True, int(found[1] or 0)) if found else (text, False, 0)


def _typed(context: Context, text: str, known: Sequence[str] = (), captain: str | None = None) -> list[Game]:
    """The games in the text, with each team under the spelling that it first had."""
    from bot.parsing.scores import read_scores

    spellings = {team.casefold(): team for team in known}
    games = []
    for game in read_scores(text, spellings, league_night(context), captain):
        home, away = (spellings.setdefault(team.casefold(), team) for team in game.teams)
        if home == away:
            raise Refusal(f"{home} can't play itself. Write `Sharks 12 Jets 7`.")
        games.append(game._replace(home=home, away=away))
    return games


def _is_score(context: Context, text: str) -> bool:
    """Whether what follows a league's name is a score without it."""
    if not re.match(r"(?i)-?[\d.,:-]+ |(?:beat|def|won|lost|tied|drew|vs?|forfeit)\w*\b", text):
        return True
    try:
        return all(game.home[-1:].isalpha() for game in _typed(context, text))  # 49 Problems 9 Jets 7
    except Refusal:
        return False


def _settle(found: list[Doubt], command: str, text: str, entry: ServerLeague) -> None:
    """Ask of every doubt at once, since `anyway` waives them all."""
    if not found:
        return
    corrected, buttons = text, [Button("Enter it as typed", f"{command} {text} anyway #{entry.version}")]
    for typed, meant in (doubt.correction for doubt in found if doubt.correction):
        corrected = re.sub(rf"(?i)(?<!\w){re.escape(typed)}(?!\w)", meant.replace("\\", r"\\"), corrected)
    if corrected != text:
        buttons.insert(0, Button("Yes, correct it", f"{command} {corrected}"))
    questions = [doubt.question for doubt in found[:LISTED]]
    advice = "Nothing was entered. Send it again corrected, or with `anyway` at the end to enter it as typed."
    raise Question("\n".join([*questions, advice]), buttons)


def _placed(games: Games, game: Game, today: date) -> tuple[list[int], Game]:
    """The game as it is stored, and the row of the fixture that it fills: the latest that is due, if there is one."""
    day = game.day or today
    fixtures = {row: games[row] for row in games.between(*game.teams) if not games[row].played}
    due = [row for row, each in fixtures.items() if each.day and (each.day - day).days <= doubts.SAME_NIGHT]
    undated = [row for row, each in fixtures.items() if not (each.day or (game.week and each.week))]
    for row in [row for row, each in fixtures.items() if game.week and each.week == game.week] + due[::-1] + undated:
        return [row], _in_place_of(fixtures[row], game.facing(fixtures[row].home))
    return [], game if game.week else game._replace(day=day)


def _in_place_of(old: Game, new: Game) -> Game:
    return new._replace(day=new.day or old.day, week=new.week or old.week, neutral=old.neutral)


@command(
    "league games",
    "The season's games, numbered",
    examples=["league games"],
    options=[WHICH, Option("page", "Which page", template="page {}")],
    section="league",
)
def games_(context: Context) -> Reply:
    """The latest come first, then any fixtures. The numbers are for `!league edit` and `!league remove`."""
    entry, rest = target(context)
    asked = re.fullmatch(r"(?:page (\d{1,5}))?", rest.strip().lower())
    if not asked:
        raise no_such_league(context.text)
    season = next(reversed(context.histories[entry.key].seasons.values()))
    games = season.games()
    if season.ranked and not len(games):
        raise Refusal(
            f"{season.label} {entry.name} is kept as standings, so it has no list of games. Try `!standings`."
        )
    if not len(games):
        raise Refusal(f"{season.label} {entry.name} has no games listed. Enter one: `!league score Sharks 12 Jets 7`.")
    unplayed = (~games.played[:, 0]).nonzero()[0]
    order = [*games.played[:, 0].nonzero()[0][::-1].tolist(), *unplayed.tolist()]
    page = pages.page(order, int(asked[1]) if asked[1] else None, f"league games {entry.key}")
    shown = {row + 1: games[row] for row in page.items}
    lines = [f"#{n} {wording.result(season.named(g))}" for n, g in shown.items()]
    to_come = f", and {len(unplayed):,} to come" if len(unplayed) else ""
    headline = f"{wording.count(len(games) - len(unplayed), 'game')} played{to_come}."
    return Reply(f"{season.label} {entry.name}", headline, lines, notes=page.notes, buttons=page.buttons)


def _numbered(context: Context) -> tuple[ServerLeague, int, str]:
    entry, rest = target(context)
    found = re.fullmatch(r"(?:game )?#?(\d{1,7})[:.]?(?:\s+(.*))?", rest.strip(), re.DOTALL | re.IGNORECASE)
    if not found:
        raise Refusal(f"Give the game's number from `!league games`, as in `!{context.request.command} 3`.")
    return entry, int(found[1]) - 1, found[2] or ""


def _game(results: Results, row: int) -> Game:
    games = results.seasons[-1].games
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
def edit_(context: Context) -> Reply:
    """Give its number from `!league games`, then the right score. It keeps its date unless you give another."""
    entry, row, rest = _numbered(context)
    text, insists, version = _insisting(rest)

    def edit(results: Results) -> tuple[Results, str]:
        old, season = _game(results, row), results.seasons[-1]
        new, *more = _typed(context, text, results.teams, results.captain)
        if more:
            raise Refusal("Correct one game at a time: `!league edit 1 Sharks 12 Jets 8`.")
        if not insists:
            _settle(
                list(doubts.about_names([new], results.teams, results.captain)),
                f"league edit {entry.key} {row + 1}",
                text,
                entry,
            )
        new = _in_place_of(old, new.facing(old.home) if old.home in new.teams else new)
        games = season.games.edited([row], [new])
        return results.with_season(
            replace(season, games=games)
        ), f"Changed {wording.result(old)} to {wording.result(new)}."

    return revise(context, entry, edit, version)


@command(
    "league remove",
    "Remove a game",
    examples=["league remove 2"],
    options=[WHICH, NUMBER],
    section="league",
    access="scorekeeper",
)
def remove(context: Context) -> Reply:
    """Give its number from `!league games`."""
    entry, row, rest = _numbered(context)
    if rest:
        raise Refusal("Remove one game at a time: `!league remove 2`.")

    def edit(results: Results) -> tuple[Results, str]:
        gone, season = _game(results, row), results.seasons[-1]
        said = f"Removed {wording.result(gone)}."
        if row + 1 < len(season.games):
            said += "\nLater games are now numbered one lower."
        return results.with_season(replace(season, games=season.games.edited([row]))), said

    return revise(context, entry, edit)
