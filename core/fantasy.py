"""In fantasy nobody prevents points, so a team is judged against the whole league and not against its opponents."""

import numpy as np

from core.games import Games, Sides
from core.league import League
from core.record import Record


def against_average(records: dict[str, Record]) -> dict[str, Record]:
    games = sum(record.contested for record in records.values())
    average = sum(record.scored for record in records.values()) / games if games else 0
    return {team: record._replace(par=average * record.contested) for team, record in records.items()}


def all_play(games: Games, counted: Sides) -> dict[str, float]:
    """Each team's W% had it met every other team each week. Without weeks, teams' nth games make one."""
    weeks = np.broadcast_to(games.rows["week"][:, None], counted.shape)
    scored = counted & ~np.isnan(games.scored)
    week = (weeks if weeks[scored].all() else games.running_total(counted))[scored]
    team, entry = games.team[scored], week + 1j * games.scored[scored]  # complex numbers sort by week, then by score
    entries = np.sort(entry)
    first, last = np.searchsorted(entries.real, week), np.searchsorted(entries.real, week, "right")
    beaten = (np.searchsorted(entries, entry) + np.searchsorted(entries, entry, "right") - 1) / 2 - first
    shares, played = np.bincount(team, beaten / np.maximum(last - first - 1, 1)), np.bincount(team)
    return {games.teams[index]: float(shares[index] / played[index]) for index in np.flatnonzero(played)}


def tally(league: League, games: Games, counted: Sides) -> dict[str, Record]:
    """The records over the counted sides, with what a fantasy league judges them by."""
    records = games.records(league, counted)
    if not league.fantasy:
        return records
    shares = all_play(games, counted)
    return {team: record._replace(all_play=shares.get(team)) for team, record in against_average(records).items()}
