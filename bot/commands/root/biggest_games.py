"""The coming games that move a whole race most."""

from collections import defaultdict
from collections.abc import Sequence

from bot.lookup.goals import about_the_race, goal_named, leagues_goal
from bot.lookup.race import Race
from bot.replies import wording
from bot.replies.articles import nickname
from bot.replies.race import GOALS, about_odds
from bot.replies.reply import Button, Reply, Row, Table
from core.playoffs.odds import Odds

MOST_GAMES = 10


def biggest_games(race: Race, odds: Odds, rows: Sequence[int], when: str) -> Reply:
    """A game's swing is the chance that changes hands on it: what some teams gain, and the others lose."""
    goals = list(race.lines) if race.lines and not goal_named(race) else [leagues_goal(race)]
    swings: dict[int, float] = defaultdict(float)
    for team in race.franchises:
        for swing in (each for goal in goals for each in odds.swings(team, goal) if each.row in rows):
            swings[swing.row] += swing.size / 2
    games, club = race.season.all_games(), race.season.club
    ranked = [(games[row], swings[row]) for row in sorted(swings, key=swings.__getitem__, reverse=True)[:MOST_GAMES]]
    for_what = wording.joined(GOALS[goal] for goal in goals)
    headline = f"No game{when} clearly moves the race for {for_what}."
    if ranked:
        biggest, _ = ranked[0]
        meeting = f"{nickname(club(biggest.home))} against {nickname(club(biggest.away))}"
        headline = f"For {for_what}, the biggest game{when} is {meeting}."
    cells = [(f"{club(game.home).code} v {club(game.away).code}", f"{100 * swing:.0f}") for game, swing in ranked]
    listed: list[Row] = [
        {"home": club(game.home).code, "away": club(game.away).code, "swing": swing} for game, swing in ranked
    ]
    key = ["Swing is the percentage points of chance that change hands on a game."] if ranked else []
    return Reply(
        f"The games that matter · {race.title}",
        headline,
        table=Table(("Game", "Swing"), cells) if ranked else None,
        notes=[*key, *about_the_race(race), *about_odds(race.standing(), odds, *race.franchises)],
        buttons=[Button("The odds", f"odds {race.words}")],
        figures={"league": race.history.league.name},
        rows=listed,
        rests_on=race.rests_on,
    )
