"""The language of the interface. All that differs between languages is in their catalogues."""

from PySide6.QtCore import (
    QT_TRANSLATE_NOOP,
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QObject,
    QTranslator,
    Signal,
)

from freecell_qt.preferences.languages import Language, catalogues

translate = QCoreApplication.translate

# The deck has these letters for the jack, the queen and the king. `tools/deck` draws them.
COURT_LETTERS = ("JVB", "QD", "KR")
#: The name of your language, in that language.
_NAME = QT_TRANSLATE_NOOP("Language", "English")
_spoken: Language | None = None


def language_names() -> dict[Language, str]:
    """Return each language, named in itself so that it can be found from any other."""
    names = {}
    for code, file in catalogues().items():
        catalogue = QTranslator()
        catalogue.load(str(file))
        name = catalogue.translate("Language", str(_NAME))
        names[Language(code)] = name or QLocale.languageToString(QLocale(code).language())
    return names


def system_language() -> Language:
    """Return the first of the system's languages that the game speaks."""
    known = catalogues()
    tags = (tag.replace("-", "_") for tag in QLocale.system().uiLanguages())
    wanted = (code for tag in tags for code in (tag, tag.split("_")[0]))
    return next((Language(code) for code in wanted if code in known), Language.ENGLISH)


def court_letters() -> str:
    """Return what the jack, the queen and the king show in the present language."""
    letters = translate("Language", "JQK", "the letters of the jack, the queen and the king")
    are_drawn = len(letters) == 3 and all(map(str.__contains__, COURT_LETTERS, letters))
    return letters if are_drawn else "JQK"


def spoken_locale() -> QLocale:
    """Return the locale that names months and weekdays. `QLocale()` writes dates and numbers."""
    return QLocale(_spoken or Language.ENGLISH)


def _formats(language: Language) -> QLocale:
    """Return the system's way to write dates and numbers, or if it has none, that of *language*."""
    system, short = QLocale.system(), QLocale.FormatType.ShortFormat
    if system.dateFormat(short) != QLocale.c().dateFormat(short):
        return system
    return QLocale(system.name() if system.name().startswith(language) else language)


class Translators(QObject):
    changed = Signal()  # The language has changed.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._translators = [QTranslator(self) for _ in range(3)]
        self._spoken: Language | None = None

    def speak(self, choice: Language) -> None:
        global _spoken
        language = system_language() if choice == Language.SYSTEM else choice
        if language == self._spoken:
            return
        self._spoken = _spoken = language
        QLocale.setDefault(_formats(language))

        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ours = catalogues()
        # The last one is asked first. English lies below, as its plurals need a catalogue too.
        files = (ours[Language.ENGLISH], f"{qt_folder}/qtbase_{language}", ours[language])
        for translator, file in zip(self._translators, files, strict=True):
            QCoreApplication.removeTranslator(translator)
            if translator.load(str(file)):
                QCoreApplication.installTranslator(translator)
        self.changed.emit()
