"""Reaching the pages of *Choose a game*."""

from contextlib import closing

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.games import StoredGame, save_game
from tests.support.boards import C1, STANDARD, A
from tests.support.player import turn_loop, wait_until


def choose_a_game(player, keys="Ctrl+G"):
    """Open the screen, wait for its figures, and return its front page."""
    player.keys(keys)
    return front_page(player)


def front_page(player):
    wait_until(lambda: player.window.choosing.screen.overview)
    turn_loop()
    return player.window.choosing.screen.front


def turn_to(player, link):
    choose_a_game(player)
    player.push(link)
    return player.window.choosing.screen.page


def leave_under_way(*numbers):
    """Store a game of each deal with one move made. The last is on the table."""
    with closing(open_for_writing(paths.database())) as connection:
        for number in numbers:
            log = Game.of_line(deal(number), STANDARD, (Move(C1, A),)).log
            save_game(connection, StoredGame(Game(deal(number), STANDARD, number, log)))
