"""Pick a scenario out of a question's words: `if they beat the Bears and the Lions lose`.

Its teams are taken with it, so that they are never mistaken for the question's own.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.parsing import results
from bot.parsing.grammar import NAME, Grammar
from bot.parsing.query import Phrase, Words
from bot.parsing.results import TEAM
from bot.parsing.values import Mention, Supposition

Team = tuple[Mention, ...]  # by its city, its nickname or both
TEAM_ASKED_ABOUT: Team = ()
ANY_OPPONENT: Team = ()

SUBJECT = rf"(?:(?:both )?(they|we|our team|my team|{TEAM}(?: and {TEAM})*) )?(?:(?:both|all|also|just|then|can|do) )?"
WOULD_DO = r"what does|what would|(?:could|would|does|will)(?= \w+ (?:get|clinch))"  # "would a tie get them in?"
WITH_A_RESULT = rf"(?:with|{WOULD_DO}) (?=(?:{TEAM} )?(?:win|loss|draw|tie)\b)"
OPENING = re.compile(rf"(?:(?:if|what if|whatif|assuming|suppose|supposing|provided) |{WITH_A_RESULT}){SUBJECT}")
# With no "if", as in "Eagles win and Dallas loses, what happens?".
STATED = re.compile(rf"(?={TEAM} (?:wins?|loses?|beats?|draws?) ){SUBJECT}")
WHAT_THEN = re.compile(r"(?:and )?(?:then )?(?:what happens|what then|now what|then what|are (?:they|we) (?:in|out)\b)")
FURTHER = re.compile(rf"(?:(?:and|but|while|plus) )?(?:then )?(?:if )?{SUBJECT}")
# With no "if", as in "can they win out?". The empty group stands for the subject, which the other two capture.
UNSUPPOSED = re.compile(r"(?=(?:win|wins|winning|lose|loses|losing) out\b(?! of\b)|run(?:s|ning)? table\b)()")
# No scenario lacks all of these.
SIGNS = frozenset({"if", "whatif", "assuming", "suppose", "supposing", "provided", "with", "out", "table"})
SIGNS |= {"win", "wins", "lose", "loses", "loss", "beat", "beats", "draw", "draws", "tie"}

# After a scenario, one of these begins more of it. If that can't be read, the question is refused.
CONTINUATIONS = ("and", "or", "but", "by", "while", "plus")


class Token(NamedTuple):
    """A word, or all the words of a name."""

    text: str  # as the patterns see it
    items: tuple[str | Phrase, ...]

    @property
    def typed(self) -> str:
        return " ".join(item if isinstance(item, str) else item.text for item in self.items)

    @property
    def team(self) -> Team:
        return tuple(item.value for item in self.items if isinstance(item, Phrase))


class Clause(NamedTuple):
    phrase: Phrase
    size: int  # in tokens
    subjects: Sequence[Team]


@cache
def _grammar() -> Grammar:
    return Grammar(results.rules)


def take_scenario(items: Words) -> Words:
    """The same words, with each clause of a scenario as one phrase."""
    if SIGNS.isdisjoint(item for item in items if isinstance(item, str)):
        return items
    tokens = _tokens(items)
    taken: Words = []
    at = 0
    while at < len(tokens):
        clauses = list(_clauses(tokens[at:])) or _stated(tokens[at:])
        if not clauses:
            taken += _unread(tokens[at:])
            at += 1
            continue
        taken += [clause.phrase for clause in clauses]
        at += sum(clause.size for clause in clauses)
        if at < len(tokens) and tokens[at].text in CONTINUATIONS:
            taken.append(Phrase("condition", "", tokens[at].text))
            at += 1
    return taken


def _unread(tokens: Sequence[Token]) -> Sequence[str | Phrase]:
    """The first word. In "with a win ...", each would otherwise pass for filler."""
    if [token.text for token in tokens[:2]] in (["with", "win"], ["with", "loss"]):
        return [Phrase("condition", "", "with")]
    return tokens[0].items


def _tokens(items: Sequence[str | Phrase]) -> list[Token]:
    """A city and its nickname are one token. Two teams in a row, as in "beat the Bears, Lions lose", are two."""
    tokens: list[Token] = []
    for item in items:
        if isinstance(item, str) or item.part != "team":
            tokens.append(Token(item if isinstance(item, str) else NAME, (item,)))
        elif tokens and tokens[-1].text == TEAM and tokens[-1].team[0].meaning.teams.keys() & item.value.meaning.teams:
            tokens[-1] = Token(TEAM, (*tokens[-1].items, item))
        else:
            tokens.append(Token(TEAM, (item,)))
    return tokens


def _stated(tokens: Sequence[Token]) -> list[Clause]:
    """Results that are put as facts are supposed only where the question asks what follows from them."""
    clauses = list(_clauses(tokens, [STATED])) if tokens[0].text == TEAM else []
    following = tokens[sum(clause.size for clause in clauses) :]
    return clauses if clauses and WHAT_THEN.match(" ".join(token.text for token in following)) else []


def _clauses(tokens: Sequence[Token], lead_ins: Sequence[re.Pattern[str]] = (OPENING, UNSUPPOSED)) -> Iterator[Clause]:
    clause = next(filter(None, (_clause(tokens, lead_in, [TEAM_ASKED_ABOUT]) for lead_in in lead_ins)), None)
    while clause:
        yield clause
        tokens = tokens[clause.size :]
        clause = _clause(tokens, FURTHER, clause.subjects)


def _clause(tokens: Sequence[Token], lead_in: re.Pattern[str], subjects: Sequence[Team]) -> Clause | None:
    """One that names no team goes on about `subjects`."""
    text = " ".join(token.text for token in tokens)
    start = lead_in.match(text)
    result = start and _grammar().match(text[start.end() :])
    if not (start and result):
        return None
    verb_at = start[0].count(" ")
    size = verb_at + result[0].count(" ") + 1
    if start[1]:
        subjects = _teams(tokens[:verb_at]) or [TEAM_ASKED_ABOUT]
    [read] = _grammar().read(result)
    typed = " ".join(token.typed for token in tokens[:size])
    if read.part != "scenario":
        return Clause(read._replace(text=typed), size, subjects)
    supposition: Supposition = read.value._replace(supposed=lead_in is not UNSUPPOSED)
    opponents = _teams(tokens[verb_at:size]) or [ANY_OPPONENT]
    each = tuple(supposition._replace(team=team, opponent=opponent) for team in subjects for opponent in opponents)
    return Clause(Phrase("scenario", each, typed), size, subjects)


def _teams(tokens: Sequence[Token]) -> list[Team]:
    return [token.team for token in tokens if token.text == TEAM]
