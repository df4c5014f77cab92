"""What a team needs for the playoffs or its division."""

from collections.abc import Mapping, Sequence

from bot.commands.need import ahead, hindsight
from bot.commands.need.target import Target
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.goals import about_the_race, goal_at_stake, goal_named, names_a_wild_card, says_win
from bot.lookup.race import Race, UnknownRules, find_race
from bot.lookup.teams import Found
from bot.parsing.query import Query
from bot.replies import chances, wording
from bot.replies.articles import the
from bot.replies.race import GOALS, titled
from bot.replies.reply import Button, Question, Reply
from bot.replies.rows import team_row
from core.playoffs.enough import rung_at, team_to_pass, total_to_pass
from core.professional import LEAGUES
from core.rules.formats import TOP_FOUR, Goal

SOME_HOPE = 0.05


def for_the_race(context: Context, query: Query) -> Reply:
    try:
        race = find_race(context, query, needs_team=True)
        goal = _goal_meant(context, race)
    except UnknownRules as unknown:  # the records may still say what would have been enough
        race = unknown.race
        goal = "division" if query.goal == "division" else "playoffs"
        if race.season.running or query.point or query.scenario or not race.history.league.has_playoffs:
            raise
    team, in_the_end = race.standing().teams[race.franchise], race.season.teams[race.franchise]
    if _was_over(race):
        reply = hindsight.answer(race, in_the_end, goal)
    else:
        reply = ahead.answer(context, race, team.record, goal)
        if not race.season.running:
            reply.lines = [*reply.lines, f"In the end they {hindsight.outcome(race, in_the_end, goal)}."]
    if names_a_wild_card(query):
        reply.lines = [*reply.lines, "That is for any playoff place: a wild card, or the division."]
    reply.title = titled(race.title, goal) + wording.halves(team.record)
    reply.notes = [*about_the_race(race), *reply.notes]
    reply.buttons = [*reply.buttons, *race.others]
    reply.rows = [team_row(race.history.league, team)]
    reply.colour, reply.rests_on = race.colour, race.rests_on
    return reply


def goal_of_a_total(query: Query) -> Goal | None:
    """What a total is to be enough for, where the words say."""
    if query.goal in ("division", "survival", "top_four"):
        return query.goal
    if query.top == TOP_FOUR and "worst" not in query.topics:
        return "top_four"
    if query.league in LEAGUES and LEAGUES[query.league].relegates and says_win(query.phrases):
        return "title"
    by_ending: dict[str, Goal] = {
        "relegated": "survival",
        "champion": "title",
        "playoffs": "playoffs",
        "missed": "playoffs",
    }
    return next((goal for ending, goal in by_ending.items() if ending in query.endings), None)


def if_they_get_there(context: Context, found: Found, target: Target, goal: Goal | None) -> str:
    """Whether a total that somebody asks about is enough. With no goal named, it is for the one that is nearest."""
    history, team = found.match.history, found.team
    season, cutoff = history.seasons.get(found.season.year, found.season), found.season.cutoff
    rules = history.league.race_rules(season.year)
    cannot_say = f"I can't say whether that is enough for {GOALS[goal or 'playoffs']}."
    if target.noun != season.scheme.noun:  # a number of wins doesn't settle how many points that is
        return cannot_say
    if not found.season.running:
        is_by_record = goal in (rules.targets if rules else ("playoffs", "division"))
        if goal and is_by_record and (rival := team_to_pass(season, team, goal)):
            where = "ahead of" if target.total >= total_to_pass(team, rival) else "no better than"
            to_beat = f"{wording.standing(rival.record)}, by {the(rival.club)}"
            return f"For {GOALS[goal]}, {target} is {where} the record to beat: {to_beat}."
    elif rules and goal in (None, *rules.targets) and not (cutoff and cutoff.games):
        rungs = prepared.needs(context, history, season, cutoff, (), team.club.franchise).rungs
        if rungs:
            theirs = rung_at(rungs, target.total).chances
            goal = goal or _nearest_goal(rules.targets, theirs)
            return f"With {target}, their chance of {GOALS[goal]} is {chances.percent(theirs[goal])}."
    return cannot_say


def _nearest_goal(goals: Sequence[Goal], theirs: Mapping[Goal, float]) -> Goal:
    """The easiest, unless the total also gives some hope of a harder line in the table."""
    hopes = [goal for goal in goals if goal != "division" and theirs[goal] > SOME_HOPE]
    return hopes[-1] if hopes else goals[0]


def _was_over(race: Race) -> bool:
    """The regular season, for every team, by the point asked about."""
    then = race.standing().teams
    every_game_counted = all(then[name].record.games == team.record.games for name, team in race.season.teams.items())
    return every_game_counted and not race.season.running


def _goal_meant(context: Context, race: Race) -> Goal:
    if race.lines:
        asked = race.history, race.season, race.cutoff
        return goal_named(race) or goal_at_stake(race, prepared.odds(context, *asked).chances[race.franchise])
    goal = goal_named(race) or "playoffs"
    if race.club and race.club.division.lower() in race.group and goal_named(race) is None:
        return "division"  # "their magic number in the AL East"
    if goal not in race.rules.targets:
        message = f"I can't say what {GOALS[goal]} takes, only the playoffs or the division. I can give its chance."
        raise Question(message, [Button("Their odds", f"odds {race.words}")])
    return goal
