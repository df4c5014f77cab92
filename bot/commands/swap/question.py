import re

from bot.commands.swap import answers, grid
from bot.commands.swap.swaps import Swaps
from bot.engine.command import LEAGUE, SEASON, TEAM, command
from bot.engine.context import Context
from bot.lookup.choice import choose_team, favorite
from bot.lookup.matches import Match, candidates, leagues_of
from bot.lookup.own_league import with_own_league
from bot.lookup.question import understand
from bot.lookup.schedule import with_opponent
from bot.lookup.scope import Scope, find_scope, scope_of
from bot.lookup.stretch import no_games
from bot.lookup.unused import FRAMING, check_topics, unused
from bot.parsing.query import Query
from bot.parsing.scan import scan
from bot.parsing.values import Mention
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from bot.replies.rows import download
from core.banter.swap import Schedules
from core.errors import Refusal
from data.names import phrase
from data.words import KNOWN

PARTS = frozenset({"years", "point", "opponent", "swap", "games", "condition", "absence", "page"})
TOPICS = FRAMING | {"whatif", "record", "wins", "who", "won", "compare", "csv"}
# The only words that may fill the parts that join two teams.
LINKING = ("schedule", "schedules", "if", "suppose", "with", "w")
OF_THE_ASKER = frozenset({"i", "id", "me", "my", "mine", "we", "our", "ours", "us", "my team"})
POSSESSIVE = re.compile(r"\b(\w+?)['’]?s\b")

Name = tuple[Mention, ...]


@command(
    "swap",
    "A fantasy team's record with another's schedule",
    examples=["swap Ann Bob", "swap Ann", "swap fantasy"],
    options=[
        TEAM,
        TEAM._replace(name="other", description="The team whose schedule it takes", template="vs {}"),
        LEAGUE._replace(description="One of this server's fantasy leagues, for the whole grid"),
        SEASON._replace(description="A year, or a point in one: 2023, 2023 week 8"),
    ],
    section="banter",
    aliases=["schedule swap"],
)
def swap(context: Context) -> Reply:
    """Each team keeps its own scores and meets the other's opponents; where it would meet itself, it meets the other.
    One team gets its record on every schedule, and a league of up to 20 teams the whole grid as a chart. It takes a
    fantasy league, where a score doesn't depend on the opponent."""
    scanned = scan(_without_possessives(context), context.names, league_first=True)
    query = with_opponent(understand(context, scanned, PARTS))
    _check(query)
    names = _names(context, query)
    query = _in_a_fantasy_league(context, _without_teams(query), names)
    if query.unknown:
        raise Refusal(f"I don't know a team or league called {wording.quoted(' '.join(query.unknown))}.")

    scope, franchises = _scope(context, query, names)
    season = scope.seasons[0]
    if not season.read_games:
        raise no_games(context, scope.history, [season], query)
    swaps = Swaps(scope, Schedules(season))
    for franchise in franchises:
        if franchise not in swaps.teams:
            raise Refusal(f"{season.nicknames[franchise]} has no score in {scope.heading}.")
    if len(swaps.teams) < 2:
        raise Refusal(f"A swap takes the games of two teams, and I don't have those for {scope.heading}.")

    if len(franchises) == 2:
        reply = answers.of_two(swaps, *franchises)
    elif franchises:
        reply = answers.of_one(swaps, franchises[0])
    else:
        reply = grid.of_all(swaps)
    reply.notes = [*reply.notes, *swaps.notes()]
    reply.figures = {"league": season.league.name, "season": season.year}
    reply.rows = swaps.rows(franchises)
    reply.csv = download(query.topics, reply.title, swaps.rows(franchises))
    return reply


def _without_possessives(context: Context) -> str:
    """Bob's is Bob, unless some team is called Bob's Burgers."""

    def is_in_a_name(word: str) -> bool:
        return any(phrase(word) in names.words for names in context.names)

    def plain(found: re.Match[str]) -> str:
        stays = phrase(found[0]) in KNOWN or is_in_a_name(found[0]) or not is_in_a_name(found[1])
        return found[0] if stays else found[1]

    return POSSESSIVE.sub(plain, context.text)


def _check(query: Query) -> None:
    check_topics(query, TOPICS)
    for each in query.phrases:
        is_another_question = each.part in ("games", "condition", "absence") and each.text not in LINKING
        if is_another_question or each.part == "group" or (each.part == "opponent" and each.value.group):
            raise unused(each)


def _without_teams(query: Query) -> Query:
    """The second team was read as an opponent, but the games are not to be kept to those against it."""
    return query.without("opponent")._replace(teams=())


def _names(context: Context, query: Query) -> list[Name]:
    """The teams, with the asker's first if the question speaks of it."""
    names = [name for name in (query.teams, query.opponent.team if query.opponent else ()) if name]
    if not all(map(candidates, names)):
        raise Refusal("I swap two teams at a time. With only a league's name, `!swap` has the whole grid.")
    if len(names) < 2 and query.says(*OF_THE_ASKER):
        if own := favorite(context):
            return [own, *names]
        if names or "own_league" not in query.topics:
            raise Refusal(
                "I don't know your team yet. Set it once with `!favorite NAME`, or name both: `!swap Ann Bob`."
            )
    return names


def _in_a_fantasy_league(context: Context, query: Query, names: list[Name]) -> Query:
    possible = {query.league} if query.league else set(context.league_names)
    for name in names:
        possible &= leagues_of(name)
    if not possible:
        raise Refusal("A swap takes teams of one league.")
    fantasy = [key for key, league in context.state.leagues.items() if league.fantasy and key in possible]
    if not fantasy:
        raise _makes_no_sense(context, min(possible) if len(possible) == 1 else None)
    likeliest = context.default_league if context.default_league in fantasy else fantasy[0]
    return query._replace(league=with_own_league(context, query, fantasy).league or likeliest)


def _makes_no_sense(context: Context, key: str | None) -> Question:
    reason = "A swap makes sense only in fantasy, where a team scores the same whoever it meets."
    if key is None:
        return Question(f"{reason} I have no such fantasy league here.", [Button("Your own league", "help league")])
    message = f"{reason} In {context.league_names[key]}, the opponent has a say in the score."
    if key in context.outlines:
        message += " If it is a fantasy league, say so: `!league kind fantasy`."
    return Question(message, [Button("Luck", f"luck {key}"), Button("Ratings", f"power {key}")])


def _scope(context: Context, query: Query, names: list[Name]) -> tuple[Scope, list[str]]:
    if not names:
        return find_scope(context, query, ranges=False), []
    matches = [_match(context, query, name, names) for name in names]
    franchises = [match.franchise for match in matches]
    if len(set(franchises)) < len(franchises):
        raise Refusal(f"That is {matches[0].team.club.name} twice. Name two teams, or one for every schedule.")
    history = matches[0].history
    together = set.intersection(*(set(history.franchises[franchise]) for franchise in franchises))
    if not together:
        raise Refusal("Those teams never played in the same season.")
    season = matches[0].season if query.years or query.dates else history.seasons[max(together)]
    return scope_of(context, history, [season], query), franchises


def _match(context: Context, query: Query, name: Name, names: list[Name]) -> Match:
    """If the name fits several teams, each button asks the whole question of one."""
    other = " ".join(mention.text for each in names if each is not name for mention in each)
    versus = f"vs {other}" if other else ""
    when = query.words({"point"})

    def again(team: str) -> str:
        return f"swap {team} {versus} {when}"

    return choose_team(context, query._replace(teams=name), ranges=False, again=again).match
