"""A league's teams by how hard the rest of their schedule is."""

from bot.engine.context import Context
from bot.lookup.coming import is_on
from bot.lookup.phrases import values_of
from bot.lookup.schedule import OF_THE_REST
from bot.lookup.scope import find_scope
from bot.parsing.query import Query
from bot.replies import footnotes, pages, wording
from bot.replies.reply import Reply, Row, Table
from bot.replies.rows import download
from core.errors import Refusal
from core.forecast.chances import forecast
from core.forecast.schedule import ease_of_the_rest


def is_asked_for(query: Query) -> bool:
    return not query.teams and not OF_THE_REST.isdisjoint(values_of(query.phrases, "games"))


def answer(context: Context, query: Query) -> Reply:
    if named := [
        text
        for part, text in query.said.items()
        if part not in ("games", "league", "sport", "group", "chat", "topic", "page")
    ]:
        raise Refusal(f"I can't keep to {wording.quoted(named[0])} here. I rank all of the games that are left.")
    scope = find_scope(context, query, ranges=False)
    history, season = scope.history, scope.seasons[-1]
    rests = ease_of_the_rest(forecast(history, season), season.games()) if is_on(season) else {}
    wants_the_easiest = "easiest" in values_of(query.phrases, "games")
    teams = sorted(rests.keys() & scope.franchises, key=lambda team: (rests[team].pct, team), reverse=wants_the_easiest)
    if not teams:
        raise Refusal(f"I know of no regular-season games left in {scope.title}.")
    first, last = ("Easiest", "Hardest") if wants_the_easiest else ("Hardest", "Easiest")
    ends = [f"{season.club(team).name} ({rests[team].pct:.0%})" for team in (teams[0], teams[-1])]
    page = pages.page(teams, query.page, " ".join(["games", history.league.key, *scope.group, query.words({"games"})]))
    cells = [(season.club(team).code, str(rests[team].games), f"{rests[team].pct:.0%}") for team in page.items]
    rows: list[Row] = [
        {"team": season.club(team).code, "remaining": rests[team].games, "average_team_pct": rests[team].pct}
        for team in teams
    ]
    title = f"The rest of the schedule · {scope.title}"
    return Reply(
        title,
        f"{first} games left: {ends[0]}. {last}: {ends[1]}. Each is the share that an average team would win.",
        table=Table(("", "Left", "Avg team"), cells),
        notes=[
            *page.notes,
            "It goes by the opponents' ratings and the venues.",
            *footnotes.about_games(season, *teams),
        ],
        buttons=page.buttons,
        csv=download(query.topics, title, rows),
        figures={"league": history.league.name},
        rows=rows,
        rests_on=scope.rests_on,
    )
