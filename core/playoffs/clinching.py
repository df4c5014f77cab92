"""Who has clinched and who is out. Nothing here is a guess: what can't be proved is left unsaid."""

from collections.abc import Sequence
from itertools import pairwise

from core.games import Cutoff
from core.memo import Memo
from core.playoffs.proving import magic
from core.playoffs.proving.afterwards import afterwards
from core.playoffs.proving.bounds import bounds_of
from core.playoffs.proving.prover import Prover
from core.playoffs.scenario import Scenario
from core.playoffs.slate import Slate, slate_of
from core.rules.formats import Goal
from core.season import Season

Proofs = dict[str, dict[Goal, bool]]

_kept = Memo[Proofs]()

# Whoever reaches the first of each pair reaches the second.
IMPLIES: tuple[tuple[Goal, Goal], ...] = (
    ("top_seed", "direct"),
    ("title", "final"),
    ("final", "playoffs"),
    ("direct", "playoffs"),
    ("playoffs", "play_in"),
)


def proofs(
    season: Season, cutoff: Cutoff | None = None, scenario: Scenario = (), only: frozenset[str] | None = None
) -> Proofs:
    """For every team of a whole season, the goals that it has clinched (True) or is out of (False).

    A call holds however the games that were open at the cutoff go, so long as the scenario comes true. Nothing is
    proved where the rules aren't known. The last few answers are kept until the season's games change.
    `only` spares the search for the teams that aren't in it.
    """
    return _kept.get(season, (cutoff, scenario, only), lambda: _proofs(season, cutoff, scenario, only))


def magic_number(season: Season, cutoff: Cutoff | None, franchise: str, goal: Goal) -> int | None:
    """The wins by a team and losses by its chief rival that, in any mix, clinch a goal.

    The team can afford to finish behind some rivals, and the chief rival is the best placed of the rest. What is
    guaranteed: the goal is clinched once, for each of the rest, the team's further wins and that rival's further
    losses add up to this number. So that many wins always do it, and the chief rival's losses do it unless another
    takes over as chief. It may come sooner, since rivals also play each other. A tied game counts as half.

    It is 0 once the goal is clinched. It is None if the team is out, or if no such count can assure the goal. Where
    there is a play-in, the number for the playoffs is that for a direct place.
    """
    proved = proofs(season, cutoff)[franchise]
    if goal in proved:
        return 0 if proved[goal] else None
    must_play_in = goal == "playoffs" and proved.get("direct") is False
    if must_play_in or season.league.race_rules(season.year) is None:
        return None
    bounds = bounds_of(slate_of(season, cutoff))
    return magic.number(bounds, bounds.slate.teams.index(franchise), goal)


def _proofs(season: Season, cutoff: Cutoff | None, scenario: Scenario, only: frozenset[str] | None) -> Proofs:
    if season.league.race_rules(season.year) is None:
        return {franchise: {} for franchise in season.teams}
    slate = slate_of(season, cutoff)
    prover = Prover(bounds_of(slate, scenario))
    later = afterwards(prover, cutoff, scenario)
    found = {
        franchise: (prover.goals(team) if only is None or franchise in only else {}) | later[team]
        for team, franchise in enumerate(slate.teams)
    }
    if scenario:
        # A scenario that can come true in very many ways is argued on wins alone, which may miss what holds without it.
        regardless = proofs(season, cutoff, (), only)
        found = {franchise: regardless[franchise] | goals for franchise, goals in found.items()}
    implications = _implications(slate)
    for goals in found.values():
        _follow_through(goals, implications)
    if len(slate.conferences) == 2:
        for members in slate.conferences:
            _name_finalist([found[slate.teams[team]] for team in members])
    if slate.rules.play_in is None:
        for goals in found.values():
            goals.pop("direct", None)
            goals.pop("play_in", None)
    return found


def _implications(slate: Slate) -> list[tuple[Goal, Goal]]:
    """Those that are peculiar to this format, and then those that hold in any with playoffs."""
    if slate.lines:
        return list(pairwise(slate.lines))
    implies: list[tuple[Goal, Goal]] = []
    if slate.byes:
        sent_by_divisions = slate.rules.by_division * len(slate.divisions) / len(slate.conferences)
        only_division_winners_rest = slate.byes <= sent_by_divisions
        implies += [("top_seed", "bye"), ("bye", "division" if only_division_winners_rest else "playoffs")]
    if slate.byes == 1:
        implies.append(("bye", "top_seed"))
    if slate.rules.by_division > 1:
        implies += [("division", "by_division"), ("by_division", "playoffs")]
    if slate.rules.by_division:
        implies.append(("division", "playoffs"))
    return [*implies, *IMPLIES]


def _follow_through(goals: dict[Goal, bool], implies: Sequence[tuple[Goal, Goal]] = IMPLIES) -> None:
    """Adds the goals that follow from those proved."""
    for greater, lesser in implies:
        if goals.get(greater):
            goals[lesser] = True
    for greater, lesser in reversed(implies):
        if goals.get(lesser) is False:
            goals[greater] = False


def _name_finalist(conference: list[dict[Goal, bool]]) -> None:
    """A team is in the final once the rest of its conference is out of it."""
    hopefuls = [goals for goals in conference if goals.get("final") is not False]
    if len(hopefuls) == 1:
        hopefuls[0]["final"] = True
        _follow_through(hopefuls[0])
