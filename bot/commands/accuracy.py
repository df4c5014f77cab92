from collections.abc import Iterator
from itertools import compress

from bot.engine.command import LEAGUE, YEARS, command
from bot.engine.context import Context
from bot.lookup.leagues import within
from bot.lookup.scope import Scope, league_scope
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Cells, Reply, Row, Table
from bot.replies.rows import download, team_row
from core.article import Accuracy, chi_squared_term, estimates, estimators
from core.errors import Refusal
from core.team import Team


@command(
    "accuracy",
    "Test the three formulas against real records",
    examples=["accuracy mlb 2013", "accuracy nba 2014-2019"],
    options=[LEAGUE, YEARS],
    section="article",
)
def accuracy(context: Context) -> Reply:
    """The article's χ² test of linear against Pythagorean, with Pythagenpat and the error (RMSE) beside them, in
    wins or in points as the table goes. Add `csv` for each team's estimates and χ² terms."""
    scope = league_scope(context)
    league = scope.history.league
    teams, expected = _estimated(scope)
    if len(teams) < 2:
        raise Refusal("That test takes at least two teams with scores.")
    unit = f"{scope.seasons[-1].scheme.noun}s"
    taken = [team.record.result_points for team in teams]
    results = {name: Accuracy.of(taken, guesses) for name, guesses in expected.items()}
    winner, *_, loser = sorted(results, key=lambda name: results[name].rmse)

    def rows() -> Iterator[Row]:
        for at, team in enumerate(teams):
            row = team_row(league, team)
            for name, guesses in expected.items():
                row[f"{name.lower()}_{unit}"] = guesses[at]
                row[f"{name.lower()}_chi_squared"] = chi_squared_term(taken[at], guesses[at])
            yield row

    cells = [_cells(name, result) for name, result in results.items()]
    freedom = wording.joined(dict.fromkeys(f"{result.freedom:,}" for result in results.values()), "or")
    lenient = (
        f"The test is lenient, since {unit} vary far less than it assumes; "
        f"RMSE, the typical miss in {unit}, tells more."
    )
    return Reply(
        f"Accuracy · {scope.heading}",
        f"{winner} did best, missing by {results[winner].rmse:.2f} {unit} a team; "
        f"{loser} missed by {results[loser].rmse:.2f}.",
        table=Table(("", "χ²", "p", "RMSE"), cells),
        notes=[
            f"{freedom} degrees of freedom. {lenient}",
            *footnotes.about_fitting(scope.history),
            *footnotes.about_league(scope.history),
        ],
        buttons=[Button("Fit", f"fit {scope.words}"), Button("CSV", f"accuracy {scope.words} csv")],
        csv=download(scope.query.topics, f"accuracy {scope.title}", rows()),
        figures={"league": league.name, **{name.lower(): result._asdict() for name, result in results.items()}},
        rows=rows(),
        rests_on=scope.rests_on,
    )


def _estimated(scope: Scope) -> tuple[list[Team], dict[str, list[float]]]:
    """The teams to test on, and what each formula expects of them."""
    teams: list[Team] = []
    expected: dict[str, list[float]] = {name: [] for name in estimators(scope.history.league)}
    for season in scope.seasons:
        tested = [_is_tested(team, scope) for team in season.ranked]
        teams += compress(season.ranked, tested)
        for name, points in estimates(season).items():
            expected[name] += compress(points, tested)
    return teams, expected


def _is_tested(team: Team, scope: Scope) -> bool:
    return team.record.scored + team.record.against > 0 and (not scope.group or within(team.club, scope.group))


def _cells(name: str, result: Accuracy) -> Cells:
    chi_squared, _, p, rmse = result
    digits = 2 if chi_squared < 100 else 0
    return name, f"{chi_squared:.{digits}f}", ">.999" if p > 0.999 else wording.pct(p), f"{rmse:.2f}"
