"""The running bot's log: one line an event, with nobody's words in it and never the token."""

import logging
import os
import re
import traceback


def whereabouts(error: BaseException) -> str:
    """An error on one line. Its message is left out, since that may quote what somebody typed."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    return f"{type(error).__name__} at " + " > ".join(f"{frame.name}:{frame.lineno}" for frame in frames)


class OneLine(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        # discord.py puts an interaction's own token in the addresses that it logs.
        self._secrets = re.compile(rf"{re.escape(token) or '(?!)'}|(?<=\d/)[\w-]{{60,}}")

    def formatException(self, exc_info: object) -> str:
        return whereabouts(exc_info[1]) if isinstance(exc_info, tuple) and exc_info[1] else ""

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[token]", super().format(record)).replace("\n", " | ")


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(os.environ.get("DISCORD_TOKEN", "").strip()))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for library in ("discord", "matplotlib", "filelock"):
        logging.getLogger(library).setLevel(logging.WARNING)
    logging.getLogger("discord.gateway").setLevel(logging.INFO)  # shards that connect and resume
