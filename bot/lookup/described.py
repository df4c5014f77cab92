"""A season that a question describes and gives no year for: a team's first, its last, or that of a title."""

from bot.engine.context import Context
from bot.lookup.choice import MOST_CHOICES, choose_team
from bot.lookup.endings import won_presidents_trophy
from bot.lookup.matches import Match, candidates
from bot.lookup.seasons import all_time_since, season_words
from bot.parsing.query import MERIT, Phrase, Query
from bot.parsing.unanswerable import not_both
from bot.parsing.values import EVER, Years
from bot.replies.reply import Button, Question
from bot.replies.wording import quoted
from core.errors import Refusal
from data.names import Use

JUDGING = MERIT | {"strong"}


def with_described_season(context: Context, query: Query) -> Query:
    described = next((phrase for phrase in query.phrases if phrase.part == "described"), None)
    described = described or _title_judged(context, query)
    if described and query.years and described.value == "since_title":
        raise not_both(query.said["years"], described.text)
    if described is None or query.years:
        return query
    unplaced = Refusal(f"I can't place {quoted(described.text)}. Give the season's year.")
    if described.value == "named" or query.dates or not query.teams:
        raise unplaced
    nth = 1 if described.value == "first" else described.value
    if isinstance(nth, int):
        query = query._replace(league=query.league or _born_under_that_name(context, query))
    match = choose_team(context, query).match
    use = candidates(query.teams)[match.key]
    years = _nth_year(match, nth, query) if isinstance(nth, int) else _years_described(match, use, described.value)
    if not years:
        raise unplaced
    query = query._replace(league=match.history.league.key)
    if described.value == "since_title":
        return query._replace(years=Years(years[-1], EVER.last))
    history = match.history
    may_be_older = history.league.professional and min(history.franchises[match.franchise]) == min(history.played)
    is_just_past = described.value == "title" and years[-1] == history.latest.year - 1 and query.says("did")
    if is_just_past or described.value == "last":
        years = years[-1:]
    elif len(years) > 1 or may_be_older or years[0] not in use.years:
        latest = sorted(years, reverse=True)[:MOST_CHOICES]
        buttons = [Button(history.seasons[year].label, f"xwin {match.handle} {season_words(year)}") for year in latest]
        raise Question("Which season do you mean?", buttons)
    return query._replace(years=Years(years[0], years[0]))


def _nth_year(match: Match, nth: int, query: Query) -> list[int]:
    """A club that goes up and down had seasons before those that I have, unless "the Premier League" is said."""
    league, years = match.history.league, list(match.history.franchises[match.franchise])
    if league.relegates:
        first = all_time_since(league, query)
        years = [year for year in years if year >= first] if first > league.modern_since else []
    return years[nth - 1 : nth]


def _years_described(match: Match, use: Use, description: str) -> list[int]:
    """Oldest first."""
    history, seasons = match.history, match.history.franchises[match.franchise]
    if description == "last":  # under that name
        return [] if use.today or history.league.relegates else sorted(use.years & seasons.keys())
    if description == "most_points":
        return [year for year, team in seasons.items() if won_presidents_trophy(history, team)]
    titles = [year for year, team in seasons.items() if team.postseason.champion]
    if description == "title":
        return titles
    finals = [year for year, team in seasons.items() if team.postseason.from_final == 0]
    if description == "final":
        return finals
    if finals and finals[-1] not in titles:  # "since the World Series" may be the one that they lost
        return []
    if description == "before_title":
        return [year - 1 for year in titles if year - 1 in seasons]
    if description == "since_title":
        titles = titles[-1:]
    return [year + 1 for year in titles if year + 1 in seasons]


def _title_judged(context: Context, query: Query) -> Phrase | None:
    """In "was Leicester's title lucky?", the title says which season, if they have one and it is not the latest."""
    if query.endings != {"champion"} or not (query.teams and query.about_the_present and query.topics & JUDGING):
        return None
    match = choose_team(context, query).match
    has_one = any(team.postseason.champion for team in match.history.franchises[match.franchise].values())
    is_past = match.team.postseason.champion is False and not query.topics & {"now", "list"}
    return Phrase("described", "title", query.said["ending"]) if has_one and is_past else None


def _born_under_that_name(context: Context, query: Query) -> str | None:
    """The league of the only team that has had the name from the start: in Vegas, the Golden Knights."""
    leagues = [
        key
        for (key, franchise), use in candidates(query.teams).items()
        if key in context.professional
        and use.today
        and min(context.professional[key].franchises.get(franchise, [0])) in use.years
    ]
    return leagues[0] if len(leagues) == 1 else None
