"""The headings that people give their columns. Each is matched in lower case, without accents or punctuation."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


def _both(first: str, second: str) -> str:
    return f"(?:{first})(?:{second})|(?:{second})(?:{first})"


CLUB = "team(?:name)?|tm|club|squad|side|franchise|school|mannschaft|verein|equipo|equipe|squadra"
PERSON = "(?:team)?(?:owner|manager)(?:name)?|player(?:name)?|name"
TEAM = f"{CLUB}|{PERSON}"
GOALS = "goals?|tore|goles|buts|gols"
RUNS = "runs?|r"
POINTS = "points?|f?pts|fantasypoints"
SCORE = f"(?:final|ft|fulltime|total)?(?:score|{GOALS}|{RUNS}|{POINTS})(?:scored)?|final|total|ft"


class Side(NamedTuple):
    """The headings of one side of a game."""

    team: str
    score: str


def _side(words: str, team: str, score: str) -> Side:
    named = f"{words}|{_both(words, TEAM)}"
    scores = f"{_both(named, SCORE)}|(?:ft|fulltime|final)(?:{words})(?:{SCORE})?|{score}"
    return Side(f"{named}|{team}", f"(?![ha]r$)(?:{scores})")  # HR and AR are red cards, or home runs


HOME = _side("home|h|hosts?|heim|local|domicile|casa|thuis", "homeneutral|hometeamid|homeid", "fthg|hg")
AWAY = _side(
    "away|a|v|vis|visit(?:ors?|ing|ante|eur)|road|guests?|gast|auswarts|exterieur|ospite|uit",
    "visitorneutral|awayteamid|awayid",
    "ftag|ag",
)
FIRST = _side("1|a|one", "t1|p1", "s1")
SECOND = _side("2|b|two", "t2|p2", "s2")
WINNER = _side("winner|winning|winners|w", "winnertie|wteamid", "ws|winscore")
LOSER = _side("loser|losing|losers|l", "losertie|lteamid", "ls|losescore|lossscore")
OURS = _side("us|we|our|ours|my|own|team|tm", TEAM, f"(?:total)?(?:{SCORE}|)(?:for|scored)|[pgr]?f|[prg]s")
THEIRS = _side(
    "them|they|their|theirs|opp|oppo|opponents?|opposition|opposing|other",
    "vs?|versus|against|gegner|rival",
    f"(?:total)?(?:{SCORE}|)(?:against|allowed|conceded|agst)|[pgr]?a|gc|gegentore",
)

MATCHUP = "match(?:up)?|game|fixture|teams"
SCORELINE = (
    f"{SCORE}|scores|scoreline|(?:final|ft|fulltime)?(?:result|res)|fulltime|ergebnis|resultado?|marcador|gfga|pfpa|fa"
)
RESULT = "result|res|ftr|outcome|wl|wlt|wld|wdl|winloss|wonlost"
DATE = (
    "(?:game|match|start)?date(?:time|played|utc)?(?:andtime)?|datum|fecha|data|played(?:on)?|when|(?:game)?day|kickoff"
)
WEEK = (
    "(?:week|wk|round|rd|rnd|matchday|matchweek|gameweek|gw|spieltag|jornada|journee)(?:no|num|number)?|matchupperiod"
)
SEASON = "season(?:name|id)?|session|saison|temporada"
YEAR = "(?:season)?year(?:id)?|yr|jahr"
GAME = "(?:game|match|matchup|fixture)(?:id|no|num|number)?|id"
VENUE = "|ha|han|homeaway|homeoraway|venue|location|loc|site|where|at|side"
AT_HOME = "(?:is|at|was)?home(?:game)?"
NEUTRAL = "(?:is)?neutral(?:site|venue|ground)?"
FORFEIT = "forfeit(?:ed|s)?(?:by)?|ff"
REMARK = "notes?|comments?|remarks?|status|(?:game)?type|stage"

WINS = "(?:total|overall|games)?(?:w|wins?|won)|siege|pg"
LOSSES = "(?:total|overall|games)?(?:l|loss|losses|lost)|niederlagen|pp"
TIES = "(?:total|overall|games)?(?:t|d|ties?|tied|draws?|drawn)|unentschieden|pe"
OVERTIME_LOSSES = "otl?|ol|sol|otlosses"
PLAYED = "gp|g|mp|pld?|played|games(?:played)?|matches|pj"
RECORD = "(?:overall)?(?:record|rec)?(?:wlt?|wld|wdl|wtl|winloss|wonlost)?(?<=.)"
SCORED_A_GAME = "ppg|[prg][sf]p?g|pointspergame"
ALLOWED_A_GAME = "oppp?pg|[prg]ap?g"

# Columns that an export adds, to hold what a table of results can't.
KIND, UNIT, CAPTAIN, LENGTH = "leaguekind", "leagueunit", "leaguecaptain", "seasonlength"

# Neither a team nor a score, whatever the cells look like.
OTHER = (
    ".*(?:id|rank|seed|odds|time|shots|corners|cards|fouls|hits|errors|yards|margin|diff|pct|proj|projected)|"
    "(?:ht|half|proj).*|no|num|number|pos|position|place|gd|gb|att|attend|attendance|crowd|div|division|league|group|"
    "field|court|pitch|diamond|rink|arena|stadium|ground|city|ref|referee|umpire|mvp|ot|innings?|start.*"
)

NOT_SCORES = "|".join(
    (DATE, WEEK, SEASON, YEAR, GAME, VENUE[1:], NEUTRAL, FORFEIT, REMARK, PLAYED, KIND, UNIT, CAPTAIN, LENGTH, OTHER)
)
_KNOWN = "|".join(
    (
        *HOME,
        *AWAY,
        *FIRST,
        *SECOND,
        *WINNER,
        *LOSER,
        *OURS,
        *THEIRS,
        SCORELINE,
        RESULT,
        MATCHUP,
        NOT_SCORES,
        WINS,
        LOSSES,
        TIES,
        RECORD,
    )
)


@lru_cache(maxsize=4096)
def key(heading: str) -> str:
    heading = unicodedata.normalize("NFKD", heading[:80]).casefold()
    return re.sub(r"[\W_]", "", heading) or ("no" if heading == "#" else "")


def fits(heading: str, expression: str) -> bool:
    # A remark in brackets may be a unit, as in "Date (UTC)", or the point, as in "Score (Home)".
    return any(
        re.fullmatch(expression, key(text))
        for text in (heading, re.sub(r"(?<=.)\((?!H[T1]|half).*", "", heading[:80], flags=re.I))
    )


def is_known(heading: str) -> bool:
    return not key(heading).isdigit() and fits(heading, _KNOWN)
