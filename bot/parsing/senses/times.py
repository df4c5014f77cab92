"""Words that may say which seasons or games are meant."""

from bot.parsing.query import MERIT, NOTHING, SEASONS, WEEKLY, Phrase, leagues_of_names, says
from bot.parsing.senses.word import Word, sense
from bot.parsing.values import THIS, Count, Years

BUBBLE_SEASON = 2020
BEFORE_AN_IDLE_ALL = ("we", "us", "they", "them", "you", "it", "thats", "fuck", "damn")


@sense(parts=["length"])
def _a_projections_length(word: Word) -> list[Phrase] | None:
    """A projection is of the whole season anyway."""
    is_projected = any(each.text.startswith("project") for each in word.phrases)
    return word.as_a("remark") if word.phrase.value and is_projected else None


@sense(parts=["era"])
def _an_era(word: Word) -> list[Phrase]:
    """It is that of the first league which had one, and which fits the names."""
    named = leagues_of_names(word.phrases)
    for league, years in word.phrase.value:
        if all(league in leagues for leagues in named):
            return [*word.as_a("years", years), *word.as_a("sport", league)]
    return word.as_a("undated", "")


@sense(parts=["began", "record"])
def _a_seasons_start(word: Word) -> list[Phrase] | None:
    """With nothing else asked, "the 2020 Steelers' 11-0 start" is their card at that point."""
    is_named = {"team", "began"} <= word.parts and word.parts & SEASONS
    is_plain = word.parts <= {"team", "league", "sport", "began", "record", "chat", "topic", *SEASONS}
    is_judged = word.topics <= MERIT and any(each.text.endswith(" start") for each in word.phrases)
    asks_more = (word.topics and not is_judged) or says(word.phrases, "year", "season")
    if not (is_named and is_plain) or asks_more:
        return None
    record = word.phrase if word.phrase.part == "record" else word.after
    return word.as_a("point", Count(record.value.games, "game"))


@sense(parts=["described"])
def _a_described_season(word: Word) -> list[Phrase] | None:
    """Beside its year, "the WNBA's first season" adds nothing. There was only one bubble."""
    if word.phrase.text.startswith("bubble") and "team" in word.parts and word.parts.isdisjoint(SEASONS):
        return word.as_a("years", Years(BUBBLE_SEASON, BUBBLE_SEASON))
    return word.as_a("remark") if "team" not in word.parts and word.parts & SEASONS else None


@sense("second half", "2nd half")
def _the_half_to_come(word: Word) -> list[Phrase] | None:
    """Who "will fall off in the second half" is told by the luck so far."""
    is_to_come = "future" in word.topics or any("likely to" in each.text for each in word.phrases)
    return word.as_a("chat", "") if is_to_come and "luck" in word.topics and word.parts.isdisjoint(SEASONS) else None


@sense(parts=["absence"])
def _without_some_games(word: Word) -> list[Phrase] | None:
    """To leave out overtime or the blowouts is to ask for a split, and not about a player."""
    is_a_split = word.after.part in ("split", "margin", "feat")
    return [Phrase("split", "", f"{word.phrase.text} {word.after.text}")] if is_a_split else None


@sense("weeks", "how many times", "how often")
def _weeks_counted(word: Word) -> list[Phrase] | None:
    """As in "how many weeks did they beat the median?"."""
    return word.as_a("chat", "") if word.topics & WEEKLY else None


@sense("when")
def _which_season(word: Word) -> list[Phrase] | None:
    """As in "when were the Cubs unluckiest?"."""
    total = word.next_besides("topic", "chat")
    picks_by_a_total = word.after.value == "they" and total.part in ("wins", "record", "tally")
    if picks_by_a_total and "team" in word.parts:  # "the Bruins when they won 65 games"
        return word.as_a("chat", "")
    return word.as_a("topic", "seasons") if word.at == 0 and "list" in word.topics and "team" in word.parts else None


@sense("overall")
def _all_time(word: Word) -> list[Phrase] | None:
    """As in "how lucky have they been overall?", and not in "their overall record"."""
    is_plain = "team" in word.parts and word.parts <= {"team", "league", "sport", "topic", "chat", "versus", "term"}
    return word.as_a("topic", "all") if is_plain and word.after is NOTHING and word.topics & MERIT else None


@sense("all")
def _all_of_them(word: Word) -> list[Phrase] | None:
    """As in "is the NFC South all bad?" and "they scored sod all", which are not about all time."""
    is_a_degree = word.after.value in ("good", "luck") and "list" not in word.topics
    is_an_idiom = word.before.text in BEFORE_AN_IDLE_ALL or word.before.part == "unknown" or word.after.text == "over"
    return word.as_a("chat", "") if is_a_degree or is_an_idiom else None


@sense("since")
def _since_of_late(word: Word) -> list[Phrase] | None:
    """In "their odds since yesterday" it asks for a change. Before "last week" it adds nothing."""
    if word.after.text == "yesterday" or ("odds" in word.parts and word.after.part in ("last", "relative")):
        return word.as_a("topic", "change")
    return word.as_a("chat", "") if word.after.text == "last week" else None


@sense("during")
def _during_a_season(word: Word) -> list[Phrase] | None:
    return word.as_a("chat") if word.after.part in SEASONS else None


@sense("last season", "last year")
def _last_in_a_place(word: Word) -> list[Phrase] | None:
    """As in "the Nordiques' last season in Quebec"."""
    place = word.after_next
    if word.after.text != "in" or not (word.before.part == place.part == "team"):
        return None
    is_theirs = word.before.value.meaning.teams.keys() & place.value.meaning.teams
    return word.as_a("described", "last") if is_theirs else None


@sense("season", "year")
def _of_the_season(word: Word) -> list[Phrase] | None:
    """The worst loss "of the season" is this season's, and not the record book's."""
    is_this_one = word.before.text == "of" and "feat" in word.parts and word.parts.isdisjoint(SEASONS)
    return [Phrase("years", THIS, "this season")] if is_this_one else None


@sense("since they joined", "since we joined", "since they joined league", "since we joined league")
def _since_joining(word: Word) -> list[Phrase] | None:
    """It is all of a team's own seasons, but only some of those that it would be ranked among."""
    return word.as_a("undated") if word.topics & {"list", "standings", "compare"} else None
