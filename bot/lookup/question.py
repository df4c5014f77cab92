"""Read a command's text. What the command can't use gets a plain "can't", and a button for the nearest thing."""

from bot.engine.command import Redirect
from bot.engine.context import Context
from bot.lookup.leagues import may_have_season
from bot.lookup.matches import candidates, leagues_of
from bot.lookup.table_points import has_table_points, speaks_of_a_table
from bot.lookup.unused import WHAT_I_CAN_ANSWER, check_topics_used
from bot.parsing.final_places import FINISHES
from bot.parsing.parse import build
from bot.parsing.query import PRONOUNS, RACE, SPLITS, WEEKLY, WHO, Phrase, Query
from bot.parsing.scan import Scan, scan
from bot.parsing.unanswerable import Unanswerable
from bot.replies import wording
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.server_league.outline import Outline
from data.names import phrase
from data.words import JARGON

# The parts of a question that a command hands on to `!odds`.
LEFT_TO_THE_ODDS = {"project": RACE | FINISHES | {"ending"}, "standings": RACE | FINISHES}


def read(context: Context, parts: frozenset[str], *, league_first: bool = False) -> Query:
    """`parts` are those of a question that the command can use, besides who it is about."""
    return understand(context, scan(context.text, context.names, league_first=league_first), parts)


def understand(context: Context, scanned: Scan, parts: frozenset[str]) -> Query:
    try:
        query = build(scanned, parts)
    except Unanswerable as refusal:
        if refusal.part in LEFT_TO_THE_ODDS.get(context.request.command, ()):
            raise Redirect("odds", context.text) from None
        raise Question(str(refusal), [nearest(context, refusal)]) from None
    if query.topics or query.unit or query.order:
        check_topics_used(context.request.command, query)
    if query.unknown or "remark" in query.said:
        context.skipped += query.passed_over
    if query.league in context.outlines:
        query = _with_namesake(context, query, context.outlines[query.league])
    elif "sport" in query.said and "league" not in query.said:
        query = _with_shared_sport(context, query)
    elif not (query.league or query.teams or query.group or context.default_league):
        query = _with_the_league(context, query)
    if (query.topics or query.order) and not query.league:
        query = _with_league_hinted(context, query)
    if query.league in context.professional:
        _check_nothing_is_only_fantasys(query)
    if "own_league" in query.topics and query.league not in context.outlines:
        return query._replace(league=_own_league(context, query))
    return query


def _check_nothing_is_only_fantasys(query: Query) -> None:
    for each in query.phrases:
        if each.part == "topic" and each.value in ("all_play", "managers", *WEEKLY):
            raise Refusal(f"I can answer {wording.quoted(each.text)} only for a server's own fantasy league.")


def _with_namesake(context: Context, query: Query, outline: Outline) -> Query:
    """A server's league called NHL keeps that name, but for the teams and seasons that only the real one has."""
    key = phrase(outline.name)
    if key not in context.professional or phrase(query.said.get("league", "")) != key:
        return query
    has_team = not query.teams or outline.key in leagues_of(query.teams)
    return query if has_team and may_have_season(outline, query) else query._replace(league=key)


def _with_shared_sport(context: Context, query: Query) -> Query:
    """Football is the NFL, unless the team named or the server's default is of a league that borrows the word."""
    said = {each.text for each in query.phrases if each.part == "sport"}
    having = leagues_of(query.teams) if query.teams else context.professional.keys()
    for key, history in context.professional.items():
        is_meant = key in having and (key == context.default_league or query.league not in having)
        if is_meant and said.issubset(history.league.borrows):
            return query._replace(league=key)
    return query


def _with_the_league(context: Context, query: Query) -> Query:
    """The league is a server's own. Failing that, the one that is "won" is one that has no playoffs."""
    is_won = "league" in query.words({"ending"}).split()
    is_who_in_it = query.says("league") and "who" in query.topics and not query.unit
    if query.topics & PRONOUNS or not (is_won or (is_who_in_it and not _leagues_hinted(query))):
        return query
    may_be_ours = not (query.typed_as_winter or speaks_of_a_table(query))
    if may_be_ours and any(may_have_season(outline, query) for outline in context.outlines.values()):
        return query._replace(league=_own_league(context, query))
    if not is_won:
        return query
    without_playoffs = (key for key, history in context.professional.items() if not history.league.has_playoffs)
    return query._replace(league=next(without_playoffs, None))


