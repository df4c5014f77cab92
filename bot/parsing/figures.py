"""The phrases for records, totals, targets and other numbers."""

import re
from collections.abc import Iterator

from bot.parsing import ordinals
from bot.parsing.grammar import PIECES, Rules, count
from bot.parsing.query import Phrase
from bot.parsing.values import Amount, Result, Years
from bot.replies.wording import quoted
from core.errors import Refusal
from data.words import PHRASES

rules = Rules()

SUPERLATIVE = "(?:best|worst|(?:un)?luckiest|most|fewest|highest|lowest)"
MOST_GAMES = 250  # a pair of numbers that adds up to more is no record


def amount(text: str) -> float:
    return float(text.replace(",", ""))


@rules.reads(r"(?:page|pg) (\d{1,4})")
def _page(text: str, page: str) -> Iterator[Phrase]:
    yield Phrase("page", int(page), text)


@rules.reads(
    r"(top|bottom) (COUNT)(?: seeds?)?",
    r"()(3|5|10|two|three|five|ten)(?= best| worst| (?:un)?luckiest| most| greatest)",
)
@rules.reads(r"()(three|five|ten)(?=(?: \|)? teams)")
def _top(text: str, end: str, number: str) -> Iterator[Phrase]:
    yield Phrase("top", count(number), f"top {number}")
    yield Phrase("topic", "list", text)
    if end == "bottom":
        yield Phrase("topic", "worst", text)


@rules.reads(r"((?:un)?luckiest|best|worst) (3|5|10|three|five|ten)(?=$| teams| \||(?: in)? YEAR)")
def _so_many_at_an_end(text: str, end: str, number: str) -> Iterator[Phrase]:
    yield from (Phrase(part, value, end) for part, value in PHRASES[end])
    yield Phrase("top", count(number), f"top {number}")


@rules.reads(rf"{ordinals.AFTER_THE_FIRST}(?= {SUPERLATIVE}\b)")
def _nth(text: str) -> Iterator[Phrase]:
    yield Phrase("nth", ordinals.place(text), text)


@rules.reads(r"(?:(?:no|number) )?([2-9]|1[0-6]|two|three|four|five|six|seven|eight)(?:nd|rd|th)? seed")
def _seed(text: str, number: str) -> Iterator[Phrase]:
    """The first is the top seed, which is a goal as well as a place."""
    yield Phrase("topic", "seeds", text)
    yield Phrase("seed", count(number), text)


@rules.reads(r"(?:(?:who )?(?:wins|would win|holds?|owns?) )?tie ?break(?:er)?s?(?: between| over(?= \|))?")
def _tiebreaker(text: str) -> Iterator[Phrase]:
    yield Phrase("topic", "tiebreak", text)


@rules.reads(r"(?:against|vs|versus) (?:teams )?(over|above|under|below|sub) \.?500(?: teams| opponents)?")
def _by_opponents_record(text: str, side: str) -> Iterator[Phrase]:
    yield Phrase("rivals", "winning" if side in ("over", "above") else "losing", text)


@rules.reads(r"(?:(?:with|using|use|at) )?(?:exponent|power)(?: of)? (POWER)(?: (?:vs|or|and|instead of) (POWER))?")
@rules.reads(r"(?:(?:with|using|use|at) )?(POWER)(?: (?:vs|or|and) (POWER))?(?: as)? exponent")
@rules.reads(r"(?:using|use) (\d\d?\.\d\d?)(?: (?:vs|or|and|instead of) (POWER))?(?:(?: as)? exponent)?")
def _exponents(text: str, *numbers: str | None) -> Iterator[Phrase]:
    yield Phrase("exponents", tuple(float(number) for number in numbers if number), text)


@rules.reads(r"1 (?:run|score|goal) games?")
def _close_games(text: str) -> Iterator[Phrase]:
    yield Phrase("margin", "close", text)


@rules.reads(r"h 2 h")
def _head_to_head(text: str) -> Iterator[Phrase]:
    yield Phrase("topic", "meetings", "head to head")


