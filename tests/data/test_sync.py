"""Syncing from a web server of the test's own, in good times and bad."""

import asyncio
import gzip
import socket
import subprocess
import sys
import threading
import time
import zlib
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import aiohttp
import pytest

from core.errors import Refusal
from data.database import lock
from data.public.store import PublicStore
from data.sync import download
from data.sync.run import sync
from data.sync.sources import SOURCES
from tests.data import feeds

NFL, NBA = "nflverse/games.csv", "sportsdataverse/nba_schedule_2027.csv"
NFL_TEAMS, NBA_TEAMS = feeds.teams("nfl", "nflverse"), feeds.teams("nba", "sportsdataverse")
MLB_TEAMS = {source: feeds.teams("mlb", source) for source in ("retrosheet", "statsapi")}
SUNDAY = datetime(2026, 10, 11, 18, tzinfo=UTC)  # of week 5
TICK = timedelta(minutes=15)


def football(played, start="2026-09-13", rounds=17):
    return feeds.season(NFL_TEAMS, start, rounds, played, gap=7)


def baseball(source, year, played=162):
    return feeds.season(MLB_TEAMS[source], f"{year}-04-15", 162, played)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(name := self.path.lstrip("/"))
        self.server.agent = self.headers["User-Agent"]
        content = self.server.files.get(name, self.server.otherwise)
        if callable(content):
            content(self)
        elif self.headers["If-None-Match"] == (etag := f'"{zlib.crc32(content)}"'):
            self.reply(304)
        else:
            self.reply(200, content, {"ETag": etag})

    def reply(self, status, content=b"", headers=None):
        self.server.statuses.append(status)
        self.send_response(status)
        for name, value in ({"Content-Length": len(content)} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def answer(*arguments):
    return lambda handler: handler.reply(*arguments)


def stall(handler):
    handler.reply(200, b"season,", {"Content-Length": 1000})
    handler.server.stalling.set()
    handler.server.closing.wait(30)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(download, "MIRROR_PACE", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.otherwise, server.asked, server.statuses = {}, answer(404), [], []
        server.stalling, server.closing = threading.Event(), threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def store(tmp_path):
    return PublicStore(tmp_path)


@pytest.fixture
def run(store, server):
    def run(now=SUNDAY, sources=("nflverse",), **options):
        server.asked.clear()
        server.statuses.clear()
        return sync(store, now=now, mirror=server.address, skip=SOURCES.keys() - sources, **options)

    return run


@pytest.fixture
def under_way(server, run):
    """A store with four weeks of a season that the bundled totals don't have."""
    server.files[NFL] = feeds.nflverse(football(4))
    return run()


def logs(store):
    return store.db.execute(
        "select league, year, revision, source, results from seasons where source not null"
    ).fetchall()


def latest(store, key):
    return store.histories()[key].latest


def test_a_new_season_appears_and_grows(store, server, run, under_way):
    assert under_way.lines() == ["NFL 2026: 64 new results, 208 games to come."]
    assert server.agent.startswith("xwin/")
    server.files[NFL] = feeds.nflverse(football(5))
    assert run().lines() == ["NFL 2026: 16 new results, 192 games to come."]
    season = latest(store, "nfl")
    assert (season.year, season.running, str(season.teams["ARI"].record)) == (2026, True, "5-0")


def test_an_unchanged_file_is_not_sent_again(store, server, run, under_way):
    before = logs(store)
    assert run().lines() == ["Nothing new."]
    assert (server.statuses, logs(store)) == ([304], before)


def test_last_modified_serves_where_there_is_no_etag(server, run):
    stamp = format_datetime(SUNDAY, usegmt=True)
    server.files[NFL] = answer(200, feeds.nflverse(football(4)), {"Last-Modified": stamp})
    run()
    server.files[NFL] = lambda handler: handler.reply(304 if handler.headers["If-Modified-Since"] == stamp else 500)
    assert run().lines() == ["Nothing new."]


def test_a_corrected_score_is_taken(store, server, run, under_way):
    first, *rest = football(4)
    server.files[NFL] = feeds.nflverse([first._replace(away_score=6), *rest])
    assert "a score or the schedule has changed" in run().lines()[0]
    assert str(latest(store, "nfl").teams["ARI"].record) == "3-1"


def test_a_redirect_is_followed(store, server, run):
    server.files = {NFL: answer(302, b"", {"Location": "/moved"}), "moved": feeds.nflverse(football(4))}
    assert not run().failed
    assert latest(store, "nfl").year == 2026


def changed(**fields):
    first, *rest = football(5)
    return feeds.nflverse([first._replace(**fields), *rest])


WEEK_5 = feeds.nflverse(football(5))
FAULTS = {
    "403": (answer(403), "HTTP 403"),
    "429": (answer(429), "HTTP 429"),
    "503": (answer(503), "HTTP 503"),
    "redirect loop": (answer(302, b"", {"Location": f"/{NFL}"}), "could not be reached"),
    "web page": (b"\n<!DOCTYPE html><title>Sign in</title>", "a web page"),
    "cut off": (answer(200, WEEK_5[:-500], {"Content-Length": len(WEEK_5)}), "broke off"),
    "stall": (stall, "took too long"),
    "too large": (WEEK_5 * 10, "more than"),
    "empty": (b"", "can't be read"),
    "only a header": (WEEK_5.splitlines()[0], "no games for 2026"),
    "changed column": (WEEK_5.replace(b"home_score", b"home_points"), "home_score"),
    "unknown team": (changed(home="LON"), "LON"),
    "team against itself": (changed(away="ARI"), "playing itself"),
    "negative score": (changed(home_score=-1), "score that can't be right"),
    "half a score": (changed(away_score=None), "score that can't be right"),
    "wrong year": (changed(extra={"gameday": "2016-09-13"}), "date that can't be right"),
    "every game twice": (feeds.nflverse(football(5) + football(5, "2026-09-10")), "more games"),
    "results only": (feeds.nflverse(football(5, rounds=5)), "only a part"),
    "a team short": (feeds.nflverse(row for row in football(5) if "ARI" not in row), "only a part"),
    "older edition": (feeds.nflverse(football(3)), "48 results where the store has 64"),
}


@pytest.mark.parametrize(("content", "words"), FAULTS.values(), ids=FAULTS)
def test_a_bad_download_is_blamed_on_the_source_and_changes_nothing(
    store, server, run, under_way, monkeypatch, content, words
):
    monkeypatch.setattr(download, "MAX_BYTES", 5 * len(WEEK_5))
    if content is stall:
        monkeypatch.setattr(download, "TIMEOUT", aiohttp.ClientTimeout(sock_read=0.2))
    before, server.files[NFL] = logs(store), content
    report = run()
    blame, comfort = report.lines()
    assert report.failed and "nflverse" in blame and words in blame and "last good data" in comfort
    assert logs(store) == before

    monkeypatch.undo()
    server.files[NFL] = WEEK_5
    assert run(SUNDAY + TICK, patient=True).lines() == ["NFL 2026: 16 new results, 192 games to come."]


def test_a_refused_file_is_not_remembered_as_read(server, run):
    server.files[NFL] = changed(home="LON")
    assert run().failed and run().failed


def test_one_bad_season_or_source_does_not_hold_up_the_rest(store, server, run):
    rows = [*football(17, "2025-09-07"), *(row._replace(home="LON") for row in football(1))]
    server.files = {NFL: feeds.nflverse(rows), NBA: answer(503)}
    report = run(sources=["nflverse", "sportsdataverse"])
    assert len(report.failures) == 2
    assert [row[:2] for row in logs(store)] == [("nfl", 2025)]


def test_a_server_that_is_not_there(store):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        report = sync(store, now=SUNDAY, mirror=f"http://me:secret@127.0.0.1:{unused.getsockname()[1]}")
    assert len(report.failures) == len(SOURCES)
    assert "secret" not in "".join(report.lines())


@pytest.mark.parametrize("header", ["7200", format_datetime(SUNDAY + timedelta(hours=2), usegmt=True)])
@pytest.mark.parametrize("patient", [True, False])
def test_retry_after_binds_every_sync(server, run, header, patient):
    server.otherwise = answer(429, b"", {"Retry-After": header})
    run(sources=["retrosheet"])
    assert len(server.asked) == 1
    report = run(SUNDAY + timedelta(hours=1), ["retrosheet"], patient=patient)
    assert (server.asked, report.failed) == ([], not patient)
    run(SUNDAY + timedelta(hours=2, minutes=1), ["retrosheet"], patient=patient)
    assert server.asked


def ticks_that_ask(server, run, start, count, **options):
    asking = []
    for tick in range(count):
        run(start + tick * TICK, patient=True, **options)
        asking += [tick] * len(server.asked)
    return asking


def test_failures_are_retried_ever_more_rarely_but_at_once_by_hand(server, run):
    server.files[NFL] = answer(503)
    assert ticks_that_ask(server, run, SUNDAY, 17) == [0, 1, 3, 7, 15]
    run(SUNDAY + 16 * TICK)
    assert server.asked == [NFL]


def test_a_source_that_is_down_is_not_asked_for_every_file(server, run):
    server.otherwise = answer(503)
    assert ticks_that_ask(server, run, SUNDAY, 4, sources=["retrosheet"]) == [0, 0, 0]


@pytest.mark.parametrize("zone", ["Europe/London", "America/Los_Angeles", "Pacific/Auckland"])
def test_a_running_season_is_fetched_every_quarter_hour_from_the_start_of_a_game_day(server, run, zone):
    server.files[NFL] = feeds.nflverse(football(4))
    start = SUNDAY.replace(hour=9).astimezone(ZoneInfo(zone))
    assert ticks_that_ask(server, run, start, 7) == [0, 4, 5, 6]


def test_and_twice_a_day_between_game_days(server, run):
    server.files[NFL] = WEEK_5
    assert ticks_that_ask(server, run, SUNDAY + timedelta(days=1), 50) == [0, 48]


def test_a_file_that_is_not_out_yet_is_asked_for_daily(server, run):
    for hours, asked in [(0, True), (23, False), (24, True)]:
        report = run(SUNDAY + timedelta(hours=hours), ["sportsdataverse"], patient=True)
        assert (NBA in server.asked, report.failed) == (asked, False)


def test_an_empty_list_of_games_is_a_season_that_is_not_out_yet(server, run):
    server.otherwise = feeds.statsapi([])
    assert not run(sources=["statsapi"]).failed


def test_a_second_process_leaves_the_work_to_the_first(store, server, run, under_way):
    run(SUNDAY + timedelta(minutes=5), patient=True)
    assert server.asked == []
    with lock(store.path.with_suffix(".sync")):
        assert not run(SUNDAY + TICK, patient=True).failed
    assert server.asked == []


def test_running_seasons_come_first_and_progress_is_told(server, run):
    server.files[NBA] = feeds.sportsdataverse(feeds.season(NBA_TEAMS, "2026-10-01", 82, 5, gap=2))
    run(sources=["sportsdataverse"])
    told = []
    run(sources=SOURCES.keys() - {"retrosheet"}, progress=lambda *step: told.append(step))
    assert server.asked[0] == NBA
    files = len({name.removesuffix(".gz") for name in server.asked})
    assert told == [(done, files) for done in range(files + 1)]


def test_a_finished_season_is_fetched_once_and_never_from_the_stats_api(server, run):
    server.files["retrosheet/gl2025.zip"] = feeds.retrosheet(baseball("retrosheet", 2025))
    run(sources=["retrosheet", "statsapi"])
    assert "statsapi/schedule_2026.json" in server.asked and "statsapi/schedule_2025.json" not in server.asked
    run(SUNDAY + timedelta(days=60), ["retrosheet", "statsapi"])
    assert not [name for name in server.asked if "2025" in name]


@pytest.mark.parametrize(("holes", "source"), [(0, "retrosheet"), (2, "statsapi")])
def test_retrosheet_takes_over_a_season_unless_its_log_is_thinner(store, server, run, holes, source):
    server.files["statsapi/schedule_2026.json"] = feeds.statsapi(baseball("statsapi", 2026))
    run(sources=["statsapi"])
    server.files["retrosheet/gl2026.zip"] = feeds.retrosheet(baseball("retrosheet", 2026)[holes:])
    assert not run(sources=["retrosheet"]).failed
    assert [row[3:5] for row in logs(store)] == [(source, 2430)]


def test_the_same_season_twice_keeps_each_game_of_a_doubleheader_once(store, server, run):
    rows = baseball("statsapi", 2027, played=20)
    content = feeds.statsapi([rows[0], *rows])
    for edition in (content, content + b"\n"):
        server.files["statsapi/schedule_2027.json"] = edition
        report = run(datetime(2027, 5, 5, tzinfo=UTC), ["statsapi"])
    assert report.changes == []
    assert str(latest(store, "mlb").teams["ARI"].record) == "21-0"


def test_a_file_with_another_years_games_is_refused(server, run):
    server.files["statsapi/schedule_2027.json"] = feeds.statsapi(baseball("statsapi", 2026))
    assert "2026 season that was not asked for" in run(sources=["statsapi"]).lines()[0]


def test_a_schedule_of_80_games_is_a_season_of_82(store, server, run):
    server.files[NBA] = feeds.sportsdataverse(feeds.season(NBA_TEAMS, "2026-10-01", 80, 5, gap=2))
    run(sources=["sportsdataverse"])
    assert (latest(store, "nba").year, latest(store, "nba").length) == (2027, 82)


def test_a_season_that_starts_late_is_a_short_season(store, server, run):
    rows = feeds.season(MLB_TEAMS["statsapi"], "2027-07-30", 60, 3)
    server.files["statsapi/schedule_2027.json"] = feeds.statsapi(rows)
    run(datetime(2027, 8, 2, tzinfo=UTC), ["statsapi"])
    assert (latest(store, "mlb").year, latest(store, "mlb").length) == (2027, 60)


def test_the_end_of_one_season_leads_on_to_the_next(store, server, run):
    for year, played in [(2027, 82), (2028, 5)]:
        rows = feeds.season(NBA_TEAMS, f"{year - 1}-10-20", 82, played, gap=2)
        server.files[f"sportsdataverse/nba_schedule_{year}.csv"] = feeds.sportsdataverse(rows)
    run(datetime(2027, 11, 1, tzinfo=UTC), ["sportsdataverse"])
    assert latest(store, "nba").year == 2028


@pytest.mark.parametrize(("unplayed", "ends"), [(1, True), (16, False)])
def test_a_game_that_is_never_played_does_not_keep_a_season_running(store, server, run, unplayed, ends):
    server.files[NFL] = feeds.nflverse(football(17)[:-unplayed] + football(0)[-unplayed:])
    run(datetime(2027, 1, 4, tzinfo=UTC))
    assert latest(store, "nfl").running
    run(datetime(2027, 1, 14, tzinfo=UTC), patient=True)
    assert (server.statuses, latest(store, "nfl").running) == ([304], not ends)


def test_a_kill_in_the_middle_loses_nothing(tmp_path, store, server, run, under_way):
    server.files = {NFL: WEEK_5, NBA: stall}
    script = (
        "import datetime, pathlib, sys; from data.public.store import PublicStore;"
        "from data.sync.run import sync;"
        "now = datetime.datetime.fromisoformat(sys.argv[3]);"
        "sync(PublicStore(pathlib.Path(sys.argv[1])), now=now, mirror=sys.argv[2])"
    )
    command = [sys.executable, "-c", script, tmp_path, server.address, SUNDAY.isoformat()]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as process:
        stalled = server.stalling.wait(30)
        process.kill()
    assert stalled
    assert store.db.execute("pragma integrity_check").fetchone() == ("ok",)
    assert str(latest(PublicStore(tmp_path), "nfl").teams["ARI"].record) == "5-0"
    server.files[NBA] = feeds.sportsdataverse(feeds.season(NBA_TEAMS, "2026-10-01", 82, 5, gap=2))
    assert run(sources=["sportsdataverse"], patient=True).changes  # the lock died with its holder


def test_a_sync_that_dies_between_two_seasons_of_a_file_reads_it_again(store, server, run, monkeypatch):
    server.files[NFL] = feeds.nflverse(football(17, "2025-09-07") + football(4))
    write = store.replace_season
    monkeypatch.setattr(store, "replace_season", lambda *args, **kw: sys.exit() if logs(store) else write(*args, **kw))
    with pytest.raises(SystemExit):
        run()
    monkeypatch.undo()
    assert [change.year for change in run(patient=True).changes] == [2025]


def test_a_store_that_cannot_be_written_is_reported(store, server, run, under_way):
    server.files[NFL] = WEEK_5
    store.db.execute("pragma query_only = on")
    assert "can't be written" in run().lines()[0]


def test_a_store_found_damaged_is_filled_again_by_the_next_sync(store, run, under_way):
    store.db.execute("pragma wal_checkpoint(truncate)")
    store.db.execute("pragma shrink_memory")
    store.path.write_bytes(b"x" * store.path.stat().st_size)
    assert run().failed
    assert run(patient=True).lines() == under_way.lines()


def test_a_folder_is_a_mirror_and_a_correction_in_it_is_seen(store, tmp_path):
    (file := tmp_path / "retrosheet/gl2025.zip").parent.mkdir()
    first, *rest = baseball("retrosheet", 2025)
    for score in (5, 15):
        file.write_bytes(feeds.retrosheet([first._replace(home_score=score), *rest]))
        time.sleep(0.02)  # so that the next edition has another time
        report = sync(store, now=SUNDAY, mirror=str(tmp_path))
        assert not report.failed and "the mirror lacks" in report.lines()[-1]
        assert store.games("mlb", 2025)[0].home_score == score


@pytest.mark.parametrize("name", ["nflverse/games.csv.gz", "retrosheet/GL2025.TXT", "retrosheet/gl2025.txt"])
def test_a_mirror_may_use_the_upstream_names(store, server, run, name):
    if name.startswith("nflverse"):
        server.files[name] = gzip.compress(WEEK_5)
    else:
        server.files[name] = ZipFile(BytesIO(feeds.retrosheet(baseball("retrosheet", 2025)))).read("gl.txt")
    source = name.split("/")[0]
    assert [change.results for change in run(sources=[source]).changes] in ([80], [2430])
    run(sources=[source])
    assert 200 not in server.statuses


def test_requests_to_one_host_are_paced(server, run, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(download, "MIRROR_PACE", 1000)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(waits.append(seconds) or 0))
    run(sources=["sportsdataverse"])
    assert len([seconds for seconds in waits if seconds > 900]) == len(server.asked) - 1 > 0


def test_a_source_may_ask_for_a_slower_pace(server, run, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setitem(SOURCES, "nhl", replace(SOURCES["nhl"], address=server.address, pace=1000))
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(waits.append(seconds) or 0))
    run(sources=["nhl"])
    assert len([seconds for seconds in waits if seconds > 900]) == len(server.asked) - 1 > 0


def test_the_nhl_is_asked_every_half_hour_on_a_game_day(server, run):
    rows = feeds.season(feeds.teams("nhl", "nhl", 2026), str(SUNDAY.date()), 84, 0, gap=2)
    server.files["nhl/games_2027.json"] = feeds.nhl(rows)
    assert run(sources=["nhl"]).changes
    for minutes, requests in ((15, 0), (30, 1)):
        run(SUNDAY + timedelta(minutes=minutes), sources=["nhl"], patient=True)
        assert len(server.asked) == requests


def test_a_reader_that_gains_a_field_has_its_finished_files_fetched_again(store, server, run, monkeypatch):
    first, *rest = baseball("retrosheet", 2025)
    file = "retrosheet/gl2025.zip"
    content = server.files[file] = feeds.retrosheet([first._replace(extra={11: 60}), *rest])
    reader = SOURCES["retrosheet"]
    monkeypatch.setitem(SOURCES, "retrosheet", replace(reader, read=lambda file: reader.read(file).assign(overtime=0)))
    run(sources=["retrosheet"])
    ids = store.db.execute("select id from games").fetchall()
    assert not store.games("mlb", 2025)[0].overtime

    monkeypatch.setitem(SOURCES, "retrosheet", replace(reader, version=reader.version + 1))
    del server.files[file]
    assert not run(sources=["retrosheet"], patient=True).failed
    assert file in server.asked and len(store.games("mlb", 2025)) == 2430

    server.files[file] = content
    run(SUNDAY + timedelta(days=8), ["retrosheet"], patient=True)
    assert store.games("mlb", 2025)[0].overtime and store.db.execute("select id from games").fetchall() == ids
    run(SUNDAY + timedelta(days=80), ["retrosheet"], patient=True)
    assert file not in server.asked


@pytest.mark.parametrize(
    ("status", "advice"), [(404, "XWIN_MIRROR"), (406, "XWIN_SKIP_SOURCES=nflverse"), (503, "will ask again")]
)
def test_the_background_sync_warns_once_with_the_cause_and_what_to_do(store, server, monkeypatch, status, advice):
    monkeypatch.setitem(SOURCES, "nflverse", replace(SOURCES["nflverse"], address=f"{server.address}/{NFL}"))

    def warnings(day, content):
        server.files[NFL] = content
        now = SUNDAY + timedelta(days=day)
        return sync(store, now=now, skip=SOURCES.keys() - {"nflverse"}, patient=True).warnings()

    [warning] = warnings(0, answer(status))
    assert warning.startswith("nflverse") and f"HTTP {status}" in warning and advice in warning
    assert warnings(1, answer(status)) == warnings(2, WEEK_5) == []
    assert warnings(3, answer(status)) == [warning]
    assert len(server.asked) == 4


def test_a_mistyped_mirror_or_source_is_refused(store, tmp_path):
    with pytest.raises(Refusal, match="neither a folder"):
        sync(store, now=SUNDAY, mirror=str(tmp_path / "nowhere"))
    with pytest.raises(Refusal, match="retrosheet"):
        sync(store, now=SUNDAY, mirror=str(tmp_path), skip=["espn"])
