"""What total will be enough in a season under way, for no team in particular."""

from bot.commands.need.ahead import LIKELY, worth_showing
from bot.commands.need.target import Target, target_asked
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.goals import about_the_race, goal_named, is_one_division
from bot.lookup.leagues import group_name, preferred
from bot.lookup.race import Race, find_race
from bot.lookup.unused import FRAMING, check_topics
from bot.parsing.query import Query
from bot.replies import chances, phrasing, wording
from bot.replies.race import GOALS, about_odds
from bot.replies.reply import Button, Question, Reply, Table
from core.history import History
from core.playoffs.enough import SURE, Rung, pooled
from core.rules.formats import Goal

TOPICS = FRAMING | {"wild_card", "cutoff", "future", "won", "wins", "reached", "record", "list", "worst", "expected"}
DOES: dict[Goal, str] = {
    "playoffs": "makes the playoffs",
    "division": "wins the division",
    "survival": "stays up",
    "top_four": "makes the top four",
    "title": "wins the title",
}


def league_under_way(context: Context, query: Query) -> History | None:
    """The likeliest in whose season the total could be a team's last, if it has a race that is still on."""
    keys = [
        key
        for key in preferred(context, query)
        if key in context.professional or key in (query.league, context.default_league)
    ]
    fitting = (history for history in map(context.history, keys) if _fits(history, query))
    history = next(fitting, None)
    is_on = history and history.latest.running and history.league.race_rules(history.latest.year)
    return history if is_on else None


def _fits(history: History, query: Query) -> bool:
    season = history.latest
    rules = history.league.race_rules(season.year)
    if query.goal in ("direct", "play_in") and not (rules and rules.play_in):
        return False
    if query.record:
        return query.record.games == season.length and query.record.fits(season.scheme)
    if query.points is not None:
        return season.scheme.by_points and query.points <= season.length * season.scheme.points.win
    return query.wins is None or (not season.scheme.by_points and query.wins <= season.length)


def answer(context: Context, query: Query, history: History) -> Reply:
    check_topics(query, TOPICS)
    race = find_race(context, query._replace(league=history.league.key))
    goal = _goal(race)
    odds = prepared.odds(context, race.history, race.season, race.cutoff, race.scenario)
    rungs = pooled(odds, race.franchises)
    where = f"the {group_name(race.group, race.season)}" if race.group else phrasing.the_league(history.league)
    sentences = [_the_line(race, rungs, goal, where)]
    if query.record or query.wins is not None or query.points is not None or query.pct is not None:
        target = target_asked(history, race.season, query, race.season.length, whole=query.record)
        reached = [rung for rung in rungs if rung.total <= target.total] or rungs[:1]
        chance = chances.percent(reached[-1].chances[goal])
        sentences.insert(0, f"In {where} this season, {_finish(race, target.total)} {DOES[goal]} {chance} of the time.")
    shown = worth_showing(rungs, goal)
    return Reply(
        f"{race.title} · {GOALS[goal].removeprefix('the ')}",
        race.supposed.then(sentences[0]),
        sentences[1:],
        Table(
            ("Finish", "Enough"), [(_finish(race, each.total), chances.percent(each.chances[goal])) for each in shown]
        ),
        notes=[
            "Enough is the share of the simulated teams with that finish which got there.",
            *about_the_race(race),
            *about_odds(race.standing(), odds, *race.franchises),
        ],
        buttons=[Button("The odds", f"odds {race.words}"), *race.others],
        figures={"league": history.league.name, "goal": goal},
        rows=[{race.season.scheme.nouns: rung.total, "chance": rung.chances[goal]} for rung in rungs],
        rests_on=race.rests_on,
    )


def _goal(race: Race) -> Goal:
    usual: Goal = "survival" if race.lines else "playoffs"
    goal = goal_named(race) or usual
    if goal not in race.rules.targets or (goal == "division" and race.group and not is_one_division(race)):
        raise Question(
            f"I can't say what {GOALS[goal]} takes. I can give its chance.", [Button("The odds", f"odds {race.words}")]
        )
    return goal


def _finish(race: Race, total: float) -> str:
    scheme = race.season.scheme
    if scheme.by_points or total != int(total):
        return str(Target.in_the_table(total, scheme))
    return wording.rounded_record(total, race.season.length, ties=0)


def _the_line(race: Race, rungs: list[Rung], goal: Goal, where: str) -> str:
    likely = next((rung for rung in rungs if rung.chances[goal] > LIKELY), rungs[-1])
    line = f"In {where}, the line is heading for {_finish(race, likely.total)}"
    sentence = f"{line}, which {DOES[goal]} {chances.percent(likely.chances[goal])} of the time."
    safe = next((rung for rung in rungs if rung.chances[goal] >= SURE), likely)
    return sentence if safe is likely else f"{sentence} {_finish(race, safe.total)} is all but sure to."
