import math
from functools import lru_cache

from bot.engine.command import LEAGUE, SEASON, TEAM, Option, command
from bot.engine.context import Context
from bot.lookup.scope import names_team
from bot.lookup.teams import Found, find_team, played, point_words
from bot.lookup.totals import likeliest, season_and_length
from bot.parsing.parse import parse
from bot.parsing.query import Query
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Reply
from bot.replies.rows import team_rows
from core.errors import Refusal
from core.forecast.projection import project
from core.formulas import linear, linear_differential, pythagorean_differential
from core.history import History

USUAL_TARGET = 0.57  # about what fans ask for, in any league
HISTORY_NOT_RACE = "That is history's bar, not this season's race."

_outlook = lru_cache(maxsize=8)(project)  # a running season is projected once for each change that a sync makes


@command(
    "need",
    "The differential that a win total takes",
    examples=["need 90 wins", "need 11 wins nfl", "need .600", "need playoffs nba", "need 90 wins NYY 2013"],
    options=[Option("target", "90 wins, .600, 55% or playoffs", required=True), TEAM, LEAGUE, SEASON],
    quick=True,
)
def need(context: Context) -> Reply:
    """The target is a number of wins, a percentage or `playoffs`. Add a team to start from its own season; in a
    season under way, you get what it needs from here and its chance of getting there."""
    query = parse(context.text, context.names, ("season", "point", "record", "wins", "pct"))
    said = [query.said[part] for part in ("wins", "pct", "record") if part in query.said]
    if len(said) > 1:
        raise Refusal(f"One target at a time: {wording.joined(map(wording.quoted, said), 'or')}.")
    if query.pct is not None and not 0 <= query.pct <= 1:
        raise Refusal("A winning percentage is from .000 to 1.000.")
    has_team = names_team(context, query)
    if not (said or has_team or "playoffs" in query.flags):
        raise Refusal("Give me a target: `!need 90 wins`, `!need .600` or `!need playoffs`.")
    wins = query.record[0] + sum(query.record[2:]) / 2 if query.record else query.wins
    target = (
        f"{wording.number(wins)} wins" if wins is not None else "playoffs" if query.pct is None else f"{query.pct:f}"
    )
    games, query.wins, query.record = query.record and sum(query.record), None, None  # a target picks no season
    if not has_team:
        query.games = query.games or games or None
        return _for_any_team(context, query, wins)
    found = played(find_team(context, query, lambda match: f"need {target} {match.words} {point_words(query)}"))
    reply = (_from_here if found.season.running else _in_hindsight)(context, found, query, wins)
    reply.title = f"{found.title} · {reply.title}{wording.halves(found.team.record)}"
    reply.notes = [*reply.notes, *found.notes, *footnotes.about_league(found.match.history)]
    reply.buttons = [Button("Their season", f"xwin {found.match.words} {point_words(query)}"), *found.others]
    reply.rests_on = found.rests_on
    reply.rows = team_rows(found.season.league, [found.team])
    return reply


def _target(history: History, query: Query, wins: float | None, games: int) -> tuple[float, list[str]]:
    """The wins asked for over that many games, and any note on where they come from."""
    league = history.league
    if wins is None and query.pct is not None:
        return query.pct * games, []
    if wins is None:
        if not history.playoff_odds:
            raise Refusal(f"I don't know who made the playoffs in {league.name}. Give a total: `!need 10 wins`.")
        bar = history.playoff_odds.bar
        since = league.label(league.playoff_formats[-1].since)
        return bar * games, [
            f"Since {since}, {wording.pct(bar)} has made the playoffs half the time. {HISTORY_NOT_RACE}"
        ]
    if wins > games:
        hint = " If it is longer, say so: `!league length 14`." if not league.professional else ""
        raise Refusal(
            f"That {league.name} season has {games} games, so {wording.number(wins)} wins can't be done.{hint}"
        )
    return wins, []


def _wins(wins: float) -> str:
    return wording.count(round(wins, 1) + 0.0, "win")


