from functools import partial

from bot.commands.need import answers, cut_line, destiny, soon, usual_bar
from bot.commands.need.race import for_the_race, goal_of_a_total, if_they_get_there
from bot.commands.need.target import target_asked
from bot.commands.need.which_league import league_of
from bot.engine.command import LEAGUE, SEASON, TEAM, Option, Redirect, command
from bot.engine.context import Context
from bot.lookup import race
from bot.lookup.choice import favorite
from bot.lookup.goals import names_a_wild_card
from bot.lookup.likeliest_league import taken_as
from bot.lookup.question import read
from bot.lookup.scope import with_own_team
from bot.lookup.stretch import Stretch
from bot.lookup.teams import Found, find_team
from bot.lookup.totals import check_games_are_left, season_and_length, typed_totals
from bot.lookup.unused import unused
from bot.parsing.query import TEAM_SEASON, TOTALS, WHO, Query
from bot.parsing.values import NEXT, Count, Result
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Question, Reply
from bot.replies.rows import team_rows
from core.errors import Refusal
from core.forecast.projection import project_cached, project_totals

PARTS = TEAM_SEASON | TOTALS | race.PARTS | {"pct", "points", "top", "relative"}


@command(
    "need",
    "What a win total, or a playoff place, takes",
    examples=[
        *("need 90 wins", "need 11 wins nfl", "need .600", "need playoffs nba", "need 90 wins NYY 2013"),
        *("need 90 wins 45-37", "need playoffs Packers", "need playoffs Mariners 2023-08-25"),
    ],
    options=[
        Option("target", "90 wins, 40 points, .600, playoffs, division, top four or stay up", required=True),
        TEAM,
        LEAGUE,
        SEASON,
    ],
    aliases=["needs"],
    quick=True,
)
def need(context: Context) -> Reply:
    """The target is a number of wins, a percentage or `playoffs`; or points, where a table goes by them. Add a team
    to start from its own season, or type a record to start from; in a season under way, you get what it needs from
    here and its chance of getting there. For a team, `playoffs` or `division` gives its chance at each final
    total, and its magic number. Add `this week` or `tomorrow` for the results that would clinch it. With no team,
    `cutoff` or `is 92 points enough` gives the total that will get in this season."""
    query = with_own_team(context, read(context, PARTS))
    targets = [wording.quoted(query.said[part]) for part in ("wins", "points", "pct") if part in query.said]
    if len(targets) > 1:
        raise Refusal(f"One target at a time: {wording.joined(targets, 'or')}.")
    if query.pct is not None and not 0 <= query.pct <= 1:
        raise Refusal("A winning percentage is from .000 to 1.000.")
    has_target = bool(targets)
    if not has_target and destiny.is_asked_for(query):
        return destiny.answer(context, query)
    if not has_target and (next_games := soon.soon_asked(context, query)):
        return soon.answer(context, next_games)
    if query.relative:
        raise unused(query.phrase("relative"))
    if racing := cut_line.league_asked(context, query):
        return cut_line.answer(context, query, racing)
    if query.record and query.endings and not (has_target or query.teams):
        raise Redirect("odds", context.text)  # how teams have fared from that start
    if (goal := usual_bar.goal_asked(query)) and (history := league_of(context, query)).league.relegates:
        return usual_bar.answer(history, goal)
    if "cutoff" in query.topics and not (query.goal or query.endings):
        query = query._replace(endings=frozenset({"playoffs"}))
    if not has_target and (_is_about_a_race(query) or _is_about_the_askers_team(context, query)):
        return for_the_race(context, query)
    _check_has_no_race(query, is_a_teams=bool(query.teams) and not query.record)
    if query.record and has_target:
        return _from_a_typed_record(context, query, query.record)
    if query.scored or query.allowed:
        raise Refusal("Give a target, and then the record and totals so far: `!need 90 wins 45-37 350 362`.")
    if whole := query.record:  # a whole season's record is itself the target
        length = query.point or (None if query.teams else Count(whole.games, "game"))
        query = query._replace(wins=whole.numbers[0], record=None, point=length)
    if query.teams:
        return _for_a_team(context, query, whole)
    if not (has_target or whole or query.endings):
        raise Refusal("Give me a target: `!need 90 wins`, `!need .600` or `!need playoffs`.")
    history = league_of(context, query)
    if query.endings and not history.league.has_playoffs:
        raise Refusal(f"The {history.league.name} is settled by its table. Try `!need stay up Everton`, or a total.")
    if not (has_target or whole or history.playoff_bar) and history.latest.running:
        return for_the_race(context, query)  # with no past to set a bar, only a team's own race can be answered
    season, games = season_and_length(history, query)
    target = target_asked(history, season, query, games, whole=whole)
    return answers.for_any_team(history, season, games, target, query)


def _is_about_a_race(query: Query) -> bool:
    """With no team, the playoffs alone are history's bar."""
    if names_a_wild_card(query) or "relegated" in query.endings or query.says("division"):
        return True
    if "magic" in query.topics or query.goal or query.scenario or query.proof or query.top:
        return True
    record_is_the_target = query.record and not query.endings
    return bool(query.teams) and not record_is_the_target


