"""What an answer rests on, where a reader should know."""

from bot.replies import wording
from core.history import History
from core.season import Season

TOO_EARLY = "It is too early to tell luck from skill."


def about_games(season: Season, *franchises: str) -> list[str]:
    """The last game counted in a season under way, and any holes in the log that a point in a season comes from."""
    notes = []
    wanted, latest = set(franchises), reversed(season.last_games.items()) if season.running else ()
    if game := next((game for team, game in latest if team in wanted), None):
        notes.append(f"Last game counted: {wording.result(season.named(game))}.")
    if season.cutoff and season.missing:
        notes.append(f"This rests on a game log that lacks {wording.count(season.missing, 'game')} of that season.")
    return notes


def about_league(history: History) -> list[str]:
    """How a server's own league is judged."""
    league, basis = history.league, history.basis
    if basis is None:
        return []
    games = wording.count(basis.games, "game")
    notes = [
        f"Slope and exponent ({league.exponent:g}) rest {basis.weight:.0%} on this league's {games}, and otherwise "
        "on what is usual for its scoring."
        if basis.weight
        else f"No slope is fitted: the formulas use what is usual for the scoring in these {games}."
    ]
    if league.fantasy:
        notes.append("In fantasy nobody prevents points, so teams are judged against the whole league's scoring.")
    return notes
