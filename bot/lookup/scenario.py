"""A scenario as typed, to the games that it is about. What can't happen is refused, with the reason."""

from datetime import date
from typing import NamedTuple

from bot.lookup.games_left import games_left
from bot.lookup.matches import opponent_of
from bot.lookup.suppositions import read_supposition
from bot.parsing.query import Query
from bot.parsing.values import Mention
from bot.replies import wording
from bot.replies.articles import nickname, the
from core.errors import Refusal
from core.games import Cutoff
from core.history import History
from core.playoffs.scenario import Condition, Scenario
from core.season import Season
from core.team import Club


class Supposed(NamedTuple):
    scenario: Scenario = ()
    words: str = ""  # how it was read, as in "if they beat the Bears in week 16"

    @property
    def suffix(self) -> str:
        """What ends a title."""
        return f", {self.words}" if self.words else ""

    def then(self, headline: str) -> str:
        """A headline has to be true when it is quoted alone."""
        if not self.words:
            return headline
        return f"If {self.words.removeprefix('if ')}, {headline[0].lower()}{headline[1:]}"


def suppose(
    history: History, season: Season, cutoff: Cutoff | None, query: Query, team: str | None, today: date
) -> Supposed:
    """`season` is the whole one, and `team` is the one that "they" means."""

    def club(mentions: tuple[Mention, ...], besides: str | None = None) -> Club:
        named = opponent_of(history, mentions, min(season.year, history.latest.year), besides) if mentions else None
        franchise = named.franchise if named else team
        if franchise is None:
            raise Refusal('Which team is "they"? Name it, as in `if the Packers win out`.')
        if franchise not in season.teams:
            raise Refusal(f"{the(named, opening=True) if named else franchise} have no games in {season.label}.")
        return season.teams[franchise].club

    conditions: list[Condition] = []
    clauses: list[str] = []
    for supposition in query.scenario:
        subject = club(supposition.team)
        opponent = club(supposition.opponent, besides=subject.franchise) if supposition.opponent else None
        left = games_left(season, cutoff, subject)
        named = {row for each in conditions if each.team == subject.franchise for row in each.rows}
        reading = read_supposition(left, supposition, opponent, named, today)
        if reading.unlisted and any(each.unlisted for each in conditions):  # the two teams might meet in those games
            left.check_has(left.games, to_the_end=True)
        who = "they" if subject.franchise == team else nickname(subject)
        same_subject = bool(conditions) and conditions[-1].team == subject.franchise
        clauses.append(reading.words if same_subject else f"{who} {reading.words}")
        conditions.append(
            Condition(subject.franchise, tuple(reading.rows), reading.wins, reading.unlisted, supposition.drawn)
        )
    _check_consistent(season, conditions)
    return Supposed(tuple(conditions), f"if {wording.joined(clauses)}") if conditions else Supposed()


def _check_consistent(season: Season, conditions: list[Condition]) -> None:
    """The clashes that can be named. The simulation finds any others."""
    games = season.all_games()
    conditions = [each for each in conditions if not each.drawn]
    winners: dict[int, str] = {}
    for condition in conditions:
        for row in condition.rows if condition.names_each_result else ():
            [other] = set(games[row].teams) - {condition.team}
            winner = condition.team if condition.wins else other
            if winners.setdefault(row, winner) != winner:
                home, away = (nickname(season.club(team)) for team in games[row].teams)
                raise Refusal(
                    f"Those can't all happen: {home} and {away} would both have to win their game"
                    f"{wording.when(games[row])}."
                )
    totals: dict[tuple[str, tuple[int, ...]], int] = {}
    for condition in conditions:
        team, rows, wins = condition.team, condition.rows, condition.wins
        settled = [winners[row] == team for row in rows if row in winners]
        is_possible = sum(settled) <= wins <= len(rows) - settled.count(False)
        if not is_possible or totals.setdefault((team, rows), wins) != wins:
            raise Refusal(
                f"Those can't all happen: with the rest of that, {nickname(season.club(team))} can't go "
                f"{wins}-{len(rows) - wins} in those {len(rows)} games."
            )
