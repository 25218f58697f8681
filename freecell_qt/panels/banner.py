"""A strip above the table for what must stay until it is read: trouble, and the first welcome."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout

from freecell_qt.support.guard import guarded
from freecell_qt.support.trouble import Trouble
from freecell_qt.table.access import announce
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import button, fill


class Banner(QFrame):
    dismissed = Signal()
    lessons_asked = Signal()
    fresh_start_asked = Signal()
    windows_rules_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._troubles: dict[Trouble, str] = {}
        self._told: set[Trouble] = set()
        self._is_welcoming = False
        self._has_spoken = False
        self._words = label()
        self._learn = button("", self.lessons_asked.emit, primary=True)
        self._fresh_start = button("", self.fresh_start_asked.emit)
        self._like_windows = button("", self.windows_rules_asked.emit)
        self._dismiss = button("", self._on_dismissed)
        self._buttons = Flow(self._learn, self._fresh_start, self._dismiss, self._like_windows)
        self._body = QHBoxLayout(self)
        self._body.setContentsMargins(12, 4, 8, 4)
        fill(self._body, self._words, self._buttons)
        self.hide()

    @property
    def text(self) -> str:
        return self._words.text()

    def welcome(self) -> None:
        self._is_welcoming = True
        self.refresh()

    def end_welcome(self) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget())
        self._is_welcoming = False
        self.refresh()
        if had_focus:
            self.dismissed.emit()

    def warn(self, trouble: Trouble, detail: str) -> None:
        """One folder that cannot be written gets one warning, however many saves fail."""
        unsaved = {Trouble.GAMES_UNSAVED, Trouble.SETTINGS_UNSAVED}
        if trouble is Trouble.SETTINGS_UNSAVED and unsaved & self._told:
            return
        self._told.add(trouble)
        self._troubles[trouble] = detail
        self.refresh()
        announce(self, self.text)

    def speak_once(self) -> None:
        """Say what the start has put here. A screen reader listens once the window is active."""
        if not self._has_spoken and self.text:
            # The focus arrives just after the activation, and its words would cut these short.
            QTimer.singleShot(0, self, lambda: announce(self, self.text))
        self._has_spoken = True

    def withdraw(self, trouble: Trouble) -> None:
        self._told.discard(trouble)
        self._troubles.pop(trouble, None)
        self.refresh()

    def refresh(self) -> None:
        lines = [self._word(trouble).format(detail) for trouble, detail in self._troubles.items()]
        for choice in (self._learn, self._like_windows):
            choice.setVisible(not lines)
        self._dismiss.setText(self.tr("Dismiss") if lines else self.tr("Just play"))
        if not lines and self._is_welcoming:
            lines = [self.tr("Welcome! New to FreeCell? The rules take five minutes.")]
        self._words.setText("\n".join(lines))
        self._learn.setText(self.tr("Learn to play"))
        self._fresh_start.setText(self.tr("Start afresh…"))
        self._fresh_start.setVisible(Trouble.GAMES_NEWER in self._troubles)
        self._like_windows.setText(self.tr("Play like Windows"))
        self._arrange()
        self.setVisible(bool(lines))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the buttons under the words if they would take over half of the line."""
        is_beside = 2 * self._buttons.sizeHint().width() <= self.window().width() + em(4)
        directions = QBoxLayout.Direction
        self._body.setDirection(directions.LeftToRight if is_beside else directions.TopToBottom)
        self._body.setStretch(0, is_beside)

    def _on_dismissed(self) -> None:
        if self._troubles:
            self._troubles.clear()
        else:
            self._is_welcoming = False
        self.refresh()
        self.dismissed.emit()

    def _word(self, trouble: Trouble) -> str:
        return {
            Trouble.GAMES_UNSAVED: self.tr(
                "Your game cannot be saved in {0}. You can play on: saving resumes when it can."
            ),
            Trouble.GAMES_DAMAGED: "{0}",
            Trouble.GAME_DAMAGED: self.tr(
                "Your last game could not be read in full. The file as it was is kept as {0}."
            ),
            Trouble.GAMES_NEWER: self.tr(
                "{0} comes from a newer version of FreeCell Qt, and is left untouched."
                " You can play, but your games will not be saved."
            ),
            Trouble.SETTINGS_UNSAVED: self.tr(
                "Your preferences cannot be saved in {0}. They apply until you quit."
            ),
            Trouble.SETTINGS_DAMAGED: self.tr(
                "The file of your preferences was damaged, so some are back at their defaults."
                " The damaged file is kept as {0}."
            ),
            Trouble.SETTINGS_NEWER: self.tr(
                "{0} comes from a newer version of FreeCell Qt, and is left untouched."
                " Changes to your preferences apply until you quit."
            ),
            Trouble.DECK_REFUSED: "{0}",
        }[trouble]
