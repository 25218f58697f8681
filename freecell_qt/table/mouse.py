"""The mouse and the finger. A gesture is judged by the cards that it begins and ends on.

A card is hit where it will rest. A touch arrives as the mouse events that Qt makes of it.
"""

from dataclasses import dataclass

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QApplication

from freecell_qt.engine.position import COLUMNS, FOUNDATIONS, Move, Pile
from freecell_qt.engine.rules import Reason, why_not_lifted, why_refused
from freecell_qt.engine.shortcuts import best_move, home_or_cell, move_home
from freecell_qt.table.clicks import (
    GLANCE_MS,
    SLIP,
    Click,
    Clicks,
    Meaning,
    distance,
    double_click_ms,
)
from freecell_qt.table.hand import Grip, Hand
from freecell_qt.table.scene import TableScene

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_REST_MS = 250  # A pointer that only passes over a foundation lights nothing.


@dataclass
class _Press:
    click: Click  # What it is, unless it turns out to be a drag.
    grip: Grip | None  # What was picked before it.
    grabbed_at: QPointF | None = None  # Where a drag holds its first card; None before a drag.
    has_wandered: bool = False  # The pointer has been further away than a slip would take it.


class Mouse(QObject):
    bare_table_clicked = Signal()  # The right button was pressed beside the cards.
    nowhere_to_go = Signal(object)  # It carries the Card that has no legal move.

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene = scene
        self._hand = hand
        self._press: _Press | None = None
        self._clicks = Clicks()
        self._foundation: Pile | None = None  # The one under the pointer.
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self._on_rested)

    @property
    def is_dragging(self) -> bool:
        return self._press is not None and self._press.grabbed_at is not None

    def cancel(self) -> None:
        self._press = None
        self._clicks.forget_first()
        self._hand.cancel()
        self._scene.put_back()

    def end_press(self) -> None:
        """End a drag. Cards that a click or a key has picked stay picked."""
        if self._press:
            self.cancel()
        self._scene.put_back()

    def press(self, event: QMouseEvent) -> None:
        self._scene.put_back()  # This lowers a card that the right button has raised.
        click = self._click_at(event.position(), event.timestamp())
        if event.button() is LEFT and self._hand.may_play:
            self._press = _Press(click, self._hand.grip)
        elif event.button() is RIGHT:
            # Some systems make a right click of a finger that only rests too long.
            self._right_press(click, event.deviceType() is not QInputDevice.DeviceType.TouchScreen)

    def note_release(self, point: QPointF, time: int) -> None:
        """Hear of any click in the window. A button that it closes may have had a card under it."""
        if self._press is None:
            self._clicks.note_action(Click(point, time, time), double_click_ms())

    def leave(self) -> None:
        self._follow_pointer(None)

    def move(self, event: QMouseEvent) -> None:
        press, point = self._press, event.position()
        self._follow_pointer(None if press else point)
        if press is None or press.click.cards is None:
            return
        if not event.buttons() & LEFT:  # The release went to another window.
            self.cancel()
            return
        press.has_wandered |= not self._is_slip(press.click, point)
        if press.grabbed_at is None and self._begins_drag(press, point):
            area = self._scene.layout.area(self._scene.position, *press.click.cards)
            press.grabbed_at = press.click.point - area.topLeft()
            if not self._hand.pick(*press.click.cards):
                self.cancel()
                return
        if press.grabbed_at is not None:
            self._scene.carry(self._hand.cards, point - press.grabbed_at)
            aim = self._aim(press, point)
            self._scene.light(aim.target if aim and aim in self._hand.legal_moves else None)

    def release(self, event: QMouseEvent) -> None:
        press, point, time = self._press, event.position(), event.timestamp()
        if event.button() is RIGHT and press is None:
            self._scene.put_back()
        if event.button() is not LEFT or press is None:
            return
        self._press = None
        if self._is_click(press.click, point):
            if press.grabbed_at is not None:
                self._scene.put_back()
                self._hand.hold(None if press.has_wandered else press.grip)
            self._end_click(press, press.click._replace(released_at=time), point)
        elif press.grabbed_at is not None:
            if aim := self._aim(press, point):
                self._hand.drop(aim.target)
            self.cancel()
            self._clicks.note_action(Click(point, time, time), GLANCE_MS)

    def _click_at(self, point: QPointF, time: int) -> Click:
        layout, position = self._scene.layout, self._scene.position
        if cards := layout.cards_at(position, point):
            can_lift = not why_not_lifted(position, *cards)
            return Click(point, time, time, cards, layout.area(position, *cards), can_lift)
        pile = self._pile_at(point)
        return Click(point, time, time, area=None if pile is None else layout.reach(position, pile))

    def _is_slip(self, click: Click, point: QPointF) -> bool:
        """A card that has moved by less than half its width still lies mostly on its own pile."""
        return distance(click.point, point) <= max(SLIP, self._scene.layout.card.width() / 2)

    def _is_click(self, click: Click, end: QPointF) -> bool:
        return self._is_slip(click, end) or (click.area is not None and click.area.contains(end))

    def _begins_drag(self, press: _Press, point: QPointF) -> bool:
        if not press.click.can_lift:
            return not self._is_click(press.click, point)
        least = SLIP if press.grip else QApplication.startDragDistance()
        return distance(press.click.point, point) >= least

    def _end_click(self, press: _Press, click: Click, end: QPointF) -> None:
        # Cards that were carried about and brought back are picked, but never played.
        is_slow_drag = press.grabbed_at is not None and click.held_ms > double_click_ms()
        if click.can_lift and (press.has_wandered or (is_slow_drag and not press.grip)):
            self._pick(click)
            self._clicks.note_action(click, GLANCE_MS)
            return
        meaning, first = self._clicks.judge(click)
        if meaning is Meaning.DOUBLE and first.cards:
            self.cancel()
            self._send_away(*first.cards)
        elif meaning is Meaning.SINGLE:
            if self._single_click(click, end):
                self._clicks.note_action(click, double_click_ms())
            elif click.cards:
                self._clicks.note_first(click)
            else:
                self._clicks.forget_first()

    def _single_click(self, click: Click, end: QPointF) -> bool:
        """Act on a click, and return whether it played or tried a move."""
        grip = self._hand.grip
        if grip is None:
            may_play = self._scene.preferences.one_click and click.can_lift
            if may_play and click.cards and self._play_best(*click.cards):
                return True
            self._pick(click)
            return False
        pile = click.cards[0] if click.cards else self._pile_at(click.point, end)
        if pile is None:
            if self._pile_at(click.point, margin=SLIP) is None:  # A near miss loses nothing.
                self._hand.cancel()
        elif pile != grip.pile:
            self._hand.drop(pile)
            return True
        elif click.can_lift and self._grip_of(click) != grip:
            self._pick(click)
        else:
            self._hand.cancel()
        return False

    def _grip_of(self, click: Click) -> Grip | None:
        if click.cards is None:
            return None
        pile, size = click.cards
        # In Windows a click names only the column, and the target decides how many cards move.
        if self._scene.preferences.plays_like_windows and (size == 1 or not click.can_lift):
            return Grip(pile, None)
        return Grip(pile, size, is_loose=True)

    def _pick(self, click: Click) -> None:
        if grip := self._grip_of(click):
            self._hand.pick(grip.pile, grip.size, loose=grip.is_loose)

    def _right_press(self, click: Click, may_play: bool) -> None:
        was_busy, cards = self._press is not None, click.cards
        self.cancel()
        if was_busy:
            return
        if cards and cards[1] > 1:
            self._scene.show_whole(self._scene.position[cards[0]][-cards[1]])
        elif may_play and self._hand.may_play and not self._clicks.is_echo(click):
            if cards is None:
                self.bare_table_clicked.emit()
            elif not cards[0].is_foundation and not self._play_best(*cards):
                self.nowhere_to_go.emit(self._scene.position[cards[0]][-1])
            self._clicks.note_action(click, GLANCE_MS)

    def _play_best(self, pile: Pile, size: int) -> bool:
        model = self._hand.model
        move = None if pile.is_foundation else best_move(model.position, model.rules, pile, size)
        return move is not None and model.play(move)

    def _send_away(self, pile: Pile, size: int) -> None:
        """Send a card home or else to a cell, and a run to its best place; or say why not."""
        model = self._hand.model
        if size > 1:
            if not self._play_best(pile, size):
                self._refuse_run(pile, size)
        elif not pile.is_foundation:
            to_cell = self._scene.preferences.double_click_to_cell
            move = home_or_cell(model.position, model.rules, pile) if to_cell else None
            model.play(move or move_home(model.position, pile))

    def _refuse_run(self, pile: Pile, size: int) -> None:
        """If a column would take the run but for the run limit, let the model state the limit."""
        position, rules = self._scene.position, self._scene.rules
        for move in (Move(pile, column, size) for column in COLUMNS):
            if why_refused(position, rules, move) in (Reason.RUN_TOO_LONG, Reason.NEEDS_DOUBLING):
                self._hand.model.play(move)
                return
        self.nowhere_to_go.emit(position[pile][-size])

    def _follow_pointer(self, point: QPointF | None) -> None:
        layout = self._scene.layout
        under = (pile for pile in FOUNDATIONS if point and layout.slot(pile).contains(point))
        if (foundation := next(under, None)) != self._foundation:
            self._foundation = foundation
            self._scene.show_needed_by(None)
            self._resting.stop()
            if foundation is not None:
                self._resting.start()

    def _on_rested(self) -> None:
        self._scene.show_needed_by(self._foundation)

    def _pile_at(self, *points: QPointF, margin: float = 0) -> Pile | None:
        """Return the pile at the first of *points* that is within *margin* of one."""
        scene, around = self._scene, QMarginsF() + margin
        under = (
            pile
            for point in points
            for pile in scene.rules.piles
            if (scene.layout.reach(scene.position, pile) + around).contains(point)
        )
        return next(under, None)

    def _aim(self, press: _Press, point: QPointF) -> Move | None:
        """Return the move to the legal pile that the carried card overlaps most, else to any.

        A card that still lies mostly on its own pile is being put back.
        """
        if press.grabbed_at is None or self._is_click(press.click, point):
            return None
        scene = self._scene
        card = QRectF(point - press.grabbed_at, scene.layout.card)
        overlaps = {}
        for pile in scene.rules.piles:
            shared = card.intersected(scene.layout.reach(scene.position, pile))
            if not shared.isEmpty():
                overlaps[pile] = shared.width() * shared.height()
        by_overlap = sorted(overlaps, key=overlaps.__getitem__, reverse=True)
        moves = [self._hand.move_to(pile) for pile in by_overlap]
        if not moves or moves[0] is None:
            return None
        return next(filter(self._hand.legal_moves.__contains__, moves), moves[0])
