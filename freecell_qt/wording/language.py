"""The language of the interface."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from freecell_qt.assets import asset
from freecell_qt.preferences.options import Language


def system_language() -> Language:
    """Return the first of the system's languages that the game speaks."""
    wanted = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((Language(code) for code in wanted if code in ("en", "fr")), Language.ENGLISH)


def court_letters() -> str:
    """Return what the jack, the queen and the king show in the present language."""
    return "VDR" if QLocale().language() is QLocale.Language.French else "JQK"


def _locale_of(language: Language) -> QLocale:
    """Return how to write dates and numbers in *language*, in the player's own way if that fits."""
    system, plain = QLocale.system(), QLocale(language.value)
    if system.language() is not plain.language():
        return plain
    # With only LANGUAGE set, the system's locale names that language but has another's dates.
    national = QLocale(system.name())
    # The C locale has English months, but dates such as "25 12 2026".
    short = QLocale.FormatType.ShortFormat
    has_c_dates = system.dateFormat(short) == QLocale.c().dateFormat(short)
    return national if has_c_dates or system.monthName(8) != national.monthName(8) else system


class Translators(QObject):
    changed = Signal()  # The language has changed.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ours, self._qts = QTranslator(self), QTranslator(self)
        self._spoken: Language | None = None

    def speak(self, choice: Language) -> None:
        language = system_language() if choice is Language.SYSTEM else choice
        if language is self._spoken:
            return
        self._spoken = language
        QLocale.setDefault(_locale_of(language))

        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        # English has a file too, for its plurals.
        for translator, name, folder in (
            (self._ours, "freecell", str(asset("translations"))),
            (self._qts, "qtbase", qt_folder),
        ):
            QCoreApplication.removeTranslator(translator)
            if translator.load(f"{name}_{language}.qm", folder):
                QCoreApplication.installTranslator(translator)
        self.changed.emit()
