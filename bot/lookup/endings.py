"""Keeping a list to the teams whose seasons ended in some way."""

from collections.abc import Callable
from typing import NamedTuple

from bot.parsing.query import EXPECTED_BARS, Query
from bot.replies.wording import quoted
from core.errors import Refusal
from core.history import History
from core.league import League
from core.postseason import Ending, Postseason
from core.record import Record
from core.standings import season_table
from core.team import Team


class Filter(NamedTuple):
    words: str  # as a button asks for it
    teams: str  # those that pass
    did: str  # what each of them did; {} is the title
    passes: Callable[[Postseason], bool | None]  # None where it isn't known
    fits: Callable[[Team], bool] = lambda team: True


def _no_title(postseason: Postseason) -> bool | None:
    return None if postseason.champion is None else not postseason.champion


def _in_the_final(postseason: Postseason) -> bool | None:
    return None if postseason.champion is None else postseason.from_final == 0


def _runner_up(postseason: Postseason) -> bool | None:
    return _in_the_final(postseason) and postseason.ending is Ending.LOST


def _knocked_out(postseason: Postseason) -> bool | None:
    return None if postseason.champion is None else postseason.ending is Ending.LOST


def _went_down(postseason: Postseason) -> bool | None:
    return None if postseason.ending is Ending.UNKNOWN else postseason.ending is Ending.RELEGATED


def _stayed_up(postseason: Postseason) -> bool | None:
    return None if postseason.ending is Ending.UNKNOWN else postseason.ending is not Ending.RELEGATED


CHAMPIONS = Filter("champions", "champions", "won the {}", lambda postseason: postseason.champion)
TITLELESS = Filter("without a title", "teams with no title", "did not win the {}", _no_title)
FINALISTS = Filter("reached the championship", "finalists", "reached the {}", _in_the_final)
RUNNERS_UP = Filter("lost the championship", "runners-up", "lost the {}", _runner_up)
KNOCKED_OUT = Filter("lost in the playoffs", "playoff teams with no title", "lost in the playoffs", _knocked_out)
PLAYOFF_TEAMS = Filter("playoff teams", "playoff teams", "made the playoffs", lambda each: each.made_playoffs)
MISSED = Filter(
    "missed the playoffs", "teams that missed the playoffs", "missed the playoffs", lambda each: each.missed_playoffs
)
RELEGATED = Filter("relegated", "relegated teams", "were relegated", _went_down)
SURVIVORS = Filter("stayed up", "teams that stayed up", "stayed up", _stayed_up)
NEWCOMERS = Filter("expansion teams", "teams new to the league", "were new to the league", lambda postseason: True)

TOP_OF_THE_NHL = Filter(
    "presidents trophy winners", "Presidents' Trophy winners", "won the Presidents' Trophy", lambda postseason: True
)
FIRST_PRESIDENTS_TROPHY = 1986


def won_presidents_trophy(history: History, team: Team) -> bool:
    season = history.seasons[team.season]
    if team.season < FIRST_PRESIDENTS_TROPHY or season.running:
        return False
    return season_table(season).teams[0].club.franchise == team.club.franchise


def _wins_less_losses(record: Record) -> int:
    """As the record is written, with overtime losses apart."""
    return record.wins - (record.losses - record.overtime_losses)


BALANCES: dict[str, tuple[str, Callable[[Team], bool]]] = {
    "winning": ("a winning record", lambda team: _wins_less_losses(team.record) > 0),
    "losing": ("a losing record", lambda team: _wins_less_losses(team.record) < 0),
    "outscored": ("a negative differential", lambda team: team.record.scored < team.record.allowed),
    "outscoring": ("a positive differential", lambda team: team.record.scored > team.record.allowed),
    "unbeaten": ("an unbeaten record", lambda team: team.record.losses == 0),
    "winless": ("a winless record", lambda team: team.record.wins == 0),
    "division_winner": (
        "a first place division finish",
        lambda team: team.finish is not None and team.finish.division_place == 1,
    ),
    "lucky": ("a lucky record", lambda team: team.luck > 0),
    "unlucky": ("an unlucky record", lambda team: team.luck < 0),
}


