"""The regular-season games that a team still had to play at some point."""

from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from bot.replies import wording
from bot.replies.articles import in_season, nickname, the
from core.errors import Refusal
from core.forecast.projection import games_ahead
from core.game import Stage
from core.games import Cutoff
from core.playoffs.slate import slate_of
from core.record import Record
from core.season import Season
from core.team import Club


class GamesLeft(NamedTuple):
    season: Season  # whole
    cutoff: Cutoff | None
    club: Club
    record: Record  # so far
    rows: list[int]  # in the season's games of every stage, in order
    unlisted: int  # further games, which the schedule lacks

    @property
    def games(self) -> int:
        return len(self.rows) + self.unlisted

    @property
    def in_words(self) -> str:
        return wording.count(self.games, "game")

    @property
    def as_listed(self) -> str:
        """What follows a statement that the missing part of the schedule may make untrue."""
        return " in the schedule that I have" if self.unlisted else ""

    def check_has(self, games: int, *, to_the_end: bool) -> None:
        """Refuse, unless they have so many left and it is known which those are."""
        if games > self.games:
            raise Refusal(f"{the(self.club, opening=True)} have only {self.in_words} left, and that takes {games}.")
        if games > len(self.rows) or (to_the_end and self.unlisted):
            theirs = in_season(self.club, self.season.label)
            raise Refusal(
                f"I can't suppose results of games that aren't scheduled, and I have no date or opponent for "
                f"{wording.count(self.unlisted, 'game')} of {theirs}."
            )

    def next_playoff_game(self) -> int | None:
        """Its row, once the whole league's regular season is over and the game is listed."""
        games = self.season.all_games()
        ahead = ~games.counted(self.season.league, self.cutoff).all(axis=1)
        is_regular = games.rows["stage"] == Stage.REGULAR
        if (ahead & is_regular & games.played[:, 0]).any():
            return None
        rows = np.flatnonzero(ahead & ~is_regular).tolist()
        return next((row for row in rows if self.club.franchise in games[row].teams), None)

    def one_game(self, row: int, verb: str) -> str:
        """Such as "beat the Bears in week 16"."""
        game = self.season.all_games()[row].facing(self.club.franchise)
        when = f" in week {game.week}" if game.week else ""
        league = self.season.league
        if game.day and not (when and (league.calendar.weekly or not league.professional)):
            when = f" on {wording.month_and_day(game.day)}"
        return f"{verb} {nickname(self.season.club(game.away))}{when}"

    def today(self, really: date) -> date:
        """Seen from a past point, "today" is the day after it."""
        games = self.season.games()
        days = games.rows["day"][games.counted(self.season.league, self.cutoff).any(axis=1)]
        if self.cutoff is None or not len(days) or np.isnat(days).any():
            return really
        last: date = self.cutoff.day or days.max().item()
        return last + timedelta(days=1)


def games_left(season: Season, cutoff: Cutoff | None, club: Club) -> GamesLeft:
    games, franchise = season.games(), club.franchise
    ahead, lengths = games_ahead(season, games, cutoff)
    theirs = games.sides_of(franchise)
    regular = np.flatnonzero(season.all_games().rows["stage"] == Stage.REGULAR)
    rows = regular[(ahead & theirs).any(axis=1)]
    record = (season.as_of(cutoff, franchise) if cutoff else season).teams[franchise].record
    unlisted = max(lengths.get(franchise, 0) - record.games - len(rows), 0)
    rows = rows[~season.all_games().against_median[rows]]  # those follow from scores, and can't be supposed
    if season.league.playoff_rules(season.year):  # a game that was added to break a tie was not yet to be foreseen
        rows = rows[np.isin(rows, slate_of(season, cutoff).rows)]
    return GamesLeft(season, cutoff, club, record, rows.tolist(), unlisted)
