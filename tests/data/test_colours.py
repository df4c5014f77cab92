from dataclasses import replace

import pytest

from core.professional import MLB, NFL
from data.colours import colour_of

DARK, LIGHT = 0x313338, 0xFFFFFF


def luminance(colour):
    """As WCAG defines it."""
    channels = [byte / 255 for byte in colour.to_bytes(3)]
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("background", [DARK, LIGHT])
def test_every_present_franchise_has_a_colour_that_shows(fan, background):
    for history in fan.store.public.histories().values():
        for franchise in history.latest.teams:
            darker, lighter = sorted([luminance(colour_of(history.league, franchise)), luminance(background)])
            assert (lighter + 0.05) / (darker + 0.05) >= 2, franchise


def test_others_have_none():
    assert colour_of(MLB, "KEK1871") is None
    assert colour_of(replace(NFL, professional=False), "GB") is None
