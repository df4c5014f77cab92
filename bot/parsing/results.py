"""The results that a scenario can suppose of a team: `win out`, `go 3-1`, `beat the Bears`."""

from bot.parsing.dates import WEEKDAYS
from bot.parsing.grammar import Rules, count
from bot.parsing.query import Phrase
from bot.parsing.values import Count, Supposition

rules = Rules()

TEAM = "#"  # stands for a team's name in the text that these patterns read

WIN = r"(?:wins?|won|winning|takes?)"
LOSE = r"(?:loses?|lost|losing|drops?)"
BEAT = rf"(?:beats?|beating|defeats?|upsets?|(?:{WIN}|victory) (?:over|against|vs|at|in))"
LOSE_TO = rf"(?:{LOSE}|loss) (?:to|against|vs|at|in)"
DRAW = r"(?:draws?|drew|drawing|ties?|tied)"
GO = r"(?:go|goes|went|going)"
FINISH = r"(?:finish(?:es|ed|ing)?|ends?(?: up)?)(?: season| year)?"
VERB = rf"(?:{WIN}|{LOSE}|{BEAT}|{DRAW}|{GO}|{FINISH}|loss|victory|sweeps?|splits?|runs?|gets?|dont|doesnt|also)"
# In "beat the Bears and the Lions lose", the Lions are no opponent.
TEAMS = rf"(?:both )?{TEAM}(?: and {TEAM}(?!(?: {VERB}|(?: and {TEAM})+ (?:both|all))(?: |$)))*"
GAMES = r"(?: games?)?"
OUR = r"(?: our| my)?"
RECORD = r"(\d{1,3})-(\d{1,3})"
THE_REST = r"(?:(?:for |over )?rest of (?:way|season|year)|from here(?: on)?(?: out)?|down stretch|to (?:finish|close))"
EVERY_GAME = rf"(?:out|rest|(?:all|every)(?: of)?{OUR}(?: remaining)? games?(?: left)?)"

DAYS = {"today": "today", "tonight": "today", "tomorrow": "tomorrow", "this weekend": "weekend"}
DAYS |= {"this week": "this_week", "next week": "next_week"} | {day: day for day in WEEKDAYS if day.endswith("day")}
GAME_DAY = rf" (?:on |this )?({'|'.join(DAYS)}|in week COUNT)(?: night)?"

# What may follow a lone "win". Anything else may be what they win, as in "if they win the division".
AFTERWARDS = (
    r"(?=$| (?:and|or|but|then|what|whats|how|who|do|does|did|are|is|will|would|can|could|they|we|odds|chances?|csv"
    r"|page|chart|table|clinch\w*|make|get|preseason|through|thru|after|before|as|on"
    r"|YEAR\S*|MONTH|\d+/\S+|#|\|)(?: |$))"
)


def _supposed(text: str, supposition: Supposition) -> list[Phrase]:
    return [Phrase("scenario", supposition, text)]


def _impossible(text: str) -> list[Phrase]:
    """Its numbers don't add up, so the question is refused."""
    return [Phrase("condition", "", text)]


def _when(text: str | None) -> str | Count | None:
    if text is None:
        return None
    if text in DAYS:
        return DAYS[text]
    return Count(count(text.split()[-1]), "week")


@rules.reads(rf"(?:{WIN}|({LOSE})) {EVERY_GAME}(?: of{OUR} games| of way| of season)?", r"()run(?:s|ning)? table")
def _every_game(text: str, lose: str | None) -> list[Phrase]:
    wins, losses = (0, None) if lose else (None, 0)
    return _supposed(text, Supposition("rest", wins, losses))


@rules.reads(rf"{GO} {RECORD} (?:in|over){OUR} (next|last|final|remaining) (COUNT){GAMES}")
def _record_over_so_many(text: str, wins: str, losses: str, which: str, games: str) -> list[Phrase]:
    if int(wins) + int(losses) != count(games):
        return _impossible(text)
    return _supposed(text, Supposition("next" if which == "next" else "last", int(wins), int(losses)))


@rules.reads(rf"(?:{GO}|{FINISH}) {RECORD} {THE_REST}")
def _record_over_the_rest(text: str, wins: str, losses: str) -> list[Phrase]:
    return _supposed(text, Supposition("rest", int(wins), int(losses)))


@rules.reads(rf"{GO} {RECORD}")
def _record(text: str, wins: str, losses: str) -> list[Phrase]:
    return _supposed(text, Supposition("next", int(wins), int(losses)))


