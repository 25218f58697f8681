"""A dialog that holds the window while a chore has the games file to itself."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from freecell_qt.model.chore import Chore
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.parts import fill


class BusyDialog(Dialog):
    """The other games are out of reach meanwhile, so the player cannot close it and play on."""

    def __init__(self, parent: QWidget, chore: Chore) -> None:
        super().__init__(parent, QSize(380, 0))
        self.setWindowTitle("FreeCell Qt")
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        words = {
            Chore.MIGRATING: self.tr("Bringing your games up to this version…"),
            Chore.MENDING: self.tr("Mending the file of your games…"),
            Chore.MERGING: self.tr("Adding games…"),
            Chore.RESETTING: self.tr("Resetting the statistics…"),
        }[chore]
        self.setAccessibleDescription(words)
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        bar.setAccessibleName(words)
        fill(self.body, label(words), bar)

    def reject(self) -> None:
        """Esc does nothing: the chore always finishes."""
