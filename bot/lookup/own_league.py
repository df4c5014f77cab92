"""When a question that names no league means one of the server's own."""

from collections.abc import Iterable

from bot.engine.context import Context
from bot.lookup.leagues import may_have_season
from bot.parsing.query import Query
from bot.replies.reply import Button, Question


def with_own_league(context: Context, query: Query, keys: Iterable[str]) -> Query:
    """Where nothing says which league, a server that keeps one of these means its own."""
    if query.league or query.teams or query.group:
        return query
    own = [key for key in keys if may_have_season(context.outlines[key], query)]
    if len(own) > 1 and context.default_league not in own:
        command = context.request.command
        buttons = [Button(context.league_names[key], f"{command} {key} {context.text}") for key in own]
        raise Question("Which league?", buttons)
    return query._replace(league=own[0]) if len(own) == 1 else query


def with_likeliest_league(context: Context, query: Query) -> Query:
    """The same, for a command that any league suits. A default league then comes first."""
    return query if context.default_league else with_own_league(context, query, context.outlines)
