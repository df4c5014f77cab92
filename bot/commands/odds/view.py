"""A race's simulated chances and its proofs together, and what every answer from them says."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, Self

from bot.commands.odds.aims import (
    BY_DIVISION,
    BY_PLAYOFF_GAMES,
    BYE,
    DIRECT,
    DIVISION,
    FINAL,
    PLAY_IN,
    PLAYOFFS,
    RELEGATION,
    TITLE,
    TOP_FOUR,
    TOP_SEED,
    Aim,
)
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.goals import about_the_race, goal_at_stake
from bot.lookup.places import find_places
from bot.lookup.race import Race, is_in_the_past_tense
from bot.lookup.stretch import Stretch
from bot.replies import chances, wording
from bot.replies.articles import capitalised
from bot.replies.race import about_odds
from bot.replies.reply import Row
from bot.replies.rows import team_row
from core.history import NEXT_LABEL
from core.playoffs.clinching import Proofs
from core.playoffs.odds import Odds
from core.playoffs.scenario import Scenario
from core.rules.formats import Goal
from core.season import Season
from core.team import Club, Team

KEYS = {"playoff": PLAYOFFS, "division": DIVISION, "top_seed": TOP_SEED, "title": TITLE, "final": FINAL}
KEYS |= {"bye": BYE, "direct": DIRECT, "play_in": PLAY_IN}
KEYS |= {"by_division": BY_DIVISION, "top_four": TOP_FOUR, "relegation": RELEGATION}


def _asks_what_happened(race: Race) -> bool:
    """As "who won the pennant?" does. The store may know that, though it has none of the games."""
    asks_for_a_chance = "odds" in race.query.said or "future" in race.query.topics
    is_known = race.cutoff is None and any(team.postseason.champion for team in race.season.ranked)
    return is_known and is_in_the_past_tense(race.query) and not asks_for_a_chance


class Chances(NamedTuple):
    odds: Odds
    proofs: Proofs

    @classmethod
    def of(cls, context: Context, race: Race, scenario: Scenario) -> Self:
        asked = race.history, race.season, race.cutoff, scenario
        odds = prepared.odds(context, *asked)
        if odds.phase == "ended" and _asks_what_happened(race):
            odds = replace(odds, phase="over")
        return cls(odds, prepared.proofs(context, *asked, odds.maybe_settled))

    def chance(self, team: str, aim: Aim) -> float:
        if (proof := self.proof(team, aim)) is not None:
            return float(proof)
        simulated = self.odds.chances[team]
        chance = max(simulated[aim.goal] - (simulated[aim.short_of] if aim.short_of else 0), 0)
        return 1 - chance if aim.missing else chance

    def proof(self, team: str, aim: Aim) -> bool | None:
        reaches = self._proof(team, aim.goal)
        goes_beyond = self._proof(team, aim.short_of) if aim.short_of else False
        if reaches is False or goes_beyond:
            return aim.missing
        if reaches and goes_beyond is False:
            return not aim.missing
        return None

    def _proof(self, team: str, goal: Goal) -> bool | None:
        """As the regular season ended, nobody knew how the playoffs would go, though the store may."""
        proved = self.proofs[team]
        is_hindsight = self.odds.phase == "ended" and goal in BY_PLAYOFF_GAMES and proved.get("playoffs") is not False
        return None if is_hindsight else proved.get(goal)

    def cell(self, team: str, aim: Aim) -> str:
        """For a chance of missing out, "in" and "out" would mislead."""
        proof = self.proof(team, aim)
        if aim.missing and proof is not None:
            return "yes" if proof else "no"
        if proof and aim.goal in BY_PLAYOFF_GAMES:
            return "won"
        return chances.in_a_table(self.chance(team, aim), proof)


class View(NamedTuple):
    race: Race
    standing: Season  # as it stood
    teams: Mapping[str, Team]  # then, each with its seed
    now: Chances  # with the scenario, if there is one
    before: Chances  # without it

    @classmethod
    def of(cls, context: Context, race: Race) -> Self:
        before = Chances.of(context, race, ())
        now = Chances.of(context, race, race.scenario) if race.scenario else before
        standing = race.standing()
        places = find_places(context, race.history, Stretch([standing])) if standing.ranked else None
        return cls(race, standing, places.teams if places else standing.teams, now, before)

    @property
    def clubs(self) -> list[Club]:
        return [team.club for team in self.teams.values()]

    @property
    def is_over(self) -> bool:
        return self.now.odds.phase == "over"

    @property
    def only_playoffs_left(self) -> bool:
        return self.now.odds.phase in ("ended", "playoffs", "over")

    @property
    def is_past(self) -> bool:
        return self.race.cutoff is not None or self.now.odds.phase == "ended"

    @property
    def are(self) -> str:
        """The verb before a team's chance."""
        if self.race.scenario:
            return "would be"
        return "were" if self.is_past else "are"

    @property
    def have(self) -> str:
        """The verb before what a team has clinched."""
        return {"are": "have", "were": "had", "would be": "would have"}[self.are]

    def headline(self, statement: str) -> str:
        """With when it holds and what it supposes, so that it is true when quoted alone."""
        race, label = self.race, self.race.season.label
        if self.before.odds.phase == "ended":
            when = f"as the regular season ended in {label}"
        elif race.before_opening_day:
            when = "before opening day" if label == NEXT_LABEL else f"before opening day of {label}"
        elif race.cutoff:
            when = wording.point(race.cutoff) + ("" if race.cutoff.day else f" of {label}")
        else:
            when = f"in {label}" if self.is_over else ""
        sentence = ", ".join(filter(None, [when, race.supposed.words, statement]))
        return capitalised(sentence, self.clubs)

    def row(self, team: str) -> Row:
        row = team_row(self.race.history.league, self.teams[team])
        for key, aim in self._keys.items():
            row[f"{key}_chance"] = self.now.chance(team, aim)
            if self.race.scenario:
                row[f"{key}_chance_before"] = self.before.chance(team, aim)
        proof = self.now.proof(team, self.first_aim)
        row |= {"clinched": proof is True, "eliminated": proof is False}
        if self.race.lines:
            goes_down = self.now.proof(team, RELEGATION)
            row |= {"safe": goes_down is False, "relegated": goes_down is True}
        return row | {f"projected_{self.race.season.scheme.nouns}": self.now.odds.totals[team]}

    @property
    def first_aim(self) -> Aim:
        """What the league as a whole is racing for."""
        return TITLE if self.race.lines else PLAYOFFS

    def at_stake(self, team: str) -> Aim:
        goal = goal_at_stake(self.race, self.before.odds.chances[team])
        return RELEGATION if goal == "survival" else Aim(goal)

    @property
    def _keys(self) -> dict[str, Aim]:
        """Of the chances that this race has."""
        goals = set(next(iter(self.now.odds.chances.values())))
        if not self.race.has_divisions:
            goals.discard("division")
        return {key: aim for key, aim in KEYS.items() if aim.goal in goals}

    @property
    def figures(self) -> dict[str, object]:
        odds = self.now.odds
        return {"league": self.race.history.league.name, "phase": odds.phase, "simulated_seasons": odds.seasons}

    def notes(self, *teams: str, simulated: bool = True) -> list[str]:
        notes = [] if self.is_over else about_odds(self.standing, self.now.odds, *teams, simulated=simulated)
        return [*about_the_race(self.race), *notes]
