"""What the next games can settle: who can clinch or go out, and what a win or a loss does to a team's chance."""

from collections import defaultdict
from typing import NamedTuple

from bot.commands.need.provable import odds_and_proofs
from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup.coming import Soon, is_of_a_whole_race, is_on, names_a_period, race_and_period
from bot.lookup.goals import about_the_race, goal_at_stake, goal_named, leagues_goal
from bot.lookup.periods import Week
from bot.lookup.race import Race
from bot.parsing.query import WHO, Query
from bot.replies import chances, wording
from bot.replies.articles import capitalised, nickname, several
from bot.replies.race import GOALS, about_odds, prize, titled
from bot.replies.reply import Button, Reply, Row
from core.errors import Refusal
from core.game import Game
from core.playoffs.clinching import Proofs
from core.playoffs.odds import Odds
from core.playoffs.scenario import Condition, Scenario
from core.playoffs.ways import a_way
from core.rules.formats import Goal

EASIEST_FIRST: tuple[Goal, ...] = ("playoffs", "division", "top_seed")
ONE_WAY = "Each way is proved. There may be others, and some that I can't find."


class Stakes(NamedTuple):
    """One goal of a race, and the games that may settle it."""

    soon: Soon
    odds: Odds
    proofs: Proofs
    goal: Goal

    @property
    def race(self) -> Race:
        return self.soon.race

    @property
    def deed(self) -> str:
        if _is_clinching(self.race.query):
            return f"clinch {prize(self.goal)}"
        return "be relegated" if self.goal == "survival" else f"be eliminated from the race for {GOALS[self.goal]}"

    @property
    def when(self) -> str:
        """Any games before the period count too."""
        period = self.soon.period
        if period is None or not self.soon.rows_before:
            return str(period)
        return f"by the end of {period.words if isinstance(period, Week) else wording.month_and_day(period.last)}"

    def way(self, team: str) -> Scenario | None:
        race, rows = self.race, self.soon.rows_before + self.soon.rows
        return a_way(race.season, race.cutoff, self.odds, rows, team, self.goal, clinching=_is_clinching(race.query))


def soon_asked(context: Context, query: Query) -> Soon | None:
    """None unless the question is about the games to come next."""
    if not _is_asked_for(context, query):
        return None
    if query.proof == "alive":
        raise Redirect("odds", query.words(WHO | {"proof", "ending", "goal"}))
    is_of_many = is_of_a_whole_race(context, query)
    soon = _next_games(context, query, is_of_many=is_of_many)
    if is_of_many and not soon.period:
        raise Refusal("I list who can clinch only for the games to come next, in a season under way.")
    return soon if soon.period or ("stakes" in query.topics and soon.race.cutoff) else None


def _is_asked_for(context: Context, query: Query) -> bool:
    if query.scenario or query.record:
        return False
    if "stakes" in query.topics:
        return True
    return names_a_period(query) and (_asks_what_is_settled(query) or not is_of_a_whole_race(context, query))


def _next_games(context: Context, query: Query, *, is_of_many: bool) -> Soon:
    """With no time named, what is at stake is so in today's games, or this week's."""
    soon = race_and_period(context, query, needs_team=not is_of_many)
    season = soon.race.season
    if "stakes" not in query.topics or soon.period or soon.race.cutoff or not is_on(season):
        return soon
    relative = "this_week" if season.league.calendar.weekly or is_of_many else "today"
    return race_and_period(context, query._replace(relative=relative), needs_team=not is_of_many)


def answer(context: Context, soon: Soon) -> Reply:
    race = soon.race
    odds, proofs = odds_and_proofs(context, race)
    if race.club:
        return _for_a_team(Stakes(soon, odds, proofs, goal_named(race) or _next_goal(race, odds, proofs)))
    return _for_many(Stakes(soon, odds, proofs, leagues_goal(race)))


def _asks_what_is_settled(query: Query) -> bool:
    return bool(query.proof) or "relegated" in query.endings


def _is_clinching(query: Query) -> bool:
    return query.proof != "eliminated" and "relegated" not in query.endings


def _next_goal(race: Race, odds: Odds, proofs: Proofs) -> Goal:
    """For a team that is in, the next that is still open."""
    team = race.franchise
    if race.lines or not _is_clinching(race.query):
        return goal_at_stake(race, odds.chances[team])
    goals = [goal for goal in EASIEST_FIRST if race.has_divisions or goal != "division"]
    return next((goal for goal in goals if goal not in proofs[team]), "playoffs")


