"""A table of games, as each season's Games."""

import re
from math import nan
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.errors import Refusal
from core.games import Games
from core.server_league.limits import MAX_GAMES
from data.spreadsheets import cells, headings
from data.spreadsheets.calendar import read_calendar
from data.spreadsheets.layout import HOME_AWAY, TEAM_OPPONENT, VENUE, Layout
from data.spreadsheets.names import read_names
from data.spreadsheets.scores import NO, read_scores
from data.spreadsheets.sheet import TOO_MANY_GAMES
from data.spreadsheets.table import Column, Mask, Table

_VISIT = cells.pattern(
    r"(@|(?-i:at)(?= )|(?:vs|(?-i:v))\.?(?= )) ?(.+)"
)  # an opponent written as "@ Jets" or "vs Jets"
_PLAYOFF = cells.pattern(r"play-?(?:off|in)|postseason|semi-?final|championship")


class Played(NamedTuple):
    seasons: dict[str, Games]
    captain: str | None


def read_games(table: Table, layout: Layout) -> Played:
    if not table.exported:
        _skip_other_rows(table, layout)
    if not len(table):
        raise Refusal("That table has no games in it. Put one on each row, under the headings.")
    teams, captain = _teams(table, layout)
    scores = read_scores(table, layout, teams)
    seasons, weeks, days = read_calendar(table, ~np.isnan(scores.result))
    at_home, away = _venues(table, layout)
    names = np.array(sorted({*teams[0].values, *teams[1].values}))
    first, second = (np.searchsorted(names, team.values)[team.codes] for team in teams)
    table.forbid(first == second, teams[1], "is playing itself. Correct one of the two names.")
    games = pd.DataFrame(
        {
            "season": seasons.codes,
            "day": days,
            "week": weeks,
            "home": np.where(away, second, first),
            "away": np.where(away, first, second),
            "home_score": np.where(away, scores.second, scores.first),
            "away_score": np.where(away, scores.first, scores.second),
            "result": np.where(away, 1 - scores.result, scores.result),
            "neutral": ~(at_home | away),
        }
    )
    if not table.exported:
        _blank_placeholders(table, games)
        if layout.sides == TEAM_OPPONENT and not captain:
            games = games[~_second_tellings(table, games, first < second, first == games["home"].to_numpy())]
        _note_oddities(table, games)
        everywhere = np.bincount(np.concatenate((first, second))) == len(table)
        if not captain and len(names) > 3 and everywhere.any():
            captain = str(names[everywhere.argmax()])
    if len(games) > MAX_GAMES:
        raise Refusal(TOO_MANY_GAMES)
    if unplayed := int(games["result"].isna().sum()):
        table.note(f"Games with no score yet, kept as fixtures: {unplayed:,}.")
    if forfeits := int((games["home_score"].isna() & games["result"].notna()).sum()):
        table.note(f"Results with no score, which count in the record only, as forfeits do: {forfeits:,}.")
    by_season = {}
    for rows in games.groupby("season", sort=False).indices.values():
        season = {str(name): column.to_numpy() for name, column in games.iloc[rows].items()}
        label = seasons.values[season.pop("season")[0]]
        by_season[label] = Games.of(names[season.pop("home")], names[season.pop("away")], **season)
    return Played(by_season, captain)


def _skip_other_rows(table: Table, layout: Layout) -> None:
    def either(columns: list[Column], expression: str) -> Mask:
        found: Mask = np.any([column.where(cells.pattern(expression).fullmatch) for column in columns], axis=0)
        return found

    table.skip_totals(layout.teams)
    table.skip(either(layout.teams, r"\(?bye(?: week)?\)?"), "a bye")
    remarks = [*layout.scores, *table.find_all(f"{headings.REMARK}|{headings.RESULT}")]
    scoreless = ~either(list(layout.scores), r".*[1-9].*")
    table.skip(either(remarks, cells.CALLED_OFF.pattern) & scoreless, "called off")
    unnamed = np.array([either([team], r"|-|\?+|tb[acd]") for team in layout.teams])
    one_sided = ~np.all([either([column], r".*\d.*") for column in layout.scores], axis=0)
    table.skip(unnamed.all(axis=0) | (unnamed.any(axis=0) & one_sided), "no teams to play")


def _teams(table: Table, layout: Layout) -> tuple[list[Column], str | None]:
    first, second = layout.first, layout.second
    if layout.sides != TEAM_OPPONENT:
        teams = layout.teams
    else:
        if not first:
            ours = layout.scores[0].heading
            name = ours if len(layout.scores) == 2 and ours and not headings.is_known(ours) else table.job.captain
            first = Column("Team", second.place, [name], np.zeros(len(table), np.intp))
        teams = [first, second.extracted(_VISIT, 2, or_whole=True)]
    for team in teams:
        table.forbid(~team.where(bool), team, "leaves a game with one team. Fill it in.")
    teams = read_names(table, teams)
    return teams, teams[0][0] if layout.sides == TEAM_OPPONENT and len(teams[0].values) == 1 else None


