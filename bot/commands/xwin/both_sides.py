"""A team at home and away, or either side of a date or the All-Star break."""

from bot.commands.xwin.buttons import their_season
from bot.commands.xwin.further import unlogged
from bot.engine.context import Context
from bot.lookup.teams import find_team
from bot.lookup.unused import unused
from bot.parsing.query import Query
from bot.replies import card, footnotes, phrasing, wording
from bot.replies.reply import Reply
from bot.replies.rows import team_row
from core.errors import Refusal


def both_sides(context: Context, query: Query) -> Reply:
    one_side = {"venue": query.venue, "half": query.half, "start": query.end}
    if query.endings or (query.contrast and one_side[query.contrast]):
        raise Refusal("I can give both sides of a regular season, or one of them. Ask for either.")
    for phrase in query.phrases:
        if phrase.part == "average_unit" or phrase.value == "opponents":
            raise unused(phrase)
    asked = _sides(query)
    both = [find_team(context, side, ranges=True) for side in asked]
    first, second = both
    league = first.season.league
    sides = f"{first.stretch.words} and {second.stretch.words}{wording.progress(first.season)}"
    sentences = [card.verdict(league, found.team, found.stretch.clause) for found in both]
    if lacking := unlogged(second, asked[-1]):
        sentences.append(lacking)
    return Reply(
        f"{first.label} · {first.league_name}, {sides}",
        " ".join(sentences),
        [f"{phrasing.totals(league, found.team.record).removesuffix('.')}{found.stretch.clause}." for found in both],
        notes=[*dict.fromkeys([*first.notes, *second.notes, *footnotes.about_holes(first.season)])],
        buttons=[their_season(first), *first.others],
        rows=[team_row(league, found.team) for found in both],
        figures={"league": league.name},
        colour=first.match.colour,
        rests_on=first.rests_on,
    )


def _sides(query: Query) -> list[Query]:
    """The question as it would be for each side alone."""
    if query.contrast == "venue":
        query = query._replace(said={**query.said, "venue": ""})
        return [query._replace(venue="home"), query._replace(venue="away")]
    if query.start and query.contrast == "start":
        return [query._replace(start=None, end=query.start._replace(included=False)), query]
    query = query._replace(said={**query.said, "half": ""})
    return [query._replace(half="first"), query._replace(half="second")]
