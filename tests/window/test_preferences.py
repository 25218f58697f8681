import gzip
from dataclasses import asdict

import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.engine.rules import Rules
from freecell_qt.preferences.options import Language, Preferences, WindowTheme
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage import paths
from tests.support.boards import C1, C3, DOUBLING, STANDARD, A, endgame
from tests.support.player import wait_until, words_in

KING = CARD_OF_CODE["KD"]


def when_rules_apply(player):
    return player.dialog.findChild(QLabel, "when").text()


def test_every_check_box_applies_at_once_and_persists(launch):
    player = launch(1)
    player.keys("Ctrl+,")
    boxes = player.dialog.findChildren(QCheckBox)
    options = [name for name, value in asdict(Preferences()).items() if isinstance(value, bool)]
    options = [name for name in options if not name.startswith("finish")]
    assert sorted(box.objectName() for box in boxes) == sorted(options)
    for option in sorted(options, key=["show_moves"].count):
        player.tick(option)
    flipped = player.session.settings.preferences
    assert all(getattr(flipped, name) is not getattr(Preferences(), name) for name in options)

    player = launch(as_saved=True)
    assert player.session.settings.preferences == flipped
    player.keys("Ctrl+,")
    player.push("Restore defaults")
    assert Settings(paths.settings()).preferences == Preferences()
    assert player.control("show_moves").isChecked()


def test_the_finish_is_the_first_choice_and_keeps_its_two_keys(launch):
    player = launch(1, finish_automatically=False, finish_early=True)
    player.keys("Ctrl+,")
    choice = player.dialog.tabs.widget(0).findChild(QComboBox)
    assert (choice.accessibleName(), choice.currentText()) == (
        "Finish games automatically",
        "Never",
    )
    choice.setFocus()
    for key, lines in (
        ("Down", {"finish_automatically=true", "finish_early=false"}),
        ("Down", {"finish_automatically=true", "finish_early=true"}),
        ("Home", {"finish_automatically=false"}),
    ):
        player.keys(key)
        assert lines <= set(paths.settings().read_text().splitlines())


def test_rules_apply_at_once_before_the_first_move_and_else_from_the_next_deal(launch):
    player = launch(1, ask_before_leaving=False)
    player.keys("Ctrl+,")
    player.push("Classic Windows")
    assert (player.model.rules, player.session.settings.preferences.send_home) == (
        DOUBLING,
        SendHome.WINDOWS,
    )
    assert "at once" in when_rules_apply(player)
    player.push("Close")

    player.drag(C1, A)
    player.keys("Ctrl+,")
    player.push("Standard")
    player.control("cells").setFocus()
    player.keys("Down")
    assert player.model.rules == DOUBLING
    assert "from the next deal" in when_rules_apply(player)
    player = launch(ask_before_leaving=False)
    assert player.model.rules == DOUBLING
    player.keys("Ctrl+Shift+N")
    assert player.model.rules == Rules(STANDARD.run_limit, 3)


def test_switching_the_finish_on_finishes_as_a_step_of_its_own(launch):
    player = launch(endgame("KS QH", "KH"), finish_automatically=False)
    player.drag(C1, C3)
    assert not launch().model.game.is_won
    player = launch()
    player.keys("Ctrl+,")
    player.control("finish_automatically").setFocus()
    player.keys("Down")
    assert (player.model.game.is_won, player.move_count, len(player.model.game.log)) == (True, 4, 2)


def test_each_choice_of_deck_redraws_the_cards_and_the_preview(launch):
    player = launch(1)
    player.keys("Ctrl+,")
    player.control("deck")
    tables, previews = [], []
    for change in (
        {},
        {"four_colours": True},
        {"large_print": True},
        {"language": Language.FRENCH},
    ):
        player.prefer(**change)
        wait_until(lambda: player.table.pictures.are_sharp)
        tables.append(player.table.cards[KING].pixmap().toImage())
        previews.append(player.dialog.tabs.currentWidget().preview.grab().toImage())
    for images in (tables, previews):
        assert all(images.count(image) == 1 for image in images)


def test_a_swatch_colours_the_table_and_the_theme_the_dialogs(launch):
    player = launch(1, window_theme=WindowTheme.DARK)
    player.keys("Ctrl+,")
    player.control("deck")
    player.push("Blue")
    assert player.table.backgroundBrush().color().name() == "#1c3c5e"
    assert QApplication.palette().window().color().lightness() < 60
    player.prefer(window_theme=WindowTheme.LIGHT)
    wait_until(lambda: player.dialog.palette().window().color().lightness() > 200)


