"""What a !digest command asks for: a league's weekly post or a team's, and whether to start, stop or preview it."""

import re
from typing import Literal, NamedTuple

from bot.commands.league.choosing import take_league
from bot.engine.context import Context
from bot.lookup import channels as channel_words
from bot.lookup.own_team import OwnTeam, find_own_team, names_a_team, team_name
from bot.parsing.weekly_time import DAY, EXAMPLE, HOUR, WeeklyTime, read_weekly_time
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.history import History

Action = Literal["start", "off", "preview"]
ACTIONS: dict[str, Action] = {"off": "off", "stop": "off", "none": "off", "preview": "preview"}
ACTION = re.compile(rf"^(?:{'|'.join(ACTIONS)})(?!\S)|(?<!\S)(?:{'|'.join(ACTIONS)})$", re.IGNORECASE)
TEAM_FILLER = re.compile(r"^team\b|\bafter (?:each |every |their )?games?\b", re.IGNORECASE)


class Wish(NamedTuple):
    action: Action
    league: str | None
    channels: list[int]
    team: OwnTeam | None = None
    time: WeeklyTime = WeeklyTime()
    zone_is_a_team: bool = False  # all that was said is a city, which was taken for a time zone


def read_wish(context: Context) -> Wish:
    league, beside_league = take_league(context, context.text)  # first, since it may hold a day: Tuesday Softball
    channels, rest = channel_words.take_channels(context, beside_league)
    said = ACTION.search(rest)
    wish = Wish(ACTIONS[said[0].lower()] if said else "start", league, channels)
    rest = ACTION.sub("", rest, count=1).strip(" ,")
    if not rest:
        return wish

    words = _team_words(context, rest, league)
    has_time = bool(DAY.search(rest) or HOUR.search(rest))
    is_team = names_a_team(context, words)
    if wish.action == "start" and not _is_nickname(context, rest):
        try:
            time = read_weekly_time(rest, _sports_words(weekly_history(context, league)))
            return wish._replace(time=time, zone_is_a_team=is_team and not has_time)
        except Refusal:
            if not is_team:
                raise
        if has_time and not _is_in_a_name(context, rest):
            raise Refusal(
                "A team's digest comes after each of its games, so it takes no day or hour: `!digest packers`. "
                f"A weekly one covers a whole league: {EXAMPLE}."
            )
    if not is_team:
        raise Refusal(f"Name a league or a team: `!digest {wish.action} nfl` or `!digest {wish.action} packers`.")
    return wish._replace(team=_one_team(context, words, wish))


def weekly_history(context: Context, league: str | None) -> History:
    return context.history(league or context.default_league or next(iter(context.professional)))


def _team_words(context: Context, rest: str, league: str | None) -> str:
    """`team` alone is the server's own. A league's name is put back, as the team's may hold it: Pub Stars."""
    if rest.lower() == "team":
        if context.state.settings.team is None:
            raise Refusal("This server has no team yet. Set one with `!settings team packers`, or name one here.")
        return OwnTeam(*context.state.settings.team, others=[]).handle
    _, part = take_league(context, rest)
    said = context.text.casefold()
    whole_names = [name for name in _server_teams(context) if part.casefold() in name and name in said]
    return f"{max(whole_names, key=len, default=TEAM_FILLER.sub('', rest))} {league or ''}"


def _server_teams(context: Context) -> list[str]:
    return [club.name.casefold() for outline in context.outlines.values() for club in outline.clubs]


def _is_nickname(context: Context, text: str) -> bool:
    """A server's team may be called Phoenix, and is then no time zone."""
    return text.casefold() in _server_teams(context)


def _is_in_a_name(context: Context, text: str) -> bool:
    """Whether what looks like a day or an hour belongs to a team's name: Area 5, or the Connecticut Sun."""
    clubs = (club for history in context.professional.values() for club in history.clubs)
    is_a_club = any(club.name.casefold() == text.casefold().removeprefix("the ") for club in clubs)
    return is_a_club or any(text.casefold() in name for name in _server_teams(context))


def _sports_words(history: History) -> set[str]:
    clubs = [team.club for team in history.latest.teams.values()]
    return {word.lower() for club in clubs for word in (club.place, club.division, f"{club.conference}ern")}


def _one_team(context: Context, words: str, wish: Wish) -> OwnTeam:
    """A wrong guess would go on posting, so a name that fits several leagues needs a default league or an answer."""

    def again(team: str) -> str:
        action = [] if wish.action == "start" else [wish.action]
        return " ".join(["digest", *action, team, *(f"<#{channel}>" for channel in wish.channels)])

    team = find_own_team(context, words, again)
    if team.contested and team.league != context.default_league:
        likeliest = Button(team_name(context, team.league, team.franchise), again(team.handle))
        raise Question("More than one team fits that. Which do you mean?", [likeliest, *team.others])
    return team
