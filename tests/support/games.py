"""Stored games: making them, and reading them as another program would."""

from contextlib import closing
from functools import cache

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.solver.analysis import short_line, solve
from freecell_qt.storage import paths
from freecell_qt.storage.games import StoredGame, save_game
from freecell_qt.storage.history import summaries
from freecell_qt.storage.schema import open_for_reading, open_for_writing
from tests.support.boards import STANDARD


@cache
def played(number, rules=STANDARD, *, won=True, undos=0, aided=False):
    """Return deal *number*, won or left after five moves, with *undos* moves taken back first."""
    line = solve(deal(number), rules).moves
    detours = [Entry(Action.MOVE, line[:1]), Entry(Action.UNDO)] * undos
    log = Game.of_line(deal(number), rules, line if won else line[:5]).log
    return Game(deal(number), rules, number, [Entry(Action.AID)] * aided + detours + log)


def store(*games, clock_ms=60_000):
    with closing(open_for_writing(paths.database())) as connection:
        for game in games:
            save_game(connection, StoredGame(game, clock_ms))


def fill_database(count):
    store(*(played(1 + n % 5, won=False) for n in range(count - 1)), played(1))


def stored_games():
    def fail(game_id):
        raise AssertionError(f"game {game_id} is unreadable")

    with closing(open_for_reading(paths.database())) as connection:
        return list(summaries(connection, fail, boards=True))


def win(player):
    """Win from the present position with the mouse, and return the move count."""
    for move in short_line(player.position, player.model.rules).moves:
        if not player.model.game.is_won:
            player.drag(*move)
    assert player.model.game.is_won
    return player.move_count