def _venues(table: Table, layout: Layout) -> tuple[Mask, Mask]:
    """Where the first team was at home, and where it was away. Elsewhere the ground was neutral, or isn't known."""
    at_home, away = np.full(len(table), layout.sides == HOME_AWAY), np.zeros(len(table), bool)
    if layout.sides != HOME_AWAY:
        marks = [
            column
            for column in table.find_all(f"{headings.VENUE}|{headings.AT_HOME}|{headings.THEIRS.team}")
            if column not in layout.teams
            and all(VENUE.fullmatch(value) for value in column.values if value)
            and any(column.values)
        ]
        flag = table.find(headings.AT_HOME, cells.pattern(r"y(?:es)?|true|1|no?|false|0").fullmatch)
        if layout.sides == TEAM_OPPONENT:
            marks.append(layout.second.extracted(_VISIT, 1))
        if flag:
            at_home, away = ~flag.where(NO.fullmatch), flag.where(NO.fullmatch) & flag.where(bool)
        elif marks:
            mark = marks[0].rewritten(str.lower)
            at_home, away = (
                mark.where({"h", "home"}.__contains__),
                mark.where({"a", "away", "road", "@", "at"}.__contains__),
            )
            if {"@", "at"} & set(mark.values):  # beside "@", both "vs" and nothing mean at home
                at_home |= mark.where(re.compile(r"(?:vs?\.?)?").fullmatch)
    if column := table.find(headings.NEUTRAL):
        at_home &= column.where(NO.fullmatch)
        away &= column.where(NO.fullmatch)
    return at_home, away


def _blank_placeholders(table: Table, games: pd.DataFrame) -> None:
    """Exports often show a game that is still to come as 0-0."""
    nil = (games["home_score"] == 0) & (games["away_score"] == 0)
    to_come = (games["day"] > pd.Timestamp(table.job.today)) | (games["home_score"][~nil].median() > 40)
    for column in table.find_all(headings.REMARK):
        to_come |= column.where(cells.pattern(r"scheduled|postponed|ppd|upcoming|not (?:played|started)").fullmatch)
    if (nil & to_come).any():
        games.loc[nil & to_come, ["home_score", "away_score", "result"]] = nan
        table.note("Took 0-0 to mean not yet played, where the date, the status or the other scores say so.")


def _second_tellings(table: Table, games: pd.DataFrame, by_lower: Mask, by_home: Mask) -> Mask:
    """The rows that tell again, from the opponent's side, a game that another row has told."""
    lower_at_home = by_lower == by_home
    told = games[["season", "day", "week"]].assign(
        lower=games[["home", "away"]].min(axis=1),
        higher=games[["home", "away"]].max(axis=1),
    )
    meeting = told.groupby(list(told.columns), dropna=False).ngroup()
    ending = pd.DataFrame(
        {
            "meeting": meeting,
            "lower": games["home_score"].where(lower_at_home, games["away_score"]),
            "higher": games["away_score"].where(lower_at_home, games["home_score"]),
            "result": games["result"].where(lower_at_home, 1 - games["result"]),
        }
    )
    game = ending.groupby(list(ending.columns), dropna=False).ngroup()
    # Two games of a doubleheader may end alike: the nth telling by one side goes with the nth by the other.
    pairs = pd.DataFrame({"game": game, "nth": game.groupby([game, by_lower]).cumcount()})
    matched = pairs.duplicated(keep=False).to_numpy()
    dated = (games["day"].notna() | (games["week"] > 0)).to_numpy()
    unmatched = pd.Series(by_lower).where(~matched)
    disputed = ~matched & (unmatched.groupby(meeting).transform("nunique") == 2).to_numpy()
    if matched.mean() < 0.5 and not (dated.all() and (matched | disputed).mean() > 0.8):
        if matched.any():
            table.note("Took each row for a game of its own, since few of them mirror another.")
        return np.zeros(len(games), bool)
    if disputed.any():
        row, *others = np.flatnonzero(disputed & (meeting == meeting[int(disputed.argmax())]).to_numpy()).tolist()
        table.refuse(row, f"this game has another score on line {table.lines[others[-1]]}. Make the two agree.")
    table.note("Each game has a row for both of its teams, and counts once.")
    return pairs.duplicated().to_numpy()


def _note_oddities(table: Table, games: pd.DataFrame) -> None:
    repeated = games.index[games.duplicated() & games["day"].notna() & games["result"].notna()]
    if len(repeated):
        table.note(f"Line {table.lines[repeated[0]]} has the date, teams and score of an earlier game. Both count.")
    if any(
        _PLAYOFF.search(text)
        for column in table.find_all(f"{headings.REMARK}|{headings.WEEK}")
        for text in column.values
    ):
        table.note("Playoff games count like any others. To leave them out, delete their rows.")
