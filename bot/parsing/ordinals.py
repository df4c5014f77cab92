"""First, 2nd, third and so on."""

SPELLED = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
# As patterns, which capture nothing.
IN_DIGITS = r"\d+(?:st|nd|rd|th)"
ORDINAL = f"(?:{'|'.join(SPELLED)}|{IN_DIGITS})"
AFTER_THE_FIRST = rf"(?!(?:first|1st|0\w+)\b){ORDINAL}"


def place(text: str) -> int:
    """What a match of ORDINAL stands for."""
    return SPELLED.get(text) or int(text[:-2])
