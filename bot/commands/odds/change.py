"""How a team's chance has moved in the last few days."""

from datetime import date, timedelta

import numpy as np

from bot.commands.odds import of_team
from bot.commands.odds.aims import aim_asked
from bot.commands.odds.view import Chances, View
from bot.engine.context import Context
from bot.lookup.periods import goes_by_weeks
from bot.lookup.race import find_race
from bot.lookup.unused import unused
from bot.parsing.query import Query
from bot.replies import chances, wording
from bot.replies.articles import capitalised
from bot.replies.reply import Reply
from core.errors import Refusal
from core.game import game_day
from core.games import Cutoff
from core.season import Season

PARTS = frozenset({"last", "relative"})
DAYS = {"day": 1, "week": 7}


def answer(context: Context, query: Query) -> Reply:
    """Over a week, unless it says."""
    days = _days(query)
    race = find_race(context, query, needs_team=True)
    if race.cutoff or race.scenario or race.club is None or not (race.season.running and race.season.ranked):
        raise Refusal("I give a change only as it stands in a season under way. Add `chart` for any season's course.")
    view = View.of(context, race)
    aim = aim_asked(race) or view.at_stake(race.franchise)
    cutoff = _cutoff(race.season, game_day(context.request.now), days)
    then = Chances.of(context, race._replace(cutoff=cutoff), ())
    when = capitalised(wording.point(cutoff))
    reply = of_team.answer(view, race.club, aim)
    if then.proof(race.franchise, aim) is None:
        reply.headline += f" {when}, their chance was {chances.percent(then.chance(race.franchise, aim))}."
    else:
        reply.headline += f" {when}, that was settled already."
    return reply


def _cutoff(season: Season, today: date, days: int) -> Cutoff:
    """Where the games have no dates, so many of their weeks are taken back."""
    games = season.games()
    if not np.isnat(games.rows["day"]).any():
        return Cutoff(day=today - timedelta(days=days + 1))
    weeks, odd_days = divmod(days, DAYS["week"])
    week = int(games.rows["week"][games.played[:, 0]].max()) - weeks
    if odd_days or week < 1 or not goes_by_weeks(games):
        raise Refusal("Those games have no dates, so I can only go back by their weeks, to the first.")
    return Cutoff(week=week)


def _days(query: Query) -> int:
    if query.relative not in (None, "yesterday", "this_week", "today"):
        raise unused(query.phrase("relative"))
    if query.last and query.last.unit not in DAYS:
        raise unused(query.phrase("last"))
    if query.last:
        return query.last.number * DAYS[query.last.unit]
    return 1 if query.relative in ("yesterday", "today") or "today" in query.topics else DAYS["week"]
