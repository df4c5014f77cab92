"""One conference in seed order, and the sentences that tell of it."""

from collections import Counter
from collections.abc import Sequence

from bot.commands.standings.grid import Line
from bot.commands.standings.reasons import MOST_NAMED, are_level, nicknames
from bot.commands.standings.view import is_past
from bot.lookup.places import Places
from bot.replies import phrasing, wording
from bot.replies.articles import capitalised, the
from core.errors import Refusal
from core.playoffs.finishes import byes
from core.standings import Standings, conference_place, division_place, games_behind
from core.team import Team

CHASERS = 3  # shown for each conference, where a table has them all


class Conference:
    def __init__(self, places: Places, conference: str) -> None:
        self.places = places
        self.name = conference
        self.the_conference = f"the {conference or 'league'}"
        teams = (team for team in places.teams.values() if team.club.conference == conference)
        self.table = Standings.of_conference(places.season.league, teams)
        self.inside = [team for team in self.table.teams if conference_place(team) <= places.contenders]
        self.outside = self.table.teams[len(self.inside) :]
        holders = Counter((team.club.division, division_place(team)) for team in self.inside)
        self.by_division = [
            team
            for team in self.inside
            if division_place(team) <= places.rules.by_division
            and holders[team.club.division, division_place(team)] == 1
        ]
        # Two teams that share a division's lead are among these, since one of them will need a wild card.
        self.wild_cards = [team for team in self.inside if team not in self.by_division]
        self.last_in = min(reversed(self.wild_cards or self.inside), key=_merit)

    def headed(self, what: str) -> str:
        """Such as "AFC top seed", or "Top seed" where the league is one table."""
        return f"{self.name} {what}" if self.name else capitalised(what)

    def level_with(self, team: Team) -> list[Team]:
        return self.table.level_with(self.table.teams.index(team))

    def behind(self, team: Team) -> float:
        return games_behind(self.last_in.record, team.record)

    def lines(self, chasers: int | None) -> list[Line]:
        shown = (*self.inside, *self.outside[:chasers])
        return [Line(conference_place(team), team, self._gap(team), self._label(team)) for team in shown]

    @property
    def cuts(self) -> set[int]:
        """The last place of each kind."""
        rules = self.places.rules
        if rules.bracket_by_division:
            return {rules.by_division, 2 * rules.by_division, self.places.field}
        is_fixed = rules.play_in and rules.play_in.within is None
        return {self.places.contenders, *([rules.play_in.direct] if rules.play_in and is_fixed else [])}

    def _label(self, team: Team) -> str:
        """Such as A2 or W1, where the bracket goes by division."""
        rules = self.places.rules
        if not rules.bracket_by_division:
            return ""
        if division_place(team) <= rules.by_division:
            return f"{team.club.division[0]}{division_place(team)}"
        return f"W{self._wild_card_place(team)}"

    def _wild_card_place(self, team: Team) -> int:
        return conference_place(team) - 2 * self.places.rules.by_division

    def _gap(self, team: Team) -> str:
        if team in self.by_division:
            return ""
        behind = self.behind(team)
        return f"+{-behind:g}" if behind < 0 else wording.behind(behind)

    def summary(self, *, wild_cards: bool) -> str:
        top, last = self.table.level_with(0), self.level_with(self.last_in)
        tied_at_the_line = len(self.inside) > self.places.contenders
        by_division = self.places.rules.by_division
        are_known = not tied_at_the_line and all(division_place(team) > by_division for team in self.wild_cards)
        if survivors := self._through_the_play_in():
            return f"{self.headed('top seed')}: {_holders(top)}. Through the play-in: {wording.joined(survivors)}."
        if wild_cards and by_division and are_known:
            opening = f"{self.headed('wild card')}{'s' if self.wild_cards[1:] else ''}: {nicknames(self.wild_cards)}."
        else:
            first = "top seed" if self.places.has_seeds or self.places.rules.bracket_by_division else "best record"
            of_what = "Last in the play-in" if self.places.contenders > self.places.field else "Last in"
            opening = f"{self.headed(first)}: {_holders(top)}. {of_what}: {_holders(last)}."
        if tied_at_the_line or not self.outside:
            return opening
        chasers = self.table.level_with(len(self.inside))
        behind = self.behind(chasers[0])
        gap = f", {phrasing.gap(self.places.season.scheme, behind)} behind" if behind > 0 else ""
        gap = ", on a tiebreaker" if are_level(self.last_in, chasers[0]) else gap
        return f"{opening} First out: {_holders(chasers)}{gap}."

    def _through_the_play_in(self) -> list[str]:
        """Those who won its seeds, once all of them have."""
        places, play_in = self.places, self.places.rules.play_in
        if not (play_in and places.final):
            return []
        seeds = {team.finish.seed: team for team in self.inside if team.finish}
        at_stake = range(play_in.direct + 1, places.field + 1)
        is_over = play_in.within is None and all(seed in seeds for seed in at_stake)
        return [f"{seeds[seed].club.nickname} ({wording.ordinal(seed)} seed)" for seed in at_stake if is_over]

    def where(self, team: Team) -> str:
        """One team's seed, or how far it is from having one."""
        places, name, place = self.places, the(team.club, opening=True), wording.ordinal(conference_place(team))
        are = "were" if is_past(places) else "are"
        is_shared = len(self.level_with(team)) > 1
        standing = f"{'tied for ' if is_shared else ''}{place} in {self.the_conference}, at {team.record}"
        seed = team.finish.seed if team.finish else None
        play_in = places.rules.play_in
        is_in_play_in = play_in is not None and play_in.direct < conference_place(team) <= places.contenders
        if seed and places.final and is_in_play_in:
            return f"{name} were the {wording.ordinal(seed)} seed after the play-in. They finished {standing}."
        if is_in_play_in:
            ended = "lost in the play-in" if team.playoffs is False else f"{are} in a play-in place"
            return f"{name} {ended}: {standing}."
        if seed:
            how = self._way_in(team)
            return f"{name} {are} the {wording.ordinal(seed)} seed in {self.the_conference}{how}, at {team.record}."
        if places.rules.bracket_by_division and team in self.inside:
            how = f"{wording.ordinal(self._wild_card_place(team))} for a wild card in {self.the_conference}"
            if division_place(team) <= places.rules.by_division:
                how = f"{wording.ordinal(division_place(team))} in the {team.club.group_name}"
            return f"{name} {are} in a playoff place: {how}, at {wording.standing(team.record)}."
        if team in self.inside:
            no_seeds = "" if places.has_seeds else " Those playoffs had no seeds."
            return f"{name} {are} {standing}{self._way_in(team)}.{no_seeds}"
        if places.rules.bracket_by_division:
            standing = (
                f"{wording.ordinal(self._wild_card_place(team))} for a wild card, at {wording.standing(team.record)}"
            )
        behind = self.behind(team)
        gap = f", {phrasing.gap(self.places.season.scheme, behind)} behind the last playoff place" if behind > 0 else ""
        return f"{name} {are} outside the playoffs: {standing}{gap}."

    def holder_of(self, seed: int) -> str:
        """Once a play-in is over, a seed is whoever won it. A place below the playoffs is no seed."""
        places, nth = self.places, wording.ordinal(seed)
        if not 1 <= seed <= len(self.table.teams):
            raise Refusal(f"There are {len(self.table.teams)} teams in {self.the_conference}, and so no {nth} seed.")
        if seeded := [team for team in self.table.teams if team.finish and team.finish.seed == seed]:
            return f"{self.headed(nth)} seed: {_holders(seeded)}."
        outside = ", outside the playoffs" if seed > places.contenders else ""
        return f"{nth} in {self.the_conference}{outside}: {_holders(self.table.level_with(seed - 1))}."

    @property
    def resting(self) -> list[Team]:
        """Those with a first-round bye."""
        last = byes(self.places.whole, self.places.rules)
        return [team for team in self.inside if conference_place(team) <= last]

    def about_byes(self) -> str:
        return f"{self.headed('first-round byes')}: {nicknames(self.resting) if self.resting else 'none'}."

    def _way_in(self, team: Team) -> str:
        if team.club.division and division_place(team) == 1:
            return f", as {team.club.group_name} {'winners' if self.places.final else 'leaders'}"
        return ""


def _merit(team: Team) -> float:
    return team.record.merit if team.record.games or team.record.scheme.by_points else 0.5


def _holders(teams: Sequence[Team]) -> str:
    if len(teams) == 1:
        return f"{teams[0].club.nickname} ({wording.briefly(teams[0].record)})"
    return f"{nicknames(teams)} (tied)" if len(teams) <= MOST_NAMED else f"{len(teams)} teams (tied)"
