"""What a question about the race asks a team to reach."""

from collections.abc import Iterable, Mapping

from bot.lookup.race import Race
from bot.parsing.query import Phrase, Query
from bot.replies.articles import several
from bot.replies.reply import Button, Question
from bot.replies.wording import quoted
from core.errors import Refusal
from core.rules.formats import Goal

WINNING = frozenset({"win", "wins", "won", "winning", "winner", "take", "takes", "taking"})
IN_THE_TITLE_RACE = 0.25
SAFE = 0.99


def says_win(phrases: Iterable[Phrase]) -> bool:
    return any(phrase.text.rpartition(" ")[2] in WINNING for phrase in phrases)


def names_a_wild_card(query: Query) -> bool:
    """The topic is also that of "the playoff picture"."""
    return "wild_card" in query.topics and "card" in query.words({"topic"})


def goal_at_stake(race: Race, chances: Mapping[Goal, float]) -> Goal:
    """For a question that names none: the playoffs, or else the line of the table that the team is nearest to."""
    if not race.lines:
        return "playoffs"
    if chances["title"] > IN_THE_TITLE_RACE or chances["top_four"] > SAFE:
        return "title"
    return "top_four" if chances["top_four"] > 1 - chances["survival"] else "survival"


def leagues_goal(race: Race) -> Goal:
    """The one named, or else what the league as a whole is racing for."""
    return goal_named(race) or ("title" if race.lines else "playoffs")


def asks_of_going_down(query: Query) -> bool:
    return "relegated" in query.endings or (query.top is not None and "worst" in query.topics)


def about_the_race(race: Race) -> list[str]:
    """Footnotes, where the goal isn't quite what was asked or the table isn't quite as it was."""
    notes = []
    if race.query.goal == "top_four":
        notes.append("I take the Champions League as the top four, though its places have varied.")
    then, ended = race.standing().teams, race.season.teams.items()
    if clubs := [team.club for name, team in ended if team.record.extra_points < then[name].record.extra_points]:
        notes.append(f"I have no date for the points deducted from {several(clubs)}, so the chances leave that out.")
    return notes


def goal_named(race: Race) -> Goal | None:
    """Missing the playoffs is about the playoffs too."""
    named = _named_in_a_table(race) if race.lines else _named(race)
    if len(named) > 1:
        named.pop("playoffs", None)  # "will they win the title in these playoffs?"
    if len(named) > 1:
        first, second, *_ = map(quoted, named.values())
        raise Refusal(f"One goal at a time: {first} or {second}.")
    for goal, words in named.items():
        _check_exists(race, goal, words)
    if names_a_wild_card(race.query):
        if named.keys() - {"playoffs"}:
            raise Refusal("One goal at a time: a wild card, or the other.")
        if not race.rules.by_division:
            raise Refusal(f"I can't give the chance of a wild card in {race.season.label} {race.history.league.name}.")
        return "playoffs"
    return next(iter(named), None)


def _named(race: Race) -> dict[Goal, str]:
    """Each with the words for it."""
    query = race.query
    topics = query.topics
    named: dict[Goal, str] = {}
    if query.endings & {"playoffs", "missed"}:
        named["playoffs"] = query.said["ending"]
    if query.goal in ("top_four", "survival") or "relegated" in query.endings:
        words = quoted(query.said.get("goal") or query.said["ending"])
        raise Refusal(f"I can't answer {words}: the race in {race.history.league.name} is for the playoffs.")
    if query.goal:
        named[query.goal] = query.said["goal"]
    if race.club and race.rules.by_division > 1 and query.top == race.rules.by_division:
        named["by_division"] = query.said["top"]
    elif query.top and (race.club or (race.rules.play_in and query.top == race.rules.play_in.direct)):
        named["direct"] = query.said["top"]
    if query.says("play in") and "champion" not in query.endings:
        named["play_in"] = "play-in"
    if "top_seed" in topics:
        named |= {"bye": "a bye"} if "bye" in topics else {"top_seed": "the top seed"}
    says_division = any(each.part == "topic" and each.text in ("division", "won division") for each in query.phrases)
    if says_division and "by_division" not in named:
        named["division"] = "the division"
    is_title = bool(query.endings & {"champion", "titleless"})
    wins_the_group = says_win(query.phrases) or is_title or (query.proof == "clinched" and race.club)
    wins_the_group = wins_the_group or (race.club and is_one_division(race) and query.proof is None)
    # "The AFC championship" and "the division title" are no league's title.
    if query.group and wins_the_group and not named and not _names_the_leagues_title(race):
        names_a_division = any(team.club.division.lower() in race.group for team in race.season.teams.values())
        named["division" if names_a_division else "final"] = query.words({"group"})
    elif is_title and not (named.keys() & {"division", "final"} and not _names_the_leagues_title(race)):
        named["final" if "reached" in topics else "title"] = query.said["ending"]
    return named


