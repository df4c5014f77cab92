"""What to offer while somebody types into a slash command's field."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from bot.engine.command import Option, commands
from bot.engine.context import Context
from core.history import History
from data.names import Names, fold, phrase, typed_words

MOST = 25


class Choice(NamedTuple):
    """Both read as the same thing: Discord sends the name if its user edits the field after choosing."""

    name: str
    value: str


class Offer(NamedTuple):
    words: str  # each with a space before it
    choice: Choice
    league: str = ""  # of a team that plays today


_teams: WeakKeyDictionary[Names, list[Offer]] = WeakKeyDictionary()


def suggest(context: Context, option: Option) -> list[Choice]:
    """Choices with a word that starts with each word typed. A season typed beside a team is kept."""
    typed = typed_words(context.text[:100])
    years = [word for word in typed if option.suggests == "teams" and len(word) > 2 and word[-1].isdigit()]
    found = _entries(context, option)
    for word in typed:
        if word not in years:
            found = _having(found, f" {fold(word)}")
    return [Choice(*(" ".join([text, *years])[:100] for text in entry.choice)) for entry in islice(found, MOST)]


def _having(entries: Iterable[Offer], start: str) -> Iterator[Offer]:
    return (entry for entry in entries if start in entry.words)


def _entries(context: Context, option: Option) -> Iterable[Offer]:
    if option.suggests == "commands":
        return (Offer(f" {name}", Choice(name, name)) for name in ("article", "league", "server", *commands()))
    if option.suggests != "teams":
        leagues = (
            each.league
            for each in context.histories.values()
            if not each.league.professional or option.suggests == "leagues"
        )
        return (Offer(f" {phrase(league.name)}", Choice(league.name, league.name)) for league in leagues)
    for names in context.names:
        if names not in _teams:
            _teams[names] = _team_entries(names, context.histories.values())
    entries = chain.from_iterable(_teams[names] for names in context.names)
    return (
        sorted(entries, key=lambda entry: entry.league != context.default_league) if context.default_league else entries
    )


def _team_entries(names: Names, histories: Iterable[History]) -> list[Offer]:
    """Today's teams, by any of their names, and then the names of the past."""
    aliases: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for text, meaning in names.meanings.items():
        for team, use in meaning.teams.items():
            aliases[team] += [text] if use.today and ":" not in text else []
    entries: dict[Choice, Offer] = {}
    for history in histories:
        league = history.league
        for club, years in history.clubs.items():
            if (team := (league.key, club.franchise)) in aliases:
                choice = Choice(f"{club.name} ({league.name})", f"{club.name} {league.key}")
                current = years[0] >= history.latest.year
                words = " ".join(["", phrase(choice.name), club.code.lower(), *(aliases[team] if current else ())])
                entries.setdefault(choice, Offer(words, choice, league.key if current else ""))
    return sorted(entries.values(), key=lambda entry: (not entry.league, entry.choice))
