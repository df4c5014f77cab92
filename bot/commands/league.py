"""Starting, listing, shaping and deleting a server's own leagues."""

import re
from dataclasses import replace

from bot import wording
from bot.command import Option, command
from bot.doubts import resembles
from bot.keeping import WHICH, entries, league_night, named, new_name, only_target, revise, target
from bot.reading.totals import checked_length
from bot.reply import Button, Question, Reply
from bot.request import Ask
from core import own
from core.errors import Refusal
from core.ledger import MAX_NAME, Ledger, LedgerSeason
from data import ledgers, preferences
from data.names import phrase

KINDS = ("fantasy", "regular", "runs", "goals", "points")
LONGEST_LABEL = 20


@command(
    "league new",
    "Start a league, to enter scores by hand",
    examples=["league new Tuesday Softball"],
    options=[Option("name", "What to call it", required=True)],
    section="league",
    access="scorekeeper",
    aliases=["league create"],
)
def new(ask: Ask) -> Reply:
    """Teams join it as they first appear in a score. A league with "fantasy" in its name is taken for one."""
    with ask.change() as db:
        name = new_name(ask, ask.text)
        units = {"runs": "softball|baseball|kickball", "goals": "soccer|hockey|futsal|a.side"}
        unit = next((unit for unit, sports in units.items() if re.search(sports, name.lower())), "points")
        ledger = Ledger((LedgerSeason(str(league_night(ask).year)),), unit, fantasy="fantasy" in name.lower())
        ledgers.create(db, ask.server, name, ledger, "Started.")
    lines = ["Enter a score: `!league score Sharks 12 Jets 7`", "For projections, give its length: `!league length 14`"]
    return Reply(name, f"{name} is ready.", lines, notes=[kind_note(ledger)])


def kind_note(ledger: Ledger) -> str:
    if ledger.fantasy:
        return "Taken as a fantasy league, where points against are luck. To switch: `!league kind regular`."
    return f"Taken as a regular league, scored in {ledger.unit}. To switch: `!league kind fantasy`."


@command("league list", "This server's leagues", examples=["league list"], section="league", aliases=["leagues"])
def list_(ask: Ask) -> Reply:
    """Each with its seasons, teams and games."""
    if not entries(ask):
        return Reply("Leagues", "This server has no league yet.", ["`!league new NAME` or `!league import NAME`"])
    histories = [each.history for each in ask.place.leagues]
    lines = []
    for each in histories:
        teams, games = wording.count(len(each.franchises), "team"), each.basis.games if each.basis else 0
        seasons = wording.span(list(each.seasons.values())) + (", fantasy" if each.league.fantasy else "")
        lines.append(f"{each.league.name}: {seasons}, {teams}, {wording.count(games, 'game')}")
    buttons = [Button(each.league.name, f"standings {each.league.key}") for each in histories if each.played]
    return Reply("Leagues", f"This server has {wording.count(len(lines), 'league')}.", lines, buttons=buttons)


@command(
    "league season",
    "Start the next season",
    examples=["league season 14 games", "league season Fall 2027 10 games"],
    options=[WHICH, Option("name", "Its name: Fall 2027"), Option("games", "Games a team", template="{} games")],
    section="league",
    access="scorekeeper",
)
def season(ask: Ask) -> Reply:
    """Scores go to the new season from then on. Its name and its length are optional."""
    entry, rest = target(ask)
    label, length = _split_length(rest)
    if like := [each.name for each in entries(ask) if len(label) > 4 and resembles(label, each.name)]:
        raise Refusal(f"Is {wording.quoted(label)} meant to be {like[0]}? Spell it so: `!league season NAME`.")
    if len(label) > LONGEST_LABEL:
        raise Refusal(f"A season's name has up to {LONGEST_LABEL} characters.")

    def edit(ledger: Ledger) -> tuple[Ledger, str]:
        last = ledger.seasons[-1]
        earlier = ledger.seasons if len(last.games) or last.standings else ledger.seasons[:-1]  # an empty one gives way
        taken = [each.label.casefold() for each in earlier]
        name = label or (
            _next_label(taken, league_night(ask).year) if len(earlier) == len(ledger.seasons) else last.label
        )
        if name.casefold() in taken:
            raise Refusal(f"{entry.name} already has a season called {name}.")
        begun = LedgerSeason(name, length=length or last.length)
        games = f", of {wording.count(begun.length, 'game')} a team" if begun.length else ""
        return replace(ledger, seasons=(*earlier, begun)), f"Started season {name}{games}."

    return revise(ask, entry, edit)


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
def length(ask: Ask) -> Reply:
    """`!project` and `!need` count the games left from it."""
    entry, rest = target(ask)
    extra, games = _split_length(rest)
    if extra or not games:
        raise Refusal("Give the number of games that each team plays: `!league length 14`.")
    done = f"Set the season to {wording.count(games, 'game')} a team."
    return revise(ask, entry, lambda ledger: (ledger.with_season(replace(ledger.seasons[-1], length=games)), done))


