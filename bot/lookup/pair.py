"""Two teams in one question, each perhaps with a season of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.choice import REPEATED, favorite
from bot.lookup.matches import DIFFERENT_LEAGUES, candidates, leagues_of
from bot.lookup.precedence import heirs_league
from bot.lookup.question import nearest
from bot.lookup.teams import Found, find_team
from bot.lookup.unused import check_one_measure, check_topics_used
from bot.parsing.famous_sides import spelled_out
from bot.parsing.parse import parse
from bot.parsing.query import SPLITS, WHO, Query
from bot.parsing.scan import MAX_WORDS
from bot.parsing.unanswerable import Unanswerable
from bot.parsing.values import THIS, Recent, Years
from bot.replies import wording
from bot.replies.reply import Button, Question
from core.errors import Refusal

# What may stand between the two, likeliest first. If there is a "vs", nothing else is tried.
VERSUS = re.compile(r"\s(?:vs?\.?|versus)\s", re.IGNORECASE)
AT = re.compile(r"\s(?:at|@|in|visiting)\s", re.IGNORECASE)
JOINING = re.compile(r",\s(?!\d{4})|\s(?:and|or|against|with|to|than|beat)\s", re.IGNORECASE)
LONGEST_BARE_PAIR = 4  # words, as in "was 2019 houston 2019"
SPACE = re.compile(r"\s+")


class Pair(NamedTuple):
    first: Query
    second: Query
    visiting: bool  # the first was said to be at the second

    @property
    def topics(self) -> frozenset[str]:
        return self.first.topics | self.second.topics

    @property
    def has_an_ending(self) -> bool:
        return bool(self.first.endings or self.second.endings)

    def says(self, *texts: str) -> bool:
        return self.first.says(*texts) or self.second.says(*texts)


def read_pair(context: Context, parts: frozenset[str]) -> Pair:
    """The likeliest cut that leaves one team or season on each side. A side takes what it lacks from the other."""
    text = " ".join(spelled_out(context.text.split(), context.names))  # a derby's name holds both teams
    if len(text.split()) > MAX_WORDS // 2:
        raise Refusal(f"That's more than I can read: a question on two teams has up to {MAX_WORDS // 2} words.")
    refusals: list[Refusal] = []
    pairs = []
    for mark in _cuts(text):
        try:
            left, right = _halves(context, mark, parts)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if _is_two(left, right, marked=mark.re is not SPACE):
            pairs.append(_paired(left, right, mark))
            if not _flaws(pairs[-1]):
                break
        elif strange := [word for side in (left, right) if not side.teams for word in side.unknown]:
            refusals.append(Refusal(f"I don't know a team called {wording.quoted(' '.join(strange))}."))
    if refusals and not pairs:
        raise refusals[0]
    if not pairs:
        raise Refusal("I can't tell which two teams that is. Name them: `!compare NYY 2013 vs BOS 2013`.")
    pair = min(pairs, key=_flaws)
    _check_is_answered(pair)
    context.skipped += pair.first.passed_over + pair.second.passed_over
    return pair


def _paired(left: Query, right: Query, mark: re.Match[str]) -> Pair:
    # "At 2017 Warriors" is a venue, but "in 2017 the Warriors" is not.
    leads = ("team",) if mark[0].strip().lower() == "in" else ("team", "years", "league")
    at_a_team = mark.re is AT and bool(right.teams) and right.phrases[0].part in leads
    first = _completed(left, right, shares_season=not _has_its_year_in_front(right))
    of_another_time = _has_its_year_in_front(left) and not _was_so_named(right, left)
    second = _completed(right, left, shares_season=not of_another_time)
    return Pair(first, second, visiting=at_a_team)


def _check_is_answered(pair: Pair) -> None:
    sides = pair.first, pair.second
    if any(side.opponent and side.opponent.team and VERSUS.match(f" {side.said['opponent']}") for side in sides):
        raise Refusal("I compare two teams at a time. `!standings` has a division or a league side by side.")
    for side in sides:
        check_topics_used("compare", side)
    check_one_measure(pair.first.phrases + pair.second.phrases)


def _flaws(pair: Pair) -> int:
    """A cut may split a name, or take the second team's year for the first team's wins: "96 Bulls 17 | Warriors"."""
    first, second, _ = pair
    has_a_spare_number = first.years is not None and first.said.get("wins", "").isdecimal()
    return len(first.unknown + second.unknown) + has_a_spare_number


def _cuts(text: str) -> Iterator[re.Match[str]]:
    if marks := list(VERSUS.finditer(text)):
        yield from marks
    else:
        yield from JOINING.finditer(text)
        yield from AT.finditer(text)
        # A question that opens with "was" is not about Washington.
        yield from (mark for mark in reversed(list(SPACE.finditer(text))) if not _cuts_off_a_verb(mark))


def _cuts_off_a_verb(mark: re.Match[str]) -> bool:
    return mark.string[: mark.start()].lower() == "was" and len(mark.string.split()) > LONGEST_BARE_PAIR


def _halves(context: Context, mark: re.Match[str], parts: frozenset[str]) -> list[Query]:
    halves = []
    texts = [mark.string[: mark.start()], mark.string[mark.end() :]]
    for at, text in enumerate(texts):
        try:
            side = parse(text, context.names, parts)
        except Unanswerable as refusal:
            texts[at] = " ".join(phrase.text for phrase in refusal.rest)
            line = f"{context.request.command} {' vs '.join(texts)}"
            button = Button("Without that", line) if texts[at] else nearest(context, refusal)
            raise Question(str(refusal), [button]) from None
        if side.maybe and side.maybe.meaning.gives_way and not side.teams:  # as City is in "Arsenal or City?"
            side = side._replace(teams=(side.maybe,))
        is_mine = not side.teams and side.topics & {"me", "we"}
        halves.append(side._replace(teams=favorite(context)) if is_mine else side)
    return halves


def _is_two(left: Query, right: Query, *, marked: bool) -> bool:
    """Two teams, or a team and another of its seasons. Only with a word between may the team's own go unsaid."""
    for side, other in ((left, right), (right, left)):
        if side.teams and candidates(side.teams):
            if other.teams:
                return bool(candidates(other.teams))
            about_others = other.unknown or _is_of_other_teams(other)
            return _is_dated(other) and not about_others and (marked or _is_dated(side))
    return False


