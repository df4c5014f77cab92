"""Who would meet in the first round of the playoffs."""

from itertools import permutations

from bot.commands.standings.conference import Conference
from bot.parsing.query import Query
from bot.replies import wording
from bot.replies.articles import nickname
from core.errors import Refusal
from core.team import Team

WORDS_FOR_MEETING = ("play", "plays", "playing", "face", "faces", "meet", "get", "opponent", "matchups")
# By their places in a conference whose bracket goes by division: the best team meets the second wild card.
BY_DIVISION = [(1, 8), (2, 3), (4, 7), (5, 6)]


def are_asked_for(query: Query) -> bool:
    words = query.words({"topic"})
    asks_whom = bool(query.teams) and query.says("who", "whos") and query.says(*WORDS_FOR_MEETING)
    return asks_whom or "round" in words or "matchup" in words or "bracket" in words


def of_a_conference(conference: Conference) -> str:
    """The better seed is named first."""
    meetings = (" v ".join(_name(conference, seed) for seed in pair) for pair in _pairs(conference))
    resting = f" {conference.about_byes()}" if conference.resting else ""
    return f"{conference.headed('first round')}: {wording.joined(meetings)}.{resting}"


def of_a_team(conference: Conference, franchise: str) -> str:
    """What follows a sentence about its seed. It is empty for a team with none yet."""
    if any(team.club.franchise == franchise for team in conference.resting):
        return " That brings a first-round bye."
    for pair in _pairs(conference):
        for ours, theirs in permutations(pair):
            if (holder := _holder(conference, ours)) and holder.club.franchise == franchise:
                opponent = _holder(conference, theirs)
                name = nickname(opponent.club) if opponent else _name(conference, theirs)
                return f" In the first round, that meets {name}."
    return ""


def _pairs(conference: Conference) -> list[tuple[int, int]]:
    places = conference.places
    if places.rules.bracket_by_division:
        return BY_DIVISION
    if places.rules.rivals_apart or not places.has_seeds:
        raise Refusal(f"I can't pair the {places.season.label} playoff teams by their seeds.")
    playing = range(len(conference.resting) + 1, places.field + 1)
    return list(zip(playing[: len(playing) // 2], reversed(playing), strict=False))


def _holder(conference: Conference, seed: int) -> Team | None:
    """None while a play-in has yet to settle it."""
    play_in, teams = conference.places.rules.play_in, conference.table.teams
    if play_in is None or seed <= play_in.direct:
        return teams[seed - 1]
    seeded = (team for team in teams if team.finish and team.finish.seed == seed)
    return next(seeded, None) if conference.places.final else None


def _name(conference: Conference, seed: int) -> str:
    holder = _holder(conference, seed)
    return holder.club.nickname if holder else f"the play-in's {wording.ordinal(seed)} seed"
