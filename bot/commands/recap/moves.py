"""Who rose and who fell in a week."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, Self

from bot.commands.recap.weeks import Weeks, around
from bot.lookup.periods import Period
from bot.replies import holders, wording
from bot.replies.reply import Row
from core.games import Cutoff
from core.memo import Memo
from core.playoffs.finishes import rules_of
from core.playoffs.picture import picture
from core.season import Season
from core.standings import Standings, season_table
from core.team import Team


class Move(NamedTuple):
    team: Team  # at the end of the week
    rank: int
    was: int | None  # None if it had yet to play
    places: int  # how many it rose

    @classmethod
    def of(cls, team: Team, rank: int, was: int | None) -> Self:
        return cls(team, rank, was, places=was - rank if was else 0)

    def __str__(self) -> str:
        now = wording.ordinal(self.rank)
        return f"{wording.ordinal(self.was)} to {now}" if self.was and self.places else now

    def row(self) -> Row:
        return {"team": self.team.club.code, "rank": self.rank, "rank_before": self.was}


_moves = Memo[list[Move]]()


def moves(weeks: Weeks, period: Period, among: frozenset[str]) -> list[Move]:
    """Those teams in their order at the end of the week."""

    def work_out() -> list[Move]:
        season = replace(weeks.season, read_games=lambda: weeks.games)
        before, after = (_ranks(season, cutoff, among) for cutoff in around(period))
        was = {team.club.franchise: rank for team, rank in before}
        return [Move.of(team, rank, was.get(team.club.franchise)) for team, rank in after]

    return _moves.get(weeks.season, (period, among), work_out)


def _ranks(whole: Season, cutoff: Cutoff, among: frozenset[str]) -> list[tuple[Team, int]]:
    """As `!standings` has them: tiebreakers settle a division or a conference, and otherwise level teams share."""
    league = whole.league
    by_record = season_table(whole.as_of(cutoff)).teams
    teams = [team for team in by_record if team.record.games and team.club.franchise in among]
    table = Standings(league, teams)
    is_one_race = len({team.club.conference for team in teams}) == 1
    if is_one_race and rules_of(whole) and (settled := picture(whole, cutoff)):
        is_a_division = len({team.club.group for team in teams}) == 1 and teams[0].club.division

        def place(team: Team) -> int:
            spot = settled.spots[team.club.franchise]
            return spot.division_place if is_a_division else spot.place

        table = Standings(league, sorted(teams, key=place), place)
    return [(team, table.rank_at(at)) for at, team in enumerate(table.teams)]


def sentences(season: Season, table: Sequence[Move]) -> list[str]:
    """Those who rose, those who fell, and who is on top."""
    if len(table) < 2:
        return []

    def with_places(move: Move) -> str:
        return f"{holders.name(season, move.team.club.franchise)}, {move}"

    def with_record(move: Move) -> str:
        return f"{holders.name(season, move.team.club.franchise)}, {wording.standing(move.team.record)}"

    risers = sorted((move for move in table if move.places > 0), key=lambda move: -move.places)
    fallers = sorted((move for move in table if move.places < 0), key=lambda move: move.places)
    lines = []
    for label, movers in (("Rose", risers), ("Fell", fallers)):
        if movers:
            lines.append(f"{label}: {holders.first_few(movers, with_places)}.")
    if not lines and any(move.was for move in table):
        lines.append("Nobody rose or fell.")
    leaders = list(takewhile(lambda move: move.rank == table[0].rank, table))
    return [*lines, f"On top: {holders.first_few(leaders, with_record)}."]
