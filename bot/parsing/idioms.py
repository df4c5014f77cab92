"""Turns of speech whose words stand apart, and which mean one thing together."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, product, takewhile

from bot.parsing.one_above_another import with_how_far_or_why
from bot.parsing.query import MERIT, Phrase, parts_of, says, topics_of
from bot.parsing.values import LAST, SINCE_LAST, THIS, Count, Years, is_a_range
from data.words import PHRASES

HIGHEST = ("most", "biggest", "largest", "highest", "furthest", "farthest", "hardest")
LOWEST = ("least", "lowest", "fewest")
ANYONE = frozenset({"anyone", "anybody", "any team", "many", "there", "nobody"})
AGAINST_A_MARK = ("above", "over", "below", "under", "vs", "versus", "compared", "relative", "ahead", "short")
MOST_RESULTS = re.compile("^(?:won most|most (?:wins|games won|points$))")
# Beside a team's luck, each of these sets of words asks about its seasons one by one.
COUNTING_SEASONS: list[tuple[str, ...]] = [
    *product(("many", "consecutive", "in row", "straight"), ("seasons", "years")),
    ("when", "last"),
    ("when", "last time"),
    ("last time",),
    ("never", "been"),
    ("every single year",),
    ("every single season",),
    ("year after year",),
]
BY_RESULT = {("low_score", "won"): "cheapest_win", ("top_score", "lost"): "dearest_loss"}
SAYING = ("say", "saying", "think", "claim", "claiming", "swear", "reckon", "telling", "tell")
LAST_RESULTS = {"when did last win": "win", "when did last lose": "loss"}
SIGH = re.compile(r"or (?:should|am|do|can) i\b")
RANKED_BY = {"luckier": "luck", "unluckier": "luck", "better": "best", "worse": "worst"}


def with_idioms(phrases: list[Phrase]) -> list[Phrase]:
    for read in (
        _with_luck_supposed_away,
        _with_most_beyond_expected,
        _with_superlative,
        _with_improvement,
        with_how_far_or_why,
        _with_both_venues,
        _with_anyone_ahead,
        _with_lucky_seasons_counted,
        _with_most_beside_a_measure,
        _with_a_scores_result,
        _with_what_a_tie_settles,
        _with_fans,
        _with_a_last_result,
        _with_a_sigh,
    ):
        phrases = read(phrases)
    return phrases


def _with_luck_supposed_away(phrases: list[Phrase]) -> list[Phrase]:
    """To suppose that luck didn't exist, or that everyone got what they deserved, is to ask for expected wins."""
    for at, phrase in enumerate(phrases):
        if phrase.part not in ("condition", "absence") and phrase.value != "whatif":
            continue
        clause = takewhile(lambda each: each.part in ("chat", "topic", "order"), phrases[at + 1 :])
        merit = next((each for each in clause if each.value in MERIT or each.text == "fair"), None)
        if merit is None:
            continue
        end = phrases.index(merit, at) + 1
        while end < len(phrases) and _ends_a_clause(phrases[end], phrases[end - 1]):
            end += 1
        text = " ".join(dict.fromkeys(each.text for each in phrases[at:end]))
        return [*phrases[:at], Phrase("topic", "expected", text), Phrase("topic", "deserved", text), *phrases[end:]]
    return phrases


def _ends_a_clause(phrase: Phrase, before: Phrase) -> bool:
    return phrase.text == before.text or (phrase.part == "chat" and phrase.text not in ("what", "how", "where"))


def _with_most_beyond_expected(phrases: list[Phrase]) -> list[Phrase]:
    """The most wins or points "above expectation" are the most luck."""
    for most, gap in pairwise(phrases):
        if gap.value == "luck" and gap.first_word in AGAINST_A_MARK and MOST_RESULTS.search(most.text):
            whole = Phrase("topic", "list", f"{most.text} {gap.text}")
            return [whole if each is most else each for each in phrases if each is most or each.text != most.text]
    return phrases


