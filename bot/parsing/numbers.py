"""A bare number is a total, a year or a count of wins, by what else the question holds."""

from bot.parsing.figures import amount
from bot.parsing.query import FIRST_YEAR, LAST_YEAR, TOTALS, WHO, Phrase, parts_of, says
from bot.parsing.values import Amount, Count, Result, Years

MOST_WINS = 125  # no team has won more, so a larger number can't pick a season
LEAST_WINS = 10  # a smaller number is likelier a rank or a count of something else
LEAST_THOUSANDTHS = 250  # 600 is .600, but 116 is wins
FARTHEST_APART = 4  # phrases, for two bare numbers to be scored and allowed
RECORDS = frozenset({"record", "pair"})
TARGETS = frozenset({"wins", "points", "pct", "ending"})


def place_numbers(phrases: list[Phrase], parts: frozenset[str]) -> list[Phrase]:
    """The phrases, with each bare number given its part. One that has none stays bare."""
    phrases = _with_points_target(phrases) if "points" in parts else phrases
    bare = [at for at, phrase in enumerate(phrases) if phrase.part == "bare"]
    placed = list(phrases)
    # Totals have the first claim on a number, then years. What a small one is depends on all that is placed by then.
    if bare and _may_have_totals(phrases, bare, parts):
        for at, part in _totals(phrases, bare):
            _, number, text = phrases[at]
            placed[at] = Phrase(part, Amount(amount(number), signed=_is_change(number)), text)
    for at in bare:
        if placed[at].part == "bare" and _is_year(placed[at].value):
            year = int(placed[at].value)
            placed[at] = Phrase("years", Years(year, year), placed[at].text)
    for at in bare:
        if placed[at].part == "bare":
            said = parts_of(placed)
            small = _small_number(placed[at], said, parts, _short_year(phrases, at))
            placed[at] = _games_played(phrases, at, said) or small
    return _with_pairs_placed(placed, parts)


def _may_have_totals(phrases: list[Phrase], bare: list[int], parts: frozenset[str]) -> bool:
    said = parts_of(phrases)
    needs_a_record = "pct" in parts and said.isdisjoint(RECORDS)  # beside a target, totals only follow a record
    is_one_year = len(bare) == 1 and _is_year(phrases[bare[0]].value) and "team" in said
    return "scored" in parts and not (needs_a_record or is_one_year)


def _with_pairs_placed(phrases: list[Phrase], parts: frozenset[str]) -> list[Phrase]:
    said = parts_of(phrases)
    if "pair" not in said:
        return phrases
    placed = []
    for phrase in phrases:
        placed += _pair(phrase, said, parts) if phrase.part == "pair" else [phrase]
    return placed


def is_in_points(phrase: Phrase) -> bool:
    """As "40 points" is."""
    return phrase.part == "bare" and phrase.text.endswith(("point", "points", "pts")) and not _is_change(phrase.value)


def _with_points_target(phrases: list[Phrase]) -> list[Phrase]:
    """Points are the target, unless they are among the totals that follow another."""
    has_target = any(phrase.part in ("wins", "pct") for phrase in phrases)
    at = next((at for at, phrase in enumerate(phrases) if is_in_points(phrase)), None)
    if at is None or (has_target and any(phrase.part in RECORDS for phrase in phrases)):
        return phrases
    return [*phrases[:at], Phrase("points", amount(phrases[at].value), phrases[at].text), *phrases[at + 1 :]]


def _is_year(number: str) -> bool:
    return number.isdecimal() and FIRST_YEAR <= int(number) <= LAST_YEAR


def _is_change(number: str) -> bool:
    return number[0] in "+-"


def _totals(phrases: list[Phrase], bare: list[int]) -> list[tuple[int, str]]:
    """Which of the bare numbers are scored and allowed."""
    said = parts_of(phrases)
    wanted = [part for part in ("scored", "allowed") if part not in said]
    changes = [at for at in bare if _is_change(phrases[at].value)]
    plain = [at for at in bare if at not in changes]
    not_years = [at for at in plain if not _is_year(phrases[at].value)]
    if len(not_years) == len(wanted):
        totals = not_years
    elif "team" not in said and len(plain) == len(wanted):
        totals = plain  # with no team, totals such as 2010 and 1950 only look like years
    else:
        totals = []
    if len(totals) == 2 and totals[1] - totals[0] > FARTHEST_APART:
        totals = []
    return list(zip(changes + totals, wanted, strict=False))


def _games_played(phrases: list[Phrase], at: int, said: set[str]) -> Phrase | None:
    """As in "70 for and 35 against in 38"."""
    text = phrases[at].text
    is_a_count = text.isdecimal() and not text.startswith("0") and phrases[at - 1].text in ("in", "over", "from")
    if is_a_count and said >= TOTALS and "point" not in said:
        return Phrase("point", Count(int(text), "game"), text)
    return None


def _short_year(phrases: list[Phrase], at: int) -> Years | None:
    """Two digits are a year beside a name, or after "in" or "of". In a question about the future, it is to come."""
    number = phrases[at].text
    if not (len(number) == 2 and number.isdecimal()):
        return None
    beside = [*phrases[max(at - 1, 0) : at], *phrases[at + 1 : at + 2]]
    is_led_in = at > 0 and phrases[at - 1].text in ("in", "of", "from")
    is_a_recent_year = at == len(phrases) - 1 and number[0] in "02"  # as in "Tigers luck 26"
    is_compared = at == 0 and says(phrases, "better", "worse")  # the second half of "Jays 92 or 93, which was better?"
    is_beside_a_name = any(each.part in WHO or each.text in ("season", "team") for each in beside)
    if beside and not (is_led_in or is_a_recent_year or is_compared or is_beside_a_name):
        return None
    if says(phrases, "will", "gonna", "going to"):
        return Years(2000 + int(number), 2000 + int(number))
    return Years(int(number), int(number), short=True)


def _small_number(phrase: Phrase, said: set[str], parts: frozenset[str], year: Years | None) -> Phrase:
    number, text = phrase.value, phrase.text
    if text != number or _is_change(number):  # "30 points" is no year and no count of wins
        return phrase
    value = amount(number)
    by_record = "team" in said and not said.isdisjoint(RECORDS)
    targeted = by_record or not said.isdisjoint(TARGETS)
    if "number" in parts:
        return Phrase("number", int(value), text)
    if "pct" in parts and not targeted:
        in_thousandths = len(number) == 3 and value >= LEAST_THOUSANDTHS
        return Phrase("pct", value / 1000, text) if in_thousandths else Phrase("wins", value, text)
    if year and "years" not in said:
        return Phrase("years", year, text)
    if "wins" in parts and "team" in said and not targeted and LEAST_WINS <= value <= MOST_WINS:
        return Phrase("wins", value, text)
    return phrase


def _pair(phrase: Phrase, said: set[str], parts: frozenset[str]) -> list[Phrase]:
    """15-16 is a record beside totals or a season, and a season where no record is of use. Otherwise it is both."""
    season = phrase._replace(part="years")
    record = Phrase("record", Result((phrase.value.first, phrase.value.last)), phrase.text)
    if "years" in said or "scored" in said:
        return [record]
    if "pct" in parts:
        has_target = not said.isdisjoint(TARGETS)
        return [season] if has_target and "team" in said else [record]
    return [season, record] if "record" in parts and "record" not in said else [season]
