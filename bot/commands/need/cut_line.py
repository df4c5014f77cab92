"""What total will be enough in a season under way, for no team in particular."""

from bot.commands.need.ahead import LIKELY, worth_showing
from bot.commands.need.race import goal_of_a_total
from bot.commands.need.target import Target, target_asked
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.goals import about_the_race, goal_named, is_one_division, names_a_wild_card
from bot.lookup.leagues import group_name, preferred
from bot.lookup.race import Race, find_race
from bot.lookup.unused import FRAMING, check_topics
from bot.parsing.query import Query
from bot.parsing.values import THIS
from bot.replies import chances, phrasing, wording
from bot.replies.race import GOALS, about_odds, titled
from bot.replies.reply import Button, Question, Reply, Table
from core.history import History
from core.playoffs.enough import SURE, Rung, pooled, rung_at
from core.rules.formats import Goal

TOPICS = FRAMING | {
    "wild_card",
    "standings",
    "cutoff",
    "future",
    "won",
    "wins",
    "reached",
    "record",
    "list",
    "worst",
    "expected",
}
DOES: dict[Goal, str] = {
    "playoffs": "makes the playoffs",
    "division": "wins the division",
    "survival": "stays up",
    "top_four": "makes the top four",
    "title": "wins the title",
}


def asks_what_is_usual(query: Query) -> bool:
    return "all" in query.topics or query.says("usual", "normally")


def league_asked(context: Context, query: Query) -> History | None:
    """The likeliest in which the total could be a team's last. None unless it asks for the line of a race."""
    if query.teams or query.scored or asks_what_is_usual(query) or not _asks_for_the_line(query):
        return None
    if query.point and query.league and "cutoff" in query.topics:
        return context.history(query.league)
    if query.point or query.years not in (None, THIS):
        return None
    may_be_meant = {*context.professional, query.league, context.default_league}
    histories = (context.history(key) for key in preferred(context, query) if key in may_be_meant)
    history = next((each for each in histories if _fits(each, query)), None)
    is_on = history and history.latest.running and history.league.race_rules(history.latest.year)
    return history if is_on else None


def _asks_for_the_line(query: Query) -> bool:
    """A league and "playoffs" alone ask for history's bar."""
    names_a_goal = goal_of_a_total(query) or query.goal or query.proof or names_a_wild_card(query)
    is_of_this_season = query.group or query.years == THIS or query.says("will it take") or query.goal == "direct"
    is_asked = (names_a_goal or query.says("enough")) and (_has_a_total(query) or is_of_this_season)
    return "cutoff" in query.topics or bool(is_asked)


def _has_a_total(query: Query) -> bool:
    return not {"record", "wins", "points", "pct"}.isdisjoint(query.said)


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
    if _has_a_total(query):
        target = target_asked(history, race.season, query, race.season.length, whole=query.record)
        chance = chances.percent(rung_at(rungs, target.total).chances[goal])
        when = "from there" if race.cutoff else "this season"
        sentences.insert(0, f"In {where} {when}, {_finish(race, target.total)} {DOES[goal]} {chance} of the time.")
    shown = worth_showing(rungs, goal)
    return Reply(
        titled(race.title, goal),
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
    line = f"In {where}, the line {'was' if race.cutoff else 'is'} heading for {_finish(race, likely.total)}"
    sentence = f"{line}, which {DOES[goal]} {chances.percent(likely.chances[goal])} of the time."
    safe = next((rung for rung in rungs if rung.chances[goal] >= SURE), likely)
    return sentence if safe is likely else f"{sentence} {_finish(race, safe.total)} is all but sure to."
