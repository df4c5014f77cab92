"""Words that end up where a team's name should be when a score is typed as a sentence. They never become a team."""

import re

from bot.parsing.dates import WEEKDAY
from bot.parsing.scoreline import LOST, PAIR, WON
from bot.replies.wording import quoted
from core.errors import Refusal

PRONOUN = re.compile(
    r"(?i:we|us|they|them|me|you|(?:our|my|their|your|the other) (?:team|side|guys|lads|boys|girls))|I|i|he|she"
)
REMARK = re.compile(
    rf"(?:(?:last|this|on) )?(?:night|week|weekend|evening|morning|{WEEKDAY}(?: night)?)"
    r"|today|tonight|yesterday|again|at home|(?:in|on|after) (?:ot|overtime|extra \w+|extras|penalties|pens|a shootout)"
)
# These count only in lower case, so that The Lost Boys and And One are names.
RESULT_VERB = rf"(?!over)(?:{WON}|{LOST}|tied|drew|swept|split|edged|crushed|destroyed)"
SENTENCE = re.compile(rf"^(?:and|then|but|so|we|they) | {RESULT_VERB}(?= |$)")
SECOND_SCORE = re.compile(rf"(?:^| ){PAIR}(?:,| and |$)")


def check_new_name(name: str) -> None:
    """Not even `anyway` gets past this."""
    if PRONOUN.fullmatch(name) and name != "US":
        raise Refusal(f"Which team is {quoted(name)}? Give both names: `Sharks 5 United 3`.")
    if SECOND_SCORE.search(name):
        raise Refusal(
            f"{quoted(name)} holds a score, so it is no team. "
            "Give each game by itself: `Sharks 10 Jets 2; Sharks 7 Jets 6`."
        )
    if REMARK.fullmatch(name) or SENTENCE.search(name):
        raise Refusal(
            f"{quoted(name)} reads as part of a sentence. Give just the teams and the score: `Sharks 12 Jets 7`. "
            "If it is a team's name, start each word with a capital."
        )