def _for_a_team(stakes: Stakes) -> Reply:
    race, goal, team = stakes.race, stakes.goal, stakes.race.franchise
    proof = stakes.proofs[team].get(goal)
    way = stakes.way(team) if proof is None and stakes.soon.period else None
    if proof is not None:
        sentences = [f"They {'have clinched' if proof else 'are eliminated from the race for'} {prize(goal)} already."]
    elif way:
        sentences = [f"They will {stakes.deed} {stakes.when} if {_results(race, way, team)}.", _win_or_lose(stakes)]
    elif stakes.soon.period and _asks_what_is_settled(race.query):
        sentences = [f"I find no way for them to {stakes.deed} {stakes.when}.", _win_or_lose(stakes)]
    else:
        sentences = [_win_or_lose(stakes)]
    reply = _reply(stakes, " ".join(sentences), {team: way} if way else {})
    rooting = [Button("Whom to root for", f"root {race.words}")] if len(stakes.odds.coming.rows) else []
    reply.buttons = [*rooting, Button("Their odds", f"odds {race.words}"), *race.others]
    reply.figures = {**reply.figures, "chance": stakes.odds.chances[team][goal]}
    return reply


def _for_many(stakes: Stakes) -> Reply:
    race, goal = stakes.race, stakes.goal
    unsettled = [team for team in race.franchises if goal not in stakes.proofs[team]]
    unsettled.sort(key=lambda team: stakes.odds.chances[team][goal], reverse=_is_clinching(race.query))
    ways = {team: way for team in unsettled if (way := stakes.way(team))}
    headline = f"I find no team that can {stakes.deed} {stakes.when}."
    if ways:
        headline = capitalised(
            f"{stakes.when}, {several([race.season.club(team) for team in ways])} can {stakes.deed}."
        )
    reply = _reply(stakes, headline, ways)
    reply.lines = [f"{race.season.club(team).nickname}: if {_results(race, way, team)}." for team, way in ways.items()]
    reply.buttons = [Button("The odds", f"odds {race.words}"), *race.others]
    return reply


def _game_of(race: Race, result: Condition) -> Game:
    """With the team whose result it is as the home side."""
    return race.season.all_games()[result.rows[0]].facing(result.team)


def _results(race: Race, way: Scenario, team: str) -> str:
    opponents = defaultdict(list)
    for result in way:
        who = "they" if result.team == team else nickname(race.season.club(result.team))
        deed = "beat" if result.wins else "lose to"
        opponents[f"{who} {deed}"].append(nickname(race.season.club(_game_of(race, result).away)))
    return wording.joined(f"{clause} {wording.joined(names)}" for clause, names in opponents.items())


def _win_or_lose(stakes: Stakes) -> str:
    """What their game does to their chance. It is the next, unless the question names a time."""
    race, goal, team = stakes.race, stakes.goal, stakes.race.franchise
    games = race.season.all_games()
    now = f"Their chance of {GOALS[goal]} is {chances.percent(stakes.odds.chances[team][goal])}"
    theirs = [swing for swing in stakes.odds.swings(team, goal, noise=0) if team in games[swing.row].teams]
    is_of_the_next = "stakes" in race.query.topics and not stakes.soon.rows_before
    if stakes.soon.period and not is_of_the_next:
        theirs = [swing for swing in theirs if swing.row in stakes.soon.rows]
    if not theirs:
        return f"{now}."
    swing = min(theirs, key=lambda each: each.row)
    game = games[swing.row]
    won, lost = swing.if_home_wins, swing.if_away_wins
    if game.away == team:
        won, lost = lost, won
    opponent = nickname(race.season.club(game.facing(team).away))
    return f"{now}: {chances.percent(won)} if they beat {opponent}, and {chances.percent(lost)} if they lose."


def _reply(stakes: Stakes, headline: str, ways: dict[str, Scenario]) -> Reply:
    race = stakes.race
    teams = [race.franchise] if race.club else race.franchises
    return Reply(
        titled(race.title, stakes.goal),
        headline,
        notes=[*([ONE_WAY] if ways else []), *about_the_race(race), *about_odds(race.standing(), stakes.odds, *teams)],
        figures={"league": race.history.league.name, "goal": stakes.goal},
        rows=[_row(race, team, result) for team, way in ways.items() for result in way],
        colour=race.colour,
        rests_on=race.rests_on,
    )


def _row(race: Race, team: str, result: Condition) -> Row:
    sides = _game_of(race, result).teams
    winner, loser = sides if result.wins else reversed(sides)
    return {key: race.season.club(each).code for key, each in (("team", team), ("winner", winner), ("loser", loser))}
