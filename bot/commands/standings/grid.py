"""A table's columns: as many as fit a phone without cutting a name short."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.commands.standings.marks import Marks
from bot.lookup.places import Places
from bot.replies import wording
from bot.replies.orders import ALL_PLAY, Order
from bot.replies.reply import WIDTH, Cells, Table
from core.team import Team

SEED = "Sd"
LONGEST_RULE = 6  # in one column. A long name is cut short, and so would its rule be.


class Line(NamedTuple):
    rank: int
    team: Team
    behind: str
    label: str = ""  # in place of its rank


def grid(lines: Sequence[Line], marks: Marks, order: Order, *, ranks_are_seeds: bool = False) -> Table:
    teams = [line.team for line in lines]
    seeds = [team.finish.seed if team.finish and marks.letters else None for team in teams]
    if ranks_are_seeds and all(seed in (None, line.rank) for seed, line in zip(seeds, lines, strict=True)):
        seeds = [None] * len(lines)
    beside = [f"{seed or ''}{marks.of(team)}" for seed, team in zip(seeds, teams, strict=True)]

    left = [("#", [line.label or str(line.rank) for line in lines]), ("", [team.club.code for team in teams])]
    if any(beside):
        left.append((SEED if any(seeds) else "", beside))
    figures, spare = _figures(lines)
    if order.name in ("scored", "allowed") or order is ALL_PLAY:
        figures[order.column] = [order.figure(team) for team in teams]
    if order.name == "expected" and "PF" in figures and "GB" in figures:  # so as to keep the figure that it goes by
        del figures["GB"]
        spare["xW"] = WIDTH if order is ALL_PLAY else 0
    if order.column in spare and "Pts" in figures:  # the points then stand for the record
        del spare["GP"]
        spare[wording.record_heading(team.record for team in teams)] = 8
    spare.pop(order.column, None)
    while True:
        header, columns = zip(*left, *figures.items(), strict=True)
        table = Table(header, list(zip(*columns, strict=True)), left=len(left))
        next_to_go = next(iter(spare), None)
        if next_to_go is None or table.fits(names=spare.pop(next_to_go)):
            return table
        del figures[next_to_go]


def _figures(lines: Sequence[Line]) -> tuple[dict[str, list[str]], dict[str, int]]:
    """The columns; and those that may go, first to last, each with how short the names may be cut to keep it."""
    teams = [line.team for line in lines]
    records = [team.record for team in teams]
    written = {wording.record_heading(records): [str(record) for record in records]}
    differential = {"Diff": [wording.signed(record.differential, 0) for record in records]}
    expected = [f"{team.expected_points:.1f}" for team in teams]
    luck = {"Luck": [wording.signed(team.luck) for team in teams]}
    is_fantasy = any(record.par is not None for record in records)
    points_for = {"PF": [f"{record.scored:.0f}" for record in records]} if is_fantasy else {}
    if any(record.scheme.by_points for record in records):
        played = {"GP": [str(record.games) for record in records]}
        points = {"Pts": [wording.number(record.points) for record in records]}
        columns = played | written | points | points_for | differential | {"xPts": expected} | luck
        return columns, {"xPts": WIDTH, "Diff": WIDTH if is_fantasy else 6, "GP": 4} | dict.fromkeys(written, 3)
    columns = written | {"GB": [line.behind for line in lines]} | points_for | differential | {"xW": expected} | luck
    return columns, {"Diff": WIDTH, "xW": 8 if is_fantasy else 5}


def ruled(table: Table, ranked: Sequence[tuple[int, Cells]], cuts: Collection[int]) -> list[Cells]:
    """Some of the table's rows, each given with its rank, with a line under each of those places."""
    rule = ["-" * min(max(map(len, column)), LONGEST_RULE) for column in zip(table.header, *table.rows, strict=True)]
    rows: list[Cells] = []
    above = 1
    for rank, cells in ranked:
        if any(above <= cut < rank for cut in cuts):
            rows.append(rule)
        rows.append(cells)
        above = rank
    return rows


def about_seeds(places: Places) -> str:
    """What a seed in the table is, after "is"."""
    if places.final:
        return "the seed after the play-in" if places.rules.play_in else "the playoff seed"
    return f"the seed as it stands{', before the play-in' if places.rules.play_in else ''}"
