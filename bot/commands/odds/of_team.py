"""One team's chances."""

from bot.commands.odds.aims import (
    BY_DIVISION,
    BYE,
    DIRECT,
    DIVISION,
    FINAL,
    OF_A_TABLE,
    PLAY_IN,
    PLAYOFFS,
    RELEGATION,
    TITLE,
    TOP_SEED,
    Aim,
    did,
    out_of,
    secured,
    to_do,
    words_for,
)
from bot.commands.odds.buttons import for_a_team
from bot.commands.odds.view import View
from bot.replies import chances, wording
from bot.replies.articles import the
from bot.replies.endings import ending
from bot.replies.reply import Reply, Table
from bot.replies.rows import download
from core.team import Club


def answer(view: View, club: Club, asked: Aim | None) -> Reply:
    race, team = view.race, club.franchise
    reply = _looking_back(view, club, asked) if view.is_over else _looking_ahead(view, club, asked)
    reply.title = f"Odds · {race.title}"
    reply.notes = view.notes(team, simulated=reply.table is not None or not view.only_playoffs_left)
    reply.buttons = [*for_a_team(view, club), *race.others]
    reply.figures = view.figures
    reply.rows = [view.row(team)]
    reply.csv = download(race.query.topics, f"odds {race.title}", reply.rows)
    reply.colour = race.colour
    reply.rests_on = race.rests_on
    return reply


def _looking_back(view: View, club: Club, asked: Aim | None) -> Reply:
    race, team = view.race, view.race.season.teams[club.franchise]
    how = f"went {team.record} and {ending(race.history.league, team) or 'played no more'}"
    if race.lines:
        how = f"{ending(race.history.league, team) or 'finished'}, at {wording.standing(team.record)}"
    if asked is None:
        return Reply("", view.headline(f"{the(club)} {how}."))
    aim = asked.reaching
    outcome = did(aim, words_for(aim, race, club), reached=view.now.chance(club.franchise, aim) > 0.5)
    return Reply("", view.headline(f"{the(club)} {outcome}."), [f"They {how}."])


def _looking_ahead(view: View, club: Club, asked: Aim | None) -> Reply:
    team = club.franchise
    is_in = None if view.race.lines else view.now.proof(team, PLAYOFFS)
    aim = asked or (TITLE if is_in and view.only_playoffs_left else view.at_stake(team))
    headline = view.headline(f"{the(club)} {_stand(view, club, aim)}{_change(view, team, aim)}.")
    if view.race.query.proof:
        headline = f"{_yes_or_no(view, team, aim)} {headline}"
    elif asked is None and is_in and aim == PLAYOFFS:
        headline += f" They {_stand(view, club, TITLE)}{_change(view, team, TITLE)}."
    lines = [*_record(view, team), *_really(view, club, aim)]
    if how_likely := _how_likely(view):
        headline = f"{how_likely} {headline}"
    is_out = is_in is False and not view.race.scenario
    return Reply("", headline, lines, None if is_out else _table(view, club, aim))


def _stand(view: View, club: Club, aim: Aim) -> str:
    """Such as "are 62% to make the playoffs"."""
    are, have = view.are, view.have
    words = words_for(aim, view.race, club)
    proof = view.now.proof(club.franchise, aim.reaching)
    if proof is None:
        return f"{are} {chances.percent(view.now.chance(club.franchise, aim))} {to_do(aim, words)}"
    if proof:
        return f"{have} {secured(aim, words)}"
    if aim.short_of and view.now.proof(club.franchise, Aim(aim.short_of)):
        return f"{have} {chances.CLINCHED} {words_for(Aim(aim.short_of), view.race, club).prize}, which is better"
    return f"{are} {out_of(aim, words)}"


def _change(view: View, team: str, aim: Aim) -> str:
    if not view.race.scenario:
        return ""
    if view.now.cell(team, aim) == view.before.cell(team, aim):
        return ", the same as without that"
    if view.now.proof(team, aim) is not None:
        aim = aim.reaching  # the sentence is then about getting there
    before, after = view.before.chance(team, aim), view.now.chance(team, aim)
    return f", {'up' if after > before or after == 1 else 'down'} from {chances.percent(before)}"


