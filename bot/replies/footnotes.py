"""What an answer rests on, where a reader should know."""

from collections.abc import Sequence

from bot.replies import wording
from core.history import History
from core.season import Season

TOO_EARLY = "It is too early to tell luck from skill."
MEDIAN_COUNTS = (
    "A season's record has two results a week: the game, and one against the median, which is no part of luck."
)
FANTASY_DIFF = "Diff is points scored beyond the league's average, whatever was allowed."
NOT_BEGUN = "With no results from this season, this carries over the last one. It ignores roster moves."


def too_few_games(*, in_a_stretch: bool) -> str:
    return "That is too few games to tell luck from skill." if in_a_stretch else TOO_EARLY


def about_games(season: Season, *franchises: str) -> list[str]:
    """The last game counted in a season under way, and any holes in the log that a part of a season comes from."""
    notes = []
    if season.running:
        wanted = set(franchises)
        if games := [game for team, game in season.last_games.items() if team in wanted]:
            notes.append(f"Last game counted: {wording.result(season.named(games[-1]))}.")
    return notes + about_holes(season)


def about_holes(season: Season) -> list[str]:
    if season.counted is None or not season.missing:
        return []
    return [f"This rests on a game log that lacks {wording.count(season.missing, 'game')} of {season.label}."]


def about_league(history: History) -> list[str]:
    """What any answer on the league has to explain."""
    if not history.league.fantasy:
        return []
    return ["In fantasy nobody prevents points, so teams are judged against the whole league's scoring."]


def about_pct(seasons: Sequence[Season]) -> list[str]:
    """The formulas estimate W%, which a table by points doesn't show."""
    letters = {letter for season in seasons if season.scheme.by_points for letter in season.scheme.order.split("-")}
    counted = {"D": "a draw as half a win", "T": "a tie as half a win", "OTL": "an overtime loss as a loss"}
    rules = [rule for letter, rule in counted.items() if letter in letters]
    return [f"W% is not the share of points: it counts {wording.joined(rules)}."] if rules else []


def about_fitting(history: History) -> list[str]:
    """Where a server league's formulas come from, for answers that are about the formulas."""
    basis = history.basis
    if basis is None:
        return []
    games = wording.count(basis.games, "game")
    if not basis.weight:
        return [f"No slope is fitted: the formulas use what is usual for the scoring in these {games}."]
    return [
        f"Slope and exponent ({history.league.exponent:g}) rest {basis.weight:.0%} on this league's {games}, and "
        "otherwise on what is usual for its scoring."
    ]


def about_worths(seasons: Sequence[Season]) -> list[str]:
    """Points a game don't compare across a change in what a win is worth."""
    then, now = seasons[0].scheme, seasons[-1].scheme
    if then.points.win == now.points.win:
        return []
    before, after = wording.count(then.points.win, "point"), wording.number(now.points.win)
    return [f"A win was worth {before} until {seasons[-1].league.label(now.since - 1)}, and {after} since."]
