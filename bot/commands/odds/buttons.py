"""Where a fan goes from the odds."""

from collections.abc import Iterator

from bot.commands.odds.view import View
from bot.lookup.goals import is_one_division
from bot.lookup.leagues import group_name
from bot.lookup.outlook import closing_day
from bot.lookup.race import Race
from bot.replies.reply import Button
from core.team import Club


def for_a_team(view: View, club: Club) -> Iterator[Button]:
    race = view.race
    then = f"{race.who_words} {race.when_words}"
    if not view.only_playoffs_left:
        if len(view.before.odds.coming.rows):
            yield Button("Whom to root for", f"root {then}")
        if view.before.proof(club.franchise, view.at_stake(club.franchise)) is None:
            yield Button("What they need", f"need {then}" if race.lines else f"need playoffs {then}")
    yield from _other_times(view)
    yield Button("Their division" if race.has_divisions else "Their league", f"odds table {race.words}")


def for_many(view: View, again: str) -> Iterator[Button]:
    race = view.race
    yield from _other_times(view)
    if race.group and not race.scenario:
        wider = race._replace(group=race.group[:-1])
        yield Button(f"All {group_name(wider.group, race.season) or race.history.league.name}", f"odds {wider.words}")
    if "csv" not in race.query.topics:
        yield Button("CSV", f"{again} csv")
    yield from race.others


def _other_times(view: View) -> Iterator[Button]:
    race = view.race
    has_a_course = race.season.read_games and not (race.before_opening_day or race.scenario)
    if has_a_course and (race.club or is_one_division(race)):
        yield Button("Through the season", f"{_at(race, race.when_words)} chart")
    if race.scenario:
        yield Button("Without that", _at(race, race.when_words))
    elif view.is_over and race.season.read_games:
        yield Button("Before opening day", _at(race, f"{race.season.year} preseason"))
        if race.rules.places:
            yield Button("Before the playoffs", _at(race, f"through {closing_day(race.season)}"))


def _at(race: Race, when: str) -> str:
    return f"odds {race.who_words} {when}"
