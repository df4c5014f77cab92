"""Saying what each result is worth in a league's table, and what an import makes of that."""

import re
from dataclasses import replace

from bot.commands.league.changing import changing, confirmation
from bot.commands.league.choosing import WHICH, league_and_rest
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.replies import schemes
from bot.replies.reply import Reply
from core.scheme import Points
from core.server_league.points_text import FORMS, read_points, written
from core.server_league.results import Results
from core.server_league.sports import HOCKEY, SOCCER, may_want_points, sport_named
from data.servers import leagues
from data.servers.rows import ServerLeague

OFF = re.compile(r"off|none|no points|(?:by )?(?:w|win|winning)? ?(?:%|pct|percent|percentage)")
OVERTIME = re.compile(
    r",? (?:(?P<without>no|without) |with |and |for |\+ ?)?(?:otl?|overtime|hockey)(?: loss| losses| points?)?$"
)
SPORTS = {sport.name: sport.points for sport in (SOCCER, HOCKEY)}


@command(
    "league points",
    "Rank its table by points, or by winning percentage",
    examples=["league points 3-1-0", "league points 2-1-0 otl", "league points off"],
    options=[WHICH, Option("points", "For a win, a draw and a loss: 3-1-0. Or 2-1-0 otl, 3-2-1-0 or off")],
    section="league",
    access="scorekeeper",
    aliases=["league pts"],
)
def points(context: Context) -> Reply:
    """Give the points for a win, a draw and a loss. `otl` makes an overtime loss worth a draw, as `2-1-0` alone does
    in a hockey league. Four numbers are a win, an overtime win, an overtime loss and a loss. Luck, `!need` and
    `!project` then count in points. `off` goes by winning percentage. Alone, it shows the league's scheme."""
    league, rest = league_and_rest(context)
    if not rest:
        return _shown(league, leagues.results(context.db, league))
    results = leagues.results(context.db, league, overtime_only=True)  # no other game bears on the choice
    chosen = _asked_for(" ".join(rest.lower().split()), league, results)
    tie_rule = None if results.rules.tie_rule == "as_before" else results.rules.tie_rule
    summary = f"{league.name} is now ranked by {_ranking(chosen)}."
    with changing(context, league, summary) as change:
        change.set_rules(results.rules._replace(points=chosen, points_chosen=True, tie_rule=tie_rule))
    reply = confirmation(context, league, summary)
    reply.lines = _extras(results) if chosen else []
    reply.figures = figures(chosen)
    return reply


def _asked_for(text: str, league: ServerLeague, results: Results) -> Points | None:
    if OFF.fullmatch(text):
        return None
    if text in SPORTS:
        return SPORTS[text]
    if overtime := OVERTIME.search(text):
        return read_points(text[: overtime.start()] + ("" if overtime["without"] else " otl"))
    asked, sport = read_points(text), sport_named(league.name)
    had_overtime = results.has_overtime or (results.points and results.points.has_overtime)
    is_hockey = sport is HOCKEY or (sport is None and had_overtime)
    return HOCKEY.points if is_hockey and asked == Points(2, 1, 0) else asked


def _ranking(points: Points | None) -> str:
    return f"points, {written(points)}: {schemes.in_words(points)}" if points else "winning percentage"


def _shown(league: ServerLeague, results: Results) -> Reply:
    lines = _extras(results) if results.points else []
    buttons = schemes.usual_buttons(league.key) if may_want_points(league.name, results) else []
    headline = f"{league.name} is ranked by {_ranking(results.points)}."
    return Reply(league.name, headline, lines, notes=[FORMS], buttons=buttons, figures=figures(results.points))


def figures(points: Points | None) -> dict[str, object]:
    return {"scheme": written(points) if points else None}


def _extras(results: Results) -> list[str]:
    extras = []
    for season in reversed(results.seasons):
        when = f" in {season.label}" if len(results.seasons) > 1 else ""
        for team, entry in season.entries.items():
            if entry.extra_points:
                extras.append(f"{team} {entry.extra_points:+g}{when}")
    return schemes.about_extras(extras)


def after_import(league: ServerLeague, results: Results, *, stated: bool) -> Results:
    """The file's results under the league's rules. Only its points may come from the file.

    They don't where somebody set the league's, nor where it is from before there were any.
    """
    rules, theirs = league.rules, results.rules.points
    is_settled = rules.points_chosen or rules.tie_rule == "as_before"
    if theirs and not is_settled and (stated or not rules.points):
        rules = rules._replace(points=theirs)
    return replace(results, rules=rules)


def about_scheme(name: str, results: Results, found: Points | None, source: str) -> list[str]:
    """What a new or imported league is ranked by, and why. `source` is where the `found` points come from."""
    if results.points is None:
        return [schemes.OFFER] if may_want_points(name, results) else []
    why = f"going by {source}" if found == results.points else "as it was"
    return [f"Ranked by {_ranking(results.points)}, {why}. `!league points` changes that.", *_extras(results)]
