"""The record book that a question asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.commands.records import entries
from bot.commands.records.entries import KINDS
from bot.lookup.leagues import within
from bot.lookup.scope import Scope
from bot.replies import holders, wording
from bot.replies.reply import Button, Menu
from core.banter.record_book import Book, Ranking, record_book
from core.memo import Memo
from core.season import Season
from core.team import Team
from data.names import handle

_books = Memo[Book]()


@dataclass
class Shelf:
    """Whose records, and over which seasons."""

    scope: Scope
    franchise: str | None

    @cached_property
    def teams(self) -> list[Team]:
        if self.franchise is None:
            return self.scope.teams
        theirs = self.scope.history.franchises[self.franchise]
        return [theirs[season.year] for season in self.scope.seasons]

    @cached_property
    def book(self) -> Book:
        history, years = self.scope.history, [season.year for season in self.scope.seasons]
        # Seasons that a team sat out stay in, since its streaks end there.
        seasons = [season for year, season in history.played.items() if years[0] <= year <= years[-1]]
        question = self.franchise, self.scope.group, *years
        return _books.get(history, question, lambda: record_book(history, seasons, self._entrants(seasons)))

    def _entrants(self, seasons: Sequence[Season]) -> list[Team]:
        """Oldest first. A season of nothing but forfeits has no score to be judged by, but its results count here."""
        unscored = [
            team
            for season in seasons
            for franchise, team in season.teams.items()
            if team.record.games and not team.record.contested
            if self.franchise in (None, franchise) and within(team.club, self.scope.group)
        ]
        return sorted([*self.teams, *unscored], key=lambda team: team.season)

    @cached_property
    def logged(self) -> list[Season]:
        return [season for season in self.scope.seasons if season.read_games]

    @property
    def words(self) -> str:
        scope = self.scope
        return f"{handle(scope.history.league.key, self.franchise)} {scope.words}" if self.franchise else scope.words

    @property
    def book_button(self) -> Button:
        return Button("Record book", f"records {self.words}")

    def title(self, seasons: Sequence[Season] = ()) -> str:
        scope = self.scope.over(seasons) if seasons else self.scope
        return f"{wording.span(scope.seasons)} {self.teams[-1].club.name}" if self.franchise else scope.title

    def held(self, name: str, ranking: Ranking) -> str:
        """A record's figure, and all who share it."""
        marks, history = ranking.best, self.scope.history
        named = [entries.holder(history, name, mark, named=not self.franchise) for mark in marks]
        figures = [entries.figure(name, mark) for mark in marks]
        if len(set(figures)) > 1:  # 14-0 and 16-0 are level
            each = [f"{figure} ({who})" for figure, who in zip(figures, named, strict=True)]
            return holders.shared(each, ranking.holders)
        figure = figures[0]
        if ranking.holders > holders.MOST_NAMED:
            return f"{figure}, {ranking.holders:,} times (first: {named[0]})"
        shared = ", shared" if len(named) > 1 else ""
        return f"{figure}{shared} ({holders.shared(named)})"

    def menu(self) -> Menu:
        choices = [
            Button(kind.label, f"records {self.words} {kind.words}")
            for name, kind in KINDS.items()
            if name in self.book
        ]
        return Menu("The top ten for a record", choices)
