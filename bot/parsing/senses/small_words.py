"""Pronouns, prepositions and the like, which are filler in one question and its point in another."""

from bot.parsing.query import MERIT, NOTHING, SEASONS, SPLITS, Phrase, leagues_of_names, says
from bot.parsing.senses.word import Word, sense

# Filler by themselves, but before a strange word they narrow the question: "with Judge", "at Lambeau".
PREPOSITIONS = ("with", "w", "under", "at", "in", "on", "behind")
NEGATABLE = SPLITS | {"ending", "versus", "team", "unknown"}
BESIDE_ONESELF = frozenset({"am", "was", "did", "have", "should", "got", "deserve", "deserved"})
OF_A_LEAGUE = ("champion", "champions", "champ", "champs", "winner", "playoffs", "standings", "teams", "managers")
OF_A_TEAM = ("record", "luck", "expected", "scored", "allowed", "differential")
RESULTS = ("wins", "losses", "games", "points")
# Each word of filler, with the nouns that it narrows.
QUALIFYING = {
    **dict.fromkeys(("big", "long", "straight", "max", "min", "ugly", "huge", "hard"), RESULTS),
    "new": ("team", "teams", "club", "clubs"),
    "single": ("game",),
    "one": ("loss", "win"),
    "only": ("once",),
}
COVERED = ("leagues", "sports", "seasons", "years")
UNITS_OF_PLAY = ("offense", "offence", "defense", "defence")


@sense("manager", "managers", "owner", "owners", "gm", "person")
def _a_fantasy_manager(word: Word) -> list[Phrase] | None:
    """In a server's own league, a manager is a team."""
    is_of_the_league = says(word.phrases, "league") and word.parts.isdisjoint({"league", "sport"})
    is_a_team = ("own_league" in word.topics or is_of_the_league) and "team" not in word.parts
    return [*word.as_a("topic", "who"), *word.as_a("topic", "own_league")] if is_a_team else None


@sense("i")
def _oneself(word: Word) -> list[Phrase] | None:
    """As in "how lucky was I?", and not in "can I see the luck table?"."""
    is_of_others = word.topics & {"who", "list", "standings"} or word.parts & {"team", "scored", "allowed", "record"}
    is_asked = word.topics & MERIT or ("own_league" in word.topics and word.topics & {"won", "lost"})
    is_judged = is_asked and BESIDE_ONESELF & {word.before.text, word.after.text}
    is_ranked = word.before.text in ("am", "was") and word.after.part == "topic" and "list" in word.topics
    asks_how_they_did = word.before.text in ("am", "did", "was") and "team" not in word.parts
    is_in_it = (asks_how_they_did or word.before.text.startswith("where")) and word.is_of_a_server_league
    return word.as_a("topic", "me") if is_in_it or is_ranked or (is_judged and not is_of_others) else None


@sense("my")
def _my_own(word: Word) -> list[Phrase] | None:
    """As in "my fantasy record", and not in "my friend's record" or "who is the luckiest in my fantasy league?"."""
    is_of_others = word.topics & {"who", "list", "standings"} or "team" in word.parts
    return word.as_a("topic", "me") if _what_is_owned(word).value in OF_A_TEAM and not is_of_others else None


def _what_is_owned(word: Word) -> Phrase:
    later = word.phrases[word.at + 1 :]
    return next((each for each in later if each.part != "bare" and each.text != "fantasy"), NOTHING)


@sense("my team")
def _naming_ones_team(word: Word) -> list[Phrase] | None:
    """To say only "my team is the Packers" is to want that remembered."""
    says_only_that = word.after.text == "is" and word.parts <= {"team", "league", "sport", "chat", "topic"}
    return word.as_a("setup", "favorite") if says_only_that and word.topics == {"me"} and "team" in word.parts else None


