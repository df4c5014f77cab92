"""What the next games can settle: who can clinch or go out, and what a win or a loss does to a team's chance."""

from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.choice import favorite
from bot.lookup.coming import Soon, is_a_week_alone, names_a_time, race_and_period
from bot.lookup.games_left import games_left
from bot.lookup.goals import about_the_race, goal_at_stake, goal_named
from bot.lookup.race import Race, find_race
from bot.parsing.query import PRONOUNS, Query
from bot.replies import chances, wording
from bot.replies.articles import nickname, several
from bot.replies.race import GOALS, about_odds
from bot.replies.reply import Button, Reply, Row
from core.playoffs.clinching import Proofs
from core.playoffs.odds import Odds
from core.playoffs.scenario import Condition, Scenario
from core.playoffs.ways import a_way
from core.rules.formats import Goal

HARDER: tuple[Goal, ...] = ("playoffs", "division", "top_seed")
MOST_TEAMS = 32  # whose ways are looked for
ONE_WAY = "Each way is proved. There may be others, and some that I can't find."


def answer(context: Context, query: Query) -> Reply | None:
    """None unless the question is about the games to come next."""
    is_nobodys = query.topics.isdisjoint(PRONOUNS) and not favorite(context)
    is_of_many = not query.teams and bool(query.league or query.group or "who" in query.topics or is_nobodys)
    if "destiny" in query.topics and is_of_many:
        return _who_needs_no_help(context, find_race(context, query))
    if "destiny" in query.topics and not query.scenario:
        raise Redirect("need", f"{context.text} if they win out")
    is_at_stake = "stakes" in query.topics
    if query.scenario or query.record or not (is_at_stake or names_a_time(query) or is_a_week_alone(query)):
        return None
    if is_of_many and not (query.proof or is_at_stake):
        return None
    soon = race_and_period(context, query, needs_team=not is_of_many)
    if is_at_stake and not soon.period and soon.race.history.league.calendar.weekly and not soon.race.cutoff:
        soon = race_and_period(context, query._replace(relative="this_week"), needs_team=not is_of_many)
    if not (soon.period or (is_at_stake and soon.race.club)):
        return None
    return _for_many(context, soon) if is_of_many else _for_a_team(context, soon)


def _who_needs_no_help(context: Context, race: Race) -> Reply:
    odds, proofs = _odds_and_proofs(context, race)
    goal = goal_named(race) or ("title" if race.lines else "playoffs")

    def clinches_by_winning_out(team: str) -> bool:
        left = games_left(race.season, race.cutoff, race.season.club(team))
        winning_out = (Condition(team, tuple(left.rows), len(left.rows), left.unlisted),)
        proved = prepared.proofs(context, race.history, race.season, race.cutoff, winning_out, frozenset({team}))
        return bool(left.rows) and proved[team].get(goal, False)

    clubs = [race.season.club(team) for team in _nearest(race, odds, proofs, goal) if clinches_by_winning_out(team)]
    who = several(clubs) if clubs else "no team that I can prove"
    headline = f"Of those not yet sure of {_prize(goal)}, winning out would clinch it for {who}."
    return _reply(Soon(race, None, []), odds, goal, headline, {})


def _nearest(race: Race, odds: Odds, proofs: Proofs, goal: Goal) -> list[str]:
    """The teams for which it isn't settled, those likeliest to settle it as asked first."""
    unsettled = [team for team in race.franchises if goal not in proofs[team]]
    return sorted(unsettled, key=lambda team: odds.chances[team][goal], reverse=_is_clinching(race))[:MOST_TEAMS]


def _for_a_team(context: Context, soon: Soon) -> Reply:
    race, team = soon.race, soon.race.franchise
    odds, proofs = _odds_and_proofs(context, race)
    goal = goal_named(race) or _next_goal(race, odds, proofs)
    way = None
    if goal in proofs[team]:
        settled = "have clinched" if proofs[team][goal] else "are eliminated from the race for"
        sentences = [f"They {settled} {_prize(goal)} already."]
    else:
        sentences = [_stakes(race, odds, goal)]
        way = _way(soon, odds, team, goal) if soon.period else None
        if way or (soon.period and race.query.proof):
            sentences.insert(0, _what_settles_it(soon, goal, way))
    buttons = [Button("Whom to root for", f"root {race.words}"), Button("Their odds", f"odds {race.words}")]
    reply = _reply(soon, odds, goal, " ".join(sentences), {team: way} if way else {})
    reply.buttons = [*buttons, *race.others]
    reply.figures = {**reply.figures, "chance": odds.chances[team][goal]}
    return reply


