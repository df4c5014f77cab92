"""Who would meet in the first round of the playoffs."""

from bot.commands.standings.conference import Conference
from bot.parsing.query import Query
from bot.replies import wording
from bot.replies.articles import nickname
from core.errors import Refusal

MEETING = ("play", "plays", "playing", "face", "faces", "meet", "get", "opponent", "matchups")
# By their places in a conference whose bracket goes by division: the best team meets the second wild card.
BY_DIVISION = [(1, 8), (2, 3), (4, 7), (5, 6)]


def are_asked_for(query: Query) -> bool:
    words = query.words({"topic"})
    asks_whom = bool(query.teams) and query.says("who", "whos") and query.says(*MEETING)
    return asks_whom or "round" in words or "matchup" in words or "bracket" in words


def of_a_conference(conference: Conference) -> str:
    """The better seed is named first."""
    meetings = (f"{_bare(conference, host)} v {_bare(conference, visitor)}" for host, visitor in _pairs(conference))
    resting = f" {conference.byes()}" if conference.resting else ""
    return f"{conference.name} first round: {wording.joined(meetings)}.{resting}"


def of_a_team(conference: Conference, franchise: str) -> str:
    """What follows a sentence about its seed. It is empty for a team with none yet."""
    place = [team.club.franchise for team in conference.table.teams].index(franchise) + 1
    if place <= len(conference.resting):
        return " That brings a first-round bye."
    opponent = next((sum(pair) - place for pair in _pairs(conference) if place in pair), None)
    if opponent is None or _is_open(conference, place):
        return ""
    club = conference.table.teams[opponent - 1].club
    name = _from_the_play_in(opponent) if _is_open(conference, opponent) else nickname(club)
    return f" In the first round, that meets {name}."


def _pairs(conference: Conference) -> list[tuple[int, int]]:
    places = conference.places
    if places.rules.bracket_by_division:
        return BY_DIVISION
    if places.rules.rivals_apart or not places.has_seeds:
        raise Refusal(f"I can't pair the {places.season.label} playoff teams by their seeds.")
    playing = range(len(conference.resting) + 1, places.field + 1)
    return list(zip(playing[: len(playing) // 2], reversed(playing), strict=False))


def _is_open(conference: Conference, place: int) -> bool:
    play_in = conference.places.rules.play_in
    return play_in is not None and place > play_in.direct


def _from_the_play_in(place: int) -> str:
    return f"the play-in's {wording.ordinal(place)} seed"


def _bare(conference: Conference, place: int) -> str:
    return _from_the_play_in(place) if _is_open(conference, place) else conference.table.teams[place - 1].club.nickname
