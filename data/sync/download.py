"""Fetching one file, from the web or a folder, unless it is as it was last time."""

import asyncio
import time
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp

MAX_BYTES = 16 * 2**20  # of a feed's file, packed or unpacked; the largest real one is a quarter of this
USER_AGENT = "xwin/2.0 (a Discord bot for sports standings)"
TIMEOUT = aiohttp.ClientTimeout(total=120, connect=15, sock_read=20)
LONGEST_WAIT = timedelta(days=7)  # so that one wild Retry-After can't silence a source for good

# Seconds between two requests to one host. A mirror is the operator's own, and is asked under several names.
SOURCE_PACE = 0.5
MIRROR_PACE = 0.05


class Missing(Exception):
    """There is no such file, or not yet. The message says how that was found."""


class Unavailable(Exception):
    """The source did not hand the file over. The message reads on from the source's name."""

    def __init__(self, message: str, wait: timedelta | None = None, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.wait = wait  # how long it asked to be left alone


class Version(NamedTuple):
    """What tells one edition of a file from the next."""

    etag: str = ""
    modified: str = ""


class Download(NamedTuple):
    content: bytes | None  # None if the file is unchanged
    version: Version


def on_web(address: str) -> bool:
    return address.lower().startswith(("http://", "https://"))


class Pace:
    """Keeps requests to any one host apart, redirected ones too."""

    def __init__(self, seconds: float, slower: Mapping[str, float]) -> None:
        self._seconds = seconds
        self._slower = {urlsplit(address).hostname: pace for address, pace in slower.items() if pace > seconds}
        self._free_at: dict[str | None, float] = {}

    async def __call__(self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        host = request.url.host
        await asyncio.sleep(self._free_at.get(host, 0) - time.monotonic())
        self._free_at[host] = time.monotonic() + self._slower.get(host, self._seconds)
        return await send(request)


def client(*, mirror: bool, paces: Mapping[str, float] = {}) -> aiohttp.ClientSession:
    """`paces` are those of hosts that need a slower one, each by an address there."""
    pace = Pace(MIRROR_PACE if mirror else SOURCE_PACE, paces)
    return aiohttp.ClientSession(headers={"User-Agent": USER_AGENT}, timeout=TIMEOUT, middlewares=[pace])


async def fetch(
    session: aiohttp.ClientSession,
    address: str,
    known: Version,
    now: datetime,
    most: int | None = None,
    slowness: float = 0,
) -> Download:
    """`most` is the bytes that it may have, if not as many as a feed's file. `slowness` is further seconds to wait."""
    most = most or MAX_BYTES
    try:
        if on_web(address):
            return await _request(session, address, known, now, most, _extended(session.timeout, slowness))
        return _read(Path(address), known, most)
    except FileNotFoundError as error:
        raise Missing("not in the folder") from error
    except TimeoutError as error:
        raise Unavailable("took too long to answer") from error
    except aiohttp.ClientPayloadError as error:
        raise Unavailable("broke off in the middle of a file") from error
    except (aiohttp.ClientError, OSError, ValueError) as error:
        # The error's own text is left out: it may hold a mirror's address, password and all.
        raise Unavailable(f"could not be reached ({type(error).__name__})") from error


def _extended(usual: aiohttp.ClientTimeout, seconds: float) -> aiohttp.ClientTimeout:
    total, silence = (limit and limit + seconds for limit in (usual.total, usual.sock_read))
    return aiohttp.ClientTimeout(total, usual.connect, sock_read=silence)


def _read(path: Path, known: Version, most: int) -> Download:
    status = path.stat()
    _check_size(status.st_size, most)
    version = Version(f"{status.st_size}-{status.st_mtime_ns}")
    return Download(None if version == known else path.read_bytes(), version)


async def _request(
    session: aiohttp.ClientSession,
    address: str,
    known: Version,
    now: datetime,
    most: int,
    timeout: aiohttp.ClientTimeout,
) -> Download:
    conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.modified}
    headers = {name: value for name, value in conditions.items() if value}
    async with session.get(address, headers=headers, timeout=timeout) as reply:
        if reply.status == HTTPStatus.NOT_MODIFIED and any(known):
            return Download(None, known)
        if reply.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise Missing(f"HTTP {reply.status}")
        if reply.status != HTTPStatus.OK:
            raise Unavailable(f"answered with HTTP {reply.status}", _wait(reply, now), reply.status)
        content = bytearray()
        async for chunk in reply.content.iter_any():
            content += chunk
            _check_size(len(content), most)
    if content[:100].lstrip().startswith(b"<"):
        raise Unavailable("sent a web page in place of its data")
    return Download(bytes(content), Version(reply.headers.get("ETag", ""), reply.headers.get("Last-Modified", "")))


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Unavailable(f"sent a file of more than {most >> 20} MiB")


def _wait(reply: aiohttp.ClientResponse, now: datetime) -> timedelta | None:
    """Retry-After, which is a number of seconds or a date."""
    header = reply.headers.get("Retry-After", "").strip()
    try:
        if header.isdecimal():
            return timedelta(seconds=min(int(header), LONGEST_WAIT.total_seconds()))
        until = parsedate_to_datetime(header)
        return min(until.replace(tzinfo=until.tzinfo or UTC) - now, LONGEST_WAIT)
    except (ValueError, OverflowError):
        return timedelta(minutes=1) if reply.status == HTTPStatus.TOO_MANY_REQUESTS else None
