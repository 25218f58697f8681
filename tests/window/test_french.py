import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from freecell_qt.preferences.options import Language
from freecell_qt.wording.language import spoken_locale, system_language
from tests.support.boards import C1, C2, C3, board, endgame
from tests.support.player import wait_until, words_in
from tools import translations


def messages(catalogue):
    return [
        (context.findtext("name"), message.findtext("source"), message.find("translation"))
        for context in ElementTree.parse(catalogue).getroot()
        for message in context.findall("message")
    ]


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_no_string_is_untranslated_or_stale(language, tmp_path):
    shipped = translations.FOLDER / f"freecell_{language}.ts"
    fresh = tmp_path / shipped.name
    shutil.copyfile(shipped, fresh)
    translations.extract(language, fresh)
    advice = "run `python -m tools.translations`, and translate what it adds"
    assert [entry[:2] for entry in messages(fresh)] == [entry[:2] for entry in messages(shipped)], (
        advice
    )
    for _, source, translation in messages(fresh):
        assert translation.get("type") is None, source
        for form in translation.findall("numerusform") or [translation]:
            assert sorted(re.findall(r"\{\w*\}", form.text)) == sorted(
                re.findall(r"\{\w*\}", source)
            )
            assert not re.search(r"\b([Ll]e|au|du) par\b", form.text)  # It would read as "by".
            assert not re.search(r"\b(de|à|a) \{(card|cards|other|needed|move)\}", form.text)
    assert translations.release(fresh).read_bytes() == shipped.with_suffix(".qm").read_bytes(), (
        advice
    )


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [(["fr-CA", "en"], "fr"), (["fi-FI", "fr"], "fr"), (["en-GB", "fr"], "en"), (["C"], "en")],
)
def test_it_speaks_the_first_of_the_systems_languages_that_it_knows(monkeypatch, wanted, spoken):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wanted)
    assert system_language() == spoken


@pytest.mark.skipif(sys.platform != "linux", reason="LANGUAGE is read on Linux only")
@pytest.mark.parametrize(("language", "date"), [("fr", "25/12/2026"), ("en", "12/25/26")])
def test_dates_follow_the_language_when_only_the_language_variable_says_so(language, date):
    script = (
        "from PySide6.QtCore import *; from freecell_qt.wording.language import *;"
        "Translators(QCoreApplication([])).speak(Language.SYSTEM);"
        "print(QLocale().toString(QDate(2026, 12, 25), QLocale.ShortFormat))"
    )
    environment = os.environ | {"LANGUAGE": language, "LC_ALL": "C.UTF-8"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert said == f"{date}\n"


def test_a_preference_switches_everything_at_once(launch):
    player = launch(board("AC", "QH", "9S 8H"))
    player.keys("Ctrl+,")
    player.control("language")  # This brings up its page.
    player.push("Français")
    wait_until(lambda: player.dialog.windowTitle() == "Préférences")
    assert (
        player.control("finish_automatically").accessibleName()
        == "Terminer automatiquement les parties"
    )
    player.push("Fermer")
    assert player.window.commands.undo.text() == "&Annuler le mouvement"
    assert player.window.windowTitle() == "Position importée – FreeCell Qt"
    assert dict(map(reversed, player.window.commands.shortcuts()))[
        "Monter les cartes sur les fondations"
    ].endswith(("Ctrl+Entrée", "↵"))
    assert "à la fois" in words_in(player.window.status)
    assert player.view.buttons[C3].accessibleDescription() == "9 de pique, 8 de cœur"
    player.drag(C1, C2)
    assert player.notice.startswith("L’as de trèfle ne va pas sur la dame de cœur")
    assert spoken_locale().monthName(8) == "août"
    player.keys("Ctrl+O")
    player.push("Annuler")  # Qt's own dialog.
    assert player.dialog is None


def test_the_win_panel_outlasts_a_change_of_language_with_any_deck(launch):
    player = launch(endgame("KS"))
    player.drag(C1, C2)
    player.table.restyle = lambda *_: False  # As with a foreign deck, which has no French courts.
    player.prefer(language=Language("fr"))
    assert player.window.win_panel.isVisible()
    assert player.window.win_panel.text.startswith("Gagné")


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_each_menu_has_its_own_letters(launch, language):
    bar = launch(1, language=Language(language)).window.menuBar()
    for holder in (bar, *bar.window().findChildren(type(bar.actions()[0].menu()))):
        texts = [action.text() for action in holder.actions() if not action.isSeparator()]
        letters = [text[text.index("&") + 1].lower() for text in texts]
        assert len(set(letters)) == len(letters), texts
