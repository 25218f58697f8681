"""Frames and resizes of the table: `python -m tests.benchmarks.table`."""

from math import cos, sin
from statistics import median

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtSvgWidgets import QGraphicsSvgItem
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from freecell_qt.assets import asset
from freecell_qt.notation.readings import DealNumber
from tests.support.player import Player, wait_until
from tests.support.timing import ms, run_until, sandbox, seconds_pass

FRAMES = 120
# Qt's cache of an SVG item misses at most other scales, which makes the peer five times as slow.
PEER_SCALE = 1.4


def peer_table(player):
    """The same cards in the same places and at nearly the same size, as plain SVG items."""
    view = QGraphicsView()
    view.setScene(QGraphicsScene(player.table.sceneRect(), view))
    view.setBackgroundBrush(QColor(player.table.preferences.table_colour))
    view.setFrameShape(QGraphicsView.Shape.NoFrame)
    view.resize(player.view.size())
    items = {
        card: QGraphicsSvgItem(str(asset(f"cards/standard/{card}.svg")))
        for card in player.table.cards
    }
    for card, item in items.items():
        item.setScale(PEER_SCALE)
        item.setZValue(player.table.cards[card].zValue())
        view.scene().addItem(item)
    view.show()
    return view, items


def frame(items, places, number):
    for index, (card, item) in enumerate(items.items()):
        turn = number / 9 + index
        item.setPos(places[card].point + QPointF(60 * cos(turn), 60 * sin(turn)))
    for _ in range(2):  # The scene asks for a repaint, and then the window paints.
        QApplication.processEvents()


def measure_frames(player):
    places = player.table.layout.places(player.position)
    view, theirs = peer_table(player)
    pairs = [
        [
            ms(lambda items=items, n=n: frame(items, places, n))
            for items in (player.table.cards, theirs)
        ]
        for n in range(FRAMES)
    ]
    view.close()
    ours, peers = map(median, zip(*pairs, strict=True))
    print(
        f"52 cards moving at 1080p: {ours:.1f} ms a frame,"
        f" {ours / peers:.2f}x SVG items' {peers:.1f} ms"
    )


def measure_resize(player, sizes):
    player.window.resize(*sizes[0])  # The jump to the first size is no step of a drag.
    run_until(lambda: player.table.pictures.are_sharp)
    steps = [
        ms(lambda size=size: (player.window.resize(*size), QApplication.processEvents()))
        for size in sizes
    ]
    gaps = run_until(lambda: player.table.pictures.are_sharp)
    print(
        f"resizing to {sizes[-1][0]}x{sizes[-1][1]}: {median(steps):.1f} ms a step,"
        f" at most {max(steps):.1f};"
        f" sharp {sum(gaps):.0f} ms later, with no gap over {max(gaps):.1f} ms"
    )


def main():
    with sandbox():
        player = Player.launch(DealNumber(4), size=(1920, 1080), speed="off", sound=False)
        wait_until(lambda: player.session.facts.live.par and player.table.pictures.are_sharp)
        run_until(seconds_pass(2))
        measure_frames(player)
        for width in (1920, 3840):
            measure_resize(
                player, [(width - 16 * n, width * 9 // 16 - 9 * n) for n in range(60, -1, -1)]
            )
        player.quit()


if __name__ == "__main__":
    main()
