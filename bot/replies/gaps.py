"""How far one team is from another in a table."""

from bot.replies import phrasing, wording
from bot.replies.articles import nickname
from core.standings import games_behind
from core.team import Team


def distance(team: Team, other: Team) -> str:
    """Such as "3 points behind", which the other's name follows."""
    behind, scheme = games_behind(other.record, team.record), team.record.scheme
    if not behind:
        return "level on points with" if scheme.by_points else "level with"
    return f"{phrasing.gap(scheme, abs(behind))} {'behind' if behind > 0 else 'ahead of'}"


def between(team: Team, other: Team, *, is_past: bool) -> str:
    """With the games in hand, where the table goes by points. Games behind allow for those already."""
    are = "were" if is_past else "are"
    gap = f"{nickname(team.club, opening=True)} {are} {distance(team, other)} {nickname(other.club)}"
    return f"{gap}{in_hand(team, other) if team.record.scheme.by_points else ''}."


def in_hand(team: Team, other: Team) -> str:
    """What follows the gap between them."""
    fewer = other.record.games - team.record.games
    if fewer > 0:
        return f", with {wording.count(fewer, 'game')} in hand"
    if fewer < 0:
        return f", who have {wording.count(-fewer, 'game')} in hand"
    return f", after {wording.count(team.record.games, 'game')} each"
