"""A language is one file, and dates and numbers are the system's."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale

from freecell_qt.assets import asset
from freecell_qt.preferences import languages
from freecell_qt.preferences.options import Language
from freecell_qt.preferences.settings import Settings
from freecell_qt.wording.games import moves_words
from freecell_qt.wording.language import court_letters, language_names, system_language
from tests.support.boards import C1, C2, board
from tests.support.player import wait_until
from tools import translations

CATALOGUE = """<TS version="2.1" language="nl_BE"><context><name>Language</name>
<message><source>English</source><translation>Vlaams</translation></message>
<message><source>JQK</source><translation>{}</translation></message>
</context></TS>"""


@pytest.fixture
def add_flemish(tmp_path, monkeypatch):
    folder = shutil.copytree(asset("translations"), tmp_path / "translations")
    monkeypatch.setattr(languages, "asset", lambda _: folder)

    def add(courts="BDK"):
        (folder / "freecell_nl_BE.ts").write_text(CATALOGUE.format(courts))
        translations.release(folder / "freecell_nl_BE.ts")
        return Language("nl_BE")

    return add


def test_a_new_catalogue_is_a_language(qapp, add_flemish, tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="nl_BE"):
        Language("nl_BE")
    flemish = add_flemish()
    named = {"en": "English", "fr": "Français", "nl_BE": "Vlaams"}
    assert named.items() <= language_names().items()
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: ["nl-BE", "en"])
    assert system_language() == flemish
    (tmp_path / "preferences.ini").write_text("[General]\nlanguage=NL_be\n")
    assert Settings(tmp_path / "preferences.ini").preferences.language == flemish


def test_preferences_lists_a_new_catalogue(launch, add_flemish):
    add_flemish()
    player = launch(1)
    player.keys("Ctrl+,")
    player.control("language")  # This brings up its page.
    player.push("Vlaams")
    wait_until(lambda: court_letters() == "BDK")


@pytest.mark.parametrize(("courts", "shown"), [("BDK", "BDK"), ("BVH", "JQK"), ("B", "JQK")])
def test_what_a_catalogue_or_the_deck_lacks_is_in_english(launch, add_flemish, courts, shown):
    player = launch(1, language=add_flemish(courts))
    assert court_letters() == shown
    assert (moves_words(1), moves_words(2)) == ("1 move", "2 moves")
    assert player.window.windowTitle().startswith("Deal 1")


@pytest.mark.parametrize(
    ("language", "card", "refusal"),
    [
        ("es", "JC", "La jota de tréboles no va sobre el rey de corazones"),
        ("es", "AC", "El as de tréboles no va sobre el rey de corazones"),
        ("fr", "JC", "Le valet de trèfle ne va pas sur le roi de cœur"),
    ],
)
def test_a_card_has_the_article_of_its_gender(launch, language, card, refusal):
    player = launch(board(card, "KH"), language=Language(language))
    player.drag(C1, C2)
    assert player.notice.startswith(refusal)


@pytest.mark.skipif(sys.platform != "linux", reason="LANG is Linux's")
@pytest.mark.parametrize(
    ("system", "written"),
    [
        ("de_DE", "03.04.26 18:05|1,5"),
        ("es_ES", "3/4/26 18:05|1,5"),
        ("en_GB", "03/04/2026 18:05|1.5"),
    ],
)
def test_dates_and_numbers_are_the_systems_but_months_are_named_in_the_language(system, written):
    script = """
from datetime import date, datetime
from PySide6.QtCore import QCoreApplication, QLocale
from freecell_qt.wording import games, language, summaries
translators = language.Translators(QCoreApplication([]))
translators.speak(language.Language.ENGLISH)
started = summaries.started_words(datetime(2026, 4, 3, 18, 5))
print(started, QLocale().toString(1.5), games.day_words(date(2026, 5, 3)), sep="|")
"""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))}
    environment["LANG"] = f"{system}.UTF-8"
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert said == f"{written}|3 May\n"