@rules.reads(r"(?:start(?:s|ed|ing)?|begins?|began|opens?|opened)(?: out| off| season| year)? (\d\d?)-(\d\d?)")
@rules.reads(r"(\d\d?)-(\d\d?) starts?")
def _a_start(text: str, wins: str, losses: str) -> Iterator[Phrase]:
    yield Phrase("began", "", text)
    yield Phrase("record", Result((int(wins), int(losses))), f"{wins}-{losses}")


@rules.reads(r"(?:get|gets|getting|sneak|sneaks) in(?=$| (?:if|with|or|still|at \d+-\d+)\b| \|)")
def _getting_in(text: str) -> Iterator[Phrase]:
    yield Phrase("ending", "playoffs", text)


@rules.reads(r"'?(\d{1,5})([-/])'?(\d{1,5})((?:-\d{1,3}){0,3})", r"(\d{1,3}) (wins) (?:and )?(\d{1,3}) losses()")
def _record(text: str, wins: str, mark: str, losses: str, more: str) -> Iterator[Phrase]:
    """45-37 is a record, and 650-671 is scored and allowed. 15-16 may be a record or a season."""
    first, second = int(wins), int(losses)
    others = [int(number) for number in more.split("-")[1:]]
    consecutive = not others and len(wins) == len(losses) == 2 and (first + 1) % 100 == second
    if first + second > MOST_GAMES and not others:
        yield Phrase("bare", wins, wins)
        yield Phrase("bare", losses, losses)
    elif consecutive:
        yield Phrase("pair", Years(first, second, short=True, paired=True), text)
    elif mark == "/":
        raise Refusal(f"I can't tell what {quoted(text)} is. A date has three parts, and a record has a dash.")
    else:
        yield Phrase("record", Result((first, second, *others)), text)


@rules.reads(r"w (\d\d?) d (\d\d?) l ?(\d\d?)", r"won (\d\d?) (?:drawn|drew) (\d\d?) (?:and )?lost (\d\d?)")
@rules.reads(r"(\d\d?) (?:w|wins) (\d\d?) (?:d|draws) (?:and )?(\d\d?) (?:l|losses|defeats)")
def _record_with_draws(text: str, *numbers: str) -> Iterator[Phrase]:
    yield Phrase("record", Result(tuple(map(int, numbers))), text)


@rules.reads(r"(NUMBER)(?:%| percent| pct)")
def _percent(text: str, value: str) -> Iterator[Phrase]:
    yield Phrase("pct", amount(value) / 100, text)


@rules.reads(r"0?\.\d{1,9}|1\.000?")
def _fraction(text: str) -> Iterator[Phrase]:
    yield Phrase("pct", amount(text), text)


@rules.reads(r"outscor(ed|es?|ing)( opponents| teams| people)? by (NUMBER)(?: UNITS)?")
def _outscoring(text: str, ending: str, whom: str | None, number: str) -> Iterator[Phrase]:
    is_passive = ending == "ed" and not whom
    sign = -1 if is_passive else 1
    differential = sign * amount(number)
    yield Phrase("scored", Amount(differential, signed=True), f"{differential:+g}")
    yield Phrase("topic", "differential", text)


@rules.reads(r"(over or under|over under|o u|over|(?:to )?clear|under) (\d{1,3})\.5(?: (wins|points|pts))?")
def _a_line(text: str, side: str, below: str, noun: str | None) -> Iterator[Phrase]:
    """To go over 8.5 wins is to reach 9."""
    yield Phrase("topic", "future", text)
    if side == "under":
        yield Phrase("topic", "under", text)
    total = str(int(below) + 1)
    if noun is None:
        yield Phrase("target", total, total)
    elif noun == "wins":
        yield Phrase("wins", int(total), f"{total} wins")
    else:
        yield Phrase("bare", total, f"{total} points")


@rules.reads(rf"gap (?:between|from) ({ordinals.ORDINAL}) (?:and|to) ({ordinals.ORDINAL})")
def _between_places(text: str, upper: str, lower: str) -> Iterator[Phrase]:
    first, second = sorted(map(ordinals.place, (upper, lower)))
    yield from (Phrase("topic", topic, text) for topic in ("standings", "gap"))
    yield Phrase("nth", first, text) if second == first + 1 else Phrase("subject", "", text)