def _for_many(context: Context, soon: Soon) -> Reply:
    race = soon.race
    odds, proofs = _odds_and_proofs(context, race)
    goal = goal_named(race) or ("title" if race.lines else "playoffs")
    ways = {team: way for team in _nearest(race, odds, proofs, goal) if (way := _way(soon, odds, team, goal))}
    if ways:
        who = several([race.season.club(team) for team in ways])
        headline = f"{str(soon.period).capitalize()}, {who} can {_deed(race, goal)}."
    else:
        headline = f"I find no team that can {_deed(race, goal)} {soon.period}."
    reply = _reply(soon, odds, goal, headline, ways)
    reply.lines = [f"{race.season.club(team).nickname}: if {_results(race, way, team)}." for team, way in ways.items()]
    reply.buttons = [Button("The odds", f"odds {race.words}"), *race.others]
    return reply


def _odds_and_proofs(context: Context, race: Race) -> tuple[Odds, Proofs]:
    context.state.begin_long_job()
    asked = race.history, race.season, race.cutoff
    odds = prepared.odds(context, *asked)
    return odds, prepared.proofs(context, *asked, (), odds.maybe_settled)


def _is_clinching(race: Race) -> bool:
    return race.query.proof != "eliminated" and "relegated" not in race.query.endings


def _next_goal(race: Race, odds: Odds, proofs: Proofs) -> Goal:
    """For a team that is in, the next that is still open."""
    team = race.franchise
    if race.lines or not _is_clinching(race):
        return goal_at_stake(race, odds.chances[team])
    goals = [goal for goal in HARDER if race.has_divisions or goal != "division"]
    return next((goal for goal in goals if goal not in proofs[team]), "playoffs")


def _way(soon: Soon, odds: Odds, team: str, goal: Goal) -> Scenario | None:
    race = soon.race
    return a_way(race.season, race.cutoff, odds, soon.rows, team, goal, clinching=_is_clinching(race))


def _prize(goal: Goal) -> str:
    return "safety" if goal == "survival" else GOALS[goal]


def _deed(race: Race, goal: Goal) -> str:
    if _is_clinching(race):
        return f"clinch {_prize(goal)}"
    return "be relegated" if goal == "survival" else f"be eliminated from the race for {GOALS[goal]}"


def _what_settles_it(soon: Soon, goal: Goal, way: Scenario | None) -> str:
    race = soon.race
    if way is None:
        return f"I find no way for them to {_deed(race, goal)} {soon.period}."
    return f"They will {_deed(race, goal)} {soon.period} if {_results(race, way, race.franchise)}."


def _results(race: Race, way: Scenario, team: str) -> str:
    def told(result: Condition) -> str:
        game = race.season.all_games()[result.rows[0]].facing(result.team)
        who = "they" if result.team == team else nickname(race.season.club(result.team))
        return f"{who} {'beat' if result.wins else 'lose to'} {nickname(race.season.club(game.away))}"

    return wording.joined(map(told, way))


def _stakes(race: Race, odds: Odds, goal: Goal) -> str:
    """What their next game does to their chance."""
    team, games = race.franchise, race.season.all_games()
    now = f"Their chance of {GOALS[goal]} is {chances.percent(odds.chances[team][goal])}"
    theirs = [swing for swing in odds.swings(team, goal, noise=0) if team in games[swing.row].teams]
    if not theirs:
        return f"{now}."
    swing = min(theirs, key=lambda each: each.row)
    game = games[swing.row]
    won, lost = swing.if_home_wins, swing.if_away_wins
    if game.away == team:
        won, lost = lost, won
    opponent = nickname(race.season.club(game.facing(team).away))
    return f"{now}: {chances.percent(won)} if they beat {opponent}, and {chances.percent(lost)} if they lose."


def _reply(soon: Soon, odds: Odds, goal: Goal, headline: str, ways: dict[str, Scenario]) -> Reply:
    race = soon.race
    teams = [race.franchise] if race.club else race.franchises
    return Reply(
        f"{race.title} · {GOALS[goal].removeprefix('the ')}",
        headline,
        notes=[*([ONE_WAY] if ways else []), *about_the_race(race), *about_odds(race.standing(), odds, *teams)],
        figures={"league": race.history.league.name, "goal": goal},
        rows=[_row(race, team, result) for team, way in ways.items() for result in way],
        colour=race.colour,
        rests_on=race.rests_on,
    )


def _row(race: Race, team: str, result: Condition) -> Row:
    game = race.season.all_games()[result.rows[0]].facing(result.team)
    winner, loser = game.teams if result.wins else reversed(game.teams)
    return {key: race.season.club(each).code for key, each in (("team", team), ("winner", winner), ("loser", loser))}
