"""Headlines for questions about a team that its card's verdict doesn't answer."""

import re
from collections.abc import Sequence
from functools import partial

from bot.commands.xwin.buttons import their_season
from bot.commands.xwin.weekly import among_all_scores
from bot.lookup.endings import ending_meant
from bot.lookup.leagues import group_name, within
from bot.lookup.opponents import opponents_strength
from bot.lookup.table_points import topics_in
from bot.lookup.teams import Found
from bot.lookup.unused import SCORING
from bot.parsing.query import WEEKLY, Query
from bot.replies import card, wording
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.orders import Order, order_meant
from bot.replies.reply import Question
from core.errors import Refusal
from core.formulas import pythagorean
from core.team import Team, combined

RESULTS_COUNTED = re.compile(r"many games|\b(?:x?wins|draws|ties|w d l|expected record|pythag\w* record)\b")
LOSSES_COUNTED = re.compile(r"\b(?:lost|lose|losses|w d l)\b")
EACH_SEASON = ("per season", "on average", "average luck")
AS_A_PERCENTAGE = re.compile(r"\b(?:pct|percent|percentage)\b")


def _how_it_ended(found: Found, query: Query) -> str:
    """The answer to a question about the playoffs or the title."""
    history, team = found.match.history, found.team
    league = history.league
    words = ending(league, team) if found.is_one_season else None
    if words is None:
        raise Question("I can't pick out playoff games: I count regular seasons only.", [their_season(found)])
    who = the(found.team.club, found.label, opening=True)
    headline = f"{who} {'were ' if words.startswith('still') else ''}{words}."
    before = history.franchises[found.match.franchise].get(team.season - 1)
    played_that_year = league.calendar.crosses_new_year and not league.calendar.named_for_end
    if before and before.postseason.from_final == 0 and played_that_year and "champion" in query.endings:
        headline += f" The {before.season} team {ending(league, before)}."  # which was played early in the year typed
    return headline


def ranks(found: Found, query: Query) -> str:
    """For "are they the best ever?": where the team stands in its season, and among all of them."""
    history = found.match.history
    asked = "expected" if "deserved" in query.topics else None
    order = order_meant(asked, topics_in(history.league, query), "expected", history.league.scheme)
    of_all_time = {"standings", "all"} <= query.topics and not query.topics & {"now", "list", *SCORING}
    if ("franchises" in query.topics or of_all_time) and not query.names_a_season:
        return _rank_among_franchises(found, order, from_the_bottom=bool(query.topics & {"worst", "unlucky"}))
    from_the_bottom = bool(query.topics & {"worst", "bad"}) or (order.name == "luck" and found.team.luck < 0)
    rank_among = partial(_rank, found.team, order=order, from_the_bottom=from_the_bottom)
    first = min(history.league.modern_since, found.season.year)
    seasons = [each for each in history.played.values() if each.year >= first]
    ever = [team for season in seasons if not season.running or season is found.season for team in season.ranked]
    if (kept := ending_meant(query)) and kept.passes(found.team.postseason):
        alike = [team for team in ever if kept.passes(team.postseason)]
        return f"By {order.words}: {rank_among(alike)} {kept.teams} since {seasons[0].label}."
    own = list(history.franchises[found.match.franchise].values())
    rivals = [team for team in found.season.ranked if within(team.club, query.group)]
    where = f" in the {group_name(query.group)}" if query.group else ""
    return (
        f"By {order.words}: {rank_among(rivals)}{where} that season, {rank_among(own)} for the franchise, "
        f"and {rank_among(ever)} since {seasons[0].label}."
    )


def _rank(ours: Team, teams: list[Team], *, order: Order, from_the_bottom: bool) -> str:
    own, merits = order.merit(ours), list(map(order.merit, teams))
    ahead = sum(merit < own if from_the_bottom else merit > own for merit in merits)
    tied = "tied for " if merits.count(own) > 1 else ""
    return f"{tied}{wording.ordinal(ahead + 1)}{' from the bottom' if from_the_bottom else ''} of {len(teams):,}"


def _rank_among_franchises(found: Found, order: Order, *, from_the_bottom: bool) -> str:
    history = found.match.history
    wholes = {name: combined(list(seasons.values())) for name, seasons in history.franchises.items()}
    of_today = [team for name, team in wholes.items() if name in history.latest.teams and team.record.contested]
    ours = wholes[found.match.franchise]
    rank = _rank(ours, of_today, order=order, from_the_bottom=from_the_bottom)
    return (
        f"By {order.words} over all their seasons: {rank} franchises, with {order.phrase.format(order.figure(ours))}."
    )


def with_scoring(verdict: str, scoring: str, query: Query) -> str:
    """The one that was asked for comes first."""
    return f"{verdict} {scoring}" if query.topics & {"luck", "expected", "record"} else f"{scoring} {verdict}"


