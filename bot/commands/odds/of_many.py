"""The chances of a league, a conference or a division."""

from collections.abc import Sequence

from bot.commands.odds.aims import (
    DIVISION,
    FINAL,
    PLAYOFFS,
    RELEGATION,
    TITLE,
    TOP_FOUR,
    TOP_SEED,
    Aim,
    did,
    out_of,
    secured,
    to_do,
    words_for,
)
from bot.commands.odds.buttons import for_many
from bot.commands.odds.columns import key_to, table_of
from bot.commands.odds.view import View
from bot.lookup.goals import is_one_division
from bot.lookup.leagues import group_name
from bot.replies import chances, pages, wording
from bot.replies.articles import capitalised, several, the
from bot.replies.reply import Reply
from bot.replies.rows import download
from core.standings import conference_place
from core.team import Team

MOST_NAMED = 16  # in a headline, which is then a whole playoff field
LEAST_LIKELY = 3  # teams named, unless a number is asked for
CLOSEST_RACES = 3
CLOSE = 0.3  # a chance this near to even is a race


def answer(view: View, asked: Aim | None, again: str) -> Reply:
    """`again` is the command line that a page's number is added to."""
    race = view.race
    by = asked or (TITLE if view.only_playoffs_left else view.first_aim)
    teams = _ranked(view, by)
    if race.lines and asked is None:  # most have no chance of the title, so it is a projected table
        teams.sort(key=view.now.odds.totals.__getitem__, reverse=not _asks_for_the_least(view))
    is_in_for_the_title = view.only_playoffs_left and any(view.now.chance(team, TITLE) for team in teams)
    aim = asked or (DIVISION if is_one_division(race) and not is_in_for_the_title else TITLE)
    if race.query.proof and not view.is_over:
        headline = _proved(view, aim, teams)
    elif race.scenario and asked is None:
        headline = _most_moved(view, by, teams)
    else:
        headline = _who_did(view, aim, teams) if view.is_over else _likeliest(view, aim)
    where = race.season.teams[teams[0]].club.group_name if len(race.group) > 1 else group_name(race.group, race.season)
    if where not in headline:
        headline = f"in the {where}, {headline}"
    page = pages.page(teams, race.query.page, again, whole=bool(race.lines))
    table = table_of(view, by, page.items)
    return Reply(
        f"Odds · {race.title}",
        view.headline(headline),
        [*([] if asked else _closest(view, teams)), *_really(view, aim, teams)],
        table,
        notes=[*page.notes, key_to(view, by), *view.notes(*teams)],
        buttons=[*page.buttons, *for_many(view, again)],
        csv=download(race.query.topics, f"odds {race.title}", map(view.row, teams)),
        figures=view.figures,
        rows=map(view.row, teams),
        rests_on=race.rests_on,
    )


def _ranked(view: View, aim: Aim) -> list[str]:
    now = view.now

    def merit(team: str) -> tuple[float, ...]:
        proof = now.proof(team, aim)
        certainty = 0.5 if proof is None else float(proof)
        if view.race.lines:
            return now.chance(team, aim), certainty, now.odds.totals[team] * (-1 if aim.missing else 1)
        others = (now.chance(team, each) for each in (TITLE, PLAYOFFS))
        return now.chance(team, aim), certainty, *others, now.odds.totals[team]

    return sorted(view.race.franchises, key=merit, reverse=not _asks_for_the_least(view))


def _asks_for_the_least(view: View) -> bool:
    """Which "the bottom three" of a table doesn't."""
    query = view.race.query
    return "worst" in query.topics and not (view.race.lines and query.top)


def _names(view: View, teams: Sequence[str]) -> str:
    return several([view.teams[team].club for team in teams])


def _with_chances(view: View, aim: Aim, teams: Sequence[str]) -> str:
    return wording.joined(f"{view.teams[team].club.nickname} ({view.now.cell(team, aim)})" for team in teams)


def _likeliest(view: View, aim: Aim) -> str:
    """It names as many teams as will get there, those for which that is settled first."""
    query, teams, words = view.race.query, _ranked(view, aim), words_for(aim, view.race)
    have, are = view.have, "were" if view.is_past else "are"
    unsettled = [team for team in teams if view.now.proof(team, aim) is None]
    if _asks_for_the_least(view) and unsettled:
        named = the(view.teams[unsettled[0]].club, _with_chances(view, aim, unsettled[: query.top or LEAST_LIKELY]))
        return f"of the teams with a chance, the least likely {to_do(aim, words)} {are} {named}."
    settled = [team for team in teams if view.now.proof(team, aim)]
    expected = round(sum(view.now.chance(team, aim) for team in teams))
    wanted = query.top if query.top and aim.goal != "direct" else max(expected, 1)
    hopeful = unsettled[: min(max(wanted - len(settled), 0), MOST_NAMED)]
    clauses = []
    if settled:
        state = f"{view.are} {out_of(aim, words)}" if aim.missing else f"{have} {secured(aim, words)}"
        clauses.append(f"{_names(view, settled)} {state}")
    if hopeful:
        what = "to join them" if settled else to_do(aim, words)
        named = the(view.teams[hopeful[0]].club, _with_chances(view, aim, hopeful))
        clauses.append(f"the likeliest {what} {are} {named}")
    if not clauses:
        return f"no team {'had' if view.is_past else 'has'} a chance {to_do(aim, words)}."
    return ", and ".join(clauses) + "."