@rules.reads(rf"(?:{FINISH}(?: at| with)?|{GO}) {RECORD}(?:-(\d))?")
def _final_record(text: str, wins: str, losses: str, ties: str | None) -> list[Phrase]:
    return _supposed(text, Supposition("season", int(wins), int(losses), ties=int(ties) if ties else None))


@rules.reads(rf"(?:{WIN}|({LOSE})) (COUNT) (?:out )?of{OUR} (next|last|final|remaining) (COUNT){GAMES}")
def _some_of(text: str, lose: str | None, some: str, which: str, games: str) -> list[Phrase]:
    others = count(games) - count(some)
    if others < 0:
        return _impossible(text)
    wins, losses = (others, count(some)) if lose else (count(some), others)
    return _supposed(text, Supposition("next" if which == "next" else "last", wins, losses))


@rules.reads(rf"(?:{WIN}|({LOSE})){OUR} (next|last|final) (?:(COUNT){GAMES}|game)")
@rules.reads(rf"(?:{WIN}|({LOSE})) ()(COUNT) (?:straight|in row){GAMES}")
def _in_a_row(text: str, lose: str | None, which: str, games: str | None) -> list[Phrase]:
    number = count(games or "1")
    wins, losses = (0, number) if lose else (number, 0)
    return _supposed(text, Supposition("last" if which in ("last", "final") else "next", wins, losses))


@rules.reads(rf"(?:{WIN}|({LOSE})) both(?: of{OUR}(?: remaining)? games| games)?{AFTERWARDS}")
def _both(text: str, lose: str | None) -> list[Phrase]:
    wins, losses = (0, 2) if lose else (2, 0)
    return _supposed(text, Supposition("next", wins, losses))


@rules.reads(rf"(?:{GO}|plays?) \.500(?: ball| hockey)?(?: {THE_REST})?")
def _half_of_the_rest(text: str) -> list[Phrase]:
    return _supposed(text, Supposition("rest", wins=None, losses=None))


@rules.reads(rf"splits?{OUR} (next|last|final) (?:2|two){GAMES}")
def _split(text: str, which: str) -> list[Phrase]:
    return _supposed(text, Supposition("next" if which == "next" else "last", wins=1, losses=1))


@rules.reads(rf"(?:{WIN}|({LOSE})) (COUNT) more{GAMES}")
def _so_many_more(text: str, lose: str | None, games: str) -> list[Phrase]:
    wins, losses = (None, count(games)) if lose else (count(games), None)
    return _supposed(text, Supposition("rest", wins, losses))


@rules.reads(rf"(?:{FINISH} (?:at|with)|gets? to|reach(?:es)?) (COUNT) wins", rf"{WIN} (COUNT) games")
@rules.reads(rf"{WIN} (\d\d\d?){AFTERWARDS}")
def _final_wins(text: str, wins: str) -> list[Phrase]:
    return _supposed(text, Supposition("season", count(wins), losses=None))


@rules.reads(rf"(?:sweeps?|sweeping|((?:gets?|are|is) swept by)) {TEAMS}")
def _sweep(text: str, lose: str | None) -> list[Phrase]:
    wins, losses = (0, None) if lose else (None, 0)
    return _supposed(text, Supposition("series", wins, losses))


@rules.reads(rf"(?:{BEAT}|({LOSE_TO})) {TEAMS}( twice)?(?:{GAME_DAY})?")
def _against(text: str, lose: str | None, twice: str | None, when: str | None) -> list[Phrase]:
    games = 2 if twice else 1
    wins, losses = (0, games) if lose else (games, 0)
    return _supposed(text, Supposition("next", wins, losses, when=_when(when)))


@rules.reads(rf"(?:{WIN}|victory|({LOSE}|loss))(?: (week COUNT)|{GAME_DAY}|{AFTERWARDS})")
def _one_game(text: str, lose: str | None, week: str | None, when: str | None) -> list[Phrase]:
    wins, losses = (0, 1) if lose else (1, 0)
    return _supposed(text, Supposition("next", wins, losses, when=_when(week or when)))


@rules.reads(rf"{DRAW} (?:(?:with|against|vs|at|to) )?{TEAMS}(?:{GAME_DAY})?")
@rules.reads(rf"(?:game|games) ends? in (?:tie|draw)(?:{GAME_DAY})?")
@rules.reads(rf"{DRAW}(?:{OUR} next (?:game|match)|{GAME_DAY}|{AFTERWARDS})")
def _drawn(text: str, when: str | None) -> list[Phrase]:
    return _supposed(text, Supposition("next", wins=0, losses=0, when=_when(when), drawn=True))