@command(
    "league kind",
    "Make it fantasy or regular, or name what is scored",
    examples=["league kind regular", "league kind runs"],
    options=[WHICH, Option("kind", wording.joined(KINDS, "or"), required=True)],
    section="league",
    access="scorekeeper",
)
def kind(ask: Ask) -> Reply:
    """In a fantasy league, luck is wins minus all-play wins: those a team would have had meeting everyone each week."""
    alone = ask.text.strip().lower() in KINDS  # and so not the name of a league called Fantasy
    entry, rest = target(ask, "" if alone else ask.text)
    word = (ask.text if alone else rest).strip().lower()
    if word not in KINDS:
        raise Refusal(f"Say {wording.joined(KINDS, 'or')}: `!league kind fantasy`.")
    if word in KINDS[:2]:
        return revise(
            ask, entry, lambda ledger: (replace(ledger, fantasy=word == "fantasy"), f"Made it a {word} league.")
        )
    return revise(ask, entry, lambda ledger: (replace(ledger, unit=word), f"It is now scored in {word}."))


@command(
    "league rename",
    "Rename a team or a league",
    examples=["league rename Jets to Rockets"],
    options=[
        Option("old", "A team or a league", required=True),
        Option("new", "Its new name", template="to {}", required=True),
    ],
    section="league",
    access="scorekeeper",
)
def rename(ask: Ask) -> Reply:
    """Giving a team the name of another merges the two, which mends a misspelling."""
    ask.heavy()
    text = " ".join(ask.text.split())[: 4 * MAX_NAME]
    for mark in re.finditer(" (?:to|as|->|→) ", text, re.IGNORECASE):
        old, new = text[: mark.start()], text[mark.end() :].strip('"“”')
        league, team = named(ask, old)
        for entry in [league] if league and team else entries(ask):
            for name in ledgers.load(ask.store.servers.db, entry).teams:
                if team and phrase(name) == phrase(team):
                    return _rename_team(ask, entry, name, new, sure=bool(league))
        if league and not team:
            with ask.change() as db:
                ledgers.rename(db, league, new := new_name(ask, new, renaming=league))
            if ledgers.load(ask.store.servers.db, league).captain == league.name:  # a captain's log goes by its team
                _rename_team(ask, league, league.name, new, sure=True)
            return Reply(new, f"{league.name} is now {new}.")
    raise Refusal("Name one of this server's teams or leagues, then its new name: `!league rename Jets to Rockets`.")


def _rename_team(ask: Ask, entry: ledgers.Entry, old: str, new: str, *, sure: bool) -> Reply:
    having = [each for each in entries(ask) if old in ledgers.load(ask.store.servers.db, each).teams]
    if len(having) > 1 and not sure:
        buttons = (Button(each.name, f"league rename {each.key} {old} to {new}") for each in having)
        raise Question(f"More than one league has a team called {old}. Put the league's name first.", buttons)
    if not phrase(new) or len(new) > MAX_NAME:
        raise Refusal(f"A team's name has from 1 to {MAX_NAME} characters.")

    def edit(ledger: Ledger) -> tuple[Ledger, str]:
        other = next((team for team in ledger.teams if team != old and team.casefold() == new.casefold()), None)
        for each in ledger.seasons if other else ():
            if each.games.between(old, other or "") or {old, other} <= each.standings.keys():
                raise Refusal(f"{old} and {other} were rivals in {each.label}, so they can't be one team.")
        return ledger.renamed(old, other or new), f"Merged {old} into {other}." if other else f"Renamed {old} to {new}."

    reply = revise(ask, entry, edit)
    with ask.change() as db:
        preferences.move_favorites(db, entry.key, own.club(old).franchise, own.club(new).franchise)
    return reply


@command(
    "league undo",
    "Take back the last change",
    examples=["league undo"],
    options=[WHICH],
    section="league",
    access="scorekeeper",
)
def undo(ask: Ask) -> Reply:
    """With no name, it is of the league changed last. Scores, edits, imports and new seasons can all be undone, up
    to 19 in a row; fewer in a very large league."""
    with ask.change() as db:
        latest = max(entries(ask), key=lambda entry: entry.version, default=None)
        entry = latest if latest and not ask.text.strip() else only_target(ask)
        headline, *lines = ledgers.undo(db, entry).split("\n")
    return Reply(entry.name, f"Undone: {headline}", lines)


@command(
    "league delete",
    "Delete a league for good",
    examples=["league delete Tuesday Softball"],
    options=[WHICH._replace(required=True)],
    section="league",
    access="scorekeeper",
)
def delete(ask: Ask) -> Reply:
    """It asks first, and can't be undone. `!league export` keeps a copy."""
    entry, rest = target(ask)
    if rest.lower() != "confirm" or ask.text.strip().lower() == "confirm":
        only_target(ask)
        raise Question(
            f"Delete {entry.name} and all its games? That can't be undone.",
            [Button("Delete it", f"league delete {entry.key} confirm"), Button("Keep it", "league list")],
        )
    with ask.change() as db:
        ledgers.delete(db, entry)
    ask.store.servers.scrub()
    return Reply(entry.name, f"Deleted {entry.name}.")
