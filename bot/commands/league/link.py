"""Linking a league to Sleeper, refreshing it and unlinking it."""

from contextlib import suppress
from functools import partial

from bot.commands.league import link_news
from bot.commands.league.changing import next_steps
from bot.commands.league.choosing import (
    WHICH,
    UnusableName,
    all_leagues,
    check_room,
    free_name,
    league_alone,
    tidy_name,
)
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.parsing.sleeper import Target, read_target
from bot.replies import wording
from bot.replies.reply import Button, Menu, Question, Reply
from core.errors import Refusal
from core.server_league.limits import MAX_LEAGUE_NAME
from data.servers import leagues, links
from data.servers.rows import ServerLeague
from data.sleeper import fetching, planning, storing
from data.sleeper.replies import League

MOST_BUTTONS, MOST_IN_A_MENU = 5, 25


@command(
    "league link",
    "Bring in a Sleeper league, and keep it current",
    examples=["league link 1180000000000002026"],
    options=[
        Option("sleeper", "The league's address or id, or your Sleeper user name", required=True),
        Option("name", "What to call it here, if not its own name", template="as {}"),
    ],
    section="league",
    access="scorekeeper",
)
def link(context: Context) -> Reply:
    """Give the league's address, its id, or your Sleeper user name to choose among your leagues. It brings every
    season, under the league's own name unless you add `as NAME`. It then takes no typed scores or imports."""
    target, now = read_target(context.text), context.request.now
    check_room(context)
    if target.name:
        free_name(context, target.name)  # before anything is fetched
    if not target.league_id:
        theirs = context.fetched(partial(fetching.leagues_of, user_name=target.user_name, this_year=now.year))
        raise _offer(target, theirs)
    if not target.name:
        _check_not_linked(context, target.league_id)
    chain = context.fetched(partial(fetching.whole_chain, league_id=target.league_id, this_year=now.year))
    name = free_name(context, target.name) if target.name else _own_name(context, chain.seasons[-1].league)
    with context.change() as transaction:
        league, differences = storing.link(transaction, name, chain.seasons, now)
    reply = link_news.linked(league, context.store.outline(league), chain, differences)
    reply.buttons = next_steps(league)
    return reply


def _check_not_linked(context: Context, league_id: str) -> None:
    """A second copy is made only if it is asked for by name."""
    for league in all_leagues(context):
        if any(season.sleeper_id == league_id for season in links.seasons(context.db, league).values()):
            message = f"That league is already linked, as {league.name}. For a second copy, add `as NAME`."
            raise Question(message, [Button("Refresh it", f"league refresh {league.key}")])


def _offer(target: Target, theirs: list[League]) -> Refusal:
    if not theirs:
        return Refusal(
            f"{target.user_name} has no football league on Sleeper this year or last. An older one links by its id: "
            "`!league link ID`."
        )
    called = f" as {target.name}" if target.name else ""
    choices = [Button(f"{each.name} ({each.year})", f"league link {each.id}{called}") for each in theirs]
    question = f"{target.user_name} is in {wording.count(len(theirs), 'league')} on Sleeper. Which shall I link?"
    if len(choices) <= MOST_BUTTONS:
        return Question(question, choices)
    starts = range(0, len(choices), MOST_IN_A_MENU)
    menus = [Menu("Link a league", choices[start : start + MOST_IN_A_MENU]) for start in starts]
    return Question(f"{question} One that is not listed links by its address.", [], menus=menus)


def _own_name(context: Context, league: League) -> str:
    """The name that it has on Sleeper. If that can't be used here, another is asked for."""
    name = tidy_name(league.name)
    if len(name) > MAX_LEAGUE_NAME:
        whole_words = name[: MAX_LEAGUE_NAME + 1].rsplit(" ", 1)[0]
        name = whole_words[:MAX_LEAGUE_NAME]  # its first word may be too long by itself
    try:
        return free_name(context, name)
    except UnusableName as refused:
        reason = refused.reason
    buttons = []
    with suppress(UnusableName):
        other = free_name(context, f"Sleeper {name}"[:MAX_LEAGUE_NAME])
        buttons.append(Button(f"Link as {other}", f"league link {league.id} as {other}"))
    advice = f"Nothing was changed. Give this one another name: `!league link {league.id} as NAME`."
    raise Question(f"{reason} {advice}", buttons)


@command(
    "league refresh",
    "Ask Sleeper for a linked league's results now",
    examples=["league refresh"],
    options=[WHICH],
    section="league",
    access="scorekeeper",
    aliases=["league sync"],
)
def refresh(context: Context) -> Reply:
    """It takes finished weeks, corrected scores, new names and a new season, and checks the records against
    Sleeper's own. The running bot does this by itself. It is no change that `!league undo` takes back."""
    league, now = _linked_league(context), context.request.now
    with leagues.reading(context.db, league):
        plan = planning.plan(context.db, league, now, asked=True)
    seasons = context.fetched(partial(planning.fetch, plan=plan, this_year=now.year))
    with context.change() as transaction:
        news = storing.Refresh(transaction, league, now).store(seasons)
    reply = link_news.refreshed(league, seasons[-1].league, news)
    reply.buttons = next_steps(context.state.leagues.get(league.key, league))
    return reply


@command(
    "league unlink",
    "Stop following Sleeper, and keep the results",
    examples=["league unlink"],
    options=[WHICH],
    section="league",
    access="scorekeeper",
)
def unlink(context: Context) -> Reply:
    """The league then takes typed scores and imports like any other. To follow it again, link it anew."""
    league = _linked_league(context)
    with context.change() as transaction:
        links.unlink(transaction, league)
    headline = f"{league.name} no longer follows Sleeper. Its results stay."
    return Reply(
        league.name, headline, ["It now takes `!league score` and `!league import`."], buttons=next_steps(league)
    )


def _linked_league(context: Context) -> ServerLeague:
    """The one named, or else the only one that is linked."""
    linked = [league for league in all_leagues(context) if league.linked]
    if not linked:
        raise Refusal("This server has no league that is linked to Sleeper. `!league link` brings one in.")
    league = linked[0] if len(linked) == 1 and not context.text.strip() else league_alone(context)
    if not league.linked:
        buttons = (Button(each.name, f"{context.request.command} {each.key}") for each in linked)
        raise Question(f"{league.name} is not linked to Sleeper.", buttons)
    return league
