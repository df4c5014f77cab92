"""Three or more teams, or seasons of one, in order."""

from bot.engine.context import Context
from bot.lookup.matches import Naming
from bot.lookup.question import understand
from bot.lookup.sides import Side, one_by_one
from bot.lookup.table_points import topics_in
from bot.lookup.teams import Found, find_team
from bot.parsing.query import SPLITS
from bot.parsing.scan import Scan
from bot.replies import footnotes, wording
from bot.replies.orders import asks_for_the_bottom, key_to, order_meant
from bot.replies.reply import Reply, RestsOn, Table
from bot.replies.rows import team_rows
from core.errors import Refusal

PARTS = SPLITS | {"years", "range", "point", "order"}


def in_order(context: Context, scanned: Scan, sides: list[Side]) -> Reply:
    query, *others = [understand(context, each, PARTS) for each in one_by_one(scanned, sides)]
    context.skipped = query.passed_over
    if query.topics & {"future", "meetings"} or query.group:
        raise Refusal("That takes two teams at a time.")
    first = find_team(context, query, ranges=True)
    history, league = first.match.history, first.season.league
    teams = [first, *(find_team(context, other._replace(league=league.key), ranges=True) for other in others)]

    if query.about_the_present and any(found.match.naming >= Naming.DROPPED for found in teams):
        raise Refusal("Those are not all teams of one league today. Give each its season.")

    order = order_meant(query.order, topics_in(league, query), "expected", league.scheme)
    is_by_points = order.name == "expected" and league.scheme.by_points
    if is_by_points:  # the figure shown, which differs between eras
        order = order._replace(merit=lambda team: team.expected_points / team.record.games)
    from_the_bottom = asks_for_the_bottom(query.topics) or query.says("worse")
    teams.sort(key=lambda found: order.merit(found.team), reverse=not from_the_bottom)
    by = f"{order.words}{' a game' if is_by_points else ''}{', from the bottom' if from_the_bottom else ''}"
    told = ", then ".join(f"{found.label} ({order.figure(found.team)})" for found in teams)
    header = ("", wording.record_heading(found.team.record for found in teams), order.column)
    return Reply(
        f"{wording.count(len(teams), 'team')} compared · {league.name}{first.stretch.suffix}",
        f"By {by}{first.stretch.clause}: {told}.",
        table=Table(header, [(_short(found), str(found.team.record), order.figure(found.team)) for found in teams]),
        notes=[*key_to(header, league.scheme), *footnotes.about_league(history)],
        figures={"league": league.name, "order": order.name},
        rows=team_rows(league, [found.team for found in teams]),
        rests_on=RestsOn(history, [each for found in teams for each in found.rests_on.seasons], first.rests_on.present),
    )


def _short(found: Found) -> str:
    return f"{found.season.label} {found.team.club.code}" if found.is_one_season else found.team.club.code