def _with_superlative(phrases: list[Phrase]) -> list[Phrase]:
    """Wherever "most" stands, beside luck or expected wins it asks for a list: "who got robbed the most?"."""
    degree = next((each for each in phrases if each.part == "term" and each.text in HIGHEST + LOWEST), None)
    if degree is None or any(each.value == "list" for each in phrases):
        return phrases
    after = phrases[phrases.index(degree) + 1 :]
    topics = {each.value: each for each in phrases if each.part == "topic"}
    measure = topics.get("luck") or topics.get("expected")
    if measure is None or (after and after[0].part in ("unit", "unknown", "ending", "term", "players")):
        return phrases
    if measure.value == "expected":
        if after[:1] != [measure]:
            return phrases
        meant = ["list", "expected", "best" if degree.text in HIGHEST else "worst"]
    else:
        is_unlucky = ("unlucky" in topics) == (degree.text in HIGHEST)
        meant = ["list", "luck", "unlucky"] if is_unlucky else ["list", "luck"]
    whole = [Phrase("topic", topic, f"{degree.text} {measure.text}") for topic in meant]
    rest = [each for each in phrases if each.text != measure.text]
    return [piece for each in rest for piece in (whole if each is degree else [each])]


def _with_improvement(phrases: list[Phrase]) -> list[Phrase]:
    """Who improved "from 2024 to 2025" is asked of the later season, and "by expected wins" is an order of its own."""
    if not any(each.part == "order" and each.value == "improvement" for each in phrases):
        return phrases
    by_merit = any(each.value == "expected" for each in phrases)
    order = "expected_improvement" if by_merit else "improvement"
    read: list[Phrase] = []
    for each in phrases:
        years = each.value
        is_since_last_season = years == SINCE_LAST or (years == LAST and says(read[-1:], "from"))
        if is_since_last_season:
            read = [*(one for one in read if one.text != "from"), Phrase("years", THIS, "this season")]
        elif isinstance(years, Years) and years.last == years.first + 1 and not years.paired:
            read.append(Phrase("years", Years(years.last, years.last), str(years.last)))
        elif each.part in ("order", "topic") and each.value in ("expected", "improvement"):
            read.append(Phrase("order", order, each.text))
        else:
            read.append(each)
    return read


def _with_both_venues(phrases: list[Phrase]) -> list[Phrase]:
    """However far apart "at home" and "on the road" stand, one team's two are set side by side."""
    venues = [each for each in phrases if each.part == "venue"]
    if len({each.value for each in venues}) < 2 or _teams_named(phrases) != 1:
        return phrases
    rest = [each for each in phrases if each.part not in ("venue", "versus")]
    return [*rest, Phrase("contrast", "venue", "home vs away")]


def _with_anyone_ahead(phrases: list[Phrase]) -> list[Phrase]:
    """Whether anyone has been luckier or better than a team is told by its rank."""
    if not says(phrases, "than") or _teams_named(phrases) != 1:
        return phrases
    opening = [each.text for each in takewhile(lambda each: each.part != "team", phrases)]
    if "than" not in opening[-2:]:
        return phrases
    degree = next((text for text in opening if text in RANKED_BY), None)
    if degree is None and "bigger" in opening and any(each.value == "luck" for each in phrases):
        degree = "bigger"  # "was there ever a bigger fluke?"
    if degree is None or ANYONE.isdisjoint(opening):
        return phrases
    rest = [each for each in phrases if each.text not in {degree, "than", "ever", "teams", *ANYONE}]
    topics = "list", "now", RANKED_BY.get(degree, "luck")
    return [*rest, *(Phrase("topic", topic, f"{degree} than") for topic in topics)]


def _with_lucky_seasons_counted(phrases: list[Phrase]) -> list[Phrase]:
    """How many of a team's seasons were lucky, when the last was and how many in a row are all told together."""
    topics = topics_of(phrases)
    if "luck" not in topics or "list" in topics or _teams_named(phrases) != 1:
        return phrases
    if any(each.part in ("bare", "pair") or (each.part == "years" and not is_a_range(each.value)) for each in phrases):
        return phrases
    texts = {each.text for each in phrases}
    counting = [word for words in COUNTING_SEASONS if texts.issuperset(words) for word in words]
    if not counting:
        return phrases
    rest = [each for each in phrases if each.text not in (*counting, "seasons", "years")]
    return [*rest, Phrase("topic", "titles", "how often")]


