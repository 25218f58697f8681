"""Light and dark dialogs, the bars that match the table, and the icons."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from freecell_qt.assets import asset
from freecell_qt.preferences.options import WindowTheme
from freecell_qt.table.colours import GOLD, Colours, faded, mixed
from freecell_qt.table.slots import tinted
from freecell_qt.widgets.parts import Dialog

Role = QPalette.ColorRole
ICON_SIDE = 18

# The colours of the window, the base, the text, the buttons and the accent.
_LIGHT = ("#F5F3EE", "#FFFFFF", "#1D2127", "#FBFAF7", "#1F6F58")
_DARK = ("#25292E", "#1B1E22", "#ECE9E1", "#353A41", "#55B896")


def apply_theme(theme: WindowTheme) -> None:
    is_dark = theme is WindowTheme.DARK or (
        theme is WindowTheme.SYSTEM
        and QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
    )
    window, base, text, button, accent = map(QColor, _DARK if is_dark else _LIGHT)
    palette = QPalette(button, window)
    for role, colour in (
        *((role, text) for role in (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        *((role, accent) for role in (Role.Highlight, Role.Accent, Role.Link)),
        *((role, base) for role in (Role.Base, Role.ToolTipBase, Role.HighlightedText)),
        (Role.AlternateBase, mixed(base, text, 0.035)),
        (Role.PlaceholderText, mixed(window, text, 0.68)),
        (Role.Mid, mixed(window, text, 0.22)),
    ):
        palette.setColor(role, colour)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, mixed(window, text, 0.4))
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        for dialog in QApplication.topLevelWidgets():
            if isinstance(dialog, Dialog):
                dialog.restyle()


def chrome_style(colours: Colours) -> str:
    """Return the style sheet of the bars and of the panels that lie on the table."""
    shades = {
        "bar": colours.bar,
        "panel": colours.bar.darker(125),
        "text": colours.text,
        "quiet": colours.quiet_text,
        "off": mixed(colours.bar, colours.text, 0.36),
        "line": mixed(colours.bar, colours.text, 0.2),
        "hover": mixed(colours.bar, colours.text, 0.12),
        "cloth": colours.cloth,
        "gold": GOLD,
    }
    sheet = asset("chrome.qss").read_text(encoding="utf-8")
    for name, colour in shades.items():
        sheet = sheet.replace(f"@{name}", colour.name())
    return sheet


def icon(name: str, colour: QColor, ratio: float) -> QIcon:
    made = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.36)):
        size = QSizeF(ICON_SIDE, ICON_SIDE)
        image = tinted(f"icons/{name}.svg", size, ratio, faded(colour, opacity))
        made.addPixmap(QPixmap.fromImage(image), mode)
    return made
