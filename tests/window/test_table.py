import os
import subprocess
import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QSignalSpy

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.position import FOUNDATIONS, PILES
from freecell_qt.preferences.options import Speed
from freecell_qt.storage import paths
from freecell_qt.table.card_item import Tint
from freecell_qt.table.images import blank
from freecell_qt.table.layout import READABLE_STRIP, Layout
from freecell_qt.table.picture_cache import read_cache, write_cache
from tests.support.boards import C1, C2, C3, C4, A, board, cards, endgame
from tests.support.player import wait_until

LONGEST = board("2C 2D 2S 3C 3D 3S KS QH JS TH 9S 8H 7S 6H 5S 4H 3H 4S 9C", "9D")
ALMOST = endgame("KS QH JS TH", "KH QS JH TS", "KC QD JC", "KD QC", cells="JD")


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [(640, 420), (1366, 708), (700, 1200), (3840, 2100)])
def test_any_table_holds_every_pile_on_whole_pixels(size, ratio):
    layout = Layout(QSize(*size), ratio)
    areas = [layout.area(LONGEST, pile) for pile in PILES if pile != 7]
    assert not any(a.intersects(b) for a, b in combinations(areas, 2))
    assert all(QRectF(0, 0, *size).contains(area) for area in areas[1:])
    assert layout.strip(C1, 19) >= READABLE_STRIP * layout.unit - 1e-9
    assert size[1] - layout.points(C1, 19)[-1].y() > 0.9 * layout.card.height()
    for place in layout.places(LONGEST).values():
        for length in (place.point.x(), place.point.y()):
            assert length * ratio == pytest.approx(round(length * ratio))


def test_nineteen_cards_show_their_corners_in_the_smallest_window(launch):
    player = launch(LONGEST, size=(640, 480))
    player.push("Just play")
    wait_until(lambda: player.table.pictures.are_sharp)
    assert player.window.size() == QSize(640, 480)
    screen, unit = player.view.grab().toImage(), player.table.layout.unit
    for card in LONGEST[C1]:
        picture = player.table.pictures.of[card]
        corner = QRect(round(5 * unit), round(2 * unit), round(40 * unit), int(15 * unit))
        drawn = picture.pixmap.toImage().copy(corner.translated(*[int(picture.margin)] * 2))
        shown = screen.copy(corner.translated(player.table.cards[card].pos().toPoint()))
        assert shown == drawn.convertToFormat(shown.format()), card
    player.click_move(C1, A)
    assert player.position[A] == cards("9C")


def test_cards_are_drawn_anew_after_a_resize(launch):
    player = launch(1, size=(640, 480))
    player.window.resize(3840, 2160)
    wait_until(lambda: player.table.layout.card.height() > 400 and player.table.pictures.are_sharp)
    for card, item in player.table.cards.items():
        assert player.table.pictures.of[card].card == player.table.layout.card
        assert item.transform().isIdentity()
    player.check_table()


SCALED = """
from PySide6.QtWidgets import QApplication
from tests.support.player import Player, wait_until
application = QApplication([])
player = Player.launch(size=None, speed="off", sound=False)
wait_until(lambda: player.table.pictures.are_sharp)
item = player.table.cards[player.position[0][-1]]
picture = player.table.pictures.of[item.card]
ratio = picture.pixmap.devicePixelRatio()
inside = picture.pixmap.rect().adjusted(20, 20, -20, -20)
corner = (item.pos() + item.offset()) * ratio
shown = player.view.grab().toImage().copy(inside.translated(corner.toPoint()))
drawn = picture.pixmap.toImage().copy(inside).convertToFormat(shown.format())
fits = player.window.screen().availableGeometry().size().expandedTo(player.window.size())
print(ratio, shown == drawn, fits == player.window.screen().availableSize())
player.quit()
"""


@pytest.mark.parametrize("factor", ["1.5", "2.0"])
def test_a_scaled_screen_gets_each_pixel_of_the_card_and_a_window_that_fits(factor, tmp_path):
    screen = tmp_path / "screen.json"
    size = {"1.5": (1366, 768), "2.0": (2560, 1440)}[factor]
    screen.write_text('{{"screens": [{{"name": "a", "width": {}, "height": {}}}]}}'.format(*size))
    scaled = {"QT_SCALE_FACTOR": factor, "QT_QPA_PLATFORM": f"offscreen:configfile={screen.name}"}
    environment = os.environ | scaled | {"PYTHONPATH": os.pathsep.join(sys.path)}
    said = subprocess.check_output(
        [sys.executable, "-c", SCALED], env=environment, cwd=tmp_path, text=True
    )
    assert said.split() == [factor, "True", "True"]


