"""Where some words may mean either of two stretches of games, a card's headline tells of the other one too."""

import numpy as np

from bot.engine.context import Context
from bot.lookup.stretch import stretch
from bot.lookup.teams import Found, find_team
from bot.parsing.query import Query
from bot.parsing.values import EVER, Count
from bot.replies import card, wording
from bot.replies.articles import the
from core.team import combined


def that_weeks_game(found: Found, query: Query) -> str | None:
    """A bare "week 5" stops the count there, but may as well ask how that game went."""
    point = query.point
    if not (isinstance(point, Count) and query.said["point"].startswith(("week", "wk")) and found.is_one_season):
        return None
    games = found.match.season.games().involving(found.match.franchise)
    rows = np.flatnonzero((games.rows["week"] == point.number) & games.played[:, 0] & ~games.against_median)
    return f"That week: {wording.result(found.season.named(games[rows[0]]))}." if len(rows) else None


def whole_season(found: Found, query: Query) -> str | None:
    """In "they keep losing close games, what should their record be?", that is of all their games."""
    is_only_by_margin = query.margin and query.stretch_words == query.said["margin"]
    if not (is_only_by_margin and query.topics & {"expected", "deserved"} and len(found.stretch.seasons) == 1):
        return None
    whole = found.match.history.seasons[found.season.year]
    return f"In all games: {card.verdict(whole.league, whole.teams[found.match.franchise])}"


def up_to_now(context: Context, found: Found, query: Query) -> str | None:
    """A date keeps to its own season, but "since January 2024" may well mean up to today."""
    history = found.match.history
    latest = max(history.franchises[found.match.franchise])
    is_open_ended = query.start and query.dates and not (query.end or query.point or query.years)
    if not is_open_ended or found.season.year == latest:
        return None
    seasons = [season for year, season in history.played.items() if year >= found.season.year]
    theirs = [season for season in seasons if found.match.franchise in season.teams]
    whole = stretch(context, history, theirs, query, only=found.match.franchise)
    extent = f"That is {'within' if found.season.missing else 'to the end of'} {found.season.label}"
    if len(whole.seasons) == 1:
        return f"{extent}, the last whose games I have."
    team = combined([season.teams[found.match.franchise] for season in whole.seasons])
    verdict = card.verdict(history.league, team)
    return f"{extent}. On through {whole.seasons[-1].label}: {verdict}"


def unlogged(found: Found, query: Query) -> str | None:
    """A stretch that runs to a season's end is short of any games that the log lacks."""
    runs_to_the_end = query.has_split and not (query.point or query.end or query.first or query.half == "first")
    if not (runs_to_the_end and found.season.missing):
        return None
    whole, franchise = found.match.history.seasons[found.season.year], found.match.franchise
    games = whole.games().involving(franchise)
    lacking = whole.teams[franchise].record.games - int(games.played[:, 0].sum())
    last = whole.last_games.get(franchise)
    if lacking <= 0 or not (last and last.day):
        return None
    return f"I lack {lacking} of their games of {whole.label}, and have none after {wording.day(last.day)}."


def every_meeting(context: Context, found: Found, query: Query) -> str | None:
    """In a server's league, a record against one rival is as often that of all their seasons."""
    history = found.match.history
    is_of_a_rival = query.opponent and query.opponent.team and query.stretch_words == query.said["opponent"]
    if not is_of_a_rival or query.years or history.league.professional or len(history.played) == 1:
        return None
    ever = find_team(context, query._replace(years=EVER), ranges=True)
    return f"In {wording.span(ever.stretch.seasons)}: {ever.team.record}." if len(ever.stretch.seasons) > 1 else None


def under_that_name(found: Found, query: Query) -> str | None:
    """With no season named, a dropped name gets today's team. It may as well mean the last that bore it."""
    if not found.match.named_last or query.names_a_season or not found.is_one_season or found.season.cutoff:
        return None
    then = found.match.last_named
    verdict = card.verdict(then.history.league, then.team)
    return f"That is the franchise today. Last as {the(then.team.club)}, in {then.season.label}: {verdict}"
