"""The one filter of games: seasons kept to the point and the split that a question names."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.moments import cut, not_reached
from bot.lookup.seasons import resting_on, season_words
from bot.lookup.splits import NotThatSeason, WordedSplit, read_split
from bot.parsing.query import WHO, Query
from bot.replies import phrasing, wording
from bot.replies.reply import Button, Question
from core.history import History
from core.season import Season
from core.split import narrow

LEAVES_OUT = "This leaves out"
QUICK_SEASONS = 3  # whose games the event loop has time to go through


class Stretch(NamedTuple):
    seasons: Sequence[Season]
    words: str = ""  # the split, as in "at home since June"
    notes: Sequence[str] = ()

    @property
    def left_out(self) -> str | None:
        """The note that names the seasons which were asked for, and are not among these."""
        return next((note for note in self.notes if note.startswith(LEAVES_OUT)), None)

    @property
    def suffix(self) -> str:
        """What follows the seasons' name in a title."""
        return (f", {self.words}" if self.words else "") + wording.progress(self.seasons[-1])

    @property
    def clause(self) -> str:
        """What follows a record in a sentence."""
        if self.words.startswith(("first", "last")):
            article = "the" if len(self.seasons) == 1 else "their"
            return f" in {article} {self.words}"
        return f" {self.words}" if self.words else ""


def stretch(
    context: Context, history: History, seasons: Sequence[Season], query: Query, only: str | None = None
) -> Stretch:
    """With `only`, no other team's record is worked out, which is much quicker."""
    if not (query.point or query.has_split):
        return Stretch(seasons)
    logged = [season for season in seasons if season.read_games]
    if not logged:
        raise no_games(context, history, seasons, query)
    if len(logged) > QUICK_SEASONS:
        context.state.leave_event_loop()
    if so_far := not_reached(logged[-1], query.point, only):
        if len(logged) == 1:
            rests_on = resting_on(history, logged, query)
            raise Question(f"I have results only up to {so_far}. `!project` looks ahead.", [], rests_on=rests_on)
        logged.pop()
    if not query.has_split:
        kept = [cut(season, query.point, only) for season in logged]
        return Stretch(kept, notes=_left_out(seasons, kept))

    readings: dict[Season, WordedSplit] = {}
    refusals = []
    for whole in logged:
        season = cut(whole, query.point)
        try:
            readings[season] = read_split(history, season, query, only)
        except NotThatSeason as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[-1]
    kept = [narrow(season, reading.split, only) for season, reading in readings.items()]
    reading = list(readings.values())[-1]
    words = " ".join(filter(None, reading.words))
    notes = _left_out(seasons, kept)
    if len(kept) > 1 and (query.first or query.last):
        words += " of each season"
    elif reading.exactly:
        words += f" ({reading.exactly})"
    if query.venue and any(_played_on_neutral_ground(season, only) for season in kept):
        notes.append("A game on neutral ground is neither home nor away.")
    return Stretch(kept, words, notes)


def latest_games(context: Context, history: History, query: Query, franchise: str, count: int) -> Stretch:
    """A team's last so many games, reaching back into earlier seasons for as many as its latest lacks."""
    years = list(history.franchises[franchise])
    latest = stretch(context, history, [history.seasons[years.pop()]], query, franchise)
    seasons = list(latest.seasons)
    wanted = count - seasons[0].teams[franchise].record.games
    while wanted > 0 and years and history.seasons[years[-1]].read_games:
        if len(seasons) >= QUICK_SEASONS:
            context.state.leave_event_loop()
        season = history.seasons[years.pop()]
        try:
            split = read_split(history, season, query, franchise).split
        except NotThatSeason:
            break
        seasons.insert(0, narrow(season, split._replace(last=wanted), franchise))
        wanted -= seasons[0].teams[franchise].record.games
    with_games = [season for season in seasons if season.teams[franchise].record.games]
    return latest._replace(seasons=with_games or latest.seasons)


def no_games(context: Context, history: History, seasons: Sequence[Season], query: Query) -> Question:
    league = history.league
    logged = [season for season in history.played.values() if season.read_games]
    buttons = []
    if logged and not query.names_a_season:
        line = f"{context.request.command} {query.words(WHO)} {season_words(logged[-1].year)} {query.stretch_words}"
        buttons.append(Button(logged[-1].label, line))
    message = (
        f"That takes game results, and I have only the totals for {wording.span(seasons)} {league.name}. "
        f"{phrasing.how_to_get_games(league)}"
    )
    return Question(message, buttons, rests_on=resting_on(history, seasons, query))


def _left_out(asked: Sequence[Season], kept: Sequence[Season]) -> list[str]:
    years = {season.year for season in kept}
    missing = [season for season in asked if season.year not in years]
    return [f"{LEAVES_OUT} {wording.spans(missing)}, where I have no such games."] if missing else []


def _played_on_neutral_ground(season: Season, only: str | None) -> bool:
    """Of a season that is kept to a split, whose games are all regular ones."""
    games = season.all_games()
    neutral = games.rows["neutral"][:, None] & games.played
    return bool((neutral & games.sides_of(only) if only else neutral).any())
