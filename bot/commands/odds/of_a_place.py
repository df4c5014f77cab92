"""The chance of a seed or a place in the final table, and of finishing above another team."""

from collections.abc import Sequence

from bot.commands.odds.columns import with_records
from bot.commands.odds.view import View
from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.places_asked import CAVEATS, PlacesAsked, is_denied, places_asked
from bot.replies import chances, gaps, wording
from bot.replies.articles import several, the
from bot.replies.pages import PAGE
from bot.replies.reply import Button, Reply, Row, Table
from bot.replies.rows import download
from core.playoffs.final_places import FinalPlaces
from core.team import Club

MOST_PLACES = 20  # in a table
LIKELIEST = 3  # teams, or places, named in a headline


def of_a_team(context: Context, view: View, asked: PlacesAsked) -> Reply:
    team, simulated = view.race.franchise, _simulated(context, view)
    by_place = simulated.chances(team, asked.among)
    chance = _as_asked(view, simulated.chance_of(team, asked.among, asked.places))
    if view.only_playoffs_left:
        statement = _where_it_ended(view, asked, by_place)
    elif asked.asks_only_where:
        statement = _where(view, asked, by_place)
    else:
        statement = _how_likely(view, asked, by_place, chance)
    shown = sorted(sorted(by_place, key=by_place.__getitem__)[-MOST_PLACES:])
    cells = [
        (wording.ordinal(place), chances.percent(by_place[place]), chances.percent(_or_higher(by_place, place)))
        for place in shown
    ]
    table = Table(("Seed" if asked.is_a_seed else "Place", "Chance", "Or higher"), cells)
    rows: list[Row] = [{"place": place, "chance": each} for place, each in by_place.items()]
    reply = _reply(view, statement, table, rows, [team])
    reply.figures = {**view.figures, "chance": chance}
    return reply


def of_many(context: Context, view: View, asked: PlacesAsked) -> Reply:
    """All of the teams that were named are told, and of a group only the likeliest."""
    race, named = view.race, view.race.only
    if asked.asks_only_where:
        raise Redirect("odds" if race.lines else "standings", f"{race.words} {'' if race.lines else 'seeds'}")
    simulated = _simulated(context, view)

    # Which places are last depends on the size of a team's own table, so each division is worked out once.
    clubs = {club.group: club for club in map(race.season.club, race.franchises)}
    by_group = {group: places_asked(race._replace(club=club)) or asked for group, club in clubs.items()}

    def chance_of(team: str) -> float:
        theirs = by_group[race.season.club(team).group]
        return _as_asked(view, simulated.chance_of(team, theirs.among, theirs.places))

    by_team = {team: chance_of(team) for team in race.franchises}
    teams = sorted(by_team, key=by_team.__getitem__, reverse=True)
    hopeful = [team for team in teams if by_team[team]]
    shown = (teams if named or not hopeful else hopeful)[:PAGE]
    what = _to_do(view, asked, None)
    if view.only_playoffs_left:
        who = several([view.teams[team].club for team in hopeful[:PAGE]]) if hopeful else "none of them"
        statement = f"it fell to {who} {what}."
    else:
        told = shown if named else shown[:LIKELIEST]
        listed = wording.joined(f"{view.teams[team].club.nickname} ({chances.percent(by_team[team])})" for team in told)
        statement = f"the likeliest {what} {'were' if view.is_past else 'are'} {the(view.teams[told[0]].club, listed)}."
    columns = with_records(view, shown) | {"Chance": [chances.percent(by_team[team]) for team in shown]}
    rows = [view.row(team) | {"place_chance": by_team[team]} for team in teams]
    return _reply(view, statement, Table.of_columns(columns), rows, shown)


