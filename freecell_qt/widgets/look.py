"""The one set of colours and sizes that every menu, bar, panel and dialog is drawn from."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from freecell_qt.preferences.options import Preferences
from freecell_qt.table.colours import (
    ALARM,
    CALM,
    GOLD,
    IVORY,
    SHAPE_CONTRAST,
    SOOT,
    WHITE,
    mixed,
    readable,
)

_PAPER = QColor("#F3EEE0")


class Look(NamedTuple):
    """Each colour of text can be read on `window`, `box`, `field` and `hover`."""

    is_dark: bool
    text_pixels: int
    room_pixels: int  # The size of normal text in this window.
    four_colours: bool
    cloth: QColor

    window: QColor  # Behind bars, menus, panels and dialogs.
    box: QColor  # A rounded tile on the window.
    field: QColor  # Where the player types, and behind lists.
    hover: QColor
    line: QColor  # A rule, which only parts things.
    edge: QColor  # The outline of a control.
    off: QColor  # The text of a disabled control.

    text: QColor
    quiet: QColor
    accent: QColor  # Gold, as dark as the theme needs it for text and outlines.
    good: QColor
    bad: QColor

    gold: QColor  # Gold as a fill, under text in `on_gold`.
    on_gold: QColor


@lru_cache(maxsize=1)
def make_look(
    cloth_name: str,
    *,
    is_dark: bool,
    text_pixels: int = 12,
    room_pixels: int = 12,
    four_colours: bool = False,
) -> Look:
    """The dark look is a deep shade of the cloth, and the light one is the same design on paper."""
    cloth = QColor(cloth_name)
    if is_dark:
        deep = cloth.darker(138)
        window = QColor.fromHsv(
            deep.hsvHue(), min(deep.hsvSaturation(), 180), min(max(deep.value(), 26), 56)
        ).toRgb()
        text, tones = IVORY, (GOLD, CALM, ALARM.lighter(112))
        box, field = mixed(window, text, 0.075), window.darker(118)
    else:
        window = _PAPER
        text, tones = SOOT, (QColor("#8A5E00"), QColor("#1B6B43"), QColor("#B3261E"))
        box = field = mixed(window, WHITE, 0.75)
    hover = mixed(window, text, 0.14 if is_dark else 0.08)
    grounds = window, box, field, hover
    accent, good, bad = (readable(tone, *grounds) for tone in tones)
    return Look(
        is_dark=is_dark,
        text_pixels=text_pixels,
        room_pixels=room_pixels,
        four_colours=four_colours,
        cloth=cloth,
        window=window,
        box=box,
        field=field,
        hover=hover,
        line=mixed(window, text, 0.18),
        edge=readable(mixed(window, text, 0.35), window, box, least=SHAPE_CONTRAST),
        off=mixed(window, text, 0.42),
        text=text,
        quiet=readable(mixed(window, text, 0.7), *grounds),
        accent=accent,
        good=good,
        bad=bad,
        gold=GOLD,
        on_gold=SOOT,
    )


_current = make_look(Preferences.table_colour, is_dark=True)


def look() -> Look:
    """Return the look in force. Ask when painting: every widget is repainted when it changes."""
    return _current


def set_look(new: Look) -> None:
    global _current
    _current = new


def em(count: float) -> int:
    """Return *count* times the size of the text, in pixels."""
    return round(count * _current.text_pixels)


def space(pixels: int) -> int:
    """Return a gap that is *pixels* wide in the smallest window, and grows with the window.

    It ignores the player's size of text, because large text needs all the room that there is.
    """
    return round(pixels * _current.room_pixels / 12)
