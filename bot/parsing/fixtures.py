"""Games still to come, as a scorekeeper types them."""

import math
import re
from collections.abc import Collection, Iterable
from datetime import date
from functools import partial

from bot.parsing.game_lines import dated_lines, respelled, undecorated
from bot.parsing.home_side import host, take_sides
from bot.parsing.marks import Final, Marks, Typed, take_marks
from bot.parsing.scoreline import PAIR
from bot.parsing.when import TIME_OF_DAY, TO_COME, Dating, When, day_to_come
from bot.replies.wording import quoted
from core.errors import Refusal
from core.game import Game, Stage

FORMS = "Write `Sharks v Jets May 8` or `Jets at Sharks week 3`."
VERSUS = re.compile(r" (?:(?i:vs\.?|versus)|v\.?|V|@) ")
AT = re.compile(r" (?:at|hosts?|plays?|-) ")  # a name may hold one of these too: Men at Work
KICK_OFF = re.compile(rf"(?im),?(?: at| @)? (?:{TIME_OF_DAY}|\d\d?:\d\d\b(?=$|,))")
PLACE = re.compile(r"(?im),?(?: on| at| @)? \(?(?:field|court|pitch|diamond|rink) #?(?:\d\d?|[a-z])\b\)?(?=$|,)")


def has_fixture(text: str, teams: Iterable[str] = ()) -> bool:
    """Whether the text is of games, and no list of teams."""
    known = {team.casefold() for team in teams}
    lines = [f" {line} " for part in re.split(r"[\n;]", text) if (line := part.strip())]
    items = [item for line in lines for item in line.split(",") if item.strip().casefold() not in known]
    unlinked = [item for item in items if not AT.search(item) and not _is_only_a_date(item.strip())]
    return any(VERSUS.search(item) for item in items) or (any(map(AT.search, items)) and not unlinked)


def _is_only_a_date(text: str) -> bool:
    rest, _ = take_marks(text, (), Marks())
    while rest and (found := TO_COME.leading.fullmatch(rest)):
        rest = found["rest"]
    return not re.sub(rf"{TIME_OF_DAY}|\d{{4}}", "", rest).strip()


def read_fixtures(text: str, teams: Iterable[str], today: date, captain: str | None = None) -> list[Typed]:
    """The home side comes first in `Sharks v Jets`, and second in `Jets at Sharks`."""
    known = {team.casefold(): team for team in teams}
    dating = Dating(TO_COME, partial(day_to_come, today=today), is_whole=lambda rest: bool(_links(f" {rest}")))
    fixtures = []
    for line, when, marks in dated_lines(KICK_OFF.sub("", PLACE.sub("", text)), known, dating):
        parts = line.split(", ")
        games = parts if all(map(_links, parts)) else [line]
        for each in games:
            fixtures.append(_fixture(_with_captain(each, captain), known, when, marks))
    if not fixtures:
        raise Refusal("Give me a fixture: `!league schedule Sharks v Jets May 8`.")
    return respelled(fixtures, known)


def _with_captain(line: str, captain: str | None) -> str:
    """In one team's log, `at Jets` is that team's game."""
    if not captain:
        return line
    line = re.sub(r"(?i)^(?:us|we) ", "", line)
    return f"{captain} {line}" if any(link.start() == 0 for link in _links(f" {line}")) else line


def _links(line: str) -> list[re.Match[str]]:
    return [*VERSUS.finditer(line), *AT.finditer(line)]


def _fixture(line: str, known: Collection[str], when: When, marks: Marks) -> Typed:
    line, marks = take_marks(undecorated(line), known, marks)
    line, sides = take_sides(line, known)

    def teams(link: re.Match[str]) -> tuple[str, str]:
        return line[: link.start()], line[link.end() :]

    link = max(_links(line), key=lambda link: sum(team.casefold() in known for team in teams(link)), default=None)
    if not link:
        raise Refusal(f"I can't read {quoted(line)} as a fixture. {FORMS}")
    first, second = teams(link)
    if second.casefold() not in known and re.search(rf" {PAIR}$", second):
        raise Refusal(f"{quoted(line)} has a score. Enter it with `!league score`.")
    if marks.final is not Final.NO:  # with no score, it can't mean a final score
        marks = marks._replace(stage=Stage.PLAYOFF)
    game = Game(
        first,
        second,
        home_score=math.nan,
        away_score=math.nan,
        result=math.nan,
        day=when.day,
        week=when.week,
        neutral=True,
        stage=marks.stage or Stage.REGULAR,
    )
    at_home = host(line, second, sides, marks)
    if at_home is None and not marks.neutral:
        at_home = 0
    return Typed(game, at_home, marks)
