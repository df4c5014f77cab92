"""Words that the answers about the playoff race share."""

from itertools import pairwise

from bot.replies import footnotes, wording
from bot.replies.steps import step_name
from core.league import League
from core.playoffs.finishes import byes
from core.playoffs.odds import Odds
from core.rules.formats import Goal
from core.season import Season

# Each follows "their chance of".
GOALS: dict[Goal, str] = {
    "playoffs": "the playoffs",
    "division": "the division",
    "by_division": "a place that needs no wild card",
    "top_seed": "the top seed",
    "bye": "a bye",
    "final": "the final",
    "title": "the title",
    "direct": "a place above the play-in",
    "play_in": "the play-in or better",
    "top_four": "the top four",
    "survival": "staying up",
}


def titled(race: str, goal: Goal) -> str:
    return f"{race} · {GOALS[goal].removeprefix('the ')}"


def prize(goal: Goal) -> str:
    """What follows "clinch"."""
    return "safety" if goal == "survival" else GOALS[goal]


def about_odds(standing: Season, odds: Odds, *teams: str, simulated: bool = True) -> list[str]:
    """What chances rest on, in a season as it stood. An answer that shows only a proof has nothing `simulated`."""
    of_the_games = footnotes.about_games(standing, *teams) if odds.phase == "regular" else []
    if not simulated:
        return of_the_games
    notes = [f"From {wording.count(odds.seasons, 'simulated season')}. Only a proof makes a chance certain."]
    if odds.phase == "ended" and standing.cutoff is None:
        notes.append("I have none of its playoff games.")
    if odds.made_up:
        notes.append(f"The schedule that I have lacks {wording.count(odds.made_up, 'game')}, so those are made up.")
    if odds.phase == "preseason":
        notes.append(footnotes.NOT_BEGUN)
    return notes + seeding_assumed(standing) + of_the_games


def seeding_assumed(season: Season) -> list[str]:
    """A server's playoffs may be seeded in some other way, which its commissioner can tell from this."""
    rules = season.league.playoff_rules(season.year)
    if rules is None or season.league.professional:
        return []
    first = "division winners first, then " if rules.by_division else ""
    table = "points" if season.scheme.by_points else "record"
    rested = byes(season, rules)
    resting = f", with {wording.count(rested, 'bye')}" if rested else ""
    seeding = f"{rules.places} teams make the playoffs, seeded {first}by {table}, with ties by {tie_steps(season)}"
    return [f"This assumes that {seeding}. The bracket is fixed, one game a round{resting}."]


def tie_steps(season: Season) -> str:
    rules = season.league.table_rules(season.year)
    steps = [step for step in rules.conference_ties.two_teams if step != "games_over_500"] if rules else []
    return ", then ".join(step_name(step, season.league) for step in steps)


def rules_known(league: League) -> str:
    """Such as "playoff rules only from 2002"."""
    known = [each for each in league.playoff_formats if league.race_rules(each.since)]
    starts = [known[0], *(later for earlier, later in pairwise(known) if earlier.until)]
    ends = [f" to {league.label(each.until)}" for each in known if each.until]
    spans = (f"from {league.label(each.since)}{end}" for each, end in zip(starts, [*ends, ""], strict=False))
    return f"{'playoff rules' if league.has_playoffs else 'rules of relegation'} only {wording.joined(spans)}"


def no_playoff_places(league: League) -> str:
    return f"I don't know how many teams make the playoffs in {league.name}. Say so once: `!league playoffs 6`."
