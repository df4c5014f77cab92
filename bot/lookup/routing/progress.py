"""Whether a team got better, which sets one of its seasons against an earlier one."""

from bot.lookup.cues import Cues
from bot.parsing.query import WHO
from bot.parsing.values import EVER, THIS, Recent, Years

CHANGED = [f"{verb} {way}" for verb in ("got", "gotten", "getting") for way in ("better", "worse")]
CHANGED += ["improved", "improvement", "change", "changed", "turnaround"]
TO_CHANGE = ("get better", "get worse", "improve")
PLAIN = WHO | {"years", "bare", "chat", "topic", "subject"}


def _asks_only_of_change(cues: Cues) -> bool:
    has_changed = cues.says(*CHANGED) or (cues.says(*TO_CHANGE) and cues.says("did"))
    if not (has_changed and cues.has_one_team and cues.parts <= PLAIN and len(cues.seasons) < 2):
        return False
    subjects = {each.text for each in cues.phrases if each.part == "subject"}
    is_plain = cues.topics <= {"past", "good", "compare", "we", "they", "now"} and not cues.says("why")
    return is_plain and subjects <= {*CHANGED, *TO_CHANGE}


def asks_for_a_trend(cues: Cues) -> bool:
    """As "are they getting better? compare the last 3 seasons" does."""
    are_several = any(
        isinstance(each.value, Recent) and each.value.first > each.value.last > 0 for each in cues.seasons
    )
    return are_several and _asks_only_of_change(cues)


def seasons_to_compare(cues: Cues) -> tuple[str, str] | None:
    """The later and the earlier, as they would be typed. None if that is not what is asked."""
    if not _asks_only_of_change(cues):
        return None
    if not cues.seasons or cues.seasons[0].value in (THIS, Recent(1, 0)):
        return "this season", "last season"
    season = cues.seasons[0]
    if cues.phrases[cues.phrases.index(season) - 1].text in ("from", "on"):
        return "this season", season.text
    if season.part == "bare" and len(season.text) == 4:
        return season.text, str(int(season.text) - 1)
    if isinstance(years := season.value, Years) and not (years.paired or years.short) and years.first < years.last:
        later = "this season" if years.last == EVER.last else str(years.last)
        return later, str(years.first)
    return None
