"""The chances of the few teams that a question names, side by side."""

from collections.abc import Sequence

from bot.commands.odds.aims import Aim, did, to_do, words_for
from bot.commands.odds.columns import key_to, table_of
from bot.commands.odds.view import View
from bot.replies import chances, wording
from bot.replies.articles import nickname
from bot.replies.reply import Button, Reply
from bot.replies.rows import download
from data.names import handle

MOST_BUTTONS = 4


def answer(view: View, asked: Aim | None) -> Reply:
    race = view.race
    aim = asked or view.at_stake(race.only[0])
    teams = sorted(race.only, key=lambda team: view.now.chance(team, aim), reverse=True)
    statement = _what_happened(view, aim, teams) if view.is_over else _each_chance(view, aim, teams)
    buttons = [
        Button(view.teams[team].club.nickname, f"odds {handle(race.history.league.key, team)} {race.when_words}")
        for team in teams[:MOST_BUTTONS]
    ]
    return Reply(
        f"Odds · {race.title}",
        view.headline(statement),
        table=table_of(view, aim, teams),
        notes=[key_to(view, aim), *view.notes(*teams)],
        buttons=buttons,
        csv=download(race.query.topics, f"odds {race.title}", map(view.row, teams)),
        figures=view.figures,
        rows=map(view.row, teams),
        rests_on=race.rests_on,
    )


def _each_chance(view: View, aim: Aim, teams: Sequence[str]) -> str:
    def in_words(team: str) -> str:
        proof = view.now.proof(team, aim)
        return view.now.cell(team, aim) if aim.missing else chances.in_words(view.now.chance(team, aim), proof)

    each = ", ".join(f"{view.teams[team].club.nickname} {in_words(team)}" for team in teams)
    return f"chances {to_do(aim, words_for(aim, view.race))}: {each}."


def _what_happened(view: View, aim: Aim, teams: Sequence[str]) -> str:
    def deed(team: str) -> str:
        club, reached = view.teams[team].club, view.now.chance(team, aim.reaching) > 0.5
        return f"{nickname(club)} {did(aim.reaching, words_for(aim.reaching, view.race, club), reached=reached)}"

    return f"{wording.joined(map(deed, teams))}."
