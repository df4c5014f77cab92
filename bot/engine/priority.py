"""Apart from the worker's module, so that a process can give way before it imports anything slow."""

import os


def give_way() -> None:
    """Let the bot have the processor first."""
    if hasattr(os, "nice"):
        os.nice(10)
