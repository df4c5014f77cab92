"""The playoff picture: a conference in seed order, with games behind its last place that plays on."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.commands.standings import matchups
from bot.commands.standings.conference import CHASERS, Conference
from bot.commands.standings.grid import SEED, Line, about_seeds, grid, ruled
from bot.commands.standings.marks import from_places
from bot.commands.standings.reasons import about_no_games, about_ties, for_a_seed
from bot.commands.standings.view import as_it_stands, completed, widened
from bot.lookup.leagues import within
from bot.lookup.places import Places
from bot.lookup.scope import Scope
from bot.parsing.query import Query
from bot.replies.orders import ORDERS, key_to
from bot.replies.reply import Button, Cells, Reply, Table
from core.errors import Refusal

MOST_LISTED = 24  # teams, before only the field and its chasers are
MOST_TIES = 4  # lines on what settled them, shared by the conferences


def wild_card(scope: Scope, places: Places, asked_about: str | None) -> Reply:
    in_the_group = [team for team in places.teams.values() if within(team.club, scope.group)]
    scope = widened(scope, [places.teams[asked_about]] if asked_about else in_the_group)
    names = sorted({team.club.conference for team in places.teams.values() if within(team.club, scope.group)})
    conferences = [Conference(places, name) for name in names]
    is_long = len(conferences) > 1 or len(in_the_group) > MOST_LISTED
    sections = [conference.lines(CHASERS if is_long else None) for conference in conferences]
    lines = [line for section in sections for line in section]
    marks = from_places(places, [line.team for line in lines])
    table = _ruled(grid(lines, marks, ORDERS["record"], ranks_are_seeds=True), conferences, sections)

    headline = as_it_stands(places) + " ".join(_summaries(scope.query, places, conferences))
    sentences = ties = list(_about_ties(conferences))
    if asked_about:
        theirs = conferences[0].where(places.teams[asked_about])
        if matchups.are_asked_for(scope.query):
            theirs += matchups.of_a_team(conferences[0], asked_about)
        if "bye" in scope.query.topics or scope.query.seed:
            headline = f"{theirs} {headline}"
        else:
            headline, sentences = theirs, [headline, *ties]

    notes = [
        *marks.key(line.team for line in lines),
        _how_to_read(table, places, has_several_lines=len(conferences[0].cuts) > 1),
        *key_to([heading for heading in table.header if heading != "GB"], places.season.scheme),
        *(about_no_games(places) if ties else ()),
    ]
    title = f"{scope.title} playoff picture{scope.stretch.suffix}"
    reply = Reply(title, headline, sentences, table, notes, list(_buttons(scope, places)))
    return completed(reply, scope, [line.team for line in lines], order="seed")


def _summaries(query: Query, places: Places, conferences: Sequence[Conference]) -> list[str]:
    """For each conference, who holds the places that were asked about."""
    if query.seed:
        if places.rules.bracket_by_division:
            league = places.season.league
            raise Refusal(f"The {league.name} has no seeds but the top one: its bracket goes by division.")
        return [conference.holder_of(query.seed) for conference in conferences]
    if matchups.are_asked_for(query):
        return [matchups.of_a_conference(conference) for conference in conferences]
    if "bye" in query.topics:
        return [conference.about_byes() for conference in conferences]
    wild_cards = "wild" in query.words({"topic"})
    return [conference.summary(wild_cards=wild_cards) for conference in conferences]


def _how_to_read(table: Table, places: Places, *, has_several_lines: bool) -> str:
    """What the table's order is, and what its line marks."""
    seeds = [f"{SEED if SEED in table.header else '#'} is {about_seeds(places)}."] if places.has_seeds else []
    if places.rules.bracket_by_division:
        seeds = [f"Each division's first {places.rules.by_division} come first, and then the wild cards."]
    last = "the last place in the play-in" if places.contenders > places.field else "the last playoff place"
    gap = f"GB is games behind {last}, which is" if "GB" in table.header else f"{last.capitalize()} is"
    return " ".join([*seeds, f"{gap} above the {'last ' if has_several_lines else ''}line."])


def _about_ties(conferences: Sequence[Conference]) -> Iterator[str]:
    """Those nearest the line come first, since most hangs on them."""
    for conference in conferences:
        lines = about_ties(conference.places, conference.table, for_a_seed(conference.places), upwards=True)
        yield from islice(lines, MOST_TIES // len(conferences))


def _ruled(table: Table, conferences: Sequence[Conference], sections: Sequence[Sequence[Line]]) -> Table:
    """With a line under the last place of each kind, and each conference under its name where there are several."""
    cells = iter(table.rows)
    named = next((heading for heading in table.header if heading.startswith("W-")), table.header[-1])
    rows: list[Cells] = []
    for conference, section in zip(conferences, sections, strict=True):
        if len(conferences) > 1:
            rows.append([conference.name if heading == named else "" for heading in table.header])
        rows += ruled(table, [(line.rank, next(cells)) for line in section], conference.cuts)
    return table._replace(rows=rows)


def _buttons(scope: Scope, places: Places) -> Iterator[Button]:
    for conference in sorted({team.club.conference for team in places.teams.values()}):
        if conference and scope.group != (conference.lower(),):
            yield Button(conference, f"standings {scope._replace(group=(conference.lower(),)).words} playoff picture")
    yield Button("By record", f"standings {scope.words} by record")
