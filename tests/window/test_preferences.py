import gzip
from dataclasses import asdict

import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.engine.rules import Rules
from freecell_qt.preferences.options import Language, Preferences, Speed, TextSize, WindowTheme
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage import paths
from freecell_qt.widgets.segments import Segments
from tests.support.boards import C1, C3, DOUBLING, STANDARD, A, endgame
from tests.support.player import click_widget, wait_until, words_in

KING = CARD_OF_CODE["KD"]


def when_rules_apply(player):
    return player.dialog.findChild(QLabel, "when").text()


def test_every_check_box_applies_at_once_and_persists(launch):
    player = launch(1)
    player.keys("Ctrl+,")
    boxes = player.dialog.findChildren(QCheckBox)
    options = [name for name, value in asdict(Preferences()).items() if isinstance(value, bool)]
    options = [name for name in options if not name.startswith(("finish", "large_print"))]
    options = [name for name in options if name not in ("tutor", "live_verdict")]  # One choice.
    assert sorted(box.objectName() for box in boxes) == sorted(options)
    for option in sorted(options, key=["show_moves"].count):
        player.tick(option)
    flipped = player.session.settings.preferences
    assert all(getattr(flipped, name) is not getattr(Preferences(), name) for name in options)

    player = launch(as_saved=True)
    assert player.session.settings.preferences == flipped


def test_restoring_a_page_leaves_the_other_pages_alone(launch):
    pages = {
        "cells": {"finish_automatically": False, "finish_early": True, "send_home": SendHome.SAFE}
        | {"run_limit": DOUBLING.run_limit, "cells": 3, "double_click_to_cell": False}
        | {"one_click": True, "show_targets": False, "dim_blocked": True, "mark_needed": True},
        "deck": {"deck": "gone.svg", "four_colours": True, "large_print": True, "speed": Speed.OFF}
        | {"table_colour": "#123456", "text_size": TextSize.LARGE, "show_moves": False}
        | {"show_par": False, "show_difficulty": False, "show_clock": False}
        | {"window_theme": WindowTheme.LIGHT},
        "volume": {"language": Language.ENGLISH, "sound": False, "volume": 5}
        | {"winnable_only": False, "ask_before_leaving": False, "live_verdict": True}
        | {"tutor": True},
    }

    def still_changed():
        return {name: value for page in pages.values() for name, value in page.items()}

    assert asdict(Preferences()).keys() - still_changed().keys() == {"difficulty"}
    player = launch(1, **still_changed())
    player.keys("Ctrl+,")
    for option in list(pages):
        player.control(option)
        player.push("Restore this page")
        del pages[option]
        assert Settings(paths.settings()).preferences == Preferences(
            difficulty="easy", **still_changed()
        )
    assert player.control("show_moves").isChecked()


def test_the_finish_is_the_first_choice_and_keeps_its_two_keys(launch):
    player = launch(1, finish_automatically=False, finish_early=True)
    player.keys("Ctrl+,")
    choice = player.dialog.tabs.widget(0).findChild(Segments)
    assert choice.accessibleName() == "Finish games automatically"
    assert [each.text() for each in choice.buttons if each.isChecked()] == ["Never"]
    choice.setFocus()
    for key, lines in (
        ("Right", {"finish_automatically=true", "finish_early=false"}),
        ("Right", {"finish_automatically=true", "finish_early=true"}),
        ("Left", {"finish_automatically=true", "finish_early=false"}),
        ("Left", {"finish_automatically=false"}),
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
    player.push("Standard rules")
    player.control("cells").setFocus()
    player.keys("Right")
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
    player.keys("Right")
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
        {"language": Language("fr")},
    ):
        player.prefer(**change)
        wait_until(lambda: player.table.pictures.are_sharp)
        tables.append(player.table.cards[KING].pixmap().toImage())
        previews.append(player.control("deck").grab().toImage())
    for images in (tables, previews):
        assert all(images.count(image) == 1 for image in images)


def test_a_swatch_colours_the_table_and_the_theme_the_dialogs(launch):
    player = launch(1, window_theme=WindowTheme.DARK)
    player.keys("Ctrl+,")
    player.control("table_colour")
    player.push("Blue")
    cloth = player.view.grab().toImage().pixelColor(2, 2)
    assert cloth.getRgb() == pytest.approx((0x1C, 0x3C, 0x5E, 255), abs=20)
    assert QApplication.palette().window().color().lightness() < 60
    player.prefer(window_theme=WindowTheme.LIGHT)
    wait_until(lambda: player.dialog.palette().window().color().lightness() > 200)


def test_a_cloth_of_ones_own_is_mixed_or_typed(launch):
    player = launch(1)
    player.keys("Ctrl+,")
    cloths = player.control("table_colour")
    player.push("Other…")
    player.dialog.sliders[2].setFocus()
    player.keys("End")
    player.push("Close")
    assert player.session.settings.preferences.table_colour == Preferences.table_colour
    player.push("Other…")
    player.dialog.code.setFocus()
    player.keys("Ctrl+A")
    player.type("#80zz0000")
    player.dialog.sliders[2].setFocus()
    player.keys("End", "Return")
    assert player.session.settings.preferences.table_colour == "#ff0000"
    assert [each.text() for each in cloths.swatches if each.isChecked()] == ["Your own colour"]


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
    for index, name in enumerate(("blue_sky.svgz", "sea.svgz")):
        click_widget(decks.other)
        player.until_idle(player.dialog)
        tiles = list(player.dialog.tiles.values())
        assert [tile.text() for tile in tiles] == ["Blue sky (Aisleriot)", "Sea (KDE)"]
        picture = tiles[index].fan.grab().toImage()
        assert picture.pixelColor(picture.rect().center()).name() == "#0000ff"
        click_widget(tiles[index])
        wait_until(lambda: player.table.pictures.are_sharp)
        assert name in player.table.deck.key
        assert player.table.cards[KING].pixmap().toImage().pixelColor(30, 30).name() == "#0000ff"
        assert player.table.deck.size.width() == 100
        assert decks.other.isChecked()
    click_widget(decks.large)
    assert player.table.deck.key.startswith("large")
    assert [tile.isChecked() for tile in (decks.classic, decks.large, decks.other)] == [0, 1, 0]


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
def test_a_bad_deck_is_refused_by_name_and_the_old_one_stays(
    launch, tmp_path, monkeypatch, data, cause
):
    monkeypatch.setattr(QStandardPaths, "standardLocations", lambda _: [])
    (tmp_path / "mine.svgz").write_bytes(data)
    player = launch(1)
    player.keys("Ctrl+,")
    click_widget(player.control("deck").other)
    player.type(str(tmp_path / "mine.svgz"))
    player.keys("Return")
    assert f"The deck mine.svgz cannot be used: {cause}." in words_in(player.dialog)
    player.push("Close")
    assert player.session.settings.preferences.deck == ""
    decks = player.control("deck")
    assert (decks.classic.isChecked(), decks.other.isChecked()) == (True, False)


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
    assert player.session.settings.preferences == Preferences(
        difficulty="easy", show_clock=b"show_clock" not in text
    )
    assert not launch(as_saved=True).window.banner.isVisible()


def test_settings_of_a_newer_version_are_left_untouched(launch, home):
    home.mkdir()
    paths.settings().write_bytes(text := b"[General]\nversion=2\ncells=3\nspeed=warp\n")
    player = launch(1, large_print=True)
    assert "newer version" in player.window.banner.text
    assert player.model.rules.cell_count == 3
    player.quit()
    assert paths.settings().read_bytes() == text
