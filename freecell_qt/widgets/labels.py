"""Text on the screen, in the one scale of type. The sizes and the colours are in `look.qss`."""

from typing import Literal

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.widgets.small_cards import has_cards, markup, spoken

Kind = Literal["display", "title", "heading", "lead", "strong", "body", "pill"]
Tone = Literal["", "quiet", "accent", "good", "bad"]

_REDRAWING = (
    QEvent.Type.FontChange,
    QEvent.Type.PaletteChange,
    QEvent.Type.StyleChange,
    QEvent.Type.DevicePixelRatioChange,
)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects by. Qt does not notice that by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.setStyleSheet("/**/")  # Unlike `polish`, this also renews the size hint.
            widget.setStyleSheet("")


class Label(QLabel):
    """Draws the cards in its text as small cards, and never takes the text for markup."""

    _words = ""

    def text(self) -> str:
        return self._words

    def setText(self, text: str) -> None:
        if text != self._words:
            if has_cards(text):
                self.ensurePolished()  # Or its cards would be drawn again for each new style.
            self._words = text
            self._draw()

    def clear(self) -> None:
        self.setText("")

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if has_cards(self._words) and event.type() in _REDRAWING:
            self._draw()

    def _draw(self) -> None:
        if has_cards(self._words):
            self.setAccessibleName(spoken(self._words))
            self.setTextFormat(Qt.TextFormat.RichText)
            ink = self.palette().windowText().color()
            super().setText(markup(self._words, self.font(), ink, self.devicePixelRatioF()))
        else:
            if self.textFormat() is Qt.TextFormat.RichText:
                self.setAccessibleName("")
            self.setTextFormat(Qt.TextFormat.PlainText)
            super().setText(self._words)


def label(text: str = "", kind: Kind = "body", tone: Tone = "", *, wrap: bool = True) -> Label:
    made = Label(wordWrap=wrap, textInteractionFlags=Qt.TextInteractionFlag.NoTextInteraction)
    made.setProperty("kind", kind)
    made.setProperty("tone", tone)
    made.setText(text)
    return made


def title(text: str = "", *, wrap: bool = True) -> Label:
    return label(text, "title", wrap=wrap)


def heading(text: str = "", *, wrap: bool = True) -> Label:
    return label(text, "heading", wrap=wrap)


def quiet_label(text: str = "", *, wrap: bool = True) -> Label:
    return label(text, tone="quiet", wrap=wrap)


def pill(text: str = "", tone: Tone = "accent") -> Label:
    """Return a word or two on a coloured, rounded ground."""
    made = label(text, "pill", tone, wrap=False)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made
