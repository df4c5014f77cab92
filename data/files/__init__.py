"""A league's own files: `read` takes them as people keep them, and `write` gives them back."""

MAX_BYTES = 5 * 2**20

# Words that settle what a file leaves open. Those of one group rule each other out.
CHOICES = (
    ("dayfirst", "monthfirst"),
    ("decimalpoint", "decimalcomma"),
    ("homefirst", "awayfirst"),
    ("fantasy", "regular"),
    ("goals", "runs", "points"),
)
HINTS = tuple(hint for choice in CHOICES for hint in choice)
