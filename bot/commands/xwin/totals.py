"""The card of a team whose totals were typed."""

from bot.commands.xwin import headlines, reworked
from bot.engine.context import Context
from bot.lookup.totals import typed_totals
from bot.lookup.unused import unused
from bot.parsing.query import Query
from bot.replies import card, phrasing, wording
from bot.replies.reply import Button, Question, Reply
from bot.replies.rows import team_row, unnamed
from core.team import Team

MOSTLY_PLAYED = 0.9  # of a season, for typed numbers to be ranked among whole ones


def from_totals(context: Context, query: Query) -> Reply:
    if query.endings:
        raise Question("I can't give playoff odds from typed totals.", [Button("The usual bar", "need playoffs")])
    for phrase in query.phrases:
        if phrase.part in ("average_unit", "left_out") or phrase.value == "opponents":
            raise unused(phrase)
    history, record, length, notes, norms, likelier = typed_totals(context, query)
    league = history.league
    team = Team.anybody(league, record, norms)
    row = unnamed(team_row(league, team))
    if query.record or query.wins is not None:
        reply = card.card(league, team)
        card.add_rarity(reply, history, team, whole=record.games >= MOSTLY_PLAYED * length)
        reply.lines = [*reply.lines, *card.next_season(history, team, max(length, record.games))]
    else:
        headline = f"Over {wording.count(record.games, 'game')}, that is {card.earned_record(team)} team."
        if league.fantasy:  # where points against are only the schedule
            headline += f" That goes by points for, beside the {league.name} average. "
            headline += card.by_points_against(league, team)
        table = card.estimates(league, team, actual=False)
        reply = Reply("", headline, [phrasing.totals(league, record)], table, card.explained(league, record))
        reply.figures = {"league": league.name}
        row = unnamed(row, "wins", "losses", "ties", "luck", "points", "overtime_wins", "overtime_losses")
    if headlines.asks_for_results(team, query):
        reply.headline += " " + headlines.results_earned(team, team.record.games, query)
    if headlines.asks_for_a_percentage(team, query):
        reply.headline += f" Expected W%: {wording.pct(team.earned)}."
    if query.exponents:
        reply.headline = reworked.by_exponents(team, query.exponents, reply.headline)
    reply.title = f"Your numbers · {league.name}"
    reply.rows = [row]
    reply.buttons = [Button(f"As {each.league.name}", f"xwin {context.text} {each.league.key}") for each in likelier]
    reply.notes = [*notes, *reply.notes]
    return reply
