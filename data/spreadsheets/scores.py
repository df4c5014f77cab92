"""How each game ended: its score, a forfeit, or not yet."""

import re
from math import nan
from typing import NamedTuple

import numpy as np

from core.formulas import Floats
from core.server_league.limits import MAX_SCORE
from data.spreadsheets import cells, figures, headings
from data.spreadsheets.layout import EITHER_WAY, HOME_AWAY, TEAM_OPPONENT, WINNER_LOSER, Layout
from data.spreadsheets.table import Column, Mask, Table

_HOME_SHARE = {"h": 1.0, "home": 1.0, "home win": 1.0, "a": 0.0, "away": 0.0, "away win": 0.0, "d": 0.5, "draw": 0.5}
_ANNOTATED = cells.pattern(r"([\d.,]+) ?(?:\*|\(?(?:\d?ot|so|ff?|forfeit)\)?|\(\d+\))")
NO = cells.pattern(r"|-|no?|false|0(?:\.0)?")


class Scores(NamedTuple):
    first: Floats
    second: Floats
    result: Floats  # the first side's share of the win


def read_scores(table: Table, layout: Layout, teams: list[Column]) -> Scores:
    claimed = _claimed(table, layout, teams)
    if len(layout.scores) == 2:
        first, second = _two_cells(table, layout)
    else:
        first, second = _one_cell(table, layout, claimed)
    for scores, column in zip((first, second), layout.scores * 2, strict=False):
        table.forbid(scores > MAX_SCORE, column, f"is too high. A score is {MAX_SCORE:,} at most.")
    result = (np.sign(first - second) + 1) / 2
    forfeit, forfeit_result = _forfeits(table, layout, teams)
    claimed = np.where(np.isnan(forfeit_result), claimed, forfeit_result)
    clash = ~forfeit & (result != 0.5) & (np.abs(result - claimed) > 0)
    table.forbid(clash, layout.scores[0], "doesn't agree with who is said to have won. Correct one or the other.")
    if layout.sides == WINNER_LOSER:
        # The winner's column is also where a tie or a fixture has to go.
        claimed[~forfeit & (result != 1)] = nan
    result = np.where(np.isnan(claimed), result, claimed)
    unsettled = forfeit & np.isnan(claimed) & ~(np.abs(result - 0.5) > 0)
    table.forbid(
        unsettled,
        layout.scores[0],
        "is in a forfeit with no winner. Write W and L in place of the scores, or 1-0 (forfeit).",
    )
    first[forfeit] = second[forfeit] = nan
    return Scores(first, second, result)


def _is_scoreless(text: str) -> bool:
    """No score, and no mistake either: a fixture, or a result in words."""
    if cells.UNPLAYED.fullmatch(text):
        return True
    return not re.search(r"\d", text) and bool(cells.FORFEIT.search(text) or cells.outcome(text) >= 0)


def _two_cells(table: Table, layout: Layout) -> tuple[Floats, Floats]:
    mark = figures.decimal_mark(table, layout.scores)

    def score(text: str) -> float:
        if not text[:1].isdigit() and _is_scoreless(text):
            return nan
        return cells.number(found[1] if (found := _ANNOTATED.fullmatch(text)) else text, mark)

    problem = "isn't a score. Write a number, or leave both scores blank if the game wasn't played."
    first, second = (table.parse(column, score, float, problem) for column in layout.scores)
    for missing, column in zip(
        (np.isnan(first) > np.isnan(second), np.isnan(second) > np.isnan(first)), layout.scores, strict=True
    ):
        table.forbid(
            missing & ~column.where(cells.FORFEIT.search), column, "leaves a game with one score. Give both or neither."
        )
    return first, second


def _one_cell(table: Table, layout: Layout, claimed: Floats) -> tuple[Floats, Floats]:
    written = layout.scores[0]
    unclaimed = np.isnan(claimed) & written.where(lambda text: not _is_scoreless(text))
    column = figures.undated(table, written, ordered=bool(unclaimed.any()))
    mark = figures.decimal_mark(table, [column])

    def pair(text: str) -> tuple[float, float]:
        if found := cells.SCORELINE.fullmatch(cells.FORFEIT.sub("", text).strip()):
            if not (cells.TIME.fullmatch(text) and not written.holds(lambda other: ":" in other)):
                return cells.number(found[1], mark), cells.number(found[2], mark)
        elif not (_is_scoreless(text) or cells.TIME.fullmatch(text)):
            raise ValueError(text)
        return nan, nan  # a fixture often shows its starting time

    left, right = table.parse(column, pair, float, "isn't a score. Write it like 3-1, or leave it blank.").T
    if (unclaimed & (left != right)).any() and _second_comes_first(table, layout, (left - right)[unclaimed]):
        left, right = right, left
    # "L 7-12" and "L 12-7" are the same loss.
    swap = np.sign(left - right) == -np.sign(claimed - 0.5)
    left[swap], right[swap] = right[swap], left[swap]
    return left, right