def _is_about_the_askers_team(context: Context, query: Query) -> bool:
    """Naming a league, or asking what it usually takes, is still a question about history's bar."""
    names_nobody = not (query.league or query.group or query.record or query.topics & {"all", "who"})
    return bool(names_nobody and query.endings and not query.says("usually", "usual") and favorite(context))


def _check_has_no_race(query: Query, *, is_a_teams: bool) -> None:
    """A total is the target here, so the race can be no more than the reason for asking."""
    has_a_reason = is_a_teams and goal_of_a_total(query) is not None
    for part in ("scenario", "proof", "opening", "end", *(() if has_a_reason else ("goal", "top"))):
        if part in query.said:
            total = "a points total" if "points" in query.said else "a win total"
            message = f"I can't answer {wording.quoted(query.said[part])} together with {total}."
            rest = query.words(WHO | TEAM_SEASON | {"pct", "points"})
            raise Question(message, [Button("Without that", f"need {rest}")])
    if query.endings - {"playoffs", "missed"} and not has_a_reason:
        if "relegated" in query.endings:
            raise Refusal("Name a club and leave out the total, as in `!need stay up Everton`.")
        raise Question("I can't say what a title takes.", [Button("The odds", f"odds {query.league or ''}")])


def _from_a_typed_record(context: Context, query: Query, typed: Result) -> Reply:
    if query.scored or query.allowed:
        key = query.league if query.points is None else league_of(context, query, typed).league.key
        totals = typed_totals(context, query._replace(wins=None, league=key))
        history, record, length = totals.history, totals.record, totals.length
        season, _ = season_and_length(history, query)
        notes = [taken_as(history), *totals.notes] if key != query.league else totals.notes
    else:
        history = league_of(context, query, played=typed)
        season, length = season_and_length(history, query)
        record = typed.under(season.scheme)
        notes = [] if query.league else [taken_as(history)]
    league = history.league
    check_games_are_left(record, length)
    outlook = project_totals(league, record, length) if query.scored else None
    target = target_asked(history, season, query, length)
    reply = answers.from_here(league, record, season.norms_ahead, target, length - record.games, outlook)
    reply.title = f"{reply.title} from {record} · {league.name}"
    reply.notes = notes
    return reply


def _for_a_team(context: Context, query: Query, whole: Result | None) -> Reply:
    asked = str(whole or query.words({"wins", "pct", "points"}))
    years = None if query.years == NEXT else query.years
    looked_for = query._replace(wins=None, years=years)  # a target picks no season
    found = find_team(context, looked_for, again=lambda team: f"need {asked} {team} {query.stretch_words}")
    if _is_about_next_season(found, query):
        found = _in_next_season(found)
    history, record = found.match.history, found.team.record
    league = history.league
    target_over = partial(target_asked, history, found.season, query, whole=whole, extra_points=record.extra_points)
    if found.season.running:
        if found.season.cutoff or not league.professional:  # no forecast of it is kept ready
            context.state.leave_event_loop()
        season = history.seasons.get(found.season.year, found.season)
        outlook = project_cached(history, season, found.season.cutoff)[found.match.franchise]
        target = target_over(max(record.games + outlook.remaining, found.season.length))
        reply = answers.from_here(league, record, found.season.norms_ahead, target, outlook.remaining, outlook)
        reply.notes = footnotes.about_games(found.season, found.match.franchise)
    else:
        target = target_over(record.games)
        reply = answers.in_hindsight(league, record, found.season.norms, target)
        if target.more(record) <= 0:
            reply.headline = f"They got there, at {wording.standing(record)}. {reply.headline}"
    if "under" in query.topics and isinstance(chance := reply.figures.get("chance"), float):
        reply.headline = f"They are {wording.chance(1 - chance)} to fall short of {target}. {reply.headline}"
    is_in_doubt = not found.season.running or "differential" in reply.figures  # neither reached nor out of reach
    if is_in_doubt and (goal_of_a_total(query) or (query.says("enough") and found.season.running)):
        reply.headline = f"{if_they_get_there(context, found, target, goal_of_a_total(query))} {reply.headline}"
    reply.title = f"{found.title} · {reply.title}{wording.halves(record)}"
    reply.notes = [*reply.notes, *found.notes, *footnotes.about_league(history)]
    reply.buttons = [
        *reply.buttons,
        Button("Their season", f"xwin {found.match.words} {query.stretch_words}"),
        *found.others,
    ]
    reply.rows = team_rows(league, [found.team])
    reply.colour = found.match.colour
    reply.rests_on = found.rests_on
    return reply


def _is_about_next_season(found: Found, query: Query) -> bool:
    """Between seasons, "can they win 90?" is."""
    history = found.match.history
    if found.match.season is not history.latest or found.match.franchise not in history.upcoming.teams:
        return False
    looks_ahead = bool(query.topics & {"future", "able"}) or "odds" in query.said
    between_seasons = not (history.latest.running or history.may_go_on)
    return query.years == NEXT or (looks_ahead and between_seasons and not (query.years or query.point))


def _in_next_season(found: Found) -> Found:
    season = found.match.history.upcoming
    return found._replace(
        stretch=Stretch([season]),
        team=season.teams[found.match.franchise],
        notes=[*found.notes, footnotes.NOT_BEGUN],
        rests_on=found.rests_on._replace(seasons=[season]),
    )
