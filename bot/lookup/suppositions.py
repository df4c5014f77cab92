"""One clause of a scenario, as some of a team's games and how many of them it wins."""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from bot.lookup.games_left import GamesLeft
from bot.lookup.periods import period_asked
from bot.parsing.query import Query
from bot.parsing.values import Count, Result, Supposition
from bot.replies import wording
from bot.replies.articles import nickname, the
from core.errors import Refusal
from core.team import Club


class SupposedGames(NamedTuple):
    rows: list[int]
    wins: int
    words: str  # what follows the team's name
    unlisted: int = 0


def read_supposition(
    left: GamesLeft, supposition: Supposition, opponent: Club | None, named: set[int], today: date
) -> SupposedGames:
    """`named` are the team's games that the scenario has already spoken of."""
    if supposition.drawn:
        return _draw(left, supposition, opponent, today)
    if not (left.rows or left.unlisted):
        return _playoff_game(left, supposition, opponent, today)
    wins, losses = supposition.wins or 0, supposition.losses or 0
    games, record = wins + losses, left.record
    is_whole_season = games > left.games and games + record.ties == record.games + left.games
    if supposition.games == "season" or (supposition.games == "next" and wins and losses and is_whole_season):
        return _final_record(left, supposition)
    if supposition.games == "rest":
        return _rest(left, supposition, named)
    if opponent or supposition.when:
        return _picked(left, supposition, opponent, today)
    if games == 0:
        raise Refusal("A scenario takes at least one game, as in `if they go 1-0`.")
    left.check_has(games, to_the_end=supposition.games == "last")
    rows = left.rows[:games] if supposition.games == "next" else left.rows[-games:]
    if len(rows) == 1:
        return SupposedGames(rows, wins, left.one_game(rows[0], "beat" if wins else "lose to"))
    how = f"go {wins}-{losses} in" if wins and losses else _verb(wins)
    return SupposedGames(rows, wins, f"{how} their {supposition.games} {len(rows)}")


def _draw(left: GamesLeft, supposition: Supposition, opponent: Club | None, today: date) -> SupposedGames:
    league = left.season.league
    if league.always_decided or not league.ties_count or "OTL" in left.season.scheme.order:
        raise Refusal(f"I can't suppose a tie, since every game that counts in {league.name} has a winner.")
    row = _picked(left, supposition._replace(wins=1), opponent, today).rows[0]
    return SupposedGames([row], 0, left.one_game(row, "draw with" if left.season.scheme.by_points else "tie"))


def _playoff_game(left: GamesLeft, supposition: Supposition, opponent: Club | None, today: date) -> SupposedGames:
    """Whom they meet after their next one is not yet known."""
    row = left.next_playoff_game()
    if row is None:
        raise Refusal(
            f"{the(left.club, opening=True)} have no games left in {left.season.label}, so I can't suppose any."
        )
    if supposition.games != "next" or (supposition.wins, supposition.losses) not in ((1, 0), (0, 1)):
        raise Refusal("Once a team's regular season is over, I can suppose only that it wins or loses its next game.")
    return _picked(left._replace(rows=[row]), supposition, opponent, today)


def _verb(wins: int) -> str:
    return "win" if wins else "lose"


def _rest(left: GamesLeft, supposition: Supposition, named: set[int]) -> SupposedGames:
    """In "lose to the Bears and win out", the rest is what has not been spoken of."""
    wins, losses = supposition.wins, supposition.losses
    all_go_one_way = bool(left.rows) and (wins, losses) in ((None, 0), (0, None))
    left.check_has((wins or 0) + (losses or 0), to_the_end=not all_go_one_way)
    rows = [row for row in left.rows if row not in named] or left.rows
    if wins is None:
        wins = len(rows) // 2 if losses is None else len(rows) - losses
    if not 0 <= wins <= len(rows) or (losses is not None and wins + losses != len(rows)):
        raise Refusal(f"That doesn't add up: it leaves {the(left.club)} {wording.count(len(rows), 'game')}.")
    are_all = len(rows) == len(left.rows)
    if wins in (0, len(rows)):
        return SupposedGames(rows, wins, f"{_verb(wins)} {'out' if are_all else 'the rest'}", left.unlisted)
    which = "their last" if are_all else "the other"
    return SupposedGames(rows, wins, f"go {wins}-{len(rows) - wins} in {which} {len(rows)}")


def _final_record(left: GamesLeft, supposition: Supposition) -> SupposedGames:
    if left.season.median_games:
        raise Refusal("I can't suppose a final record where the median counts too. Say which games: `if they win out`.")
    record, total = left.record, supposition.wins or 0
    typed = "-".join(str(number) for number in (total, supposition.losses, supposition.ties) if number is not None)
    if supposition.losses is not None and supposition.ties is not None:
        written = Result((total, supposition.losses, supposition.ties)).under(record.scheme)
        supposition = supposition._replace(losses=written.losses, ties=written.ties)
    wins = total - record.wins
    final = record._replace(wins=total, losses=record.losses + left.games - wins)
    adds_up = supposition.losses in (None, final.losses) and supposition.ties in (None, record.ties)
    if not (0 <= wins <= left.games and adds_up):
        aim = f"with {wording.count(total, 'win')}" if supposition.losses is None else typed
        if (supposition.ties or 0) > record.ties:
            raise Refusal(f"I can't suppose a tie, and {the(left.club)} are {record}.")
        raise Refusal(
            f"{the(left.club, opening=True)} can't finish {aim}: they are {record} with {left.in_words} left."
        )
    left.check_has(left.games, to_the_end=True)
    return SupposedGames(left.rows, wins, f"finish {final}")


def _picked(left: GamesLeft, supposition: Supposition, opponent: Club | None, today: date) -> SupposedGames:
    """The games against one opponent, or on some day."""
    games, when = left.season.all_games(), supposition.when
    rows, which = left.rows, ""
    if opponent:
        rows = [row for row in rows if opponent.franchise in games[row].teams]
        which = f" against {nickname(opponent)}"
    if when:
        asked = Query(point=when) if isinstance(when, Count) else Query(relative=when)
        period = period_asked(left.season, left.season.games(), asked, left.today(today), looks_back=False)
        rows = [row for row in rows if period is None or period.holds(games)[row]]
        which += f" {period}"
    won = supposition.losses == 0
    wanted = (supposition.wins or 0) + (supposition.losses or 0)
    if len(rows) < max(wanted, 1):
        have = f"only {wording.count(len(rows), 'game')}" if rows else "no game"
        raise Refusal(f"{the(left.club, opening=True)} have {have} left{which}{left.as_listed}.")
    if supposition.games == "series":
        in_a_row = left.rows[left.rows.index(rows[0]) :]
        series = list(takewhile(lambda row: row in rows, in_a_row))
        rows = series if len(series) > 1 else rows  # where teams play no series, a sweep is of all their meetings
    elif opponent or len(rows) == 1:
        rows = rows[:wanted]
    if len(rows) == 1:
        return SupposedGames(rows, int(won), left.one_game(rows[0], "beat" if won else "lose to"))
    their = f"their next {len(rows)}" if opponent else f"their {len(rows)} games"
    wins = len(rows) if won else 0
    return SupposedGames(rows, wins, f"{_verb(wins)} {their}{which}")
