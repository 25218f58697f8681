"""The version, and the notices that the bundled libraries ask for."""

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from freecell_qt import __version__
from freecell_qt.solver.analysis import IS_COMPILED
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.labels import label, quiet_label, title
from freecell_qt.widgets.parts import fill, row


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, QSize(500, 0))
        self.setWindowTitle(self.tr("About FreeCell Qt"))
        picture = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        picture.setPixmap(self.windowIcon().pixmap(QSize(88, 88), self.devicePixelRatioF()))
        if IS_COMPILED:
            version = self.tr("Version {version}, with the compiled solver")
        else:
            version = self.tr("Version {version}, with the slower, interpreted solver")
        licences = self.tr(
            "Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU"
            " LGPL 3; their source is at download.qt.io, and you may replace their libraries."
        )
        words = QVBoxLayout()
        fill(
            words,
            title("FreeCell Qt"),
            quiet_label(version.format(version=__version__)),
            label(
                self.tr("No network, no account, no advertising. Your games stay on this computer.")
            ),
            quiet_label(licences.format(qt=qVersion())),
        )
        top = row(picture)
        top.setSpacing(16)
        top.addLayout(words, 1)
        fill(self.body, top, row(None, self.close_button(primary=True)))
