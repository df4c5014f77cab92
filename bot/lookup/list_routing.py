"""Which list answers a plain question, and in what order."""

from bot.lookup.cues import Cues


def for_a_list(cues: Cues) -> str:
    if cues.has("ending") and not cues.has("order"):
        order_of_words = [each.value if each.part == "topic" else each.part for each in cues.phrases]
        before_the_ending = set(order_of_words[: order_of_words.index("ending")])
        asks_who_won = {"who", "won"} <= before_the_ending and before_the_ending.isdisjoint({"list", "luck"})
        ranks_newcomers = cues.about("expected") and any(phrase.value == "newcomer" for phrase in cues.phrases)
        if asks_who_won or not (ranks_newcomers or cues.about("list", "luck", "standings")):
            never_won = any(phrase.value == "titleless" for phrase in cues.phrases) and not cues.has_team
            return "best franchises by year" if never_won else "best by year"
    words = " all" if cues.about("history") else ""
    if cues.says("seasons", "years") and not (cues.seasons or cues.teams):  # "the luckiest seasons"
        words = " all"
    if cues.says("franchise", "franchises") and not (cues.seasons or cues.has_team or cues.about("now")):
        words = " all"
    if cues.has("least_luck") and cues.says("has") and not (cues.seasons or cues.about("now")):  # "has any team ...?"
        words = " all"
    if cues.says("anyone", "anybody") and cues.says("has", "had") and not (cues.seasons or cues.about("now")):
        words = " all"  # "the luckiest season that anyone has had"
    is_of_a_career = cues.says("goat", "manager", "owner", "gm") or (cues.says("across") and cues.about("all"))
    if (
        is_of_a_career
        and cues.about("own_league")
        and (cues.about("all") or cues.has_range)
        and not cues.says("season", "single season")
    ):
        words = " franchises"  # "the best manager ever" is no one season's
    counts_wins = cues.about("wins", "losses") or cues.says("most expected wins", "most xwins")
    if cues.has_range and counts_wins and not (cues.has_team or cues.about("all")):
        words = " franchises"  # "who won the most games in the 90s?"
    if cues.about("luck"):
        return f"luck{words}"
    is_worst = cues.about("worst") or (cues.about("bad") and not cues.about("best"))
    return f"worst{words}" if is_worst else f"best{words}"
