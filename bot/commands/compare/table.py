"""Two teams' figures, side by side."""

from collections.abc import Sequence

from bot.lookup.teams import Found
from bot.replies import schemes, wording
from bot.replies.orders import orders_of
from bot.replies.reply import Table, clip
from bot.replies.widths import told_apart
from core.record import Record

WIDEST_CELL = 11  # characters


def side_by_side(both: Sequence[Found]) -> Table:
    teams = [found.team for found in both]
    scheme = teams[0].record.scheme
    expected = orders_of(scheme)["expected"]
    figures = {
        "Season": [clip(wording.span(found.stretch.seasons), WIDEST_CELL) for found in both],
        **_records([team.record for team in teams]),
        **({"Points": [wording.number(team.record.points) for team in teams]} if scheme.by_points else {}),
        "Scored": [wording.number(team.record.scored) for team in teams],
        "Allowed": [wording.number(team.record.allowed) for team in teams],
        "Diff": [wording.signed(team.record.differential, 0) for team in teams],
        expected.column: [expected.figure(team) for team in teams],
        "Luck": [wording.signed(team.luck) for team in teams],
    }
    if any(len(found.stretch.seasons) > 1 for found in both):
        del figures["Season"]  # the title has them, and they would not fit
    names = told_apart([team.club.code for team in teams], WIDEST_CELL)
    header = ["", *(clip(name, WIDEST_CELL) for name in names)]
    return Table(header, [(name, *values) for name, values in figures.items()])


def record_figures(record: Record) -> dict[str, float]:
    ties = record.ties + record.no_decisions
    return {
        "wins": record.wins,
        "losses": record.losses - record.overtime_losses,
        "ties": ties,
        **({"overtime_losses": record.overtime_losses} if record.scheme.points.has_overtime else {}),
        "scored": record.scored,
        "allowed": record.allowed,
    }


def _records(records: Sequence[Record]) -> dict[str, list[str]]:
    """One row, or where a century of wins, draws and losses would not fit, a row for each."""
    if max(len(str(record)) for record in records) <= WIDEST_CELL:
        return {"Record": list(map(str, records))}
    counts = [record_figures(record) for record in records]
    level = "Drawn" if schemes.has_draws(records[0].scheme) else "Tied"
    rows = {"Won": "wins", level: "ties", "Lost": "losses", "OT lost": "overtime_losses"}
    return {
        name: [wording.number(each.get(key, 0)) for each in counts]
        for name, key in rows.items()
        if any(each.get(key) for each in counts)
    }
