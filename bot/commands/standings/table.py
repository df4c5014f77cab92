"""The table of a league, a conference or a division."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.commands.standings import headlines
from bot.commands.standings.grid import SEED, Line, about_seeds, grid
from bot.commands.standings.ordering import Ordering
from bot.commands.standings.reasons import Matters, about_no_games, about_tie, about_ties, for_a_seed, level_with
from bot.commands.standings.view import completed, picture_button
from bot.engine.context import Context
from bot.engine.stamps import stamped
from bot.lookup.places import Places
from bot.lookup.scope import Scope
from bot.replies import pages, schemes, wording
from bot.replies.articles import the
from bot.replies.orders import ALL_PLAY, key_to
from bot.replies.reply import Button, Reply
from core.rules.formats import BY_TOTALS
from core.standings import conference_place, division_place, games_behind
from core.team import Team
from data.names import handle

MOST_LEAGUES = 5  # of a server's own, offered on buttons
MOST_TIES = 4  # lines on what settled them


def table(context: Context, scope: Scope, places: Places | None, asked_about: str | None) -> Reply:
    ordering = Ordering(scope, places)
    shown, order, marks = ordering.shown, ordering.order, ordering.marks
    again = f"standings {scope.words}" + ("" if ordering.is_seeded else f" by {order.name}")
    if order is ALL_PLAY:
        again += " all play"
    is_the_race = places is not None and not scope.history.league.has_playoffs
    page = pages.page(range(len(shown.teams)), scope.query.page, again, whole=is_the_race)
    best = ordering.by_record.teams[0].record
    lines = [
        Line(shown.rank_at(at), shown.teams[at], wording.behind(games_behind(best, shown.teams[at].record)))
        for at in page.items
    ]
    cells = grid(lines, marks, order, ranks_are_seeds=ordering.is_seeded)
    notes = [*page.notes, *marks.key(line.team for line in lines)]
    if places and SEED in cells.header:
        notes.append(f"{SEED} is {about_seeds(places)}.")
    elif places and ordering.is_seeded:
        notes.append(f"The top {places.field} are in seed order.")

    ties = _ties(ordering)
    notes += about_no_games(places) if places and ties else []
    headline, *sentences = _sentences(ordering, ties, asked_about)
    buttons = [*page.buttons, *_buttons(context, ordering, again)]
    notes += schemes.about_table([line.team for line in lines])
    if scope.history.may_want_points:
        sentences.append(schemes.OFFER)
        buttons += [stamped(button, context.state) for button in schemes.usual_buttons(scope.history.league.key)]
    reply = Reply(scope.heading, headline, sentences, cells, [*notes, *key_to(cells.header, best.scheme)], buttons)
    return completed(reply, scope, shown.teams, order="seed" if ordering.is_seeded else order.name)


def _ties(ordering: Ordering) -> list[str]:
    places = ordering.places
    if places is None or ordering.order.name != "record":
        return []
    return list(islice(about_ties(places, ordering.shown, _matters(ordering, places)), MOST_TIES))


def _sentences(ordering: Ordering, ties: list[str], asked_about: str | None) -> list[str]:
    """The headline, and the lines under it."""
    scope, shown = ordering.scope, ordering.shown
    topics = scope.query.topics
    theirs = _their_rank(ordering, asked_about) if topics & {"standings", "won"} else []
    if ordering.order.name != "record":
        return [*theirs, _by_another_order(ordering)]
    if "worst" in topics:
        return [*theirs, headlines.last(scope, shown), *ties]

    top, leader = shown.teams[0], None
    if ordering.is_a_division and "record" not in topics and top.record.contested >= scope.history.league.enough:
        leader = headlines.division_leader(shown, ordering.marks, scope.seasons[0])
    if leader is None:
        return [*theirs, _by_record(ordering), *ties]
    asks_why = "explain" in topics or scope.query.says("why", "how")
    if asks_why and (why := _why_first(ordering)):
        ties = [line for line in ties if line != why]
        leader = f"{leader} {why}"
    else:
        leader += headlines.played_best(shown.teams, top)
    if top.club.franchise == asked_about:
        return [leader, *ties]
    return [" ".join([*theirs, leader]), *ties] if asks_why or "won" in topics else [*theirs, leader, *ties]


def _by_another_order(ordering: Ordering) -> str:
    """Who is first by it. Asked who deserved something, it also says who has it."""
    scope, topics = ordering.scope, ordering.scope.query.topics
    headline = headlines.by_order(scope, ordering.shown.teams, ordering.order)
    if "deserved" not in topics:
        return headline
    if "worst" not in topics:
        top = ordering.real.teams[0]
        headline += f" Top of the real table: {top.club.name}, at {wording.standing(top.record)}."
    asks_who_won = "who won" in scope.query.words({"topic"}) and not scope.group
    return " ".join([*_champions_rank(ordering), headline]) if asks_who_won else headline


def _by_record(ordering: Ordering) -> str:
    """For a table with no division's leader to name."""
    scope, topics = ordering.scope, ordering.scope.query.topics
    headline = headlines.best_record(scope, ordering.by_record, ordering.places)
    if "record" in topics:
        return headline
    if ordering.is_one_table and not ordering.has_a_clear_first:
        headline = headlines.first_on_a_tiebreaker(ordering.real) or headline
    if "won" in topics and ordering.is_a_division and ordering.is_a_season:
        yet = " yet" if scope.seasons[0].running else ""
        return f"I know of no winner of the {ordering.shown.teams[0].club.group_name}{yet}. {headline}"
    return headline


