import pytest
from PySide6.QtCore import QObject

from freecell_qt.preferences.options import Language
from freecell_qt.wording.language import Translators


@pytest.fixture
def speak(qapp):
    """Sentences are in English, with their plurals, until this is called with another language."""
    owner = QObject()
    translators = Translators(owner)
    translators.speak(Language.ENGLISH)
    yield translators.speak
    translators.speak(Language.ENGLISH)
