"""Puts the look in force: the application's font, palette and style sheet. Also the icons."""

import re
from functools import cache, lru_cache

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from freecell_qt.assets import asset
from freecell_qt.preferences.options import Preferences, TextSize, WindowTheme
from freecell_qt.table.colours import mixed
from freecell_qt.table.images import blank, tinted
from freecell_qt.widgets.look import Look, em, look, make_look, set_look

Role = QPalette.ColorRole

# The text grows with the window, as the cards do: the least width and height for each size.
_PIXELS_FOR_ROOM = (
    (3400, 1900, 34),
    (2400, 1300, 24),
    (1700, 950, 18),
    (1150, 660, 15),
    (900, 600, 14),
    (0, 0, 12),
)
TEXT_FACTORS = {TextSize.NORMAL: 1, TextSize.LARGE: 1.25, TextSize.LARGEST: 1.5}


@cache
def _system_font() -> QFont:
    """The first call comes before the application's font is replaced."""
    return QApplication.font()


def _points_a_pixel() -> float:
    return 72 / QGuiApplication.primaryScreen().logicalDotsPerInchY()


def _pixels_for(room: QSize) -> int:
    return next(
        pixels
        for width, height, pixels in _PIXELS_FOR_ROOM
        if room.width() >= width and room.height() >= height
    )


def text_pixels(size: TextSize, room: QSize) -> int:
    """Return the size of plain text in a window of *room*. It is never below the system's."""
    system = max(_system_font().pixelSize(), _system_font().pointSizeF() / _points_a_pixel())
    return round(max(system, _pixels_for(room)) * TEXT_FACTORS[size])


def apply_theme(preferences: Preferences, room: QSize) -> bool:
    """Dress the whole application for a main window of *room*. Return whether that changed it."""
    theme, system = preferences.window_theme, QGuiApplication.styleHints().colorScheme()
    is_light = theme is WindowTheme.LIGHT or (
        theme is WindowTheme.SYSTEM and system is Qt.ColorScheme.Light
    )
    new = make_look(
        preferences.table_colour,
        is_dark=not is_light,
        text_pixels=text_pixels(preferences.text_size, room),
        room_pixels=_pixels_for(room),
        four_colours=preferences.four_colours and not preferences.deck,
    )
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if new == look() and application.styleSheet():
        return False
    set_look(new)
    if not application.styleSheet():
        # The first style sheet brings back the system's own fonts for menus and the like, as on
        # Windows. So it comes before our font, which clears them.
        application.setStyleSheet("/**/")
    font = QFont(_system_font())
    font.setPointSizeF(new.text_pixels * _points_a_pixel())
    application.setFont(font)
    # A window would take the font later, after its contents have been measured with the old one.
    application.sendPostedEvents(None, QEvent.Type.ApplicationFontChange)
    application.setPalette(_palette(new))
    application.setStyleSheet(_style_sheet(new))
    return True


def _palette(new: Look) -> QPalette:
    palette = QPalette(new.box, new.window)
    for colour, roles in (
        (new.text, (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        (new.accent, (Role.Accent, Role.Link)),
        (new.gold, (Role.Highlight,)),
        (new.on_gold, (Role.HighlightedText,)),
        (new.field, (Role.Base, Role.ToolTipBase)),
        (mixed(new.field, new.text, 0.035), (Role.AlternateBase,)),
        (new.quiet, (Role.PlaceholderText,)),
        (new.line, (Role.Mid,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, new.off)
    return palette


def _style_sheet(new: Look) -> str:
    names = {name: each.name() for name, each in new._asdict().items() if isinstance(each, QColor)}
    names["icons"] = asset("icons").as_posix()
    # A style sheet cannot tint a picture, so the tick comes in both inks.
    names["ink"], names["counter_ink"] = ("light", "dark") if new.is_dark else ("dark", "light")
    points = new.text_pixels * _points_a_pixel()
    sheet = asset("look.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(?<=font-size: )([\d.]+)em", lambda m: f"{float(m[1]) * points:.2f}pt", sheet)
    sheet = re.sub(r"([\d.]+)em\b(-1)?", lambda m: f"{em(float(m[1])) - bool(m[2])}px", sheet)
    return re.sub(r"@(\w+)", lambda m: names[m[1]], sheet)


def icon_size() -> QSize:
    return QSize(em(1.35), em(1.35))


def icon(name: str, colour: QColor, ratio: float) -> QIcon:
    return _icon(name, colour.rgba(), icon_size().width(), ratio)


@lru_cache(maxsize=64)  # A button asks again each time that it gets a new parent.
def _icon(name: str, rgba: int, side: int, ratio: float) -> QIcon:
    image = tinted(f"icons/{name}.svg", QSizeF(side, side), ratio, QColor.fromRgba(rgba))
    faint = blank(QSizeF(side, side), ratio)
    with QPainter(faint) as painter:
        painter.setOpacity(0.36)
        painter.drawImage(0, 0, image)
    made = QIcon(QPixmap.fromImage(image))
    made.addPixmap(QPixmap.fromImage(faint), QIcon.Mode.Disabled)
    return made
