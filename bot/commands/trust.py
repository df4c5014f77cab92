from functools import lru_cache

from bot.engine.command import LEAGUE, Option, command
from bot.engine.context import Context
from bot.lookup.scope import find_scope, names_team
from bot.parsing.parse import parse
from bot.replies import wording
from bot.replies.reply import Button, Chart, Label, Reply, Series, Table
from core.errors import Refusal
from core.forecast.trust import JUDGED, MIN_SEASONS, Trust, trust

NAMES = {
    "flat": "A flat .500",
    "record": "Record",
    "linear": "Linear",
    "pythagorean": "Pythagorean",
    "projection": "Projection",
}

_measured = lru_cache(maxsize=4)(trust)  # seconds of work, which only a sync can change


@command(
    "trust",
    "After how many games the formula means anything",
    examples=["trust mlb", "trust mlb 40"],
    options=[LEAGUE, Option("games", "One point in a season: 40")],
    section="article",
)
def trust_after(context: Context) -> Reply:
    """How well the record, the formulas and `!project` have predicted the rest of a season, by games played. It
    needs synced games."""
    query = parse(context.text, context.names, ("number", "point"), league_first=True)
    if names_team(context, query) or query.day or query.week is not None or len(query.said) > 1:
        raise Refusal("That takes a league and perhaps a number of games: `!trust mlb 40`.")
    games, query.games, query.said = query.games, None, {}
    history = find_scope(context, query, ranges=False).history
    league = history.league
    measured = _measured(history)
    if measured is None:
        how = "" if not league.professional else " Whoever runs the bot can fetch them with `xwin sync`."
        what = "does not apply to fantasy" if league.fantasy else f"takes the games of {MIN_SEASONS} finished seasons"
        raise Refusal(f"That {what}.{how}")
    if games is not None and not 1 <= games <= len(measured.games):
        raise Refusal(f"Give a number of games from 1 to {len(measured.games)}.")
    reply = _curves(league.name, measured) if games is None else _at(measured, games)
    reply.title = f"Trust · {league.name}" + (f" after {wording.count(games, 'game')}" if games else "")
    seasons = f"{wording.count(len(measured.seasons), 'season')}, {wording.span(measured.seasons)}"
    reply.notes = [f"Error (RMSE) in W% over the rest of the season, in {seasons}."]
    reply.buttons = [Button("Chart", f"trust {league.key}")] if games else []
    return reply


def _at(measured: Trust, games: int) -> Reply:
    errors = {method: float(curve[games - 1]) for method, curve in measured.errors.items()}
    ranked, left = sorted(errors, key=errors.__getitem__), len(measured.games) + 1 - games
    verdict = "beats" if errors["linear"] < errors["flat"] else "is still worse than"
    cells = [(NAMES[method], wording.pct(errors[method]), f"{errors[method] * left:.1f}") for method in ranked]
    headline = f"By then the linear formula {verdict} calling everyone .500. Best of all: {NAMES[ranked[0]].lower()}."
    return Reply("", headline, table=Table(("Misses by", "Win%", "Wins"), cells), figures={"errors": errors})


def _curves(league: str, measured: Trust) -> Reply:
    crossings = {method: measured.passes(method) for method in NAMES if method != "flat"}
    linear, past_record = crossings["linear"], measured.passes("linear", "record")
    headline = f"The linear formula {_beats('calling everyone .500', linear)}. It {_beats('the record', past_record)}."
    shown = measured.games[: int(JUDGED * len(measured.games)) + 1].tolist()
    series = [
        Series(NAMES[method], shown, curve[: len(shown)].tolist(), dashed=method == "flat")
        for method, curve in sorted(measured.errors.items(), key=lambda entry: entry[0] == "flat")
    ]
    labels = [Label(f"Linear: game {linear}", linear, float(measured.errors["linear"][linear - 1]))] if linear else []
    top = 1.9 * float(measured.errors["flat"][len(shown) // 2])  # the first few games' errors would flatten the rest
    chart = Chart(
        f"{league}: predicting the rest of the season",
        "Games played",
        "Error in W% (lower is better)",
        f"Line chart of five ways to predict the rest of a season, by games played. {headline}",
        series,
        labels,
        top=top,
    )
    cells = [(NAMES[method], str(game or "never")) for method, game in crossings.items()]
    figures = {"beats_flat_from": crossings, "linear_beats_record_from": past_record}
    return Reply("", headline, table=Table(("Beats .500 from", "Game"), cells), chart=chart, figures=figures)


def _beats(rival: str, game: int | None) -> str:
    return f"beats {rival} from game {game} on" if game else f"never stays ahead of {rival}"
