"""Files with a row for each team of a game: finding a row's partner, and counting the game once."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from core.games import Game
from data.spreadsheets.layout import Attempt
from data.spreadsheets.roles import TEAM_OPPONENT, Role
from data.spreadsheets.table import Column


def partners(attempt: Attempt, when: Sequence[Hashable], teams: list[Column]) -> dict[int, int]:
    """The other row of each row's game. `teams` has the opponents too, where the file names them."""
    scored, allowed = attempt.column(Role.SCORED).cells, attempt.column(Role.ALLOWED).cells
    ids = attempt.column(Role.GAME).map(lambda text: "" if text.lower() in ("nan", "null", "none", "na") else text)
    meetings = defaultdict(list)
    for row, team in enumerate(teams[0].cells):
        if len(teams) == 2:
            shared = tuple(sorted((team, teams[1].cells[row])))
        elif attempt.layout.get(Role.GAME):
            shared = (ids[row] or f"a bye on row {row}",)
        else:
            shared = tuple(sorted((scored[row], allowed[row]))) if attempt.layout.get(Role.ALLOWED) else ()
        meetings[when[row], shared].append(row)

    found: dict[int, int] = {}
    for rows in meetings.values():
        ours = [row for row in rows if teams[0].cells[row] == teams[0].cells[rows[0]]]
        theirs = [row for row in rows if teams[0].cells[row] != teams[0].cells[rows[0]]]
        if len(ours) == len(theirs) and len({teams[0].cells[row] for row in theirs}) == 1:
            found.update(zip(ours + theirs, theirs + ours, strict=True))
    return found


def counted_once(attempt: Attempt, games: dict[int, Game], seasons: Sequence[str]) -> dict[int, Game]:
    """Without the rows that tell a game again. Each game is by its row, and has that row's first team as `home`."""
    meetings = defaultdict(list)
    for row, game in games.items():
        meetings[seasons[row], game.day, game.week, min(game.teams), max(game.teams)].append(row)
    repeated = [rows for rows in meetings.values() if len(rows) > 1]
    if attempt.layout.sides == TEAM_OPPONENT:
        again = _mirrored(attempt, games, repeated)
    else:
        again = _copied(attempt, games, repeated)
    return {row: game for row, game in games.items() if row not in again}


def _ending(game: Game) -> str:
    """The same from either side. It is text, since one NaN is not equal to another."""
    game = game.facing(min(game.teams))
    return f"{game.home_score} {game.away_score} {game.result}"


def _mirrored(attempt: Attempt, games: dict[int, Game], meetings: list[list[int]]) -> set[int]:
    """The second tellings of games. Two tellings that disagree are both odd."""
    again, disputed = set(), []
    for rows in meetings:
        waiting: dict[tuple[str, str], list[int]] = defaultdict(list)  # not yet mirrored, by team and ending
        for row in rows:
            game, ending = games[row], _ending(games[row])
            if waiting[game.away, ending]:
                waiting[game.away, ending].pop()
                again.add(row)
            else:
                waiting[game.home, ending].append(row)
        unmatched = sorted(row for rows in waiting.values() for row in rows)
        if len({games[row].home for row in unmatched}) == 2:
            disputed.append(unmatched)

    all_dated = all(game.day or game.week for game in games.values())
    told_twice = 2 * len(again) + (sum(map(len, disputed)) if all_dated else 0)
    if told_twice < len(games) / 2 and not (all_dated and not disputed):
        if again:
            attempt.note("Took each row for a game of its own, since few of them mirror another.")
        return set()
    for rows in disputed:
        attempt.odd[rows[0]] = f"this game has another score on line {attempt.table.lines[rows[-1]]}"
        again.update(rows)
    if again:
        attempt.note("Each game has a row for both of its teams, and counts once.")
    return again


def _copied(attempt: Attempt, games: dict[int, Game], meetings: list[list[int]]) -> set[int]:
    """Rows with the date, teams and score of another. A few may be doubleheaders; most of a file can't be."""
    copies = set()
    for rows in meetings:
        seen: Counter[str] = Counter()
        for row in rows:
            if (games[row].day or games[row].week) and games[row].played:
                seen[_ending(games[row])] += 1
                if seen[_ending(games[row])] > 1:
                    copies.add(row)
    if len(copies) > 2 and len(copies) >= 0.45 * sum(game.played for game in games.values()):
        attempt.note("Each game is on more than one row, and counts once.")
        return copies
    if copies:
        attempt.note(
            f"{attempt.table.place(min(copies))} has the date, teams and score of an earlier game. Both count."
        )
    return set()
