"""How a team's chance has moved in the last few days."""

from datetime import timedelta

from bot.commands.odds import of_team
from bot.commands.odds.aims import aim_asked
from bot.commands.odds.view import Chances, View
from bot.engine.context import Context
from bot.lookup.race import find_race
from bot.lookup.unused import unused
from bot.parsing.query import Query
from bot.replies import chances, wording
from bot.replies.reply import Button, Question, Reply
from core.game import game_day
from core.games import Cutoff

PARTS = frozenset({"last", "relative"})
DAYS = {"day": 1, "week": 7}


def answer(context: Context, query: Query) -> Reply:
    """Over a week, unless it says."""
    days = _days(query)
    race = find_race(context, query, needs_team=True)
    if race.cutoff or race.scenario or race.club is None or not (race.season.running and race.season.ranked):
        message = "I give a change only in the season under way. A chart has any season's."
        raise Question(message, [Button("Through the season", f"odds {race.who_words} {race.when_words} chart")])
    view, asked = View.of(context, race), aim_asked(race)
    aim = asked or view.at_stake(race.franchise)
    eve = game_day(context.request.now) - timedelta(days=days + 1)
    then = Chances.of(context, race._replace(cutoff=Cutoff(day=eve)), ())
    before = chances.percent(then.chance(race.franchise, aim))
    reply = of_team.answer(view, race.club, aim)
    when = f"the games of {wording.month_and_day(eve)}"
    is_settled = then.proof(race.franchise, aim) is not None
    reply.headline += f" That was so after {when} too." if is_settled else f" After {when}, it was {before}."
    return reply


def _days(query: Query) -> int:
    if query.relative not in (None, "yesterday", "this_week", "today"):
        raise unused(query.phrase("relative"))
    if query.last and query.last.unit not in DAYS:
        raise unused(query.phrase("last"))
    if query.last:
        return query.last.number * DAYS[query.last.unit]
    return 1 if query.relative in ("yesterday", "today") else DAYS["week"]