def test_geometry_is_remembered_and_kept_within_the_screen(launch):
    launch(1, size=(700, 520))
    assert launch(size=None).window.size() == QSize(700, 520)
    launch(size=(3000, 2000))
    window = launch(size=None).window
    assert window.size() == window.size().boundedTo(window.screen().availableSize())


def test_undo_held_down_during_the_cascade_changes_nothing(launch):
    player = launch(ALMOST, speed=Speed.FAST)
    player.drag(A, C4)
    assert player.model.game.is_won
    count = player.move_count
    wait_until(lambda: player.keys("Ctrl+Z") or not player.table.animator.is_moving)
    player.keys("Esc")
    player.check_table()
    assert player.move_count == count
    assert all(len(player.position[pile]) == 13 for pile in FOUNDATIONS)


@pytest.mark.parametrize("end_it", ["click", "X", "Tab", "Space", "Return"])
def test_the_celebration_ends_at_any_input(launch, end_it):
    player = launch(endgame("KS", "KH"), speed=Speed.FAST)
    player.drag(C1, C3)
    wait_until(
        lambda: (
            any(item.rotation() for item in player.table.cards.values())
            and player.table.celebration.is_running
        )
    )
    if end_it == "click":
        player.press(player.bare_table)
        player.release(player.bare_table)
    else:
        player.keys(end_it)
    assert not player.table.celebration.is_running
    player.check_table()
    assert player.window.win_panel.isVisible()


def after_frames(animator, count):
    frames = QSignalSpy(animator.advanced)
    wait_until(lambda: frames.count() >= count or not animator.is_moving)


def test_new_deals_in_the_middle_of_every_animation(launch):
    player = launch(1, speed=Speed.NORMAL, ask_before_leaving=False, winnable_only=False)
    player.prefer(difficulty=Difficulty.ANY)  # Such a deal needs no search.
    for round_ in range(20):
        if round_ % 3 == 1:
            player.keys("Ctrl+H")
        elif round_ % 3 == 2:
            player.model.begin(endgame("KS"))
            player.drag(C1, C2)
        if round_ == 17:
            wait_until(lambda: player.table.celebration.is_running)
        else:
            after_frames(player.table.animator, round_ // 2)
        before = player.model.game
        player.keys("Ctrl+N")
        assert player.model.game is not before
    player.check_table()
    assert not player.window.win_panel.isVisible()


def test_with_motion_off_nothing_moves_and_at_rest_no_timer_runs(launch, monkeypatch):
    # The fixture postpones the reviews for good, which would keep their timer running.
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 0)
    player = launch(endgame("KS", "KH"))
    player.drag(C1, C3)
    assert not player.table.animator.is_moving
    assert not player.table.celebration.is_running
    player.check_table()
    wait_until(lambda: not any(t.isActive() for t in player.window.findChildren(QTimer)), 10)


def test_the_helps_are_off_until_asked_for(launch):
    player = launch(board("2D 9S 8H", "AC 5H", cells="KS"))

    def tinted(tint):
        return {card for card, item in player.table.cards.items() if item.tint is tint}

    assert len(tinted(None)) == 52
    player.prefer(dim_blocked=True)
    assert set(cards("2D AC")) <= tinted(Tint.DIMMED)
    assert set(cards("9S 8H 5H KS")) <= tinted(None)
    player.prefer(mark_needed=True)
    assert tinted(Tint.NEEDED) == set(cards("AC AD AH AS"))


def test_the_table_takes_its_colour(launch):
    player = launch(1, table_colour="#123456")
    corner = player.view.grab().toImage().pixelColor(2, 2)
    assert corner.getRgb() == pytest.approx(QColor("#123456").getRgb(), abs=10)


def test_the_next_start_reads_its_cards_from_the_cache(launch, monkeypatch):
    first = launch(1, size=(700, 500))
    first.push("Just play")
    wait_until(lambda: paths.card_cache().exists() and first.table.pictures.are_sharp)
    drawn = first.table.pictures.of[None].pixmap.toImage()
    monkeypatch.delattr("freecell_qt.table.decks.OwnDeck.paint")
    assert launch(size=None).table.pictures.of[None].pixmap.toImage() == drawn


def test_a_cache_that_is_stale_or_damaged_is_not_used(dressed_application, tmp_path):
    path, image = tmp_path / "cache", blank(QSize(4, 4).toSizeF(), 1)
    write_cache(path, "key", [image, image])
    assert read_cache(path, "key", image, 2) == [image, image]
    assert not read_cache(path, "another key", image, 2)
    whole = path.read_bytes()
    for damaged in (whole[:-20], whole[:9] + b"\xff" + whole[10:]):
        path.write_bytes(damaged)
        assert not read_cache(path, "key", image, 2)
