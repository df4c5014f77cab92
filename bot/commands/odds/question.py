from bot.commands.odds import change, of_a_place, of_many, of_several, of_team, starts
from bot.commands.odds.aims import aim_asked
from bot.commands.odds.chart import through_the_season
from bot.commands.odds.view import View
from bot.engine.command import LEAGUE, SEASON, TEAM, Option, Redirect, command
from bot.engine.context import Context
from bot.lookup import race as races
from bot.lookup.cues import Cues
from bot.lookup.places_asked import places_asked
from bot.lookup.question import understand
from bot.lookup.race import Race, find_race
from bot.lookup.routing.race import beside_the_odds
from bot.lookup.scope import group_of
from bot.lookup.several import several_teams
from bot.lookup.sides import sides_of
from bot.lookup.unused import ANSWERED, FRAMING, check_topics
from bot.parsing.final_places import FINISHES, with_finishes
from bot.parsing.query import Query
from bot.parsing.scan import Scan, scan
from bot.parsing.values import EVER, THIS, Count, Result
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal

PARTS = races.PARTS | FINISHES | {"page", "top", "record", "began"}
ASKED = frozenset({"topic", "ending", "goal", "proof", "top"})  # what a button for another page repeats
WITHOUT_A_CHART = (ANSWERED["odds"] | FRAMING) - {"history", "all", "titles", "change"}  # topics


@command(
    "odds",
    "The chance of the playoffs, the division and the title",
    examples=["odds packers", "odds nfc", "odds mlb 2025-09-03", "odds packers if they win out", "odds 0-2 nfl"],
    options=[
        TEAM._replace(starts_like="packers"),
        LEAGUE,
        Option("division", "A conference or a division: NFC, AL East", starts_like="nfc"),
        SEASON._replace(description="A date, a week or preseason: July 14 2013, 2023 week 14, next season"),
        Option("goal", "playoffs, division, top seed, pennant, title, top four or stay up", starts_like="playoffs"),
        Option("scenario", "Results to suppose: if they beat the bears and the lions lose", starts_like="if "),
        Option("start", "In place of a team, a record that teams have started with: 0-2", starts_like=r"\d+-\d"),
    ],
    aliases=["chances", "playoff odds"],
    quick=True,
)
def odds(context: Context) -> Reply:
    """From 10,000 simulated seasons, ranked by the real tiebreakers; "clinched" and "eliminated" come only from a
    proof. Name a goal, a past date, a week or `preseason`, or add a scenario: `if they go 3-1`, `if they beat the
    Bears and the Lions lose`. `chart` follows them through the season, and a record such as `0-2` says how teams with
    that start have fared. In England the goals are the title, `top four` and `stay up` or `go down`. It
    also takes a place (`5 seed`, `finish 2nd`, `top 6`), several teams, and `Leeds to finish above Burnley`."""
    scanned = scan(context.text, context.names, league_first=True)
    cues = Cues(scanned)
    if other := beside_the_odds(cues):
        raise Redirect(other, f"odds {context.text}")
    scanned = with_finishes(scanned)
    if cues.has_several_teams or cues.has("above"):
        return _of_several(context, scanned)
    if cues.about("change") or cues.has("last"):
        query = understand(context, scanned, races.PARTS | change.PARTS)
        check_topics(query, WITHOUT_A_CHART | {"change", "today"})
        return change.answer(context, query)
    query = _without_a_season_as_record(understand(context, scanned, PARTS))
    if query.record is None:
        return _answer(context, find_race(context, query))
    if race := _race_at(context, query, query.record):
        return _answer(context, race)
    all_time = query.topics & {"all"} and "historical" not in query.words({"topic"}) and not query.years
    return starts.answer(context, query._replace(years=EVER) if all_time else query, query.record)


def _of_several(context: Context, scanned: Scan) -> Reply:
    _check_is_no_meeting(Cues(scanned))
    several = several_teams(context, scanned)
    query = understand(context, several.first, races.PARTS | FINISHES | {"top"})
    check_topics(query, WITHOUT_A_CHART)
    first = find_race(context, query)
    teams = several.franchises(first.history, first.season, first.franchise)
    race = first._replace(club=None, only=tuple(teams), others=())
    if query.above:
        if len(teams) != 2 or not {"ending", "goal", "proof", "top", "nth", "seed", "finish"}.isdisjoint(query.said):
            raise Refusal("I can give the chance that one team finishes above one other, with no further goal.")
        return of_a_place.one_above_another(context, View.of(context, race), *teams)
    if places := places_asked(first):
        return of_a_place.of_many(context, View.of(context, race), places)
    return of_several.answer(View.of(context, race), aim_asked(first))


def _check_is_no_meeting(cues: Cues) -> None:
    """As "a Bills Lions Super Bowl" is."""
    are_set_apart = cues.says("and", "or", "for", "who", "which", "whos") or len(sides_of(cues)) != 2
    if cues.means("champion") and cues.has("sport") and not are_set_apart:
        raise Refusal("I can't give the chance that two teams meet. Ask with `or` for each one's chance of the title.")


def _without_a_season_as_record(query: Query) -> Query:
    """15-16 is a season, unless teams started with it."""
    if query.record is None or query.said["record"] != query.said.get("years"):
        return query
    if "began" in query.said or "who" in query.topics:
        return query._replace(years=None)
    return query._replace(record=None)


def _race_at(context: Context, query: Query, record: Result) -> Race | None:
    """In "the Cowboys are 3-5", the record says when. If they aren't, the question is about that start."""
    of_one_season = query.years is not None and query.years.first == query.years.last and query.years != THIS
    if not query.teams or "all" in query.topics or (query.years not in (None, THIS) and not of_one_season):
        return None
    query = query.without("record")
    if of_one_season and not query.point:
        query = query._replace(point=Count(record.games, "game"), said={**query.said, "point": f"{record.games} games"})
    race = find_race(context, query)
    theirs = race.standing().teams[race.club.franchise].record if race.club else None
    if theirs and record.is_that_of(theirs):
        return race
    if race.season.running and record.games == race.season.length:  # "do they get in at 10-7?"
        raise Redirect("odds", f"{query.words(ASKED)} {race.words} if they finish {record}")
    if race.cutoff:
        raise Refusal(f"They were {theirs} then, not {record}.")
    if "future" in query.topics and race.season.ranked:
        fared = Button(f"{record} starts", f"odds {record} {race.history.league.key}")
        raise Question(f"I have them at {theirs}, not {record}.", [Button("Their odds", f"odds {race.words}"), fared])
    return None


def _answer(context: Context, race: Race) -> Reply:
    query, club = race.query, race.club
    if places := places_asked(race):
        check_topics(query, WITHOUT_A_CHART)
        return (of_a_place.of_a_team if club else of_a_place.of_many)(context, View.of(context, race), places)
    asked = aim_asked(race)
    again = " ".join(filter(None, ["odds", query.words(ASKED), race.words]))
    if club and "table" in query.words({"topic"}).split():
        race = race._replace(group=race.group or group_of(context, club), club=None)
    if "history" in query.topics:
        if "csv" in query.topics or query.proof or (asked and asked.short_of and asked.goal == "playoffs"):
            raise Question(
                "I chart only the chance of a goal such as the title.", [Button("Chart", f"odds {race.words} chart")]
            )
        return through_the_season(context, race)
    view = View.of(context, race)
    if race.club:
        return of_team.answer(view, race.club, asked)
    return of_many.answer(view, asked, again)
