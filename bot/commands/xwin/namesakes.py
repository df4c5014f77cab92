"""Teams side by side that need not share a league: "the New York teams", "which Sox?", "the Lions and the Tigers"."""

from contextlib import suppress
from itertools import pairwise

from bot.engine.context import Context
from bot.lookup.choice import meaning_of
from bot.lookup.cues import Cues
from bot.lookup.matches import candidates
from bot.lookup.question import understand
from bot.lookup.sides import Side, leagues_of_side, sides_of
from bot.lookup.teams import Found, find_team
from bot.parsing.giving_way import JOINING
from bot.parsing.query import Phrase, Query
from bot.parsing.scan import Scan
from bot.parsing.values import Mention
from bot.replies import wording
from bot.replies.reply import Button, Reply, Table
from bot.replies.rows import team_row
from core.errors import Refusal
from data.names import TeamKey

PARTS = frozenset({"team", "league", "sport", "years", "bare", "pair", "chat", "topic", "order", "term"})
TOPICS = frozenset({"who", "list", "best", "worst", "luck", "unlucky", "expected", "good", "strong", "now", "past"})
PASSING = ("better", "worse", "all", "rank", "ranked", "compare", "both")
# A city's teams that go by another place's name.
ALSO_OF = {
    "boston": [("nfl", "NE")],
    "dallas": [("mlb", "TEX")],
    "denver": [("mlb", "COL"), ("nhl", "COL")],
    "miami": [("nhl", "FLA")],
    "new york": [("nba", "BKN")],
    "nyc": [("nba", "BKN")],
    "phoenix": [("mlb", "ARI"), ("nfl", "ARI")],
    "san francisco": [("nba", "GSW"), ("wnba", "GSV")],
}
MOST = 12  # teams


def namesakes_asked_for(cues: Cues) -> list[TeamKey]:
    """Those that bear the name today. There are none unless the question is about all of them."""
    if not cues.says("which", "both", "teams", "team"):
        return []
    if len(cues.teams) != 1 or len(cues.seasons) > 1 or cues.numbers or not cues.parts <= PARTS:
        return []
    if not _asked(cues) <= TOPICS:
        return []
    nouns = ("teams", "team") if cues.about("list") else ("teams",)
    if not any(_takes_them_all(one, other, nouns) for one, other in pairwise(cues.phrases)):
        return []
    leagues = cues.leagues_and_sports
    bearers = [key for key, use in candidates(cues.teams).items() if use.today]
    teams = [*dict.fromkeys([*bearers, *ALSO_OF.get(cues.teams[0].text.lower(), [])])]
    teams = [(league, franchise) for league, franchise in teams if not leagues or league in leagues]
    return teams if 1 < len(teams) <= MOST else []


def _asked(cues: Cues) -> set[str]:
    said = [each for each in cues.phrases if each.text not in (*PASSING, *JOINING)]
    return {each.value for each in said if each.part in ("topic", "order", "term")}


def _takes_them_all(one: Phrase, other: Phrase, nouns: tuple[str, ...]) -> bool:
    """As "which Sox" and "Boston teams" do. "The best Yankees teams" are one club's seasons."""
    is_a_city = one.part == "team" and not one.value.meaning.nickname
    return (one.text in ("which", "both") and other.part == "team") or (is_a_city and other.text in nouns)


def side_by_side(context: Context, scanned: Scan, teams: list[TeamKey]) -> Reply:
    context.state.leave_event_loop()
    cues = Cues(scanned)
    when = tuple(phrase for phrase in scanned.phrases if phrase in cues.seasons or phrase.part == "team")
    query = understand(context, Scan(when, None), frozenset({"years"}))
    [mention] = query.teams
    found = []
    for key in teams:
        meaning = meaning_of(context, key)
        if meaning is None:
            continue
        alone = Mention(mention.text, meaning)
        try:
            found.append(find_team(context, query._replace(teams=(alone,), league=key[0]), ranges=True))
        except Refusal:  # it did not play then
            continue
    if not found:
        raise Refusal(f"I have no season then of a team called {wording.quoted(mention.text)}.")
    return _in_order(found, cues, mention.text.title() if len(mention.text) > 2 else mention.text.upper())


def of_two_leagues(cues: Cues) -> list[Side]:
    """The two teams of "the Lions and the Tigers", if they share no league and only their luck or worth is asked."""
    if not cues.has_several_teams or cues.numbers or not cues.parts <= PARTS | {"versus"}:
        return []
    if cues.says("against") or not cues.says(*JOINING):
        return []
    sides = sides_of(cues)
    leagues = [leagues_of_side(side) for side in sides]
    is_plain = _asked(cues) <= TOPICS - {"list"} and not cues.has("league", "sport") and len(cues.seasons) <= len(sides)
    return sides if is_plain and len(sides) == 2 and leagues[0].isdisjoint(leagues[1]) else []


def across_leagues(context: Context, scanned: Scan, sides: list[Side]) -> Reply:
    context.state.leave_event_loop()
    queries = [understand(context, Scan(tuple(side), None), frozenset({"years"})) for side in sides]
    likeliest = [find_team(context, query, ranges=True) for query in queries]
    cities = [each.team.club.place for each in reversed(likeliest)]
    found = [_in_city(context, *each) for each in zip(queries, likeliest, cities, strict=True)]
    return _in_order(found, Cues(scanned), "two leagues")


def _in_city(context: Context, query: Query, likeliest: Found, city: str) -> Found:
    """Beside the Knicks, the Rangers are New York's."""
    if likeliest.team.club.place != city and likeliest.season.league.professional:
        for (league, franchise), use in candidates(query.teams).items():
            clubs = context.professional[league].clubs if league in context.professional and use.today else ()
            latest = next((club for club in clubs if club.franchise == franchise), None)
            if latest and latest.place == city:
                with suppress(Refusal):  # it did not play then
                    return find_team(context, query._replace(league=league), ranges=True)
    return likeliest


def _in_order(found: list[Found], cues: Cues, whose: str) -> Reply:
    """Runs, goals and points don't compare, but W% does."""
    by_luck = cues.about("luck") or cues.says("by luck")
    from_the_bottom = cues.about("worst", "unlucky") or cues.says("worse")

    def merit(each: Found) -> float:
        return each.team.luck_a_game if by_luck else each.team.earned

    def figure(each: Found) -> str:
        luck = f"{wording.signed(each.team.luck)} {each.team.record.scheme.nouns}"
        return luck if by_luck else wording.pct(each.team.earned)

    found.sort(key=merit, reverse=not from_the_bottom)
    by = "luck for each game played" if by_luck else "expected W%"
    told = ", then ".join(f"{each.label} ({figure(each)})" for each in found)
    are_alike = len({each.team.club.nickname for each in found}) < len(found)
    cells = [
        (
            each.team.club.name if are_alike else each.team.club.nickname,
            str(each.team.record),
            wording.signed(each.team.luck),
        )
        for each in found
    ]
    return Reply(
        f"{wording.count(len(found), 'team')} compared · {whose}",
        f"By {by}{', from the bottom' if from_the_bottom else ''}: {told}.",
        table=Table(("", "Record", "Luck"), cells),
        buttons=[Button(each.label, f"xwin {each.match.words}") for each in found],
        rows=[team_row(each.season.league, each.team) for each in found],
        rests_on=found[0].rests_on,
    )
