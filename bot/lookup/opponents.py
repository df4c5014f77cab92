"""How hard each team's schedule has been."""

import numpy as np

from bot.lookup.seasons import season_name
from core.errors import Refusal
from core.season import Season


def opponents_strength(season: Season) -> dict[str, float]:
    """By franchise, its opponents' expected W%, averaged over the games that it has played."""
    if not season.read_games or season.missing:
        raise Refusal(f"That takes all the games of {season_name(season)}, which I don't have.")
    games, counted = season.counted_games()
    earned = np.array([season.teams[name].earned if name in season.teams else 0.5 for name in games.teams])
    faced = earned[games.team[:, ::-1]]
    strength = {}
    for name in season.teams.keys() & games.teams:
        theirs = counted & games.sides_of(name) & ~games.against_median[:, None]
        if theirs.any():
            strength[name] = float(faced[theirs].mean())
    return strength
