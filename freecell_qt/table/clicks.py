"""Tells a click from a double-click, and both from the extra clicks of an unsteady hand.

Qt's own double-click needs a still hand and a quick one, so it is not used. Times are the
timestamps of events, in milliseconds.
"""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QGuiApplication

from freecell_qt.engine.position import Pile

SLIP = 16  # Two points within this many pixels are one place to an unsteady hand.
GLANCE_MS = 300  # Nobody sees what a move has uncovered, and clicks it, in less.
_DOUBLE_CLICK_MS = 800
# A finger that bounces lets the button up for less than any finger does on purpose. A touchpad's
# double tap comes with no gap at all, and an assistive tool's double-click with no time held.
_BOUNCE_GAPS_MS = range(4, 35)
_LEAST_HELD_MS = 40


def double_click_ms() -> int:
    return max(_DOUBLE_CLICK_MS, QGuiApplication.styleHints().mouseDoubleClickInterval())


def distance(one: QPointF, other: QPointF) -> float:
    return QLineF(one, other).length()


class Click(NamedTuple):
    point: QPointF
    pressed_at: int
    released_at: int
    cards: tuple[Pile, int] | None = None  # The pile, and how many cards from the one pressed.
    area: QRectF | None = None  # Of those cards, or of the empty pile.
    can_lift: bool = False

    @property
    def held_ms(self) -> int:
        return self.released_at - self.pressed_at


class Meaning(Enum):
    SINGLE = auto()
    DOUBLE = auto()
    NOTHING = auto()


class Clicks:
    """Remembers the last click: either the first of a possible pair, or one that has acted."""

    def __init__(self) -> None:
        self._first: Click | None = None
        self._acted: Click | None = None
        self._echo_ms = 0

    def note_first(self, click: Click) -> None:
        self._first, self._acted = click, None

    def forget_first(self) -> None:
        self._first = None

    def note_action(self, click: Click, echo_ms: int) -> None:
        """For *echo_ms*, a click in the same place is the end of this gesture and not a new one."""
        self._first, self._acted, self._echo_ms = None, click, echo_ms

    def judge(self, click: Click) -> tuple[Meaning, Click]:
        """Return what *click* means, and the click that began its gesture."""
        if self.is_echo(click):
            return Meaning.NOTHING, click
        first = self._first
        if first is None:
            return Meaning.SINGLE, click
        gap = click.pressed_at - first.released_at
        is_same_card = click.cards == first.cards
        is_near = distance(click.point, first.point) <= SLIP
        if not 0 <= gap <= double_click_ms() or not (is_same_card or is_near):
            return Meaning.SINGLE, click
        if gap in _BOUNCE_GAPS_MS and max(first.held_ms, click.held_ms) >= _LEAST_HELD_MS:
            self._first = first._replace(released_at=click.released_at)
            return Meaning.NOTHING, first
        # Of two cards that can both be played, either may be the one that was meant.
        is_unclear = not first.can_lift or (click.can_lift and not is_same_card)
        if is_unclear or click.held_ms > double_click_ms():
            return Meaning.NOTHING, first
        self._follow_rhythm(first, click)
        return Meaning.DOUBLE, first

    def is_echo(self, click: Click) -> bool:
        """Return whether *click* only repeats the one that has acted. If so, more may follow."""
        acted = self._acted
        if acted is None or not 0 <= click.pressed_at - acted.released_at <= self._echo_ms:
            return False
        is_on_it = acted.area is not None and acted.area.contains(click.point)
        if not is_on_it and distance(click.point, acted.point) > SLIP:
            return False
        self._follow_rhythm(acted, click)
        return True

    def _follow_rhythm(self, earlier: Click, click: Click) -> None:
        """Take a further click at about the pace of these two as part of the same gesture."""
        gap = click.pressed_at - earlier.released_at
        # A bounce says nothing of the pace, so it must not cut short the wait for a second click.
        least = self._echo_ms if self._acted and gap < _BOUNCE_GAPS_MS.stop else GLANCE_MS
        echo_ms = min(double_click_ms(), max(least, gap * 3 // 2))
        self.note_action(
            earlier._replace(point=click.point, released_at=click.released_at), echo_ms
        )