def _named_in_a_table(race: Race) -> dict[Goal, str]:
    """Where the table itself is the race. Going down is about staying up too."""
    query, league = race.query, race.history.league
    of_playoffs = query.endings & {"playoffs", "missed"} or query.topics & {"seeds", "wild_card", "bye"}
    if of_playoffs or query.goal in ("final", "direct", "play_in"):
        message = f"The {league.name} is settled by its table: the race is for the title, the top four and staying up."
        raise Question(message, [Button("The odds", f"odds {race.words}")])
    if query.goal == "top_four" and says_win(query.phrases):
        raise Refusal("I don't cover the Champions League itself, only the top four, which leads to it.")
    named: dict[Goal, str] = {}
    if query.goal in race.lines:
        named[query.goal] = query.said["goal"]
    if "relegated" in query.endings:
        named["survival"] = query.words({"ending"})
    wins_the_league = says_win(query.phrases) and ("league" in query.said or query.group) and not named
    if query.endings & {"champion", "titleless"} or query.goal == "division" or wins_the_league:
        named["title"] = "the title"
    if query.top and (race.club or not named):
        line = len(race.season.teams) - query.top if "worst" in query.topics else query.top
        goal = next((goal for goal, place in race.lines.items() if place == line), None)
        if goal is None:
            raise Refusal(f"I can't answer {quoted(query.said['top'])} here. `!odds` gives the chance of any place.")
        named[goal] = query.words({"topic"}) or query.said["top"]
    return named


def _names_the_leagues_title(race: Race) -> bool:
    said = {phrase.text for phrase in race.query.phrases if phrase.part == "ending" and phrase.value == "champion"}
    return not said <= {"title", "championship", "champion", "champions", "champ", "champs"}


def is_one_division(race: Race) -> bool:
    return race.has_divisions and len({race.season.teams[name].club.group for name in race.franchises}) == 1


def _check_exists(race: Race, goal: Goal, words: str) -> None:
    league, season, query = race.history.league, race.season, race.query
    rules, name = race.rules, f"The {season.label} {league.name} playoffs"
    if goal == "direct" and query.top and not (rules.play_in and query.top == rules.play_in.direct):
        raise Refusal(f"I can't give the chance of {quoted(words)}: that is no line in the {season.label} race.")
    if goal in ("direct", "play_in") and not rules.play_in:
        raise Refusal(f"{name} have no play-in, so I can't answer {quoted(words)}.")
    of_a_conference = goal == "final" and not _names_the_leagues_title(race) and (query.group or query.goal)
    if of_a_conference and "reached" in query.topics:  # "will they make the NFC championship?"
        raise Refusal("I can give the chance of winning a conference, but not of reaching the rounds before that.")
    if goal == "bye" and not race.byes:
        raise Refusal(f"{name} have no byes. I can give the chance of the top seed.")
    if goal == "division" and not race.has_divisions:
        raise Refusal(f"{league.name} has no divisions in {season.label}. I can give the chance of the top seed.")