@sense("our")
def _our_league(word: Word) -> list[Phrase] | None:
    """As in "our champions" and "our 2025 fantasy playoffs". "Our playoff odds" are a team's."""
    owned = _what_is_owned(word).text
    is_fantasys = says(word.phrases, "fantasy") and (owned == "championship" or "who" in word.topics)
    is_a_leagues = (owned in OF_A_LEAGUE or is_fantasys) and not leagues_of_names(word.phrases)
    return word.as_a("topic", "own_league") if is_a_leagues else None


@sense("conference")
def _a_named_conference(word: Word) -> list[Phrase] | None:
    return word.as_a("chat") if "group" in word.parts else None


@sense("gap between")
def _a_gap_between_teams(word: Word) -> list[Phrase] | None:
    """It is luck only between what one team won and what it earned."""
    return word.as_a("topic", "compare") if word.next_besides(*SEASONS).part == "team" else None


@sense("between")
def _between_teams(word: Word) -> list[Phrase] | None:
    """As in "who would win between the Bears and the Lions?"."""
    compares = any(each.value == "compare" for each in word.earlier)
    return word.as_a("chat") if compares and word.next_besides(*SEASONS).part == "team" else None


@sense("more", "fewer", "less")
def _more(word: Word) -> list[Phrase] | None:
    """It adds nothing in "how many more runs?" or "they deserved more". A playoff place is never told in runs."""
    of_the_playoffs = word.after.part == "unit" and "ending" in word.parts
    was_deserved = (word.after.part == "chat" or word.after.text in ("points", "wins")) and any(
        each.value == "deserved" for each in word.earlier
    )
    return word.as_a("chat") if was_deserved or (word.before.text == "many" and not of_the_playoffs) else None


@sense("every", "each")
def _every_team(word: Word) -> list[Phrase] | None:
    """It adds nothing in "every Softball team"."""
    takes_each_apart = word.after_next.text in ("season", "year", "division", "conference")
    return word.as_a("chat") if word.after.part in ("league", "sport", "group") and not takes_each_apart else None


@sense(*PREPOSITIONS)
def _before_a_strange_word(word: Word) -> list[Phrase] | None:
    """Or before what is lent, as in "the Mets with the Dodgers' offense"."""
    part = "absence" if word.phrase.text in ("with", "w") else "term"
    lends_a_unit = part == "absence" and word.after.part == "team" and word.next_besides("team").text in UNITS_OF_PLAY
    return word.as_a(part) if lends_a_unit or word.next_besides("league").part == "unknown" else None


@sense("not", "isnt", "arent")
def _a_denial(word: Word) -> list[Phrase] | None:
    leaves_one_out = "list" in word.topics and word.next_besides("league", "chat").part == "team"
    return word.as_a("term") if leaves_one_out or word.next_besides("league").part in NEGATABLE else None


@sense(*QUALIFYING)
def _filler_before_a_noun(word: Word) -> list[Phrase] | None:
    """It is filler in "big fan", but picks something out in "big wins" and "the best new team"."""
    is_counted = word.before.part in ("bare", "term") or word.before.text in ("every", "each")
    return word.as_a("term") if word.after.text in QUALIFYING[word.phrase.text] and not is_counted else None


@sense("if", "would", "what if")
def _supposing_only_that(word: Word) -> list[Phrase] | None:
    """In "if they had an average defense" and "if they finish level", that is all that is supposed."""
    supposes_a_tie = any(each.value == "tiebreak" and "tie" not in each.first_word for each in word.phrases)
    return word.as_a("chat", "") if "average_unit" in word.parts or supposes_a_tie else None


@sense("cover", "covered", "covering")
def _what_the_bot_covers(word: Word) -> list[Phrase] | None:
    """In "what leagues do you cover?", it is no bet."""
    is_of_the_bot = word.before.text == "you" or "method" in word.topics or says(word.earlier, *COVERED)
    return word.as_a("topic", "method") if is_of_the_bot and "team" not in word.parts else None