def _leagues_hinted(query: Query) -> set[str]:
    words = f" {' '.join(dict.fromkeys(each.text for each in query.phrases))} "
    return {league for text, league in JARGON.items() if f" {text} " in words}


def _with_league_hinted(context: Context, query: Query) -> Query:
    """The Spurs who should be on more points are Tottenham, and puck luck is the NHL's.

    With no team named, a table by points is England's.
    """
    hinted = _leagues_hinted(query)
    if not hinted and speaks_of_a_table(query):
        hinted = {key for key, history in context.professional.items() if has_table_points(history.league)}
    having = leagues_of(query.teams) if query.teams else context.professional.keys()
    is_ours = "own_league" in query.topics or (query.topics & PRONOUNS and not query.teams)
    if not hinted or query.group or is_ours or not context.outlines.keys().isdisjoint(having):
        return query
    if context.default_league and (context.default_league in having or not query.teams):
        return query
    meant = [key for key in context.professional if key in hinted and key in having]
    return query._replace(league=meant[-1]) if len(meant) == 1 or (meant and not query.teams) else query


def nearest(context: Context, refusal: Unanswerable) -> Button:
    command = context.request.command
    rest = _about_one_team(refusal.rest) if command == "xwin" or refusal.part in RACE else refusal.rest

    def words(parts: frozenset[str]) -> str:
        """A league is given by its key, since its own words may be those refused, as in "super bowl"."""
        kept = [each for each in rest if each.part in parts]
        return " ".join(dict.fromkeys(each.value if each.part in ("league", "sport") else each.text for each in kept))

    parts = frozenset(each.part for each in rest)
    if refusal.part in FINISHES and command == "need" and not {"wins", "points", "pct"} & parts:
        return Button("Its chance", f"odds {context.text}")
    if refusal.part in RACE:
        return Button("Playoff odds", f"odds {words(WHO | {'years', 'point'})}")
    if command != "xwin":
        return Button("Without that", f"{command} {words(parts)}")
    if parts.isdisjoint(WHO):
        return WHAT_I_CAN_ANSWER
    who_and_when = words(WHO | SPLITS | {"years", "point", "topic"})
    return Button("Their season" if "team" in parts else "The nearest I have", f"xwin {who_and_when}")


def _about_one_team(phrases: list[Phrase]) -> list[Phrase]:
    """Without the names that don't fit the first team named."""
    kept: list[Phrase] = []
    for each in phrases:
        teams = [known.value for known in kept if known.part == "team"]
        if each.part != "team" or candidates([*teams, each.value]):
            kept.append(each)
    return kept


def _own_league(context: Context, query: Query) -> str:
    """The server league that "our league" or "fantasy" means."""
    outlines = [
        outline
        for key, outline in context.outlines.items()
        if all(any(league == key for league, _ in mention.meaning.teams) for mention in query.teams)
    ]
    typed, words = {each.text for each in query.phrases}, query.words({"topic"}).split()
    named = [outline for outline in outlines if not typed.isdisjoint(phrase(outline.name).split())]
    fantasy = [outline for outline in outlines if "fantasy" in words and context.state.leagues[outline.key].fantasy]
    default = [outline for outline in outlines if outline.key == context.default_league]
    outlines = named or fantasy or default or outlines
    if len(outlines) == 1:
        return outlines[0].key
    if outlines:
        line = f"{context.request.command} {context.text}"
        raise Question("Which league?", [Button(outline.name, f"{line} {outline.key}") for outline in outlines])
    raise Question(
        "I can't answer that for a league that this server doesn't keep. Enter or import its scores, and I can.",
        [Button("Your own league", "help league")],
    )
