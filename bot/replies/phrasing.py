"""The words that differ with the kind of league, so that no command has to ask which kind it has."""

from bot.replies import schemes, wording
from core.league import League
from core.record import Record
from core.scheme import Scheme


def totals(league: League, record: Record) -> str:
    both = f"{wording.number(record.scored)} scored, {wording.number(record.allowed)} allowed"
    differential = wording.signed(record.differential, 0)
    return f"{both}: {differential}{baseline(league)}." if league.fantasy else f"{both} ({differential})."


def the_league(league: League) -> str:
    """Such as "the NFL", "MLB" or "Sunday Soccer"."""
    return f"the {league.name}" if league.professional and league.name != "MLB" else league.name


def baseline(league: League) -> str:
    """What follows a differential."""
    return " on the league's average" if league.fantasy else ""


def draws_as_half(league: League) -> str:
    """What follows a chance of winning, where draws are everyday results."""
    return ", counting a draw as half" if schemes.has_draws(league.scheme) else ""


def gap(scheme: Scheme, behind: float) -> str:
    """How far one team is behind another, in points or in games as the table goes."""
    return wording.count(behind, "point" if scheme.by_points else "game")


def ways_to_gain(league: League) -> str:
    return "all to be scored" if league.fantasy else "to add or to prevent"


def how_to_get_games(league: League) -> str:
    if league.professional:
        return "Whoever runs the bot can fetch the games with `xwin sync`."
    return "`!league import` takes a list of games."


def how_to_lengthen(league: League) -> str:
    return "" if league.professional else " If it is longer, say so: `!league length 14`."


def cannot_trust(league: League, seasons: int) -> str:
    if league.fantasy:
        return "That does not apply to fantasy."
    return f"That takes the games of {seasons} finished seasons. {how_to_get_games(league)}"
