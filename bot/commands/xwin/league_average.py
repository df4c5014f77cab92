"""What a league's average team scored."""

from bot.engine.context import Context
from bot.lookup.question import understand
from bot.lookup.scope import find_scope, some_played
from bot.lookup.unused import POINTING, check_topics
from bot.parsing.scan import Scan
from bot.replies.reply import Button, Reply

TOPICS = POINTING | {"scored", "per_game", "all"}


def league_average(context: Context, scanned: Scan) -> Reply:
    phrases = tuple(phrase for phrase in scanned.phrases if phrase.part != "average")
    query = understand(context, Scan(phrases, None), frozenset({"years", "range"}))
    check_topics(query, TOPICS)
    context.state.leave_event_loop()
    scope = find_scope(context, query, ranges=True)
    league, records = scope.history.league, [team.record for team in some_played(scope)]
    a_game = sum(record.scored for record in records) / sum(record.contested for record in records)
    return Reply(
        scope.heading,
        f"The average team scored {a_game:.2f} {league.unit} a game, or {2 * a_game:.2f} with its opponent.",
        buttons=[Button("By scoring", f"best {scope.words} by scored")],
        figures={"league": league.name, "scored_a_game": a_game},
        rests_on=scope.rests_on,
    )
