"""What a playoff format is made of: who gets in, in what order, and how ties are broken."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# core/playoffs/tiebreaks.py says how each is worked out.
Step = Literal[
    "head_to_head",
    "sweep",
    "division_order",
    "division_winner",
    "division_record",
    "shared_division_record",
    "conference_record",
    "common_games",
    "four_common_games",
    "strength_of_victory",
    "strength_of_schedule",
    "own_contenders",
    "other_contenders",
    "late_conference_games",
    "late_division_games",
    "conference_points_rank",
    "league_points_rank",
    "common_net_points",
    "conference_net_points",
    "net_points",
    "games_over_500",
    "points_among_them",
    "differential",
    "scored",
    "most_allowed",
    "goal_average",
    "fewer_games",
    "regulation_wins",
    "wins_without_shootouts",
    "wins",
    "points_in_even_meetings",
    "winning_teams",
    "net_points_among_them",
    "away_scores_among_them",
    "extra_game",
    "title_game",
    "deciding_match",
    "coin",
]

# What a team may reach. "direct" is a place that is spared the play-in, and "play_in" is a place in it or better.
# "by_division" is a place that needs no wild card, where a division has several.
# "survival" is staying clear of relegation.
Goal = Literal[
    "playoffs",
    "division",
    "by_division",
    "top_seed",
    "bye",
    "final",
    "title",
    "direct",
    "play_in",
    "top_four",
    "survival",
]

TOP_FOUR = 4
EARLY_STEPS = 3  # of a ladder. Few ties get past them.

BY_TOTALS: tuple[Step, ...] = ("differential", "scored", "most_allowed")
# No result so far can tell how these will go.
BY_CHANCE: tuple[Step, ...] = ("extra_game", "title_game", "deciding_match", "coin")


def byes_among(field: int) -> int:
    """How many of so many teams rest in the first round, for a full bracket to be left after it."""
    rounds = (field - 1).bit_length()
    full_bracket: int = 2**rounds
    return full_bracket - field if field else 0


class Ladder(NamedTuple):
    """The steps that break a tie, in order. Teams that a step leaves level start again."""

    two_teams: tuple[Step, ...]
    more_teams: tuple[Step, ...]
    one_at_a_time: bool = True  # a pass places only the best team, and all the others start again together
    last: Step = "coin"  # which goes by chance

    def steps(self, teams: int) -> tuple[Step, ...]:
        return (*(self.two_teams if teams == 2 else self.more_teams), self.last)


class PlayIn(NamedTuple):
    """Games between the regular season and the playoffs, for each conference's last places."""

    direct: int  # the places that are spared it
    entrants: int  # the last place that gets in it
    within: float | None = None  # if given, a lone challenger must be within so many games, and then win twice


@dataclass(frozen=True, kw_only=True)
class PlayoffFormat:
    """The playoffs from one season on. In a league that has none, it is the rules of the table alone."""

    since: int
    until: int | None = None  # its last season, where those that follow had rules that aren't known
    places: int  # in the whole league, shared equally by its conferences
    by_division: int = 1  # a division's places that qualify whatever their records; each is seeded above the next
    top_seeds: int = 0  # if given, the division winners share so many top seeds with the best of the others
    play_in: PlayIn | None = None
    relegated: int = 0  # the last so many go down. The race is then for places in the table itself.

    division_ties: Ladder
    conference_ties: Ladder

    reseeds: bool = False  # in each round the best seed left meets the worst
    rivals_apart: bool = False  # the first seed and the last don't open against each other if they share a division
    hosts_by_record: bool = False  # and not by seed. The final always goes by record.
    bracket_by_division: bool = False  # each of a conference's two divisions fills half of it, with one wild card

    @property
    def targets(self) -> tuple[Goal, ...]:
        """The goals that a total can be asked for, the easiest first."""
        return ("survival", "top_four", "title") if self.relegated else ("playoffs", "division")

    @property
    def turns_on_scores(self) -> bool:
        """Whether they break so many ties that a simulation has to draw them."""
        return any(step in BY_TOTALS for step in self.conference_ties.two_teams[:EARLY_STEPS])

    def lines(self, teams: int) -> dict[Goal, int]:
        """Where the table itself is the race, the lowest place that reaches each goal. The hardest comes first."""
        return {"title": 1, "top_four": TOP_FOUR, "survival": teams - self.relegated} if self.relegated else {}

    def has_step(self, step: Step) -> bool:
        return step in self.division_ties.two_teams + self.conference_ties.two_teams
