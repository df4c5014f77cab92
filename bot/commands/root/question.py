from typing import NamedTuple

from bot.commands.root.biggest_games import biggest_games
from bot.engine.command import SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.coming import is_of_a_whole_race, race_and_period
from bot.lookup.goals import SAFE, about_the_race, goal_at_stake, goal_named
from bot.lookup.periods import Period
from bot.lookup.question import read
from bot.lookup.race import PARTS, Race
from bot.replies import chances, wording
from bot.replies.articles import nickname
from bot.replies.race import GOALS, about_odds
from bot.replies.reply import Button, Question, Reply, Row, Table
from core.game import Game
from core.playoffs.odds import Odds, Swing
from core.rules.formats import Goal
from core.team import Club

MOST_GAMES = 10
HARDER: tuple[Goal, ...] = ("playoffs", "direct", "division", "top_seed", "title")
WORTH_HOPING = 0.05


class Wish(NamedTuple):
    """The result to hope for in one game."""

    game: Game
    winner: Club
    loser: Club
    if_so: float  # the team's chance then
    if_not: float

    @property
    def versus(self) -> str:
        return "at" if self.winner.franchise == self.game.away and not self.game.neutral else "v"

    def row(self) -> Row:
        home, away = (self.winner, self.loser) if self.winner.franchise == self.game.home else (self.loser, self.winner)
        when = {"day": self.game.day and self.game.day.isoformat(), "week": self.game.week or None}
        teams = {"home": home.code, "away": away.code, "root_for": self.winner.code}
        return when | teams | {"chance_if_so": self.if_so, "chance_if_not": self.if_not}


@command(
    "root",
    "The coming games that matter to a team, and whom to cheer for",
    examples=["root Packers", "root Mariners 2023-08-25", "root Lions division 2023 week 14"],
    options=[TEAM, SEASON, Option("goal", "playoffs, division, top seed, title, top four or stay up")],
    aliases=["cheer", "rooting"],
    quick=True,
)
def root(context: Context) -> Reply:
    """Each game that moves the team's playoff odds by more than the simulation's noise, the most important first. For
    a team that is safely in, it goes on to the division or the top seed. It takes `tonight`, or a past date or
    week. `which games matter in the NFL` gives those that move a whole race most."""
    query = read(context, PARTS | {"relative", "top"})
    asks_which_games = "matter" in query.words({"topic"}) or query.says("biggest games", "most important games")
    is_of_many = asks_which_games and is_of_a_whole_race(context, query)
    soon = race_and_period(context, query, needs_team=not is_of_many)
    race, period, rows = soon.race, soon.period, soon.rows
    asked = race.history, race.season, race.cutoff, race.scenario
    odds = prepared.odds(context, *asked)
    _check_games_are_coming(race, odds, period, rows)
    wanted = rows if period else odds.coming.rows.tolist()
    when = f" {period}" if period else ""
    if is_of_many:
        return biggest_games(race, odds, wanted, when)
    proofs = prepared.proofs(context, *asked, odds.maybe_settled)[race.franchise]
    goal = _goal(race, odds)
    wishes = [_wish(race, swing) for swing in odds.swings(race.franchise, goal) if swing.row in wanted][:MOST_GAMES]
    chance, aim = odds.chances[race.franchise][goal], GOALS[goal]
    if goal in proofs:
        sure, out = ("are safe", "are relegated") if goal == "survival" else ("have clinched it", "are eliminated")
        headline = f"No game matters for {aim}: they {sure if proofs[goal] else out}."
    elif not wishes:
        headline = (
            f"No game{when or ' to come next'} clearly moves their chance of {aim}, which is {chances.percent(chance)}."
        )
    else:
        headline = _headline(race, wishes, aim, chance)
    notes = ["Each game has their chance if that side wins, and if not. Smaller swings are noise."] if wishes else []
    return Reply(
        f"Whom to root for · {race.title}{when}",
        headline,
        table=_table(wishes) if wishes else None,
        notes=[
            *notes,
            *about_the_race(race),
            *about_odds(race.standing(), odds, race.franchise, simulated=goal not in proofs),
        ],
        buttons=[Button("Their odds", f"odds {race.words}"), *race.others],
        figures={"league": race.history.league.name, "goal": goal, "chance": chance},
        rows=[wish.row() for wish in wishes],
        colour=race.colour,
        rests_on=race.rests_on,
    )


def _check_games_are_coming(race: Race, odds: Odds, period: Period | None, rows: list[int]) -> None:
    later = set(rows) - set(odds.coming.rows.tolist())
    if len(later) > len(rows) / 2:
        message = f"I weigh only each team's next games, and most of those {period} come later."
        raise Question(message, [Button("The next games", f"root {race.words}")])
    if len(odds.coming.rows):
        return
    name = f"{race.season.label} {race.history.league.name}"
    if odds.phase in ("preseason", "regular"):
        message = f"I have no schedule of the games to come in {name}, so I can't say which matter."
    else:
        season = "season" if race.lines else "regular season"
        message = f"The {name} {season} {'was' if race.cutoff else 'is'} over, so there is no race to root in."
    raise Question(message, [Button("Their odds", f"odds {race.words}")], rests_on=race.rests_on)


def _goal(race: Race, odds: Odds) -> Goal:
    """The one asked for, or else the first that isn't safe yet."""
    if asked := goal_named(race):
        return asked
    theirs = odds.chances[race.franchise]
    if race.lines:
        return goal_at_stake(race, theirs)
    goals = (goal for goal in HARDER if race.has_divisions or goal != "division")
    in_doubt = {goal: theirs[goal] * (1 - theirs[goal]) for goal in goals if goal in theirs}
    still_open = [goal for goal in in_doubt if WORTH_HOPING < theirs[goal] <= SAFE]
    if theirs["playoffs"] <= SAFE or not any(in_doubt.values()):
        return "playoffs"
    return still_open[0] if still_open else max(in_doubt, key=in_doubt.__getitem__)


def _wish(race: Race, swing: Swing) -> Wish:
    game = race.season.all_games()[swing.row]
    home, away = (race.season.teams[team].club for team in game.teams)
    if swing.if_home_wins > swing.if_away_wins:
        return Wish(game, home, away, swing.if_home_wins, swing.otherwise)
    return Wish(game, away, home, swing.if_away_wins, swing.otherwise)


def _headline(race: Race, wishes: list[Wish], aim: str, chance: float) -> str:
    now = f"Their chance of {aim} is {chances.percent(chance)}."
    other = next((wish for wish in wishes if race.franchise not in wish.game.teams), None)
    if other is None:
        return f"{now} Only their own games clearly move it."
    unit = "percentage point" if race.season.scheme.by_points else "point"
    points = wording.count(max(round(100 * (other.if_so - other.if_not)), 1), unit)
    cheer = f"cheer most for {nickname(other.winner)} against {nickname(other.loser)}"
    return f"{now} Apart from their own games, {cheer}, which swings it by {points}."


def _table(wishes: list[Wish]) -> Table:
    by_day = len({wish.game.week for wish in wishes}) > 1 or not wishes[0].game.week
    rows = [
        (
            f"{wish.winner.code} {wish.versus} {wish.loser.code}",
            _when(wish.game) if by_day else "",
            chances.percent(wish.if_so),
            chances.percent(wish.if_not),
        )
        for wish in wishes
    ]
    return Table(("Root for", "", "If so", "If not"), rows, left=2)


def _when(game: Game) -> str:
    if game.week:
        return f"Wk {game.week}"
    return wording.short_month_and_day(game.day) if game.day else ""
