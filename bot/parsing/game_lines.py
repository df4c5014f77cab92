"""What typed scores and typed fixtures share: a list of lines, under dates and rounds, with teams spelled any way."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.parsing.dates import WEEKDAY
from bot.parsing.marks import Marks, Typed, take_marks
from bot.parsing.when import TIME_OF_DAY, Dating, When
from core.errors import Refusal
from data.spreadsheets.cells import tidy

MOST_LINES = 100
LONGEST_LINE = 200
TOO_MANY = f"I take up to {MOST_LINES} games at once, each on a line of up to {LONGEST_LINE} characters."

LIST_MARK = rf"^(?:[-*•`]+ ?|\d+[.)] |(?:game|match|field) ?\w:|{WEEKDAY}:)+"
DECORATION = re.compile(rf"{LIST_MARK}|{TIME_OF_DAY}|[.!*`]+$", re.IGNORECASE)


def dated_lines(text: str, known: Collection[str], dating: Dating) -> Iterator[tuple[str, When, Marks]]:
    """Each line that has games, less what is said at its ends.

    A date or a week that leads a line goes for the games after it, and so does a stage on a line of its own.
    """
    lines = [line for part in re.split(r"[\n;]", text) if (line := tidy(part))]
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise Refusal(TOO_MANY)
    heading, round_named = When(), Marks()
    for typed in lines:
        # A date may stand on either side of a mark, so each is looked for again once the other is gone.
        line, heading = dating.leading(undecorated(typed), heading)
        line, marks = take_marks(undecorated(line), known, round_named, brackets=False)
        line, heading = dating.leading(undecorated(line), heading)
        line, when = dating.trailing(line, heading)
        line, marks = take_marks(undecorated(line), known, marks, brackets=False)
        if line:
            yield line, when, marks
        else:
            round_named = Marks(stage=marks.stage, final=marks.final)


def undecorated(line: str) -> str:
    return DECORATION.sub("", line).strip()


def respelled(games: Sequence[Typed], known: Mapping[str, str]) -> list[Typed]:
    """With one spelling for each team. `known` has the league's, by their casefolded names."""
    if len(games) > MOST_LINES:
        raise Refusal(TOO_MANY)
    spellings = dict(known)
    spelled = []
    for typed in games:
        home, away = (spellings.setdefault(team.casefold(), team) for team in typed.game.teams)
        if home == away:
            raise Refusal(f"{home} can't play itself. Name two teams.")
        spelled.append(typed._replace(game=typed.game._replace(home=home, away=away)))
    return spelled
