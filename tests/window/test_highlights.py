"""Where a picked card can go, the spotlight, the piles' names, and whether all can be seen."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from freecell_qt.engine.position import CELLS, PILES, Move
from freecell_qt.table.card_item import Tint
from freecell_qt.table.cloth import Cloth, cloth_picture
from freecell_qt.table.colours import SHAPE_CONTRAST, TEXT_CONTRAST, contrast
from tests.support.boards import C1, C2, C3, C4, C5, CLUBS, A, board, cards
from tests.support.player import turn_loop, wait_until

RUN = board("2D 9S 8H 7C", "TD", "8D", "AC 5H", "", "JS", "JC")
CLOTHS = ("#17493b", "#cbbd9d", "#f0c45c", "#777777", "#ffffff", "#000000")


def tinted(player, tint):
    return {card for card, item in player.table.cards.items() if item.tint is tint}


def marked(player):
    empty = set(player.table.empty_targets)
    return tinted(player, Tint.TARGET), tinted(player, Tint.WOULD_FIT), empty


def colours_in(image, area):
    area = area.toRect().intersected(image.rect())
    points = product(range(area.left(), area.right() + 1), range(area.top(), area.bottom() + 1))
    return [image.pixelColor(x, y) for x, y in points]


@pytest.mark.parametrize(
    "pick",
    [
        lambda player, pile: player.click(pile),
        lambda player, pile: player.lift(pile),
        lambda player, pile: player.type(pile.letter),
    ],
    ids=["click", "drag", "key"],
)
def test_a_picked_card_shows_its_targets_or_else_the_two_that_it_would_fit_on(launch, pick):
    player = launch(board("2D 7C", "6S 9D", "8D", "AC 5H", "", "JS", "JC"))

    def picking(pile):
        pick(player, pile)
        shown = marked(player)
        player.keys("Esc")
        player.release(player.point(pile))
        assert marked(player) == (set(), set(), set())
        return shown

    assert picking(C1) == (set(cards("8D")), set(), {C5, *CELLS})
    assert picking(C4) == (set(), set(cards("6S 6C")), {C5, *CELLS})
    player.prefer(show_targets=False)
    assert picking(C1) == picking(C4) == (set(), set(), set())
    assert not player.model.game.aided


def test_the_targets_are_those_of_the_cards_that_would_move(launch):
    player = launch(RUN)
    player.click(C1, 2)
    assert marked(player) == (set(cards("TD 8D")), set(), {C5, *CELLS})
    player.lift(C1, 2, player.point(C1, 2) * 2)
    assert marked(player) == (set(), set(cards("9S 9C")), {C5})
    player.keys("Esc")
    player.release(player.bare_table)
    player.drag(C4, A)
    player.click(C4)
    assert marked(player) == (set(), set(), {C5, CLUBS, *CELLS[1:]})


def test_the_spotlight_shades_the_other_cards_and_leaves_them_readable(launch):
    player = launch(RUN)
    table = player.table
    wait_until(lambda: table.pictures.are_sharp)
    table.spotlight(cards("7C"), [A])
    table.show_moves()
    assert {card for card, item in table.cards.items() if not item.is_shaded} == set(cards("7C"))
    assert [pile for pile, glow in table.lit_piles.items() if glow.isVisible()] == [A]
    image, papers = player.view.grab().toImage(), []
    for pile in (C1, C2, C3):
        index = QRectF(table.layout.area(RUN, pile, 1).topLeft(), QSizeF(40, 22))
        shades = sorted(colours_in(image, index.adjusted(5, 4, 0, 0)), key=QColor.lightness)
        papers.append(shades[-1])
        assert contrast(shades[len(shades) // 20], shades[-1]) >= TEXT_CONTRAST
    assert contrast(papers[0], papers[1]) > 1.6
    player.drag(C1, C3)
    assert not table.lit_piles
    assert not any(item.is_shaded for item in table.cards.values())


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
def test_the_names_of_the_piles_cover_no_card(launch, size):
    player = launch(617, size=size, text_size="largest")
    table = player.table
    player.drag(C5, CELLS[0])
    table.name_piles(PILES)
    assert [name.text for name in table.names if name.isVisible()] == [
        "Free cells",
        "Home",
        "Columns",
    ]
    for name, place in product(table.names, table.layout.places(table.position).values()):
        label, card = name.sceneBoundingRect(), QRectF(place.point, table.layout.card)
        assert table.sceneRect().contains(label)
        assert not label.intersects(card)
    for cell in CELLS[1:]:
        player.drag(C5, cell)
    table.name_piles(PILES)
    assert [name.text for name in table.names if name.isVisible()] == ["Home", "Columns"]
    player.keys("Ctrl+Z")
    assert not table.names


@pytest.mark.parametrize("cloth", CLOTHS)
def test_every_mark_stands_out_from_any_cloth(launch, cloth):
    player = launch(RUN, table_colour=cloth, size=(640, 480))
    table = player.table
    turn_loop()
    bare = player.view.grab().toImage()

    def stands_out(point):
        """Whether some pixel near *point* now contrasts with what was there."""
        around = QRectF(point.x() - 4, point.y() - 4, 9, 9)
        pairs = zip(
            colours_in(bare, around), colours_in(player.view.grab().toImage(), around), strict=True
        )
        return max(contrast(*pair) for pair in pairs) >= SHAPE_CONTRAST

    def left_of(pile):
        area = table.layout.area(RUN, pile, 1)
        return (area.topLeft() + area.bottomLeft()) / 2

    table.show_moves(Move(C1, C5), Move(C2, A))
    for arrow in (table.good_arrow, table.bad_arrow):
        assert stands_out(arrow.path().pointAtPercent(0.6))
    assert all(stands_out(left_of(pile)) for pile in (C1, C5, C2, A))
    table.show_moves()
    assert not stands_out(left_of(C5))
    player.click(C1)
    assert all(stands_out(left_of(pile)) for pile in (C1, C3, C5, A))


@pytest.mark.parametrize("colour", CLOTHS)
def test_a_cloth_keeps_its_colour_under_the_light_and_the_grain(dressed_application, colour):
    picture = cloth_picture(QColor(colour), QSize(640, 400))
    middle, corner = (colours_in(picture, QRectF(x, y, 30, 30)) for x, y in ((300, 60), (0, 369)))
    assert sum(map(QColor.value, middle)) > sum(map(QColor.value, corner))
    assert len({shade.value() for shade in middle[::30]}) > 3
    for shade in middle + corner:
        assert shade.getRgb() == pytest.approx(QColor(colour).getRgb(), abs=26)


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_the_cloth_leaves_no_gap_at_any_scale(dressed_application, ratio):
    size = QSizeF(333, 21)
    image = QImage((size * ratio).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("red"))
    with QPainter(image) as painter:
        Cloth(QColor("green"), size, ratio).paint(painter, QRectF(0, 0, 333, 21))
    assert max(shade.red() for shade in colours_in(image, QRectF(0, 0, 999, 99))) < 40


def test_the_answer_that_a_game_can_be_won_stays_until_the_next_move(launch, monkeypatch):
    monkeypatch.setattr("freecell_qt.panels.notice._LEAST_MS", 0)
    monkeypatch.setattr("freecell_qt.panels.notice._MS_A_LETTER", 0)
    player = launch(617)
    player.window.commands.verdict.trigger()
    wait_until(lambda: player.notice.startswith("Yes: you can still win."))
    player.view.hand.model.play(Move(C1, C2))
    assert "does not go on" in player.notice
    wait_until(lambda: player.notice.startswith("Yes: you can still win."))
    player.drag(C1, A)
    assert not player.notice
