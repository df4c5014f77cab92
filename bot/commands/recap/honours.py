"""A week's awards, in words."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from bot.replies import holders, wording
from core.banter.awards import Award, Holder
from core.game import Game
from core.league import League
from core.season import Season

LABELS: dict[Award, str] = {
    "top_score": "Top score",
    "low_score": "Lowest score",
    "narrowest_win": "Narrowest win",
    "worst_beating": "Worst beating",
    "luckiest_win": "Luckiest win",
    "unluckiest_loss": "Unluckiest loss",
}
OF_ONE_SIDE = ("top_score", "low_score")


def usual(league: League, games: int) -> list[Award]:
    """One game would win them all. Where a side can defend, a low score is no disgrace."""
    if games < 2:
        return ["top_score"]
    return [award for award in LABELS if award != "low_score" or league.fantasy]


def sentence(season: Season, award: Award, held: Sequence[Holder], when: str = "") -> str:
    """`when` says of which week, for a sentence that must stand alone."""
    label = f"{LABELS[award]} {when}".rstrip()
    if not held:
        by_chance = award == "luckiest_win" and not season.league.fantasy
        return f"{label}: none, since no underdog won." if by_chance else f"{label}: none."
    distinct = list({_what_is_told(award, holder.game): holder for holder in held}.values())
    if len(distinct) > 1:
        label += " (shared)"
    return f"{label}: {holders.first_few(distinct, partial(_described, season, award))}."


def _what_is_told(award: Award, game: Game) -> Hashable:
    """A doubleheader with the same score twice is told once."""
    if award in OF_ONE_SIDE:
        return game.home, game.home_score
    return game.teams, game.home_score, game.away_score


def _described(season: Season, award: Award, holder: Holder) -> str:
    game = holder.game
    name = holders.name(season, game.home)
    if award in OF_ONE_SIDE:
        return f"{name}, {wording.number(game.home_score)}"
    result = f"{name}, {holders.against(season, game)}"
    if award in ("narrowest_win", "worst_beating"):
        return f"{result}, by {holders.margin(game)}"
    if award == "luckiest_win" and holder.chance is not None:
        return f"{result}, from a chance of {wording.chance(holder.chance)}"
    return f"{result}, with a score that beat {holder.beat} of the other {holder.others}"


def meaning(league: League) -> str:
    if league.fantasy:
        return "The luckiest win beat the fewest of the week's other scores, and the unluckiest loss the most."
    return "The luckiest win had the least chance before the game. The unluckiest loss is the highest score that lost."


def as_figures(season: Season, awards: Mapping[Award, Sequence[Holder]]) -> dict[str, object]:
    return {
        award: [
            {
                "name": season.nicknames[holder.game.home],
                "opponent": season.nicknames[holder.game.away],
                "scored": holder.game.home_score,
                "allowed": holder.game.away_score,
                "scores_beaten": holder.beat,
                "chance": holder.chance,
            }
            for holder in held
        ]
        for award, held in awards.items()
    }
