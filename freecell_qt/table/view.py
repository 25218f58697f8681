"""The table as a widget. It shows what the mode shows, and passes on the mouse and the keys."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Pile
from freecell_qt.model.mode import Mode, State
from freecell_qt.model.table_model import Change, TableModel
from freecell_qt.preferences.options import Preferences
from freecell_qt.support.guard import guarded
from freecell_qt.table.access import PileButton, announce
from freecell_qt.table.decks import Deck
from freecell_qt.table.hand import Hand
from freecell_qt.table.keyboard import Keyboard
from freecell_qt.table.mouse import Mouse
from freecell_qt.table.scene import TableScene
from freecell_qt.wording.cards import card_name
from freecell_qt.wording.moves import lifted_cards, targets_words

_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)
_BUTTON_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _WindowWatcher(QObject):
    """Sees the window's input first, whichever widget or shortcut then takes it."""

    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view = view

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, view = event.type(), self._view
        if kind is QEvent.Type.TouchCancel:
            view.mouse.cancel()  # Qt follows it with a release, which would drop the cards.
        elif kind is QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            if event.button() is Qt.MouseButton.LeftButton:
                point = view.viewport().mapFromGlobal(event.globalPosition())
                view.mouse.note_release(point, event.timestamp())
        elif kind in _PRESSES:
            was_running = view.table.celebration.is_running
            view.table.end_celebration()
            # The key that ends a celebration must not also press the win panel's *New deal*.
            return was_running and isinstance(event, QKeyEvent) and event.key() in _BUTTON_KEYS
        return False


class TableView(QGraphicsView):
    resized = Signal()
    escaped = Signal()  # Esc was pressed, and no card was picked.

    def __init__(self, mode: Mode, cache: Path, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._mode = mode
        self.table = TableScene(mode.shown, cache, self)
        self.hand = Hand(mode, self)
        self.mouse = Mouse(self.table, self.hand)
        self.keyboard = Keyboard(self.hand)
        self._window_watcher = _WindowWatcher(self)
        self._uses_keys = False
        self._first_change: Change | None = None  # A change that came before the first layout.

        # To wrap Qt's own viewport, PySide would load every widget class, which slows the start.
        self.setViewport(QWidget())
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setInteractive(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # The cloth fills it.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.setAcceptDrops(False)  # The main window takes dropped files.
        self.viewport().setAcceptDrops(False)

        # Screen readers see no child of a view but its viewport, so the buttons go on that.
        in_reading_order = CELLS + FOUNDATIONS + COLUMNS
        self.buttons = {pile: PileButton(pile, self.viewport()) for pile in in_reading_order}
        for pile, button in self.buttons.items():
            button.clicked.connect(partial(self._activate, pile))
            button.focused.connect(partial(self._follow_focus, pile))
            button.interrupted.connect(self.mouse.cancel)
        self.hand.changed.connect(self._show_hand)
        self.keyboard.moved.connect(self._show_cursor)
        self.keyboard.climbed.connect(self._show_climb)
        mode.changed.connect(self._follow)
        self._show_cursor()

    @property
    def model(self) -> TableModel:
        return self._mode.shown

    def restyle(self, preferences: Preferences, deck: Deck) -> None:
        self.setAccessibleName(self.tr("Card table"))
        if self.table.restyle(preferences, deck):
            self._lay_out()
        self._describe()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            guarded(self._lay_out)()
        elif event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked):
            guarded(self.mouse.cancel)()  # The release will go to another window.
        return super().event(event)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().windowHandle().installEventFilter(self._window_watcher)
        if not self.table.is_laid_out:  # Usually a resize has just done it.
            self._lay_out()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._use_keys(False)
        self.mouse.press(event)

    @guarded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # Qt sends this in place of a second press.

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mouse.move(event)

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouse.release(event)

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self.mouse.leave()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if not self.hand.grip:
                self.escaped.emit()
            self.mouse.cancel()
        elif not self.mouse.is_dragging and self.keyboard.press(event):
            self._use_keys(True)
        else:
            event.ignore()

    def _lay_out(self) -> None:
        # Before the window shows, its size is only a guess, and not worth drawing a deck for.
        if not self.isVisible():
            return
        # A banner can resize the table between two clicks, and must not swallow the move.
        self.mouse.end_press()
        self.table.lay_out(self.viewport().size(), self.devicePixelRatioF())
        if self._first_change:
            self.table.follow(self._first_change, self.model.rules)
            self._first_change = None
        self._describe()
        self.resized.emit()

    def _follow(self, change: Change) -> None:
        self.mouse.cancel()
        self.table.follow(change, self.model.rules)
        if self.table.is_laid_out:
            self._describe()
        else:
            self._first_change = change

    def _describe(self) -> None:
        self.keyboard.go_to(self.keyboard.pile)
        # During a pause, the piles are out of reach of the keys and of screen readers too.
        is_covered = self._mode.state is State.PAUSED
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if is_covered else Qt.FocusPolicy.StrongFocus)
        for button in self.buttons.values():
            button.describe(self.table)
            button.setVisible(not is_covered and button.pile in self.model.rules.piles)

    def _activate(self, pile: Pile) -> None:
        """A screen reader pressed the pile's button."""
        if not self.mouse.is_dragging:
            self.keyboard.activate(pile)

    def _follow_focus(self, pile: Pile) -> None:
        if pile != self.keyboard.pile:
            self.keyboard.go_to(pile)

    def _use_keys(self, uses_keys: bool) -> None:
        if self._uses_keys and not uses_keys:
            self.table.show_needed_by(None)
        self._uses_keys = uses_keys
        self.table.show_keys(uses_keys)
        self._show_cursor()

    def _show_hand(self) -> None:
        cards, is_dragging = self.hand.cards, self.mouse.is_dragging
        self.table.show_held(cards, self.hand.legal_moves, dragged=is_dragging)
        if self.hand.grip and not is_dragging:
            words = lifted_cards(self.model.position, self.hand.grip.pile, len(cards))
            words = self.tr("Picked up: {cards}").format(cards=words)
            if self.table.preferences.show_targets:
                words += ". " + targets_words(self.model.position, self.hand.legal_moves)
            announce(self, words)

    def _show_climb(self) -> None:
        self._show_cursor()
        announce(self, card_name(self.model.position[self.keyboard.pile][-self.keyboard.size]))

    def _show_cursor(self) -> None:
        """Draw the cursor, and focus its pile. The table stays one stop in the tab order."""
        button, table = self.buttons[self.keyboard.pile], self.table
        if (last := self.focusProxy()) is not button:
            had_focus = last is not None and self.window().focusWidget() is last
            self.setFocusProxy(button)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            if last:
                last.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            if had_focus:
                button.setFocus()
        if self._uses_keys:
            table.show_needed_by(button.pile if button.pile.is_foundation else None)
        if self._uses_keys and self._mode.takes_moves:
            area = table.layout.area(table.position, self.keyboard.pile, self.keyboard.size)
            table.cursor.surround(area, table.layout.unit)
        else:
            table.cursor.hide()
