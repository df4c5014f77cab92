"""The one kind of error that is meant for people to read."""


class Refusal(Exception):
    """Something that can't be done, with a message that names the cause and, where there is one, the fix."""
