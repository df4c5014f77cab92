"""One team's results and fixtures."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import numpy as np

from bot.commands.games.listed import BEFORE_THE_GAME, Listed, Side, as_far_as, holes, listed, scores, short_day
from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup.leagues import group_name
from bot.lookup.periods import Mask, period_asked, to_come
from bot.lookup.phrases import values_of
from bot.lookup.schedule import (
    ASKED,
    OF_THE_REST,
    Whose,
    find_whose,
    in_group,
    looks_back,
    of_stage,
    opponent_asked,
    season_asked,
)
from bot.lookup.seasons import season_words
from bot.parsing.query import Query
from bot.replies import pages, wording
from bot.replies.articles import in_season, nickname
from bot.replies.reply import Button, Entry, Reply, RestsOn
from bot.replies.rows import download
from core.errors import Refusal
from core.forecast.chances import forecast
from core.forecast.schedule import ease_of_the_rest
from core.game import game_day
from core.games import Games
from core.record import NO_GAMES
from core.scheme import Scheme
from core.season import Season
from core.server_league import median
from data.names import handle


class Outcome(NamedTuple):
    letter: str
    verb: str


RESULTS, FIXTURES = 3, 5  # shown unless others are asked for
OUTCOMES = {1.0: Outcome("W", "beat"), 0.5: Outcome("T", "tied"), 0.0: Outcome("L", "lost to")}  # by share of the win
RESULT_SHARES = {"win": 1, "loss": 0}
DRAW = Outcome("D", "drew with")


def answer(context: Context, query: Query) -> Reply:
    today = game_day(context.request.now)
    whose = find_whose(context, query)
    history, franchise, league = whose.history, whose.franchise, whose.history.league
    season = season_asked(history, query, today)
    games = season.all_games()
    if franchise not in games.teams:
        raise Refusal(f"{wording.quoted(query.team_words)} has no games in {season.label} {league.name}.")
    club = season.teams[franchise].club
    theirs, which = _theirs(whose, season, games, query)
    if not theirs.any():
        raise Refusal(f"I have no games of {in_season(club, season.label)}{which}.")

    period = period_asked(season, games, query, today, looks_back=looks_back(query))
    counts_games = query.upcoming is not None or (query.last is not None and query.last.unit == "game")
    if period and counts_games:
        raise Refusal("I can take a number of games, or a day, week or month, but not both.")
    in_period = theirs & period.holds(games) if period else theirs
    lists_all = bool(in_period.any()) if period else bool(query.years) and not counts_games
    rows = np.flatnonzero(in_period).tolist() if lists_all else _around_today(games, theirs, query, today)
    shown = listed(context, history, season, games, rows)

    title = f"{season.label} {club.name} games{which}"
    sentences = [_about(shown, season.scheme, franchise, query, today, lists_all=lists_all)]
    if period and lists_all:
        title += f" {period}"
    elif not period and looks_back(query) and (pending := _todays(shown, today)):
        sentences.insert(0, f"I have no score yet for today's game against {pending.facing(franchise)[1].named()}.")
        sentences = [" ".join(sentences)]
    elif period:
        sentences.insert(0, f"I have no game of {nickname(club)}{which} {period}.")
    rest, figures = _the_rest(whose, season, games)
    if not rest and query.says("strength of schedule", "sos"):  # with no games left, it is that of those played
        raise Redirect("xwin", f"{handle(league.key, franchise)} {season_words(season.year)} hard schedule")
    if any(phrase.part == "games" and phrase.value in OF_THE_REST for phrase in query.phrases):
        sentences.insert(0, rest or f"I know of no regular-season games left for {in_season(club, season.label)}.")
    elif rest and not (lists_all or which or period):
        sentences.append(rest)

    again = f"games {handle(league.key, franchise)}"
    page = pages.page(shown, query.page, f"{again} {query.words(ASKED)}")
    buttons = list(page.buttons)
    if len(rows) < len(median.left_out(games.involving(franchise))):
        buttons.append(Button("Whole season", f"{again} {season_words(season.year)}"))
    rested_on = as_far_as(season, shown, today) if lists_all else replace(season, counted=games.played)
    return Reply(
        title,
        sentences[0],
        sentences[1:],
        timetable=[entry(each, franchise, today) for each in page.items],
        notes=[*page.notes, BEFORE_THE_GAME, *holes(season)],
        buttons=[*buttons, *whose.others],
        csv=download(query.topics, title, (each.row() for each in shown)),
        figures={"league": league.name, **figures},
        rows=(each.row() for each in shown),
        rests_on=RestsOn(history, [rested_on], query.about_the_present),
    )


def _theirs(whose: Whose, season: Season, games: Games, query: Query) -> tuple[Mask, str]:
    """The team's games at the venue, against the opponents and of the stage asked for, and the words for that."""
    sides = games.team == games.teams.index(whose.franchise)
    words = ""
    if query.venue:
        sides &= np.array([query.venue == "home", query.venue == "away"]) & ~games.rows["neutral"][:, None]
        words += " at home" if query.venue == "home" else " away"
    if opponent := opponent_asked(whose, season, query):
        is_the_opponent = np.array([team == opponent.franchise for team in games.teams])[games.team]
        sides &= np.fliplr(is_the_opponent)  # the sides that face it
        words += f" against {nickname(opponent)}"
    elif query.opponent:
        sides &= np.fliplr(in_group(season, games, query.opponent.group))
        words += f" against the {group_name(query.opponent.group)}"
    if query.endings:
        words += " in the playoffs"
    for result in RESULT_SHARES.keys() & values_of(query.phrases, "games"):
        sides &= np.column_stack([games.rows["result"], 1 - games.rows["result"]]) == RESULT_SHARES[result]
        words += f" that ended in a {result}"
    return sides.any(axis=1) & of_stage(games, query), words