def _yes_or_no(view: View, team: str, aim: Aim) -> str:
    """One simulated season that goes the other way settles it too. With neither that nor a proof, it isn't known."""
    asked = view.race.query.proof
    if aim != RELEGATION or asked == "eliminated":  # "mathematically out" can only be of staying up
        aim = aim.reaching
    certainty = asked == "clinched"
    proof = view.now.proof(team, aim)
    if proof is None and view.now.chance(team, aim) == certainty:
        return "Not that I can prove." if asked != "alive" else "Barely, if at all."
    if asked == "alive":
        return "No." if proof is False else "Yes."
    return "Yes." if proof is certainty else "No."


def _how_likely(view: View) -> str | None:
    """The answer to "can they win out?", which supposes nothing."""
    race = view.race
    if len(race.scenario) != 1 or race.query.scenario[0].supposed:
        return None
    [(team, _, wins, *_)] = race.scenario
    odds, worth = view.before.odds, race.season.scheme.points
    left = odds.games[team] - view.teams[team].record.games
    total = view.teams[team].record.points + left * (worth.win if wins else worth.loss)
    share = sum(each.seasons for each in odds.by_total[team] if each.total == total) / odds.seasons
    verb, tense = "win" if wins else "lose", "was" if view.is_past else "is"
    return f"The chance that they {verb} out {tense} {chances.percent(share)}."


def _record(view: View, team: str) -> list[str]:
    record, total = view.teams[team].record, view.now.odds.totals[team]
    if view.only_playoffs_left:
        return [f"They finished {record}."]
    their, noun = "With that, their" if view.race.scenario else "Their", view.race.season.scheme.noun
    average = f"{their} simulated seasons average {total:.1f} {noun}s."
    if not record.games:
        return [average]
    return [f"They {'were' if view.is_past else 'are'} {wording.standing(record)}. {average}"]


def _really(view: View, club: Club, aim: Aim) -> list[str]:
    race, team = view.race, view.race.season.teams[club.franchise]
    how = ending(race.history.league, team)
    if not view.is_past or race.season.running or (view.only_playoffs_left and not (team.playoffs and how)):
        return []
    deeds = [] if view.only_playoffs_left else [f"finished {team.record}"]
    if team.finish and aim.goal in ("division", "top_seed") and not view.only_playoffs_left:
        place = team.finish.division_place if aim.goal == "division" else team.finish.place
        deeds.append(did(aim, words_for(Aim(aim.goal), race, club), reached=place == 1))
    if race.lines and how:
        return [f"In the end they {how}, at {wording.standing(team.record)}."]
    if how and team.postseason.as_of is None:
        deeds.append(how)
    return [f"In the end they {wording.joined(deeds)}."] if deeds else []


def _playoff_aims(view: View, team: str, asked: Aim) -> list[Aim]:
    """Those that this race has, the easiest first."""
    race = view.race
    applies = {
        PLAYOFFS: True,
        BY_DIVISION: race.rules.bracket_by_division,
        DIRECT: race.rules.play_in,
        PLAY_IN: race.rules.play_in and not view.before.proof(team, DIRECT),
        DIVISION: race.has_divisions,
        BYE: race.byes > 1,
    }
    aims = [*(aim for aim in applies if applies[aim]), TOP_SEED, FINAL, TITLE]
    if asked.reaching not in aims:
        aims.insert(1, asked.reaching)
    return aims


def _table(view: View, club: Club, asked: Aim) -> Table:
    race, team = view.race, club.franchise
    aims = list(OF_A_TABLE) if race.lines else _playoff_aims(view, team, asked)
    sides = [view.before, view.now] if view.race.scenario else [view.now]
    cells = [(words_for(aim, view.race, club).label, *(side.cell(team, aim) for side in sides)) for aim in aims]
    return Table(("", "Before", "After") if view.race.scenario else ("", "Chance"), cells)
