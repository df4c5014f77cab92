"""A question that holds words which its command can't use is never answered as if they weren't there."""

from itertools import dropwhile, takewhile

from bot.parsing.query import ANYWHERE, EXPECTED_BARS, RACE, SPLITS, TEAM_SEASON, TOTALS, WHO, Phrase
from bot.replies.wording import quoted
from core.errors import Refusal

NO_SPLIT = "I can't single out games by {}. I can go by home or away, the opponent, the dates or the margin."
NO_PLAYERS = "I can't answer {}: I know only teams' scores, and nothing of players, coaches or box scores."
NO_SUBJECT = "I can't answer {}. I know teams' records, what they scored and allowed, and their luck."

# Why not, by the part that the words fill. Each is given those words.
REASONS = {
    "players": NO_PLAYERS,
    "absence": NO_PLAYERS,
    "schedule": "I can't answer {}. `!games` lists games by date or by team, with their final scores.",
    **dict.fromkeys(("games", "relative", "upcoming"), "I can't answer {} here. `!games` lists games and schedules."),
    "ratings": "I can't answer {} here. `!power` ranks a league by rating.",
    "recap": "I can't answer {} here. `!recap` has a week's results and awards.",
    "swap": "I can't answer {} here. `!swap` gives a fantasy team another's schedule.",
    **dict.fromkeys(("book", "feat"), "I can't answer {} here. `!records` has the record book, and `!recap` a week's."),
    "betting": "I can't answer {}: I have no betting lines, and give no tips.",
    **dict.fromkeys(
        ("race", "odds", "goal", "proof", "finish", "above"), "I can't answer {} here. `!odds` has the playoff race."
    ),
    "scenario": "I can't allow for {} here. `!odds` and `!project` can.",
    "seed": "I can't answer {} here. `!standings` has each seed's holder, and `!odds` a team's chance of it.",
    "began": "I can't answer {} here. `!odds 0-2 nfl` says how teams with a start have fared.",
    "condition": "I can't work out {}. I can suppose results, as in `if they win out`, or totals, with `!whatif`.",
    "opening": "I can't answer {} here. I count no preseason games, but `!odds` can look ahead from then.",
    "ending": "I can't answer {} here. `!standings` has how a season ended, and `!odds` the race to come.",
    "postseason": "I can't answer {} here. I count one team's playoff games, as in `!xwin 2007 Giants playoff record`.",
    "undated": "I can't place {}. Give the season's year, or a range such as 2020-2025.",
    "split": NO_SPLIT,
    "versus": NO_SPLIT,
    "term": "I can't answer {}. I know teams' records and luck, by season, venue, opponent, dates or margin.",
    "groups": "I can't set one division or conference against another. Each has its own standings.",
    "subject": NO_SUBJECT,
    "when": NO_SUBJECT,
    **dict.fromkeys(("balance", "boast", "tally", "least_luck", *EXPECTED_BARS), NO_SUBJECT),
    "exponents": "I can't use {} here. Name one team, or type its totals.",
    **dict.fromkeys(("close_games", "average_unit"), "I can't work out {} here. Name one team and one season."),
    "average": "I can't answer {} here. Ask it of a league and its seasons alone.",
    "each": "I can't answer {} here. A list can, as in `!luck nfl each division`.",
    "nth": "I can't answer {} here. A list can, as in `!luck nfl second luckiest`.",
    "left_out": "I can't allow for {} here. One team's record over several seasons can.",
    "described": "I can't place {} here. Give the season's year.",
    "hardness": "I can't answer {} here. `!best nfl by schedule` ranks those played, and `!games` has the rest.",
    "strange": "I can't answer that, since I don't know what {} means here.",
    "streak": NO_SUBJECT,
    "qualities": "I can rank teams by how good they are or by how lucky, but by only one thing at a time.",
    "general": "I can't answer that. `!about` has the method, and a team's card says how teams like it did next.",
    "contrast": "I can't give {} here. Name one team, as in `!xwin Packers home vs away`.",
    **dict.fromkeys(SPLITS, "I can't keep to {} here. A team's card, a plain table, the lists and `!compare` can."),
}
UNPLACED = "I can't answer that: I don't know what to do with {} here."

LEAD_INS = ("term", "versus", "absence", "condition", "when")  # the words after these belong to them
MOST_QUOTED = 5  # phrases
CONCRETE = WHO | TEAM_SEASON | TOTALS | SPLITS | {"pct", "points", "order"}


class Unanswerable(Refusal):
    def __init__(self, message: str, part: str, rest: list[Phrase]) -> None:
        super().__init__(message)
        self.part = part
        self.rest = rest  # what can be used


def not_both(first: str, second: str, hint: str = "") -> Refusal:
    """For two phrases that fill one part."""
    return Refusal(f"I can use {quoted(first)} or {quoted(second)}, but not both.{hint}")


def check(phrases: list[Phrase], parts: frozenset[str]) -> list[Phrase]:
    """Refuse the first phrase that the command can't use. Return them all, with mere description marked as unknown."""
    usable = parts | ANYWHERE
    if all(phrase.part in usable for phrase in phrases):
        return phrases
    if any(phrase.part == "point" for phrase in phrases):  # "on May 23, before the collapse" only describes the date
        phrases = [each._replace(part="unknown") if _describes(each) else each for each in phrases]
    refused = [at for at, phrase in enumerate(phrases) if phrase.part not in usable]
    if not refused:
        return phrases
    at = _most_telling(phrases, refused)
    message = REASONS.get(phrases[at].part, UNPLACED).format(quoted(_words_to_quote(phrases[at:])))
    raise Unanswerable(message, phrases[at].part, _rest(phrases, at, usable))


def _most_telling(phrases: list[Phrase], refused: list[int]) -> int:
    """Which of the refused phrases to name: the first that has a reason, or else the first."""
    strange = [at for at in refused if phrases[at].part == "strange"]
    if strange and any(phrase.part in RACE for phrase in phrases):  # only that word keeps `!odds` from answering
        return strange[0]
    return next((at for at in refused if phrases[at].part in REASONS), refused[0])


def _describes(phrase: Phrase) -> bool:
    return phrase.text in ("when", "before")


def _words_to_quote(phrases: list[Phrase]) -> str:
    """The first phrase, and the words that complete it."""
    first, *rest = phrases
    if first.part == "strange":
        return " ".join(each.text for each in phrases if each.part == "strange")
    if first.part not in LEAD_INS:
        return first.text
    if first.part in ("term", "versus", "absence"):
        rest = list(takewhile(lambda each: each.part == "unknown", rest)) or rest[:1]
    return " ".join(dict.fromkeys(each.text for each in (first, *rest[:MOST_QUOTED])))


def _rest(phrases: list[Phrase], refused: int, usable: frozenset[str]) -> list[Phrase]:
    """Who and when the question is about. What follows the refused words counts only for parts not said before them."""
    kept = CONCRETE & usable
    before = [
        phrase for phrase in phrases[:refused] if phrase.part in kept or phrase.value in ("best", "worst", "luck")
    ]
    if phrases[refused].part in LEAD_INS:
        kept &= WHO | {"years"}
    kept -= {phrase.part for phrase in before}
    after = dropwhile(lambda phrase: phrases[refused].text.endswith(f" {phrase.text}"), phrases[refused + 1 :])
    return before + [phrase for phrase in after if phrase.part in kept]
