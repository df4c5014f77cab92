"""How many columns text takes in a table's fixed-width type, where a Chinese character or an emoji takes two."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

JOINER, AS_EMOJI = "\u200d", "\ufe0f"
LEFT_TO_RIGHT = "\u200e"  # a mark with no width
HEBREW_AND_ARABIC = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
FROM_THE_RIGHT = re.compile(f"{HEBREW_AND_ARABIC}(?:[ \u200c]+{HEBREW_AND_ARABIC})*")
LEADING_WORD = re.compile(r"\b([^\W\d_])[\w']* (?=\w)")  # with its initial

# What is drawn as one sign: a flag, or a character with its skin tone and any that are joined to it.
SIGN = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[{AS_EMOJI}\U0001f3fb-\U0001f3ff]|{JOINER}[^\\w\\s])*", re.DOTALL)


def text_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_width_of_sign, SIGN.findall(text)))


def _width_of_sign(sign: str) -> int:
    if len(sign) > 1 or unicodedata.east_asian_width(sign) in "WF":
        return 0 if unicodedata.combining(sign[0]) else 2
    return 0 if unicodedata.category(sign) in ("Mn", "Me", "Cf") else 1


def _cut(text: str, columns: int) -> str:
    """To that many columns, and never within a sign."""
    if text_width(text) <= columns:
        return text
    kept, room = [], columns - 1
    for sign in SIGN.findall(text):
        room -= _width_of_sign(sign)
        if room < 0:
            break
        kept.append(sign)
    return "".join(kept) + "…"


def told_apart(names: Sequence[str], columns: int) -> Sequence[str]:
    """Names that would be cut to the same "Amber…" get initials instead: "A.Cob…" and "A.Dyn…"."""
    cut = {name: _cut(name, columns) for name in names}
    bearers = Counter(cut.values())
    if len(bearers) == len(cut):
        return names
    return [LEADING_WORD.sub(r"\1.", name) if bearers[cut[name]] > 1 else name for name in names]


def fenced(text: str) -> str:
    """Words that are written from the right would otherwise draw the figures beside them into their order."""
    return FROM_THE_RIGHT.sub(rf"{LEFT_TO_RIGHT}\g<0>{LEFT_TO_RIGHT}", text.replace(LEFT_TO_RIGHT, ""))


def padded(text: str, columns: int, *, left: bool) -> str:
    if text.isascii() and len(text) <= columns:
        return text.ljust(columns) if left else text.rjust(columns)
    text = fenced(_cut(text, columns))
    space = " " * (columns - text_width(text))
    return text + space if left else space + text
