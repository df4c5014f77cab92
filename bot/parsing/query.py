"""A question as read: what it says, before any of it is looked up. Nothing in it can be changed."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from bot.parsing.values import (
    EVER,
    THIS,
    Amount,
    Bound,
    Count,
    Day,
    Mention,
    Moment,
    Opponent,
    Recent,
    Result,
    Supposition,
    Tally,
    Years,
)
from core.professional import LEAGUES
from core.rules.formats import Goal
from core.split import Half, Margin, Rivals, Venue

FIRST_YEAR, LAST_YEAR = 1850, 2100

# The parts of a question, in the sets that commands take. A command names its own, and any other is named back.
TEAM_SEASON = frozenset({"years", "point", "record", "wins", "tally"})
TOTALS = frozenset({"scored", "allowed"})
SPLITS = frozenset({"venue", "opponent", "rivals", "margin", "start", "end", "month", "half", "first", "last"})
SPLITS |= {"second_opponent"}
WHO = frozenset({"team", "league", "sport", "group"})
RACE = frozenset({"race", "odds", "goal", "proof", "scenario"})  # "race" is an ending that is yet to come
ANYWHERE = WHO | {"topic", "unit", "chat", "unknown", "remark"}

SEASONS = frozenset({"years", "bare", "pair"})  # which may say when, before the numbers are placed
SCORING = frozenset({"scored", "allowed", "differential"})  # topics
EXPECTED_BARS = frozenset({"expected_from", "expected_below"})
MERIT = frozenset({"luck", "expected", "deserved"})  # the topics that ask what was earned
WEEKLY = frozenset({"median", "weekly_top"})  # the topics that set a fantasy score against the whole league's
PRONOUNS = frozenset({"me", "we", "they"})  # the topics that stand for a team


class Phrase(NamedTuple):
    """Some words of a question, and the part of it that they fill."""

    part: str
    value: Any
    text: str

    @property
    def first_word(self) -> str:
        return self.text.partition(" ")[0]


NOTHING = Phrase("chat", "", "")  # what stands before the first phrase, and after the last
Words = list[str | Phrase]  # a question of which only the names, or little more, have been read


def says(phrases: Iterable[Phrase], *texts: str) -> bool:
    return any(phrase.text in texts for phrase in phrases)


def parts_of(phrases: Iterable[Phrase]) -> set[str]:
    return {phrase.part for phrase in phrases}


def topics_of(phrases: Iterable[Phrase]) -> set[str]:
    return {phrase.value for phrase in phrases if phrase.part == "topic"}


def leagues_of_names(phrases: Iterable[Phrase]) -> list[set[str]]:
    """For each name, the leagues in which it means something."""
    return [phrase.value.meaning.leagues for phrase in phrases if isinstance(phrase.value, Mention)]


def may_be_relegated(phrases: Iterable[Phrase]) -> bool:
    return all(any(LEAGUES[key].relegates for key in leagues & LEAGUES.keys()) for leagues in leagues_of_names(phrases))


def dated_by(years: Years, league: str) -> list[Phrase]:
    """What stands in for a name that seasons go by, in words that a button can ask again."""
    if years.first == years.last:
        text = str(years.first)
    elif years.last == EVER.last:
        text = f"since {years.first}"
    else:
        text = f"{years.first} to {years.last}"
    return [Phrase("years", years, text), Phrase("sport", league, "")]


class Query(NamedTuple):
    # Who.
    league: str | None = None
    unit: str | None = None  # runs, points or goals, which hints at the league
    teams: tuple[Mention, ...] = ()  # a city and a nickname are two mentions of one team
    maybe: Mention | None = None  # a word such as "was" or "no": a team only where one is needed
    group: tuple[str, ...] = ()  # a conference, a division or both

    # When.
    years: Years | Recent | None = None
    left_out: int | None = None  # a year of those
    point: Moment | None = None  # where the count stops
    relative: str | None = None  # such as tomorrow, this_week or sunday
    opening: str | None = None  # said, if the count stops before the first game

    # Which games.
    venue: Venue | None = None
    opponent: Opponent | None = None
    second_opponent: tuple[Mention, ...] = ()
    rivals: Rivals | None = None
    margin: Margin | None = None
    start: Bound | None = None
    end: Bound | None = None
    month: Day | None = None
    half: Half | None = None
    first: Count | None = None
    last: Count | None = None
    upcoming: int | None = None  # the next so many

    # Figures.
    record: Result | None = None
    wins: float | None = None
    points: float | None = None  # in the table
    pct: float | None = None
    scored: Amount | None = None
    allowed: Amount | None = None
    number: int | None = None
    tally: Tally | None = None
    exponents: tuple[float, ...] = ()
    close_games: Literal["flipped", "even"] | None = None  # how they are supposed to have gone
    average_unit: Literal["scored", "allowed"] | None = None  # which is supposed to be the league's average
    length: int | None = None  # of the season to scale to, where 0 is the league's own

    # What about them. data/tables/phrases.csv has the topics, endings and orders.
    topics: frozenset[str] = frozenset()
    endings: frozenset[str] = frozenset()
    goal: Goal | None = None  # in the race, besides the endings
    proof: Literal["clinched", "eliminated", "alive"] | None = None
    scenario: tuple[Supposition, ...] = ()
    contrast: Literal["venue", "half", "start"] | None = None  # both sides of a split at once
    balances: tuple[str, ...] = ()  # the seasons that a list keeps to
    expected_from: int | None = None  # the fewest expected wins or points of a team on a list
    expected_below: int | None = None
    least_luck: int | None = None  # good or bad, that a team must have had to be counted
    order: str | None = None
    top: int | None = None
    nth: int | None = None  # the place on a list that is asked about
    seed: int | None = None
    finish: str | None = None  # a place in the final table that goes by no number, such as last or europe
    above: Literal["above", "below"] | None = None  # where the first team named is to finish, beside the second
    page: int | None = None

    # The words.
    phrases: tuple[Phrase, ...] = ()
    said: Mapping[str, str] = MappingProxyType({})  # the words that each part came from
    unknown: tuple[str, ...] = ()

    @property
    def team_words(self) -> str:
        return " ".join(mention.text for mention in self.teams)

    @property
    def games(self) -> int | None:
        """The number of games at which the count stops."""
        return self.point.number if isinstance(self.point, Count) and self.point.unit == "game" else None

    @property
    def has_split(self) -> bool:
        return not SPLITS.isdisjoint(self.said)

    @property
    def moments(self) -> list[Moment]:
        start = self.start.moment if self.start else None
        end = self.end.moment if self.end else None
        return list(filter(None, (self.point, self.month, start, end)))

    @property
    def dates(self) -> list[Day]:
        """Those that have a year, and so pick a season."""
        return [moment for moment in self.moments if isinstance(moment, Day) and moment.year]

    @property
    def names_a_season(self) -> bool:
        """By its years, or by a date in it."""
        return bool(self.years or self.dates)

    @property
    def about_the_present(self) -> bool:
        """Whether it names no season, or says "this season"."""
        picked_by_record = self.teams and (self.record or self.tally or self.wins is not None)
        return self.years == THIS or not (self.names_a_season or picked_by_record)

    @property
    def passed_over(self) -> list[str]:
        """The strange words and the remarks, which an answer names back."""
        texts = dict.fromkeys(phrase.text for phrase in self.phrases if phrase.part in ("unknown", "remark"))

        def is_within_another(text: str) -> bool:
            return any(text != other and f" {text} " in f" {other} " for other in texts)

        return [text for text in texts if not is_within_another(text)]

    @property
    def typed_as_winter(self) -> bool:
        """As 2015-16 is."""
        return isinstance(self.years, Years) and self.years.paired

    def says(self, *texts: str) -> bool:
        return says(self.phrases, *texts)

    def phrase(self, part: str) -> Phrase:
        """The first that fills a part which was said."""
        return next(phrase for phrase in self.phrases if phrase.part == part)

    def without(self, part: str) -> "Query":
        phrases = tuple(phrase for phrase in self.phrases if phrase.part != part)
        said = {other: text for other, text in self.said.items() if other != part}
        return self._replace(phrases=phrases, said=said, **{part: self._field_defaults[part]})

    def words(self, parts: frozenset[str] | set[str]) -> str:
        """What was typed for those parts, for a button to ask again."""
        return " ".join(dict.fromkeys(phrase.text for phrase in self.phrases if phrase.part in parts))

    @property
    def stretch_words(self) -> str:
        """What was typed to say which of a season's games count."""
        return self.words(SPLITS | {"point"})
