from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from bot.engine.command import LEAGUE, command
from bot.engine.context import Context
from bot.lookup.question import read
from bot.lookup.scope import check_is_of_a_league
from bot.replies import wording
from bot.replies.constants import constants_reply
from bot.replies.reply import Button, Reply, Table
from core.article import Accuracy, Sums, across_seasons, published_formulas
from core.errors import Refusal
from core.formulas import linear_differential
from core.history import History


class Published(NamedTuple):
    """A league's regression across seasons, as the article prints it."""

    years: range
    slope: str
    intercept: str
    r_squared: str
    m: str
    largest_d: str


PUBLISHED = {
    "mlb": Published(
        range(1998, 2013), slope="1464.4", intercept="32710", r_squared="0.9474", m="0.000683", largest_d="300"
    ),
    "nfl": Published(
        range(2002, 2013), slope="650.36", intercept="-39803", r_squared="0.9148", m="0.001538", largest_d="208"
    ),
    "nba": Published(
        range(2005, 2014), slope="2850.8", intercept="-673540", r_squared="0.9214", m="0.000351", largest_d="691"
    ),
}
DIFFERENCES = [
    "The three footnotes on the largest differential are wrong: each league had a larger one in the fitted years.",
    "The article reaches its differential for 90 wins through rounded steps.",
    "The MLB intercept and the NBA line differ only in their last digits, as rounding or a slightly different table "
    "would make them. Its NBA years are start years; these are end years.",
    "χ² takes 162 games for every team, as the article does. `!accuracy mlb 2013` uses games really played.",
]


class Figure(NamedTuple):
    section: str
    name: str
    published: str
    computed: float

    @property
    def shown(self) -> str:
        """To as many places as the article printed."""
        _, _, decimals = self.published.partition(".")
        return f"{self.computed:.{len(decimals)}f}"


@command(
    "paper",
    "The article's figures, recomputed from the store",
    examples=["paper", "paper nhl"],
    options=[LEAGUE],
    section="article",
)
def paper(context: Context) -> Reply:
    """Each figure in Stanley Rothman's "A New Formula to Predict a Team's Winning Percentage" (SABR Baseball
    Research Journal, Fall 2014), beside the same figure computed from the store. For a league that the article doesn't
    cover, what its method gives there."""
    query = read(context, frozenset(), league_first=True)
    check_is_of_a_league(query)
    if query.league and query.league not in PUBLISHED:
        return _by_its_method(context.history(query.league))
    figures = list(_figures(context.professional))
    cells = []
    for section, members in groupby(figures, key=lambda figure: figure.section):
        cells.append((section, "", ""))
        cells += [(f" {figure.name}", figure.published, figure.shown) for figure in members]
    same = sum(figure.published == figure.shown for figure in figures)
    return Reply(
        "Rothman (2014), recomputed",
        f"{same} of the article's {wording.count(len(figures), 'figure')} come out the same to the last digit.",
        table=Table(("", "Article", "Now"), cells),
        notes=DIFFERENCES,
        buttons=[Button("MLB 2012", "fit mlb 2012"), Button("MLB 1998-2012", "fit mlb 1998-2012")],
        figures={"figures": [figure._asdict() for figure in figures]},
    )


def _by_its_method(history: History) -> Reply:
    league = history.league
    if league.fitted_on is None:
        raise Refusal(f"The article doesn't cover {league.name}. `!fit {league.key}` tries its method there.")
    return constants_reply(history, league.fitted_on)


def _figures(histories: Mapping[str, History]) -> Iterator[Figure]:
    mlb = histories["mlb"]
    one = Sums.of(mlb.seasons[2012])
    yield Figure("MLB 2012", "Σ(D·W%)", "203.50", one.d_pct)
    yield Figure("MLB 2012", "ΣD²", "293806", one.d_squared)
    yield Figure("MLB 2012", "m", "0.000693", one.slope)

    for key, fit in PUBLISHED.items():
        seasons = [histories[key].seasons[year] for year in fit.years]
        sums = [Sums.of(season) for season in seasons]
        section = f"{key.upper()} {fit.years[0]}-{fit.years[-1] % 100}"
        if key == "mlb":
            yield Figure(section, "lowest m", "0.000527", min(each.slope for each in sums))
            yield Figure(section, "highest m", "0.000693", max(each.slope for each in sums))
        if line := across_seasons(sums):
            yield Figure(section, "slope", fit.slope, line.slope)
            yield Figure(section, "intercept", fit.intercept, line.intercept)
            yield Figure(section, "r²", fit.r_squared, line.r_squared)
            yield Figure(section, "m", fit.m, 1 / line.slope)
        largest = max(team.record.differential for season in seasons for team in season.ranked)
        yield Figure(section, "largest D", fit.largest_d, largest)

    league, teams = mlb.league, mlb.seasons[2013].ranked
    full = [team.record._replace(losses=league.length - team.record.wins) for team in teams]
    for (name, estimate), published in zip(published_formulas(league).items(), ("5.76", "5.87"), strict=True):
        test = Accuracy.of([record.wins for record in full], [record.wins_at(estimate(record)) for record in full])
        yield Figure("MLB 2013", f"χ² {name[:6]}", published, test.chi_squared)
    top = sorted(teams, key=lambda team: -team.record.differential)[:11]
    yield Figure("Top 11 by D", "in playoffs", "10", sum(bool(team.playoffs) for team in top))
    yield Figure("For 90 wins", "D", "81.25", linear_differential(league, 90 / league.length, league.length))