def with_what_was_added(headline: str, found: Found, query: Query) -> str:
    """The verdict, with whatever else the question asks of the same games."""
    team, league = found.team, found.season.league
    if query.exponents:
        headline = by_exponents(team, query.exponents, headline)
    if query.close_games:
        headline = f"{_with_other_close_games(found, query)} In fact: {headline}"
    if query.average_unit:
        headline = f"{_with_an_average_unit(found, query)} In fact: {headline}"
    if "opponents" in query.topics:
        headline += " " + _about_their_schedule(found)
    games = team.record.games if query.length is None else query.length or league.length
    if query.length is not None:
        headline += " " + _at_full_length(found, games)
    if asks_for_results(team, query) and len(found.stretch.seasons) > 1:  # each has its own rate of draws
        headline += f" That is {wording.signed(team.luck_in_wins)} in wins."
    elif asks_for_results(team, query):
        headline += " " + results_earned(team, games, query)
    if asks_for_a_percentage(team, query):
        headline += f" Their W% was {wording.pct(team.record.pct)}, and {wording.pct(team.earned)} was expected."
    if query.says(*EACH_SEASON) and len(found.stretch.seasons) > 1:
        a_season = wording.signed(team.luck / len(found.stretch.seasons))
        headline += f" Their luck comes to {a_season} {team.record.scheme.nouns} a season."
    if query.topics & WEEKLY:
        headline = f"{among_all_scores(found, query)} In their matchups: {headline}"
    if "all_play" in query.topics:
        headline = f"{card.all_play(team.record)} In fact: {headline}"
    if query.endings:
        is_of_a_part = league.has_playoffs and not query.topics & {"list", "standings"}
        lead_in = "In the regular season: " if is_of_a_part else ""
        headline = f"{_how_it_ended(found, query)} {lead_in}{headline}"
    if query.endings and "deserved" in query.topics:
        headline += " " + card.rank_by_merit(found.season, team)
    return headline


def _with_other_close_games(found: Found, query: Query) -> str:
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


def _with_an_average_unit(found: Found, query: Query) -> str:
    """What they would have earned, had they scored or allowed as much as the league's average team."""
    season, team = found.season, found.team
    league, record = season.league, team.record
    if not found.is_one_season or league.fantasy:
        raise Question("I can suppose that only of one season, and not in fantasy.", [their_season(found)])
    usual = found.match.season.scoring * record.contested
    is_of_offense = query.average_unit == "scored"
    supposed = team.with_record(
        league, record._replace(scored=usual) if is_of_offense else record._replace(allowed=usual)
    )
    unit = f"{'offense' if is_of_offense else 'defense'} ({usual:.0f} {query.average_unit})"
    change = f"{wording.signed(supposed.expected_points - team.expected_points)} expected {record.scheme.nouns}"
    return f"With an average {unit}, they would have played like {card.earned_record(supposed)} team: {change}."


def _about_their_schedule(found: Found) -> str:
    if not found.is_one_season or found.season.cutoff:
        raise Question("I can weigh the schedule only of one season as it stands.", [their_season(found)])
    strength = opponents_strength(found.season)
    theirs = strength[found.match.franchise]
    harder = sum(each > theirs for each in strength.values())
    easier = sum(each < theirs for each in strength.values())
    ahead, end = min((harder, "hardest"), (easier, "easiest"))
    rank = f"{wording.ordinal(ahead + 1)} {end}" if ahead else end
    faced = f"its teams' expected W% averaged {wording.pct(theirs)}"
    return f"Their schedule was the {rank} of {len(strength)}: {faced}."


def _at_full_length(found: Found, games: int) -> str:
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


def asks_for_results(team: Team, query: Query) -> bool:
    """Whether the verdict is in points, and wins, draws or losses were asked for."""
    words = query.words({"topic", "chat", "wins"})
    counts_games = query.says("many") and query.topics & {"won", "lost"} and not query.says("points")
    return (
        team.record.scheme.by_points
        and not query.margin
        and bool(counts_games or RESULTS_COUNTED.search(words) or "losses" in words)
    )


def results_earned(team: Team, games: int, query: Query) -> str:
    won, won_late, drawn, *_, lost = (float(each) * games for each in team.norms.chances(team.earned))
    results = [wording.count(round(won + won_late), "win")]
    if round(drawn):
        results.append(wording.count(round(drawn), "draw"))
    if LOSSES_COUNTED.search(query.words({"topic"})):
        in_regulation = " in regulation" if team.record.scheme.points.has_overtime else ""
        results.append(f"{round(lost)} {'loss' if round(lost) == 1 else 'losses'}{in_regulation}")
    return f"Such scoring usually brings {wording.joined(results)}."


def asks_for_a_percentage(team: Team, query: Query) -> bool:
    words = query.words({"topic", "chat"})
    return not (team.record.scheme.by_points or query.topics & {"list"}) and AS_A_PERCENTAGE.search(words) is not None


def by_exponents(team: Team, exponents: Sequence[float], verdict: str) -> str:
    """By the Pythagorean formula, with exponents that were typed."""
    record = team.record
    if not record.scored + record.against:
        raise Refusal("With nothing scored or allowed, no exponent makes a difference.")
    totals = [team.points_at(pythagorean(record.scored, record.against, each)) for each in exponents]
    told = (f"{total:.1f} with an exponent of {each:g}" for total, each in zip(totals, exponents, strict=True))
    return f"Expected {record.scheme.nouns}: {wording.joined(told)}. By my own: {verdict}"


def points_a_game(team: Team) -> str:
    record = team.record
    return f"That is {record.points_a_game:.2f} a game, and {team.expected_points / record.games:.2f} were expected."
