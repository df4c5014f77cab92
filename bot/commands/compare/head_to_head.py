"""The games that two teams have played against each other."""

from collections.abc import Sequence

from bot.lookup.pair import Pair
from bot.lookup.teams import Found
from bot.replies import wording
from bot.replies.articles import nickname
from core.meetings import Meetings, meetings
from core.season import Season


def shared_seasons(ours: Found, theirs: Found) -> list[Season]:
    """In which they can have met. Meetings are counted on the first team's games."""
    if ours.match.franchise == theirs.match.franchise:
        return []
    years = {season.year for season in theirs.stretch.seasons}
    return [season for season in ours.stretch.seasons if season.year in years]


def is_asked_for(pair: Pair, ours: Found, theirs: Found) -> bool:
    """Whether the question is what happened, and not who is better."""
    topics = pair.topics
    if "meetings" in topics or (pair.has_an_ending and "deserved" not in topics):
        return True
    if topics & {"compare", "luck", "future", "expected", "deserved"}:
        return False
    return len(ours.stretch.seasons) > 1 or bool(topics & {"past", "won", "record"})


def sentences(ours: Found, theirs: Found, met: Meetings, seasons: Sequence[Season]) -> list[str]:
    """Their record against each other, and their last game."""
    we, they = ours.team.club, theirs.team.club
    when = f"in {wording.spans(seasons)}{ours.stretch.clause}"
    if cutoff := seasons[-1].cutoff:
        when += f", {wording.point(cutoff)}"
    missing = sum(season.missing for season in seasons)
    doubt = f" My log lacks {wording.count(missing, 'game')} of that time, so it may miss a meeting." if missing else ""
    if met.last is None:
        return [f"I have no meeting of {nickname(we)} and {nickname(they)} {when}.{doubt}"]
    if met.regular.games:
        regular, playoffs = f"went {met.regular} against", f", and {met.playoffs} in playoff games"
    else:
        regular, playoffs = "did not meet", f", and went {met.playoffs} in playoff games"
    stage = "regular season" if ours.season.league.has_playoffs else "league"
    record = f"{nickname(we, opening=True)} {regular} {nickname(they)} in the {stage} {when}"
    if met.playoffs.games:
        record += playoffs
    lacks_the_playoffs = not seasons[-1].running and seasons[-1] not in met.postseasons
    may_have_met_since = ours.season.league.has_playoffs and lacks_the_playoffs
    last = "Last regular-season meeting" if may_have_met_since else "Last meeting"
    if seasons[-1].year < shared_seasons(ours, theirs)[-1].year:
        last += " that I have"
    return [f"{record}.{doubt}", f"{last}: {wording.result(met.last)}."]


def in_all_seasons(pair: Pair, ours: Found, theirs: Found) -> list[str]:
    """Where no season is named, two rivals in a server's league may as well mean all of theirs."""
    history = ours.match.history
    if history.league.professional or pair.first.names_a_season or pair.first.stretch_words:
        return []
    us, them = ours.match.franchise, theirs.match.franchise
    both = [season for season in history.played.values() if season.read_games and {us, them} <= season.teams.keys()]
    return [f"In {wording.span(both)}: {meetings(both, us, them).regular}."] if len(both) > 1 else []


def unknown_playoffs(ours: Found, met: Meetings, seasons: Sequence[Season]) -> list[str]:
    finished = [season for season in seasons if not season.running]
    if ours.stretch.words or not ours.season.league.playoff_format or len(met.postseasons) >= len(finished):
        return []
    if met.postseasons:
        return [f"I have playoff games only for {wording.spans(met.postseasons)}."]
    return [f"I have no playoff games for {wording.span(finished)}."]
