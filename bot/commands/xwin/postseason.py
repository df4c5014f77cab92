"""A team's playoff games, judged as a regular season's are."""

from bot.commands.xwin.buttons import their_season
from bot.engine.context import Context
from bot.lookup.teams import Found, find_team
from bot.lookup.unused import unused
from bot.parsing.query import SPLITS, TOTALS, Query
from bot.replies import card, phrasing, wording
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.reply import Question, Reply
from bot.replies.rows import team_row
from core.fantasy import tally
from core.game import Stage
from core.record import NO_GAMES, Record, total
from core.scheme import BY_PCT
from core.season import Season
from core.team import Team

NOT_OF_THE_PLAYOFFS = SPLITS | TOTALS | {"point", "length", "exponents", "close_games", "contrast", "streak", "ending"}
NOT_OF_THE_PLAYOFFS |= {"average_unit", "left_out"}
BESIDE_THE_SEASON = ("including", "counting")


def in_the_playoffs(context: Context, query: Query) -> Reply:
    for phrase in query.phrases:
        if phrase.part in NOT_OF_THE_PLAYOFFS or phrase.value in ("list", "standings", "future", "history"):
            raise unused(phrase)
    found = find_team(context, query, ranges=True)
    league, franchise = found.season.league, found.match.franchise
    context.state.leave_event_loop()
    logged = [season for season in found.stretch.seasons if _has_playoff_games(season)]
    record = total([_playoff_record(season, franchise) for season in logged])
    if not record.contested or league.fantasy:
        raise Question(_why_none(found), [their_season(found)], rests_on=found.rests_on)
    team = Team.of(league, found.team.season, found.team.club, record)
    headline = (
        f"{record} in the playoffs, where their scoring was worth {team.expected_wins:.1f} wins. "
        f"{card.scoring(league, record, '', by_the_game=True)}"
    )
    if len(logged) < len(found.stretch.seasons):
        headline += f" I have playoff games only for {wording.spans(logged)}."
    regular = f"In the regular season: {card.verdict(league, found.team)} {phrasing.totals(league, found.team.record)}"
    lines = card.how_it_ended(league, found.team) if found.is_one_season else []
    is_of_both = query.said["postseason"].startswith(BESIDE_THE_SEASON)
    if is_of_both:
        headline = f"{regular} Then {headline}"
    else:
        lines = [regular, *lines]
    return Reply(
        f"{found.label} · {found.league_name}, {'with' if is_of_both else 'in'} the playoffs",
        headline,
        lines,
        notes=["The formula makes no allowance for the stronger opponents of the playoffs."],
        buttons=[their_season(found), *found.others],
        figures={"league": league.name},
        rows=[team_row(league, team)],
        colour=found.match.colour,
        rests_on=found.rests_on,
    )


def _has_playoff_games(season: Season) -> bool:
    """A log that stops before the final would pass for a shorter run."""
    if not season.read_games:
        return False
    champion = next((name for name, team in season.teams.items() if team.postseason.champion), None)
    if champion is None:
        return False
    games = season.all_games().involving(champion)
    rows = (games.played[:, 0] & (games.rows["stage"] == Stage.PLAYOFF)).nonzero()[0]
    if not len(rows):
        return False
    return all(season.teams[name].postseason.from_final == 0 for name in games[rows[-1]].teams)


def _playoff_record(season: Season, franchise: str) -> Record:
    games = season.all_games()
    counted = games.played & (games.rows["stage"] == Stage.PLAYOFF)[:, None]
    return tally(season.league, games, counted, among=counted, scheme=BY_PCT).get(franchise, NO_GAMES)


def _why_none(found: Found) -> str:
    league, who = found.season.league, the(found.team.club, found.label)
    if league.fantasy:
        return "I judge a fantasy team against the whole league's scores, so only in the regular season."
    how = ending(league, found.team) if found.is_one_season else None
    return f"I have no playoff games of {who}{f', who {how}' if how else ''}."
