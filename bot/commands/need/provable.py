"""What the answers that prove something of many teams have in common."""

from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.race import Race
from core.errors import Refusal
from core.playoffs.clinching import Proofs
from core.playoffs.odds import Odds

MOST_TEAMS = 40  # since each takes a proof of its own


def odds_and_proofs(context: Context, race: Race) -> tuple[Odds, Proofs]:
    if race.club is None and len(race.franchises) > MOST_TEAMS:
        raise Refusal(f"I can work that out for up to {MOST_TEAMS} teams. Name one.")
    context.state.begin_long_job()
    asked = race.history, race.season, race.cutoff
    odds = prepared.odds(context, *asked)
    return odds, prepared.proofs(context, *asked, (), odds.maybe_settled)
