"""A league's own files: `read` takes them as people keep them, and `write` gives them back."""

MAX_BYTES = 5 * 2**20
TOO_LARGE = f"That file is over {MAX_BYTES >> 20} MB. Delete the columns or the seasons that aren't needed."

UNITS = ("goals", "runs", "points")

# Words that settle what a file leaves open. Those of one group rule each other out.
CHOICES = (
    ("dayfirst", "monthfirst"),
    ("decimalpoint", "decimalcomma"),
    ("homefirst", "awayfirst"),
    ("twoteams", "oneteam"),
    ("fantasy", "regular"),
    UNITS,
)
HINTS = tuple(hint for choice in CHOICES for hint in choice)