def one_above_another(context: Context, view: View, team: str, other: str) -> Reply:
    race, ours, theirs = view.race, view.teams[team], view.teams[other]
    above = _simulated(context, view).chance_above(team, other)
    side = "below" if (race.query.above == "below") != is_denied(race.query) else "above"
    chance = above if side == "above" else 1 - above
    statement = f"{the(ours.club)} {view.are} {chances.percent(chance)} to finish {side} {the(theirs.club)}."
    if view.only_playoffs_left:
        ended = {1.0: "above", 0.0: "below"}.get(above, "level with")
        statement = f"{the(ours.club)} finished {ended} {the(theirs.club)}."
    totals = [f"{view.now.odds.totals[each]:.1f}" for each in (team, other)]
    columns = with_records(view, [team, other]) | {"Heading for": totals}
    reply = _reply(view, statement, Table.of_columns(columns), [view.row(team), view.row(other)], [team, other])
    if view.standing.ranked:
        reply.lines = [gaps.between(ours, theirs, is_past=view.is_past or view.is_over)]
    reply.figures = {**view.figures, "chance": chance}
    return reply


def _simulated(context: Context, view: View) -> FinalPlaces:
    race = view.race
    return prepared.final_places(context, race.history, race.season, race.cutoff, race.scenario)


def _as_asked(view: View, chance: float) -> float:
    return 1 - chance if is_denied(view.race.query) else chance


def _to_do(view: View, asked: PlacesAsked, club: Club | None) -> str:
    return f"{'not ' if is_denied(view.race.query) else ''}{asked.to_do(view.race, club)}"


def _where_it_ended(view: View, asked: PlacesAsked, by_place: dict[int, float]) -> str:
    club = view.teams[view.race.franchise].club
    place = f"{'tied for ' if len(by_place) > 1 else ''}{wording.ordinal(min(by_place))}"
    return f"{the(club)} finished {place} in {asked.table(view.race, club)}."


def _or_higher(by_place: dict[int, float], place: int) -> float:
    return sum(chance for each, chance in by_place.items() if each <= place)


def _how_likely(view: View, asked: PlacesAsked, by_place: dict[int, float], chance: float) -> str:
    club, place = view.teams[view.race.franchise].club, asked.places[0]
    statement = f"{the(club)} {view.are} {chances.percent(chance)} {_to_do(view, asked, club)}"
    if is_denied(view.race.query):
        return f"{statement}."
    if view.race.query.finish == "hosting":
        return f"{statement}, and so to open the playoffs at home."
    if len(asked.places) == 1 and 1 < place < asked.size:
        return f"{statement}, and {chances.percent(_or_higher(by_place, place))} to finish that high or higher."
    return f"{statement}."


def _where(view: View, asked: PlacesAsked, by_place: dict[int, float]) -> str:
    club = view.teams[view.race.franchise].club
    table = asked.table(view.race, club)
    if view.race.query.finish == "range":
        highest, lowest = wording.ordinal(min(by_place)), wording.ordinal(max(by_place))
        return f"{the(club)} finish as high as {highest} and as low as {lowest} in {table}, in my simulated seasons."
    likeliest = sorted(by_place, key=by_place.__getitem__, reverse=True)[:LIKELIEST]
    places = wording.joined(
        (f"{wording.ordinal(each)} ({chances.percent(by_place[each])})" for each in likeliest), "or"
    )
    return f"{the(club)} {view.are} likeliest to finish {places} in {table}."


def _reply(view: View, statement: str, table: Table, rows: list[Row], teams: Sequence[str]) -> Reply:
    race = view.race
    caveats = [CAVEATS[race.query.finish]] if race.query.finish in CAVEATS else []
    if race.rules.play_in:
        caveats.append("Places are those before the play-in.")
    return Reply(
        f"Odds · {race.title}",
        view.headline(statement),
        table=None if view.only_playoffs_left else table,
        notes=[*caveats, *view.notes(*teams, simulated=not view.only_playoffs_left)],
        buttons=[
            Button("Their odds" if race.club else "The odds", f"odds {race.who_words} {race.when_words}"),
            *race.others,
        ],
        csv=download(race.query.topics, f"odds {race.title}", rows),
        figures=view.figures,
        rows=rows,
        colour=race.colour,
        rests_on=race.rests_on,
    )
