"""Conferences or divisions side by side, each as the sum of its teams."""

from bot.commands.standings.view import completed
from bot.engine.context import Context
from bot.lookup.leagues import group_name, within
from bot.lookup.question import understand
from bot.lookup.scope import Scope, find_scope, group_of, some_played
from bot.lookup.table_points import topics_in
from bot.parsing.query import Phrase
from bot.parsing.scan import Scan
from bot.replies.orders import ORDERS, asks_for_the_bottom, key_to, order_meant
from bot.replies.reply import Reply, Table
from core.errors import Refusal
from core.team import combined

Group = tuple[str, ...]
PARTS = frozenset({"years", "range", "point", "order"})


def groups_side_by_side(context: Context, scanned: Scan, named: list[Group]) -> Reply:
    rest = [phrase for phrase in scanned.phrases if phrase.part not in ("group", "groups", "versus")]
    first = [Phrase("group", word, word) for group in named[:1] for word in group]  # it picks the league
    query = understand(context, scanned._replace(phrases=(*rest, *first)), PARTS)
    scope = find_scope(context, query, ranges=True)
    if len(named) > 1:
        scope = scope._replace(group=())
    groups = named if len(named) > 1 else _all_groups(context, scope, scanned)
    members = {group: [team for team in scope.teams if within(team.club, group)] for group in groups}
    if len(groups) < 2 or not all(members.values()):
        raise Refusal(f"I don't have those conferences or divisions side by side in {scope.title}.")

    league = scope.history.league
    order = order_meant(query.order, topics_in(league, query) & {"luck", "record", "differential"}, "expected")
    sums = {group_name(group, scope.seasons[-1]): combined(teams) for group, teams in members.items()}
    from_the_bottom = asks_for_the_bottom(query.topics)
    ranked = sorted(sums, key=lambda name: order.merit(sums[name]), reverse=not from_the_bottom)
    leader, *_, last = ranked
    headline = (
        f"{'Last' if from_the_bottom else 'First'} by {order.words}, all teams together: the {leader}, with "
        f"{order.phrase.format(order.figure(sums[leader]))}, to {order.figure(sums[last])} for the {last}."
    )
    columns = [ORDERS["record"], ORDERS["expected"]] if order.name in ("record", "expected") else [order]
    header = ("", *(column.column for column in columns))
    cells = [(name, *(column.figure(sums[name]) for column in columns)) for name in ranked]
    subject = " vs ".join(sums) if len(sums) == 2 else "Divisions"
    reply = Reply(f"{subject} · {scope.heading}", headline, table=Table(header, cells), notes=key_to(header))
    return completed(reply, scope, [team for teams in members.values() for team in teams], order=order.name)


def _all_groups(context: Context, scope: Scope, scanned: Scan) -> list[Group]:
    of_conferences = any(phrase.part == "groups" and phrase.value == "conference" for phrase in scanned.phrases)
    groups = (group_of(context, team.club) for team in some_played(scope))
    return sorted({group[:1] if of_conferences else group for group in groups if group})
