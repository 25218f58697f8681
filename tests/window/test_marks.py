from itertools import permutations

import pytest
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainterPath, QPainterPathStroker

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Move
from freecell_qt.table.layout import LARGE_PRINT_INDEX, Layout
from tests.support.boards import C1, C2, C3, C4, A, B, board, cards
from tests.support.player import wait_until

UNEVEN = board(
    "KS",
    "3C 3D 3S 4C 4D KC QH JS TH 9S 8H 7S 6H 5S 4H 3H 4S 9C 9D",
    "",
    "5C 5D 5H 6C 6D 6S 7C 7D 7H 8C 8D",
    "8S 9H",
    "TC TD TS JC JD JH QC",
    "QD",
    cells="QS KD",
    home="2C 2D 2H 2S",
)


def painted(arrow):
    """The shapes of the arrow's head and of its line, which is taken to be solid."""
    stroker = QPainterPathStroker()
    stroker.setWidth(arrow.pen().widthF())
    stroker.setCapStyle(arrow.pen().capStyle())
    return [stroker.createStroke(arrow.path()), arrow.childItems()[-1].shape()]


def ranks(table, size):
    layout, position = table.layout, table.position
    places = layout.places(position).values()
    return [layout.index(place, len(position[place.pile]), size) for place in places]


@pytest.mark.parametrize("size", [(640, 480), (1500, 480), (700, 1100), (1920, 1080)])
@pytest.mark.parametrize("position", [deal(617), UNEVEN], ids=["dealt", "uneven"])
def test_no_arrow_covers_a_rank_or_leaves_the_table(launch, position, size):
    table = launch(position, size=size).table
    margin = 4 * table.layout.unit  # No rank is printed on the very edge of a card.
    covered = QPainterPath()
    for rank in filter(QRectF.isValid, ranks(table, LARGE_PRINT_INDEX)):
        covered.addRect(rank.adjusted(margin, margin, 0, 0))
    for source, target in permutations((*COLUMNS, *CELLS[::3], *FOUNDATIONS[::3]), 2):
        move = Move(source, target)
        table.show_moves(move, move)
        for shape in painted(table.good_arrow) + painted(table.bad_arrow):
            assert not shape.intersects(covered), move
            assert table.sceneRect().adjusted(0, 0, 0, 2).contains(shape.boundingRect()), move


@pytest.mark.parametrize("bad", [Move(C1, C3), Move(C1, C4), Move(C2, C3), Move(C1, B)])
@pytest.mark.parametrize("good", [Move(C1, C3), Move(C1, B), Move(A, C3)])
def test_two_arrows_begin_and_end_apart(launch, good, bad):
    table = launch(617).table
    table.show_moves(good, bad)
    for end in (0, 1):
        ends = [arrow.path().pointAtPercent(end) for arrow in (table.good_arrow, table.bad_arrow)]
        assert (ends[0] - ends[1]).manhattanLength() > 20 * table.layout.unit
    assert table.bad_arrow.pen().dashPattern()
    assert not table.good_arrow.pen().dashPattern()


def test_a_tall_table_fans_its_cards_out_and_a_low_one_keeps_them_large():
    tall, low = Layout(QSize(800, 1140)), Layout(QSize(640, 280))
    assert tall.area(deal(1), C1).bottom() > 0.65 * 1140
    assert low.area(deal(1), C1).bottom() > 0.85 * 280


def test_rings_last_until_the_position_changes(launch):
    player = launch(UNEVEN)
    table = player.table
    table.show_moves(ringed=cards("5D QS AC"))
    shown = {card: ring for card, ring in table.rings.items() if ring.isVisible()}
    assert set(shown) == set(cards("5D QS"))
    for card, ring in shown.items():
        assert ring.boundingRect().contains(QRectF(table.cards[card].pos(), QSizeF(30, 15)))
    player.drag(C1, C3)
    assert not any(ring.scene() for ring in shown.values())


def test_a_hint_shows_no_key_to_a_player_who_uses_the_mouse(launch):
    player = launch(617)
    player.push("Hint")
    wait_until(player.table.good_arrow.isVisible)
    assert not any(cap.isVisible() for cap in player.table.key_caps)
