from bot.commands.games import of_league, of_team, the_rest
from bot.engine.command import LEAGUE, TEAM, Option, Redirect, command
from bot.engine.context import Context
from bot.lookup.question import read
from bot.lookup.schedule import PARTS, TOPICS, with_opponent
from bot.lookup.scope import with_own_team
from bot.lookup.unused import check_topics
from bot.parsing.values import Count
from bot.replies import wording
from bot.replies.reply import Reply
from core.errors import Refusal


@command(
    "games",
    "Today's games or a team's, with each side's chance",
    examples=["games nba", "games packers", "games mlb 2025-07-04", "games nfl 2024 week 5"],
    options=[LEAGUE, TEAM, Option("when", "A day or a week: tomorrow, July 14 2013, 2024 week 5")],
    aliases=["schedule", "fixtures"],
)
def games(context: Context) -> Reply:
    """A league's games today, or this week where it goes by weeks, or on any date. Each chance is as it stood before
    the game. For a team: its last results, its next games, and how hard the rest of its schedule is.
    `nba hardest remaining schedule` ranks a league by that."""
    if context.text.lower().partition(" ")[0] in ("back", "behind", "left", "remaining"):  # "games" began a phrase
        raise Redirect("xwin", f"games {context.text}")
    query = read(context, PARTS | {"round"}, league_first=True)
    query = with_opponent(with_own_team(context, query))
    check_topics(query, TOPICS)
    if query.teams and query.says("teams", "any teams"):
        raise Refusal("I list the games of one team or one league at a time.")
    unusable = [each.text for each in query.phrases if each.part == "when" and each.text != "when"]
    if query.last and query.last.unit != "game" and query.last != Count(1, "week"):
        unusable.append(query.said["last"])
    if unusable:
        raise Refusal(f"I can't keep to {wording.quoted(unusable[0])} here. Give a date, a week or a month.")
    if the_rest.is_asked_for(query):
        return the_rest.answer(context, query)
    return of_team.answer(context, query) if query.teams else of_league.answer(context, query)
