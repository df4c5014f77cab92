"""What gives way to a question. It is apart from the worker's module, so that a sync needn't import that."""

import gc
import os
import sys
from contextlib import suppress
from enum import IntEnum


class Priority(IntEnum):
    """The values are of niceness."""

    WITH_THE_BOT = 0
    BEHIND_THE_BOT = 5
    BEHIND_SHORT_JOBS = 18
    BEHIND_EVERY_QUESTION = 19


def give_way(priority: Priority) -> None:
    """Let more urgent work have the processor first."""
    if sys.platform != "win32":
        os.nice(priority)
    if sys.platform == "linux" and priority is Priority.BEHIND_EVERY_QUESTION:
        # However nice it is, a process finishes its turn before a question gets the core. An idle one does not.
        with suppress(OSError):  # some sandboxes don't allow it
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def collect_seldom() -> None:
    """As the caches fill, a full garbage collection would stop a busy process for 50 ms every few seconds."""
    gc.set_threshold(2000, 10, 100)
