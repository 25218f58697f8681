"""The words on the position on show, with the buttons that go with them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from freecell_qt.panels.study.contents import Caption, Offer
from freecell_qt.widgets.parts import button, fill, label, row

_MOST_OFFERS = 2


class CaptionCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("caption")
        self._offers: tuple[Offer, ...] = ()
        self._lines = label(bold=True), label(), label()
        self._lines[2].setObjectName("advice")
        words = QWidget()
        column = QVBoxLayout(words)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        fill(column, *self._lines, None)
        # The card keeps its size whatever it says, so that nothing jumps from step to step.
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setWidget(words)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.scroller.setMinimumHeight(1)
        # The buttons are kept and reworded, so that the focus stays on them.
        self.buttons = [button("", partial(self._take, index)) for index in range(_MOST_OFFERS)]
        body = QVBoxLayout(self)
        body.setContentsMargins(10, 6, 10, 7)
        body.setSpacing(4)
        body.addWidget(self.scroller, 1)
        body.addLayout(row(*self.buttons, None))

    @property
    def text(self) -> str:
        return "\n".join(line.text() for line in self._lines if line.text())

    def show_caption(self, caption: Caption) -> None:
        texts = caption.heading, caption.text, caption.advice
        for line, text in zip(self._lines, texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        self._offers = caption.offers
        for each, offer in zip(self.buttons, caption.offers, strict=False):
            each.setText(offer.text)
            if offer.is_primary != (each.objectName() == "primary"):
                each.setObjectName("primary" if offer.is_primary else "")
                each.style().unpolish(each)
                each.style().polish(each)
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(caption.offers))

    def _take(self, index: int) -> None:
        self._offers[index].action()