def _second_comes_first(table: Table, layout: Layout, margins: Floats) -> bool:
    first, second, (score,) = layout.first, layout.second, layout.scores
    if layout.sides == HOME_AWAY and (hinted := {"homefirst", "awayfirst"}.intersection(table.job.hints)):
        return "awayfirst" in hinted
    if layout.sides == TEAM_OPPONENT or not first:
        table.note(f"Took the first number under {score.label} for the team's own score.")
        return False
    backwards = second.place < first.place
    between = min(first.place, second.place) < score.place < max(first.place, second.place)
    winner_first = (margins > 0).sum() >= 10 and not (margins < 0).any()
    if layout.sides == HOME_AWAY and ((backwards and not between) or winner_first):
        problem = (
            "doesn't say whose score comes first. Add `homefirst` or `awayfirst` to the command, or a Winner column."
        )
        table.forbid(score.where(bool), score, problem)
    if backwards and layout.sides == EITHER_WAY:
        problem = f"doesn't say whose score comes first. Put {first.label} on the left, or give each score a column."
        table.forbid(score.where(bool), score, problem)
    if backwards:
        table.note(f"Took the first number under {score.label} for the score of {second.label}, the team on the left.")
    return backwards


def _claimed(table: Table, layout: Layout, teams: list[Column]) -> Floats:
    """The first side's share of the win where the row says it in words; NaN elsewhere."""
    claims = [np.full(len(table), 1.0 if layout.sides == WINNER_LOSER else nan)]
    results = [column for column in table.find_all(headings.RESULT) if column not in layout.scores]
    if len(layout.scores) == 2:
        claims += [layout.scores[0].map(cells.outcome, float), 1 - layout.scores[1].map(cells.outcome, float)]
    else:
        claims.append(layout.scores[0].map(cells.outcome, float))
        if layout.sides == HOME_AWAY:
            problem = "doesn't say whose win or loss it is. Write the score alone, or head the teams Team and Opponent."
            table.forbid(np.abs(claims[-1] - 0.5) > 0, layout.scores[0], problem)
    if layout.sides == HOME_AWAY:
        claims += [column.map(lambda text: _HOME_SHARE.get(text.lower(), nan), float) for column in results]
    elif layout.sides in (TEAM_OPPONENT, EITHER_WAY):
        results += [
            c for c in table.unknown(lambda text: len(text) < 5 and cells.outcome(text) >= 0) if c not in layout.teams
        ]
        claims += [
            column.map(cells.outcome, float)
            for column in results
            if not column.holds(lambda text: text in teams[1].values)
        ]
    for column in table.find_all(f"winner|winningteam|wonby|{headings.RESULT}"):
        if column not in layout.teams and not table.exported:
            winner = column.map(str.casefold)
            claims.insert(1, np.select([winner == team.map(str.casefold) for team in teams], [1.0, 0.0], nan))
    claimed = claims[0]
    for claim in claims[1:]:
        claimed = np.where(np.isnan(claimed), claim, claimed)
    return claimed


def _forfeits(table: Table, layout: Layout, teams: list[Column]) -> tuple[Mask, Floats]:
    """Which games were forfeited, and the first side's share of the win where the row says who gave up."""
    forfeit, result = np.zeros(len(table), bool), np.full(len(table), nan)
    for side, column in enumerate(layout.scores):
        marked = column.where(cells.FORFEIT.search)
        if len(layout.scores) == 2:
            gave_up = marked & ~layout.scores[1 - side].where(cells.FORFEIT.search)
            result[gave_up & column.where(cells.FORFEIT.fullmatch)] = side
        forfeit |= marked
    flags = table.find_all(headings.FORFEIT)
    for column in (*flags, *table.find_all(f"{headings.REMARK}|{headings.RESULT}|")):
        if column in layout.teams or not column.heading:
            continue
        marked = (
            ~column.where(NO.fullmatch)
            if column in flags
            else column.where(cells.pattern(r"(?<!no )\b(?:forfeit|walkover)|^ff?$|w/o$").search)
        )
        forfeit |= marked
        for row in np.flatnonzero(marked).tolist():
            remark = _words(column[row])
            named = [side for side, team in enumerate(teams) if _words(team[row]) in remark]
            if len(named) == 1:
                result[row] = 1 - named[0] if re.search(r"\b(?:wins?|won|to)\b", remark) else named[0]
    return forfeit, result


def _words(text: str) -> str:
    """Spaced so that "Team 1" isn't found in "Team 12"."""
    return " " + " ".join(re.findall(r"\w+", text.casefold())) + " "
