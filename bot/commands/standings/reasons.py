"""What settled a tie, in a line: Blue Jays over Yankees on head-to-head, 8-5."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from bot.lookup.places import Places
from bot.replies import phrasing, wording
from bot.replies.steps import COUNTS, PERCENTAGES, step_name
from core.meetings import meetings
from core.playoffs.pairs import verdict_on
from core.playoffs.picture import Verdict
from core.record import total
from core.rules.formats import BY_CHANCE
from core.season import Season
from core.standings import Standings, conference_place, division_place
from core.team import Team

MOST_NAMED = 3  # of teams that are level

Matters = Callable[[Team, Team], bool]  # of the upper and the lower of two level teams


def for_a_seed(places: Places) -> Matters:
    return lambda upper, _lower: conference_place(upper) <= places.contenders


def about_no_games(places: Places) -> list[str]:
    """A footnote to a tie whose step can't be told."""
    if places.has_games:
        return []
    return [
        f"It takes all of the season's games to say which tiebreaker. {phrasing.how_to_get_games(places.season.league)}"
    ]


def about_ties(places: Places, table: Standings, matters: Matters, *, upwards: bool = False) -> Iterator[str]:
    """A line for each team that is level with some below it. The games are read only as each line is wanted."""
    in_division = table.place_of is division_place
    ties = defaultdict(list)
    for team in table.teams:
        ties[_tied_on(team)].append(team)
    for upper in reversed(table.teams) if upwards else table.teams:
        level = ties[_tied_on(upper)]
        at = level.index(upper)
        lowers = [lower for lower in level[at + 1 :] if upper.record.games and matters(upper, lower)]
        parted = [lower for lower in lowers if is_ahead(upper, lower, in_division=in_division)]
        if parted and (line := about_tie(places, upper, parted[:MOST_NAMED], in_division=in_division)):
            yield line
        unparted = [lower for lower in lowers if lower not in parted]
        if unparted and not places.final and (at == 0 or is_ahead(level[at - 1], upper, in_division=in_division)):
            yield from _about_no_verdict(places, [upper, *unparted], in_division=in_division)


def _tied_on(team: Team) -> tuple[str, float | None]:
    """Tiebreakers are between equal percentages or points, and never cross conferences."""
    return team.club.conference, team.record.merit if team.record.games else None


def level_with(team: Team, others: Iterable[Team]) -> list[Team]:
    tied_on = _tied_on(team)
    return [other for other in others if _tied_on(other) == tied_on] if team.record.games else []


def are_level(one: Team, other: Team) -> bool:
    return bool(level_with(one, [other]))


def is_ahead(upper: Team, lower: Team, *, in_division: bool) -> bool:
    if in_division or (upper.club.group == lower.club.group and conference_place(upper) == conference_place(lower)):
        return division_place(upper) < division_place(lower)
    return conference_place(upper) < conference_place(lower)


def about_tie(places: Places, upper: Team, lowers: Sequence[Team], *, in_division: bool) -> str | None:
    """There is no line where it took no tiebreaker, as a division winner is seeded above any wild card."""
    lowers = [lower for lower in lowers if in_division or _are_rivals(places, upper, lower)]
    found = [(_verdict(places, upper, lower, in_division=in_division), lower) for lower in lowers]
    tied = [(verdict, lower) for verdict, lower in found if verdict or _had_to_be_parted(places, upper, lower)]
    beaten_by: dict[str, list[Team]] = defaultdict(list)
    for verdict, run in groupby(tied, key=lambda pair: pair[0]):
        beaten = [lower for _, lower in run]
        beaten_by[_how(places.season, verdict, upper, beaten)] += beaten
    clauses = [f"over {nicknames(beaten)}{how}" for how, beaten in beaten_by.items()]
    return f"{upper.club.nickname} {'; '.join(clauses)}." if clauses else None


def _how(season: Season, verdict: Verdict | None, upper: Team, beaten: Sequence[Team]) -> str:
    """What follows the names of those beaten."""
    if verdict is None:
        return " on a tiebreaker"
    if verdict.step == "division_order":
        return ", who lose a tie within their division"
    return f" on {grounds(season, verdict, upper, beaten)}"


def _verdict(places: Places, upper: Team, lower: Team, *, in_division: bool) -> Verdict | None:
    """It is believed only if it agrees with the table, which may be the bundled one."""
    pair, verdicts = (upper.club.franchise, lower.club.franchise), places.verdicts()
    verdict = None if in_division else verdict_on(verdicts, *pair, in_division=False)
    if upper.club.group == lower.club.group and (verdict is None or verdict.step == "division_order"):
        verdict = verdict_on(verdicts, *pair, in_division=True)
    return verdict if verdict and _figure(verdict, upper) > _figure(verdict, lower) else None


def _are_rivals(places: Places, one: Team, other: Team) -> bool:
    """In a bracket by division, teams of different divisions are ranked only as winners or for the wild cards."""
    if not places.rules.bracket_by_division or one.club.group == other.club.group:
        return True
    best, worst = sorted(map(division_place, (one, other)))
    return worst == 1 or best > places.rules.by_division


def _had_to_be_parted(places: Places, upper: Team, lower: Team) -> bool:
    tiers = {min(division_place(team), places.rules.by_division + 1) for team in (upper, lower)}
    return upper.club.group == lower.club.group or len(tiers) == 1


def grounds(season: Season, verdict: Verdict, upper: Team, beaten: Sequence[Team]) -> str:
    """The step, with its figures. It follows "on"."""
    step = step_name(verdict.step, season.league, upper.club.conference)
    if show := _format_of(verdict.step):
        theirs = dict.fromkeys(show(_figure(verdict, team)) for team in beaten)
        return f"{step}, {show(_figure(verdict, upper))} to {wording.joined(theirs)}"
    ours = upper.club.franchise
    if verdict.step == "sweep" and _figure(verdict, upper) <= 0:
        return "head-to-head, which they lost to each of the others"
    if verdict.step not in ("head_to_head", "points_among_them", "sweep"):
        return step
    others = [team for team in verdict.tied if team != ours]
    record = total([meetings([season], ours, other).regular for other in others])
    among = f" in games among the {len(verdict.tied)} tied teams" if len(others) > 1 else ""
    return f"head-to-head, {record}{among}"


def _format_of(step: str) -> Callable[[float], str] | None:
    """None for a step whose figures would mean nothing to a fan."""
    if step in PERCENTAGES:
        return wording.pct
    if step == "differential":
        return partial(wording.signed, digits=0)
    return wording.number if step in COUNTS else None


def _figure(verdict: Verdict, team: Team) -> float:
    return verdict.values[verdict.tied.index(team.club.franchise)]


def _about_no_verdict(places: Places, teams: Sequence[Team], *, in_division: bool) -> Iterator[str]:
    pair, verdicts = [team.club.franchise for team in teams[:2]], places.verdicts()
    for kind in dict.fromkeys((in_division, True)):
        verdict = verdict_on(verdicts, *pair, in_division=kind)
        if verdict and verdict.step in BY_CHANCE:
            only = "a coin toss" if verdict.step == "coin" else "an extra game"
            yield f"{nicknames(teams)} are level: as it stands, only {only} would part them."
            return


def nicknames(teams: Sequence[Team]) -> str:
    return wording.joined(team.club.nickname for team in teams)
