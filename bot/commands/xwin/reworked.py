"""A season as it would be with other close games, an average defense, more games or another exponent."""

from collections.abc import Sequence

from bot.commands.xwin.buttons import their_season
from bot.lookup.teams import Found
from bot.parsing.query import Query
from bot.replies import card, wording
from bot.replies.articles import the
from bot.replies.reply import Question
from core.errors import Refusal
from core.formulas import pythagorean
from core.team import Team


def with_other_close_games(found: Found, query: Query) -> str:
    """The record, had they all gone the other way, or half of them each way."""
    season, record = found.season, found.team.record
    margins = season.margins.get(found.match.franchise) if season.read_games else None
    if margins is None or not found.is_one_season or record.scheme.by_points or query.endings:
        message = "I can change close games only in one season whose games I have, where the table goes by wins."
        raise Question(message, [their_season(found)])
    close = margins.close
    change = (close.losses - close.wins) / (1 if query.close_games == "flipped" else 2)
    wins, losses = wording.number(record.wins + change), wording.number(record.losses - change)
    supposed = f"{wins}-{losses}-{record.ties}" if record.ties else f"{wins}-{losses}"
    how = "reversed" if query.close_games == "flipped" else "made even"
    return f"With their {close} in {wording.margin(season.league, 'close')} {how}, they would be {supposed}."


def with_an_average_unit(found: Found, query: Query) -> str:
    """What they would have earned, had they scored or allowed as much as the league's average team."""
    season, team = found.season, found.team
    league, record = season.league, team.record
    if not found.is_one_season or league.fantasy:
        raise Question("I can suppose that only of one season, and not in fantasy.", [their_season(found)])
    usual = found.match.season.scoring * record.contested
    is_of_offense = query.average_unit == "scored"
    changed = record._replace(scored=usual) if is_of_offense else record._replace(allowed=usual)
    supposed = team.with_record(league, changed)
    unit = f"{'offense' if is_of_offense else 'defense'} ({usual:.0f} {query.average_unit})"
    change = f"{wording.signed(supposed.expected_points - team.expected_points)} expected {record.scheme.nouns}"
    return f"With an average {unit}, they would have played like {card.earned_record(supposed)} team: {change}."


def at_full_length(found: Found, games: int) -> str:
    """For a season that was short, or is not over."""
    team = found.team
    record, times = team.record, games / team.record.games
    if record.games == games and found.others:  # another team of that name may have had the short season
        raise Question(f"That season of {the(team.club)} was {games} games long as it was.", found.others)
    if record.games == games:
        return f"That was {games} games as it is."
    if record.scheme.by_points:
        pace, earned = (f"{points * times:.0f} points" for points in (record.points, team.expected_points))
    else:
        pace, earned = (wording.rounded_record(wins * times, games, 0) for wins in (record.won, team.expected_wins))
    return f"Over {wording.count(games, 'game')}, that pace is {pace}, and that play is worth {earned}."


def by_exponents(team: Team, exponents: Sequence[float], verdict: str) -> str:
    """By the Pythagorean formula, with exponents that were typed."""
    record = team.record
    if not record.scored + record.against:
        raise Refusal("With nothing scored or allowed, no exponent makes a difference.")
    totals = [team.points_at(pythagorean(record.scored, record.against, each)) for each in exponents]
    told = (f"{total:.1f} with an exponent of {each:g}" for total, each in zip(totals, exponents, strict=True))
    return f"Expected {record.scheme.nouns}: {wording.joined(told)}. By my own: {verdict}"
