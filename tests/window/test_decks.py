"""No deck may hang the game, and none may stop its next start."""

import base64
import gzip
import multiprocessing
import os
import shutil
import struct
import time
import zlib

import pytest
from PySide6.QtSvg import QSvgRenderer

from freecell_qt.storage import paths
from freecell_qt.table import deck_samples
from freecell_qt.table.decks import DeckError
from freecell_qt.table.foreign_decks import ForeignDeck, try_deck
from freecell_qt.table.installed_decks import installed_decks
from freecell_qt.table.svg_work import TooMuchWorkError, drawing_work
from tests.support.player import click_widget, wait_until
from tests.window.test_preferences import svg_deck


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces}>{body}</svg>".encode()


def layers(count, element, part):
    """Return *count* elements, each of which draws the one before it ten times."""
    made = (f'<{element} id="p{n + 1}">{part.format(n) * 10}</{element}>' for n in range(count))
    return '<rect id="p0" width="9" height="9"/>' + "".join(made)


def png_header(side):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")).decode()


HEAVY = {
    "uses": layers(9, "g", '<use xlink:href="#p{}"/>'),
    "patterns": layers(9, "pattern", '<rect style="fill: url(#p{})"/>'),
    "markers": layers(3, "marker", '<path marker-mid="url(#p{})" d="M0 0' + "h1v1" * 99 + '"/>'),
    "a circle of uses": '<g id="a"><use href="#b"/></g><g id="b"><use href="#a"/></g>',
    "depth": "<g>" * 5000 + "</g>" * 5000,
    "many paths": '<path d="M0 0h1"/>' * 100_000,
    "one long path": '<path d="M0 0' + "h1v1" * 5_000_000 + '"/>',
    "a huge picture": f'<image href="data:image/png;base64,{png_header(20_000)}"/>',
}


@pytest.mark.parametrize("name", HEAVY)
def test_a_small_file_may_be_too_much_work(dressed_application, name):
    with pytest.raises(TooMuchWorkError):
        drawing_work(svg(HEAVY[name]))


def test_a_shape_counts_each_time_that_it_is_used():
    few, many = (drawing_work(svg(layers(n, "g", '<use href="#p{}"/>'))) for n in (3, 4))
    assert many == pytest.approx(10 * few, rel=0.01)


def test_a_heavy_deck_that_was_chosen_earlier_does_not_stop_the_start(launch, tmp_path):
    (tmp_path / "slow.svg").write_bytes(svg(HEAVY["uses"]))
    player = launch(1, deck=str(tmp_path / "slow.svg"))
    assert "slow.svg cannot be used: it takes too much work to draw" in player.window.banner.text
    assert player.table.deck.key.startswith("standard")


def test_a_deck_that_stopped_the_game_is_tried_again_only_if_chosen(launch, tmp_path, monkeypatch):
    deck, left_behind = tmp_path / "mine.svg", tmp_path / "left behind"
    deck.write_bytes(svg_deck("{r}_{s}"))

    class Interrupted(QSvgRenderer):
        """Keeps the note as a kill in the middle of a card would leave it."""

        def render(self, *arguments):
            if len(arguments) == 3:
                shutil.copy(paths.busy_deck(), left_behind)
            super().render(*arguments)

    monkeypatch.setattr("freecell_qt.table.foreign_decks.QSvgRenderer", Interrupted)
    player = launch(1, deck=str(deck))
    wait_until(lambda: player.table.pictures.are_sharp)
    player.quit()
    assert not paths.busy_deck().exists()
    shutil.copy(left_behind, paths.busy_deck())

    player = launch()
    assert "the game stopped while drawing it last time" in player.window.banner.text
    assert player.table.deck.key.startswith("standard")
    player.keys("Ctrl+,")
    monkeypatch.setattr("freecell_qt.dialogs.preferences.decks.installed_decks", dict)
    click_widget(player.control("deck").other)
    player.type(str(deck))
    player.keys("Return")
    assert "mine.svg" in player.table.deck.key


def paint_or_fail(decks, cards, pipe):
    """Stand in for Qt hanging or crashing on a deck, which no known file makes it do."""
    for path in decks:
        if path.endswith("hangs"):
            time.sleep(60)
        if path.endswith("crashes"):
            os._exit(1)
        deck_samples._paint([path], cards, pipe)


def open_gallery(launch, monkeypatch, folder, *names):
    for name in names:
        (folder / name).write_bytes(svg(HEAVY["uses"]) if name == "heavy" else svg_deck("{r}_{s}"))
    decks = {name: folder / name for name in names}
    monkeypatch.setattr("freecell_qt.dialogs.preferences.decks.installed_decks", lambda: decks)
    monkeypatch.setattr(deck_samples, "_paint", paint_or_fail)
    player = launch(1)
    player.keys("Ctrl+,")
    click_widget(player.control("deck").other)
    return player


def test_the_gallery_goes_on_past_a_bad_deck(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(ForeignDeck, "_load", lambda *_: pytest.fail("read in the game's process"))
    player = open_gallery(launch, monkeypatch, tmp_path, "heavy", "crashes", "good")
    player.until_idle(player.dialog)
    tiles = list(player.dialog.tiles.values())
    assert [tile.isEnabled() for tile in tiles] == [True, False, True]
    pictures = [tile.fan.grab().toImage() for tile in tiles]
    is_blue = [each.pixelColor(each.rect().center()).name() == "#0000ff" for each in pictures]
    assert is_blue == [False, False, True]
    assert not paths.busy_deck().exists()


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_deck_that_hangs_is_given_up(launch, tmp_path, monkeypatch, is_closed):
    monkeypatch.setattr(deck_samples, "_PATIENCE_SECONDS", 60 if is_closed else 1)
    player = open_gallery(launch, monkeypatch, tmp_path, "hangs")
    wait_until(multiprocessing.active_children)
    if is_closed:
        player.push("Close")
    else:
        wait_until(lambda: not player.dialog.tiles[str(tmp_path / "hangs")].isEnabled())
    wait_until(lambda: not multiprocessing.active_children(), seconds=10)


def test_a_folder_is_no_deck(dressed_application, tmp_path):
    with pytest.raises(DeckError, match="not a valid SVG file"):
        try_deck(str(tmp_path))


def test_the_installed_decks_are_light_enough(dressed_application):
    files = [path.read_bytes() for path in installed_decks().values()]
    if not files:
        pytest.skip("needs the decks of KDE or Aisleriot")
    for data in files:
        assert drawing_work(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data) > 0