def _around_today(games: Games, theirs: Mask, query: Query, today: date) -> list[int]:
    """The last results and the next games, or as many of either as were asked for."""
    results = query.last.number if query.last and query.last.unit == "game" else 0
    fixtures = query.upcoming or 0
    if not (results or fixtures):
        results, fixtures = RESULTS, FIXTURES
    played = np.flatnonzero(theirs & games.played[:, 0]).tolist()
    coming = np.flatnonzero(theirs & to_come(games, today)).tolist()
    rows: list[int] = played[max(len(played) - results, 0) :] + coming[:fixtures]
    return rows or coming[:FIXTURES] or np.flatnonzero(theirs)[-RESULTS:].tolist()


def _about(
    shown: Sequence[Listed], scheme: Scheme, franchise: str, query: Query, today: date, *, lists_all: bool
) -> str:
    """The next game, or else the last result, or else the record over the games shown."""
    results = [each for each in shown if each.game.played]
    fixtures = [each for each in shown if not each.game.played]
    coming = [each for each in fixtures if not (each.postponed or (each.game.day and each.game.day < today))]
    if fixtures and not (results and (looks_back(query) or not coming)):
        return _fixture((coming or fixtures)[0], franchise, overdue=not coming)
    if len(results) == 1 or not (lists_all or query.last):
        over = "" if lists_all or looks_back(query) else "I know of no game to come. "
        return over + result_sentence(results[-1], franchise)
    ours = [each.facing(franchise)[0] for each in results]
    shares = [side.won for side in ours]
    in_overtime = [side.won for side, each in zip(ours, results, strict=True) if each.game.overtime]
    record = NO_GAMES._replace(wins=shares.count(1), losses=shares.count(0), ties=shares.count(0.5))
    record = record._replace(overtime_wins=in_overtime.count(1), overtime_losses=in_overtime.count(0)).under(scheme)
    expected = wording.count(sum(side.chance for side in ours), "win", digits=1)
    went = f"{ours[0].named(opening=True)} went {record}"
    return f"{went} in these {len(ours)} games, where their chances added up to {expected}."


def _todays(shown: Sequence[Listed], today: date) -> Listed | None:
    """One that is due today, and has no result."""
    return next((each for each in shown if each.game.day == today and not (each.game.played or each.postponed)), None)


def _fixture(each: Listed, franchise: str, *, overdue: bool) -> str:
    ours, theirs = each.facing(franchise)
    verb = "play"
    if each.hosted:
        verb = "host" if ours is each.home else "visit"
    if overdue or each.postponed:
        verb = f"were due to {verb}"
    game = f"{ours.named(opening=True)} {verb} {theirs.named()}{wording.when(each.game)}"
    game += ", but it was postponed" if each.postponed else ""
    draw = f", and a draw's is {wording.chance(each.draw)}" if each.draw else ""
    return f"{game}. Their chance is {wording.chance(ours.chance)}{draw}."


def _outcome(each: Listed, ours: Side) -> Outcome:
    return DRAW if each.draw and ours.won == 0.5 else OUTCOMES[ours.won]


def result_sentence(each: Listed, franchise: str) -> str:
    ours, theirs = each.facing(franchise)
    score = scores(ours, theirs) or " by forfeit"
    score += f" ({each.overtime})" if each.overtime else ""
    game = f"{ours.named(opening=True)} {_outcome(each, ours).verb} {theirs.named()}{score}{wording.when(each.game)}"
    return f"{game}. Their chance had been {wording.chance(ours.chance)}."


def entry(each: Listed, franchise: str, today: date) -> Entry:
    game, (ours, theirs) = each.game, each.facing(franchise)
    week = f"Week {game.week}" if game.week else ""
    when = short_day(game.day) if game.day else week
    outcome = f"{_outcome(each, ours).letter}{scores(ours, theirs)} " if game.played else ""
    opponent = f"{'at' if each.hosted and ours is each.away else 'v'} {theirs.name} ({wording.chance(ours.chance)})"
    return Entry(" · ".join(filter(None, [when, outcome + opponent, *each.remarks(ours, today)])), each.upcoming_start)


def _the_rest(whose: Whose, season: Season, games: Games) -> tuple[str, dict[str, object]]:
    """How hard the rest of the team's regular season is, as a sentence and as figures."""
    rests = ease_of_the_rest(forecast(whose.history, season), games)
    rests = {team: rest for team, rest in rests.items() if team in season.teams}
    if whose.franchise not in rests or (season.missing and not season.running):
        return "", {}
    left, pct = rests[whose.franchise]
    harder = sum(round(other.pct, 9) < round(pct, 9) for other in rests.values())
    easier = sum(round(other.pct, 9) > round(pct, 9) for other in rests.values())
    place, end = (harder + 1, "hardest") if harder <= easier else (easier + 1, "easiest")
    superlative = f"{wording.ordinal(place)} {end}" if place > 1 else end
    rank = f", the {superlative} schedule of {len(rests)}" if harder or easier else ""
    name = nickname(season.club(whose.franchise), opening=True)
    sentence = f"{name} have {wording.count(left, 'game')} left{rank}: an average team would win {pct:.0%}."
    return sentence, {"remaining": left, "average_team_pct": pct, "hardest_rank": harder + 1}
