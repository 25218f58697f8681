"""Drags, clicks, double-clicks and the right button. A card is hit where it will rest."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from freecell_qt.engine.position import COLUMNS, FOUNDATIONS, Move, Pile, Position
from freecell_qt.engine.rules import Reason, why_refused
from freecell_qt.engine.shortcuts import best_move, home_or_cell, move_home
from freecell_qt.table.hand import Hand
from freecell_qt.table.scene import TableScene

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_REST_MS = 250  # A pointer that only passes over a foundation lights nothing.


@dataclass
class _Press:
    point: QPointF
    cards: tuple[Pile, int] | None  # The pile, and the number of cards from the one pressed.
    may_click: bool = True
    grabbed_at: QPointF | None = None  # Where a drag holds its first card; None before a drag.


class Mouse(QObject):
    bare_table_clicked = Signal()  # The right button was pressed beside the cards.
    nowhere_to_go = Signal(object)  # It carries the Card that has no legal move.

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene = scene
        self._hand = hand
        self._press: _Press | None = None
        self._last_press: tuple[Position, tuple[Pile, int] | None] | None = None
        self._foundation: Pile | None = None  # The one under the pointer.
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self._on_rested)

    @property
    def is_dragging(self) -> bool:
        return self._press is not None and self._press.grabbed_at is not None

    def cancel(self) -> None:
        self._press = None
        self._hand.cancel()
        self._scene.put_back()

    def end_press(self) -> None:
        """End a drag. Cards that a click or a key has picked stay picked."""
        if self._press:
            self.cancel()
        self._scene.put_back()

    def press(self, event: QMouseEvent) -> None:
        self._scene.put_back()  # This lowers a card that the right button has raised.
        position = self._scene.position
        cards = self._scene.layout.cards_at(position, event.position())
        if event.button() is LEFT and self._hand.may_play:
            self._press = _Press(event.position(), cards)
            self._last_press = position, cards
        elif event.button() is RIGHT:
            self._right_press(cards)

    def double_click(self, event: QMouseEvent) -> None:
        """Qt sends this for a second press. It is a double-click if the first moved no card."""
        first_press = self._last_press
        self.press(event)
        if event.button() is not LEFT or self._press is None:
            return
        cards = self._press.cards
        if cards and first_press == self._last_press and self._is_run(*cards):
            self.cancel()
            if not self._scene.preferences.one_click:
                self._send_away(*cards)
        else:
            self._press.may_click = (
                first_press is not None and first_press[0] == self._scene.position
            )

    def leave(self) -> None:
        self._follow_pointer(None)

    def move(self, event: QMouseEvent) -> None:
        press = self._press
        self._follow_pointer(None if press else event.position())
        if press is None or press.cards is None:
            return
        if not event.buttons() & LEFT:  # The release went to another window.
            self.cancel()
            return
        if press.grabbed_at is None:
            if (
                event.position() - press.point
            ).manhattanLength() < QApplication.startDragDistance():
                return
            area = self._scene.layout.area(self._scene.position, *press.cards)
            press.grabbed_at = press.point - area.topLeft()
            if not self._hand.pick(*press.cards):
                self.cancel()
                return
        corner = event.position() - press.grabbed_at
        self._scene.carry(self._hand.cards, corner)
        aim = self._aim(corner)
        self._scene.light(aim.target if aim and self._is_legal(aim) else None)

    def release(self, event: QMouseEvent) -> None:
        press = self._press
        if event.button() is RIGHT and press is None:
            self._scene.put_back()
        if event.button() is not LEFT or press is None:
            return
        self._press = None
        if press.grabbed_at is not None:
            aim = self._aim(event.position() - press.grabbed_at)
            if aim:
                self._hand.drop(aim.target)
            self.cancel()
        elif press.may_click:
            self._click(press)

    def _click(self, press: _Press) -> None:
        if self._hand.grip:
            pile = self._pile_at(press.point)
            if pile is None:
                self._hand.cancel()
            else:
                self._hand.drop(pile)
        elif press.cards and not (
            self._scene.preferences.one_click and self._play_best(*press.cards)
        ):
            self._hand.pick(*press.cards, loose=True)

    def _right_press(self, cards: tuple[Pile, int] | None) -> None:
        was_busy = self._press is not None
        self.cancel()
        if was_busy:
            return
        if cards and cards[1] > 1:
            self._scene.show_whole(self._scene.position[cards[0]][-cards[1]])
        elif not self._hand.may_play:
            return
        elif cards is None:
            self.bare_table_clicked.emit()
        elif not cards[0].is_foundation and not self._play_best(*cards):
            self.nowhere_to_go.emit(self._scene.position[cards[0]][-1])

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

    def _is_run(self, pile: Pile, size: int) -> bool:
        return size <= self._scene.position.run_length(pile)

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

    def _pile_at(self, point: QPointF) -> Pile | None:
        scene = self._scene
        under = (
            p for p in scene.rules.piles if scene.layout.reach(scene.position, p).contains(point)
        )
        return next(under, None)

    def _is_legal(self, move: Move) -> bool:
        return not why_refused(self._scene.position, self._scene.rules, move)

    def _aim(self, corner: QPointF) -> Move | None:
        """Return the move to the legal pile that the carried card overlaps most, else to any.

        A card that still lies mostly on its own pile is being put back.
        """
        scene = self._scene
        card = QRectF(corner, scene.layout.card)
        overlaps = {}
        for pile in scene.rules.piles:
            shared = card.intersected(scene.layout.reach(scene.position, pile))
            if not shared.isEmpty():
                overlaps[pile] = shared.width() * shared.height()
        by_overlap = sorted(overlaps, key=overlaps.__getitem__, reverse=True)
        moves = [self._hand.move_to(pile) for pile in by_overlap]
        if not moves or moves[0] is None:
            return None
        return next((move for move in moves if move and self._is_legal(move)), moves[0])
