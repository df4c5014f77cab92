"""The tables of format 2, which docs/server-store.md explains, and the move of format 1's rows into them."""

import time

import orjson
from sqlite_utils import Database

from data.servers.migrations.format_1_leagues import move_league

SCHEMA = """
create table servers (
    id integer primary key,
    prefix text default '!',
    scorekeeper_role integer,
    revision integer not null default 0,
    removed_at integer
);
create table open_channels (
    server integer not null references servers (id) on delete cascade,
    channel integer not null,
    primary key (server, channel)
);
create table default_leagues (
    server integer not null references servers (id) on delete cascade,
    channel integer,
    league text not null,
    unique (server, channel)
);
create table favorites (
    user integer not null,
    server integer references servers (id) on delete cascade,
    league text not null,
    franchise text not null,
    unique (user, server)
);
create index favorites_by_server on favorites (server);
create table digests (
    id integer primary key,
    server integer not null references servers (id) on delete cascade,
    channel integer not null,
    league text not null,
    weekday integer not null,
    hour integer not null,
    zone text not null,
    due integer not null,
    season text,
    unique (server, channel, league)
);
create table digest_teams (
    digest integer not null references digests (id) on delete cascade,
    franchise text not null,
    games integer not null,
    expected_pct real not null,
    primary key (digest, franchise)
);

create table leagues (
    id integer primary key autoincrement,
    server integer references servers (id) on delete set null,
    name text not null,
    unit text not null default 'points',
    fantasy integer not null default 0,
    kind_chosen integer not null default 0,
    captain integer references teams (id) on delete set null,
    game_count integer not null default 0,
    team_games integer not null default 0,
    step integer not null default 0,
    revision integer not null
);
create index leagues_by_server on leagues (server);
create index leagues_by_captain on leagues (captain) where captain is not null;
create table teams (
    id integer primary key,
    league integer not null references leagues (id) on delete cascade,
    handle text not null,
    name text not null,
    active integer not null default 0,
    name_in_file text,
    merged_into integer references teams (id) on delete set null,
    unique (league, handle)
);
create index teams_by_merger on teams (merged_into) where merged_into is not null;
create table seasons (
    id integer primary key,
    league integer not null references leagues (id) on delete cascade,
    label text not null,
    position integer,
    length integer,
    last_number integer not null default 0
);
create index seasons_by_league on seasons (league, position);

create table game_versions (
    id integer primary key,
    season integer not null references seasons (id),
    number integer not null,
    position integer not null,
    day text,
    week integer,
    home integer not null references teams (id),
    away integer not null references teams (id),
    home_score real,
    away_score real,
    result real,
    neutral integer not null,
    stage text not null default 'regular',
    overtime integer not null default 0,
    added integer not null,
    removed integer
);
create index games_by_number on game_versions (season, number);
create index games_by_teams on game_versions (home, away, season, result is null);
create index games_by_away on game_versions (away);
create index games_by_added on game_versions (season, added);
create index games_by_removed on game_versions (season, removed) where removed is not null;
create table standing_versions (
    id integer primary key,
    season integer not null references seasons (id),
    position integer not null,
    team integer not null references teams (id),
    wins integer not null,
    losses integer not null,
    ties integer not null,
    scored real not null,
    allowed real not null,
    forfeit_wins integer not null,
    forfeit_losses integer not null,
    added integer not null,
    removed integer
);
create index standings_by_team on standing_versions (team);
create index standings_by_added on standing_versions (season, added);
create index standings_by_removed on standing_versions (season, removed) where removed is not null;

-- The plus sign keeps SQLite from choosing the index on `added`, which would have it read a whole season.
create view games as
    select seasons.league, game_versions.* from game_versions
    join seasons on seasons.id = game_versions.season
    join leagues on leagues.id = seasons.league
    where +added <= step and (removed is null or removed > step);
create view standings as
    select seasons.league, standing_versions.* from standing_versions
    join seasons on seasons.id = standing_versions.season
    join leagues on leagues.id = seasons.league
    where +added <= step and (removed is null or removed > step);

create table changes (
    id integer primary key,
    league integer not null references leagues (id) on delete cascade,
    step integer not null,
    summary text not null,
    rows_replaced integer not null,
    made_by integer,
    made_at integer not null,
    undone_by integer,
    undone_at integer,
    by_name_only integer not null default 0,
    unique (league, step)
);
create table edits (
    change integer not null references changes (id) on delete cascade,
    table_name text not null,
    row_id integer not null,
    column_name text not null,
    old_value,
    new_value,
    primary key (change, table_name, row_id, column_name)
);
"""
SET_ASIDE = ("leagues", "favorites", "digests")  # format 1's tables whose names format 2 uses again


def upgrade(db: Database) -> None:
    db.execute("drop index leagues_by_server")
    for table in SET_ASIDE:
        db.execute(f"alter table {table} rename to old_{table}")
    db.executescript(SCHEMA)

    revision = time.time_ns() // 1_000_000
    db.execute(
        """
        insert into servers (id, revision)
        select server, :revision from settings
        union select server, :revision from old_leagues
        union select server, :revision from old_digests
        union select server, :revision from old_favorites where server != 0
        """,
        {"revision": revision},
    )
    db.execute("insert into favorites select user, nullif(server, 0), league, franchise from old_favorites")
    _move_settings(db)
    _move_digests(db)

    db.execute("insert into leagues (id, server, name, revision) select *, ? from old_leagues", [revision])
    # A deleted league's id is never given out again, or an old button would act on the new league.
    db.execute("delete from sqlite_sequence where name = 'leagues'")
    db.execute("insert into sqlite_sequence select 'leagues', seq from sqlite_sequence where name = 'old_leagues'")
    for (league,) in db.execute("select id from leagues").fetchall():
        move_league(db, league)

    for table in ("versions", "settings", *(f"old_{table}" for table in SET_ASIDE)):
        db.table(table).drop()


def _move_settings(db: Database) -> None:
    for server, document in db.execute("select server, choices from settings").fetchall():
        choices = orjson.loads(document)
        db.execute(
            "update servers set prefix = ?, scorekeeper_role = ? where id = ?",
            [choices["prefix"], choices["scorekeeper"], server],
        )
        for channel in choices["channels"]:
            db.execute("insert into open_channels values (?, ?)", [server, channel])
        if choices["league"]:
            db.execute("insert into default_leagues values (?, null, ?)", [server, choices["league"]])
        for channel, league in choices["channel_leagues"].items():
            db.execute("insert into default_leagues values (?, ?, ?)", [server, int(channel), league])


def _move_digests(db: Database) -> None:
    for *schedule, document in db.execute("select * from old_digests").fetchall():
        last_post = orjson.loads(document)
        row = [*schedule, last_post.get("season")]
        digest = db.execute("insert into digests values (null, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
        for franchise, (games, expected_pct) in last_post.get("teams", {}).items():
            db.execute("insert into digest_teams values (?, ?, ?, ?)", [digest, franchise, games, expected_pct])
