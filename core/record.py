"""What a team did over some games."""

from typing import NamedTuple


class Record(NamedTuple):
    wins: int
    losses: int
    ties: int  # each half a win
    scored: float
    allowed: float
    no_decisions: int = 0  # ties in a league where they stay out of W% and games
    forfeit_wins: int = 0  # among `wins`, but with no score
    forfeit_losses: int = 0
    par: float | None = None  # fantasy: what the league's average team scored in as many games
    all_play: float | None = None  # fantasy: W% had it met every other team each week

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def contested(self) -> int:
        """The games that `scored` and `allowed` come from."""
        return self.games - self.forfeit_wins - self.forfeit_losses

    @property
    def won(self) -> float:
        return self.wins + self.ties / 2

    @property
    def pct(self) -> float:
        return self.won / self.games

    @property
    def against(self) -> float:
        """What `scored` is weighed against. A fantasy team has no defence, so there it is the league's average."""
        return self.allowed if self.par is None else self.par

    @property
    def differential(self) -> float:
        return self.scored - self.against

    def wins_at(self, pct: float) -> float:
        """Wins had the contested games gone at `pct`."""
        return pct * self.contested + self.forfeit_wins

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}-{self.ties}" if self.ties else f"{self.wins}-{self.losses}"


NO_GAMES = Record(0, 0, 0, 0, 0)