def _is_of_other_teams(side: Query) -> bool:
    """As "this year's worst team" is, and "2024, which was better?" is not."""
    return "list" in side.topics or ("who" in side.topics and not side.topics & {"compare", "luck"})


def _is_dated(side: Query) -> bool:
    return side.names_a_season or bool(side.record or side.tally) or side.wins is not None


def _has_its_year_in_front(side: Query) -> bool:
    """In "the Thunder vs the 96 Bulls", 96 is a part of the Bulls' name."""
    parts = [phrase.part for phrase in side.phrases if phrase.part in ("years", "team")]
    return isinstance(side.years, Years) and parts[:2] == ["years", "team"]


def _was_so_named(side: Query, dated: Query) -> bool:
    """The 2013 Yankees and the Red Sox are of one season, but there were no Thunder to meet the 96 Bulls."""
    if not (side.teams and isinstance(dated.years, Years)):
        return True
    years = {year for use in candidates(side.teams).values() for year in use.years}
    return not years or dated.years.last in ({year % 100 for year in years} if dated.years.short else years)


def _completed(side: Query, other: Query, *, shares_season: bool) -> Query:
    side = side._replace(
        teams=side.teams or other.teams, league=side.league or other.league, unit=side.unit or other.unit
    )
    itself = candidates(side.teams).keys() == candidates(other.teams or side.teams).keys()
    taken = set()
    if shares_season and not (_is_dated(side) or itself or "now" in side.topics):
        taken.add("years")
    if not (side.point or side.has_split or (_is_dated(side) and other.dates)):
        taken |= SPLITS | {"point"}
    return side._replace(
        phrases=side.phrases + tuple(phrase for phrase in other.phrases if phrase.part in taken),
        said={**{part: text for part, text in other.said.items() if part in taken}, **side.said},
        **{part: getattr(other, part) for part in taken},
    )


def find_pair(context: Context, pair: Pair) -> tuple[Found, Found]:
    """Look for each side only in the leagues that both can be in."""
    left, right = pair.first, pair.second
    command = context.request.command
    shared = leagues_of(left.teams) & leagues_of(right.teams)
    if not shared or left.league != right.league:
        raise Refusal(DIFFERENT_LEAGUES)
    if len(shared) == 1:
        left = left._replace(league=left.league or min(shared))
    elif not left.league and context.default_league not in shared:
        left = left._replace(league=heirs_league(left, candidates(left.teams), candidates(right.teams)))

    itself = candidates(left.teams).keys() == candidates(right.teams).keys()
    as_typed = right.words(WHO | REPEATED | {"years", "record"})
    first = find_team(
        context, left, ranges=True, again=lambda team: f"{command} {team} {left.stretch_words} vs {as_typed}"
    )
    if itself and left.years == Recent(1, 1) and right.years == THIS and not first.match.history.latest.running:
        first = find_team(context, left._replace(years=Recent(2, 2)), ranges=True)
    chosen = f"{first.match.handle} {left.words(REPEATED | {'years', 'record'})}"
    right = right._replace(league=first.season.league.key)
    if itself and right.years == Recent(1, 1) and left.about_the_present and not first.match.season.running:
        right = right._replace(years=Recent(2, 2))  # between seasons, the latest is "now" and "last year" at once
    try:
        second = find_team(
            context, right, ranges=True, again=lambda team: f"{command} {chosen} vs {team} {right.stretch_words}"
        )
    except Refusal as refusal:
        buttons = refusal.buttons if isinstance(refusal, Question) else []
        raise Question(str(refusal), [*buttons, *first.others]) from None
    return first, second
