"""Importing this before sqlite-utils keeps pandas out of a process. Only a sync reads with pandas.

sqlite-utils imports it wherever it is installed, just to learn the column type for its timestamps. That takes a third
of an `xwin ask`, and some 30 MiB in the bot and in each worker.
"""

import sys

if "pandas" not in sys.modules:
    sys.modules["pandas"] = None  # type: ignore[assignment]  # this is how Python is told that a module is absent
    try:
        import sqlite_utils  # noqa: F401
    finally:
        del sys.modules["pandas"]