def svg_deck(pattern, ranks=(*range(1, 11), "jack", "queen", "king")):
    names = [pattern.format(r=r, s=s) for r in ranks for s in ("club", "diamond", "heart", "spade")]
    shapes = "".join(f'<rect id="{name}" width="60" height="90" fill="#0000ff"/>' for name in names)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 90">{shapes}</svg>'.encode()


def test_the_decks_of_kde_and_aisleriot_are_listed_and_used(launch, tmp_path, monkeypatch):
    for name, data in {
        "carddecks/svg-sea/index.desktop": b"[KDE Backdeck]\nName=Sea\nSVG=sea.svgz\n",
        "carddecks/svg-sea/sea.svgz": gzip.compress(svg_deck("{r}_{s}")),
        "carddecks/svg-torn/index.desktop": b"\xff nonsense",
        "aisleriot/cards/blue_sky.svgz": gzip.compress(svg_deck("{s}_{r}")),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(QStandardPaths, "standardLocations", lambda _: [str(tmp_path)])
    player = launch(1)
    player.keys("Ctrl+,")
    decks = player.control("deck")
    assert [decks.itemText(row) for row in (1, 2)] == ["Blue sky (Aisleriot)", "Sea (KDE)"]
    for name in ("blue_sky.svgz", "sea.svgz"):
        decks.setFocus()
        player.keys("Down")
        wait_until(lambda: player.table.pictures.are_sharp)
        assert name in player.table.deck.key
        assert player.table.cards[KING].pixmap().toImage().pixelColor(30, 30).name() == "#0000ff"
        assert player.table.deck.size.width() == 100


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg", "it is not a valid SVG file"),
        (gzip.compress(svg_deck("{r}_{s}"))[:90], "the file is broken"),
        (gzip.compress(bytes(40 * 2**20)), "it is larger than 32 MB"),
        (svg_deck("{r}_{s}", range(1, 11)), "it lacks 12 cards, such as the jack of clubs"),
    ],
    ids=["not svg", "cut short", "too large", "no courts"],
)
def test_a_bad_deck_is_refused_by_name_and_the_old_one_stays(launch, tmp_path, data, cause):
    (tmp_path / "mine.svgz").write_bytes(data)
    player = launch(1)
    player.keys("Ctrl+,")
    player.control("deck").setFocus()
    player.keys("End")
    player.type(str(tmp_path / "mine.svgz"))
    player.keys("Return")
    assert f"The deck mine.svgz cannot be used: {cause}." in words_in(player.dialog)
    player.push("Close")
    assert (player.session.settings.preferences.deck, player.control("deck").currentIndex()) == (
        "",
        0,
    )


def test_a_deck_that_has_gone_gives_way_to_our_own(launch, tmp_path):
    player = launch(1, deck=str(tmp_path / "gone.svg"))
    assert "The deck gone.svg cannot be used" in player.window.banner.text
    assert player.table.deck.key.startswith("standard")


@pytest.mark.parametrize(
    "text",
    [
        b"\x00\xff\xfe nonsense\n[[[",
        b"version=1\ncells=xx\nshow_clock=false\n",
        b"volume=500\n",
        b"a=b\n",
    ],
)
def test_damaged_settings_are_kept_aside_and_the_rest_is_saved(launch, home, text):
    home.mkdir()
    paths.settings().write_bytes(text)
    player = launch(1, as_saved=True)
    (kept,) = home.glob("preferences-damaged-*.ini")
    assert kept.read_bytes() == text
    assert str(kept) in player.window.banner.text
    assert player.session.settings.preferences == Preferences(show_clock=b"show_clock" not in text)
    assert not launch(as_saved=True).window.banner.isVisible()


def test_settings_of_a_newer_version_are_left_untouched(launch, home):
    home.mkdir()
    paths.settings().write_bytes(text := b"[General]\nversion=2\ncells=3\nspeed=warp\n")
    player = launch(1, large_print=True)
    assert "newer version" in player.window.banner.text
    assert player.model.rules.cell_count == 3
    player.quit()
    assert paths.settings().read_bytes() == text
