"""What the side panels of the study, practice and the lessons share: a heading and the way out."""

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from freecell_qt.panels.table_frame import SidePanel
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.labels import label, restyle, title
from freecell_qt.widgets.look import space
from freecell_qt.widgets.parts import column, link, row

_LONGEST_KICKER = 70
_MARGINS_BESIDE, _MARGINS_IN_STRIP = (16, 6, 14, 10), (8, 0, 6, 4)


class PanelFrame(SidePanel):
    """A subclass fills `body`. In the strip below the cards, the heading is a single line."""

    closed = Signal()  # The player wants to go back to their game.

    def __init__(self, switch: QWidget | None = None) -> None:
        """*switch*, such as tabs, lies under the heading, and in the strip on its line."""
        super().__init__()
        self.is_beside = True
        self.kicker, self.title, self.summary = label(tone="quiet"), title(), label(tone="quiet")
        self.back = link("", self.closed.emit, "close")
        self.name_way_out("")
        self.body = column()
        self._switch = switch
        self._top = row(self.kicker, None, self.back)
        self._top.setStretch(0, 100)  # The name has all the room that the way out leaves.
        self._heading = column(self._top, self.title, self.summary)
        self._heading.setSpacing(1)
        self._whole = column(self._heading)
        self._whole.addLayout(self.body, 1)
        self.setLayout(self._whole)

    def name_way_out(self, name: str) -> None:
        """With no *name*, it leads to the player's game."""
        self.back.setText(name or QCoreApplication.translate("PanelFrame", "Back to my game"))
        self.back.setToolTip(self.back.text())

    def show_heading(self, kicker: str, title: str, summary: str = "") -> None:
        """Show what this is, its result in large type, and a line more. A strip has the title."""
        self.kicker.setText(kicker[:_LONGEST_KICKER] + "…" * (len(kicker) > _LONGEST_KICKER))
        self.title.setText(title)
        self.summary.setText(summary)
        self.summary.setVisible(self.is_beside and bool(summary))
        self._fit_heading()

    def least_width(self) -> int:
        left, _, right, _ = map(space, _MARGINS_BESIDE)
        return max(super().least_width(), left + self._widest_control() + right)

    def _widest_control(self) -> int:
        return self._switch.sizeHint().width() if isinstance(self._switch, QTabBar) else 0

    def arrange(self, *, is_beside: bool) -> None:
        self.is_beside = is_beside
        for index, widget in enumerate(filter(None, (self.title, self._switch))):
            if is_beside:
                self._heading.insertWidget(1 + 2 * index, widget)
            else:
                self._top.insertWidget(index, widget)
        self.kicker.setVisible(is_beside)
        self.summary.setVisible(is_beside and bool(self.summary.text()))
        restyle(self.title, "kind", "title" if is_beside else "strong")
        margins = _MARGINS_BESIDE if is_beside else _MARGINS_IN_STRIP
        self._whole.setContentsMargins(*map(space, margins))
        self._whole.setSpacing(space(8 if is_beside else 2))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_heading()

    def _fit_heading(self) -> None:
        """If the top line is too short, the way out loses its words; the title wraps, or goes."""

        def is_too_short() -> bool:
            self._top.invalidate()
            needed = self._top.minimumSize().grownBy(self._whole.contentsMargins())
            return needed.width() > self.width()

        if self._switch and (inner := self._switch.layout()):
            inner.activate()  # Its parts may have just changed.
        styles, title = Qt.ToolButtonStyle, self.title
        title.setVisible(bool(title.text()))
        title.setWordWrap(self.is_beside)
        self.back.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        if (self._switch and not self.is_beside) or is_too_short():
            self.back.setToolButtonStyle(styles.ToolButtonIconOnly)
        if not self.is_beside:
            title.setWordWrap(is_too_short())
            self._top.setStretchFactor(title, 100 if title.wordWrap() else 0)
            if is_too_short():
                title.hide()