def _for_any_team(context: Context, query: Query, asked: float | None) -> Reply:
    def oddness(history: History) -> float:
        if asked is None:
            return float(not history.latest.running)
        pct, (worst, best) = asked / (query.games or history.league.length), history.pct_range
        games = abs(math.log(query.games / history.league.length)) if query.games else 0
        return abs(pct - USUAL_TARGET) + games if worst <= pct <= best else math.inf

    history = likeliest(context, query, oddness)
    league, (season, games) = history.league, season_and_length(history, query)
    wins, notes = _target(history, query, asked, games)
    pct = wins / games
    differential = linear_differential(league, pct, games)
    figures: dict[str, object] = {"league": league.name, "wins": wins, "games": games, "differential": differential}
    gap = f"{wording.signed(differential)} {league.unit}" + (" on the league's average" if league.fantasy else "")
    lines = [
        f"That is {wording.pct(pct)}, and {wording.signed(differential / games, 2)} a game, by the linear formula."
    ]
    if not league.fantasy:
        figures["pythagorean_differential"] = other = pythagorean_differential(
            pct, 2 * season.scoring * games, league.exponent
        )
        level = f"{season.label} scoring ({season.scoring:.1f} {league.unit} a game)"
        lines.append(f"Pythagorean asks for {wording.signed(other)} at {level}.")
    if (odds := history.playoff_odds) and not notes:
        figures["playoff_chance"] = chance = odds.chance(pct)
        since = league.label(league.playoff_formats[-1].since)
        lines.append(f"That record makes the playoffs {wording.chance(chance)} of the time, fitted on {since} onward.")
    goal = _wins(wins) if asked is not None else f"{wording.pct(pct)}{' and a playoff state' if notes else ''}"
    return Reply(
        f"{_wins(wins)} in {games} games · {league.name}",
        f"A differential of {gap} gives an even chance of {goal}.",
        lines,
        notes=[*notes, *footnotes.about_league(history)],
        figures=figures,
    )


def _in_hindsight(context: Context, found: Found, query: Query, asked: float | None) -> Reply:
    league, record = found.season.league, found.team.record
    wins, notes = _target(found.match.history, query, asked, record.games)
    pct = (wins - record.forfeit_wins) / record.contested
    needed = linear_differential(league, pct, record.contested)
    gap, theirs = needed - record.differential, wording.signed(record.differential, 0)
    how = "all to be scored" if league.fantasy else "to add or to prevent"
    takes = f"An even chance of {_wins(wins)} takes {wording.signed(needed)}"
    headline = (
        f"{takes}. That is {gap:.1f} {league.unit} better than their {theirs}, {how}."
        if gap > 0
        else f"{takes}, and their {theirs} had {-gap:.1f} {league.unit} to spare."
    )
    if record.won >= wins:
        headline = f"They got there, at {record}. {headline}"
    expected = record.wins_at(linear(league, record.differential, record.contested))
    baseline = f"By the linear formula their {theirs} was worth {expected:.1f} wins; they really won {record.wins}."
    figures = {"league": league.name, "wins": wins, "differential": needed, "change": gap, "expected_wins": expected}
    return Reply(_wins(wins), headline, [baseline], notes=notes, figures=figures)


def _from_here(context: Context, found: Found, query: Query, asked: float | None) -> Reply:
    history, season, record = found.match.history, found.match.season, found.team.record
    league, franchise = history.league, found.team.club.franchise
    if found.season.cutoff:
        outlook = project(history, season.as_of(found.season.cutoff))[franchise]
    else:
        outlook = _outlook(history, season)[franchise]
    left = outlook.remaining
    wins, notes = _target(history, query, asked, max(record.games + left, season.length))
    wins = wins if asked is not None else math.ceil(wins - 1e-9)
    more, chance = math.ceil(wins - record.won), outlook.chance(wins)
    figures = {"league": league.name, "wins": wins, "remaining": left, "wins_needed": max(more, 0), "chance": chance}
    reply = Reply(_wins(wins), "", notes=[*notes, *footnotes.about_games(found.season, franchise)], figures=figures)
    standing = f"{record} with {wording.count(left, 'game')} left"
    if more <= 0:
        reply.headline = f"They have reached {_wins(wins)}: they are {standing}."
    elif more > left:
        reply.headline = (
            f"{_wins(wins)} is out of reach: at {standing}, {wording.number(record.won + left)} is the most."
        )
    else:
        figures["differential"] = needed = linear_differential(league, more / left, left)
        reply.headline = f"At {standing}, they must go {more}-{left - more}. Their chance is {wording.chance(chance)}."
        pace = record.differential / record.contested
        reply.lines = [
            f"That usually takes {wording.signed(needed)} {league.unit} from here, "
            f"or {wording.signed(needed / left, 2)} a game. So far they are at {wording.signed(pace, 2)}."
        ]
    return reply