def filter_meant(query: Query) -> Filter | None:
    kept = ending_meant(query)
    for balance in query.balances:
        kept = _narrowed(kept, query, "balance", *BALANCES[balance])
    if tally := query.tally:
        kept = _narrowed(kept, query, "tally", str(tally), lambda team: tally.fits(team.record))
    if least := query.expected_from:
        words = f"{least} or more {_what_is_expected(query.said['expected_from'])}"
        kept = _narrowed(kept, query, "expected_from", words, lambda team: team.expected_points >= least)
    if ceiling := query.expected_below:
        words = f"under {ceiling} {_what_is_expected(query.said['expected_below'])}"
        kept = _narrowed(kept, query, "expected_below", words, lambda team: team.expected_points < ceiling)
    return kept


def _what_is_expected(typed: str) -> str:
    return "expected points" if typed.endswith(("points", "xpts")) else "expected wins"


def _narrowed(kept: Filter | None, query: Query, part: str, words: str, fits: Callable[[Team], bool]) -> Filter:
    """To the teams whose records fit."""
    if kept is TITLELESS or query.stretch_words:
        raise Refusal(f"I can't answer {quoted(query.said[part])} together with the rest of that.")
    if kept is None:
        return Filter(words, f"seasons with {words}", f"had {words}", lambda postseason: True, fits)
    link = "and" if " with " in kept.teams else "with"
    return Filter(
        f"{kept.words} {words}",
        f"{kept.teams} {link} {words}",
        f"{kept.did} {link} {words}",
        kept.passes,
        lambda team: kept.fits(team) and fits(team),
    )


def ending_meant(query: Query) -> Filter | None:
    endings, topics = query.endings, query.topics
    if "newcomer" in endings:
        return NEWCOMERS
    if "presidents_trophy" in endings:
        return TOP_OF_THE_NHL
    if "relegated" in endings:
        return RELEGATED
    if "survival" in endings:
        return SURVIVORS
    if "missed" in endings:
        return MISSED
    if "playoffs" in endings and ("titleless" in endings or "lost" in topics):
        return KNOCKED_OUT
    if "titleless" in endings:
        return TITLELESS
    if "champion" in endings and "lost" in topics:
        return RUNNERS_UP
    if "champion" in endings:
        return FINALISTS if "reached" in topics else CHAMPIONS
    return PLAYOFF_TEAMS if endings else None


def check_bars_apply(league: League, query: Query) -> None:
    """A bar is on what the league's table counts."""
    for typed in (query.said[part] for part in EXPECTED_BARS if part in query.said):
        if _what_is_expected(typed) != f"expected {league.scheme.nouns}":
            raise Refusal(f"I can't answer {quoted(typed)}: {league.name} goes by {league.scheme.nouns}.")


def check_applies(league: League, kept: Filter | None) -> None:
    if kept in (RELEGATED, SURVIVORS) and not league.relegates:
        raise Refusal(f"I know of no relegation in {league.name}.")
    if kept in (FINALISTS, RUNNERS_UP, KNOCKED_OUT, PLAYOFF_TEAMS, MISSED) and league.relegates:
        raise Refusal(f"The {league.name} has no playoffs and no final. I can list its champions, or who went down.")


def title_named(league: League, query: Query) -> str | None:
    """Today's title, if the question asks for it by name. The titles before the Super Bowl were not Super Bowls."""
    typed = query.words({"ending"}).replace(" ", "")
    return league.title if league.title and league.title.lower().replace(" ", "") in typed else None


def title_of(league: League, team: Team) -> str:
    return league.round_name(team.season, 0, team.club.conference) or "title"
