"""One club in one season: who it was, what it did, and what that was worth."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from core.formulas import earned_pct
from core.league import League
from core.norms import Norms
from core.postseason import UNKNOWN, Postseason
from core.record import Record, total
from core.scheme import Scheme

NO_NORMS = Norms()


class Club(NamedTuple):
    """Who a team was in some season."""

    franchise: str  # the same through every move and change of name
    code: str
    place: str
    nickname: str
    conference: str = ""
    division: str = ""

    @property
    def name(self) -> str:
        return f"{self.place} {self.nickname}".strip()

    @property
    def group(self) -> tuple[str, str]:
        return self.conference, self.division

    @property
    def group_name(self) -> str:
        """Its division, or else its conference. Fans say "AL East", but never "West Pacific"."""
        if self.conference and self.division and not self.conference.isupper():
            return f"{self.division} Division"
        return f"{self.conference} {self.division}".strip()


class Finish(NamedTuple):
    """Where a team ended the regular season, from 1. Teams that no known tiebreaker parts share a place."""

    division_place: int | None
    place: int | None  # in its conference, before any play-in
    seed: int | None  # after any play-in; None outside the field, and where the field had no seeds


class Team(NamedTuple):
    """A club's season, with the headline estimate of what it earned."""

    season: int
    club: Club
    record: Record
    earned: float  # W%
    luck: float  # wins beyond that, or points where the table goes by points
    postseason: Postseason
    finish: Finish | None = None  # once the regular season is over, where the rules are known
    norms: Norms = NO_NORMS  # its season's

    @classmethod
    def of(
        cls,
        league: League,
        season: int,
        club: Club,
        record: Record,
        postseason: Postseason = UNKNOWN,
        finish: Finish | None = None,
    ) -> Self:
        """A Season then judges it by its own scheme and norms."""
        earned = earned_pct(league, record)
        return cls(season, club, record, earned, record.won - record.wins_at(earned), postseason, finish)

    @classmethod
    def anybody(cls, league: League, record: Record, norms: Norms = NO_NORMS) -> Self:
        """A team of which only the record is known."""
        return cls.of(league, 0, Club("", "", "", ""), record).judged(record.scheme, norms)

    def judged(self, scheme: Scheme, norms: Norms) -> Self:
        if not scheme.by_points:
            return self
        record = self.record.under(scheme)
        luck = record.result_points - norms.points_at(record, self.earned, scaled=True)
        return self._replace(record=record, luck=luck, norms=norms)

    @property
    def expected_points(self) -> float:
        """Before any bonus or deduction. In a table by winning percentage, these are its expected wins."""
        return self.record.result_points - self.luck if self.record.scheme.by_points else self.expected_wins

    def points_at(self, pct: float) -> float:
        """The same by another estimate of its W%."""
        return self.norms.points_at(self.record, pct)

    @property
    def luck_in_wins(self) -> float:
        """Unlike points, wins compare across schemes."""
        return self.luck / self.record.scheme.points.swing

    @property
    def luck_a_game(self) -> float:
        """In wins, so it is luck in W%, which compares across seasons of any length."""
        return self.luck_in_wins / self.record.games

    @property
    def expected_wins(self) -> float:
        return self.record.wins_at(self.earned)

    @property
    def expected_results(self) -> tuple[float, ...]:
        """In a table by points, the shares of each result that add up to its expected points, as `Norms.chances`."""
        points = self.record.scheme.points
        a_game = float(self.norms.scaled_a_game(points, self.earned))
        return tuple(map(float, self.norms.chances(self.norms.pct_for(points, a_game))))

    @property
    def expected_outright_wins(self) -> float:
        """In a table by points, expected wins count each draw as half of one, and these don't."""
        if not self.record.scheme.by_points:
            return self.expected_wins
        in_regulation, in_overtime, *_ = self.expected_results
        return (in_regulation + in_overtime) * self.record.games

    @property
    def playoffs(self) -> bool | None:
        return self.postseason.made_playoffs

    def with_record(self, league: League, record: Record) -> Self:
        """The same team-season, judged on only some of its games."""
        team = self.of(league, self.season, self.club, record, self.postseason, self.finish)
        return team.judged(self.record.scheme, self.norms)


def combined(seasons: Sequence[Team]) -> Team:
    """A franchise's seasons as one, under its latest name. Each is judged in its own era, so their luck adds up."""
    if len(seasons) == 1:
        return seasons[0]
    record = total([team.record for team in seasons])
    earned_wins = sum(team.earned * team.record.contested for team in seasons)
    earned = earned_wins / record.contested if record.contested else 0.5
    luck = sum(team.luck for team in seasons)
    return seasons[-1]._replace(record=record, earned=earned, luck=luck, postseason=UNKNOWN, finish=None)
