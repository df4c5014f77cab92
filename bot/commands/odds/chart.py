"""A team's or a division's odds through the season, as a chart."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.goals import about_the_race, goal_at_stake, goal_named, is_one_division
from bot.lookup.race import Race
from bot.lookup.stretch import no_games
from bot.replies import chances, footnotes, wording
from bot.replies.articles import nickname
from bot.replies.race import GOALS
from bot.replies.reply import Button, Chart, Question, Reply, Series
from core.games import Cutoff
from core.playoffs.trend import Chances, points_before
from core.rules.formats import Goal

USUAL_GOALS: tuple[Goal, ...] = ("playoffs", "division", "title")
MOST_LINES = 6  # a larger division is shown by the teams whose chance moved most
LEAST_TURN = 0.1  # beyond both the first chance and the last, for a headline to tell of it
MOST_DATES = 7  # that fit along the axis with their days


class Drawn(NamedTuple):
    goal: Goal  # that the headline tells of
    team: str  # whose chance it tells
    lines: dict[str, list[float]]  # by label


def through_the_season(context: Context, race: Race) -> Reply:
    context.state.leave_event_loop()
    _check(context, race)
    history, season, asked = race.history, race.season, goal_named(race)
    points = points_before(season, race.cutoff)
    *earlier, last = points
    # The last point is the one that `!odds` gives, unless that is of the playoffs.
    is_latest = prepared.odds(context, history, season, race.cutoff).phase == "regular"
    trend = [prepared.chances_at(context, history, season, point) for point in earlier]
    latest = history, season, race.cutoff if is_latest else last
    trend.append(prepared.odds(context, *latest).chances)

    if race.club:
        goal, team, lines = _of_a_team(race, trend, asked, is_latest=is_latest)
        subject = "Their"
    else:
        goal, team, lines = _of_many(race, trend, asked)
        subject = f"{nickname(season.teams[team].club, opening=True)} swung most. Their"
    proof = prepared.proofs(context, *latest)[team].get(goal)
    headline = f"{subject} chance of {GOALS[goal]} {_course(_line(trend, team, goal), points, proof)}."
    xs = [_place(point) for point in points]
    chart = Chart(
        f"{race.title}: the odds",
        "" if last.day else "After week",
        "Chance" if race.club else f"Chance of {GOALS[goal]}",
        f"Line chart of the odds through the regular season: {race.title}. {headline}",
        [Series(name, xs, ys) for name, ys in lines.items()],
        chance=True,
        ticks=_months(points),
    )
    notes = ["Each point knows only the results up to then.", *about_the_race(race)]
    if not race.club and len(race.franchises) > MOST_LINES:
        notes.append(f"These are the {MOST_LINES} teams whose chance moved most.")
    return Reply(
        f"Odds through the season · {race.title}",
        headline,
        notes=[*notes, *footnotes.about_holes(race.standing())],
        buttons=[Button("The odds", f"odds {race.words}"), *race.others],
        chart=chart,
        figures={"league": history.league.name, "goal": goal, "points": list(map(_when, points)), "chances": lines},
        colour=race.colour,
        rests_on=race.rests_on,
    )


def _of_a_team(race: Race, trend: Sequence[Chances], asked: Goal | None, *, is_latest: bool) -> Drawn:
    """A line for each goal."""
    # Once a season is over every line of the table is settled, so it goes by the middle of the season.
    deciding = trend[-1] if is_latest else trend[len(trend) // 2]
    goal = asked or goal_at_stake(race, deciding[race.franchise])
    usual = [each for each in USUAL_GOALS if race.has_divisions or each != "division"]
    shown = [*(race.lines or usual), goal]
    lines = {GOALS[aim].removeprefix("the ").capitalize(): _line(trend, race.franchise, aim) for aim in shown}
    return Drawn(goal, race.franchise, lines)


def _of_many(race: Race, trend: Sequence[Chances], asked: Goal | None) -> Drawn:
    """A line for each team."""
    goal = asked or next(iter(race.lines), "playoffs")
    by_swing = sorted(race.franchises, key=lambda team: -np.ptp(_line(trend, team, goal)))
    teams = sorted(by_swing[:MOST_LINES], key=lambda team: -trend[-1][team][goal])
    lines = {race.season.teams[team].club.nickname: _line(trend, team, goal) for team in teams}
    return Drawn(goal, by_swing[0], lines)


def _line(trend: Sequence[Chances], team: str, goal: Goal) -> list[float]:
    return [each[team][goal] for each in trend]


def _check(context: Context, race: Race) -> None:
    plain = Button("The odds", f"odds {race.words}")
    if race.scenario:
        raise Question("The chart is of what has happened, so it takes no scenario.", [plain])
    if race.before_opening_day:
        raise Question("No games have been played, so there is nothing to chart yet.", [plain], rests_on=race.rests_on)
    if not race.season.read_games:
        raise no_games(context, race.history, [race.season], race.query)
    if not race.club and race.has_divisions and not is_one_division(race) and len(race.franchises) > MOST_LINES:
        clubs = (race.season.teams[team].club for team in race.franchises)
        divisions = sorted({f"{club.conference} {club.division}" for club in clubs if club.division})
        key = race.history.league.key
        buttons = [Button(each, f"odds {key} {each} {race.when_words} chart") for each in divisions]
        raise Question(f"A chart has room for {MOST_LINES} teams. Pick a division, or name a team.", buttons or [plain])


def _course(theirs: Sequence[float], points: Sequence[Cutoff], proof: bool | None) -> str:
    """Where it began and where it got to, with any turn between."""
    first, last = theirs[0], theirs[-1]
    turn = max(range(len(theirs)), key=lambda at: abs(theirs[at] - first) + abs(theirs[at] - last))
    has_a_turn = not min(first, last) - LEAST_TURN < theirs[turn] < max(first, last) + LEAST_TURN
    way = "rose" if theirs[turn] > first else "fell"
    by_way_of = f", {way} to {chances.percent(theirs[turn])} {_when(points[turn])}," if has_a_turn else ""
    # It may have been settled well before the last point, so a settled chance has no date.
    endings = {
        True: "certain in the end",
        False: "gone in the end",
        None: f"{chances.percent(last)} {_when(points[-1])}",
    }
    return f"began at {chances.percent(first)}{by_way_of} and was {endings[proof]}"


def _when(point: Cutoff) -> str:
    return f"on {wording.month_and_day(point.day)}" if point.day else f"after week {point.week}"


def _place(point: Cutoff) -> int:
    return point.day.toordinal() if point.day else point.week or 0


def _months(points: Sequence[Cutoff]) -> dict[float, str]:
    """The first of each month, or in a short stretch every few days."""
    if not points[0].day:
        return {}
    days = [date.fromordinal(day) for day in range(_place(points[0]), _place(points[-1]) + 1)]
    firsts = [day for day in days if day.day == 1]
    if len(firsts) > MOST_DATES:
        return {day.toordinal(): f"{day:%b}" for day in firsts}
    marked = firsts if len(firsts) > 2 else days[:: len(days) // 6 + 1]
    return {day.toordinal(): wording.short_month_and_day(day) for day in marked}
