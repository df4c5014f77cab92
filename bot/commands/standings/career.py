"""The career table: each franchise over all of a league's seasons."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.commands.standings import headlines
from bot.commands.standings.ordering import Ordering
from bot.commands.standings.view import completed
from bot.engine.context import Context
from bot.lookup.scope import Scope
from bot.lookup.seasons import all_time_since
from bot.parsing.values import EVER
from bot.replies import holders, pages, wording
from bot.replies.orders import key_to
from bot.replies.reply import Button, Reply, Table
from bot.replies.rows import download, team_row
from core.banter.titles import titles
from core.team import Team

QUICK_TEAM_SEASONS = 500  # as many as the event loop has time to add up
SHORTEST_NAME = 5  # characters that are left to a name before a column is dropped
ORDERS = ("record", "expected", "luck")
KEYS = {"Yr": "Yr is seasons", "T": "T is titles"}


def is_asked_for(scope: Scope) -> bool:
    return scope.query.years == EVER and not (scope.query.has_split or scope.query.point)


def career_table(context: Context, scope: Scope, asked_about: str | None) -> Reply:
    if len(scope.teams) > QUICK_TEAM_SEASONS:
        context.state.leave_event_loop()
    league, query, team_seasons = scope.history.league, scope.query, scope.teams
    seasons = Counter(team.club.franchise for team in team_seasons)
    won = {franchise: len(each) for franchise, each in titles(team_seasons).items()}
    ordering = Ordering(scope, None)
    shown, order = ordering.shown, ordering.order.name

    scheme = scope.seasons[-1].scheme
    is_of_its_present_name = all_time_since(league, query) > league.modern_since
    whole = " ".join([league.name if is_of_its_present_name else league.key, *scope.group, "all time"])
    page = pages.page(range(len(shown.teams)), query.page, f"standings {whole} by {order}")
    table = _table([shown.teams[at] for at in page.items], seasons, won, ordering)
    keys = [f"{KEYS[heading]}." for heading in table.header if heading in KEYS]
    buttons = [Button(f"By {name}", f"standings {whole} by {name}") for name in ORDERS if name != order]
    buttons += [Button("Record book", f"records {whole}"), Button("CSV", f"standings {whole} by {order} csv")]

    headline, *lines = _sentences(ordering, won, asked_about)
    notes = [*page.notes, *([" ".join(keys)] if keys else []), *key_to(table.header, scheme)]
    reply = Reply(scope.heading, headline, lines, table, notes, [*page.buttons, *buttons])
    completed(reply, scope, shown.teams, order=order)
    reply.rows = [
        team_row(league, team)
        | {"seasons": seasons[team.club.franchise], "titles": won.get(team.club.franchise, 0) if won else None}
        for team in shown.teams
    ]
    reply.csv = download(query.topics, reply.title, reply.rows)
    return reply


def _sentences(ordering: Ordering, won: Mapping[str, int], asked_about: str | None) -> list[str]:
    """The one that answers the question comes first."""
    scope, order, shown = ordering.scope, ordering.order, ordering.shown
    if order.name != "record":
        ranked = headlines.by_order(scope, shown.teams, order)
    elif "worst" in scope.query.topics:
        ranked = headlines.last(scope, ordering.by_record)
    else:
        ranked = headlines.best_record(scope, ordering.by_record, None)
    most = max(won.values(), default=0)
    leaders = [team.club.name for team in shown.teams if won.get(team.club.franchise) == most]
    titled = [f"Most titles: {most} ({holders.shared(leaders)})."] if won else []
    theirs = headlines.their_rank(shown, asked_about, f"by {order.words}")
    return [*theirs, ranked, *titled]


def _table(teams: Sequence[Team], seasons: Mapping[str, int], won: Mapping[str, int], ordering: Ordering) -> Table:
    """With as many columns as a phone has room for."""
    records = [team.record for team in teams]
    columns = {
        "": [team.club.code for team in teams],
        "Yr": [str(seasons[team.club.franchise]) for team in teams],
        wording.record_heading(records): [str(record) for record in records],
        **({"Pts": [wording.number(record.points) for record in records]} if records[0].scheme.by_points else {}),
        "PF": [_short(team.record.scored) for team in teams],
        "Luck": [wording.signed(team.luck, 0 if ordering.scope.history.league.professional else 1) for team in teams],
    }
    if won:
        columns["T"] = [str(won.get(team.club.franchise, "-")) for team in teams]
    order = ordering.order
    if order.name not in ("record", "luck", "wins", "losses"):
        columns[order.column] = [order.figure(team) for team in teams]
    spare = [heading for heading in ("PF", "Luck", "Yr") if heading != order.column]
    while True:
        table = Table.of_columns(columns)
        if table.fits(names=SHORTEST_NAME) or not spare:
            return table
        del columns[spare.pop(0)]


def _short(total: float) -> str:
    return f"{total:.0f}" if total < 99_999.5 else f"{total / 1000:.0f}k"
