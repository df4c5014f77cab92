"""The phrases that say how a season went: its losses, its points, a streak or a record so far."""

import re
from collections.abc import Iterator

from bot.parsing.grammar import Rules
from bot.parsing.query import Phrase
from bot.parsing.values import Count, Tallied, Tally

rules = Rules()

SUPPOSE = "(?:(?:what )?if|with)"
CLOSE_GAMES = "(?:(?:all|every|each|of|our) )*(?:close|(?:one|1) (?:score|run|possession)) (?:games?|ones|results?)"
EXPECTED = "(?:expected wins|xwins|expected points|xpts|expected$)"
SIDE_OF_500 = r"(over|above|under|below) \.?500"
TALLIED: dict[str, Tallied] = {"win": "wins", "loss": "losses", "point": "points", "pt": "points"}


@rules.reads(r"should (?:be|have been) (?:over|above) \.?500 but (?:arent|isnt|werent|wasnt|are not|is not)")
def _short_of_a_winning_record(text: str) -> Iterator[Phrase]:
    yield Phrase("balance", "outscoring", text)
    yield Phrase("balance", "losing", text)


@rules.reads(rf"{SIDE_OF_500} (?:in|by|on) (?:expected wins|expected|xwins|pythag)")
def _by_expected_record(text: str, side: str) -> Iterator[Phrase]:
    yield Phrase("balance", "outscoring" if side in ("over", "above") else "outscored", text)


@rules.reads(rf"teams? {SIDE_OF_500}(?=$| in\b| that\b| this\b| last\b| \|| YEAR)")
@rules.reads(rf"(?:be|been) {SIDE_OF_500}$")
@rules.reads(rf"(?:are|is|finished|teams?) {SIDE_OF_500}(?= with| but| and| despite| while)")
@rules.reads(rf"teams (?:are|were|finished) {SIDE_OF_500}(?=$| in\b| this\b| last\b| \|| YEAR)")
@rules.reads(rf"(?:but|yet) (?:were |finished |still )?{SIDE_OF_500}(?=$| in\b| \|| YEAR)")
def _by_own_record(text: str, side: str) -> Iterator[Phrase]:
    yield Phrase("balance", "winning" if side in ("over", "above") else "losing", text)


@rules.reads(rf"{SUPPOSE} (?:(?:you|we|they) )?(?:flip|flipped|reverse|reversed) {CLOSE_GAMES}")
@rules.reads(rf"{SUPPOSE} {CLOSE_GAMES}(?: were| was| had| got)? (?:flipped|reversed|(?:went|gone) other way)")
def _close_games_flipped(text: str) -> Iterator[Phrase]:
    yield Phrase("close_games", "flipped", text)


@rules.reads(rf"{SUPPOSE} {CLOSE_GAMES}(?: were| was| went| had gone) (?:50[-/]50|coin flips?|split evenly|even|\.500)")
def _close_games_even(text: str) -> Iterator[Phrase]:
    yield Phrase("close_games", "even", text)


@rules.reads(r"by (?:at least )?(\d\d?) (?:or more|plus)(?: wins| games| points)?", r"by at least (\d\d?)(?: wins)?")
@rules.reads(
    r"(?:more than |at least )?(\d\d?)(?: or more| plus)? wins(?= (?:above|over|below|under) (?:expect|pythag))"
)
def _so_much_luck(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("least_luck", int(number), text)


@rules.reads(rf"(fewer than|less than|under|below) (\d{{1,3}}) {EXPECTED}")
@rules.reads(rf"(more than|over|above|at least) (\d{{1,3}}) {EXPECTED}")
@rules.reads(rf"()(\d{{1,3}}) (?:plus|or more) {EXPECTED}", rf"(with) (\d{{1,3}})(?: plus| or more)? {EXPECTED}")
def _so_many_expected(text: str, side: str, number: str) -> Iterator[Phrase]:
    is_a_ceiling = side in ("fewer than", "less than", "under", "below")
    yield Phrase("expected_below" if is_a_ceiling else "expected_from", int(number), text)


@rules.reads(
    r"teams (?:that|who) (?:should have won|shouldve won|deserved) (\d{1,3})(?: plus| or more)? (?:games|wins)"
)
def _so_many_deserved(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("expected_from", int(number), f"with {number} expected wins")


@rules.reads(r"when (?:they|we) (?:were|was) (\d\d?)-(\d\d?)")
def _record_so_far(text: str, wins: str, losses: str) -> Iterator[Phrase]:
    yield Phrase("point", Count(int(wins) + int(losses), "game"), text)


@rules.reads(r"(?:more|less|fewer|better|worse) than (?:those |that )?\d{1,3} (?:points|pts|wins|losses)")
@rules.reads(r"(?:(?:win|won|winning|lose|lost|losing) )?\d\d? (?:straight|in row)(?: games| wins| losses)?")
@rules.reads(r"\d\d? game (?:win |winning |losing )?streak")
def _boast(text: str) -> Iterator[Phrase]:
    yield Phrase("boast", "", text)
    if " than " in text:
        yield Phrase("topic", "luck", text)


@rules.reads(r"(?:more|less|fewer) than \d{1,3}(?: games)?$")
def _a_count_beaten(text: str) -> Iterator[Phrase]:
    """As in "should they have won more than 14?", where 14 is no year."""
    yield Phrase("boast", "", text)


@rules.reads(r"\d{2,4} to 1")
def _long_odds(text: str) -> Iterator[Phrase]:
    yield Phrase("described", "named", text)


@rules.reads(r"(?:at least |with )?(\d{1,3}) (?:plus|or more) (win|loss|point)(?:s|es)?")
@rules.reads(r"at least (\d{1,3}) (win|loss|point)(?:s|es)", r"(\d{1,3}) (loss)(?:es)?")
@rules.reads(r"(\d{2,3}) (point|pt)(?= (?:seasons?|year|teams?|side)\b| \|)")
def _tally(text: str, number: str, noun: str) -> Iterator[Phrase]:
    or_more = re.search("plus|more|least", text) is not None
    yield Phrase("tally", Tally(TALLIED[noun], int(number), or_more), text)


@rules.reads(r"(?:lose|lost|losing) (\d{1,3})(?: plus| or more)?(?: games)?")
def _losses(text: str, number: str) -> Iterator[Phrase]:
    yield Phrase("tally", Tally("losses", int(number), or_more=True), text)
