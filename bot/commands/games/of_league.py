"""A league's games on a day or in a week."""

import math
from collections.abc import Iterator, Sequence
from datetime import date

import numpy as np

from bot.commands.games.choosing import Selection, kind_of_games, selections
from bot.commands.games.listed import BEFORE_THE_GAME, Listed, Side, as_far_as, holes, listed, short_day
from bot.commands.games.of_team import result_sentence
from bot.engine.context import Context
from bot.lookup.periods import Days, Period, Week, period_of
from bot.lookup.schedule import ASKED, looks_back
from bot.lookup.seasons import season_words
from bot.parsing.query import Query
from bot.replies import pages, wording
from bot.replies.reply import Button, Entry, Reply, RestsOn
from bot.replies.rows import download
from core.errors import Refusal
from core.game import game_day
from core.season import Season

OF_A_TEAM = ("opponent", "venue", "upcoming")


def answer(context: Context, query: Query) -> Reply:
    of_a_team = [each.text for each in query.phrases if each.part in OF_A_TEAM]
    if query.last and query.last.unit == "game":
        of_a_team.append(query.said["last"])
    if of_a_team:
        raise Refusal(f"I can answer {wording.quoted(of_a_team[0])} only for one team: `!games packers`.")
    today = game_day(context.request.now)
    chosen, *others = selections(context, query, today)
    history, season, league = chosen.history, chosen.season, chosen.history.league
    games = listed(context, history, season, chosen.games, chosen.rows)
    whose = " ".join(filter(None, [league.key, *query.group, query.words({"ending"})]))
    page = pages.page(games, query.page, _line(whose, season, chosen.period))
    name = " ".join([league.name, *kind_of_games(query)])
    title = f"{season.label} {name} games {chosen.period or ''}".rstrip()
    return Reply(
        title,
        _headline(chosen, name, games, of_results=looks_back(query)),
        timetable=list(_entries(page.items, today, by_day=len({each.game.day for each in games}) > 1)),
        notes=[*page.notes, BEFORE_THE_GAME, *holes(season)],
        buttons=[*page.buttons, *_neighbours(chosen, whose), *_other_leagues(others, query)],
        csv=download(query.topics, title, (each.row() for each in games)),
        figures={"league": league.name},
        rows=(each.row() for each in games),
        rests_on=RestsOn(history, [as_far_as(season, games, today)], query.about_the_present),
    )


def _line(whose: str, season: Season, period: Period | None) -> str:
    """The command line that asks for a period. A date picks its own season."""
    year = "" if isinstance(period, Days) and season.league.professional else season_words(season.year)
    return " ".join(filter(None, ["games", whose, year, period and period.words]))


def _other_leagues(others: Sequence[Selection], query: Query) -> Iterator[Button]:
    for chosen in others:
        if chosen.empty is None or query.about_the_present:
            league = chosen.history.league
            yield Button(league.name, f"games {league.key} {query.words(ASKED)}")


def _neighbours(chosen: Selection, whose: str) -> Iterator[Button]:
    if chosen.period is None:
        return
    before, after = (np.flatnonzero(chosen.wanted & side) for side in chosen.period.sides(chosen.games))
    for row in (*before[-1:], *after[:1]):
        period = period_of(chosen.games, row, like=chosen.period)
        label = period.words.capitalize() if isinstance(period, Week) else short_day(period.first)
        yield Button(label, _line(whose, chosen.season, period))


def _headline(chosen: Selection, name: str, games: Sequence[Listed], *, of_results: bool) -> str:
    count = wording.count(len(games), f"{name} game")
    opening = f"{count} {chosen.period}." if chosen.period else f"{count}."
    if chosen.empty:
        _, after = chosen.empty.sides(chosen.games)
        later = after[chosen.rows[0]]
        instead = f"{'Next' if later else 'Last'}: {wording.count(len(games), 'game')} {chosen.period}."
        opening = f"I have no {name} games {chosen.empty}. {instead}"
    fixtures = [each for each in games if not (each.game.played or each.postponed)]
    if fixtures and not (of_results and len(fixtures) < len(games)):
        favorite, other = max(fixtures, key=lambda each: each.by_chance[0].chance).by_chance
        if round(favorite.chance, 2) == round(other.chance, 2):
            return opening
        return (
            f"{opening} Likeliest to win: {favorite.name}, at {wording.chance(favorite.chance)} against {other.name}."
        )
    if not any(each.game.played for each in games):
        return f"{opening} Postponed."
    if len(games) == 1:
        [only] = games
        result = result_sentence(only, only.game.home if only.home.won else only.game.away)
        return result if not chosen.empty else f"{opening} {result}"
    sides = (each.by_chance for each in games)
    upsets = [
        (favorite, other) for favorite, other in sides if other.won == 1 and favorite.chance - other.chance > 0.01
    ]
    if not upsets:
        return f"{opening} {'So far there has been' if fixtures else 'There was'} no upset."
    favorite, winner = min(upsets, key=lambda sides: sides[1].chance)
    return f"{opening} Biggest upset: {winner.name}, at {wording.chance(winner.chance)}, over {favorite.name}."


def _entries(games: Sequence[Listed], today: date, *, by_day: bool) -> Iterator[Entry]:
    day = None
    for each in games:
        if by_day and each.game.day and each.game.day != day:
            day = each.game.day
            yield Entry(short_day(day), heading=True)
        visitors_first = each.hosted and each.draw is None  # soccer names the home side first
        first, second = (each.away, each.home) if visitors_first else (each.home, each.away)
        teams = f"{_side(first)} {'at' if visitors_first else 'v'} {_side(second)}"
        yield Entry(" · ".join([teams, *each.remarks(first, today)]), each.upcoming_start)


def _side(side: Side) -> str:
    """Packers 27 (62%). After a forfeit, the winner is marked in place of a score."""
    mark = " W" if side.won == 1 else ""
    score = mark if math.isnan(side.score) else f" {wording.number(side.score)}"
    return f"{side.name}{score} ({wording.chance(side.chance)})"