def _proved(view: View, aim: Aim, teams: Sequence[str]) -> str:
    asked = "eliminated" if aim == RELEGATION and view.race.query.proof == "clinched" else view.race.query.proof
    aim = aim.reaching
    wanted = {"clinched": (True,), "eliminated": (False,)}.get(asked or "", (True, None))
    named = [team for team in teams if view.now.proof(team, aim) in wanted]
    words = words_for(aim, view.race)
    if named:
        who = _names(view, named)
        have, are = ("had", "were") if view.is_past else ("have", "are")
    else:
        who = "no team"
        have, are = ("had", "was") if view.is_past else ("has", "is")
    if asked == "clinched":
        return f"{who} {have} {secured(aim, words)}."
    if asked == "eliminated":
        return f"{who} {are} {out_of(aim, words)}."
    return f"{'all of them' if len(named) == len(teams) else who} {are} still alive for {words.prize}."


def _who_did(view: View, aim: Aim, teams: Sequence[str]) -> str:
    reached = not (aim.missing or view.race.query.proof == "eliminated")
    named = [team for team in teams if (view.now.chance(team, aim.reaching) > 0.5) == reached]
    deed = did(aim, words_for(aim, view.race), reached=reached)
    return f"{_names(view, named) if named else 'none of them'} {deed}."


def _most_moved(view: View, aim: Aim, teams: Sequence[str]) -> str:
    team = max(teams, key=lambda team: abs(view.now.chance(team, aim) - view.before.chance(team, aim)))
    before, after = (
        chances.in_words(side.chance(team, aim), side.proof(team, aim)) for side in (view.before, view.now)
    )
    what = to_do(aim, words_for(aim, view.race))
    if before == after:
        return f"no team's chance {what} moves by as much as a point."
    return f"the chance {what} moves most for {_names(view, [team])}: from {before} to {after}."


def _closest(view: View, teams: Sequence[str]) -> list[str]:
    if view.race.lines:
        aims = (TOP_FOUR, RELEGATION)
        told = (_who_did(view, aim, teams) if view.is_over else _likeliest(view, aim) for aim in aims)
        return [capitalised(sentence, view.clubs) for sentence in told]

    def from_even(team: str) -> float:
        return abs(view.now.chance(team, PLAYOFFS) - 0.5)

    nearest = sorted(teams, key=from_even)[:CLOSEST_RACES]
    close = [team for team in teams if team in nearest and from_even(team) < CLOSE]
    return [f"Nearest to even for the playoffs: {_with_chances(view, PLAYOFFS, close)}."] if close else []


def _really(view: View, aim: Aim, teams: Sequence[str]) -> list[str]:
    """What a past date's chances came to."""
    if view.is_over or not view.is_past:
        return []
    ended = [view.race.season.teams[team] for team in teams]
    sentences = []
    for each in _aims_to_tell(view, aim):
        if who := [team.club.franchise for team in ended if _came_true(view, each, team)]:
            deed = did(each, words_for(each, view.race), reached=not each.missing)
            sentences.append(f"{_names(view, who)} {deed}")
    return [f"In the end {'; '.join(sentences)}."] if sentences else []


def _aims_to_tell(view: View, asked: Aim) -> list[Aim]:
    if view.race.lines.get(asked.goal):
        return [RELEGATION if asked.goal == "survival" else Aim(asked.goal)]
    if view.only_playoffs_left:
        return [FINAL if asked == FINAL else TITLE]
    return list(dict.fromkeys([Aim(asked.goal), PLAYOFFS]))


def _came_true(view: View, aim: Aim, team: Team) -> bool:
    if line := view.race.lines.get(aim.goal):
        place = conference_place(team)
        return bool(place) and (place > line) == aim.missing
    deeds = {
        DIVISION: team.finish and team.finish.division_place == 1,
        TOP_SEED: team.finish and team.finish.place == 1,
        PLAYOFFS: team.playoffs,
        FINAL: team.postseason.from_final == 0,
        TITLE: team.postseason.champion,
    }
    return bool(deeds.get(aim))