def _champions_rank(ordering: Ordering) -> list[str]:
    """For "who won, and did they deserve it?", where the title went by playoffs."""
    champions = [team for team in ordering.shown.teams if team.postseason.champion]
    if not (champions and ordering.is_a_season and ordering.scope.history.league.has_playoffs):
        return []
    return [f"Champions: {line}" for line in _their_rank(ordering, champions[0].club.franchise)]


def _why_first(ordering: Ordering) -> str | None:
    top, *others = ordering.shown.teams
    level = level_with(top, others)
    if level:
        return about_tie(ordering.places, top, level, in_division=True) if ordering.places else None
    return f"The next best record was {the(others[0].club)}, {wording.standing(others[0].record)}." if others else None


def _matters(ordering: Ordering, places: Places) -> Matters:
    """The wider the table, the more must hang on a tie for it to be told."""

    def for_a_prize(upper: Team, lower: Team) -> bool:
        title = division_place(upper) == 1 and upper.club.group == lower.club.group
        last_place = conference_place(upper) <= places.contenders < conference_place(lower)
        return title or last_place or places.parts_at_a_line(upper, lower) or conference_place(upper) == 1

    first_step = next(step for step in places.rules.conference_ties.two_teams if step != "games_over_500")
    if first_step in BY_TOTALS:  # which the table shows for itself
        return for_a_prize
    if ordering.is_a_division or ordering.is_one_table:
        return lambda _upper, _lower: True
    return for_a_seed(places) if ordering.is_seeded else for_a_prize


def _their_rank(ordering: Ordering, franchise: str | None) -> list[str]:
    shown = ordering.shown
    by = "in seed order" if ordering.is_seeded else f"by {ordering.order.words}"
    if shown.place_of is division_place:
        by = f"in the {shown.teams[0].club.group_name}"
    return headlines.their_rank(shown, franchise, by, ordering.scope.stretch.clause)


def _buttons(context: Context, ordering: Ordering, again: str) -> Iterator[Button]:
    scope, league = ordering.scope, ordering.scope.history.league
    leaders: Sequence[Team] = ordering.by_record.level_with(0)
    if 2 <= len(leaders) <= 3 and ordering.is_a_season and scope.seasons[0].read_games:
        first, second = (handle(league.key, team.club.franchise) for team in leaders[:2])
        yield Button(
            f"{leaders[0].club.code} vs {leaders[1].club.code}",
            f"compare {first} vs {second} {scope._replace(group=()).words} meetings",
        )
    if ordering.places and ordering.places.has_a_race:
        yield picture_button(scope, ordering.by_record.teams)
    for name in ("record", "expected", "luck"):
        if name != ordering.order.name or ordering.is_seeded:
            yield Button(f"By {name}", f"standings {scope.words} by {name}")
    if scope.group:
        yield Button(f"All {league.name}", f"standings {scope._replace(group=()).words}")
    if "csv" not in scope.query.topics:
        yield Button("CSV", f"{again} csv")
    if not context.text.strip():  # they may have meant one of the server's own
        others = [each for each in context.outlines.values() if each.clubs and each.key != league.key]
        yield from (Button(each.name, f"standings {each.key}") for each in others[:MOST_LEAGUES])