@rules.reads(r"run in$")
def _the_run_in(text: str) -> Iterator[Phrase]:
    yield Phrase("games", "rest", text)


@rules.reads(r"(?!YEAR)(NUMBER) (?:wins?|w|ws|victories)")
@rules.reads(
    r"(?:win|won|winning) (?!YEAR)(NUMBER)(?! percent| pct| more| of| straight| in row)(?: plus| or more)?(?: games)?"
)
def _wins(text: str, wins: str) -> Iterator[Phrase]:
    yield Phrase("wins", amount(wins), text)


@rules.reads(r"(?:to )?(?:get to|reach|hit) ([1-9]\d)$")
def _a_bare_target(text: str, total: str) -> Iterator[Phrase]:
    yield Phrase("target", total, text)
    if text.startswith("to "):
        yield Phrase("topic", "need", text)


@rules.reads(r"pace (?:for(?! LENGTH games)|to win) (\d{1,3})(?: wins| games)?")
def _pace(text: str, wins: str) -> Iterator[Phrase]:
    yield Phrase("topic", "future", text)
    yield Phrase("wins", int(wins), f"{wins} wins")


@rules.reads(r"all \d\d(?= teams| \|)", r"if (?:im|i am|youre|were)(?= \| fans?\b)")
def _filler(text: str) -> Iterator[Phrase]:
    yield Phrase("chat", "", text)


@rules.reads(r"(COUNT) wins", r"(?:win|won|winning) (COUNT) games")
def _spelled_wins(text: str, wins: str) -> Iterator[Phrase]:
    yield Phrase("wins", count(wins), text)


@rules.reads(
    r"(?!YEAR |\d\d against (?!(?:in|over|after|are|is|how|what|so) )[^\d\s])([-+]?NUMBER)"
    r"(?: MORE)?(?: UNITS)?(?: MORE)?(?: per game)? (?:FOR|AGAINST)",
    r"(?:FOR|AGAINST|UNITS (?:for|against|scored|allowed|conceded))(?: UNITS)? (?!YEAR(?: |$)|\d+ wins)"
    r"([-+]?NUMBER)(?: MORE)?(?: UNITS(?: MORE)?)?",
    r"([-+]NUMBER|NUMBER(?= MORE))(?: MORE)? UNITS(?: for)?",
    r"(?!YEAR )(NUMBER) (?:UNITS )?for(?= NUMBER| and NUMBER)",
)
def _total(text: str, number: str) -> Iterator[Phrase]:
    fewer = re.search("fewer|less|prevent", text) is not None
    signed = fewer or re.search("[-+]|more|extra", text) is not None
    value = -abs(amount(number)) if fewer else amount(number)
    part = "allowed" if re.search(rf"\b{PIECES['AGAINST']}\b", text) else "scored"
    yield Phrase(part, Amount(value, signed), text)
    if re.search("pa?pg|averag|per game", text):
        yield Phrase("topic", "per_game", text)
    if re.search(r"\b(goals?|gf|ga)\b", text):
        yield Phrase("unit", "goals", text)
    elif re.search(r"\bruns?\b", text):
        yield Phrase("unit", "runs", text)


@rules.reads(r"(\d{3,5}),(\d{3,5})")
def _two_numbers(text: str, scored: str, allowed: str) -> Iterator[Phrase]:
    yield Phrase("bare", scored, scored)
    yield Phrase("bare", allowed, allowed)


@rules.reads(r"\d{1,3} (?:years|seasons|days|times|straight)", r"(?:win|lose) by(?! year| expected)")
def _counted_otherwise(text: str) -> Iterator[Phrase]:
    yield Phrase("subject", "", text)


@rules.reads(r"(?!YEAR )([-+]?NUMBER) UNITS(?! diff)", r"([-+]?NUMBER)")
def _bare(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("bare", number, text)