def _with_most_beside_a_measure(phrases: list[Phrase]) -> list[Phrase]:
    """The most points "per game allowed" are not the most scored, and "by points per game" is by scoring."""
    topics = topics_of(phrases)
    if topics.isdisjoint({"per_game", "allowed"}) or "team" in parts_of(phrases):
        return phrases
    if "per_game" in topics and says(phrases, "by points") and topics & {"scored", "allowed"}:
        return [each for each in phrases if each.text != "by points"]
    most = next((each for each in phrases if each.value == "scored" and each.first_word in ("most", "fewest")), None)
    if most is None or "allowed" not in topics or says(phrases, "and", "but", "while", "with"):
        return phrases
    text = f"{most.text} allowed"
    if text not in PHRASES:
        return phrases
    rest = [each for each in phrases if each.text != most.text and each.value != "allowed"]
    return [*(Phrase(part, value, text) for part, value in PHRASES[text]), *rest]


def _with_a_scores_result(phrases: list[Phrase]) -> list[Phrase]:
    """The lowest score "to get a win" and the highest "that lost" are records of their own."""
    for (feat, result), meant in BY_RESULT.items():
        told = {each.text for each in phrases if each.part == "topic" and each.value == result}
        if told and any(each.value == feat for each in phrases):
            rest = (each for each in phrases if each.text not in told)
            return [each._replace(value=meant) if each.value == feat else each for each in rest]
    return phrases


def _with_what_a_tie_settles(phrases: list[Phrase]) -> list[Phrase]:
    """In "if they finish level, who gets in?", the tiebreaker is the whole answer."""
    if "tiebreak" not in topics_of(phrases):
        return phrases
    return [each for each in phrases if each.text not in ("gets in", "get in", "who wins")]


def _with_fans(phrases: list[Phrase]) -> list[Phrase]:
    """A team whose fans say something is not what is asked about. A fan's own team is whose games are to be watched."""
    of_fans = [team for team, noun in pairwise(phrases) if team.part == "team" and noun.text in ("fan", "fans")]
    if len(of_fans) != 1 or _teams_named(phrases) < 2:
        return phrases
    [theirs] = of_fans
    at = phrases.index(theirs)
    if says(phrases[at + 2 : at + 4], *SAYING):
        return [each._replace(part="chat", value="") if each is theirs else each for each in phrases]
    if says(phrases, "want", "need") and says(phrases, "lose", "win") and says(phrases, "or"):
        return [theirs, Phrase("topic", "root", "root for")]
    return phrases


def _with_a_last_result(phrases: list[Phrase]) -> list[Phrase]:
    """When a team did "last win", with no prize named, is one of its games."""
    said = [each.text for each in phrases if each.part not in ("team", "league", "sport") and each.text != "game"]
    text = " ".join(dict.fromkeys(said))
    result = LAST_RESULTS.get(text)
    if result is None or _teams_named(phrases) != 1:
        return phrases
    names = [each for each in phrases if each.part in ("team", "league", "sport")]
    return [*names, Phrase("games", result, text), Phrase("last", Count(1, "game"), "last game")]


def _with_a_sigh(phrases: list[Phrase]) -> list[Phrase]:
    """After a question about the race, "or should I give up?" asks nothing more."""
    for at, phrase in enumerate(phrases):
        asked, tail = phrases[:at], phrases[at:]
        if phrase.text != "or" or parts_of(asked).isdisjoint({"race", "ending", "odds"}):
            continue
        text = " ".join(word for word, _ in groupby(each.text for each in tail))
        if SIGH.match(text) and parts_of(tail) <= {"chat", "topic", "unknown"} and "root" not in topics_of(tail):
            return [*asked, Phrase("remark", "", text)]
    return phrases


def _teams_named(phrases: Sequence[Phrase]) -> int:
    """A city and its nickname count as one."""
    return sum(is_a_team for is_a_team, _ in groupby(phrases, key=lambda each: each.part == "team"))
