"""Headlines for questions about a team that its card's verdict doesn't answer."""

import re

from bot.commands.xwin import reworked
from bot.commands.xwin.buttons import their_season
from bot.commands.xwin.weekly import among_all_scores
from bot.lookup.opponents import opponents_strength
from bot.lookup.seasons import ends_the_next_year
from bot.lookup.teams import Found
from bot.parsing.query import MERIT, SCORING, WEEKLY, Query
from bot.replies import card, wording
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.reply import Question
from core.record import Record
from core.scheme import Scheme
from core.team import Team

RESULTS_COUNTED = re.compile(
    r"many games|many of \d|\b(?:x?wins|xwin|xwl?|expected w|w l|draws|ties|w d l|(?:expected|pythag\w*) record)\b"
)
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
    if before and before.postseason.from_final == 0 and ends_the_next_year(league) and "champion" in query.endings:
        headline += f" The {before.season} team {ending(league, before)}."  # which was played early in the year typed
    return headline


def with_scoring(verdict: str, scoring: str, query: Query) -> str:
    """The one that was asked for comes first."""
    return f"{verdict} {scoring}" if query.topics & {"luck", "expected", "record"} else f"{scoring} {verdict}"


def with_what_was_added(headline: str, found: Found, query: Query) -> str:
    """The verdict, with whatever else the question asks of the same games."""
    team, league = found.team, found.season.league
    if query.exponents:
        headline = reworked.by_exponents(team, query.exponents, headline)
    if query.close_games:
        headline = f"{reworked.with_other_close_games(found, query)} In fact: {headline}"
    if query.average_unit:
        headline = f"{reworked.with_an_average_unit(found, query)} In fact: {headline}"
    if "opponents" in query.topics:
        schedule = _about_their_schedule(found)
        asks_only_that = query.topics <= {"opponents", "past"}
        headline = f"{schedule} {headline}" if asks_only_that else f"{headline} {schedule}"
    games = team.record.games if query.length is None else query.length or league.length
    if query.length is not None:
        headline += " " + reworked.at_full_length(found, games)
    if asks_for_results(team, query):
        headline = _with_results(headline, found, games, query)
    elif "deserved" in query.topics and query.says("many") and card.is_as_earned(league, team):
        headline += f" They played like {card.earned_record(team)} team."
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


def asks_for_results(team: Team, query: Query) -> bool:
    """Whether the verdict is in points, and wins, draws or losses were asked for."""
    if not team.record.scheme.by_points or query.margin:
        return False
    words = query.words({"topic", "chat", "wins", "remark"})
    counts_games = query.says("many") and query.topics & {"won", "lost"} and not query.says("points")
    return bool(counts_games or RESULTS_COUNTED.search(words) or "losses" in words)


def _with_results(headline: str, found: Found, games: int, query: Query) -> str:
    if _asks_what_they_have(query):
        headline = f"{_results_spelled_out(found.team.record)}: {headline}"
    if len(found.stretch.seasons) == 1:
        return f"{headline} {results_earned(found.team, games, query)}"
    # Each season has its own rate of draws.
    wins = sum(season.teams[found.match.franchise].expected_outright_wins for season in found.stretch.seasons)
    return f"{headline} Such scoring usually brings {wording.count(round(wins), 'win')}."


def _asks_what_they_have(query: Query) -> bool:
    """As "how many draws have they had?" does."""
    asks_for_more = query.topics & (MERIT | SCORING) or query.length is not None or "unit" in query.said
    return "how many" in query.words({"topic", "chat"}) and not asks_for_more


def _results_spelled_out(record: Record) -> str:
    late = record.overtime_losses if record.scheme.points.has_overtime else 0
    results = [wording.count(record.wins, "win")]
    if record.ties or not record.scheme.points.has_overtime:
        results.append(_ties(record.ties, record.scheme))
    results.append(_losses(record.losses - late))
    if late:
        results.append(f"{late} more in overtime")
    return wording.joined(results)


def _ties(count: int, scheme: Scheme) -> str:
    return wording.count(count, "draw" if "D" in scheme.order else "tie")


def _losses(count: int) -> str:
    return f"{count} {'loss' if count == 1 else 'losses'}"


def results_earned(team: Team, games: int, query: Query) -> str:
    won, won_late, drawn, *_, lost = (share * games for share in team.expected_results)
    results = [wording.count(round(won + won_late), "win")]
    if round(drawn):
        results.append(_ties(round(drawn), team.record.scheme))
    if LOSSES_COUNTED.search(query.words({"topic"})):
        in_regulation = " in regulation" if team.record.scheme.points.has_overtime else ""
        results.append(f"{_losses(round(lost))}{in_regulation}")
    return f"Such scoring usually brings {wording.joined(results)}."


def asks_for_a_percentage(team: Team, query: Query) -> bool:
    words = query.words({"topic", "chat"})
    return not (team.record.scheme.by_points or query.topics & {"list"}) and AS_A_PERCENTAGE.search(words) is not None


def points_a_game(team: Team) -> str:
    record = team.record
    return f"That is {record.points_a_game:.2f} a game, and {team.expected_points / record.games:.2f} were expected."
