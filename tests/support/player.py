"""Plays the real window. Events go to its QWindow, so Qt routes them as a player's."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QWidget

from freecell_qt.model.database import Database
from freecell_qt.model.session import Session
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.panel import StudyPanel
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage import paths
from freecell_qt.support.worker import Worker
from freecell_qt.window.application import open_window

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
# QTest adds this to the event's timestamp without waiting, so that two clicks are not a pair.
PAUSE_MS = 1000


def turn_loop():
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition, seconds=40):
    deadline = time.monotonic() + seconds
    turn_loop()
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)  # Unlike QTest.qWait, this lets the workers have the GIL.
        turn_loop()


def until_idle(owner):
    """Wait until every worker of *owner* has ended its jobs, and delivered what it would."""
    wait_until(lambda: not any(worker.is_busy for worker in owner.findChildren(Worker)))


def click_widget(widget, point=None):
    window = widget.window()
    point = widget.mapTo(window, point or widget.rect().center())
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, point)
    turn_loop()


def words_in(widget):
    labels = (label for label in widget.findChildren(QLabel) if label.isVisible())
    return "\n".join(label.text() for label in labels)


class Player:
    def __init__(self, window):
        self.window = window
        self.session, self.view = window.session, window.view
        self.model, self.table = self.session.model, self.view.table
        self.is_open = True

    @classmethod
    def launch(cls, request=None, size=(1000, 700), **preferences):
        settings = Settings(paths.settings())
        if preferences:
            settings.update(**preferences)
        database = Database(paths.database())
        window = open_window(Session(settings, database), request)
        if size:
            window.resize(*size)
        window.activateWindow()
        wait_until(window.isActiveWindow)
        return cls(window)

    def quit(self):
        if self.is_open:
            self.is_open = False
            self.session.database.has_unsaved_play = False  # Or else the window would ask.
            self.window.close()
            self.window.deleteLater()
            turn_loop()

    @property
    def position(self):
        return self.model.position

    @property
    def move_count(self):
        return self.model.game.move_count

    @property
    def notice(self):
        return self.window.notice.text

    @property
    def study(self):
        """The study or the practice position on show."""
        assert self.session.mode.shown is not self.model
        return self.session.mode.shown

    @property
    def panel(self):
        (panel,) = (p for p in self.window.findChildren(StudyPanel) if p.isVisible())
        return panel

    @property
    def caption(self):
        """The study's caption, once its figures are all in."""
        self.until_idle(self.study)
        panel = self.panel
        return (panel.savings.card, panel.steps, panel.exercise)[panel.view].text

    @property
    def dialog(self):
        """The dialog in front, or None."""
        turn_loop()
        return QApplication.activeModalWidget()

    def until_idle(self, owner=None):
        if isinstance(owner, Study):
            wait_until(lambda: not owner.figures.is_reviewing)
        until_idle(owner or self.window)

    def until_analysed(self):
        """Wait until the solver has nothing left to do in the background."""
        wait_until(lambda: self.session.backlog.is_idle)

    def prefer(self, **preferences):
        self.session.settings.update(**preferences)

    # The mouse.

    def point(self, pile, size=1):
        """Return a point of the window on the strip of a card, or on an empty pile."""
        layout = self.table.layout
        corner = layout.area(self.table.position, pile, size).topLeft()
        return self.on_table(corner + QPointF(layout.card.width() / 2, 4 * layout.unit))

    def on_table(self, point):
        return self.view.viewport().mapTo(self.window, point.toPoint())

    @property
    def bare_table(self):
        return self.on_table(QPointF(2, 2))

    def press(self, point, button=LEFT):
        QTest.mousePress(self.window.windowHandle(), button, PLAIN, point, PAUSE_MS)

    def glide(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, PLAIN, point)

    def lift(self, pile, size=1, to=None):
        self.press(self.point(pile, size))
        self.glide(self.point(pile, size) + QPoint(0, 15))
        if to is not None:
            self.glide(to)

    def drag(self, source, target, size=1):
        self.lift(source, size, self.point(target))
        self.release(self.point(target))

    def click(self, pile, size=1, button=LEFT):
        point = self.point(pile, size)
        self.press(point, button)
        self.release(point, button)

    def click_move(self, source, target, size=1):
        self.click(source, size)
        self.click(target)

    def double_click(self, pile, point=None):
        point = point or self.point(pile)
        QTest.mouseMove(self.window.windowHandle(), point, PAUSE_MS)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, point)

    def push(self, text):
        """Click the one visible button that says *text*, in the dialog if there is one."""
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        found = [b for b in buttons if b.isVisible() and b.text().replace("&", "") == text]
        assert found, f"no button says {text!r}"
        # The tool bar may say the same as a notice, which is the one meant.
        meant = min(found, key=self.window.commands.tool_bar.isAncestorOf)
        click_widget(meant, QPoint(7, meant.height() // 2))

    def choose(self, action):
        """Open the menus that lead to *action*, and click it."""
        menu = next(o for o in action.associatedObjects() if isinstance(o, QMenu))
        bar = self.window.menuBar()
        if menu.menuAction() in bar.actions():
            click_widget(bar, bar.actionGeometry(menu.menuAction()).center())
        else:
            self.choose(menu.menuAction())
        wait_until(menu.isVisible)
        point = menu.actionGeometry(action).center()
        QTest.mouseMove(menu.windowHandle(), point - QPoint(20, 0))
        QTest.mouseMove(menu.windowHandle(), point)
        click_widget(menu, point)

    def control(self, option):
        """Turn to the page of the preferences that has *option*, and return its control."""
        tabs = self.dialog.tabs
        control = tabs.findChild(QWidget, option)
        page = next(i for i in range(tabs.count()) if tabs.widget(i).isAncestorOf(control))
        click_widget(tabs.tabBar(), tabs.tabBar().tabRect(page).center())
        tabs.currentWidget().scroller.ensureWidgetVisible(control)
        return control

    def tick(self, option):
        box = self.control(option)
        click_widget(box, QPoint(7, box.height() // 2))

    # The keyboard.

    def focused_window(self):
        front = QApplication.activePopupWidget() or self.dialog or self.window
        if QGuiApplication.focusWindow() is not front.windowHandle() and not isinstance(
            front, QMenu
        ):
            front.activateWindow()  # There is no window manager to do it.
            turn_loop()
        self._front = front  # PySide drops the window's wrapper along with the widget's.
        return front.windowHandle()

    def keys(self, *names):
        for name in names:
            key = QKeySequence(name)[0]
            QTest.keyClick(self.focused_window(), key.key(), key.keyboardModifiers())
        turn_loop()

    def type(self, text):
        for letter in text:
            if letter.isascii():
                QTest.keyClick(self.focused_window(), letter)
            else:  # QTest knows only ASCII.
                event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), PLAIN, letter)
                QApplication.sendEvent(self.focused_window(), event)
        turn_loop()

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.keys("Ctrl+V")
        wait_until(lambda: not self.window.import_export.is_reading)

    def hint(self):
        self.keys("Ctrl+H")
        wait_until(lambda: self.session.advisor.hint)
        return self.session.advisor.hint.move

    # What the player sees.

    def settle(self):
        wait_until(lambda: not self.table.animator.is_moving)

    def check_table(self, *, landed=True):
        """See that every card is where the model has it, or is on its way there."""
        table = self.table
        assert table.position == self.view.model.position
        if landed:
            self.settle()
        for card, place in table.layout.places(table.position).items():
            item = table.cards[card]
            assert table.animator.destination(item) == place.point, card
            if landed:
                assert (item.zValue(), item.rotation(), item.scale()) == (place.depth, 0, 1), card
                is_buried = place.pile.is_foundation and card != table.position[place.pile][-1]
                assert item.isVisible() is not is_buried, card
