"""Storing a whole set of results as a league. Only what differs is written, and what stays keeps its identity."""

from collections.abc import Mapping

from core.server_league.results import Results, SeasonResults
from data.garbage import no_garbage_collection
from data.servers import entries, expiry, leagues, numbering, teams
from data.servers.changes import Change
from data.servers.rows import GameRow, SeasonRow, ServerLeague, StandingRow, TeamRow, columns
from data.servers.transaction import ServerTransaction


def create(transaction: ServerTransaction, name: str, results: Results, *, kind_chosen: bool) -> ServerLeague:
    """Start a league. That can't be undone, only deleted. It has no server, and so is hidden, until it is whole."""
    db = transaction.db
    insert = f"insert into leagues (name, revision) values (?, ?) returning {columns(ServerLeague)}"
    [row] = db.execute(insert, [name, transaction.revision])
    league = ServerLeague._make(row)
    change = Change(transaction, league)
    replace_results(change, results, kind_chosen=kind_chosen)
    change.set_rules(results.rules)
    change.finish("Started the league.")
    expiry.forget_all_changes(transaction, league)
    [row] = db.execute(
        f"update leagues set server = ? where id = ? returning {columns(ServerLeague)}", [transaction.server, league.id]
    )
    return ServerLeague._make(row)


@no_garbage_collection()
def replace_results(change: Change, results: Results, *, kind_chosen: bool) -> dict[str, str]:
    """Returns the names in the results that were taken for teams since renamed or merged, with today's names."""
    known = leagues.teams(change.db, change.league)
    meant = teams_meant(results, known)
    team_ids = _store_teams(change, results, known, meant)

    unused = {season.label: season for season in leagues.seasons(change.db, change.league)}
    for position, entered in enumerate(results.seasons, 1):
        season = unused.pop(entered.label, None) or change.add_season(entered.label)
        change.edit("seasons", season.id, position=position, length=entered.length or season.length)
        _store_season(change, season, entered, team_ids)
    for season in unused.values():
        change.edit("seasons", season.id, position=None)
        _store_season(change, season, SeasonResults(season.label), team_ids)

    captain = team_ids[results.captain] if results.captain else None
    change.edit_league(unit=results.unit, fantasy=results.fantasy, kind_chosen=kind_chosen, captain=captain)
    return {name: team.name for name, team in meant.items() if team.name.casefold() != name.casefold()}


def teams_meant(results: Results, known: list[TeamRow]) -> dict[str, TeamRow]:
    """The stored team that each name means. A file that still has a team's old name doesn't undo its renaming."""
    present = {team.name.casefold(): team for team in known if team.active}
    former = teams.former(known)
    renamed = teams.by_old_name(known)
    if _has_only_old_names(results, present, renamed):
        ways_to_look = renamed, present, former
    else:
        ways_to_look = present, renamed, former

    meant: dict[str, TeamRow] = {}
    for by_name in ways_to_look:
        for name in results.teams:
            if name not in meant and (team := by_name.get(name.casefold())):
                also_called = (other for other, each in meant.items() if each.id == team.id)
                if not any(results.are_rivals(name, other) for other in also_called):
                    meant[name] = team
    return meant


def _has_only_old_names(results: Results, present: Mapping[str, TeamRow], renamed: Mapping[str, TeamRow]) -> bool:
    """Whether the file dates from before the renamings, which matters where one team has taken another's old name."""
    in_file = {name.casefold() for name in results.teams}
    given_up = renamed.keys() - present.keys()
    brand_new = {team.name.casefold() for team in renamed.values()} - renamed.keys()
    return bool(in_file & given_up) and not in_file & brand_new


def _store_teams(
    change: Change, results: Results, known: list[TeamRow], meant: Mapping[str, TeamRow]
) -> dict[str, int]:
    """Returns each team's id, by its name in the results."""
    for team in known:
        change.edit("teams", team.id, active=False)
    team_ids = {}
    for name in results.teams:
        team_ids[name] = meant[name].id if name in meant else change.add_team(name)
        change.edit("teams", team_ids[name], active=True)
        if name not in meant or meant[name].name.casefold() == name.casefold():
            change.edit("teams", team_ids[name], name=name, name_in_file=name)
    if results.captain and results.captain not in team_ids:  # the log has no games yet
        team_ids[results.captain] = change.add_team(results.captain)
        change.edit("teams", team_ids[results.captain], active=False)
    return team_ids


def _store_season(change: Change, season: SeasonRow, entered: SeasonResults, team_ids: Mapping[str, int]) -> None:
    stored_games = season.last_number  # at most
    with change.transaction.going_through(stored_games + len(entered.games) + len(team_ids)):
        old_games = leagues.games_as_entered(change.db, season.id)
        listed = [GameRow.of(game, season.id, 0, team_ids) for game in entered.games]
        new_games = numbering.numbered(listed, list(old_games.values()), season.last_number)
        gone, come = numbering.differences(old_games, new_games)
    numbering.use_numbers(change.db, season, numbering.highest_number(come))
    change.replace_games(gone, come)

    champion = team_ids[entered.champion] if entered.champion else None
    change.edit(
        "seasons",
        season.id,
        playoff_places=entered.playoff_places,
        median_games=entered.median_games,
        champion=champion,
    )
    entries.replace(change, season.id, {team_ids[name]: entry for name, entry in entered.entries.items()})

    old_table = leagues.standings(change.db, "season = ?", season.id)
    new_table = [
        StandingRow.of(record, season.id, position, team_ids[name])
        for position, (name, record) in enumerate(entered.standings.items(), 1)
    ]
    change.replace_standings(*numbering.differences(old_table, new_table))
