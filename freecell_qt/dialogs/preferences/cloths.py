"""The cloths to choose from, as pictures, and the mixing of one's own."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QMarginsF, QRectF, QRegularExpression, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPaintEvent,
    QRegularExpressionValidator,
)
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSlider, QWidget

from freecell_qt.preferences.options import PATTERNS, Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.guard import guarded
from freecell_qt.table.cloth import cloth_picture
from freecell_qt.table.colours import Colours
from freecell_qt.table.images import tinted
from freecell_qt.widgets.boxes import BoxButton, paint_box, paint_focus
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import button, fill, row, with_properties

_RING = QMarginsF(4, 4, 4, 4)  # The room for the outline of the chosen cloth.
_MODEL = QSize(512, 384)  # A sample is a table of this size, seen from afar.


@lru_cache(maxsize=8)
def _sample(cloth: str, width: int, height: int, ratio: float) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    image = cloth_picture(QColor(cloth), _MODEL).scaled(QSize(width, height) * ratio, mode=smooth)
    image.setDevicePixelRatio(ratio)
    return image


class Swatch(BoxButton):
    def __init__(self, name: str, cloth: str) -> None:
        super().__init__(name)
        self.cloth = cloth
        self.setToolTip(name)
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(em(4.7), em(3.5))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        whole, ratio = QRectF(self.rect()), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked():
                paint_box(painter, whole, look().window, is_chosen=True)
            painter.setBrush(QBrush(_sample(self.cloth, self.width(), self.height(), ratio)))
            painter.setPen(look().text if self.underMouse() and self.isEnabled() else look().line)
            painter.drawRoundedRect(whole - _RING, em(0.5), em(0.5))
            if self.isChecked():
                tick = QRectF(0, 0, em(1.3), em(1.3))
                tick.moveCenter(whole.center())
                ink = Colours(self.cloth).ink
                painter.drawImage(tick, tinted("icons/tick-light.svg", tick.size(), ratio, ink))
            if self.shows_focus:
                paint_focus(painter, whole)


class ClothMixer(Dialog):
    """Qt's own dialog of colours would not fit a small screen at a large size of text."""

    def __init__(self, parent: QWidget, cloth: str, use: Callable[[str], object]) -> None:
        super().__init__(parent, QSize(380, 0))
        self.setWindowTitle(self.tr("Your own colour"))
        self._sample = with_properties(
            Swatch(self.windowTitle(), cloth), enabled=False, minimumHeight=em(6)
        )
        form = QFormLayout()
        self.sliders = []
        for name, most in (
            (self.tr("Hue"), 359),
            (self.tr("Richness"), 255),
            (self.tr("Brightness"), 255),
        ):
            slider = with_properties(
                QSlider(Qt.Orientation.Horizontal), accessibleName=name, maximum=most, singleStep=3
            )
            slider.valueChanged.connect(self._mix)
            self.sliders.append(slider)
            form.addRow(name, slider)
        self.code = with_properties(QLineEdit(cloth), accessibleName=self.tr("Code"))
        pattern = QRegularExpression(PATTERNS["table_colour"])
        self.code.setValidator(QRegularExpressionValidator(pattern, self))
        self.code.textEdited.connect(self._read_code)
        form.addRow(self.code.accessibleName(), self.code)
        take = button(self.tr("Use this colour"), self.accept, primary=True)
        fill(self.body, self._sample, form, row(None, self.close_button(), take))
        self.accepted.connect(lambda: use(self._sample.cloth))
        self._read_code()

    def _mix(self) -> None:
        hue, saturation, value = (slider.value() for slider in self.sliders)
        self.code.setText(QColor.fromHsv(hue, saturation, value).name())
        self._show_code()

    def _read_code(self) -> None:
        if self.code.hasAcceptableInput():
            colour = QColor(self.code.text())
            values = colour.hsvHue(), colour.hsvSaturation(), colour.value()
            for slider, value in zip(self.sliders, values, strict=True):
                with QSignalBlocker(slider):
                    slider.setValue(value)
            self._show_code()

    def _show_code(self) -> None:
        self._sample.cloth = self.code.text().lower()
        self._sample.update()


class ClothChoice(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("table_colour")
        self._settings = settings
        self._own = Swatch(self.tr("Your own colour"), "")
        self.swatches = [
            Swatch(self.tr("Green"), Preferences.table_colour),
            Swatch(self.tr("Blue"), "#1c3c5e"),
            Swatch(self.tr("Wine"), "#54222c"),
            Swatch(self.tr("Plum"), "#3b2f52"),
            Swatch(self.tr("Slate"), "#30353c"),
            Swatch(self.tr("Sand"), "#cbbd9d"),
            self._own,
        ]
        for swatch in self.swatches:
            swatch.clicked.connect(lambda _checked=False, swatch=swatch: self._use(swatch.cloth))
        flow = Flow(*self.swatches, button(self.tr("Other…"), self._mix))
        flow.setSpacing(4)
        self.setLayout(flow)

    def show_choice(self, preferences: Preferences) -> None:
        cloth = preferences.table_colour.lower()
        # The player's own colour stays on offer while the dialog is open.
        if all(swatch.cloth != cloth for swatch in self.swatches):
            self._own.cloth = cloth
            self._own.update()
        self._own.setVisible(bool(self._own.cloth))
        for swatch in self.swatches:
            swatch.setChecked(swatch.cloth == cloth)

    def _use(self, cloth: str) -> None:
        self._settings.update(table_colour=cloth)

    def _mix(self) -> None:
        ClothMixer(self, self._settings.preferences.table_colour, self._use).open()
