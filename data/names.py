"""Every phrase that names a team or a server's league, and the seasons in which it did."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from core.history import History
from core.professional import LEAGUES
from core.season import Club
from core.server_league.outline import Outline
from data import bundle

WORD = re.compile(
    rf"""
      \b(?:{"|".join(LEAGUES)}|l\d+):\w+ | \bl\d+\b  # a handle, or a server league's key
    | (?:(?<!\w)[-+'.])?\d+(?:[-.,/]\d+)*(?:%|(?:ers|'?s|st|nd|rd|th)\b)?  # a number, record or date
    | \b[a-e]{{1,3}}[-+](?!\S)  # a grade, which tells Coed C+ from Coed C
    | [^\W\d_]+(?:'[^\W\d_]+)*  # a word
    | [^\w\s\x00-\x7f]  # an emoji, which may be a team's whole name
    """,
    re.VERBOSE | re.IGNORECASE,
)
INITIALS = re.compile(r"\b([a-z])\.(?=[a-z]\b)", re.IGNORECASE)
PLAIN = str.maketrans("’‘`´–—−", "''''---")
CHAT = frozenset((bundle.TABLES / "chat.txt").read_text().split())  # words that say nothing of which team
FUTURE = range(1, 30)  # seasons to come, in which today's names are taken to stay


def typed_words(text: str) -> list[str]:
    """The words of a text as typed, less accents and the differences between keyboards."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text.translate(PLAIN)) if not unicodedata.combining(c))
    return WORD.findall(INITIALS.sub(r"\1", text) if "." in text else text)


def fold(word: str) -> str:
    return word[0].casefold() + word[1:].casefold().replace("'", "")  # a leading one marks a year: '13


def phrase(text: str) -> str:
    return " ".join(map(fold, typed_words(text)))


def handle(league: str, franchise: str) -> str:
    """A word that names one franchise in any season, for buttons."""
    return f"{league}:{franchise}"


class Use(NamedTuple):
    """When a franchise went by a phrase."""

    years: frozenset[int]
    today: bool


LESSER = Use(frozenset(), today=False)  # for an alias marked ~, which gives way to any other team of that name
Uses = dict[tuple[str, str], Use]  # by league and franchise


@dataclass
class Meaning:
    """All that a phrase can stand for."""

    teams: Uses = field(default_factory=dict)
    nickname: bool = False  # and not just a place or a code
    outside: str | None = None  # a league that is not covered and has such a team
    league: str | None = None
    season: tuple[str, int] | None = None  # a league and the year that has this label


class Names:
    def __init__(self) -> None:
        self.meanings: dict[str, Meaning] = {}
        self.longest: dict[str, int] = {}  # first word -> the most words in a phrase that starts with it
        self.words: dict[str, None] = {}  # in order, today's names before older ones
        self.league_words: dict[str, str] = {}  # each word of a server league's name -> its key

    @cached_property
    def by_initial(self) -> dict[str, list[str]]:
        """The words that typos are corrected to."""
        initials = defaultdict(list)
        for word in self.words:
            if len(word) > 3:
                initials[word[0]].append(word)
        return initials

    def _meaning(self, text: str) -> Meaning:
        if text not in self.meanings:
            words = text.split() or [""]
            self.longest[words[0]] = max(len(words), self.longest.get(words[0], 0))
            self.words.update(dict.fromkeys(word for word in words if ":" not in word))
            self.meanings[text] = Meaning()
        return self.meanings[text]

    def _add(self, text: str, team: tuple[str, str], use: Use, nickname: bool) -> None:
        meaning = self._meaning(text)
        known = meaning.teams.get(team)
        meaning.teams[team] = Use(use.years | known.years, use.today or known.today) if known else use
        meaning.nickname |= nickname

    def _add_clubs(self, history: History) -> Iterator[tuple[Club, tuple[str, str], Use]]:
        """Add each franchise's handle, and yield the clubs, latest first, for their names to be added."""
        latest = max(history.seasons)
        for club, years in history.clubs.items():
            team_key, today = (history.league.key, club.franchise), years[0] == latest
            use = Use(frozenset(years + [latest + ahead for ahead in FUTURE if today]), today)
            self._add(handle(*team_key).lower(), team_key, use, nickname=True)
            yield club, team_key, use

    @classmethod
    def professional(cls, histories: Iterable[History]) -> Self:
        names = cls()
        for history in histories:
            for club, team, use in names._add_clubs(history):
                for text in filter(None, (club.code, club.place, club.nickname)):
                    names._add(phrase(text), team, use, nickname=text == club.nickname)
        for alias in list(names._aliases()):
            names._add(*alias)
        for row in bundle.table("outsiders"):
            for name in row["names"].split("|"):
                names._meaning(name).outside = row["league"]
        return names

    def _aliases(self) -> Iterator[tuple[str, tuple[str, str], Use, bool]]:
        """An alias is in use when its name is, but for years in which it was really another team's: CHI in 1890."""
        for row in bundle.table("aliases"):
            meaning = self.meanings[phrase(row["name"])]
            for alias in row["aliases"].split("|"):
                real = self.meanings.get(text := phrase(alias), Meaning()).teams
                for team, use in meaning.teams.items():
                    if row["league"] in ("", team[0]):
                        years = use.years.difference(*(each.years for key, each in real.items() if key[0] == team[0]))
                        yield text, team, LESSER if alias[0] == "~" else Use(years, use.today), meaning.nickname

    @classmethod
    def of_server_league(cls, outline: Outline, professional: "Names") -> Self:
        """A server league's names. A team also goes by each word of its name that is not a common one."""
        names, key = cls(), outline.key
        for text in (key, phrase(outline.name)):
            names._meaning(text).league = key
        names.league_words = dict.fromkeys(phrase(outline.name).split(), key)
        for year, label in outline.seasons.items():  # the latest Spring is the one that "spring" alone means
            for text in {phrase(label), *phrase(label).split()} - CHAT:
                if re.search(r"[^\W\d]", text):
                    names._meaning(text).season = key, year
        always = Use(frozenset(outline.seasons), today=True)
        clubs = {club: phrase(club.name) for club in outline.clubs}
        whole_names = set(clubs.values())
        for club, name in clubs.items():
            team, words = (key, club.franchise), name.split()
            names._add(handle(*team).lower(), team, always, nickname=True)
            # Indexed in the same pieces as a professional team's, "Boston Celtics" goes on fitting both.
            for piece in professional.pieces(words) or [name]:
                names._add(piece, team, always, nickname=True)
            for word in words:
                if word.isalpha() and len(word) > 2 and word not in CHAT and word not in whole_names:
                    names._add(word, team, always, nickname=True)
        return names

    def pieces(self, words: list[str]) -> list[str]:
        """The words as a run of team phrases, or nothing if any is left over."""
        pieces: list[str] = []
        while words:
            size, meaning = lookup([self], words, 0)
            if not (meaning and meaning.teams):
                return []
            pieces.append(" ".join(words[:size]))
            words = words[size:]
        return pieces


def lookup(vocabularies: Sequence[Names], words: list[str], start: int) -> tuple[int, Meaning | None]:
    """The longest known phrase at `start`: how many words it has, and what it means in any of the vocabularies."""
    longest = max([names.longest.get(words[start], 0) for names in vocabularies])
    for size in range(min(longest, len(words) - start), 0, -1):
        text = " ".join(words[start : start + size])
        if found := [names.meanings[text] for names in vocabularies if text in names.meanings]:
            return size, found[0] if len(found) == 1 else _merged(found)
    return 1, None


def _merged(meanings: list[Meaning]) -> Meaning:
    """A server's own name is never an outsider's."""
    merged = Meaning()
    for meaning in meanings:
        merged.teams |= meaning.teams
        merged.nickname |= meaning.nickname
        merged.league = merged.league or meaning.league
        merged.season = merged.season or meaning.season
    return merged
