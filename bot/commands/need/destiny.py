"""Who needs no help: the teams for which winning out is enough."""

from bot.commands.need.provable import odds_and_proofs
from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.coming import is_of_a_whole_race
from bot.lookup.games_left import games_left
from bot.lookup.goals import about_the_race, leagues_goal
from bot.lookup.race import find_race
from bot.lookup.unused import unused
from bot.parsing.query import Query
from bot.replies.articles import several
from bot.replies.race import about_odds, prize, titled
from bot.replies.reply import Button, Reply
from bot.replies.rows import team_rows
from core.errors import Refusal
from core.playoffs.scenario import Condition


def is_asked_for(query: Query) -> bool:
    return "destiny" in query.topics and not (query.teams and query.scenario)


def answer(context: Context, query: Query) -> Reply:
    for part in ("scenario", "relative", "record"):
        if part in query.said:
            raise unused(query.phrase(part))
    if not is_of_a_whole_race(context, query):
        raise Redirect("need", f"{context.text} if they win out")
    race = find_race(context, query)
    asked, goal = (race.history, race.season, race.cutoff), leagues_goal(race)
    if goal in ("final", "title") and not race.lines:
        raise Refusal(f"No regular season can clinch {prize(goal)}.")
    odds, proofs = odds_and_proofs(context, race)
    if not len(odds.coming.rows):
        raise Refusal(f"I know of no regular-season games to come in {race.title}.")

    def needs_no_help(team: str) -> bool:
        left = games_left(race.season, race.cutoff, race.season.club(team))
        if goal in proofs[team] or not left.rows:
            return False
        winning_out = Condition(team, tuple(left.rows), len(left.rows), left.unlisted)
        return prepared.proofs(context, *asked, (winning_out,), frozenset({team}))[team].get(goal, False)

    teams = [race.standing().teams[team] for team in race.franchises if needs_no_help(team)]
    teams.sort(key=lambda team: odds.chances[team.club.franchise][goal], reverse=True)
    in_doubt = f"Of those not yet sure of {prize(goal)}"
    headline = f"{in_doubt}, I can prove of none that winning out is enough."
    if teams:
        headline = f"{in_doubt}, winning out would clinch it for {several([team.club for team in teams])}."
    return Reply(
        titled(race.title, goal),
        headline,
        notes=[*about_the_race(race), *about_odds(race.standing(), odds, *race.franchises, simulated=False)],
        buttons=[Button("The odds", f"odds {race.words}"), *race.others],
        figures={"league": race.history.league.name, "goal": goal},
        rows=team_rows(race.history.league, teams),
        rests_on=race.rests_on,
    )
